// What the words about the plane add up to, with the points and equations that a request gives.
import { difference, equation, num, product, symbol, tuple, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import { FEATURES } from '../../../problem/coordinates.js';
import type { Ask } from '../../../problem.js';
import { at, isSamePlace, lineOf, lineThrough, placesOf, slopeIntercept } from '../../../solve/coordinates/lines.js';
import type { Scope, Want } from '../../meaning.js';

const Y = symbol('y');
const LINE_FORMS = /^(?:slope-intercept|point-slope|standard|general)$/;
/** They say that the request is about the plane, and no more. */
const SETTING = /^(?:plane|line|equation|graph|point \w+|segment \w+)$/;
const RELATED = ['parallel', 'perpendicular'] as const;

const isPoint = (item: Expr): boolean => item.kind === 'list' && item.items.length === 2;

/** `f(x) = …` as `y = …`, and `h(t) = …` as `h = …`. */
function asGraph(item: Expr): Expr {
  if (!isStatement(item)) return equation(Y, item);
  const [name, rule] = childrenOf(item);
  const [input] = name?.kind === 'call' && name.name.length === 1 && name.args.length === 1 ? name.args : [];
  if (item.kind !== 'relation' || name?.kind !== 'call' || input?.kind !== 'symbol' || !rule) return item;
  return { ...item, sides: [input.name === 'x' ? Y : symbol(name.name), rule] };
}

interface Said {
  readonly points: readonly Expr[];
  readonly statements: readonly Expr[];
  readonly slope?: Expr;
  readonly has: (key: string) => boolean;
  /** What is asked, in alphabetical order. */
  readonly asked: string;
}

/** "(2, k) is on the line 3x + y = 10", or "the line through (2, k) and (4, 7) has slope 3". */
function missingCoordinate({ points, statements: [statement], slope, asked }: Said): Ask | undefined {
  const [x1, y1, x2, y2, ...more] = points.flatMap(childrenOf);
  const [unknown, another] = points.flatMap(childrenOf).filter((each) => symbolsOf(each).length > 0);
  if (!x1 || !y1 || unknown?.kind !== 'symbol' || another || more.length > 0 || asked !== '') return undefined;
  if (statement && !x2 && !slope && symbolsOf(statement).sort().join() === 'x,y')
    return { kind: 'solve', statements: [at(statement, x1, y1)] };
  // With no rise the only solution would put both points in one place.
  const isFlat = y2 && sameTree(y1, y2);
  return slope && x2 && y2 && !statement && !isFlat
    ? { kind: 'solve', statements: [equation(difference(y2, y1), product(slope, difference(x2, x1)))] }
    : undefined;
}

function aboutPoints(said: Said, { demands }: Scope): Ask | Ask[] | undefined {
  const { points, statements, slope, has, asked } = said;
  const [related, other] = RELATED.filter(has);
  const wantsLine = has('line') || has('equation') || has('graph') || LINE_FORMS.test(demands.form ?? '');
  if (related) {
    const [to, more] = statements;
    const [a, b, c, d, fifth] = placesOf(points) ?? [];
    if (a && b && c && d && !fifth && !to && !slope && asked === '' && !isSamePlace(a, b) && !isSamePlace(c, d)) {
      const lines = [lineThrough(a, b), lineThrough(c, d)].map((line) => slopeIntercept(line, num));
      return has('line') ? { kind: 'compare-lines', statements: lines, wanted: RELATED.filter(has) } : undefined;
    }
    const [first, second, third] = placesOf(points) ?? [];
    const [start, end] = third ? (has('point-first') ? [second, third] : [first, second]) : [first, second];
    const joining = !to && start && end && has('to-line') ? slopeIntercept(lineThrough(start, end), num) : undefined;
    if (other || more || slope) return undefined;
    if (asked === 'slope')
      return joining && !third ? { kind: 'graph', statements: [joining], features: ['slope'], of: related } : undefined;
    const through =
      third && joining ? points.slice(has('point-first') ? 0 : 2).slice(0, 1) : to && !second ? points : undefined;
    return asked === '' && through && wantsLine
      ? { kind: 'line', points: through, is: related, to: to ?? joining }
      : undefined;
  }
  if (statements.length > 0) return undefined;
  const line = { kind: 'line', points, slope, is: has('vertical') ? 'vertical' : undefined } as const;
  const isFixed = points.length + (slope || line.is ? 1 : 0) === 2;
  if (asked === 'bisector') return points.length === 2 && !slope ? { ...line, is: 'bisector' } : undefined;
  if (asked === '') return wantsLine && isFixed ? line : undefined;
  if (/^(?:slope,)?y-intercept$/.test(asked) && isFixed) {
    const features: Ask = { ...line, features: asked === 'y-intercept' ? ['y-intercept'] : ['slope', 'y-intercept'] };
    return has('equation') ? [features, line] : features;
  }
  const wanted = (['slope', 'distance', 'midpoint', 'collinear', 'quadrant'] as const).find((each) => each === asked);
  if (!wanted || slope || line.is) return undefined;
  if (wanted === 'quadrant') return points.map((point) => ({ kind: 'points', points: [point], wanted }));
  return wanted === 'slope' && has('equation')
    ? [{ kind: 'points', points, wanted }, line]
    : { kind: 'points', points, wanted };
}

function aboutStatements({ statements, has, asked }: Said, { demands, given }: Scope): Ask | undefined {
  const [statement, second] = statements as [Expr, Expr?];
  const related = RELATED.filter(has);
  const count = Number(/^solutions (\d+)$/.exec(asked)?.[1]) || undefined;
  if (given.inputs || count || asked === 'table')
    return second || (asked !== '' && asked !== 'table' && !count)
      ? undefined
      : { kind: 'table', statement, inputs: given.inputs && childrenOf(given.inputs), count };
  if (second && related.length > 0)
    return /^(?:slope)?$/.test(asked) ? { kind: 'compare-lines', statements, wanted: related } : undefined;
  const features = FEATURES.filter(has);
  if (features.length !== asked.split(',').filter(Boolean).length) return undefined;
  if (related.length > 0)
    return related.length === 1 && asked === 'slope' && !has('graph')
      ? { kind: 'graph', statements, features, of: related[0] }
      : undefined;
  if (features.length > 0)
    return second ? undefined : { kind: 'graph', statements, features, isDrawn: has('graph') || undefined };
  const areEquations = statements.map((each) => each.kind === 'relation' && each.ops.join() === '=');
  if (second)
    return !areEquations.includes(true) &&
      symbolsOf(...statements)
        .sort()
        .join() === 'x,y'
      ? { kind: 'graph', statements }
      : undefined;
  // An inequality in one letter belongs on a number line.
  const isOnPlane = areEquations[0] || symbolsOf(statement).length > 1 || has('plane');
  return (has('graph') && isOnPlane) || (LINE_FORMS.test(demands.form ?? '') && lineOf(statement))
    ? { kind: 'graph', statements }
    : undefined;
}

function ask(scope: Scope): Ask | readonly Ask[] | undefined {
  const { m: slope, b, c = b, midpoint, inputs: _, ...others } = scope.given;
  const items = scope.maths.flatMap((item) =>
    item.kind === 'product' && item.factors.every(isPoint) ? item.factors : item,
  );
  const points = [...items.filter(isPoint), ...(c ? [tuple(ZERO, c)] : [])];
  const rest = items.filter((item) => !isPoint(item));
  const keys = new Set([
    ...scope.keys,
    ...(scope.unknown === 'm' && !slope && !symbolsOf(...items).includes('m') ? ['slope'] : []),
  ]);
  const asked = [...keys]
    .filter((key) => !SETTING.test(key) && !/^(?:vertical|parallel|perpendicular|to-line|point-first)$/.test(key))
    .sort();
  const said = {
    points,
    statements: rest.map(asGraph),
    slope,
    has: (key: string) => keys.has(key),
    asked: asked.join(),
  };
  if (
    Object.keys(others).length > 0 ||
    rest.some((item) => !isStatement(item) && (rest.length > 1 || symbolsOf(item).join() !== 'x'))
  )
    return undefined;
  const [named, ends] = ['point ', 'segment '].map((kind) =>
    [...keys].flatMap((key) => (key.startsWith(kind) ? [...key.slice(kind.length)] : [])),
  );
  if (!midpoint && named?.length && ends?.some((end) => !named.includes(end))) return undefined;
  if (symbolsOf(...points).length > 0) return missingCoordinate(said);
  const [first, second] = said.statements;
  // "Solve 2x - 3y < 6 for y" is the first half of graphing it.
  const isForY =
    scope.unknown === 'y' && first?.kind === 'relation' && first.ops[0] !== '=' && !second && lineOf(first)?.slope;
  if (isForY && items.length === 1 && keys.size === 0 && symbolsOf(first).length > 1)
    return { kind: 'graph', statements: [first] };
  if (scope.unknown && !/^[mA-Z]$/.test(scope.unknown)) return undefined;
  if (midpoint)
    return points.length === 1 && rest.length === 0 && asked.length === 0
      ? { kind: 'points', points: [...points, midpoint], wanted: 'endpoint' }
      : undefined;
  if (points.length > 0) return scope.given.inputs ? undefined : aboutPoints(said, scope);
  return rest.length > 0 && !slope && !keys.has('vertical') ? aboutStatements(said, scope) : undefined;
}

export const onPlane: Want = { id: 'plane', uses: ['maths', 'given', 'unknown', 'keys'], ask };

/** A line to write in some form, or a system of inequalities, says by itself what is asked. */
export const onPlaneUnsaid: Want = {
  ...onPlane,
  id: 'plane unsaid',
  isGeneral: true,
  ask: (scope) =>
    scope.maths.every((item) => isPoint(item) || isStatement(item) || item.kind === 'product') ? ask(scope) : undefined,
};
