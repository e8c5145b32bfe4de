import { call, list, quoted, tuple } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { mathWidth, total } from '../../../../spec/diagrams/terms.js';
import type { Item, Known, PlaneRules, Point, Role } from '../../../solve/coordinates/ids.js';
import { at, X, Y } from '../../../solve/coordinates/lines.js';
import { axisRange, type Range } from '../../../solve/ranges.js';
import type { Solution } from '../../../solve/solution.js';
import { isStep } from '../../../solve/step.js';
import type { Canvas, Pictures } from '../../canvas.js';
import { CAPTIONS, wording } from '../../english/coordinates/index.js';
import { math } from '../../english/phrases.js';
import { labelFor, Sketch } from '../equations/sketch.js';

const LONGEST_PAIR = 22;
const COLORS = {
  given: 'ink',
  found: 'blue',
  other: 'purple',
  guide: 'green',
  third: 'orange',
} as const satisfies Record<Role, string>;
const pair = ({ x, y }: Point) => tuple(x, y);

/** Equal scales show slopes and right angles truly, so a narrow axis is widened when it nearly has them. */
function widened(range: Range, other: Range): Range {
  const lack = (other.high - other.low) * 0.7 - (range.high - range.low);
  const extra = lack > 0 && other.unit <= 5 * range.unit ? Math.ceil(lack / 2) : 0;
  return { ...range, low: range.low - extra, high: range.high + extra };
}

function drawn(item: Item, sketch: Sketch, canvas: Canvas): string[] {
  const { role = 'given', isMinor } = item;
  const join = (
    kind: string,
    from: Point,
    to: Point,
    color: 'green' | 'orange' | (typeof COLORS)[Role],
    label?: string,
  ): string[] =>
    sameTree(pair(from), pair(to))
      ? []
      : [sketch.add(call(kind, pair(from), pair(to)), { color, ...(label && { label }) })];
  if ('point' in item) {
    const isNamed = !isMinor && pretty(pair(item.point)).length <= LONGEST_PAIR;
    return [
      sketch.dot(item.point.x, item.point.y, {
        color: role === 'found' ? 'red' : COLORS[role],
        label: isNamed ? math(pair(item.point)) : '',
      }),
    ];
  }
  if ('graph' in item) {
    const label = isMinor ? '' : labelFor(item.graph, '');
    const isDashed = item.isOpen || role === 'guide';
    return [
      sketch.add(call('graph', item.graph), {
        color: COLORS[role],
        ...(label && { label }),
        ...(isDashed && { stroke: 'dashed' }),
      }),
    ];
  }
  if ('segment' in item) return join('segment', ...item.segment, COLORS[role], item.length && math(item.length));
  if ('way' in item) {
    const [from, to] = item.way;
    const corner = { x: to.x, y: from.y };
    const run = join('arrow', from, corner, 'green', item.run && `${CAPTIONS.run} ${math(item.run)}`);
    return item.isRunOnly
      ? run
      : [...run, ...join('arrow', corner, to, 'orange', item.rise && `${CAPTIONS.rise} ${math(item.rise)}`)];
  }
  const [min, max] = item.between;
  const step = (max - min) / 8;
  const handle = canvas.param('t', { min, max, value: min + 6 * step, step, label: 'x' });
  return [
    sketch.add(call('point', handle, at(item.height, handle)), { color: 'red', drag: canvas.named('t'), label: '' }),
  ];
}

export function rangesOf({ landmarks }: Known): [across: Range, up: Range] {
  const [across, up] = (['x', 'y'] as const).map((axis) =>
    axisRange(
      landmarks.map((point) => approximate(point[axis])),
      2,
    ),
  ) as [Range, Range];
  return [widened(across, up), widened(up, across)];
}

/** Every step on the plane shows what is known by then, on the same axes. */
export function onPlane({ args: { known } }: { args: { known: Known } }, canvas: Canvas): string[] {
  const sketch = new Sketch(canvas);
  const axes = sketch.axes(...rangesOf(known), ['x', 'y']);
  return [...new Set([axes, ...known.items.flatMap((item) => drawn(item, sketch, canvas))])];
}

const withItems = ({ args: { known } }: { args: { known: Known } }, change: (item: Item) => Item) => ({
  args: { known: { ...known, items: known.items.map(change) } },
});

/** The table of values that was asked for, empty or filled in. */
function tableOf({ steps }: Solution, isFilled: boolean): Expr[] {
  const { points = [] } = steps.find((step) => isStep(step, 'pose-table'))?.args ?? {};
  const width = total(points.map(({ x, y }) => Math.max(mathWidth(x), mathWidth(y)) + 10));
  if (points.length === 0 || points.length > 7 || width > 290) return [];
  const heights = points.map(({ y }) => (isFilled ? y : quoted('?')));
  return [call('table', list([X, ...points.map(({ x }) => x)]), list([Y, ...heights]))];
}

export const pictures: Pictures = {
  ...Object.fromEntries((Object.keys(wording.steps) as (keyof PlaneRules)[]).map((rule) => [rule, onPlane])),
  'pose-table': (step, canvas, { solution }) => [...onPlane(step, canvas), ...tableOf(solution, false)],
  'plot-points'(step, canvas, { solution }) {
    const table = tableOf(solution, true);
    // The table names the points, and leaves the plane too small for their labels.
    return [
      ...onPlane(table.length > 0 ? withItems(step, (item) => ({ ...item, isMinor: 'point' in item })) : step, canvas),
      ...table,
    ];
  },
  // Between two lines there is no room to name a run of 1.
  'read-slope': (step, canvas, { solution }) =>
    onPlane(
      solution.steps[0]?.rule === 'pose-two-lines'
        ? withItems(step, (item) => ('way' in item ? { way: item.way } : item))
        : step,
      canvas,
    ),
};
