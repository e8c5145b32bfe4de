import { neg, ZERO } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Color, Drawn, Look } from '../figure.js';
import { captionWidth } from './measure.js';
import { itemsOf, rectangle } from './terms.js';

const COLORS: readonly Color[] = ['blue', 'orange', 'purple', 'yellow'];
const [LEFT, WIDTH, ROW, TILE_HEIGHT, SIGN_WIDTH] = [26, 320, 46, 40, 20];

export const systemGrid: DiagramKind = {
  name: 'systemGrid',
  signature: 'systemGrid(equation, equation, …)',
  summary: 'A row for each linear equation and a column for each unknown.',
  example: 'systemGrid(x + y + z = 6, 2y - z = 1, z = 3)',
  lower(equations, context) {
    const letters = symbolsOf(...equations).sort();
    if (letters.length === 0 || letters.length > COLORS.length || equations.length > 6) {
      return context.fail('A system grid shows up to 6 equations in 1 to 4 unknowns.');
    }
    const column = Math.floor((WIDTH - LEFT - SIGN_WIDTH) / (letters.length + 1));
    const shapes = equations.flatMap((equation, row): Drawn[] => {
      const [left, right] = equation.kind === 'relation' && equation.ops.join() === '=' ? equation.sides : [];
      if (!left || !right) return context.fail(`${pretty(equation)} is not an equation.`);
      const y = row * ROW + ROW / 2;
      const terms = [
        ...itemsOf(left),
        ...itemsOf(right)
          .filter((term) => symbolsOf(term).length > 0)
          .map(opposite),
      ];
      const constants = [...itemsOf(right), ...itemsOf(left).map(opposite)].filter(
        (term) => symbolsOf(term).length === 0,
      );
      const cells = letters.map((letter) => terms.filter((term) => symbolsOf(term).includes(letter)));
      if (terms.some((term) => symbolsOf(term).length > 1)) {
        return context.fail(`A term of ${pretty(equation)} has two unknowns.`, 'Multiply out the brackets first.');
      }
      return [
        { kind: 'text', at: [11, y], caption: [`(${row + 1})`], color: 'grey' },
        ...cells.flatMap((cell, at) =>
          tile(cell, LEFT + at * column, y, column, COLORS[at] as Color, `${row}${letters[at]}`),
        ),
        { kind: 'text', at: [WIDTH - column - SIGN_WIDTH / 2 - 2, y], caption: ['='] },
        ...tile(constants.length > 0 ? constants : [ZERO], WIDTH - column, y, column, 'green', `${row}`),
      ];
    });
    const description = `A grid of the terms of ${equations.map((equation) => pretty(equation)).join('; ')}.`;
    return { width: WIDTH, height: equations.length * ROW, description, shapes, lines: equations };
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
