import { equation, FALSE, iff, num, relation } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, substitute } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { Task } from '../../../spec/schema.js';
import { blank, choice } from '../tasks.js';
import { inWords, math } from '../wording.js';
import type { Notation } from './notation.js';
import { onGraph, type Solving } from './solving.js';
import { isClosed, mapSides, oneOf, type Relation, sidesOf } from './statements.js';
import { holds } from './truth.js';

/** A statement with numbers put in for its letters. */
export interface Trial {
  readonly line: Relation;
  readonly filled: Relation;
  /** The same with each side worked out, where its value is rational. */
  readonly worked: Relation;
  readonly isDefined: boolean;
  readonly holds: boolean;
  /** The arithmetic, as claims. */
  readonly claims: readonly Expr[];
}

export function trial(line: Relation, values: ReadonlyMap<string, Expr>, notation: Notation): Trial {
  const filled = mapSides(line, (side) => substitute(side, values));
  const exact = filled.sides.map((side) => exactValue(side));
  const worked = mapSides(filled, (side, at) => (exact[at] ? notation.number(exact[at]) : side));
  const isDefined = filled.sides.every((side, at) => exact[at] ?? Number.isFinite(approximate(side)));
  const isTrue = isDefined && holds(worked);
  const sums = filled.sides.flatMap((side, at) =>
    sameTree(side, worked.sides[at] as Expr) ? [] : [equation(side, worked.sides[at] as Expr)],
  );
  const [left, right] = sidesOf(worked);
  const verdict =
    exact.includes(undefined) && line.ops.join() === '=' && !sameTree(left, right)
      ? [relation(left, isTrue ? '=' : '!=', right)]
      : [];
  return { line, filled, worked, isDefined, holds: isTrue, claims: isDefined ? [...sums, ...verdict] : [] };
}

export const trialAt = (solving: Solving, line: Relation, value: Expr): Trial =>
  trial(line, new Map([[solving.letter, value]]), solving.notation);

/** Asks for the value of the first side that needs working out. */
export function askValue({ line, filled, worked }: Trial, values: string): Task | undefined {
  const needsWork = (side: Expr, at: number): boolean => !sameTree(side, worked.sides[at] as Expr);
  const at = Math.max(0, filled.sides.findIndex(needsWork));
  const [side, answer] = [filled.sides[at] as Expr, worked.sides[at] as Expr];

  return (
    literalValue(answer) &&
    blank(`Put in ${values}. What is ${math(line.sides[at] as Expr)}?`, answer, side, `Work out ${math(side)}.`)
  );
}

/** Tests each candidate in the problem, and keeps those that pass. */
export function sift(solving: Solving, problem: Relation, candidates: readonly Expr[]): Expr[] {
  const trials = candidates.map((value) => ({ value, ...trialAt(solving, problem, value) }));
  const isExcluded = (value: Expr): boolean =>
    solving.excluded.some((other) => approximate(other) === approximate(value));
  const kept = trials.filter((item) => item.holds && !isExcluded(item.value)).map(({ value }) => value);
  const rejected = trials.filter(({ value }) => !kept.includes(value));
  if (rejected.length === 0) return kept;
  const reasons = rejected.map(({ value, isDefined, worked }) => {
    if (isExcluded(value)) return `${math(value)} makes a denominator 0`;
    if (!isDefined) return `${math(value)} puts a negative number under a root`;
    return worked.sides.every(literalValue)
      ? `${math(value)} makes the sides ${inWords(worked.sides.map(math))}`
      : `${math(value)} makes the sides differ`;
  });
  const listed = (values: readonly Expr[]): string =>
    values.length === 0
      ? 'None'
      : `${values.length === 1 && candidates.length > 1 ? 'Only ' : ''}${inWords(values.map(math))}`;
  const option = (values: readonly Expr[]) => ({
    claim: iff(oneOf(solving.letter, values), problem),
    text: listed(values),
  });
  const wrong = [candidates, ...(kept.length > 0 ? [rejected.map(({ value }) => value)] : [])];
  solving.line = oneOf(solving.letter, kept);
  solving.step({
    title: 'Reject what does not fit',
    text: `Go back to the original equation: ${inWords(reasons)}. So ${rejected.length > 1 ? 'they are' : 'it is'} **extraneous**, and the original graphs do not meet there.${kept.length === 0 ? ' No solution is left.' : ''}`,
    claims: [
      ...rejected.filter(({ value }) => !isExcluded(value)).flatMap(({ claims }) => claims),
      iff(problem, solving.line),
    ],
    picture: onGraph(problem, { named: true, gaps: rejected.map(({ value }) => value) }),
    task: choice(
      'Try each result in the original equation. Which are really solutions?',
      option(kept),
      wrong.map((values) => ({ ...option(values), feedback: `Look again: ${reasons[0]}.` })),
    ),
  });
  return kept;
}

/** The last step: each root is put back into the problem, and shown where the graphs of the two sides meet. */
export function checkRoots(solving: Solving, problem: Relation, roots: readonly Expr[]): void {
  const trials = roots.map((root) => trialAt(solving, problem, root));
  const [first] = trials as [Trial];
  const value = sidesOf(first.worked)[1];
  const outcome =
    roots.length === 1 && literalValue(value)
      ? `Both sides come to ${math(value)}.`
      : `${roots.length > 1 ? 'Each time the' : 'The'} two sides are equal.`;
  const isStraight = problem.sides.every((side) => (solving.notation.tryRead(side)?.degree() ?? 2) <= 1);
  const meeting = isStraight
    ? 'Drawn as graphs, the sides are two lines, and they cross only there.'
    : `The graphs of the two sides meet there and nowhere else.`;
  solving.step({
    title: 'Check',
    text: `Put ${inWords(roots.map(math))} back into the original equation. ${outcome} ${meeting}`,
    claims: trials.flatMap(({ claims }) => claims),
    picture: onGraph(problem, { named: true, gaps: solving.excluded }),
    task:
      solving.taskCount === 0 ? askValue(first, `${math(roots[0] as Expr)} for ${math(solving.unknown)}`) : undefined,
  });
}

/** With no roots, or only roots, to try, any number will do as an illustration. */
export function checkAnyNumber(solving: Solving, problem: Relation): void {
  const isAlways = !sameTree(solving.line, FALSE);
  const sample = [2, 1, 3, 5, 10, -10, 100].map(num).find((value) => {
    const { isDefined, worked } = trialAt(solving, problem, value);
    return isDefined && worked.sides.every((side) => isClosed(side) && literalValue(side));
  });
  const tried = sample && trialAt(solving, problem, sample);
  const isStraight = problem.sides.every((side) => (solving.notation.tryRead(side)?.degree() ?? 2) <= 1);
  const graphs = isAlways
    ? 'The two sides have one and the same graph.'
    : isStraight
      ? 'The graphs of the two sides are parallel lines, which never meet.'
      : 'The graphs of the two sides never meet.';
  const example =
    sample && tried
      ? ` With ${math(sample)}, for instance, ${isAlways ? `both sides are ${math(sidesOf(tried.worked)[0])}` : `the sides are ${inWords(tried.worked.sides.map(math))}`}.`
      : '';
  solving.step({
    title: 'Check',
    text: graphs + example,
    claims: tried?.claims,
    picture: onGraph(problem, { gaps: solving.excluded }),
    task:
      solving.taskCount === 0 && tried ? askValue(tried, `${math(sample)} for ${math(solving.unknown)}`) : undefined,
  });
}
