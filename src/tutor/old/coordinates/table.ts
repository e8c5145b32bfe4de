import { and, call, equation, implies, list, tuple, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, sameTree, visit } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { filled } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { at, lineOf, type Point, pointOn, X, Y } from './line.js';
import { Plane, spotOf, writerFor } from './plane.js';
import { solveForY } from './rearrange.js';

interface Family {
  /** The value of x that the table is built round. */
  readonly centre: Rational;
  readonly offsets: readonly Rational[];
  readonly key?: { readonly inner: Expr; readonly title: string; readonly text: string };
  readonly shape: string;
}

const KEY_POINTS = new Map([
  [
    'abs',
    {
      offsets: [-2, -1, 0, 1, 2],
      title: 'Find the corner',
      text: 'The graph turns where the inside of the absolute value is 0.',
      shape: 'Join them with straight lines, which meet at the corner.',
    },
  ],
  [
    'sqrt',
    {
      offsets: [0, 1, 4, 9],
      title: 'Find the start',
      text: 'A square root needs an inside that is not negative, so the graph starts where the inside is 0.',
      shape: 'Join them with a smooth curve that goes one way only from its start.',
    },
  ],
  [
    'cbrt',
    {
      offsets: [-8, -1, 0, 1, 8],
      title: 'Find the middle',
      text: 'The graph is steepest where the inside of the cube root is 0.',
      shape: 'Join them with a smooth curve.',
    },
  ],
  [
    'quotient',
    {
      offsets: [-4, -2, -1, 1, 2, 4],
      title: 'Find the gap',
      text: 'Nothing can be divided by 0, so the graph has a gap where the denominator is 0.',
      shape: 'Join them on each side of the gap, but never across it.',
    },
  ],
]);

function familyOf(height: Expr): Family | undefined {
  const special: [string, Expr][] = [];
  visit(height, (node) => {
    const inner = node.kind === 'quotient' ? node.bottom : node.kind === 'call' ? childrenOf(node)[0] : undefined;
    if (inner && Number.isNaN(approximate(inner))) special.push([node.kind === 'call' ? node.name : node.kind, inner]);
  });
  const [[name, inner] = [], another] = special;
  if (!name || !inner)
    return {
      centre: Rational.ZERO,
      offsets: [-2, -1, 0, 1, 2].map((x) => Rational.of(x)),
      shape: 'Join them with a smooth curve.',
    };
  const known = KEY_POINTS.get(name);
  const [constant, rate, higher] = toPolynomial(inner)?.coefficients('x') ?? [];
  if (!known || another || !constant || !rate || higher) return undefined;
  const offsets = known.offsets.map((step) => (name === 'abs' ? Rational.of(step) : Rational.of(step).div(rate)));
  return { centre: constant.neg().div(rate), offsets, key: { inner, ...known }, shape: known.shape };
}

/** Graphs a function from a table of values, built round its corner, start or gap if it has one. */
export function tableLesson(request: Request, height: Expr, wantsVertex: boolean): MathSpec | undefined {
  const family = familyOf(height);
  const points = family?.offsets.flatMap((offset) => pointOn(height, family.centre.add(offset))) ?? [];
  const last = points.at(-1);
  if (!family || !last || points.length < 3) return undefined;
  const { centre, key, shape } = family;
  const write = writerFor(request);
  const graph = equation(Y, height);
  const [corner] = pointOn(height, centre);
  const isV = corner && key?.title === 'Find the corner' && points[0]?.y.equals(last.y) && !toPolynomial(height);
  if (wantsVertex && !isV) return undefined;
  const givens = key ? [equation(key.inner, ZERO), graph] : [];
  const problem = wantsVertex ? call('find', tuple(X, Y), ...givens) : call('solve', graph);
  const plane = new Plane(request, { title: 'The graph of a function', problem }, points.map(spotOf));
  const { lesson } = plane;
  const landmark = key
    ? [corner ? plane.dot(corner, 'red') : plane.graph(equation(X, write(centre)), 'grey', { isDashed: true })]
    : [];
  const base = [
    plane.axes,
    ...landmark,
    ...points.flatMap(({ x, y }) =>
      key && x.equals(centre) ? [] : plane.spot(write(x), write(y), 'ink', x.equals(last.x)),
    ),
  ];
  const table = points.map(({ x, y }) => equation(at(height, write(x)), write(y)));
  lesson.open({ text: 'Each value of $x$ gives one value of $y$, and so one point.', picture: [plane.axes] });
  if (key)
    lesson.step({
      title: key.title,
      text: `${key.text} That is when $x$ is ${math(write(centre))}.`,
      claims: [equation(at(key.inner, write(centre)), ZERO)],
      picture: [plane.axes, ...landmark],
    });
  lesson
    .step({
      title: 'Plot some points',
      text: `Work out $y$ when $x$ is ${inWords(points.map(({ x }) => math(write(x))))}, and plot each pair.`,
      claims: table,
      task: blank(
        `What is $y$ when $x$ is ${math(write(last.x))}?`,
        write(last.y),
        at(height, write(last.x)),
        `Work out ${math(at(height, write(last.x)))}.`,
      ),
      picture: base,
    })
    .step({ title: 'Draw the graph', text: shape, picture: [...base, plane.graph(graph, 'blue')] });
  if (!wantsVertex || !corner) return lesson.finish({ kind: 'line', values: [graph] }, [and(...table)]);
  const [x, y] = [write(corner.x), write(corner.y)];
  return lesson.finish({ kind: 'point', values: [x, y] }, [implies(and(...givens), filled`x = ${x} and y = ${y}`)]);
}

/** Works out y at each of some values of x, and draws the graph through those points. */
export function valuesLesson(
  request: Request,
  statement: Expr,
  height: Expr,
  inputs: readonly Rational[],
): MathSpec | undefined {
  const points = inputs.flatMap((x) => pointOn(height, x));
  const [first, ...others] = points;
  if (!first || points.length < inputs.length) return undefined;
  const write = writerFor(request);
  const worked = ({ x }: Point): Expr => at(height, write(x));
  const row = (point: Point): Expr => equation(worked(point), write(point.y));
  const plane = new Plane(
    request,
    { title: 'A table of values', problem: list(points.map(worked)) },
    points.map(spotOf),
  );
  const { lesson } = plane;
  const graph = equation(Y, height);
  const dots = points.map((point) => plane.spot(write(point.x), write(point.y), 'red', points.length <= 5));
  lesson.open({ text: 'Each value of $x$ gives one value of $y$, and so one point.', picture: [plane.axes] });
  if (!sameTree(statement, graph)) solveForY(plane, statement, graph);
  return lesson
    .step({
      title: 'Find the first point',
      text: `Put ${math(write(first.x))} for $x$, and plot ${math(plane.pair(first))}.`,
      claims: [row(first)],
      task: blank(
        `What is $y$ when $x$ is ${math(write(first.x))}?`,
        write(first.y),
        worked(first),
        `Work out ${math(worked(first))}.`,
      ),
      picture: [plane.axes, ...dots.slice(0, 1)],
    })
    .step({
      title: 'Find the others',
      text: `Do the same when $x$ is ${inWords(others.map(({ x }) => math(write(x))))}.`,
      claims: others.map(row),
      picture: [plane.axes, ...dots],
    })
    .step({
      title: 'Draw the graph',
      text: `The graph is ${lineOf(statement) ? 'the straight line' : 'a curve'} through them. Every point on it is a solution of the equation.`,
      picture: [plane.axes, plane.graph(graph, 'blue'), ...dots],
    })
    .finish(
      {
        kind: 'list',
        values: points.map(({ y }) => write(y)),
        text: points.map((point) => pretty(plane.pair(point))).join(', '),
      },
      [and(...points.map(row))],
    );
}
