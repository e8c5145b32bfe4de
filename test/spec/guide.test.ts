import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIAGRAMS } from '../../src/spec/diagrams/index.js';
import { CLAIM_EXAMPLES, sceneGuide, specJsonSchema } from '../../src/spec/guide.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';
import { packagePath } from '../../src/support/package-files.js';
import { lesson } from './helpers.js';

test('the lessons in the guide are proved as printed', () => {
  const printed = [...sceneGuide().matchAll(/```json\n(.*?)```/gs)].map(
    ([, json]) => checkLesson(readSpec(json)).report,
  );
  expect(printed).toMatchObject([{ reasons: [] }, { reasons: [] }]);
});

test.each(CLAIM_EXAMPLES)('%s is proved', (claim) => expect(lesson({ goal: [claim] }).report.reasons).toEqual([]));

test.each(DIAGRAMS)('the example of $name draws something that is true', ({ example }) => {
  const params = { t: { min: -5, max: 5, value: 1 } };
  const { figure, report } = lesson({ scene: { params, objects: { picture: example } } });
  expect(figure?.shapes.length).toBeGreaterThan(0);
  expect(report.status).not.toBe('refuted');
});

test('the guide and the schema fit in a prompt', () => {
  expect(sceneGuide().length).toBeLessThan(18_000);
  expect(JSON.stringify(specJsonSchema()).length).toBeLessThan(10_000);
});

test('docs/writing-lessons.md is current (run: npx tsx scripts/write-guide.ts)', () => {
  expect(readFileSync(packagePath('docs', 'writing-lessons.md'), 'utf8')).toBe(sceneGuide());
});

test.each(readdirSync(packagePath('examples')).filter((name) => /^00[1-7]/.test(name)))(
  '%s is proved and asks something',
  (name) => {
    const { concept } = JSON.parse(readFileSync(packagePath('examples', name), 'utf8'));
    const { report, steps } = checkLesson(readSpec(concept));
    expect(report.reasons).toEqual([]);
    expect(steps.some(({ task }) => task)).toBe(true);
  },
);
