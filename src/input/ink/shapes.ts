// A second reader, which knows single characters and no words. Where OCR makes "z" of an italic x, it does not.
import { heightOf, inkShare, type Mark, widthOf } from './marks.js';
import { SHAPE_TABLE } from './shape-table.js';

const [COLUMNS, ROWS] = [8, 10];

/** A mark's proportions, then its ink on a coarse grid, as digits. */
export function encodeShape(mark: Mark): string {
  const aspect = Math.round(Math.min(35, Math.max(0, 24 + 10 * Math.log(widthOf(mark) / heightOf(mark)))));
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
    const [x, y] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    return Math.round(
      9 *
        inkShare(
          mark,
          Math.max(0, x - 0.25) / COLUMNS,
          Math.min(1, (x + 1.25) / COLUMNS),
          Math.max(0, y - 0.25) / ROWS,
          Math.min(1, (y + 1.25) / ROWS),
        ),
    );
  });
  return aspect.toString(36) + cells.join('');
}

function decodeShape(code: string): { aspect: number; cells: number[] } {
  const cells = [...code.slice(1)].map(Number);
  // Bold and light type differ in the amount of ink, which is divided out.
  const length = Math.hypot(...cells);
  return { aspect: Number.parseInt(code.charAt(0), 36) / 10, cells: cells.map((cell) => cell / length) };
}

const known = SHAPE_TABLE.split('\n').map((row) => ({ character: row.charAt(0), ...decodeShape(row.slice(1)) }));

/** Every known shape with its distance from the mark, nearest first. 0 is the same shape. */
export function likeShapes(mark: Mark): { character: string; distance: number }[] {
  const own = decodeShape(encodeShape(mark));
  return known
    .map(({ character, aspect, cells }) => ({
      character,
      distance:
        1 - cells.reduce((sum, cell, at) => sum + cell * (own.cells[at] ?? 0), 0) + 0.2 * (aspect - own.aspect) ** 2,
    }))
    .sort((a, b) => a.distance - b.distance);
}
