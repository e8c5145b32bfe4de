import { decide } from '../../../check/decide.js';
import { difference, equation, relation } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, substitute } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { writeNumber } from '../algebra/monomial.js';
import { simplestNumber } from '../algebra/surds.js';
import type { Quiz } from '../step.js';
import { isEquation, mapSides, type Relation, sidesOf } from './statements.js';

/** The sign of `left - right`, or NaN if a side is undefined. Doubles cannot tell whether two surds are equal. */
function order(left: Expr, right: Expr): number {
  const gap = difference(left, right);
  const exact = exactValue(gap);
  if (exact) return exact.sign;
  const surd = simplestNumber(gap);
  if (surd) return Math.sign(approximate(surd));
  const near = approximate(gap);
  if (!Number.isFinite(near)) return Number.NaN;
  return decide(relation(left, '=', right)).status === 'proved' ? 0 : Math.sign(near) || 1;
}

/** Whether a statement about plain numbers holds. */
export function holds(line: Expr): boolean {
  if (line.kind === 'logic') return line.op === 'or' ? line.args.some(holds) : line.args.every(holds);
  if (line.kind !== 'relation') return approximate(line) === 1;
  return line.ops.every((op, at) => {
    const sign = order(line.sides[at] as Expr, line.sides[at + 1] as Expr);
    if (Number.isNaN(sign)) return false;
    return sign === 0 ? op !== '!=' && op.endsWith('=') : op === '!=' || op.startsWith(sign < 0 ? '<' : '>');
  });
}

/** An expression without letters worked out, if its value is rational. */
export function worked(expr: Expr, decimals = false): Expr {
  const value = exactValue(expr);
  return value ? writeNumber(value, { decimals, under: true }) : expr;
}

export type Values = Readonly<Record<string, Expr>>;

export const withValues = (expr: Expr, values: Values): Expr => substitute(expr, new Map(Object.entries(values)));

/** A statement with numbers put in for its letters. */
export interface Trial {
  readonly line: Relation;
  readonly values: Values;
  readonly filled: Relation;
  /** The same with each side worked out, where its value is rational. */
  readonly worked: Relation;
  readonly isDefined: boolean;
  readonly holds: boolean;
  /** The arithmetic, as claims. */
  readonly claims: readonly Expr[];
}

export function trial(line: Relation, values: Values, decimals: boolean): Trial {
  const filled = withValues(line, values) as Relation;
  const done = mapSides(filled, (side) => worked(side, decimals));
  const isRational = done.sides.every(literalValue);
  const isDefined = isRational || done.sides.every((side) => literalValue(side) ?? Number.isFinite(approximate(side)));
  const isTrue = isDefined && holds(done);
  const sums = filled.sides.flatMap((side, at) =>
    sameTree(side, done.sides[at] as Expr) ? [] : [equation(side, done.sides[at] as Expr)],
  );
  const [left, right] = sidesOf(done);
  const needsVerdict = !isRational && isEquation(line) && !sameTree(left, right);
  const claims = isDefined ? [...sums, ...(needsVerdict ? [relation(left, isTrue ? '=' : '!=', right)] : [])] : [];
  return { line, values, filled, worked: done, isDefined, holds: isTrue, claims };
}

/** The first side of a trial that needs working out. */
export const sideToWork = ({ filled, worked }: Trial): number =>
  Math.max(
    0,
    filled.sides.findIndex((side, at) => !sameTree(side, worked.sides[at] as Expr)),
  );

export function valueQuiz(tried: Trial | undefined): Quiz | undefined {
  if (!tried) return undefined;
  const at = sideToWork(tried);
  const [equals, answer] = [tried.filled.sides[at] as Expr, tried.worked.sides[at] as Expr];
  return literalValue(answer) && { kind: 'blank', answer, equals };
}
