import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { analyze } from '../../src/index.js';
import { textbook } from '../batch/setup.js';
import { fails, type Reply, says } from '../support/gemini-stand-in.js';
import { gemini, PLAN, STORY } from './setup.js';

const QUICK = { retryDelay: 0.001, cache: false };

test.each([
  [503, 'UNAVAILABLE'],
  [429, 'RESOURCE_EXHAUSTED'],
])('a lasting %i with no details gives way to the next model, which is then asked first', async (code, status) => {
  const busy = fails(code, status, 'Try later.');
  const { requests } = await gemini((response, request) =>
    (/lite/.test(request.model) ? says(PLAN) : busy)(response, request),
  );
  for (const _ of [1, 2]) await analyze(STORY, QUICK);
  expect(requests.map(({ model }) => /lite/.test(model))).toEqual([false, false, false, false, true, true]);
});

test.each([
  [
    'quota-spent',
    /Raise the cap/,
    fails(429, 'RESOURCE_EXHAUSTED', 'Your project has exceeded its monthly spending cap.'),
  ],
  ['model-unavailable', /your region/, fails(400, 'FAILED_PRECONDITION', 'User location is not supported.')],
])('%s is not waited for: %s', async (code, hint, reply) => {
  const { requests } = await gemini(reply);
  await expect(analyze(STORY, QUICK)).rejects.toMatchObject({ code, hint: expect.stringMatching(hint) });
  expect(requests).toHaveLength(1);
});

test.each([
  'https://music.youtube.com/watch?v=abcdefghijk&list=x',
  'youtu.be/abcdefghijk?si=1',
  'https://m.youtube.com/shorts/abcdefghijk/',
  'https://www.youtube-nocookie.com/embed/abcdefghijk',
])('%s goes in the one accepted form', async (url) => {
  const { requests } = await gemini(says(PLAN));
  await analyze({ url });
  expect(requests[0]?.body.contents[0]?.parts[0]?.fileData?.fileUri).toBe(
    'https://www.youtube.com/watch?v=abcdefghijk',
  );
});

test('a scan goes a few pages at a time, and a page that is blocked costs no other', async () => {
  // Each page's width tells the stand-in its number.
  const scan = await PDFDocument.create();
  for (let page = 1; page <= 6; page++) scan.addPage([400 + page, 400]).drawCircle({ x: 200, y: 200, size: 150 });
  const sent: number[][] = [];
  let blockedPage = 2;
  const reads: Reply = async (response, request) => {
    const pdf = await PDFDocument.load(request.body.contents[0]?.parts[0]?.inlineData?.data ?? '');
    const pages = pdf.getPages().map((page) => page.getWidth() - 400);
    sent.push(pages);
    const problems = pages.map((page, at) => ({ page: at + 1, problem: `Solve x + 1 = ${page + 1}` }));
    says({ problems }, pages.includes(blockedPage) ? 'RECITATION' : 'STOP')(response, request);
  };
  await gemini(reads);
  const { run } = textbook({ 'scan.pdf': await scan.save() });
  const outcomes = async () =>
    (await run({ engine: 'auto' })).lines.map(({ page, values, code }) => `${page} ${values ?? code}`);
  expect(await outcomes()).toEqual(['1 1', '2 blocked', '3 3', '4 4', '5 5', '6 6']);
  expect(sent.splice(0)).toEqual([[1, 2, 3, 4], [1], [2], [3], [4], [5, 6]]);
  blockedPage = 0;
  expect(await outcomes()).toEqual(['1 1', '2 2', '3 3', '4 4', '5 5', '6 6']);
  expect(sent).toEqual([[1, 2, 3, 4]]);
});
