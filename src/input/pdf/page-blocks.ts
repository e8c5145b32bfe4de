import { type Block, doubtful, FIGURE, finishBlock } from '../blocks.js';
import { joinFormulas } from '../maths/formulas.js';
import { type Box, baselineOf, extent, lineText, rowsOf } from '../maths/layout.js';
import type { Picture } from '../model.js';
import { leadingLabel } from '../split/labels.js';
import { isPosed } from '../split/values.js';
import { hasWords, isBareMaths } from '../split/wording.js';
import { inReadingOrder, startsWithLabel, textOf } from './columns.js';
import { contains, isCell, withFrames, withWalls } from './frames.js';
import type { Area, PageContent } from './page-content.js';

export interface PageBlock extends Block {
  picture?: Picture;
  isCaption?: boolean;
}

/** Marks each drawing in the text. One as small as a symbol, inside a line, may be one. */
function markOf(row: readonly Box[], drawings: readonly Area[]): string {
  const { left, right, top, bottom, size } = extent(row);
  const isInline = (area: Area): boolean =>
    area.top - area.bottom < 3.2 * size &&
    area.bottom < top &&
    area.top > bottom &&
    area.left > left &&
    area.left < right + 1.5 * size &&
    !row.some((box) => contains(area, box, 0));
  return drawings.some(isInline) ? doubtful('part of the line is drawn, not written') : '';
}

/** The rows of a system that was not gathered may have gone to the exercises around its brace. */
function spreadDoubt(blocks: readonly PageBlock[]): PageBlock[] {
  const hasLoneBrace = (block: Block | undefined): boolean =>
    block !== undefined && (/[⎧-⎪⎛-⎦]/.test(block.text) || block.text.includes('{') !== block.text.includes('}'));
  return blocks.map((block, at) =>
    hasLoneBrace(block) ||
    (isBareMaths(block.text) &&
      !leadingLabel(block.text) &&
      blocks.slice(Math.max(0, at - 3), at + 4).some(hasLoneBrace)) ||
    (block.tight && hasLoneBrace(blocks[at - 1])) ||
    (blocks[at + 1]?.tight && hasLoneBrace(blocks[at + 1]))
      ? { doubt: 'the rows beside a brace were not read', ...block }
      : block,
  );
}

/** A page's lines in reading order. */
export function pageBlocks({ glyphs, rules, walls, drawings: drawn }: PageContent, page: number): PageBlock[] {
  const cells = drawn.length < 2000 ? drawn.filter((area) => isCell(area, drawn)) : [];
  const { boxes, others: drawings } = withFrames(
    joinFormulas(glyphs, rules),
    drawn.filter((area) => !cells.includes(area)),
  );
  // A frame around a box of text is no figure.
  const figures = drawings.filter(
    (area) =>
      Math.max(area.top - area.bottom, area.right - area.left) > 30 &&
      area.top - area.bottom > 20 &&
      glyphs.filter((box) => contains(area, box, 0)).length < 40 &&
      !rowsOf(boxes.filter((box) => contains(area, box, 0))).some(
        (row) => startsWithLabel(row) || (isPosed(textOf(row)) && /[=?]|[a-z]{4}/.test(textOf(row))),
      ),
  );
  const isCaption = (row: Box[]): boolean =>
    !startsWithLabel(row) &&
    !hasWords(textOf(row)) &&
    row.every((box) => figures.some((area) => contains(area, box, 1.6 * box.size)));
  const ordered = inReadingOrder(rowsOf(boxes));
  const lines = ordered.filter(({ row }) => !isCaption(row));
  const captions = ordered
    .filter(({ row }) => isCaption(row))
    .map(({ row }): PageBlock => ({ role: 'paragraph', text: textOf(row), page, isCaption: true }));
  const rows = lines.map(({ row }) => row);
  const lowest = extent(boxes).bottom;
  const sizes = glyphs.map(({ size }) => size).sort((a, b) => a - b);
  const bodySize = sizes[Math.floor(sizes.length * 0.6)] ?? 10;
  const owners = figures.map(
    (area) =>
      rows
        .filter((row) => extent(row).left < area.right && baselineOf(row) > area.top - 2 * bodySize)
        .sort((a, b) => baselineOf(a) - baselineOf(b) || extent(b).left - extent(a).left)[0],
  );
  const pictures = (row: Box[] | undefined): PageBlock[] =>
    figures.flatMap(({ picture }, at) =>
      picture && owners[at] === row ? [{ role: 'paragraph', text: '', page, picture }] : [],
    );
  const blocks: PageBlock[] = pictures(undefined);
  for (const [index, { row, shift }] of lines.entries()) {
    const [own, previous] = [extent(row), rows[index - 1]];
    const above = previous && extent(previous);
    const gap = above ? above.bottom - own.top : Infinity;
    const plain = textOf(row).trim();
    const isFooter =
      own.bottom < lowest + bodySize && gap > 1.5 * bodySize && /^(page )?-? ?\d+ ?-?( ?(of|\/) ?\d+)?$/i.test(plain);
    if (isFooter) continue;
    const isLoose =
      above !== undefined &&
      gap < 0.1 * own.size &&
      gap > -2 * own.size &&
      own.left < above.right &&
      own.right > above.left &&
      !(startsWithLabel(row) && previous && startsWithLabel(previous));
    const isScrap = !hasWords(plain) && !startsWithLabel(row) && !/[=<>≤≥]/.test(plain) && plain.length < 6;
    const doubt =
      isLoose || (isScrap && Math.abs(gap) < own.size)
        ? doubtful('symbols stand above one another in a way that was not read')
        : '';
    const last = blocks.at(-1);
    if (doubt && last) last.text += doubt;
    const below = rows[index + 1] && extent(rows[index + 1] ?? []);
    const hangsOver = isScrap && below !== undefined && Math.abs(own.bottom - below.top) < 0.6 * own.size;
    if (hangsOver)
      rows[index + 1]?.push({
        ...below,
        y: baselineOf(rows[index + 1] ?? []),
        left: below.right,
        text: doubtful('a symbol above the line was not read'),
      });
    blocks.push(
      {
        role: own.size > bodySize * 1.15 && hasWords(plain) && !startsWithLabel(row) ? 'heading' : 'paragraph',
        text:
          lineText(withWalls(row, walls, cells, rules)) +
          doubt +
          (hangsOver || (isScrap && own.size < 0.85 * bodySize)
            ? doubtful('a symbol stands alone between lines')
            : '') +
          markOf(row, drawings) +
          (figures.some(({ picture }, at) => !picture && owners[at] === row) ? FIGURE : ''),
        page,
        indent: (own.left - shift) / (bodySize / 2),
        tight: gap > -own.size && gap < 0.95 * own.size,
      },
      ...pictures(row),
    );
  }
  return [...spreadDoubt(blocks.map(finishBlock)), ...captions];
}
