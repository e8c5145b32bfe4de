import { readdirSync, readFileSync } from 'node:fs';
import { compilePage } from '../../src/page/compile.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';
import type { MathSpec } from '../../src/spec/schema.js';
import { packagePath } from '../../src/support/package-files.js';

export const pageOf = (spec: MathSpec): string => compilePage(checkLesson(readSpec(spec)));

/** The built-in lessons, by file name. */
export const EXAMPLES: [name: string, spec: MathSpec][] = readdirSync(packagePath('examples'))
  .filter((name) => name.endsWith('.json'))
  .map((name) => [name, JSON.parse(readFileSync(packagePath('examples', name), 'utf8')).concept]);

/** A lesson with a handle, a slider, a move, live numbers and one task of each kind. */
export const TRIANGLE: MathSpec = {
  conceptTitle: 'Half a rectangle',
  goal: ['area(t) = a*b/2'],
  scene: {
    params: { a: { min: 2, max: 6, value: 4, step: 0.5 }, b: { min: 2, max: 5, value: 3, step: 1 } },
    objects: {
      O: { is: 'point(0, 0)', label: 'O' },
      A: { is: 'point(a, 0)', label: 'A', drag: 'a' },
      B: { is: 'point(0, b)', label: 'B' },
      M: 'midpoint(A, B)',
      t: { is: 'polygon(O, A, B)', color: 'blue' },
      twin: { is: 'polygon(O, A, B)', color: 'orange' },
    },
  },
  steps: [
    {
      stepTitle: 'A triangle',
      instruction: 'This [triangle](t) has area {a*b/2}, and its longest side is {length(A, B)}.',
      visualFocus: 'A right triangle.',
      show: ['O', 'A', 'B', 't'],
    },
    { stepTitle: 'Turn a copy', instruction: 'A copy turns.', show: ['twin'], move: { twin: 'turn(M, 180°)' } },
    {
      stepTitle: 'Halve it',
      instruction: 'The triangle is half of the rectangle.',
      hide: ['twin'],
      claims: ['area(t) = a*b/2'],
      task: { kind: 'blank', prompt: 'What is half of 5?', answer: '5/2', equals: '0.5*5', hint: 'Share 5 between 2.' },
    },
    {
      stepTitle: 'Another way',
      instruction: 'Halve one side first.',
      claims: ['a*b/2 = (a/2)*b'],
      task: {
        kind: 'choice',
        prompt: 'Which is the same?',
        options: [
          { text: 'Halve both', claim: 'a*b/2 = (a/2)*(b/2)', feedback: 'That is a quarter.' },
          { text: 'Halve one', claim: 'a*b/2 = (a/2)*b' },
        ],
      },
    },
    {
      stepTitle: 'Your own',
      instruction: 'Well made.',
      task: { kind: 'match', prompt: 'Make the area 9.', target: 'a*b/2 = 9' },
    },
  ],
};

/** A problem with an answer and no figure. */
export const EQUATION: MathSpec = {
  conceptTitle: 'Solve an equation',
  problem: '2x + 3 = 11',
  answer: { kind: 'roots', text: 'x = 4', values: ['4'] },
  goal: ['2x + 3 = 11 <=> x = 4'],
  notices: ['The 3 was read as a whole number.'],
  steps: [
    { stepTitle: 'Subtract', instruction: 'Take 3 from both sides.', claims: ['2x + 3 = 11 <=> 2x = 8'] },
    { stepTitle: 'Divide', instruction: 'Halve both sides.', claims: ['2x = 8 <=> x = 4'] },
  ],
};
