// The script time of one frame of a drag, for the slowest step of each example, and the time to compile its page.
// Both are processor time, so that other work on the machine does not count.
import { compilePage } from '../src/page/compile.js';
import { checkLesson } from '../src/spec/lesson.js';
import { readSpec } from '../src/spec/read.js';
import { teach } from '../src/tutor/teach.js';
import { launchBrowser } from '../test/browser/launch.js';
import { openTab } from '../test/browser/open.js';
import { EXAMPLES } from '../test/page/lessons.js';

const PROOFS = [
  'In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD is perpendicular to BC.',
  'Prove that the medians of a triangle meet at one point.',
  'In triangle ABC, AD is an altitude and O is the circumcentre. E is the midpoint of AB, F is the midpoint of AC and G is the midpoint of BC. Prove that D, E, F and G lie on a circle.',
];
const FRAMES = 20;
const COMPILES = 100;

/** Runs in the page: moves a handle, or else a slider, to and fro once a frame. */
function drag(frames: number): Promise<void> {
  const handle = document.querySelector<HTMLElement>('[role=slider]');
  const slider = document.querySelector<HTMLInputElement>('#sliders label:not([hidden]) input');
  // A made-up pointer cannot be captured.
  if (handle) Object.assign(handle, { setPointerCapture: () => {}, hasPointerCapture: () => true });
  handle?.dispatchEvent(new PointerEvent('pointerdown'));
  return new Promise((done) => {
    const move = (frame: number): void => {
      const [across, down] = [Math.sin(frame), Math.cos(frame)];
      if (handle) handle.dispatchEvent(new PointerEvent('pointermove', { clientX: 90 * across, clientY: 90 * down }));
      else if (slider) {
        slider.value = `${+slider.min + ((+slider.max - +slider.min) * (1 + across)) / 2}`;
        slider.dispatchEvent(new Event('input'));
      }
      if (frame < frames && (handle || slider)) requestAnimationFrame(() => move(frame + 1));
      else done();
    };
    requestAnimationFrame(() => move(1));
  });
}

const browser = await launchBrowser();
const tab = await openTab(browser);
const session = await tab.page.context().newCDPSession(tab.page);
await session.send('Performance.enable', { timeDomain: 'threadTicks' });

async function scriptMs(): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ScriptDuration')!.value;
}

const lessons = [
  ...EXAMPLES.map(([name, spec]) => [name, checkLesson(readSpec(spec))] as const),
  ...PROOFS.map((text) => [text, checkLesson(teach(text))] as const),
];
for (let round = 0; round < COMPILES; round++) for (const [, lesson] of lessons.slice(0, 7)) compilePage(lesson);

const rows = [];
for (const [name, lesson] of lessons) {
  const before = process.cpuUsage();
  for (let round = 0; round < COMPILES; round++) compilePage(lesson);
  const { user, system } = process.cpuUsage(before);

  const html = compilePage(lesson);
  await tab.load(html);
  let slowest = 0;
  for (let step = await tab.page.locator('section').count(); step > 0; step--) {
    await tab.page.evaluate(() => document.querySelector<HTMLElement>('.on.asking .skip')?.click());
    const start = await scriptMs();
    await tab.page.evaluate(drag, FRAMES);
    slowest = Math.max(slowest, ((await scriptMs()) - start) / FRAMES);
    await tab.page.keyboard.press('PageDown');
  }
  rows.push({
    lesson: name.slice(0, 40),
    'drag frame, ms (budget 4)': +slowest.toFixed(1),
    'compile, ms': +((user + system) / 1000 / COMPILES).toFixed(1),
    characters: html.length,
  });
}
await tab.close();
await browser.close();
console.table(rows);
