import {
  and,
  call,
  decimal,
  equation,
  iff,
  num,
  ONE,
  product,
  quotient,
  relation,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { toPolynomial } from '../algebra/polynomial.js';
import type { Point } from '../coordinates/ids.js';
import { placesOf, scaled, shifted, sizeOf, X, Y } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { circleOf } from '../functions/circle.js';
import { putIn } from '../numbers/evaluate.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';

const MOST_POINTS = 8;
const SIGNS = ['<', '=', '>'] as const;

const pointsOf = (pairs: readonly Expr[]): Point[] =>
  (placesOf(pairs) ?? []).map(({ x, y }) => ({ x: decimal(x), y: decimal(y) }));

function plotPoints({ ask }: Question<'plot-points'>): Solved {
  const points = pointsOf(ask.points);
  if (points.length === 0) return stuck('untaught', { maths: ask.points });
  if (points.length > MOST_POINTS) return stuck('past-limit', { what: 'items', most: MOST_POINTS });
  const working = new Working(ZERO).add('pose-plotting', { points, done: 0 });
  const goal = points.map(({ x, y }, at) => {
    const claim = and(...[x, y].map((own) => relation(own, SIGNS[amountOf(own).sign + 1] as '=', ZERO)));
    const height = call('abs', y);
    working.add(
      'plot-one-point',
      { points, done: at + 1 },
      { claims: [claim], ...(at < 2 && blank(evaluated(height), height)) },
    );
    return claim;
  });
  return working.demonstrated(...goal);
}

function linearModel({ ask }: Question<'linear-model'>): Solved {
  const { start, rate, per, letter = 'x', at: count } = ask;
  const [first, step] = [sizeOf(start), sizeOf(rate)];
  if (!first || !step || step.isZero || !/^[a-df-xz]$/.test(letter) || (count && sizeOf(count)?.sign !== 1))
    return stuck('untaught', { maths: [start, rate] });
  const [change, size] = [scaled(step.abs(), symbol(letter), decimal), decimal(step.abs())];
  const rule = step.sign < 0 ? minus(start, change) : shifted(change, first, decimal);
  const onward = (from: Expr, amount: Expr): Expr => (step.sign < 0 ? minus : plus)(from, amount);
  const after = (times: Expr): Expr => (first.isZero ? by(rate, times) : onward(start, by(size, times)));
  const args = { start, rate, per, letter, rule, unit: ask.amountUnit };
  const steady = equation(
    putIn(rule, { [letter]: plus(symbol(letter), ONE) }),
    onward({ ...rule, parens: true }, size),
  );
  const answer = ask.isExpression ? rule : equation(Y, rule);
  const working = new Working(ZERO)
    .add('pose-steady-change', args)
    .add('tabulate-steady-change', args, {
      claims: [equation(after(num(3)), evaluated(after(num(3))))],
      ...blank(evaluated(after(num(3))), after(num(3))),
    })
    .add('write-steady-rule', args, { claims: [steady] });
  if (count) {
    const value = evaluated(after(count));
    if (amountOf(value).sign < 0 && first.sign > 0) return stuck('untaught', { maths: [count] });
    const claim = equation(after(count), value);
    return working
      .add(
        'use-steady-rule',
        { ...args, at: { x: count, y: value } },
        { claims: [claim], ...blank(value, after(count)) },
      )
      .done(after(count), { kind: 'value', values: [value], unit: ask.amountUnit }, [claim]);
  }
  const stated = after(symbol(letter));
  return ask.isExpression
    ? working.done(stated, { kind: 'expression', values: [rule] }, [steady])
    : working.done(call('find', equation(Y, stated)), { kind: 'line', values: [answer] }, [steady]);
}

const gapFrom = (x: Expr): Expr => {
  const gap = shifted(X, amountOf(x).neg(), decimal);
  return gap === X ? X : { ...gap, parens: true };
};

function parabolaEquation({ ask }: Question<'parabola-equation'>): Solved {
  const anchors = pointsOf(ask.vertex ? [ask.vertex] : (ask.roots ?? []).map((root) => tuple(root, ZERO)));
  const [[near, far], [through]] = [anchors, pointsOf(ask.through ? [ask.through] : [])];
  const refusal = stuck('untaught', {
    maths: [...(ask.roots ?? []), ...[ask.vertex, ask.through].flatMap((each) => each ?? [])],
  });
  if (!near || anchors.length !== (ask.vertex ? 1 : 2) || !ask.through !== !through) return refusal;
  const factors = far
    ? anchors.map(({ x }) => gapFrom(x)).sort((a, b) => Number(b === X) - Number(a === X))
    : [filled`${gapFrom(near.x)}^2`];
  const scaledBy = (size: Expr[]): Expr => shifted(product(...size, ...factors), amountOf(near.y), decimal);
  const there = through && putIn(product(...factors), { x: through.x });
  const needed = through && there && quotient(minus(through.y, near.y), there);
  if (there && needed && [there, needed].some((each) => amountOf(evaluated(each)).isZero)) return refusal;
  const stretch = needed ? amountOf(evaluated(needed)) : Rational.ONE;
  const fitted = scaledBy(stretch.isOne ? [] : [num(stretch)]);
  const expanded = toPolynomial(fitted)?.toExpr() as Expr;
  const isExpanded = ask.form === 'standard' || (!!far && ask.form !== 'factored');
  const rule = isExpanded ? expanded : fitted;
  const args = { anchors, through, shape: scaledBy([]), stretch: num(stretch), rule: fitted };
  const passes = ({ x, y }: Point, own = fitted): Expr => equation(putIn(own, { x }), y);
  const working = new Working(ZERO).add('pose-parabola-fit', args).add('shape-the-parabola', args, {
    claims: anchors.map((anchor) => passes(anchor, args.shape)),
  });
  if (through && needed)
    working.add('stretch-to-the-point', args, {
      claims: [equation(needed, args.stretch), passes(through)],
      ...blank(args.stretch, needed),
    });
  else working.notice('simplest-parabola');
  const atZero = putIn(fitted, { x: ZERO });
  working.add('multiply-parabola-out', args, {
    claims: [equation(fitted, expanded)],
    ...blank(evaluated(atZero), atZero),
  });
  if (ask.form === 'standard' || ask.form === (far ? 'factored' : 'vertex')) working.meet('form');
  const goal = [...anchors, ...(through ? [through] : [])].map((point) => passes(point));
  return working.done(
    call('find', ask.isSetToZero ? equation(fitted, ZERO) : equation(Y, scaledBy(needed ? [needed] : []))),
    { kind: 'line', values: [ask.isSetToZero ? equation(rule, ZERO) : equation(Y, rule)] },
    goal,
  );
}

function placeByCircle({ ask }: Question<'place-by-circle'>): Solved {
  const [[point], circle] = [pointsOf([ask.point]), circleOf(ask.statement)];
  if (!point || circle?.square.sign !== 1) return stuck('untaught', { maths: [ask.statement] });
  const [centre, square] = [{ x: decimal(circle.centre.x), y: decimal(circle.centre.y) }, decimal(circle.square)];
  const squares = filled`(${point.x} - ${centre.x})^2 + (${point.y} - ${centre.y})^2`;
  const side = amountOf(evaluated(squares)).compare(circle.square);
  const [args, goal] = [
    { point, centre, square, side },
    relation(squares, side < 0 ? '<' : side > 0 ? '>' : '=', square),
  ];
  return new Working(ZERO)
    .add('pose-point-and-circle', args, {
      claims: [iff(ask.statement, filled`(x - ${centre.x})^2 + (y - ${centre.y})^2 = ${square}`)],
    })
    .add('square-the-distance', args, {
      claims: [chain(squares, evaluated(squares))],
      ...blank(evaluated(squares), squares),
    })
    .add('compare-with-radius', args, { claims: [goal] })
    .demonstrated(goal);
}

export const solvers = {
  'plot-points': plotPoints,
  'linear-model': linearModel,
  'parabola-equation': parabolaEquation,
  'place-by-circle': placeByCircle,
} satisfies Partial<Solvers>;
