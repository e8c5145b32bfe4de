import { and, call, equation, list, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, sameTree, visit } from '../../../expr/walk.js';
import type { AskOf } from '../../problem.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { blank } from '../numbers/numerals.js';
import { type Question, type Solved, stuck } from '../solution.js';
import type { Family } from './ids.js';
import { at, heightIn, lineOf, type Place, placeOn, sizeOf, X, Y } from './lines.js';
import { Plotting } from './plotting.js';

const MOST_INPUTS = 12;
const AROUND = [-2, -1, 0, 1, 2];
/** The values to give the inside of each kind of function, which make its own values simple. */
const INSIDES = new Map<string, readonly number[]>([
  ['abs', AROUND],
  ['sqrt', [0, 1, 4, 9]],
  ['cbrt', [-8, -1, 0, 1, 8]],
  ['quotient', [-4, -2, -1, 1, 2, 4]],
]);

/** The values of x to plot, and the corner, start or gap that they are built round. */
function shapeOf(height: Expr): { family: Family; inputs: Rational[]; key?: { inner: Expr; x: Rational } } | undefined {
  const special: [string, Expr][] = [];
  visit(height, (node) => {
    const inner = node.kind === 'quotient' ? node.bottom : node.kind === 'call' ? childrenOf(node)[0] : undefined;
    if (inner && Number.isNaN(approximate(inner))) special.push([node.kind === 'call' ? node.name : node.kind, inner]);
  });
  const [[family, inner] = [], another] = special;
  if (!family || !inner) return { family: 'smooth', inputs: AROUND.map((x) => Rational.of(x)) };
  const [constant, rate, higher] = toPolynomial(inner)?.coefficients('x') ?? [];
  const insides = INSIDES.get(family);
  if (!insides || another || !constant || !rate || higher) return undefined;
  const x = constant.neg().div(rate);
  return {
    family: family as Family,
    key: { inner, x },
    inputs: insides.map((step) => x.add(Rational.of(step).div(family === 'abs' ? Rational.ONE : rate))),
  };
}

/** Works out and plots each point, joins them, and gives the table as one claim. */
function addPlot(plane: Plotting, height: Expr, places: readonly Place[], family: Family): Expr {
  const points = places.map(plane.point);
  const [rows, last] = [points.map(({ x, y }) => equation(at(height, x), y)), points.at(-1) ?? { x: ZERO, y: ZERO }];
  plane
    .place(
      ...points.map((point) => ({ point, isMinor: point !== last && (family !== 'straight' || points.length > 5) })),
    )
    .step('plot-points', { inputs: points.map(({ x }) => x) }, { claims: rows, ...blank(last.y, at(height, last.x)) })
    .step('join-points', { family }, {}, { graph: equation(Y, height), role: 'found' });
  return and(...rows);
}

/** Graphs a function from a table of values. */
export function drawFunction(ask: AskOf<'graph'>, height: Expr, wantsVertex: boolean): Solved {
  const [shape, statement] = [shapeOf(height), equation(Y, height)];
  const places = shape?.inputs.flatMap((x) => placeOn(height, x)) ?? [];
  if (!shape || places.length < 3) return stuck('untaught', { maths: [statement] });
  const { family, key } = shape;
  const [corner] = key ? placeOn(height, key.x) : [];
  const isV = family === 'abs' && places[0]?.y.equals(places.at(-1)?.y ?? Rational.ZERO);
  if (wantsVertex && !isV) return stuck('has-no-such-feature', { feature: 'vertex', maths: statement });
  const plane = new Plotting(ask, places).step('pose-table', { statement });
  if (key) {
    const x = plane.write(key.x);
    plane
      .place(corner ? plane.dot(corner, 'found') : { graph: equation(X, x), role: 'guide' })
      .step('key-point', { family, x }, { claims: [equation(at(key.inner, x), ZERO)] });
  }
  const table = addPlot(
    plane,
    height,
    places.filter(({ x }) => !corner?.x.equals(x)),
    family,
  );
  if (!wantsVertex || !key || !corner)
    return plane.done(call('solve', statement), { kind: 'line', values: [statement] }, [table]);
  return plane.found(
    [equation(key.inner, ZERO), statement],
    [
      [X, plane.write(corner.x)],
      [Y, plane.write(corner.y)],
    ],
    'point',
  );
}

/** A table of values, at the values of x that were given or at some that suit the equation. */
export function solveTable({ ask }: Question<'table'>): Solved {
  const { statement, count } = ask;
  const [height, line] = [heightIn(statement), lineOf(statement)];
  if (Math.max(ask.inputs?.length ?? 0, count ?? 0) > MOST_INPUTS)
    return stuck('past-limit', { what: 'items', most: MOST_INPUTS });
  const steps = count ? Array.from({ length: count }, (_, step) => step) : AROUND;
  const inputs =
    ask.inputs?.map(sizeOf) ?? steps.map((step) => Rational.of(BigInt(step) * (line?.slope?.bottom ?? 1n)));
  const places = inputs.flatMap((x) => (x && height ? placeOn(height, x) : []));
  if (!height || places.length === 0 || places.length < inputs.length) return stuck('untaught', { maths: [statement] });
  const plane = new Plotting(ask, places);
  const points = places.map(plane.point);
  plane.step('pose-table', { statement, points });
  if (!sameTree(statement, equation(Y, height))) plane.solveForY(statement, equation(Y, height));
  const table = addPlot(plane, height, places, line ? 'straight' : 'smooth');
  return plane.done(list(points.map(({ x }) => at(height, x))), { kind: 'list', values: points.map(({ y }) => y) }, [
    table,
  ]);
}
