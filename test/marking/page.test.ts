// The practice page, used as a pupil would use it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser, Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { mark, practice } from '../../src/index.js';
import { axeViolations } from '../browser/audit.js';
import { launchBrowser } from '../browser/launch.js';
import { openTab, PHONE } from '../browser/open.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function type(page: Page | Frame, line: string): Promise<void> {
  await page.fill('#line', line);
  await page.press('#line', 'Enter');
}
const verdictsOn = (page: Page) =>
  page.locator('#lines > li').evaluateAll((items) => items.map((item) => item.className));

async function openPractice(like: string, count: number) {
  const { problems, file } = await practice(like, { count, format: 'html' });
  const tab = await openTab(browser, { viewport: PHONE, hasTouch: true });
  onTestFinished(tab.close);
  await tab.load(String(file?.content));
  return { ...tab, problems, size: file!.content.length };
}

test('a pupil slips, is told why, takes a hint, mends the line and finishes, and a reload loses nothing', async () => {
  const { page, problems, complaints, size } = await openPractice('2x + 3 = 11', 2);
  const [a, b, c] = problems[0]!.text.match(/\d+/g)!.map(Number) as [number, number, number];
  expect(size).toBeLessThan(500_000);

  await type(page, 'something or other?!  x ==');
  expect([await page.innerText('#reply'), await verdictsOn(page)]).toEqual([
    'This line could not be read as maths.',
    [],
  ]);
  const slipped = [`${a}x = ${c + b}`, `x = ${c + b}/${a}`];
  for (const line of slipped) await type(page, line);
  const { lines } = await mark([problems[0]!.text, ...slipped].join('\n'));
  expect(await verdictsOn(page)).toEqual(lines.slice(1).map(({ verdict }) => verdict));
  expect(await page.innerText('.slip')).toBe(lines[1]?.slip?.message);
  expect(await page.locator('#lines .new').textContent()).toBe(`${c + b}`);
  expect(await axeViolations(page)).toEqual([]);

  await page.tap('#hint');
  expect(await page.innerText('#reply')).toBe(`Subtract ${b} from both sides.`);
  await type(page, `${a}x = ${c - b}`);
  expect(await verdictsOn(page)).toEqual(['struck', 'struck', 'follows']);
  await page.reload();
  await page.tap('#hint');
  expect(await page.innerText('#reply')).toBe(`Divide both sides by ${a}.`);

  await page.tap('#line');
  for (const key of ['x', '=']) await page.locator('#keys').getByText(key, { exact: true }).tap();
  await page.keyboard.type(`${c - b}/${a}`);
  expect(await page.locator('#preview mfrac').count()).toBe(1);
  await page.tap('#check');
  expect(await page.innerText('#lines > li:last-child')).toContain('can be simplified');
  await type(page, `x = ${(c - b) / a}`);
  await page.reload();
  await page.waitForSelector('#score');
  expect([await page.innerText('#reply'), await page.innerText('#score')]).toEqual([
    'Solved. Well done.',
    '1 of 2 solved',
  ]);

  await page.tap('#next');
  await page.tap('#lesson');
  await page.frameLocator('iframe').locator('section.on').waitFor();
  await page.tap('#close');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(PHONE.width);
  expect(complaints).toEqual([]);
});

test('a pupil writes a proof, with a wrong reason on the way', async () => {
  const { page, problems, complaints, size } = await openPractice(
    'Segments AB and CD bisect each other at E. Prove that AC = BD.',
    1,
  );
  const [a, b, c, d, e] = problems[0]!.text.match(/\b[A-Z]+\b/g)!.join('');
  expect(size).toBeLessThan(500_000);
  await type(page, `angle ${a}${e}${c} = angle ${b}${e}${d} (vertical angles)`);
  await type(page, `△${a}${e}${c} ≅ △${b}${e}${d} (SSS)`);
  expect(await page.innerText('.slip')).toContain('wrong reason');
  await type(page, `△${a}${e}${c} ≅ △${b}${e}${d} (SAS)`);
  expect(await verdictsOn(page)).toEqual(['follows', 'struck', 'follows']);
  await page.tap('#hint');
  expect(await page.innerText('#reply')).toContain('Corresponding parts');
  await type(page, `${a}${c} = ${b}${d} (CPCTC)`);
  expect([await page.innerText('#score'), complaints]).toEqual(['1 of 1 solved', []]);
});

test('the package reports its score to a SCORM runtime, and takes up from its record', async () => {
  const { problems, file } = await practice(
    'A taxi charges $4 plus $3 per mile. A ride cost $25. How many miles was the ride?',
    { count: 2, format: 'scorm' },
  );
  const files = unzipSync(file!.content as Uint8Array);
  const launch = /scormtype="sco" href="([^"]+)"/.exec(strFromU8(files['imsmanifest.xml']!))![1]!;
  const runtime = readFileSync(
    join(dirname(createRequire(import.meta.url).resolve('scorm-again/scorm12')), 'scorm12.js'),
    'utf8',
  );
  const { page, close } = await openTab(browser);
  onTestFinished(close);
  let suspended = '';
  const lms = (): string => `<!DOCTYPE html><meta charset=utf-8><script>${runtime}</script><script>
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi: { suspend_data: suspended } })});
  </script><iframe src="${launch}" width=900 height=700></iframe>`;
  await page.route('**', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: route.request().url().endsWith(launch) ? strFromU8(files[launch]!) : lms(),
    }),
  );
  const standing = () => page.evaluate('[API.cmi.core.lesson_status, API.cmi.core.score.raw].join()');

  await page.goto('http://localhost/');
  await type(page.frames()[1]!, `${problems[0]!.answer!.values[0]} miles`);
  expect(await standing()).toBe('incomplete,50');
  suspended = await page.evaluate('API.cmi.suspend_data');
  await page.reload();
  await page.frames()[1]!.click('#next');
  await type(page.frames()[1]!, '1000');
  expect(await standing()).toBe('incomplete,50');
  await type(page.frames()[1]!, problems[1]!.answer!.values[0]!);
  expect(await standing()).toBe('completed,100');
});
