import { ONE, quotient, sum, unbracketed } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { collectedTerms } from '../like-terms.js';
import { readMonomial } from '../monomial.js';
import {
  baseAndExponent,
  dotted,
  factorsOf,
  hasOutside,
  isFraction,
  isOne,
  isSum,
  over,
  signed,
  splitSign,
  termsOf,
  times,
} from '../trees.js';
import { rule } from './rule.js';

export interface Parts {
  readonly negative: boolean;
  readonly top: Expr;
  readonly bottom: Expr;
}

/** Any term as a top over a bottom. */
export function fractionParts(term: Expr): Parts {
  const { negative, factors } = factorsOf(term);
  const sides = factors.map((factor) => (factor.kind === 'quotient' ? [factor.top, factor.bottom] : [factor, ONE]));
  const [top, bottom] = [0, 1].map((at) => splitSign(times(...sides.map((side) => side[at] as Expr))));
  const flips = [negative, top?.negative, bottom?.negative].filter(Boolean).length;
  return { negative: flips % 2 === 1, top: top?.body as Expr, bottom: bottom?.body as Expr };
}

/** Whether a top or bottom is a product of monomials and collected sums, with no fraction inside. */
export const isReady = (side: Expr): boolean =>
  !hasOutside(side, (node) => node.kind === 'quotient') &&
  factorsOf(side).factors.every((factor) => readMonomial(factor) || collectedTerms(baseAndExponent(factor)[0]));

export const areReady = (parts: readonly Parts[]): boolean =>
  parts.every(({ top, bottom }) => isReady(top) && isReady(bottom));

export const writeParts = (...parts: Parts[]): Expr =>
  sum(...parts.map(({ negative, top, bottom }) => signed(negative, over(top, bottom))));

const flip = ({ negative, top, bottom }: Parts): Expr => signed(negative, over(bottom, top));

/** (a/b) / (c/d) → (a/b) · (d/c) */
export const multiplyByReciprocal = rule('multiply-by-flipped', ['quotient'], (node) => {
  if (node.kind !== 'quotient' || literalValue(node)) return undefined;
  const hasFraction = (side: Expr): boolean => factorsOf(side).factors.some((factor) => factor.kind === 'quotient');
  const [upper, lower] = [fractionParts(node.top), fractionParts(node.bottom)];
  if (![node.top, node.bottom].some(hasFraction) || !areReady([upper, lower])) return undefined;
  return {
    args: { divisor: unbracketed(node.bottom), flipped: flip(lower) },
    to: dotted(writeParts(upper), flip(lower)),
    slips: {
      'dividend-flipped': dotted(flip(upper), node.bottom),
      'divisor-not-flipped': dotted(writeParts(upper), node.bottom),
    },
  };
});

/** (a/b) · (c/d) → ac / bd */
export const multiplyFractions = rule(
  'multiply-algebraic-fractions',
  ['product', 'neg'],
  (node, setting, { parent }) => {
    const { factors } = factorsOf(node);
    if (factors.length < 2 || !factors.some(isFraction) || parent?.kind === 'product') return undefined;
    const brackets = factors.filter(isSum);
    const canDistribute = brackets.length > 0 && factors.every((factor) => isSum(factor) || readMonomial(factor));
    if (canDistribute && (!setting.combine || brackets.some((each) => hasOutside(each, isFraction)))) return undefined;
    const parts = factors.map(fractionParts);
    const negatives = [factorsOf(node), ...parts].filter(({ negative }) => negative).length;
    const join = (sides: readonly Expr[]): Expr => {
      const apart = sides.map((side) => factorsOf(side).factors);
      const plain = apart.map((each) => times(...each.filter(readMonomial))).filter((each) => !isOne(each));
      const rest = apart.flat().filter((each) => !readMonomial(each));
      return plain.length <= 1
        ? times(...plain, ...rest)
        : dotted(...plain.slice(0, -1), times(...plain.slice(-1), ...rest));
    };
    const fraction = quotient(join(parts.map(({ top }) => top)), join(parts.map(({ bottom }) => bottom)));
    return { to: signed(negatives % 2 === 1, fraction) };
  },
);

/** (6x² + 4x) / 2x → 6x²/2x + 4x/2x */
export const divideEachTerm = rule('divide-each-term', ['quotient'], (node, setting) => {
  if (setting.combine || node.kind !== 'quotient' || !collectedTerms(node.top) || !readMonomial(node.bottom))
    return undefined;
  if (hasOutside(node.bottom, (each) => each.kind === 'quotient')) return undefined;
  const [terms, divisor] = [termsOf(node.top), unbracketed(node.bottom)];
  const divided = terms.map((term) => signed(term.kind === 'neg', quotient(splitSign(term).body, divisor)));
  const slips = { 'divided-first-term-only': sum(divided[0] as Expr, ...terms.slice(1)) };
  return { args: { terms, divisor }, to: sum(...divided), slips };
});
