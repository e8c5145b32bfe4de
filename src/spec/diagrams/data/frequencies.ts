import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { DiagramKind } from '../../diagram.js';
import type { Amount, Caption, Drawn } from '../../figure.js';
import { CHART_WIDTH, Labels, listOf, numberIn, spoken } from '../chart-parts.js';
import { applied, box, clamped, compared, minus, over, plus, times, words } from '../live/amounts.js';
import { inMotion } from '../live/motion.js';
import { mathWidth, stroke } from '../terms.js';
import { numberAxis } from './axis.js';

const [MOST_GROUPS, MOST_ITEMS, ROW] = [16, 40, 20];

interface Chart {
  readonly labels: readonly Expr[];
  readonly counts: readonly Amount[];
  readonly tallest: number;
  readonly top: number;
  said(count: Amount): Caption;
}
type View = (chart: Chart) => { shapes: Drawn[]; bottom: number };

/** Classes have one label more than there are counts: their edges. */
const areClasses = ({ labels, counts }: Chart): boolean => labels.length > counts.length;

/** A place for each group side by side, with its name under it. */
function slots(chart: Chart, y: number) {
  const width = Math.min(64, (CHART_WIDTH - 36) / chart.counts.length);
  const x = (at: number): number => CHART_WIDTH / 2 + (at + 0.5 - chart.counts.length / 2) * width;
  const isCrowded = chart.labels.some((label) => mathWidth(label) > width - 2);
  const names = new Labels();
  for (const [at, label] of chart.labels.entries())
    names.write(x(areClasses(chart) ? at - 0.5 : at), y + 14 + (isCrowded ? 17 * (at % 2) : 0), label, {
      color: 'ink',
    });
  const shapes = [stroke(x(-0.5) - 6, y, x(chart.counts.length - 0.5) + 6, y, { color: 'grey' }), ...names.shapes];
  return { x, width, shapes, bottom: y + (isCrowded ? 45 : 28) };
}

const dots: View = (chart) => {
  const rise = Math.min(17, 150 / chart.tallest);
  const y = chart.top + rise * chart.tallest + 8;
  const values = chart.labels.flatMap((label) => literalValue(label)?.toNumber() ?? []);
  const axis =
    values.length === chart.counts.length ? numberAxis([Math.min(...values), Math.max(...values)], y) : undefined;
  const row = slots(chart, y);
  const stacks = chart.counts.map(
    (count, at): Drawn => ({
      kind: 'arc',
      center: [axis ? axis.x(values[at] as number) : row.x(at), y - 3 - rise / 2],
      radius: Math.min(7, rise / 2),
      color: 'blue',
      fill: 'strong',
      repeat: [count, 0, -rise],
    }),
  );
  return { shapes: [...(axis ?? row).shapes, ...stacks], bottom: row.bottom };
};

const bars: View = (chart) => {
  const y = chart.top + 150;
  const { x, width, shapes, bottom } = slots(chart, y);
  const half = width * (areClasses(chart) ? 0.5 : 0.36);
  const drawn = chart.counts.flatMap((count, at) => {
    const top = minus(y, times(128 / chart.tallest, count));
    return [
      box(x(at) - half, top, x(at) + half, y, { color: 'blue' }),
      words(x(at), minus(top, 10), chart.said(count), { color: 'blue' }),
    ];
  });
  return { shapes: [...drawn, ...shapes], bottom };
};

function rows(chart: Chart, hasTally: boolean): ReturnType<View> {
  const { labels, counts, top, said, tallest } = chart;
  const gate = Math.min(30, 140 / Math.ceil(tallest / 5));
  const [left, right] = hasTally ? [52, 280] : [100, 220];
  const shapes = counts.flatMap((count, at): Drawn[] => {
    const y = top + (at + 1.6) * ROW;
    const name = labels
      .slice(at, at + (areClasses(chart) ? 2 : 1))
      .map(spoken)
      .join(' to ');
    const gates = applied('floor', over(count, 5));
    const marks = (from: Amount, repeat: Drawn['repeat']): Drawn =>
      stroke(from, y - 6, from, y + 6, { color: 'blue', repeat });
    const tally = [
      ...[0, 1, 2, 3].map((stroke) =>
        marks(110 + (stroke * gate) / 6, [applied('floor', over(plus(count, 4 - stroke), 5)), gate, 0]),
      ),
      stroke(108, y + 5, 112 + gate / 2, y - 5, { color: 'blue', repeat: [gates, gate, 0] }),
    ];
    return [words(left, y, [name]), words(right, y, said(count)), ...(hasTally ? tally : [])];
  });
  const rules = stroke(6, top + 1.1 * ROW, CHART_WIDTH - 6, top + 1.1 * ROW, {
    color: 'grey',
    stroke: 'thin',
    repeat: [counts.length + 1, 0, ROW],
  });
  const headings = [
    [left, areClasses(chart) ? 'class' : 'value'],
    [right, 'frequency'],
    ...(hasTally ? [[130, 'tally'] as const] : []),
  ] as const;
  return {
    shapes: [...headings.map(([x, text]) => words(x, top + ROW / 2, [text], { color: 'grey' })), rules, ...shapes],
    bottom: top + (counts.length + 1.2) * ROW,
  };
}

const VIEWS: Readonly<Record<string, View>> = {
  dots,
  bars,
  tally: (chart) => rows(chart, true),
  table: (chart) => rows(chart, false),
};

/** The items in rows, with a frame round the one that was placed last. */
function itemRows(items: readonly Expr[], placed: Amount): ReturnType<View> {
  const width = Math.max(...items.map(mathWidth)) + 10;
  const across = Math.min(items.length, Math.max(1, Math.floor(CHART_WIDTH / width)));
  const left = (CHART_WIDTH - across * width) / 2;
  const cornerOf = (at: Amount) =>
    [
      plus(left, times(width, applied('mod', at, across))),
      plus(1, times(ROW, applied('floor', over(at, across)))),
    ] as const;
  const [x, y] = cornerOf(minus(placed, 1));
  const shapes = items.map((item, at) =>
    words(plus(cornerOf(at)[0], width / 2), plus(cornerOf(at)[1], ROW / 2), [spoken(item)]),
  );
  const frame = box(x, y, plus(x, width), plus(y, ROW), { color: 'orange', when: compared(placed, '>', 0) });
  return { shapes: [frame, ...shapes], bottom: Math.ceil(items.length / across) * ROW + 10 };
}

export const frequencies: DiagramKind = {
  name: 'frequencies',
  signature:
    'frequencies("dots" | "bars" | "tally" | "table", [labels or edges], [counts], [items]?, [their groups]?, placed?)',
  summary: 'A dot plot, bar chart, histogram or table. With items, only the first few are counted.',
  example: 'frequencies("bars", [0, 10, 20], [1, 2], [12, 3, 15], [2, 1, 2], 2)',
  isUnlisted: true,
  lower(args, context) {
    const [[name, labelled, counted, listed, grouped, placed], motion] = inMotion(args, context);
    const view = name?.kind === 'text' && Object.hasOwn(VIEWS, name.text) ? VIEWS[name.text] : undefined;
    const [labels, totals] = [
      listOf(labelled, MOST_GROUPS + 1, 'labels', context),
      listOf(counted, MOST_GROUPS, 'counts', context),
    ];
    if (!view || ![0, 1].includes(labels.length - totals.length))
      return context.fail('Name a view, and give a count for each group.');
    const items = placed && itemRows(listOf(listed, MOST_ITEMS, 'items', context), placed);
    const groups = placed
      ? listOf(grouped, MOST_ITEMS, 'groups', context).map((group) => numberIn(group, context) - 1)
      : [];
    const counts = totals.map((total, at) =>
      placed
        ? plus(...groups.flatMap((group, index) => (group === at ? clamped(minus(placed, index), 0, 1) : [])))
        : plus(total),
    );
    const said = (count: Amount): Caption => (typeof count === 'number' ? [`${count}`] : [{ live: count }]);
    const { shapes, bottom } = view({
      labels,
      counts,
      tallest: Math.max(1, motion.reach(...totals)[1]),
      top: items?.bottom ?? 0,
      said,
    });
    const description = `Frequencies ${totals.map(spoken).join(', ')}, for ${labels.map(spoken).join(', ')}.`;
    return motion.checked({
      width: CHART_WIDTH,
      height: bottom,
      description,
      shapes: [...(items?.shapes ?? []), ...shapes],
    });
  },
};
