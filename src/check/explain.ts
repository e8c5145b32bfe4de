import { call, symbol } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { visit } from '../expr/walk.js';
import { Algebra } from '../kernel/algebra/atoms.js';
import { encloseClosed } from '../kernel/algebra/enclosure.js';
import * as F from '../kernel/algebra/fraction.js';
import { normalise } from '../kernel/algebra/normal-form.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { domainOf } from '../kernel/domain.js';
import { isTrueAt, type Point, valueAt } from '../kernel/proof.js';
import { defined, fails, readStatement, requiredValues, type Statement } from '../kernel/statement.js';
import { STANDARD } from './strategy.js';

/** Two fractions that a closed value lies between. They are equal if it is rational. */
export function boundsOf(value: Expr, bits = 128): readonly [Rational, Rational] | undefined {
  const bounds = attempt(100_000, () => {
    const algebra = new Algebra();
    const form = normalise(algebra, value);
    const plain = F.constantOf(form);
    return plain ? ([plain, plain] as const) : encloseClosed(algebra, form, bits);
  });
  return bounds instanceof GiveUp ? undefined : bounds;
}

function inWords([low, high]: readonly [Rational, Rational], places: number, asDecimal: boolean): string {
  const isExact = low.equals(high);
  const exact = isExact && ((asDecimal || low.bottom >= 1000n ? low.toDecimal() : undefined) ?? String(low));
  const digits = String(low.abs().floor());
  const rounded =
    digits.length > 40
      ? `${low.sign < 0 ? '-' : ''}${digits[0]}.${digits.slice(1, 6)} × 10^${digits.length - 1}`
      : low.toFixed(places);
  return (exact && exact.length <= 60 ? exact : `about ${rounded}`).replace('-', '−');
}

/** Both sides as numbers, with enough digits to tell them apart. */
function describeSides(left: Expr, right: Expr, point: Point): string | undefined {
  const [first, second] = [left, right].map((side) => boundsOf(valueAt(side, point), 256));
  if (!first || !second) return undefined;
  let asDecimal = false;
  for (const side of [left, right])
    visit(side, (node) => (asDecimal ||= node.kind === 'number' && !node.value.isInteger));
  const gap = first[0].sub(second[0]).abs();
  const places = gap.isZero ? 3 : Math.max(3, String(gap.inverse().floor()).length + 1);
  const [a, b] = [first, second].map((bounds) => inWords(bounds, places > 40 ? 3 : places, asDecimal));
  if (a !== b) return `the left side is ${a} and the right side is ${b}`;
  return gap.isZero ? `both sides are ${a}` : `both sides are ${a}, but they differ in a later digit`;
}

const isShown = (statement: Statement, point: Point): boolean =>
  attempt(40_000, () => isTrueAt(statement, point, STANDARD)) === true;

/** Why a claim is not true at a point. */
function reason(claim: Expr, point: Point): string {
  const statement = readStatement(claim);
  const failsThere = (part: Expr): boolean => isShown(fails(readStatement(part)), point);
  if (isShown(fails(defined(statement)), point)) {
    const unmet = domainOf(...requiredValues(statement)).find(({ needs }) => isShown(fails(needs), point));
    return `${pretty(unmet?.part ?? claim)} has no value`;
  }
  if (claim.kind === 'relation') {
    const links = claim.ops.map((op, at): Expr & { kind: 'relation' } => ({
      kind: 'relation',
      ops: [op],
      sides: claim.sides.slice(at, at + 2),
    }));
    const link = links.find(failsThere);
    const sides = link && describeSides(link.sides[0] as Expr, link.sides[1] as Expr, point);
    if (sides) return links.length > 1 ? `${pretty(link)} is false: ${sides}` : sides;
  }
  if (claim.kind === 'logic' && claim.op === 'and') {
    const part = claim.args.find(failsThere);
    if (part?.kind === 'relation' && part.ops.length === 1) return `${pretty(part)} is false: ${reason(part, point)}`;
    if (part) return reason(part, point);
  }
  if (claim.kind === 'logic' && (claim.op === 'implies' || claim.op === 'iff')) {
    const [from, to] = claim.args as [Expr, Expr];
    const [held, failed] = failsThere(from) ? [to, from] : [from, to];
    if (failed.kind === 'constant') return `${pretty(held)} is true`;
    return held.kind === 'constant'
      ? `${pretty(failed)} is false`
      : `${pretty(held)} is true but ${pretty(failed)} is not`;
  }
  return `${pretty(claim)} is false`;
}

/** A point as people write it, with each unknown function as `f(x)`. */
export function assignmentsOf({ values, functions }: Point, ...exprs: readonly Expr[]): Map<string, Expr> {
  const assignments = new Map(values);
  for (const expr of exprs) {
    visit(expr, (node) => {
      const body = node.kind === 'call' ? functions?.get(node.name) : undefined;
      if (!body || node.kind !== 'call') return;
      const inputs = node.args.map((_, at) => symbol(['x', 'y', 'z'][at] ?? `x_${at + 1}`));
      assignments.set(pretty(call(node.name, ...inputs)), body(inputs));
    });
  }
  return assignments;
}

/** One sentence that lets a reader check a counterexample. */
export function explain(claim: Expr, point: Point, assignments: ReadonlyMap<string, Expr>): string {
  const found = attempt(300_000, () => reason(claim, point));
  const why = found instanceof GiveUp ? `${pretty(claim)} is false` : found;
  if (assignments.size === 0)
    return `${why.replace(/^(the|both) /, (word) => word[0]?.toUpperCase() + word.slice(1))}.`;
  const values = [...assignments].map(([name, value]) => `${name} = ${pretty(value)}`).join(', ');
  return `With ${values}${/^(the|both) /.test(why) ? '' : ','} ${why}.`;
}
