import { wordSet } from '../../../../support/text.js';
import { letter } from '../../maths/index.js';
import { isMathsToken, isRelationSign } from '../../maths/signs.js';
import type { Construction } from '../../meaning.js';
import { type Input, Parser, token } from '../../parser.js';
import { say } from '../../pattern.js';
import type { Token } from '../../tokens.js';
import { opensCondition } from './givens.js';

/** They may stand between two pieces of maths. */
const JOINTS = wordSet('. , ; : ? ! " “ ” \' & and then hence if when where given');
/** None of these counts, negates, compares or picks out a part of the maths. */
const IDLE = wordSet(
  `the a an this that these it its each following below here of for to in on by with using use via which such so is are be
  i me my we you your answer answers get give state write rewrite express put rearrange transpose apply down
  equation equations eq inequality inequalities system systems pair expression expressions formula formulas function
  polynomial polynomials monomial monomials binomial binomials trinomial trinomials fraction fractions proportion problem
  question homework method linear quadratic simultaneous simultaneously compound rational radical algebraic numerical
  literal algebraically completely fully exactly satisfy satisfies satisfying true makes make`,
);
const NOUN = /^(?:equation|inequalit|system|formula|proportion)/;

/** In "3 to 7" and "2 of 5" a small word has a meaning, which some construction must account for. */
function joinsMaths(tokens: readonly Token[], at: number): boolean {
  const beyond = (step: number): Token | undefined => {
    let place = at + step;
    for (; tokens[place]?.kind === 'word' && IDLE.has(tokens[place]?.text ?? ''); place += step)
      if (NOUN.test(tokens[place]?.text ?? '')) return undefined;
    return tokens[place];
  };
  return (
    !NOUN.test(tokens[at]?.text ?? '') &&
    isMathsToken(beyond(-1)) &&
    isMathsToken(beyond(1)) &&
    tokens[at]?.gap !== '\n'
  );
}

/** "Write an equation with …" makes one up, "the rational roots" picks some out, and "the equation 2x + 3" has lost a side. */
function changesTheQuestion(input: Input, at: number): boolean {
  const [text = '', next = ''] = [input.tokens[at]?.text, input.tokens[at + 1]?.text];
  if (input.has('translate', 'line', 'slope', 'gradient', 'through', 'points')) return false;
  if (/^an?$/.test(text))
    return /^(?:equation|inequality|system|linear|quadratic|factor)$/.test(next) && !input.has('solve', 'solution');
  if (/^(?:rational|linear|quadratic|radical)$/.test(text)) return /^(?:root|zero|solution|factor)/.test(next);
  if (text === 'with')
    return /^solutions?$/.test(next) || (next === 'the' && input.tokens[at + 2]?.text === 'solution');
  return (
    /^(?:equation|inequality)$/.test(text) &&
    !input.tokens.some(isRelationSign) &&
    !input.has('is', 'equals', 'equal', 'than', 'roots', 'zeros')
  );
}

const idleWord = new Parser<object>(
  (input, at) => {
    const { tokens } = input;
    const text = tokens[at]?.text ?? '';
    if (
      text === '!' &&
      isMathsToken(tokens.findLast((token, place) => place < at && token.text !== '!')) &&
      tokens[at]?.gap === ''
    )
      return [];
    if (/^[ai]$/.test(text) && tokens[at + 1]?.kind !== 'word') return [];
    if (changesTheQuestion(input, at)) return [];
    // "Is 3 + 4 …" opens a question of its own.
    if (/^(?:is|are)$/.test(text) && (at === 0 || tokens[at - 1]?.kind === 'mark')) return [];
    if (/^(?:when|if|for|where|with|given|use|using)$/.test(text) && opensCondition.at(input, at).length > 0) return [];
    const opensBound =
      tokens[at + 1]?.kind === 'letters' && isRelationSign(tokens[at + 2]) && /^(?:for|with)$/.test(text);
    return JOINTS.has(text) || opensBound || !joinsMaths(tokens, at) ? [{ value: {}, end: at + 1 }] : [];
  },
  () => new Set([...JOINTS, ...IDLE]),
);

const blank = token(({ text }) => /^(?:\?|_+|□|\.{3,}|…|what)$/.test(text) || undefined);

/** Words that ask for nothing. */
export const idleClauses = (): Construction[] => [
  idleWord,
  ...[
    say`(absolute value equation~|inequality|inequalities | double inequality|inequalities | complex [rational] fraction~|expression~)`,
    say`(one|two|multi step | two|three|2|3|both [linear|simultaneous] equations | improper|mixed fraction~|number~ : | perfect square trinomial~)`,
    say`the|each|these [following] number~|decimal~|integers|radicals|surds|percent~|percentage~ :`,
    say`(each [following] number|decimal|percent|percentage | pair~ of conjugates)`,
    say`(with|using a [visual] model|picture|diagram | as much|far as (you can | possible) | carry out | in general | given that | such that | so that)`,
    say`for|using|with the (given|indicated|specified value~|variable | value~|variable given|indicated|specified)`,
    say`(for|at each|the [given] value~ | [the|each] square|cube|higher roots .|: | with absolute value signs|bars)`,
    say`${letter} (∈|in ℝ|r | is [a] real [number])`,
    say`=|equal~ ${blank}`,
    say`=|equal~`.where((_, { input, to }) => !input.tokens[to] || input.tokens[to]?.kind === 'mark'),
    say`is what`.where((_, { input, to }) => !input.tokens[to] || input.tokens[to]?.kind === 'mark'),
  ].map((phrase: Parser<unknown>) => phrase.map(() => ({}))),
];
