import { type Block, doubtful, FIGURE, finishBlock, withoutMarks } from '../blocks.js';
import { type Box, baselineOf, extent, joinFormulas, lineText, rowsOf } from '../maths/layout.js';
import { type Label, leadingLabel } from '../split/labels.js';
import { hasWords } from '../split/wording.js';
import type { Area, PageContent } from './page-content.js';

const textOf = (row: readonly Box[]): string => withoutMarks(lineText(row));
const startsWithLabel = (row: readonly Box[]): boolean => leadingLabel(textOf(row.slice(0, 16))) !== undefined;

/** Where labelled exercises start to the right of a gap, or of the first column. */
function columnEdge(rows: readonly Box[][]): number | undefined {
  const margin = extent(rows.flat()).left;
  const edges = rows.flatMap((row) =>
    row.filter((box, at) => {
      const isApart = at === 0 || box.left - (row[at - 1]?.right ?? 0) > 0.9 * box.size;
      const isOnlyLabel = at > 0 && leadingLabel(textOf(row.slice(0, at)))?.rest === '';
      return isApart && !isOnlyLabel && box.left > margin + 8 * box.size && startsWithLabel(row.slice(at));
    }),
  );
  const [first] = edges.sort((a, b) => a.left - b.left);
  return first && first.left - 0.6 * first.size;
}

const rank = (label: Label | undefined): number =>
  Number.parseInt(label?.name ?? '', label?.style === 'number' ? 10 : 36);

/** Puts rows in reading order: in each stretch that has columns, the left one comes first. */
function inReadingOrder(rows: readonly Box[][]): Box[][] {
  const edge = rows.length > 0 ? columnEdge(rows) : undefined;
  if (edge === undefined) return [...rows];
  const ordered: Box[][] = [];
  let [left, right]: [Box[], Box[]] = [[], []];
  let [lastLeft, firstRight]: (Label | undefined)[] = [];
  const flush = (): void => {
    ordered.push(...rowsOf(left), ...inReadingOrder(rowsOf(right)));
    [left, right, lastLeft, firstRight] = [[], [], undefined, undefined];
  };
  for (const row of rows) {
    const [before, after] = [row.filter((box) => box.left < edge), row.filter((box) => box.left >= edge)];
    const [last, next] = [before.at(-1), after[0]];
    const crosses = last !== undefined && next !== undefined && next.left - last.right < 0.9 * last.size;
    const [own, beside] = [leadingLabel(textOf(before), 'h'), leadingLabel(textOf(after), 'h')];
    const isInstruction =
      !own &&
      after.length === 0 &&
      /^[A-Z]/.test(textOf(before)) &&
      hasWords(textOf(before)) &&
      (before[0]?.left ?? 0) <= extent(left).left + 1;
    if (crosses || isInstruction || (right.length === 0 && !beside && after.length > 0)) {
      flush();
      ordered.push(row);
      continue;
    }
    // The columns end where the left one counts past the right one, starts again, or leaves its parts behind.
    const isComparable = own !== undefined && own.style === firstRight?.style;
    const startsAgain = isComparable && lastLeft?.style === own.style && rank(own) <= rank(lastLeft);
    if (isComparable ? startsAgain || rank(own) > rank(firstRight) : own?.style === 'number' && !beside) flush();
    if (!firstRight || (beside?.style === 'number' && firstRight.style !== 'number')) firstRight = beside;
    if (own && (own.style === 'number' || firstRight?.style !== 'number')) lastLeft = own;
    left.push(...before);
    right.push(...after);
  }
  flush();
  return ordered;
}

const contains = (area: Area, box: Box, margin: number): boolean =>
  box.left > area.left - margin &&
  box.right < area.right + margin &&
  box.y > area.bottom - margin &&
  box.y < area.top + margin;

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
function spreadDoubt(blocks: readonly Block[]): Block[] {
  const hasLoneBrace = (block: Block | undefined): boolean =>
    block !== undefined && (/[⎧-⎪⎛-⎦]/.test(block.text) || block.text.includes('{') !== block.text.includes('}'));
  return blocks.map((block, at) =>
    hasLoneBrace(block) ||
    (block.tight && hasLoneBrace(blocks[at - 1])) ||
    (blocks[at + 1]?.tight && hasLoneBrace(blocks[at + 1]))
      ? { doubt: 'the rows beside a brace were not read', ...block }
      : block,
  );
}

/** A page's lines in reading order. */
export function pageBlocks({ glyphs, rules, drawings }: PageContent, page: number): Block[] {
  const boxes = joinFormulas(glyphs, rules);
  // A frame around a box of text is no figure.
  const figures = drawings.filter(
    (area) =>
      Math.max(area.top - area.bottom, area.right - area.left) > 30 &&
      area.top - area.bottom > 20 &&
      glyphs.filter((box) => contains(area, box, 0)).length < 40,
  );
  const isCaption = (row: Box[]): boolean =>
    !startsWithLabel(row) &&
    !hasWords(textOf(row)) &&
    row.every((box) => figures.some((area) => contains(area, box, 1.6 * box.size)));
  const rows = inReadingOrder(rowsOf(boxes)).filter((row) => !isCaption(row));
  const lowest = extent(boxes).bottom;
  const sizes = glyphs.map(({ size }) => size).sort((a, b) => a - b);
  const bodySize = sizes[Math.floor(sizes.length * 0.6)] ?? 10;
  const owners = figures.map(
    (area) =>
      rows
        .filter((row) => extent(row).left < area.right && baselineOf(row) > area.top - 2 * bodySize)
        .sort((a, b) => baselineOf(a) - baselineOf(b) || extent(b).left - extent(a).left)[0],
  );
  const blocks: Block[] = [];
  for (const [index, row] of rows.entries()) {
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
    blocks.push({
      role: own.size > bodySize * 1.15 && hasWords(plain) && !startsWithLabel(row) ? 'heading' : 'paragraph',
      text:
        lineText(row) +
        doubt +
        (hangsOver || (isScrap && own.size < 0.85 * bodySize) ? doubtful('a symbol stands alone between lines') : '') +
        markOf(row, drawings) +
        (owners.includes(row) ? FIGURE : ''),
      page,
      indent: own.left / (bodySize / 2),
      tight: gap > -own.size && gap < 0.95 * own.size,
    });
  }
  return spreadDoubt(blocks.map(finishBlock));
}
