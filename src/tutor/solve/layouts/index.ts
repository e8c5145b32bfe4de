import { decimal, equation, num, quotient, tuple, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { Symmetric } from '../../problem/layouts.js';
import type { Point } from '../coordinates/ids.js';
import { isSamePlace, placesOf } from '../coordinates/lines.js';
import { figured, formula } from '../formula.js';
import { blank, by, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import { backBearing, drawTriangle, transversal } from './angles.js';
import { arePositive, compoundArea, gridArea, includedAngle } from './areas.js';

const MOST_SIDES = 10;
/** Corners about the origin, the directions of the mirror lines in degrees, and the order of rotation. */
const SHAPES: Readonly<
  Record<Exclude<Symmetric, 'regular'>, readonly [corners: string, mirrors: number[], order: number]>
> = {
  rectangle: ['(-3, -2); (3, -2); (3, 2); (-3, 2)', [0, 90], 2],
  rhombus: ['(3, 0); (0, 2); (-3, 0); (0, -2)', [0, 90], 2],
  parallelogram: ['(-3, -1.5); (1.5, -1.5); (3, 1.5); (-1.5, 1.5)', [], 2],
  kite: ['(0, -3); (2, 1); (0, 2.5); (-2, 1)', [90], 1],
  'isosceles triangle': ['(-2, -2); (2, -2); (0, 3)', [90], 1],
};

function symmetry({ ask }: Question<'symmetry'>): Solved {
  const { shape, sides = 0, wanted } = ask;
  if (shape === 'regular' && (sides < 3 || sides > MOST_SIDES))
    return stuck('past-limit', { what: 'items', most: MOST_SIDES });
  const each = Array.from({ length: sides }, (_, at) => at);
  const [listed, directions, order] = shape === 'regular' ? ['', [], sides] : SHAPES[shape];
  const towards = (degrees: Expr, reach: number): Expr => figured`polar((0, 0), ${reach}, (${degrees})°)`;
  const around = (at: number, turn: number): Expr => evaluated(figured`${turn}*${at}/${sides} - 90 + 180/${sides}`);
  const corners = listed ? listed.split('; ').map(formula) : each.map((at) => towards(around(at, 360), 3));
  const mirrors = (listed ? directions.map(num) : each.map((at) => around(at, 180))).map(
    (degrees) => [towards(degrees, -3.6), towards(degrees, 3.6)] as const,
  );
  const turn = quotient(num(360), num(order));
  // The mirror lines of a figure are evenly spread over half a turn.
  const stated = {
    lines:
      mirrors.length > 0 ? quotient(num(180), evaluated(quotient(num(180), num(mirrors.length)))) : by(ZERO, num(1)),
    order: quotient(num(360), evaluated(turn)),
  };
  const counts = { lines: num(mirrors.length), order: num(order) };
  const sought = new Sought(ask, ...wanted.map((key) => stated[key]));
  const args = { shape, corners, mirrors, order };
  const working = new Working(ZERO).add('pose-symmetry', { ...args, wanted, names: sought.names });
  for (const [at, key] of wanted.entries())
    working.add(key === 'lines' ? 'fold-the-shape' : 'turn-the-shape', args, {
      claims: [equation(sought.at(at), counts[key])],
      ...blank(counts[key], sought.at(at)),
    });
  return wanted.length > 0
    ? sought.found(
        working,
        wanted.map((key) => counts[key]),
      )
    : stuck('untaught', { maths: [] });
}

function partition({ ask: { points, parts } }: Question<'partition'>): Solved {
  const places = placesOf(points) ?? [];
  const [from, to] = places.map(({ x, y }): Point => ({ x: decimal(x), y: decimal(y) }));
  const [start, end] = places;
  if (
    !from ||
    !to ||
    !start ||
    !end ||
    isSamePlace(start, end) ||
    places.length > 2 ||
    parts.length !== 2 ||
    !arePositive(parts)
  )
    return stuck('untaught', { maths: points });
  const share = quotient(parts[0] as Expr, plus(...parts));
  const fraction = quotient(parts[0] as Expr, evaluated(plus(...parts)));
  const ways = (['x', 'y'] as const).map((axis) =>
    plus(from[axis], by(fraction, { ...minus(to[axis], from[axis]), parens: true })),
  );
  const [x, y] = ways.map(evaluated) as [Expr, Expr];
  const [args, goal] = [{ from, to, parts, point: { x, y } }, ways.map((way) => equation(way, evaluated(way)))];
  return new Working(ZERO)
    .add('pose-partition', args)
    .add('share-the-way', args, { claims: [equation(share, fraction)], ...blank(fraction, share) })
    .add('go-that-share', args, { claims: goal, ...blank(x, ways[0] as Expr) })
    .done(tuple(...ways), { kind: 'point', values: [x, y] }, goal);
}

export const solvers = {
  'compound-area': compoundArea,
  'grid-area': gridArea,
  'included-angle': includedAngle,
  transversal,
  'back-bearing': backBearing,
  'draw-triangle': drawTriangle,
  symmetry,
  partition,
} satisfies Partial<Solvers>;
