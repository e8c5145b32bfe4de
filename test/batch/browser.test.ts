import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { exportLesson, scormOf } from '../../src/commands/export.js';
import { generate } from '../../src/commands/generate.js';
import { scormPackage } from '../../src/commands/scorm/package.js';
import type { MathSpec } from '../../src/spec/schema.js';
import { axeViolations } from '../browser/audit.js';
import { launchBrowser } from '../browser/launch.js';
import { openTab, PHONE } from '../browser/open.js';
import { stepwise } from '../support/cli.js';
import { textbook } from './setup.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const BOOK = {
  'unit 2 #é/sheet.md': '1. Solve 2x = 8\n2. Factor x^2 + 5x + 6\n3. Which method do you prefer?',
  'unit 10/rows.csv': 'problem,answer\n1/2 + 1/3,2/5\nFind <img src=x onerror=alert(1)> & 2 more\n',
};

test('the index works from disk: chapters, search, filters and links', async () => {
  const { index = '' } = await textbook(BOOK).run();
  const { page, complaints, close } = await openTab(browser, { viewport: PHONE });
  onTestFinished(close);
  await page.goto(pathToFileURL(index).href);
  const shown = () => page.locator('main li:visible div > :first-child').allTextContents();
  expect(await page.locator('h2').allTextContents()).toEqual(['Unit 2 #é › Sheet', 'Unit 10 › Rows']);
  expect(await shown()).toContain('Find <img src=x onerror=alert(1)> & 2 more');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.waitForSelector(colorScheme === 'dark' ? 'html.dark' : 'html:not(.dark)');
    expect(await axeViolations(page)).toEqual([]);
  }
  await page.getByRole('radio', { name: 'Flagged' }).check();
  expect(await shown()).toEqual(['1/2 + 1/3']);
  await page.getByRole('radio', { name: 'All' }).check();
  await page.getByRole('searchbox').fill('x^2+5x');
  expect(await shown()).toEqual(['Factor x2 + 5x + 6']);
  await page.getByRole('searchbox').fill('SOLVE 2x');
  expect(await page.getByText('x = 4').isVisible()).toBe(false);
  await page.getByLabel('Show answers').check();
  expect(await page.getByText('x = 4').isVisible()).toBe(true);
  await page.locator('main a:visible').click();
  await page.getByRole('button', { name: 'Next' }).waitFor();
  expect(complaints).toEqual([]);
});

test('a course becomes one SCO with a menu of its chapters, whose manifest names every file', async () => {
  const { cwd, course, run } = textbook(BOOK);
  await run({ title: 'Year 8 & 9' });
  const { stdout } = await stepwise(['export', 'course', '--format', 'scorm'], { cwd });
  expect(stdout).toBe(`${join(cwd, 'year-8-9.zip')}\n`);
  const { 'imsmanifest.xml': xml = new Uint8Array(), ...files } = unzipSync(readFileSync(stdout.trim()));
  const { page, close } = await openTab(browser);
  onTestFinished(close);
  const found = await page.evaluate((text) => {
    const manifest = new DOMParser().parseFromString(text, 'application/xml');
    const all = (selector: string) => [...manifest.querySelectorAll(selector)];
    return {
      texts: all('parsererror, schemaversion, title').map((node) => node.textContent),
      files: all('file').map((node) => node.getAttribute('href')),
    };
  }, strFromU8(xml));
  expect(found).toEqual({
    texts: ['1.2', 'Year 8 & 9', 'Year 8 & 9'],
    files: Object.keys(files),
  });

  await page.setContent(strFromU8(Object.values(files).at(-1)!).replace(/<script>.*/s, ''));
  expect(
    await page.locator('optgroup, option').evaluateAll((all) => all.map((each) => (each as HTMLOptionElement).label)),
  ).toEqual(['Unit 2 #é › Sheet', '1. Solve 2x = 8', '2. Factor x^2 + 5x + 6', 'Unit 10 › Rows', '1/2 + 1/3']);

  await expect(exportLesson(course)).rejects.toMatchObject({ hint: expect.stringContaining('scorm') });
  writeFileSync(join(course, 'manifest.jsonl'), '{"source":"a","problem":"","status":"done","html":"../a.html"}');
  await expect(exportLesson(course, { format: 'scorm', folder: cwd })).rejects.toMatchObject({ code: 'bad-input' });
});

const asking = (sum: string, answer: string) => ({
  stepTitle: 'Add',
  instruction: 'So it is.',
  task: { kind: 'blank' as const, prompt: 'What is the sum?', answer, equals: sum },
});
const QUIZ: MathSpec = {
  conceptTitle: 'Sums',
  author: 'builtin',
  goal: ['1 + 1 = 2'],
  steps: [asking('1 + 1', '2'), asking('2 + 2', '4'), { stepTitle: 'End', instruction: 'Done.' }],
};

/** Opens a lesson or a package in a learning management system that is served from memory. */
async function openInLms(packed: MathSpec | Uint8Array, record: object = {}, suspended = '') {
  const files = unzipSync(packed instanceof Uint8Array ? packed : (await scormOf({ spec: packed })).bytes);
  const launch = /scormtype="sco" href="([^"]+)"/.exec(strFromU8(files['imsmanifest.xml'] as Uint8Array))?.[1];
  const runtime = readFileSync(
    join(dirname(createRequire(import.meta.url).resolve('scorm-again/scorm12')), 'scorm12.js'),
    'utf8',
  );
  const lms = `<!DOCTYPE html><meta charset=utf-8><link rel=icon href="data:,"><script>${runtime}</script><script>
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi: { core: record, suspend_data: suspended } })});
    errors = [];
    const set = API.LMSSetValue.bind(API);
    API.LMSSetValue = (name, value) => set(name, value) === 'true' || errors.push(name);
  </script><iframe src="${launch}" width=1100 height=700></iframe>`;
  const { page, complaints, close } = await openTab(browser);
  onTestFinished(close);
  await page.route('**', (route) => {
    const file = files[new URL(route.request().url()).pathname.slice(1)];
    return route.fulfill({ contentType: 'text/html', body: file ? strFromU8(file) : lms });
  });
  await page.goto('http://localhost/');
  const read = (expression: string) => expect.poll(() => page.evaluate(expression), { timeout: 30_000 });
  const lesson = page.frameLocator('iframe').frameLocator('iframe');
  return { page, lesson, complaints, read, next: () => lesson.getByRole('button', { name: 'Next' }).click() };
}

const STANDING = '[API.cmi.core.lesson_status, API.cmi.core.score.raw, API.cmi.core.lesson_location].join()';

test('a lesson reports its score and its completion to a SCORM runtime', async () => {
  const { page, lesson, complaints, read, next } = await openInLms(QUIZ, { lesson_location: '2' });
  await read(STANDING).toBe('incomplete,,1');
  await lesson.locator('section.on input').fill('2');
  await lesson.locator('section.on input').press('Enter');
  await read(STANDING).toBe('incomplete,50,1');
  await next();
  await next();
  await read(STANDING).toBe('completed,50,3');
  await page.evaluate('document.querySelector("iframe").src = "about:blank"');
  await read('[API.isTerminated(), errors]').toEqual([true, []]);
  expect(complaints).toEqual([]);
});

test('a course reports one overall score, which outlasts the visit and a change to the course', async () => {
  const { html } = await generate(QUIZ);
  const courseOf = (...names: string[]) =>
    scormPackage('Sums', [{ title: 'One', lessons: names.map((name) => ({ name, title: name, page: () => html })) }]);
  const overall = '[API.cmi.core.lesson_status, API.cmi.core.score.raw].join()';
  async function finish({ lesson, next }: Awaited<ReturnType<typeof openInLms>>): Promise<void> {
    for (const answer of ['2', '4']) {
      await lesson.locator('section.on input').fill(answer);
      await lesson.locator('section.on input').press('Enter');
      await next();
    }
  }
  const first = await openInLms(courseOf('a', 'b', 'c', 'd'));
  await finish(first);
  await first.read(overall).toBe('incomplete,25');
  const launch = first.page.frameLocator('iframe');
  await expect.poll(() => launch.getByRole('status').textContent()).toBe('1 of 4 done · score 25%');
  await launch.getByRole('button', { name: 'Next lesson' }).click();
  await first.read('API.cmi.core.lesson_location').toMatch(/^1 /);
  const [location, suspended] = await first.page.evaluate<string[]>(
    '[API.cmi.core.lesson_location, API.cmi.suspend_data]',
  );

  const second = await openInLms(courseOf('a', 'b'), { lesson_location: location }, suspended);
  await finish(second);
  await second.read(overall).toBe('completed,100');
  await second.read('errors').toEqual([]);
});

test('a second look lowers neither the mark nor the status', async () => {
  const { read, next } = await openInLms(QUIZ, { lesson_status: 'completed', score: { raw: '100' } });
  await next();
  await read(STANDING).toBe('completed,100,2');
});

test('a lesson with no tasks opens at its bookmark, and gives no score', async () => {
  const steps = QUIZ.steps.map(({ task, ...step }) => step);
  const { read, next } = await openInLms({ ...QUIZ, steps }, { lesson_status: 'incomplete', lesson_location: '2' });
  await next();
  await read(STANDING).toBe('completed,,3');
});
