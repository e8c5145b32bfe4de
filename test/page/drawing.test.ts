import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { compileCaption } from '../../src/page/captions.js';
import { compileDrawing } from '../../src/page/drawing.js';
import { NumericProgram } from '../../src/page/numeric.js';
import { overlaps, placeLabel } from '../../src/page/player/labels.js';
import { createMachine } from '../../src/page/player/machine.js';
import { pose, shapesOf } from '../../src/page/player/pose.js';
import type { Box } from '../../src/page/player/vectors.js';
import { checkLesson } from '../../src/spec/lesson.js';

test.each([
  [
    'slide(a, -1)',
    [
      [3, -1],
      [6, -1],
      [3, 1],
    ],
  ],
  [
    'turn(A, 90°)',
    [
      [3, -3],
      [3, 0],
      [1, -3],
    ],
  ],
  [
    'flip(O, B)',
    [
      [0, 0],
      [-3, 0],
      [0, 2],
    ],
  ],
  [
    'shear(O, A, 2)',
    [
      [0, 0],
      [3, 0],
      [4, 2],
    ],
  ],
])('%s takes a piece where the kernel says it goes', (motion, corners) => {
  const target = `polygon(${corners.map(([x, y]) => `point(${x}, ${y})`).join(', ')})`;
  const objects = { O: 'point(0, 0)', a: 3, A: 'point(a, 0)', B: 'point(0, 2)', t: 'polygon(O, A, B)', target };
  const step = {
    stepTitle: 'Move',
    instruction: 'Move.',
    show: ['t'],
    move: { t: motion },
    claims: ['tiles(target, t)'],
  };
  const lesson = checkLesson({ conceptTitle: 'A move', scene: { objects }, steps: [step] });
  expect(lesson.steps[0]!.claims[0]!.status).toBe('proved');

  const { drawing, idOf } = compileDrawing(lesson);
  const scene = { ...drawing, ...createMachine(drawing.code) };
  const [shape, object] = shapesOf(scene, [idOf('t')!])[0]!;
  expect(pose(scene, object, shape, 1)).toEqual(
    corners.map((corner) => corner.map((value) => expect.closeTo(value, 9))),
  );
});

test.each([
  ['2x^2', '2`x²'],
  ['2^(n + 1)', '2ⁿ⁺¹'],
  ['sin(x) < 1', 'sin(`x) &lt; 1'],
  ['(x + 1)/3', '\n`x + 1\t3\n'],
  ['2 1/3', '2 \n1\t3\n'],
])('%s is lettered as %j', (text, expected) => {
  expect(compileCaption([{ math: parse(text) }], new NumericProgram([]))).toEqual([expected]);
});

test('labels stay in the frame and off each other, however their anchors crowd', () => {
  const wish = fc.record({
    x: fc.nat(336),
    y: fc.nat(260),
    width: fc.integer({ min: 10, max: 80 }),
    crowded: fc.boolean(),
  });
  const keepApart = fc.property(fc.array(wish, { maxLength: 12 }), (wishes) => {
    const taken: Box[] = [];
    for (const { x, y, width, crowded } of wishes) {
      placeLabel({ anchors: [[crowded ? [330, 250] : [x, y], 0]], gap: 6 }, [width, 20], [336, 260], taken, []);
    }
    expect(taken.filter((box, at) => taken.slice(0, at).some((other) => overlaps(box, other)))).toEqual([]);
    expect(taken.filter(([left, top, right, bottom]) => left < 0 || top < 0 || right > 336 || bottom > 260)).toEqual(
      [],
    );
  });
  fc.assert(keepApart, { seed: 1, numRuns: 200 });
});
