import { and, call, equation, iff, num, relation, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import type { Feature } from '../../problem/coordinates.js';
import type { AskOf } from '../../problem.js';
import { factoredToExpr, factorise } from '../algebra/factorise.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { discriminantOf, eitherSide, quadraticOf } from '../equations/roots.js';
import { oneOf } from '../equations/statements.js';
import { filled } from '../formula.js';
import { blank } from '../numbers/numerals.js';
import { type Solved, stuck } from '../solution.js';
import { at, placeOn, X, Y } from './lines.js';
import { Plotting, writerFor } from './plotting.js';

/** The letters that stand for each feature: (h, k) is the vertex. */
const LETTERS: Partial<Record<Feature, readonly string[]>> = {
  direction: ['a'],
  vertex: ['h', 'k'],
  'vertex-x': ['h'],
  axis: ['h'],
  'x-intercept': ['x_1', 'x_2'],
  'y-intercept': ['c'],
};

/** The features asked of a parabola. A bare "graph" is answered with the vertex. */
export function parabola(
  ask: AskOf<'graph'>,
  height: Expr,
  polynomial: Polynomial,
  features: readonly Feature[],
): Solved {
  const quadratic = quadraticOf(polynomial, 'x');
  const [{ centre, square }, isUpwards, write] = [quadratic, quadratic.a.sign > 0, writerFor(ask)];
  const [extreme, wrong] = isUpwards ? (['minimum', 'maximum'] as const) : (['maximum', 'minimum'] as const);
  const lacking = features.find((feature) => feature === 'slope' || (feature === wrong && !features.includes(extreme)));
  const [vertex] = placeOn(height, centre);
  if (lacking) return stuck('has-no-such-feature', { feature: lacking, maths: equation(Y, height) });
  if (!vertex) return stuck('untaught', { maths: [height] });
  const asked = features.filter(
    (feature) => feature !== wrong && (feature !== extreme || !features.includes('vertex')),
  );
  const isDrawn = ask.isDrawn || asked.length === 0;
  const shows = (feature: Feature): boolean => isDrawn || asked.includes(feature);
  const [a, b, c, h, k, size] = [quadratic.a, quadratic.b, quadratic.c, vertex.x, vertex.y, quadratic.discriminant].map(
    write,
  ) as [Expr, Expr, Expr, Expr, Expr, Expr];
  const roots = square.sign < 0 ? [] : square.isZero ? [h] : eitherSide(centre, square).values;
  const values: Record<string, Expr | undefined> = { a, c, h, k, x_1: roots[0], x_2: roots[1] };
  const lettersOf = (feature: Feature): string[] => (LETTERS[feature] ?? ['k']).filter((letter) => values[letter]);
  const answered: readonly Feature[] = asked.length > 0 ? asked : ['vertex'];
  const findings = answered.map((feature) => ({
    feature,
    values: lettersOf(feature).map((letter) => values[letter] as Expr),
  }));

  const reach = Rational.of(Math.max(2, Math.ceil(Math.sqrt(Math.abs(square.toNumber())) / 2)));
  const pair = [centre.sub(reach), centre.add(reach)].flatMap((x) => placeOn(height, x));
  const plane = new Plotting(ask, [vertex, ...pair]);
  const [curve, axis, crossing] = [
    { graph: equation(Y, height), role: 'found', isMinor: true } as const,
    filled`-${b}/(2*${a})`,
    { x: ZERO, y: c },
  ];
  const [crosses, standard] = [iff(equation(height, ZERO), oneOf('x', roots)), polynomial.toExpr()];
  const factors = shows('x-intercept') && roots.length > 0 && roots.every(literalValue) && factorise(polynomial);
  const factored = factors ? factoredToExpr(factors) : undefined;
  plane.landmarks.push(...roots.map((x) => ({ x, y: ZERO })), ...(shows('y-intercept') ? [crossing] : []));
  plane
    .place(...(isDrawn ? [] : [curve]))
    .step(
      'pose-parabola',
      { height, lead: a, isUpwards, findings },
      { claims: sameTree(standard, height) ? [] : [equation(height, standard)] },
    );
  if (isDrawn || asked.some((feature) => !feature.endsWith('intercept')))
    plane
      .place({ graph: equation(X, h), role: 'guide' })
      .step('axis-of-symmetry', { a, b }, { claims: [equation(axis, h)] })
      .place(plane.dot(vertex, 'found'))
      .step(
        'find-vertex',
        { point: plane.point(vertex), isUpwards, isForRange: asked.includes('range') },
        {
          claims: [equation(at(height, h), k), relation(height, isUpwards ? '>=' : '<=', k)],
          ...blank(k, at(height, h)),
        },
      );
  if (shows('y-intercept'))
    plane
      .place({ point: crossing, role: 'third', isMinor: centre.isZero || quadratic.c.isZero })
      .step(
        'height-at-zero',
        { point: crossing },
        { claims: [equation(at(height, ZERO), c)], ...blank(c, at(height, ZERO)) },
      );
  if (shows('x-intercept'))
    plane
      .place(
        ...roots.map((x) => ({
          point: { x, y: ZERO },
          role: 'other' as const,
          isMinor: roots.length < 2 || !literalValue(x),
        })),
      )
      .step(
        'count-crossings',
        { count: roots.length, factored },
        factored
          ? {
              claims: [...(sameTree(height, factored) ? [] : [equation(height, factored)]), crosses],
              quiz: {
                kind: 'root',
                answer: roots.at(-1) as Expr,
                solves: and(equation(height, ZERO), relation(X, '>=', h)),
              },
            }
          : { claims: [equation(discriminantOf(a, b, c), size), crosses], ...blank(size, discriminantOf(a, b, c)) },
      );
  const between = [centre.sub(reach).toNumber(), centre.add(reach).toNumber()] as const;
  const mirrored = pair.map(({ x, y }) => equation(at(height, write(x)), write(y)));
  plane.step(
    'mirror-points',
    { reach: num(reach), isDrawn },
    { claims: mirrored },
    curve,
    ...pair.map((place) => plane.dot(place, 'given', true)),
    { height, between },
  );
  if (ask.form === 'interval' || ask.form === 'ordered-pair') plane.meet('form');

  if (asked.join() === 'x-intercept')
    return plane.done(
      call('solve', equation(height, ZERO), X),
      { kind: roots.length > 0 ? 'roots' : 'none', values: roots },
      [crosses],
    );
  const letters = [...new Set(answered.flatMap(lettersOf))];
  const [ofVertex, isRoot] = [
    [filled`h = ${axis}`, filled`k = ${at(height, symbol('h'))}`],
    (name: string): Expr => equation(at(height, symbol(name)), ZERO),
  ];
  const givens: Record<string, Expr[]> = {
    a: [filled`a = ${a}`],
    c: [filled`c = ${at(height, ZERO)}`],
    h: ofVertex,
    k: ofVertex,
    x_1: [isRoot('x_1')],
    x_2: [isRoot('x_2'), filled`x_1 < x_2`],
  };
  const found = letters.map((letter) => [symbol(letter), values[letter] as Expr] as const);
  const solution = plane.found(
    [...new Set(letters.flatMap((letter) => givens[letter] ?? []))],
    found,
    letters.join() === 'h,k' && answered[0] === 'vertex' ? 'point' : 'list',
  );
  const unknowns = { h: ['x'], k: ['y'] }[letters.join()];
  return { ...solution, result: { ...solution.result, unknowns } };
}
