import {
  and,
  call,
  decimal,
  difference,
  equation,
  FALSE,
  iff,
  implies,
  list,
  num,
  or,
  quotient,
  relation,
  symbol,
  TRUE,
  ZERO,
} from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import type { Ask } from '../../problem.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { exactValue, simplestNumber } from '../algebra/surds.js';
import { within } from '../chance/experiment.js';
import type { Point } from '../coordinates/ids.js';
import { at, placesOf, scaled, X, Y } from '../coordinates/lines.js';
import { writerFor } from '../coordinates/plotting.js';
import { filled } from '../formula.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, type Stuck, stuck, Working } from '../solution.js';
import { heightOf } from './family.js';
import type { Related } from './ids.js';

const MOST_POINTS = 8;
const Z = symbol('z');

export function pointsIn(ask: Ask & { points?: readonly Expr[] }): Point[] | Stuck {
  const { points = [] } = ask;
  if (points.length > MOST_POINTS) return stuck('past-limit', { what: 'items', most: MOST_POINTS });
  const write = writerFor(ask);
  const places = points.length > 1 ? placesOf(points) : undefined;
  return places?.map(({ x, y }) => ({ x: write(x), y: write(y) })) ?? stuck('untaught', { maths: points });
}

const isSame = (a: Expr, b: Expr): boolean => amountOf(a).equals(amountOf(b));

/** Two points of a curve that lie one above the other, at a small whole x. */
function clashOn(statement: Expr): [Point, Point] | undefined {
  const [left = ZERO, right = ZERO] = childrenOf(statement);
  const found = [0, 1, 4, -1, 2, 3, -2, -3, -4, 5, -5, 6, 7, 8, 9, 10].flatMap((whole): [Point, Point][] => {
    const x = num(whole);
    const gap = at(difference(left, right), x);
    const all = toPolynomial(gap);
    const heights = (...ys: Expr[]): [Point, Point][] => [ys.map((y) => ({ x, y })) as [Point, Point]];
    if (all?.degree('y') !== 2) {
      const roots = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map(num).filter((y) => exactValue(at(gap, x, y))?.isZero);
      return roots.length > 1 ? heights(...roots.slice(0, 2)) : [];
    }
    const [c, b, a] = [0, 1, 2].map((degree) => all.coefficient('y', degree).value ?? Rational.ZERO) as [
      Rational,
      Rational,
      Rational,
    ];
    const square = b.mul(b).sub(a.mul(c).mul(Rational.of(4)));
    const roots = [1, -1].flatMap(
      (sign) => simplestNumber(filled`(${num(b.neg())} + ${num(sign)}*sqrt(${num(square)}))/(2*${num(a)})`) ?? [],
    );
    return square.sign > 0 && roots.length > 1 ? heights(...roots) : [];
  });
  return found.find((pair) => pair.every(({ y }) => exactValue(y))) ?? found[0];
}

export function isFunction({ ask }: Question<'is-function'>): Solved {
  const { statement } = ask;
  const points = statement ? [] : pointsIn(ask);
  if (!Array.isArray(points)) return points;
  const listed = points.flatMap((point) =>
    points
      .filter((other) => isSame(point.x, other.x) && !isSame(point.y, other.y))
      .map((other) => [point, other] as const),
  );
  const height = statement && heightOf(statement);
  const clash = statement && !height ? clashOn(statement) : listed[0];
  if (statement && !height && !clash) return stuck('untaught', { maths: [statement] });
  const holds = statement ?? or(...points.map(({ x, y }) => and(equation(X, x), equation(Y, y))));
  const isSingle = implies(and(holds, at(holds, X, Z)), equation(Y, Z));
  const landmarks = statement ? [...(clash ?? []), { x: num(-5), y: num(-5) }, { x: num(5), y: num(5) }] : points;
  const args: Related = { points, statement, landmarks };
  const column = clash?.[0].x ?? points[0]?.x ?? num(1);
  const inputs = list(points.map(({ x }) => x));
  const uses = (x: Expr): Expr => call('count', equation(X, x), within(X, inputs));
  const counted = (x: Expr): Expr => num(points.filter((point) => isSame(point.x, x)).length);
  const evidence = statement
    ? (clash?.map(({ x, y }) => at(statement, x, y)) ?? [isSingle])
    : clash
      ? [relation(clash[0].y, '!=', clash[1].y)]
      : [];
  const value = height && simplestNumber(at(height, column));
  const quiz = statement ? value && height && blank(value, at(height, column)) : blank(counted(column), uses(column));
  return new Working(ZERO)
    .add('pose-function-test', args)
    .add('sweep-upright-line', { ...args, at: column }, { ...quiz })
    .add(
      'judge-function',
      { ...args, clash },
      {
        claims: evidence,
        ...(statement && clash && blank(clash[1].y, minus(plus(clash[0].y, clash[1].y), clash[0].y))),
      },
    )
    .done(
      call('decide', isSingle),
      { kind: 'boolean', values: [clash ? FALSE : TRUE] },
      evidence.length > 0 ? evidence : [isSingle],
    );
}

export function listedDomain(ask: Question<'domain-range'>['ask']): Solved {
  const points = pointsIn(ask);
  if (!Array.isArray(points)) return points;
  const axes = ask.wanted.map((key) => (key === 'domain' ? 'x' : 'y'));
  const args: Related = { points, landmarks: points };
  const working = new Working(ZERO).add('pose-listed-domain', { ...args, wanted: ask.wanted });
  const found: Partial<Record<'x' | 'y', Expr[]>> = {};
  const goal = axes.map((axis) => {
    const all = points.map((point) => point[axis]);
    const own = all
      .filter((value, index) => all.findIndex((other) => isSame(value, other)) === index)
      .sort((a, b) => amountOf(a).compare(amountOf(b)));
    const [letter, size] = [
      symbol(axis),
      call('count', within(symbol(axis), list(all)), within(symbol(axis), list(own))),
    ];
    const claim = iff(within(letter, list(all)), within(letter, list(own)));
    found[axis] = own;
    working.add(
      'list-coordinates',
      { ...args, axis, found: { ...found } },
      { claims: [claim], ...blank(num(own.length), size) },
    );
    return claim;
  });
  const values = axes.flatMap((axis) => found[axis] ?? []);
  return working.done(list(values), { kind: 'list', values }, goal);
}

export function isProportional({ ask }: Question<'is-proportional'>): Solved {
  const points = pointsIn(ask);
  if (!Array.isArray(points)) return points;
  const { names = ['x', 'y'], finds } = ask;
  const ratios = points.map(({ x, y }) => (amountOf(x).isZero ? undefined : decimal(amountOf(y).div(amountOf(x)))));
  const shares = points.map(({ x, y }) => quotient(y, x));
  const first = ratios.findIndex(Boolean);
  const [ratio, pivot] = [ratios[first], points[first]];
  if (!ratio || !pivot || amountOf(ratio).isZero) return stuck('untaught', { maths: ask.points });
  const fits = points.map(({ x, y }) => equation(y, by(shares[first] as Expr, x)));
  const stray = points.find(({ x, y }) => !amountOf(ratio).mul(amountOf(x)).equals(amountOf(y)));
  const claims = ratios.flatMap((each, index) => (each ? equation(shares[index] as Expr, each) : []));
  const verdict = (stray ? [stray] : points).map(({ x, y }) => relation(y, stray ? '!=' : '=', by(ratio, x)));
  const args = { points, names, ratios };
  const working = new Working(ZERO)
    .add('pose-proportion-test', args)
    .add('divide-each-pair', args, { claims, ...blank(ratio, shares[first] as Expr) })
    .add('judge-proportion', { ...args, constant: stray ? undefined : ratio, finds }, { claims: stray ? verdict : [] });
  const k = symbol('k');
  const givens = points.map(({ x, y }) => equation(y, by(k, x)));
  const rule = equation(Y, scaled(amountOf(ratio), X, decimal));
  if (finds === 'equation' && !stray)
    return working.done(call('find', equation(Y, by(shares[first] as Expr, X))), { kind: 'line', values: [rule] }, [
      implies(and(...givens), equation(k, ratio)),
    ]);
  if (finds && !stray)
    return working.done(call('solve', and(...givens), k), { kind: 'roots', values: [ratio], unknowns: ['k'] }, [
      implies(and(...givens), equation(k, ratio)),
    ]);
  return working.done(
    call('decide', and(...fits)),
    { kind: 'boolean', values: [stray ? FALSE : TRUE] },
    verdict.slice(-2),
  );
}
