import { and, iff, ONE, or } from '../../../../expr/build.js';
import type { Expr, LogicNode } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { linksOf } from '../../../../spec/statements.js';
import { isClosed } from '../../algebra/trees.js';
import { type Moves, turnsSign } from '../moves.js';
import { endsOf, piecesOfLine, sampleInside, statementOf } from '../solution-set.js';
import { type Solving, slipping, withArgs } from '../solving.js';
import { isInequality, isTruth, truth } from '../statements.js';
import { holds } from '../truth.js';
import { absolutesIn, splitAbsolute } from './absolute.js';
import { concludeWithoutLetter, movesFor, settleByOneCase } from './linear.js';
import { radicalsIn } from './radical.js';
import { undoRoot } from './radical-inequality.js';
import { solveBySigns } from './sign-chart.js';

function solveLinearInequality(solving: Solving, moves: Moves): void {
  const last = moves.line;
  const [piece] = isClosed(last) ? [] : piecesOfLine(last);
  const sample = piece ? sampleInside(piece, last.sides.filter(isClosed)) : ONE;
  const isBalanced = last.sides.length === 2;
  const tested = isBalanced && moves.count > 3 ? undefined : solving.view;
  // When the ends are in the wrong order, a mistake has no solutions either, and so is not wrong.
  const steps = piece || isBalanced ? moves.questioned : moves.steps;
  solving.take(...steps.map((step) => withArgs(step, turnsSign(step) ? { sample } : { tested })));
  if (isClosed(last)) concludeWithoutLetter(solving);
}

function solveCompound(solving: Solving, line: LogicNode): boolean {
  const { letter, view } = solving;
  const [join, misjoin] = line.op === 'and' ? [and, or] : [or, and];
  const parts = [...line.args];
  if (line.op === 'or' && settleByOneCase(solving, parts, 'or')) return true;
  const plans = line.args.map((part, at) => ({ at, part, moves: movesFor(solving, part) }));
  // A part that is not linear may turn out to hold always, which would settle an "or" at once.
  if (line.op === 'or') plans.sort((a, b) => Number(a.moves !== undefined) - Number(b.moves !== undefined));
  for (const { at, part, moves } of plans) {
    if (!moves) {
      solving.line = solving.taking = part;
      if (!solveInequality(solving)) return false;
      if (line.op === 'or' && isTruth(solving.line, true)) {
        solving.add('one-part-holds', {}, { claims: [iff(line, solving.line)] });
        return true;
      }
      parts[at] = solving.line;
      solving.line = join(...parts);
      continue;
    }
    const { steps, line: last } = moves;
    const results = [...steps.slice(-3).map(({ after }) => after), ...(isClosed(last) ? [truth(holds(last))] : [])];
    const solved = results.at(-1);
    if (!solved) continue;
    const via = results.map((result) => join(...parts.with(at, result)));
    parts[at] = solved;
    solving.add('solve-one-part', { at, part, solved, recipe: steps, view }, { via, after: via.at(-1) });
  }
  const [after, other] = [join, misjoin].map((each) => statementOf(piecesOfLine(each(...parts)), letter)) as [
    Expr,
    Expr,
  ];
  solving.mark(...parts.flatMap(endsOf));
  const mistakes = slipping({ 'confused-and-with-or': !sameTree(other, after) && other });
  if (!sameTree(after, solving.line))
    solving.add('join-the-parts', { parts, needsBoth: line.op === 'and', view }, { after, mistakes });
  return true;
}

/** Works the line down to a statement in which the letter stands alone. False if that is beyond the tutor. */
export function solveInequality(solving: Solving): boolean {
  const { line } = solving;
  if (line.kind === 'constant') return true;
  if (line.kind === 'logic') return (line.op === 'and' || line.op === 'or') && solveCompound(solving, line);
  const moves = movesFor(solving, line);
  if (moves) {
    solveLinearInequality(solving, moves);
    return true;
  }
  if (!isInequality(line)) return false;
  if (line.sides.length > 2)
    return solveInequality(solving.add('split-double-inequality', {}, { after: and(...linksOf(line)) }));
  if (radicalsIn(line).length > 0) {
    solving.kind ??= 'radical';
    return undoRoot(solving) && solveInequality(solving);
  }
  if (absolutesIn(line).length === 0) return solveBySigns(solving);
  solving.kind ??= 'absolute';
  return splitAbsolute(solving) && solveInequality(solving);
}
