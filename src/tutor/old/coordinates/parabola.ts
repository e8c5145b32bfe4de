import { and, call, equation, iff, implies, num, or, relation, symbol, tuple, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { MathSpec } from '../../../spec/schema.js';
import { toPolynomial } from '../algebra/polynomial.js';
import type { Result } from '../answer.js';
import { simplestSurd } from '../equations/surd.js';
import { filled } from '../geometry/formula.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { at, pointOn, X, Y } from './line.js';
import { Plane, spotAt, spotOf, writerFor } from './plane.js';

export const CURVE_FEATURES = [
  'direction',
  'vertex',
  'x of vertex',
  'y of vertex',
  'axis',
  'maximum',
  'minimum',
  'range',
  'x-intercept',
  'y-intercept',
] as const;
type CurveFeature = (typeof CURVE_FEATURES)[number];

/** The answer to the questions asked of a parabola. A bare "graph" is answered with the vertex. */
function questionFor(
  asked: readonly CurveFeature[],
  height: Expr,
  [h, k]: readonly [Expr, Expr],
  axis: Expr,
  roots: readonly Expr[],
  [a, c]: readonly [Expr, Expr],
) {
  const isUpwards = literalValue(a)?.sign === 1;
  const names = roots.map((_, place) => symbol(`x_${place + 1}`));
  if (asked.join() === 'x-intercept') {
    const text = roots.length > 0 ? roots.map((root) => pretty(tuple(root, ZERO))).join(' and ') : 'No x-intercepts';
    const result: Result = { kind: roots.length > 0 ? 'roots' : 'none', values: roots, text };
    return {
      problem: call('solve', equation(height, ZERO), X),
      result,
      goal: iff(equation(height, ZERO), or(...roots.map((root) => equation(X, root)))),
    };
  }
  const vertex = [filled`h = ${axis}`, filled`k = ${at(height, symbol('h'))}`];
  const parts = (asked.length > 0 ? asked : ['vertex']).map(
    (feature): { values: [Expr, Expr][]; givens: Expr[]; said: string } => {
      if (feature === 'vertex')
        return {
          values: [
            [symbol('h'), h],
            [symbol('k'), k],
          ],
          givens: vertex,
          said: `vertex ${pretty(tuple(h, k))}`,
        };
      if (feature === 'direction')
        return {
          values: [[symbol('a'), a]],
          givens: [filled`a = ${a}`],
          said: `opens ${isUpwards ? 'upwards' : 'downwards'} (a = ${pretty(a)})`,
        };
      if (feature === 'axis' || feature === 'x of vertex')
        return {
          values: asked.includes('vertex') ? [] : [[symbol('h'), h]],
          givens: vertex,
          said: `${feature === 'axis' ? 'axis of symmetry ' : ''}x = ${pretty(h)}`,
        };
      if (feature === 'y-intercept')
        return {
          values: [[symbol('c'), c]],
          givens: [filled`c = ${at(height, ZERO)}`],
          said: `y-intercept ${pretty(tuple(ZERO, c))}`,
        };
      if (feature !== 'x-intercept')
        return {
          values: asked.includes('vertex') ? [] : [[symbol('k'), k]],
          givens: vertex,
          said: `${{ range: `range y ${isUpwards ? '≥' : '≤'}`, 'y of vertex': 'y =' }[feature] ?? feature} ${pretty(k)}`,
        };
      const givens = [
        ...names.map((name) => equation(at(height, name), ZERO)),
        ...(names.length > 1 ? [filled`x_1 < x_2`] : []),
      ];
      const said =
        roots.length > 0
          ? `x-intercepts ${roots.map((root) => pretty(tuple(root, ZERO))).join(' and ')}`
          : 'it misses the x-axis';
      return { values: names.map((name, place) => [name, roots[place] as Expr]), givens, said };
    },
  );
  const values = [...new Map(parts.flatMap((part) => part.values).map((pair) => [pretty(pair[0]), pair])).values()];
  const givens = [...new Set(parts.flatMap((part) => part.givens))];
  const letters = values.map(([letter]) => letter);
  const kind =
    values.length === 1 ? 'value' : values.length === 2 && /^(?:vertex|$)/.test(asked.join()) ? 'point' : 'list';
  return {
    problem: call('find', letters.length > 1 ? tuple(...letters) : (letters[0] as Expr), ...givens),
    result: {
      kind,
      values: values.map(([, value]) => value),
      text: parts.map(({ said }) => said).join(', '),
    } satisfies Result,
    goal: implies(and(...givens), and(...values.map(([letter, value]) => equation(letter, value)))),
  };
}

export function parabolaLesson(
  request: Request,
  height: Expr,
  asked: readonly CurveFeature[],
  isGraphed: boolean,
): MathSpec | undefined {
  const polynomial = toPolynomial(height);
  const [c, b, a, higher] = polynomial?.coefficients('x') ?? [];
  if (!polynomial || !a || !b || !c || higher) return undefined;
  const [extreme, wrong] = a.sign > 0 ? (['minimum', 'maximum'] as const) : (['maximum', 'minimum'] as const);
  if (asked.includes(wrong) && !asked.includes(extreme)) return undefined;
  const write = writerFor(request);
  const [A, B, C] = [a, b, c].map(write) as [Expr, Expr, Expr];
  const [vertex] = pointOn(height, b.neg().div(a.add(a)));
  if (!vertex) return undefined;
  const [h, k] = [write(vertex.x), write(vertex.y)];
  const axis = filled`-${B}/(2*${A})`;
  const spread = vertex.y.neg().div(a);
  const roots = (
    spread.sign < 0
      ? []
      : spread.isZero
        ? [h]
        : [filled`${h} - sqrt(${num(spread)})`, filled`${h} + sqrt(${num(spread)})`]
  ).map((root) => simplestSurd(root) ?? root);
  const { problem, result, goal } = questionFor(
    asked.filter((feature) => feature !== wrong),
    height,
    [h, k],
    axis,
    roots,
    [A, C],
  );
  const shows = (feature: CurveFeature): boolean => isGraphed || asked.includes(feature);
  const reach = Rational.of(Math.max(2, Math.ceil(Math.sqrt(Math.abs(spread.toNumber())) / 2)));
  const pair = [vertex.x.sub(reach), vertex.x.add(reach)].flatMap((x) => pointOn(height, x));
  const landmarks = [
    ...[vertex, ...pair].map(spotOf),
    ...roots.map((root) => spotAt(root, ZERO)),
    ...(shows('y-intercept') ? [spotAt(ZERO, C)] : []),
  ];
  const plane = new Plane(request, { title: 'The graph of a quadratic', problem }, landmarks);
  const { lesson } = plane;
  const curve = plane.graph(equation(Y, height), 'blue', { isLabelled: false });
  const picture = new Set(isGraphed ? [plane.axes] : [plane.axes, curve]);
  const adding = (...names: string[]): string[] => [...names.reduce((all, name) => all.add(name), picture)];
  const standard = polynomial.toExpr();
  lesson.open({
    text: `The graph is a parabola. The number in front of $x^2$ is ${math(A)}, so it opens ${a.sign > 0 ? 'upwards' : 'downwards'}.`,
    claims: pretty(standard) === pretty(height) ? [] : [equation(height, standard)],
    picture: adding(),
  });
  if (isGraphed || asked.some((feature) => !feature.endsWith('intercept'))) {
    lesson.step({
      title: 'Find the axis of symmetry',
      text: `The graph of $a*x^2 + b*x + c$ is its own mirror image in the vertical line at $-b/(2*a)$. Here $a$ is ${math(A)} and $b$ is ${math(B)}.`,
      claims: [equation(axis, h)],
      picture: adding(plane.graph(equation(X, h), 'green', { isDashed: true })),
    });
    lesson.step({
      title: 'Find the vertex',
      text: `The vertex lies on the axis, so put ${math(h)} for $x$. It is ${math(tuple(h, k))}, and ${math(k)} is the ${extreme} value.${asked.includes('range') ? ` The curve goes ${a.sign > 0 ? 'up' : 'down'} from there without end, so that is where the range ${a.sign > 0 ? 'starts' : 'stops'}.` : ''}`,
      claims: [equation(at(height, h), k), relation(height, a.sign > 0 ? '>=' : '<=', k)],
      task: blank(`What is $y$ when $x$ is ${math(h)}?`, k, at(height, h), `Work out ${math(at(height, h))}.`),
      picture: adding(plane.dot(vertex, 'red')),
    });
  }
  if (shows('y-intercept')) {
    lesson.step({
      title: 'Find the y-intercept',
      text: `On the $y$-axis $x$ is 0, so the graph crosses it at ${math(tuple(ZERO, C))}.`,
      claims: [equation(at(height, ZERO), C)],
      task: lesson.hasTask ? undefined : blank('What is $y$ when $x$ is 0?', C, at(height, ZERO)),
      picture: adding(plane.spot(ZERO, C, 'orange', !vertex.x.isZero && !c.isZero)),
    });
  }
  if (shows('x-intercept')) {
    const discriminant = filled`${B}^2 - 4*${A}*${C}`;
    const size = write(exactValue(discriminant) ?? Rational.ZERO);
    const outcome = [
      'negative, so the graph never meets the axis',
      'zero, so the graph just touches the axis',
      'positive, so the quadratic formula gives two crossings',
    ][roots.length];
    lesson.step({
      title: 'Find the x-intercepts',
      text: `On the $x$-axis $y$ is 0. The discriminant $b^2 - 4*a*c$ is ${outcome}.`,
      claims: [
        equation(discriminant, size),
        iff(equation(height, ZERO), or(...roots.map((root) => equation(X, root)))),
      ],
      task: lesson.hasTask
        ? undefined
        : blank('What is the discriminant, $b^2 - 4*a*c$?', size, discriminant, `Work out ${math(discriminant)}.`),
      picture: adding(
        ...roots.map((root) => plane.spot(root, ZERO, 'purple', roots.length > 1 && literalValue(root) !== undefined)),
      ),
    });
  }
  const [from, to] = pair.map(({ x }) => x.toNumber()) as [number, number];
  return lesson
    .step({
      title: isGraphed ? 'Draw the curve' : 'Check',
      text: `${isGraphed ? 'Draw a smooth curve through the points. ' : ''}To check the symmetry, go ${math(num(reach))} to each side of the vertex: the heights agree. Drag the red point along the curve to see it turn.`,
      claims: pair.map(({ x, y }) => equation(at(height, write(x)), write(y))),
      picture: adding(
        curve,
        ...pair.map(({ x, y }) => plane.spot(write(x), write(y), 'ink', false)),
        plane.rider(height, from, to),
      ),
    })
    .finish(result, [goal]);
}
