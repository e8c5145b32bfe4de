import type { Span } from '../../../problem.js';
import { MEASURE_NOUNS } from '../lexicon/classes.js';
import { stemOf } from '../lexicon/inflection.js';

export interface Word {
  readonly kind: 'word';
  readonly text: string;
  /** A pronoun is written as the name that it stands for. */
  readonly written: string;
  /** The singular of a noun, or the plain form of a verb. */
  readonly lemma: string;
  readonly class: 'closed' | 'verb' | 'name' | 'open' | 'mark';
  readonly span: Span;
}
export type Words = readonly Word[];

const compiled = new Map<string, readonly (readonly string[])[]>();

/** Where the first of some phrases, written as in `in all|altogether`, stands among the words. −1 if none does. */
export function indexOf(words: Words, phrases: string): number {
  let rows = compiled.get(phrases);
  if (!rows) {
    rows = phrases.split(/\s*\|\s*/).map((phrase) => phrase.split(' '));
    compiled.set(phrases, rows);
  }
  const isAt = (wanted: string, at: number): boolean => words[at]?.lemma === wanted || words[at]?.text === wanted;
  return words.findIndex((_, at) => rows.some((row) => row.every((wanted, next) => isAt(wanted, at + next))));
}

export const has = (words: Words, phrases: string): boolean => indexOf(words, phrases) >= 0;
export const is = (word: Word | undefined, phrases: string): boolean => word !== undefined && has([word], phrases);

export const isNominal = (word: Word | undefined): boolean => word?.class === 'open' || word?.class === 'name';
export const namesIn = (words: Words): string[] => [
  ...new Set(
    words
      .filter(
        (word, at) =>
          word.class === 'name' && !(words[at + 1]?.class === 'name' && words[at + 1]?.span[0] === word.span[1] + 1),
      )
      .map(({ lemma }) => lemma),
  ),
];

/** The words that tell which thing is meant. */
export const contentOf = (words: Words): Words =>
  words.filter(
    (word) => (isNominal(word) && !MEASURE_NOUNS.has(word.lemma)) || (word.class === 'verb' && !is(word, 'be|have|do')),
  );

export const keyOf = ({ lemma }: Word): string => stemOf(lemma);
export const keysOf = (words: Words): ReadonlySet<string> => new Set(contentOf(words).map(keyOf));

/** Those of `words` that `others` lack. */
export function beyond(words: Words, others: Words): Words {
  const known = new Set(others.map(keyOf));
  return contentOf(words).filter((word) => !known.has(keyOf(word)));
}

export const shares = (words: Words, others: Words): boolean => beyond(words, others).length < contentOf(words).length;

/** The noun that a phrase is about: "packages" in "large packages of paper". */
export function headOf(noun: Words): Word | undefined {
  const of = noun.findIndex((word, at) => at > 0 && word.text === 'of');
  return noun.slice(0, of < 0 ? undefined : of).findLast(isNominal);
}

export function sameHead(a: Words, b: Words): boolean {
  const [first, second] = [headOf(a), headOf(b)];
  return !!first && !!second && keyOf(first) === keyOf(second);
}

/** The rows between "and"s and commas. */
export function conjunctsOf(words: Words): Words[] {
  const rows: Word[][] = [[]];
  for (const word of words) {
    if (is(word, 'and|,')) rows.push([]);
    else rows.at(-1)?.push(word);
  }
  return rows.filter((row) => row.length > 0);
}

export const spanOver = (...parts: readonly { readonly span: Span }[]): Span => [
  Math.min(...parts.map(({ span }) => span[0])),
  Math.max(...parts.map(({ span }) => span[1])),
];

/** Words as a label, without what only leads up to them. */
export function labelOf(words: Words): string {
  const isEdge = (word: Word): boolean => word.class !== 'closed' && word.class !== 'mark';
  return words
    .slice(words.findIndex(isEdge), words.findLastIndex(isEdge) + 1)
    .map(({ written, text, class: kind }) =>
      kind === 'name' || /^.+[A-Z]|^(?!To|Yester)[A-Z].+day$/.test(written) ? written : text,
    )
    .join(' ')
    .replace(/ (?=['’,])/g, '');
}
