import { editDistance } from '../support/text.js';
import { type Example, listExamples } from './examples.js';
import { FILLER, termsOf } from './terms.js';

interface Entry {
  readonly example: Example;
  readonly phrases: readonly (readonly string[])[];
  /** Every term that the lesson accounts for. */
  readonly vocabulary: ReadonlySet<string>;
}

// Each is a letter or two from a word of the catalogue, and means something else.
const NOT_TYPOS = new Set(
  'inverse convex concave cosecant secant tangent cube cubed cone line rectangle even'.split(' '),
);
const LONGEST_REQUEST = 400;

let entries: readonly Entry[] | undefined;

function catalogue(): readonly Entry[] {
  entries ??= listExamples().map((example) => {
    const phrases = [example.title, example.request, ...example.topics]
      .map(termsOf)
      .filter((terms) => terms.length > 0);
    return { example, phrases, vocabulary: new Set(phrases.flat()) };
  });
  return entries;
}

/** The word that `term` is a small slip for, or the term itself. */
function corrected(term: string): string {
  if (!/^[a-z]{4,}$/.test(term) || NOT_TYPOS.has(term)) return term;
  if (catalogue().some(({ vocabulary }) => vocabulary.has(term))) return term;
  const allowed = term.length >= 7 ? 2 : 1;
  const words = new Set([...catalogue().flatMap(({ vocabulary }) => [...vocabulary]), 'pythagorean', ...FILLER]);
  const [nearest] = [...words]
    .filter((word) => word.length >= 5 && word[0] === term[0] && Math.abs(word.length - term.length) <= allowed)
    .map((word) => ({ word, distance: editDistance(term, word) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance);
  return nearest ? (termsOf(nearest.word)[0] ?? '') : term;
}

const requestTerms = (request: string): string[] => termsOf(request).map(corrected).filter(Boolean);

/** The lesson that the request names, if it accounts for every word and formula of the request. */
export function matchLesson(request: string): Example | undefined {
  if (request.length > LONGEST_REQUEST) return undefined;
  const terms = requestTerms(request);
  const fits = catalogue()
    .filter(({ vocabulary }) => terms.every((term) => vocabulary.has(term)))
    .map(({ example, phrases }) => {
      const named = phrases.filter((phrase) => phrase.every((term) => terms.includes(term)));
      return { example, covered: new Set(named.flat()).size };
    })
    .filter(({ covered }) => covered > 0);
  return fits.sort((a, b) => b.covered - a.covered)[0]?.example;
}

/** The lessons that share most with the request. A rare term counts for more than a common one. */
export function nearestLessons(request: string, most = 3): Example[] {
  const terms = [...new Set(requestTerms(request.slice(0, LONGEST_REQUEST)))];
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
