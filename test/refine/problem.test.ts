import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spliced, splicesFor } from '../../src/commands/refine/places.js';
import { analyze, type MathSpec, refine } from '../../src/index.js';
import { DIAGRAMS } from '../../src/spec/diagrams/index.js';
import { checkLesson } from '../../src/spec/lesson.js';

const KEYLESS = { engine: 'builtin' } as const;

async function refined(start: string | MathSpec, ...requests: string[]): Promise<MathSpec> {
  let spec = typeof start === 'string' ? await analyze(start, KEYLESS) : start;
  for (const request of requests) spec = (await refine(spec, request, KEYLESS)).spec;
  return spec;
}

const coloursOf = (spec: MathSpec) => checkLesson(spec).figure?.shapes.map(({ color }) => color) ?? [];

test.each([
  ['2x − 3 = 11', '-3', '-5', '2x − 5 = 11'],
  ['2x - 3 = 11', '-3', '5', '2x + 5 = 11'],
  ['2x + 3 = 11', '3', '-5', '2x - 5 = 11'],
  ['2x - 3 = 11', '3', '-5', '2x - (-5) = 11'],
  ['solve -3x = 12', '-3', '4', 'solve 4x = 12'],
  ['3^2 + 1', '3', '-4', '(-4)^2 + 1'],
  ['x^2 + 2x', '2', '1/2', 'x^2 + (1/2)x'],
  ['12 ÷ 4', '4', '2/3', '12 ÷ (2/3)'],
  ['1. Add 1 and 13', '1', '6', '1. Add 6 and 13'],
  ['It costs $1,200 or 200.5', '1200', '900', 'It costs $900 or 200.5'],
  ['Share it among three friends', '3', '5', 'Share it among 5 friends'],
])('in %j, %s to %s gives %j', (text, number, fresh, expected) =>
  expect(spliced(text, splicesFor(text, { number }, fresh))).toBe(expected),
);

test.each([
  ['solve 2x − 3 = 11', 'change -3 to -5', ['8']],
  ['solve 2x + 3 = 11', 'change 3 to 11 and 11 to 3', ['-4']],
  ['solve 3x + 3 = 12', 'change the second 3 to 6', ['2']],
  ['What is 15% of $40?', '$40 to $60', ['9']],
  ['Evaluate 2a + b when a = 3 and b = 4', 'use a = 9', ['22']],
  ['A right triangle has legs 3 and 4. Find the hypotenuse.', 'use a = 9 and b = 12', ['15']],
  ['solve x^2 - 5x + 6 = 0', 'use c = 4', ['1', '4']],
])('%s: %s', async (problem, request, values) =>
  expect((await refined(problem, request)).answer?.values).toEqual(values),
);

test.each([
  ['solve 3x + 3 = 12', 'change 3 to 4', /2 times/],
  ['solve 2x + 4 = 12', 'use x = 9', /not understood/],
  ['solve 2x + 4 = 12', 'change 7 to 9', /no 7/],
])('%s: %s changes nothing', (problem, request, why) => expect(refined(problem, request)).rejects.toThrow(why));

test('a lesson from a picture takes another number', async () => {
  const lesson = await analyze({ image: readFileSync('test/fixtures/input/exponent.png') }, KEYLESS);
  expect((await refined(lesson, 'change 6 to 4')).answer?.values).toEqual(['1', '4']);
});

test('a new number keeps the colours, the wording and the removed steps', async () => {
  const lesson = await analyze('solve 2x + 3 = 11', KEYLESS);
  const at = lesson.steps.findIndex(({ stepTitle }) => /divide/i.test(stepTitle));
  lesson.conceptTitle = 'Monday starter';
  lesson.steps[at]!.instruction = 'Share the 8 fairly between the 2 boxes.';
  const last = lesson.steps.at(-1)!.stepTitle;
  const before = await refined(lesson, 'make the balance purple', 'drop the last step and dark mode');
  const after = await refined(before, 'change 11 to 21', 'change 21 to 15');
  expect(after).toMatchObject({ conceptTitle: 'Monday starter', theme: { mode: 'dark' }, answer: { values: ['6'] } });
  expect(after.steps.map(({ stepTitle }) => stepTitle)).not.toContain(last);
  expect(after.steps).toHaveLength(before.steps.length);
  expect(after.steps[at]?.instruction).toBe('Share the 12 fairly between the 2 boxes.');
  expect(coloursOf(after)).toContain('purple');
});

test('wording that the new numbers make wrong is dropped, with a word', async () => {
  const lesson = await analyze('solve 2x + 3 = 11', KEYLESS);
  lesson.steps.find(({ stepTitle }) => /subtract/i.test(stepTitle))!.instruction = 'Take 3 away.';
  const { spec, changes } = await refine(lesson, 'change 3 to -5', KEYLESS);
  expect(JSON.stringify(spec)).not.toContain('away.');
  expect(changes.join()).toContain('"Take 3 away."');
});

test.each([
  ['Find the area of a triangle with base 6 cm and height 4 cm', 'triangle'],
  ['Find the area of a circle with radius 5', 'circle'],
  ['Find the area of a circle with radius 5', 'radius'],
  ['3/4 + 1/6', 'bars'],
  ['solve x^2 - 5x + 6 = 0', 'parabola'],
  ['solve 2x + 1 < 7', 'number line'],
])('in "%s" the %s can be made yellow, and then purple', async (problem, thing) => {
  const lesson = await analyze(problem, KEYLESS);
  const [before, yellow] = [coloursOf(lesson), await refined(lesson, `make the ${thing} yellow`)];
  const changed = coloursOf(yellow).flatMap((color, at) => (color === before[at] ? [] : at));
  const purple = coloursOf(await refined(yellow, `make the ${thing} purple`));
  expect(new Set(changed.map((at) => `${coloursOf(yellow)[at]} ${purple[at]}`))).toEqual(new Set(['yellow purple']));
  expect(changed.length).toBeLessThan(before.length);
});

// Chips are coloured by their meaning, and a readout is only text.
test.each(DIAGRAMS.filter(({ name }) => name !== 'chips' && name !== 'readout'))(
  'the diagram $name can be recoloured',
  async ({ example }) => {
    const spec = {
      conceptTitle: 'A picture',
      scene: { objects: { drawn: example } },
      steps: [{ stepTitle: 'Look', instruction: '' }],
    };
    expect(coloursOf(await refined(spec, 'make the diagram yellow'))).not.toEqual(coloursOf(spec));
  },
);
