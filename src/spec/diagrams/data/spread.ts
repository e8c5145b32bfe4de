import { num } from '../../../expr/build.js';
import { clean } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { DiagramKind } from '../../diagram.js';
import type { Amount, Drawn } from '../../figure.js';
import { CHART_WIDTH, Labels, listOf } from '../chart-parts.js';
import { applied, box, minus, plus, words } from '../live/amounts.js';
import { inMotion } from '../live/motion.js';
import { stroke } from '../terms.js';
import { numberAxis } from './axis.js';

const MOST_VALUES = 40;
const dot = (x: Amount, y: number, radius: number): Drawn => ({
  kind: 'arc',
  center: [x, y],
  radius,
  color: 'blue',
  fill: 'strong',
});

export const boxPlot: DiagramKind = {
  name: 'boxPlot',
  signature: 'boxPlot([data], [minimum, lower quartile, median, upper quartile, maximum])',
  summary: 'A box and whiskers over the dots of the data.',
  example: 'boxPlot([1, 2, 4, 5, 7, 8, 12], [1, 2, 5, 8, 12])',
  isUnlisted: true,
  lower(args, context) {
    const [[listed, summary], motion] = inMotion(args, context);
    const [data, five] = [listOf(listed, MOST_VALUES, 'values', context), listOf(summary, 5, 'numbers', context)];
    if (five.length < 5) context.fail('Give all five numbers of the summary.');
    const below = data.map((value, at) => data.slice(0, at).filter((other) => pretty(other) === pretty(value)).length);
    const rise = Math.min(11, 90 / (Math.max(...below) + 1));
    const y = 104 + rise * (Math.max(...below) + 1);
    const { x, shapes } = numberAxis(motion.reach(...data), y);
    const [low, q1, median, q3, high] = five.map(x) as [Amount, Amount, Amount, Amount, Amount];
    const labels = new Labels();
    const moving = [2, 1, 3, 0, 4].flatMap((at) => {
      const [value, height] = [five[at] as Expr, at % 2 === 1 ? 84 : 14];
      const place = x(value);
      if (typeof place !== 'number') return words(place, height, motion.valueOf(value), { color: 'purple' });
      labels.write(place, height, value, { color: at === 2 ? 'red' : 'ink' });
      return [];
    });
    const drawn = [
      box(q1, 28, q3, 70, { color: 'orange' }),
      stroke(median, 28, median, 70, { color: 'red', stroke: 'thick' }),
      ...(
        [
          [low, q1],
          [high, q3],
        ] as const
      ).flatMap(([end, edge]) => [stroke(end, 49, edge, 49), stroke(end, 38, end, 60)]),
      ...data.map((value, at) => dot(x(value), y - 2 - ((below[at] ?? 0) + 0.5) * rise, Math.min(5, rise / 2))),
      ...motion.knob([high, 49], five.slice(4)),
    ];
    const description = `A box plot with the five numbers ${five.map(pretty).join(', ')}.`;
    return {
      width: CHART_WIDTH,
      height: y + 28,
      description,
      shapes: [...shapes, ...drawn, ...labels.shapes, ...moving],
    };
  },
};

export const distances: DiagramKind = {
  name: 'distances',
  signature: 'distances([data], centre, band?)',
  summary: 'Each value on its own row, joined to a centre line, with the total distance on each side.',
  example: 'distances([2, 4, 9], 5, 8/3)',
  isUnlisted: true,
  lower(args, context) {
    const [[listed, centre = num(0), band], motion] = inMotion(args, context);
    const data = listOf(listed, MOST_VALUES, 'values', context);
    const rise = Math.min(22, 200 / data.length);
    const y = 48 + rise * data.length;
    const [from, to] = [minus(centre, band ?? 0), plus(centre, band ?? 0)];
    const { x, shapes } = numberAxis(motion.reach(...data, from, to), y);
    const sides = (
      [
        ['left', 'green', 70],
        ['right', 'orange', 250],
      ] as const
    ).flatMap(([side, color, across]) => {
      const reach = (value: Expr): Amount => applied(side === 'left' ? 'min' : 'max', value, centre);
      const total = plus(...data.map((value) => applied('abs', minus(reach(value), centre))));
      const bars = data.flatMap((value, at) =>
        reach(value) === plus(centre)
          ? []
          : stroke(x(reach(value)), 44 + rise * (at + 0.5), x(centre), 44 + rise * (at + 0.5), {
              color,
              stroke: 'thick',
            }),
      );
      return [
        ...bars,
        words(across, 10, [`to the ${side}: `, { live: typeof total === 'number' ? num(clean(total)) : total }], {
          color,
        }),
      ];
    });
    const drawn = [
      ...(band ? [box(x(from), 34, x(to), y, { color: 'purple', stroke: 'none' })] : []),
      ...sides,
      stroke(x(centre), 32, x(centre), y, { color: 'purple', stroke: 'dashed' }),
      ...data.map((value, at) => dot(x(value), 44 + rise * (at + 0.5), Math.min(5, rise / 2))),
      ...motion.knob([x(centre), 32], [centre]),
    ];
    const description = `The distances of ${data.map(pretty).join(', ')} from a centre line.`;
    return { width: CHART_WIDTH, height: y + 28, description, shapes: [...drawn, ...shapes] };
  },
};
