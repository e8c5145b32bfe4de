import { neg, num, ONE, power, product, sum } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import type { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { symbolsOf, visit } from '../expr/walk.js';
import * as F from '../kernel/algebra/fraction.js';
import { Substitution } from '../kernel/algebra/normal-form.js';
import * as P from '../kernel/algebra/polynomial.js';
import { toExpr } from '../kernel/algebra/to-expr.js';
import { attempt, GiveUp, spend } from '../kernel/budget.js';
import { conjunctsOf, isStatedInteger, statedRange } from '../kernel/finite-cases.js';
import { isOpaque } from '../kernel/functions.js';
import type { Branch } from '../kernel/logic/branch.js';
import { isTrueAt, openCases, type Point } from '../kernel/proof.js';
import { factsInOnly } from '../kernel/rules/equations.js';
import { isStatement, type Statement, valuesOf } from '../kernel/statement.js';
import { candidatesFor, easyValues } from './candidates.js';
import { isLarge, likelyPoints, seemsTrue, sizeOf } from './scan.js';
import { SOLVING, STANDARD } from './strategy.js';

// Nothing here is trusted: the kernel confirms every point that is found.

export function namesIn(statement: Statement): { symbols: string[]; functions: string[] } {
  const values = valuesOf(statement);
  const functions = new Set<string>();
  for (const value of values) {
    visit(value, (node) => {
      spend(0.25);
      if (node.kind === 'call' && isOpaque(node.name) && !isStatement(node)) functions.add(node.name);
    });
  }
  return { symbols: symbolsOf(...values).sort(), functions: [...functions] };
}

/** Lists of indices below `sizes` that add up to `total`. */
function* withTotal(sizes: readonly number[], total: number): Generator<number[]> {
  const [size, ...rest] = sizes;
  if (size === undefined && total === 0) yield [];
  spend(1);
  for (let index = 0; index <= total && index < (size ?? 0); index++) {
    for (const others of withTotal(rest, total - index)) yield [index, ...others];
  }
}

function* combinations(sizes: readonly number[], most: number): Generator<number[]> {
  const isMany = sizes.length > 2;
  let made = 0;
  for (let total = 0; total < 40 && made < (isMany ? most / 2 : most); total++) {
    for (const indices of withTotal(sizes, total)) {
      if (made++ >= (isMany ? most / 2 : most)) break;
      yield indices;
    }
  }
  // With many symbols the above never leaves one corner, so scatter too.
  for (let seed = 1; isMany && made < most; made++) {
    yield sizes.map((size) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % Math.min(size, 9);
    });
  }
}

/** Simple functions to stand for unknown ones. */
const SHAPES: readonly ((input: Expr) => Expr)[] = [
  (x) => x,
  (x) => power(x, num(2)),
  (x) => sum(x, ONE),
  neg,
  () => ONE,
];

function functionsFor(names: readonly string[], choices: readonly number[]): Point['functions'] {
  const weighted = (args: readonly Expr[]): Expr =>
    sum(...args.map((arg, at) => (at === 0 ? arg : product(num(at + 1), arg))));
  return new Map(names.map((name, at) => [name, (args) => SHAPES[choices[at] ?? 0]?.(weighted(args)) ?? ONE]));
}

const isConfirmed = (statement: Statement, point: Point): boolean =>
  attempt(40_000, () => isTrueAt(statement, point, STANDARD)) === true;

/** Tries up to `most` points with small coordinates. */
function searchSmallPoints(statement: Statement, most: number): Point | undefined {
  const { symbols, functions } = namesIn(statement);
  const known = conjunctsOf(statement);
  const candidates = symbols.map((name) => {
    const { low, high } = statedRange(known, name);
    return easyValues(low, high, isStatedInteger(known, name));
  });
  const sizes = [...candidates.map(({ length }) => length), ...functions.map(() => SHAPES.length)];
  if (sizes.includes(0)) return undefined;
  const size = functions.length > 0 ? 0 : sizeOf(...valuesOf(statement));
  for (const indices of combinations(sizes, most)) {
    spend(5 + (isLarge(size) ? size / 4 : 0));
    const values = new Map(symbols.map((name, at) => [name, num(candidates[at]?.[indices[at] as number] as Rational)]));
    if (isLarge(size) && !seemsTrue(statement, new Map([...values].map(([name, value]) => [name, approximate(value)]))))
      continue;
    const point = { values, functions: functionsFor(functions, indices.slice(symbols.length)) };
    if (isConfirmed(statement, point)) return point;
  }
  return undefined;
}

/** The point that the replacements on the way to a branch lead to, with 1 for each symbol that is still free. */
function pointOf({ algebra, history }: Branch, symbols: readonly string[], functions: readonly string[]): Point {
  const coordinate = (name: string): [string, Expr] => {
    const start = F.ofAtom(algebra.intern({ kind: 'symbol', name }));
    const value = history.reduce((known, replace) => new Substitution(algebra, replace).fraction(known), start);
    const free = algebra.within([value.top, ...value.bottom.map(({ base }) => base)].flatMap(P.atomsOf));
    const ones = new Map(free.filter(({ kind }) => kind === 'symbol').map(({ id }) => [id, F.UNIT]));
    return [name, toExpr(algebra, new Substitution(algebra, ones).fraction(value))];
  };
  return { values: new Map(symbols.map(coordinate)), functions: functionsFor(functions, []) };
}

/** Follows the cases that a proof attempt leaves open, which finds points that are isolated or far away. */
function searchOpenCases(statement: Statement): Point | undefined {
  const { symbols, functions } = namesIn(statement);
  const complete = (branch: Branch): Point | undefined => {
    // A symbol that has facts of its own is the most constrained, so it is settled first.
    const [symbol] = branch.atoms
      .filter(({ kind }) => kind === 'symbol')
      .sort((a, b) => factsInOnly(branch.facts, b.id).length - factsInOnly(branch.facts, a.id).length);
    if (!symbol) {
      const point = pointOf(branch, symbols, functions);
      return isConfirmed(statement, point) ? point : undefined;
    }
    for (const value of candidatesFor(branch, symbol)) {
      const point = firstIn(branch.enter({ replace: new Map([[symbol.id, value]]) }));
      if (point) return point;
    }
    return undefined;
  };
  const firstIn = (start: Statement | Branch): Point | undefined => {
    for (const branch of openCases(start, SOLVING)) {
      const point = attempt(40_000, () => complete(branch));
      if (point && !(point instanceof GiveUp)) return point;
    }
    return undefined;
  };
  return firstIn(statement);
}

function searchWidely(statement: Statement): Point | undefined {
  for (const point of likelyPoints(statement, namesIn(statement).symbols))
    if (isConfirmed(statement, point)) return point;
  return undefined;
}

function firstFound(searches: readonly (() => Point | undefined)[], units: number): Point | undefined {
  for (const search of searches) {
    const point = attempt(units / searches.length, search);
    if (point && !(point instanceof GiveUp)) return point;
  }
  return undefined;
}

/** The searches that nearly always find a point where a statement is true, if there is one. */
export const searchQuickly = (statement: Statement, units: number): Point | undefined =>
  firstFound([() => searchSmallPoints(statement, 16), () => searchOpenCases(statement)], units);

export const searchFurther = (statement: Statement, units: number): Point | undefined =>
  firstFound([() => searchSmallPoints(statement, 400), () => searchWidely(statement)], units);

/** A point at which a statement is true, as small as can be found within the given work. */
export const findPoint = (statement: Statement, units: number): Point | undefined =>
  searchQuickly(statement, units / 2) ?? searchFurther(statement, units / 2);
