import { and, equation, FALSE, iff, neg, ONE, sum, symbol, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { isClosed } from '../../algebra/trees.js';
import type { Quiz } from '../../step.js';
import { equate, mapSides, type Relation, standsAlone, truth } from '../statements.js';
import { holds, type Values, withValues, worked } from '../truth.js';
import { eliminateOnce, standardise, substituteOnce } from './removing.js';
import { type Rows, solvedFor } from './rows.js';

/** `x = 1 and y = 2`. */
export const asStatement = (values: Values): Expr =>
  and(...Object.entries(values).map(([letter, value]) => equation(symbol(letter), value)));

function easierMethod(work: Rows): Method {
  if (work.rows.some((row) => work.letters.some((letter) => standsAlone(row, letter)))) return 'substitution';
  const sizes = work.letters.map((letter) => [...work.rows.keys()].map((at) => work.coefficient(at, letter).abs()));
  const isMatched = sizes.some(([first, second]) => first && second?.equals(first));
  const hasLoneLetter = sizes.flat().some((size) => size.isOne);
  return work.letters.length === 2 && !isMatched && hasLoneLetter ? 'substitution' : 'elimination';
}

const emptyRowQuiz = (row: Relation): Quiz => ({
  kind: 'choice',
  right: iff(row, truth(holds(row))),
  wrong: [{ claim: iff(row, truth(!holds(row))), slip: 'misjudged-what-is-left' }],
});

/** Ends the working if a row has lost its letters and is false. */
function isInconsistent(work: Rows): boolean {
  const impossible = work.rows.find((row) => isClosed(row) && !holds(row));
  const args = { isTrue: false, plane: work.plane, rows: work.rows };
  if (impossible) work.add('read-empty-row', args, { after: FALSE, quiz: emptyRowQuiz(impossible) });
  return impossible !== undefined;
}

/** Removes a letter at a time, then works back. */
function solveByAlgebra(work: Rows, method: Method, isAsked: boolean): void {
  if (method === 'elimination') standardise(work);
  else work.methods.add('substitution');
  for (let [row, more] = work.open; row !== undefined; [row, more] = work.open) {
    const [letter, another] = work.gap(row).letters.toReversed();
    if (letter === undefined) {
      const zeros = Object.fromEntries(work.letters.map((name) => [name, ZERO]));
      const bare = mapSides(work.row(row), (side) => worked(withValues(side, zeros), work.notation.decimals));
      work.change('simplify-row', { row }, [work.rows.with(row, bare)]);
    } else if (more === undefined) {
      if (!another) work.isolate({ row, letter }, 'last');
      work.pivot({ row, letter: another && standsAlone(work.row(row), another) ? another : letter });
    } else if (method === 'elimination') eliminateOnce(work, isAsked);
    else substituteOnce(work);
    if (isInconsistent(work)) return;
  }
  const [empty, kept] = [work.rows.find(isClosed), work.rows.filter((row) => !isClosed(row))];
  work.pivots = work.pivots.map(({ row, letter }) => ({ row: kept.indexOf(work.row(row)), letter }));
  if (empty) work.change('read-empty-row', { isTrue: true }, [kept], emptyRowQuiz(empty));
  for (const pivot of work.pivots.toReversed()) work.substituteBack(pivot);
}

/** Draws each line from its slope and intercept, and reads off where they meet. */
function solveByGraphing(work: Rows): void {
  const { notation, solution, plane } = work;
  const [across, up] = work.letters as [string, string];
  work.methods.add('graphing');
  for (const row of work.rows.keys()) {
    const letter = work.gap(row).degree(up) === 0 ? across : up;
    const value = solvedFor(work.gap(row), letter);
    const [start, slope] = [0, 1].map((exponent) => notation.expression(value.coefficient(across, exponent))) as [
      Expr,
      Expr,
    ];
    const line = equate(symbol(letter), notation.expression(value));
    const args = { row, start, slope, isUpright: letter === across, isRearranged: !sameTree(line, work.row(row)) };
    work.change('draw-row-line', args, [work.rows.with(row, line)]);
  }
  const { line, rows } = work;
  if (!solution) {
    const isSame = work.gap(0).primitive().equals(work.gap(1).primitive());
    const [after, other] = isSame ? [work.row(0), FALSE] : [FALSE, work.row(0)];
    const wrong = [{ claim: iff(line, other), slip: 'confused-parallel-with-same' }] as const;
    work.add('compare-row-lines', { isSame }, { after, quiz: { kind: 'choice', right: iff(line, after), wrong } });
    work.rows = [work.row(0)];
    return;
  }
  const [x, y] = [solution[across], solution[up]] as [Expr, Expr];
  const pointAt = (point: readonly Expr[]): Expr =>
    asStatement(
      Object.fromEntries(work.letters.map((name, at) => [name, worked(point[at] as Expr, notation.decimals)])),
    );
  const after = pointAt([x, y]);
  const wrong = [
    [y, x],
    [neg(x), y],
    [x, neg(y)],
    [x, sum(y, ONE)],
  ]
    .map(pointAt)
    .filter((point) => !sameTree(point, after))
    .slice(0, 2)
    .map((point) => ({ claim: iff(line, point), slip: 'misread-a-point' }) as const);
  work.add('read-rows-crossing', { plane, rows }, { after, quiz: { kind: 'choice', right: iff(line, after), wrong } });
}

export function solveRows(work: Rows, asked: Method | undefined): Rows {
  if (asked === 'graphing' && work.letters.length === 2 && work.rows.length === 2) solveByGraphing(work);
  else if (asked === 'substitution' || asked === 'elimination') solveByAlgebra(work, asked, true);
  else solveByAlgebra(work, easierMethod(work), false);
  return work;
}
