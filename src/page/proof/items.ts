// What each fact speaks of in the figure.
import type { Expr } from '../../expr/tree.js';
import { contains } from '../../expr/walk.js';
import { distance, place, type Spot, type Spots } from '../../kernel/euclid/construction.js';
import { type Fact, measuresIn } from '../../kernel/euclid/facts.js';
import { isLength, pointsIn } from '../../kernel/euclid/sums.js';
import type { CheckedProof, Stated } from '../../spec/checked.js';
import type { Item } from './player/program.js';

export const sidesOf = (corners: string): string[] =>
  [...corners].map((from, at) => from + corners.at((at + 1) % corners.length));

/** The lines of a figure as it is first drawn. */
export class Lines {
  readonly spots: Spots;

  constructor(private readonly proof: CheckedProof) {
    this.spots = place(proof.figure);
  }

  /** All the points on the line through two, in order. */
  through(ends: string): string {
    return this.proof.straight.find((row) => [...ends].every((end) => row.includes(end))) ?? [...ends].sort().join('');
  }

  /** The points from the first of these to the last, with those between. */
  along(points: string): string {
    const row = this.through(points);
    const places = [...points].map((point) => row.indexOf(point));
    return row.slice(Math.min(...places), Math.max(...places) + 1);
  }

  isCrossing(point: string): boolean {
    return this.proof.straight.filter((row) => row.slice(1, -1).includes(point)).length > 1;
  }

  length(ends: string): number {
    return distance(this.spots[ends[0] as string] as Spot, this.spots[ends.at(-1) as string] as Spot);
  }

  /** One name for an angle, whichever points of its arms are used. */
  angleKey(name: string): string {
    const [from = '', vertex = '', to = ''] = name;
    const next = (end: string): string => {
      const run = this.along(vertex + end);
      return run.at(run[0] === vertex ? 1 : -2) as string;
    };
    return vertex + [next(from), next(to)].sort().join('');
  }

  /** The angle between two lines, at the point where they meet if that has a name. */
  corner(one: string, other: string): Item {
    const vertex = [...this.through(one)].find((point) => this.through(other).includes(point));
    const arm = (ends: string): string =>
      [...ends]
        .filter((end) => end !== vertex)
        .sort((a, b) => this.length(vertex + b) - this.length(vertex + a))[0] as string;
    return vertex ? `∠${arm(one)}${vertex}${arm(other)}` : `+${one}${other}`;
  }

  /** One name for a circle, whichever of its points are used. */
  circle(points: string, centre?: string): Item {
    const known = this.proof.circles.find(
      (each) => (!centre || each.centre === centre) && [...points].every((point) => each.points.includes(point)),
    );
    if (known?.centre ?? centre) return `@${known?.centre ?? centre}${(known?.points ?? points)[0]}`;
    return known?.diameter ? `/${known.diameter}` : `@${[...(known?.points ?? points)].slice(0, 3).sort().join('')}`;
  }
}

const isReflexIn = (statement: Expr | undefined, name: string): boolean =>
  !!statement &&
  contains(
    statement,
    (node) =>
      node.kind === 'call' &&
      node.name === 'reflex' &&
      contains(node, (arg) => arg.kind === 'symbol' && arg.name === name),
  );

export function itemsOfFact(fact: Fact, lines: Lines): Item[] {
  const { points } = fact;
  const [a = '', b = '', c = '', d = ''] = points;
  switch (fact.kind) {
    case 'equation':
      return measuresIn(fact).flatMap((measure) => {
        const name = pointsIn(measure);
        return isLength(measure) ? measure : name ? (isReflexIn(fact.says, name) ? '⟲' : '∠') + name : [];
      });
    case 'at':
      return [points];
    case 'collinear':
      return [points];
    case 'midpoint':
      return [b + a, a + c];
    case 'parallel':
    case 'concurrent':
      return points.match(/../g) ?? [];
    case 'perpendicular':
      return [a + b, c + d, lines.corner(a + b, c + d)];
    case 'congruent':
    case 'similar':
      return [`#${points.slice(0, 3)}`, `#${points.slice(3)}`];
    case 'bisects':
      return [c + a, `∠${b}${c}${a}`, `∠${a}${c}${d}`];
    case 'concyclic':
      return [lines.circle(a + b + c), ...points];
    case 'onCircle':
      return [lines.circle(c, b), a];
    case 'onDiameter':
      return [lines.circle(points), b + c, a];
    case 'tangent':
      return [`~${a}${b}`, lines.circle(b, c)];
    case 'centroid':
      return [`#${points.slice(1)}`, a];
    case 'triangle':
    case 'polygon':
    case 'isosceles':
    case 'equilateral':
    case 'parallelogram':
    case 'rectangle':
    case 'rhombus':
    case 'square':
      return [`#${points}`];
    default:
      return [];
  }
}

export const itemsOf = (stated: readonly Stated[], lines: Lines): Item[] => [
  ...new Set(stated.flatMap(({ facts }) => facts.flatMap((fact) => itemsOfFact(fact, lines)))),
];
