// The script time of one frame of a drag, for the slowest step of each example, and the time to compile its page.
import { compilePage } from '../src/page/compile.js';
import { checkLesson } from '../src/spec/lesson.js';
import { readSpec } from '../src/spec/read.js';
import { launchBrowser } from '../test/browser/launch.js';
import { openTab } from '../test/browser/open.js';
import { EXAMPLES } from '../test/page/lessons.js';

const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1] ?? 0;

/** Runs in the page: moves a handle, or else a slider, to and fro, and times the handler of each frame. */
async function timeFrames(): Promise<number[]> {
  const handle = document.querySelector<HTMLElement>('[role=slider]');
  const slider = document.querySelector<HTMLInputElement>('#sliders label:not([hidden]) input');
  const times: number[] = [];
  if (handle) {
    // A made-up pointer cannot be captured.
    Object.assign(handle, { setPointerCapture: () => {}, hasPointerCapture: () => true });
    handle.dispatchEvent(new PointerEvent('pointerdown'));
  }
  for (let frame = 0; (handle || slider) && frame < 21; frame++) {
    await new Promise(requestAnimationFrame);
    const swing = Math.sin(frame);
    if (slider && !handle) slider.value = `${+slider.min + ((+slider.max - +slider.min) * (1 + swing)) / 2}`;
    const start = performance.now();
    if (handle)
      handle.dispatchEvent(new PointerEvent('pointermove', { clientX: 90 * swing, clientY: 90 * Math.cos(frame) }));
    else slider?.dispatchEvent(new Event('input'));
    times.push(performance.now() - start);
  }
  return times;
}

const browser = await launchBrowser();
const tab = await openTab(browser);
const rows = [];
for (const [name, spec] of EXAMPLES) {
  const lesson = checkLesson(readSpec(spec));
  const compileTimes = Array.from({ length: 31 }, () => {
    const start = performance.now();
    compilePage(lesson);
    return performance.now() - start;
  });
  const html = compilePage(lesson);
  await tab.load(html);
  let slowest = 0;
  for (const _ of lesson.steps) {
    await tab.page.evaluate(() => document.querySelector<HTMLElement>('.on.asking .skip')?.click());
    slowest = Math.max(slowest, median(await tab.page.evaluate(timeFrames)));
    await tab.page.keyboard.press('PageDown');
  }
  rows.push({
    lesson: name.slice(0, 40),
    'drag frame, ms (budget 4)': +slowest.toFixed(1),
    'compile, ms': +median(compileTimes).toFixed(1),
    characters: html.length,
  });
}
await tab.close();
await browser.close();
console.table(rows);
