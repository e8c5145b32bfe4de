import { num, power, product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { pascalRow } from '../../../../spec/diagrams/pascal-triangle.js';
import { collectedTerms } from '../like-terms.js';
import { type Monomial, multiplied, numberTerm, writeMonomial, writeTerms } from '../monomial.js';
import { move } from '../move.js';
import { baseAndExponent, dotted, exponentOf, hasRoot, signed, splitSign, squared, termsOf } from '../trees.js';
import { usesPatterns } from './brackets.js';
import { cellOf, gridOf } from './grid.js';
import { type Place, rule } from './rule.js';

const MOST_WRITTEN_OUT = 12;
const MOST_PASCAL_ROW = 20;

function readPower({ node, factored }: Place) {
  const [[base], exponent] = [baseAndExponent(node), exponentOf(node)];
  const terms = exponent?.isInteger && (!factored || hasRoot(base)) ? collectedTerms(base) : undefined;
  return terms && { base, terms, count: exponent?.toNumber() ?? 0 };
}

const raised = (term: Expr, count: number): Expr[] =>
  count > 1 ? [power(term, num(count))] : count === 1 ? [term] : [];
const termByTerm = (base: Expr, count: number): Expr => sum(...termsOf(base).flatMap((term) => raised(term, count)));

/** (a + b)² → a² + 2ab + b² */
export const squareBinomial = rule('square-binomial', ['power'], (_, setting, place) => {
  const read = readPower(place);
  if (read?.count !== 2 || read.terms.length !== 2 || !usesPatterns(setting)) return undefined;
  const grid = gridOf(termsOf(read.base), termsOf(read.base), setting);
  const [a, second] = grid.rows as [Expr, Expr];
  const { negative, body: b } = splitSign(second);
  const doubled = writeMonomial(multiplied([numberTerm(2), ...read.terms], setting), setting);
  return {
    args: { grid },
    to: sum(squared(a), signed(negative, dotted(num(2), a, b)), squared(b)),
    slips: {
      'middle-term-lost': sum(squared(a), signed(negative, squared(b))),
      'middle-term-once': sum(squared(a), signed(negative, dotted(a, b)), squared(b)),
    },
    next: move(
      'work-out-square-parts',
      { grid, doubled },
      { to: sum(cellOf(grid, 0, 0), doubled, cellOf(grid, 1, 1)) },
    ),
  };
});

/** (a + b)³ → (a + b)²(a + b) */
export const powerAsProduct = rule('power-as-product', ['power'], (_, __, place) => {
  const { base, count = 0 } = readPower(place) ?? {};
  if (!base || count < 2 || count > MOST_WRITTEN_OUT) return undefined;
  const to = count === 2 ? product(base, base) : product(squared(base), ...raised(base, count - 2));
  return { args: { count }, to, slips: { 'power-over-sum': termByTerm(base, count) } };
});

/** (a + b)⁴ → a⁴ + 4a³b + 6a²b² + 4ab³ + b⁴ */
export const binomialPower = rule('binomial-power', ['power'], (_, setting, place) => {
  const { base, terms, count = 0 } = readPower(place) ?? {};
  const least = setting.method === 'binomial-theorem' ? 2 : setting.method ? Infinity : 4;
  if (!base || terms?.length !== 2 || count < least || count > MOST_PASCAL_ROW) return undefined;
  const [a, b] = termsOf(base) as [Expr, Expr];
  const copies = (at: number, times: number): Monomial[] => new Array(times).fill(terms[at]);
  const row = pascalRow(count);
  const worked = row.map((ways, at) => multiplied([numberTerm(ways), ...copies(0, count - at), ...copies(1, at)]));
  return {
    args: { count, terms: [a, b] },
    to: sum(
      ...row.map((ways, at) => dotted(...(ways > 1 ? [num(ways)] : []), ...raised(a, count - at), ...raised(b, at))),
    ),
    slips: { 'power-over-sum': termByTerm(base, count) },
    next: move('work-out-binomial-terms', { alternates: b.kind === 'neg' }, { to: writeTerms(worked, setting) }),
  };
});
