import { expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';

const lessonWith = (picture: string) =>
  checkLesson({
    conceptTitle: 'A picture',
    goal: ['1 + 1 = 2'],
    scene: { objects: { picture } },
    steps: [{ stepTitle: 'Look', instruction: 'Look.', show: ['picture'], claims: ['1 + 1 = 2'] }],
  });

test.each([
  ['expressionTree(3 + 4 × 2, 4 × 2, 8)', 'expressionTree(3 + 4 × 2, 4 × 2, 6)'],
  ['numberJumps([-5, 3, "?"], [8, -2])', 'numberJumps([-5, 13, "?"], [8, -2])'],
  ['barModel(["Ann", 2, 24], ["Bo", 3, "?"], 12)', 'barModel(["Ann", 2, 24], ["Bo", 3, 30], 12)'],
  ['doubleNumberLine("kg", "$", [3, 12], [1, 4])', 'doubleNumberLine("kg", "$", [3, 12], [1, 10])'],
])('%s is proved, and %s is refuted', (truth, slip) => {
  expect(lessonWith(truth).report.status).toBe('proved');
  expect(lessonWith(slip).report.status).toBe('refuted');
});

test.each([
  'expressionTree()',
  'expressionTree(3 + 4, 5)',
  'numberJumps([1], [2])',
  'pointShift(1/3, 2)',
  'pointShift(5, 99)',
  'fractionBars(1/2 + 1/3)',
  'fractionBars(1000/3)',
  'fractionGrid(x)',
  'factorTree(60, [7])',
  'factorTree(60, [2, 6, 5])',
  'primeColumns([[4, 3], [2, 3]], "GCF")',
  'barModel(["Ann", 0.5])',
  'doubleNumberLine("a", "b", [0, 0])',
])('%s is not proved', (picture) => {
  const outcome = (): string => {
    try {
      return lessonWith(picture).report.status;
    } catch (error) {
      return (error as { code: string }).code;
    }
  };
  expect(['bad-spec', 'refuted']).toContain(outcome());
});

test('a long calculation is folded to fit a phone', () => {
  const terms = Array.from({ length: 30 }, (_, at) => `${at + 1000} × 7`).join(' + ');
  const panel = lessonWith(`expressionTree(${terms}, 1000 × 7, 7000)`).figure?.panels.at(-1);
  expect(panel).toMatchObject({ kind: 'diagram', width: 320 });
  expect(panel?.kind === 'diagram' && panel.height).toBeLessThanOrEqual(300);
});
