// Puts the rows of a page that has columns in reading order.
import { withoutMarks } from '../blocks.js';
import { type Box, baselineOf, extent, lineText, rowsOf } from '../maths/layout.js';
import { type Label, leadingLabel } from '../split/labels.js';
import { hasFormula, hasWords, headsAnswers, isInstruction } from '../split/wording.js';

export interface Line {
  readonly row: Box[];
  /** How far its column starts to the right of the first. */
  readonly shift: number;
}

export const textOf = (row: readonly Box[]): string => withoutMarks(lineText(row));
export const startsWithLabel = (row: readonly Box[]): boolean => leadingLabel(textOf(row.slice(0, 16))) !== undefined;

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

const cutAt = (edge: number, boxes: readonly Box[]): [Box[], Box[]] => [
  boxes.filter((box) => box.left < edge),
  boxes.filter((box) => box.left >= edge),
];

function crosses(edge: number, row: readonly Box[]): boolean {
  const [before, [next]] = cutAt(edge, row);
  const last = before.at(-1);
  return last !== undefined && next !== undefined && next.left - last.right < 0.9 * last.size;
}

const rank = (label: Label | undefined): number =>
  Number.parseInt(label?.name ?? '', label?.style === 'number' ? 10 : 36);

/** An instruction or a title alone on its line, which starts where no column does. It is for all of them. */
function isCentred(row: readonly Box[], rows: readonly Box[][]): boolean {
  const text = textOf(row);
  if (
    startsWithLabel(row) ||
    text.includes('\t') ||
    !(isInstruction(text) || headsAnswers(text) || (/^[A-Z]/.test(text) && !hasFormula(text) && text.length < 50))
  )
    return false;
  const { left, size } = extent(row);
  const startsHere = (box: Box, at: number, other: readonly Box[]): boolean =>
    box.left - left > -0.6 * size &&
    box.left - left < 2.2 * size &&
    (at === 0 || box.left - (other[at - 1]?.right ?? 0) > 0.9 * size) &&
    startsWithLabel(other.slice(at));
  const isFirst = rows.slice(0, rows.indexOf(row as Box[])).every((above) => !startsWithLabel(above));
  return (
    left > extent(rows.flat()).left + 6 * size &&
    (isFirst || (isInstruction(text) && !rows.some((other) => other.some(startsHere))))
  );
}

/** For exercises set side by side under full-width instructions: in each such stretch, the left ones come first. */
function byStretches(rows: readonly Box[][]): Box[][] {
  const edge = rows.length > 0 ? columnEdge(rows) : undefined;
  if (edge === undefined) return [...rows];
  const ordered: Box[][] = [];
  let [left, right]: [Box[], Box[]] = [[], []];
  let [lastLeft, firstRight]: (Label | undefined)[] = [];
  const flush = (): void => {
    ordered.push(...rowsOf(left), ...byStretches(rowsOf(right)));
    [left, right, lastLeft, firstRight] = [[], [], undefined, undefined];
  };
  for (const row of rows) {
    const [before, after] = cutAt(edge, row);
    const [own, beside] = [leadingLabel(textOf(before), 'h'), leadingLabel(textOf(after), 'h')];
    const isHeader =
      !own &&
      after.length === 0 &&
      /^[A-Z]/.test(textOf(before)) &&
      hasWords(textOf(before)) &&
      (before[0]?.left ?? 0) <= extent(left).left + 1;
    // An exercise that began at the foot of one column goes on at the head of the next.
    const isWrapped = /^[a-z]{2,}\b/.test(textOf(after)) && extent(after).left < edge + 4 * extent(after).size;
    if (
      crosses(edge, row) ||
      isHeader ||
      isCentred(row, rows) ||
      (right.length === 0 && !beside && !isWrapped && after.length > 0)
    ) {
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

/** The gap before the second column. Its headings and instructions start a little to the left of its labels. */
function gutterOf(rows: readonly Box[][]): number | undefined {
  const edge = columnEdge(rows);
  if (edge === undefined) return undefined;
  const tried = Array.from({ length: 12 }, (_, back) => edge - 4 * back);
  const cuts = tried.map((x) => rows.filter((row) => crosses(x, row)).length);
  return tried[cuts.indexOf(Math.min(...cuts))];
}

function numberOf(row: readonly Box[]): number[] {
  const label = leadingLabel(textOf(row));
  return label?.style === 'number' ? [rank(label)] : [];
}

function instructionsIn(column: readonly Box[][]): Box[][] {
  const margin = extent(column.flat()).left;
  return column.filter(
    (row) => extent(row).left < margin + 0.5 * extent(row).size && !startsWithLabel(row) && isInstruction(textOf(row)),
  );
}

/** Whether the text runs down all of the left column and on into the right, as in a newspaper. */
function flowsOn(left: readonly Box[][], right: readonly Box[][]): boolean {
  const numbers = left.flatMap(numberOf);
  const [last, next] = [numbers.at(-1), right.flatMap(numberOf)[0]];
  if (last === undefined || next === undefined) return false;
  const [ofLeft, ofRight] = [instructionsIn(left), instructionsIn(right)];
  // An instruction for both columns has nothing beside it, and is never in the right one.
  const hasNeighbour = (row: Box[]): boolean =>
    right.some((other) => Math.abs(baselineOf(other) - baselineOf(row)) < extent(row).size);
  if (ofRight.length > 0 || ofLeft.some(hasNeighbour)) return next === last + 1 || next === 1;
  const endsInList = left.findLastIndex((row) => ofLeft.includes(row)) < left.findLastIndex((row) => numberOf(row)[0]);
  return next === last + 1 && endsInList && numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
}

export function inReadingOrder(rows: readonly Box[][]): Line[] {
  const lines: Line[] = [];
  let waiting: Box[][] = [];
  const add = (column: readonly Box[][], shift = 0): void => {
    for (const row of byStretches(column)) lines.push({ row, shift });
  };
  const gutter = rows.length > 0 ? gutterOf(rows) : undefined;
  let start = 0;
  for (let end = 0; gutter !== undefined && end <= rows.length; end++) {
    const row = rows[end];
    const isFullWidth =
      row &&
      (crosses(gutter, row) || row.some((box) => box.left < gutter && box.right > gutter) || isCentred(row, rows));
    if (row && !isFullWidth) continue;
    const run = rows.slice(start, end);
    const [left = [], right = []] = cutAt(gutter, run.flat()).map(rowsOf);
    if (flowsOn(left, right)) {
      add(waiting);
      add(left);
      add(right, extent(right.flat()).left - extent(left.flat()).left);
      waiting = [];
    } else waiting.push(...run);
    if (row) waiting.push(row);
    start = end + 1;
  }
  add(gutter === undefined ? rows : waiting);
  return lines;
}
