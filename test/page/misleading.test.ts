import { expect, test } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import { middleOf } from '../../src/page/player/marks.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';

const pageOf = (scene: object, step: object): string =>
  compilePage(
    checkLesson(readSpec({ conceptTitle: 'A test', scene, steps: [{ stepTitle: 'One', instruction: '', ...step }] })),
  );

test('a piece that is named by its corners is said to have moved', () => {
  const objects = { t: { is: 'polygon((0, 0), (2, 0), (0, 1))', name: 'triangle ABC' } };
  const step = { show: ['t'], claims: ['area(t) = 1'] };
  expect(pageOf({ objects }, step)).not.toContain('(moved)');
  expect(pageOf({ objects }, { ...step, move: { t: 'slide(3, 0)' } })).toContain('(moved)');
});

test('no equation shows while a match is open', () => {
  const scene = { params: { x: { min: 1, max: 6, value: 1 } }, objects: { P: 'point(x, 0)' } };
  const step = { show: ['P'], claims: ['2x = 10 <=> x = 5'] };
  const task = { kind: 'match', prompt: 'Make it 10.', target: '2x = 10' };
  expect(pageOf(scene, step)).toContain('<tr class=given>');
  expect(pageOf(scene, { ...step, task })).not.toContain('<tr class=given>');
});

test('the label of an L is inside an arm, not on its inner edge', () => {
  const corners = '0,0 3,0 3,2 2,2 2,1 0,1 0,0'
    .split(' ')
    .map((pair) => pair.split(',').map(Number) as [number, number]);
  expect(middleOf(corners)).toEqual([1.5, 0.5]);
});
