import type { Drawn } from '../figure.js';
import { captionWidth } from './measure.js';
import { rectangle, stroke, total } from './terms.js';

/** Something that knows its size and can be drawn with its top left corner anywhere. */
export interface Box {
  readonly width: number;
  readonly height: number;
  /** How far down its middle line is: for a fraction, the bar. */
  readonly axis: number;
  draw(x: number, y: number): Drawn[];
}

const GAP = 3;
const ROW_GAP = 6;

export function sign(text: string): Box {
  const width = captionWidth([text]) + 6;
  const draw = (x: number, y: number): Drawn[] => [{ kind: 'text', at: [x + width / 2, y + 10], caption: [text] }];
  return { width, height: 20, axis: 10, draw };
}

export function row(boxes: readonly Box[]): Box {
  const axis = Math.max(...boxes.map((box) => box.axis));
  const starts = boxes.map((_, at) => total(boxes.slice(0, at).map((box) => box.width + GAP)));
  return {
    width: total(boxes.map((box) => box.width + GAP)) - GAP,
    height: axis + Math.max(...boxes.map((box) => box.height - box.axis)),
    axis,
    draw: (x, y) => boxes.flatMap((box, at) => box.draw(x + (starts[at] ?? 0), y + axis - box.axis)),
  };
}

/** Boxes side by side, on as many rows as they need. */
export function flow(boxes: readonly Box[], room: number): Box {
  const lines: Box[][] = [];
  let used = Infinity;
  for (const box of boxes) {
    if (used + box.width > room) [used, lines[lines.length]] = [0, []];
    lines.at(-1)?.push(box);
    used += box.width + GAP;
  }
  const rows = lines.map(row);
  if (rows.length === 1) return rows[0] as Box;
  const width = Math.max(...rows.map((each) => each.width));
  const tops = rows.map((_, at) => total(rows.slice(0, at).map((each) => each.height + ROW_GAP)));
  const height = total(rows.map((each) => each.height + ROW_GAP)) - ROW_GAP;
  return {
    width,
    height,
    axis: height / 2,
    draw: (x, y) => rows.flatMap((each, at) => each.draw(x, y + (tops[at] ?? 0))),
  };
}

export function fraction(top: Box, bottom: Box): Box {
  const width = Math.max(top.width, bottom.width) + 8;
  const axis = top.height + ROW_GAP;
  return {
    width,
    height: axis + ROW_GAP + bottom.height,
    axis,
    draw: (x, y) => [
      ...top.draw(x + (width - top.width) / 2, y),
      stroke(x, y + axis, x + width, y + axis),
      ...bottom.draw(x + (width - bottom.width) / 2, y + axis + ROW_GAP),
    ],
  };
}

/** A ring round things that belong together. */
export function framed(inner: Box, strong = false): Box {
  const [width, height] = [inner.width + 8, inner.height + 8];
  const look = strong ? ({ color: 'ink' } as const) : ({ color: 'grey', stroke: 'dashed' } as const);
  return {
    width,
    height,
    axis: inner.axis + 4,
    draw: (x, y) => [rectangle(x, y, width, height, { fill: 'none', ...look }), ...inner.draw(x + 4, y + 4)],
  };
}

export function underRoot(inner: Box, index: number): Box {
  const lead = index === 2 ? 0 : captionWidth([String(index)]) - 2;
  const [width, height] = [lead + inner.width + 20, inner.height + 8];
  const draw = (x: number, y: number): Drawn[] => [
    {
      kind: 'path',
      color: 'ink',
      points: [
        [x + lead, y + height - 10],
        [x + lead + 3, y + height - 12],
        [x + lead + 8, y + height],
        [x + lead + 14, y],
        [x + width, y],
      ],
    },
    ...(index === 2
      ? []
      : [{ kind: 'text', at: [x + lead / 2 + 2, y + height - 24], caption: [String(index)] } as const]),
    ...inner.draw(x + lead + 18, y + 6),
  ];
  return { width, height, axis: inner.axis + 6, draw };
}
