import { call, list, num, quoted, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { LAST_PASCAL_ROW } from '../../../../spec/diagrams/pascal-triangle.js';
import type { MoveId, Placed, Rules } from '../../../solve/algebra/ids.js';
import { cellOf } from '../../../solve/algebra/rewriting/grid.js';
import type { Grid } from '../../../solve/algebra/rewriting/ids.js';
import { distinct, dotted, termsOf, tidy, times } from '../../../solve/algebra/trees.js';
import type { Step } from '../../../solve/step.js';
import { area, chips, type Mark, pictureOf, stackable, tiles, UNKNOWN } from './diagrams.js';

type Diagrams = { readonly [Id in MoveId]?: (move: Placed<Id>) => Expr | undefined };
type Gridded = { readonly grid: Grid };

const unknowns = (side: readonly unknown[]): Expr[] => side.map(() => UNKNOWN);
const TWO = [UNKNOWN, UNKNOWN];

/** The cells of a rectangle, between these sides. */
export const cellsOf = (grid: Grid, rows = grid.rows, columns = grid.columns): Expr | undefined =>
  area(rows, columns, (row, column) => cellOf(grid, row, column));
const products = ({ grid }: Gridded) => cellsOf(grid);
const empty = ({ grid }: Gridded) => area(grid.rows, grid.columns);
const pairs = ({ grid }: Gridded) =>
  area(grid.rows, grid.columns, (row, column) => dotted(grid.rows[row] as Expr, grid.columns[column] as Expr)) ??
  empty({ grid });
const uncut = ({ grid }: Gridded) => area([sum(...grid.rows)], [sum(...grid.columns)]);
export const withoutWidths = ({ grid }: Gridded) => cellsOf(grid, grid.rows, unknowns(grid.columns));
const withoutSides = ({ grid }: Gridded) => cellsOf(grid, unknowns(grid.rows), unknowns(grid.columns));

/** A two by two rectangle of which only two opposite corners are known. */
export const corners = (first: Expr, last: Expr, rows: readonly Expr[] = TWO, columns = rows): Expr | undefined =>
  area(rows, columns, (row, column) => (row !== column ? UNKNOWN : row === 0 ? first : last));
const cornersOf = ({ grid }: Gridded) => corners(cellOf(grid, 0, 0), cellOf(grid, 1, 1));

/** A move that has no diagram here, or none that fits, is drawn as chips of the whole line. */
const DIAGRAMS: Diagrams = {
  'subtract-bracket': products,
  'distribute-term': (move) => (move.isBrief ? products : pairs)(move),
  'multiply-brackets'({ grid, isFoil }) {
    const whole = sum(...grid.columns);
    return isFoil ? pairs({ grid }) : area(grid.rows, [whole], (row) => times(grid.rows[row] as Expr, whole));
  },
  'multiply-in-columns'({ grid, columns }) {
    const rowOf = (at: number): Expr =>
      list([grid.rows[at] as Expr, ...columns.map((column) => column[at] ?? quoted(''))]);
    return columns.length <= 4 && grid.rows.length <= 6
      ? call('table', list([quoted('times'), ...columns.map(() => quoted(''))]), ...grid.rows.map((_, at) => rowOf(at)))
      : cellsOf(grid);
  },
  'work-out-products': products,
  'multiply-conjugates': pairs,
  'work-out-squares': products,
  'square-binomial': pairs,
  'work-out-square-parts': products,
  'conjugates-below': products,
  'binomial-power': ({ count, from }) =>
    count <= LAST_PASCAL_ROW ? call('pascalTriangle', num(count)) : pictureOf(from),
  'work-out-binomial-terms': ({ to }) => pictureOf(to),
  'sort-like-terms': ({ sorted }) => tiles(sorted, true),
  'collect-like-terms': ({ sorted, isBrief, to }) =>
    tiles(isBrief || (to.kind === 'number' && to.value.isZero) ? sorted : termsOf(to), true),
  'descending-order': ({ to }) => pictureOf(to),
  'divide-each-term': ({ terms, divisor }) => area([divisor], unknowns(terms), (_, column) => terms[column] as Expr),

  'prepare-to-factor': ({ to }) => pictureOf(to),
  'find-common-term': withoutWidths,
  'take-out-common-term': products,
  'take-out-given-term': products,
  'factor-each-group': withoutWidths,
  'take-out-common-bracket': products,
  'spot-two-squares': ({ grid }) => corners(cellOf(grid, 0, 0), cellOf(grid, 1, 1), grid.rows, grid.columns),
  'make-two-squares': cornersOf,
  'factor-two-squares': products,
  'spot-two-cubes': ({ to }) => chips(to),
  'factor-two-cubes': products,
  'spot-perfect-square': withoutSides,
  'factor-perfect-square': products,
  'find-a-zero': ({ factor, to }) => area([factor], [UNKNOWN], () => to),
  'divide-by-found-factor': products,
  'try-a-factor': products,
  'try-two-brackets': products,
  'try-brackets-again': products,
  'find-product-and-sum': ({ cells }) => area(TWO, TWO, (row, column) => cells[2 * row + column] as Expr),
  'read-off-brackets': products,
};

/** What a lesson opens with if this move comes first. It does not give the move away. */
const OPENINGS: Diagrams = {
  'distribute-term': empty,
  'multiply-brackets': uncut,
  'multiply-conjugates': uncut,
  'square-binomial': uncut,
  'sort-like-terms': ({ from }) => tiles(termsOf(from)),
  'divide-each-term': ({ terms, divisor }) => area([divisor], [UNKNOWN], () => sum(...terms)),
  'find-common-term': withoutSides,
  'take-out-given-term': withoutWidths,
  'factor-each-group': withoutSides,
  'spot-two-squares': cornersOf,
  'spot-perfect-square': cornersOf,
  'try-two-brackets': cornersOf,
  'find-product-and-sum': ({ cells }) => corners(cells[0] as Expr, cells[3] as Expr),
};

const GROUPING: readonly MoveId[] = [
  'multiply-roots',
  'undo-root',
  'root-of-number',
  'find-perfect-power',
  'rationalise-root',
];
const CANCELLING: readonly MoveId[] = [
  'zero-exponent',
  'reduce-number',
  'add-exponents',
  'divide-monomials',
  'cancel-brackets',
  'cancel-common-term',
];

export const isMove = (step: Step | undefined): step is Step<MoveId> => step !== undefined && 'also' in step.args;

function drawn(table: Diagrams, { rule, args }: Step<MoveId>): Expr[] {
  const draw = table[rule] as ((move: Placed<MoveId>) => Expr | undefined) | undefined;
  return draw ? stackable(distinct([args, ...args.also].flatMap((move) => draw(move) ?? []))) : [];
}

export const openingFor = (step: Step | undefined): Expr[] => (isMove(step) ? drawn(OPENINGS, step) : []);
export const hasDiagram = (step: Step | undefined): boolean => isMove(step) && step.rule in DIAGRAMS;

export function picturesOfMove(step: Step<MoveId>): Expr[] {
  const own = drawn(DIAGRAMS, step);
  const { spread } = step.args as Rules[MoveId];
  const mark: Mark | undefined = GROUPING.includes(step.rule)
    ? 'group'
    : CANCELLING.includes(step.rule)
      ? 'cancel'
      : undefined;
  return own.length > 0 ? own : [chips(tidy(spread ?? step.after), spread && mark)];
}
