import { relation } from '../expr/build.js';
import type { Comparison, Expr } from '../expr/tree.js';
import { childrenOf } from '../expr/walk.js';
import { attempt, GiveUp } from './budget.js';
import { domainOf } from './domain.js';
import type { Signs } from './signs.js';
import { SIGNS_OF, type Statement } from './statement.js';

const WORK = 50_000;

export const COMPARISONS = new Map([...SIGNS_OF].map(([op, signs]): [Signs, Comparison] => [signs, op]));

export const sidesOf = (comparison: Expr): [Expr, Expr] => childrenOf(comparison) as [Expr, Expr];
export const allowedBy = (condition: Expr): Signs =>
  (condition.kind === 'relation' && SIGNS_OF.get(condition.ops[0] ?? '=')) || 0;

function asConditions(needs: Statement, sufficient: boolean): Expr[] {
  if (needs.kind === 'compare') return [relation(needs.left, COMPARISONS.get(needs.signs) ?? '=', needs.right)];
  // A power with a varying exponent is also defined in odd cases, of which a positive base is the plain one.
  if (needs.kind === 'or' && needs.parts[0]) return sufficient ? asConditions(needs.parts[0], true) : [];
  return [];
}

/** What is so wherever the sides of these relations are defined. */
export function presupposedBy(...relations: Expr[]): Expr[] {
  const found = attempt(WORK, () => domainOf(...relations));
  return found instanceof GiveUp ? [] : found.flatMap(({ needs }) => asConditions(needs, false));
}

/** Conditions under which `expr` is defined, leaving out its parts for which `isDefined` vouches. */
export const requiredBy = (expr: Expr, isDefined: (part: Expr) => boolean = () => false): Expr[] =>
  domainOf(expr).flatMap(({ needs, part }) => (isDefined(part) ? [] : asConditions(needs, true)));
