import { neg, sum, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Amount, Drawn } from '../../figure.js';
import { spoken } from '../chart-parts.js';
import { captionWidth } from '../measure.js';
import { TAPE_COLORS } from '../tape.js';
import { itemsOf, KIND_COLORS } from '../terms.js';
import { applied, box, compared, midway, plus, times, words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, HIGH] = [320, 30];

/** Tapes to scale, whose pieces show their values. What stands under a tape is the sum of its pieces. */
export const liveTape: Lowering = (args, motion) => {
  const rows = args
    .filter(({ kind }) => kind === 'list')
    .map((row) => {
      const [name = ZERO, ...rest] = itemsOf(row);
      const pieces = rest
        .filter(({ kind }) => kind === 'list')
        .map((piece, at) => {
          const [written = ZERO, label = ZERO, color] = itemsOf(piece);
          const isGone = motion.reach(written)[1] < 0;
          const size = motion.valued(isGone ? neg(written) : written);
          return { size, label, isGone, color: TAPE_COLORS[color ? approximate(color) - 1 : at % KIND_COLORS.length] };
        });
      return { name, pieces, hasTotal: rest.at(-1)?.kind !== 'list' };
    });
  const sizes = rows.map(({ pieces }) => pieces.map(({ size }) => size));
  if (rows.length === 0 || rows.length > 5 || motion.reach(...sizes.flat())[0] < 0)
    motion.fail('Give 1 to 5 tapes, in which no piece changes its sign.');
  const unit = (WIDTH - 6) / (motion.reach(...sizes.map((row) => sum(...row)))[1] || 1);
  const shapes: Drawn[] = [];
  let y = 0;
  for (const { name, pieces, hasTotal } of rows) {
    if (spoken(name)) shapes.push(words(2, y + 9, [spoken(name)], { align: 'start', color: 'ink' }));
    y += spoken(name) ? 20 : 0;
    const edge = (at: number): Amount => plus(2, times(unit, plus(...pieces.slice(0, at).map(({ size }) => size))));
    for (const [at, { size, label, isGone, color }] of pieces.entries()) {
      const caption = motion.valueOf(label);
      const least = (captionWidth(caption) - 2) / unit;
      const [narrowest, widest] = motion.reach(size);
      shapes.push(
        box(edge(at), y, edge(at + 1), y + HIGH, { color, ...(isGone && { fill: 'none', stroke: 'dashed' }) }),
      );
      const room = narrowest < least && { when: compared(size, '>=', least) };
      if (widest >= least)
        shapes.push(words(midway(edge(at), edge(at + 1)), y + HIGH / 2, caption, { color: 'ink', ...room }));
    }
    y += HIGH + 6;
    if (!hasTotal) continue;
    const [end, whole] = [edge(pieces.length), [motion.worked(sum(...pieces.map(({ size }) => size)))]];
    shapes.push(
      {
        kind: 'path',
        points: [
          [2, y - 3],
          [2, y + 3],
          [end, y + 3],
          [end, y - 3],
        ],
        color: 'grey',
        stroke: 'thin',
      },
      words(applied('max', captionWidth(whole) / 2, times(0.5, end)), y + 15, whole, { color: 'ink' }),
    );
    y += 26;
  }
  return { width: WIDTH, height: y, description: 'Bars to scale, whose pieces follow the handle.', shapes };
};
