// Finds the lines, fractions, roots and exponents among the marks, before any character is read.
import { type Bounds, boundsOf, centreX, centreY, heightOf, inkShare, type Mark, unsure, widthOf } from './marks.js';

export type Piece = Bounds &
  (
    | { kind: 'character'; mark: Mark }
    | { kind: 'fraction'; over: Piece[]; under: Piece[] }
    | { kind: 'root' | 'exponent'; inside: Piece[] }
  );

/** The marks directly over or under a bar, as far as they hang together. */
function beside(bar: Mark, marks: readonly Mark[], side: 1 | -1, cap: number): Mark[] {
  const distance = (mark: Mark): number => (side > 0 ? bar.top - mark.bottom : mark.top - bar.bottom);
  const found: Mark[] = [];
  let reach = 0.95 * cap;
  for (const mark of marks
    .filter((mark) => centreX(mark) > bar.left && centreX(mark) < bar.right && distance(mark) >= 0)
    .sort((a, b) => distance(a) - distance(b))) {
    if (distance(mark) > reach) break;
    reach = Math.max(found.length > 0 ? reach : 0, distance(mark) + heightOf(mark) + 0.15 * cap);
    found.push(mark);
  }
  return found;
}

function enclosing(mark: Mark, others: readonly Mark[], cap: number): [Mark[], Piece] | undefined {
  if (mark.sign === '-') {
    const [over, under] = [beside(mark, others, 1, cap), beside(mark, others, -1, cap)];
    if (over.length === 0 || under.length === 0) return undefined;
    const all = boundsOf([...over, ...under]);
    if (
      all.left < mark.left - 0.25 * cap ||
      all.right > mark.right + 0.25 * cap ||
      widthOf(all) < widthOf(mark) - 1.5 * cap
    )
      throw unsure('a bar may or may not be a fraction');
    return [
      [...over, ...under],
      {
        ...boundsOf([all, mark]),
        kind: 'fraction',
        over: rowOf(piecesOf(over, cap), cap),
        under: rowOf(piecesOf(under, cap), cap),
      },
    ];
  }
  const inside = others.filter(
    (other) =>
      other.left > mark.left + 0.3 * cap &&
      centreX(other) < mark.right &&
      other.top > mark.top &&
      centreY(other) < mark.bottom,
  );
  const isRadical =
    inside.length > 0 &&
    heightOf(mark) > 0.9 * cap &&
    inkShare(mark, 0.75, 1, 0.25, 1) === 0 &&
    inkShare(mark, 0.75, 1, 0, 0.2) > 0.05 &&
    inkShare(mark, 0, 0.08, 0, 0.25) === 0;
  if (!isRadical) return undefined;
  if (
    others.some(
      (other) =>
        !inside.includes(other) &&
        other.right > mark.left + 0.1 * cap &&
        other.left < mark.right - 0.1 * cap &&
        other.bottom > mark.top &&
        other.top < mark.bottom,
    )
  )
    throw unsure('a root has an index');
  return [inside, { ...boundsOf([mark, ...inside]), kind: 'root', inside: rowOf(piecesOf(inside, cap), cap) }];
}

function piecesOf(marks: readonly Mark[], cap: number): Piece[] {
  const free = new Set(marks);
  const pieces: Piece[] = [];
  for (const mark of [...marks].sort((a, b) => widthOf(b) - widthOf(a))) {
    const found = free.has(mark)
      ? enclosing(
          mark,
          [...free].filter((other) => other !== mark),
          cap,
        )
      : undefined;
    if (!found) continue;
    for (const used of [mark, ...found[0]]) free.delete(used);
    pieces.push(found[1]);
  }
  return [...pieces, ...[...free].map((mark): Piece => ({ ...boundsOf([mark]), kind: 'character', mark }))];
}

const signOf = (piece: Piece): string | undefined => (piece.kind === 'character' ? piece.mark.sign : undefined);

/** Orders a row, and gathers what is raised into exponents. */
function rowOf(pieces: readonly Piece[], cap: number): Piece[] {
  const ordered = [...pieces].sort((a, b) => centreX(a) - centreX(b));
  const row: Piece[] = [];
  let base: Piece | undefined;
  const isRaised = (piece: Piece | undefined): boolean =>
    piece !== undefined &&
    base !== undefined &&
    !signOf(piece) &&
    base.bottom - piece.bottom > Math.max(0.36 * heightOf(base), heightOf(base) > 0.85 * cap ? 0.4 * cap : 0) &&
    piece.top < base.top + 0.05 * cap;
  for (const [at, piece] of ordered.entries()) {
    const [previous, next, last] = [ordered[at - 1], ordered[at + 1], row.at(-1)];
    if (
      previous &&
      Math.min(previous.right, piece.right) - Math.max(previous.left, piece.left) >
        0.7 * Math.max(widthOf(previous), widthOf(piece))
    )
      throw unsure('some marks stand above one another');
    const joinsExponent =
      signOf(piece) !== undefined &&
      next !== undefined &&
      isRaised(next) &&
      centreY(piece) < next.bottom + (signOf(piece) === '.' ? 0.05 * cap : 0);
    if (!isRaised(piece) && !joinsExponent) {
      row.push(piece);
      base = signOf(piece) || heightOf(piece) < 0.45 * cap ? undefined : piece;
    } else if (last?.kind === 'exponent')
      Object.assign(last, boundsOf([last, piece]), { inside: [...last.inside, piece] });
    else row.push({ ...boundsOf([piece]), kind: 'exponent', inside: [piece] });
  }
  return row;
}

/** The lines of the picture from the top down, each a row of pieces. */
export function linesOf(marks: readonly Mark[], cap: number): Piece[][] {
  const lines: Piece[][] = [];
  let bottom = -Infinity;
  for (const piece of piecesOf(marks, cap).sort((a, b) => a.top - b.top)) {
    if (piece.top > bottom + 0.05 * cap) lines.push([]);
    lines.at(-1)?.push(piece);
    bottom = Math.max(bottom, piece.bottom);
  }
  return lines.map((line) => rowOf(line, cap));
}
