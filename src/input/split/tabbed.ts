// A table that is typed with tabs, or set in a PDF, is known by the names in its first line.
import type { Block } from '../blocks.js';
import { roleOfName } from './column-names.js';
import { type TextRow, textCell } from './table-cells.js';
import { tableBlocks } from './tables.js';
import { isInstruction } from './wording.js';

function isHeader(names: readonly string[]): boolean {
  const roles = names.map(roleOfName).filter(Boolean);
  return (
    names.length > 1 &&
    ((roles.includes('problem') && roles.length > 1) || (roles.length === 0 && names.every(isInstruction)))
  );
}

const rowOf = (block: Block, texts: readonly string[]): TextRow => ({
  line: block.line,
  page: block.page,
  cells: texts.map((text) => textCell([{ ...block, role: 'paragraph', text }])),
});

/** The rows from the header at `start` on, and where they end. A question that runs over takes the line below it. */
function tableAt(blocks: readonly Block[], start: number): { rows: TextRow[]; end: number } {
  const lines: { block: Block; texts: string[] }[] = [];
  const column = (blocks[start]?.text.split('\t') ?? []).map(roleOfName).lastIndexOf('problem');
  let end = start;
  for (let block = blocks[end]; block?.role === 'paragraph' && !block.skip; block = blocks[++end]) {
    const above = lines.length > 1 ? lines.at(-1)?.texts : undefined;
    const runsOver =
      block.tight && (/[-+×÷/=,]$/.test(above?.[column] ?? '') || /^([a-z]{2}|[-+×÷=] )/.test(block.text));
    if (block.text.includes('\t')) lines.push({ block, texts: block.text.split('\t') });
    else if (above && runsOver && column >= 0) above[column] += ` ${block.text}`;
    else break;
  }
  return { rows: lines.map(({ block, texts }) => rowOf(block, texts)), end };
}

export function withTabbedTables(blocks: readonly Block[]): Block[] {
  const result: Block[][] = [];
  for (let at = 0; at < blocks.length; ) {
    const { rows, end } = isHeader(blocks[at]?.text.split('\t') ?? []) ? tableAt(blocks, at) : { rows: [], end: at };
    result.push(rows.length > 1 ? tableBlocks(rows, { above: blocks[at - 1]?.text ?? '' }) : blocks.slice(at, at + 1));
    at = rows.length > 1 ? end : at + 1;
  }
  return result.flat();
}
