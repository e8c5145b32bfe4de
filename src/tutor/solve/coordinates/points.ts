import {
  and,
  call,
  decimal,
  difference,
  equation,
  FALSE,
  not,
  num,
  quotient,
  relation,
  symbol,
  TRUE,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { AskOf } from '../../problem.js';
import { simplestNumber } from '../algebra/surds.js';
import { hasDecimals } from '../algebra/trees.js';
import { filled, formula } from '../formula.js';
import { blank, to } from '../numbers/numerals.js';
import { roundValue } from '../rounding.js';
import { type Question, type Solved, stuck } from '../solution.js';
import type { Mistake } from '../step.js';
import type { Point } from './ids.js';
import { isSamePlace, lineThrough, midpointOf, type Place, placesOf, slopeIntercept, X, Y } from './lines.js';
import { Plotting } from './plotting.js';

type Ask = AskOf<'points'>;
const AXES = ['x', 'y'] as const;

/** Formulas in x₁, y₁, x₂ and y₂, with the values of those. */
const givensOf = ([first, second]: readonly Point[], ...rules: string[]): Expr[] => [
  ...rules.map(formula),
  ...Object.entries({ x_1: first?.x, y_1: first?.y, x_2: second?.x, y_2: second?.y }).map(([name, value]) =>
    equation(symbol(name), value as Expr),
  ),
];

function slope(plane: Plotting, from: Place, end: Place): Solved {
  const [a, b] = plane.landmarks as [Point, Point];
  const [line, givens, m] = [lineThrough(from, end), givensOf([a, b], 'm = (y_2 - y_1)/(x_2 - x_1)'), symbol('m')];
  plane.place(
    { graph: slopeIntercept(line, plane.write), role: 'found', isMinor: true },
    plane.dot(from),
    plane.dot(end),
  );
  plane
    .step('pose-points', { wanted: 'slope', points: [a, b] })
    .riseAndRun(from, end)
    .place(plane.way(from, end));
  if (!line.slope)
    return plane
      .step('run-is-zero', {})
      .done(call('find', m, ...givens), { kind: 'none', values: [] }, [equation(difference(b.x, a.x), ZERO)]);
  const [run, rise, written] = [end.x.sub(from.x), end.y.sub(from.y), line.slope].map(plane.write) as [
    Expr,
    Expr,
    Expr,
  ];
  const mistakes: Mistake[] = [
    ...(line.slope.abs().isOne ? [] : [{ slip: 'run-over-rise', after: equation(m, quotient(run, rise)) } as const]),
    { slip: 'subtracted-in-two-orders', after: equation(m, quotient(plane.write(from.y.sub(end.y)), run)) },
  ];
  plane.line = filled`m = (${b.y} - ${a.y})/(${b.x} - ${a.x})`;
  return plane
    .step(
      'rise-over-run',
      { slope: line.slope, written },
      { ...to(equation(m, quotient(rise, run)), equation(m, written)), mistakes: line.slope.isZero ? [] : mistakes },
    )
    .step('follow-slope', { from: a.y, slope: written }, { claims: [filled`${a.y} + ${written}*${run} = ${b.y}`] })
    .found(givens, [[m, written]]);
}

function distance(plane: Plotting, from: Place, end: Place, { rounding, form, method }: Ask): Solved {
  const [a, b] = plane.landmarks as [Point, Point];
  const [run, rise] = [end.x.sub(from.x), end.y.sub(from.y)];
  const [square, squares] = [
    plane.write(run.pow(2).add(rise.pow(2))),
    filled`${plane.write(run)}^2 + ${plane.write(rise)}^2`,
  ];
  const length = simplestNumber(call('sqrt', square), { decimals: hasDecimals(square) }) ?? call('sqrt', square);
  const wantsBoth = rounding !== undefined && form === 'radical';
  const about =
    literalValue(length) || (rounding && !wantsBoth)
      ? undefined
      : roundValue(length, rounding ?? { to: 'places', digits: 2 })?.rounded;
  if (form === 'radical') plane.meet('form', ...(wantsBoth ? (['rounding'] as const) : []));
  if (method === 'pythagoras') plane.meet('method');
  const dots = [plane.dot(from), plane.dot(end)];
  plane
    .place(plane.segment(from, end), ...dots)
    .step('pose-points', { wanted: 'distance', points: [a, b], about })
    .riseAndRun(from, end);
  plane.line = filled`d = sqrt((${b.x} - ${a.x})^2 + (${b.y} - ${a.y})^2)`;
  plane.step(
    'square-run-and-rise',
    {},
    { ...to(filled`d = sqrt(${squares})`, filled`d = sqrt(${square})`), ...blank(square, squares) },
    plane.way(from, end),
  );
  plane.items = [
    { ...plane.segment(from, end), length } as ReturnType<Plotting['segment']>,
    plane.way(from, end),
    ...dots,
  ];
  return plane
    .step(
      'root-of-squares',
      { distance: length, about },
      {
        ...to(filled`d = ${length}`),
        claims: [filled`${length}^2 = ${squares}`, ...(about ? [relation(length, '≈', about)] : [])],
      },
    )
    .found(givensOf([a, b], 'd = sqrt((x_2 - x_1)^2 + (y_2 - y_1)^2)'), [[symbol('d'), length]]);
}

function midpoint(plane: Plotting, from: Place, end: Place): Solved {
  const [[a, b], centre] = [plane.landmarks as [Point, Point], midpointOf(from, end)];
  const point = plane.point(centre);
  const base = plane
    .place(plane.segment(from, end), plane.dot(from), plane.dot(end))
    .step('pose-points', { wanted: 'midpoint', points: [a, b] }).items;
  for (const axis of AXES) {
    const mean = filled`(${a[axis]} + ${b[axis]})/2`;
    plane.place({ graph: equation(symbol(axis), point[axis]), role: 'guide' });
    plane.step(
      'halfway',
      { axis, from: a[axis], to: b[axis] },
      { claims: [equation(mean, point[axis])], ...(axis === 'y' && blank(point.y, mean)) },
    );
  }
  plane.items = [...base, plane.way(from, centre, true), plane.way(centre, end, true), plane.dot(centre, 'found')];
  return plane
    .step(
      'check-midpoint',
      { point },
      { claims: AXES.map((axis) => filled`${point[axis]} - ${a[axis]} = ${b[axis]} - ${point[axis]}`) },
    )
    .found(
      givensOf([a, b], 'x = (x_1 + x_2)/2', 'y = (y_1 + y_2)/2'),
      [
        [X, point.x],
        [Y, point.y],
      ],
      'point',
    );
}

function endpoint(plane: Plotting, from: Place, centre: Place): Solved {
  const [a, middle] = plane.landmarks as [Point, Point];
  const end = { x: centre.x.add(centre.x).sub(from.x), y: centre.y.add(centre.y).sub(from.y) };
  const point = plane.point(end);
  const means = (other: Point): Expr[] => AXES.map((axis) => filled`(${a[axis]} + ${other[axis]})/2 = ${middle[axis]}`);
  const again = AXES.map(
    (axis) => filled`${middle[axis]} + ${plane.write(centre[axis].sub(from[axis]))} = ${point[axis]}`,
  );
  plane.landmarks.push(point);
  return plane
    .place(plane.segment(from, centre), plane.dot(from), plane.dot(centre, 'other'))
    .step('pose-points', { wanted: 'endpoint', points: [a, middle] })
    .riseAndRun(from, centre)
    .place(plane.way(from, centre), plane.segment(centre, end), plane.way(centre, end, true), plane.dot(end, 'found'))
    .step('go-as-far-again', { point }, { claims: again })
    .step('check-midpoint', { point: middle }, { claims: means(point) })
    .found(
      means({ x: X, y: Y }),
      [
        [X, point.x],
        [Y, point.y],
      ],
      'point',
    );
}

function collinear(plane: Plotting, first: Place, second: Place, third: Place): Solved {
  const change = (end: Place, axis: 'x' | 'y'): Expr => filled`${plane.write(end[axis])} - ${plane.write(first[axis])}`;
  const [near, far] = [second, third].map(({ x, y }) => ({ x: x.sub(first.x), y: y.sub(first.y) })) as [Place, Place];
  const crossed = filled`${change(second, 'y')}*${change(third, 'x')} = ${change(third, 'y')}*${change(second, 'x')}`;
  const holds = near.y.mul(far.x).equals(far.y.mul(near.x));
  const product = (rise: Rational, run: Rational): Expr =>
    filled`${plane.write(rise)}*${plane.write(run)} = ${plane.write(rise.mul(run))}`;
  const line = {
    graph: slopeIntercept(lineThrough(first, second), plane.write),
    role: 'found',
    isMinor: true,
  } as const;
  return plane
    .place(...[first, second, third].map((place) => plane.dot(place)))
    .step('pose-points', { wanted: 'collinear', points: plane.landmarks })
    .riseAndRun(first, second)
    .step(
      'way-to-third-point',
      {},
      { claims: AXES.map((axis) => equation(change(third, axis), plane.write(far[axis]))) },
      plane.way(first, third),
    )
    .step('compare-cross-slopes', { holds }, { claims: [product(near.y, far.x), product(far.y, near.x)] }, line)
    .done(call('decide', crossed), { kind: 'boolean', values: [holds ? TRUE : FALSE] }, [
      holds ? crossed : not(crossed),
    ]);
}

function quadrant(plane: Plotting, place: Place): Solved {
  const point = plane.point(place);
  if (place.x.isZero || place.y.isZero) return stuck('point-on-an-axis', { maths: tuple(point.x, point.y) });
  const number = place.y.sign > 0 ? (place.x.sign > 0 ? 1 : 2) : place.x.sign < 0 ? 3 : 4;
  const side = (axis: 'x' | 'y', isRight = true): Expr =>
    relation(point[axis], place[axis].sign > 0 === isRight ? '>' : '<', ZERO);
  const way = plane.way({ x: Rational.ZERO, y: Rational.ZERO }, place, true);
  const going = (axis: 'x' | 'y') => ({ axis, value: point[axis], isPositive: place[axis].sign > 0, quadrant: number });
  const quiz = {
    kind: 'choice',
    right: side('x'),
    wrong: [{ claim: side('x', false), slip: 'misplaced-point' }],
  } as const;
  plane.landmarks.push({ x: decimal(place.x.neg()), y: decimal(place.y.neg()) });
  // Anticlockwise from the top right, the signs (+, +), (−, +), (−, −) and (+, −) give 1, 2, 3 and 4.
  const numbering = filled`(5 - 2*sign(${point.y}) - sign(${point.x})*sign(${point.y}))/2`;
  return plane
    .step('pose-points', { wanted: 'quadrant', points: [point] })
    .step('go-along-axis', going('x'), { claims: [side('x')], quiz }, { ...way, isRunOnly: true } as typeof way)
    .step('go-along-axis', going('y'), { claims: [side('y')] }, way, plane.dot(place, 'found'))
    .done(numbering, { kind: 'value', values: [num(number)] }, [and(side('x'), side('y'))]);
}

export function solvePoints({ ask }: Question<'points'>): Solved {
  const places = placesOf(ask.points) ?? [];
  const [first, second, third] = places;
  if (!first || places.length !== ({ quadrant: 1, collinear: 3 }[ask.wanted as string] ?? 2))
    return stuck('untaught', { maths: ask.points });
  const plane = new Plotting(ask, places);
  if (ask.form === 'fraction' || ask.form === 'decimal' || ask.form === 'ordered-pair') plane.meet('form');
  if (!second) return quadrant(plane, first);
  if (isSamePlace(first, second) && (third || ask.wanted === 'slope')) return stuck('same-point-twice', {});
  if (third) return collinear(plane, first, second, third);
  return { slope, distance, midpoint, endpoint }[ask.wanted as 'distance'](plane, first, second, ask);
}
