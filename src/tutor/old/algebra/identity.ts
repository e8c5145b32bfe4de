import { decide } from '../../../check/decide.js';
import { call, difference, equation, FALSE, not, num, power, relation, sum, TRUE, ZERO } from '../../../expr/build.js';
import { pretty, print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, sameTree, substitute } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { plainText } from '../../../spec/markup.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { toFraction } from './excluded.js';
import { polynomialSquareRoot } from './factoring.js';
import { isClosed, isOne, tidy, times } from './parts.js';
import { area, chips, pictureOf } from './pictures.js';
import { multiplyTerms, Polynomial, type Term, termToExpr, toPolynomial } from './polynomial.js';
import { type Problem, settingFor } from './problem.js';
import { rewrite, type Stage } from './rewrite.js';
import type { Setting } from './rule.js';
import { fractionParts } from './rules/fractions.js';
import { IDENTITY_RULES } from './rules/index.js';
import { beginLesson, conditionsInWords, exclusions, tellCheck, tellStages } from './telling.js';

const hasAngles = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'call' && /^(?:sin|cos)$/.test(node.name));

/** The steps that simplify one side, as far as the first that reaches `target`. */
function simplifySide(side: Expr, target: Expr, setting: Setting): { stages: Stage[]; result: Expr } {
  const { stages = [], result = side } = rewrite(side, IDENTITY_RULES, setting) ?? {};
  const reached = stages.findIndex(({ lines }) => sameTree(lines.at(-1) as Expr, tidy(target)));
  const used = reached < 0 ? stages : stages.slice(0, reached + 1);
  return { stages: used, result: used.at(-1)?.lines.at(-1) ?? result };
}

/** Why two sides that were simplified to different forms are equal all the same. */
function tellBridge(lesson: LessonBuilder, left: Expr, right: Expr, setting: Setting): void {
  const [a, b] = [toFraction(left, setting.atoms), toFraction(right, setting.atoms)];
  const isRearranged = a && b && a.top.mul(b.bottom).equals(b.top.mul(a.bottom));
  const [first, second] = [fractionParts(left), fractionParts(right)];
  const crossed =
    [first, second].some(({ bottom }) => !isOne(bottom)) &&
    first.negative === second.negative &&
    !isClosed(left) &&
    !(a && b && a.bottom.equals(b.bottom));
  const reason = isRearranged
    ? 'they multiply out to the same terms'
    : hasAngles(left) || hasAngles(right)
      ? 'the rules for the sine and the cosine, such as that their squares add up to 1, turn one into the other'
      : 'the rules for these functions turn one into the other';
  lesson.step({
    title: 'Compare the two sides',
    text: crossed
      ? `Two fractions are equal when their cross products are. Those are equal here: ${reason}.`
      : `The two sides are written differently, but ${reason}.`,
    claims: [
      ...(crossed ? [equation(times(first.top, second.bottom), times(second.top, first.bottom))] : []),
      equation(left, right),
    ],
    picture: [pictureOf(left), pictureOf(right)],
  });
}

function tellEquality(lesson: LessonBuilder, problem: Problem, [left, right]: readonly [Expr, Expr]): void {
  const setting = settingFor(
    { ...problem, expr: sum(left, right) },
    {
      largestWorkedOut: Infinity,
      keepFactored: false,
      combine: contains(problem.expr, (node) => node.kind === 'quotient' || node.kind === 'call'),
    },
  );
  const forward = simplifySide(left, right, setting);
  const isThere = sameTree(forward.result, tidy(right));
  const backward = isThere ? { stages: [], result: right } : simplifySide(right, forward.result, setting);
  const excluded = exclusions(problem, left, right);
  const plan =
    forward.stages.length > 0 && backward.stages.length > 0
      ? 'Simplify each side on its own, until they look the same.'
      : `Start from the ${backward.stages.length > 0 ? 'right' : 'left'} side and work towards the other.`;
  lesson.open({
    ask: `Show that ${math(problem.expr)}.`,
    text: plan + conditionsInWords(problem, excluded),
    picture:
      [...forward.stages, ...backward.stages][0]?.opening ??
      pictureOf(backward.stages.length > 0 && forward.stages.length === 0 ? right : left),
  });
  lesson.line = left;
  tellStages(lesson, forward.stages);
  lesson.line = right;
  const turn = forward.stages.length > 0 ? 'Now the right side. ' : '';
  tellStages(
    lesson,
    backward.stages.map((stage, at) => (at === 0 ? { ...stage, text: turn + stage.text } : stage)),
    lesson.hasTask ? 0 : 1,
  );
  if (!sameTree(forward.result, tidy(backward.result))) tellBridge(lesson, forward.result, backward.result, setting);
  const sure = isClosed(problem.expr)
    ? 'So the two sides are equal.'
    : 'So the two sides are equal wherever both have a value.';
  tellCheck(lesson, problem, left, right, { text: sure, where: 'both sides' });
}

/** Positive multiples of squares and a number that is not negative, found by completing the square. */
function asSquares(polynomial: Polynomial): { squares: [Rational, Polynomial][]; rest: Rational } | undefined {
  const squares: [Rational, Polynomial][] = [];
  for (let rest = polynomial; ; ) {
    if (rest.value) return rest.value.sign >= 0 ? { squares, rest: rest.value } : undefined;
    const whole = rest.content().sign > 0 ? polynomialSquareRoot(rest.primitive()) : undefined;
    if (whole) return { squares: [...squares, [rest.content(), whole]], rest: Rational.ZERO };
    const letter = rest.letters[0] as string;
    const half = rest.degree(letter) / 2;
    const lead = rest.coefficient(letter, 2 * half).value;
    if (!Number.isInteger(half) || lead?.sign !== 1 || squares.length > 6) return undefined;
    const base = Polynomial.letter(letter, half).add(rest.coefficient(letter, half).scale(lead.add(lead).inverse()));
    squares.push([lead, base]);
    rest = rest.sub(base.mul(base).scale(lead));
  }
}

function tellInequality(
  lesson: LessonBuilder,
  problem: Problem,
  larger: Expr,
  smaller: Expr,
  strict: boolean,
): boolean {
  const gap = sameTree(smaller, ZERO) ? larger : difference(larger, smaller);
  const polynomial = toPolynomial(gap);
  const found = polynomial && asSquares(polynomial);
  const side = found?.squares[0]?.[1].terms;
  if (!polynomial || !found || !side || (strict && found.rest.isZero)) return false;
  const squares = found.squares.map(([factor, base]) => times(num(factor), power(base.toExpr(), num(2))));
  const completed = sum(...squares, ...(found.rest.isZero ? [] : [num(found.rest)]));
  const sides = side.map((term) => termToExpr(term));
  lesson.open({
    ask: `Show that ${math(problem.expr)}.`,
    text: 'A square is never negative, so the plan is to write the difference of the two sides with squares.',
    picture: pictureOf(larger),
  });
  lesson.line = gap;
  if (print(gap) !== print(polynomial.toExpr())) {
    lesson.step({
      title: 'Take the difference',
      text: 'Subtract the smaller side from the larger one, and simplify.',
      to: polynomial.toExpr(),
      picture: pictureOf(polynomial.toExpr()),
    });
  }
  lesson.step({
    title: 'Complete the square',
    text: `Arrange the terms into a square with side ${math(sum(...sides))}${sameTree(completed, squares[0] as Expr) ? '' : ', and see what is left over'}.`,
    task: lesson.chooseNext('Complete the square. Which line is right?', completed, [
      {
        to: sum(
          ...squares,
          num(
            polynomial.terms.at(-1)?.powers.size === 0 && !found.rest.isZero
              ? (polynomial.terms.at(-1) as Term).coefficient
              : found.rest.add(Rational.ONE),
          ),
        ),
        feedback: 'Multiply the square out and compare the constant terms.',
      },
      {
        to: sum(...squares, num(found.rest.sub(Rational.ONE))),
        feedback: 'Multiply the square out and compare the constant terms.',
      },
    ]),
    to: completed,
    picture:
      area(sides, sides, (row, column) => termToExpr(multiplyTerms(side[row] as Term, side[column] as Term))) ??
      chips(completed),
  });
  lesson.step({
    title: 'Squares are not negative',
    text: `No square is less than 0, so the difference is at least ${math(num(found.rest))}. That is what was to be shown.`,
    claims: [relation(completed, '>=', num(found.rest)), problem.expr],
  });
  return true;
}

/** The answer to "Is A = B?" when it is no. */
function teachCounterexample(
  problem: Problem,
  values: ReadonlyMap<string, Expr>,
  explanation: string,
): MathSpec | undefined {
  const { expr } = problem;
  const [left, right] = childrenOf(expr) as [Expr, Expr];
  const tried = [left, right].map((side) => substitute(side, values)) as [Expr, Expr];
  const [first, second] = tried.map(exactValue);
  if (!first && !second) return undefined;
  const [side, known, value] = first ? ['left', tried[0], first] : ['right', tried[1], second as Rational];
  const putting = inWords([...values].map(([name, value]) => `${math(value)} for $${name}$`));
  const lesson = beginLesson(problem, {
    title: `Is it always true that ${pretty(expr)}?`,
    problem: call('decide', expr),
  });
  lesson.open({
    ask: `Is it always true that ${math(expr)}?`,
    text: 'One case in which it fails is enough to say no.',
    picture: [pictureOf(left), pictureOf(right)],
  });
  lesson.step({
    title: 'Try some numbers',
    text: `${plainText(explanation)} So it is not always true.`,
    claims:
      first && second
        ? [equation(tried[0], num(first)), equation(tried[1], num(second))]
        : [relation(tried[0], '!=', tried[1])],
    picture: tried.map((side) => chips(side)),
    task: blank(`Put ${putting}. What is the ${side} side?`, num(value), known),
  });
  return lesson.finish({ kind: 'boolean', values: [FALSE], text: 'No, not always' }, [not(substitute(expr, values))]);
}

/** "Show that A = B". Throws `refuted`, with a counterexample, if it is false. */
export function teachIdentity(problem: Problem): MathSpec | undefined {
  const { expr, given } = problem;
  const [op, more] = expr.kind === 'relation' ? expr.ops : [];
  if (expr.kind !== 'relation' || !op || more || !['=', '<', '<=', '>', '>='].includes(op)) return undefined;
  const verdict = decide(expr, { assume: given });
  if (verdict.status === 'refuted') {
    if (problem.verb === 'check') return teachCounterexample(problem, verdict.counterexample, verdict.explanation);
    const counterexample = Object.fromEntries([...verdict.counterexample].map(([name, value]) => [name, print(value)]));
    const { explanation } = verdict;
    throw new StepwiseError(
      'refuted',
      `${pretty(expr)} is ${isClosed(expr) ? 'false' : 'not always true'}. ${explanation}`,
      {
        hint: isClosed(expr) ? undefined : `To find the values that make it true, ask "Solve ${print(expr)}".`,
        report: { status: 'refuted', claims: [{ claim: print(expr), status: 'refuted', counterexample, explanation }] },
      },
    );
  }
  if (verdict.status !== 'proved') return undefined;
  const [left, right] = expr.sides as [Expr, Expr];
  const lesson = beginLesson(problem, {
    title: `Show that ${pretty(expr)}`,
    aim: 'Prove a statement by a chain of steps that each keep the value.',
    problem: call('decide', expr),
  });
  if (op === '=') tellEquality(lesson, problem, [left, right]);
  else if (
    !tellInequality(
      lesson,
      problem,
      op.startsWith('>') ? left : right,
      op.startsWith('>') ? right : left,
      op.length === 1,
    )
  )
    return undefined;
  return lesson.finish({ kind: 'boolean', values: [TRUE], text: 'True' }, [expr]);
}
