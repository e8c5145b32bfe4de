import { call, neg, num, ONE, power, product, quotient, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { visit } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import { collectedTerms, readMonomial, writeMonomial } from '../monomial.js';
import { hasOutside, isFraction, isSum, opposite, signed, splitSign, termsOf } from '../parts.js';
import { Polynomial } from '../polynomial.js';
import { asking, type Rule } from '../rule.js';

const MOST_MULTIPLE = 4;
const sin = (angle: Expr): Expr => call('sin', angle);
const cos = (angle: Expr): Expr => call('cos', angle);

const RATIOS = new Map<string, (angle: Expr) => [top: Expr, bottom: Expr]>([
  ['tan', (angle) => [sin(angle), cos(angle)]],
  ['cot', (angle) => [cos(angle), sin(angle)]],
  ['sec', (angle) => [ONE, cos(angle)]],
  ['csc', (angle) => [ONE, sin(angle)]],
]);

/** tan x → sin x / cos x */
export const asSineAndCosine: Rule = (node) => {
  const [top, bottom] = (node.kind === 'call' && node.args[0] && RATIOS.get(node.name)?.(node.args[0])) || [];
  if (!top || !bottom) return undefined;
  return [
    {
      title: 'Use sines and cosines',
      text: `The other ratios are made of the sine and the cosine: ${math({ ...node, parens: false })} is ${math(quotient(top, bottom))}.`,
      to: quotient(top, bottom),
      question: asking(`What is ${math({ ...node, parens: false })}?`, [
        quotient(bottom, top),
        'That is its reciprocal.',
      ]),
    },
  ];
};

function angleSum(isSine: boolean, a: Expr, second: Expr): Expr {
  const { negative, body: b } = splitSign(second);
  return isSine
    ? sum(product(sin(a), cos(b)), signed(negative, product(cos(a), sin(b))))
    : sum(product(cos(a), cos(b)), signed(!negative, product(sin(a), sin(b))));
}

/** sin(a + b), sin 2a and sin(−a), and the same for the cosine. */
export const splitAngle: Rule = (node, setting) => {
  const angle = node.kind === 'call' && (node.name === 'sin' || node.name === 'cos') ? node.args[0] : undefined;
  if (!angle || node.kind !== 'call') return undefined;
  const isSine = node.name === 'sin';
  const name = isSine ? 'sine' : 'cosine';
  if (angle.kind === 'neg') {
    const text = `Reflecting an angle in the x-axis ${isSine ? 'changes the sign of its sine' : 'leaves its cosine as it is'}.`;
    return [{ title: 'A negative angle', text, to: signed(isSine, call(node.name, angle.arg)) }];
  }
  const terms = termsOf(angle);
  const multiple = isSum(angle) ? undefined : readMonomial(angle);
  const count = multiple?.powers.length && multiple.coefficient.isInteger ? multiple.coefficient.toNumber() : 0;
  const part = (times: number): Expr =>
    writeMonomial({ powers: multiple?.powers ?? [], coefficient: Rational.of(times) }, setting);
  if (count === 2) {
    const to = isSine
      ? product(num(2), sin(part(1)), cos(part(1)))
      : sum(power(cos(part(1)), num(2)), neg(power(sin(part(1)), num(2))));
    const question = asking(`What is ${math({ ...node, parens: false })}?`, [
      product(num(2), call(node.name, part(1))),
      `Doubling an angle does not double its ${name}.`,
    ]);
    return [{ title: 'A double angle', text: `Use the double-angle formula for the ${name}.`, to, question }];
  }
  const [a, b] =
    count > 2 && count <= MOST_MULTIPLE
      ? [part(count - 1), part(1)]
      : [sum(...terms.slice(0, -1)), terms.at(-1) as Expr];
  if (terms.length < 2 && !(count > 2 && count <= MOST_MULTIPLE)) return undefined;
  return [
    {
      title: 'A sum of angles',
      text: `Use the addition formula for the ${name}, with the angles ${math(a)} and ${math(b)}.`,
      to: angleSum(isSine, a, b),
      question: asking(`What is ${math({ ...node, parens: false })}?`, [
        angleSum(isSine, a, opposite(b)),
        `The ${name} formula ${isSine ? 'keeps' : 'changes'} the sign between the angles.`,
      ]),
    },
  ];
};

/** Replaces each `square`² by 1 − `other`². */
function withoutSquares(polynomial: Polynomial, square: string, other: Polynomial): Polynomial {
  const replacement = Polynomial.ONE.sub(other.mul(other));
  const parts = Array.from({ length: polynomial.degree(square) + 1 }, (_, exponent) =>
    polynomial
      .coefficient(square, exponent)
      .mul(Polynomial.letter(square, exponent % 2))
      .mul(replacement.pow(Math.floor(exponent / 2))),
  );
  return parts.reduce((all, part) => all.add(part));
}

/** sin²x + cos²x → 1, and 1 − cos²x → sin²x: whatever leaves fewer terms. */
export const pythagoreanIdentity: Rule = (node, { atoms }) => {
  const polynomial = collectedTerms(node) && !hasOutside(node, isFraction) ? atoms.read(node) : undefined;
  if (!polynomial || polynomial.degree() > 12) return undefined;
  const angles: Expr[] = [];
  visit(node, (part) => {
    if (part.kind === 'call' && (part.name === 'sin' || part.name === 'cos')) angles.push(...part.args);
  });
  const options = angles.flatMap((angle) =>
    [
      [cos(angle), sin(angle)],
      [sin(angle), cos(angle)],
    ].map((pair) => {
      const [square, other] = pair.map((each) => atoms.read(each)) as [Polynomial, Polynomial];
      return { pair: pair as [Expr, Expr], result: withoutSquares(polynomial, square.letters[0] as string, other) };
    }),
  );
  const [best] = options.sort((a, b) => a.result.terms.length - b.result.terms.length);
  if (!best || best.result.terms.length >= polynomial.terms.length) return undefined;
  const [square, other] = best.pair.map((each) => power(each, num(2))) as [Expr, Expr];
  const to = atoms.restore(best.result.toExpr());
  return [
    {
      title: 'Use the Pythagorean identity',
      text: `On the unit circle, the squares of the sine and the cosine add up to 1. So put ${math(sum(ONE, neg(other)))} for ${math(square)} and collect like terms.`,
      to,
      question: asking(`What is ${math({ ...node, parens: false })}?`, [
        neg(to),
        'The two squares add up to 1. Look at the signs again.',
      ]),
    },
  ];
};
