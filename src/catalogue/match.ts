import { editDistance } from '../support/text.js';
import { type Example, listExamples } from './examples.js';
import { FILLER, KINDS, termsOf } from './terms.js';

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
const ONE_WAY = new Set('if imply twice half'.split(' '));
const CLAIMING = new Set('congruent not time product multiply divide subtract'.split(' '));
const STATING = /=|\b(?:is|are|equals?|has|adds? up|sum to|makes?)\b/i;
const LONGEST_REQUEST = 400;

let entries: readonly Entry[] | undefined;

function namingTerms(phrase: string): string[] {
  const terms = termsOf(phrase);
  const bare = terms.filter((term) => !KINDS.has(term));
  return bare.length === 1 && !bare[0]?.startsWith('=') ? terms : bare;
}

function catalogue(): readonly Entry[] {
  entries ??= listExamples().map((example) => {
    const phrases = [example.title, example.request, ...example.topics]
      .map((text) => ({ terms: namingTerms(text), isStatement: STATING.test(text) }))
      .filter(({ terms }) => terms.length > 0);
    return { example, phrases, vocabulary: new Set(phrases.flatMap(({ terms }) => terms)) };
  });
  return entries;
}

/** The word that `term` is a small slip for, or the term itself. */
function corrected(term: string): string {
  if (!/^[a-z]{4,}$/.test(term) || NOT_TYPOS.has(term) || KINDS.has(term)) return term;
  if (catalogue().some(({ vocabulary }) => vocabulary.has(term))) return term;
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

const requestTerms = (request: string): string[] => termsOf(request).map(corrected).filter(Boolean);

/** A quick test that spares most exercises the cost of indexing the catalogue. 0, 1 and 2 have many spellings. */
function hasOwnNumbers(request: string): boolean {
  const numbersIn = (texts: readonly string[]): string[] => texts.join(' ').match(/\d\d+|[3-9]/g) ?? [];
  const numbers = numbersIn(termsOf(request).map((term) => term.replace(/v\d+/g, 'v')));
  return !listExamples().some(({ title, request: asked, topics }) => {
    const known = numbersIn([title, asked, ...topics]);
    return numbers.every((number) => known.includes(number));
  });
}

function hasInOrder(terms: readonly string[], phrase: readonly string[]): boolean {
  return terms.reduce((found, term) => found + Number(term === phrase[found]), 0) === phrase.length;
}

function isSaidBy(terms: readonly string[], phrase: readonly string[]): boolean {
  const onlyRepeats = new Set(phrase).size === 1; // As in "power of a power".
  if (onlyRepeats || phrase.some((term) => ONE_WAY.has(term))) return hasInOrder(terms, phrase);
  return phrase.every((term) => terms.includes(term));
}

const makesAClaim = (term: string): boolean => ONE_WAY.has(term) || CLAIMING.has(term) || /^[\d=]/.test(term);

/**
 * The lesson that the request names, if it accounts for every word and formula of the request. What the request
 * claims must be claimed by one of the lesson's own phrases: the same words can also make a false statement.
 */
export function matchLesson(request: string): Example | undefined {
  if (request.length > LONGEST_REQUEST || hasOwnNumbers(request)) return undefined;
  const terms = requestTerms(request);
  const isEquating = /\bequals\b|\bequal to\b(?! each)/i.test(request);
  const fits = catalogue()
    .filter(({ vocabulary }) => terms.every((term) => vocabulary.has(term) || KINDS.has(term)))
    .flatMap(({ example, phrases }) => {
      const said = phrases.filter((phrase) => isSaidBy(terms, phrase.terms));
      const covered = new Set(said.flatMap((phrase) => phrase.terms));
      const isNamed = said.some(({ isStatement }) => isStatement || !isEquating);
      const agrees = terms.every((term) => covered.has(term) || !makesAClaim(term));
      return isNamed && agrees ? [{ example, covered: covered.size }] : [];
    });
  return fits.sort((a, b) => b.covered - a.covered)[0]?.example;
}

/** The lessons that share most with the request. A rare term counts for more than a common one. */
export function nearestLessons(request: string, most = 3): Example[] {
  const terms = [...new Set(requestTerms(request.slice(0, LONGEST_REQUEST)))].filter((term) => !KINDS.has(term));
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
