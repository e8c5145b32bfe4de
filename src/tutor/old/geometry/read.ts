import { num } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { symbolsOf } from '../../../expr/walk.js';
import { Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { type Amount, namesIn, type Skeleton } from './amounts.js';
import { type Link, type Noun, Reader } from './reader.js';
import type { Shape } from './shape.js';
import type { Retelling } from './stories.js';
import { subjectIn, withoutScene } from './subject.js';
import { RIGHT_TRIANGLE } from './triangle-shapes.js';
import { HARMLESS, STORY, THINGS } from './vocabulary.js';

export interface Reading {
  readonly shape: Shape;
  readonly given: ReadonlyMap<string, Amount>;
  readonly links: ReadonlyMap<string, Link>;
  readonly asked: readonly string[];
  /** What "the shortest side" and its like claim: the first letter is the least (or greatest) of them all. */
  readonly extremes: readonly { readonly sign: number; readonly letters: readonly string[] }[];
  readonly notices: readonly string[];
}

const ADJECTIVE = /^(?:long|wide|high|tall|deep|thick|across|apart)$/;
/** "The area of both", and "the square of the side of a square". */
const OTHER_MEASURE = /@\d+ of both\b|§ +of @\d+ of +§|§.*§ +of @\d+ is/;
const ASKS_X = /(?:find|solve for|what is|calculate|work out|determine) #(\d+)\b(?! (?:by|times))/;

interface Patterns {
  readonly called: RegExp;
  readonly nouns: RegExp;
  readonly meanings: readonly string[];
}
const patterns = new WeakMap<Shape, Patterns>();

function patternsFor(shape: Shape): Patterns {
  const letters = Object.keys(shape.quantities);
  const spellings = (letter: string): string => {
    const other = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
    return letters.includes(other) || /^[aAiI]$/.test(letter) ? letter : `${letter}|${other}`;
  };
  const nouns = [...shape.nouns, ...letters.map((letter) => [spellings(letter), letter] as const)];
  const made = patterns.get(shape) ?? {
    called: new RegExp(`\\b(?:${shape.called})(?![a-z])`, 'g'),
    nouns: new RegExp(`(?<![\\w#])(?:${nouns.map(([words]) => `(${words})`).join('|')})(?![\\w])`, 'g'),
    meanings: nouns.map(([, meaning]) => meaning),
  };
  patterns.set(shape, made);
  return made;
}

/** Reads a problem as being about one shape. Undefined unless every word and amount has a part in that. */
export function readAs(shape: Shape, request: Request, { amounts }: Skeleton, story: Retelling): Reading | undefined {
  if (!story.shape && shape.when?.test(`${story.text} ${request.phrases.get('method')?.toLowerCase()}`) === false)
    return undefined;
  const { called, nouns: anyNoun, meanings } = patternsFor(shape);
  if (!story.shape && story.text.search(called) < 0) return undefined;
  const nouns: Noun[] = [];
  const marked = story.text
    .replace(called, (name) => (name ? ' § ' : ''))
    .replace(/\s+/g, ' ')
    .replace(/(?<=angles?|sides?|lengths?) (?:of|in) § (?=[a-z]+ angles|#)/g, ' ')
    .replace(anyNoun, (words, ...groups) => {
      const meaning = meanings[groups.findIndex((group) => group !== undefined)] as string;
      const sign = meaning.startsWith('<') ? -1 : meaning.startsWith('>') ? 1 : 0;
      return `${ADJECTIVE.test(words) ? '%' : '@'}${nouns.push({ words, letters: meaning.replace(/^[<>]/, '').split(' '), sign }) - 1}`;
    })
    // In "hypotenuse c" the letter only repeats the noun.
    .replace(/@(\d+),? @(\d+)/g, (both, noun: string, letter: string) => {
      const [general, exact] = [nouns[Number(noun)], nouns[Number(letter)]] as [Noun, Noun];
      return /^(?:.|theta|phi)$/.test(exact.words) &&
        general.words.length > 1 &&
        general.letters.includes(exact.letters[0] ?? '')
        ? `@${letter}`
        : both;
    });
  const subject = story.words ? [] : subjectIn(marked, story.text);
  // "5 ft 3 in" is one length in two units.
  const isCompound = [...marked.matchAll(/#(\d+) #(\d+)/g)].some(
    ([, first, second]) => amounts[Number(first)]?.unit !== amounts[Number(second)]?.unit,
  );
  if (!subject || isCompound || OTHER_MEASURE.test(marked)) return undefined;
  const words = new Words(request, story.words ? marked : withoutScene(marked));
  const reader = new Reader(shape, nouns, amounts, words);
  const wanted = amounts[Number(ASKS_X.exec(words.rest)?.[1])]?.value;
  if (wanted?.kind === 'symbol' && words.take(ASKS_X)) reader.asked.push('x');
  reader.readLinks();
  reader.readGivens();
  reader.readQuestions(/(?:find|what are)[^.]* (?:all|three) [^.]*$/i.test(request.text));
  const triangleWords = shape === RIGHT_TRIANGLE ? 'pythagoras pythagorean theorem trigonometry trig right angled' : '';
  const harmless = [HARMLESS, story.words ?? `${THINGS} ${STORY}`, ...subject, ...namesIn(request.text), triangleWords];
  // What is left is named to the user, so it needs its numbers back.
  const left = new Words(
    request,
    `§ ${reader.passedOver.join(' ')} ${words.rest.replace(/#(\d+)/g, (_, at) => pretty((amounts[Number(at)] as Amount).value))}`,
  );
  left.takeAll(/§/);
  if (!left.finished(harmless.join(' '))) return undefined;

  const { given, links, asked, extremes, guessed } = reader;
  const hasX = [...links.values()].some(({ gap }) => gap && symbolsOf(gap.value).length > 0);
  if (asked.length === 0 && hasX) asked.push('x');
  const isInvolved = (letter: string): boolean => given.has(letter) || asked.includes(letter);
  // A leg that is neither called opposite nor adjacent could be either.
  const isBySize = !given.has('theta') && !given.has('phi') && extremes.some(({ letters }) => letters.includes('phi'));
  const isUnclear =
    !isBySize &&
    shape === RIGHT_TRIANGLE &&
    ['theta', 'phi'].some(isInvolved) &&
    ['a', 'b'].some((leg) => guessed.has(leg)) &&
    !['a', 'b'].every((leg) => given.has(leg) && asked.length > 1) &&
    approximate(given.get('theta')?.value ?? num(0)) !== 45;
  // A height stands on one side, and a list of sides does not say which.
  const lacksBase =
    /^a (?:triangle|parallelogram)$/.test(shape.name) && isInvolved('h') && guessed.has('b') && isInvolved('a');
  if (!reader.isSound || asked.length === 0 || isUnclear || lacksBase) return undefined;
  const takesLegs =
    shape === RIGHT_TRIANGLE &&
    ['a', 'b'].every((leg) => given.has(leg)) &&
    ['a', 'b'].some((leg) => guessed.has(leg)) &&
    !given.has('c') &&
    !/\blegs?\b|shorter/.test(story.text);
  const notices = [
    story.notice,
    takesLegs ? 'The two given sides are taken to be the legs, which meet at the right angle.' : undefined,
  ];
  return { shape, given, links, asked, extremes, notices: notices.filter((notice) => notice !== undefined) };
}
