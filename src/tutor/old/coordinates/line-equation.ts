import { and, call, equation, iff, implies, ONE, tuple, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { filled, formula } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import {
  at,
  generalForm,
  heightOf,
  interceptOf,
  type Line,
  lineOf,
  lineThrough,
  type Point,
  scaled,
  shifted,
  slopeIntercept,
  standardForm,
  stepAlong,
  X,
  Y,
} from './line.js';
import { Plane, spotOf, writerFor } from './plane.js';
import { solveForY } from './rearrange.js';
import { riseAndRun } from './two-points.js';

/** What settles a line's direction. */
export type Direction =
  | { readonly kind: 'point'; readonly point: Point }
  | { readonly kind: 'slope'; readonly slope?: Rational }
  | { readonly kind: 'parallel' | 'perpendicular'; readonly to: Expr; readonly ends?: readonly [Point, Point] };

export const turned = (slope: Rational | undefined): Rational | undefined =>
  slope === undefined ? Rational.ZERO : slope.isZero ? undefined : slope.inverse().neg();

export function slopeFrom(direction: Direction, through: Point): Rational | undefined {
  if (direction.kind === 'point') return lineThrough(through, direction.point).slope;
  if (direction.kind === 'slope') return direction.slope;
  const { slope } = lineOf(direction.to) as Line;
  return direction.kind === 'parallel' ? slope : turned(slope);
}

/** Statements that make `slope` the slope of an equation's line: its heights at x = 0 and x = 1 differ by that. */
export const slopeGivens = (statement: Expr, slope: Expr, height: Expr): Expr[] => [
  at(statement, ZERO, height),
  at(statement, ONE, filled`${height} + ${slope}`),
];

function directionGivens(direction: Direction, slope: Rational, write: (value: Rational) => Expr): Expr[] {
  if (direction.kind === 'point') return [filled`${write(direction.point.y)} = m*${write(direction.point.x)} + b`];
  const other = direction.kind === 'perpendicular' ? lineOf(direction.to)?.slope : undefined;
  return [other ? filled`m*${write(other)} = -1` : filled`m = ${write(slope)}`];
}

/** The step that takes a slope from a parallel or perpendicular line, which has been solved for y. */
export function relatedSlope(
  { lesson, write }: Plane,
  kind: 'parallel' | 'perpendicular',
  other: Rational | undefined,
  picture: readonly string[],
): void {
  const slope = kind === 'parallel' ? other : turned(other);
  if (!other || !slope) {
    const way = (value: Rational | undefined): string => (value ? 'horizontal' : 'vertical');
    lesson.step({
      title: 'Find the direction',
      text: `The given line is ${way(other)}, so a line ${kind} to it is ${way(slope)}.`,
      picture,
    });
    return;
  }
  const isParallel = kind === 'parallel';
  lesson.step({
    title: 'Find the slope',
    text: `The given line has slope ${math(write(other))}. ${isParallel ? 'Parallel lines are equally steep, so ours has the same slope.' : `A quarter turn swaps rise and run and changes one sign, so ours has slope ${math(write(slope))}. The two multiply to −1.`}`,
    claims: isParallel ? [] : [filled`${write(other)}*${write(slope)} = -1`],
    task: blank(
      `What is the slope of a line ${kind} to this one?`,
      write(slope),
      isParallel ? write(other) : filled`-1/${write(other)}`,
      isParallel ? 'Look at the number that multiplies $x$.' : 'Turn its slope upside down and change the sign.',
    ),
    picture,
  });
}

/** The step to standard or general form, if one of them was asked for. */
export function inWholeNumbers({ form }: Request, line: Line): { title: string; text: string; to: Expr } | undefined {
  if (form !== 'standard' && form !== 'general') return undefined;
  return {
    title: `Write it in ${form} form`,
    text: `Bring ${form === 'general' ? 'every term' : 'the $x$ and $y$ terms'} to the left, and multiply through so that all the numbers are whole and the first is positive.`,
    to: form === 'general' ? generalForm(line) : standardForm(line),
  };
}

/** A perpendicular bisector goes through the midpoint of a segment, whose run and rise give its direction. */
function bisect(plane: Plane, [from, to]: readonly [Point, Point], middle: Point, base: readonly string[]): void {
  const { lesson, write } = plane;
  const mean = (axis: keyof Point): Expr => filled`(${write(from[axis])} + ${write(to[axis])})/2`;
  lesson.step({
    title: 'Find the midpoint',
    text: `To bisect is to cut in half, so the line goes through the midpoint, ${math(plane.pair(middle))}. Its coordinates are the means of those of the ends.`,
    claims: [equation(tuple(mean('x'), mean('y')), plane.pair(middle))],
    picture: base,
  });
  riseAndRun(plane, from, to, base);
}

function findDirection(plane: Plane, direction: Direction, line: Line, base: readonly string[]): void {
  const { lesson, write } = plane;
  const { through, slope } = line;
  if (direction.kind === 'point') {
    const { point } = direction;
    riseAndRun(plane, through, point, base);
    if (!slope) return;
    const claims = [filled`${write(point.y.sub(through.y))}/${write(point.x.sub(through.x))} = ${write(slope)}`];
    lesson.step({
      title: 'Find the slope',
      text: `The slope $m$ is the rise divided by the run: ${math(write(slope))}.`,
      claims,
    });
  } else if (direction.kind !== 'slope') {
    const other = lineOf(direction.to) as Line;
    const stairs = ({ through: from }: Line, to: Point): string[] => Object.values(plane.stairs(from, to)).flat();
    if (direction.ends) bisect(plane, direction.ends, through, base);
    else if (other.slope) solveForY(plane, direction.to, slopeIntercept(other, write));
    relatedSlope(plane, direction.kind, other.slope, [...base, ...(slope ? stairs(line, stepAlong(line)) : [])]);
  }
}

/** With `wanted`, the answer is the y-intercept, or both it and the slope, in place of the equation. */
export function lineEquationLesson(
  request: Request,
  through: Point,
  direction: Direction,
  wanted?: 'intercept' | 'both',
): MathSpec | undefined {
  const slope = slopeFrom(direction, through);
  const line = { through, slope };
  const write = writerFor(request);
  const [x1, y1] = [write(through.x), write(through.y)];
  if (!slope && (wanted || request.form === 'slope-intercept' || request.form === 'point-slope')) return undefined;
  const general = formula(slope ? 'y = m*x + b' : 'x = a');
  const givens = slope
    ? [filled`${y1} = m*${x1} + b`, ...directionGivens(direction, slope, write)]
    : [filled`a = ${x1}`];
  const second = direction.kind === 'point' ? direction.point : stepAlong(line);
  const other = 'to' in direction ? lineOf(direction.to) : undefined;
  const crossing = { x: Rational.ZERO, y: interceptOf(line) };
  const ends = 'to' in direction ? direction.ends : undefined;
  const landmarks = [through, second, ...(slope ? [crossing] : []), ...(ends ?? (other ? [other.through] : []))];
  const asked = wanted ? formula(wanted === 'both' ? '(m, b)' : 'b') : general;
  const plane = new Plane(
    request,
    { title: 'The equation of a line', problem: call('find', asked, ...givens) },
    landmarks.map(spotOf),
  );
  const { lesson } = plane;
  const base = [
    plane.axes,
    ...(ends ? [...plane.join('segment', ...ends, 'purple'), ...ends.map((end) => plane.dot(end, 'purple'))] : []),
    ...('to' in direction && !ends ? [plane.graph(direction.to, 'purple')] : []),
    plane.dot(through),
    ...(direction.kind === 'point' ? [plane.dot(second)] : []),
  ];
  lesson.open({
    text: 'A line is fixed by one of its points and its slope.',
    picture: ends ? base.slice(0, -1) : base,
  });
  findDirection(plane, direction, line, base);
  let result = slopeIntercept(line, write);
  const drawn = (statement: Expr): string[] => [...base, plane.graph(statement, 'blue')];
  if (!slope) {
    const task = blank(
      'What is $x$ at every point of this line?',
      x1,
      x1,
      'Moving straight up or down does not change $x$.',
    );
    lesson.step({
      title: 'A vertical line',
      text: `It has no slope, so it has no equation with $y$ alone. All its points have the same $x$: ${math(x1)}.`,
      task,
      picture: drawn(result),
    });
  } else {
    const m = write(slope);
    const pointSlope = equation(
      shifted(Y, through.y.neg(), write),
      slope.isZero ? ZERO : scaled(slope, shifted(X, through.x.neg(), write), write),
    );
    const stairs = Object.values(plane.stairs(through, second)).flat();
    const isPlain = through.x.sign > 0 && through.y.sign > 0;
    lesson.line = isPlain ? pointSlope : filled`y - ${y1} = ${m}*(x - ${x1})`;
    lesson.step({
      title: 'Use the point and the slope',
      text: `From ${math(plane.pair(through))} to any other point $(x, y)$ of the line, the rise is the slope times the run: ${math(lesson.line)}. This is the point-slope form.`,
      claims: isPlain ? [] : [iff(lesson.line, pointSlope)],
      picture: [...base, ...stairs, plane.graph(result, 'blue', { isLabelled: false })],
    });
    lesson.line = pointSlope;
    const b = write(crossing.y);
    const task = blank(
      'At what height does the line cross the $y$-axis?',
      b,
      filled`${y1} + ${m}*(0 - ${x1})`,
      'Put 0 for $x$, and solve for $y$.',
    );
    const opened = equation(
      shifted(Y, through.y.neg(), write),
      heightOf({ through: { ...through, y: Rational.ZERO }, slope }, write),
    );
    if (request.form !== 'point-slope' || !lesson.hasTask) {
      lesson.step({
        title: 'Get y on its own',
        text: `Multiply out the bracket, and move the number across. The line crosses the $y$-axis at ${math(b)}.`,
        task,
        to: [opened, result],
        picture: [...drawn(result), ...(through.x.isZero || second.x.isZero ? [] : [plane.dot(crossing, 'red')])],
      });
    }
    if (request.form === 'point-slope') result = pointSlope;
  }
  const rearranged = inWholeNumbers(request, line);
  if (rearranged) {
    lesson.line = result;
    result = rearranged.to;
    lesson.step({ ...rearranged, picture: drawn(result) });
  }
  if (/standard|general|slope/.test(request.form ?? '')) lesson.honour('form');
  const points = direction.kind === 'point' ? [through, second] : [through];
  lesson.step({
    title: 'Check',
    text: `Put in the coordinates of the given point${points.length > 1 ? 's' : ''}. The two sides agree, so the line passes through ${points.length > 1 ? 'both' : 'it'}.`,
    claims: points.map(({ x, y }) => at(result, write(x), write(y))),
    picture: drawn(result),
  });
  if (!wanted || !slope)
    return lesson.finish({ kind: 'line', values: [result] }, [implies(and(...givens), iff(general, result))]);
  const [m, b] = [write(slope), write(crossing.y)];
  return lesson.finish(
    wanted === 'both'
      ? { kind: 'list', values: [m, b], text: `slope ${pretty(m)}, y-intercept ${pretty(b)}` }
      : { kind: 'value', values: [b], text: `y-intercept ${pretty(b)}` },
    [implies(and(...givens), filled`m = ${m} and b = ${b}`)],
  );
}
