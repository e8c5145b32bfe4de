// Whether the last line is the answer: solved, tidy, and with no root lost or left over.
import { and, equation, or, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { isClosed } from '../../solve/algebra/trees.js';
import { isAboutRoots, partingSolution } from '../diagnosis.js';
import { isSolved, restOfValue, valuesIn } from '../finishing.js';
import type { Ending } from '../judgement.js';
import { pathFrom } from '../path.js';
import { roundedOtherwise } from '../rounding.js';
import { casesIn } from '../steps.js';
import { entails, sameSolutions } from '../truth.js';

import { exactOf, linesOf, type State } from './state.js';

const solvedFrom = (line: Expr, letter: string): Expr | undefined =>
  [
    pathFrom(line, { letter }).at(-1)?.after,
    or(...casesIn(line).map((each) => pathFrom(each, { letter }).at(-1)?.after ?? each)),
  ].find((each) => each && sameSolutions(line, each));

export function end(state: State): Ending {
  const { task, letter, letters, isFormula } = state;
  const line = linesOf(state);
  const solvedFor = [letter, ...(task.unknown ? [] : letters)].find(
    (each) => isSolved(line, each) && (!isFormula || task.unknown || !isSolved(task.statement, each)),
  );
  const unsolved = state.cases.find((each) => !isSolved(each.line, letter))?.line;
  const here = { at: state.bounded ?? unsolved ?? line, letter };
  if (state.bounded || !solvedFor) return { ...here, rest: isClosed(line) ? 'conclude' : 'solve' };
  const lost = state.parent && partingSolution(and(state.parent, state.base, ...state.assume), exactOf(state));
  if (lost?.holdsIn === 'above' && state.cases.every((each) => each.exact === each.line))
    return {
      at: state.parent,
      letter,
      rest: 'other-case',
      diagnosis: {
        above: state.parent,
        slip: 'lost-a-root',
        witness: lost,
        correction: solvedFrom(state.parent as Expr, letter),
      },
    };
  const extra =
    state.mayHaveExtras && entails(exactOf(state), state.base) === false
      ? partingSolution(state.base, exactOf(state))
      : undefined;
  const rest = valuesIn(line, solvedFor)
    .map((each) => (isFormula && !literalValue(each) ? undefined : restOfValue(each, task)))
    .find(Boolean);
  if (extra && !rest)
    return {
      at: state.base,
      letter,
      diagnosis: {
        above: state.base,
        slip: 'kept-an-extraneous-root',
        witness: extra,
        correction: solvedFrom(state.base, letter),
      },
    };
  const exact =
    task.rounding && !rest && isAboutRoots(line) && state.cases.some((each) => each.exact !== each.line)
      ? solvedFrom(exactOf(state), letter)
      : undefined;
  const asked =
    exact && task.rounding && roundedOtherwise(valuesIn(line, letter), valuesIn(exact, letter), task.rounding);
  if (asked)
    return {
      ...here,
      diagnosis: { correction: or(...asked.map((each) => equation(symbol(letter), each))), isMisrounded: true },
    };
  return { ...here, rest };
}
