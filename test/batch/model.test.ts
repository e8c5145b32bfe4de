import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gemini, PLAN } from '../model/setup.js';
import { fails, type Reply, STAND_IN_KEY, says } from '../support/gemini-stand-in.js';
import { stamps, textbook } from './setup.js';

const LESSON = JSON.parse(readFileSync('test/fixtures/formats/v1-mathspec-equation.json', 'utf8'));
const writesLessons: Reply = (response, request) => says(/pro/.test(request.model) ? LESSON : PLAN)(response, request);
const riddles = (count: number): string =>
  Array.from({ length: count }, (_, at) => `${at + 1}. Find how the ${at + 2} sails of a ketch luff.`).join('\n');
const SCAN = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents 4 0 R>> endobj
4 0 obj <</Length 64>> stream
q 400 0 0 400 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID aAzZ EI Q
endstream endobj
trailer <</Root 1 0 R>>`;

test('only what the tutor declines goes to Gemini, once a key is there, and never twice', async () => {
  const { course, run } = textbook({ 'a.md': `${riddles(1)}\n2. 2x = 8\n3. Find x in the figure below.` });
  expect((await run()).counts).toMatchObject({ done: 1, declined: 2 });
  const { requests } = await gemini(writesLessons);
  const options = { engine: 'auto', cache: false } as const;
  expect(await run({ ...options, dryRun: true })).toMatchObject({ modelCalls: 2 });
  expect(await run(options)).toMatchObject({ counts: { done: 2, declined: 1 }, modelCalls: 2 });
  await run(options);
  rmSync(join(course, '.stepwise'), { recursive: true });
  expect((await run(options)).counts.done).toBe(2);
  expect(requests).toHaveLength(2);
  for (const name of stamps(course).keys())
    expect(readFileSync(join(course, name), 'utf8')).not.toContain(STAND_IN_KEY);
});

test('a scan is declined with no key, and with one is read once', async () => {
  const { run } = textbook({ 'scan.pdf': SCAN });
  expect((await run()).lines).toMatchObject([{ status: 'declined', page: 1 }]);
  const { requests } = await gemini(says({ problems: [{ id: '7', page: 1, problem: 'Solve 2x = 8' }] }));
  for (const _ of [1, 2]) {
    const { lines } = await run({ engine: 'auto', cache: false });
    expect(lines).toMatchObject([{ status: 'done', id: '7', page: 1, answer: 'x = 4', flags: ['read-by-model'] }]);
  }
  expect(requests).toHaveLength(1);
});

test('requests keep to the concurrency', async () => {
  let [open, mostOpen] = [0, 0];
  await gemini((response, request) => {
    mostOpen = Math.max(mostOpen, ++open);
    setTimeout(() => {
      open--;
      writesLessons(response, request);
    }, 60);
  });
  expect((await textbook({ 'a.md': riddles(5) }).run({ engine: 'auto', concurrency: 3 })).counts.done).toBe(5);
  expect(mostOpen).toBeLessThanOrEqual(3);
});

test('requests keep to the rate', async () => {
  const { requests } = await gemini(writesLessons);
  const starts: number[] = [];
  const onProgress = (event: { kind: string; text?: string }) =>
    event.text?.startsWith('Asking') && starts.push(performance.now());
  await textbook({ 'a.md': riddles(2) }).run({ engine: 'auto', concurrency: 4, rpm: 300, onProgress });
  expect(requests).toHaveLength(4);
  expect((starts[3] ?? 0) - (starts[0] ?? 0)).toBeGreaterThan(550);
});

test('a spent quota pauses the job, and the same call resumes it', async () => {
  const spent = fails(402, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.');
  const { requests } = await gemini(writesLessons, writesLessons, writesLessons, spent, writesLessons);
  const { run } = textbook({ 'a.md': `${riddles(3)}\n4. 2x = 8` });
  const options = { engine: 'auto', concurrency: 1 } as const;
  const paused = await run(options);
  expect(paused).toMatchObject({ exitStatus: 4, paused: { code: 'quota-spent' }, counts: { done: 2, failed: 2 } });
  expect(paused.lines[2]?.reason).toMatch(/^Paused/);
  expect(requests).toHaveLength(4);
  expect(await run(options)).toMatchObject({ exitStatus: 0, counts: { done: 4 }, modelCalls: 3 });
});
