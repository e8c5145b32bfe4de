import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { proveLesson } from '../../src/commands/prove-lesson.js';
import { verifyDerivationFiles } from '../../src/commands/verify-derivations.js';
import { derivationSpec } from '../../src/derivation/lesson.js';
import { compilePage } from '../../src/page/compile.js';
import { readSpec } from '../../src/spec/read.js';
import { packagePath } from '../../src/support/package-files.js';
import { fileOf } from './helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'stepwise-derivations-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const RIGHT = fileOf('a = b -> b = a');
const SLOW = fileOf(Array(20_000).fill('y = asin(sin(x)) -> y = x').join('\n'));
const sample = (name: string): string => readFileSync(packagePath('proofs', `${name}.yaml`), 'utf8');

test('every sample is proved, with all its conditions stated', async () => {
  const reports = await verifyDerivationFiles([packagePath('proofs')], { strict: true });
  expect(reports.map(({ status }) => status)).toEqual(['proved', 'proved', 'proved']);
});

test('one bad file does not stop the others', async () => {
  saved('a.YML', Buffer.from(`\uFEFF${RIGHT}`, 'utf16le'));
  saved('b.yaml', Buffer.from([0xff, 0, 1, 0x80]));
  saved('c.yaml', fileOf('a = b -> a = -b'));
  saved('d.txt', RIGHT);
  const reports = await verifyDerivationFiles([folder, join(folder, 'missing.yaml')]);
  expect(reports.map(({ status }) => status)).toEqual(['proved', 'malformed', 'refuted', 'malformed']);
  expect(reports[3]?.faults[0]?.code).toBe('not-found');
});

test('a time-out stops a long check, and the next one runs', async () => {
  const [stopped] = await verifyDerivationFiles([saved('slow', SLOW)], { timeoutMs: 200 });
  expect([stopped?.status, stopped?.faults[0]?.code]).toEqual(['unproved', 'timeout']);
  expect((await verifyDerivationFiles([saved('quick', RIGHT)], { timeoutMs: 60_000 }))[0]?.status).toBe('proved');
}, 60_000);

test('a signal cancels a long check', async () => {
  const running = verifyDerivationFiles([saved('slow', SLOW)], { signal: AbortSignal.timeout(200) });
  await expect(running).rejects.toMatchObject({ code: 'cancelled' });
});

test.each([
  ['falling-body', 2],
  ['capacitor-discharge', 4],
  ['gas-laws', 0],
])('%s becomes a proved lesson with %i sliders', async (name, sliders) => {
  const lesson = await proveLesson(readSpec(JSON.stringify(derivationSpec(sample(name)))));
  expect([lesson.report.status, lesson.figure?.params.length ?? 0]).toEqual(['proved', sliders]);
  expect(lesson.steps.every(({ claims }) => claims.length > 0)).toBe(true);
  expect(compilePage(lesson)).toContain('<math');
});

test('a lesson is proved again from its YAML', async () => {
  const spoilt = JSON.stringify(derivationSpec(sample('falling-body'))).replace(
    '-> v^2 = 2*g*h',
    '-> v^2 = 4*g*h/2 + 1',
  );
  expect((await proveLesson(readSpec(spoilt))).report.status).toBe('refuted');
});

test('a wrong derivation makes no lesson', () => {
  expect(() => derivationSpec(fileOf('a = b -> a = -b'))).toThrow(expect.objectContaining({ code: 'refuted' }));
});
