import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';
import { pageOf, TRIANGLE } from '../page/lessons.js';
import { auditInTab } from './audit.js';
import { launchBrowser } from './launch.js';
import { type OpenPage, openTab, PHONE } from './open.js';

let browser: Browser;
let phone: OpenPage;

beforeAll(async () => {
  browser = await launchBrowser();
  phone = await openTab(browser, { viewport: PHONE });
});

afterAll(async () => {
  await phone?.close();
  await browser?.close();
});

test.each([
  'Simplify 1000x - (3/4)y + 250x - 2500 + (1/2)y',
  'Expand (1000x^2 - 2500x + 1/2)(3000x^2 + x - 7)',
  'Expand (2x - 1)^10',
  'Simplify 7x(3x - 8) - 6y(x + 9y) + 20',
  'Find the GCF of 360x^4y^2, 84x^3y and 120x^2y^5',
  'Factor -6000x^3 + 1000x^2 + 2000x',
  'Factor 27x^3 - y^3/8',
  'Simplify (-2000x^(-3)y^(2/3))^3/(5x^40)',
  'Simplify cbrt(-54000x^4) + x cbrt(16x)',
  'Simplify 6/(3 - sqrt(5))',
  'Simplify (1/x + 1/(x^2 - 1000000))/(x - 1/2)',
  'Divide 1000x^5 - 3x^2 + 7 by 2x^2 - 1',
  'Use synthetic division to divide 2000x^3 + x - 8 by x + 1/2',
  'Show that tan(x) + cot(x) = 1/(sin(x)cos(x))',
  'probability of a sum of at least 10 with two dice',
  'Three dice are rolled. Find the probability that the sum is 10.',
  'probability of drawing a king or a heart',
  'A bag has 300 red and 7 white beads. Three are drawn without replacement. Find the probability of exactly one red.',
  'Flip a coin 12 times. Find the probability of at most 3 heads.',
  'Find the mean, median, mode and range of -3, 7, 7, 2.5, 1100',
  'The mean of 1/2, 3/4 and x is 1. Find x.',
  'Find the sum of the first 20 terms of 1000, 993, 986',
  'Find the nth term and the 9th term of 64, -32, 16',
  '-3(8 - 10) + (-2/3)^2',
  '-5 + 8 - 3 + 1',
  '-19/24 + 17/32',
  '2 1/2 × 3/4',
  '12345.5 + 286',
  'Write 0.00052 in scientific notation',
  'Round 3.456 to 2 dp',
  'lcm of 360 and 84',
  '7.25% of what number is $4,640?',
  'Share £6000 in the ratio 2:3:7',
  'Solve 12/a = -15/65',
  'Find the area of a rectangle with length 120000 and width 0.003',
  'Find the area of a circle with radius 2.5 cm',
  'Find the surface area of a rectangular prism with length 5, width 3 and height 2',
  'Find the volume of a square pyramid with base side 6 and height 10',
  'Find the supplement of a 135° angle',
  'Find the slope of the line through (1000, 25000) and (3000, -5000)',
  'Graph y = x^2 - 4x + 3',
  'Enlarge triangle A(2,2), B(6,2), C(2,4) by scale factor -1/2 about the origin',
  'Construct the perpendicular bisector of AB',
  'Draw the net of a 3 by 4 by 5 cuboid',
  'Draw a histogram of 12, 15, 21, 25, 28, 31, 33, 47',
  'Draw a box plot of 3, 7, 8, 5, 12, 14, 21',
  'Of 50 people, 30 like tea, 25 like coffee and 5 like neither. How many like both?',
  'Divide 45.6 by 8 using long division',
  'Solve 1000x - 2500 = -3(x/4 + 1)',
  'Solve -2 <= (3 - x)/2 < 4',
  'Solve |2x - 3| > 7',
  'Solve 3x + 4y = -1000, x/2 - y = 7 by elimination',
  'Solve x^2 - 5x - 3 = 0 by completing the square',
  'Solve x/(x - 2) + 1/3 = 5/x',
])('%s has no fault in any step on a phone', async (problem) => {
  expect(await auditInTab(phone, compilePage(checkLesson(teach(problem))), { axe: 'none' })).toEqual([]);
});

test('a lesson so long that its steps are packed is under the limit, and opens whole', async () => {
  const html = compilePage(checkLesson(teach('Solve 7 - |2x + 3| = |x/2 + 4|')));
  expect(html).not.toContain('<style>');
  expect(html.length).toBeLessThan(50_000);
  expect(await auditInTab(phone, html, { axe: 'none' })).toEqual([]);
  expect(await phone.page.textContent('.result')).toContain('Answer');
});

test('a lesson so long that even its headings are packed opens at its last step', async () => {
  const spec = teach(
    'Solve (a) x^2 - 4x + 1 = 0 (b) 2x^2 + 3x - 7 = 0 (c) 3(x-2) + 4 = 2x/3 (d) |2x - 3| = 7 (e) x^2 = 5x - 6',
  );
  const html = compilePage(checkLesson(spec));
  expect(html.length).toBeLessThan(50_000);
  await phone.load(html, `#step-${spec.steps.length}`);
  expect(await phone.page.textContent('section.on h2')).toBe(spec.steps.at(-1)?.stepTitle);
  expect(phone.complaints.splice(0)).toEqual([]);
});

test('the audit sees an answer that is written in the figure', async () => {
  const spec = structuredClone(TRIANGLE);
  spec.scene!.objects.t = { is: 'polygon(O, A, B)', label: '{a*b/2}' };
  spec.scene!.params!.a!.value = 6;
  spec.scene!.params!.b!.value = 4;
  spec.steps[2]!.task = { kind: 'blank', prompt: 'What is the area?', answer: 'a*b/2', equals: 'area(t)' };
  expect(await auditInTab(phone, pageOf(spec), { axe: 'none' })).toContain(
    '360 px, step 3 (task): the figure gives away the answer, 12',
  );
});
