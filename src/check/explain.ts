import { call, decimal, difference, ONE, quotient, symbol, unbracketed } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { boundBy, childrenOf, contains, literalValue, visit } from '../expr/walk.js';
import { Algebra } from '../kernel/algebra/atoms.js';
import { encloseClosed } from '../kernel/algebra/enclosure.js';
import * as F from '../kernel/algebra/fraction.js';
import { normalise } from '../kernel/algebra/normal-form.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { evaluate } from '../kernel/exact.js';
import { isTrueAt, type Point, valueAt } from '../kernel/proof.js';
import { fails, readStatement, type Statement } from '../kernel/statement.js';
import { STANDARD } from './strategy.js';

/** Two fractions that a closed value lies between. They are equal if it is rational. */
export function boundsOf(value: Expr, bits = 128): readonly [Rational, Rational] | undefined {
  const bounds = attempt(100_000, () => {
    const exact = evaluate(value);
    if (exact instanceof Rational) return [exact, exact] as const;
    const algebra = new Algebra();
    const form = normalise(algebra, value);
    const plain = F.constantOf(form);
    return plain ? ([plain, plain] as const) : encloseClosed(algebra, form, bits);
  });
  return bounds instanceof GiveUp ? undefined : bounds;
}

/** Three significant digits, with a power of ten. */
function scientific(value: Rational): string {
  const size = value.abs();
  const exponent =
    size.top >= size.bottom ? String(size.floor()).length - 1 : -String(size.inverse().ceil() - 1n).length;
  return `${value.div(Rational.of(10).pow(exponent)).toFixed(2)} × 10^${exponent}`;
}

function inWords([low, high]: readonly [Rational, Rational], places: number, asDecimal: boolean): string {
  const exact = low.equals(high) && ((asDecimal || low.bottom >= 1000n ? low.toDecimal() : undefined) ?? String(low));
  const isExtreme =
    low.sign === high.sign && !low.isZero && (low.round(places).isZero || low.abs().floor() > 10n ** 30n);
  return (
    exact && exact.length <= 35 ? exact : `about ${isExtreme ? scientific(low) : low.toFixed(places)}`
  ).replaceAll('-', '−');
}

const hasDecimals = (expr: Expr): boolean => contains(expr, (node) => node.kind === 'number' && !node.value.isInteger);

/** Both sides as numbers, with enough digits to tell them apart. */
function describeSides(left: Expr, right: Expr, point: Point): string | undefined {
  const inDegrees = [left, right].some((side) => side.kind === 'call' && side.name === 'degrees');
  const sides = [left, right].map((side) => valueAt(inDegrees ? quotient(side, call('degrees', ONE)) : side, point));
  const [first, second] = sides.map((side) => boundsOf(side, 192));
  if (!first || !second) return undefined;
  const rough = first[0].sub(second[0]).abs();
  const places = rough.isZero ? Infinity : Math.max(3, String(rough.inverse().floor()).length + 1);
  const asDecimal = hasDecimals(left) || hasDecimals(right);
  const [a, b] = [first, second].map(
    (bounds) => inWords(bounds, places > 16 ? 3 : places, asDecimal) + (inDegrees ? '°' : ''),
  );
  const both = a === b ? `both sides are ${a}` : `the left side is ${a} and the right side is ${b}`;
  if (places <= 16 || !`${a}${b}`.includes('about')) return both;
  const [low, high] = boundsOf(difference(sides[0] as Expr, sides[1] as Expr), 2048) ?? [];
  if (!low || !high || low.sign !== high.sign || low.isZero) return both;
  return `the ${low.sign > 0 ? 'left' : 'right'} side is larger by about ${scientific(low.abs()).replaceAll('-', '−')}`;
}

const quoted = (statement: Expr): string => `“${pretty(unbracketed(statement))}”`;

const isShown = (statement: Statement, point: Point): boolean =>
  attempt(40_000, () => isTrueAt(statement, point, STANDARD)) === true;

/** Why a claim is not true at a point. */
function reason(claim: Expr, point: Point): string {
  const failsThere = (part: Expr): boolean => isShown(fails(readStatement(part)), point);
  const hasNoValue = (part: Expr): boolean =>
    attempt(40_000, () => isTrueAt(fails(readStatement(call('defined', part))), point, STANDARD)) === true;
  const culprit = (part: Expr): Expr => {
    const inner = boundBy(part).length > 0 ? undefined : childrenOf(part).find(hasNoValue);
    return inner ? culprit(inner) : part;
  };
  const subject = (claim.kind === 'call' && claim.name === 'defined' && claim.args[0]) || claim;
  const isStep = claim.kind === 'logic' && (claim.op === 'implies' || claim.op === 'iff');
  if (!isStep && hasNoValue(subject)) return `${pretty(unbracketed(culprit(subject)))} has no value`;
  if (claim.kind === 'relation') {
    const links = claim.ops.map((op, at): Expr & { kind: 'relation' } => ({
      kind: 'relation',
      ops: [op],
      sides: claim.sides.slice(at, at + 2),
    }));
    const link = links.find(failsThere);
    const sides = link && describeSides(link.sides[0] as Expr, link.sides[1] as Expr, point);
    if (sides) return links.length > 1 ? `${quoted(link)} is false: ${sides}` : sides;
  }
  if (claim.kind === 'logic' && claim.op === 'and') {
    const part = claim.args.find(failsThere);
    if (part?.kind === 'relation' && part.ops.length === 1) return `${quoted(part)} is false: ${reason(part, point)}`;
    if (part) return reason(part, point);
  }
  if (isStep) {
    const [from, to] = claim.args as [Expr, Expr];
    const [held, failed] = failsThere(from) ? [to, from] : [from, to];
    if (failed.kind === 'constant') return `${quoted(held)} is true`;
    return held.kind === 'constant'
      ? `${quoted(failed)} is false`
      : `${quoted(held)} is true but ${quoted(failed)} is not`;
  }
  return `${quoted(claim)} is false`;
}

/** A point as people write it, with each unknown function as `f(x)`. */
export function assignmentsOf({ values, functions }: Point, ...exprs: readonly Expr[]): Map<string, Expr> {
  const assignments = new Map(values);
  for (const [name, value] of values) {
    const plain = literalValue(value);
    if (plain && (plain.bottom > 10n || exprs.some(hasDecimals))) assignments.set(name, decimal(plain));
  }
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
  const why = found instanceof GiveUp ? `${quoted(claim)} is false` : found;
  if (assignments.size === 0)
    return `${why.replace(/^(the|both) /, (word) => word[0]?.toUpperCase() + word.slice(1))}.`;
  const values = [...assignments].map(([name, value]) => `${name} = ${pretty(value)}`).join(', ');
  return `With ${values}${/^(the|both) /.test(why) ? '' : ','} ${why}.`;
}
