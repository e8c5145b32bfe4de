import { neg, num, ONE, power, product, quotient, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren } from '../../expr/walk.js';
import { Valuation } from '../../kernel/calculus/valuation.js';
import { sidesOf } from '../../kernel/comparisons.js';
import { namesIn } from '../obligations/conditions.js';
import { witnessFor } from './background.js';
import { numberAt } from './counterexample.js';

const SIGN = 'One sign';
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
  if (divides && part.kind === 'quotient') return quotient(part.top, product(part.bottom, symbol(name)));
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
  for (const place of places) yield [SIGN, place.with(flipped(place.part))];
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
    for (const factor of new Map([...exact, ...FACTORS].map((each) => [String(each), each])).values()) {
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

function candidatesAt(point: Valuation, names: readonly string[], result: Expr): [string, Expr][] {
  const values = new Map(names.map((name, at) => [name, numberAt(point, symbol(name)) ?? 0.731 + at / 7]));
  const sides = (equation: Expr) => sidesOf(equation).map((side) => approximate(side, values)) as [number, number];
  const gap = (equation: Expr): number => sides(equation).reduce((left, right) => left - right);
  const fits = (equation: Expr): boolean => {
    const [left, right] = sides(equation);
    return Math.abs(left - right) <= 1e-9 * (left && right ? Math.abs(left) : 1);
  };
  if (fits(result)) return [];
  const scalable = [...values.values()].includes(0) ? [] : names;
  return [...changes(placesIn(result).slice(0, MOST_PLACES), scalable, gap)].filter(([, changed]) => fits(changed));
}

/** A result that differs from the wrong one by a sign or a factor, and that `follows`. */
export function mendingOf(
  given: readonly Expr[],
  result: Expr,
  follows: (changed: Expr) => boolean,
): string | undefined {
  const names = [...new Set([result, ...given].flatMap(namesIn))].slice(0, 12);
  // A result that picks a root fits only some of the points.
  const points = contains(result, ({ kind }) => kind === 'call' || kind === 'power') ? 3 : 1;
  for (let seed = 0; seed < points; seed++) {
    const point = witnessFor(given, { seed });
    if (!(point instanceof Valuation)) return undefined;
    const candidates = candidatesAt(point, names, result);
    const cost = ([what, changed]: [string, Expr]): number => (what === SIGN ? 0 : plain(changed).length);
    const found = candidates
      .sort((a, b) => cost(a) - cost(b))
      .slice(0, MOST_PROOFS)
      .find(([, changed]) => follows(changed));
    if (found) return `${found[0]} would mend it: ${plain(found[1])}`;
  }
  return undefined;
}
