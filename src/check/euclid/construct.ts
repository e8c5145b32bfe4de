import { num } from '../../expr/build.js';
import { clean } from '../../expr/numeric.js';
import { attempt, spend } from '../../kernel/budget.js';
import {
  type Construction,
  type Curve,
  cross,
  distance,
  type Locus,
  locusOf,
  meeting,
  minus,
  nearestOn,
  norm,
  type Placement,
  pointOn,
  type Spot,
  type Spots,
  shifted,
  turnAt,
} from '../../kernel/euclid/construction.js';
import { type Fact, isOrder } from '../../kernel/euclid/facts.js';
import type { Sketch } from '../../kernel/euclid/gaps.js';
import { extentOf } from '../../kernel/euclid/order.js';
import { type Sampler, seeded } from './sample.js';
import { copyOf, dialsOfLetters, dialsOfPoint, inner, slopesOf } from './settle.js';

const degrees = (turn: number): number => clean((turn * 180) / Math.PI);

/** The curves from the points `placed` that might pass through `point`, plainest first. Any number in one is measured to fit. */
function* curvesThrough(point: string, placed: string, spots: Spots, hasAxes: boolean): Generator<Curve> {
  const [here, all] = [spots[point] as Spot, [...placed]];
  const at = (name = ''): Spot => spots[name] as Spot;
  const pairs = all.flatMap((a, index) => all.slice(index + 1).map((b) => a + b));
  const ordered = pairs.flatMap((pair) => [pair, `${pair[1]}${pair[0]}`]);
  if (hasAxes) {
    yield* [
      { is: 'upright', of: '', by: clean(here[0]) } as const,
      { is: 'across', of: '', by: clean(here[1]) } as const,
    ];
    for (const of of all) yield* [{ is: 'upright', of } as const, { is: 'across', of } as const];
  }
  for (const is of ['line', 'mediator'] as const) for (const of of pairs) yield { is, of };
  for (const is of ['perpendicular', 'parallel', 'circle'] as const)
    for (const from of all) for (const pair of pairs) yield { is, of: from + pair };
  for (const of of all) yield { is: 'circle', of, by: clean(distance(here, at(of))) };
  for (const vertex of all) {
    for (const [a, b] of pairs.filter((pair) => !pair.includes(vertex))) {
      yield* [
        { is: 'bisector', of: `${a}${vertex}${b}` } as const,
        { is: 'circumcircle', of: `${a}${b}${vertex}` } as const,
      ];
    }
  }
  for (const of of ordered) yield { is: 'turned', of, by: degrees(turnAt(at(of[1]), at(of[0]), here)) };
  for (const of of pairs) {
    yield { is: 'arc', of, by: degrees(turnAt(at(of[0]), here, at(of[1]))) };
    yield { is: 'fraction', of, by: clean(nearestOn(locusOf({ is: 'line', of }, spots), here)) };
    for (const centre of all)
      yield { is: 'circle', of: centre + of, by: clean(distance(here, at(centre)) / distance(at(of[0]), at(of[1]))) };
  }
  if (all.length > 7) return;
  for (const arm of ordered) {
    for (const [a, b] of pairs) {
      for (const vertex of all.filter((each) => each !== a && each !== b))
        yield* [1, -1].map((by) => ({ is: 'turned' as const, of: `${arm}${a}${vertex}${b}`, by }));
    }
  }
}

const headingOf = (locus: Locus, spot: Spot): Spot =>
  'from' in locus ? locus.along : [locus.centre[1] - spot[1], spot[0] - locus.centre[0]];

/** The handles, or the branch, that put a point on its curves where the spots have it. */
export function placementAt(point: string, on: readonly Curve[], spots: Spots, earlier: string): Placement {
  const here = spots[point] as Spot;
  const [first, second] = on.map((curve) => locusOf(curve, spots));
  if (!first || !second) return { point, on, at: first ? [nearestOn(first, here)] : here };
  if ('from' in first && 'from' in second) return { point, on, at: [] };
  const branch = distance(meeting(first, second, 1), here) < distance(meeting(first, second, -1), here) ? 1 : -1;
  const other = meeting(first, second, -branch);
  const isTaken = [...earlier].some((name) => distance(spots[name] as Spot, other) < 1e-6 * distance(other, here));
  return { point, on, at: [isTaken ? 0 : branch] };
}

/** An orthonormal basis with these rows added to it. */
function widened(basis: readonly number[][], rows: readonly number[][], least: number): number[][] {
  const all = [...basis];
  for (const row of rows) {
    const rest = all.reduce((left, unit) => {
      const share = inner(left, unit);
      return left.map((value, at) => value - share * (unit[at] as number));
    }, row);
    const size = Math.sqrt(inner(rest, rest));
    if (size > least) all.push(rest.map((value) => value / size));
  }
  return all;
}

const [MOST_TRIALS, WORK] = [60, 120_000];

function search(sampler: Sampler, sketch: Sketch, pins: readonly Fact[]): Construction | undefined {
  const [points, size, draft] = [Object.keys(sketch.spots), extentOf(sketch.spots), copyOf(sketch)];
  const dials = [...points.flatMap((point) => dialsOfPoint(draft, point, size)), ...dialsOfLetters(draft)];
  const slopes = slopesOf([...sampler.parts.filter((part) => !isOrder(part)), ...pins], draft, dials);
  const bound = widened(
    [],
    (slopes[0] ?? []).map((_, gap) => slopes.map((own) => own[gap] as number)),
    1e-4,
  );
  // A curve is one of the construction's if the point stays on it in another figure that meets the givens.
  const random = seeded(4);
  for (const dial of dials) dial.nudge(0.02 * (random() - 0.5));
  const other = sampler.settled(draft, pins);
  if (!other) return undefined;
  const hasAxes = pins.length > 0 || sampler.given.some(({ kind }) => kind === 'at');

  const curvesFor = (point: string, placed: string, count: number): Curve[] | undefined => {
    const [found, headings] = [[] as Curve[], [] as Spot[]];
    const passes = (curve: Curve, { spots }: Sketch): boolean => {
      const [locus, here] = [locusOf(curve, spots), spots[point] as Spot];
      return (
        !('radius' in locus && locus.radius > 1e3 * size) &&
        distance(pointOn(locus, nearestOn(locus, here)), here) < 1e-8 * size
      );
    };
    for (const curve of count > 0 ? curvesThrough(point, placed, sketch.spots, hasAxes) : []) {
      spend(1);
      if (
        (pins.length > 0 && /across|upright/.test(curve.is) && curve.of) ||
        !passes(curve, other) ||
        !passes(curve, sketch)
      )
        continue;
      const heading = headingOf(locusOf(curve, sketch.spots), sketch.spots[point] as Spot);
      if (headings.some((each) => Math.abs(cross(each, heading)) < 0.01 * norm(each) * norm(heading))) continue;
      headings.push(heading);
      if (found.push(curve) === count) break;
    }
    return found.length === count ? found : undefined;
  };

  let trials = 0;
  const extend = (placed: string, basis: readonly number[][]): Placement[] | undefined => {
    if (placed.length === points.length) return [];
    for (const [at, point] of points.entries()) {
      if (placed.includes(point) || trials++ > MOST_TRIALS) continue;
      const wider = widened(
        basis,
        [0, 1].map((axis) => dials.map((_, index) => Number(index === 2 * at + axis))),
        1e-3,
      );
      const on = curvesFor(point, placed, 2 - (wider.length - basis.length));
      const rest = on && extend(placed + point, wider);
      if (on && rest) return [placementAt(point, on, sketch.spots, placed), ...rest];
    }
    return undefined;
  };
  return extend('', bound);
}

export const pinned = (point: string, [x, y]: Spot): Placement => ({
  point,
  on: [
    { is: 'upright', of: '', by: x },
    { is: 'across', of: '', by: y },
  ],
  at: [],
});

/**
 * A construction of a sketch, with as much freedom as the givens leave. It may use what is true but not given, since it
 * only draws. Where ruler and compass will not do, more and more points are pinned.
 */
export function constructionOf(sampler: Sampler, sketch: Sketch): Construction {
  const spots = Object.entries(sketch.spots);
  for (const count of [0, 2, 3, 4].filter((each) => each < spots.length)) {
    const pins = spots.slice(0, count).map(([points, [x, y]]): Fact => ({ kind: 'at', points, x: num(x), y: num(y) }));
    const found = attempt(WORK, () => search(sampler, sketch, pins));
    if (Array.isArray(found)) return found;
  }
  return spots.map(([point, spot]) => pinned(point, spot));
}

/** The same construction, slid and turned so that `from` is the origin and `to` is level with it, on its right. */
export function levelled(construction: Construction, spots: Spots, from: string, to: string): Construction {
  const [origin, way] = [spots[from] as Spot, minus(spots[to] as Spot, spots[from] as Spot)];
  const [cos, sin] = [way[0] / norm(way), way[1] / norm(way)];
  const moved = (spot: Spot): Spot => {
    const [x, y] = minus(spot, origin);
    return shifted([x * cos, -x * sin], [sin, cos], y);
  };
  const turned = Object.fromEntries(Object.entries(spots).map(([name, spot]) => [name, moved(spot)]));
  const names = construction.map(({ point }) => point).join('');
  return construction.map(({ point, on }, at) =>
    on.some(({ of }) => of === '')
      ? pinned(point, turned[point] as Spot)
      : placementAt(point, on, turned, names.slice(0, at)),
  );
}
