import { and, call, equation, iff, implies, symbol, tuple } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Form } from '../../problem/demands.js';
import { filled, formula } from '../formula.js';
import { blank, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck } from '../solution.js';
import type { Item, Related } from './ids.js';
import {
  heightOf,
  interceptOf,
  inWholeNumbers,
  isSamePlace,
  type Line,
  lineOf,
  lineThrough,
  midpointOf,
  type Place,
  placesOf,
  scaled,
  shifted,
  sizeOf,
  slopeIntercept,
  stepAlong,
  turned,
  X,
  Y,
} from './lines.js';
import { Plotting } from './plotting.js';

/** The step that takes a slope from a parallel or perpendicular line. */
export function addRelatedSlope(
  plane: Plotting,
  related: Related,
  given: Rational | undefined,
  ...shown: Item[]
): void {
  const isParallel = related === 'parallel';
  const [other, slope] = [given, isParallel ? given : turned(given)].map((value) => value && plane.write(value));
  const detail = other &&
    slope && {
      claims: isParallel ? [] : [filled`${other}*${slope} = -1`],
      ...blank(slope, isParallel ? other : filled`-1/${other}`),
    };
  plane.step('slope-of-related-line', { related, other, slope }, detail, ...shown);
}

/** Adds the step to standard or general form, if one of them was asked for. */
export function addWholeNumberForm(plane: Plotting, line: Line, form: Form | undefined): void {
  if (form === 'standard' || form === 'general')
    plane.meet('form').step('in-whole-numbers', { form }, to(inWholeNumbers(line, form === 'general')));
}

/** From the point and the slope to the equation, which becomes the latest line. */
function addEquation(plane: Plotting, line: Line, second: Place, staysPointSlope: boolean): void {
  const { through, slope } = line;
  const [{ write }, point, solved] = [plane, plane.point(through), slopeIntercept(line, plane.write)];
  if (!slope) {
    plane.line = solved;
    plane.step('vertical-line', { x: point.x }, blank(point.x, point.x), { graph: solved, role: 'found' });
    return;
  }
  const left = shifted(Y, through.y.neg(), write);
  const pointSlope = equation(left, scaled(slope, shifted(X, through.x.neg(), write), write));
  const raw =
    through.x.sign > 0 && through.y.sign > 0 ? pointSlope : filled`y - ${point.y} = ${write(slope)}*(x - ${point.x})`;
  const crossing = { x: Rational.ZERO, y: interceptOf(line) };
  plane.line = raw;
  plane.step('point-slope-form', { point, line: raw }, to(pointSlope), plane.way(through, second), {
    graph: solved,
    role: 'found',
    isMinor: true,
  });
  if (staysPointSlope && plane.steps.some(({ quiz }) => quiz)) return;
  const opened = equation(left, heightOf({ through: { ...through, y: Rational.ZERO }, slope }, write));
  const detail = {
    ...to(opened, solved),
    ...blank(write(crossing.y), filled`${point.y} + ${write(slope)}*(0 - ${point.x})`),
  };
  const dots = through.x.isZero || second.x.isZero ? [] : [plane.dot(crossing, 'found')];
  plane.step('open-point-slope', { intercept: write(crossing.y) }, detail, { graph: solved, role: 'found' }, ...dots);
  if (staysPointSlope) plane.line = pointSlope;
}

export function solveLine({ ask }: Question<'line'>): Solved {
  const { is, form, features = [] } = ask;
  const places = placesOf(ask.points) ?? [];
  const [first, last] = places;
  const [given, other] = [
    sizeOf(ask.slope),
    last && first && is === 'bisector' ? lineThrough(first, last) : lineOf(ask.to),
  ];
  const related = is === 'bisector' ? 'perpendicular' : is === 'vertical' ? undefined : is;
  const directions = [is === 'bisector' ? undefined : last, given, is].filter(Boolean);
  if (!first || places.length > 2 || directions.length !== 1 || !related !== !other)
    return stuck('untaught', { maths: ask.points });
  if (last && isSamePlace(first, last)) return stuck('same-point-twice', {});
  const through = last && related ? midpointOf(first, last) : first;
  const slope = related
    ? related === 'parallel'
      ? other?.slope
      : turned(other?.slope)
    : last
      ? lineThrough(first, last).slope
      : given;
  const line = { through, slope };
  const second = last && !related ? last : stepAlong(line);
  const plane = new Plotting(ask, [
    ...places,
    second,
    ...(slope ? [{ x: Rational.ZERO, y: interceptOf(line) }] : []),
    ...(other ? [other.through] : []),
  ]);
  const [{ write }, point] = [plane, plane.point(through)];
  if (!slope && features[0])
    return stuck('has-no-such-feature', { feature: features[0], maths: slopeIntercept(line, write) });
  const findings = features.map((feature) => ({
    feature,
    values: [write(feature === 'slope' ? (slope as Rational) : interceptOf(line))],
  }));

  if (related && last) plane.place(plane.segment(first, last, 'other'));
  if (ask.to) plane.place({ graph: ask.to, role: 'other' });
  plane
    .place(...places.map((place) => plane.dot(place, related && last ? 'other' : 'given')))
    .step('pose-line', { findings });
  if (related && last) {
    const mean = (axis: keyof Place): Expr => filled`(${write(first[axis])} + ${write(last[axis])})/2`;
    plane
      .place(plane.dot(through))
      .step('bisect-segment', { point }, { claims: [equation(tuple(mean('x'), mean('y')), tuple(point.x, point.y))] });
  }
  if (last) plane.riseAndRun(first, last);
  if (ask.to && other?.slope) plane.solveForY(ask.to, slopeIntercept(other, write));
  if (related) addRelatedSlope(plane, related, other?.slope, ...(slope ? [plane.way(through, second)] : []));
  else if (last && slope) {
    const claims = [filled`${write(last.y.sub(first.y))}/${write(last.x.sub(first.x))} = ${write(slope)}`];
    plane.step('rise-over-run', { slope, written: write(slope) }, { claims }, plane.way(first, last));
  }
  addEquation(plane, line, second, form === 'point-slope');
  addWholeNumberForm(plane, line, form);
  // A vertical line has neither form, and its lesson says so.
  if (form === 'slope-intercept' || form === 'point-slope') plane.meet('form');
  const [result, checked] = [plane.line, related ? [through] : places];
  plane.step(
    'points-fit',
    { points: checked.map(plane.point), missing: [] },
    { claims: checked.map((place) => plane.fits(result, place)) },
    { graph: result, role: 'found' },
  );

  const on = ({ x, y }: Place): Expr => filled`${write(y)} = m*${write(x)} + b`;
  const steepness = (value: Rational): Expr =>
    related === 'perpendicular' && other?.slope
      ? filled`m*${write(other.slope)} = -1`
      : last && !related
        ? on(last)
        : filled`m = ${write(value)}`;
  const [general, givens] = slope
    ? [formula('y = m*x + b'), [on(through), steepness(slope)]]
    : [formula('x = a'), [filled`a = ${point.x}`]];
  if (findings.length > 0)
    return plane.found(
      givens,
      findings.map(({ feature, values }) => [symbol(feature === 'slope' ? 'm' : 'b'), values[0] as Expr]),
    );
  return plane.done(call('find', general, ...givens), { kind: 'line', values: [result] }, [
    implies(and(...givens), iff(general, result)),
  ]);
}
