import { spend } from '../../kernel/budget.js';
import { cross, distance, dot, minus, type Spot, type Spots, spotsOf } from '../../kernel/euclid/construction.js';
import { type Fact, isOrder } from '../../kernel/euclid/facts.js';
import type { Sketch } from '../../kernel/euclid/gaps.js';
import { extentOf, marginOf, type Order } from '../../kernel/euclid/order.js';

/** What is this close to zero is so because of the givens, and no flaw. */
const FORCED = 1e-6;

/** From 0, once an amount is `enough`, up to 1 as it vanishes. */
const lack = (amount: number, enough: number): number =>
  Math.abs(amount) < FORCED ? 0 : Math.max(0, 1 - Math.abs(amount) / enough) ** 2;

/** A triangle or quadrilateral should be neither thin, nor look isosceles, right-angled or parallel-sided by chance. */
function flawsOfShape(corners: readonly Spot[]): number {
  const sides = corners.map((corner, at) => minus(corners[(at + 1) % corners.length] as Spot, corner));
  let flaws = 0;
  for (const [at, side] of sides.entries()) {
    for (const step of corners.length === 4 ? [1, 2] : [1]) {
      const other = sides[(at + step) % sides.length] as Spot;
      const [a, b] = [Math.hypot(...side), Math.hypot(...other)];
      const [sine, cosine] = [cross(side, other) / (a * b), -dot(side, other) / (a * b)];
      flaws += 0.5 * lack((a - b) / (a + b), 0.08) + lack(Math.min(a, b) / Math.max(a, b), 0.55);
      flaws += step === 2 ? 0.5 * lack(sine, 0.2) : 3 * lack(sine, 0.72) + 0.6 * lack(cosine, 0.22);
      if (corners.length === 3 && cosine < -FORCED) flaws += 0.7;
    }
  }
  return flaws;
}

/** How badly a figure reads: 0 is well spread, well shaped and in no way special by accident. */
export function flawsOf(spots: Spots, parts: readonly Fact[], shapes: readonly string[]): number {
  const [all, extent] = [Object.values(spots), extentOf(spots)];
  spend(5 + all.length ** 3 / 25);
  let flaws = 0;
  for (const [first, a] of all.entries()) {
    for (let second = 0; second < first; second++) {
      const b = all[second] as Spot;
      const apart = distance(a, b) / extent;
      flaws += apart < 0.2 ? 0.6 * (0.2 / apart - 1) ** 1.5 : 0;
      for (let third = 0; third < second; third++) {
        const c = all[third] as Spot;
        const height = cross(minus(b, a), minus(c, a)) / Math.max(apart * extent, distance(a, c), distance(b, c));
        flaws += 0.3 * lack(height / extent, 0.04);
      }
    }
  }
  for (const part of parts) if (isOrder(part)) flaws += 2 * lack(marginOf(part, spots), 0.25);
  for (const shape of shapes) flaws += flawsOfShape([...shape].map((point) => spots[point] as Spot));
  return Number.isNaN(flaws) ? Infinity : flaws;
}

/** The triangles and polygons that some facts name. */
export function shapesIn(facts: readonly Fact[]): string[] {
  const named = facts.flatMap(({ kind, points }) => {
    if (kind === 'congruent' || kind === 'similar') return [points.slice(0, 3), points.slice(3)];
    return /^(triangle|polygon|isosceles|equilateral|parallelogram|rectangle|rhombus|square)$/.test(kind) ? points : [];
  });
  return [...new Map(named.toReversed().map((shape) => [[...shape].sort().join(''), shape])).values()].reverse();
}

/** Shapes that share no point should not overlap. */
export function overlapOf(spots: Spots, shapes: readonly string[], parts: readonly Fact[]): number {
  const [first, second] = shapes.map((shape) => [...shape].map((point) => spots[point] as Spot));
  const isTied = ({ kind, points }: Fact): boolean =>
    kind !== 'equation' && shapes.slice(0, 2).every((shape) => [...shape].some((point) => points.includes(point)));
  if (!first || !second || first.some((spot) => second.includes(spot)) || parts.some(isTied)) return 0;
  const middle = (corners: Spot[]): Spot =>
    [0, 1].map((axis) => corners.reduce((all, spot) => all + (spot[axis] as number), 0) / corners.length) as [
      number,
      number,
    ];
  const reach = (corners: Spot[]): number => Math.max(...corners.map((spot) => distance(spot, middle(corners))));
  const apart = minus(middle(first), middle(second));
  return (
    8 * lack(Math.hypot(...apart) / (reach(first) + reach(second)), 1.15) +
    lack(Math.min(reach(first), reach(second)) / Math.max(reach(first), reach(second)), 0.7)
  );
}

/** The two points that should lie level, left and right, with the rest of their shape above: a base, or a given line. */
export function baseOf(spots: Spots, given: readonly Fact[], shapes: readonly string[]): [string, string] {
  const [shape] = shapes;
  const at = (point = ''): Spot => spots[point] as Spot;
  const sides = [...(shape ?? '')].map((_, index) => `${shape}${shape}`.slice(index, index + 3));
  const slant = ([a, b, c]: string): number =>
    Math.abs(distance(at(c), at(a)) - distance(at(c), at(b))) / distance(at(a), at(b));
  const isSquare = ([a, b, c]: string): boolean => Math.abs(dot(minus(at(a), at(b)), minus(at(c), at(b)))) < FORCED;
  const parallel = given.find(({ kind }) => kind === 'parallel')?.points;
  const triangleBase = [1, 0, 2].map((index) => sides[index] ?? '');
  const chosen =
    shape?.length === 3
      ? (triangleBase.find((side) => slant(side) < FORCED) ?? triangleBase.find(isSquare) ?? triangleBase[0])
      : (parallel ??
        sides[0] ??
        given.find(({ kind }) => kind === 'collinear' || kind === 'midpoint')?.points ??
        Object.keys(spots).join(''));
  const [a = '', b = '', c = a] = chosen ?? '';
  const isAbove = cross(minus(at(b), at(a)), minus(at(c), at(a))) >= -FORCED;
  return isAbove || (shape?.length !== 3 && parallel && !shape) ? [a, b] : [b, a];
}

/** A bisector is thought of as inside its angle, though the line runs on. */
export const strayingOf = (spots: Spots, given: readonly Fact[]): number =>
  3 * given.filter(({ kind, points }) => kind === 'bisects' && marginOf({ kind: 'inAngle', points }, spots) < 0).length;

/** Lines that cross should do so plainly, and not look perpendicular by chance. */
export const flawsOfCrossings = (spots: Spots, crossings: readonly Order[]): number =>
  crossings.reduce((all, crossing) => {
    const sine = Math.min(1, marginOf(crossing, spots));
    return all + 0.5 * lack(sine, 0.4) + 0.5 * lack(1 - sine ** 2, 0.08);
  }, 0);

/** A sketch or its mirror image, whichever has the letters of a shape running anticlockwise, as books do. */
export function anticlockwise(sketch: Sketch, shape = ''): Sketch {
  const [a, b, c] = spotsOf(shape, sketch.spots);
  if (!a || !b || !c || cross(minus(b, a), minus(c, a)) >= 0) return sketch;
  return {
    ...sketch,
    spots: Object.fromEntries(Object.entries(sketch.spots).map(([point, [x, y]]) => [point, [-x, y]])),
  };
}
