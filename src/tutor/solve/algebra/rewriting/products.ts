import { bracketed, num, power, product, sum, unbracketed } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree } from '../../../../expr/walk.js';
import {
  combined,
  groupBy,
  indexOfRoot,
  inOrder,
  isNegativeExponent,
  joined,
  type Monomial,
  multiplied,
  numberTerm,
  type Power,
  readMonomial,
  writeMonomial,
  writeNumber,
  writePower,
} from '../monomial.js';
import { blank } from '../move.js';
import { Polynomial } from '../polynomial.js';
import { radical } from '../roots.js';
import { dotted, factorsOf, hasRoot, isFraction, isOne, rootOf, signed, splitSign, times } from '../trees.js';
import { rule } from './rule.js';
import type { Setting } from './setting.js';

export const byBase = (powers: readonly Power[]) => groupBy(inOrder(powers), ({ base }) => print(base));

/** Beside 8⁵, a plain 8 is the power 8¹. */
export function asPowerOf(part: Monomial, others: readonly Power[], setting: Setting): Monomial {
  const size = part.coefficient.abs();
  for (const { base, exponent } of setting.splitExponents || size.isOne ? [] : others) {
    const value = literalValue(base);
    if (!value || value.sign <= 0 || (exponent.value && !setting.keptBases.has(String(value)))) continue;
    const count = Math.round(Math.log(size.toNumber()) / Math.log(value.toNumber()));
    if (!(count >= 1 && count <= 64) || !value.pow(count).equals(size)) continue;
    const powers = [{ base, exponent: Polynomial.constant(count) }, ...part.powers];
    return { coefficient: Rational.of(part.coefficient.sign), powers };
  }
  return part;
}

/** The signed numbers of a product, as written. */
function numbersIn(node: Expr): Expr[] {
  if (literalValue(node)) return [unbracketed(node)];
  if (node.kind === 'product') return node.factors.flatMap(numbersIn);
  if (node.kind !== 'neg') return [];
  const [first = num(1), ...rest] = numbersIn(node.arg);
  return [signed(first.kind !== 'neg', splitSign(first).body), ...rest];
}

/** A product of single terms, with nothing combined. */
function readFactors(node: Expr, setting: Setting): { all: Monomial; hasNewPower: boolean } | undefined {
  if (splitSign(node).body.kind !== 'product') return undefined;
  const { negative, factors } = factorsOf(node);
  const read = factors.map((factor) => (isFraction(factor) ? undefined : readMonomial(factor)));
  if (!read.every((part) => part !== undefined)) return undefined;
  const written = joined(read).powers;
  const all = joined([numberTerm(negative ? -1 : 1), ...read.map((part) => asPowerOf(part, written, setting))]);
  return { all, hasNewPower: all.powers.length > written.length };
}

/** 2√3 · √5 → 2√15 */
export const multiplyRoots = rule('multiply-roots', ['product', 'neg'], (node, setting) => {
  const all = hasRoot(node) ? readFactors(node, setting)?.all : undefined;
  const roots = groupBy(all?.powers.filter(indexOfRoot) ?? [], (each) => String(indexOfRoot(each))).find(
    (group) => group.length > 1,
  );
  if (!all || !roots) return undefined;
  const index = indexOfRoot(roots[0]);
  const radicands = roots.map(({ base }) => rootOf(base)?.radicand as Expr);
  const outside = combined({ ...all, powers: all.powers.filter((each) => !roots.includes(each)) });
  const beside = (inside: Expr): Expr => times(writeMonomial(outside, setting, true), radical(inside, index));
  const isWhole = roots.length === index && radicands.every((each) => sameTree(each, radicands[0] as Expr));
  return {
    args: { copies: isWhole ? index : undefined },
    via: isWhole ? undefined : beside(dotted(...radicands)),
    to: writeMonomial(multiplied([all], setting), setting, true),
    spread: beside(product(...radicands)),
    slips: { 'radicands-added': beside(sum(...radicands)) },
  };
});

/** 3x² · 5x⁴ → 15x⁶ */
export const addExponents = rule('add-exponents', ['product', 'neg'], (node, setting) => {
  const { all, hasNewPower } = readFactors(node, setting) ?? {};
  const groups = all && all.powers.length > 1 ? byBase(all.powers) : [];
  const repeated = groups.find((group) => group.length > 1);
  if (!all || !repeated) return undefined;
  const numbers = hasNewPower ? [writeNumber(all.coefficient, setting)] : numbersIn(node);
  const addition = (group: readonly Power[]): Expr => sum(...group.map(({ exponent }) => exponent.toExpr()));
  const added = groups.map((group) =>
    group.length > 1 ? power(group[0].base, addition(group)) : writePower(group[0]),
  );
  const [{ base }, exponents] = [repeated[0], repeated.map(({ exponent }) => exponent)];
  const total = exponents.reduce((a, b) => a.add(b));
  const [cancels, value] = [exponents.some(isNegativeExponent), literalValue(base)];
  const others = combined({ ...all, powers: all.powers.filter((each) => !repeated.includes(each)) });
  return {
    args: { base, hasNumbers: numbers.length > 1, cancels },
    via: numbers.length > 1 ? product(bracketed(dotted(...numbers)), ...added) : times(...numbers, ...added),
    to: writeMonomial(combined(all), setting, true),
    spread: cancels ? node : undefined,
    piece: {
      from: dotted(...repeated.map(writePower)),
      to: writePower({ base, exponent: total }),
      within: (piece) => times(writeMonomial(others, setting, true), piece),
    },
    slips: {
      'exponents-multiplied': power(base, exponents.reduce((a, b) => a.mul(b)).toExpr()),
      'bases-multiplied': value && power(num(value.pow(repeated.length)), total.toExpr()),
      'unwritten-exponent-lost':
        exponents.some((each) => each.value?.isOne) && writePower({ base, exponent: total.sub(Polynomial.ONE) }),
    },
    quiz: total.value && blank(total.toExpr(), addition(repeated)),
  };
});

/** 3x · 5y → 15xy */
export const multiplyCoefficients = rule('multiply-coefficients', ['product', 'neg'], (node, setting) => {
  const { factors } = factorsOf(node);
  const isInPlace = factors.every(
    (each, at) => !literalValue(each) || (at === 0 && !isOne(each) && !literalValue(each)?.isZero),
  );
  const hasInnerSign = childrenOf(splitSign(node).body).some((each, at) => at > 0 && factorsOf(each).negative);
  const all = !isInPlace || hasInnerSign ? readFactors(node, setting)?.all : undefined;
  return all && { args: { hasInnerSign }, to: writeMonomial(combined(all), setting, true) };
});

/** −(−x) → x */
export const doubleNegative = rule(
  'two-minus-signs',
  ['neg'],
  (node) => node.kind === 'neg' && node.arg.kind === 'neg' && { to: node.arg.arg },
);

/** 2 · 2 · 2 → 2³, where a power is what was asked for. */
export const countFactors = rule('count-equal-factors', ['product'], (node, { largestWorkedOut }) => {
  const groups = groupBy(childrenOf(node), (factor) => print(unbracketed(factor)));
  const isAsked = largestWorkedOut === 0 && childrenOf(node).every(literalValue) && groups.length === 1;
  return isAsked && { to: power(groups[0]?.[0] as Expr, num(childrenOf(node).length)) };
});
