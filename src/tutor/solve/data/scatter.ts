import { call, decimal, equation, implies, quotient, relation, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { named } from '../chance/named.js';
import { heightOf, type Place, placesOf, X, Y } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Fitted } from './ids.js';

const [LEAST_POINTS, MOST_POINTS] = [3, 14];
const write = (value: Rational): Expr => decimal(value);

export function scatter({ ask }: Question<'scatter'>): Solved {
  const { isFitted = !!ask.at, names: axes = ['x', 'y'] } = ask;
  const places = placesOf(ask.points);
  if (ask.points.length > MOST_POINTS) return stuck('past-limit', { what: 'items', most: MOST_POINTS });
  if (ask.points.length < LEAST_POINTS) return stuck('too-few-values', { least: LEAST_POINTS });
  if (!places) return stuck('untaught', { maths: ask.points });
  const sumOf = (term: (place: Place) => Rational): Rational =>
    places.reduce((all, place) => all.add(term(place)), Rational.ZERO);
  const size = Rational.of(places.length);
  const centre = { x: sumOf(({ x }) => x).div(size), y: sumOf(({ y }) => y).div(size) };
  const spread = (a: 'x' | 'y', b: 'x' | 'y'): Rational =>
    sumOf((place) => place[a].sub(centre[a]).mul(place[b].sub(centre[b])));
  const [xx, xy, yy] = [spread('x', 'x'), spread('x', 'y'), spread('y', 'y')];
  if (xx.isZero || yy.isZero) return stuck('untaught', { maths: ask.points });

  const points = places.map(({ x, y }) => ({ x: write(x), y: write(y) }));
  const middle = { x: write(centre.x), y: write(centre.y) };
  const stated = (a: 'x' | 'y', b: 'x' | 'y'): Expr =>
    plus(...points.map((point) => by(minus(point[a], middle[a]), minus(point[b], middle[b]))));
  const names = [
    ...(['x', 'y'] as const).map((axis) =>
      named(`mean_of_${axis}`, call('mean', ...points.map((point) => point[axis])), ask),
    ),
    named('sum_of_products', stated('x', 'y'), ask),
    named('sum_of_squares', stated('x', 'x'), ask),
    ...(isFitted
      ? []
      : [named('correlation', filled`${stated('x', 'y')}/sqrt(${stated('x', 'x')}*${stated('y', 'y')})`, ask)]),
  ];
  const [meanX, meanY, products, squares] = names.map(({ name }) => symbol(name)) as [Expr, Expr, Expr, Expr];
  const slope = xy.div(xx);
  const fitted: Fitted = {
    points,
    axes,
    middle,
    slope: write(slope),
    intercept: write(centre.y.sub(slope.mul(centre.x))),
  };
  const strength = xy.toNumber() / Math.sqrt(xx.mul(yy).toNumber());
  const working = new Working(ZERO).add('pose-scatter', { points, axes, isFitted }).add(
    'see-the-trend',
    { ...fitted, names, strength },
    {
      claims: [equation(meanX, middle.x), equation(meanY, middle.y)],
      ...blank(middle.x, meanX),
    },
  );
  const trend = relation(symbol(names.at(-1)?.name ?? ''), '≈', decimal(Rational.fromNumber(strength), 2));
  working.add('fit-by-eye', fitted, { claims: isFitted ? [] : [trend] });
  if (!isFitted) return working.demonstrated(trend);
  const line = equation(Y, heightOf({ through: centre, slope }, write));
  const pivoted = (x: Expr, gradient: Expr): Expr => filled`${middle.y} + ${gradient}*(${x} - ${middle.x})`;
  const exact = quotient(stated('x', 'y'), stated('x', 'x'));
  const through = minus(middle.y, by(fitted.slope, middle.x));
  working.notice('least-squares').add(
    'fit-least-squares',
    { ...fitted, names },
    {
      claims: [
        chain(quotient(products, squares), quotient(write(xy), write(xx)), fitted.slope),
        equation(through, fitted.intercept),
      ],
    },
  );
  const goal = [implies(equation(Y, pivoted(X, fitted.slope)), line)];
  if (!ask.at)
    return working.done(call('find', equation(Y, pivoted(X, exact))), { kind: 'line', values: [line] }, goal);
  const x = amountOf(ask.at);
  const at = { x: ask.at, y: write(centre.y.add(slope.mul(x.sub(centre.x)))) };
  const isOutside = [1, -1].some((side) => places.every((place) => place.x.compare(x) === side));
  const sum = plus(by(fitted.slope, at.x), fitted.intercept);
  return working
    .add('predict-from-line', { ...fitted, at, isOutside }, { claims: [equation(sum, at.y)], ...blank(at.y, sum) })
    .done(pivoted(at.x, exact), { kind: 'value', values: [at.y] }, [
      implies(equation(X, at.x), equation(plus(by(fitted.slope, X), fitted.intercept), at.y)),
    ]);
}
