import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Color, Drawn } from '../figure.js';
import { isStatement } from '../statements.js';
import { KIND_COLORS, mathAt, mathHeight, mathWidth, rectangle, stroke, total } from './terms.js';

const [WIDTH, LINE, GAP] = [320, 18, 10];

export const TAPE_COLORS: readonly Color[] = [...KIND_COLORS, 'red'];

interface Piece {
  readonly size: number;
  readonly label: Expr;
  readonly color?: Color;
  readonly isGone: boolean;
}

interface Row {
  readonly name: Expr;
  readonly pieces: readonly Piece[];
  readonly end?: Expr;
}

const said = (label: Expr): string => (label.kind === 'text' ? label.text : pretty(label));

function rowOf(row: Expr, context: DiagramContext): Row {
  const [name, ...rest] = row.kind === 'list' ? row.items : [];
  const end = rest.at(-1)?.kind === 'list' ? undefined : rest.pop();
  const pieces = rest.map((piece): Piece => {
    const [size, label, color] = piece.kind === 'list' ? piece.items : [];
    const length = size ? approximate(size) : Number.NaN;
    if (!label || !Number.isFinite(length) || isStatement(label))
      return context.fail(`${pretty(piece)} is no piece.`, 'Write a piece as [size, label].');
    return { size: Math.abs(length), label, isGone: length < 0, color: color && TAPE_COLORS[approximate(color) - 1] };
  });
  if (!name || pieces.length === 0 || pieces.length > 8 || [name, end].some((each) => each && isStatement(each)))
    return context.fail(`${pretty(row)} is no tape.`, 'Write a tape as ["Ann", [3, x], [1, 5]], with 1 to 8 pieces.');
  return { name, pieces, end };
}

/** To scale, but that each piece is wide enough for its label. Pieces of one size and label keep one width. */
function widthsOf(rows: readonly Row[]): number[][] {
  const least = ({ label }: Piece): number => mathWidth(label) + 8;
  const at = (scale: number): number[][] =>
    rows.map(({ pieces }) => pieces.map((piece) => Math.max(least(piece), 2 * Math.floor((piece.size * scale) / 2))));
  let scale = (WIDTH - 4) / Math.max(1e-9, ...rows.map(({ pieces }) => total(pieces.map(({ size }) => size))));
  for (let round = 0; round < 40 && Math.max(...at(scale).map(total)) > WIDTH - 3; round++) scale *= 0.93;
  return at(scale);
}

export const tape: DiagramKind = {
  name: 'tape',
  signature: 'tape([name, [size, label, colour 1-6?], …, total?], …, "journey"?)',
  summary: 'Bars of labelled pieces, or arrows for a journey. A piece of negative size is dashed.',
  example: 'tape(["Ann", [3, x]], ["Bo", [3, x], [1, 5], 20])',
  lower(args, context) {
    const isJourney = args.at(-1)?.kind === 'text';
    const rows = args.slice(0, isJourney ? -1 : undefined).map((row) => rowOf(row, context));
    if (rows.length === 0 || rows.length > 5) return context.fail('Give 1 to 5 tapes.');
    const widths = widthsOf(rows);
    const shapes: Drawn[] = [];
    let y = 0;
    for (const [row, { name, pieces, end }] of rows.entries()) {
      if (said(name) !== '') {
        shapes.push({ kind: 'text', at: [2, y + LINE / 2], caption: [said(name)], align: 'start', color: 'ink' });
        y += LINE + 2;
      }
      const high = Math.max(24, ...pieces.map(({ label }) => mathHeight(label))) + 6;
      let x = 2;
      for (const [at, { label, color = KIND_COLORS[at % KIND_COLORS.length], isGone }] of pieces.entries()) {
        const width = widths[row]?.[at] as number;
        const look = { color, key: `piece${row}.${at}`, ...(isGone && ({ fill: 'none', stroke: 'dashed' } as const)) };
        const arrow: Drawn = {
          kind: 'path',
          points: [
            [x, y + high],
            [x + width - 2, y + high],
          ],
          // Stretches that add up may have been travelled from either end.
          arrows: end ? undefined : 'end',
          stroke: 'thick',
          ...look,
        };
        shapes.push(
          ...(isJourney
            ? [arrow, { kind: 'dot', at: [x + 3, y + high], color } as const]
            : [rectangle(x, y, width, high, look)]),
        );
        shapes.push(
          mathAt(x + width / 2, y + high / 2 - (isJourney ? 4 : 0), label, { color: isJourney ? color : 'ink' }),
        );
        x += width;
      }
      y += high + GAP;
      if (!end) continue;
      const bracket = [
        [2, y - 4],
        [2, y + 2],
        [x, y + 2],
        [x, y - 4],
      ] as const;
      shapes.push(
        { kind: 'path', points: bracket, color: 'grey', stroke: 'thin' },
        stroke(x / 2 + 1, y + 2, x / 2 + 1, y + 6, { color: 'grey', stroke: 'thin' }),
      );
      shapes.push(mathAt(Math.max(x / 2 + 1, mathWidth(end) / 2), y + 10 + mathHeight(end) / 2, end, { color: 'ink' }));
      y += mathHeight(end) + 16;
    }
    const description = `${rows.map(({ name, pieces, end }) => `${said(name) || 'A bar'}: ${pieces.map(({ label }) => said(label)).join(', ')}${end ? `, ${said(end)} in all` : ''}`).join('. ')}.`;
    return { width: Math.max(WIDTH, ...widths.map((row) => total(row) + 4)), height: y, description, shapes };
  },
};
