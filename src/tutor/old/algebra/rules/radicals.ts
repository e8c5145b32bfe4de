import { neg, num, power, product, quotient } from '../../../../expr/build.js';
import { gcdBig, lcmBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import { type Monomial, readMonomial, writeMonomial } from '../monomial.js';
import {
  baseAndExponent,
  dotted,
  exponentOf,
  factorsOf,
  hasOutside,
  isFraction,
  over,
  rootOf,
  signed,
  splitSign,
  times,
} from '../parts.js';
import { radical, simplifyRoot } from '../roots.js';
import { asking, type Rule } from '../rule.js';
import { isNeverNegative } from '../signs.js';
import { countFactors, raise, rootName, writeCounted } from './extracting.js';

const MOST_INDEX = 60;

/** √(a/b) → √a / √b */
export const splitRoot: Rule = (node, setting) => {
  const root = rootOf(node);
  const inside = root && readMonomial(root.radicand);
  if (!root || !inside || (inside.powers.length === 0 && setting.decimals && inside.coefficient.root(root.index)))
    return undefined;
  const { negative, body } = splitSign(writeMonomial(inside, { decimals: false, under: true }));
  if (body.kind !== 'quotient') return undefined;
  const [top, bottom] = [radical(signed(negative, body.top), root.index), radical(body.bottom, root.index)];
  return [
    {
      title: 'Split the root',
      text: 'The root of a fraction is the root of the top over the root of the bottom.',
      via: sameTree(root.radicand, signed(negative, body)) ? undefined : radical(signed(negative, body), root.index),
      to: quotient(top, bottom),
    },
  ];
};

const shareFactor = (a: Monomial, b: Monomial): boolean =>
  gcdBig(a.coefficient.top, b.coefficient.top) > 1n ||
  a.powers.some(({ base }) => b.powers.some((other) => sameTree(base, other.base)));

/** √48 / √3 → √(48/3) */
export const mergeRoots: Rule = (node) => {
  if (
    node.kind !== 'quotient' ||
    !readMonomial(node) ||
    [node.top, node.bottom].some((side) => hasOutside(side, isFraction))
  )
    return undefined;
  const [top, bottom] = [factorsOf(node.top), factorsOf(node.bottom)];
  const [upper, lower] = [top, bottom].map(({ factors }) => factors.find(rootOf));
  const [a, b] = [upper && rootOf(upper), lower && rootOf(lower)];
  if (!a || !b || a.index !== b.index || sameTree(a.radicand, b.radicand)) return undefined;
  const [above, below] = [readMonomial(a.radicand), readMonomial(b.radicand)];
  if (!above || !below || !shareFactor(above, below)) return undefined;
  const merged = radical(quotient(a.radicand, b.radicand), a.index);
  const rest = (side: typeof top, root: Expr | undefined): Expr[] => side.factors.filter((factor) => factor !== root);
  return [
    {
      title: 'Divide under one root',
      text: 'A root divided by a root of the same kind is the root of the fraction. That fraction can then be reduced.',
      to: signed(
        top.negative !== bottom.negative,
        over(times(...rest(top, upper), merged), times(...rest(bottom, lower))),
      ),
    },
  ];
};

/** (√a)² → a */
export const undoRoot: Rule = (node) => {
  const [base] = baseAndExponent(node);
  const root = rootOf(base);
  if (!root || exponentOf(node)?.toNumber() !== root.index) return undefined;
  return [
    {
      title: 'The power undoes the root',
      text: `${math(base)} is the number that gives ${math(root.radicand)} when it is raised to the power ${root.index}.`,
      to: root.radicand,
      drawn: radical(power(root.radicand, num(root.index)), root.index),
      mark: 'group',
      question: asking(`What is ${math({ ...node, parens: false })}?`, [
        power(root.radicand, num(root.index)),
        'The power and the root cancel each other.',
      ]),
    },
  ];
};

/** (√a)³ → √(a³) */
export const powerOfRoot: Rule = (node) => {
  const [base, exponent] = baseAndExponent(node);
  const root = rootOf(base);
  if (!root || !exponentOf(node)?.isInteger) return undefined;
  const text = 'Copies of a root multiply under one sign, so the power can go inside.';
  return [{ title: 'Take the power inside', text, to: radical(power(root.radicand, exponent), root.index) }];
};

/** √(∛a) → ⁶√a */
export const rootOfRoot: Rule = (node) => {
  const outer = rootOf(node);
  const inner = outer && rootOf(outer.radicand);
  if (!outer || !inner || outer.index * inner.index > MOST_INDEX) return undefined;
  const text = 'A root of a root is a single root: the indices multiply.';
  return [{ title: 'A root of a root', text, to: radical(inner.radicand, outer.index * inner.index) }];
};

/** ⁴√9 → √3 */
export const reduceIndex: Rule = (node, setting) => {
  const root = rootOf(node);
  const counted = root && root.index > 3 ? countFactors(root.radicand, setting) : undefined;
  if (!root || !counted || counted.negative || counted.parts.length === 0) return undefined;
  const common = Number(counted.parts.reduce((all, [, count]) => gcdBig(all, BigInt(count)), BigInt(root.index)));
  if (common === 1 || common === root.index) return undefined;
  if (common % 2 === 0 && !counted.parts.every(([base]) => isNeverNegative(base, setting.nonNegative)))
    return undefined;
  const inside = writeCounted(counted.parts.map(([base, count]) => [base, count / common]));
  return [
    {
      title: 'Lower the index',
      text: `The index and the exponent share the factor ${common}. Divide both by it.`,
      via: radical(power(inside, num(common)), root.index),
      to: radical(inside, root.index / common),
    },
  ];
};

/** √a · ∛b → ⁶√(a³) · ⁶√(b²) */
export const commonIndex: Rule = (node, setting) => {
  if ((node.kind !== 'product' && node.kind !== 'quotient') || !readMonomial(node)) return undefined;
  const sides = (node.kind === 'quotient' ? [node.top, node.bottom] : [node]).map(factorsOf);
  const roots = sides.flatMap(({ factors }) => factors.flatMap((factor) => rootOf(factor) ?? []));
  const index = Number(roots.reduce((all, root) => lcmBig(all, BigInt(root.index)), 1n));
  if (roots.every((root) => root.index === index) || index > MOST_INDEX) return undefined;
  if (!roots.every((root) => isNeverNegative(root.radicand, setting.nonNegative))) return undefined;
  const lift = (factor: Expr): Expr => {
    const root = rootOf(factor);
    return root ? radical(raise([root.radicand, index / root.index]), index) : factor;
  };
  const [top, bottom] = sides.map(({ negative, factors }) => signed(negative, product(...factors.map(lift)))) as [
    Expr,
    Expr?,
  ];
  return [
    {
      title: 'Use the same index',
      text: `Roots combine only when they are of the same kind. Write each as a ${rootName(index)}, raising its inside to match.`,
      to: bottom ? quotient(top, bottom) : top,
    },
  ];
};

/** 27^(2/3) → (∛27)² */
export const powerAsRoot: Rule = (node, setting) => {
  const [[base], exponent] = [baseAndExponent(node), exponentOf(node)];
  if (!exponent || exponent.isInteger || exponent.sign < 0 || exponent.bottom > MOST_INDEX) return undefined;
  const [value, index, count] = [literalValue(base), Number(exponent.bottom), Number(exponent.top)];
  if (value?.sign === -1 && index % 2 === 0) return undefined;
  const simplified = value && simplifyRoot(value, index);
  const comesOut =
    simplified && (simplified.inside === 1n || (setting.rootsAs !== 'powers' && !simplified.outside.isOne));
  if (setting.rootsAs !== 'radicals' && !comesOut) return undefined;
  return [
    {
      title: 'A fractional exponent is a root',
      text: `The bottom of the exponent ${math(num(exponent))} names the root: the ${rootName(index)}.${count > 1 ? ` The top, ${count}, is the power.` : ''}`,
      to: value ? raise([radical(base, index), count]) : radical(raise([base, count]), index),
      question: asking(
        `What does ${math({ ...node, parens: false })} mean?`,
        [dotted(num(exponent), base), 'An exponent is not a factor.'],
        [
          count > 1 && value?.sign !== -1 && power(radical(base, count), num(index)),
          'The bottom of the fraction is the root and the top is the power.',
        ],
      ),
    },
  ];
};

/** √x → x^(1/2) */
export const rootAsPower: Rule = (node, setting) => {
  const root = setting.rootsAs === 'powers' ? rootOf(node) : undefined;
  if (!root) return undefined;
  const exponent = num(Rational.of(1, root.index));
  return [
    {
      title: 'A root is a fractional exponent',
      text: `The ${rootName(root.index)} is the power ${math(exponent)}. Written so, it follows the exponent laws.`,
      to: power(root.radicand, exponent),
      question: asking(`Which power is ${math({ ...node, parens: false })}?`, [
        power(root.radicand, neg(num(root.index))),
        'A negative exponent is a reciprocal. A root is a fractional exponent.',
      ]),
    },
  ];
};
