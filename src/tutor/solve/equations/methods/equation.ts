import { and, iff, implies, num, or, relation, TRUE } from '../../../../expr/build.js';
import { plain } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { divisorsIn } from '../../algebra/excluded.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { isClosed } from '../../algebra/trees.js';
import { isAmong, rootsOf } from '../roots.js';
import type { Solving } from '../solving.js';
import {
  casesOf,
  gapOf,
  isEquation,
  isLetter,
  isStraight,
  isTruth,
  oneOf,
  type Relation,
  sidesOf,
} from '../statements.js';
import { trial } from '../truth.js';
import { absolutesIn, splitAbsolute } from './absolute.js';
import { equateExponents, exponentialsIn } from './exponential.js';
import { solveLinear, solveLinearCases } from './linear.js';
import { reducePolynomial } from './polynomial.js';
import { hasEmptyDomain, radicalsIn, removeRadical } from './radical.js';
import { removeDenominators } from './rational.js';

const MOST_STAGES = 12;
export const HIGHEST_DEGREE = 12;

const OBSTACLES = [
  [absolutesIn, splitAbsolute, 'absolute'],
  [exponentialsIn, equateExponents, 'exponential'],
  [radicalsIn, removeRadical, 'radical'],
  [divisorsIn, removeDenominators, 'rational'],
] as const;

/** Whether a line is `true`, `false`, or gives the letter as a number in lowest terms or as a surd that a step found. */
function isSolved(line: Expr, { letter, notation, steps }: Solving): boolean {
  if (line.kind === 'constant') return true;
  if (!isEquation(line) || !isLetter(sidesOf(line)[0], letter) || !isClosed(sidesOf(line)[1])) return false;
  const value = sidesOf(line)[1];
  const exact = toPolynomial(value)?.value;
  return exact ? [notation.number(exact), num(exact)].map(plain).includes(plain(value)) : steps.length > 0;
}

function reduceOnce(solving: Solving, line: Relation): boolean {
  const gap = gapOf(line);
  if (gap && gap.degree() > 1) return gap.degree() <= HIGHEST_DEGREE && reducePolynomial(solving, gap);
  const [, reduce, kind] = (!gap && OBSTACLES.find(([find]) => find(line).length > 0)) || [];
  solving.kind ??= kind;
  const count = solving.steps.length;
  return (reduce ?? solveLinear)(solving) && solving.steps.length > count;
}

/** Works the line down to a list of roots, `true` or `false`. False if some stage is beyond the tutor. */
function reduce(solving: Solving, stagesLeft: number): boolean {
  const { line, letter } = solving;
  const cases = casesOf(line);
  if (cases.every((item) => isSolved(item, solving))) return true;
  if (stagesLeft === 0) return false;
  if (isEquation(line)) return reduceOnce(solving, line) && reduce(solving, stagesLeft - 1);
  if (solveLinearCases(solving, cases)) return true;
  // The linear cases are too plain to take one at a time.
  const linear = cases.filter((item) => isEquation(item) && isStraight(item) && !isSolved(item, solving));
  const results: Expr[] = [];
  for (const item of linear.length > 1 ? [or(...linear), ...cases.filter((each) => !linear.includes(each))] : cases) {
    solving.line = item;
    if (!isSolved(item, solving)) solving.taking = item;
    if (!reduce(solving, stagesLeft - 1)) return false;
    results.push(solving.line);
  }
  const roots = rootsOf(or(...results.flatMap(casesOf)));
  solving.line = results.some((result) => isTruth(result, true)) ? TRUE : oneOf(letter, roots);
  solving.add('gather-the-cases', { roots }, { claims: [(solving.needsSifting ? implies : iff)(line, solving.line)] });
  return true;
}

/** Tests each candidate in the problem, and keeps those that pass. */
function sift(solving: Solving, problem: Relation): void {
  const { letter, view, notation } = solving;
  const candidates = rootsOf(solving.line);
  const rejected = candidates
    .map((value) => ({
      value,
      isExcluded: isAmong(value, view.excluded),
      tried: trial(problem, { [letter]: value }, notation.decimals),
    }))
    .filter(({ isExcluded, tried }) => isExcluded || !tried.holds);
  if (rejected.length === 0) return;
  const values = rejected.map(({ value }) => value);
  const kept = candidates.filter((value) => !values.includes(value));
  const claim = (roots: readonly Expr[]): Expr => iff(oneOf(letter, roots), problem);
  const wrong = [candidates, ...(kept.length > 0 ? [values] : [])].map(
    (roots) => ({ claim: claim(roots), slip: 'kept-an-extraneous-root' }) as const,
  );
  solving.line = oneOf(letter, kept);
  const sums = rejected.flatMap(({ isExcluded, tried }) => (isExcluded ? [] : tried.claims));
  solving.add(
    'reject-extraneous',
    { rejected, view },
    { claims: [...sums, iff(problem, solving.line)], quiz: { kind: 'choice', right: claim(kept), wrong } },
  );
}

/** Works an equation down to exactly its solutions. False if that is beyond the tutor. */
export function solveEquation(solving: Solving): boolean {
  const problem = solving.line as Relation;
  const { unknown, view } = solving;
  if (!hasEmptyDomain(solving) && !reduce(solving.workOutNumbers(), MOST_STAGES)) return false;
  solving.mark(...rootsOf(solving.line));
  if (!solving.needsSifting) return true;
  if (!isTruth(solving.line, true)) sift(solving, problem);
  // After squaring, "always true" would leave a whole interval to sift.
  else if (solving.kind !== 'rational') return false;
  else if (view.excluded.length > 0) {
    solving.line = and(...view.excluded.map((value) => relation(unknown, '!=', value)));
    solving.add('leave-out-excluded', { view }, { claims: [iff(problem, solving.line)] });
  }
  return true;
}
