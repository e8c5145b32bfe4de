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
])('%s has no fault in any step on a phone', async (problem) => {
  expect(await auditInTab(phone, compilePage(checkLesson(teach(problem))), { axe: 'none' })).toEqual([]);
});
