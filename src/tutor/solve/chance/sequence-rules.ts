import { call, decimal, equation, list, num } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf, transform } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { AskOf } from '../../problem.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { hasDecimals, put } from '../algebra/trees.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { type Solved, stuck, Working } from '../solution.js';
import { span } from './experiment.js';
import { N, seriesOf } from './sequence.js';

const MOST_TERMS = 12;
const LAST_POSITION = 1_000_000;
const LONGEST_TERM = 24;

/** A product needs its sign written once its letters are numbers. */
const filledAt = (rule: Expr, position: number): Expr =>
  put(
    transform(rule, (node) => (node.kind === 'product' ? { ...by(...node.factors), parens: node.parens } : node)),
    'n',
    num(position),
  );

/** A linear rule gives an arithmetic sequence, whose sums need no adding up. */
export function termsOfLinearRule(rule: Expr): { position: number; value: Expr }[] {
  const polynomial = toPolynomial(rule);
  if (polynomial?.degree() !== 1 || polynomial.letters.join() !== 'n') return [];
  return span(1, 3).map((position) => ({
    position,
    value: toPolynomial(filledAt(rule, position))?.toExpr({ decimals: hasDecimals(rule) }) as Expr,
  }));
}

/** Terms, or a short sum, from a rule for the nth term, which need not be arithmetic or geometric. */
export function fromRule(rule: Expr, { wanted }: AskOf<'of-sequence'>): Solved {
  const [first, more] = wanted;
  const count = first?.for === 'sum' && !more ? (first.count ?? 0) : 0;
  const positions = count
    ? span(1, Math.min(count, MOST_TERMS + 1))
    : wanted.flatMap((each) => (each.for === 'terms' ? each.positions : [0]));
  if (positions.length > MOST_TERMS) return stuck('past-limit', { what: 'items', most: MOST_TERMS });
  const isInReach = positions.length > 0 && positions.every((position) => position >= 1 && position <= LAST_POSITION);
  const all = isInReach && symbolsOf(rule).join() === 'n' ? [...new Set([1, 2, 3, ...positions])] : [];
  const exact = all
    .flatMap((position) => exactValue(filledAt(rule, position)) ?? [])
    .filter((value) => String(value).length <= LONGEST_TERM);
  if (all.length === 0 || exact.length < all.length) return stuck('untaught', { maths: [rule] });

  const write = hasDecimals(rule) ? decimal : num;
  const term = (position: number): Expr => write(exact[all.indexOf(position)] as (typeof exact)[number]);
  const worked = (position: number): Expr => equation(filledAt(rule, position), term(position));
  const shown = (known: readonly number[], marked?: readonly number[]) => ({
    terms: all.map((position) => [position, known.includes(position) ? term(position) : undefined] as const),
    marked,
  });
  const later = positions.some((position) => position > 1) ? positions.filter((position) => position > 1) : [2];
  const [next] = later as [number];
  const gap = (position: number): Expr =>
    equation(
      minus(term(position + 1), term(position)),
      write(amountOf(term(position + 1)).sub(amountOf(term(position)))),
    );
  const working = new Working(rule)
    .add('pose-sequence-rule', { rule, shown: shown([]) })
    .add('put-in-positions', { positions: [1], shown: shown([1]) }, { claims: [worked(1)] })
    .add(
      'put-in-positions',
      { positions: later, shown: shown([1, ...later], positions) },
      { claims: later.map(worked), ...blank(term(next), filledAt(rule, next)) },
    );
  const values = positions.map(term);
  if (count) {
    const total = write(values.map(amountOf).reduce((a, b) => a.add(b)));
    const claims = [equation(plus(...values), total)];
    return working.add('add-listed-terms', { count }, { claims }).done(
      seriesOf((k) => put(rule, 'n', k), count),
      { kind: 'value', values: [total] },
      claims,
    );
  }
  working.add(
    'check-rule-pattern',
    { start: span(1, 3).map(term), shown: shown(all, positions) },
    { claims: [gap(1), gap(2)] },
  );
  const problem =
    values.length > 1
      ? list(positions.map((position) => filledAt(rule, position)))
      : call('evaluate', rule, equation(N, num(positions[0] as number)));
  return working.done(problem, { kind: values.length > 1 ? 'list' : 'value', values }, positions.map(worked));
}
