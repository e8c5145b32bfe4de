import { decimal, difference, num, relation } from '../../expr/build.js';
import { plain } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, mapChildren } from '../../expr/walk.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { Valuation } from '../../kernel/calculus/valuation.js';
import { requiredBy, sidesOf } from '../../kernel/comparisons.js';
import { namesIn } from '../obligations/conditions.js';
import { witnessFor } from './background.js';
import { arbitraryFunctionsIn, sampleFunction, withSampleFunctions } from './samples.js';

export interface Counterexample {
  readonly values: Record<string, string>;
  /** "with a = 1, b = 2" */
  readonly words: string;
  readonly point: Valuation;
}

const WORK = 100_000;
const DEEPEST = 4;
const LONGEST_EXACT = 24;
const LONGEST_IN_WORDS = 60;

export const roughly = (value: number): string => String(Number(value.toPrecision(10)));

/** The value in doubles, if it can be worked out. */
export function numberAt(point: Valuation, expr: Expr): number | undefined {
  const isNarrow = (low: Rational, high: Rational): boolean =>
    high.sub(low).toNumber() <= 1e-17 * Math.abs(low.toNumber());
  const bounds = attempt(WORK, () => point.bounds(expr, isNarrow));
  if (!Array.isArray(bounds)) return undefined;
  return bounds[0].sign === bounds[1].sign ? bounds[0].toNumber() : 0;
}

/** In numbers alone. At the end of a long chain of formulas it falls back on decimals. */
function exactForm(point: Valuation, expr: Expr, depth = 0): Expr {
  const value = point.exactly(expr);
  if (value instanceof Rational) return String(value.bottom).length > 3 ? decimal(value) : num(value);
  if (expr.kind !== 'symbol') return mapChildren(expr, (child) => exactForm(point, child, depth));
  const definition = point.definitionOf(expr.name);
  if (definition && 'kind' in definition && depth < DEEPEST) return exactForm(point, definition, depth + 1);
  const number = numberAt(point, expr) ?? Number.NaN;
  return Number.isFinite(number) ? decimal(Rational.fromNumber(number)) : expr;
}

function shown(point: Valuation, expr: Expr): string {
  const exact = simplified(exactForm(point, expr));
  const text = literalValue(exact) && plain(exact);
  return text && text.length <= LONGEST_EXACT ? text : `about ${roughly(numberAt(point, expr) ?? Number.NaN)}`;
}

/** Small values at which all the relations hold, given for the symbols of `mentioned`. */
export function exampleOf(relations: readonly Expr[], mentioned: readonly Expr[]): Counterexample | undefined {
  const point = witnessFor(relations, { small: true });
  if (!(point instanceof Valuation)) return undefined;
  const names = [...new Set(mentioned.flatMap(namesIn))].sort();
  for (const name of names) if (!point.definitionOf(name)) point.set(name, Rational.ONE);
  const pairs = names.map((name) => {
    const value = exactForm(point, { kind: 'symbol', name });
    const texts = (literalValue(value) ? [value] : [value, simplified(value)]).map(plain);
    return [name, texts.sort((a, b) => a.length - b.length)[0] ?? ''] as const;
  });
  const functions = arbitraryFunctionsIn(mentioned).map((name) => `${name}(u) = ${plain(sampleFunction())}`);
  const stated = ([name, value]: readonly [string, string]): string => {
    const number = value.length > LONGEST_IN_WORDS ? numberAt(point, { kind: 'symbol', name }) : undefined;
    return number && Number.isFinite(number) ? `${name} ≈ ${roughly(number)}` : `${name} = ${value}`;
  };
  const parts = [...pairs.map(stated), ...functions];
  return {
    values: Object.fromEntries(pairs),
    words: parts.length > 0 ? `with ${parts.join(', ')}` : 'as it stands',
    point,
  };
}

export const differs = (equation: Expr): Expr => relation(sidesOf(equation)[0], '!=', sidesOf(equation)[1]);

/** Values at which `given` holds, and `goal` is defined and false. */
export function exampleAgainst(
  goal: Expr,
  given: readonly Expr[],
  mentioned: readonly Expr[],
): Counterexample | undefined {
  const needs = attempt(WORK, () => requiredBy(goal));
  return exampleOf([...given, ...(needs instanceof GiveUp ? [] : needs), differs(goal)], mentioned);
}

/** "its left side is 4 and its right side is 2" */
export function sidesAt(point: Valuation, equation: Expr): string {
  const sides = sidesOf(withSampleFunctions(equation));
  const [left, right] = sides.map((side) => shown(point, side));
  if (left?.replace('about ', '') === right?.replace('about ', '')) {
    const gap = numberAt(point, difference(sides[0], sides[1]));
    if (gap) return `its sides differ by about ${roughly(Math.abs(gap))}`;
  }
  return `its left side is ${left} and its right side is ${right}`;
}
