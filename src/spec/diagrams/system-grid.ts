import { neg, ZERO } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, symbolsOf } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn, Look } from '../figure.js';
import { captionWidth } from './measure.js';
import { itemsOf, rectangle, stroke } from './terms.js';

const COLORS: readonly Color[] = ['blue', 'orange', 'purple', 'yellow'];
const [LEFT, WIDTH, ROW, TILE_HEIGHT, SIGN_WIDTH, RULE] = [26, 320, 46, 40, 20, 10];

export const systemGrid: DiagramKind = {
  name: 'systemGrid',
  signature: 'systemGrid(equation, …, "+" | "-"?)',
  summary:
    'A row for each linear equation and a column for each unknown. With a sign, the third row combines the others.',
  example: 'systemGrid(x + y + z = 6, 2y - z = 1, z = 3)',
  lower(args, context) {
    const last = args.at(-1);
    const sign = last?.kind === 'text' ? last.text.replace('-', '−') : undefined;
    const equations = sign ? args.slice(0, -1) : args;
    const letters = symbolsOf(...equations).sort();
    if (letters.length === 0 || letters.length > COLORS.length || equations.length > 6) {
      return context.fail('A system grid shows up to 6 equations in 1 to 4 unknowns.');
    }
    const column = Math.floor((WIDTH - LEFT - SIGN_WIDTH) / (letters.length + 1));
    const shapes = equations.flatMap((equation, row): Drawn[] => {
      const [left, right] = equation.kind === 'relation' && equation.ops.join() === '=' ? equation.sides : [];
      if (!left || !right) return context.fail(`${pretty(equation)} is not an equation.`);
      const y = row * ROW + ROW / 2 + (sign && row === 2 ? RULE : 0);
      const terms = [
        ...itemsOf(left),
        ...itemsOf(right)
          .filter((term) => symbolsOf(term).length > 0)
          .map(opposite),
      ];
      const constants = [
        ...itemsOf(right),
        ...itemsOf(left)
          .filter((term) => !literalValue(term)?.isZero)
          .map(opposite),
      ].filter((term) => symbolsOf(term).length === 0);
      const cells = letters.map((letter) => terms.filter((term) => symbolsOf(term).includes(letter)));
      if (terms.some((term) => symbolsOf(term).length > 1)) {
        return context.fail(`A term of ${pretty(equation)} has two unknowns.`, 'Multiply out the brackets first.');
      }
      return [
        {
          kind: 'text',
          at: [11, y],
          caption: [sign ? (row === 1 ? sign : '') : `(${row + 1})`],
          ...(sign ? { bold: true } : { color: 'grey' }),
        },
        ...cells.flatMap((cell, at) =>
          tile(cell, LEFT + at * column, y, column, COLORS[at] as Color, `${row}${letters[at]}`),
        ),
        { kind: 'text', at: [WIDTH - column - SIGN_WIDTH / 2 - 2, y], caption: ['='] },
        ...tile(constants.length > 0 ? constants : [ZERO], WIDTH - column, y, column, 'green', `${row}`),
      ];
    });
    if (sign) shapes.push(stroke(2, 2 * ROW + RULE / 2, WIDTH - 4, 2 * ROW + RULE / 2));
    const description = `A grid of the terms of ${equations.map((equation) => pretty(equation)).join('; ')}.`;
    return { width: WIDTH, height: equations.length * ROW + (sign ? RULE : 0), description, shapes, lines: equations };
  },
};

const opposite = (term: Expr): Expr => (term.kind === 'neg' ? term.arg : neg(term));

function tile(terms: readonly Expr[], left: number, y: number, column: number, color: Color, key: string): Drawn[] {
  const box = (look: Look): Drawn => rectangle(left, y - TILE_HEIGHT / 2, column - 4, TILE_HEIGHT, { ...look, key });
  const [first] = terms;
  if (!first) return [box({ color: 'grey', fill: 'none', stroke: 'dashed' })];
  const written = [{ math: terms.length > 1 ? ({ kind: 'sum', terms } as const) : first }];
  const caption = captionWidth(written) <= column ? written : ['…'];
  return [box({ color }), { kind: 'text', at: [left + column / 2 - 2, y], caption }];
}
