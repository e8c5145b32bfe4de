import { num } from '../../../expr/build.js';
import { clean } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import type { DiagramKind } from '../../diagram.js';
import type { Color, Drawn } from '../../figure.js';
import { CHART_WIDTH, listOf, numberIn, spoken } from '../chart-parts.js';
import { box, minus, over, plus, times, words } from '../live/amounts.js';
import { inMotion } from '../live/motion.js';

const COLORS: readonly Color[] = ['blue', 'orange', 'green', 'purple', 'yellow', 'red', 'grey'];
const [RADIUS, ROW] = [74, 20];

export const pieChart: DiagramKind = {
  name: 'pieChart',
  signature: 'pieChart([names], [amounts], slices drawn)',
  summary: 'A circle shared in proportion, clockwise from the top, over a key that gives each angle.',
  example: 'pieChart(["bus", "walk"], [1, 3], 2)',
  isUnlisted: true,
  lower(args, context) {
    const [[named, listed, drawn], motion] = inMotion(args, context);
    const [names, amounts] = [
      listOf(named, COLORS.length, 'names', context),
      listOf(listed, COLORS.length, 'amounts', context),
    ];
    const done = drawn ? numberIn(drawn, context) : amounts.length;
    const total = plus(...amounts);
    if (names.length !== amounts.length || motion.reach(total)[0] <= 0)
      context.fail('Give an amount for each name, and a total above 0.');
    const center = [CHART_WIDTH / 2, RADIUS + 2] as const;
    const headingAfter = (count: number) =>
      minus(Math.PI / 2, over(times(2 * Math.PI, plus(...amounts.slice(0, count))), total));
    const shapes = amounts.flatMap((amount, at): Drawn[] => {
      const [color, y] = [COLORS[at], 2 * RADIUS + 20 + at * ROW];
      const key = [
        box(24, y - 6, 36, y + 6, { color, fill: 'strong' }),
        words(44, y, [spoken(names[at] as Expr)], { align: 'start' }),
        words(214, y, motion.valueOf(amount), { align: 'end' }),
      ];
      if (at >= done) return key;
      const angle = over(times(360, amount), total);
      return [
        {
          kind: 'arc',
          center,
          radius: RADIUS,
          from: headingAfter(at + 1),
          to: headingAfter(at),
          sector: true,
          color,
          fill: 'strong',
        },
        ...key,
        words(296, y, [{ live: typeof angle === 'number' ? num(clean(angle)) : angle }, '°'], {
          align: 'end',
          color,
        }),
      ];
    });
    return {
      width: CHART_WIDTH,
      height: 2 * RADIUS + 12 + amounts.length * ROW,
      description: `A pie chart of ${names.map(spoken).join(', ')}.`,
      shapes: [{ kind: 'arc', center, radius: RADIUS, color: 'grey', fill: 'none' }, ...shapes],
    };
  },
};
