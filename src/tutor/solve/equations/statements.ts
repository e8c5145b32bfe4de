import { call, equation, FALSE, or, sum, symbol, TRUE } from '../../../expr/build.js';
import type { Comparison, Expr, RelationNode } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import { type Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { mentions } from '../algebra/trees.js';

export type Relation = RelationNode;

const REVERSED: Partial<Record<Comparison, Comparison>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export const reversed = (op: Comparison): Comparison => REVERSED[op] ?? op;
export const relate = (sides: readonly Expr[], ops: readonly Comparison[]): Relation => ({
  kind: 'relation',
  ops,
  sides,
});
export const equate = (left: Expr, right: Expr): Relation => relate([left, right], ['=']);
export const mapSides = (line: Relation, change: (side: Expr, at: number) => Expr): Relation =>
  relate(line.sides.map(change), line.ops);
/** The same sides with the signs turned round, as after multiplying by a negative number. */
export const flipped = (line: Relation): Relation => relate(line.sides, line.ops.map(reversed));
/** The same statement read from right to left. */
export const swapped = (line: Relation): Relation => relate(line.sides.toReversed(), line.ops.map(reversed).reverse());

/** The first and last side of a relation. */
export function sidesOf(line: Expr): [left: Expr, right: Expr] {
  const { sides } = line as Relation;
  return [sides[0] as Expr, sides.at(-1) as Expr];
}

export const isEquation = (expr: Expr): expr is Relation =>
  expr.kind === 'relation' && expr.ops.length === 1 && expr.ops[0] === '=';
export const isInequality = (expr: Expr): expr is Relation =>
  expr.kind === 'relation' && expr.ops.every((op) => REVERSED[op] !== undefined);
export const isLetter = (expr: Expr, letter: string): boolean => expr.kind === 'symbol' && expr.name === letter;
export const standsAlone = (line: Relation, letter: string): boolean =>
  line.sides.some((side, at) => isLetter(side, letter) && !mentions(line.sides[1 - at] as Expr, letter));

export const truth = (holds: boolean): Expr => (holds ? TRUE : FALSE);
export const isTruth = (expr: Expr, holds: boolean): boolean => sameTree(expr, truth(holds));

export const casesOf = (line: Expr): readonly Expr[] =>
  line.kind === 'logic' && line.op === 'or' ? line.args : [line];
export const plusMinus = (amount: Expr, centre?: Expr): Expr =>
  sum(...(centre ? [centre] : []), call('plusminus', amount));

/** `x = 2 or x = 5`, or `false` if there are no roots. */
export const oneOf = (letter: string, roots: readonly Expr[]): Expr =>
  or(...roots.map((root) => equation(symbol(letter), root)));

/** The left side minus the right side, if both are polynomials. */
export function gapOf(line: Relation): Polynomial | undefined {
  const [left, right] = sidesOf(line).map(toPolynomial);
  return left && right && left.sub(right);
}

/** Whether each side has a straight graph. */
export const isStraight = (line: Relation): boolean =>
  line.sides.every((side) => (toPolynomial(side)?.degree() ?? 2) <= 1);
