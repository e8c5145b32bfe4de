import { neg, num, ONE, power, product, quotient, symbol } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { plain } from '../expr/print.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, literalValue, mapChildren } from '../expr/walk.js';
import { sidesOf } from '../kernel/inference-algebra.js';
import { Valuation } from '../kernel/valuation.js';
import { witnessFor } from './background.js';
import { namesIn } from './conditions.js';
import { numberAt } from './counterexample.js';

const MOST_PLACES = 60;
const MOST_PROOFS = 4;
const FACTORS = [2, 3, 4, 10, 100, 1000].flatMap((size) => [Rational.of(size), Rational.of(1, size)]);

/** A part of an equation, and the equation with something else in its place. */
interface Place {
  readonly part: Expr;
  readonly with: (other: Expr) => Expr;
}

/** The sides, terms, arguments and exponents, from the right and from the inside out. */
function placesIn(expr: Expr, rebuild: (changed: Expr) => Expr = (changed) => changed): Place[] {
  const holdsPlaces = expr.kind !== 'product' && expr.kind !== 'neg' && expr.kind !== 'quotient';
  return [...childrenOf(expr).entries()].reverse().flatMap(([at, part]) => {
    const within = (other: Expr): Expr => rebuild(mapChildren(expr, (child, index) => (index === at ? other : child)));
    return [...placesIn(part, within), ...(holdsPlaces ? [{ part, with: within }] : [])];
  });
}

const flipped = (part: Expr): Expr => (part.kind === 'neg' ? part.arg : neg(part));

/** `part` times a number, folded into the number that it already has if it can be. */
function scaledBy(part: Expr, factor: Rational): Expr {
  const value = literalValue(part);
  if (value) return num(value.mul(factor));
  if (part.kind === 'neg') return neg(scaledBy(part.arg, factor));
  if (part.kind === 'quotient' && part.bottom.kind === 'number')
    return scaledBy(part.top, factor.div(part.bottom.value));
  const [first, ...rest] = part.kind === 'product' ? part.factors : [];
  const own = first && literalValue(first);
  if (own) return scaledBy(product(...rest), own.mul(factor));
  const top = factor.top === 1n ? part : product(num(factor.top), part);
  return factor.isInteger ? top : quotient(top, num(factor.bottom));
}

/** `part` times a symbol to the power ±1, cancelled against a factor that it has. */
function timesSymbol(part: Expr, name: string, divides: boolean): Expr {
  if (part.kind === 'neg') return neg(timesSymbol(part.arg, name, divides));
  const factors = part.kind === 'product' ? part.factors : [part];
  const at = factors.findIndex((factor) => factor.kind === 'symbol' && factor.name === name);
  if (at >= 0) return product(...(divides ? factors.toSpliced(at, 1) : factors.with(at, power(symbol(name), num(2)))));
  if (!divides && part.kind === 'quotient' && part.bottom.kind === 'symbol' && part.bottom.name === name)
    return part.top;
  return divides ? quotient(part, symbol(name)) : product(part, symbol(name));
}

function* changes(
  places: readonly Place[],
  names: readonly string[],
  gap: (equation: Expr) => number,
): Generator<[string, Expr]> {
  for (const place of places) yield ['One sign', place.with(flipped(place.part))];
  for (const place of places) {
    const [atOne, atTwo] = [ONE, num(2)].map((size) => gap(place.with(product(size, place.part)))) as [number, number];
    const needed = 1 + atOne / (atOne - atTwo);
    const bottom = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 100, 1000].find(
      (each) => Math.abs(needed * each - Math.round(needed * each)) < 1e-7,
    );
    const exact =
      bottom && Math.abs(needed) < 1e6 && Math.abs(needed) > 1e-6
        ? [Rational.of(Math.round(needed * bottom), bottom)]
        : [];
    for (const factor of [...exact, ...FACTORS]) {
      const scaled = scaledBy(place.part, factor.abs());
      yield ['One factor', place.with(factor.sign < 0 ? flipped(scaled) : scaled)];
    }
  }
  for (const { part, with: put } of places) {
    if (part.kind === 'quotient') yield ['Turning one fraction over', put(quotient(part.bottom, part.top))];
    for (const name of literalValue(part) ? [] : names) {
      for (const divides of [true, false]) {
        const once = timesSymbol(part, name, divides);
        yield ['One factor', put(once)];
        yield ['One factor', put(timesSymbol(once, name, divides))];
      }
    }
  }
}

/** A result that differs from the wrong one by a sign or a factor, and that `follows`. */
export function mendingOf(
  given: readonly Expr[],
  result: Expr,
  follows: (changed: Expr) => boolean,
): string | undefined {
  const point = witnessFor(given);
  if (!(point instanceof Valuation)) return undefined;
  const names = [...new Set([result, ...given].flatMap(namesIn))].slice(0, 12);
  const values = new Map(names.map((name, at) => [name, numberAt(point, symbol(name)) ?? 0.731 + at / 7]));
  const sides = (equation: Expr): [number, number] =>
    sidesOf(equation).map((side) => approximate(side, values)) as [number, number];
  const gap = (equation: Expr): number => sides(equation).reduce((left, right) => left - right);
  if (Math.abs(gap(result)) < 1e-9) return undefined;
  let proofs = 0;
  for (const [what, changed] of changes(placesIn(result).slice(0, MOST_PLACES), names, gap)) {
    const [left, right] = sides(changed);
    if (!(Math.abs(left - right) <= 1e-9 * Math.max(1, Math.abs(left)))) continue;
    if (follows(changed)) return `${what} would mend it: ${plain(changed)}`;
    if (++proofs >= MOST_PROOFS) break;
  }
  return undefined;
}
