import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import {
  itemsOf,
  kindOf,
  mathAt,
  mathHeight,
  mathWidth,
  Palette,
  rectangle,
  splitTerm,
  stroke,
  total,
  unitOf,
} from './terms.js';

const WIDTH = 320;
const MOST_TERMS = 40;
/** With more terms than this, each gets half the room. */
const ROOMY_TERMS = 6;
const MOST_TILES = 20;
const LONG = 32;
const SHORT = 12;
const GAP = 2;
const BETWEEN = 14;
const LONGEST_BAR = 110;

/** The tiles of one term, with the term written under them. */
interface Pile {
  readonly term: Expr;
  readonly kind: string;
  readonly negative: boolean;
  readonly count: number;
  /** Too many tiles, or part of one, are drawn as one bar with its length in proportion. */
  readonly isBar: boolean;
  readonly tile: readonly [width: number, height: number];
  readonly perRow: number;
  readonly width: number;
  readonly height: number;
}

function tileOf(term: Expr): [width: number, height: number] {
  const { unit } = splitTerm(term);
  if (unit.length === 0) return [SHORT, SHORT];
  return unit.length > 1 || unit[0]?.kind === 'power' ? [LONG, LONG] : [SHORT, LONG];
}

function pileOf(term: Expr, all: readonly Expr[]): Pile {
  const [kind, { amount }] = [kindOf(term), splitTerm(term)];
  const like = all.filter((other) => kindOf(other) === kind).map((other) => splitTerm(other).amount.abs());
  const largest = like.reduce((most, each) => (each.compare(most) > 0 ? each : most));
  const [wide, high] = tileOf(term);
  const shrink = all.length > ROOMY_TERMS ? 0.5 : 1;
  const isBar = like.some((each) => !each.isInteger) || largest.toNumber() > shrink * (wide === LONG ? 8 : MOST_TILES);
  const length = isBar ? Math.max(4, Math.round(shrink * LONGEST_BAR * amount.abs().div(largest).toNumber())) : wide;
  const count = isBar ? 1 : amount.abs().toNumber();
  const perRow = high === SHORT && count > 5 ? Math.ceil(count / 2) : Math.max(1, count);
  const width = Math.max(perRow * (length + GAP) - GAP, mathWidth(term));
  const height = LONG + 4 + mathHeight(term);
  return { term, kind, negative: amount.sign < 0, count, isBar, tile: [length, high], perRow, width, height };
}

const rowWidth = (row: readonly Pile[]): number => total(row.map((pile) => pile.width + BETWEEN)) - BETWEEN;

function wrap(piles: readonly Pile[]): Pile[][] {
  const rows: Pile[][] = [];
  for (const pile of piles) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, pile]) <= WIDTH - 8) last.push(pile);
    else rows.push([pile]);
  }
  return rows;
}

/** Like terms stay on one row where they can. A short row is shared with the next kind only if space is short. */
function sortedRows(piles: readonly Pile[], kinds: readonly string[]): Pile[][] {
  const groups = kinds.map((kind) => piles.filter((pile) => pile.kind === kind));
  const rows = groups.flatMap(wrap);
  return rows.length <= 4 ? rows : wrap(groups.flat());
}

function drawTile(x: number, y: number, [width, height]: Pile['tile'], look: Look, negative: boolean): Drawn[] {
  if (!negative) return [rectangle(x, y, width, height, { ...look, fill: 'strong', stroke: 'thin' })];
  const [middle, level] = [x + width / 2, y + height / 2];
  return [
    rectangle(x, y, width, height, { ...look, fill: 'none', stroke: 'thin' }),
    stroke(middle - 2, level, middle + 2, level, { stroke: 'thin', key: `${look.key}sign` }),
  ];
}

export const algebraTiles: DiagramKind = {
  name: 'algebraTiles',
  signature: 'algebraTiles(sum of terms, "sorted")',
  summary: 'Terms as tiles. The optional "sorted" groups like terms and crosses out opposites.',
  example: 'algebraTiles(3x + 2 - x + 1, "sorted")',
  lower([written, mode], context) {
    const terms = written ? itemsOf(written) : [];
    const sorted = mode?.kind === 'text' && mode.text === 'sorted';
    if (terms.length === 0 || terms.length > MOST_TERMS || (mode && !sorted)) {
      return context.fail(
        `Algebra tiles show 1 to ${MOST_TERMS} terms, and may be "sorted".`,
        'Write it as algebraTiles(3x + 2 - x, "sorted").',
      );
    }
    const piles = terms.map((term) => pileOf(term, terms));
    const kinds = [...new Set(piles.map((pile) => pile.kind))];
    const palette = new Palette();
    const tilesOf = (kind: string, negative: boolean): number =>
      total(piles.filter((pile) => pile.kind === kind && pile.negative === negative).map((pile) => pile.count));
    const drawn = new Map<string, number>();
    const shapes: Drawn[] = [];
    let y = 4;
    for (const row of sorted ? sortedRows(piles, kinds) : wrap(piles)) {
      let x = Math.max(0, Math.round((WIDTH - rowWidth(row)) / 2));
      for (const pile of row) {
        const { kind, negative, tile, perRow } = pile;
        const left = x + (pile.width - perRow * (tile[0] + GAP) + GAP) / 2;
        const family = `${negative ? '-' : '+'}${kind}`;
        // The last tiles cancel, so that those which stay keep their keys in the next picture.
        const staying = sorted && !pile.isBar ? tilesOf(kind, negative) - tilesOf(kind, !negative) : Infinity;
        for (let at = 0; at < pile.count; at++) {
          const index = drawn.get(family) ?? 0;
          drawn.set(family, index + 1);
          const tileX = left + (at % perRow) * (tile[0] + GAP);
          const tileY = y + LONG - tile[1] - Math.floor(at / perRow) * (tile[1] + GAP);
          shapes.push(
            ...drawTile(tileX, tileY, tile, { color: palette.ofTerm(pile.term), key: family + index }, negative),
          );
          if (index >= staying) shapes.push(stroke(tileX, tileY + tile[1], tileX + tile[0], tileY, { color: 'red' }));
        }
        shapes.push(mathAt(x + pile.width / 2, y + (LONG + 4 + pile.height) / 2, pile.term, { color: 'ink' }));
        x += pile.width + BETWEEN;
      }
      y += Math.max(...row.map((pile) => pile.height)) + 10;
    }
    const units = [...new Set(terms.map((term) => pretty(unitOf(term))))].join(', ');
    const description = `Tiles for ${terms.map(pretty).join(', ')}${sorted ? `, sorted into the kinds ${units}` : ''}.`;
    return { width: Math.max(WIDTH, ...piles.map((pile) => pile.width)), height: y - 6, description, shapes };
  },
};
