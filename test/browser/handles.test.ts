import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';
import { ONE_OF_EACH_KIND } from '../tutor/kinds.js';
import { inspectStep } from './inspect.js';
import { launchBrowser } from './launch.js';
import { type OpenPage, openTab, PHONE } from './open.js';

let browser: Browser;
let tab: OpenPage;

beforeAll(async () => {
  browser = await launchBrowser();
  tab = await openTab(browser, { viewport: PHONE });
});

afterAll(async () => {
  await tab?.close();
  await browser?.close();
});

/** Runs in the page. A number that changes is not enough, so only the lines of the drawing count. */
const linesDrawn = (): string =>
  [...document.querySelectorAll('figure svg path:not(.rule)')].map((path) => path.getAttribute('d')).join();

/** A tree of operations and a table keep their shape, and change in what they say. */
const SAYS_ONLY = ['order of operations', 'a story with an equation'];

async function openAtHandle(problem: string): Promise<void> {
  const lesson = checkLesson(teach(problem));
  const html = compilePage(lesson);
  expect(lesson.report.reasons).toEqual([]);
  expect(html.length).toBeLessThan(50_000);
  await tab.load(html, `#step-${1 + (lesson.figure?.steps.findIndex(({ controls }) => controls.length > 0) ?? 0)}`);
  await tab.page.evaluate(() => document.querySelector<HTMLElement>('.on.asking .skip')?.click());
}

test.each(Object.entries(ONE_OF_EACH_KIND))('%s has a control that changes the drawing', async (kind, problem) => {
  const { page } = tab;
  await openAtHandle(problem);
  const look = () => (SAYS_ONLY.includes(kind) ? page.textContent('figure svg') : page.evaluate(linesDrawn));
  const before = await look();
  await page
    .locator('[role=slider], #sliders label:not([hidden]) input')
    .first()
    .press('ArrowRight', { timeout: 5000 });
  expect(await look()).not.toBe(before);
  expect([...(await page.evaluate(inspectStep)), ...tab.complaints.splice(0)]).toEqual([]);
});

test.each([
  ['6 ÷ 3/4', 7, '8 × 3/4 = 6'],
  ['Solve 2x + 3 = 11', 3, 'x = 4'],
  ['Share £60 in the ratio 2:3', 6, '24 + 36 = 60'],
])('%s comes right after %i presses, and not before', async (problem, presses, says) => {
  const { page } = tab;
  await openAtHandle(problem);
  for (let press = 0; press < presses; press++) {
    expect(await page.textContent('figure svg')).toContain('≠');
    await page.press('[role=slider]', 'ArrowRight');
  }
  const text = await page.textContent('figure svg');
  expect(text).toContain(says);
  expect(text).not.toContain('≠');
});
