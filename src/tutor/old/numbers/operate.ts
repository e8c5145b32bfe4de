import { decimal, num, ONE, power, quotient, unbracketed } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { absBig, bitLength, type Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Operation } from '../../../spec/diagrams/operations.js';
import { StepwiseError } from '../../../support/errors.js';
import { blank } from '../tasks.js';
import { counted, math } from '../wording.js';
import { explainAbsolute, explainAdding } from './adding.js';
import type { Explanation } from './explanation.js';
import { explainAddingFractions, explainMultiplyingFractions } from './fractions.js';
import { explainDividing, explainMultiplying } from './multiplying.js';
import { amountOf, guarded, HUNDRED, hasDecimal, isFraction, placesOf, tenTo, times } from './numerals.js';
import { tree } from './pictures.js';

const MOST_BITS = 400;
const MOST_WRITTEN_FACTORS = 8n;
const ROOT_INDEX = new Map([
  ['sqrt', 2],
  ['cbrt', 3],
]);

const briefly = (result: Expr, summary: string, ...before: Expr[]): Explanation => ({
  result,
  summary,
  lines: [...before, result],
  steps: [],
});

function hasNoValue(expr: Expr, why: string): never {
  throw new StepwiseError('declined', `${pretty(expr)} has no value: ${why}.`, { notUnderstood: [pretty(expr)] });
}

function explainRoot(radicand: Expr, index: number, show: (value: Rational) => Expr): Explanation | undefined {
  const root = amountOf(radicand).root(index);
  return (
    root &&
    briefly(
      show(root),
      `The root is ${math(show(root))}, because ${math(power(guarded(show(root)), num(index)))} is ${math(unbracketed(radicand))}.`,
    )
  );
}

function explainPower(base: Expr, exponent: Expr, show: (value: Rational) => Expr): Explanation | undefined {
  const [value, { top, bottom }] = [amountOf(base), amountOf(exponent)];
  if (value.isZero && top <= 0n)
    hasNoValue(power(base, exponent), top < 0n ? 'it divides by zero' : 'zero to the power zero is not defined');
  if (
    bottom > 20n ||
    Math.max(bitLength(value.top), bitLength(value.bottom)) * Number(absBig(top)) >
      (value.abs().isOne ? 1e9 : MOST_BITS)
  )
    return undefined;
  const root = bottom === 1n ? value : value.root(Number(bottom));
  if (!root) return undefined;
  const result = show(root.pow(top));
  if (bottom > 1n)
    return briefly(
      result,
      `The denominator ${bottom} of the exponent asks for a root, which is ${math(show(root))}.`,
      power(guarded(show(root)), num(top)),
    );
  if (top === 0n) return briefly(result, 'Any number but zero to the power 0 is 1.');
  if (top === 1n) return briefly(result, 'A first power is the number itself.');
  if (top < 0n)
    return briefly(
      result,
      'A negative exponent asks for the reciprocal.',
      quotient(ONE, top === -1n ? unbracketed(base) : power(guarded(base), num(-top))),
    );

  const parity =
    value.sign < 0
      ? ` An ${top % 2n === 0n ? 'even' : 'odd'} number of negative factors gives a ${top % 2n === 0n ? 'positive' : 'negative'} result.`
      : '';
  const summary = `The exponent counts the factors: ${counted(top, 'factor')} of ${math(unbracketed(base))}.${parity}`;
  if (top > MOST_WRITTEN_FACTORS) return briefly(result, summary);
  const factors = (count: bigint): Expr[] => Array.from({ length: Number(count) }, () => guarded(base));
  const spelled = times(...factors(top));
  const running = Array.from({ length: Number(top) - 1 }, (_, done) =>
    times(show(value.pow(done + 2)), ...factors(top - BigInt(done) - 2n)),
  );
  const steps = [
    { title: 'Write out the factors', text: summary, to: spelled, picture: tree(spelled) },
    {
      title: 'Multiply',
      text: 'Multiply in one factor at a time.',
      to: running,
      picture: tree(spelled, spelled),
      task: blank(`What is ${math(spelled)}?`, result, spelled),
    },
  ];
  return { result, summary, lines: [result], steps };
}

function explainQuotient(expr: Expr, left: Expr, right: Expr, inDecimals: boolean): Explanation {
  const [a, b] = [amountOf(left), amountOf(right)];
  if (b.isZero) hasNoValue(expr, 'nothing can be divided by zero');
  if (isFraction(left) || isFraction(right)) return explainMultiplyingFractions(left, '÷', right);
  const value = a.div(b);
  if (value.isInteger || (inDecimals && value.toDecimal() !== undefined)) return explainDividing(left, right);
  const scale = tenTo(Math.max(placesOf(a), placesOf(b)));
  const summary = scale.isOne
    ? 'It does not divide exactly, so write it as a fraction in lowest terms.'
    : `As a decimal this would never end. Multiply the top and the bottom by ${scale} and keep it as a fraction.`;
  return briefly(num(value), summary, quotient(num(a.mul(scale)), num(b.mul(scale))));
}

/** Does one operation whose operands are written numbers. Undefined if its result is not rational, or too large. */
export function operate({ sign, operands, rebuild }: Operation, inDecimals: boolean): Explanation | undefined {
  const [left = ONE, right = ONE] = operands.map(unbracketed);
  const show = inDecimals && !operands.some(isFraction) ? (value: Rational) => decimal(value) : num;
  const isFractional = operands.some(isFraction);
  if (sign === '+' || sign === '−') return (isFractional ? explainAddingFractions : explainAdding)(left, sign, right);
  if (sign === '×')
    return isFractional ? explainMultiplyingFractions(left, sign, right) : explainMultiplying(left, right);
  if (sign === '÷') return explainQuotient(rebuild(operands), left, right, inDecimals);
  if (sign === '^') return explainPower(left, right, hasDecimal(left) ? show : num);
  if (sign === 'root' && amountOf(right).isInteger && amountOf(right).top >= 2n && amountOf(right).top <= 20n) {
    return explainRoot(left, amountOf(right).toNumber(), show);
  }
  if (operands.length !== 1) return undefined;

  const value = amountOf(left);
  const index = ROOT_INDEX.get(sign);
  if (index) return explainRoot(left, index, show);
  if (sign === 'abs') return explainAbsolute(left, show);
  if (sign === 'opposite')
    return briefly(show(value.neg()), `The opposite of ${math(left)} is as far from zero, on the other side.`);
  if (sign === 'percent') return briefly(decimal(value.div(HUNDRED)), 'Percent means "out of 100", so divide by 100.');
  if (sign !== 'factorial' || !value.isInteger || value.sign < 0 || value.top > 30n) return undefined;
  const factors = Array.from({ length: value.toNumber() }, (_, at) => value.top - BigInt(at));
  const spelled = factors.length > 1 && factors.length <= 10 ? [times(...factors.map(num))] : [];
  const result = num(factors.reduce((all, factor) => all * factor, 1n));
  return briefly(
    result,
    value.isZero ? 'A product of no factors is 1.' : 'A factorial is the product of the whole numbers down to 1.',
    ...spelled,
  );
}
