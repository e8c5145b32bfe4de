import type { Drawing } from '../../../check/euclid/draw.js';
import { print } from '../../../expr/print.js';
import { spend } from '../../../kernel/budget.js';
import {
  type Curve,
  cross,
  distance,
  dot,
  minus,
  type Placement,
  type Spot,
  type Spots,
  spotOf,
  turnAt,
} from '../../../kernel/euclid/construction.js';
import type { Diagram } from '../../../kernel/euclid/diagram.js';
import { type Fact, groupsOf, isOrder, measuresIn } from '../../../kernel/euclid/facts.js';
import { extentOf } from '../../../kernel/euclid/order.js';
import { pointsIn } from '../../../kernel/euclid/sums.js';

/** A point to add to a figure. */
export interface Auxiliary {
  readonly statement: string;
  readonly placement: Placement;
  readonly spot: Spot;
}

const sidesOf = (corners: string): string[] => [...corners].map((_, at) => (corners + corners).slice(at, at + 2));
const armsOf = (angle: string): string[] => [angle.slice(0, 2), angle.slice(1)].filter((ends) => ends.length === 2);

/** The lines that some facts speak of, and so that their figure shows. */
export function linesDrawn(facts: readonly Fact[], diagram: Diagram): Set<string> {
  const segments = facts.flatMap((fact): string[] => {
    const { kind, points } = fact;
    if (kind === 'equation') return measuresIn(fact).map(pointsIn).flatMap(armsOf);
    if (kind === 'bisects') return [...armsOf(points.slice(1)), `${points[0]}${points[2]}`];
    if (kind === 'tangent' || kind === 'collinear' || kind === 'midpoint') return armsOf(points);
    if (/^(onCircle|onDiameter|concyclic|centroid|at)$/.test(kind)) return [];
    return isOrder(fact) && kind !== 'triangle' && kind !== 'polygon' ? [] : groupsOf(fact).flatMap(sidesOf);
  });
  return new Set(segments.map((ends) => diagram.lineThrough(ends)));
}

/** How many equal lengths, special directions and circles a new point takes part in. A useful one has more than it was given. */
function coincidencesAt(spot: Spot, spots: Spots, lines: readonly string[]): number {
  const all = Object.values(spots);
  const near = 1e-7 * extentOf(spots);
  const lengths = all.flatMap((a, at) => all.slice(0, at).map((b) => distance(a, b)));
  const ways = lines.map((line) => minus(spots[line[0] as string] as Spot, spots[line[1] as string] as Spot));
  spend(all.length ** 3 / 8);
  let count = 0;
  for (const [at, a] of all.entries()) {
    const [way, far] = [minus(a, spot), distance(a, spot)];
    if (lengths.some((length) => Math.abs(length - far) < near)) count++;
    if (ways.some((other) => Math.min(Math.abs(cross(way, other)), Math.abs(dot(way, other))) < near * far))
      count += 0.6;
    for (const [index, b] of all.slice(0, at).entries()) {
      if (Math.abs(distance(b, spot) - far) < near) count++;
      const turn = turnAt(a, spot, b);
      if (Math.abs(Math.sin(turn)) < 1e-7) continue;
      if (Math.abs(Math.cos(turn)) < 1e-7) count += 0.5;
      if (all.slice(0, index).some((c) => Math.abs(Math.sin(turnAt(a, c, b) - turn)) < 1e-7)) count += 0.7;
    }
  }
  return count;
}

/** The usual extra points, the likeliest to help first. */
export function auxiliaries(
  { sketch: { spots } }: Drawing,
  diagram: Diagram,
  facts: readonly Fact[],
  goal: readonly Fact[],
): Auxiliary[] {
  const points = Object.keys(spots);
  const X = [...'DEFGHMNPQRSTXYZKLUVWJIOABC'].find((letter) => !points.includes(letter)) as string;
  const lines = [...linesDrawn([...facts, ...goal], diagram)];
  const ends = lines.map((line) => `${line[0]}${line.at(-1)}`);
  const pairs = points.flatMap((a, at) => points.slice(at + 1).map((b) => a + b));
  const found: (Auxiliary & { rank: number })[] = [];
  const size = extentOf(spots);
  const offer = (rank: number, statement: string, on: Curve[], at: number[] = []): void => {
    const placement = { point: X, on, at };
    const spot = spotOf(placement, spots);
    const gaps = Object.values(spots).map((other) => distance(other, spot) / size);
    spend(2 + found.length / 50);
    if (
      !(Math.min(...gaps) > 0.004 && Math.min(...gaps) < 4) ||
      found.some((other) => distance(other.spot, spot) < 1e-7 * size && other.rank < rank - 2)
    )
      return;
    found.push({ statement, placement, spot, rank });
  };
  const line = (of: string): Curve => ({ is: 'line', of });
  const isOn = (point: string, of: string): boolean => diagram.lineThrough(of).includes(point);

  for (const { centre, points: on, diameter } of diagram.circles) {
    const [a, b, c] = on;
    if (!centre && !diameter)
      offer(
        -3,
        `${X} = circumcentre(${a}${b}${c})`,
        [`${a}${b}`, `${b}${c}`].map((of) => ({ is: 'mediator', of })),
      );
    for (const point of centre ? on : '')
      offer(1, `${centre} = midpoint(${point}${X})`, [
        line(point + centre),
        { is: 'fraction', of: point + centre, by: 2 },
      ]);
  }
  for (const [at, first] of ends.entries()) {
    const isAsked = (each: string): boolean =>
      goal.some((fact) =>
        groupsOf(fact).some((group) => group.length === 2 && diagram.lineThrough(group) === diagram.lineThrough(each)),
      );
    for (const second of ends.slice(at + 1))
      offer(isAsked(first) && isAsked(second) ? -4 : 1, `${X} = intersection(${first}, ${second})`, [
        line(first),
        line(second),
      ]);
  }
  for (const of of pairs) {
    const isDrawn = lines.includes(diagram.lineThrough(of));
    offer(isDrawn ? 0 : 1.5, `${X} = midpoint(${of})`, [line(of), { is: 'mediator', of }]);
    for (const way of isDrawn ? [of, `${of[1]}${of[0]}`] : []) {
      offer(2.5, `${way[1]} = midpoint(${way[0]}${X})`, [line(way), { is: 'fraction', of: way, by: 2 }]);
      if (ends.includes(way) || ends.includes(of))
        offer(points.length < 6 ? 0.5 : 6, `between(${way[0]}, ${way[1]}, ${X})`, [line(way)], [1.437]);
    }
  }
  for (const point of points) {
    for (const of of ends.filter((each) => !isOn(point, each))) {
      offer(0.5, `${X} = foot(${point}, ${of})`, [line(of), { is: 'perpendicular', of: point + of }]);
      const parallel: Curve = { is: 'parallel', of: point + of };
      for (const at of points.length < 7 ? [0.537, -0.537] : [])
        offer(-0.5, `parallel(${point}${X}, ${of})`, [parallel], [at]);
      for (const other of ends.filter((each) => each !== of && !isOn(point, each)))
        offer(3, `parallel(${point}${X}, ${of}) and collinear(${other[0]}, ${X}, ${other[1]})`, [
          parallel,
          line(other),
        ]);
      if ([...of].every((end) => lines.includes(diagram.lineThrough(point + end))))
        offer(1, `bisects(${point}${X}, angle(${of[0]}${point}${of[1]})) and between(${of[0]}, ${X}, ${of[1]})`, [
          line(of),
          { is: 'bisector', of: `${of[0]}${point}${of[1]}` },
        ]);
    }
  }
  // The converse of Pythagoras' theorem is proved with a right triangle built beside the given one.
  for (const [vertex = '', a = '', b = ''] of facts.some((fact) => fact.says && /\^/.test(print(fact.says)))
    ? points.flatMap((each) => pairs.flatMap((of) => (of.includes(each) ? [] : each + of)))
    : [])
    for (const branch of [1, -1])
      offer(
        0,
        `perpendicular(${vertex}${X}, ${vertex}${a}) and ${vertex}${X} = ${vertex}${b}`,
        [
          { is: 'perpendicular', of: vertex + vertex + a },
          { is: 'circle', of: vertex + vertex + b },
        ],
        [branch],
      );
  const scores = new Map(found.map((each) => [each, each.rank - 0.6 * coincidencesAt(each.spot, spots, ends)]));
  return found.sort((a, b) => (scores.get(a) as number) - (scores.get(b) as number));
}
