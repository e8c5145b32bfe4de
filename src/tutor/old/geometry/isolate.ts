import {
  call,
  decimal,
  difference,
  equation,
  neg,
  num,
  ONE,
  or,
  product,
  quotient,
  sum,
  symbol,
  ZERO,
} from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, mapChildren, symbolsOf, transform, visit } from '../../../expr/walk.js';
import { Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { simplestSurd } from '../equations/surd.js';
import { capitalised, math } from '../wording.js';
import { simplified } from './exact.js';
import { filled } from './formula.js';

/** One idea in solving a formula for its unknown. */
export interface Stage {
  readonly title: string;
  readonly text: string;
  readonly lines: readonly Expr[];
  /** The arithmetic of this stage, to ask the student for. */
  readonly sum?: { readonly subject: Expr; readonly unworked: Expr; readonly result: Expr };
  /** It holds only because the unknown is positive, or is an acute angle. */
  readonly needs?: 'positive' | 'acute';
}

export interface Isolated {
  readonly stages: readonly Stage[];
  readonly value: Expr;
}

export interface Setting {
  readonly letter: string;
  readonly decimals: boolean;
  /** Whether a root makes a real figure. */
  readonly fits: (root: Expr) => boolean;
}

const isClosed = (expr: Expr): boolean => symbolsOf(expr).length === 0;

export function occurrences(expr: Expr, letter: string): number {
  let count = 0;
  visit(expr, (node) => {
    if (node.kind === 'symbol' && node.name === letter) count++;
  });
  return count;
}

/** Works out all the arithmetic that does not involve the unknown. */
function folded(expr: Expr, decimals: boolean): Expr {
  if (isClosed(expr)) return simplified(expr, decimals);
  const inner = mapChildren(expr, (child) => folded(child, decimals));
  const parts = childrenOf(inner);
  const [known, rest] = [parts.filter(isClosed), parts.filter((part) => !isClosed(part))];
  if (inner.kind === 'sum' && known.length > 1) return sum(simplified(sum(...known), decimals), ...rest);
  if (inner.kind !== 'product' || known.length === 0) return inner;
  const factor = simplified(product(...known), decimals);
  return product(...(print(factor) === '1' ? [] : [factor]), ...rest);
}

export interface Undoing {
  readonly title: string;
  readonly text: string;
  readonly side: Expr;
  readonly other: Expr;
  readonly needs?: Stage['needs'];
}

function undoRatio(name: string, angle: Expr, other: Expr): Undoing | undefined {
  const side = childrenOf(angle)[0];
  const ratio = { sin: 'sine', cos: 'cosine', tan: 'tangent' }[name];
  if (!side || !ratio) return undefined;
  const inDegrees = filled`${call(`a${name}`, other)}*180/pi`;
  const special = [30, 45, 60].find((size) => Math.abs(size - approximate(inDegrees)) < 1e-11);
  const text = special
    ? `Only one acute angle has this ${ratio}, and it is one of the special angles: ${special}°.`
    : `The inverse ${ratio} gives the one acute angle with this ${ratio}. The factor ${math(filled`180/pi`)} turns radians into degrees: a calculator in degree mode does that for you.`;
  return { title: `Use the inverse ${ratio}`, text, side, other: special ? num(special) : inDegrees, needs: 'acute' };
}

/** Undoes the last thing that `side` does to `letter`, which it holds once. */
export function undo(side: Expr, other: Expr, letter: string): Undoing | undefined {
  const parts = childrenOf(side);
  const inner = parts.find((part) => occurrences(part, letter) > 0);
  const rest = parts.filter((part) => part !== inner);
  const [first = ONE] = rest;
  if (!inner) return undefined;
  const bare = { ...inner, parens: false };
  const move = (title: string, text: string, result: Expr): Undoing => ({ title, text, side: bare, other: result });
  switch (side.kind) {
    case 'sum':
      return rest.length === 1 && first.kind === 'neg'
        ? move(
            'Add to both sides',
            `Add ${math(first.arg)} to both sides. That leaves ${math(bare)} on its own.`,
            sum(other, first.arg),
          )
        : move(
            'Subtract from both sides',
            `Take ${math(sum(...rest))} from both sides. That leaves ${math(bare)} on its own.`,
            difference(other, sum(...rest)),
          );
    case 'neg':
      return move('Change the signs', 'Multiply both sides by −1.', neg(other));
    case 'product':
      return move(
        'Divide both sides',
        `${math(bare)} is multiplied by ${math(product(...rest))}, so divide both sides by that.`,
        quotient(other, product(...rest)),
      );
    case 'quotient':
      return inner === side.top
        ? move(
            'Multiply both sides',
            `${math(bare)} is divided by ${math(first)}, so multiply both sides by that.`,
            other.kind === 'call' ? product(first, other) : product(other, first),
          )
        : move(
            'Free the denominator',
            `Multiply both sides by ${math(bare)} to lift it out of the denominator, then divide both by ${math(other)}.`,
            quotient(first, other),
          );
    case 'power':
      return print(first) === '3'
        ? move('Take the cube root', 'A cube root undoes cubing.', call('cbrt', other))
        : {
            ...move(
              'Take the square root',
              'A square root undoes squaring. A length is positive, so only the positive root counts.',
              call('sqrt', other),
            ),
            needs: 'positive',
          };
    case 'call':
      return undoRatio(side.name, inner, other);
    default:
      return undefined;
  }
}

function undoAll(start: Expr, known: Expr, { letter, decimals }: Setting): Isolated | undefined {
  const stages: Stage[] = [];
  let [side, value] = [start, known];
  while (side.kind !== 'symbol') {
    const move = undo(side, value, letter);
    if (!move) return undefined;
    const { title, text, needs, other } = move;
    [side, value] = [move.side, simplified(other, decimals)];
    stages.push({
      title,
      text,
      needs,
      lines: [equation(side, other), equation(side, value)],
      sum: { subject: side, unworked: other, result: value },
    });
  }
  return { stages, value };
}

/** The operations that a formula calls for, in the order in which they are done. */
function orderOfWork(unworked: Expr): string {
  const has = (...kinds: Expr['kind'][]): boolean => contains(unworked, (node) => kinds.includes(node.kind));
  const hasBrackets = childrenOf(unworked).some((part) => contains(part, (node) => node.kind === 'sum'));
  const moves = [
    hasBrackets && 'work out the brackets',
    has('power') && 'work out the powers',
    has('product') && 'multiply',
    unworked.kind === 'quotient' && 'divide',
    unworked.kind === 'sum' && (has('neg') ? 'subtract' : 'add'),
    unworked.kind === 'call' && unworked.name === 'sqrt' && 'take the square root',
  ].filter((move) => move !== false);
  return `${capitalised(moves.join(', then ') || 'work it out')}.`;
}

function workedOut(subject: Expr, unworked: Expr, decimals: boolean): Stage & { readonly result: Expr } {
  const result = simplified(unworked, decimals);
  const partly = mapChildren(unworked, (child) => simplified(child, decimals));
  const hasPi = /pi/.test(print(result));
  return {
    title: 'Work it out',
    text: `${orderOfWork(unworked)}${hasPi ? ' Leave π as it is, so that the result stays exact.' : ''}`,
    lines: [equation(subject, partly), equation(subject, result)],
    sum: { subject, unworked, result },
    result,
  };
}

const after = (stages: readonly Stage[], rest: Isolated | undefined): Isolated | undefined =>
  rest && { stages: [...stages, ...rest.stages], value: rest.value };

function solveQuadratic(all: Polynomial, { letter, fits }: Setting): Isolated | undefined {
  const standard = all.primitive().scale(all.primitive().leading.coefficient.sign);
  const [c, b, a] = (standard.coefficients(letter) ?? []).map(num) as [Expr, Expr, Expr];
  const x = symbol(letter);
  const discriminant = simplified(filled`${b}^2 - 4*${a}*${c}`);
  if (approximate(discriminant) <= 0) return undefined;
  const roots = [
    filled`(-${b} + sqrt(${discriminant}))/(2*${a})`,
    filled`(-${b} - sqrt(${discriminant}))/(2*${a})`,
  ].map((root) => simplestSurd(root) ?? root);
  const [value, another] = roots.filter(fits);
  if (!value || another) return undefined;
  const rational = roots.flatMap((root) => toPolynomial(root)?.value ?? []);
  const factors = rational.map((root) => Polynomial.fromCoefficients(letter, [-root.top, root.bottom]).toExpr());
  const both = or(...roots.map((root) => equation(x, root)));
  const larger = filled`(${simplified(neg(b))} + sqrt(${discriminant}))/(2*${a})`;
  const stages: Stage[] = [
    {
      title: 'Make one side zero',
      text: `Multiply out and bring every term to one side. There is a ${math(filled`${x}^2`)} term, so this is a quadratic.`,
      lines: [equation(standard.toExpr(), ZERO)],
    },
    factors.length === 2
      ? {
          title: 'Factor',
          text: 'A product is zero only when one of its factors is zero.',
          lines: [equation(product(...factors), ZERO), both],
        }
      : {
          title: 'Use the quadratic formula',
          text: 'It has no whole-number factors, so put its three coefficients into the quadratic formula.',
          lines: [filled`${x} = (${simplified(neg(b))} ± sqrt(${b}^2 - 4*${a}*${c}))/(2*${a})`, both],
        },
    {
      title: 'Keep the root that fits',
      text: `Every length must be positive, and ${math(roots.find((root) => root !== value) ?? value)} would not allow that.`,
      lines: [equation(x, value)],
      needs: 'positive',
      sum: { subject: x, unworked: value === roots[0] ? larger : value, result: value },
    },
  ];
  return { stages, value };
}

/** For an equation that holds its unknown more than once. */
function collectAndSolve(sides: readonly Expr[], setting: Setting): Isolated | undefined {
  const { letter, decimals } = setting;
  const masked = sides.map((side) =>
    toPolynomial(transform(side, (node) => (node.kind === 'constant' ? symbol('~pi') : node))),
  );
  const hasPi = masked.some((side) => side?.letters.includes('~pi'));
  const [left, right] = masked.map((side) => (hasPi ? side?.divideExactly(Polynomial.letter('~pi')) : side));
  const all = left && right && left.sub(right);
  const [c, b, a, higher] = all?.coefficients(letter) ?? [];
  if (!left || !right || !all || !c || !b || higher) return undefined;
  if (a && !b.isZero) return solveQuadratic(all, setting);
  const write = (side: Polynomial): Expr => side.toExpr({ decimals });
  const isOneSided = right.value !== undefined;
  const sign = Rational.of((a ?? b).sign);
  const [side, known] = isOneSided
    ? [left, right]
    : [all.sub(Polynomial.constant(c)).scale(sign), Polynomial.constant(c.neg().mul(sign))];
  const text = `${hasPi ? 'Divide every term by π. ' : ''}Multiply out any brackets, then put the ${math(symbol(letter))} terms together and the numbers together.`;
  const other = decimals ? decimal(known.value ?? Rational.ZERO) : write(known);
  return after(
    [{ title: 'Collect like terms', text, lines: [equation(write(side), other)] }],
    undoAll(write(side), other, setting),
  );
}

/** The steps that solve an equation in one letter. Undefined if it is not of a kind that a figure gives. */
export function isolate(line: Expr, setting: Setting): Isolated | undefined {
  const { letter, decimals } = setting;
  const [side, known] = childrenOf(line).toSorted((a, b) => occurrences(b, letter) - occurrences(a, letter)) as [
    Expr,
    Expr,
  ];
  if (occurrences(line, letter) > 1) return collectAndSolve([side, known], setting);
  const tidy = folded(side, decimals);
  const worked = workedOut(tidy, known, decimals);
  const isTidy = print(tidy) === print(side) && print(worked.result) === print(known);
  const stage =
    print(tidy) === print(side)
      ? worked
      : {
          title: 'Simplify',
          text: 'Do the arithmetic that does not involve the unknown.',
          lines: [equation(tidy, worked.result)],
        };
  return after(isTidy ? [] : [stage], undoAll(tidy, worked.result, setting));
}
