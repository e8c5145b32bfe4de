import { tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Family } from '../../../solve/coordinates/ids.js';
import type { Language } from '../../wording.js';
import { asked } from '../numbers/asked.js';
import { inWords, math, titleOr } from '../phrases.js';
import { findingsInWords, quotedStatement } from './findings.js';
import { pair } from './points.js';

const KEY_POINTS: Partial<Record<Family, readonly [title: string, why: string]>> = {
  abs: ['Find the corner', 'The graph turns where the inside of the absolute value is 0.'],
  sqrt: [
    'Find the start',
    'A square root needs an inside that is not negative, so the graph starts where the inside is 0.',
  ],
  cbrt: ['Find the middle', 'The graph is steepest where the inside of the cube root is 0.'],
  quotient: ['Find the gap', 'Nothing can be divided by 0, so the graph has a gap where the denominator is 0.'],
};
const SHAPES: Partial<Record<Family, string>> = {
  abs: 'Join them with straight lines, which meet at the corner.',
  sqrt: 'Join them with a smooth curve that goes one way only from its start.',
  quotient: 'Join them on each side of the gap, but never across it.',
  straight: 'The graph is the straight line through them. Every point on it is a solution of the equation.',
};
const CROSSINGS = [
  'negative, so the graph never meets the axis',
  'zero, so the graph just touches the axis',
  'positive, so the quadratic formula gives two crossings',
];

export const curveSteps = {
  'pose-parabola': ({ args: { height, lead, isUpwards, findings } }) => ({
    title: titleOr(`The graph of y = ${pretty(height)}`, 'The graph of a quadratic'),
    text: `The graph of $y$ = ${math(height)} is a parabola. The number in front of $x^2$ is ${math(lead)}, so it opens ${isUpwards ? 'upwards' : 'downwards'}.`,
    answer: findingsInWords(findings, isUpwards),
  }),
  'axis-of-symmetry': ({ args: { a, b } }) => ({
    title: 'Find the axis of symmetry',
    text: `The graph of $a*x^2 + b*x + c$ is its own mirror image in the vertical line at $-b/(2*a)$. Here $a$ is ${math(a)} and $b$ is ${math(b)}.`,
  }),
  'find-vertex'(step) {
    const { point, isUpwards, isForRange } = step.args;
    const range = ` The curve goes ${isUpwards ? 'up' : 'down'} from there without end, so that is where the range ${isUpwards ? 'starts' : 'stops'}.`;
    return {
      title: 'Find the vertex',
      text: `The vertex lies on the axis, so put ${math(point.x)} for $x$. It is ${pair(point)}, and ${math(point.y)} is the ${isUpwards ? 'minimum' : 'maximum'} value.${isForRange ? range : ''}`,
      prompt: `What is $y$ when $x$ is ${math(point.x)}?`,
      hint: `Work out ${asked(step)}.`,
    };
  },
  'height-at-zero': ({ args }) => ({
    title: 'Find the y-intercept',
    text: `On the $y$-axis $x$ is 0, so the graph crosses it at ${pair(args.point)}.`,
    prompt: 'What is $y$ when $x$ is 0?',
    isSpareTask: true,
  }),
  'count-crossings': (step) => ({
    title: 'Find the x-intercepts',
    ...(step.args.factored
      ? {
          text: `On the $x$-axis $y$ is 0. The quadratic factors as ${math(step.args.factored)}, and a product is 0 only where one of its factors is.`,
          prompt: `What is the ${step.args.count > 1 ? 'greater ' : ''}value of $x$ at which $y$ is 0?`,
          hint: 'Factor the quadratic.',
        }
      : {
          text: `On the $x$-axis $y$ is 0. The discriminant $b^2 - 4*a*c$ is ${CROSSINGS[step.args.count]}.`,
          prompt: 'What is the discriminant, $b^2 - 4*a*c$?',
          hint: `Work out ${asked(step)}.`,
          isSpareTask: true,
        }),
  }),
  'mirror-points': ({ args: { reach, isDrawn } }) => ({
    title: isDrawn ? 'Draw the curve' : 'Check',
    text: `${isDrawn ? 'Draw a smooth curve through the points. ' : ''}To check the symmetry, go ${math(reach)} to each side of the vertex: the heights agree. Drag the red point along the curve to see it turn.`,
  }),
  'pose-table': ({ args: { statement, points } }) => ({
    title: points
      ? titleOr(`A table of values for ${pretty(statement)}`, 'A table of values')
      : titleOr(`Graph ${pretty(statement)}`, 'The graph of a function'),
    text: `In ${quotedStatement(statement)}, each value of $x$ gives one value of $y$, and so one point.`,
    answer: points?.map(({ x, y }) => pretty(tuple(x, y))).join(', '),
  }),
  'key-point'({ args: { family, x } }) {
    const [title = '', why] = KEY_POINTS[family] ?? [];
    return { title, text: `${why} That is when $x$ is ${math(x)}.` };
  },
  'plot-points': (step) => ({
    title: 'Plot some points',
    text: `Work out $y$ when $x$ is ${inWords(step.args.inputs.map(math))}, and plot each pair.`,
    prompt: `What is $y$ when $x$ is ${step.args.inputs.map(math).at(-1)}?`,
    hint: `Work out ${asked(step)}.`,
  }),
  'join-points': ({ args }) => ({
    title: 'Draw the graph',
    text: SHAPES[args.family] ?? 'Join them with a smooth curve.',
  }),
} satisfies Partial<Language['steps']>;
