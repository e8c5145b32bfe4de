import { neg, num, power, product, quotient } from '../../../../expr/build.js';
import { gcdBig, lcmBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree } from '../../../../expr/walk.js';
import { type Monomial, PLAIN, readMonomial, writeMonomial } from '../monomial.js';
import { radical, simplifyRoot } from '../roots.js';
import { isNeverNegative } from '../signs.js';
import {
  baseAndExponent,
  dotted,
  exponentOf,
  factorsOf,
  hasOutside,
  hasRoot,
  isFraction,
  over,
  rootOf,
  signed,
  splitSign,
  times,
} from '../trees.js';
import { countFactors, raise, writeCounted } from './extracting.js';
import { rule } from './rule.js';

const MOST_INDEX = 60;

/** √(a/b) → √a / √b */
export const splitRoot = rule('split-root', ['call'], (node, setting) => {
  const root = rootOf(node);
  const inside = root && readMonomial(root.radicand);
  if (!root || !inside || (inside.powers.length === 0 && setting.decimals && inside.coefficient.root(root.index)))
    return undefined;
  const reduced = writeMonomial(inside, PLAIN);
  const { negative, body } = splitSign(reduced);
  if (body.kind !== 'quotient') return undefined;
  return {
    via: sameTree(root.radicand, reduced) ? undefined : radical(reduced, root.index),
    to: quotient(radical(signed(negative, body.top), root.index), radical(body.bottom, root.index)),
  };
});

const shareFactor = (a: Monomial, b: Monomial): boolean =>
  gcdBig(a.coefficient.top, b.coefficient.top) > 1n ||
  a.powers.some(({ base }) => b.powers.some((other) => sameTree(base, other.base)));

/** √48 / √3 → √(48/3) */
export const mergeRoots = rule('merge-roots', ['quotient'], (node) => {
  if (!hasRoot(node) || !readMonomial(node) || childrenOf(node).some((side) => hasOutside(side, isFraction)))
    return undefined;
  const [top, bottom] = childrenOf(node).map((side) => {
    const { negative, factors } = factorsOf(side);
    const written = factors.find(rootOf);
    const root = written && rootOf(written);
    const inside = root && readMonomial(root.radicand);
    return inside && { ...root, inside, negative, rest: factors.filter((factor) => factor !== written) };
  });
  if (!top || !bottom || top.index !== bottom.index || sameTree(top.radicand, bottom.radicand)) return undefined;
  const merged = radical(quotient(top.radicand, bottom.radicand), top.index);
  const to = signed(top.negative !== bottom.negative, over(times(...top.rest, merged), times(...bottom.rest)));
  return shareFactor(top.inside, bottom.inside) && { to };
});

/** (√a)² → a */
export const undoRoot = rule('undo-root', ['power'], (node) => {
  const [base] = baseAndExponent(node);
  const root = rootOf(base);
  if (!root || exponentOf(node)?.toNumber() !== root.index) return undefined;
  const { index, radicand } = root;
  const raised = power(radicand, num(index));
  return {
    args: { root: base, index },
    to: radicand,
    spread: radical(raised, index),
    slips: { 'root-dropped-power-kept': raised },
  };
});

/** (√a)³ → √(a³) */
export const powerOfRoot = rule('power-of-root', ['power'], (node) => {
  const [base, exponent] = baseAndExponent(node);
  const root = rootOf(base);
  return root && exponentOf(node)?.isInteger && { to: radical(power(root.radicand, exponent), root.index) };
});

/** √(∛a) → ⁶√a */
export const rootOfRoot = rule('root-of-root', ['call'], (node) => {
  const outer = rootOf(node);
  const inner = outer && rootOf(outer.radicand);
  return inner && outer.index * inner.index <= MOST_INDEX && { to: radical(inner.radicand, outer.index * inner.index) };
});

/** ⁴√9 → √3 */
export const lowerIndex = rule('lower-index', ['call'], (node, setting) => {
  const root = rootOf(node);
  const counted = root && root.index > 3 ? countFactors(root.radicand, setting) : undefined;
  if (!root || !counted || counted.negative || counted.parts.length === 0) return undefined;
  const common = Number(counted.parts.reduce((all, [, count]) => gcdBig(all, BigInt(count)), BigInt(root.index)));
  if (common === 1 || common === root.index) return undefined;
  if (common % 2 === 0 && !counted.parts.every(([base]) => isNeverNegative(base, setting.nonNegative)))
    return undefined;
  const inside = writeCounted(counted.parts.map(([base, count]) => [base, count / common]));
  return {
    args: { common },
    via: radical(power(inside, num(common)), root.index),
    to: radical(inside, root.index / common),
  };
});

/** √a · ∛b → ⁶√(a³) · ⁶√(b²) */
export const commonIndex = rule('common-index', ['product', 'quotient'], (node, setting) => {
  if (!hasRoot(node) || !readMonomial(node)) return undefined;
  const sides = (node.kind === 'quotient' ? [node.top, node.bottom] : [node]).map(factorsOf);
  const roots = sides.flatMap(({ factors }) => factors.flatMap((factor) => rootOf(factor) ?? []));
  const index = Number(roots.reduce((all, root) => lcmBig(all, BigInt(root.index)), 1n));
  if (roots.every((root) => root.index === index) || index > MOST_INDEX) return undefined;
  if (!roots.every((root) => isNeverNegative(root.radicand, setting.nonNegative))) return undefined;
  const lift = (factor: Expr): Expr => {
    const root = rootOf(factor);
    return root ? radical(raise([root.radicand, index / root.index]), index) : factor;
  };
  const [top, bottom] = sides.map(({ negative, factors }) => signed(negative, product(...factors.map(lift))));
  return top && { args: { index }, to: bottom ? quotient(top, bottom) : top };
});

/** 27^(2/3) → (∛27)² */
export const powerAsRoot = rule('power-as-root', ['power'], (node, { rootsAs }) => {
  const [[base], exponent] = [baseAndExponent(node), exponentOf(node)];
  if (!exponent || exponent.isInteger || exponent.sign < 0 || exponent.bottom > MOST_INDEX) return undefined;
  const [value, index, count] = [literalValue(base), Number(exponent.bottom), Number(exponent.top)];
  if (value?.sign === -1 && index % 2 === 0) return undefined;
  const simplified = value && simplifyRoot(value, index);
  const comesOut = simplified && (simplified.inside === 1n || (rootsAs !== 'powers' && !simplified.outside.isOne));
  if (rootsAs !== 'radicals' && !comesOut) return undefined;
  return {
    args: { index, count },
    to: value ? raise([radical(base, index), count]) : radical(raise([base, count]), index),
    slips: {
      'base-times-exponent': dotted(num(exponent), base),
      'index-and-power-swapped': count > 1 && value?.sign !== -1 && power(radical(base, count), num(index)),
    },
  };
});

/** √x → x^(1/2) */
export const rootAsPower = rule('root-as-power', ['call'], (node, { rootsAs }) => {
  const root = rootsAs === 'powers' ? rootOf(node) : undefined;
  if (!root) return undefined;
  const slips = { 'root-as-negative-power': power(root.radicand, neg(num(root.index))) };
  return { args: { index: root.index }, to: power(root.radicand, num(Rational.of(1, root.index))), slips };
});
