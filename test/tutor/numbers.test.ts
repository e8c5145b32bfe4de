import { describe, expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { gcdBig, Rational } from '../../src/expr/rational.js';
import { exactValue } from '../../src/kernel/exact.js';
import { teach } from '../../src/tutor/teach.js';
import { NEAR_MISSES, PROBLEMS } from './number-problems.js';
import { provedLesson } from './proved-lesson.js';

const answerTo = (problem: string): readonly string[] => provedLesson(problem).answer?.values ?? [];

test.each(PROBLEMS)('%s is %s', (problem, expected) => expect(answerTo(problem).join('; ')).toBe(expected));

test.each(NEAR_MISSES)('declines %s', (problem) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' }));
});

test.each([
  ['2 1/2 × 3/4', '1 7/8'],
  ['$4.50 × 3', '$13.50'],
  ['3 cm × 4 cm', '12 cm²'],
  ['Find the percent change from 50 to 40', '−20%, a decrease'],
  ['Share £48 between Amy and Ben in the ratio 5:3', 'Amy £30 and Ben £18'],
  ['12 eggs cost $3. What is the cost per egg?', 'The cost per egg is $0.25.'],
])('the answer to %s reads %s', (problem, text) => expect(teach(problem).answer?.text).toBe(text));

test('operations are done in the order that is taught', () => {
  const titles = teach('2 + 18 ÷ 3 × (5 - 3)^2').steps.map((step) => step.stepTitle);
  expect(titles).toEqual([
    'The problem',
    'Subtract',
    'Work out the power',
    'Divide',
    'Multiply',
    'Add',
    'Check',
    'Try other numbers',
  ]);
});

describe('problems made from known answers', () => {
  const rounds = Number(process.env.STEPWISE_ROUNDS ?? 20);
  let seed = 7;
  const upTo = (most: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return 1 + (seed % most);
  };
  const oneOf = <Item>(...items: Item[]): Item => items[upTo(items.length) - 1] as Item;
  const whole = (): Rational => Rational.of(upTo(oneOf(5, 12, 100, 5000)));
  const decimal = (): Rational => whole().div(Rational.of(oneOf(1, 10, 100, 1000)));
  const expectValue = (problem: string, ...values: Rational[]): void => {
    expect(
      answerTo(problem).map((value) => String(exactValue(parse(value)))),
      problem,
    ).toEqual(values.map(String));
  };
  const repeat = (name: string, trial: () => void): void =>
    test(name, { timeout: 300_000 }, () => {
      for (let round = 0; round < rounds; round++) trial();
    });

  type Made = readonly [text: string, value: Rational];
  function numeral(): Made {
    const [top, bottom, size, units] = [upTo(40), 1 + upTo(oneOf(8, 60)), decimal(), upTo(20)];
    const [text, value] = oneOf<Made>(
      [`${top}`, Rational.of(top)],
      [`${size.toDecimal()}`, size],
      [`(${top}/${bottom})`, Rational.of(top, bottom)],
      [`(${units} 1/${bottom})`, Rational.of(units * bottom + 1, bottom)],
    );
    return upTo(3) === 1 ? [`(-${text.replace(/[()]/g, '')})`, value.neg()] : [text, value];
  }
  function calculation(depth: number): Made {
    const operand = (): Made => (depth > 1 && upTo(3) > 1 ? calculation(depth - 1) : numeral());
    const [[left, a], [right, b]] = [operand(), operand()];
    return oneOf<Made>(
      [`(${left} + ${right})`, a.add(b)],
      [`(${left} - ${right})`, a.sub(b)],
      [`(${left} × ${right})`, a.mul(b)],
      b.isZero ? [left, a] : [`(${left} ${oneOf('÷', '/')} ${right})`, a.div(b)],
      [`(-${left}^2 + abs(${right}))`, b.abs().sub(a.mul(a))],
    );
  }

  repeat('one operation', () => {
    const [text, value] = calculation(1);
    expectValue(`Work out ${text.slice(1, -1)}`, value);
  });
  repeat('several operations', () => {
    const [text, value] = calculation(3);
    expectValue(`Simplify: 1 - ${text}`, Rational.ONE.sub(value));
  });
  repeat('evaluating', () => {
    const [[first, x], [second, y], k] = [numeral(), numeral(), whole()];
    expectValue(`Evaluate ${k}x^2 - xy - y when x = ${first} and y = ${second}`, k.mul(x).mul(x).sub(x.mul(y)).sub(y));
  });
  repeat('percents', () => {
    const [rate, base] = [Rational.of(upTo(oneOf(100, 999)), oneOf(1, 4)), decimal()];
    const part = base.mul(rate).div(Rational.of(100));
    const [p, w, a] = [rate, base, part].map((value) => value.toDecimal());
    expectValue(`What number is ${p}% of ${w}?`, part);
    expectValue(`${p}% of what number is $${a}?`, base);
    expectValue(`What percent of ${w} is ${a}?`, rate);
    expectValue(`Increase ${w} by ${p}%`, base.add(part));
  });
  repeat('proportions', () => {
    const [a, b, k] = [decimal().mul(Rational.of(oneOf(1, -1))), whole(), decimal()];
    const terms = [a, b, a.mul(k), b.mul(k)];
    const hidden = upTo(4) - 1;
    const [p, q, r, s] = terms.map((term, at) => (at === hidden ? 'n' : term.toDecimal()));
    expectValue(`Solve: ${p}/${q} = ${r}/${s}`, terms[hidden] as Rational);
  });
  repeat('factors and ratios', () => {
    const [a, b, common] = [BigInt(upTo(40)), BigInt(upTo(40)), BigInt(1 + upTo(300))];
    const [x, y] = [a / gcdBig(a, b), b / gcdBig(a, b)];
    expectValue(`GCF of ${x * common} and ${y * common}`, Rational.of(common));
    expectValue(`LCM of ${x * common} and ${y * common}`, Rational.of(x * y * common));
    expectValue(`prime factors of ${a * b * common}`, Rational.of(a * b * common));
    expectValue(`Simplify ${x * common}:${y * common}`, Rational.of(x), Rational.of(y));
    expectValue(`Share ${(a + b) * common} in the ratio ${a}:${b}`, Rational.of(a * common), Rational.of(b * common));
  });
  repeat('conversions', () => {
    const value = Rational.of(2 * upTo(500) + 1, oneOf(2, 4, 8, 20, 16, 400)).mul(Rational.of(oneOf(1, -1)));
    expectValue(`Write ${value} as a decimal`, value);
    expectValue(`Write ${value.toDecimal()} as a fraction`, value);
    expectValue(`Write ${value} as a percent`, value.mul(Rational.of(100)));
    expectValue(`Write ${value.toDecimal()} in scientific notation`, value);
    expectValue(`Round ${value.toDecimal()} to 1 decimal place`, value.round(1));
  });
});
