import { decimal, num, quoted } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import { CHART_WIDTH, Labels, listOf, markedFirst, numberIn, positionsIn, spoken } from './chart-parts.js';
import { mathAt, mathHeight, rectangle, stroke } from './terms.js';

const MOST_BARS = 30;
const TALLEST = 140;
const STYLES = ['steps', 'paired', 'levelled'];

function stacked(lower: Expr, upper: Expr | undefined): Expr {
  const [a, b] = [literalValue(lower), upper && literalValue(upper)];
  return a && b ? (lower.kind === 'quotient' ? num : decimal)(a.add(b)) : lower;
}

export const bars: DiagramKind = {
  name: 'bars',
  signature: 'bars([names], [heights], [marked positions]?, level?, "steps" | "paired" | "levelled" | "title")',
  summary:
    'A bar chart. "?" hides a height. "steps" colours each rise; "paired" stacks the bars again in reverse; "levelled" evens them out. Parts: marked, steps, level.',
  example: 'bars([1, 2, 3, 4], [3, 7, 11, "?"], [3], "steps", "position")',
  lower([first, second, ...options], context) {
    const names = listOf(first, MOST_BARS, 'names', context);
    const values = listOf(second, MOST_BARS, 'heights', context);
    if (names.length !== values.length) context.fail('Give one height for each name.');
    const marked = positionsIn(
      options.find(({ kind }) => kind === 'list'),
      names.length,
      context,
    );
    const words = options.flatMap((option) => (option.kind === 'text' ? option.text : []));
    const title = words.find((word) => !STYLES.includes(word));
    const levelAt = options.find(({ kind }) => kind !== 'list' && kind !== 'text');
    const level = levelAt && numberIn(levelAt, context);
    const heights = values.map((value) => (value.kind === 'text' ? undefined : numberIn(value, context)));
    const added = words.includes('paired') ? heights.toReversed() : [];
    const ends = [0, level ?? 0, ...heights.flatMap((height = 0, at) => [height, height + (added[at] ?? 0)])];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];

    const room = Math.max(...values.map(mathHeight)) + 6;
    const y = (value: number): number => room + (high === low ? TALLEST : ((high - value) / (high - low)) * TALLEST);
    const slot = Math.min(64, (CHART_WIDTH - 8) / names.length);
    const x = (at: number): number => CHART_WIDTH / 2 + (at + 0.5 - names.length / 2) * slot;
    const half = Math.min(18, slot * 0.38);
    const labels = new Labels();
    const shapes: Drawn[] = [];
    const block = (at: number, from: number, to: number, look: Look): void => {
      const [top, bottom] = [y(Math.max(from, to)), y(Math.min(from, to))];
      shapes.push(rectangle(x(at) - half, top, 2 * half, bottom - top, look));
      labels.keepClear([x(at) - half, top, x(at) + half, bottom]);
    };
    const plain: Look = { color: context.color ?? 'blue' };
    const lookOf = (at: number): Look => (marked.has(at) ? { color: 'orange', part: 'marked' } : plain);
    heights.forEach((height, at) => {
      if (height === undefined) return;
      const [before, extra] = [heights[at - 1], added[at]];
      const reached = words.includes('levelled') ? (level ?? height) : height;
      block(at, 0, reached, { ...lookOf(at), ...(marked.has(at) && { fill: 'strong' }), key: `bar${at}` });
      const change: Look =
        Math.abs(height) > Math.abs(reached) ? { stroke: 'dashed', fill: 'none' } : { fill: 'strong' };
      if (reached !== height) block(at, height, reached, { color: 'green', part: 'steps', ...change });
      if (extra !== undefined) block(at, height, height + extra, { color: 'green', part: 'steps' });
      if (before === undefined || !words.includes('steps')) return;
      const isDrop = Math.abs(height) < Math.abs(before);
      block(at, before, height, {
        color: 'green',
        part: 'steps',
        ...(isDrop ? { stroke: 'dashed' } : { fill: 'strong' }),
      });
    });
    const [left, right] = [x(-0.5), x(names.length - 0.5)];
    shapes.push(stroke(left, y(0), right, y(0), { color: 'grey', stroke: 'thin' }));
    if (level !== undefined)
      shapes.push(stroke(left, y(level), right, y(level), { color: 'purple', stroke: 'dashed', part: 'level' }));

    const nameRoom = Math.max(...names.map(mathHeight)) + 8;
    const foot = y(low) + (low < 0 ? room : 0);
    for (const at of markedFirst(names.length, marked)) {
      const [value = quoted(''), name = quoted(''), height = 0] = [values[at], names[at], heights[at]];
      const reach = [
        height,
        height + (added[at] ?? 0),
        words.includes('steps') && heights[at] !== undefined ? (heights[at - 1] ?? height) : height,
      ];
      const away = (height < 0 ? 1 : -1) * (mathHeight(value) / 2 + 3);
      const tip = y(height < 0 ? Math.min(...reach) : Math.max(...reach));
      // A label that the level would strike through goes beyond it.
      const isStruck = level !== undefined && Math.abs(y(level) - tip - away) < Math.abs(away);
      const label = added.length > 0 ? stacked(value, values.at(-1 - at)) : value;
      if (!words.includes('levelled')) labels.write(x(at), (isStruck ? y(level) : tip) + away, label, lookOf(at));
      if (spoken(name)) labels.write(x(at), foot + nameRoom / 2 + 2, name, { color: 'ink' });
    }
    if (title) shapes.push(mathAt(CHART_WIDTH / 2, foot + nameRoom + 10, quoted(title), { color: 'grey' }));
    return {
      width: CHART_WIDTH,
      height: foot + nameRoom + (title ? 22 : 2),
      description: `Bars of heights ${values.map(spoken).join(', ')}.`,
      shapes: [...shapes, ...labels.shapes],
    };
  },
};
