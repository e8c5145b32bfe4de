import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn, Look } from '../figure.js';
import { CHART_WIDTH, listOf, positionsIn, spoken } from './chart-parts.js';
import { mathAt, mathHeight, mathWidth, rectangle } from './terms.js';

export const MOST_CHIPS = 60;
const COLORS: readonly Color[] = ['blue', 'orange', 'green', 'purple', 'red', 'yellow'];

export const chips: DiagramKind = {
  name: 'chips',
  signature: 'chips([items], [marked positions]?)',
  summary: 'Outcomes or data, one to a box. They glide when reordered. A colour such as "red" is a ball. Part: marked.',
  example: 'chips([1, 2, 3, 4, 5, 6], [2, 4, 6])',
  lower([first, second], context) {
    const items = listOf(first, MOST_CHIPS, 'items', context);
    const marked = positionsIn(second, items.length, context);
    const names = items.map(spoken);
    const areBalls = names.every((name) => COLORS.some((color) => color === name));
    const wide = areBalls ? 32 : Math.max(32, ...items.map((item) => mathWidth(item) + 12));
    const high = Math.max(32, ...items.map((item) => mathHeight(item) + 10));
    const fitting = Math.max(1, Math.floor(CHART_WIDTH / wide));
    const rows = Math.ceil(items.length / fitting);
    const columns = Math.ceil(items.length / rows);
    const width = Math.max(CHART_WIDTH, wide);
    const shapes = items.flatMap((item, at): Drawn[] => {
      const x = width / 2 + ((at % columns) + 0.5 - columns / 2) * wide;
      const y = 4 + (Math.floor(at / columns) + 0.5) * high;
      const name = names[at] ?? '';
      const key = `${name}#${names.slice(0, at).filter((other) => other === name).length}`;
      const isFaded = marked.size > 0 && !marked.has(at);
      const own = areBalls ? (name as Color) : marked.has(at) ? 'orange' : (context.color ?? 'blue');
      const look: Look = {
        key,
        ...(isFaded ? { color: areBalls ? own : 'grey', fill: 'none', stroke: 'thin' } : { color: own }),
        ...(marked.has(at) && { part: 'marked', stroke: 'thick' }),
      };
      const ink: Look = { key: `${key} text`, color: isFaded ? 'grey' : 'ink' };
      return areBalls
        ? [
            { kind: 'arc', center: [x, y], radius: 13, ...look },
            { kind: 'text', at: [x, y], caption: [name.charAt(0).toUpperCase()], ...ink },
          ]
        : [rectangle(x - wide / 2 + 2, y - high / 2 + 2, wide - 4, high - 4, look), mathAt(x, y, item, ink)];
    });
    const chosen = names.filter((_, at) => marked.has(at));
    const description = `${names.join(', ')}${chosen.length > 0 ? `. Marked: ${chosen.join(', ')}` : ''}.`;
    return { width, height: rows * high + 8, description, shapes };
  },
};
