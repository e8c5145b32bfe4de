import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import type { Step } from '../../step.js';
import { factorise } from '../factorise.js';
import { move, placed, Quizzes, stepOf } from '../move.js';
import { Polynomial, type Term, termDegree } from '../polynomial.js';
import { commonFactor, grouping } from './common.js';
import type { Factorings } from './ids.js';
import { cubes, differenceOfSquares, perfectSquare } from './patterns.js';
import { type Bracket, type Product, standsForBracket, withFactors, writeProduct } from './product.js';
import { byTrial, factorTheorem, hiddenSquares } from './searches.js';
import { readQuadratic, trinomial } from './trinomials.js';
import { type FactorMethod, readPolynomial, type Split, type Terms, type Writer } from './writer.js';

const MOST_ROUNDS = 30;
const PATTERNS = [differenceOfSquares, cubes, perfectSquare];

const prepared = (by: Factorings['prepare-to-factor']['by'], terms: Terms, writer: Writer): Split => ({
  moves: [move('prepare-to-factor', { by }, { to: writer.sum(terms) })],
  factors: [terms],
});

const isReducible = (terms: Terms): boolean =>
  (factorise(Polynomial.of(terms))?.factors ?? []).reduce((count, each) => count + each.multiplicity, 0) > 1;

const collect: FactorMethod = (terms, writer) => {
  const collected = Polynomial.of(terms).terms;
  return collected.length < terms.length ? prepared('collecting', collected, writer) : undefined;
};

/** A trinomial is factored from its highest power down, unless it is already in order of one of two letters. */
const reorder: FactorMethod = (terms, writer) => {
  const standard = Polynomial.of(terms).terms;
  const isUsable = readQuadratic(terms) && termDegree(terms[0] as Term) > 0;
  if (terms.length !== 3 || isUsable || sameTree(writer.sum(standard), writer.sum(terms))) return undefined;
  return prepared('descending', standard, writer);
};

const positiveFirst: FactorMethod = ([first, second, more], writer) => {
  if (!first || !second || more || first.coefficient.sign > 0 || !differenceOfSquares([second, first], writer))
    return undefined;
  if (termDegree(first) > termDegree(second)) return undefined;
  return prepared('positive-first', [second, first], writer);
};

const openBrackets: FactorMethod = (terms, writer) => {
  if (!Polynomial.of(terms).letters.some(standsForBracket)) return undefined;
  const opened = readPolynomial(writer.sum(terms))?.terms;
  return opened && prepared('opening', opened, writer);
};

function methodsFor(terms: Terms, writer: Writer, isFirst: boolean): FactorMethod[] {
  const isWhole = terms.every((term) => term.coefficient.isInteger);
  const isByTrinomial = writer.method === 'grouping' || writer.method === 'trial-and-error';
  const patterns = isByTrinomial ? [differenceOfSquares, cubes] : PATTERNS;
  if (!isReducible(terms)) return [collect, openBrackets, ...(isWhole || isFirst ? [commonFactor] : [])];
  // With fractions, x² − ¼ is a difference of squares before it is a multiple of ¼.
  const first = isWhole ? [positiveFirst, commonFactor] : [...patterns, commonFactor];
  return [...first, grouping, collect, ...patterns, reorder, trinomial, hiddenSquares, factorTheorem, byTrial];
}

function nextSplit(
  { brackets }: Product,
  writer: Writer,
  isFirst: boolean,
  only?: FactorMethod,
): [number, Split] | undefined {
  for (const [at, { terms }] of brackets.entries()) {
    for (const method of only ? [only] : methodsFor(terms, writer, isFirst)) {
      const split = method(terms, writer);
      if (split) return [at, split];
    }
  }
  return undefined;
}

/** The steps from a line to its complete factorisation, or as far as `only` one method goes. */
export function factorFully(
  line: Expr,
  start: Product,
  writer: Writer,
  only?: FactorMethod,
): { steps: Step[]; product: Product } | undefined {
  const [steps, quizzes] = [[] as Step[], new Quizzes()];
  for (let product = start, rounds = 0; rounds < MOST_ROUNDS; rounds++) {
    const found = nextSplit(product, writer, steps.length === 0, only);
    if (!found) return { steps, product };
    const [at, { moves, factors }] = found;
    const before = product;
    product = withFactors(before, at, factors);
    const [bracket, written] = [writer.sum((before.brackets[at] as Bracket).terms), writeProduct(product, writer)];
    const within = (part: Expr): Expr => writeProduct(before, writer, at, part);
    if (moves.length === 1 && sameTree(within(bracket), written)) continue;
    for (const [index, made] of moves.entries()) {
      const from = moves[index - 1]?.to ?? bracket;
      const turnsTo = index === 0 && !sameTree(within(bracket), bracket) ? 'bracket' : undefined;
      steps.push(
        stepOf(made, steps.at(-1)?.after ?? line, {
          via: made.via && [within(made.via)],
          after: index === moves.length - 1 ? written : within(made.to),
          quiz: quizzes.on(from, made),
          args: { ...placed(made, from), turnsTo },
        }),
      );
    }
  }
  return undefined;
}
