// The ways in which a line with the unknown in it can be right.
import { and, or } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { isStatement, joinedBy } from '../../../spec/statements.js';
import { isClosed } from '../../solve/algebra/trees.js';
import { isEquation } from '../../solve/equations/statements.js';
import { leewayIn } from '../arithmetic.js';
import { isSolved, valuesIn } from '../finishing.js';
import { type Context, follows, wrong } from '../judgement.js';
import { fitsRounded } from '../rounding.js';
import { casesIn, isEquivalent, isIdle, stepsInChain } from '../steps.js';
import { entails, inCases, isPossible, sameSolutions } from '../truth.js';

import { type Case, caseOf, exactOf, linesOf, type Outcome, type State } from './state.js';

/** The case that a line goes on from, with the line in its place. */
export function onward(state: State, line: Expr, context: Context): Outcome | undefined {
  const { task, letter } = state;
  const same = (a: Expr, b: Expr): boolean | undefined =>
    isEquivalent(a, b) ||
    (state.assume.length > 0 ? isEquivalent(a, b, state.assume) && entails(b, a) !== false : undefined);
  const whole = { line: linesOf(state), exact: exactOf(state) };
  const leeway = leewayIn(context, task.rounding);
  for (const from of state.cases.length > 1 ? [...state.cases.toReversed(), whole] : state.cases) {
    const moved = (next: Case): State => ({
      ...state,
      cases: from === whole ? [next] : state.cases.map((each) => (each === from ? next : each)),
    });
    if (same(from.line, line)) {
      const isRepeat = sameTree(from.line, line) && from.line !== task.statement && !isSolved(line, letter);
      const remark = isRepeat ? 'same-line' : isIdle(from.line, line) ? 'no-nearer' : undefined;
      return [follows(line, remark), moved({ line, exact: from.exact === from.line ? line : from.exact })];
    }
    if ([...new Set([from.line, from.exact])].some((above) => fitsRounded(above, line, leeway, same)))
      return [follows(line, 'rounded'), moved({ line, exact: from.exact })];
  }
  return undefined;
}

/** Whether a line has some of the solutions of `parent`, and no others. */
function isCaseOf(state: State, parent: Expr, line: Expr, context: Context): boolean {
  const { task } = state;
  const within = (a: Expr, b: Expr): boolean | undefined => entails(b, a) && isPossible(b);
  return (
    casesIn(parent).some((each) => each !== parent && sameSolutions(each, line)) ||
    within(parent, line) ||
    fitsRounded(parent, line, leewayIn(context, task.rounding), within)
  );
}

export function asCase(state: State, line: Expr, context: Context): Outcome | undefined {
  const { letter, isFormula } = state;
  if (isFormula || isClosed(line)) return undefined;
  const parent = state.parent ?? linesOf(state);
  if (!isCaseOf(state, parent, line, context)) return undefined;
  if (state.parent) return [follows(line, 'one-case'), { ...state, cases: [...state.cases, caseOf(line)] }];
  const isListed =
    !isSolved(line, letter) && casesIn(parent).some((each) => each !== parent && sameSolutions(each, line));
  const isOther = (each: Expr): boolean =>
    isStatement(each) &&
    symbolsOf(each).join() === letter &&
    entails(line, each) === false &&
    entails(each, line) === false &&
    isCaseOf(state, parent, each, context);
  const [next] = context.later;
  // Two different answers, one under the other, are meant as two roots even if the second is wrong.
  const isPair = (): boolean =>
    next !== undefined &&
    isEquation(next) &&
    [line, next].every(
      (each) => isSolved(each, letter) && valuesIn(each, letter).every((value) => literalValue(value)),
    ) &&
    entails(line, next) === false &&
    casesIn(parent).length > 1;
  const hasOther = (): boolean =>
    context.later
      .slice(0, 12)
      .flatMap((each) => stepsInChain(each).slice(0, 1))
      .some(isOther);
  return isListed || isPair() || hasOther()
    ? [follows(line, 'one-case'), { ...state, parent, cases: [caseOf(line)] }]
    : undefined;
}

/** After squaring, a line may drop the answers that do not fit. */
export function sifted(state: State, line: Expr, context: Context): Outcome | undefined {
  const { task } = state;
  if (!state.mayHaveExtras) return undefined;
  const above = exactOf(state);
  const keepsAll = (_: Expr, each: Expr): boolean | undefined =>
    entails(and(above, state.base), each) && entails(each, above);
  const fits = keepsAll(above, line) || fitsRounded(above, line, leewayIn(context, task.rounding), keepsAll);
  return fits
    ? [follows(line), { ...state, parent: undefined, cases: [{ line, exact: and(above, state.base) }] }]
    : undefined;
}

export function rejecting(state: State, line: Expr): Outcome {
  const fitting = and(state.base, ...state.assume, line);
  if (isPossible(fitting)) return [wrong(line, { above: state.base, slip: 'lost-a-root' }), state];
  const kept = joinedBy('or', inCases(linesOf(state))).filter((each) => !sameSolutions(each, line));
  return [follows(line, 'check'), { ...state, parent: undefined, cases: [caseOf(or(...kept))] }];
}
