import { call, equation, num, ONE, symbol, ZERO } from '../../expr/build.js';
import type { Comparison, Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import { half, minus, opposite, over, plus, squared, tidy, times } from '../../kernel/geometry/arithmetic.js';
import { provesEqual, provesZero, versusZero } from '../../kernel/geometry/judge.js';
import { type Pair, pointAt, shifted } from '../../kernel/geometry/plane.js';
import type { Drawn, Look } from '../figure.js';
import { isStatement } from '../statements.js';
import { positionOf } from './motions.js';
import type { Graph } from './values.js';
import type { Arguments, SceneSetting, Word } from './word.js';

type Drawing = Pick<Graph, 'shapes' | 'through'>;

/** Far enough to pass any frame. */
const FAR = num(1_000_000);

const at = (expr: Expr, letter: string, value: Expr): Expr => tidy(substitute(expr, new Map([[letter, value]])));
const isGreater = (op: Comparison): boolean => op === '>' || op === '>=';
const edgeLook = (op: Comparison): Look => (op === '<' || op === '>' ? { stroke: 'dashed' } : {});

/** `[c, b]` if `expr` is proved to be `c + b·letter`. */
function linearIn(expr: Expr, letter: string, { judge }: SceneSetting): [Expr, Expr] | undefined {
  const constant = at(expr, letter, ZERO);
  const rate = tidy(minus(at(expr, letter, ONE), constant));
  return provesEqual(expr, plus(constant, times(rate, symbol(letter))), judge) ? [constant, rate] : undefined;
}

function curve(height: Expr, op: Comparison, x: string, setting: SceneSetting): Drawing {
  const shade = op === '=' ? {} : ({ shade: isGreater(op) ? 'above' : 'below' } as const);
  const through: Pair = [pointAt(ZERO, at(height, x, ZERO)), pointAt(ONE, at(height, x, ONE))];
  return {
    shapes: [{ kind: 'curve', variable: x, y: height, ...shade, ...edgeLook(op) }],
    // Most graphs are never asked for their slope.
    get through() {
      return linearIn(height, x, setting) && through;
    },
  };
}

/** The line `a·x + b·y + c = 0`, which may be vertical. */
function straight([a, b, c]: readonly [Expr, Expr, Expr], op: Comparison, setting: SceneSetting): Drawing {
  const size = tidy(plus(squared(a), squared(b)));
  setting.require(versusZero(size, '!='), 'the equation has no letter left in it');
  const nearest = pointAt(over(opposite(times(a, c)), size), over(opposite(times(b, c)), size));
  const through: Pair = [nearest, shifted(nearest, { x: opposite(b), y: a })];
  const edge: Drawn = { kind: 'path', points: through.map(positionOf), extend: 'both', ...edgeLook(op) };
  if (op === '=') return { shapes: [edge], through };
  // A steep line stands in for the vertical one, so that its side is shaded like that of any curve.
  const steep = times(FAR, plus(times(a, symbol('x')), c));
  const side: Drawn = {
    kind: 'curve',
    variable: 'x',
    y: steep,
    shade: isGreater(op) ? 'below' : 'above',
    stroke: 'none',
  };
  return { shapes: [edge, side], through };
}

/** Two branches, if `expr` is proved to be quadratic in `y`, as for a circle. */
function branches(expr: Expr, [x, y]: Graph['letters'], setting: SceneSetting): Drawing | undefined {
  const [c, up, down] = [at(expr, y, ZERO), at(expr, y, ONE), at(expr, y, num(-1))];
  const [a, b] = [tidy(minus(half(plus(up, down)), c)), tidy(half(minus(up, down)))];
  const rebuilt = plus(plus(times(a, squared(symbol(y))), times(b, symbol(y))), c);
  if (symbolsOf(a).includes(x) || !provesEqual(expr, rebuilt, setting.judge)) return undefined;
  setting.require(versusZero(a, '!='), 'the curve is not quadratic');
  const root = call('sqrt', tidy(minus(squared(b), times(num(4), times(a, c)))));
  const heights = [root, opposite(root)].map((part) => over(minus(part, b), times(num(2), a)));
  return { shapes: heights.map((height) => ({ kind: 'curve', variable: x, y: height })) };
}

function draw(
  left: Expr,
  op: Comparison,
  right: Expr,
  letters: Graph['letters'],
  setting: SceneSetting,
): Drawing | undefined {
  const [x, y] = letters;
  const { judge } = setting;
  if (left.kind === 'symbol' && left.name === y && !symbolsOf(right).includes(y)) return curve(right, op, x, setting);
  const expr = minus(left, right);
  const inY = linearIn(expr, y, setting);
  if (!inY) return op === '=' ? branches(expr, letters, setting) : undefined;
  const [rest, b] = inY;
  const height = tidy(over(opposite(rest), b));
  if (symbolsOf(b).includes(x)) return op === '=' ? curve(height, op, x, setting) : undefined;
  if (judge.proves(versusZero(b, '>'))) return curve(height, op, x, setting);
  if (judge.proves(versusZero(b, '<'))) return curve(height, FLIPPED[op] ?? op, x, setting);
  const inX = linearIn(rest, x, setting);
  return inX && (op === '=' || provesZero(b, judge)) ? straight([inX[1], b, inX[0]], op, setting) : undefined;
}

const FLIPPED: Partial<Record<Comparison, Comparison>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

function lettersOf(expr: Expr, take: Arguments, setting: SceneSetting): Graph['letters'] {
  const named = [take.name(), take.name()];
  const free = symbolsOf(expr)
    .filter((name) => !setting.isParam(name))
    .sort();
  const isUsual = free.every((name) => name === 'x' || name === 'y');
  const x = named[0] ?? (isUsual ? 'x' : (free.find((name) => name !== 'y') ?? 'x'));
  const y = named[1] ?? free.find((name) => name !== x) ?? 'y';
  const clash = [x, y].find((name) => setting.isParam(name));
  if (clash) take.fail(`The graph needs ${clash} as its own letter, so no parameter can have that name.`);
  if (x === y || free.some((name) => name !== x && name !== y)) {
    take.fail(`A graph has two letters that are not parameters, but this has ${free.join(', ')}.`);
  }
  return [x, y];
}

export const GRAPH: Word = {
  name: 'graph',
  signature: 'graph(y = m*x + b)',
  summary: 'an equation or inequality; other letters than x and y may follow, across first',
  make(take, setting): Graph {
    const expr = take.as('an equation', (value) => (value.kind === 'maths' ? value.expr : undefined));
    const letters = lettersOf(expr, take, setting);
    const statement = isStatement(expr) ? expr : equation(symbol(letters[1]), expr);
    const [[op], [left, right, more]] = statement.kind === 'relation' ? [statement.ops, statement.sides] : [[], []];
    if (!op || !left || !right || more || !(op === '=' || op in FLIPPED))
      return take.fail('A graph is of one equation or one inequality.');
    const drawing =
      draw(left, op, right, letters, setting) ?? take.fail(`This cannot be drawn. Solve it for ${letters[1]}.`);
    return Object.assign(drawing, { kind: 'graph' as const, statement, letters });
  },
};
