import { unbracketed } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { Diagram, DiagramKind } from '../diagram.js';
import type { Drawn, Position } from '../figure.js';
import { cuts, MOST_WHOLES, piecesOf } from './fraction-bars.js';
import { mathAt, mathHeight, mathWidth, rectangle, stroke } from './terms.js';

const WIDTH = 320;
export const MOST_HUNDREDS = 3;

function grid(x: number, y: number, wide: number, high: number, columns: number, rows: number): Drawn[] {
  const level = cuts(y, y + high, rows, x, x + wide).map(([down, across]): Position => [across, down]);
  return [cuts(x, x + wide, columns, y, y + high), level]
    .filter((points) => points.length > 0)
    .map((points) => ({ kind: 'path', points, color: 'grey', stroke: 'thin' }));
}

function hundredSquares(label: Expr, amount: number): Diagram {
  const count = Math.max(1, Math.ceil(amount - 1e-9));
  const side = Math.min(170, (WIDTH - 8) / count - 8);
  const shapes = Array.from({ length: count }, (_, at): Drawn[] => {
    const x = (WIDTH - count * (side + 8) + 8) / 2 + at * (side + 8);
    const tenths = Math.min(10, 10 * (amount - at));
    const full = Math.floor(tenths + 1e-9);
    const look = { color: 'blue', fill: 'strong', stroke: 'none', part: 'product' } as const;
    return [
      ...(full > 0 ? [rectangle(x, 4, (full * side) / 10, side, look)] : []),
      ...(tenths - full > 1e-9 ? [rectangle(x + (full * side) / 10, 4, side / 10, (tenths - full) * side, look)] : []),
      ...grid(x, 4, side, side, 10, 10),
      rectangle(x, 4, side, side, { color: 'ink', fill: 'none' }),
    ];
  }).flat();
  shapes.push(mathAt(WIDTH / 2, side + 12 + mathHeight(label) / 2, label, { color: 'blue' }));
  return {
    width: WIDTH,
    height: side + 16 + mathHeight(label),
    description: `Hundred squares shaded to show ${pretty(label)}.`,
    shapes,
  };
}

export const fractionGrid: DiagramKind = {
  name: 'fractionGrid',
  signature: 'fractionGrid(across, down?)',
  summary: 'A product of fractions as an overlap; one number alone (35%) on a hundred square. Part: product.',
  example: 'fractionGrid(3/4, 2/5)',
  lower([first, second], context) {
    const isPercent = first?.kind === 'call' && first.name === 'percent' && !second;
    const [across, down] = [isPercent ? first.args[0] : first, second].map((side) => side && piecesOf(side));
    const [wide = 0, high = 0] = [across, down].map((side) =>
      side ? side.count / side.perWhole / (isPercent ? 100 : 1) : 0,
    );
    if (!first || !across || (second && !down) || Math.max(wide, high) > (second ? MOST_WHOLES : MOST_HUNDREDS)) {
      return context.fail(
        `A grid takes two plain fractions up to ${MOST_WHOLES}, or one number up to ${MOST_HUNDREDS}.`,
        'Write fractionGrid(3/4, 2/5).',
      );
    }
    if (!second || !down) return hundredSquares(unbracketed(first), wide);

    const [columns, rows] = [Math.max(1, Math.ceil(wide)), Math.max(1, Math.ceil(high))];
    const [room, y] = [mathWidth(unbracketed(second)) + 20, mathHeight(first) + 16];
    const [widest, tallest] = [Math.floor((WIDTH - room - 6) / columns), Math.floor(190 / rows)];
    // A whole is square unless that would leave its cells too small to count.
    const unit = Math.min(widest, Math.max(tallest, 12 * across.perWhole));
    const unitHigh = Math.min(tallest, Math.max(widest, 12 * down.perWhole));
    const x = Math.round((WIDTH - room - columns * unit) / 2 + room);
    const [allWide, allHigh] = [columns * unit, rows * unitHigh];
    const shapes: Drawn[] = [
      rectangle(x, y, wide * unit, allHigh, { color: 'blue', stroke: 'none', part: 'across', key: 'across' }),
      rectangle(x, y, allWide, high * unitHigh, { color: 'orange', stroke: 'none', part: 'down', key: 'down' }),
      rectangle(x, y, wide * unit, high * unitHigh, {
        color: 'green',
        fill: 'strong',
        part: 'product',
        key: 'product',
      }),
      ...grid(x, y, allWide, allHigh, columns * across.perWhole, rows * down.perWhole),
      ...grid(x, y, allWide, allHigh, columns, rows).map(
        (lines): Drawn => ({ ...lines, color: 'ink', stroke: undefined }),
      ),
      rectangle(x, y, allWide, allHigh, { color: 'ink', fill: 'none', key: 'frame' }),
      stroke(x, y - 7, x + wide * unit, y - 7, { color: 'blue', stroke: 'thick', part: 'across' }),
      stroke(x - 7, y, x - 7, y + high * unitHigh, { color: 'orange', stroke: 'thick', part: 'down' }),
      mathAt(x + (wide * unit) / 2, (y - 10) / 2, unbracketed(first), { color: 'blue', part: 'across' }),
      mathAt(x - room / 2 - 4, y + (high * unitHigh) / 2, unbracketed(second), { color: 'orange', part: 'down' }),
    ];
    const description = `A grid in which ${pretty(first)} across and ${pretty(second)} down overlap in ${across.count * down.count} cells. One whole has ${across.perWhole * down.perWhole}.`;
    return { width: WIDTH, height: y + Math.max(allHigh, mathHeight(second)) + 4, description, shapes };
  },
};
