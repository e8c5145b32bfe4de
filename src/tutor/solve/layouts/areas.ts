import { call, decimal, equation, neg, num, quotient, relation, sum, tuple, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { simplestNumber } from '../algebra/surds.js';
import type { Point } from '../coordinates/ids.js';
import { type Place, placesOf, sizeOf } from '../coordinates/lines.js';
import { chain, filled, formula } from '../formula.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { roundValue } from '../rounding.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';

export const arePositive = (sizes: readonly (Expr | undefined)[]): boolean =>
  sizes.every((size) => sizeOf(size)?.sign === 1);
const simplest = (value: Expr): Expr => simplestNumber(value, { decimals: true }) ?? value;
const squareUnit = (unit: string | undefined): string | undefined => unit && `${unit}²`;

/** The last claim of an answer that is no plain number says about how large it is. */
function roughly(value: Expr): Expr[] {
  const rounded = literalValue(value) ? undefined : roundValue(value, { to: 'places', digits: 2 })?.rounded;
  return rounded ? [relation(value, '≈', rounded)] : [];
}

export function compoundArea({ ask }: Question<'compound-area'>): Solved {
  const { sizes, piece, pieceSizes, isRemoved, form } = ask;
  const isRound = piece === 'circle' || piece === 'semicircle';
  const [base, second] = pieceSizes as [Expr, Expr];
  const refusal = stuck('untaught', { maths: [...sizes, ...pieceSizes] });
  if (sizes.length !== 2 || pieceSizes.length !== (isRound ? 1 : 2) || !arePositive([...sizes, ...pieceSizes]))
    return refusal;
  const radius = evaluated(quotient(base, num(2)));
  const reach = isRound ? (piece === 'circle' ? base : radius) : second;
  const isWithin = (inner: Expr, outer: Expr): boolean => amountOf(inner).compare(amountOf(outer)) <= 0;
  const ways = [sizes, sizes.toReversed()] as [Expr, Expr][];
  const fitting = ways.filter(([wide, high]) => isWithin(base, wide) && (!isRemoved || isWithin(reach, high)));
  const [width, height] = fitting.find(([wide]) => isWithin(wide, base)) ?? fitting[0] ?? [];
  if (!width || !height || (piece === 'circle' && !isRemoved)) return refusal;
  const stated = {
    rectangle: () => by(base, reach),
    triangle: () => quotient(by(base, reach), num(2)),
    semicircle: () => filled`(pi × ${radius}^2)/2`,
    circle: () => filled`pi × ${radius}^2`,
  }[piece]();
  const [join, whole] = [isRemoved ? minus : plus, by(width, height)];
  const [parts, total] = [join(simplest(whole), simplest(stated)), simplest(join(whole, stated))];
  if (literalValue(total)?.isZero) return refusal;
  const sought = new Sought(ask, join(whole, stated));
  const args = { piece, isRemoved, width, height, base, reach };
  const working = new Working(ZERO)
    .notice('piece-placed')
    .add('pose-compound', { ...args, names: sought.names })
    .add(
      'measure-one-piece',
      { ...args, isFirst: true },
      { claims: [equation(whole, simplest(whole))], ...(isRound && blank(simplest(whole), whole)) },
    )
    .add(
      'measure-one-piece',
      { ...args, isFirst: false },
      { claims: [equation(stated, simplest(stated))], ...(!isRound && blank(simplest(stated), stated)) },
    )
    .add('combine-pieces', args, {
      claims: [chain(sought.at(), ...(isRound ? [] : [parts]), total), ...(ask.rounding ? [] : roughly(total))],
      ...(!isRound && blank(total, parts)),
    });
  if (form === 'in-terms-of-pi') working.meet('form');
  return sought.found(working, [total], squareUnit(ask.unit));
}

const cross = (a: Place, b: Place, c: Place): Rational =>
  b.x
    .sub(a.x)
    .mul(c.y.sub(a.y))
    .sub(b.y.sub(a.y).mul(c.x.sub(a.x)));
const written = ({ x, y }: Place): Point => ({ x: decimal(x), y: decimal(y) });

export function gridArea({ ask }: Question<'grid-area'>): Solved {
  const places = placesOf(ask.points) ?? [];
  const next = (at: number, by = 1): Place => places[(at + by) % places.length] as Place;
  const [turn, other] = new Set(places.map((place, at) => cross(place, next(at), next(at, 2)).sign));
  if (places.length < 3 || places.length > 4 || !turn || other !== undefined)
    return stuck('untaught', { maths: ask.points });
  const [[left, right], [bottom, top]] = (['x', 'y'] as const).map((axis) => {
    const sorted = places.map((place) => place[axis]).sort((a, b) => a.compare(b));
    return [sorted[0], sorted.at(-1)];
  }) as [[Rational, Rational], [Rational, Rational]];
  const gap = (a: Rational, b: Rational): Expr => decimal(a.sub(b).abs());
  const offcuts: Place[][] = [];
  const areas: Expr[] = [];
  for (const [at, from] of places.entries()) {
    const to = next(at);
    const square = [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ].find((corner) => cross(from, to, corner).sign === -turn);
    if (!square) continue;
    offcuts.push([square, from, to]);
    areas.push(quotient(by(gap(from.x, to.x), gap(from.y, to.y)), num(2)));
  }
  // A corner that lies inside the box leaves a rectangle between itself and a corner of the box.
  for (const [at, place] of places.entries()) {
    if ([left, right].some((x) => x.equals(place.x)) || [bottom, top].some((y) => y.equals(place.y))) continue;
    const [before, after] = [next(at, places.length - 1), next(at)];
    const outward = (change: Rational): boolean => change.sign * turn > 0;
    const corner = {
      x: outward(after.y.sub(before.y)) ? right : left,
      y: outward(before.x.sub(after.x)) ? top : bottom,
    };
    offcuts.push([place, { x: corner.x, y: place.y }, corner, { x: place.x, y: corner.y }]);
    areas.push(by(gap(corner.x, place.x), gap(corner.y, place.y)));
  }
  const whole = by(gap(right, left), gap(top, bottom));
  const rest = sum(evaluated(whole), ...areas.map((area) => neg(evaluated(area))));
  const truth = places
    .slice(1, -1)
    .reduce((all, place, at) => all.add(cross(next(0, 0), place, next(at, 2))), Rational.ZERO);
  const total = evaluated(rest);
  if (!amountOf(total).mul(Rational.of(2)).equals(truth.abs())) return stuck('untaught', { maths: ask.points });
  const box = [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
  const args = {
    points: places.map(written),
    box: box.map(written),
    offcuts: offcuts.map((offcut) => offcut.map(written)),
  };
  const sought = new Sought(ask, call('area', call('polygon', ...args.points.map(({ x, y }) => tuple(x, y)))));
  const working = new Working(ZERO)
    .add('pose-grid-area', { ...args, names: sought.names })
    .add('box-the-figure', args, {
      claims: [chain(...(areas.length > 0 ? [] : [sought.at()]), whole, evaluated(whole))],
      ...blank(evaluated(whole), whole),
    });
  if (areas.length > 0)
    working.add('cut-off-corners', args, {
      claims: [...areas.map((area) => equation(area, evaluated(area))), chain(sought.at(), rest, total)],
      ...blank(total, rest),
    });
  return working.done(rest, { kind: 'value', values: [total] }, [equation(sought.at(), total)]);
}

/** By how far the angle is from 90°. */
const SINES: Readonly<Record<number, string>> = { 0: '1', 30: 'sqrt(3)/2', 45: 'sqrt(2)/2', 60: '1/2' };

export function includedAngle({ ask }: Question<'included-angle'>): Solved {
  const {
    sides: [base, side, third],
    degrees,
  } = ask;
  if (!base || !side || third || !arePositive([base, side, degrees]) || amountOf(degrees).toNumber() >= 180)
    return stuck('untaught', { maths: [...ask.sides, degrees] });
  const [height, area] = [filled`${side} × sin(${degrees}°)`, filled`1/2 × ${base} × ${side} × sin(${degrees}°)`];
  const half = filled`1/2 × ${base} × ${side}`;
  const sine = SINES[Math.abs(90 - amountOf(degrees).toNumber())];
  const total = sine ? simplest(by(half, formula(sine))) : filled`${evaluated(half)}*sin(${degrees}°)`;
  const [args, sought] = [{ base, side, degrees }, new Sought(ask, area)];
  const tall = roundValue(height, { to: 'places', digits: 1 })?.rounded ?? ZERO;
  const working = new Working(ZERO)
    .add('pose-included-angle', { ...args, names: sought.names })
    .add('height-by-sine', args, blank(tall, call('round', height, num(1))))
    .add('halve-base-times-height', args, {
      claims: [chain(sought.at(), area, total), ...(ask.rounding ? [] : roughly(total))],
    });
  return sought.found(working, [total], squareUnit(ask.unit));
}
