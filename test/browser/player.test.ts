import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import type { MathSpec } from '../../src/spec/schema.js';
import { escapeHtml } from '../../src/support/text.js';
import { EQUATION, pageOf, TRIANGLE } from '../page/lessons.js';
import { auditPage } from './audit.js';
import { launchBrowser } from './launch.js';
import { type OpenPage, openTab, PHONE } from './open.js';

let browser: Browser;
let tab: OpenPage | undefined;
let page: Page;

async function open(spec: MathSpec, hash = '', options: BrowserContextOptions = {}): Promise<void> {
  tab = await openTab(browser, options);
  page = tab.page;
  await tab.load(pageOf(spec), hash);
}

const button = (name: string) => page.getByRole('button', { name, exact: true });
const stepShown = async (): Promise<number> =>
  Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));
const shows = (text: string): Promise<boolean> => page.getByText(text).filter({ visible: true }).count().then(Boolean);
const outline = (color: string) => page.locator(`figure path.${color}`).getAttribute('d');
const handle = () => page.locator('[role=slider]');
const rows = async (): Promise<string[]> => page.locator('tr').filter({ visible: true }).allTextContents();

async function centreOfHandle(): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await handle().boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

beforeAll(async () => {
  browser = await launchBrowser();
});
afterEach(async () => {
  const complaints = tab?.complaints ?? [];
  await tab?.close();
  tab = undefined;
  expect(complaints).toEqual([]);
});
afterAll(() => browser?.close());

describe('moving between steps', () => {
  test('buttons, arrows and a clicker, which no task can trap', async () => {
    await open(TRIANGLE);
    expect(await button('Previous').isDisabled()).toBe(true);
    const walk = [];
    for (const key of ['ArrowRight', 'PageDown', 'ArrowLeft', 'PageUp', 'PageUp']) {
      await page.keyboard.press(key);
      walk.push(await stepShown());
    }
    expect(walk).toEqual([2, 3, 2, 1, 1]);
    for (let clicks = 0; clicks < 4; clicks++) await button('Next').click();
    expect([await stepShown(), await button('Next').isDisabled(), new URL(page.url()).hash]).toEqual([
      5,
      true,
      '#step-5',
    ]);
  });

  test.each([
    ['#step-3', 3],
    ['#step-99', 5],
    ['#step-0', 1],
    ['#other', 1],
  ])('%s opens step %d', async (hash, step) => {
    await open(TRIANGLE, hash);
    expect(await stepShown()).toBe(step);
  });

  test('the working grows, and the answer waits for the end', async () => {
    await open(EQUATION);
    expect(await rows()).toEqual(['2x+3=11', '2x=8✓']);
    expect([await shows('was read as'), await page.locator('header .spoiler').isVisible()]).toEqual([true, false]);
    await button('Next').click();
    expect(await rows()).toEqual(['2x+3=11', '2x=8✓', 'x=4✓']);
    expect([await shows('x = 4'), await page.locator('header .spoiler').isVisible()]).toEqual([true, true]);
  });

  test('a piece glides, and can be scrubbed back', async () => {
    await open(TRIANGLE, '', { reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button('Next').dispatchEvent('click');
    const outlines = [];
    for (const wait of [1000, 2000, 1000]) {
      await page.clock.runFor(wait);
      outlines.push(await outline('orange'));
    }
    expect(new Set([await outline('blue'), ...outlines]).size).toBe(3);
    await page.getByLabel('Before and after').fill('0');
    expect(await outline('orange')).toBe(await outline('blue'));
  });

  test('under reduced motion a piece is in its new place at once', async () => {
    await open(TRIANGLE);
    await button('Next').click();
    const arrived = await outline('orange');
    await page.getByLabel('Before and after').fill('50');
    expect(await outline('orange')).not.toBe(arrived);
    await page.getByLabel('Before and after').fill('100');
    expect(await outline('orange')).toBe(arrived);
  });
});

describe('the figure', () => {
  test('keys move a handle and not the lesson, and numbers follow', async () => {
    await open(TRIANGLE);
    expect(await shows('area 6, and its longest side is 5.')).toBe(true);
    const corner = await page.locator('figure .dot').first().getAttribute('d');
    await handle().press('ArrowRight');
    expect([await stepShown(), await shows('area 6.75, and its longest side is ≈ 5.41.')]).toEqual([1, true]);
    expect(await page.locator('figure .dot').first().getAttribute('d')).toBe(corner);
    await handle().press('End');
    await handle().press('ArrowRight');
    expect(await handle().getAttribute('aria-valuenow')).toBe('6');
    await page.getByRole('slider', { name: 'b', exact: true }).press('ArrowLeft');
    expect(await shows('area 6,')).toBe(true);
  });

  test('a handle follows the mouse, and stops at the end of its range', async () => {
    await open(TRIANGLE);
    const { x, y } = await centreOfHandle();
    const origin = (await page.locator('figure .dot').first().boundingBox())!;
    const unit = (x - origin.x - origin.width / 2) / 4;
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - unit, y - 30);
    expect(await handle().getAttribute('aria-valuenow')).toBe('3');
    await page.mouse.move(0, y);
    expect(await handle().getAttribute('aria-valuenow')).toBe('2');
  });

  test('a finger drags a handle without scrolling, and scrolls from anywhere else', async () => {
    await open(TRIANGLE, '', { viewport: { ...PHONE, height: 420 }, hasTouch: true });
    const session = await page.context().newCDPSession(page);
    const swipe = async (x: number, y: number): Promise<void> => {
      for (let at = 0; at < 6; at++) {
        const touchPoints = [{ x: x - 12 * at, y: y - 18 * at }];
        await session.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const { x, y } = await centreOfHandle();
    await swipe(x, y);
    await expect.poll(async () => Number(await handle().getAttribute('aria-valuenow'))).toBeLessThan(4);
    expect(await page.evaluate('scrollY')).toBe(0);
    await swipe(320, y - 60);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  });

  test('a word shares the colour of its shape, and lights it', async () => {
    await open(TRIANGLE);
    const word = page.locator('b[data-of]').first();
    const stroke = await page.locator('figure path.blue').evaluate((path) => getComputedStyle(path).stroke);
    expect(await word.evaluate((element) => getComputedStyle(element).color)).toBe(stroke);
    await word.focus();
    expect([await page.locator('path.blue.lit').count(), await page.locator('path.dim').count()]).toEqual([1, 3]);
    await page.locator('h1').hover();
    expect(await page.locator('.lit,.dim').count()).toBe(0);
    expect(await page.locator('figure svg').getAttribute('aria-label')).toContain('A right triangle.');
  });
});

describe('tasks', () => {
  test('a blank holds back the result and its picture, hints after two misses, and takes a decimal', async () => {
    await open(TRIANGLE, '#step-3');
    const state = async () => [
      await shows('Share 5'),
      await shows('half of the rectangle'),
      await page.locator('figure .orange').count(),
    ];
    const states = [];
    for (const typed of ['two', '2', '3', '2.5']) {
      await page.getByLabel('Your answer').fill(typed);
      await page.getByLabel('Your answer').press('Enter');
      states.push(await state());
    }
    expect(states).toEqual([
      [false, false, 1],
      [false, false, 1],
      [true, false, 1],
      [false, true, 0],
    ]);
  });

  test('a wrong choice gets its own feedback', async () => {
    await open(TRIANGLE, '#step-4');
    await button('Halve both').click();
    expect([await shows('That is a quarter.'), await shows('Halve one side first.')]).toEqual([true, false]);
    await button('Halve one').click();
    expect([await shows('That’s right.'), await shows('Halve one side first.')]).toEqual([true, true]);
  });

  test('a match is met by moving the handle', async () => {
    await open(TRIANGLE, '#step-5');
    await handle().press('ArrowRight');
    expect(await shows('Well made.')).toBe(false);
    await handle().press('End');
    expect([await shows('That’s right.'), await shows('Well made.')]).toEqual([true, true]);
  });

  test('skipping shows the answer', async () => {
    await open(TRIANGLE, '#step-3');
    await button('Skip').click();
    expect([await page.getByLabel('Your answer').inputValue(), await shows('That’s right.')]).toEqual(['5/2', false]);
    await button('Try it yourself').click();
    expect([await page.getByLabel('Your answer').inputValue(), await shows('half of the rectangle')]).toEqual([
      '',
      false,
    ]);
  });

  test('Next first checks what is typed, and a task that is walked past stays open', async () => {
    await open(TRIANGLE, '#step-3', { viewport: { width: 375, height: 553 } });
    await page.getByLabel('Your answer').fill('2');
    await button('Next').click();
    const [reply, buttons] = [await page.getByText('Not quite').boundingBox(), await page.locator('nav').boundingBox()];
    expect(reply!.y + reply!.height).toBeLessThan(buttons!.y);
    await button('Next').click();
    expect(await stepShown()).toBe(4);
    await button('Previous').click();
    await page.getByLabel('Your answer').fill('250%');
    await button('Next').click();
    expect([await stepShown(), await shows('That’s right.')]).toEqual([3, true]);
  });

  test.each([
    ['What percent of 10 is 3?', '30', '30%'],
    ['What is 30 percent as a decimal?', '0.3', '30%'],
  ])('"%s" has the answer %s, and takes %s', async (prompt, answer, typed) => {
    const task = { kind: 'blank', prompt, answer, equals: `3*${answer}/3` } as const;
    await open({ conceptTitle: 'Percent', steps: [{ stepTitle: 'Ask', instruction: 'Done.', task }] });
    await page.getByLabel('Your answer').fill(typed);
    await button('Check').click();
    expect(await shows('That’s right.')).toBe(true);
  });

  test('a run of arrow keys is no miss, but four drags bring the offer of the answer', async () => {
    await open(TRIANGLE, '#step-5');
    for (const way of ['Left', 'Left', 'Left', 'Left', 'Right', 'Right']) await handle().press(`Arrow${way}`);
    expect(await shows('Show the answer')).toBe(false);
    for (const shift of [-60, 60, -60, 60]) {
      const { x, y } = await centreOfHandle();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + shift, y);
      await page.mouse.up();
    }
    expect(await shows('Show the answer')).toBe(true);
  });

  test('the focus stays on the page after a choice in the last step', async () => {
    await open({ ...TRIANGLE, steps: TRIANGLE.steps.slice(0, 4) }, '#step-4');
    await button('Halve one').press('Enter');
    expect(await page.locator('section.on:focus').count()).toBe(1);
  });
});

describe('every classroom', () => {
  test.each([
    [undefined, 'dark', true],
    [undefined, 'light', false],
    ['light', 'dark', false],
    ['dark', 'light', true],
  ] as const)('theme %s on a %s system is dark: %s', async (mode, colorScheme, isDark) => {
    await open({ ...EQUATION, theme: { mode } }, '', { colorScheme });
    const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(Number(/\d+/.exec(background)) < 128).toBe(isDark);
  });

  test('a printout has every step with its figure', async () => {
    await open(TRIANGLE);
    await page.emulateMedia({ media: 'print' });
    await expect.poll(() => page.locator('section > svg').filter({ visible: true }).count()).toBe(5);
    expect([await shows('half of the rectangle'), await button('Next').isVisible()]).toEqual([true, false]);
    await page.emulateMedia({ media: 'screen' });
    await expect.poll(() => page.locator('section > svg').count()).toBe(0);
  });

  test('in a sandboxed frame it reports progress, score and a height that settles', async () => {
    tab = await openTab(browser);
    page = tab.page;
    const listener = `heard = []; onmessage = ({ data }) => { heard.push(data); if (data.height) frame.height = data.height; }`;
    await tab.load(
      `<script>${listener}</script><iframe id=frame width=900 sandbox=allow-scripts srcdoc="${escapeHtml(pageOf(TRIANGLE))}"></iframe>`,
    );
    const frame = page.frameLocator('iframe');
    for (const name of ['Next', 'Next', 'Next', 'Halve one', 'Next', 'Skip'])
      await frame.getByRole('button', { name, exact: true }).click();
    await expect
      .poll(() => page.evaluate('heard.findLast(({ type }) => type === "progress")'))
      .toEqual({
        source: 'stepwise',
        type: 'progress',
        step: 5,
        total: 5,
        completed: true,
        score: { right: 1, asked: 3, total: 3 },
      });
    await expect
      .poll(() => frame.locator('html').evaluate((root) => Math.abs(root.offsetHeight - innerHeight)))
      .toBeLessThan(2);
  });

  test('long formulas and long words fit a phone, and the page suits a projector', async () => {
    const expansion = 'x^8 + 8x^7 + 28x^6 + 56x^5 + 70x^4 + 56x^3 + 28x^2 + 8x + 1';
    const claims = [`(x + 1)^8 = ${expansion}`, `2(${expansion}) = 2(x + 1)^8`];
    const steps = [{ stepTitle: 'Expand', instruction: `${'long'.repeat(30)} $${expansion}$.`, claims }];
    const html = pageOf({ conceptTitle: 'A long line', goal: claims.slice(0, 1), steps });
    expect(await auditPage(browser, html, { viewports: [PHONE] })).toEqual([]);
    const viewports = [
      { width: 1920, height: 1080 },
      { width: 768, height: 1024 },
    ];
    expect(await auditPage(browser, pageOf(TRIANGLE), { viewports, axe: 'none' })).toEqual([]);
  });
});
