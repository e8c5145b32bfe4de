import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { counterexamplePage } from '../../src/commands/counterexample.js';
import { generate } from '../../src/commands/generate.js';
import { teach } from '../../src/tutor/teach.js';
import { auditInTab } from './audit.js';
import { launchBrowser } from './launch.js';
import { type OpenPage, openTab, PHONE } from './open.js';

const ISOSCELES = 'In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD is perpendicular to BC.';

let browser: Browser;
let desktop: OpenPage;
let phone: OpenPage;

beforeAll(async () => {
  browser = await launchBrowser();
  [desktop, phone] = [await openTab(browser), await openTab(browser, { viewport: PHONE })];
});

afterAll(async () => {
  await desktop?.close();
  await phone?.close();
  await browser?.close();
});

async function pageFor(text: string): Promise<string> {
  try {
    return (await generate(teach(text))).html;
  } catch (error) {
    return (await counterexamplePage(error))?.html ?? Promise.reject(error);
  }
}

type Spot = [number, number];
const apart = (a: Spot | undefined, b: Spot | undefined): number => Math.hypot(a![0] - b![0], a![1] - b![1]);

/** Where each point is drawn, by the letter that is nearest to it. */
const pointsOn = ({ page }: OpenPage): Promise<Record<string, Spot>> =>
  page.evaluate(() => {
    const path = document.querySelector('figure path[class=" dot"]')?.getAttribute('d') ?? '';
    const dots = [...path.matchAll(/M([\d.]+) ([\d.]+)/g)].map(([, x, y]): [number, number] => [Number(x), Number(y)]);
    const letters = [...document.querySelectorAll<SVGTextElement>('figure text')].filter(({ textContent }) =>
      /^[A-Z]$/.test(textContent ?? ''),
    );
    return Object.fromEntries(
      letters.map((letter) => {
        const { x, y, width, height } = letter.getBBox();
        const gap = ([across, down]: number[]) => Math.hypot(across! - x - width / 2, down! - y - height / 2);
        return [letter.textContent, dots.toSorted((a, b) => gap(a) - gap(b))[0]];
      }),
    );
  });

test.each([
  'PT is a tangent to a circle at T and PAB is a secant. Prove that PT² = PA·PB.',
  'Prove that the diagonals of a rhombus are equal.',
])('every step of "%s" is sound on a phone, with each letter nearest to its own point', async (text) => {
  const html = await pageFor(text);
  expect(html.length).toBeLessThan(50_000);
  const onView = async (): Promise<void> => {
    const spots = Object.values(await pointsOn(phone));
    expect(new Set(spots.map(String)).size).toBe(spots.length);
    expect(spots.length).toBeGreaterThan(3);
  };
  expect(await auditInTab(phone, html, { onView })).toEqual([]);
});

test('the givens hold wherever a point is dragged, and it stops short of a flat figure', async () => {
  const { page } = desktop;
  await desktop.load(await pageFor(ISOSCELES));
  const before = await pointsOn(desktop);
  const handle = page.getByRole('slider', { name: 'Point A' });
  const { x, y } = (await handle.boundingBox())!;
  await page.mouse.move(x + 24, y + 24);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 900, { steps: 6 });
  await page.mouse.up();
  await page.getByRole('slider', { name: 'Point B' }).press('ArrowLeft');
  const { A, B, C, D } = await pointsOn(desktop);
  expect(apart(A, D) / apart(B, C)).not.toBeCloseTo(apart(before.A, before.D) / apart(before.B, before.C), 1);
  expect(apart(A, B)).toBeCloseTo(apart(A, C), 0);
  expect(apart(B, D)).toBeCloseTo(apart(D, C), 0);
  expect(apart(A, D)).toBeGreaterThan(8);
  expect(desktop.complaints).toEqual([]);
});

test('the proof grows a line at a time, asks for its key reason, and moves one triangle onto the other', async () => {
  const { page } = desktop;
  await desktop.load(await pageFor(ISOSCELES));
  const rows = page.locator('tbody tr:visible');
  for (let line = 1; (await page.locator('.on.asking h2:has-text("≅")').count()) === 0; line++) {
    await page.getByRole('button', { name: 'Next' }).click();
    expect(await rows.count()).toBe(line);
  }
  expect(await rows.last().innerText()).not.toContain('SSS');
  expect(await page.locator('figure .old').count()).toBeGreaterThan(2);
  await page.getByRole('button', { name: 'ASA' }).click();
  expect(await page.locator('.on [role=status]').innerText()).toContain('two angles');
  await page.getByRole('button', { name: 'SSS' }).click();
  expect(await rows.last().innerText()).toContain('SSS');
  await page.getByLabel('Before and after').fill('30');
  expect(await page.locator('figure .area.strong:not(.none)').count()).toBe(1);
});

test('an auxiliary point waits for its line, and print has the figure with the whole proof', async () => {
  const { page } = desktop;
  const spec = teach('Prove that the angles of a triangle add up to 180°, giving reasons.');
  await desktop.load((await generate(spec)).html);
  expect(Object.keys(await pointsOn(desktop))).toHaveLength(3);
  await page.emulateMedia({ media: 'print' });
  await expect.poll(() => page.locator('tbody tr:visible').count()).toBe(spec.proof?.length);
  expect(Object.keys(await pointsOn(desktop))).toHaveLength(4);
  await page.emulateMedia({ media: 'screen' });
});
