// Two terms of a sum, added as pupils misadd them.
import { call, decimal, num, power, product, quotient, sum } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { likeKey, unitOf } from '../algebra/like-terms.js';
import { combined, joined, type Monomial, monomialOf, writeMonomial } from '../algebra/monomial.js';
import { isSum, rootOf, signed, splitSign } from '../algebra/trees.js';
import { placesOf, tenTo } from '../numbers/numerals.js';
import type { Outcomes, SlipTable } from './table.js';

/** A term as it stands in its sum. */
export interface Addend extends Monomial {
  readonly written: Expr;
}

export const addendOf = (written: Expr): Addend => ({ ...combined(monomialOf(written)), written });

const STYLE = { decimals: true, under: true };
const withCoefficient = (term: Monomial, coefficient: Rational): Expr => writeMonomial({ ...term, coefficient }, STYLE);

/** A slip in the numbers of like terms. */
const onLike =
  (misadd: (a: Rational, b: Rational, second: Expr) => false | readonly Rational[]) =>
  (a: Addend, b: Addend): Outcomes =>
    likeKey(a) === likeKey(b) &&
    (misadd(a.coefficient, b.coefficient, b.written) || []).map((value) => withCoefficient(a, value));

interface Fraction {
  readonly sign: Rational;
  readonly top: Expr;
  readonly bottom: Expr;
}

function fractionOf({ written }: Addend): Fraction {
  const { negative, body } = splitSign(written);
  const sign = Rational.of(negative ? -1 : 1);
  const isBar = body.kind === 'quotient' && !body.style;
  return isBar ? { sign, top: body.top, bottom: body.bottom } : { sign, top: body, bottom: num(1) };
}

const onFractions =
  (misadd: (tops: Expr, a: Fraction, b: Fraction) => Outcomes) =>
  (first: Addend, second: Addend): Outcomes => {
    const [a, b] = [fractionOf(first), fractionOf(second)];
    const hasBar = [a, b].some(({ bottom }) => !literalValue(bottom)?.isOne);
    return hasBar && misadd(sum(...[a, b].map(({ sign, top }) => product(num(sign), top))), a, b);
  };

function lowestCommon(a: Fraction, b: Fraction): Expr | undefined {
  const [first, second] = [literalValue(a.bottom), literalValue(b.bottom)];
  return first?.isInteger && second?.isInteger ? num(lcmBig(first.top, second.top)) : undefined;
}

/** A sum or difference of two plain numbers, done column by column with nothing passed between the columns. */
function byColumns(a: Rational, b: Rational, column: (upper: number, lower: number) => number): false | Rational[] {
  if (!a.toDecimal() || !b.toDecimal()) return false;
  const scale = tenTo(Math.max(placesOf(a), placesOf(b)));
  const digits = [a, b].map((each) => String(each.abs().mul(scale).top));
  const [upper = '', lower = ''] = digits.map((each) => each.padStart(Math.max(...digits.map((d) => d.length)), '0'));
  const result = [...upper].map((digit, at) => column(Number(digit), Number(lower[at]))).join('');
  return upper.length > 1 && [Rational.fromDecimal(result).div(scale)];
}

const isTwoMinuses = (written: Expr): boolean => written.kind === 'neg' && monomialOf(written).coefficient.sign > 0;
const areUnlike = (a: Addend, b: Addend): boolean =>
  likeKey(a) !== likeKey(b) && [a, b].every(({ powers }) => powers.every(({ base }) => !isSum(base)));

export const ADDING = {
  'added-tops-and-bottoms': onFractions((tops, a, b) =>
    quotient(tops, sum(...[a, b].map(({ sign, bottom }) => product(num(sign), bottom)))),
  ),
  'added-tops-only': onFractions((tops, a, b) =>
    [lowestCommon(a, b), product(a.bottom, b.bottom), a.bottom, b.bottom].map((each) => each && quotient(tops, each)),
  ),
  'added-under-the-roots'(a, b) {
    const [first, second] = [a, b].map(({ written }) => splitSign(written));
    const [one, other] = [first, second].map((each) => each && rootOf(each.body));
    return (
      one?.index === 2 &&
      other?.index === 2 &&
      call('sqrt', sum(one.radicand, signed(second?.negative === true, other.radicand)))
    );
  },
  'subtracted-a-negative-as-positive': onLike((a, b, second) => isTwoMinuses(second) && [a.sub(b), b.sub(a)]),
  'two-minuses-made-a-plus': onLike((a, b) => a.sign < 0 && b.sign < 0 && [a.add(b).neg()]),
  'subtracted-two-negatives': onLike((a, b) => a.sign < 0 && b.sign < 0 && [a.sub(b), b.sub(a)]),
  'subtracted-backwards': onLike((a, b) => a.sign >= 0 && b.sign < 0 && [a.add(b).neg()]),
  'added-instead-of-subtracting': onLike((a, b) => a.sign > 0 && b.sign < 0 && [a.sub(b), b.sub(a)]),
  'ignored-the-first-sign': onLike((a, b) => a.sign < 0 && b.sign > 0 && [a.sub(b), b.sub(a)]),
  'subtracted-instead-of-adding': onLike((a, b) => a.sign > 0 && b.sign > 0 && [a.sub(b), b.sub(a)]),
  'misaligned-the-point': onLike((a, b) => {
    const [mine, other] = [placesOf(a), placesOf(b)];
    const digits = a.mul(tenTo(mine)).add(b.mul(tenTo(other)));
    return mine !== other && [digits.div(tenTo(Math.max(mine, other)))];
  }),
  'forgot-to-carry': onLike((a, b) => a.sign > 0 && b.sign > 0 && byColumns(a, b, (x, y) => (x + y) % 10)),
  'took-smaller-digit-from-larger': onLike(
    (a, b) => b.sign < 0 && a.add(b).sign > 0 && byColumns(a, b, (x, y) => Math.abs(x - y)),
  ),
  'took-the-letter-away': (a, b) =>
    a.powers.length > 0 &&
    likeKey(a) === likeKey(b) &&
    b.coefficient.sign < 0 && [
      b.coefficient.neg().isOne && decimal(a.coefficient),
      decimal(a.coefficient.add(b.coefficient)),
    ],
  'like-unit-changed': (a, b) =>
    a.powers.length > 0 &&
    likeKey(a) === likeKey(b) &&
    [a.coefficient.add(b.coefficient), a.coefficient.mul(b.coefficient)].map((count) =>
      product(decimal(count), power(unitOf(a), num(2))),
    ),
  'combined-unlike-terms': (a, b) =>
    areUnlike(a, b) &&
    [joined([a, b]), a, b]
      .filter(({ powers }) => powers.length > 0)
      .map((unit) => withCoefficient(combined(unit), a.coefficient.add(b.coefficient))),
  'multiplied-instead-of-adding': onLike((a, b) => !a.isZero && !b.isZero && [a.mul(b)]),
} satisfies SlipTable<[Addend, Addend]>;
