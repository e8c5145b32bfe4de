import {
  bracketed,
  call,
  difference,
  equation,
  list,
  power,
  product,
  quoted,
  quotient,
  sum,
  symbol,
  unbracketed,
} from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf, transform } from '../../../../expr/walk.js';
import { itemsOf, mathWidth, splitTerm } from '../../../../spec/diagrams/terms.js';
import { cellOf } from '../../../solve/algebra/rewriting/grid.js';
import type { Grid } from '../../../solve/algebra/rewriting/ids.js';
import { baseAndExponent, dotted, isClosed, isSum, nodesOf, squared, termsOf } from '../../../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../../../solve/equations/statements.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Solution } from '../../../solve/solution.js';
import { differInValue } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { ALGEBRA_PLAY } from '../../english/handles.js';
import type { Part } from '../../part.js';
import { chain, freeLetters, moving, readout, worked } from '../handles.js';
import { freeingANumber } from '../numbers/tree-plays.js';

const MOST_TERMS = 8;

const handlesFor = (letters: readonly string[], make: (letter: string, at: number) => Expr): Expr[] =>
  letters.map((letter, at) => equation(symbol(letter), make(letter, at)));

const valueAt = (expr: Expr, value: number): number =>
  approximate(expr, new Map(symbolsOf(expr).map((letter) => [letter, value])));

/** The rectangle that the lesson cut up, to scale, if all its sides are lengths. */
function stretching(start: Expr, result: Expr, { steps }: Solution, canvas: Canvas): Play | undefined {
  const letters = symbolsOf(start);
  const grid = steps.flatMap(({ args }) => ('grid' in args && args.grid ? [args.grid as Grid] : [])).at(-1);
  if (!grid || letters.length > 2) return undefined;
  const sides = [...grid.rows, ...grid.columns];
  const isLength = (side: Expr): boolean => {
    const { amount, unit } = splitTerm(side);
    return (
      amount.sign > 0 && amount.toNumber() <= 12 && unit.length <= 1 && unit.every(({ kind }) => kind === 'symbol')
    );
  };
  const whole = product(sum(...grid.rows), sum(...grid.columns));
  if (grid.rows.length > 3 || grid.columns.length > 3 || !sides.every(isLength) || differInValue(whole, start))
    return undefined;
  const values = handlesFor(letters, (letter, at) => canvas.handle(letter, 2, 7 - 2 * at, 5 - 2 * at));
  const cells = grid.rows.map((_, row) => list(grid.columns.map((_, column) => cellOf(grid, row, column))));
  const [factored, expanded] = isSum(start) ? [result, start] : [start, result];
  const line = chain(factored, sum(...termsOf(expanded).map(worked)), worked(start));
  const only = [
    call('areaModel', list(grid.rows), list(grid.columns), list(cells), ...values),
    call('readout', line, ...values),
  ];
  return { only, title: ALGEBRA_PLAY.title(letters), text: ALGEBRA_PLAY.area(letters) };
}

/** The first row of whole numbers over which nothing in the expressions is divided by 0 or grows unreadable. */
function safeRange(exprs: readonly Expr[]): readonly [number, number] | undefined {
  const divisors = exprs
    .flatMap((expr) => nodesOf(expr, (node) => node.kind === 'quotient').map((node) => childrenOf(node)[1] as Expr))
    .filter((bottom) => !isClosed(bottom));
  const hasPoles = divisors.length > 0 || exprs.some((expr) => freeLetters(expr).length < symbolsOf(expr).length);
  const letters = symbolsOf(...exprs);
  const isMonomial = (bottom: Expr): boolean => !contains(bottom, ({ kind }) => kind === 'sum');
  if (letters.length > 1 && !divisors.every(isMonomial)) return undefined;
  const choices = hasPoles
    ? ([
        [1, 5],
        [4, 8],
        [7, 12],
        [11, 16],
        [1, 2],
      ] as const)
    : ([
        [-4, 5],
        [-2, 3],
        [-1, 2],
      ] as const);
  return choices.find(([low, high]) => {
    const samples = Array.from({ length: 4 * (high - low) + 1 }, (_, at) => low + at / 4);
    const keepsSign = (bottom: Expr): boolean =>
      samples.every((at) => valueAt(bottom, at) * valueAt(bottom, low) > 1e-9);
    const isReadable = (term: Expr): boolean =>
      [low, high].every((at) => Math.abs(valueAt(term, at)) < (high > 4 && low < 0 ? 1e3 : 1e5));
    return divisors.every(keepsSign) && exprs.flatMap(termsOf).every(isReadable);
  });
}

/** A product of positive numbers and letters, which is positive wherever they are. */
const isPositive = (expr: Expr): boolean =>
  !contains(expr, ({ kind }) => kind === 'sum' || kind === 'neg' || kind === 'call');

/** Whether a root or a power could be without a value even though the letters are positive. */
function mayLackValue(node: Expr): boolean {
  if (node.kind === 'call') return node.name !== 'sqrt' || !node.args.every(isPositive);
  if (node.kind !== 'power') return false;
  const exponent = literalValue(node.exponent);
  return (
    !exponent?.isInteger ||
    (exponent.sign <= 0 && !isPositive(transform(node.base, (part) => (part.kind === 'power' ? part.base : part))))
  );
}

/** The terms of the problem and of the answer as bars, which end level whatever the letters are. */
function comparing(start: Expr, result: Expr, canvas: Canvas): Play | undefined {
  const letters = symbolsOf(start, result);
  const terms = [start, result].flatMap(itemsOf);
  if (contains(list([start, result]), mayLackValue) || letters.length > 3 || terms.length > MOST_TERMS)
    return undefined;
  if (terms.some((term) => mathWidth(term) > 300)) return undefined;
  const range = safeRange([start, result]);
  if (!range) return undefined;
  const values = handlesFor(letters, (letter, at) => canvas.handle(letter, ...range, range[1] - 1 - (at % 2)));
  return {
    only: [call('algebraTiles', start, result, ...values)],
    title: ALGEBRA_PLAY.title(letters),
    text: ALGEBRA_PLAY.bars(letters),
  };
}

/** Two powers of one letter, multiplied, divided or one raised to the other, with both exponents set free. */
function counting(start: Expr, canvas: Canvas): Play | undefined {
  const { kind } = start;
  if (kind !== 'product' && kind !== 'quotient' && kind !== 'power') return undefined;
  const parts = childrenOf(start).map((part) => baseAndExponent(unbracketed(part)));
  const [[base, first] = [], [other, second] = []] = parts;
  const counts = [first, kind === 'power' ? other : second].map((count) =>
    count?.kind === 'number' ? approximate(count) : 0,
  );
  const most = [9, kind === 'power' ? 5 : 9];
  if (
    parts.length !== 2 ||
    base?.kind !== 'symbol' ||
    (kind === 'power' ? counts[0] === 1 : !sameTree(base, other as Expr))
  )
    return undefined;
  if (counts.some((count, at) => !Number.isInteger(count) || count < 1 || count > (most[at] as number)))
    return undefined;
  const [m, n] = counts.map((count, at) => canvas.handle(ALGEBRA_PLAY.exponent(at), 1, most[at] as number, count)) as [
    Expr,
    Expr,
  ];
  const [freed, exponent] = (
    {
      product: [dotted(power(base, m), power(base, n)), sum(m, n)],
      quotient: [quotient(power(base, m), power(base, n)), difference(m, n)],
      power: [power(bracketed(power(base, m)), n), product(m, n)],
    } as const
  )[kind];
  return {
    only: [moving(call('factorChips', freed)), readout(chain(freed, power(base, worked(exponent))))],
    text: ALGEBRA_PLAY.powers[kind],
  };
}

/** A multiple of a square root, as copies of that root along one longer root. */
function layingRoots(result: Expr, canvas: Canvas): Play | undefined {
  const { amount, unit } = splitTerm(result);
  const [root] = unit;
  const inside = unit.length === 1 && root?.kind === 'call' && root.name === 'sqrt' ? root.args[0] : undefined;
  const count = amount.toNumber();
  if (!root || inside?.kind !== 'number' || !amount.isInteger || count < 1 || count > 30) return undefined;
  const copies = canvas.handle(ALGEBRA_PLAY.outside, 1, count + 3, count);
  const square = product(squared(copies), inside);
  const line = chain(call('sqrt', worked(square)), call('sqrt', by(squared(copies), inside)), by(copies, root));
  return {
    only: [call('laidAlong', list([quoted(''), root, copies])), readout(line)],
    text: ALGEBRA_PLAY.root(inside),
  };
}

function freeing(canvas: Canvas, solution: Solution): Play | undefined {
  const [goal] = solution.goal;
  if (!goal || !isEquation(goal) || goal.sides.length !== 2) return undefined;
  const [start, result] = sidesOf(goal).map(unbracketed) as [Expr, Expr];
  if (isClosed(start)) return layingRoots(result, canvas) ?? freeingANumber(start, canvas);
  if (sameTree(start, result)) return undefined;
  return counting(start, canvas) ?? stretching(start, result, solution, canvas) ?? comparing(start, result, canvas);
}

export const closings: Plays = Object.fromEntries(
  (
    [
      'pose-simplifying',
      'pose-factoring',
      'pose-identity',
      'pose-vertex-form',
      'pose-polynomial-division',
      'pose-rearranging',
    ] as const
  ).map((rule) => [rule, (_: unknown, canvas: Canvas, { solution }: Part) => freeing(canvas, solution)]),
);
