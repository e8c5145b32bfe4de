// Rebuilds scripts and lines of text from where the glyphs of a page stand.
import { doubtful } from '../blocks.js';
import { settleMarks, subscript, superscript } from './notation.js';

/** A glyph, or several already joined. `y` is the baseline, and grows upwards. */
export interface Box {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  top: number;
  bottom: number;
  /** Made of other boxes. */
  joined?: boolean;
}

/** A thin horizontal stroke. */
export interface Rule {
  left: number;
  right: number;
  y: number;
}

export const least = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
export const byLeft = (a: Box, b: Box): number => a.left - b.left;
/** How far fraction bars and minus signs stand above the baseline, in font sizes. */
export const AXIS = 0.25;

export const extent = (boxes: readonly Box[]): Omit<Box, 'text' | 'y'> => ({
  left: least(boxes.map(({ left }) => left)),
  right: most(boxes.map(({ right }) => right)),
  top: most(boxes.map(({ top }) => top)),
  bottom: least(boxes.map(({ bottom }) => bottom)),
  size: most(boxes.map(({ size }) => size)),
  joined: true,
});

/** The box that sets a row's baseline: the first of the largest that is a plain letter or digit. */
export function anchorOf(row: readonly Box[]): Box | undefined {
  const plain = row.filter(({ text, joined }) => !joined && /[\p{L}\d=+−-]/u.test(text));
  const { size } = extent(row);
  const sorted = [...row].sort(byLeft);
  return (
    sorted.find((box) => plain.includes(box) && box.size > size * 0.9) ?? sorted.find((box) => box.size > size * 0.9)
  );
}

/** A row of boxes as text, with what is raised or lowered as scripts. */
export function rowText(boxes: readonly Box[]): string {
  const row = [...boxes].sort(byLeft);
  const anchor = anchorOf(row);
  if (!anchor) return '';
  const shift = (box: Box): number => (box.y - anchor.y) / anchor.size;
  const isScript = (box: Box): boolean => box.size < anchor.size * 0.9 && (shift(box) > 0.2 || shift(box) < -0.1);
  let text = '';
  let edge = row[0]?.left ?? 0;
  for (let at = 0, box = row[0]; box; box = row[at]) {
    const gap = (box.left - edge) / anchor.size;
    const end = isScript(box) ? row.findIndex((next, index) => index > at && !isScript(next)) : at + 1;
    const run = row.slice(at, end < 0 ? undefined : end);
    if (isScript(box)) {
      const raised = run.filter((script) => shift(script) > 0);
      if (row[at - 1]?.text === '.') text += ' ';
      text += subscript(rowText(run.filter((script) => shift(script) < 0))) + superscript(rowText(raised));
      if (at === 0 || gap > 0.5 || /[-−+=([]$/.test(row[at - 1]?.text ?? ''))
        text += doubtful('a raised or lowered symbol belongs to nothing');
    } else {
      const isStray =
        Math.abs(shift(box)) > 0.22 && (box.joined ? Math.abs(shift(box)) > 0.4 : /[\p{L}\d]/u.test(box.text));
      // Small print on the baseline, unless it is words, is a script of another line.
      const isSmall = (other: Box): boolean => other.size < anchor.size * 0.8 && !other.joined && !isScript(other);
      const isOrphan =
        isSmall(box) &&
        /\d/.test(box.text) &&
        row.filter((other) => isSmall(other) && /\p{L}/u.test(other.text)).length < 3;
      const isOverprinted = gap < -0.35 && at > 0;
      text += (gap > 1.6 ? '\t' : gap > 0.15 ? ' ' : '') + box.text;
      if (isStray || isOrphan || isOverprinted)
        text += doubtful('symbols stand above one another in a way that was not read');
    }
    edge = Math.max(edge, extent(run).right);
    at += run.length;
  }
  return text;
}

/** Sorts boxes into rows from the top down. A script joins the row of the box that it follows. */
export function rowsOf(boxes: readonly Box[]): Box[][] {
  const rows: { y: number; size: number; boxes: Box[] }[] = [];
  const ordered = [...boxes]
    .sort((a, b) => Number(a.joined ?? false) - Number(b.joined ?? false))
    .sort((a, b) => Math.round(b.size) - Math.round(a.size) || a.left - b.left);
  for (const box of ordered) {
    const follows = (other: Box): boolean =>
      box.left - other.right < 0.6 * other.size &&
      box.left > other.left &&
      box.y > other.bottom - 0.35 * other.size &&
      box.y < other.top + 0.05 * other.size;
    const near = rows
      .filter((row) => Math.abs(row.y - box.y) < 2.5 * row.size)
      .sort((a, b) => Math.abs(a.y - box.y) - Math.abs(b.y - box.y));
    const level = near.find(
      (row) =>
        Math.abs(row.y - box.y) < (box.joined ? 0.35 : 0.22) * row.size &&
        (box.size > row.size * 0.9 || Math.abs(row.y - box.y) < 0.1 * row.size),
    );
    // Some fonts do not tell how tall a stretched bracket is: as tall as what it encloses.
    const stretched = (other: Box, row: readonly Box[]): Box =>
      /^[)\]]$/.test(other.text)
        ? {
            ...other,
            top: Math.max(
              other.top,
              ...row
                .filter(({ joined, right }) => joined && right < other.right && right > other.left - 8 * other.size)
                .map(({ top }) => top),
            ),
          }
        : other;
    const hosts = near.filter(
      (row) =>
        (box.size < row.size * 0.9 || Math.abs(row.y - box.y) < 0.6 * row.size) &&
        row.boxes.some((other) => follows(stretched(other, row.boxes))),
    );
    const row = level ?? hosts[0];
    if (row) row.boxes.push(box);
    else rows.push({ y: box.y, size: box.size, boxes: [box] });
  }
  return rows.sort((a, b) => b.y - a.y).map((row) => row.boxes.sort(byLeft));
}

export const lineText = (row: readonly Box[]): string =>
  settleMarks(
    rowText(row)
      .replace(/⋅|(?<!\d)·|·(?!\d)/g, '*')
      .replaceAll('−', '-'),
  );
export const baselineOf = (row: readonly Box[]): number => anchorOf(row)?.y ?? 0;
