import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import type { Lesson } from '../../src/spec/checked.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { type ProblemJson, problemSchemas } from '../../src/tutor/problem.js';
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

const wordsDrawn = (): string => document.querySelector('figure svg')?.textContent ?? '';

/** Trees and tables keep their shape, and change in what they say. */
const SAYS_ONLY = /^(?:expressionTree|table|twoWayTable|venn)\(/;

const lessons = new Map<string, Lesson>();
function lessonOn(problem: string): Lesson {
  const lesson = lessons.get(problem) ?? checkLesson(teach(problem));
  lessons.set(problem, lesson);
  return lesson;
}

/** Opens the first step that has a control, and returns the definitions of what it shows. */
async function openAtHandle(problem: string): Promise<unknown[]> {
  const lesson = lessonOn(problem);
  const html = compilePage(lesson);
  expect(lesson.report.reasons).toEqual([]);
  expect(html.length).toBeLessThan(50_000);
  const step = lesson.proof ? 0 : (lesson.figure?.steps.findIndex(({ controls }) => controls.length > 0) ?? -1);
  expect(step, 'the step with a control').toBeGreaterThanOrEqual(0);
  await tab.load(html, `#step-${1 + step}`);
  await tab.page.evaluate(() => document.querySelector<HTMLElement>('.on.asking .skip')?.click());
  return lesson.figure?.steps[step]?.visible.map((name) => lesson.spec.scene?.objects[name]) ?? [];
}

test.each(Object.entries(ONE_OF_EACH_KIND))('%s has a control that changes the drawing', async (_, problem) => {
  const { page } = tab;
  const shown = await openAtHandle(problem);
  const saysOnly = shown.some((object) => SAYS_ONLY.test(`${object}`));
  const look = () => page.evaluate(saysOnly ? wordsDrawn : linesDrawn);
  const before = await look();
  const isFocused = await page.evaluate(() => {
    const control = document.querySelector<HTMLElement>('[role=slider], #sliders label:not([hidden]) input');
    control?.focus();
    return document.activeElement === control;
  });
  expect(isFocused).toBe(true);
  // A control may start at its end, or move only up and down.
  let hasChanged = false;
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowUp']) {
    if (hasChanged) break;
    await page.keyboard.press(key);
    hasChanged = (await look()) !== before;
  }
  expect(hasChanged).toBe(true);
  expect([...(await page.evaluate(inspectStep)), ...tab.complaints.splice(0)]).toEqual([]);
});

test('every kind that can be asked has its row', () => {
  const kinds = problemSchemas().goal.def.options.flatMap((option) => option.shape.kind.def.values);
  const asked = Object.values(ONE_OF_EACH_KIND).flatMap((problem) =>
    (lessonOn(problem).spec.reading as ProblemJson).asks.map(({ kind }) => kind),
  );
  expect(kinds.filter((kind) => !asked.includes(kind))).toEqual([]);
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
