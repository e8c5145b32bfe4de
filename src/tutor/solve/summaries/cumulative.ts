import { decimal, equation, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Point } from '../coordinates/ids.js';
import { flawIn, totalOf } from '../data/charts.js';
import { chain, filled } from '../formula.js';
import { amountOf, blank, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';

const MOST_CLASSES = 8;
const QUARTERS = { q1: 1, median: 2, q3: 3 };

export function cumulative({ ask }: Question<'cumulative'>): Solved {
  const { edges, counts, wanted } = ask;
  const flaw = flawIn(counts) ?? flawIn(edges);
  if (flaw || counts.length > MOST_CLASSES) return flaw ?? stuck('past-limit', { what: 'items', most: MOST_CLASSES });
  if (
    edges.length !== counts.length + 1 ||
    totalOf(counts).sign < 1 ||
    counts.some((count) => amountOf(count).sign < 0)
  )
    return stuck('untaught', { maths: counts });
  const points = edges.map((x, at): Point => ({ x, y: decimal(totalOf(counts.slice(0, at))) }));
  const readings = Object.fromEntries(
    Object.entries(QUARTERS).map(([which, quarters]) => {
      const y = decimal(totalOf(counts).mul(Rational.of(quarters, 4)));
      const after = points.findIndex((point) => amountOf(point.y).compare(amountOf(y)) >= 0);
      const [from, to] = points.slice(after - 1) as [Point, Point];
      return [
        which,
        {
          y,
          x: filled`${from.x} + (${y} - ${from.y})/${counts[after - 1] as Expr} × ${evaluated(minus(to.x, from.x))}`,
        },
      ];
    }),
  ) as Record<keyof typeof QUARTERS, Point>;
  const stated = wanted.map((key) =>
    key === 'iqr' ? minus(evaluated(readings.q3.x), evaluated(readings.q1.x)) : readings[key].x,
  );
  const [sought, args] = [new Sought(ask, ...stated), { edges, counts, points }];
  const [sofar, all] = [plus(...counts.slice(0, 2)), equation(plus(...counts), decimal(totalOf(counts)))];
  const working = new Working(ZERO)
    .add('pose-cumulative', { ...args, wanted, names: sought.names })
    .add('keep-a-running-total', args, { claims: [all], ...blank(evaluated(sofar), sofar) });
  if (wanted.length === 0) return working.demonstrated(all);
  for (const which of ['median', 'q1', 'q3'] as const) {
    const { x, y } = readings[which];
    const named = wanted.includes(which) ? [sought.at(wanted.indexOf(which))] : [];
    const width = which === 'q3' ? stated[wanted.indexOf('iqr')] : undefined;
    const spread = width ? [chain(sought.at(wanted.indexOf('iqr')), width, evaluated(width))] : [];
    if (named.length > 0 || (which !== 'median' && wanted.includes('iqr')))
      working.add(
        'read-off-the-curve',
        { ...args, which, at: { x: evaluated(x), y } },
        { claims: [chain(...named, x, evaluated(x)), ...spread] },
      );
  }
  return sought.found(working.notice('spread-evenly'), stated.map(evaluated));
}
