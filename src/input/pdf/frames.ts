// What the strokes around text mean: the walls of a table's cells, and boxes for answers.
import { boxed, doubtful } from '../blocks.js';
import { type Box, baselineOf, extent, type Rule, rowsOf, rowText } from '../maths/layout.js';
import { startsWithLabel } from './columns.js';
import type { Area } from './page-content.js';

export const contains = (area: Area, box: Box, margin: number): boolean =>
  box.left > area.left - margin &&
  box.right < area.right + margin &&
  box.y > area.bottom - margin &&
  box.y < area.top + margin;

/** A frame one line high makes a box of what is in it, and a blank if it is empty. Returns the drawings that are left. */
export function withFrames(all: readonly Box[], drawings: readonly Area[]): { boxes: Box[]; others: Area[] } {
  let boxes = [...all];
  const others = drawings.filter((area) => {
    const level = boxes.filter(
      (box) =>
        box.y > area.bottom - 0.1 * box.size &&
        box.y < area.top &&
        area.top - area.bottom < 3.4 * box.size &&
        area.top - area.bottom > 0.9 * box.size,
    );
    const inside = level.filter((box) => contains(area, box, 0.1 * box.size));
    const before = level.findLast((box) => box.right <= area.left + 1 && box.right > area.left - 8 * box.size);
    const anchor = inside[0] ?? before;
    const isCrossed = level.some(
      (box) => !inside.includes(box) && box.right > area.left + 1 && box.left < area.right - 1,
    );
    const text = rowText(inside);
    if (
      !anchor ||
      area.picture ||
      isCrossed ||
      rowsOf(inside).length > 1 ||
      !before ||
      /[a-z]{4}|\t|\uFDDB/i.test(text) ||
      (inside.length > 0 && startsWithLabel(inside))
    )
      return true;
    if (inside.length === 0 && !/^[=+×÷-]$/.test(before.text)) return true;
    const { left, right } = inside.length > 0 ? extent(inside) : area;
    boxes = [
      ...boxes.filter((box) => !inside.includes(box)),
      { ...anchor, y: before.y, size: before.size, left, right, text: ` ${boxed(text)} `, joined: true },
    ];
    return false;
  });
  return { boxes, others };
}

const meets = (a: number, b: number): boolean => Math.abs(a - b) < 1.5;

/** Rectangles that share a side are a table's cells. */
export const isCell = (area: Area, all: readonly Area[]): boolean =>
  !area.picture &&
  all.some(
    (other) =>
      meets(other.top, area.top) &&
      meets(other.bottom, area.bottom) &&
      (meets(other.left, area.right) || meets(other.right, area.left)),
  );

/** A row with a tab wherever a table's wall cuts it. A stroke that belongs to no table may be an absolute value's. */
export function withWalls(
  row: readonly Box[],
  walls: readonly Area[],
  cells: readonly Area[],
  rules: readonly Rule[],
): Box[] {
  const y = baselineOf(row);
  const cutting = [...walls, ...cells].filter(({ top, bottom }) => bottom < y + 1 && top > y + 3);
  const isTable = (wall: Area): boolean =>
    cells.includes(wall) ||
    wall.top - wall.bottom > 4 * extent(row).size ||
    rules.some(
      (rule) =>
        (meets(rule.y, wall.top) || meets(rule.y, wall.bottom)) &&
        rule.left < wall.right + 2 &&
        rule.right > wall.left - 2,
    );
  return row.map((box, at) => {
    const before = row[at - 1];
    const wall = before && cutting.find(({ left }) => left > before.right - 0.5 && left < box.left + 0.5);
    return wall
      ? { ...box, text: (isTable(wall) ? '\t' : doubtful('an upright stroke was not read')) + box.text }
      : box;
  });
}
