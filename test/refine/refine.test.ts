import { expect, test } from 'vitest';
import { analyze, loadLesson, refine } from '../../src/index.js';
import { FIGURE_EXAMPLE } from '../../src/spec/guide-examples.js';

const KEYLESS = { engine: 'builtin' } as const;

test.each([
  ['Could you switch to dark mode, please?', { theme: { mode: 'dark' } }],
  ['turn off dark mode', { theme: { mode: 'light' } }],
  ['the text is too small. No grid', { theme: { textScale: 1.25, grid: false } }],
  [
    'make the triangle red and show the grid',
    { theme: { grid: true }, scene: { objects: { t1: { color: 'red' }, t2: { color: 'orange' } } } },
  ],
  ['use b = 10 and h = 2.5', { scene: { params: { b: { value: 10, max: 10 }, h: { value: 2.5, max: 5 } } } }],
])('%s', async (feedback, expected) => {
  const before = structuredClone(FIGURE_EXAMPLE);
  expect(await refine(FIGURE_EXAMPLE, feedback, KEYLESS)).toMatchObject({
    kind: 'cosmetic',
    status: 'proved',
    spec: { ...expected, steps: before.steps },
  });
  expect(FIGURE_EXAMPLE).toEqual(before);
});

test.each([
  ['dark mode and add a step for the area', 'declined'],
  ["don't make it dark", 'declined'],
  ['make the circle red', 'declined'],
  ['remove step 9', 'bad-input'],
  ['use h = -1', 'refuted'],
])('%s changes nothing', async (feedback, code) => {
  await expect(refine(FIGURE_EXAMPLE, feedback, KEYLESS)).rejects.toMatchObject({ code });
});

test('a removed step hands on its moves and what it showed', async () => {
  const { spec, status } = await refine(await loadLesson('002'), 'remove steps 3 and 5', KEYLESS);
  expect([status, spec.steps.length]).toEqual(['proved', 4]);
  expect(spec.steps[2]?.only).toContain('big');
  expect(spec.steps[3]?.move).toHaveProperty('t2');
});

test("the tutor's lesson takes other numbers, and loses a step", async () => {
  const lesson = await analyze('solve 2x + 3 = 11', KEYLESS);
  expect((await refine(lesson, 'change 11 to 15', KEYLESS)).spec.answer?.values).toEqual(['6']);
  expect((await refine(lesson, 'drop the second step', KEYLESS)).status).toBe('proved');
});

test('squares of one colour change together, and the words follow', async () => {
  const { spec } = await refine(await loadLesson('002'), 'make the blue square yellow', KEYLESS);
  expect(spec.scene?.objects).toMatchObject({
    onA: { color: 'yellow' },
    squareA: { color: 'yellow', name: 'yellow square' },
  });
  expect(JSON.stringify(spec.steps)).not.toContain('blue');
});
