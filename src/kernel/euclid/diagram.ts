import { print } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import { dot, minus, type Spot, type Spots } from './construction.js';
import { type Equation, equationOf, type Fact } from './facts.js';
import type { Order } from './order.js';
import {
  constantSum,
  isAngle,
  isLength,
  type Measure,
  measureSum,
  type Sum,
  subtracted,
  withMeasures,
} from './sums.js';

export interface Circle {
  readonly centre?: string;
  readonly diameter?: string;
  readonly points: string;
}

export const sorted = (points: string): string => [...points].sort().join('');
const union = (a: string, b: string): string => [...new Set(a + b)].join('');
const shared = (a: string, b: string): number => [...a].filter((point) => b.includes(point)).length;
const has = (all: string, points: string): boolean => shared(points, all) === points.length;
const pair = (a: string, b: string): string => (a < b ? `${a} ${b}` : `${b} ${a}`);
const NINETY = Rational.of(90);

/** Joins up the items that are one and the same. */
function merged<Item>(items: readonly Item[], join: (a: Item, b: Item) => Item | undefined): Item[] {
  const all: Item[] = [];
  for (const pending = items.toReversed(); pending.length > 0; ) {
    const item = pending.pop() as Item;
    const at = all.findIndex((other) => join(other, item));
    if (at < 0) all.push(item);
    else pending.push(join(all.splice(at, 1)[0] as Item, item) as Item);
  }
  return all;
}

function circleOf({ kind, points }: Fact): Circle[] {
  if (kind === 'onCircle') return [{ centre: points[1], points: `${points[2]}${points[0]}` }];
  if (kind === 'tangent') return [{ centre: points[2], points: points[1] as string }];
  if (kind === 'onDiameter') return [{ diameter: sorted(points.slice(1)), points }];
  return kind === 'concyclic' ? [{ points }] : [];
}

function sameCircle(a: Circle, b: Circle): Circle | undefined {
  const common = shared(a.points, b.points);
  const isSame =
    common >= 3 || (a.centre && a.centre === b.centre && common > 0) || (a.diameter && a.diameter === b.diameter);
  return isSame ? { ...b, ...a, points: union(a.points, b.points) } : undefined;
}

/**
 * What is given about which points share a line or a circle. A proof uses that without a word, as it does that
 * angle ABC is angle ABD when C and D are on one ray from B.
 */
export class Diagram {
  /** Each with its points in the order that the picture has. */
  readonly lines: readonly string[];
  readonly circles: readonly Circle[];
  private readonly names = new Map<Measure, Measure>();
  private readonly through = new Map<string, string>();

  constructor(
    private readonly stated: readonly Fact[],
    spots: Spots,
  ) {
    const straight = stated.flatMap(({ kind, points }) => (kind === 'collinear' || kind === 'midpoint' ? points : []));
    this.lines = merged(straight, (a, b) => (shared(a, b) >= 2 ? union(a, b) : undefined)).map((line) => {
      const way = minus(spots[line[1] as string] as Spot, spots[line[0] as string] as Spot);
      return [...line].sort((a, b) => dot(minus(spots[a] as Spot, spots[b] as Spot), way)).join('');
    });
    for (const line of this.lines) for (const a of line) for (const b of line) this.through.set(a + b, line);
    this.circles = merged(stated.flatMap(circleOf), sameCircle);
  }

  /** The order of the points along each line. */
  get order(): Order[] {
    return this.lines.flatMap((line) =>
      [...line.slice(2)].map((_, at) => ({ kind: 'between' as const, points: line.slice(at, at + 3) })),
    );
  }

  lineThrough(ends: string): string {
    return this.through.get(ends) ?? ((ends[0] as string) < (ends[1] as string) ? ends : `${ends[1]}${ends[0]}`);
  }

  /** Whether a fact needs no line of its own. */
  shows({ kind, points }: Fact): boolean {
    if (kind === 'collinear') return has(this.lineThrough(points.slice(0, 2)), points);
    if (kind === 'concyclic') return this.circles.some((circle) => has(circle.points, points));
    if (kind === 'onDiameter')
      return this.stated.some((fact) => fact.kind === kind && this.keyOf(fact) === this.keyOf({ kind, points }));
    if (kind !== 'onCircle') return false;
    return this.circles.some((circle) => circle.centre === points[1] && has(circle.points, `${points[0]}${points[2]}`));
  }

  /** The one name of a length or an angle. */
  nameOf = (measure: Measure): Measure => {
    let name = this.names.get(measure);
    if (name) return name;
    const [, ratio, from = '', vertex = '', to = ''] = /^(\w*)<(.)(.)(.)$/.exec(measure) ?? [];
    if (ratio === undefined) name = isLength(measure) ? sorted(measure) : measure;
    else name = `${ratio}<${[this.nextOn(vertex, from), this.nextOn(vertex, to)].sort().join(vertex)}`;
    this.names.set(measure, name);
    return name;
  };

  /** What an equation says is zero, or nothing if the fact is no equation. */
  sumOf({ left, right }: Equation): Sum {
    return withMeasures(subtracted(left, right), this.nameOf);
  }

  /** The equations that say the same as a fact, each by itself: two lines that meet make up to four right angles. */
  equationsOf(fact: Fact): Equation[] {
    const { kind, points } = fact;
    if (fact.kind === 'equation') {
      const lines = this.rightAngleIn(this.sumOf(fact));
      return lines ? this.equationsOf({ kind: 'perpendicular', points: lines }) : [fact];
    }
    if (kind === 'onCircle') return [equationOf(measureSum(points.slice(0, 2)), measureSum(points.slice(1)))];
    if (kind !== 'perpendicular') return [];
    const [first, second] = [this.lineThrough(points.slice(0, 2)), this.lineThrough(points.slice(2))];
    const vertex = [...first].find((point) => second.includes(point));
    if (!vertex || first === second) return [];
    const beside = (line: string): string[] => [-1, 1].flatMap((step) => line[line.indexOf(vertex) + step] ?? []);
    return beside(first).flatMap((from) =>
      beside(second).map((to) => equationOf(measureSum(`<${from}${vertex}${to}`), constantSum(NINETY))),
    );
  }

  /** The same for two facts just when they are two ways to write one thing. */
  keyOf(fact: Fact): string {
    if (fact.kind === 'equation') return this.keyOfEquation(fact);
    if (fact.kind === 'at') return `at ${fact.points} ${print(fact.x)} ${print(fact.y)}`;
    if (fact.kind === 'onCircle') return this.keyOfEquation(this.equationsOf(fact)[0] as Equation);
    return `${fact.kind} ${this.arranged(fact)}`;
  }

  private arranged({ kind, points }: Fact): string {
    const line = (at: number): string => this.lineThrough(points.slice(at, at + 2));
    const matched = (a: number, b: number): string =>
      [0, 1, 2]
        .map((at) => `${points[a + at]}${points[b + at]}`)
        .sort()
        .join('');
    switch (kind) {
      case 'parallel':
      case 'perpendicular':
      case 'crossing':
        return pair(line(0), line(2));
      case 'concurrent':
        return [line(0), line(2), line(4)].sort().join(' ');
      case 'congruent':
      case 'similar':
        return pair(matched(0, 3), matched(3, 0));
      case 'midpoint':
      case 'onDiameter':
      case 'centroid':
        return points[0] + sorted(points.slice(1));
      case 'bisects':
        return this.lineThrough(`${points[0]}${points[2]}`) + this.nameOf(`<${points.slice(1)}`);
      case 'tangent':
        return `${line(0)} ${points.slice(1)}`;
      case 'parallelogram':
      case 'rectangle':
      case 'rhombus':
      case 'square':
        return pair(sorted(`${points[0]}${points[2]}`), sorted(`${points[1]}${points[3]}`));
      case 'regular':
        return [...points]
          .map((point, at) => sorted(point + points.at(at - 1)))
          .sort()
          .join('');
      case 'between':
        return points[1] + sorted(`${points[0]}${points[2]}`);
      case 'sameSide':
      case 'oppositeSides':
        return `${sorted(points.slice(0, 2))} ${line(2)}`;
      case 'inAngle':
        return this.nextOn(points[2] as string, points[0] as string) + this.nameOf(`<${points.slice(1)}`);
      default:
        return /^(collinear|concyclic|triangle|isosceles|equilateral)$/.test(kind) ? sorted(points) : points;
    }
  }

  private keyOfEquation(fact: Equation): string {
    const sum = this.sumOf(fact);
    // "AD = AD" is a line of its own in a school proof.
    if (sum.size === 0) return `same ${[...withMeasures(fact.left, this.nameOf).keys()].sort().join()}`;
    const lines = this.rightAngleIn(sum);
    if (lines) return this.keyOf({ kind: 'perpendicular', points: lines });
    const terms = [...sum.keys()].sort();
    const unit = sum.get(terms.at(-1) as string) as Rational;
    return terms.map((term) => `${(sum.get(term) as Rational).div(unit)} ${term}`).join();
  }

  /** The arms of the angle, if a sum says only that it is right. */
  private rightAngleIn(sum: Sum): string | undefined {
    const angle =
      sum.size === 2 && sum.has('') ? [...sum.keys()].find((term) => isAngle(term) && term.length === 4) : undefined;
    if (
      !angle ||
      !sum
        .get(angle)
        ?.mul(NINETY)
        .add(sum.get('') as Rational).isZero
    )
      return undefined;
    return angle.slice(1, 3) + angle.slice(2);
  }

  /** The first point on the ray from `vertex` through `point`. */
  private nextOn(vertex: string, point: string): string {
    const line = this.lineThrough(vertex + point);
    const at = line.indexOf(vertex);
    return line[at + Math.sign(line.indexOf(point) - at)] as string;
  }
}
