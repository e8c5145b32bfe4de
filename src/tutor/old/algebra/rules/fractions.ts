import { num, ONE, product, quotient, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import { commonMultiple, missingFrom } from '../atoms.js';
import type { Factored } from '../factoring.js';
import { collectedTerms, readMonomial, readTerms } from '../monomial.js';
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
} from '../parts.js';
import { area, UNKNOWN } from '../pictures.js';
import { toPolynomial } from '../polynomial.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';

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

/** (a/b) / (c/d) → (a/b) · (d/c) */
export const multiplyByReciprocal: Rule = (node) => {
  if (node.kind !== 'quotient' || literalValue(node)) return undefined;
  const sides = [node.top, node.bottom];
  const hasFraction = (side: Expr): boolean => factorsOf(side).factors.some((factor) => factor.kind === 'quotient');
  const [upper, lower] = sides.map(fractionParts) as [Parts, Parts];
  if (!sides.some(hasFraction) || ![upper, lower].every(({ top, bottom }) => isReady(top) && isReady(bottom)))
    return undefined;
  const first = signed(upper.negative, over(upper.top, upper.bottom));
  const flipped = signed(lower.negative, over(lower.bottom, lower.top));
  return [
    {
      title: 'Multiply by the reciprocal',
      text: `${node.style ? '' : 'The main fraction bar means divide. '}Dividing by ${math({ ...node.bottom, parens: false })} is the same as multiplying by its reciprocal, ${math(flipped)}.`,
      to: dotted(first, flipped),
      question: asking(
        'Turn the division into a multiplication. Which line is right?',
        [
          dotted(signed(upper.negative, over(upper.bottom, upper.top)), node.bottom),
          'It is the divisor, the second one, that is turned over.',
        ],
        [dotted(first, node.bottom), 'The divisor has to be turned over.'],
      ),
    },
  ];
};

/** (a/b) · (c/d) → ac / bd */
export const multiplyFractions: Rule = (node, setting, { parent }) => {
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
  return [
    {
      title: 'Multiply the fractions',
      text: 'Multiply the tops, and multiply the bottoms. Leave them as products, to see what cancels.',
      to: signed(negatives % 2 === 1, fraction),
    },
  ];
};

/** A numerator times what its denominator lacks. 2u times u is written 2u² at once: that is not worth a step. */
export function raisedTop(top: Expr, missing: Expr): Expr {
  const isRepeated = symbolsOf(top).some((letter) => symbolsOf(missing).includes(letter));
  const single = isRepeated && readMonomial(top) && readMonomial(missing) && toPolynomial(times(top, missing));
  if (single) return single.toExpr();
  if (isSum(top) && readMonomial(missing)) return times(missing, top);
  const isPlain =
    [top, missing].some(isOne) || isSum(missing) || !hasOutside(missing, (node) => node.kind === 'number');
  return isPlain ? times(top, missing) : dotted(top, missing);
}

function combineTops(parts: readonly Parts[], bottom: Expr): Move {
  const top = sum(...parts.map(({ negative, top: each }) => signed(negative, each)));
  const subtracted = parts.find((part, at) => at > 0 && part.negative && isSum(part.top));
  const careless = parts.flatMap((part) => {
    const [first, ...rest] = termsOf(part.top) as [Expr, ...Expr[]];
    return [signed(part.negative, first), ...rest];
  });
  return {
    title: 'Combine the fractions',
    text: `The denominators are the same, so ${parts.some((part) => part.negative) ? 'add or subtract' : 'add'} the numerators and keep the denominator.${subtracted ? ' The whole numerator is subtracted, so it keeps a bracket.' : ''}`,
    to: quotient(top, bottom),
    question: asking(
      'Write it as one fraction. Which is right?',
      [
        quotient(
          top,
          literalValue(bottom)
            ? num((literalValue(bottom) as Rational).mul(Rational.of(parts.length)))
            : product(num(parts.length), bottom),
        ),
        'The denominator names the size of the pieces. It is not added.',
      ],
      [subtracted && quotient(sum(...careless), bottom), 'The minus sign applies to the whole numerator.'],
    ),
  };
}

const writeParts = (parts: readonly Parts[]): Expr =>
  sum(...parts.map(({ negative, top, bottom }) => signed(negative, over(top, bottom))));

function overCommonDenominator(parts: readonly Parts[], bottoms: readonly Factored[], { atoms }: Setting): Move[] {
  const common = commonMultiple(bottoms);
  const lowest = atoms.write(common);
  const factored = parts.map((part, at) => {
    const { constant, factors } = bottoms[at] as Factored;
    const bottom = atoms.write({ constant: constant.abs(), factors });
    const missing = atoms.write(missingFrom({ constant, factors }, common));
    return { negative: part.negative !== constant.sign < 0, top: part.top, bottom, missing };
  });
  const scaled = factored.map(({ negative, top, missing }) => ({
    negative,
    top: raisedTop(top, missing),
    bottom: lowest,
  }));
  const turned = parts.find((_, at) => bottoms[at]?.constant.sign === -1);
  const moves: Move[] = [];
  if (factored.some((part, at) => !sameTree(part.bottom, parts[at]?.bottom as Expr))) {
    moves.push({
      title: 'Factor the denominators',
      text: `Factor each denominator, to see which factors they share.${turned ? ` Taking −1 out of ${math(turned.bottom)} changes the sign of its fraction.` : ''}`,
      to: writeParts(factored),
    });
  }
  const needs = factored.filter(({ missing }) => !isOne(missing));
  if (needs.length > 0) {
    const raisedBelow = factored.map((part) => ({ ...part, bottom: lowest }));
    const shown = factored.map(({ negative, top, bottom, missing }) => ({
      negative,
      top: times(top, missing),
      bottom: times(bottom, missing),
    }));
    moves.push({
      title: 'Use a common denominator',
      text: `The lowest common denominator is ${math(lowest)}. Multiply the top and the bottom of each term by what its denominator lacks: ${needs.map(({ missing }) => math(missing)).join(', then ')}.`,
      to: writeParts(scaled),
      drawn: writeParts(shown),
      question: asking('Give the terms the same denominator. Which line is right?', [
        writeParts(raisedBelow),
        'Whatever multiplies a denominator must multiply its numerator too.',
      ]),
    });
  }
  return [...moves, combineTops(scaled, lowest)];
}

/** 1/x + 2/(x + 1) → ((x + 1) + 2x) / (x(x + 1)) */
export const addFractions: Rule = (node, setting, place) => {
  if (!isSum(node) || (place.parent && isSum(place.parent))) return undefined;
  const terms = termsOf(node);
  const isBelowBar =
    place.factored &&
    place.parent?.kind !== 'call' &&
    (setting.combine || !readTerms(node)?.every((term) => term.powers.length === 0));
  const wanted = setting.combine ? terms.some((term) => isFraction(splitSign(term).body)) : false;
  const parts = terms.map(fractionParts);
  if (
    !(wanted || (isBelowBar && parts.some(({ bottom }) => !isOne(bottom)))) ||
    terms.every((term) => literalValue(term))
  )
    return undefined;
  if (!parts.every(({ top, bottom }) => isReady(top) && isReady(bottom))) return undefined;
  const [{ bottom }] = parts as [Parts];
  if (parts.every((part) => sameTree(part.bottom, bottom))) return [combineTops(parts, bottom)];
  const bottoms = parts.map((part) => setting.atoms.factorise(part.bottom));
  return bottoms.every((each) => each !== undefined) ? overCommonDenominator(parts, bottoms, setting) : undefined;
};

/** (6x² + 4x) / 2x → 6x²/2x + 4x/2x */
export const splitFraction: Rule = (node, setting) => {
  if (setting.combine || node.kind !== 'quotient' || !collectedTerms(node.top) || !readMonomial(node.bottom))
    return undefined;
  if (hasOutside(node.bottom, (each) => each.kind === 'quotient')) return undefined;
  const bottom = { ...node.bottom, parens: false };
  const terms = termsOf(node.top);
  const divided = terms.map((term) => signed(term.kind === 'neg', quotient(splitSign(term).body, bottom)));
  const picture = area(
    [bottom],
    terms.map(() => UNKNOWN),
    (_, column) => terms[column] as Expr,
  );
  return [
    {
      title: 'Divide each term',
      text: `Every term on top is divided by ${math(bottom)}. In the picture each area is known, and so is the height: the division finds the widths.`,
      to: sum(...divided),
      picture,
      opening: area([bottom], [UNKNOWN], () => ({ ...node.top, parens: false })),
      question: asking('Split the fraction. Which line is right?', [
        sum(divided[0] as Expr, ...terms.slice(1)),
        `${math(bottom)} divides every term, not only the first.`,
      ]),
    },
  ];
};
