// From the document model to a run of blocks: tables are read row by row, and boxes take their place in the text.
import { type Block, finishBlock, unboxed } from '../blocks.js';
import type { Box, Paragraph, Part, SourceDocument } from '../model.js';
import { runsText, showsMaths } from './runs.js';
import { withTabbedTables } from './tabbed.js';
import { textCell } from './table-cells.js';
import { tableBlocks } from './tables.js';
import { hasFormula } from './wording.js';

function pictureNotes({ runs, line, page }: Paragraph): Block[] {
  return runs.flatMap(({ picture }): Block[] => {
    if (!picture?.lines || showsMaths(picture)) return [];
    const text = picture.lines.map((read) => read.text).join(' ') || '(a picture)';
    const doubt = picture.lines.find((read) => read.doubt)?.doubt;
    const skip = `it is a picture that was not read${doubt ? `: ${doubt}` : ''}`;
    return [{ role: 'paragraph', text, line, page, skip, readBy: 'ocr', ...(/\d.*=|=.*\d/.test(text) && { doubt }) }];
  });
}

function paragraphBlocks(part: Paragraph): Block[] {
  const { kind: _, runs, ...placing } = part;
  const isRead = runs.some(({ picture }) => picture && showsMaths(picture));
  const text = runsText(runs);
  // Line breaks often stand in for a list, but those around a displayed formula do not.
  const isList =
    placing.role === 'paragraph' &&
    !placing.depth &&
    !placing.declared &&
    !/\n\s*$|^\s*\n/.test(text) &&
    !runs.some((run) => /^\n.*\n$/s.test(run.text));
  const blocks = (isList ? text.split('\n') : [text])
    .map(
      (line, at): Block =>
        finishBlock({ ...placing, text: line, ...(at > 0 && { tight: true }), ...(isRead && { readBy: 'ocr' }) }),
    )
    .filter((block) => block.text || block.role !== 'paragraph' || block.figure || block.doubt);
  const hidden = runs.some((run) => run.hidden)
    ? finishBlock({ ...placing, text: runsText(runs.map((run) => ({ ...run, hidden: !run.hidden }))) })
    : undefined;
  const notes: Block[] =
    hidden && hasFormula(hidden.text) ? [{ ...hidden, role: 'paragraph', skip: 'it is hidden or struck out' }] : [];
  return [...blocks, ...notes, ...pictureNotes(part)];
}

const plainLines = (parts: readonly Part[]): Block[] =>
  parts.flatMap((part): Block[] => {
    if (part.kind === 'paragraph') return paragraphBlocks(part).filter(({ skip }) => !skip);
    if (part.kind === 'box') return plainLines(part.parts);
    return part.rows.map(({ cells, line, page }) => ({
      role: 'paragraph',
      line,
      page,
      text: cells
        .map((cell) => textCell(plainLines(cell.parts)).text.replaceAll('\n', ' '))
        .join('\t')
        .trim(),
    }));
  });

function boxBlocks(box: Box): Block[] {
  if (box.holds === 'text')
    return flatten(box.parts).map((block, at) => (at === 0 ? { ...block, tight: false } : block));
  const lines = plainLines(box.parts);
  const { text, doubt } = textCell(lines);
  const place = {
    role: 'paragraph',
    line: box.line ?? lines[0]?.line,
    page: box.page ?? lines[0]?.page,
    depth: box.depth,
  } as const;
  if (box.holds === 'aside')
    return /\d/.test(text) && (hasFormula(text) || text.includes('?'))
      ? [{ ...place, text, skip: `it is ${box.what}` }]
      : [];
  return text ? [{ ...place, text, doubt, solves: 'whole' }] : [];
}

function flatten(parts: readonly Part[]): Block[] {
  const blocks: Block[][] = [];
  let above = '';
  for (const part of parts) {
    if (part.kind === 'table') {
      const rows = part.rows.map((row) => ({
        ...row,
        cells: row.cells.map((cell) => textCell(flatten(cell.parts), cell.doubt)),
      }));
      blocks.push(tableBlocks(rows, { depth: part.depth, isSheet: part.isSheet, above }));
    } else blocks.push(part.kind === 'box' ? boxBlocks(part) : paragraphBlocks(part));
    above = blocks.at(-1)?.findLast(({ text, skip }) => text && !skip)?.text ?? above;
  }
  return blocks.flat();
}

export const blocksOf = ({ parts }: SourceDocument): Block[] => withTabbedTables(flatten(parts));

/** The document as plain text, with its numbering. */
export const documentText = ({ parts }: Pick<SourceDocument, 'parts'>): string =>
  plainLines(parts)
    .map(({ label, text }) => unboxed(label ? `${/^\d/.test(label) ? `${label}.` : `(${label})`} ${text}` : text))
    .filter(Boolean)
    .join('\n');

export const firstHeading = ({ parts }: Pick<SourceDocument, 'parts'>): Block | undefined =>
  parts
    .flatMap((part) => (part.kind === 'paragraph' && part.role === 'heading' ? paragraphBlocks(part) : []))
    .find(({ text }) => text);
