import { call, difference, equation, num, ONE, power, quotient, relation, symbol } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { guarded, minus, over, plus, times } from '../numbers/numerals.js';
import { ordinalOf } from '../reading/lists.js';
import { blank } from '../tasks.js';
import { counted, inWords, math } from '../wording.js';
import { sumOf, type Term, termAt } from './sequence.js';
import { N, type Telling, upTo } from './telling.js';

/** An answer to one part of the question, with the claims that state it and those that check it. */
export interface Found {
  readonly values: readonly Expr[];
  readonly goal: readonly Expr[];
  readonly check: { readonly text: string; readonly claims: readonly Expr[] };
}

const givenPositions = ({ question }: Telling): number[] => question.terms.map(({ position }) => position);
const opening = (telling: Telling): number[] => [...upTo(3), ...givenPositions(telling)];
const moving = ({ isArithmetic, step }: Telling): string =>
  !isArithmetic
    ? `multiply by ${math(step)}`
    : step.kind === 'neg'
      ? `subtract ${math(step.arg)}`
      : `add ${math(step)}`;
const oneStep = ({ isArithmetic, step }: Telling, from: Expr): Expr => (isArithmetic ? plus : times)(from, step);
const between = ({ isArithmetic }: Telling, from: Expr, to: Expr): Expr =>
  isArithmetic ? minus(to, from) : over(to, guarded(from));

/** Finds the difference or ratio, and then the first term, unless they are given. */
export function findPattern(lesson: LessonBuilder, telling: Telling): void {
  const { question, isArithmetic, step, stepName } = telling;
  const pair = question.terms.findIndex(({ position }, at) => question.terms[at + 1]?.position === position + 1);
  const [from, to] = question.terms.slice(question.isStepGiven ? 0 : Math.max(0, pair)) as [Term, Term?];
  const given = givenPositions(telling);
  const style = 'steps';
  if (question.isStepGiven || !to) {
    const [start, next] = [telling.term(from.position), telling.term(from.position + 1)];
    lesson.step({
      title: 'Take one step',
      text: `The common ${stepName} is ${math(step)}: to get from any term to the next, ${moving(telling)}.`,
      claims: [equation(oneStep(telling, start), next)],
      picture: telling.bars([...given, from.position + 1], { style }),
      task: blank(`Which term comes after ${math(start)}?`, next, oneStep(telling, start)),
    });
  } else if (to.position === from.position + 1) {
    const neighbours = given.filter((position) => given.includes(position + 1)).slice(0, 4);
    const gaps = neighbours.map((position) => between(telling, telling.term(position), telling.term(position + 1)));
    lesson.step({
      title: 'Compare neighbouring terms',
      text: `${isArithmetic ? 'Subtract each term from the next' : 'Divide each term by the one before'}. The common ${stepName} is ${math(step)}: this is ${isArithmetic ? 'an arithmetic' : 'a geometric'} sequence, in which each step is to ${moving(telling)}.`,
      claims: gaps.map((gap) => equation(gap, step)),
      picture: telling.bars(given, { style }),
      task: blank(
        `What ${isArithmetic ? 'is added to each term' : 'is each term multiplied by'} to get the next?`,
        step,
        gaps[0] as Expr,
      ),
    });
  } else {
    const count = to.position - from.position;
    const change = between(telling, telling.term(from.position), telling.term(to.position));
    const each = isArithmetic ? quotient(change, num(count)) : call('root', change, num(count));
    lesson.step({
      title: `Find the common ${stepName}`,
      text: `From the ${ordinalOf(from.position)} term to the ${ordinalOf(to.position)} there are ${count} equal steps. So each step is to ${moving(telling)}.`,
      claims: [equation(each, step)],
      picture: telling.bars([...given, from.position + 1, from.position + 2], { style }),
      task: blank(`There are ${count} equal steps between the two terms. What is the common ${stepName}?`, step, each),
    });
  }
  if (given.includes(1) || question.asks.every((ask) => ask.for === 'step')) return;
  const [known, back] = [telling.term(from.position), num(from.position - 1)];
  lesson.step({
    title: 'Go back to the first term',
    text: `The first term is ${counted(from.position - 1, 'step')} before the ${ordinalOf(from.position)}, so undo that many.`,
    claims: [
      equation(isArithmetic ? minus(known, times(back, step)) : over(known, power(guarded(step), back)), telling.first),
    ],
    picture: telling.bars(opening(telling), { marked: [1] }),
  });
}

export function findStep(telling: Telling): Found {
  const { position } = telling.question.terms.at(-1) as Term;
  const from = Math.max(1, position - 1);
  const [before, after] = [telling.term(from), telling.term(from + 1)];
  return {
    values: [telling.step],
    goal: [equation(between(telling, before, after), telling.step)],
    check: {
      text: `One step from ${math(before)} does give ${math(after)}.`,
      claims: [equation(oneStep(telling, before), after)],
    },
  };
}

export function findTerms(lesson: LessonBuilder, telling: Telling, positions: readonly number[]): Found {
  const given = givenPositions(telling);
  const values = positions.map((position) => telling.term(position));
  const isNear = positions.every((position) => position === 1 || [...given, ...positions].includes(position - 1));
  const goal = positions.map((position) => equation(telling.formula(num(position)), telling.term(position)));
  const last = Math.max(...positions);
  const value = telling.term(last);
  if (isNear) {
    const later = positions.filter((position) => position > 1);
    const from = telling.term(last - 1);
    if (later.length > 0)
      lesson.step({
        title: 'Keep going',
        text: `For each new term, ${moving(telling)}. That gives ${inWords(later.map((position) => math(telling.term(position))))}.`,
        claims: later.map((position) => equation(oneStep(telling, telling.term(position - 1)), telling.term(position))),
        picture: telling.bars([...given, ...positions], { marked: positions, style: 'steps' }),
        task:
          given.includes(last) || (last === 2 && telling.question.isStepGiven)
            ? undefined
            : blank(`What is the ${ordinalOf(last)} term?`, value, oneStep(telling, from)),
      });
    const far = Math.max(last, ...given, 2);
    const text = `The ${ordinalOf(far)} term should be ${counted(far - 1, 'step')} from the first, and it is.`;
    return {
      values,
      goal,
      check: { text, claims: [equation(telling.after(telling.first, num(far - 1)), telling.term(far))] },
    };
  }
  for (const position of positions) {
    const count = num(position - 1);
    lesson.step({
      title: `Jump to the ${ordinalOf(position)} term`,
      text: `The 2nd term is 1 step from the first, and the 3rd is 2 steps. So the ${ordinalOf(position)} is ${counted(position - 1, 'step')} from it: ${moving(telling)} that many times.`,
      claims: [equation(telling.after(telling.first, count), telling.term(position))],
      picture: telling.bars([...opening(telling), position], { marked: [position], style: 'steps' }),
      task:
        position === last
          ? blank(
              `How many steps lead from the 1st term to the ${ordinalOf(position)}?`,
              count,
              difference(num(position), ONE),
              'From the 1st to the 3rd there are 2.',
            )
          : undefined,
    });
  }
  const start = given.findLast((position) => position > 1 && position < last) ?? 2;
  const text = `Starting from the ${ordinalOf(start)} term takes ${counted(last - start, 'step')}, and ends on the same number.`;
  return {
    values,
    goal,
    check: { text, claims: [equation(telling.after(telling.term(start), num(last - start)), value)] },
  };
}

export function findRule(lesson: LessonBuilder, telling: Telling): Found {
  const [formula, rule] = [telling.formula(N), telling.rule()];
  const { first, step, isArithmetic } = telling;
  if (!isArithmetic && step.kind === 'neg') lesson.assume(call('integer', N));
  const mistakes = [
    { to: telling.after(first, N), feedback: 'That takes one step too many: the 1st term needs none.' },
    {
      to: telling.after(step, difference(N, ONE), first),
      feedback: `That swaps the first term and the ${telling.stepName}.`,
    },
  ];
  lesson.line = symbol(lesson.object('nth_term', { is: print(formula), name: 'nth term' }));
  const name = lesson.line;
  lesson.step({
    title: 'Count the steps to term n',
    text: `The 2nd term is 1 step from the first, and the 3rd is 2 steps. So term $n$ is $n - 1$ steps from it: start at ${math(first)} and ${moving(telling)} that many times.`,
    task: isArithmetic ? lesson.chooseNext('Which expression gives term $n$?', formula, mistakes) : undefined,
    to: formula,
    picture: telling.bars(upTo(5), { style: 'steps' }),
  });
  if (print(rule) !== print(formula))
    lesson.step({
      title: 'Simplify',
      text: isArithmetic ? 'Multiply out the bracket and collect the numbers.' : 'A factor of 1 changes nothing.',
      to: rule,
    });
  const claims = [1, 3].map((position) => equation(telling.rule(num(position)), telling.term(position)));
  return {
    values: [rule],
    goal: [equation(name, rule)],
    check: { text: 'Put in 1 and 3 for $n$: the rule gives the 1st and 3rd terms.', claims },
  };
}

/** Solves for the position of a value in an arithmetic sequence. It need not come out whole. */
export function findPosition(lesson: LessonBuilder, telling: Telling, value: Rational): Found & { isTerm: boolean } {
  const { first, step } = telling.sequence;
  const [target, steps] = [telling.write(value), value.sub(first).div(step)];
  const place = steps.add(Rational.ONE);
  const isTerm = place.isInteger && place.sign > 0;
  const near = Math.max(1, Number(place.floor()));
  const start = equation(telling.formula(N), target);
  lesson.line = start;
  lesson.step({
    title: `Count the steps to ${print(target).replace('-', '−')}`,
    text: `Term $n$ is $n - 1$ steps from the first. Take away the first term, and divide by the size of a step. ${isTerm ? `It is term ${near}.` : 'A position must be one of 1, 2, 3, …, so this is not a term.'}`,
    to: [
      equation(times(difference(N, ONE), telling.step), telling.write(value.sub(first))),
      equation(difference(N, ONE), telling.write(steps)),
      equation(N, telling.write(place)),
    ],
    picture: telling.bars([...upTo(3), near, ...(isTerm ? [] : [near + 1])], { marked: isTerm ? [near] : [] }),
  });
  const terms = (isTerm || place.compare(Rational.ONE) < 0 ? [near] : [near, near + 1]).map((position) =>
    equation(telling.formula(num(position)), telling.term(position)),
  );
  const missed =
    terms.length > 1
      ? `The sequence steps over ${math(target)}.`
      : `The sequence starts past ${math(target)} and moves away from it.`;
  return {
    isTerm,
    values: [telling.write(place)],
    goal: [{ kind: 'logic', op: 'iff', args: [start, lesson.line] }],
    check: { text: isTerm ? `Term ${near} is indeed ${math(target)}.` : missed, claims: terms },
  };
}

/** The sum of a formula in `k`, from 1 to `count`. */
export const seriesOf = (term: (k: Expr) => Expr, count: number): Expr =>
  call('sum', term(symbol('k')), {
    kind: 'relation',
    ops: ['in'],
    sides: [symbol('k'), call('through', ONE, num(count))],
  });

export function findSum(lesson: LessonBuilder, telling: Telling, count: number): Found {
  const { sequence, first, step } = telling;
  const [last, total] = [telling.term(count), telling.write(sumOf(sequence, count))];
  const name = symbol(lesson.object(`S_${count}`, print(seriesOf((k) => telling.formula(k), count))));
  const shown = count <= 8 ? upTo(count) : [1, 2, 3, count - 2, count - 1, count];
  if (telling.isArithmetic) {
    const pair = telling.write(sequence.first.add(termAt(sequence, count)));
    if (telling.question.last?.position !== count)
      lesson.step({
        title: 'Find the last term',
        text: `The ${ordinalOf(count)} term is ${counted(count - 1, 'step')} from the first.`,
        claims: [equation(telling.after(first, num(count - 1)), last)],
        picture: telling.bars(shown, { marked: [count] }),
      });
    lesson.step({
      title: 'Pair the terms',
      text: `Put the same terms on top in reverse order. What one row gains the other loses, so each of the ${count} columns makes ${math(pair)}.`,
      claims: [equation(plus(first, last), pair), equation(plus(telling.term(2), telling.term(count - 1)), pair)],
      picture: telling.bars(shown, { style: 'paired' }),
      task: blank('What do the first and last terms add up to?', pair, plus(first, last)),
    });
    lesson.line = name;
    lesson.step({
      title: 'Take half',
      text: `The columns hold every term twice, so the sum ${math(name)} is half of their total.`,
      to: [quotient(times(num(count), pair), num(2)), total],
    });
    const middle =
      count % 2 === 1
        ? telling.term((count + 1) / 2)
        : quotient(plus(telling.term(count / 2), telling.term(count / 2 + 1)), num(2));
    const check = {
      text: `Evenly spaced terms balance about their middle, so ${count} times the middle gives the same sum.`,
      claims: [equation(times(num(count), middle), total)],
    };
    return { values: [total], goal: [equation(name, total)], check };
  }
  const beyond = telling.term(count + 1);
  lesson.step({
    title: 'Multiply the sum by the ratio',
    text: `Call the sum ${math(name)}. Multiplying it by ${math(step)} turns each term into the next one. So the first term is lost, and a ${ordinalOf(count + 1)} is gained.`,
    claims: [equation(telling.after(first, num(count)), beyond)],
    picture: telling.bars([...shown, count + 1], { marked: [1, count + 1] }),
  });
  lesson.step({
    title: 'Subtract the sum',
    text: 'All the terms that the two sums share cancel. Only the new last term and the old first term are left.',
    claims: [equation(minus(times(step, name), name), minus(beyond, first))],
  });
  lesson.line = name;
  lesson.step({
    title: 'Divide',
    text: `The left side is ${math(minus(step, ONE))} times the sum, so divide by that.`,
    to: [quotient(minus(beyond, first), minus(step, ONE)), total],
    picture: telling.bars(shown, { marked: shown }),
  });
  const few = Math.min(count, 3);
  const direct = plus(...upTo(few).map((position) => telling.term(position)));
  const claims = [relation(quotient(minus(telling.term(few + 1), first), minus(step, ONE)), '=', direct)];
  return {
    values: [total],
    goal: [equation(name, total)],
    check: { text: `Try the same method on the first ${few} terms, which are easy to add.`, claims },
  };
}
