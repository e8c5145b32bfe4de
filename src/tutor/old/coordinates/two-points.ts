import {
  and,
  call,
  difference,
  equation,
  implies,
  quotient,
  relation,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { roundAsAsked } from '../answer.js';
import { nearly } from '../geometry/conclusion.js';
import { simplified } from '../geometry/exact.js';
import { filled, formula } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { lineThrough, midpointOf, type Point, slopeIntercept, type Write } from './line.js';
import { Plane, spotOf, writerFor } from './plane.js';

type Four = [x1: Expr, y1: Expr, x2: Expr, y2: Expr];

const coordinates = (from: Point, to: Point, write: Write): Four => [from.x, from.y, to.x, to.y].map(write) as Four;
const SUBTRACT = 'Subtract in the same order both times, and take care with minus signs.';

/** `rules` are formulas in x₁, y₁, x₂ and y₂ that give `wanted`. */
function setUp(request: Request, title: string, wanted: Expr, rules: readonly string[], from: Point, to: Point) {
  const numbers = coordinates(from, to, writerFor(request));
  const givens = [
    ...rules.map(formula),
    ...['x_1', 'y_1', 'x_2', 'y_2'].map((name, at) => equation(symbol(name), numbers[at] as Expr)),
  ];
  const plane = new Plane(request, { title, problem: call('find', wanted, ...givens) }, [from, to].map(spotOf));
  const dots = [plane.dot(from), plane.dot(to)];
  if (request.form === 'fraction' || request.form === 'decimal') plane.lesson.honour('form');
  return { plane, numbers, dots, goal: (result: Expr): Expr[] => [implies(and(...givens), result)] };
}

/** The steps that find the run and the rise, on top of the `base` picture. Gives the picture that they leave. */
export function riseAndRun(plane: Plane, from: Point, to: Point, base: readonly string[]): string[] {
  const [x1, y1, x2, y2] = coordinates(from, to, plane.write);
  const [run, rise] = [plane.write(to.x.sub(from.x)), plane.write(to.y.sub(from.y))];
  const stairs = plane.stairs(from, to);
  const picture = [...base, ...stairs.run, ...stairs.rise];
  plane.lesson
    .step({
      title: 'Find the run',
      text: `The run is the change in $x$ from the first point to the second.${to.x.compare(from.x) < 0 ? ' It goes left, so it is negative.' : ''}`,
      claims: [equation(difference(x2, x1), run)],
      picture: [...base, ...stairs.run],
    })
    .step({
      title: 'Find the rise',
      text: `The rise is the change in $y$, taken in the same order.${to.y.compare(from.y) < 0 ? ' It goes down, so it is negative.' : ''}`,
      claims: [equation(difference(y2, y1), rise)],
      task: blank(
        `$y$ goes from ${math(y1)} to ${math(y2)}. What is the change in $y$?`,
        rise,
        difference(y2, y1),
        SUBTRACT,
      ),
      picture,
    });
  return picture;
}

export function slopeInWords(slope: Rational, write: Write): string {
  if (slope.isZero) return 'The line is horizontal: it neither rises nor falls.';
  return `The line ${slope.sign > 0 ? 'rises' : 'falls'} by ${math(write(slope.abs()))} for each step of 1 to the right.`;
}

export function slopeLesson(request: Request, from: Point, to: Point): MathSpec {
  const rule = 'm = (y_2 - y_1)/(x_2 - x_1)';
  const { plane, numbers, dots, goal } = setUp(request, 'The slope through two points', symbol('m'), [rule], from, to);
  const { lesson, write } = plane;
  const [x1, y1, x2, y2] = numbers;
  const line = lineThrough(from, to);
  const base = [plane.axes, plane.graph(slopeIntercept(line, write), 'blue', { isLabelled: false }), ...dots];
  lesson.open({ text: `Slope measures steepness. It is rise over run: $${rule}$.`, picture: base });
  riseAndRun(plane, from, to, base);
  if (!line.slope) {
    lesson.step({
      title: 'The run is zero',
      text: 'Rise over run would divide by 0, which has no meaning. The line is vertical, and its slope is **undefined**.',
    });
    return lesson.finish({ kind: 'none', values: [], text: 'The slope is undefined' }, [
      equation(difference(x2, x1), ZERO),
    ]);
  }
  const [run, rise, slope] = [to.x.sub(from.x), to.y.sub(from.y), line.slope].map(write) as [Expr, Expr, Expr];
  lesson.line = filled`m = (${y2} - ${y1})/(${x2} - ${x1})`;
  const flipped = to.y.equals(from.y)
    ? []
    : [{ to: filled`m = ${quotient(run, rise)}`, feedback: 'That is run over rise. The rise goes on top.' }];
  const mistakes = line.slope.isZero
    ? []
    : [
        ...(line.slope.abs().isOne ? [] : flipped),
        { to: filled`m = ${quotient(write(from.y.sub(to.y)), run)}`, feedback: SUBTRACT },
      ];
  return lesson
    .step({
      title: 'Divide rise by run',
      text: `Put the rise over the run, and simplify. ${slopeInWords(line.slope, write)}`,
      task: lesson.chooseNext('Which is the slope?', filled`m = ${quotient(rise, run)}`, mistakes),
      to: [filled`m = ${quotient(rise, run)}`, filled`m = ${slope}`],
    })
    .step({
      title: 'Check',
      text: `Start at height ${math(y1)} and follow a slope of ${math(slope)} for the whole run. That lands on the second point.`,
      claims: [filled`${y1} + ${slope}*${run} = ${y2}`],
    })
    .finish({ kind: 'value', values: [slope] }, goal(filled`m = ${slope}`));
}

export function distanceLesson(request: Request, from: Point, to: Point): MathSpec {
  const rule = 'd = sqrt((x_2 - x_1)^2 + (y_2 - y_1)^2)';
  const { plane, numbers, dots, goal } = setUp(
    request,
    'The distance between two points',
    symbol('d'),
    [rule],
    from,
    to,
  );
  const { lesson, write } = plane;
  const [x1, y1, x2, y2] = numbers;
  const [run, rise] = [to.x.sub(from.x), to.y.sub(from.y)];
  const square = write(run.pow(2).add(rise.pow(2)));
  const distance = simplified(call('sqrt', square), /\./.test(pretty(square)));
  const base = [plane.axes, ...plane.join('segment', from, to, 'blue'), ...dots];
  const isExact = literalValue(distance) !== undefined;
  const isRounded = request.phrases.has('rounding');
  const wantsBoth = isRounded && request.form === 'exact';
  const about = isExact
    ? undefined
    : wantsBoth
      ? roundAsAsked(distance, request)?.rounded
      : isRounded
        ? undefined
        : nearly(distance);
  if (wantsBoth) lesson.honour('rounding');
  if (request.form === 'radical') lesson.honour('form');
  if (request.method === 'pythagoras') lesson.honour('method');
  lesson.open({
    text: 'Going across and then up or down makes a right triangle, with the distance as its hypotenuse.',
    picture: base,
  });
  const picture = riseAndRun(plane, from, to, base);
  const squares = filled`${write(run)}^2 + ${write(rise)}^2`;
  lesson.line = filled`d = sqrt((${x2} - ${x1})^2 + (${y2} - ${y1})^2)`;
  return lesson
    .step({
      title: 'Use Pythagoras',
      text: `Square the run and the rise, and add them. Squaring removes any minus sign. That is the distance formula, $${rule}$.`,
      task: blank(`What is ${math(squares)}?`, square, squares, 'The square of a negative number is positive.'),
      to: [filled`d = sqrt(${squares})`, filled`d = sqrt(${square})`],
    })
    .step({
      title: 'Take the root',
      text: `The distance is ${math(distance)}${about ? `, or about ${math(about)}` : ''}. To check, square it: that gives the sum of the two squares again.`,
      to: filled`d = ${distance}`,
      claims: [filled`${distance}^2 = ${squares}`, ...(about ? [relation(distance, '≈', about)] : [])],
      picture: [
        ...picture.filter((name) => !name.startsWith('segment')),
        ...plane.join('segment', from, to, 'blue', math(distance)),
      ],
    })
    .finish(
      { kind: 'value', values: [distance], text: about && `${pretty(distance)} ≈ ${pretty(about)}` },
      goal(filled`d = ${distance}`),
    );
}

export function midpointLesson(request: Request, from: Point, to: Point): MathSpec {
  const rules = ['x = (x_1 + x_2)/2', 'y = (y_1 + y_2)/2'];
  const { plane, numbers, dots, goal } = setUp(
    request,
    'The midpoint of a segment',
    formula('(x, y)'),
    rules,
    from,
    to,
  );
  const { lesson, write } = plane;
  const [x1, y1, x2, y2] = numbers;
  const middle = midpointOf(from, to);
  const [x, y] = [write(middle.x), write(middle.y)];
  const base = [plane.axes, ...plane.join('segment', from, to, 'blue'), ...dots];
  const upright = plane.graph(filled`x = ${x}`, 'green', { isDashed: true });
  const halves = [plane.stairs(from, middle, false), plane.stairs(middle, to, false)].flatMap(({ run, rise }) => [
    ...run,
    ...rise,
  ]);
  return lesson
    .open({ text: 'The midpoint is halfway across and halfway up.', picture: base })
    .step({
      title: 'Halfway across',
      text: `The number halfway between two others is their mean, so $${rules[0]}$.`,
      claims: [filled`(${x1} + ${x2})/2 = ${x}`],
      picture: [...base, upright],
    })
    .step({
      title: 'Halfway up',
      text: `In the same way $${rules[1]}$. The midpoint is where the two dashed lines cross.`,
      claims: [filled`(${y1} + ${y2})/2 = ${y}`],
      task: blank(
        `What number is halfway between ${math(y1)} and ${math(y2)}?`,
        y,
        filled`(${y1} + ${y2})/2`,
        'Add them, then halve.',
      ),
      picture: [
        ...base,
        upright,
        plane.graph(filled`y = ${y}`, 'orange', { isDashed: true }),
        plane.spot(x, y, 'red', false),
      ],
    })
    .step({
      title: 'Check',
      text: `The midpoint is ${math(tuple(x, y))}. The move from the first point to it is the same as the move from it to the second.`,
      claims: [filled`${x} - ${x1} = ${x2} - ${x}`, filled`${y} - ${y1} = ${y2} - ${y}`],
      picture: [...base, ...halves, plane.dot(middle, 'red')],
    })
    .finish({ kind: 'point', values: [x, y] }, goal(filled`x = ${x} and y = ${y}`));
}
