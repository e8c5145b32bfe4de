import type { Part, Row, Table } from '../model.js';
import { Cursor, sourceOf, type Token } from './tokens.js';

/** A `tabular` or its like. `read` reads the tokens of one cell. */
export function readTabular(name: string, body: readonly Token[], read: (cell: Token[]) => Part[]): Table {
  const cursor = new Cursor(body);
  cursor.optional();
  if (/[xy*]$/.test(name)) cursor.argument();
  cursor.argument();
  const rows: Row[] = [];
  let [row, cell, spanned, depth]: [Row, Token[], number, number] = [{ cells: [] }, [], 1, 0];
  const endCell = (): void => {
    row.cells.push({ parts: read(cell) }, ...Array.from({ length: spanned - 1 }, () => ({ parts: [] })));
    [cell, spanned] = [[], 1];
  };
  for (let token = cursor.next(); token; token = cursor.next()) {
    depth += Number(token.kind === 'begin') - Number(token.kind === 'end');
    const sign = depth > 0 ? '' : sourceOf('tokens' in token ? [] : [token]);
    if (sign === '\\\\' || sign === '\\tabularnewline') {
      if (cursor.peek()?.kind === 'text') cursor.optional();
      endCell();
      rows.push(row);
      row = { cells: [] };
    } else if (sign === '&') endCell();
    else if (sign === '\\multicolumn') {
      spanned = Math.min(Number(sourceOf(cursor.argument())) || 1, 100);
      cursor.argument();
    } else {
      cell.push(token);
      if (!/^( |\\hline)$/.test(sign)) row.line ??= token.line;
    }
  }
  endCell();
  return { kind: 'table', rows: [...rows, row] };
}
