import { product } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { Drawn } from '../../figure.js';
import { colorsFor } from '../bar-model.js';
import { captionWidth } from '../measure.js';
import { itemsOf, mathAt, mathWidth } from '../terms.js';
import { box, compared, plus, times, words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, BAR] = [320, 32];

/** `barModel([name, boxes], …, each)`: boxes that grow with what each holds. */
export const liveBarModel: Lowering = (args, motion) => {
  const each = args.at(-1) as Expr;
  const bars = args.slice(0, -1).map((bar) => {
    const [name, boxes] = itemsOf(bar);
    if (!name || !boxes || motion.reach(boxes, each)[0] < 0) return motion.fail(`${pretty(bar)} is no bar.`);
    return { name, boxes, amount: motion.valueOf(product(boxes, each)) };
  });
  const left = Math.max(...bars.map(({ name }) => mathWidth(name))) + 12;
  const right = Math.max(...bars.map(({ amount }) => captionWidth(amount))) + 18;
  const unit = (WIDTH - left - right) / (motion.reach(...bars.map(({ boxes }) => product(boxes, each)))[1] || 1);
  const [wide, inside] = [times(unit, motion.valued(each)), motion.valueOf(each)];
  const colors = colorsFor(bars.map(({ name }) => name));
  const longest = Math.max(...bars.map(({ boxes }) => motion.reach(boxes)[1]));
  const handled = bars.findIndex(({ boxes }) => motion.reach(boxes)[1] === longest);
  const shapes = bars.flatMap(({ name, boxes, amount }, row): Drawn[] => {
    const [top, color, repeat] = [4 + row * (BAR + 10), colors[row], [plus(boxes), wide, 0] as const];
    const [end, middle] = [plus(left, times(wide, boxes)), top + BAR / 2];
    const when = compared(wide, '>', captionWidth(inside) + 2);
    return [
      mathAt(left / 2 - 3, middle, name, { color }),
      box(left, top, plus(left, wide), top + BAR, { color, repeat, part: `bar${row + 1}` }),
      words(plus(left, times(0.5, wide)), middle, inside, { color: 'ink', repeat, when }),
      words(plus(end, 14), middle, amount, { color, align: 'start' }),
      ...(row === handled ? motion.knob([end, top + BAR], [each]) : []),
    ];
  });
  return {
    width: WIDTH,
    height: bars.length * (BAR + 10) + 6,
    description: 'Bars of boxes that all hold the same.',
    shapes,
  };
};
