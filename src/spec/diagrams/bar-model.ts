import { equation, num, product } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn } from '../figure.js';
import { cuts } from './fraction-bars.js';
import { KIND_COLORS, mathAt, mathHeight, mathWidth, rectangle } from './terms.js';

const WIDTH = 320;
const NAMED_COLORS: readonly Color[] = [...KIND_COLORS, 'red'];

/** A bar called "red counters" is drawn in red. The others take the colours that are left. */
export function colorsFor(names: readonly Expr[]): (Color | undefined)[] {
  const own = names.map((name) =>
    NAMED_COLORS.find((color) => name.kind === 'text' && name.text.toLowerCase().split(' ')[0] === color),
  );
  const spare = NAMED_COLORS.filter((color) => !own.includes(color));
  return own.map((color) => color ?? spare.shift());
}

export const barModel: DiagramKind = {
  name: 'barModel',
  signature: 'barModel([name, boxes, amount?], …, each?)',
  summary: 'Bars of equal boxes that hold `each`, for ratios. "?" hides a number. Parts: bar1, bar2, ….',
  example: 'barModel(["Ann", 2, 24], ["Bo", 3, "?"], 12)',
  lower(args, context) {
    const each = args.at(-1)?.kind === 'list' ? undefined : args.at(-1);
    const bars = args.slice(0, each ? -1 : undefined).map((bar) => {
      const [name, boxes, amount] = bar.kind === 'list' ? bar.items : [];
      const count = boxes && literalValue(boxes);
      if (name && count?.isInteger && count.sign > 0) return { name, count, amount };
      return context.fail(
        `${pretty(bar)} is no bar.`,
        'Write a bar as ["Ann", 2] or ["Ann", 2, 24], with a whole number of boxes.',
      );
    });
    if (bars.length === 0 || bars.length > 6)
      return context.fail('Give 1 to 6 bars.', 'Write barModel(["Ann", 2], ["Bo", 3]).');
    const left = Math.max(...bars.map(({ name }) => mathWidth(name))) + 12;
    const right = Math.max(30, ...bars.map(({ amount }) => (amount ? mathWidth(amount) : 0))) + 12;
    const width = Math.max(WIDTH, left + right + 100);
    const box = Math.min(60, (width - left - right) / Math.max(...bars.map(({ count }) => count.toNumber())));
    const high =
      Math.max(26, ...[each, ...bars.map(({ amount }) => amount)].map((label) => (label ? mathHeight(label) : 0))) + 6;
    const fitsInside = each !== undefined && mathWidth(each) + 2 <= box;

    const colors = colorsFor(bars.map(({ name }) => name));
    const shapes = bars.flatMap(({ name, count, amount }, row): Drawn[] => {
      const [y, boxes] = [4 + row * (high + 10), count.toNumber()];
      const look = { color: colors[row], part: `bar${row + 1}` };
      const points = cuts(left, left + boxes * box, boxes, y, y + high);
      return [
        mathAt(left / 2 - 3, y + high / 2, name, { ...look, key: `name${row}` }),
        rectangle(left, y, boxes * box, high, { ...look, key: `bar${row}` }),
        ...(points.length > 0 ? [{ kind: 'path', points, stroke: 'thin', ...look } as const] : []),
        ...(fitsInside
          ? Array.from({ length: boxes }, (_, at) =>
              mathAt(left + (at + 0.5) * box, y + high / 2, each, { color: 'ink' }),
            )
          : []),
        ...(amount ? [mathAt(left + boxes * box + 8 + mathWidth(amount) / 2, y + high / 2, amount, look)] : []),
      ];
    });
    let height = bars.length * (high + 10);
    if (each && !fitsInside) {
      const caption = ['Each box: ', each.kind === 'text' ? each.text : { math: each }];
      shapes.push({ kind: 'text', at: [width / 2, height + high / 2], caption, color: 'ink' });
      height += high;
    }
    const isKnown = (value: Expr | undefined): value is Expr => value !== undefined && value.kind !== 'text';
    const claims = bars.flatMap(({ count, amount }) =>
      isKnown(each) && isKnown(amount) ? [equation(product(num(count), each), amount)] : [],
    );
    const description = `Bars of equal boxes: ${bars.map(({ name, count }) => `${name.kind === 'text' ? name.text : pretty(name)} has ${count}`).join(', ')}.`;
    return { width, height, description, shapes, claims };
  },
};
