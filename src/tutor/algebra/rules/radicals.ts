import { call, neg, num, power, product, quotient } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { gcdBig, lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { math } from '../../wording.js';
import { collectedTerms, type Monomial, readMonomial, writeMonomial, writeNumber } from '../monomial.js';
import {
  baseAndExponent,
  dotted,
  exponentOf,
  factorsOf,
  hasOutside,
  isClosed,
  isFraction,
  isOne,
  isSum,
  over,
  type Root,
  rootOf,
  signed,
  splitSign,
  times,
} from '../parts.js';
import type { Polynomial } from '../polynomial.js';
import { primePowers, radical, simplifyRoot } from '../roots.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';
import { isNeverNegative } from '../signs.js';

export type Counted = readonly [base: Expr, count: number];

const MOST_INDEX = 60;
const ORDINALS = ['square', 'cube', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

export const rootName = (index: number): string =>
  ORDINALS[index - 2] ? `${ORDINALS[index - 2]} root` : `root of index ${index}`;
export const perfectName = (index: number): string =>
  index <= 3
    ? `perfect ${ORDINALS[index - 2]}`
    : ORDINALS[index - 2]
      ? `perfect ${ORDINALS[index - 2]} power`
      : `power with exponent ${index}`;

const raise = ([base, count]: Counted): Expr => (count === 1 ? base : power(base, num(count)));

/** Multiplies the numbers together and writes the rest as powers. */
export function writeCounted(parts: readonly Counted[]): Expr {
  const present = parts.filter(([, count]) => count > 0);
  const number = present.reduce(
    (all, [base, count]) => all.mul(literalValue(base)?.pow(count) ?? Rational.ONE),
    Rational.ONE,
  );
  return times(num(number), ...present.filter(([base]) => !literalValue(base)).map(raise));
}

/** A radicand as primes, letters and brackets. Undefined if it holds a fraction or is not yet simplified. */
export function countFactors(radicand: Expr, setting: Setting): { negative: boolean; parts: Counted[] } | undefined {
  const isReady = factorsOf(radicand).factors.every((factor) => {
    const [base] = baseAndExponent(factor);
    return isSum(base) ? collectedTerms(base) : readMonomial(factor);
  });
  const found = isReady && !hasOutside(radicand, isFraction) ? setting.atoms.factorise(radicand) : undefined;
  if (!found?.constant.isInteger || found.constant.isZero) return undefined;
  const parts = [
    ...primePowers(found.constant.top).map(([prime, count]): Counted => [num(prime), count]),
    ...found.factors.map(({ factor, multiplicity }): Counted => [setting.atoms.restore(factor.toExpr()), multiplicity]),
  ];
  // Under an even root, 4 − x must not become −(x − 4).
  const turned = found.constant.sign < 0 ? parts.findIndex(([base, count]) => isSum(base) && count % 2 === 1) : -1;
  if (turned < 0) return { negative: found.constant.sign < 0, parts };
  const [base, count] = parts[turned] as Counted;
  const flipped = setting.atoms.restore((setting.atoms.read(base) as Polynomial).neg().toExpr());
  return { negative: false, parts: parts.with(turned, [flipped, count]) };
}

function rootOfNumber({ index, radicand }: Root, setting: Setting): Move[] | undefined {
  const value = literalValue(radicand);
  const exact = value?.root(index);
  if (!value || !exact) return undefined;
  const to = writeNumber(exact, setting);
  const sign = exact.sign < 0 ? ' An odd root of a negative number is negative.' : '';
  return [
    {
      title: 'Take the root',
      text: `The ${rootName(index)} of ${math(radicand)} is ${math(to)}, because ${math(power(to, num(index)))} is ${math(radicand)}.${sign}`,
      to,
      drawn: radical(power(to, num(index)), index),
      mark: 'group',
      question: asking(
        `What is ${math(radical(radicand, index))}?`,
        [writeNumber(value.div(Rational.of(index)), setting), `A ${rootName(index)} does not divide by ${index}.`],
        [
          writeNumber(exact.neg(), setting),
          index % 2 === 0 ? 'The root sign means the root that is not negative.' : 'An odd root keeps the sign.',
        ],
      ),
    },
  ];
}

/** √72 → 6√2, and √(x²) → |x| */
export const extractRoot: Rule = (node, setting) => {
  const root = rootOf(node);
  if (!root) return undefined;
  const { index, radicand } = root;
  const whole = rootOfNumber(root, setting);
  const counted = whole ? undefined : countFactors(radicand, setting);
  if (!counted) return whole;
  const { negative, parts } = counted;
  const isEven = index % 2 === 0;
  if (negative && isEven) return undefined;
  const groups = parts
    .map(([base, count]): Counted => [base, Math.floor(count / index)])
    .filter(([, count]) => count > 0);
  if (groups.length === 0 && !negative) return undefined;

  const perfect = signed(negative, writeCounted(groups.map(([base, count]) => [base, count * index])));
  const rest = writeCounted(parts.map(([base, count]) => [base, count % index]));
  const unsure = groups.filter(
    ([base, count]) => isEven && count % 2 === 1 && !isNeverNegative(base, setting.nonNegative),
  );
  const size = (group: Counted): Counted => {
    if (!unsure.includes(group)) return group;
    const [base, count] = group;
    if (!isClosed(base)) return [call('abs', raise(group)), 1];
    return [
      approximate(base) < 0 ? setting.atoms.restore((setting.atoms.read(base) as Polynomial).neg().toExpr()) : base,
      count,
    ];
  };
  const outside = signed(negative, writeCounted(groups.map(size)));
  const beside = (front: Expr): Expr => (isOne(rest) ? front : times(front, radical(rest, index)));
  const drawn = radical(signed(negative, product(...parts.map(raise))), index);
  const groupWord = index === 2 ? 'pair' : `group of ${index}`;
  const [open] = unsure.filter(([base]) => !isClosed(base));
  const caution = open
    ? ` An even root is never negative, but ${math(raise(open))} may be, so it needs an absolute value.`
    : '';
  const sign = negative ? ' An odd root keeps the minus sign.' : '';
  const squared = isOne(rest) ? power(signed(negative, writeCounted(groups)), num(index)) : undefined;
  return [
    {
      title: `Find the ${perfectName(index)}`,
      text: squared
        ? `The factors under the root all fall into ${index === 2 ? 'equal pairs' : `equal groups of ${index}`}, so ${math(radicand)} is a ${perfectName(index)}.`
        : `Look for ${index === 2 ? 'pairs of' : `groups of ${index}`} equal factors. They make ${math(perfect)}, the largest ${perfectName(index)} that is a factor of ${math(radicand)}. Give it a root of its own.`,
      via: squared ? undefined : radical(dotted(perfect, rest), index),
      to: squared ? radical(squared, index) : dotted(radical(perfect, index), radical(rest, index)),
      drawn,
      mark: 'group',
    },
    {
      title: 'Take it out of the root',
      text: `Each ${groupWord} comes out of the root as one factor.${isOne(rest) ? '' : ` ${math(rest)} has no ${groupWord}, so it stays inside.`}${sign}${caution}`,
      to: beside(outside),
      drawn:
        unsure.length > 0 || isOne(rest)
          ? undefined
          : signed(negative, product(...groups.map(raise), radical(rest, index))),
      question: asking(
        'Take the root. Which is right?',
        [beside(perfect), `What comes out is the ${rootName(index)} of ${math(perfect)}.`],
        [
          open && beside(writeCounted(groups)),
          `Try a negative value of ${symbolsOf(open?.[0] ?? radicand)[0]}: an even root is never negative.`,
        ],
        [!isOne(rest) && times(outside, rest), `${math(rest)} is still under the root.`],
      ),
    },
  ];
};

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
