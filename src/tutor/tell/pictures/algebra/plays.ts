import { call, list, product, quoted, sum, unbracketed } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf, transform } from '../../../../expr/walk.js';
import { itemsOf, mathWidth, splitTerm } from '../../../../spec/diagrams/terms.js';
import { cellOf } from '../../../solve/algebra/rewriting/grid.js';
import type { Grid } from '../../../solve/algebra/rewriting/ids.js';
import { isClosed, isSum, nodesOf, put, termsOf } from '../../../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../../../solve/equations/statements.js';
import type { Solution } from '../../../solve/solution.js';
import { differInValue, isStep } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { ALGEBRA_PLAY } from '../../english/handles.js';
import type { Part } from '../../part.js';
import { weighing } from '../equations/plays.js';
import { chain, freeLetters, having, isTame, readout, trialValue, worked } from '../handles.js';
import { ofNumbers } from '../numbers/plays.js';
import { counting, layingRoots, powersIn, squaring } from './power-plays.js';
import { handlesFor, isPositive, measuringTerms, pairing, turning, valueAt } from './term-plays.js';

const MOST_TERMS = 8;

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
  // With several letters, a difference can vanish where the samples do not look.
  if (
    letters.length > 1 &&
    divisors.some((bottom) => contains(bottom, isSum) && contains(bottom, ({ kind }) => kind === 'neg'))
  )
    return undefined;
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

/** Whether a root or a power could be without a value even though the letters are positive. */
function mayLackValue(node: Expr): boolean {
  if (node.kind === 'call')
    return !/^(?:abs|cbrt)$/.test(node.name) && (node.name !== 'sqrt' || !node.args.every(isPositive));
  if (node.kind !== 'power') return false;
  const exponent = literalValue(node.exponent);
  return (
    !exponent?.isInteger ||
    (exponent.sign <= 0 && !isPositive(transform(node.base, (part) => (part.kind === 'power' ? part.base : part))))
  );
}

/** The terms of the problem and of the answer as bars, which end level whatever the letters are. */
function comparing(sums: readonly Expr[], canvas: Canvas): Play | undefined {
  const letters = symbolsOf(...sums);
  const terms = sums.flatMap(itemsOf);
  if (contains(list(sums), mayLackValue) || letters.length > 3 || terms.length > MOST_TERMS) return undefined;
  if (terms.some((term) => mathWidth(term) > 300)) return undefined;
  const range = safeRange(sums);
  if (!range) return undefined;
  const values = handlesFor(letters, (letter, at) => canvas.handle(letter, ...range, range[1] - 1 - (at % 2)));
  return {
    only: [call('algebraTiles', ...sums, ...values)],
    title: ALGEBRA_PLAY.title(letters),
    text: ALGEBRA_PLAY.bars(letters),
  };
}

function freeing(_: unknown, canvas: Canvas, { solution }: Part): Play | undefined {
  const [goal] = solution.goal;
  if (!goal || !isEquation(goal) || goal.sides.length !== 2) return undefined;
  const [start, result] = sidesOf(goal).map(unbracketed) as [Expr, Expr];
  if (isClosed(start))
    return (
      layingRoots(result, canvas) ?? (isSum(start) ? undefined : counting(start, canvas)) ?? ofNumbers(start, canvas)
    );
  const why = solution.steps.find((step) => isStep(step, 'nothing-more-factors'))?.args.why;
  if (sameTree(start, result))
    return typeof why === 'object' ? pairing(why, canvas) : isSum(start) ? apart(start, canvas) : undefined;
  const isOneLaw = childrenOf(start).every((part) => powersIn(part).length === 1);
  return (
    (isOneLaw ? counting(start, canvas) : undefined) ??
    stretching(start, result, solution, canvas) ??
    comparing([start, result], canvas) ??
    turning([start, result], canvas) ??
    counting(start, canvas)
  );
}

/** The terms of one sum as bars, each growing in its own way. */
function apart(whole: Expr, canvas: Canvas): Play | undefined {
  const play = isClosed(whole) ? undefined : comparing([whole], canvas);
  return play && { ...play, text: ALGEBRA_PLAY.apart(symbolsOf(whole), termsOf(whole).length) };
}

export const closings: Plays = {
  'pose-simplifying': freeing,
  'pose-factoring': freeing,
  'pose-identity': freeing,
  'pose-vertex-form': freeing,
  'pose-missing-corner': freeing,
  'pose-polynomial-division': freeing,
  'pose-rearranging': freeing,
  'pose-polynomial-feature': ({ args }, canvas) => apart(sum(...args.terms), canvas),
  'check-common-term': ({ args, after }, canvas) => measuringTerms(args, after, canvas),
  'pose-root-estimate': ({ before }, canvas) => squaring(before, canvas),
  'pose-always-true': ({ args }, canvas) => weighing(args.statement, 1, canvas, ALGEBRA_PLAY.always),
  'zeros-of-divisor'({ args: { letter, divisor, roots } }, canvas) {
    const [name = ''] = symbolsOf(letter);
    const value = isTame(divisor, name, 50) && trialValue(canvas, name, roots);
    if (!value) return undefined;
    const line = chain(quoted(ALGEBRA_PLAY.denominator), worked(put(divisor, name, value)));
    return {
      only: [having(call('algebraTiles', divisor), name, value), readout(line)],
      title: ALGEBRA_PLAY.title([name]),
      text: ALGEBRA_PLAY.vanish(name),
    };
  },
};
