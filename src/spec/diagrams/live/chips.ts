import { power, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { PowerNode } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import type { Amount, Caption, Drawn, Look } from '../../figure.js';
import { colorsFor } from '../bar-model.js';
import { itemsOf, KIND_COLORS, mathAt, mathWidth, stroke } from '../terms.js';
import { applied, box, compared, plus, times, words } from './amounts.js';
import type { Lowering } from './motion.js';

const WIDTH = 320;
const [CHIP, ROW] = [26, 32];

function chipRow(name: Caption, count: Amount, left: Amount, y: number, look: Look): Drawn[] {
  const [repeat, middle] = [[count, CHIP + 2, 0] as const, plus(left, CHIP / 2)];
  return [
    box(left, y, plus(left, CHIP), y + CHIP, { ...look, repeat }),
    words(middle, y + CHIP / 2, name, { color: 'ink', repeat }),
  ];
}

/** Powers of one base with exponents that move: a product, a quotient, or a power of a power. */
export const liveFactorChips: Lowering = ([expr = ZERO], motion) => {
  const isNested = expr.kind === 'power' && expr.base.kind === 'power';
  const powers = (isNested ? [expr.base] : expr.kind === 'power' ? [expr] : childrenOf(expr)).map((part) =>
    part.kind === 'power' && motion.reach(part.exponent)[1] <= 9
      ? part
      : motion.fail('Give powers with exponents up to 9.'),
  );
  const rowOf = ({ base, exponent }: PowerNode, row: number, look: Look): Drawn[] => [
    words(28, row * ROW + 15, [motion.filled(power(base, exponent))], look),
    ...chipRow([{ math: base }], plus(exponent), 60, row * ROW + 2, look),
  ];
  const count = isNested ? Math.min(6, motion.reach(expr.exponent)[1]) : powers.length;
  const shapes = Array.from({ length: count }).flatMap((_, row) => {
    const drawn = rowOf(powers[isNested ? 0 : row] as PowerNode, row, { color: KIND_COLORS[isNested ? 0 : row % 4] });
    return isNested ? drawn.map((shape) => ({ ...shape, when: compared(expr.exponent, '>', row) })) : drawn;
  });
  if (expr.kind === 'quotient') {
    const pairs = applied('min', ...powers.map(({ exponent }) => exponent));
    shapes.push(
      stroke(4, ROW - 1, WIDTH - 4, ROW - 1),
      stroke(63, 2 * ROW - 3, 83, 1, { color: 'red', repeat: [pairs, CHIP + 2, 0] }),
    );
  }
  return { width: WIDTH, height: count * ROW, description: 'Powers, with their factors in rows.', shapes };
};

/** `chips([name, count], …, [marked positions])`: a row of balls for each kind. */
export const liveChips: Lowering = (args, motion) => {
  const kinds = args.filter((arg) => itemsOf(arg)[0]?.kind === 'text').map(itemsOf);
  const marked = args.slice(kinds.length).flatMap((arg) => itemsOf(arg).map((place) => approximate(place) - 1));
  const colors = colorsFor(kinds.map(([name = ZERO]) => name));
  const most = motion.reach(...kinds.map(([, count = ZERO]) => count))[1];
  const left = Math.max(...kinds.map(([name = ZERO]) => mathWidth(name))) + 10;
  const pitch = Math.min(CHIP, (WIDTH - left - 14) / most);
  const shapes = kinds.flatMap(([name = ZERO, count = ZERO], row): Drawn[] => {
    const [y, color, isMarked] = [row * (ROW + 8) + 20, colors[row], marked.includes(row)];
    const look: Look = isMarked ? { fill: 'strong', part: 'marked' } : { stroke: 'thin' };
    return [
      mathAt(left / 2 - 3, y, name, { color }),
      {
        kind: 'arc',
        center: [left + pitch / 2, y],
        radius: pitch / 2 - 1.5,
        color,
        repeat: [plus(count), pitch, 0],
        ...look,
      },
      ...motion.knob([plus(left - pitch / 2, times(pitch, count)), y], [count], color),
    ];
  });
  return { width: WIDTH, height: kinds.length * (ROW + 8), description: 'A row of balls for each kind.', shapes };
};
