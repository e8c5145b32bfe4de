import { call, list, num, unbracketed } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { Rules, Square, Tableau } from '../../../solve/algebra/ids.js';
import type { Grid } from '../../../solve/algebra/rewriting/ids.js';
import { squared, termsOf, tidy } from '../../../solve/algebra/trees.js';
import { rangeOver } from '../../../solve/ranges.js';
import type { Solution } from '../../../solve/solution.js';
import type { Step } from '../../../solve/step.js';
import type { Pictures } from '../../canvas.js';
import { moves } from '../../english/algebra/index.js';
import { area, chips, chipsAmong, pictureOf, tiles, UNKNOWN } from './diagrams.js';
import { cellsOf, corners, hasDiagram, isMove, openingFor, picturesOfMove } from './moves.js';

const one = (picture: Expr | undefined): Expr[] | undefined => picture && [picture];
const firstMove = ({ steps }: Solution): Step | undefined => steps.find(isMove);

function opening(solution: Solution, otherwise: () => Expr): Expr[] {
  const own = openingFor(firstMove(solution));
  return own.length > 0 ? own : [otherwise()];
}

function lineWith(points: readonly Expr[], items: readonly Expr[]): Expr {
  const { low, high } = rangeOver(points);
  return call('numberLine', num(low), num(high), ...items);
}

const squareWith = ({ letter, half, strip }: Square, corner: Expr): Expr[] | undefined =>
  one(area([letter, half], [letter, half], (row, column) => [squared(letter), strip, corner][row + column] as Expr));

const longDivision = ({ args: { tableau } }: { args: { tableau: Tableau } }): Expr[] => [
  call('longDivision', list(tableau.columns), tableau.divisor, list(tableau.found), ...tableau.work.map(list)),
];
const synthetic = ({ args }: { args: Omit<Rules['synthetic-division-round'], 'carried'> }): Expr[] => [
  call('syntheticDivision', args.root, list(args.numbers), num(args.done)),
];

/** After a division term by term, the rectangle that it began with has its widths. */
function widthsFound({ start, result }: Rules['spot-check']): Expr | undefined {
  if (start.kind !== 'quotient') return undefined;
  const [areas, widths] = [termsOf(start.top), termsOf(result)];
  return areas.length === widths.length
    ? area([unbracketed(start.bottom)], widths, (_, column) => areas[column] as Expr)
    : undefined;
}

export const pictures: Pictures = {
  ...Object.fromEntries(Object.keys(moves).map((id) => [id, picturesOfMove])),
  'pose-simplifying': ({ before }, _, { solution }) => {
    const first = firstMove(solution);
    return opening(solution, () => (first && !hasDiagram(first) ? chips : pictureOf)(before));
  },
  'spot-check'({ args }, _, { solution: { steps } }) {
    const [pose] = steps;
    if (pose?.rule === 'pose-factoring') return args.ending === 'answer' ? [chips(args.result)] : undefined;
    const last = steps.findLast(isMove);
    if (pose?.rule !== 'pose-simplifying' || (last && 'grid' in last.args) || last?.rule === 'collect-like-terms')
      return undefined;
    return [(pose.args.subject === 'division' && widthsFound(args)) || pictureOf(args.result)];
  },

  'pose-factoring': ({ before }, _, { solution }) =>
    opening(solution, () => area([UNKNOWN], [UNKNOWN], () => tidy(before)) ?? pictureOf(before)),
  'nothing-more-factors': ({ after, args: { isPrime, why } }) =>
    !isPrime ? [chips(after)] : typeof why === 'object' ? one(corners(...why.corners)) : undefined,
  // The rectangle whose sides were just read off stays, and is not turned.
  'multiply-factors-back': ({ args }, _, { solution: { steps } }) => {
    const last = steps.findLast(isMove);
    const cells = ({ cells }: Grid): string => cells.flat().map(pretty).sort().join();
    const isShown = last && 'grid' in last.args && last.args.grid && cells(last.args.grid) === cells(args.grid);
    return isShown ? undefined : one(cellsOf(args.grid));
  },

  'pose-polynomial-division': ({ args: { dividend, divisor } }) => [
    area([divisor], [UNKNOWN], () => dividend) ?? pictureOf(dividend),
  ],
  'set-out-long-division': longDivision,
  'long-division-round': longDivision,
  'set-out-synthetic-division': synthetic,
  'synthetic-division-round': synthetic,

  'pose-vertex-form': ({ before }) => [pictureOf(before)],
  'pose-missing-corner': ({ args }) => squareWith(args.square, UNKNOWN) ?? [pictureOf(args.start)],
  'halve-middle-term': ({ args }) => squareWith(args.square, UNKNOWN),
  'fill-the-corner': ({ args }) => squareWith(args.square, args.square.corner),

  'pose-identity': ({ args }, _, { solution }) =>
    opening(solution, () => pictureOf(childrenOf(args.statement)[args.from === 'right' ? 1 : 0] as Expr)),
  'compare-simplified-sides': ({ args }) => args.sides.map(pictureOf),
  'pose-never-negative': ({ args }) => [pictureOf(args.larger)],
  'subtract-the-sides': ({ after }) => [pictureOf(after)],
  'arrange-into-squares': ({ after, args }) => [cellsOf(args.grid) ?? chips(after)],
  'pose-always-true': ({ args }) => childrenOf(args.statement).map(pictureOf),
  'try-a-counterexample': ({ args }) => args.tried.map((side) => chips(side)),

  'pose-common-term': ({ args }) =>
    args.parts.map((part) => (termsOf(part).length > 1 ? pictureOf(part) : chipsAmong(part, args.parts))),
  'factor-each-expression': ({ args }) => args.products.map((each) => chipsAmong(each, args.products)),
  'choose-common-factors': ({ args }, _, { solution }) => [
    chipsAmong(
      args.inPrimes,
      solution.steps.find((step) => step.rule === 'factor-each-expression')?.args.products ?? [args.inPrimes],
    ),
  ],
  'check-common-term': ({ after, args: { common, parts, others } }) =>
    common === 'factor' ? one(area([after], others, (_, column) => parts[column] as Expr)) : undefined,

  'pose-excluded-values': ({ args }) => [chips(args.expression)],
  'factor-the-divisor': ({ args }) => [chips(args.shown)],
  'state-rational-domain': ({ args: { roots, allowed } }) =>
    roots.length > 0 ? [lineWith(roots, [allowed])] : undefined,

  'pose-rearranging': ({ before }) => [chips(before)],
  'rearrange-by-law': ({ after }) => [chips(after)],
  'pose-root-estimate': ({ args }) => [lineWith([args.radicand], [args.radicand])],
  'nearest-perfect-powers': ({ args }) => [lineWith(args.powers, [...args.powers, args.radicand])],
  'root-between': ({ before, args }) => [lineWith(args.ends, [...args.ends, before])],

  'pose-polynomial-feature': ({ before, args }) => [tiles(args.terms) ?? chips(before)],
  'degree-of-each-term': ({ before }) => [chips(before)],
  'state-polynomial-feature': ({ before, args }) =>
    args.feature === 'like-terms' ? one(tiles(termsOf(before), true)) : undefined,
};
