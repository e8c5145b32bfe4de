import { equation, neg, num, product, sum } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn } from '../figure.js';
import { itemsOf, kindOf, mathAt, mathHeight, mathWidth, rectangle, stroke, total } from './terms.js';

const WIDTH = 320;
const MOST_HEIGHT = 290;
const MOST_COLUMNS = 16;

interface Line {
  readonly terms: readonly Expr[];
  readonly color: Color;
  /** What stands to its left: the divisor, or a minus sign. */
  readonly lead?: Expr | '−';
}

const signWidth = (term: Expr, at: number): number => (at > 0 && term.kind !== 'neg' ? 11 : 0);

/** Sets the lines out with like terms in columns. */
function tableau(lines: readonly Line[], kinds: readonly string[]) {
  const leadWidth = Math.max(...lines.map(({ lead }) => (lead && lead !== '−' ? mathWidth(lead) + 12 : 14)));
  const widths = kinds.map((kind) => {
    const sizes = lines.flatMap(({ terms }) =>
      terms.map((term, at) => (kindOf(term) === kind ? mathWidth(term) + signWidth(term, at) + 7 : 0)),
    );
    return Math.max(0, ...sizes);
  });
  const width = Math.max(WIDTH, leadWidth + total(widths) + 4);
  const left = Math.floor((width + leadWidth - total(widths)) / 2);
  const edge = (column: number): number => left + total(widths.slice(0, column));
  const shapes: Drawn[] = [];
  let y = 2;
  for (const [row, { terms, color, lead }] of lines.entries()) {
    const height = Math.max(18, ...terms.map(mathHeight)) + 6;
    const columns = terms.map((term) => kinds.indexOf(kindOf(term)));
    const [from, to, middle] = [edge(Math.min(...columns)), edge(Math.max(...columns) + 1), y + height / 2];
    for (const [at, term] of terms.entries()) {
      const caption = signWidth(term, at) > 0 ? ['+', { math: term }] : [{ math: term }];
      const key = `line${row}-${at}`;
      shapes.push({ kind: 'text', at: [edge((columns[at] ?? 0) + 1) - 3, middle], align: 'end', caption, color, key });
    }
    if (lead === '−') {
      shapes.push(
        rectangle(from, y + 1, to - from, height - 1, { color, stroke: 'none' }),
        { kind: 'text', at: [from - 8, middle], caption: ['−'] },
        stroke(from, y + height, to, y + height, { stroke: 'thin' }),
      );
    } else if (lead) {
      shapes.push(
        mathAt(left - leadWidth / 2 - 2, middle, lead, { part: 'divisor', color: 'purple' }),
        stroke(left - 2, y + height, left - 2, y),
        stroke(left - 2, y, edge(kinds.length), y),
      );
    }
    y += height;
  }
  return { width, height: y + 2, shapes };
}

export const longDivision: DiagramKind = {
  name: 'longDivision',
  signature: 'longDivision([dividend terms], divisor, [quotient terms], [what is subtracted], [what is left], …)',
  summary: 'Polynomial division so far: two lists for each quotient term. Write 0x for a missing power.',
  example: 'longDivision([x^2, 5x, 7], x + 2, [x, 3], [x^2, 2x], [3x, 7], [3x, 6], [1])',
  lower([dividend, divisor, quotient, ...work], context) {
    const [top, found] = [dividend ? itemsOf(dividend) : [], quotient ? itemsOf(quotient) : []];
    const rows = work.map(itemsOf);
    if (!divisor || top.length === 0 || top.length > MOST_COLUMNS || rows.length !== 2 * found.length) {
      return context.fail(
        `Long division needs a dividend of 1 to ${MOST_COLUMNS} terms, a divisor, and two lists for each quotient term.`,
        'Write it as longDivision([x^2, 5x, 7], x + 2, [x], [x^2, 2x], [3x, 7]).',
      );
    }
    if (rows.some((terms) => terms.length === 0)) return context.fail('A line of the division is empty.', 'Write [0].');
    const kinds = [...new Set([top, ...rows].flat().map(kindOf))];
    const lines: Line[] = [
      { terms: top, color: 'ink', lead: divisor },
      ...rows.map(
        (terms, at): Line => (at % 2 === 0 ? { terms, color: 'orange', lead: '−' } : { terms, color: 'ink' }),
      ),
    ];
    // Terms that have not been brought down yet are still part of what is left.
    const left = lines
      .filter((_, at) => at % 2 === 0)
      .map(({ terms }) =>
        sum(...terms, ...top.slice(Math.max(...terms.map((term) => kinds.indexOf(kindOf(term)))) + 1)),
      );
    const claims = found.flatMap((term, at) => {
      const taken = sum(...(rows[2 * at] ?? []));
      return [
        equation(product(term, divisor), taken),
        equation(sum(left[at] as Expr, neg(taken)), left[at + 1] as Expr),
      ];
    });

    const inColumns = found.every((term) => kinds.includes(kindOf(term)));
    let table = tableau([{ terms: inColumns ? found : [], color: 'blue' }, ...lines], kinds);
    const fits = inColumns && table.width <= WIDTH && table.height <= MOST_HEIGHT;
    if (!fits && found.length > 0) {
      // Only the latest subtraction is shown, under the quotient so far.
      const latest = lines.slice(-3).map((line, at) => (at === 0 ? { ...line, lead: undefined } : line));
      const used = kinds.filter((kind) =>
        latest[1]?.terms.concat(latest[2]?.terms ?? []).some((term) => kindOf(term) === kind),
      );
      const shown = latest.map((line) => ({
        ...line,
        terms: line.terms.filter((term) => used.includes(kindOf(term))),
      }));
      const heading = { terms: [], color: 'ink' } as const;
      table = tableau([heading, heading, ...shown], used);
      table.shapes.push(
        mathAt(
          table.width / 2,
          24,
          { kind: 'product', factors: [found.at(-1) as Expr, divisor], style: 'times' },
          { color: 'orange' },
        ),
      );
    }
    const progress = found.length > 0 ? ` The quotient so far is ${pretty(sum(...found))}.` : '';
    return { ...table, claims, description: `${pretty(sum(...top))} divided by ${pretty(divisor)}.${progress}` };
  },
};

export const syntheticDivision: DiagramKind = {
  name: 'syntheticDivision',
  signature: 'syntheticDivision(r, [coefficients], columns done)',
  summary: 'The table for dividing by x − r.',
  example: 'syntheticDivision(2, [1, -3, 0, 4], 3)',
  lower([at, written, done], context) {
    const root = at && literalValue(at);
    const top = written ? itemsOf(written).map(literalValue) : [];
    if (!root || top.length < 2 || top.length > MOST_COLUMNS || !top.every((each) => each !== undefined)) {
      return context.fail(
        `Synthetic division needs a number and a list of 2 to ${MOST_COLUMNS} numbers.`,
        'Write it as syntheticDivision(2, [1, -3, 0, 4]).',
      );
    }
    let carried = Rational.ZERO;
    const columns = top.map((coefficient) => {
      const column = [coefficient, carried, coefficient.add(carried)];
      carried = coefficient.add(carried).mul(root);
      return column.map(num);
    });
    const worked = (done && literalValue(done)?.toNumber()) ?? top.length;
    const lead = mathWidth(num(root)) + 16;
    const cell = Math.max(
      Math.min(52, (WIDTH - lead - 4) / top.length),
      ...columns.flat().map((each) => mathWidth(each) + 8),
    );
    const high = Math.max(...columns.flat().map(mathHeight), mathHeight(num(root))) + 16;
    const width = Math.max(WIDTH, lead + cell * top.length + 4);
    const left = (width + lead - cell * top.length) / 2;
    const shapes: Drawn[] = [
      mathAt(left - lead / 2, high / 2, num(root), { color: 'purple' }),
      stroke(left, 2, left, 2 * high),
      stroke(left, 2 * high, left + cell * top.length, 2 * high),
    ];
    for (const [column, entries] of columns.entries()) {
      const isLast = column === top.length - 1;
      const colors = ['ink', 'orange', isLast ? 'red' : 'blue'] as const;
      for (const [row, entry] of entries.entries()) {
        if (row > 0 && (column >= worked || (column === 0 && row === 1))) continue;
        shapes.push(mathAt(left + (column + 0.5) * cell, (row + 0.5) * high, entry, { color: colors[row] }));
      }
      if (isLast && column < worked) {
        shapes.push(rectangle(left + column * cell + 1, 2 * high + 3, cell - 2, high - 6, { color: 'red' }));
      }
    }
    const bottom = columns.slice(0, worked).map((entries) => pretty(entries[2] as Expr));
    const description = `Synthetic division of ${top.join(', ')} by ${root}.${worked > 0 ? ` The bottom row is ${bottom.join(', ')}.` : ''}`;
    return { width, height: 3 * high, description, shapes };
  },
};
