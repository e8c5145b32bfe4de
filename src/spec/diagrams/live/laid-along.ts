import { ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { DiagramKind } from '../../diagram.js';
import type { Drawn } from '../../figure.js';
import { captionWidth } from '../measure.js';
import { itemsOf, KIND_COLORS, stroke } from '../terms.js';
import { applied, box, plus, times, words } from './amounts.js';
import { inMotion } from './motion.js';

const [WIDTH, BAR] = [320, 34];
const MOST_CUTS = 40;

export const laidAlong: DiagramKind = {
  name: 'laidAlong',
  signature: 'laidAlong([length or "", piece, count], …)',
  summary: 'Copies of a piece laid along a bar, for dividing.',
  example: 'laidAlong([6, 3/4, 8])',
  lower(args, context) {
    const [own, motion] = inMotion(args, context);
    const rows = own.map((row) => {
      const [length, piece, count] = itemsOf(row).map((item) => motion.valued(item));
      if (!length || !piece || !count || own.length > 3 || motion.reach(piece, count)[0] < 0)
        return context.fail('Give 1 to 3 lists of a length, a piece and a count, none of them negative.');
      return { length: length.kind === 'text' ? undefined : length, piece, count };
    });
    const labels = rows.flatMap(({ length, piece }) => [piece, length ?? ZERO].map((each) => motion.valueOf(each)));
    const left = Math.max(...labels.map(captionWidth)) + 16;
    const ends = rows.flatMap(({ length = ZERO, piece, count }) => [length, times(piece, applied('ceil', count))]);
    const unit = (WIDTH - left - 12) / (motion.reach(...ends)[1] || 1);
    let y = 4;
    const shapes = rows.flatMap(({ length, piece, count }, row): Drawn[] => {
      const [wide, end] = [times(unit, piece), plus(left, times(unit, piece, count))];
      const [above, top] = [y, length ? y + BAR + 3 : y];
      y = top + BAR + 12;
      const wholes = length && typeof plus(length) === 'number' ? Math.ceil(approximate(length)) : Infinity;
      const bar = length && [
        words(left / 2 - 4, above + BAR / 2, motion.valueOf(length), { color: 'blue' }),
        box(left, above, plus(left, times(unit, length)), above + BAR, { color: 'blue' }),
        ...(wholes > 1 && wholes <= MOST_CUTS
          ? [stroke(left, above, left, above + BAR, { color: 'blue', stroke: 'thin', repeat: [wholes, unit, 0] })]
          : []),
      ];
      const color = length || row === 0 ? 'orange' : KIND_COLORS[row + 1];
      // A copy that is only partly needed is only partly filled.
      return [
        ...(bar ?? []),
        words(left / 2 - 4, top + BAR / 2, motion.valueOf(piece), { color }),
        box(left, top, end, top + BAR, { color, fill: 'strong', stroke: 'none' }),
        box(left, top, plus(left, wide), top + BAR, { color, fill: 'none', repeat: [applied('ceil', count), wide, 0] }),
        ...(motion.handlesIn(piece).length === 0 ? motion.knob([end, top + BAR / 2], [count]) : []),
      ];
    });
    const said = rows.map(({ length, piece }) => {
      const size = motion.handlesIn(piece).length === 0 ? pretty(piece) : 'one piece';
      return `Copies of ${size} end to end${length && motion.handlesIn(length).length === 0 ? `, along ${pretty(length)}` : ''}.`;
    });
    return motion.checked({ width: WIDTH, height: y - 8, description: said.join(' '), shapes });
  },
};
