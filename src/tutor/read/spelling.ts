import { closestWord, editDistance } from '../../support/text.js';

/** Short forms and common slips, each with the words that it stands for. */
const SHORT_FORMS = new Map(
  `what is: whats wats whts
  what: wat wut wht
  is: iz
  solve: solv slve sovle solf slove
  find: fnd fidn fnid finde
  calculate: calc
  evaluate: eval
  distance: dist
  perpendicular: perp
  equation: eqn
  equations: eqns
  please: pls plz
  thanks: thx`
    .split(/\n\s*/)
    .flatMap((row) => {
      const [meant = '', forms = ''] = row.split(': ');
      return forms.split(' ').map((form) => [form, meant] as const);
    }),
);

const VERBS =
  'solve simplify evaluate expand factor factorise factorize calculate compute subtract multiply divide convert determine rationalize rationalise'.split(
    ' ',
  );
const NOT_SLIPS =
  /^(?:factor(?:s|ial|y|ed|ing)|factori[sz]ed|multiples?|simple|simplest|divi(?:dend|sor|ded|des)|calculator|computer|convex|rational|expanse|commute|sol[ae]r?|salve|actor|tractor|sector|vector|faster|concert|evacuate|decide|diverge|expend|evaporate|calculus|determiner?s|determinant|subtrahend|multiplier|hector|victor|convent|convict)$/;
const TERMS =
  'substitution elimination simultaneous quadratic equation equations inequality perpendicular parallel gradient intercept midpoint polynomial denominator expression completing'.split(
    ' ',
  );

function mendedVerb(word: string): string | undefined {
  const verb = word.length < 5 || VERBS.includes(word) || NOT_SLIPS.test(word) ? undefined : closestWord(word, VERBS);
  const edits = verb ? editDistance(word, verb) : 0;
  return edits === 1 || (verb && edits === 2 && verb.length > 7 && word[0] === verb[0]) ? verb : undefined;
}

/** One slip in a long term, as in "subsitution". No other English word is that close to one of them. */
function mendedTerm(word: string): string | undefined {
  if (word.length < 7) return undefined;
  const near = TERMS.filter((term) => term[0] === word[0] && Math.abs(term.length - word.length) < 2);
  if (near.some((term) => word === term || word === `${term}s`)) return undefined;
  return near.find((term) => editDistance(word, term) === 1);
}

/** The words that a word in lower case stands for. */
export const spelledOut = (word: string): string[] => (SHORT_FORMS.get(word) ?? mendedTerm(word) ?? word).split(' ');

/** The verb meant by the first word of a request. Elsewhere, too many other words are near one. */
export const asVerb = (word: string): string => mendedVerb(word) ?? word;
