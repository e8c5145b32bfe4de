// A request in a lesson's own words may still state what the lesson shows to be false.
import type { Example } from './examples.js';
import { hasInOrder, namingTerms, phrasesOf } from './phrases.js';
import { termsOf } from './terms.js';

/** What stands before one of these is measured against what stands after it. */
const COMPARISONS = [
  /\b(?:over|divided by)\b/i,
  /(?:\b(?:half|twice|double|thirds?)|\b[12]\/[23]|(?:π|\bpi|\d|\bthree|\bfour) times)(?![\w-])/i,
  /\bthe sum of\b/i,
];
const RATIO = /\bratio of (.+?) to\b/i;
const AFFIRMING = /\b(?:why|how come|prove|show that)\b/i;
const DENYING =
  /n['’]t\b|≠|\b(?:(?:can)?not|cant|dont|doesnt|isnt|never|no|fail\w*|wrong|bad|problem|mistake|ambiguous|undefined|impossible|invalid|instead|rather)\b/i;
const OPERATIONS = ['multiply', 'subtract', 'divide', 'twice'];

type Sides = readonly [before: readonly string[], after: readonly string[]];

function sidesOf(text: string, comparison: RegExp): Sides[] {
  const worded = text.replace(RATIO, '$1 over');
  const found = comparison.exec(worded);
  if (!found) return [];
  const sides = [termsOf(worded.slice(0, found.index)), termsOf(worded.slice(found.index + found[0].length))] as const;
  return sides.every((side) => side.length > 0) ? [sides] : [];
}

/** "Slope is run over rise": it begins with what the lesson's comparisons only ever end with. */
function isBackToFront(request: string, phrases: readonly string[]): boolean {
  return COMPARISONS.some((comparison) =>
    sidesOf(request, comparison).some(([before, after]) => {
      const stated = phrases.flatMap((phrase) => sidesOf(phrase, comparison));
      const isOnlyOn = (side: 0 | 1) => (term: string) =>
        stated.some((sides) => sides[side].includes(term)) && !stated.some((sides) => sides[1 - side]?.includes(term));
      const hasNoSubject = !stated.some(([subject]) => subject.every((term) => before.includes(term)));
      const isLeftOut = hasNoSubject && !before.some(isOnlyOn(0));
      return (
        before.some(isOnlyOn(1)) && (isLeftOut || after.some((term) => isOnlyOn(0)(term) && !before.includes(term)))
      );
    }),
  );
}

/** "Why does SSA work?": but for its "not", a denial of the lesson's fits the request as well as any phrase does. */
function affirmsWhatIsDenied(request: string, terms: readonly string[], phrases: readonly string[][]): boolean {
  // One word alone only names the topic.
  if (DENYING.test(request) || (terms.length < 2 && !AFFIRMING.test(request))) return false;
  const longest = (some: readonly string[][]): number => Math.max(0, ...some.map(({ length }) => length));
  const denied = phrases
    .filter((phrase) => phrase.includes('not'))
    .map((phrase) => phrase.filter((term) => term !== 'not'))
    .filter((phrase) => hasInOrder(terms, phrase));
  const affirmed = phrases.filter((phrase) => phrase.every((term) => terms.includes(term)));
  return denied.length > 0 && longest(denied) >= longest(affirmed);
}

/** "Doubling the side doubles the area": an operation is given as its own effect, which no phrase does. */
function repeatsOperation(terms: readonly string[], phrases: readonly string[][]): boolean {
  const isRepeatedIn = (all: readonly string[], operation: string): boolean =>
    hasInOrder(
      all.map((term) => (term === 'doubling' ? 'twice' : term)),
      [operation, operation],
    );
  return OPERATIONS.some((each) => isRepeatedIn(terms, each) && !phrases.some((phrase) => isRepeatedIn(phrase, each)));
}

export function contradicts(request: string, terms: readonly string[], lesson: Example): boolean {
  const phrases = phrasesOf(lesson);
  const named = phrases.map(namingTerms);
  return (
    isBackToFront(request, phrases) ||
    affirmsWhatIsDenied(request, terms, named) ||
    (!DENYING.test(request) && repeatsOperation(terms, named))
  );
}
