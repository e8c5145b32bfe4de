import { call, decimal, equation, iff, num, quotient, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { over, put } from '../algebra/trees.js';
import { sizeOf, X, Y } from '../coordinates/lines.js';
import { chain } from '../formula.js';
import { putIn } from '../numbers/evaluate.js';
import { amountOf, blank, minus } from '../numbers/numerals.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import { race } from './race.js';
import { recursiveRule } from './sequences.js';
import { evaluated, tablePattern } from './tables.js';

function averageRate({ ask }: Question<'average-rate'>): Solved {
  const { rule } = ask;
  const [start, end] = [ask.from, ask.to].map((x) => putIn(rule, { x })) as [Expr, Expr];
  const isDrawable = [ask.from, ask.to, start, end].every(sizeOf) && amountOf(ask.from).compare(amountOf(ask.to)) < 0;
  if (!isDrawable) return stuck('untaught', { maths: [rule] });
  const args = { rule, from: { x: ask.from, y: evaluated(start) }, to: { x: ask.to, y: evaluated(end) } };
  const [run, rise] = [minus(ask.to, ask.from), minus(args.to.y, args.from.y)];
  const sought = new Sought(ask, quotient(minus(end, { ...start, parens: true }), run));
  const rate = quotient(rise, run);
  const working = new Working(ZERO)
    .add('pose-average-rate', { ...args, names: sought.names })
    .add('find-both-ends', args, {
      claims: [equation(start, args.from.y), equation(end, args.to.y)],
      ...blank(args.to.y, end),
    })
    .add('slope-of-chord', args, {
      claims: [chain(sought.at(), rate, evaluated(rate))],
      ...blank(evaluated(rate), rate),
    });
  return sought.found(working, [evaluated(rate)]);
}

function inverse({ ask: { rule } }: Question<'inverse'>): Solved {
  const line = toPolynomial(rule);
  const [start, slope] = [0, 1].map((degree) => line?.coefficient('x', degree).value);
  if (line?.degree() !== 1 || !start || !slope || slope.isZero) return stuck('untaught', { maths: [rule] });
  const undone = Polynomial.letter('x').sub(Polynomial.constant(start)).scale(slope.inverse());
  const bottom = slope.abs().top;
  const found = over(undone.scale(bottom).toExpr(), num(bottom));
  const [args, swapped] = [{ rule, inverse: found }, equation(X, put(rule, 'x', Y))];
  const output = decimal(start.add(slope.mul(amountOf(num(2)))));
  const back = putIn(found, { x: output });
  return new Working(ZERO)
    .add('pose-inverse', args)
    .add('swap-and-solve', args, { claims: [iff(swapped, equation(Y, found))] })
    .add('mirror-the-graph', args, {
      claims: [equation(putIn(rule, { x: num(2) }), output), equation(back, num(2))],
      ...blank(num(2), back),
    })
    .done(call('find', Y, swapped), { kind: 'expression', values: [found] }, [iff(swapped, equation(Y, found))]);
}

export const solvers = {
  'table-pattern': tablePattern,
  'average-rate': averageRate,
  'recursive-rule': recursiveRule,
  inverse,
  race,
} satisfies Partial<Solvers>;
