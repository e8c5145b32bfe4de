import { call, difference, equation, quoted } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn } from '../figure.js';
import { CHART_WIDTH, Labels, listOf, markedFirst, numberIn, spoken } from './chart-parts.js';
import { mathHeight, stroke } from './terms.js';
import { labelClaims } from './worded-values.js';

const MOST_DOTS = 60;
const MARGIN = 24;
const NOTE_ROOM = 30;

/** A pointer called "mean" must be at the mean, and one labelled with a number at that number. */
function claimsOf(note: readonly Expr[], data: readonly Expr[]): Expr[] {
  const [from, to, label] = [note[0] as Expr, note.at(-2) as Expr, note.at(-1)];
  if (label?.kind !== 'text') return [];
  const isSpan = note.length > 2;
  const name = (isSpan ? /^range(?=$| ?[=≈])/ : /^(?:mean|median)(?=$| ?[=≈])/).exec(label.text.toLowerCase())?.[0];
  const value = isSpan ? difference(to, from) : from;
  const named = name ? [equation(isSpan ? call('abs', value) : value, call(name, ...data))] : [];
  return [...named, ...labelClaims(label.text, value, isSpan)];
}

export const dotPlot: DiagramKind = {
  name: 'dotPlot',
  signature: 'dotPlot([data], items…)',
  summary:
    'A dot for each number. Items: a value to mark, a pointer [value, "label"], a span [from, to, "label"]. Part: marked.',
  example: 'dotPlot([2, 3, 3, 7], 3, [2, 7, "range"])',
  lower([first, ...items], context) {
    const data = listOf(first, MOST_DOTS, 'numbers', context);
    const values = data.map((item) => numberIn(item, context));
    const chosen = items.flatMap((item) => (item.kind === 'list' ? [] : numberIn(item, context)));
    const notes = items.flatMap((item) => {
      if (item.kind !== 'list') return [];
      const [from, to = from, extra] = item.items.slice(0, -1).map((end) => numberIn(end, context));
      const label = item.items.at(-1);
      return from === undefined || to === undefined || extra !== undefined || !label
        ? context.fail('Write a pointer as [4, "mean"] and a span as [2, 7, "range"].')
        : { from, to, label };
    });
    if (notes.length > 3) context.fail('Give at most 3 pointers and spans.');
    const all = [...values, ...notes.flatMap(({ from, to }) => [from, to])];
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const x = (value: number): number =>
      high === low ? CHART_WIDTH / 2 : MARGIN + ((value - low) / (high - low)) * (CHART_WIDTH - 2 * MARGIN);
    const below = values.map((value, at) => values.slice(0, at).filter((other) => other === value).length);
    const tallest = Math.max(...below) + 1;
    const rise = Math.min(17, 150 / tallest);
    const axis = notes.length * NOTE_ROOM + tallest * rise + 14;
    const labels = new Labels();
    const shapes: Drawn[] = [stroke(6, axis, CHART_WIDTH - 6, axis, { color: 'grey' })];

    const marked = new Set(values.flatMap((value, at) => (chosen.includes(value) ? at : [])));
    const labelRoom = Math.max(...data.map(mathHeight)) + 12;
    const ends = [low, high].map((end) => values.indexOf(end)).filter((at) => at >= 0);
    for (const at of markedFirst(values.length, new Set([...marked, ...ends]))) {
      const [across, row] = [x(values[at] ?? 0), below[at] ?? 0];
      const look = marked.has(at) ? ({ color: 'orange', part: 'marked' } as const) : { color: context.color ?? 'blue' };
      const center = [across, axis - 4 - (row + 0.5) * rise] as const;
      shapes.push({ kind: 'arc', center, radius: Math.min(7, rise / 2), fill: 'strong', ...look, key: `dot${at}` });
      if (row > 0) continue;
      shapes.push(stroke(across, axis, across, axis + 4, { color: 'grey', stroke: 'thin' }));
      labels.write(across, axis + 2 + labelRoom / 2, data[at] ?? quoted(''), marked.has(at) ? look : { color: 'ink' });
    }
    notes.forEach(({ from, to, label }, row) => {
      const y = row * NOTE_ROOM + 24;
      const isSpan = from !== to;
      labels.write((x(from) + x(to)) / 2, y - 13, label, { color: 'purple' });
      shapes.push({
        kind: 'path',
        points: [
          [x(from), y],
          [x(to), isSpan ? y : axis],
        ],
        color: 'purple',
        ...(isSpan ? { arrows: 'both' } : { stroke: 'dashed' }),
      });
    });
    return {
      width: CHART_WIDTH,
      height: axis + labelRoom + 4,
      description: `A dot plot of ${data.map(spoken).join(', ')}.`,
      shapes: [...shapes, ...labels.shapes],
      claims: items.flatMap((item) => (item.kind === 'list' ? claimsOf(item.items, data) : [])),
    };
  },
};
