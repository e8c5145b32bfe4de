import { call, difference, neg, num, ONE, product, quotient, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { collectedTerms } from '../like-terms.js';
import { PLAIN, readMonomial, writeMonomial } from '../monomial.js';
import { Polynomial } from '../polynomial.js';
import { hasOutside, isFraction, nodesOf, opposite, signed, splitSign, squared, termsOf } from '../trees.js';
import { rule } from './rule.js';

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
export const asSineAndCosine = rule('as-sine-and-cosine', ['call'], (node) => {
  const [top, bottom] = (node.kind === 'call' && node.args[0] && RATIOS.get(node.name)?.(node.args[0])) || [];
  return top && bottom && { to: quotient(top, bottom), slips: { 'ratio-inverted': quotient(bottom, top) } };
});

export const isSineOrCosine = (node: Expr): boolean =>
  node.kind === 'call' && (node.name === 'sin' || node.name === 'cos');

/** A sine or cosine, with its angle as `count` times a `part` where it is a whole multiple. */
function readRatio(node: Expr) {
  const [angle] = isSineOrCosine(node) ? childrenOf(node) : [];
  if (!angle) return undefined;
  const { coefficient, powers = [] } = readMonomial(angle) ?? {};
  const count = powers.length > 0 && coefficient?.isInteger ? coefficient.toNumber() : 0;
  const part = (times: number): Expr => writeMonomial({ powers, coefficient: Rational.of(times) }, PLAIN);
  const isSine = node.kind === 'call' && node.name === 'sin';
  return { isSine, ratio: isSine ? sin : cos, angle, count, part };
}

/** sin(−a) → −sin a */
export const negativeAngle = rule('negative-angle', ['call'], (node) => {
  const read = readRatio(node);
  return (
    read?.angle.kind === 'neg' && { args: { isSine: read.isSine }, to: signed(read.isSine, read.ratio(read.angle.arg)) }
  );
});

/** sin 2a → 2 sin a cos a */
export const doubleAngle = rule('double-angle', ['call'], (node) => {
  const read = readRatio(node);
  if (read?.count !== 2) return undefined;
  const [{ isSine }, half] = [read, read.part(1)];
  const to = isSine ? product(num(2), sin(half), cos(half)) : difference(squared(cos(half)), squared(sin(half)));
  return { args: { isSine }, to, slips: { 'ratio-doubled': product(num(2), read.ratio(half)) } };
});

function angleSum(isSine: boolean, a: Expr, second: Expr): Expr {
  const { negative, body: b } = splitSign(second);
  return isSine
    ? sum(product(sin(a), cos(b)), signed(negative, product(cos(a), sin(b))))
    : sum(product(cos(a), cos(b)), signed(!negative, product(sin(a), sin(b))));
}

/** sin(a + b) → sin a cos b + cos a sin b */
export const sumOfAngles = rule('sum-of-angles', ['call'], (node) => {
  const read = readRatio(node);
  if (!read) return undefined;
  const { isSine, count, part } = read;
  const terms = count > 2 && count <= MOST_MULTIPLE ? [part(count - 1), part(1)] : termsOf(read.angle);
  const [a, b] = [sum(...terms.slice(0, -1)), terms.at(-1) as Expr];
  const slips = { 'addition-formula-sign': angleSum(isSine, a, opposite(b)) };
  return terms.length > 1 && { args: { isSine, angles: [a, b] }, to: angleSum(isSine, a, b), slips };
});

/** sin²x + cos²x → 1, and 1 − cos²x → sin²x: whatever leaves fewer terms. */
export const pythagoreanIdentity = rule('pythagorean-identity', ['sum'], (node, { atoms }) => {
  const polynomial = collectedTerms(node) && !hasOutside(node, isFraction) ? atoms.read(node) : undefined;
  if (!polynomial || polynomial.degree() > 12) return undefined;
  const without = (gone: Expr, kept: Expr) => {
    const [square, replacement] = [squared(gone), difference(ONE, squared(kept))];
    const [letter] = (atoms.read(gone) as Polynomial).letters as [string];
    const parts = Array.from({ length: polynomial.degree(letter) + 1 }, (_, exponent) =>
      polynomial
        .coefficient(letter, exponent)
        .mul(Polynomial.letter(letter, exponent % 2))
        .mul((atoms.read(replacement) as Polynomial).pow(Math.floor(exponent / 2))),
    );
    return { args: { square, replacement }, result: parts.reduce((all, part) => all.add(part)) };
  };
  const [best] = nodesOf(node, isSineOrCosine)
    .flatMap(childrenOf)
    .flatMap((angle) => [without(cos(angle), sin(angle)), without(sin(angle), cos(angle))])
    .sort((a, b) => a.result.terms.length - b.result.terms.length);
  if (!best || best.result.terms.length >= polynomial.terms.length) return undefined;
  const to = atoms.restore(best.result.toExpr());
  return { args: best.args, to, slips: { 'minus-miscounted': neg(to) } };
});
