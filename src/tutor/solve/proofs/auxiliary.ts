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
import { Diagram, sorted } from '../../../kernel/euclid/diagram.js';
import type { Fact } from '../../../kernel/euclid/facts.js';
import { parseAboutFigure } from '../../../kernel/euclid/notation.js';
import { extentOf, marginOf } from '../../../kernel/euclid/order.js';
import { factsOf } from '../../../kernel/euclid/statements.js';
import { linesDrawn } from './drawn.js';

/** A point to add to a figure. */
export interface Auxiliary {
  readonly statement: string;
  readonly placement: Placement;
  readonly spot: Spot;
}

export const spotsWith = (spots: Spots, added: readonly Auxiliary[]): Spots => ({
  ...spots,
  ...Object.fromEntries(added.map(({ placement, spot }) => [placement.point, spot])),
});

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

/** A way to make a new point X, and how far down a teacher's list it comes. */
type Idea = readonly [rank: number, statement: (X: string) => string, on: readonly Curve[], at?: readonly number[]];

const line = (of: string): Curve => ({ is: 'line', of });
const foot = (point: string, of: string, rank = 0.5): Idea => [
  rank,
  (X) => `${X} = foot(${point}, ${of})`,
  [line(of), { is: 'perpendicular', of: point + of }],
];
const crossing = (first: string, second: string, rank = 1): Idea => [
  rank,
  (X) => `${X} = intersection(${first}, ${second})`,
  [line(first), line(second)],
];
const doubled = ([from, to]: string, rank: number): Idea => [
  rank,
  (X) => `${to} = midpoint(${from}${X})`,
  [line(`${from}${to}`), { is: 'fraction', of: `${from}${to}`, by: 2 }],
];

/** The usual points to add to one figure. */
class Ideas {
  /** The two ends of each line that is drawn. */
  readonly ends: string[];
  private readonly points: string[];
  private readonly diagram: Diagram;
  private readonly drawn: ReadonlySet<string>;

  constructor(
    private readonly spots: Spots,
    private readonly given: readonly Fact[],
    private readonly goal: readonly Fact[],
  ) {
    this.points = Object.keys(spots);
    this.diagram = new Diagram(given, spots);
    this.drawn = linesDrawn([...given, ...goal], this.diagram);
    this.ends = [...this.drawn].map((each) => `${each[0]}${each.at(-1)}`);
  }

  /** Each is one point, or the feet of a few perpendiculars: from one point, or onto one line. */
  *all(): Generator<readonly Idea[]> {
    for (const idea of [...this.onCircles(), ...this.crossings(), ...this.alongSegments(), ...this.fromPoints()])
      yield [idea];
    for (const point of this.points) {
      const sides = this.given.flatMap(({ kind, points: [end, ...angle] }) =>
        kind === 'bisects' && this.isOn(point, `${end}${angle[1]}`) && !angle.includes(point)
          ? [0, 2].map((at) => this.diagram.lineThrough(`${angle[1]}${angle[at]}`))
          : [],
      );
      const arms = [...new Set(sides)].filter((side) => !side.includes(point));
      if (arms.length === 2 || arms.length === 3)
        yield arms.map((arm) => foot(point, `${arm[0]}${arm.at(-1)}`, -2 * arms.length));
    }
    for (const of of this.points.length < 8 ? this.ends : []) {
      for (const [a = '', b = ''] of this.pairs())
        if (!this.isOn(a, of) && !this.isOn(b, of)) yield [foot(a, of, 4), foot(b, of)];
      for (const point of this.points)
        for (const other of this.ends.filter((each) => each > of && this.areParallel(each, of)))
          yield [foot(point, of, 4), foot(point, other)];
    }
  }

  private isOn = (point: string, of: string): boolean => this.diagram.lineThrough(of).includes(point);
  private isDrawn = (of: string): boolean => this.drawn.has(this.diagram.lineThrough(of));
  private pairs = (): string[] => this.points.flatMap((a, at) => this.points.slice(at + 1).map((b) => a + b));
  private areParallel = (first: string, second: string): boolean =>
    marginOf({ kind: 'crossing', points: first + second }, this.spots) < 1e-7;

  private *onCircles(): Generator<Idea> {
    for (const { centre, points, diameter } of this.diagram.circles) {
      const [a, b, c] = points;
      if (!centre && !diameter)
        yield [
          -3,
          (X) => `${X} = circumcentre(${a}${b}${c})`,
          [`${a}${b}`, `${b}${c}`].map((of) => ({ is: 'mediator', of })),
        ];
      for (const point of centre ? points : '') yield doubled(point + centre, 1);
    }
  }

  private *crossings(): Generator<Idea> {
    const asked = linesDrawn(
      this.goal.filter(({ kind }) => kind === 'perpendicular' || kind === 'concurrent'),
      this.diagram,
    );
    const parted = (a: string, b: string): boolean =>
      marginOf({ kind: 'oppositeSides', points: a + b }, this.spots) > 0;
    for (const [at, first] of this.ends.entries()) {
      for (const second of this.ends.slice(at + 1)) {
        const isAsked = [first, second].every((each) => asked.has(this.diagram.lineThrough(each)));
        yield crossing(first, second, isAsked ? -6 : parted(first, second) && parted(second, first) ? -1.5 : 1.5);
      }
    }
  }

  private *alongSegments(): Generator<Idea> {
    for (const of of this.pairs()) {
      yield [this.isDrawn(of) ? 0 : 1.5, (X) => `${X} = midpoint(${of})`, [line(of), { is: 'mediator', of }]];
      for (const way of this.isDrawn(of) ? [of, `${of[1]}${of[0]}`] : []) {
        yield doubled(way, 3);
        const isEnd = this.ends.some((each) => sorted(each) === sorted(of));
        if (isEnd)
          yield [this.points.length < 6 ? 0.5 : 6, (X) => `between(${way[0]}, ${way[1]}, ${X})`, [line(way)], [1.437]];
      }
    }
  }

  private *fromPoints(): Generator<Idea> {
    const hasSquares = this.given.some(
      (fact) => fact.kind === 'equation' && [...fact.left.keys()].some((term) => term.includes(';')),
    );
    for (const point of this.points) {
      for (const of of this.ends.filter((each) => !this.isOn(point, each))) {
        const [a = '', b = ''] = of;
        const parallel: Curve = { is: 'parallel', of: point + of };
        yield foot(point, of);
        for (const at of this.points.length < 7 ? [0.537, -0.537] : [])
          yield [-0.5, (X) => `parallel(${point}${X}, ${of})`, [parallel], [at]];
        for (const other of this.ends.filter((each) => each !== of && !this.isOn(point, each)))
          yield [
            3,
            (X) => `parallel(${point}${X}, ${of}) and collinear(${other[0]}, ${X}, ${other[1]})`,
            [parallel, line(other)],
          ];
        if (!this.isDrawn(point + a) || !this.isDrawn(point + b)) continue;
        yield [
          1,
          (X) => `bisects(${point}${X}, angle(${a}${point}${b})) and between(${a}, ${X}, ${b})`,
          [line(of), { is: 'bisector', of: a + point + b }],
        ];
        // For the converse of Pythagoras' theorem, a right triangle is built beside the given one.
        const upright: Curve[] = [
          { is: 'perpendicular', of: point + point + a },
          { is: 'circle', of: point + point + b },
        ];
        for (const branch of hasSquares ? [1, -1] : [])
          yield [
            0,
            (X) => `perpendicular(${point}${X}, ${point}${a}) and ${point}${X} = ${point}${b}`,
            upright,
            [branch],
          ];
      }
    }
  }
}

/** The points of some ideas, unless one has no place of its own in the figure. */
function placed(ideas: readonly Idea[], start: Spots): Auxiliary[] | undefined {
  const added: Auxiliary[] = [];
  for (const [, statement, on, at = []] of ideas) {
    const spots = spotsWith(start, added);
    const point = [...'DEFGHMNPQRSTXYZKLUVWJIOABC'].find((letter) => !spots[letter]) as string;
    const spot = spotOf({ point, on, at }, spots);
    const gap = Math.min(...Object.values(spots).map((other) => distance(other, spot))) / extentOf(spots);
    spend(10);
    if (!(gap > 0.004 && gap < 4)) return undefined;
    added.push({ statement: statement(point), placement: { point, on, at }, spot });
  }
  return added;
}

/** The ways to add points to a figure, the likeliest to help first. */
export function* auxiliaries(spots: Spots, given: readonly Fact[], goal: readonly Fact[]): Generator<Auxiliary[]> {
  // To show that three lines meet, one names the point where two of them do.
  const lines = goal.find(({ kind }) => kind === 'concurrent')?.points;
  const first = (lines && placed([crossing(lines.slice(0, 2), lines.slice(2, 4))], spots)) || [];
  if (first.length > 0) yield first;
  const all = spotsWith(spots, first);
  const ideas = new Ideas(
    all,
    [...given, ...first.flatMap(({ statement }) => factsOf(parseAboutFigure(statement)))],
    goal,
  );
  const ranked = [...ideas.all()].flatMap((each) => {
    const added = placed(each, all);
    return added
      ? {
          added,
          rank: (each[0] as Idea)[0] - 0.6 * Math.min(8, coincidencesAt((added[0] as Auxiliary).spot, all, ideas.ends)),
        }
      : [];
  });
  for (const { added } of ranked.sort((a, b) => a.rank - b.rank)) yield [...first, ...added];
}
