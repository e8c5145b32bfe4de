// Powers, roots and ratios of angles, each undone by its inverse.
import {
  bracketed,
  call,
  equation,
  neg,
  num,
  or,
  PI,
  power,
  product,
  quotient,
  relation,
  ZERO,
} from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import type { Ratio } from '../../../problem/geometry.js';
import { combined, joined, monomialOf } from '../../algebra/monomial.js';
import { boundedPower, Polynomial } from '../../algebra/polynomial.js';
import { radical } from '../../algebra/roots.js';
import { withSimplestNumbers } from '../../algebra/surds.js';
import { baseAndExponent, exponentOf, isClosed, isSum, mentions, nodesOf, rootOf } from '../../algebra/trees.js';
import type { Notation } from '../notation.js';
import { equate, isEquation, mapSides, plusMinus, sidesOf } from '../statements.js';
import { lineRule } from './rule.js';

const notNegative = (side: Expr, index: number): Expr[] =>
  index % 2 === 0 && !isClosed(side) ? [relation(side, '>=', ZERO)] : [];

const bothSigns = (base: Expr, size: Expr): Expr =>
  literalValue(size) ? or(equation(base, neg(size)), equation(base, size)) : equation(base, plusMinus(size));

/** x² = 9 → x = −3 or x = 3 */
export const takeRoots = lineRule('take-roots', {
  find(line, { letter, notation, isPositive }) {
    const [left, right] = sidesOf(line);
    const index = exponentOf(left)?.toNumber() ?? 0;
    if (!isEquation(line) || !Number.isInteger(index) || index < 2 || mentions(right, letter)) return undefined;
    const isEven = index % 2 === 0;
    if (isEven && isClosed(right) && !(approximate(right) >= 0)) return undefined;
    const [base, exact] = [baseAndExponent(left)[0], literalValue(right)?.root(index)];
    if (isEven && isPositive && base.kind !== 'symbol') return undefined;
    const which = !isEven || exact?.isZero ? 'only' : isPositive ? 'positive' : 'both';
    const root = exact ? notation.number(exact) : radical(right, index);
    return { base, index, value: right, root, which, needs: notNegative(right, index) };
  },
  via: (_, { base, root, which }) => (which === 'positive' ? [equation(base, root)] : []),
  apply: (_, { base, root, which }, { notation }) =>
    which === 'both'
      ? bothSigns(base, root)
      : equation(base, which === 'positive' && isClosed(root) ? withSimplestNumbers(root, notation.decimals) : root),
  slips: {
    'forgot-the-negative-root': (_, { base, root, which }) => (which === 'both' ? equation(base, root) : undefined),
    'odd-root-with-both-signs': (_, { base, root, which }) =>
      which === 'only' && approximate(root) > 0 ? bothSigns(base, root) : undefined,
    'divided-instead-of-rooting'(line, { base, root, index, which }, { notation }) {
      const part = literalValue(sidesOf(line)[1])?.div(Rational.of(index));
      if (!part || literalValue(root)?.equals(part)) return undefined;
      return which === 'both' ? bothSigns(base, notation.number(part)) : equation(base, notation.number(part));
    },
  },
});

/** A side to a power, with each power of a root that cancels it replaced by what is under it. */
export function raised(side: Expr, index: number, notation: Notation): Expr | undefined {
  const root = rootOf(side);
  if (root?.index === index) return root.radicand;
  const polynomial = notation.read(side);
  let result = polynomial && boundedPower(polynomial, index);
  for (const node of nodesOf(side, (each) => rootOf(each) !== undefined)) {
    const { radicand, index: own } = rootOf(node) as { radicand: Expr; index: number };
    const [name, inside] = [notation.polynomial(node).letters[0] as string, notation.read(radicand)];
    const terms = result?.terms.map((term) => {
      const count = Math.floor((term.powers.get(name) ?? 0) / own);
      const rest = Polynomial.of([term]).divide(Polynomial.letter(name, count * own)).quotient;
      return count === 0 ? rest : inside && rest.mul(inside.pow(count));
    });
    result = terms?.reduce((total, term) => term && total?.add(term), Polynomial.ZERO);
  }
  return result && notation.expression(result);
}

/** √x = 3 → x = 9 */
export const raiseBothSides = lineRule('raise-both-sides', {
  find(line, { letter }) {
    const [left, right] = sidesOf(line);
    const root = nodesOf(left, (node) => mentions(node, letter))
      .map(rootOf)
      .find(Boolean);
    if (!root || !isEquation(line) || (isClosed(right) && root.index % 2 === 0 && approximate(right) < 0))
      return undefined;
    return { index: root.index, needs: mentions(right, letter) ? [] : notNegative(right, root.index) };
  },
  via: (line, { index }) => [
    mapSides(line, (side) => power(side.kind === 'call' ? bracketed(side) : side, num(index))),
  ],
  apply: (line, { index }, { letter, notation }) =>
    mapSides(line, (side) => {
      const whole = power(side, num(index));
      if (isClosed(side) || mentions(side, letter)) return raised(side, index, notation) ?? whole;
      return isSum(side) ? whole : notation.term(combined(joined(Array(index).fill(monomialOf(side)))), true);
    }),
});

export const inverseOf = (ratio: Ratio, value: Expr): Expr => product(call(`a${ratio}`, value), quotient(num(180), PI));

/** The acute angle with this sine, cosine or tangent, in degrees. */
export function acuteAngle(ratio: Ratio, value: Expr): Expr {
  const angle = inverseOf(ratio, value);
  const special = [30, 45, 60].find((size) => Math.abs(size - approximate(angle)) < 1e-11);
  return special ? num(special) : angle;
}

/** sin x° = 1/2 → x = 30, for an angle that is known to be acute. */
export const invertRatio = lineRule('invert-ratio', {
  find(line, { isPositive }) {
    const [left, right] = sidesOf(line);
    const [angle] = left.kind === 'call' && /^(?:sin|cos|tan)$/.test(left.name) ? left.args : [];
    if (!isPositive || left.kind !== 'call' || angle?.kind !== 'call' || angle.name !== 'degrees') return undefined;
    return isClosed(right) ? { ratio: left.name as Ratio, angle: acuteAngle(left.name as Ratio, right) } : undefined;
  },
  apply: (line, { angle }) => equate(childrenOf(sidesOf(line)[0]).flatMap(childrenOf)[0] as Expr, angle),
});
