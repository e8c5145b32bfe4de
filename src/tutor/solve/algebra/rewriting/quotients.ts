import { difference, num, power, quotient, ZERO } from '../../../../expr/build.js';
import { gcdBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, literalValue, sameTree } from '../../../../expr/walk.js';
import {
  combined,
  inOrder,
  isNegativeExponent,
  type Monomial,
  numberTerm,
  type Power,
  readMonomial,
  scaled,
  writeFraction,
  writeMonomial,
  writeNumber,
  writePower,
} from '../monomial.js';
import { blank } from '../move.js';
import { Polynomial } from '../polynomial.js';
import { hasOutside, isFraction, isOne, signed, splitSign, times } from '../trees.js';
import { asPowerOf, byBase } from './products.js';
import { rule } from './rule.js';
import type { Setting } from './setting.js';

const commonTo = (a: Rational, b: Rational): bigint =>
  a.isInteger && b.isInteger && !a.isZero ? gcdBig(a.top, b.top) : 1n;

/** A fraction with the common factor of its numbers set apart, so that it is seen to cancel. */
function spreadOut(top: Monomial, bottom: Monomial): Expr {
  const common = Rational.of(commonTo(top.coefficient, bottom.coefficient));
  const apart = ({ coefficient, powers }: Monomial): Expr =>
    times(num(common), num(coefficient.abs().div(common)), ...inOrder(powers).map(writePower));
  return signed(top.coefficient.sign !== bottom.coefficient.sign, quotient(apart(top), apart(bottom)));
}

const exponentIn = ({ powers }: Monomial, base: Expr): Polynomial | undefined =>
  powers.find((each) => sameTree(each.base, base))?.exponent;

function subtractExponents(top: Monomial, bottom: Monomial, setting: Setting): { via: Expr; to: Expr } {
  const bases = byBase([...top.powers, ...bottom.powers]).flatMap(([{ base }]) => {
    const [up, down] = [exponentIn(top, base), exponentIn(bottom, base)];
    const left = (up ?? Polynomial.ZERO).sub(down ?? Polynomial.ZERO);
    const sinks = !up || ([up, down].every((each) => each?.value?.sign === 1) && isNegativeExponent(left));
    const [more, fewer] = (sinks ? [down, up] : [up, down]) as [Polynomial, Polynomial | undefined];
    const to = writePower({ base, exponent: sinks ? left.neg() : left });
    return left.isZero ? [] : { sinks, to, via: fewer ? power(base, difference(more.toExpr(), fewer.toExpr())) : to };
  });
  const write = (stage: 'via' | 'to'): Expr => {
    const side = (sinks: boolean): Expr[] => bases.filter((each) => each.sinks === sinks).map((each) => each[stage]);
    return writeFraction(top.coefficient.div(bottom.coefficient), side(false), side(true), { ...setting, under: true });
  };
  return { via: write('via'), to: write('to') };
}

/** 0/x → 0 */
export const zeroOnTop = rule(
  'zero-on-top',
  ['quotient'],
  (node) => node.kind === 'quotient' && isFraction(node) && literalValue(node.top)?.isZero && { to: ZERO },
);

/** 12x⁵ / (8x²) → 3x³/2 */
export const divideMonomials = rule('divide-monomials', ['quotient', 'neg'], (node, setting) => {
  const { negative, body } = splitSign(node);
  if (body.kind !== 'quotient' || !isFraction(body)) return undefined;
  const [upper, lower] = [readMonomial(body.top), readMonomial(body.bottom)];
  if (!upper || !lower || upper.coefficient.isZero || lower.coefficient.isZero) return undefined;
  if ([body.top, body.bottom].some((side) => splitSign(side).body.kind === 'quotient' || hasOutside(side, isFraction)))
    return undefined;
  const powers = [...upper.powers, ...lower.powers];
  const top = combined(scaled(asPowerOf(upper, powers, setting), Rational.of(negative ? -1 : 1)));
  const bottom = combined(asPowerOf(lower, powers, setting));
  const [a, b] = [top.coefficient, bottom.coefficient];
  const shared = top.powers.find(({ base }) => exponentIn(bottom, base));
  const common = commonTo(a, b);
  const reduces = common > 1n || !((a.isInteger && b.isInteger) || (b.isOne && setting.decimals));
  if (!shared && !reduces && b.sign > 0 && !isOne(body.bottom) && !body.style) return undefined;

  const { via, to } = subtractExponents(top, bottom, setting);
  const spread = spreadOut(top, bottom);
  const args = { common: common > 1n ? num(common) : undefined, reduces, minuses: b.sign > 0 ? 0 : a.sign < 0 ? 2 : 1 };
  if (!shared || top.powers.every(({ base, exponent }) => exponentIn(bottom, base)?.equals(exponent) ?? true))
    return { args: { ...args, shared: shared && writePower(shared) }, to, spread };

  const { base, exponent: up } = shared;
  const down = exponentIn(bottom, base) as Polynomial;
  const from = quotient(writePower(shared), writePower({ base, exponent: down }));
  const write = (exponent: Polynomial): Expr =>
    writeMonomial(combined({ ...numberTerm(1), powers: [{ base, exponent }] }), setting);
  const without = (side: Monomial): Monomial => ({
    ...side,
    powers: side.powers.filter((each: Power) => !sameTree(each.base, base)),
  });
  const ratio = up.value && down.value && up.value.div(down.value);
  const areCounts = up.value?.isInteger && !contains(from, (each) => each.kind === 'neg');
  return {
    args: { ...args, shared: base, law: areCounts ? ('count' as const) : ('subtract' as const) },
    via,
    to,
    spread,
    piece: {
      from,
      to: write(up.sub(down)),
      within: (piece) => times(subtractExponents(without(top), without(bottom), setting).to, piece),
    },
    slips: {
      'exponents-divided': ratio?.isInteger && write(Polynomial.constant(ratio)),
      'exponents-added-in-division': write(up.add(down)),
      'exponents-subtracted-backwards': write(down.sub(up)),
    },
    quiz: ratio && blank(up.sub(down).toExpr(), difference(up.toExpr(), down.toExpr())),
  };
});

/** 6/8 → 3/4, and 2 ½ → 5/2 */
export const reduceNumber = rule('reduce-number', ['quotient', 'sum'], (node, setting) => {
  const value = literalValue(node);
  if (!value || node.kind !== 'quotient') return value && { args: { isMixed: true }, to: num(value) };
  if (sameTree(quotient(splitSign(node.top).body, node.bottom), num(value.abs())) && !node.style) return undefined;
  const [a, b] = [literalValue(node.top) as Rational, literalValue(node.bottom) as Rational];
  const common = commonTo(a, b);
  return {
    args: { isMixed: false, common: common > 1n && !value.isInteger ? num(common) : undefined },
    to: writeNumber(value, setting),
    spread: common > 1n ? spreadOut(numberTerm(a), numberTerm(b)) : undefined,
  };
});
