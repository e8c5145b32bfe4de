import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { isolateMoves } from '../equations/isolate.js';
import { hasDecimals, Notation } from '../equations/notation.js';
import type { Relation } from '../equations/statements.js';
import { Y } from './line.js';
import type { Plane } from './plane.js';

const MOST_MOVES = 3;

/** The steps from an equation or inequality to `solved`, which has y alone on the left. */
export function solveForY({ lesson }: Plane, statement: Expr, solved: Expr, picture?: readonly string[]): void {
  lesson.line = statement;
  if (print(statement) === print(solved)) return;
  const moves = isolateMoves(statement as Relation, Y, new Notation(hasDecimals(statement))) ?? [];
  if (moves.length === 0 || moves.length > MOST_MOVES) {
    lesson.step({
      title: 'Get y on its own',
      text: 'Multiply out any brackets, and do the same to both sides until $y$ is alone, with the $x$ term first.',
      to: solved,
      picture,
    });
    return;
  }
  for (const [at, move] of moves.entries()) {
    const text = at === 0 ? `Aim to get $y$ on its own. ${move.text}` : move.text;
    lesson.step({ title: move.title, text, to: at === moves.length - 1 ? solved : move.to, picture });
  }
}
