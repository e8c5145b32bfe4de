// What a piece of working sets out to do, when only its maths says so.
import { and } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import type { Task, Written } from '../problem/working.js';
import { toPolynomial } from '../solve/algebra/polynomial.js';
import { isClosed } from '../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../solve/equations/statements.js';
import { diagnoseStatement, diagnoseValue } from './diagnosis.js';
import { isEquivalent, stepsInChain } from './steps.js';
import { sameValue } from './truth.js';

export interface Aim {
  readonly verb?: 'solve' | 'simplify' | 'factor';
  readonly unknown?: string;
  readonly isSystem: boolean;
  /** Someone is said to have stated it. */
  readonly isClaim?: boolean;
}

/** The task, and how many of the first pieces only state it. */
export interface Posed {
  readonly task: Task;
  readonly stated: number;
}

export const ANY_ANSWER: Task = { kind: 'answer', answerKind: 'value', values: [], givens: [], waypoints: [] };

/** `(x + 3)² = x² + 9` may be an equation to solve, or a claim that one side can be written as the other. */
function isRewriting(first: Expr, later: readonly Written[], isClaim = false): boolean {
  if (first.kind !== 'relation' || first.ops.some((op) => op !== '=')) return false;
  const [left, right] = first.sides as [Expr, Expr];
  const next = later[0]?.readings[0];
  if (isClosed(first)) return true;
  if (left.kind === 'symbol' || (first.sides.length > 2 && stepsInChain(first).length * 2 === first.sides.length))
    return false;
  if (first.sides.length > 2) return !isClosed(first.sides.at(-1) as Expr) || sameValue(left, right) === true;
  if (next && !isStatement(next) && !isClosed(right)) return !isClosed(next) && !later[0]?.cues.includes('may-be-note');
  const concludes = later.some(
    ({ readings: [line] }) => line && isStatement(line) && (isClosed(line) || sameTree(...sidesOrNothing(line))),
  );
  if (sameValue(left, right)) return !concludes;
  if (next || isClosed(left) || symbolsOf(right).some((name) => !symbolsOf(left).includes(name))) return false;
  // With nothing after it there is no working to mark, unless the line is itself the working.
  const [own, other] = [toPolynomial(left), toPolynomial(right)];
  const startsAlike = own && other && !own.value && !other.value && own.sub(other).degree() < own.degree();
  if (isClaim ? !isClosed(right) : startsAlike) return true;
  return !/^(?:dropped-|changed-|lost-|$)|-instead-of-|^sign-of/.test(diagnoseValue(left, right).slip ?? '');
}

const sidesOrNothing = (line: Expr): [Expr, Expr] => (isEquation(line) ? sidesOf(line) : [line, and()]);

/** Whether a line is another with numbers in place of some of its letters. */
function isFilledIn(formula: Expr, line: Expr): boolean {
  if (formula.kind === 'symbol') return isClosed(line) || sameTree(formula, line);
  if (formula.kind === 'number') return sameTree(formula, line);
  const [own, other] = [childrenOf(formula), childrenOf(line)];
  return (
    formula.kind === line.kind &&
    own.length === other.length &&
    own.every((child, at) => isFilledIn(child, other[at] as Expr))
  );
}

function inSeveralLetters(lines: readonly Expr[], { unknown, isSystem }: Aim): Posed {
  const [first, second, third] = lines as [Expr, ...Expr[]];
  const count = Math.max(symbolsOf(first).length, second && isEquation(second) ? symbolsOf(first, second).length : 0);
  const formula: Posed = { task: { kind: 'solve', statement: first, unknown }, stated: 1 };
  if (!second || !isEquation(first)) return formula;
  const rows = lines.slice(0, count);
  const size = symbolsOf(...rows).length;
  const eliminates = lines.slice(1).some((line) => symbolsOf(line).length < symbolsOf(first).length);
  const isRows = rows.length === size && rows.every(isEquation) && !rows.some(isClosed);
  if (!isSystem && eliminates && (!isRows || isFilledIn(first, second))) return { task: ANY_ANSWER, stated: 0 };
  const letter = unknown ?? (symbolsOf(first)[0] as string);
  const isSecondStep = (): boolean =>
    isEquivalent(first, second) === true ||
    (third !== undefined && isEquivalent(second, third) === true) ||
    symbolsOf(first).some(
      (each) =>
        /moved|kept-the|some-terms|first-term|one-term/.test(diagnoseStatement(first, second, each).slip ?? '') &&
        each >= letter,
    );
  return isRows && (isSystem || eliminates || (!unknown && !isSecondStep()))
    ? { task: { kind: 'system', rows }, stated: size }
    : formula;
}

/** `pieces` are those with maths in them, and there is at least one. */
export function pose(pieces: readonly Written[], aim: Aim): Posed {
  const lines = pieces.flatMap(({ readings, cues }) =>
    cues.includes('may-be-note') && pieces[0]?.readings !== readings ? [] : readings.slice(0, 1),
  );
  const [first] = lines as [Expr];
  const { verb } = aim;
  const rewriting = (expression: Expr, stated: number): Posed => ({
    task: { kind: 'rewrite', expression, aim: verb === 'solve' ? undefined : verb },
    stated,
  });
  if (first.kind === 'list' || (first.kind === 'constant' && isStatement(first)))
    return { task: ANY_ANSWER, stated: 0 };
  if (!isStatement(first)) return rewriting(first, 1);
  const isChain = first.kind === 'relation' && first.ops.every((op) => op === '=' || op === '≈');
  if (isChain && (isClosed(first) || (verb ? verb !== 'solve' : isRewriting(first, pieces.slice(1), aim.isClaim))))
    return rewriting(childrenOf(first)[0] as Expr, 0);
  if (isClosed(first)) return { task: ANY_ANSWER, stated: 0 };
  const rows = joinedBy('and', first);
  if (rows.length > 1 && rows.every(isEquation)) return { task: { kind: 'system', rows }, stated: 1 };
  const [statement = first, more] = stepsInChain(first);
  const isShared =
    lines[1] &&
    isEquation(lines[1]) &&
    isEquation(first) &&
    symbolsOf(lines[1]).length === 2 &&
    !pieces[1]?.cues.includes('let') &&
    symbolsOf(first, lines[1]).length === 2 &&
    lines.length > 3;
  if (symbolsOf(statement).length > 1 || (isShared && symbolsOf(...lines.slice(2)).length === 2))
    return inSeveralLetters(lines, aim);
  return { task: { kind: 'solve', statement }, stated: more ? 0 : 1 };
}
