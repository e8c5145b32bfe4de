// Sets a line's marks again on one baseline and at one size, which is all that OCR can read.
import { type Bitmap, between, blank, scaled } from './bitmap.js';
import { boundsOf, heightOf, type Mark, widthOf } from './marks.js';
import type { Piece } from './structure.js';

export interface Placed {
  mark: Mark;
  /** The gap before it, and how far its bottom is below the baseline, in cap heights. */
  gap: number;
  drop: number;
  /** The cap height of the row that it came from, in pixels. */
  cap: number;
}

const median = (values: readonly number[]): number | undefined =>
  [...values].sort((a, b) => a - b)[(values.length - 1) >> 1];

export function flatten(row: readonly Piece[], cap: number): Placed[] {
  const letters = row.filter((piece) => piece.kind === 'character' && !piece.mark.sign && heightOf(piece) > 0.45 * cap);
  const broad = letters.filter((piece) => widthOf(piece) > 0.42 * heightOf(piece));
  const baselineNear = (piece: Piece): number =>
    median(
      [...(broad.length > 0 ? broad : letters)]
        .sort((a, b) => Math.abs(a.left - piece.left) - Math.abs(b.left - piece.left))
        .slice(0, 7)
        .map(({ bottom }) => bottom),
    ) ?? piece.bottom + 0.2 * cap;
  return row.flatMap((piece, at): Placed[] => {
    const previous = row[at - 1];
    if (piece.kind === 'character') {
      const gap = previous?.kind === 'character' ? Math.min((piece.left - previous.right) / cap, 0.8) : 0.6;
      return [{ mark: piece.mark, gap, drop: (piece.bottom - baselineNear(piece)) / cap, cap }];
    }
    if (piece.kind !== 'fraction')
      return flatten(
        piece.inside,
        piece.kind === 'root' ? cap : Math.max(0.68 * cap, Math.min(cap * 0.85, heightOf(piece))),
      );
    const tallest = Math.max(heightOf(boundsOf(piece.over)), heightOf(boundsOf(piece.under)));
    const partCap = Math.max(0.7 * cap, Math.min(cap, tallest));
    return [...flatten(piece.over, partCap), ...flatten(piece.under, partCap)];
  });
}

export interface Setting {
  /** Cap height in pixels. */
  size: number;
  /** Added between characters, in cap heights. */
  spacing: number;
  /** How far italics are pushed upright. */
  slant: number;
}

export function typeset(line: readonly Placed[], { size, spacing, slant }: Setting): Bitmap {
  const advance = ({ mark, gap, cap }: Placed): number => (Math.max(gap, 0.03) + spacing + widthOf(mark) / cap) * size;
  const sheet = blank(Math.ceil(line.reduce((sum, placed) => sum + advance(placed), 2 * size)), Math.ceil(3.4 * size));
  let right = size / 2;
  for (const placed of line) {
    const shape = scaled(placed.mark.shape, Math.min(size / placed.cap, (2 * size) / heightOf(placed.mark)));
    right += advance(placed);
    const top = Math.round((2.3 + Math.max(-1, Math.min(placed.drop, 0.5))) * size - shape.height);
    for (let y = Math.max(0, -top); y < shape.height; y++) {
      const left = right - shape.width + slant * (y + top - 2 * size);
      for (let x = Math.floor(left); x <= left + shape.width; x++) {
        const at = (y + top) * sheet.width + x;
        sheet.data[at] = Math.max(sheet.data[at] ?? 0, between(shape, x - left, y));
      }
    }
  }
  return sheet;
}
