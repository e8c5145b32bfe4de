// The tutor's way on from wherever a pupil stands.
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { isStatement, joinedBy } from '../../spec/statements.js';
import { factor } from '../solve/algebra/methods/factor.js';
import { RULES } from '../solve/algebra/rewriting/index.js';
import { rewrite } from '../solve/algebra/rewriting/rewrite.js';
import { settingFor } from '../solve/algebra/rewriting/setting.js';
import { isClosed } from '../solve/algebra/trees.js';
import { isolate } from '../solve/equations/isolate.js';
import { solveFor } from '../solve/equations/solve-for.js';
import { isEquation, isInequality } from '../solve/equations/statements.js';
import { solveSystem } from '../solve/equations/systems/solve-system.js';
import { workOut } from '../solve/numbers/calculate.js';
import { Working } from '../solve/solution.js';
import type { Step } from '../solve/step.js';
import { inCases } from './truth.js';

const simplifying = (expr: Expr): readonly Step[] => rewrite(expr, RULES, settingFor(expr, {}, [])) ?? [];

function calculating(expr: Expr): readonly Step[] {
  const working = new Working(expr);
  return workOut(working) ? [] : [...working.steps, ...simplifying(working.line)];
}

function factoring(expr: Expr): readonly Step[] {
  const solved = factor(expr, {});
  return solved?.kind === 'done' ? solved.steps : [];
}

function solving(line: Expr, letter: string): readonly Step[] {
  const [cases, rows] = [joinedBy('or', inCases(line)), joinedBy('and', line)];
  if (!symbolsOf(line).includes(letter)) return [];
  if (cases.length > 1 && cases.every(isEquation)) return cases.flatMap((each) => solving(each, letter));
  if (symbolsOf(line).length === 1)
    return isEquation(line) || cases.flatMap((each) => joinedBy('and', each)).every(isInequality)
      ? (solveFor(line, letter)?.steps ?? [])
      : [];
  if (rows.length > 1) return solveSystem(rows)?.steps ?? [];
  return isEquation(line) ? (isolate(line, letter)?.steps ?? []) : [];
}

/** `aim` is the letter to solve a statement for, or what to make of an expression. */
export function pathFrom(line: Expr, aim: { letter?: string; factors?: boolean } = {}): readonly Step[] {
  if (isStatement(line)) return solving(line, aim.letter ?? symbolsOf(line)[0] ?? '');
  return isClosed(line) ? calculating(line) : aim.factors ? factoring(line) : simplifying(line);
}
