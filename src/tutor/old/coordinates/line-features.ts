import { and, call, equation, iff, implies, num, symbol, tuple, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { filled, formula } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { blank, blankSolving } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { at, heightOf, interceptOf, type Line, type Point, slopeIntercept, stepAlong, X } from './line.js';
import { relatedSlope, slopeGivens, turned } from './line-equation.js';
import { Plane, spotOf, writerFor } from './plane.js';
import { solveForY } from './rearrange.js';
import { slopeInWords } from './two-points.js';

export type Feature = 'slope' | 'x-intercept' | 'y-intercept';

const [M, A, B] = ['m', 'a', 'b'].map(symbol) as [Expr, Expr, Expr];

function crossingsOf(line: Line): Partial<Record<Feature, Point>> {
  const { slope, through } = line;
  const across = slope ? (slope.isZero ? undefined : interceptOf(line).neg().div(slope)) : through.x;
  return {
    'x-intercept': across && { x: across, y: Rational.ZERO },
    'y-intercept': slope && { x: Rational.ZERO, y: interceptOf(line) },
  };
}

export function readSlope(
  plane: Plane,
  statement: Expr,
  line: Line & { slope: Rational },
  base: readonly string[],
  solved = slopeIntercept(line, plane.write),
): string[] {
  const { lesson, write } = plane;
  const next = stepAlong(line);
  const picture = [...base, plane.dot(line.through, 'red'), ...Object.values(plane.stairs(line.through, next)).flat()];
  const [m, b] = [write(line.slope), write(line.through.y)];
  solveForY(plane, statement, solved);
  lesson.step({
    title: 'Read the slope',
    text: `With $y$ alone, the number that multiplies $x$ is the slope, ${math(m)}. The number on its own, ${math(b)}, is where the line meets the $y$-axis. ${slopeInWords(line.slope, write)}`,
    task: blank(
      `What is the slope in ${math(solved)}?`,
      m,
      filled`${at(heightOf(line, write), num(1))} - ${b}`,
      'It is the number that multiplies $x$, with its sign.',
    ),
    picture,
  });
  return picture;
}

function findCrossing(plane: Plane, statement: Expr, feature: Feature, point: Point, picture: readonly string[]): void {
  const isAcross = feature === 'x-intercept';
  const [own, other] = isAcross ? ['x', 'y'] : ['y', 'x'];
  const value = plane.write(isAcross ? point.x : point.y);
  const line = isAcross ? at(statement, X, ZERO) : at(statement, ZERO);
  plane.lesson.step({
    title: `Find the ${feature}`,
    text: `Every point of the $${own}$-axis has 0 as its $${other}$. So put 0 for $${other}$ and solve for $${own}$. The line crosses at ${math(plane.pair(point))}.`,
    claims: [iff(line, equation(symbol(own), value))],
    task: blankSolving(`With 0 for $${other}$ we have ${math(line)}. What is $${own}$?`, value, line),
    picture,
  });
}

function undefinedSlope(request: Request, statement: Expr, line: Line, isTurned: boolean): MathSpec {
  const write = writerFor(request);
  const x = write(line.through.x);
  const run = filled`${x} - ${x}`;
  const plane = new Plane(
    request,
    { title: 'The slope of a vertical line', problem: call('find', M, filled`m = 2/${run}`) },
    [line.through, stepAlong(line)].map(spotOf),
  );
  const base = [plane.axes, plane.graph(statement, isTurned ? 'purple' : 'blue')];
  const upright = isTurned ? [plane.graph(slopeIntercept(line, write), 'blue')] : [];
  return plane.lesson
    .open({
      text: isTurned
        ? 'That line is horizontal, so a line perpendicular to it is vertical.'
        : 'Every point of this line has the same $x$, so it is vertical.',
      picture: base,
    })
    .step({
      title: 'The run is zero',
      text: 'Between any two points of a vertical line the run is 0. Rise over run would divide by 0, so the slope is **undefined**.',
      claims: [equation(run, ZERO)],
      task: blank('What is the run between two points of a vertical line?', ZERO, run, 'The run is the change in $x$.'),
      picture: [
        ...base,
        ...upright,
        plane.dot(line.through),
        plane.dot(stepAlong(line)),
        ...plane.stairs(line.through, stepAlong(line)).rise,
      ],
    })
    .finish({ kind: 'none', values: [], text: 'The slope is undefined' }, [equation(run, ZERO)]);
}

/** The slope and intercepts of a line, or the slope of one parallel or perpendicular to it. */
export function featuresLesson(
  request: Request,
  statement: Expr,
  line: Line,
  asked: readonly Feature[],
  related?: 'parallel' | 'perpendicular',
): MathSpec | undefined {
  const write = writerFor(request);
  const slope = related === 'perpendicular' ? turned(line.slope) : line.slope;
  if (asked.join() === 'slope' && !slope)
    return undefinedSlope(
      request,
      statement,
      { through: line.slope ? { ...line.through, x: Rational.of(2) } : line.through },
      line.slope !== undefined,
    );
  const crossings = crossingsOf(line);
  const isAxis = (line.slope?.isZero ?? true) && line.through.x.isZero && line.through.y.isZero;
  const found = asked.filter((feature) => feature === 'slope' || crossings[feature]);
  if (found.length === 0 || (asked.includes('slope') && !line.slope) || (isAxis && asked.join() !== 'slope'))
    return undefined;
  const ownSlope =
    related === 'perpendicular'
      ? [...slopeGivens(statement, symbol('k'), B), formula('m*k = -1')]
      : slopeGivens(statement, M, B);
  const parts = found.map((feature) => {
    const point = crossings[feature];
    if (!point)
      return {
        letter: M,
        value: write(slope as Rational),
        givens: ownSlope,
        said: `slope ${pretty(write(slope as Rational))}`,
      };
    const said = `${feature} ${pretty(tuple(write(point.x), write(point.y)))}`;
    if (feature === 'x-intercept') return { letter: A, value: write(point.x), givens: [at(statement, A, ZERO)], said };
    return { letter: B, value: write(point.y), givens: found.includes('slope') ? [] : [at(statement, ZERO, B)], said };
  });
  const givens = parts.flatMap((part) => part.givens);
  const letters = parts.map(({ letter }) => letter);
  const landmarks = [
    line.through,
    stepAlong(line),
    ...found.flatMap((feature) => crossings[feature] ?? []),
    ...(related ? [stepAlong({ ...line, slope })] : []),
  ];
  const problem = call('find', letters.length > 1 ? tuple(...letters) : (letters[0] as Expr), ...givens);
  const plane = new Plane(
    request,
    { title: `The ${inWords(asked)} of a ${related ? `${related} ` : ''}line`, problem },
    landmarks.map(spotOf),
  );
  const { lesson } = plane;
  const isPlotting = /\b(?:graph|plot|sketch|draw) (?!of)/i.test(request.text) && !found.includes('slope');
  const graph = plane.graph(statement, 'blue');
  let picture = isPlotting ? [plane.axes] : [plane.axes, graph];
  lesson.open({
    text: found.includes('slope')
      ? 'The slope is easiest to read when $y$ is on its own.'
      : 'An intercept is where the line crosses an axis.',
    picture,
  });
  if (line.slope && found.includes('slope'))
    picture = readSlope(plane, statement, { ...line, slope: line.slope }, picture);
  if (related) {
    const other = {
      through: related === 'parallel' ? { ...line.through, y: line.through.y.add(Rational.of(2)) } : line.through,
      slope,
    };
    picture = [
      plane.axes,
      graph,
      plane.graph(slopeIntercept(other, write), 'purple', { isLabelled: false }),
      ...Object.values(plane.stairs(other.through, stepAlong(other))).flat(),
    ];
    relatedSlope(plane, related, line.slope, picture);
  }
  for (const feature of found) {
    const point = crossings[feature];
    if (!point || (feature === 'y-intercept' && found.includes('slope'))) continue;
    picture = [...new Set([...picture, plane.dot(point, 'red')])];
    findCrossing(plane, statement, feature, point, picture);
  }
  const checked = found.includes('slope')
    ? [line.through, stepAlong(line)]
    : found.flatMap((feature) => crossings[feature] ?? []);
  const missing = asked
    .filter((feature) => !found.includes(feature))
    .map((feature) => ` It runs parallel to the other axis, so it has no ${feature}.`);
  if (request.form === 'slope-intercept' && found.includes('slope')) lesson.honour('form');
  return lesson
    .step({
      title: 'Check',
      text: `Put ${inWords(checked.map((point) => math(plane.pair(point))))} into the equation. The two sides agree, so the line does pass there.${missing.join('')}`,
      claims: checked.map(({ x, y }) => at(statement, write(x), write(y))),
      picture: [...new Set([...picture, graph])],
    })
    .finish(
      {
        kind: parts.length > 1 ? 'list' : 'value',
        values: parts.map(({ value }) => value),
        text: asked.join() === 'slope' ? undefined : parts.map(({ said }) => said).join(', '),
      },
      [implies(and(...givens), and(...parts.map(({ letter, value }) => equation(letter, value))))],
    );
}
