import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { listExamples } from '../../src/catalogue/examples.js';
import { FIGURE_EXAMPLE } from '../../src/spec/guide-examples.js';
import { packagePath } from '../../src/support/package-files.js';
import { axeViolations } from '../browser/audit.js';
import { launchBrowser } from '../browser/launch.js';
import { chunk, fails, type Reply, STAND_IN_KEY, says, startGemini } from '../support/gemini-stand-in.js';
import { startStudio } from './server.js';

const FIRST_TITLE = listExamples()[0]?.spec.conceptTitle ?? '';
const IMAGE = packagePath('test', 'fixtures', 'input', 'exponent.png');

let browser: Browser;
let page: Page;
let studio: Awaited<ReturnType<typeof startStudio>>;
let gemini: Awaited<ReturnType<typeof startGemini>>;
let replies: Reply[] = [];
let crashes: string[] = [];

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const field = (name: string) => page.getByLabel(name, { exact: true });
const openTab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
const lesson = () => page.frameLocator('iframe');
const sees = (selector: string, hasText: string | RegExp) => page.locator(selector, { hasText }).first().waitFor();
const shows = (hasText: string) => lesson().locator('h1', { hasText }).waitFor();

async function make(problem: string): Promise<void> {
  await field('Problem or topic').fill(problem);
  await page.keyboard.press('Enter');
}

async function enterKey(): Promise<void> {
  await page.locator('summary', { hasText: 'Gemini key' }).click();
  await field('Gemini key').fill(STAND_IN_KEY);
}

async function downloaded(name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  return readFileSync(await download.path());
}

const importFile = (buffer: Buffer) =>
  field('Import').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });

beforeAll(async () => {
  gemini = await startGemini((response, request) => replies.shift()?.(response, request));
  [studio, browser] = await Promise.all([startStudio([], { GOOGLE_GEMINI_BASE_URL: gemini.url }), launchBrowser()]);
});

beforeEach(async () => {
  crashes = [];
  page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => crashes.push(error.message));
  await page.goto(studio.url);
  await shows(FIRST_TITLE);
});

afterEach(async () => {
  await page.close();
  expect(crashes).toEqual([]);
});

afterAll(async () => {
  gemini?.close();
  await Promise.all([browser?.close(), studio?.close()]);
});

test('the first example runs, and the gallery finds and opens another by keyboard', async () => {
  await lesson().getByRole('button', { name: 'Next' }).click();
  await lesson().locator('[aria-valuenow="2"][role=progressbar]').waitFor();
  await field('Search the lessons').fill('zebra');
  await sees('.gallery', 'No lesson matches.');
  await field('Search the lessons').fill('PYTHAGORAS theorem');
  await page.locator('.gallery li', { hasText: 'Pythagorean' }).first().locator('img').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await shows('Pythagorean');
  await page.getByRole('tab', { name: 'Lesson' }).press('ArrowRight');
  await sees('#panel', /Claims proved: (\d+) of \1\./);
  expect(await page.locator('.verdict math').count()).toBeGreaterThan(3);
  expect(await axeViolations(page)).toEqual([]);
});

test('text is previewed, made into a lesson, refined, undone, saved, exported and imported', async () => {
  expect(await page.locator('input, textarea').first().getAttribute('id')).toBe('problem');
  await field('Problem or topic').fill('solve x/2 + 3 = 11');
  await page.locator('.preview mfrac').waitFor();
  await button('Generate').click();
  await sees('#problem-note', /Made in \d+\.\d s/);
  await field('Feedback').fill('dark mode');
  await button('Refine').click();
  await lesson().locator('html.dark').waitFor();
  await button('Undo').click();
  await lesson().locator('html.live:not(.dark)').waitFor();

  await button('Save').click();
  await page.getByRole('list', { name: 'Saved' }).locator('img').waitFor();
  const library = join(studio.folder, 'proofs');
  const saved = readdirSync(library).find((name) => name.endsWith('.html')) ?? '';
  expect(String(await downloaded('Download HTML'))).toBe(readFileSync(join(library, saved), 'utf8'));
  expect(Object.keys(unzipSync(await downloaded('Export SCORM')))).toContain('imsmanifest.xml');
  const bundle = await downloaded('Export bundle');
  const { input_data, concept } = JSON.parse(String(bundle));
  expect([input_data, concept.answer.values]).toEqual(['solve x/2 + 3 = 11', ['16']]);

  await button('Undo').click();
  await shows(FIRST_TITLE);
  await importFile(Buffer.from('{ "concept": '));
  await sees('.heading [role=alert]', 'not valid JSON');
  await importFile(bundle);
  await shows(concept.conceptTitle);
  await sees('#badge', 'Proved');
  await openTab('Log');
  await sees('[role=log]', /Answered by the built-in tutor.*Saved as/s);
});

test('errors appear beside their cause, and what was typed outlasts them and a reload', async () => {
  await make('write a poem about a triangle');
  await sees('#problem-note [role=alert]', 'Gemini key');
  expect(await page.locator('#problem-note').innerText()).not.toMatch(/stepwise |GEMINI_API_KEY/);
  await field('Feedback').fill('add a song');
  await button('Refine').click();
  await sees('#refine-note [role=alert]', 'not understood');
  await openTab('URL');
  await page.locator('#problem').fill(gemini.url);
  await button('Generate').click();
  await sees('#problem-note [role=alert]', /private|public/);
  expect(gemini.requests).toEqual([]);
  await page.reload();
  await openTab('Text');
  expect(await field('Problem or topic').inputValue()).toBe('write a poem about a triangle');
  expect(await field('Feedback').inputValue()).toBe('add a song');
});

test('an image can be dropped, pasted or chosen', async () => {
  for (const kind of ['drop', 'paste']) {
    await page.evaluate(
      ([kind, base64]) => {
        const data = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
        data.items.add(new File([bytes], `${kind}.png`, { type: 'image/png' }));
        dispatchEvent(
          kind === 'drop'
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [kind, readFileSync(IMAGE, 'base64')] as const,
    );
    await page.getByAltText(`${kind}.png`).waitFor();
  }
  await page.locator('#problem').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('a') });
  await sees('#input [role=alert]', 'a.txt is not an image.');
  await page.locator('#problem').setInputFiles(IMAGE);
  await page.getByAltText('exponent.png').waitFor();
  await button('Generate').click();
  await sees('#problem-note', /Read as: x\^2 ?- ?5x/);
  await openTab('MathSpec');
  expect(await field('MathSpec JSON').inputValue()).not.toContain('base64');
  expect(await field('Text in the picture').inputValue()).toBe('x^2 - 5x + 6 = 0');
  await field('Text in the picture').fill('x^2 - 5x + 4 = 0');
  await button('Generate').click();
  await expect.poll(() => field('MathSpec JSON').inputValue(), { timeout: 30_000 }).toContain('5x + 4');
});

test('the MathSpec is rebuilt as it is typed, on the same step, with faults on their lines', async () => {
  const typed = JSON.stringify(FIGURE_EXAMPLE, undefined, 2);
  const claim = FIGURE_EXAMPLE.steps[1]?.claims?.[0] ?? '';
  await lesson().getByRole('button', { name: 'Next' }).click();
  await openTab('MathSpec');
  await field('MathSpec JSON').fill(typed);
  await shows(FIGURE_EXAMPLE.conceptTitle);
  await lesson().locator('[aria-valuenow="2"][role=progressbar]').waitFor();

  const at = typed.lastIndexOf(JSON.stringify(claim));
  const line = typed.slice(0, at).split('\n').length;
  const withClaim = (text: string) => typed.slice(0, at) + text + typed.slice(at + JSON.stringify(claim).length);
  for (const [text, complaint] of [
    ['oops', 'not valid JSON'],
    ['"1 + = 2"', 'has a fault'],
    ['"1 + 1 = 3"', 'False: 1 + 1 = 3'],
  ] as const) {
    await field('MathSpec JSON').fill(withClaim(text));
    await sees('#specText-note', complaint);
    expect(await page.locator('.lines [class]').getAttribute('data-mark')).toContain(` ${line}`);
  }
  await button(`Line ${line}`).click();
  await sees('#badge', 'Not verified');
  await button('Save').click();
  await sees('.heading [role=alert]', 'Your edits have a fault');
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  await openTab('MathSpec');
  expect(await field('MathSpec JSON').inputValue()).toBe(withClaim('"1 + 1 = 3"'));
});

test('editing the source drops the badge, and its script cannot reach the API or the key', async () => {
  await enterKey();
  await openTab('Source');
  const script = `<p id=reach></p><script>
    const tries = [() => top.document.title, () => sessionStorage.length, () => fetch('${studio.url}api/gallery', { method: 'POST', body: '{}' })];
    Promise.allSettled(tries.map(async (reach) => reach())).then((all) => { reach.textContent = all.map((one) => one.status); });
  </script>`;
  const source = await field('HTML source').inputValue();
  await field('HTML source').fill(source.replace('<body>', `<body>${script}`));
  await shows('Not verified.');
  await sees('#badge', 'Not verified');
  const inner = lesson().frameLocator('iframe');
  await inner.locator('#reach', { hasText: 'rejected,rejected,rejected' }).waitFor();
  await inner.locator('html.live').waitFor();
  expect(await inner.locator('body').innerText()).not.toMatch(/Proved|Checked:/);
  expect(await inner.locator('td[title=Proved]').count()).toBe(0);
  await button('Undo').click();
  await sees('#badge', 'Proved');
});

test('Gemini’s thinking streams, work can be cancelled, and the key is kept nowhere', async () => {
  const hungUp = new Promise((resolve) => {
    replies = [
      fails(400, 'INVALID_ARGUMENT', 'API key not valid'),
      (response) => {
        response.on('close', resolve).writeHead(200, { 'content-type': 'text/event-stream' });
        response.write(`data: ${JSON.stringify(chunk({ text: 'Sails are triangles.', thought: true }))}\r\n\r\n`);
      },
      says({ conceptTitle: 'Sails', steps: [{ stepTitle: 'Look', instruction: 'A sail.' }] }),
      says(FIGURE_EXAMPLE),
    ];
  });
  await enterKey();
  await make('a story about a kite maker and her sails');
  await page.locator('[type=password][aria-invalid=true]').waitFor();
  await button('Generate').click();
  await openTab('Thinking');
  await sees('#panel', 'Sails are triangles.');
  await button('Save').click();
  await sees('.heading', 'Saved as');
  await sees('[role=timer]', /\d\.\d s/);
  await button('Cancel').click();
  await sees('#problem-note', 'Cancelled');
  await hungUp;
  await button('Generate').click();
  await sees('#problem-note', 'Scene written by Gemini');
  await button('Save').click();
  await sees('.heading', 'Saved as');

  expect(gemini.requests.map(({ key }) => key)).toEqual(Array(4).fill(STAND_IN_KEY));
  await page.reload();
  const files = readdirSync(studio.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const kept = [
    await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, document.cookie, location.href])),
    await field('Gemini key').inputValue(),
    studio.output(),
    ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')),
  ];
  expect(kept.join()).not.toContain(STAND_IN_KEY);
});

test('a derivation gets a verdict on each line, on a tablet in the dark', async () => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTab('Derivation');
  await button('Try an example').click();
  await sees('#yaml-note', 'Proved');
  const valid = await field('YAML derivation').inputValue();
  await field('YAML derivation').fill(valid.replace('sqrt(2*g*h)', 'sqrt(g*h)'));
  await sees('#yaml-note', 'False');
  const verdicts = await page.locator('.verdict').allTextContents();
  expect(verdicts.slice(-2)).toEqual([expect.stringMatching(/Proved.*Line 7/), expect.stringMatching(/False.*Line 8/)]);
  await field('YAML derivation').fill(valid.replaceAll('2*g*h', '3*g*h'));
  await sees('.verdict', /Not proved.*Line 8.*rests on line 7/);
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(768);
  await field('YAML derivation').fill(valid);
  await button('Make it a lesson').click();
  await page.locator('#panel.on-lesson').waitFor();
  await lesson().locator('.badge.proved').waitFor();
});

test('a reload keeps the lesson, and Save and Download pressed together both happen', async () => {
  await make('solve 7x + 1 = 15');
  await sees('#problem-note', 'Made in');
  const title = await page.locator('#title').innerText();
  await page.reload();
  await shows(title);
  const download = page.waitForEvent('download');
  await page.evaluate(() => {
    for (const action of [...document.querySelectorAll<HTMLElement>('.actions button')].slice(0, 2)) action.click();
  });
  await download;
  await sees('.heading', /Saved as .*Downloaded/);

  await field('Search the lessons').fill('7x+1 =15');
  const saved = page.getByRole('list', { name: 'Saved' });
  await saved.locator('li', { hasText: 'solve 7x + 1 = 15' }).locator('time').waitFor();
  await saved.getByRole('button', { name: /^Rename/ }).click();
  await field('New title').fill('Friday quiz');
  await page.keyboard.press('Enter');
  await button('Delete Friday quiz').click();
  expect(await axeViolations(page)).toEqual([]);
  await button('Yes, delete').click();
  await sees('.gallery', 'No lesson matches.');
});

test('after a false edit no tab says Proved, and each reason for losing the badge has its line', async () => {
  await make('solve 2x + 3 = 11');
  await sees('#problem-note', 'Made in');
  await openTab('MathSpec');
  const spec = JSON.parse(await field('MathSpec JSON').inputValue());
  const type = (changed: object) => field('MathSpec JSON').fill(JSON.stringify({ ...spec, ...changed }, undefined, 2));
  await type({ answer: { ...spec.answer, text: 'x = 5' } });
  await sees('.lines .unproved', '"text": "x = 5"');
  await type({ goal: ['1 = 1'], answer: undefined });
  await sees('.lines .unproved', '"goal"');
  await type({});
  await lesson().locator('.badge.proved').waitFor();
  await type({ answer: { ...spec.answer, values: ['5'] } });
  await sees('.lines .refuted', /"answer"|"values"/);
  for (const tab of ['Lesson', 'What was proved', 'Source', 'Log']) {
    await openTab(tab);
    await lesson().locator('html.live:not(:has(.badge))').waitFor({ state: 'attached' });
    expect(await page.locator('.workspace').innerText()).not.toContain('Proved');
    expect(await lesson().locator('body').innerHTML()).not.toMatch(/✓ Proved|title="Proved"/);
  }
});

test('an edit made while the server is down is checked when it is back', async () => {
  const first = await startStudio();
  await page.goto(first.url);
  await shows(FIRST_TITLE);
  await first.close();
  await openTab('MathSpec');
  await field('MathSpec JSON').fill(JSON.stringify(FIGURE_EXAMPLE));
  await sees('#specText-note', 'will be checked when it is back');
  onTestFinished((await startStudio(['--port', new URL(first.url).port])).close);
  await shows(FIGURE_EXAMPLE.conceptTitle);
  await sees('#badge', 'Proved');
});

test('the reading is shown in plain words, and a corrected one is taught', async () => {
  await field('Problem or topic').fill(
    'Tom has 3 more apples than Ann. Together they have 21 apples. How many apples does Ann have?',
  );
  await sees('.read-lines', /Given.*3.*Given.*21.*Asked.*Ann/s);
  await page.getByText('Correct the reading').click();
  await page.getByRole('textbox', { name: 'plus' }).fill('5 +');
  await sees('.preview [role=alert]', 'facts[0].plus');
  await page.getByRole('textbox', { name: 'plus' }).fill('5');
  await sees('.read-lines', /Given.*5.*Given.*21/s);
  expect(await axeViolations(page)).toEqual([]);
  await button('Generate').click();
  await sees('#problem-note', 'Made in');
  await openTab('MathSpec');
  expect(JSON.parse(await field('MathSpec JSON').inputValue()).answer.values).toEqual(['8']);
});

test('a server with a token asks for it, or takes it from the address', async () => {
  const locked = await startStudio(['--token', 'open+sesame']);
  onTestFinished(locked.close);
  await page.goto(locked.url);
  await field('Access token').fill('wrong');
  await button('Unlock').click();
  await sees('[role=alert]', 'That is not the access token.');
  await field('Access token').fill('open+sesame');
  await button('Unlock').click();
  await shows(FIRST_TITLE);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('about:blank');
  await page.goto(`${locked.url}#token=open+sesame`);
  await shows(FIRST_TITLE);
  expect(page.url()).toBe(locked.url);
});

test('a teacher marks some working, and makes practice', async () => {
  await openTab('Mark');
  await field('Working').fill('3(x + 2) = 15\n3x + 2 = 15');
  await sees('.marks li', 'You multiplied only the first term');
  expect(await axeViolations(page)).toEqual([]);
  await button('Explain and practise').click();
  await page.frameLocator('iframe[title="Marked working"]').locator('#place', { hasText: 'Problem 1 of 3' }).waitFor();

  await openTab('Practice');
  await field('A problem or a topic').fill('x + 7 = 12');
  await field('Problems').fill('2');
  await button('Make practice').click();
  const made = page.frameLocator('iframe[title="Practice"]');
  await made.locator('#line').fill('x = 1000');
  await made.locator('#check').click();
  await made.locator('#lines .wrong').waitFor();
});
