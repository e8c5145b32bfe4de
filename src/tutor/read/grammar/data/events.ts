// Which regions of two sets some words pick out.
import { wordSet } from '../../../../support/text.js';
import { REGIONS, type Region } from '../../../problem/data.js';
import { CLOSED } from '../../stories/lexicon/classes.js';
import { singular, stemOf } from '../../stories/lexicon/inflection.js';

/** A set of regions, as bits in the order of `REGIONS`. */
export const [BOTH, FIRST, SECOND, NEITHER, ALL] = [1, 1 | 2, 1 | 4, 8, 15];
export const regionsOf = (bits: number): Region[] => REGIONS.filter((_, at) => bits & (1 << at));

export const NEGATION = /^(?:not|'t|no|without|dont|doesnt)$/;
export const CONNECTIVE = /^(?:both|neither|nor|and|or|but|either|least|exactly|none|also)$/;
/** Words of no weight in "a student chosen at random is one who…". */
const PLAIN =
  wordSet(`a an the of them these those they he she it who that which to in on at by for with from is are was were be do does did
  don doesn didn isn aren have has had will said say their this there one person people student students pupil pupils child children member members
  someone randomly random chosen selected picked class group school survey surveyed asked total altogether all subject subjects sport sports language languages owner player , :`);

export const stem = (word: string): string => stemOf(singular(word));
/** The words that could name a set. */
export const contentOf = (words: readonly string[]): string[] =>
  words.filter(
    (word) =>
      /^\p{L}+$/u.test(word) && !PLAIN.has(word) && !CLOSED.has(word) && !NEGATION.test(word) && !CONNECTIVE.test(word),
  );

export interface Sets {
  /** The regions that each naming word stands for, by its stem. */
  readonly named: ReadonlyMap<string, number>;
  /** Other stems of the story, such as "play". */
  readonly known: ReadonlySet<string>;
}

/** The regions that the words speak of. Undefined if any word is not accounted for. */
export function eventIn(words: readonly string[], { named, known }: Sets): number | undefined {
  const sets: { bits: number; isDenied: boolean }[] = [];
  let isDenied = false;
  for (const word of words) {
    const bits = named.get(stem(word));
    if (bits) {
      if (sets.at(-1)?.bits !== bits) sets.push({ bits, isDenied });
      isDenied = false;
    } else if (NEGATION.test(word)) isDenied = true;
    else if (!PLAIN.has(word) && !CONNECTIVE.test(word) && !/^(?:only|just)$/.test(word) && !known.has(stem(word)))
      return undefined;
  }
  const has = (...some: string[]): boolean => some.some((word) => words.includes(word));
  const anyDenied = isDenied || sets.some((set) => set.isDenied);
  const [first, second, third] = sets.map((set) => (set.isDenied ? ALL ^ set.bits : set.bits));
  const isPair = second !== undefined || first === undefined;
  const union = (sets[0]?.bits ?? FIRST) | (sets[1]?.bits ?? SECOND);
  if (third !== undefined) return undefined;
  if (has('neither', 'none')) return isPair && !anyDenied ? ALL ^ union : undefined;
  if (has('one') && has('exactly', 'only', 'just')) return isPair && !anyDenied ? union ^ BOTH : undefined;
  if (has('or', 'either', 'least', 'nor')) {
    if (!isPair || has('only', 'just', 'and') || (has('least') && !has('one'))) return undefined;
    if (has('but')) return has('both') && isDenied ? union ^ BOTH : undefined;
    // "Do not play chess or tennis" denies both.
    return sets[1]?.isDenied ? undefined : anyDenied ? ALL ^ union : union;
  }
  if (has('both')) return isPair && !anyDenied ? (first ?? FIRST) & (second ?? SECOND) : undefined;
  if (first === undefined || isDenied || has('exactly')) return undefined;
  if (has('only', 'just')) return second === undefined && !anyDenied && first & BOTH ? first ^ BOTH : undefined;
  // "Not A and B" can be read in two ways.
  if (second !== undefined && sets[0]?.isDenied && !sets[1]?.isDenied && !has('but')) return undefined;
  return first & (second ?? ALL) || undefined;
}
