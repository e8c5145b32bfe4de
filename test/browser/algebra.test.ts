import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';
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
])('%s has no fault in any step on a phone', async (problem) => {
  expect(await auditInTab(phone, compilePage(checkLesson(teach(problem))), { axe: 'none' })).toEqual([]);
});
