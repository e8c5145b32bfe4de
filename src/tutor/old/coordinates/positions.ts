// Where points lie: the far end of a segment, a quadrant, three points on one line.
import { and, call, FALSE, implies, not, num, relation, TRUE, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { filled, formula } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { choice } from '../tasks.js';
import { math } from '../wording.js';
import { lineThrough, type Point, slopeIntercept } from './line.js';
import { Plane, spotOf, writerFor } from './plane.js';
import { riseAndRun } from './two-points.js';

export function endpointLesson(request: Request, from: Point, middle: Point): MathSpec {
  const write = writerFor(request);
  const [run, rise] = [middle.x.sub(from.x), middle.y.sub(from.y)];
  const end = { x: middle.x.add(run), y: middle.y.add(rise) };
  const [x, y] = [write(end.x), write(end.y)];
  const means = (across: Expr, up: Expr): Expr[] => [
    filled`(${write(from.x)} + ${across})/2 = ${write(middle.x)}`,
    filled`(${write(from.y)} + ${up})/2 = ${write(middle.y)}`,
  ];
  const givens = means(formula('x'), formula('y'));
  const problem = call('find', formula('(x, y)'), ...givens);
  const plane = new Plane(request, { title: 'The other end of a segment', problem }, [from, end].map(spotOf));
  const base = [
    plane.axes,
    ...plane.join('segment', from, middle, 'blue'),
    plane.dot(from),
    plane.dot(middle, 'purple'),
  ];
  plane.lesson.open({
    text: 'The midpoint is halfway, so the second half of the way repeats the first.',
    picture: base,
  });
  const picture = riseAndRun(plane, from, middle, base);
  return plane.lesson
    .step({
      title: 'Go as far again',
      text: `From the midpoint, make the same run and the same rise. That ends at ${math(plane.pair(end))}.`,
      claims: [filled`${write(middle.x)} + ${write(run)} = ${x}`, filled`${write(middle.y)} + ${write(rise)} = ${y}`],
      picture: [
        ...picture,
        ...plane.join('segment', middle, end, 'blue'),
        ...Object.values(plane.stairs(middle, end, false)).flat(),
        plane.dot(end, 'red'),
      ],
    })
    .step({ title: 'Check', text: 'The means of the two ends give the midpoint again.', claims: means(x, y) })
    .finish({ kind: 'point', values: [x, y] }, [implies(and(...givens), filled`x = ${x} and y = ${y}`)]);
}

export function collinearLesson(request: Request, [first, second, third]: readonly [Point, Point, Point]): MathSpec {
  const write = writerFor(request);
  const run = (to: Point): Expr => filled`${write(to.x)} - ${write(first.x)}`;
  const rise = (to: Point): Expr => filled`${write(to.y)} - ${write(first.y)}`;
  const crossed = filled`${rise(second)}*${run(third)} = ${rise(third)}*${run(second)}`;
  const [near, far] = [second, third].map(({ x, y }) => ({ x: x.sub(first.x), y: y.sub(first.y) })) as [Point, Point];
  const isInLine = near.y.mul(far.x).equals(far.y.mul(near.x));
  const plane = new Plane(
    request,
    { title: 'Three points on one line', problem: call('decide', crossed) },
    [first, second, third].map(spotOf),
  );
  const base = [plane.axes, ...[first, second, third].map((point) => plane.dot(point))];
  const line = plane.graph(slopeIntercept(lineThrough(first, second), write), 'blue', { isLabelled: false });
  plane.lesson.open({
    text: 'They lie on one line if it is equally steep from the first to each of the others.',
    picture: base,
  });
  riseAndRun(plane, first, second, base);
  const verdict = isInLine ? crossed : not(crossed);
  return plane.lesson
    .step({
      title: 'Go to the third point',
      text: 'Find the run and the rise from the first point to the third in the same way.',
      claims: [filled`${run(third)} = ${write(far.x)}`, filled`${rise(third)} = ${write(far.y)}`],
      picture: [...base, ...Object.values(plane.stairs(first, third)).flat()],
    })
    .step({
      title: 'Compare the slopes',
      text: `Two slopes are equal when each rise times the other run gives the same number. So the points **${isInLine ? 'are' : 'are not'} on one line**.`,
      claims: [
        filled`${write(near.y)}*${write(far.x)} = ${write(near.y.mul(far.x))}`,
        filled`${write(far.y)}*${write(near.x)} = ${write(far.y.mul(near.x))}`,
      ],
      picture: [...base, line],
    })
    .finish({ kind: 'boolean', values: [isInLine ? TRUE : FALSE] }, [verdict]);
}

/** Undefined for a point on an axis, which is in no quadrant. */
export function quadrantLesson(request: Request, point: Point): MathSpec | undefined {
  if (point.x.isZero || point.y.isZero) return undefined;
  const write = writerFor(request);
  const [x, y] = [write(point.x), write(point.y)];
  const quadrant = point.y.sign > 0 ? (point.x.sign > 0 ? 1 : 2) : point.x.sign < 0 ? 3 : 4;
  // Anticlockwise from the top right, the signs (+, +), (−, +), (−, −) and (+, −) give 1, 2, 3 and 4.
  const numbering = filled`(5 - 2*sign(${y}) - sign(${x})*sign(${y}))/2`;
  const plane = new Plane(request, { title: 'The quadrant of a point', problem: numbering }, [
    spotOf(point),
    spotOf({ x: point.x.neg(), y: point.y.neg() }),
  ]);
  const { run, rise } = plane.stairs({ x: Rational.ZERO, y: Rational.ZERO }, point, false);
  const side = (value: Expr, isPositive: boolean): Expr => relation(value, isPositive ? '>' : '<', ZERO);
  const way = (isRight: boolean) => ({ claim: side(x, isRight), text: isRight ? 'Right' : 'Left' });
  const name = `quadrant ${['I', 'II', 'III', 'IV'][quadrant - 1]}`;
  return plane.lesson
    .open({
      text: 'The axes cut the plane into four quadrants, numbered anticlockwise from the top right.',
      picture: [plane.axes],
    })
    .step({
      title: 'Go across',
      text: `The first coordinate is ${math(x)}, so go ${point.x.sign > 0 ? 'right' : 'left'} from the origin.`,
      claims: [side(x, point.x.sign > 0)],
      task: choice('Which way from the origin does the first coordinate lead?', way(point.x.sign > 0), [
        way(point.x.sign < 0),
      ]),
      picture: [plane.axes, ...run],
    })
    .step({
      title: 'Go up or down',
      text: `The second is ${math(y)}, so go ${point.y.sign > 0 ? 'up' : 'down'}. That is **${name}**.`,
      claims: [side(y, point.y.sign > 0)],
      picture: [plane.axes, ...run, ...rise, plane.dot(point, 'red')],
    })
    .finish({ kind: 'value', values: [num(quadrant)], text: `Quadrant ${quadrant}` }, [
      and(side(x, point.x.sign > 0), side(y, point.y.sign > 0)),
    ]);
}
