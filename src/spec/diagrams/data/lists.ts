import { num } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { DiagramKind } from '../../diagram.js';
import type { Amount } from '../../figure.js';
import { CHART_WIDTH, listOf } from '../chart-parts.js';
import { box, plus, words } from '../live/amounts.js';
import { inMotion } from '../live/motion.js';
import { mathAt, stroke } from '../terms.js';
import { numberAxis } from './axis.js';

const [ROW, BOX_ROW, MOST_LEAVES] = [26, 66, 40];

export const stemAndLeaf: DiagramKind = {
  name: 'stemAndLeaf',
  signature: 'stemAndLeaf([stem, leaf, …], …)',
  summary: 'A row of leaves beside each stem.',
  example: 'stemAndLeaf([2, 3, 5], [3, 1])',
  isUnlisted: true,
  lower(args, context) {
    const rows = args.map((row) => listOf(row, MOST_LEAVES + 1, 'digits', context));
    const step = Math.min(24, 230 / Math.max(...rows.map(({ length }) => length)));
    const height = ROW * rows.length + 8;
    const digits = rows.flatMap((row, at) =>
      row.map((digit, place) =>
        mathAt(place ? 66 + step * place : 44, 4 + ROW * (at + 0.5), digit, { color: place ? 'orange' : 'blue' }),
      ),
    );
    const said = rows.map(([stem, ...leaves]) => `${pretty(stem as Expr)}: ${leaves.map(pretty).join(', ') || 'none'}`);
    return {
      width: CHART_WIDTH,
      height,
      description: `Stems and their leaves. ${said.join('; ')}.`,
      shapes: [stroke(70, 0, 70, height), ...digits],
    };
  },
};

export const boxPlots: DiagramKind = {
  name: 'boxPlots',
  signature: 'boxPlots([names], [five numbers], [five numbers], shift?)',
  summary: 'Two box plots over one axis. The shift is added to the second.',
  example: 'boxPlots(["A", "B"], [1, 2, 5, 8, 12], [3, 5, 6, 7, 9])',
  isUnlisted: true,
  lower(args, context) {
    const [[named, first, second, shift = num(0)], motion] = inMotion(args, context);
    const names = listOf(named, 2, 'names', context);
    const rows = [first, second].map((five, at) =>
      listOf(five, 5, 'numbers', context).map((value) => plus(value, at ? shift : 0)),
    );
    if (rows.some(({ length }) => length < 5)) context.fail('Give all five numbers of each summary.');
    const { x, shapes } = numberAxis(motion.reach(...rows.flat()), 2 * BOX_ROW + 8);
    const plots = rows.flatMap((five, at) => {
      const [low, q1, median, q3, high] = five.map(x) as [Amount, Amount, Amount, Amount, Amount];
      const [top, color] = [at * BOX_ROW + 26, at ? 'orange' : 'blue'] as const;
      const name = names[at];
      return [
        words(median, top - 13, [name?.kind === 'text' ? name.text : ''], { color }),
        box(q1, top, q3, top + 32, { color }),
        stroke(median, top, median, top + 32, { color: 'red', stroke: 'thick' }),
        stroke(low, top + 16, q1, top + 16),
        stroke(q3, top + 16, high, top + 16),
        ...[low, high].map((end) => stroke(end, top + 8, end, top + 24)),
      ];
    });
    const description = `Two box plots, with the five numbers ${[first, second].map((five) => pretty(five as Expr)).join(' and ')}.`;
    return { width: CHART_WIDTH, height: 2 * BOX_ROW + 36, description, shapes: [...shapes, ...plots] };
  },
};
