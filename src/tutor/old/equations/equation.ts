import { and, call, iff, implies, relation, symbol } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import { LessonBuilder } from '../lesson-builder.js';
import { asMixed } from '../numbers/numerals.js';
import type { Request } from '../request.js';
import { inWords, math, solveTitle } from '../wording.js';
import { checkAnyNumber, checkRoots, sift, trialAt } from './checking.js';
import { readFromGraph } from './graphing.js';
import { numberLine, rangeOver } from './number-lines.js';
import { hasEmptyDomain } from './radical.js';
import { reduceEquation, rootsOf } from './reduce.js';
import { resultOfSet } from './solution-set.js';
import { type Drawing, onBalance, onGraph, Solving } from './solving.js';
import { equate, isTruth, oneOf, put, type Relation, sidesOf, termsOf } from './statements.js';
import { holds } from './truth.js';

/** Records the demands on the form of the answer that a list of exact numbers meets. */
export function honourForm(lesson: LessonBuilder, values: readonly Expr[]): void {
  const { form } = lesson.request;
  const ends = values.every((value) => literalValue(value)?.toDecimal() !== undefined);
  if (
    form === 'fraction' ||
    form === 'radical' ||
    (form === 'decimal' && (ends || lesson.request.phrases.has('rounding')))
  ) {
    lesson.honour('form');
  }
}

function finishMixed(lesson: LessonBuilder, result: Result, goal: readonly Expr[]): MathSpec {
  const values = result.values.map((root) => asMixed(literalValue(root) as Rational));
  const claims = result.values
    .map((root, at) => equate(root, values[at] as Expr))
    .filter(({ sides }) => !sameTree(...(sides as [Expr, Expr])));
  const text = 'Divide the top by the bottom. The quotient is the whole part, and the remainder stays over the bottom.';
  if (claims.length > 0) lesson.step({ title: 'Write it as a mixed number', text, claims });
  return lesson.honour('form').finish({ ...result, values }, goal);
}

/** The same solutions, found from a graph instead. */
function graphed(algebra: Solving, problem: Relation): Solving {
  const solving = new Solving(algebra.request, problem, algebra.letter);
  solving.title = `${algebra.title ?? 'a linear equation'} by graphing`;
  readFromGraph(
    solving,
    problem,
    rootsOf(algebra.line).filter((root) => !algebra.needsSifting || trialAt(algebra, problem, root).holds),
  );
  return solving;
}

export interface Setting {
  /** Such as `x > 0`. */
  readonly conditions?: readonly Expr[];
  /** The formula that the equation came from, and the values that were put into it. */
  readonly formula?: { readonly line: Relation; readonly given: ReadonlyMap<string, Expr> };
}

/** A lesson on one equation in one letter. */
export function teachEquation(
  request: Request,
  problem: Relation,
  letter: string,
  { conditions = [], formula }: Setting = {},
): MathSpec | undefined {
  const algebra = new Solving(request, problem, letter);
  const isNowhereDefined = hasEmptyDomain(algebra, problem);
  algebra.workOutNumbers();
  if (!reduceEquation(algebra)) return undefined;
  const solving = request.method === 'graphing' && !isTruth(algebra.line, true) ? graphed(algebra, problem) : algebra;
  const { unknown, excluded } = solving;
  const isIdentity = isTruth(solving.line, true);
  // After squaring, "always true" would leave a whole interval to sift.
  if (isIdentity && (conditions.length > 0 || (solving.needsSifting && solving.title !== 'a rational equation')))
    return undefined;
  const candidates = rootsOf(solving.line);
  solving.landmarks.push(...candidates);
  const solutions = solving.needsSifting ? sift(solving, problem, candidates) : candidates;
  if (isIdentity && excluded.length > 0) {
    solving.line = and(...excluded.map((value) => relation(unknown, '!=', value)));
    const text = `The original equation has no meaning at ${inWords(excluded.map(math), 'or')}. Every other number is a solution.`;
    const picture = () => [numberLine(rangeOver(excluded), solving.line)];
    solving.step({ title: 'Leave out the excluded values', text, claims: [iff(problem, solving.line)], picture });
  }
  const whole = and(problem, ...conditions);
  const roots = solutions.filter((root) => conditions.every((condition) => holds(put(condition, letter, root))));
  if (solutions.length > 0) checkRoots(solving, problem, solutions);
  else checkAnyNumber(solving, problem);
  const answer = isIdentity ? solving.line : oneOf(letter, roots);
  if (conditions.length > 0) {
    const kept =
      roots.length === 0
        ? 'no solution is left'
        : roots.length === solutions.length
          ? 'nothing is ruled out'
          : `keep only ${inWords(roots.map(math))}`;
    solving.step({
      title: 'Apply the condition',
      text: `The problem also asks for ${inWords(conditions.map(math))}, so ${kept}.`,
      claims: [iff(whole, answer)],
    });
  }
  if (isIdentity) solving.uses('graphing');

  const lesson = new LessonBuilder(request, {
    title: solveTitle(whole, algebra.title ?? 'a linear equation', solving === algebra ? '' : ' by graphing'),
    problem: call('solve', whole, unknown),
    aim: 'Find every solution by steps that keep the two sides equal, then check it.',
  });
  const emptyAxes: Drawing = ({ sketch, across, landmarks }) => [
    sketch.axesFor(problem.sides, letter, across, landmarks),
  ];
  const opening = solving.title
    ? {
        text: literalValue(sidesOf(problem)[1])?.isZero
          ? `A solution is a value of ${math(unknown)} at which the graph of the left side meets the axis.`
          : `Each side is drawn as a graph. A solution is a value of ${math(unknown)} at which they have the same height.`,
        picture: solving === algebra ? onGraph(problem) : emptyAxes,
      }
    : {
        text: `Think of a balance: it stays level as long as you do the same to both sides.${hasMinus(problem) ? ' A negative term is a balloon, pulling up.' : ''}`,
        picture: onBalance(problem),
      };
  const given = [...(formula?.given ?? [])].map(([name, value]) => equate(symbol(name), value));
  const ask = formula
    ? `Find ${math(unknown)} from ${math(formula.line)} when ${inWords(given.map(math))}. First put the numbers in.`
    : `Solve ${math(whole)}.`;
  solving.writeInto(lesson, {
    ask,
    ...opening,
    claims: formula ? [implies(and(formula.line, ...given), problem)] : [],
  });
  honourForm(lesson, roots);
  const result: Result = isIdentity
    ? resultOfSet(answer, letter)
    : { kind: roots.length > 0 ? 'roots' : 'none', values: roots, unknowns: [letter] };
  if (request.form === 'mixed-number' && roots.every(literalValue))
    return finishMixed(lesson, result, [iff(whole, answer)]);
  const isReal = result.kind === 'none' && /quadratic|polynomial/.test(solving.title ?? '');
  // An equivalence speaks only of the values at which its left side is defined.
  const goal = isNowhereDefined ? iff(answer, whole) : iff(whole, answer);
  return lesson.finish(isReal ? { ...result, text: 'No real solution' } : result, [goal]);
}

const hasMinus = ({ sides }: Relation): boolean => sides.flatMap(termsOf).some((term) => /^\(?-/.test(print(term)));
