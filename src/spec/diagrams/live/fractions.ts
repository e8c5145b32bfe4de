import { ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import type { Diagram } from '../../diagram.js';
import type { Amount, Color, Drawn } from '../../figure.js';
import { captionWidth } from '../measure.js';
import { KIND_COLORS, stroke } from '../terms.js';
import { applied, box, midway, minus, over, plus, times, words } from './amounts.js';
import type { Lowering, Motion } from './motion.js';

const WIDTH = 320;

interface Parts {
  readonly written: Expr;
  readonly size: Amount;
  readonly bottom: Amount;
}

function partsOf(written: Expr, motion: Motion): Parts {
  const valued = motion.valued(written);
  return { written, size: plus(valued), bottom: valued.kind === 'quotient' ? plus(valued.bottom) : 1 };
}

function wholesFor(parts: readonly Parts[], most: number, motion: Motion): number {
  const [low, high] = motion.reach(...parts.map(({ size }) => size));
  if (low < 0 || high > most) motion.fail(`A fraction that moves must stay between 0 and ${most}.`);
  return Math.max(1, Math.ceil(high - 1e-9));
}

/** Bars whose tops and bottoms follow the handles. A knob stands at the end of one that has its top to itself. */
export const liveFractionBars: Lowering = (args, motion) => {
  if (args.length > 4) motion.fail('Give 1 to 4 fractions.');
  const bars = args.map((written) => partsOf(written, motion));
  const wholes = wholesFor(bars, 6, motion);
  const left = Math.max(44, ...args.map((written) => captionWidth([motion.filled(written)]) + 16));
  const wide = (WIDTH - left - 12) / wholes;
  const shapes = bars.flatMap(({ written, size, bottom }, row): Drawn[] => {
    const [top, color] = [7 + row * 48, KIND_COLORS[row] as Color];
    const [end, piece] = [plus(left, times(wide, size)), over(wide, bottom)];
    const [numerator = written] = written.kind === 'quotient' ? childrenOf(written) : [];
    return [
      words(left / 2 - 6, top + 17, [motion.filled(written)], { color: 'ink', part: `bar${row + 1}` }),
      box(left, top, end, top + 34, { color, fill: 'strong', stroke: 'none' }),
      stroke(left, top, left, top + 34, { stroke: 'thin', repeat: [times(wholes, bottom), piece, 0] }),
      box(left, top, left + wide, top + 34, {
        color: 'ink',
        fill: 'none',
        ...(wholes > 1 && { stroke: 'thick' }),
        repeat: [wholes, wide, 0],
      }),
      ...(numerator.kind === 'symbol' && typeof bottom === 'number'
        ? motion.knob([end, top + 17], [numerator], color)
        : []),
    ];
  });
  return { width: WIDTH, height: 48 * bars.length, description: 'Fractions as bars of equal wholes.', shapes };
};

function hundredSquare(amount: Parts, motion: Motion): Diagram {
  wholesFor([amount], 1, motion);
  const [left, cell] = [80, 16];
  const full = applied('floor', times(10, amount.size));
  const [edge, rest] = [plus(left, times(cell, full)), times(10 * cell, minus(times(10, amount.size), full))];
  const look = { color: 'blue', fill: 'strong', stroke: 'none' } as const;
  const fine = { color: 'grey', stroke: 'thin' } as const;
  const shapes = [
    box(left, 4, edge, 164, look),
    box(edge, 4, plus(edge, cell), plus(4, rest), look),
    stroke(left, 4, left, 164, { ...fine, repeat: [10, cell, 0] }),
    stroke(left, 4, left + 160, 4, { ...fine, repeat: [10, 0, cell] }),
    box(left, 4, left + 160, 164, { color: 'ink', fill: 'none' }),
  ];
  return { width: WIDTH, height: 168, description: 'A hundred square, shaded to show the number.', shapes };
}

/** The overlap of two fractions, with a knob at its corner. */
export const liveFractionGrid: Lowering = ([first = ZERO, second], motion) => {
  const across = partsOf(first, motion);
  if (!second) return hundredSquare(across, motion);
  const down = partsOf(second, motion);
  const [columns, rows] = [wholesFor([across], 6, motion), wholesFor([down], 6, motion)];
  const unit = Math.floor(Math.min(240 / columns, 150 / rows));
  const [left, top] = [Math.round(180 - (columns * unit) / 2), 44];
  const [right, bottom] = [left + columns * unit, top + rows * unit];
  const [x, y] = [plus(left, times(unit, across.size)), plus(top, times(unit, down.size))];
  const fine = { color: 'grey', stroke: 'thin' } as const;
  const shapes = [
    box(left, top, x, bottom, { color: 'blue', stroke: 'none' }),
    box(left, top, right, y, { color: 'orange', stroke: 'none' }),
    box(left, top, x, y, { color: 'green', fill: 'strong', part: 'product' }),
    stroke(left, top, left, bottom, { ...fine, repeat: [times(columns, across.bottom), over(unit, across.bottom), 0] }),
    stroke(left, top, right, top, { ...fine, repeat: [times(rows, down.bottom), 0, over(unit, down.bottom)] }),
    box(left, top, left + unit, bottom, { color: 'ink', fill: 'none', repeat: [columns, unit, 0] }),
    box(left, top, right, top + unit, { color: 'ink', fill: 'none', repeat: [rows, 0, unit] }),
    words(midway(left, x), 20, [motion.filled(first)], { color: 'blue' }),
    words(left - 24, midway(top, y), [motion.filled(second)], { color: 'orange' }),
    ...motion.knob([x, y], [first, second]),
  ];
  return { width: WIDTH, height: bottom + 12, description: 'A grid in which two fractions overlap.', shapes };
};
