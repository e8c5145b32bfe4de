import { difference, equation, neg, num, power, product, sum } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import { captionWidth } from './measure.js';
import { rectangle } from './terms.js';

const STAGES = ['start', 'split', 'complete'];
const [LEFT, TOP, SIDE, STRIP] = [62, 40, 112, 66];
const TWO = num(2);

type Box = readonly [left: number, top: number, width: number, height: number];

export const completedSquare: DiagramKind = {
  name: 'completedSquare',
  signature: 'completedSquare(x, b, "start" | "split" | "complete")',
  summary: 'x² + bx as a square and a strip, then with half the strip moved, then with the corner filled.',
  example: 'completedSquare(x, 6, "complete")',
  lower([letter, coefficient, stage], context) {
    const b = coefficient && literalValue(coefficient);
    if (letter?.kind !== 'symbol' || !b || b.isZero || stage?.kind !== 'text' || !STAGES.includes(stage.text)) {
      return context.fail(
        'This takes a letter, a number other than 0 and a stage.',
        'Such as completedSquare(x, 6, "split").',
      );
    }
    const half = b.div(Rational.of(2));
    const times = (value: Rational): Expr => {
      const size = value.abs().isOne ? letter : product(num(value.abs()), letter);
      return value.sign < 0 ? neg(size) : size;
    };
    const [strip, corner] = [times(half), num(half.mul(half))];
    const stripLook: Look = b.sign < 0 ? { color: 'red', stroke: 'dashed' } : { color: 'green' };
    const [right, below] = [LEFT + SIDE, TOP + SIDE];
    const shapes = [
      ...piece([LEFT, TOP, SIDE, SIDE], power(letter, TWO), { color: 'blue', key: 'square' }),
      above(LEFT + SIDE / 2, letter),
      beside(TOP + SIDE / 2, letter),
      ...piece([right, TOP, STRIP, SIDE], strip, { ...stripLook, key: 'stays' }),
      above(right + STRIP / 2, num(half)),
    ];
    if (stage.text === 'start') {
      shapes.push(...piece([right + STRIP, TOP, STRIP, SIDE], strip, { ...stripLook, key: 'moves' }));
      shapes.push(above(right + STRIP * 1.5, num(half)));
    } else {
      const filled = stage.text === 'complete';
      const look: Look = filled ? { color: 'orange' } : { color: 'grey', fill: 'none', stroke: 'dashed' };
      shapes.push(...piece([LEFT, below, SIDE, STRIP], strip, { ...stripLook, key: 'moves' }));
      shapes.push(beside(below + STRIP / 2, num(half)));
      shapes.push(...piece([right, below, STRIP, STRIP], filled ? corner : undefined, { ...look, key: 'corner' }));
    }
    const area = sum(power(letter, TWO), times(b));
    const side = half.sign < 0 ? difference(letter, num(half.abs())) : sum(letter, num(half));
    const whole = stage.text === 'complete' ? `, and a corner of ${pretty(corner)} that completes the square` : '';
    return {
      width: 320,
      height: below + STRIP + 6,
      description: `${pretty(area)} as a square and two strips of ${pretty(strip)}${whole}.`,
      shapes,
      claims: [equation(sum(power(letter, TWO), strip, strip, corner), power(side, TWO))],
    };
  },
};

const above = (x: number, math: Expr): Drawn => ({ kind: 'text', at: [x, TOP - 20], caption: [{ math }] });
const beside = (y: number, math: Expr): Drawn => ({
  kind: 'text',
  at: [LEFT - 8, y],
  caption: [{ math }],
  align: 'end',
});

function piece([left, top, width, height]: Box, area: Expr | undefined, look: Look): Drawn[] {
  const caption = area ? [{ math: area }] : ['?'];
  // A long number starts inside its piece and runs on into the free space to the right.
  const x = left + Math.max(width / 2, look.key === 'corner' ? captionWidth(caption) / 2 + 4 : 0);
  return [
    rectangle(left, top, width, height, look),
    { kind: 'text', at: [x, top + height / 2], caption, key: `${look.key}Area` },
  ];
}
