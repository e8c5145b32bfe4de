import { call, iff, PI, relation, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, sameTree } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { factorise } from '../algebra/factoring.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { math, solveTitle } from '../wording.js';
import { collectUnknown } from './collecting.js';
import { checkFormula } from './formula-check.js';
import { lowestTerms } from './fraction.js';
import { monomialOf } from './monomial.js';
import { divisorsIn } from './rational.js';
import { Rearranging, undoOutermost } from './rearranging.js';
import { onBalance, Solving } from './solving.js';
import {
  casesOf,
  distinct,
  equate,
  isClosed,
  isLetter,
  mentions,
  nodesOf,
  put,
  type Relation,
  sidesOf,
  swapped,
  termsOf,
} from './statements.js';
import { simplestSurd } from './surd.js';

const MOST_STAGES = 16;

function rearrange(work: Rearranging): boolean {
  const { solving } = work;
  for (let stage = 0; stage < MOST_STAGES; stage++) {
    if (solving.line.kind !== 'relation') return true;
    const line = solving.line;
    const [left, right] = sidesOf(line);
    const count = nodesOf(line, (node) => isLetter(node, solving.letter)).length;
    if (count === 1 && isLetter(left, solving.letter)) return true;
    const isBelow = line.sides
      .flatMap(termsOf)
      .some((term) => monomialOf(term).bottoms.some((bottom) => work.has(bottom)));
    if (count > 1 || isBelow) {
      if (!collectUnknown(work, line)) return false;
    } else if (work.has(right)) {
      const text = `An equation reads the same both ways. Put the side with ${math(solving.unknown)} on the left.`;
      solving.step({ title: 'Swap the sides', text, to: [swapped(line)], picture: onBalance(swapped(line)) });
    } else if (!undoOutermost(work, line)) return false;
  }
  return false;
}

/** Conditions under which the result does not make one of the formula's own denominators 0. */
function keepDefined(work: Rearranging, problem: Relation, result: Expr): void {
  for (const divisor of divisorsIn(problem).flatMap((each) => monomialOf(each).tops)) {
    const top = work.has(divisor)
      ? lowestTerms(work.notation.masked(put(divisor, work.solving.letter, result)))?.top
      : undefined;
    const factors = top && factorise(top)?.factors.map(({ factor }) => work.notation.write(factor));
    work.needNonZero(
      work.has(divisor)
        ? (factors ?? monomialOf(result.kind === 'call' ? (result.args[0] as Expr) : result).tops)
        : [divisor],
    );
  }
}

/** Gives a result that is a plain number its simplest form. False if that is beyond this lesson. */
function simplifySurd(solving: Solving): boolean {
  const value = sidesOf(casesOf(solving.line)[0] as Relation)[1];
  if (!isClosed(value) || contains(value, (node) => sameTree(node, PI)))
    return Number.isFinite(approximate(value)) || !isClosed(value);
  const simplest = solving.line.kind === 'relation' ? simplestSurd(value) : undefined;
  if (simplest && pretty(simplest) !== pretty(value)) {
    const to = equate(solving.unknown, simplest);
    const text =
      'Take square factors out of the root, and multiply top and bottom so that no root is left in a denominator.';
    solving.step({ title: 'Simplify', text, to: [to], picture: onBalance(to) });
  }
  return simplest !== undefined;
}

/** A lesson that makes one letter the subject of a formula. `given` are conditions such as `r > 0`. */
export function teachFormula(
  request: Request,
  problem: Relation,
  letter: string,
  given: readonly Expr[] = [],
): MathSpec | undefined {
  const solving = new Solving(request, problem, letter);
  const { unknown } = solving;
  const signs = given.filter((condition) => mentions(condition, letter));
  const isSign = (condition: Expr): boolean =>
    (['>', '>='] as const).some((op) => sameTree(condition, relation(unknown, op, ZERO)));
  const work = new Rearranging(
    solving,
    signs.length > 0 || request.variables === 'positive' || request.variables === 'nonnegative',
  );
  if (!signs.every(isSign) || !rearrange(work)) return undefined;
  if (!simplifySurd(solving)) return undefined;
  const solved = solving.line;
  const values = casesOf(solved).map((item) => sidesOf(item as Relation)[1]);
  const result = values.at(-1) as Expr;
  keepDefined(work, problem, result);
  const conditions = distinct([...given, ...work.conditions]);
  checkFormula(solving, problem, result, conditions);
  solving.uses('balancing');
  const lesson = new LessonBuilder(request, {
    title: isClosed(result)
      ? solveTitle(problem, 'an equation')
      : solveTitle(problem, 'a formula', ` for ${pretty(unknown)}`),
    problem: call('solve', problem, unknown),
    aim: 'Undo each operation in turn, on both sides, until the letter stands alone.',
  });
  solving.writeInto(lesson.assume(...conditions).assumeAsAsked(), {
    ask: `Solve ${math(problem)} for ${math(unknown)}.`,
    text: `Treat every other symbol as a number that you know, and undo what is done to ${math(unknown)}, the same on both sides.`,
    picture: onBalance(problem),
  });
  if (request.form === 'in-terms-of-pi') lesson.honour('form');
  return lesson.finish({ kind: 'roots', values, unknowns: [letter] }, [iff(problem, solved)]);
}
