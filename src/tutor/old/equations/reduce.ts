import { iff, implies, num, or, TRUE } from '../../../expr/build.js';
import { plain } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains } from '../../../expr/walk.js';
import { math } from '../wording.js';
import { absolutesIn, splitAbsolute } from './absolute.js';
import { equateExponents, exponentialsIn } from './exponential.js';
import { solveLinearCases } from './linear.js';
import { pointsOnLine } from './number-lines.js';
import { reducePolynomial } from './polynomial.js';
import { radicalsIn, removeRadical } from './radical.js';
import { clearDenominators, divisorsIn } from './rational.js';
import { inOrder } from './roots.js';
import type { Solving } from './solving.js';
import { casesOf, isClosed, isEquation, isLetter, isTruth, oneOf, type Relation, sidesOf } from './statements.js';

const MOST_STAGES = 12;

const hasRoot = (value: Expr): boolean => contains(value, (node) => node.kind === 'call');

/** Whether a line is `true`, `false`, or gives the letter as a number in lowest terms or as a surd that a step found. */
function isSolved(line: Expr, solving: Solving): boolean {
  if (line.kind === 'constant') return true;
  if (!isEquation(line) || !isLetter(sidesOf(line)[0], solving.letter) || !isClosed(sidesOf(line)[1])) return false;
  const value = sidesOf(line)[1];
  const exact = solving.notation.tryRead(value)?.value;
  const isWritten = (number: Expr): boolean => plain(value) === plain(number);
  return exact
    ? isWritten(solving.notation.number(exact)) || isWritten(num(exact))
    : hasRoot(value) && solving.hasSurds;
}

/** The roots that a solved line lists. */
export const rootsOf = (line: Expr): Expr[] =>
  inOrder(
    casesOf(line)
      .filter(isEquation)
      .map((item) => sidesOf(item)[1]),
  );

function reduceOnce(solving: Solving, line: Relation): boolean {
  if (line.sides.every((side) => solving.notation.tryRead(side))) return reducePolynomial(solving, line);
  const kinds = [
    [absolutesIn, splitAbsolute, 'an absolute-value equation'],
    [exponentialsIn, equateExponents, 'an exponential equation'],
    [radicalsIn, removeRadical, 'a radical equation'],
    [divisorsIn, clearDenominators, 'a rational equation'],
  ] as const;
  const [, reduce, title] = kinds.find(([find]) => find(line).length > 0) ?? [];
  solving.title ??= title;
  return reduce?.(solving, line) ?? false;
}

/** Works the line down to a list of roots, `true` or `false`. False if some stage is beyond the tutor. */
export function reduceEquation(solving: Solving, stagesLeft = MOST_STAGES): boolean {
  const { line, letter } = solving;
  if (casesOf(line).every((item) => isSolved(item, solving))) return true;
  if (stagesLeft === 0) return false;
  if (isEquation(line)) return reduceOnce(solving, line) && reduceEquation(solving, stagesLeft - 1);
  const cases = casesOf(line);
  if (solveLinearCases(solving, cases)) return true;
  const results: Expr[] = [];
  // The linear cases are too plain to take one at a time.
  const isLinear = (item: Expr): boolean =>
    isEquation(item) && item.sides.every((side) => (solving.notation.tryRead(side)?.degree() ?? 2) <= 1);
  const linear = cases.filter((item) => isLinear(item) && !isSolved(item, solving));
  const groups = linear.length > 1 ? [or(...linear), ...cases.filter((item) => !linear.includes(item))] : cases;
  for (const item of groups) {
    solving.line = item;
    if (!isSolved(item, solving))
      solving.introduce(`Take the ${isEquation(item) ? `case ${math(item)}` : 'linear cases'}.`);
    if (!reduceEquation(solving, stagesLeft - 1)) return false;
    results.push(solving.line);
  }
  const roots = rootsOf(or(...results.flatMap(casesOf)));
  solving.line = results.some((result) => isTruth(result, true)) ? TRUE : oneOf(letter, roots);
  solving.step({
    title: 'Gather the cases',
    text:
      roots.length > 0
        ? 'A number that solves any one of the cases solves the whole line.'
        : 'That settles every case.',
    claims: [(solving.needsSifting ? implies : iff)(line, solving.line)],
    picture: roots.length > 0 ? pointsOnLine(roots) : undefined,
  });
  return true;
}
