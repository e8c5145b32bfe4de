import { call, equation, FALSE, or, sum, symbol, TRUE } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Comparison, Expr, RelationNode } from '../../../expr/tree.js';
import { contains, sameTree, substitute, symbolsOf, visit } from '../../../expr/walk.js';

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
export const sidesOf = (line: Relation): [left: Expr, right: Expr] => [
  line.sides[0] as Expr,
  line.sides.at(-1) as Expr,
];

export const isEquation = (expr: Expr): expr is Relation =>
  expr.kind === 'relation' && expr.ops.length === 1 && expr.ops[0] === '=';
export const isInequality = (expr: Expr): expr is Relation =>
  expr.kind === 'relation' && expr.ops.every((op) => REVERSED[op] !== undefined);
export const isLetter = (expr: Expr, letter: string): boolean => expr.kind === 'symbol' && expr.name === letter;
export const isClosed = (expr: Expr): boolean => symbolsOf(expr).length === 0;
export const mentions = (expr: Expr, letter: string): boolean => contains(expr, (node) => isLetter(node, letter));
export const truth = (holds: boolean): Expr => (holds ? TRUE : FALSE);
export const isTruth = (expr: Expr, holds: boolean): boolean => sameTree(expr, truth(holds));

export const termsOf = (side: Expr): readonly Expr[] =>
  side.kind === 'sum' && side.style !== 'mixed' ? side.terms : [side];
export const casesOf = (line: Expr): readonly Expr[] =>
  line.kind === 'logic' && line.op === 'or' ? line.args : [line];
export const plusMinus = (amount: Expr, centre?: Expr): Expr =>
  sum(...(centre ? [centre] : []), call('plusminus', amount));

export const put = (expr: Expr, letter: string, value: Expr): Expr => substitute(expr, new Map([[letter, value]]));
export const valueNear = (expr: Expr, letter: string, value: number): number =>
  approximate(expr, new Map([[letter, value]]));

/** `x = 2 or x = 5`, or `false` if there are no roots. */
export const oneOf = (letter: string, roots: readonly Expr[]): Expr =>
  or(...roots.map((root) => equation(symbol(letter), root)));

/** Every node that passes a test, outermost first. */
export function nodesOf(expr: Expr, test: (node: Expr) => boolean): Expr[] {
  const found: Expr[] = [];
  visit(expr, (node) => {
    if (test(node)) found.push(node);
  });
  return found;
}

export const distinct = (exprs: readonly Expr[]): Expr[] =>
  exprs.filter((expr, at) => exprs.findIndex((other) => sameTree(other, expr)) === at);
