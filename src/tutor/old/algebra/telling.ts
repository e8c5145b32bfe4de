import { call, decimal, equation, num, relation } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, substitute, symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { Task } from '../../../spec/schema.js';
import { LessonBuilder, type Outline, type Picture } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { divisorsIn, excludedValues, zerosOf } from './excluded.js';
import { groupBy } from './monomial.js';
import { hasRoot, isSum } from './parts.js';
import { type Problem, trialValues } from './problem.js';
import type { Stage } from './rewrite.js';

const MOST_TASKS = 2;
const MOST_ZERO_LINES = 3;
const LONGEST_NUMBER = 13;

/** "x cannot be 3 or −3, and y cannot be 0". */
export function excludedInWords(excluded: readonly Expr[]): string {
  const pairs = excluded.map((each) => childrenOf(each).map(math) as [string, string]);
  const bySubject = groupBy(pairs, ([subject]) => subject).map(
    (group) =>
      [
        group[0][0],
        inWords(
          group.map(([, value]) => value),
          'or',
        ),
      ] as const,
  );
  const clauses = groupBy(bySubject, ([, values]) => values).map(
    (group) => `${inWords(group.map(([subject]) => subject))} cannot be ${group[0][1]}`,
  );
  return clauses.join(', and ');
}

export function beginLesson(problem: Problem, outline: Outline): LessonBuilder {
  const lesson = new LessonBuilder(problem.request, outline)
    .honour('variables')
    .assume(...problem.given, ...problem.needed);
  if (problem.needed.length === 0) return lesson;
  return lesson.notice(
    `Assumed ${inWords(problem.needed.map(pretty))}, so that every root and power is a real number.`,
  );
}

/** What the first step says about the letters. What had to be assumed is in a notice. */
export function conditionsInWords({ given }: Problem, excluded: readonly Expr[]): string {
  const told = given.length > 0 ? [`We are told that ${inWords(given.map(math))}.`] : [];
  const barred = excluded.length > 0 ? [`For it to have a value, ${excludedInWords(excluded)}.`] : [];
  return [...told, ...barred].map((sentence) => ` ${sentence}`).join('');
}

/** The excluded values that the request has not already ruled out. */
export function exclusions({ given, needed }: Problem, ...exprs: Expr[]): Expr[] {
  const known = [...given, ...needed];
  return excludedValues(...exprs).filter((excluded) => {
    const [letter, value] = excluded.kind === 'relation' ? excluded.sides : [];
    const at = letter?.kind === 'symbol' && value && literalValue(value);
    if (!at) return true;
    const about = known.filter((each) => symbolsOf(each).join() === letter.name);
    return about.every((each) => approximate(each, new Map([[letter.name, at.toNumber()]])) === 1);
  });
}

/** Whether the excluded values take some finding, and so deserve a step. */
export const hasHiddenZeros = (expr: Expr): boolean => divisorsIn(expr).some((divisor) => contains(divisor, isSum));

export function tellExcluded(lesson: LessonBuilder, expr: Expr, excluded: readonly Expr[]): void {
  const needsConjugate = divisorsIn(expr).some((divisor) => isSum(divisor) && hasRoot(divisor));
  const suspects = needsConjugate ? 'a denominator, or the conjugate that will multiply it,' : 'a denominator';
  lesson.step({
    title: 'Excluded values',
    text: `Nothing can be divided by zero, so find what makes ${suspects} zero: ${excludedInWords(excluded)}. That still holds after anything cancels.`,
    claims: divisorsIn(expr)
      .flatMap((divisor) => zerosOf(divisor) ?? [])
      .slice(0, MOST_ZERO_LINES),
  });
}

export function taskFor(lesson: LessonBuilder, question: Stage['question']): Task | undefined {
  if (!question) return undefined;
  const { line } = lesson;
  lesson.line = question.from;
  const task = lesson.chooseNext(question.prompt, question.right, question.mistakes);
  lesson.line = line;
  const value = !task && question.exponent && exactValue(question.exponent);
  return value
    ? blank(`Write ${math(question.from)} as one power. What is the exponent?`, num(value), question.exponent)
    : task;
}

/** Adds a step for each stage. The first few that have a question of their own ask it. */
export function tellStages(lesson: LessonBuilder, stages: readonly Stage[], mostTasks = MOST_TASKS): void {
  const asked = new Set<string>();
  for (const { title, text, lines, pictures, question } of stages) {
    const task = asked.size < mostTasks && !asked.has(title) ? taskFor(lesson, question) : undefined;
    if (task) asked.add(title);
    lesson.step({ title, text, to: lines, picture: pictures, task });
  }
}

/** That a closed expression has a value: exactly if that is short, else to a few digits. */
function valueClaims(
  sides: readonly Expr[],
  decimals: boolean,
): { claims: Expr[]; value: Expr; isExact: boolean } | undefined {
  const exact = sides.map(exactValue).find((each) => each !== undefined);
  if (exact && String(exact).length <= LONGEST_NUMBER) {
    const value = decimals ? decimal(exact) : num(exact);
    return {
      claims: sides.filter((side) => !sameTree(side, value)).map((side) => equation(side, value)),
      value,
      isExact: true,
    };
  }
  const near = approximate(sides.at(-1) as Expr);
  if (!(Math.abs(near) > 1e-6 && Math.abs(near) < 1e9)) return undefined;
  const value = decimal(Rational.fromNumber(near), Math.max(2, 2 - Math.floor(Math.log10(Math.abs(near)))));
  return { claims: sides.map((side) => relation(side, '≈', value)), value, isExact: false };
}

export interface Ending {
  /** The result in words, before the check. */
  readonly text: string;
  readonly picture?: Picture | readonly Picture[];
  readonly decimals?: boolean;
  /** What the two expressions are called. */
  readonly where?: string;
}

/** The last step: the problem and the answer give the same number. It asks for that number if nothing was asked yet. */
export function tellCheck(lesson: LessonBuilder, problem: Problem, start: Expr, result: Expr, ending: Ending): void {
  const trial = trialValues([start, result], [...problem.given, ...problem.needed]) ?? new Map<string, number>();
  const values = new Map([...trial].map(([name, value]) => [name, num(value)]));
  const sides = (sameTree(start, result) ? [start] : [start, result]).map((side) => substitute(side, values));
  const putting = inWords([...trial].map(([name, value]) => `${value} for $${name}$`));
  const found = symbolsOf(...sides).length === 0 ? valueClaims(sides, ending.decimals ?? false) : undefined;
  const outcome =
    found && `${sides.length > 1 ? 'both give' : 'it gives'} ${found.isExact ? '' : 'about '}${math(found.value)}`;
  const check =
    trial.size > 0
      ? `To check, put ${putting} in ${sides.length > 1 ? (ending.where ?? 'the problem and in the answer') : 'it'}: ${outcome ?? 'the two values agree'}.`
      : outcome && `Check with a calculator: ${outcome}.`;
  const first = sides[0] as Expr;
  const where = trial.size > 0 ? ` when you put ${putting}` : '';
  const rounded = Math.round(approximate(first));
  const task =
    lesson.hasTask || !found
      ? undefined
      : found.isExact
        ? blank(`What is ${math(start)}${where}?`, found.value, first)
        : blank(
            `Estimate ${math(start)}${where}, to the nearest whole number.`,
            num(rounded),
            call('round', first, num(0)),
          );
  lesson.step({
    title: 'Check',
    text: [ending.text, check].filter(Boolean).join(' '),
    claims: found?.claims ?? (trial.size > 0 && sides[1] ? [equation(first, sides[1])] : []),
    picture: ending.picture,
    task,
  });
}
