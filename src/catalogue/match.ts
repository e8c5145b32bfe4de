import { editDistance } from '../support/text.js';
import { directionOf, isConverse } from './direction.js';
import { type Example, listExamples } from './examples.js';
import { hasInOrder, namingTerms, phrasesOf } from './phrases.js';
import { contradicts } from './premise.js';
import { CHATTER, FILLER, KINDS, termsOf } from './terms.js';

interface Entry {
  readonly example: Example;
  readonly phrases: readonly { readonly terms: readonly string[]; readonly isStatement: boolean }[];
  /** Every term that the lesson accounts for. */
  readonly vocabulary: ReadonlySet<string>;
}

// Each is a letter or two from a word of the catalogue, and means something else.
const NOT_TYPOS = new Set(
  'inverse convex concave cosecant secant tangent cube cubed cone line rectangle even'.split(' '),
);
/** The words on the two sides of these cannot change places. */
const ONE_WAY = new Set('if imply twice half onethird'.split(' '));
const CLAIMING = new Set('congruent not time product multiply divide subtract plus minus cube twothird'.split(' '));
/** Each stands for a number of sides, so a question about one is an exercise unless a phrase names it. */
const POLYGONS = new Set('quadrilateral pentagon hexagon'.split(' '));
/** A statement about signs or parity is another statement if one of them is added, dropped or moved. */
const SIGNS = new Set(['negative', 'positive', 'odd', 'even']);
/** "V = lwh for h" is an exercise in rearranging, though it has only the formula's own letters. */
const REARRANGING = /=.*\bfor [a-z]\W*$/i;
const STATING = /=|\b(?:is|are|equals?|has|adds? up|sum to|makes?)\b/i;
const LONGEST_REQUEST = 400;

let entries: readonly Entry[] | undefined;

function catalogue(): readonly Entry[] {
  entries ??= listExamples().map((example) => {
    const phrases = phrasesOf(example)
      .map((text) => ({ terms: namingTerms(text), isStatement: STATING.test(text) }))
      .filter(({ terms }) => terms.length > 0);
    return { example, phrases, vocabulary: new Set(phrases.flatMap(({ terms }) => terms)) };
  });
  return entries;
}

export const isKnown = (term: string): boolean => catalogue().some(({ vocabulary }) => vocabulary.has(term));

/** The word that `term` is a small slip for, or the term itself. */
export function corrected(term: string): string {
  if (!/^[a-z]{4,}$/.test(term) || NOT_TYPOS.has(term) || KINDS.has(term)) return term;
  if (isKnown(term) || CHATTER.has(term)) return term;
  const root = term.replace(/(?:ing|ed)$/, '');
  const inflected = [root, `${root}e`, root.replace(/(.)\1$/, '$1')].find((word) => word.length > 3 && isKnown(word));
  if (inflected) return inflected;
  const allowed = term.length >= 7 ? 2 : 1;
  const words = new Set([
    ...catalogue().flatMap(({ vocabulary }) => [...vocabulary]),
    'pythagorean',
    ...FILLER,
    ...KINDS,
  ]);
  const [nearest] = [...words]
    .filter((word) => word.length >= 5 && word[0] === term[0] && Math.abs(word.length - term.length) <= allowed)
    .map((word) => ({ word, distance: editDistance(term, word) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance);
  return nearest ? (termsOf(nearest.word)[0] ?? '') : term;
}

export function isSaidBy(terms: readonly string[], phrase: readonly string[]): boolean {
  const onlyRepeats = new Set(phrase).size === 1; // As in "power of a power".
  // "Angles opposite equal sides" are not "sides opposite equal angles".
  const facing = (all: readonly string[]): string | undefined =>
    all.slice(0, Math.max(0, all.indexOf('opposite'))).findLast((term) => /^(?:angle|side)$/.test(term));
  if (facing(phrase) && facing(terms) && facing(phrase) !== facing(terms)) return false;
  const signsOf = (all: readonly string[]): string => all.filter((term) => SIGNS.has(term)).join();
  if (signsOf(phrase) && signsOf(phrase) !== signsOf(terms)) return false;
  if (onlyRepeats || phrase.some((term) => ONE_WAY.has(term))) return hasInOrder(terms, phrase);
  return phrase.every((term) => terms.includes(term));
}

export const makesAClaim = (term: string): boolean =>
  ONE_WAY.has(term) || CLAIMING.has(term) || POLYGONS.has(term) || /^[\d=]/.test(term);

/**
 * The lesson that the request names, if it accounts for every word and formula of the request. What the request
 * claims must be claimed by one of the lesson's own phrases: the same words can also make a false statement.
 */
export const matchLesson = (request: string): Example | undefined =>
  matchAmong(request, { says: isSaidBy, alsoKnows: () => false });

/** How much a request may stray from a lesson's own phrases. */
export interface Latitude {
  says(terms: readonly string[], phrase: readonly string[]): boolean;
  alsoKnows(example: Example, term: string): boolean;
  /** Terms that count as one. */
  same?(term: string): string;
}

export function matchAmong(request: string, { says, alsoKnows, same = (term) => term }: Latitude): Example | undefined {
  if (request.length > LONGEST_REQUEST || REARRANGING.test(request)) return undefined;
  const typed = termsOf(request);
  // Numbers and formulas are never corrected, so most exercises are turned away before the search for typos.
  if (typed.some((term) => /^[\d=]/.test(term) && !isKnown(term))) return undefined;
  const terms = typed.map(corrected).filter(Boolean);
  const isEquating = /\bequals\b|\bequal to\b(?! each)/i.test(request);
  const fits = catalogue().flatMap(({ example, phrases, vocabulary }) => {
    const said = terms.some((term) => vocabulary.has(term))
      ? phrases.filter((phrase) => says(terms.map(same), phrase.terms.map(same)))
      : [];
    const covered = new Set(
      said.flatMap((phrase) => phrase.terms.map(same)).filter((term) => terms.some((own) => same(own) === term)),
    );
    const isNamed = said.some(({ isStatement }) => isStatement || !isEquating);
    const isAccountedFor = (term: string): boolean =>
      covered.has(same(term)) ||
      (!makesAClaim(term) &&
        (vocabulary.has(term) || KINDS.has(term) || CHATTER.has(term) || alsoKnows(example, term)));
    const isMatch = isNamed && terms.every(isAccountedFor) && !contradicts(request, terms, example);
    return isMatch ? [{ example, covered: covered.size }] : [];
  });
  const direction = fits.length > 0 ? directionOf(request) : undefined;
  const runsForward = ({ example }: { example: Example }): boolean =>
    !direction ||
    !isConverse(
      direction,
      phrasesOf(example).flatMap((phrase) => directionOf(phrase) ?? []),
    );
  return fits.sort((a, b) => b.covered - a.covered).find(runsForward)?.example;
}

/** The lessons that share most with the request. A rare term counts for more than a common one. */
export function nearestLessons(request: string, most = 3): Example[] {
  const terms = [...new Set(termsOf(request.slice(0, LONGEST_REQUEST)).map(corrected))].filter(
    (term) => !KINDS.has(term),
  );
  const weight = (term: string): number => 1 / catalogue().filter(({ vocabulary }) => vocabulary.has(term)).length;
  return catalogue()
    .map(({ example, vocabulary }) => ({
      example,
      score: terms.reduce((score, term) => score + (vocabulary.has(term) ? weight(term) : 0), 0),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ example }) => example);
}

/** The words of a text that the lesson does not account for. */
export function wordsBeyond(lesson: Example, text: string): string[] {
  const { vocabulary } = catalogue().find(({ example }) => example === lesson) ?? {};
  const isBeyond = (term: string): boolean =>
    term !== '' && !KINDS.has(term) && !CHATTER.has(term) && !vocabulary?.has(term);
  const words = text.slice(0, LONGEST_REQUEST).match(/[\p{L}\p{N}'’]+/gu) ?? [];
  return words.filter((word) => termsOf(word).map(corrected).some(isBeyond));
}
