// The four operations on fractions, in full.
import { call, dividedBy, equation, neg, num, quotient, unbracketed } from '../../../expr/build.js';
import { absBig, gcdBig, lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { hasDecimals, signed } from '../algebra/trees.js';
import type { Working } from '../solution.js';
import { settleSign } from './decimals.js';
import type { Pieces } from './ids.js';
import { amountOf, blank, by, hasMixed, minus, piecesOf, plus, to, written } from './numerals.js';

const sizeOf = ({ top, bottom }: Pieces): Expr => written({ top: absBig(top), bottom });
const flipped = ({ top, bottom }: Pieces): Pieces => ({ top: bottom, bottom: absBig(top) });

/** Brings a fraction to lowest terms, unless it is there already. */
export function reduce(working: Working, fraction: Pieces): void {
  const { top, bottom } = fraction;
  const common = gcdBig(top, bottom);
  if (common === 1n) return;
  const [size, factor, result] = [num(absBig(top)), num(common), num(Rational.of(top, bottom))];
  const divided = signed(top < 0n, quotient(dividedBy(size, factor), dividedBy(num(bottom), factor)));
  const detail = top === 0n ? to(result) : { ...to(divided, result), ...blank(factor, call('gcd', size, num(bottom))) };
  working.add('cancel-number-factor', { fraction, common }, detail);
}

function asPlainFractions(working: Working, operands: readonly Expr[], join: (a: Expr, b: Expr) => Expr): void {
  const changed = operands.filter((operand) => hasMixed(operand) || hasDecimals(operand)).map(unbracketed);
  const fractions = operands.map((operand) => written(piecesOf(operand))) as [Expr, Expr];
  if (changed.length > 0) working.add('plain-fractions', { changed, fractions }, to(join(...fractions)));
}

export function addFractions(working: Working, left: Expr, adds: boolean, right: Expr): void {
  const [a, given] = [piecesOf(left), piecesOf(right)];
  const b = { top: adds ? given.top : -given.top, bottom: given.bottom };
  const join = b.top < 0n ? minus : plus;
  const bottom = lcmBig(a.bottom, b.bottom);
  const [first, second] = [a, b].map((each) => ({ top: (each.top * bottom) / each.bottom, bottom })) as [
    Pieces,
    Pieces,
  ];
  asPlainFractions(working, [left, right], adds ? plus : minus);
  if (given.top < 0n)
    working.add('two-signs', { adds, left: written(a), move: written(b) }, to(join(written(a), sizeOf(b))));
  if (a.bottom !== b.bottom) {
    const scaled = (each: Pieces): Expr => {
      const factor = num(bottom / each.bottom);
      return each.bottom === bottom
        ? sizeOf(each)
        : quotient(by(num(absBig(each.top)), factor), by(num(each.bottom), factor));
    };
    working.add(
      'make-pieces-alike',
      { first, second },
      {
        ...to(join(a.top < 0n ? neg(scaled(a)) : scaled(a), scaled(b)), join(written(first), sizeOf(second))),
        ...blank(num(bottom), call('lcm', num(a.bottom), num(b.bottom))),
      },
    );
  }
  const [tops, total] = [join(num(first.top), num(absBig(second.top))), { top: first.top + second.top, bottom }];
  working.add(
    'count-pieces',
    { first, second },
    { ...to(quotient(tops, num(bottom)), written(total)), ...blank(num(total.top), tops) },
  );
  reduce(working, total);
}

/** Neither number is zero. */
export function multiplyFractions(working: Working, left: Expr, divides: boolean, right: Expr): void {
  const [a, b, join] = [piecesOf(left), piecesOf(right), divides ? dividedBy : by];
  asPlainFractions(working, [left, right], join);
  const dress = settleSign(working, amountOf(left), amountOf(right), join(sizeOf(a), sizeOf(b)), divides);
  const factor = divides ? flipped(b) : b;
  if (divides) {
    const is = (first: Pieces, second: Pieces): Expr =>
      equation(join(sizeOf(a), sizeOf(b)), by(sizeOf(first), sizeOf(second)));
    const [x, y] = [amountOf(left).abs(), amountOf(right).abs()];
    const wrong = [...(x.equals(y) ? [] : [is(flipped(a), b)]), ...(y.isOne ? [] : [is(a, b)])];
    working.add(
      'use-reciprocal',
      { dividend: sizeOf(a), divisor: sizeOf(b), reciprocal: sizeOf(factor) },
      {
        ...to(dress(by(sizeOf(a), sizeOf(factor)))),
        quiz: {
          kind: 'choice',
          right: is(a, factor),
          wrong: wrong.map((claim) => ({ claim, slip: 'turned-the-wrong-fraction' })),
        },
      },
    );
  }
  const [first, second] = [a, factor].map(({ top, bottom }) => ({ top: absBig(top), bottom })) as [Pieces, Pieces];
  const raw = { top: first.top * second.top, bottom: first.bottom * second.bottom };
  const tops = by(num(first.top), num(second.top));
  const bottoms = [first, second].flatMap(({ bottom }) => (bottom > 1n ? num(bottom) : []));
  working.add(
    'multiply-tops-and-bottoms',
    { first, second },
    {
      ...to(dress(raw.bottom === 1n ? tops : quotient(tops, by(...bottoms))), dress(written(raw))),
      ...blank(num(raw.top), tops),
    },
  );
  reduce(working, { ...raw, top: a.top * b.top < 0n ? -raw.top : raw.top });
}
