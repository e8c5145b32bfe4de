import { num, or, relation, symbol, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, symbolsOf } from '../../../expr/walk.js';
import type { SolveTask } from '../../problem/working.js';
import { isClosed, isPi, termsOf } from '../../solve/algebra/trees.js';
import { isEquation } from '../../solve/equations/statements.js';
import type { Judgement } from '../judgement.js';
import type { Names } from '../new-letters.js';

/** A line as it was written, and as it would be had nothing been rounded. */
export interface Case {
  readonly line: Expr;
  readonly exact: Expr;
}

export interface State {
  readonly task: SolveTask;
  readonly letters: readonly string[];
  /** The one solved for. */
  readonly letter: string;
  readonly isFormula: boolean;
  /** One, unless the pupil takes the cases of `parent` in turn. */
  readonly cases: readonly Case[];
  readonly parent?: Expr;
  /** The problem, or the last wrong line: what an answer must fit. */
  readonly base: Expr;
  readonly mayHaveExtras?: boolean;
  /** The inequality whose boundary the lines now solve for. */
  readonly bounded?: Expr;
  readonly names: Names;
  readonly assume: readonly Expr[];
  readonly isChecking?: boolean;
}

export type Outcome = readonly [Judgement, State];

export const caseOf = (line: Expr): Case => ({ line, exact: line });
export const linesOf = ({ cases }: State): Expr => or(...cases.map(({ line }) => line));
export const exactOf = ({ cases }: State): Expr => or(...cases.map(({ exact }) => exact));

/** Pythagoras, a circle or a ratio of sides: the unknown is a length or an acute angle. */
function sizeAssumed(statement: Expr, letter: string): Expr[] {
  const terms = isEquation(statement) ? statement.sides.flatMap(termsOf) : [];
  const isSquare = (term: Expr): boolean =>
    term.kind === 'neg' ? isSquare(term.arg) : term.kind === 'power' && childrenOf(term.base).length === 0;
  const isAngle = contains(statement, (node) => node.kind === 'call' && node.name === 'degrees' && !isClosed(node));
  const isLength = (terms.length === 3 && terms.every(isSquare)) || contains(statement, isPi);
  const positive = relation(symbol(letter), '>', ZERO);
  return isAngle ? [positive, relation(symbol(letter), '<', num(90))] : isLength ? [positive] : [];
}

export function startOf(task: SolveTask): State {
  const letters = symbolsOf(task.statement);
  const [letter, isFormula] = [task.unknown ?? letters[0] ?? 'x', letters.length > 1];
  const assume = isFormula ? [] : sizeAssumed(task.statement, letter);
  return {
    task,
    letters,
    letter,
    isFormula,
    assume,
    cases: [caseOf(task.statement)],
    base: task.statement,
    names: new Map(),
  };
}
