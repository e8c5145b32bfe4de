import { equation, product } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, symbolsOf } from '../../expr/walk.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Color, Drawn } from '../figure.js';
import { itemsOf, mathAt, mathHeight, mathWidth, Palette, rectangle, splitTerm, total } from './terms.js';

const WIDTH = 320;
const MOST_SIDES = 8;
const LONGEST_SIDE = 96;
const PADDING = 10;

const isUnknown = (item: Expr): boolean => item.kind === 'text';

/** How long a side looks beside the others: numbers in proportion, and letters longer than any number. */
function weightOf(side: Expr, sides: readonly Expr[]): number {
  const size = literalValue(side)?.abs().toNumber();
  if (size === undefined) return symbolsOf(side).length > 0 ? 1 : 0.7;
  const sizes = sides.map((each) => literalValue(each)?.abs().toNumber());
  const largest = Math.max(...sizes.map((each) => each ?? 0));
  const share = largest > 0 && Number.isFinite(largest) ? size / largest : 0;
  return sizes.includes(undefined) ? 0.4 + 0.2 * share : 0.3 + 0.7 * share;
}

/** Grows the least sizes towards the wanted ones, as far as the room allows. */
function stretch(least: readonly number[], wanted: readonly number[], room: number): number[] {
  const extra = least.map((size, at) => Math.max(0, (wanted[at] ?? 0) - size));
  const share = Math.min(1, Math.max(0, room - total(least)) / (total(extra) || 1));
  return least.map((size, at) => Math.floor(size + share * (extra[at] ?? 0)));
}

function readCells(rows: readonly Expr[], columns: readonly Expr[], cells: Expr | undefined, context: DiagramContext) {
  if (!cells) return rows.map((row) => columns.map((column) => product(row, column)));
  const grid = cells.kind === 'list' ? cells.items.map((row) => (row.kind === 'list' ? row.items : [row])) : [];
  if (grid.length === rows.length && grid.every((row) => row.length === columns.length)) return grid;
  return context.fail(
    `The cells must be ${rows.length} list(s) of ${columns.length}, one for each row.`,
    'Write them as [[x^2, 3x], [2x, 6]], or leave them out.',
  );
}

export const areaModel: DiagramKind = {
  name: 'areaModel',
  signature: 'areaModel([row sides], [column sides], [[cells of a row], …])',
  summary: 'A rectangle whose cells (optional) are proved to be row times column. "?" hides a side or a cell.',
  example: 'areaModel([x, 2], [x, 3], [[x^2, 3x], [2x, 6]])',
  lower([down, across, filled], context) {
    const [rows, columns] = [down ? itemsOf(down) : [], across ? itemsOf(across) : []];
    if ([rows, columns].some((sides) => sides.length === 0 || sides.length > MOST_SIDES)) {
      return context.fail(
        `An area model has 1 to ${MOST_SIDES} rows and columns.`,
        'Write it as areaModel([x, 2], [x, 3]).',
      );
    }
    const cells = readCells(rows, columns, filled, context);
    const sides = [...rows, ...columns];
    const wanted = (side: Expr): number => LONGEST_SIDE * weightOf(side, sides);
    const [left, top] = [Math.max(...rows.map(mathWidth)) + PADDING, Math.max(...columns.map(mathHeight)) + PADDING];
    const widths = stretch(
      columns.map((side, at) => Math.max(...[side, ...cells.map((row) => row[at] as Expr)].map(mathWidth)) + PADDING),
      columns.map((side) => 1.2 * wanted(side)),
      WIDTH - left - 4,
    );
    const heights = stretch(
      rows.map((side, at) => Math.max(...[side, ...(cells[at] ?? [])].map(mathHeight)) + PADDING),
      rows.map(wanted),
      170,
    );
    const width = Math.max(WIDTH, left + total(widths) + 4);
    const margin = Math.floor((width - left - total(widths)) / 2);
    const xOf = (column: number): number => margin + left + total(widths.slice(0, column));
    const yOf = (row: number): number => top + total(heights.slice(0, row));
    const palette = new Palette();
    const colorOf = (cell: Expr): Color => (isUnknown(cell) ? 'grey' : (context.color ?? palette.ofTerm(cell)));

    const shapes: Drawn[] = [
      ...rows.map((side, at) =>
        mathAt(margin + left / 2 - 2, (yOf(at) + yOf(at + 1)) / 2, side, { part: 'rows', key: `row${at}` }),
      ),
      ...columns.map((side, at) =>
        mathAt((xOf(at) + xOf(at + 1)) / 2, top / 2 - 1, side, { part: 'columns', key: `column${at}` }),
      ),
    ];
    const claims: Expr[] = [];
    for (const [row, rowSide] of rows.entries()) {
      for (const [column, columnSide] of columns.entries()) {
        const cell = cells[row]?.[column] as Expr;
        const [x, y, wide, high] = [xOf(column), yOf(row), widths[column] ?? 0, heights[row] ?? 0];
        const taken = splitTerm(cell).amount.sign < 0 && { stroke: 'dashed' as const };
        const key = `cell${row}-${column}`;
        shapes.push(
          rectangle(x, y, wide, high, { color: colorOf(cell), part: 'cells', key, ...taken }),
          mathAt(x + wide / 2, y + high / 2, cell, { color: 'ink', key: `${key}text` }),
        );
        if (filled && ![rowSide, columnSide, cell].some(isUnknown)) {
          claims.push(equation(product(rowSide, columnSide), cell));
        }
      }
    }
    const named = (items: readonly Expr[]): string =>
      items.map((item) => (isUnknown(item) ? 'unknown' : pretty(item))).join(', ');
    const description = `A rectangle with rows ${named(rows)} and columns ${named(columns)}. Its cells are ${named(cells.flat())}.`;
    return { width, height: yOf(rows.length) + 4, description, shapes, claims };
  },
};
