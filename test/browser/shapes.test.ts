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
  'Find the area of a rectangle with length 120000 and width 0.003',
  'Find the area of a circle with radius 2.5 cm',
  'Find the surface area of a rectangular prism with length 5, width 3 and height 2',
  'Find the volume of a square pyramid with base side 6 and height 10',
  'Find the supplement of a 135° angle',
  'Find the slope of the line through (1000, 25000) and (3000, -5000)',
  'Graph y = x^2 - 4x + 3',
])('%s has no fault in any step on a phone', async (problem) => {
  expect(await auditInTab(phone, compilePage(checkLesson(teach(problem))), { axe: 'none' })).toEqual([]);
});
