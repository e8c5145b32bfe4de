import { equation, sum, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { Drawn } from '../../figure.js';
import { captionWidth } from '../measure.js';
import { itemsOf, mathHeight, mathWidth, Palette, stroke } from '../terms.js';
import { box, clamped, scaled, words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, MOST_TERMS] = [320, 9];

/** `algebraTiles(sum, sum, x = t)`: each term as a bar that starts where the last one ended. Equal sums end level. */
export const liveTiles: Lowering = (args, motion) => {
  const sums = args.map((arg) => itemsOf(arg));
  const all = sums.flat();
  if (all.length > MOST_TERMS) motion.fail(`Tiles that move take at most ${MOST_TERMS} terms.`);
  const endsOf = (terms: readonly Expr[]): Expr[] =>
    terms.map((_, at) => motion.valued(sum(...terms.slice(0, at + 1))));
  // A long term is written over its bar, so that the bars keep their room.
  const isLong = (term: Expr): boolean => mathWidth(term) > WIDTH / 3;
  const left = Math.max(0, ...all.filter((term) => !isLong(term)).map(mathWidth)) + 8;
  const right = WIDTH - Math.max(...all.map((term) => captionWidth([motion.worked(term)]))) - 8;
  const x = scaled(motion.reach(0, ...sums.flatMap(endsOf)), left, Math.max(left + 60, right));
  const [whole = ZERO, ...others] = sums.map((terms) => motion.valued(sum(...terms)));
  const palette = new Palette();
  const shapes: Drawn[] = [];
  let y = 2;
  for (const [row, terms] of sums.entries()) {
    if (row > 0) shapes.push(stroke(2, y + 5, WIDTH - 2, y + 5, { color: 'grey', stroke: 'thin' }));
    y += row > 0 ? 10 : 0;
    const ends = endsOf(terms);
    for (const [at, term] of terms.entries()) {
      const [high, level] = [mathHeight(term) + 4, y + (mathHeight(term) + 4) / 2];
      const middle = isLong(term) ? y + high + 10 : level;
      shapes.push(
        words(isLong(term) ? 2 : left - 6, level, [{ math: term }], { align: isLong(term) ? 'start' : 'end' }),
        box(x(ends[at - 1] ?? 0), middle - 8, x(ends[at] as Expr), middle + 8, {
          color: palette.ofTerm(term),
          fill: 'strong',
        }),
        // Row by row, so that it does not run through a long term.
        stroke(x(0), isLong(term) ? y + high : y, x(0), y + high + (isLong(term) ? 20 : 0), { stroke: 'thin' }),
        words(WIDTH - 2, middle, [motion.worked(term)], { align: 'end', color: 'grey' }),
      );
      y += isLong(term) ? high + 20 : high;
    }
  }
  const top = all[0] && isLong(all[0]) ? mathHeight(all[0]) + 6 : 0;
  shapes.push(
    stroke(x(whole), top, x(whole), y + 4, { color: 'purple', stroke: 'dashed' }),
    words(clamped(x(whole), 50, WIDTH - 50), y + 16, [motion.worked(whole)], { color: 'purple', bold: true }),
  );
  const description = `The terms of ${args.map((arg) => pretty(arg)).join(' and of ')}, as bars end to end.`;
  return { width: WIDTH, height: y + 26, description, shapes, claims: others.map((other) => equation(whole, other)) };
};
