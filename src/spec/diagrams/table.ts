import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { Diagram, DiagramContext, DiagramKind } from '../diagram.js';
import type { Caption, Drawn } from '../figure.js';
import { isStatement } from '../statements.js';
import { words } from './live/amounts.js';
import type { Lowering } from './live/motion.js';
import { captionWidth } from './measure.js';
import { KIND_COLORS, mathHeight, rectangle, total } from './terms.js';

const [WIDTH, LINE, PADDING] = [320, 16, 8];

const said = (cell: Expr): string => (cell.kind === 'text' ? cell.text : pretty(cell));

/** Words go on to a second line, so that a table fits a phone. */
function linesOf(cell: Expr): Expr[] {
  if (cell.kind !== 'text' || cell.text.length <= 9) return [cell];
  const { text } = cell;
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [cut] = spaces.toSorted((a, b) => Math.abs(2 * a - text.length) - Math.abs(2 * b - text.length));
  return cut === undefined
    ? [cell]
    : [text.slice(0, cut), text.slice(cut + 1)].map((line) => ({ kind: 'text', text: line }));
}

function drawTable(
  args: readonly Expr[],
  context: Pick<DiagramContext, 'fail'>,
  written: (cell: Expr) => Caption,
): Diagram {
  const rows = args.map((row) => (row.kind === 'list' ? row.items : []));
  const columns = rows[0]?.length ?? 0;
  if (
    rows.length < 2 ||
    rows.length > 7 ||
    columns < 2 ||
    columns > 8 ||
    rows.some((row) => row.length !== columns || row.some(isStatement))
  )
    return context.fail('A table has 2 to 7 rows of 2 to 8 cells each, and no equation in a cell.');
  const needed = Array.from(
    { length: columns },
    (_, at) =>
      Math.max(...rows.flatMap((row) => linesOf(row[at] as Expr).map((line) => captionWidth(written(line))))) + PADDING,
  );
  const spare = Math.max(0, WIDTH - 2 - total(needed)) / columns;
  const shapes: Drawn[] = [];
  let y = 0;
  for (const [row, cells] of rows.entries()) {
    const high = Math.max(...cells.map((cell) => total(linesOf(cell).map(mathHeight)))) + (row === 0 ? 6 : 14);
    const color = row === 0 ? 'grey' : KIND_COLORS[(row - 1) % KIND_COLORS.length];
    let x = 1;
    const left = Math.round(1 + (needed[0] as number) + spare);
    if (row > 0)
      shapes.push(
        rectangle(left, y + 1, Math.round(total(needed) + spare * columns) - left, high - 2, {
          color,
          stroke: 'thin',
          key: `row${row}`,
        }),
      );
    for (const [at, cell] of cells.entries()) {
      const [width, lines] = [(needed[at] as number) + spare, said(cell) === '' ? [] : linesOf(cell)];
      const isBoxed = row > 0 && at > 0 && lines.length > 0;

      shapes.push(
        ...lines.map((line, index) =>
          words(Math.round(x + width / 2), y + high / 2 + (index - (lines.length - 1) / 2) * LINE, written(line), {
            color: isBoxed ? 'ink' : color,
          }),
        ),
      );
      x += width;
    }
    y += high;
  }
  const [headings = []] = rows;
  const description = `A table. ${rows
    .slice(1)
    .map(
      ([name, ...cells]) =>
        `${said(name as Expr)}: ${cells.flatMap((cell, at) => (said(cell) === '' ? [] : `${said(headings[at + 1] as Expr)} ${said(cell)}`)).join(', ')}`,
    )
    .join('. ')}.`;
  return { width: Math.max(WIDTH, total(needed) + 2), height: y + 1, description, shapes };
}

export const liveTable: Lowering = (args, motion) => drawTable(args, motion, (cell) => motion.valueOf(cell));

export const table: DiagramKind = {
  name: 'table',
  signature: 'table([headings], [name, cell, …], …)',
  summary: 'A row for each thing in a story. "" leaves a cell out.',
  example: 'table(["", "number", "value"], ["dimes", d, 0.1d])',
  lower: (args, context) => drawTable(args, context, (cell) => [cell.kind === 'text' ? cell.text : { math: cell }]),
};
