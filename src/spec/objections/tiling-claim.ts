import { equation, num } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { tidy, total } from '../../kernel/geometry/arithmetic.js';
import { magnitude } from '../../kernel/geometry/judge.js';
import { type Polygon, pointAt, signedArea } from '../../kernel/geometry/plane.js';
import { provesSimple } from '../../kernel/geometry/polygons.js';
import { encloses } from '../../kernel/geometry/tiling.js';
import { explained, type Outcome, refuted, unproved } from '../outcome.js';
import type { Prover } from '../prover.js';
import type { Range } from '../scene/params.js';

type Spot = readonly [x: number, y: number];

const MOST_CORNERS_SEARCHED = 200;

function seemsInside(outline: readonly Spot[], [x, y]: Spot): boolean {
  let inside = false;
  for (const [at, [ax, ay]] of outline.entries()) {
    const [bx, by] = outline[(at + 1) % outline.length] as Spot;
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return inside;
}

/** Places just to each side of every edge, where a gap or an overlap shows. The roundest come first. */
function* spotsBeside(outlines: readonly (readonly Spot[])[]): Generator<Spot> {
  for (const nearness of [1e-1, 1e-2, 1e-4, 1e-7]) {
    for (const outline of outlines) {
      for (const [at, [ax, ay]] of outline.entries()) {
        const [bx, by] = outline[(at + 1) % outline.length] as Spot;
        const places = Math.min(15, Math.max(0, Math.ceil(-Math.log10(nearness * Math.hypot(bx - ax, by - ay))) + 1));
        for (const [along, aside] of [0.47, 0.13, 0.89].flatMap(
          (part) =>
            [
              [part, nearness],
              [part, -nearness],
            ] as const,
        )) {
          const spot = [ax + along * (bx - ax) - aside * (by - ay), ay + along * (by - ay) + aside * (bx - ax)];
          if (spot.every(Number.isFinite)) yield spot.map((value) => Number(value.toFixed(places))) as [number, number];
        }
      }
    }
  }
}

function positionsOf(ranges: readonly Range[]): Map<string, number>[] {
  const position = (pick: (range: Range, at: number) => number) =>
    new Map(ranges.map((range, at) => [range.name, pick(range, at)]));
  const corners = Array.from({ length: ranges.length > 0 ? 2 ** Math.min(ranges.length, 4) : 0 }, (_, bits) =>
    position(({ min, max }, at) => ((bits >> (at % 4)) & 1 ? max : min)),
  );
  return [position(({ value }) => value), ...corners, position(({ typical }) => typical)];
}

/** Looks in doubles for a point that is covered the wrong number of times, and has the kernel confirm it. */
function gapOrOverlap(
  polygons: readonly Polygon[],
  position: Map<string, number>,
  prover: Prover,
): Outcome | undefined {
  const outlines = polygons.map((corners) =>
    corners.map(({ x, y }): Spot => [approximate(x, position), approximate(y, position)]),
  );
  const exact = new Map([...position].map(([name, value]): [string, Expr] => [name, num(value)]));
  const isWrong = ([inRegion, ...inPieces]: readonly unknown[]): boolean =>
    inPieces.filter(Boolean).length !== Number(inRegion);
  let tries = 6;
  for (const spot of spotsBeside(outlines)) {
    if (!isWrong(outlines.map((outline) => seemsInside(outline, spot)))) continue;
    const fixed = polygons.map((corners) =>
      corners.map(({ x, y }) => pointAt(substitute(x, exact), substitute(y, exact))),
    );
    const inside = fixed.map((corners) => encloses(corners, { x: num(spot[0]), y: num(spot[1]) }, prover.premises));
    if (inside.includes(undefined) || !isWrong(inside)) {
      if (--tries > 0) continue;
      return undefined;
    }
    const covers = inside.slice(1).filter(Boolean).length;
    const fault = !inside[0]
      ? 'is in a piece but outside the region'
      : covers === 0
        ? 'is in no piece'
        : `is in ${covers} pieces`;
    const counterexample = Object.fromEntries([...position].map(([name, value]) => [name, String(value)]));
    return explained({ ...refuted(''), counterexample }, `the point (${spot.join(', ')}) ${fault}`);
  }
  return undefined;
}

function areasDiffer(polygons: readonly Polygon[], prover: Prover): Outcome | undefined {
  if (!polygons.every((polygon) => provesSimple(polygon, prover.premises))) return undefined;
  const [whole, ...parts] = polygons.map((polygon) => magnitude(signedArea(polygon), prover.premises)) as [
    Expr,
    ...Expr[],
  ];
  const outcome = prover.check(equation(tidy(total(parts)), whole));
  const explanation = `The pieces (left) do not have the area of the region (right). ${outcome.explanation}`;
  return outcome.status === 'refuted' ? { ...outcome, explanation } : undefined;
}

/** Looks for a gap or an overlap in a tiling that was not proved. */
export function whyNotTiled(region: Polygon, pieces: readonly Polygon[], prover: Prover): Outcome {
  const polygons = [region, ...pieces];
  const corners = polygons.flat();
  const ranges = symbolsOf(...corners.flatMap(({ x, y }) => [x, y])).flatMap(
    (name) => prover.premises.ranges.get(name) ?? [],
  );
  let failure = areasDiffer(polygons, prover);
  for (const position of corners.length <= MOST_CORNERS_SEARCHED ? positionsOf(ranges) : []) {
    failure ??= gapOrOverlap(polygons, position, prover);
  }
  return (
    failure ??
    unproved('The edges could not be matched up. Each polygon must keep its orientation and never cross itself.')
  );
}
