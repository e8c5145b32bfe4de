import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { cross, distance, dot, minus, type Spot, type Spots, spotsOf, turnAt } from './construction.js';
import { type Fact, isOrder, renamed } from './facts.js';
import { parseAboutFigure } from './notation.js';
import { marginOf } from './order.js';
import { factsOf, LETTERS } from './statements.js';
import { factorsOf, isLetter, type Measure, type Sum } from './sums.js';

/** A figure in doubles. It guides the search and gives the order facts, but no line is accepted because it holds here. */
export interface Sketch {
  readonly spots: Spots;
  readonly letters: ReadonlyMap<string, number>;
}

/** A gap below this is rounding error. */
export const NO_GAP = 1e-8;
/** An order fact is taken from the picture only with this much to spare. */
export const CLEAR = 1e-4;

const DEFINITIONS: Partial<Record<Fact['kind'], string>> = {
  congruent: 'AB = DE and BC = EF and CA = FD and triangle(ABC)',
  similar: 'AB/DE = BC/EF and AB/DE = CA/FD and triangle(ABC)',
  bisects: 'angle(BCA) = angle(ACD) and triangle(BCD)',
  onCircle: 'BA = BC',
  onDiameter: 'perpendicular(AB, AC)',
  tangent: 'perpendicular(AB, BC)',
  equilateral: 'AB = BC and BC = CA',
  parallelogram: 'parallel(AB, DC) and parallel(AD, BC) and polygon(ABCD)',
  rectangle: 'parallelogram(ABCD) and perpendicular(AB, BC)',
  rhombus: 'parallelogram(ABCD) and AB = BC',
  square: 'rectangle(ABCD) and AB = BC',
};

function regular(sides: number): string {
  const corners = LETTERS.slice(0, sides);
  const runs = (length: number): string[] => [...corners].map((_, at) => (corners + corners).slice(at, at + length));
  return `polygon(${corners}) and ${runs(2).join(' = ')} and angle(${runs(3).join(') = angle(')}) = ${180 * (sides - 2)}/${sides}`;
}

function remembered<Key, Value>(
  store: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  work: (key: Key) => Value,
) {
  return (key: Key): Value => {
    const known = store.get(key);
    if (known !== undefined) return known;
    const value = work(key);
    store.set(key, value);
    return value;
  };
}

const definitionIn = remembered(new Map<string, Fact[]>(), (text) => factsOf(parseAboutFigure(text)));

/** A fact in terms of lengths, angles, lines and order. */
export const partsOf: (fact: Fact) => readonly Fact[] = remembered(new WeakMap<Fact, readonly Fact[]>(), (fact) => {
  const definition = fact.kind === 'regular' ? regular(fact.points.length) : DEFINITIONS[fact.kind];
  if (!definition) return [fact];
  const binding = Object.fromEntries([...fact.points].map((point, at) => [LETTERS[at], point]));
  return definitionIn(definition).flatMap((part) => partsOf(renamed(part, binding)));
});

/** The expression that a measure such as `#sqrt(2)` stands for. */
export const amountIn = (measure: Measure): Expr => parseAboutFigure(measure.slice(1));

/** How to read a measure off a figure. */
export function gaugeOf(measure: Measure): (sketch: Sketch) => number {
  if (measure[0] === '#') {
    const amount = amountIn(measure);
    return ({ letters }) => approximate(amount, letters);
  }
  if (isLetter(measure)) return ({ letters }) => letters.get(measure) ?? Number.NaN;
  const [a = '', b = '', c = ''] = measure.replace(/.*</, '');
  if (!c) return ({ spots }) => distance(spots[a] as Spot, spots[b] as Spot);
  const scale =
    measure[0] === '<' ? (turn: number) => (turn * 180) / Math.PI : measure[0] === 's' ? Math.sin : Math.cos;
  return ({ spots }) => scale(Math.abs(turnAt(spots[a] as Spot, spots[b] as Spot, spots[c] as Spot)));
}

const termsOf = remembered(new WeakMap<Sum, { times: number; gauges: ((sketch: Sketch) => number)[] }[]>(), (sum) =>
  [...sum].map(([term, times]) => ({ times: times.toNumber(), gauges: factorsOf(term).map(gaugeOf) })),
);

function gapOfEquation(left: Sum, right: Sum, sketch: Sketch): number {
  let [gap, size, count] = [0, 0, 0];
  for (const side of [left, right]) {
    for (const { times, gauges } of termsOf(side)) {
      let value = times;
      for (const gauge of gauges) value *= gauge(sketch);
      gap += side === left ? value : -value;
      size += Math.abs(value);
      count++;
    }
  }
  // Terms that should all be zero have no size to go by.
  return gap / (count > 1 && size > 1e-6 ? size : 1);
}

const turning = (a: Spot, b: Spot, c: Spot, d: Spot, by = cross): number =>
  by(minus(b, a), minus(d, c)) / (distance(a, b) * distance(c, d));

/** Numbers on a scale of about 1 that are all zero just where one of `partsOf` holds, unless it is an order fact. */
export function gapsOf(part: Fact, sketch: Sketch): number[] {
  if (part.kind === 'equation') return [gapOfEquation(part.left, part.right, sketch)];
  const [a, b, c, d, e, f] = spotsOf(part.points, sketch.spots) as [Spot, Spot, Spot, Spot, Spot, Spot];
  const fromMean = (...others: Spot[]): number[] =>
    ([0, 1] as const).map((axis) => others.reduce((all, spot) => all + spot[axis] - a[axis], 0) / distance(b, c));
  switch (part.kind) {
    case 'at':
      return [part.x, part.y].map((value, axis) => ((a[axis] as number) - approximate(value, sketch.letters)) / 10);
    case 'collinear':
      return [cross(minus(b, a), minus(c, a)) / (distance(a, b) ** 2 + distance(b, c) ** 2 + distance(c, a) ** 2)];
    case 'parallel':
      return [turning(a, b, c, d)];
    case 'perpendicular':
      return [turning(a, b, c, d, dot)];
    case 'concyclic':
      return [Math.sin(turnAt(a, c, b) - turnAt(a, d, b))];
    case 'concurrent': {
      const height = (from: Spot, to: Spot): number => cross(minus(to, from), minus(a, from)) / distance(from, to);
      return [(height(c, d) * turning(a, b, e, f) - height(e, f) * turning(a, b, c, d)) / distance(a, b)];
    }
    case 'midpoint':
      return fromMean(b, c);
    case 'centroid':
      return fromMean(b, c, d);
    case 'isosceles': {
      const [x, y, z] = [distance(a, b), distance(b, c), distance(c, a)];
      return [
        [x - y, y - z, z - x].reduce((one, other) => (Math.abs(one) < Math.abs(other) ? one : other)) / (x + y + z),
      ];
    }
    default:
      return [];
  }
}

/** How far a fact is from holding. It is not a number where the fact means nothing. */
export function failureOf(fact: Fact, sketch: Sketch): number {
  let worst = 0;
  for (const part of partsOf(fact)) {
    if (isOrder(part))
      worst = marginOf(part, sketch.spots) > CLEAR ? worst : Math.max(worst, CLEAR, -marginOf(part, sketch.spots));
    else for (const gap of gapsOf(part, sketch)) worst = Math.max(worst, Math.abs(gap));
  }
  // Four points in a line pass the test for a circle.
  const isFlat =
    fact.kind === 'concyclic' && worst < NO_GAP && !holdsIn({ kind: 'triangle', points: fact.points.slice(1) }, sketch);
  return isFlat ? 1 : worst;
}

export const holdsIn = (fact: Fact, sketch: Sketch): boolean =>
  isOrder(fact) ? marginOf(fact, sketch.spots) > CLEAR : failureOf(fact, sketch) < NO_GAP;
