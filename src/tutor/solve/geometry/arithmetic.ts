import { call, decimal, num, PI, quotient, sum } from '../../../expr/build.js';
import { parse } from '../../../expr/parse.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, transform } from '../../../expr/walk.js';
import type { Ratio } from '../../problem/geometry.js';
import { combined, monomialOf, writeMonomial } from '../algebra/monomial.js';
import { exactValue, withSimplestNumbers } from '../algebra/surds.js';
import { isClosed, termsOf } from '../algebra/trees.js';
import { closeTo } from '../rounding.js';
import type { Quiz } from '../step.js';

/** The opposite side, the adjacent side and the hypotenuse of the special triangles. */
const SPECIAL_TRIANGLES = new Map([
  [30, '[1, sqrt(3), 2]'],
  [45, '[1, 1, sqrt(2)]'],
  [60, '[sqrt(3), 1, 2]'],
]);

export type Triple = readonly [opposite: Expr, adjacent: Expr, hypotenuse: Expr];

/** The places in a `Triple` of the top and the bottom of each ratio. */
export const RATIO_SIDES = { sin: [0, 2], cos: [1, 2], tan: [0, 1] } as const;

export const isRatio = (name: string): name is Ratio => Object.hasOwn(RATIO_SIDES, name);

export const fractionFor = (ratio: Ratio, sides: Triple): Expr =>
  quotient(sides[RATIO_SIDES[ratio][0]], sides[RATIO_SIDES[ratio][1]]);

export function specialTriangle(degrees: Expr): Triple | undefined {
  const sides = SPECIAL_TRIANGLES.get(literalValue(degrees)?.toNumber() ?? 0);
  return sides === undefined ? undefined : (childrenOf(parse(sides)) as unknown as Triple);
}

function withSpecialAngle(node: Expr): Expr {
  const [angle] = childrenOf(node);
  if (node.kind !== 'call' || !isRatio(node.name) || angle?.kind !== 'call') return node;
  const sides = specialTriangle(angle.args[0] as Expr);
  return sides ? fractionFor(node.name, sides) : node;
}

/** A side with all its arithmetic done that does not involve a letter. */
export function folded(side: Expr, decimals: boolean): Expr {
  const simple = withSimplestNumbers(transform(side, withSpecialAngle), decimals);
  if (isClosed(simple)) return simple;
  return sum(...termsOf(simple).map((term) => writeMonomial(combined(monomialOf(term)), { decimals, under: true })));
}

export function nearly(value: Expr, places: number): Expr {
  const near = closeTo(value, places);
  return near ? decimal(near, places) : value;
}

/** Asks for a number: as it is, as a multiple of π, or else to one decimal place. */
export function numberQuiz(unworked: Expr, value: Expr): Quiz {
  if (literalValue(value)) return { kind: 'blank', answer: value, equals: unworked };
  const multiple = exactValue(quotient(value, PI));
  return multiple
    ? { kind: 'blank', answer: decimal(multiple), equals: quotient(unworked, PI) }
    : { kind: 'blank', answer: nearly(value, 1), equals: call('round', unworked, num(1)) };
}
