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
  'probability of a sum of at least 10 with two dice',
  'Three dice are rolled. Find the probability that the sum is 10.',
  'probability of drawing a king or a heart',
  'A bag has 300 red and 7 white beads. Three are drawn without replacement. Find the probability of exactly one red.',
  'Flip a coin 12 times. Find the probability of at most 3 heads.',
  'Find the mean, median, mode and range of -3, 7, 7, 2.5, 1100',
  'The mean of 1/2, 3/4 and x is 1. Find x.',
  'Find the sum of the first 20 terms of 1000, 993, 986',
  'Find the nth term and the 9th term of 64, -32, 16',
])('%s has no fault in any step on a phone', async (problem) => {
  expect(await auditInTab(phone, compilePage(checkLesson(teach(problem))), { axe: 'none' })).toEqual([]);
});
