import { unbracketed } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn, Position } from '../figure.js';
import { KIND_COLORS, mathAt, mathHeight, mathWidth, rectangle, total } from './terms.js';

const WIDTH = 320;
const BAR = 34;
const NARROWEST_PIECE = 3;
/** Black cuts that are closer than this drown the colour, so they take the colour of their pieces. */
const NARROWEST_IN_INK = 16;
export const MOST_WHOLES = 16;

export interface Pieces {
  readonly count: number;
  readonly perWhole: number;
}

/** A fraction as it is written, so 6/8 is six pieces of eight. The sign is left out. */
export function piecesOf(expr: Expr): Pieces | undefined {
  if (expr.kind === 'neg') return piecesOf(expr.arg);
  const value = literalValue(expr)?.abs();
  const part = expr.kind === 'sum' ? expr.terms[1] : expr;
  const written = part?.kind === 'quotient' ? literalValue(part.bottom)?.abs() : undefined;
  if (!value) return undefined;
  const perWhole = Number(written?.isInteger && written.top % value.bottom === 0n ? written.top : value.bottom);
  return { count: Math.round(value.toNumber() * perWhole), perWhole };
}

/** The cuts across a box as one path that runs along its edges, which keeps a page of fine grids small. */
export function cuts(from: number, to: number, parts: number, near: number, far: number): Position[] {
  if (parts < 2 || (to - from) / parts < NARROWEST_PIECE) return [];
  return Array.from({ length: parts - 1 }, (_, at): Position[] => {
    const along = Math.round(10 * (from + ((to - from) * (at + 1)) / parts)) / 10;
    return (at % 2 === 0 ? [near, far] : [far, near]).map((across) => [along, across]);
  }).flat();
}

interface Run {
  readonly from: number;
  readonly to: number;
  readonly color: Color;
  readonly taken?: boolean;
}

/** The coloured stretches of one bar, in wholes. A sum has one for each term, and what is taken away is hollow. */
function runsOf(terms: readonly Expr[], firstColor: number): Run[] {
  const [first = 0, second] = terms.map((term) => literalValue(term)?.toNumber() ?? 0);
  const [color = 'blue', next = 'orange'] = [0, 1].map((at) => KIND_COLORS[(firstColor + at) % KIND_COLORS.length]);
  if (second === undefined) return [{ from: 0, to: Math.abs(first), color }];
  if (second >= 0)
    return [
      { from: 0, to: first, color },
      { from: first, to: first + second, color: next },
    ];
  return [
    { from: 0, to: first + second, color },
    { from: first + second, to: first, color: next, taken: true },
  ];
}

export const fractionBars: DiagramKind = {
  name: 'fractionBars',
  signature: 'fractionBars(fraction, …)',
  summary: 'A bar for each fraction, or sum of two like fractions, cut as written. Parts: bar1, bar2, ….',
  example: 'fractionBars(3/4, 6/8, 3/8 + 4/8)',
  lower(args, context) {
    const bars = args.map((written, at) => {
      const terms = written.kind === 'sum' && !written.style ? written.terms : [written];
      const pieces = terms.map(piecesOf);
      const runs = runsOf(terms, at);
      const wholes = Math.max(1, ...runs.map(({ to }) => Math.ceil(to - 1e-9)));
      const perWhole = pieces[0]?.perWhole;
      if (
        !perWhole ||
        terms.length > 2 ||
        pieces.some((each) => each?.perWhole !== perWhole) ||
        wholes > MOST_WHOLES ||
        runs.some(({ from, to }) => from < -1e-9 || to < -1e-9)
      ) {
        return context.fail(
          `${pretty(written)} cannot be drawn as a bar.`,
          `Use a fraction of plain numbers up to ${MOST_WHOLES}, or a sum such as 3/8 + 4/8.`,
        );
      }
      return { label: unbracketed(written), runs, wholes, perWhole };
    });
    if (bars.length === 0 || bars.length > 5)
      return context.fail('Give 1 to 5 fractions.', 'Write fractionBars(3/4, 6/8).');
    const left = Math.min(130, Math.max(44, ...bars.map(({ label }) => mathWidth(label) + 12)));
    const most = Math.max(...bars.map(({ wholes }) => wholes));
    const across = most > 4 ? Math.ceil(most / Math.ceil(most / 4)) : most;
    const pitch = (WIDTH - left + 2) / across;
    const [wide, high] = [pitch - 6, most > 4 ? 20 : BAR];
    const heights = bars.map(
      ({ wholes, label }) => Math.max(Math.ceil(wholes / across) * (high + 5) - 5, mathHeight(label)) + 14,
    );

    const shapes = bars.flatMap(({ label, runs, wholes, perWhole }, row): Drawn[] => {
      const middle = total(heights.slice(0, row)) + (heights[row] ?? 0) / 2;
      const top = middle - (Math.ceil(wholes / across) * (high + 5) - 5) / 2;
      const part = `bar${row + 1}`;
      const boxes = Array.from({ length: wholes }, (_, whole): Drawn[] => {
        const [x, y] = [left + (whole % across) * pitch, top + Math.floor(whole / across) * (high + 5)];
        const fills = runs.flatMap(({ from, to, color, taken }) => {
          const [start, end] = [Math.max(0, from - whole), Math.min(1, to - whole)];
          const look = taken ? ({ stroke: 'dashed' } as const) : ({ fill: 'strong', stroke: 'none' } as const);
          return end - start < 1e-9
            ? []
            : [
                rectangle(x + start * wide, y, (end - start) * wide, high, {
                  color,
                  part,
                  key: `${color}${whole}`,
                  ...look,
                }),
              ];
        });
        const stretches =
          wide / perWhole < NARROWEST_IN_INK
            ? [...runs, { from: runs.at(-1)?.to ?? 0, to: wholes, color: 'grey' as const }]
            : [{ from: 0, to: wholes, color: 'ink' as const }];
        const lines = stretches.flatMap(({ from, to, color }): Drawn[] => {
          const [start, end] = [Math.max(0, from - whole), Math.min(1, to - whole)];
          const pieces = Math.round((end - start) * perWhole);
          // Each stretch draws the cut at its own end too, unless the frame is there.
          const [last, parts] = end > 1 - 1e-9 ? [1, pieces] : [end + 1 / perWhole, pieces + 1];
          const points = pieces > 0 ? cuts(x + start * wide, x + last * wide, parts, y, y + high) : [];
          return points.length > 0 ? [{ kind: 'path', points, color, stroke: 'thin' }] : [];
        });
        return [
          ...fills,
          ...lines,
          rectangle(x, y, wide, high, { color: 'ink', fill: 'none', key: `${part}whole${whole}` }),
        ];
      });
      return [mathAt(left / 2 - 2, middle, label, { color: 'ink', part }), ...boxes.flat()];
    });
    const description = `Bars of equal wholes that show ${bars.map(({ label }) => pretty(label)).join(' and ')}.`;
    return { width: WIDTH, height: total(heights), description, shapes };
  },
};
