import { call, decimal, num, ONE, power, quotient, unbracketed } from '../../../expr/build.js';
import { absBig, bitLength, type Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Operation } from '../../../spec/diagrams/operations.js';
import { hasDecimals } from '../algebra/trees.js';
import { type Stuck, stuck, Working } from '../solution.js';
import type { Step } from '../step.js';
import { addDecimals, divideDecimals, multiplyDecimals } from './decimals.js';
import { addFractions, multiplyFractions } from './fractions.js';
import { amountOf, blank, by, ends, guarded, HUNDRED, hasBar, placesOf, tenTo, to } from './numerals.js';

const MOST_BITS = 400;
const MOST_WRITTEN_FACTORS = 8n;
const HIGHEST_ROOT = 20n;

/** How one operation on written numbers is done. */
export interface Outcome {
  /** The lines for when it is one operation among several, the result last. */
  readonly lines: readonly Expr[];
  /** A whole lesson, for when it is the only one. It may have no steps. */
  steps(): readonly Step[];
}

type Show = (value: Rational) => Expr;

function outcome(whole: Expr, lines: readonly Expr[], explain?: (working: Working) => void): Outcome {
  const steps = (): readonly Step[] => {
    const working = new Working(whole);
    explain?.(working);
    return working.steps;
  };
  return { lines, steps };
}

/** Among several operations, one on fractions still shows the line that each of its steps ends in. */
function withMainLines(whole: Expr, explain: (working: Working) => void): Outcome {
  const steps = outcome(whole, [], explain).steps();
  return { lines: steps.filter(({ rule }) => rule !== 'settle-sign').map(({ after }) => after), steps: () => steps };
}

function raise(whole: Expr, base: Expr, exponent: Rational, show: Show): Outcome | undefined {
  const [value, { top, bottom }] = [amountOf(base), exponent];
  const bits = Math.max(bitLength(value.top), bitLength(value.bottom)) * Number(absBig(top));
  const root = bottom === 1n ? value : bottom > HIGHEST_ROOT ? undefined : value.root(Number(bottom));
  if (!root || bits > (value.abs().isOne ? 1e9 : MOST_BITS)) return undefined;
  const result = show(root.pow(top));
  if (bottom > 1n) return outcome(whole, [power(guarded(show(root)), num(top)), result]);
  if (top < 0n) return outcome(whole, [quotient(ONE, top === -1n ? base : power(guarded(base), num(-top))), result]);
  if (top < 2n || top > MOST_WRITTEN_FACTORS) return outcome(whole, [result]);
  const factors = (count: number): Expr[] => Array.from({ length: count }, () => guarded(base));
  const count = Number(top);
  return outcome(whole, [result], (working) => {
    const running = Array.from({ length: count - 1 }, (_, done) =>
      by(show(value.pow(done + 2)), ...factors(count - done - 2)),
    );
    working.add('write-out-factors', { base, count: top }, to(by(...factors(count))));
    working.add('multiply-in-turn', {}, { ...to(...running), ...blank(result, working.line) });
  });
}

function multiply(whole: Expr, left: Expr, divides: boolean, right: Expr, inDecimals: boolean): Outcome {
  const [a, b] = [amountOf(left), amountOf(right)];
  const value = divides ? a.div(b) : a.mul(b);
  if (value.isZero) return outcome(whole, [num(0)]);
  if (hasBar(left) || hasBar(right))
    return withMainLines(whole, (working) => multiplyFractions(working, left, divides, right));
  if (!divides || value.isInteger || (inDecimals && ends(value)))
    return outcome(whole, [decimal(value)], (working) => (divides ? divideDecimals : multiplyDecimals)(working, a, b));
  const scale = tenTo(Math.max(placesOf(a), placesOf(b)));
  return outcome(whole, [quotient(num(a.mul(scale)), num(b.mul(scale))), num(value)]);
}

function factorial(whole: Expr, value: Rational): Outcome | undefined {
  if (!value.isInteger || value.sign < 0 || value.top > 30n) return undefined;
  const factors = Array.from({ length: value.toNumber() }, (_, at) => value.top - BigInt(at));
  const spelled = factors.length > 1 && factors.length <= 10 ? [by(...factors.map(num))] : [];
  return outcome(whole, [...spelled, num(factors.reduce((all, factor) => all * factor, 1n))]);
}

/** The index of a root that is taught. */
export function rootIndex({ sign, operands: [, index] }: Operation): number | undefined {
  const value = sign === 'root' && index ? amountOf(index) : undefined;
  return value?.isInteger && value.top >= 2n && value.top <= HIGHEST_ROOT
    ? value.toNumber()
    : { sqrt: 2, cbrt: 3 }[sign];
}

/** Why an operation on written numbers has no value, if it has none. */
export function whyNoValue(operation: Operation): Stuck | undefined {
  const { sign, operands, rebuild } = operation;
  const [a, b] = operands.map(amountOf);
  const maths = unbracketed(rebuild(operands));
  if (sign === '^' && a?.isZero && b?.isZero) return stuck('zero-to-the-zero', { maths });
  if ((sign === '÷' && b?.isZero) || (sign === '^' && a?.isZero && b?.sign === -1))
    return stuck('divides-by-zero', { maths });
  const index = sign === '^' ? Number(b?.bottom) : rootIndex(operation);
  return index && index % 2 === 0 && a?.sign === -1 ? stuck('not-a-real-number', { maths }) : undefined;
}

/** Does one operation whose operands are written numbers. Undefined if its result is not rational, or too large. */
export function operate(operation: Operation, inDecimals: boolean): Outcome | undefined {
  const { sign, operands, rebuild } = operation;
  const [left = ONE, right = ONE] = operands.map(unbracketed);
  const [whole, value, other] = [unbracketed(rebuild(operands)), amountOf(left), amountOf(right)];
  const show: Show = inDecimals && !operands.some(hasBar) ? (each) => decimal(each) : num;
  if (whyNoValue(operation)) return undefined;
  if (sign === '+' || sign === '−') {
    const adds = sign === '+';
    if (operands.some(hasBar)) return withMainLines(whole, (working) => addFractions(working, left, adds, right));
    const move = adds ? other : other.neg();
    const plain: Expr[] = other.sign < 0 ? [{ kind: 'sum', terms: [left, decimal(move)] }] : [];
    return outcome(whole, [...plain, decimal(value.add(move))], (working) => addDecimals(working, left, adds, right));
  }
  if (sign === '×' || sign === '÷') return multiply(whole, left, sign === '÷', right, inDecimals);
  if (sign === '^') return raise(whole, left, other, hasDecimals(left) ? show : num);
  const index = rootIndex(operation);
  const root = index ? value.root(index) : undefined;
  if (root) return outcome(whole, [show(root)]);
  if (sign === 'opposite') return outcome(whole, [show(value.neg())]);
  if (sign === 'percent') return outcome(whole, [decimal(value.div(HUNDRED))]);
  if (sign !== 'abs') return sign === 'factorial' ? factorial(whole, value) : undefined;
  const size = show(value.abs());
  return outcome(whole, [size], (working) =>
    working.add('distance-from-zero', { inside: left }, { ...to(size), ...blank(size, call('abs', left)) }),
  );
}
