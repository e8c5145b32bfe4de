import {
  call,
  difference,
  dividedBy,
  equation,
  num,
  or,
  product,
  quoted,
  quotient,
  relation,
  sum,
  tuple,
  ZERO,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree, symbolsOf } from '../../../../expr/walk.js';
import { isClosed, squared } from '../../../solve/algebra/trees.js';
import type { Item, Known, Point } from '../../../solve/coordinates/ids.js';
import { at, heightIn, X, Y } from '../../../solve/coordinates/lines.js';
import { isEquation, isInequality, isStraight, sidesOf } from '../../../solve/equations/statements.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import type { Range } from '../../../solve/ranges.js';
import type { Solution } from '../../../solve/solution.js';
import { differInValue, isStep } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { GRAPH_PLAY } from '../../english/handles.js';
import { math } from '../../english/phrases.js';
import type { Part } from '../../part.js';
import { Sketch, valueNear } from '../equations/sketch.js';
import { chain, dragged, freeLetters, handleOn, lengthOf, readout, stepFor, tested, worked } from '../handles.js';
import { onPlane, rangesOf } from './index.js';

const isOnGrid = (...values: Expr[]): boolean =>
  values.every((value) => stepFor(approximate(value)) !== undefined && Math.abs(approximate(value)) < 1000);

/** The plane of a step, with only some of its items. */
const planeWith = (known: Known, canvas: Canvas, keeps: (item: Item) => boolean): string[] =>
  onPlane({ args: { known: { ...known, items: known.items.filter(keeps) } } }, canvas);

const lastKnown = ({ steps }: Solution): Known | undefined =>
  steps
    .flatMap(({ args }) =>
      'known' in args && typeof args.known === 'object' && 'landmarks' in args.known ? [args.known as Known] : [],
    )
    .at(-1);

/** The way from one point to another, across and then up. */
function legs(from: Point, to: Point, canvas: Canvas): string[] {
  const corner = tuple(to.x, from.y);
  const leg = (start: Expr, end: Expr, axis: 'x' | 'y', color: 'green' | 'orange'): string =>
    canvas.styled(call('arrow', start, end), { color, when: print(relation(to[axis], '!=', from[axis])) });
  return [leg(tuple(from.x, from.y), corner, 'x', 'green'), leg(corner, tuple(to.x, to.y), 'y', 'orange')];
}

const fixedDot = ({ x, y }: Point, canvas: Canvas): string =>
  new Sketch(canvas).dot(x, y, { color: 'ink', label: math(tuple(x, y)) });

/** The stretch of x about `start` over which a graph stays on the axes. */
function stretchOf(
  height: Expr,
  start: number,
  [across, up]: readonly [Range, Range],
  least = -Infinity,
  isWhole = false,
): [number, number, number] | undefined {
  const step = isWhole ? 1 : Math.min(across.unit, stepFor(start) ?? 1);
  const isSeen = (x: number): boolean => {
    const y = valueNear(height, 'x', x);
    return x > across.low && x < across.high && x > least && y >= up.low && y <= up.high;
  };
  const reach = (x: number, way: number, left = 40): number =>
    left > 0 && isSeen(clean(x + way * step)) ? reach(clean(x + way * step), way, left - 1) : x;
  const [low, high] = [reach(start, -1), reach(start, 1)];
  return isSeen(start) && low < high ? [low, high, step] : undefined;
}

function sloping([first, second]: readonly [Point, Point], known: Known, canvas: Canvas): Play | undefined {
  const [from, to] = approximate(first.x) < approximate(second.x) ? [first, second] : [second, first];
  const [run, rise] = (['x', 'y'] as const).map((axis) => amountOf(to[axis]).sub(amountOf(from[axis]))) as [
    Rational,
    Rational,
  ];
  if (run.isZero) return undefined;
  const slope = num(rise.div(run));
  const riseAt = (x: Expr): Expr => product(slope, difference(x, from.x));
  const stretch = stretchOf(sum(from.y, riseAt(X)), approximate(to.x), rangesOf(known), approximate(from.x));
  if (!stretch) return undefined;
  const x = canvas.handle('x', stretch[0], stretch[1], approximate(to.x), stretch[2]);
  const point = { x, y: sum(from.y, riseAt(x)) };
  const line = chain(
    quoted(`${GRAPH_PLAY.rise} ÷ ${GRAPH_PLAY.run}`),
    dividedBy(worked(riseAt(x)), worked(difference(x, from.x))),
    slope,
  );
  const plane = planeWith(known, canvas, (item) => 'graph' in item);
  const only = [
    ...plane,
    fixedDot(from, canvas),
    ...legs(from, point, canvas),
    dragged(canvas, x, point.y, [x], ''),
    readout(line),
  ];
  return { only, title: GRAPH_PLAY.slopeTitle, text: GRAPH_PLAY.along };
}

function freePoint(known: Known, start: Point, canvas: Canvas): Point {
  const [across, up] = rangesOf(known);
  return { x: handleOn(canvas, 'x', across, approximate(start.x)), y: handleOn(canvas, 'y', up, approximate(start.y)) };
}

function roaming([from, second]: readonly [Point, Point], known: Known, isDistance: boolean, canvas: Canvas): Play {
  const to = freePoint(known, second, canvas);
  const axes = ['x', 'y'] as const;
  const isApart = print(or(...axes.map((axis) => relation(to[axis], '!=', from[axis]))));
  const segment = canvas.styled(call('segment', tuple(from.x, from.y), tuple(to.x, to.y)), {
    color: 'blue',
    when: isApart,
  });
  const shown = [
    ...planeWith(known, canvas, () => false),
    segment,
    fixedDot(from, canvas),
    dragged(canvas, to.x, to.y, [to.x, to.y]),
  ];
  if (isDistance) {
    const distance = call('sqrt', sum(...axes.map((axis) => squared(worked(difference(to[axis], from[axis]))))));
    return {
      only: [...shown, ...legs(from, to, canvas), readout(chain(distance, worked(distance)))],
      text: GRAPH_PLAY.distance,
    };
  }
  const [x, y] = axes.map((axis) => dividedBy(sum(from[axis], to[axis]), num(2))) as [Expr, Expr];
  const lines = [x, y].map((half, at) => chain(quoted(axes[at] as string), half, worked(half)));
  return {
    only: [...shown, new Sketch(canvas).dot(x, y, { color: 'purple' }), readout(...lines)],
    text: GRAPH_PLAY.midpoint,
  };
}

/** A line whose intercept and slope are both dragged. */
function tilting(slope: Rational, intercept: Expr, canvas: Canvas): Play | undefined {
  const [height, run, rise] = [approximate(intercept), Number(slope.bottom), Number(slope.top)];
  if (!Number.isInteger(2 * height) || Math.abs(height) > 12 || run > 5 || Math.abs(rise) > 8) return undefined;
  const start = canvas.handle(GRAPH_PLAY.intercept, height - 2, height + 2, height, stepFor(height));
  const [least, most] = [Math.min(-2, rise), Math.max(2, rise + 1)];
  const up = canvas.handle(GRAPH_PLAY.rise, least, most, rise);
  const steepness = run === 1 ? up : quotient(up, num(run));
  const sketch = new Sketch(canvas);
  const [low, high] = [Math.min(-1, Math.floor(height + least - 2.5)), Math.max(1, Math.ceil(height + most + 2.5))];
  const [from, to] = [
    { x: ZERO, y: start },
    { x: num(run), y: sum(start, up) },
  ];
  const rule = sum(product(steepness, X), start);
  const only = [
    sketch.add(call('axes', ...[-2, run + 2, low, high].map(num))),
    sketch.add(call('graph', equation(Y, rule)), { color: 'blue' }),
    ...legs(from, to, canvas),
    dragged(canvas, from.x, from.y, [start], ''),
    dragged(canvas, to.x, to.y, [up], ''),
    readout(chain(quoted('y'), rule)),
  ];
  return { only, text: GRAPH_PLAY.line };
}

/** The second of two lines turns about its intercept, while the first stays. */
function turning({ steps }: Solution, canvas: Canvas): Play | undefined {
  const [first, second] = steps.flatMap((step) => (isStep(step, 'read-slope') ? step.args : []));
  if (!first || !second) return undefined;
  const [run, rise, height] = [Number(second.slope.bottom), Number(second.slope.top), approximate(second.intercept)];
  const reach = Math.ceil(Math.max(Math.abs(height) + Math.abs(rise) + 3, Math.abs(approximate(first.intercept)), run));
  if (reach > 14 || !isOnGrid(second.intercept)) return undefined;
  const up = canvas.handle(GRAPH_PLAY.rise, -Math.abs(rise) - 2, Math.abs(rise) + 2, rise);
  const slope = run === 1 ? up : quotient(up, num(run));
  const sketch = new Sketch(canvas);
  const only = [
    sketch.add(call('axes', ...[-reach, reach, -reach, reach].map(num))),
    sketch.add(call('graph', first.solved), { color: 'blue' }),
    sketch.add(call('graph', equation(Y, sum(product(slope, X), second.intercept))), { color: 'purple' }),
    dragged(canvas, num(run), sum(second.intercept, up), [up], ''),
    tested(chain(slope, num(first.slope))),
  ];
  return { only, title: GRAPH_PLAY.turnTitle, text: GRAPH_PLAY.turn };
}

/** A point to drag up and down a vertical line. */
function upright({ x, y }: Point, known: Known, plane: () => string[], canvas: Canvas): Play {
  const height = handleOn(canvas, 'y', rangesOf(known)[1], approximate(y));
  return {
    only: [...plane(), dragged(canvas, x, height, [height])],
    title: GRAPH_PLAY.traceTitle,
    text: GRAPH_PLAY.upright,
  };
}

/** A point to drag along the last graph of the lesson, or in and out of its regions. */
function testing(solution: Solution, canvas: Canvas): Play | undefined {
  const known = lastKnown(solution);
  const graphs = known?.items.flatMap((item) => ('graph' in item && item.role !== 'guide' ? [item.graph] : [])) ?? [];
  const [start] = known?.landmarks.filter(({ x, y }) => isOnGrid(x, y)).slice(-1) ?? [];
  if (!known || !start || canvas.hasHandles || graphs.some((graph) => lengthOf(graph) > 22)) return undefined;
  const plane = (): string[] => planeWith(known, canvas, (item) => 'graph' in item);
  const regions = graphs.filter(
    (graph) => isInequality(graph) && freeLetters(graph).length === symbolsOf(graph).length,
  );
  if (regions.length > 0 && regions.length <= 3) {
    const { x, y } = freePoint(known, start, canvas);
    const only = [...plane(), dragged(canvas, x, y, [x, y]), tested(...regions.map((region) => at(region, x, y)))];
    return { only, title: GRAPH_PLAY.regionTitle, text: GRAPH_PLAY.region };
  }
  const graph = graphs.findLast(isEquation);
  const height = graph && heightIn(graph);
  if (!height)
    return graph &&
      isStraight(graph) &&
      !symbolsOf(graph).includes('y') &&
      !differInValue(...sidesOf(at(graph, start.x)))
      ? upright(start, known, plane, canvas)
      : undefined;
  // A root or a divisor is traced at whole numbers only, each of which is tried here.
  const isWhole = freeLetters(height).length < symbolsOf(height).length;
  const [stretch, from] =
    known.landmarks
      .filter(({ x }) => (isWhole ? Number.isInteger(approximate(x)) : isOnGrid(x)))
      .map(({ x }) => [stretchOf(height, approximate(x), rangesOf(known), -Infinity, isWhole), approximate(x)] as const)
      .find(([found]) => found) ?? [];
  if (!stretch || from === undefined) return undefined;
  const x = canvas.handle('x', stretch[0], stretch[1], from, stretch[2]);
  const y = at(height, x);
  return {
    only: [...plane(), dragged(canvas, x, y, [x]), readout(chain(quoted('y'), y, ...(isClosed(y) ? [] : [worked(y)])))],
    title: GRAPH_PLAY.traceTitle,
    text: GRAPH_PLAY.trace,
  };
}

const ofLastGraph = (_: unknown, canvas: Canvas, { solution }: Part): Play | undefined => testing(solution, canvas);

export const closings: Plays = {
  'pose-points'({ args: { wanted, points, known } }, canvas, { solution }) {
    const [first, second, third] = points;
    if (!first || !second || third || !isOnGrid(first.x, first.y, second.x, second.y)) return undefined;
    if (wanted === 'slope')
      return sameTree(first.x, second.x)
        ? upright(second, known, () => planeWith(known, canvas, () => true), canvas)
        : sloping([first, second], known, canvas);
    const [x = ZERO, y = ZERO] = solution.result.values;
    if (wanted === 'endpoint') return roaming([first, { x, y }], lastKnown(solution) ?? known, false, canvas);
    return wanted === 'distance' || wanted === 'midpoint'
      ? roaming([first, second], known, wanted === 'distance', canvas)
      : undefined;
  },
  'pose-two-lines': (_, canvas, { solution }) => turning(solution, canvas),
  'read-slope': ({ args }, canvas, { solution }) =>
    solution.steps.some(({ rule }) => rule === 'shade-side')
      ? undefined
      : (tilting(args.slope, args.intercept, canvas) ?? testing(solution, canvas)),
  'pose-line': ofLastGraph,
  'run-is-zero': ofLastGraph,
  'draw-line': ofLastGraph,
  'cross-axis': ofLastGraph,
  'pose-regions': ofLastGraph,
  'pose-parabola': ofLastGraph,
  'pose-table': ofLastGraph,
};
