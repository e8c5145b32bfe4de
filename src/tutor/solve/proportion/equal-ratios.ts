import { call, decimal, dividedBy, equation, num, product, unbracketed } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../expr/walk.js';
import { hasDecimals } from '../algebra/trees.js';
import { amountOf, blank, by, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Pair } from './ids.js';

/** The two terms of a fraction or a ratio. A minus before a fraction goes to its top. */
function pairIn(side: Expr): Pair | undefined {
  if (side.kind === 'neg') {
    const [top, bottom] = pairIn(side.arg) ?? [];
    return top && bottom && literalValue(top) ? [decimal(amountOf(top).neg()), bottom] : undefined;
  }
  const terms =
    side.kind === 'quotient' || (side.kind === 'call' && side.name === 'ratio')
      ? childrenOf(side).map(unbracketed)
      : [];
  const isPlain = terms.every((term) => term.kind === 'symbol' || literalValue(term)?.isZero === false);
  return terms.length === 2 && isPlain ? (terms as unknown as Pair) : undefined;
}

/** The known pair and the open one, if the statement is two equal fractions or ratios with one term missing. */
export function pairsIn(statement: Expr): readonly [known: Pair, open: Pair] | undefined {
  const [left, right] =
    statement.kind === 'relation' && statement.ops.join() === '=' ? statement.sides.map(pairIn) : [];
  if (!left || !right || [...left, ...right].filter(({ kind }) => kind === 'symbol').length !== 1) return undefined;
  return symbolsOf(...left).length > 0 ? [right, left] : [left, right];
}

export function solveProportion({ ask: { statement, method } }: Question<'proportion'>): Solved {
  const [known, open] = pairsIn(statement) ?? [];
  if (!known || !open) return stuck('untaught', { maths: [statement] });
  const side = open[0].kind === 'symbol' ? 0 : 1;
  const [unknown, partner, match, base] = [open[side], open[1 - side], known[side], known[1 - side]] as [
    Expr,
    Expr,
    Expr,
    Expr,
  ];
  const show = (value: Rational): Expr => (hasDecimals(statement) ? decimal(value) : num(value));
  const factor = amountOf(partner).div(amountOf(base));
  const [answer, crossed] = [show(amountOf(match).mul(factor)), by(match, partner)];
  const args = { known, open, side, isRatio: childrenOf(statement)[0]?.kind === 'call' } as const;
  const working = new Working(statement).add('pose-proportion', args);
  if (method !== 'cross-multiplying' && (factor.isInteger || factor.inverse().isInteger) && !factor.isOne) {
    const divides = !factor.isInteger;
    const size = num(divides ? factor.inverse() : factor);
    const scaled = (divides ? dividedBy : by)(match, size);
    working
      .add(
        'find-scale-factor',
        { ...args, factor: size, divides, scaled },
        {
          ...to(equation(unknown, scaled)),
          ...blank(size, divides ? dividedBy(base, partner) : dividedBy(partner, base)),
        },
      )
      .add('scale-other-term', { ...args, answer }, to(equation(unknown, answer)));
  } else {
    const [total, multiple] = [
      show(amountOf(match).mul(amountOf(partner))),
      amountOf(base).isOne ? unknown : product(base, unknown),
    ];
    const rate = show(amountOf(match).div(amountOf(base)));
    const forOne: Pair | undefined =
      amountOf(base).isOne || amountOf(partner).isOne ? undefined : side === 0 ? [rate, num(1)] : [num(1), rate];
    if (method === 'cross-multiplying') working.meet('method');
    working
      .add(
        'cross-products',
        { ...args, multiple },
        { ...to(equation(multiple, crossed), equation(multiple, total)), ...blank(total, crossed) },
      )
      .add(
        'divide-cross-product',
        { ...args, answer, forOne },
        to(equation(unknown, dividedBy(total, base)), equation(unknown, answer)),
      );
  }
  working.add('check-cross-products', { answer }, { claims: [equation(by(base, answer), crossed)] });
  return working.done(call('solve', statement, unknown), {
    kind: 'roots',
    values: [answer],
    unknowns: symbolsOf(unknown),
  });
}
