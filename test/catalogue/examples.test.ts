import { expect, test } from 'vitest';
import { listExamples } from '../../src/catalogue/examples.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';

test.each(listExamples())('$name is proved from no granted formula, and has a task and a control', ({ spec }) => {
  const { report } = checkLesson(readSpec(spec));
  expect(report).toMatchObject({ status: 'proved', reasons: [], granted: [] });
  expect(spec.steps.some(({ task }) => task)).toBe(true);
  expect(Object.keys(spec.scene?.params ?? {})).not.toEqual([]);
});
