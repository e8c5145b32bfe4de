// What is shown of a wrong line: its slip, the line that was meant, and where the two part company.
import { equation, num } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { isSum, nodesOf, splitSign } from '../solve/algebra/trees.js';
import type { Mistake } from '../solve/step.js';
import { isSolved } from './finishing.js';
import type { Diagnosis, Witness } from './judgement.js';
import { statementsMeant, valuesMeant } from './mending.js';
import { pathFrom } from './path.js';
import { fitsRounded } from './rounding.js';
import { slipBetween } from './slip-search.js';
import { entails, failureOf, isPossible, onlyIn, sameSolutions, sameValue, sameWhereDefined } from './truth.js';

const MOST_CHECKED = 6;
const SMALL = [2, 3, 1, 4, 5, 10, -1, -2];

/** Small whole numbers show more than the 0 and 1 that a search finds first. */
function partingValues(above: Expr, line: Expr): Witness | undefined {
  const letters = symbolsOf(above, line);
  for (const first of SMALL) {
    const point = new Map(letters.map((name, at) => [name, first + at]));
    const [a, b] = [approximate(above, point), approximate(line, point)];
    if (Math.abs(a - b) > 1e-6 * Math.max(Math.abs(a), Math.abs(b)) + 1e-9)
      return { values: new Map([...point].map(([name, value]) => [name, num(value)])) };
  }
  const values = failureOf(equation(above, line));
  return values && { values };
}

/** An answer is best put back into the line above. Any other line is tried with a solution of that. */
export function partingSolution(above: Expr, line: Expr, isAnswer = false): Witness | undefined {
  const extra = isAnswer ? onlyIn(line, above) : undefined;
  const lost = extra ? undefined : onlyIn(above, line);
  const values = extra ?? lost ?? onlyIn(line, above);
  return values && { values, holdsIn: lost ? 'above' : 'line' };
}

const isFactored = (line: Expr): boolean =>
  !isSum(line) && splitSign(line).body.kind !== 'quotient' && nodesOf(line, isSum).length > 0;

/** Of an expression that does not equal the one above it. */
export function diagnoseValue(above: Expr, line: Expr): Diagnosis {
  const factored = isFactored(line) && !isFactored(above) ? pathFrom(above, { factors: true }) : [];
  const path = factored.length > 0 ? factored : pathFrom(above);
  const isCut = fitsRounded(above, line, 'cut', sameValue);
  return {
    above,
    slip: isCut ? 'cut-off-the-digits' : slipBetween(above, line, '', path),
    correction: valuesMeant(above, line, path).find((each) => sameValue(above, each)),
    witness: partingValues(above, line),
  };
}

/** Of a statement that has other solutions than the one above it. */
export function diagnoseStatement(above: Expr, line: Expr, letter: string, known: readonly Mistake[] = []): Diagnosis {
  const path = pathFrom(above, { letter });
  const same = symbolsOf(above).length > 1 ? sameWhereDefined : sameSolutions;
  const witness = partingSolution(above, line, isSolved(line, letter));
  const isCut = fitsRounded(above, line, 'cut', same);
  const slip = isCut ? 'cut-off-the-digits' : slipBetween(above, line, letter, path, known);
  const losesRoot =
    !slip &&
    witness?.holdsIn === 'above' &&
    isAboutRoots(above) &&
    isAboutRoots(line) &&
    isPossible(line) &&
    entails(line, above);
  const meant = statementsMeant(above, line, letter, path).slice(0, MOST_CHECKED);
  return {
    above,
    slip: losesRoot ? 'lost-a-root' : slip,
    correction: meant.find((each) => same(above, each)) ?? above,
    witness,
  };
}

export const isAboutRoots = (line: Expr): boolean =>
  line.kind === 'logic'
    ? line.op === 'or' && line.args.every(isAboutRoots)
    : line.kind === 'relation' && line.ops.join() === '=';
