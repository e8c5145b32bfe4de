import { describe, expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';
import { answerTo, provedLesson, wordsOf } from './lessons.js';

const ANSWERS: Record<string, [problem: string, answer: string][]> = {
  'brackets and like terms': [
    ['Simplify 7a - 3 + 2b - 9a + 3', '-2*a + 2*b'],
    ['Simplify 4x + 3y', '4*x + 3*y'],
    ['Simplify 8 - 3(2n - 7)', '-6*n + 29'],
    ['Simplify 2[3x - 5(x - 1)] - (x + 4)', '-5*x + 6'],
    ['Simplify 0.4(2.5p - 10) + 0.25p', '1.25*p - 4'],
    ['Simplify 6(x/2 + 1/3)', '3*x + 2'],
    ['Subtract 3x^2 - 2x from 5x^2 + x - 1', '2*x^2 + 3*x - 1'],
    ['Expand (1000x - 2500)(3000x + 1)', '3000000*x^2 - 7499000*x - 2500'],
    ['Expand (3a - 2b)^2', '9*a^2 - 12*a*b + 4*b^2'],
    ['Expand (5 - 2y)(5 + 2y)', '25 - 4*y^2'],
    ['Expand -2(x + 1)(x - 3)', '-2*x^2 + 4*x + 6'],
    ['Expand (2x - 1)^5', '32*x^5 - 80*x^4 + 80*x^3 - 40*x^2 + 10*x - 1'],
    ['Expand (x + 1/x)^2', 'x^2 + 2 + 1/x^2'],
    ['Write 3 + x^2 - 2x in standard form', 'x^2 - 2*x + 3'],
    ['Complete the square for 2x^2 - 3x + 5', '2*(x - 3/4)^2 + 31/8'],
  ],
  factoring: [
    ['Factor -14z^2 - 21z', '-7*z*(2*z + 3)'],
    ['Factor x^2 - x - 42', '(x + 6)*(x - 7)'],
    ['Factor 6x^2 - 11xy - 10y^2', '(2*x - 5*y)*(3*x + 2*y)'],
    ['Factor 12 + x - x^2', '-(x + 3)*(x - 4)'],
    ['Factor 81 - 16t^4', '(3 - 2*t)*(3 + 2*t)*(9 + 4*t^2)'],
    ['Factor 2x^3 + 250', '2*(x + 5)*(x^2 - 5*x + 25)'],
    ['Factor x^4 - 2x^2 + 1', '(x - 1)^2*(x + 1)^2'],
    ['Factor ax - by + bx - ay', '(x - y)*(a + b)'],
    ['Factor x^2 + 6x + 9 - y^2', '(x + 3 - y)*(x + 3 + y)'],
    ['Factor x^3 - 6x^2 + 11x - 6', '(x - 1)*(x - 2)*(x - 3)'],
    ['Factor x(a - b) + y(b - a)', '(a - b)*(x - y)'],
    ['Factor (x - 2)^2 + 7(x - 2) + 12', '(x + 1)*(x + 2)'],
    ['Factor x^2 - 1/4', '(x - 1/2)*(x + 1/2)'],
    ['Factor pi r^2 + 2pi r h', 'pi*r*(r + 2*h)'],
    ['Factor 1000000x^2 - 3000x - 10', '10*(200*x - 1)*(500*x + 1)'],
    ['Factor out the GCF: 4x^3 - 16x', '4*x*(x^2 - 4)'],
    ['Find the GCF of 12x^2 and 18x^3', '6*x^2'],
  ],
  exponents: [
    ['Simplify (2x^(-6)y^8)(-5x^5y^(-3))', '-10*y^5/x'],
    ['Simplify (-3a^2/b)^(-3)', '-b^3/(27*a^6)'],
    ['Simplify -x^0', '-1'],
    ['Simplify (-x)^0', '1'],
    ['Simplify 7^12/7^3', '7^9'],
    ['Simplify 7^2024/7^2000', '7^24'],
    ['Simplify x^5000*x^4000', 'x^9000'],
    ['Simplify 2^(-3)', '1/8'],
    ['Write 3^4/3^7 as a single power', '3^(-3)'],
    ['Simplify 27^(-2/3)', '1/9'],
    ['Simplify (16x^8)^(3/4)', '8*x^6'],
    ['Simplify (x^2)^(1/2)', 'abs(x)'],
    ['Simplify x^(2n + 1)/x^(n - 1)', 'x^(n + 2)'],
    ['Simplify 2^x*4^x/8^x', '1'],
    ['Simplify (2^(n + 2) - 2^n)/2^n', '3'],
    ['Write x^(2/3) in radical form', 'cbrt(x^2)'],
    ['Write cbrt(x^2) with a rational exponent', 'x^(2/3)'],
  ],
  radicals: [
    ['Simplify sqrt(x^2)', 'abs(x)'],
    ['Simplify sqrt(x^2), where x is positive', 'x'],
    ['Simplify sqrt(x^4)', 'x^2'],
    ['Simplify sqrt(18x^3y^2)', '3*x*abs(y)*sqrt(2*x)'],
    ['Simplify sqrt(18x^3y^2). Assume all variables are positive.', '3*x*y*sqrt(2*x)'],
    ['Simplify sqrt(x^2 + 6x + 9)', 'abs(x + 3)'],
    ['Simplify sqrt(x^2 + 9)', 'sqrt(x^2 + 9)'],
    ['Simplify cbrt(-54x^4)', '-3*x*cbrt(2*x)'],
    ['Simplify root(5/x^2, 4)', 'root(5*x^2, 4)/abs(x)'],
    ['Simplify sqrt(5/12)', 'sqrt(15)/6'],
    ['Simplify 1/cbrt(4)', 'cbrt(2)/2'],
    ['Simplify (1/2)sqrt(48) - sqrt(27)', '-sqrt(3)'],
    ['Simplify (4 - sqrt(48))/2', '2 - 2*sqrt(3)'],
    ['Simplify (2 + sqrt(3))^2', '7 + 4*sqrt(3)'],
    ['Rationalise (3 + sqrt(2))/(1 - sqrt(2))', '-5 - 4*sqrt(2)'],
    ['Simplify (x - 4)/(sqrt(x) + 2)', 'sqrt(x) - 2'],
    ['Simplify sqrt(2)*cbrt(2)', 'root(32, 6)'],
  ],
  'rational expressions and division': [
    ['Simplify (x - 3)/(3 - x)', '-1'],
    ['Simplify (x - 3)/(3 + x)', '(x - 3)/(3 + x)'],
    ['Simplify (3x + 6)/(9x)', '(x + 2)/(3*x)'],
    ['Simplify (x + 1)^5/(x + 1)^2', '(x + 1)^3'],
    ['Multiply (x^2 - 4)/(x^2 + 3x) * (2x + 6)/(x - 2)', '2*(x + 2)/x'],
    ['Divide (x/(x + 1)) ÷ ((27x^2y^1)/(x^2 - 4))', '(x^2 - 4)/(27*x*y*(x + 1))'],
    ['Simplify x^2/(x - 2) + 4/(2 - x)', 'x + 2'],
    ['Simplify (x + 1)/2 - (x - 1)/3', '(x + 5)/6'],
    ['Simplify (1/x - 1/y)/(x - y)', '-1/(x*y)'],
    ['Simplify 1/(1 + 1/(1 + 1/x))', '(x + 1)/(2*x + 1)'],
    ['Divide (12y^3 - 4y + 2)/(-4y)', '-3*y^2 + 1 - 1/(2*y)'],
    ['Divide 6x^3 + 5x^2 - 4 by 2x - 1', '3*x^2 + 4*x + 2 - 2/(2*x - 1)'],
    ['Divide x^4 + 1 by x^2 + x + 1', 'x^2 - x + (x + 1)/(x^2 + x + 1)'],
    ['What is the remainder when x^3 - 2x + 5 is divided by x - 2?', '9'],
    ['Find the excluded values of (x - 2)/(x^2 - 4)', '-2, 2'],
  ],
};

describe.each(Object.entries(ANSWERS))('%s', (_, rows) => {
  test.each(rows)('%s gives %s', (problem, answer) => expect(answerTo(problem)).toBe(answer));
});

test.each([
  ['Factor x^2 + 4', true],
  ['Factor x^2 - 4', false],
  ['Factor x^2 + 3x + 1', true],
  ['Factor x^2 + 3x + 2', false],
  ['Factor 2x^2 + 8', false],
])('%s: called prime is %s', (problem, isPrime) =>
  expect(/prime/.test(provedLesson(problem).answer?.text ?? '')).toBe(isPrime),
);

test.each([
  ['Use FOIL to multiply (2x + 3)(x - 4)', 'First, Outer, Inner, Last'],
  ['Factor x^2 + 5x + 6 by grouping', 'Factor each pair'],
  ['Factor 4x^2 + 12x + 9 using the ac method', 'Factor each pair'],
  ['Use synthetic division to divide 2x^3 + 3x^2 + x + 8 by x + 2', 'Read the bottom row'],
  ['Simplify (x^2 - 9)/(x - 3) using long division', 'Divide, multiply, subtract'],
  ['Simplify (x^2 - 9)/(x^2 - 3x)', '$x$ cannot be $0$ or $3$'],
  ['Divide (1/x) ÷ ((x - 2)/(x + 1))', '$2$'],
  ['Simplify sqrt(x^2)', 'needs an absolute value'],
  ['Simplify x^3*x^4 using the laws of indices', 'Add the exponents'],
])('%s says "%s"', (problem, words) => expect(wordsOf(provedLesson(problem))).toContain(words));

test.each([
  ['Simplify sqrt(x^3)', ['x >= 0']],
  ['Simplify 1/sqrt(x)', ['x > 0']],
  ['Simplify sqrt(x^2)', undefined],
  ['Simplify cbrt(x^4)', undefined],
])('%s assumes %j, and says so', (problem, assumed) => {
  const spec = provedLesson(problem);
  expect(spec.assume).toEqual(assumed);
  expect(spec.notices?.length).toBe(assumed?.length);
});

test.each([
  'Simplify sqrt(-9)*sqrt(-4)',
  'Simplify x/(x - x)',
  'Simplify sqrt(x^2), x < 0',
  'Simplify 1/(1 + cbrt(2))',
  'Expand (a + b + c + d)^500',
  'Factor x^1000 + x + 1',
  'Use synthetic division to divide x^3 + 1 by x^2 + 1',
  'Use FOIL to multiply 3(x + 1)',
])('%s is declined', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));

test.each([
  ['(x + 1)^2 - (x - 1)^2 = 4x', '(x + 1)^2 - (x - 1)^2 = 2'],
  ['(x + 2)(x + 3) = x(x + 5) + 6', '(x + 2)(x + 3) = x(x + 5) + 5'],
  ['1/x - 1/(x + 1) = 1/(x(x + 1))', '1/x + 1/y = 1/(x + y)'],
  ['sqrt(8) + sqrt(2) = 3sqrt(2)', 'sqrt(8) + sqrt(2) = sqrt(10)'],
  ['sqrt(x^2) = |x|', 'sqrt(x^2) = x'],
  ['tan(x) + cot(x) = 1/(sin(x)cos(x))', 'tan(x) + cot(x) = 1'],
  ['(1 - cos(x))/sin(x) = sin(x)/(1 + cos(x))', '(1 - cos(x))/sin(x) = sin(x)/(1 - cos(x))'],
  ['cos(2x) = 1 - 2sin(x)^2', 'cos(2x) = 2cos(x)'],
  ['x^2 + 1 >= 2x', 'x^2 + 1 > 2x'],
])('%s is shown, and %s is refuted', (truth, slip) => {
  expect(answerTo(`Show that ${truth}`)).toBe('true');
  expect(() => teach(`Show that ${slip}`)).toThrow(expect.objectContaining({ code: 'refuted' }));
});

test('a false identity comes with its counterexample, or as a lesson if it was a question', () => {
  expect(() => teach('Show that (a + b)^2 = a^2 + b^2')).toThrow(/a = 1, b = 1/);
  expect(answerTo('Is (a + b)^2 = a^2 + b^2?')).toBe('false');
});
