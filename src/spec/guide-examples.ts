import type { MathSpec } from './schema.js';

/** The guide's lesson about a figure. */
export const FIGURE_EXAMPLE: MathSpec = {
  conceptTitle: 'The area of a triangle',
  goal: ['area(t1) = b*h/2'],
  scene: {
    params: { b: { min: 4, max: 8, value: 6 }, h: { min: 2, max: 5, value: 3 } },
    objects: {
      A: 'point(0, 0)',
      B: { is: 'point(b, 0)', drag: 'b' },
      C: { is: 'point(1, h)', drag: 'h' },
      base: { is: 'segment(A, B)', color: 'green', label: '$b$' },
      height: { is: 'segment(C, foot(C, A, B))', color: 'purple', label: '$h$', stroke: 'dashed' },
      t1: { is: 'polygon(A, B, C)', color: 'blue', name: 'triangle' },
      t2: { is: 'polygon(A, B, C)', color: 'orange', name: 'its copy' },
      whole: { is: 'polygon(A, B, B + C, C)', fill: 'none', name: 'the parallelogram' },
    },
  },
  steps: [
    {
      stepTitle: 'A triangle',
      instruction: 'This [triangle](t1) has [base](base) {b} and [height](height) {h}. Drag its corners.',
      show: ['t1', 'base', 'height', 'B', 'C'],
    },
    {
      stepTitle: 'Turn a copy',
      instruction: 'Half a turn puts [a copy](t2) beside it. The two make a parallelogram of area $b*h$.',
      show: ['t2', 'whole'],
      move: { t2: 'turn(midpoint(B, C), 180°)' },
      claims: ['tiles(whole, t1, t2)', 'area(t1) = area(whole)/2 = b*h/2'],
      task: {
        kind: 'blank',
        prompt: 'Together they cover {b*h}. What does one cover?',
        answer: 'b*h/2',
        equals: 'area(t1)',
      },
    },
  ],
};

/** The guide's lesson that solves a problem. */
export const PROBLEM_EXAMPLE: MathSpec = {
  conceptTitle: 'Solve 2x + 3 = 11',
  problem: 'solve(2x + 3 = 11, x)',
  answer: { kind: 'roots', text: 'x = 4', values: ['4'] },
  goal: ['2x + 3 = 11 <=> x = 4'],
  scene: { objects: { before: 'balance(2x + 3 = 11)', after: 'balance(2x = 8)' } },
  steps: [
    { stepTitle: 'The problem', instruction: 'The pans balance: $2x + 3 = 11$.', only: ['before'] },
    {
      stepTitle: 'Take 3, then halve',
      instruction: 'Take 3 from both sides, then halve both sides.',
      only: ['after'],
      claims: ['2x + 3 = 11 <=> 2x = 8', '2x = 8 <=> x = 4'],
    },
  ],
};
