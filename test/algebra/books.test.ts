import { expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';
import { provedLesson } from './lessons.js';

test.each([
  ['What is the degree of 4a^2b^3 - a^4 + 1?', '5'],
  ['Classify as a monomial, binomial or trinomial: 7k^3 - 1', 'A binomial: 2 terms'],
  ['List the terms of 6t^2 - t + 9', '6t², −t, 9'],
  ['What is the coefficient of -w?', '−1'],
  ['Which are the like terms? 2p, p^2, 7, -5p', '2p and −5p'],
  ['Find the GCF of x^2 - 1 and 3x + 3', 'x + 1'],
  ['Take out the common factor: 4y(y - 2) + 7(y - 2)', '(y − 2)(4y + 7)'],
  ['Multiply (2n - 1)(n^2 + n + 3) by the vertical method', '2n³ + n² + 5n − 3'],
  ['Write 7 * 7 * 7 * 7 in exponential form', '7⁴'],
  ['Write t^3 in expanded form', 't · t · t'],
  ['Write cbrt((2m)^5) with a rational exponent', '(2m)^(5/3)'],
  ['Between which two whole numbers does sqrt(40) lie?', 'Between 6 and 7'],
  ['Estimate the cube root cbrt(30) between two consecutive integers', 'Between 3 and 4'],
  ['Rewrite 9 + k using the commutative property', 'k + 9'],
  ['Rewrite (k + 2) + 6 using the associative property', 'k + (2 + 6)'],
  ['If P(t) = t^2 - t, find P(-3)', '12'],
  ['f(x) = x - 4 and g(x) = 3x. Find (g ∘ f)(x)', '3x − 12'],
  ['Find Q(x) = f(x)/g(x) where f(x) = x^2 - 1 and g(x) = x + 1', 'x − 1'],
  ['A letter is chosen from the word WHATS. What is the probability it is a vowel?', '1/5'],
  ['Find the sum of the first 4 terms of a_n = n^2', '30'],
  ['Find the sum of the first 40 terms of a_n = 2n + 1', '1680'],
  ['A crate holds 4 melons and 6 pumpkins. One is picked at random. Find the probability of a melon.', '2/5'],
  ['Nia keeps hens. She counted their eggs for five days. The counts were 3, 6, 4, 4, 8. Find the median.', '4'],
])('%s gives %s', (problem, answer) => expect(provedLesson(problem).answer?.text).toBe(answer));

test.each([
  'What is the degree of x^2 + 3 - x^2?',
  'What is the coefficient of 3x + 2y?',
  'Rewrite 9 - k using the commutative property',
  'Between which two whole numbers does sqrt(36) lie?',
  'Show that x + y = 3 is a cubic equation',
  'f(x) = x - 4 and g(x) = 3x. Find fg(x)',
  'Factor x^35 - 1',
  'A box holds 4 large and 6 red beads. Find the probability of a red bead.',
  'A club has 10 students and 4 girls. Find the probability of a girl.',
  'Nia dropped her lowest count. The counts were 3, 6, 4, 4, 8. Find the median.',
  'Nia counted eggs for six days. The counts were 3, 6, 4, 4, 8. Find the median.',
])('declines %s', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));

test('a part that is no real number does not cost the other parts', () =>
  expect(teach('Simplify: (a) sqrt(-25) (b) sqrt(50)').answer?.text).toBe('(a) Not a real number; (b) 5√2'));
