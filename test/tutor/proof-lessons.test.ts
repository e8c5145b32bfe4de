import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { counterexamplePage, withCounterexampleSaved } from '../../src/commands/counterexample.js';
import { generate } from '../../src/commands/generate.js';
import { checkLesson } from '../../src/spec/lesson.js';
import type { StepwiseError } from '../../src/support/errors.js';
import { problemIn, teach, teachReading } from '../../src/tutor/teach.js';

function failureOf(text: string): StepwiseError {
  try {
    teach(text);
  } catch (error) {
    return error as StepwiseError;
  }
  throw new Error(`"${text}" was answered.`);
}

test.each([
  ['In triangle ABC, ∠A = 2x, ∠B = 3x and ∠C = 4x. Find x, giving reasons.', ['20'], undefined],
  ['In ΔABC, DE || BC. If AD = 1.5 cm, DB = 3 cm and AE = 1 cm, find EC.', ['2'], 'cm'],
  ['In triangle ABC, AB = 7, AC = 5 and ∠A = 60°. Find BC to 1 decimal place, giving reasons.', ['6.2'], undefined],
  ['In triangle ABC, ∠B = 90°, AC = 7 and BC = 3. Find ∠A, giving reasons.', ['25.4'], '°'],
  ['In triangle ABC, right-angled at B, AB = 24, BC = 7. Find sin A and cos C.', ['0.28', '0.28'], undefined],
])('%s', (text, values, unit) => {
  const spec = teach(text);
  expect([spec.answer?.values, spec.answer?.unit]).toEqual([values, unit]);
  expect(checkLesson(spec).report.status).toBe('proved');
});

test.each([
  [
    'A, B and C are on a circle, centre O. Angle AOB = 110°. Find angle ACB, giving reasons.',
    'sameSide(C, O, AB)',
    /major arc/,
  ],
  ['In trapezium ABCD, AB ∥ CD. AD and BC meet at E. Prove that △EAB ~ △EDC.', 'on(E, line(BC))', /extended/],
  ['In triangle ABC, AB = AC and AD ⊥ BC. Prove that BD = DC.', 'on(D, line(BC))', /unplaced/],
  [
    'Triangle PQR is on the left and triangle XYZ is on the right. PQ = XY, QR = YZ and ∠Q = ∠Y. Prove that PR = XZ.',
    'PQ = XY',
    /layout/,
  ],
])('what was taken of "%s" is given, and a notice says so', (text, given, notice) => {
  const spec = teach(text);
  expect(spec.given).toContain(given);
  expect(spec.notices?.join(' ')).toMatch(notice);
});

test.each([
  ['In the figure, AB = AD and AC = AE. Prove that BC = DE.', /diagram that the problem speaks of/],
  ['In triangle ABC, ∠A = 50°. Find ∠B, giving reasons.', /do not fix ∠ABC/],
  ['In triangle ABC, AB = 1, BC = 2 and AC = 5. Prove that ∠A = ∠B.', /No figure was found/],
  ['ABC is an isosceles triangle. Prove that ∠B = ∠C.', /which sides of ABC are equal/],
  ['In triangle ABC, AB is not AC. Prove that ∠B = ∠C.', /could not read "AB is not AC"/],
])('%s is declined', (text, message) => {
  expect(failureOf(text)).toMatchObject({ code: 'declined', message: expect.stringMatching(message) });
});

test('a reading gives the same proof as its text', () => {
  const text = 'Prove that the diagonals of a kite are perpendicular.';
  const { proof, conceptTitle } = teach(text);
  expect(conceptTitle).toBe('The diagonals of a kite are perpendicular');
  expect(teachReading(problemIn(text)).proof).toEqual(proof);
});

test('a false statement fails, and has a page that shows why', async () => {
  const error = failureOf('In quadrilateral ABCD, AB ∥ CD and AD = BC. Prove that ABCD is a parallelogram.');
  expect(error.code).toBe('refuted');
  const page = await counterexamplePage(error);
  expect(page?.html).toMatch(/badge refuted.*angle between AD and BC/s);
  await expect(generate(error.counterexample as object)).rejects.toMatchObject({ code: 'refuted' });

  const library = mkdtempSync(join(tmpdir(), 'stepwise-counterexample-'));
  const { hint = '' } = (await withCounterexampleSaved(error, { library })) as StepwiseError;
  const path = hint.slice(hint.indexOf(library));
  expect(existsSync(path) && readFileSync(path, 'utf8')).toBe(page?.html);
  rmSync(library, { recursive: true });
});

test("an author's faulty line is marked on the page, and the author's words stay text", async () => {
  const spec = teach('In triangle ABC, AB = AC and D is the midpoint of BC. Prove that △ABD ≅ △ACD.');
  const proof = spec.proof?.map((line) => (line.reason === 'sss' ? { ...line, reason: 'asa' } : line));
  const { html, report } = await generate({ ...spec, author: undefined, notices: ['<img src=x>'], proof });
  expect(report.status).toBe('unproved');
  expect(html).toMatch(/badge unproved.*<span>ASA<\/span>.*<em>/s);
  expect(html).not.toContain('<img');
});

test('a proof by coordinates shows its slopes', async () => {
  const { html } = await generate(teach('Show that A(1, 2), B(4, 6) and C(8, 3) form a right triangle.'));
  expect(html).toMatch(/has slope 4\/3/);
});
