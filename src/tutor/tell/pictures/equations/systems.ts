import { call, quoted, symbol, tuple, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { joinedBy } from '../../../../spec/statements.js';
import { termsOf } from '../../../solve/algebra/trees.js';
import type { Plane } from '../../../solve/equations/ids.js';
import { gapOf, isEquation, isStraight, type Relation } from '../../../solve/equations/statements.js';
import { withValues } from '../../../solve/equations/truth.js';
import { axisRange, type Range } from '../../../solve/ranges.js';
import type { Canvas, Picture, Pictures } from '../../canvas.js';
import { isStory, onBalance } from './moves.js';
import { SIDE_COLORS, Sketch } from './sketch.js';

const LONGEST_POINT = 14;

/** The graph of a statement in two letters, which become x and y. */
export const graphOf = (row: Expr, [across = 'x', up = 'y']: readonly string[]): Expr =>
  call('graph', withValues(row, { [across]: symbol('x'), [up]: symbol('y') }));

/** Axes that show the solutions, or else where the lines meet the axes. */
export function rangesFor({ points, original }: Plane, plotted: readonly string[]): Range[] {
  const isCurved = !original.every(isStraight);
  const spreads = plotted.map((letter) => {
    if (points.length > 0 || isCurved) return points.map((point) => approximate(point[letter] as Expr));
    return original.flatMap((row) => {
      const gap = gapOf(row);
      const [slope, constant] = [gap?.coefficient(letter, 1).value, gap?.terms.find((term) => term.powers.size === 0)];
      return slope && constant && !slope.isZero ? [-constant.coefficient.div(slope).toNumber()] : [];
    });
  });
  const sizes = spreads.map((spread) => Math.max(0, ...spread.map(Math.abs)));
  const largest = Math.max(...sizes);
  return spreads.map((spread, axis) => {
    const reach = points.length === 0 ? 5 : Math.max(3, sizes[axis] ?? 0) / 2;
    const least = isCurved ? [-reach, reach] : largest > 12 ? [] : axis === 0 ? [-3, 3] : [-1, 3.5];
    return axisRange([0, ...spread, ...least, ...(sizes[axis] === 0 && !isCurved ? [largest] : [])]);
  });
}

/** The rows as graphs if they have two letters, and as a grid of terms if they have more. */
export function drawRows(canvas: Canvas, plane: Plane, rows: readonly Relation[], isNamed = false): Picture[] {
  const { letters, points, gone } = plane;
  const plotted = letters.length === 2 ? letters : letters.filter((letter) => letter !== gone);
  const isFlat = (row: Relation): boolean =>
    (gapOf(row)?.degree() ?? 0) > 0 && symbolsOf(row).every((name) => plotted.includes(name));
  const fits =
    letters.length > 2 && rows.every((row) => row.sides.flatMap(termsOf).every((term) => symbolsOf(term).length < 2));
  const flat = rows.filter(isFlat);
  if (fits) return [call('systemGrid', ...rows)];
  if (letters.length > 2 && (plotted.length > 2 || flat.length !== 2)) return [];
  const sketch = new Sketch(canvas);
  const [across, up] = rangesFor(plane, plotted) as [Range, Range];
  const lines = flat.map((row) => {
    const at = rows.indexOf(row);
    const look = { color: SIDE_COLORS[at % SIDE_COLORS.length], label: `(${at + 1})`, key: `line${at}` };
    const gap = isStraight(row) ? gapOf(row)?.primitive().toExpr() : undefined;
    return sketch.add(graphOf(gap ? { ...row, sides: [gap, ZERO] } : row, plotted), look);
  });
  const dots = (lines.length > 1 && (isNamed || rows !== plane.original) ? points : []).map((point, at) => {
    const [x, y] = plotted.map((letter) => point[letter]) as [Expr, Expr];
    const label = pretty(tuple(x, y));
    const isLabelled = isNamed && (points.length === 1 || label.length <= LONGEST_POINT);
    return sketch.dot(x, y, { color: 'purple', key: `crossing${at}`, label: isLabelled ? label : '' });
  });
  return [sketch.axes(across, up, plotted), ...lines, ...dots];
}

export function inColumns(rows: readonly Expr[], sign?: string): Expr[] | undefined {
  const fits = rows.every((row) =>
    childrenOf(row)
      .flatMap(termsOf)
      .every((term) => symbolsOf(term).length < 2),
  );
  const isEquations = rows.every(isEquation) && rows.length <= 6;
  return fits && isEquations ? [call('systemGrid', ...rows, ...(sign ? [quoted(sign)] : []))] : undefined;
}

type Staged = { readonly args: { readonly plane: Plane; readonly rows: readonly Relation[] } };
const asTheyAre = ({ args }: Staged, canvas: Canvas): Picture[] => drawRows(canvas, args.plane, args.rows);
const asGiven = ({ args: { plane } }: { args: { plane: Plane } }, canvas: Canvas): Picture[] =>
  drawRows(canvas, plane, plane.original, true);

export const systemPictures: Pictures = {
  'pose-system': ({ args: { plane, isGraphed } }, canvas) => drawRows(canvas, plane, isGraphed ? [] : plane.original),
  'line-up-terms': asTheyAre,
  // A story has drawn no graphs so far, and theirs would show its answer.
  'solve-one-row': (step, canvas, part) =>
    isStory(part) && step.args.why === 'easiest' && step.args.plane.letters.length === 2
      ? onBalance(step.args.rows[step.args.row] as Expr)
      : asTheyAre(step, canvas),
  // The graph of a row with one letter left would show its solution a step too soon.
  'substitute-row': (step, canvas) =>
    step.args.plane.letters.length === 2
      ? onBalance(step.args.rows[step.args.others[0] ?? 0] as Expr)
      : asTheyAre(step, canvas),
  'match-terms': (step, canvas) => inColumns(step.args.rows) ?? asTheyAre(step, canvas),
  'eliminate-letter'(step, canvas) {
    const { row, other, rows, scalings, subtracts } = step.args;
    const before = joinedBy('and', step.before);
    const pair = (subtracts ? [other, row] : [row, other].sort()).flatMap((at) => before[at] ?? []);
    const sum =
      scalings.length === 0 && pair.length === 2 && inColumns([...pair, rows[other] as Expr], subtracts ? '-' : '+');
    return sum || asTheyAre(step, canvas);
  },
  'simplify-row': asTheyAre,
  'substitute-back': asTheyAre,
  'read-empty-row': (step, canvas) => (step.args.plane.letters.length === 2 ? asGiven : asTheyAre)(step, canvas),
  'draw-row-line': ({ args: { plane, rows, row } }, canvas) => drawRows(canvas, plane, rows.slice(0, row + 1)),
  'read-rows-crossing': ({ args: { plane, rows } }, canvas) => drawRows(canvas, plane, rows, true),
  'find-partners': asGiven,
  'check-system': asGiven,
};
