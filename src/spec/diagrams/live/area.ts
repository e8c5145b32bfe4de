import { and, equation, product, sum, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { Amount, Caption, Look } from '../../figure.js';
import { captionHeight, captionWidth } from '../measure.js';
import { itemsOf, KIND_COLORS, Palette } from '../terms.js';
import { box, compared, midway, plus, times, words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, TALLEST] = [320, 170];
/** Further from true scale than this, a rectangle would be too thin to write in. */
const THINNEST = 90;

/** An area model to scale. A cell shows its letters if the sides have any, and otherwise its value. */
export const liveAreaModel: Lowering = ([down = ZERO, across = ZERO, filled], motion) => {
  const [rows, columns] = [itemsOf(down), itemsOf(across)];
  if (Math.max(rows.length, columns.length) > 4 || motion.reach(...rows, ...columns)[0] < 0)
    motion.fail('An area model that moves has up to 4 rows and columns, and no negative side.');
  const hasLetters = motion.letters.size > 0;
  const label = (expr: Expr): Caption => (hasLetters ? [{ math: expr }] : [motion.worked(expr)]);
  const left = Math.max(...rows.map((side) => captionWidth(label(side)))) + 14;
  const top = Math.max(...columns.map((side) => captionHeight(label(side)))) + 10;
  const [widest = 1, tallest = 1] = [columns, rows].map((sides) => motion.reach(sum(...sides))[1] || 1);
  const scale = Math.min((WIDTH - left - 14) / widest, TALLEST / tallest);
  const isToScale = scale * Math.min(widest, tallest) >= THINNEST / 2;
  const [perX, perY] = isToScale ? [scale, scale] : [(WIDTH - left - 14) / widest, THINNEST / tallest];
  const margin = Math.round(left + (WIDTH - left - 14 - perX * widest) / 2);
  const edge = (sides: readonly Expr[], at: number, from: number, per: number): Amount =>
    plus(from, times(per, plus(...sides.slice(0, at).map((side) => motion.valued(side)))));
  const [x, y] = [(at: number) => edge(columns, at, margin, perX), (at: number) => edge(rows, at, top, perY)];
  /** That a side is long enough for so much writing, if that is ever in doubt. */
  const hasRoom = (side: Expr, per: number, room: number): Expr[] =>
    motion.reach(side)[0] * per >= room ? [] : [compared(motion.valued(side), '>=', room / per)];
  const ifRoom = (...needs: Expr[]): Look => (needs.length > 0 ? { when: and(...needs) } : {});

  const palette = new Palette();
  const claims: Expr[] = [];
  const cells = rows.flatMap((row, down) =>
    columns.flatMap((column, across) => {
      const given = filled && itemsOf(itemsOf(filled)[down] ?? ZERO)[across];
      if (given) claims.push(equation(product(row, column), given));
      const cell = given ?? product(row, column);
      const color = hasLetters ? palette.ofTerm(cell) : KIND_COLORS[(down * columns.length + across) % 4];
      const needs = [
        ...hasRoom(column, perX, captionWidth(label(cell))),
        ...hasRoom(row, perY, captionHeight(label(cell))),
      ];
      return [
        box(x(across), y(down), x(across + 1), y(down + 1), { color, part: 'cells' }),
        words(midway(x(across), x(across + 1)), midway(y(down), y(down + 1)), label(cell), {
          color: 'ink',
          ...ifRoom(...needs),
        }),
      ];
    }),
  );
  const shapes = [
    ...cells,
    ...rows.map((side, at) =>
      words(margin - 8, midway(y(at), y(at + 1)), label(side), { align: 'end', ...ifRoom(...hasRoom(side, perY, 1)) }),
    ),
    ...columns.map((side, at) =>
      words(midway(x(at), x(at + 1)), top / 2 - 1, label(side), ifRoom(...hasRoom(side, perX, 1))),
    ),
    ...motion.knob([x(columns.length), y(rows.length)], [...columns, ...rows]),
  ];
  const description = 'A rectangle cut into cells, each of which is its row times its column.';
  return { width: WIDTH, height: Math.ceil(top + perY * tallest + 12), description, shapes, claims };
};
