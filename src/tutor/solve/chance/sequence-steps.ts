import { call, difference, equation, iff, num, ONE, power, quotient } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { quizOn } from '../algebra/move.js';
import { blank, by, guarded, minus, plus, to } from '../numbers/numerals.js';
import type { Working } from '../solution.js';
import { span } from './experiment.js';
import type { SequenceCheck } from './ids.js';
import { type Formulas, N, sumOf, termAt } from './sequence.js';

/** An answer to one thing wanted, with the claims that state it and those that check it. */
export interface Found {
  readonly values: readonly Expr[];
  readonly goal: readonly Expr[];
  readonly check: SequenceCheck;
  readonly claims: readonly Expr[];
}

const STEPS = { style: 'steps' } as const;
const over = (top: Expr, bottom: Expr): Expr => ({ kind: 'quotient', top, bottom, style: 'obelus' });
const oneStep = ({ isArithmetic, step }: Formulas, from: Expr): Expr => (isArithmetic ? plus : by)(from, step);
const between = (f: Formulas, from: number, until: number): Expr =>
  f.isArithmetic ? minus(f.term(until), f.term(from)) : over(f.term(until), guarded(f.term(from)));
/** The claim that one step leads to the term at this position. */
const reaching = (f: Formulas, position: number): Expr => equation(oneStep(f, f.term(position - 1)), f.term(position));
/** A step whose one claim is also what it asks. */
const asked = (work: Expr, value: Expr) => ({ claims: [equation(work, value)], ...blank(value, work) });

/** Finds the difference or ratio, and then the first term, unless they are given. */
export function findPattern(working: Working, f: Formulas, isStepGiven: boolean, needsFirst: boolean): void {
  const { given, step } = f;
  const neighbours = isStepGiven ? [] : given.filter((position) => given.includes(position + 1)).slice(0, 4);
  const [from = 1, next = 1] = neighbours.length > 0 ? neighbours : given;
  if (isStepGiven) {
    working.add(
      'take-one-step',
      { ...f.showing([...given, from + 1], STEPS), from: f.term(from) },
      asked(oneStep(f, f.term(from)), f.term(from + 1)),
    );
  } else if (neighbours.length > 0) {
    const gaps = neighbours.map((position) => between(f, position, position + 1));
    working.add('compare-neighbours', f.showing(given, STEPS), {
      claims: gaps.map((gap) => equation(gap, step)),
      ...blank(step, gaps[0] as Expr),
    });
  } else {
    const [change, count] = [between(f, from, next), num(next - from)];
    const each = f.isArithmetic ? quotient(change, count) : call('root', change, count);
    working.add(
      'step-between-terms',
      { ...f.showing([...given, from + 1, from + 2], STEPS), from, to: next },
      asked(each, step),
    );
  }
  if (given.includes(1) || !needsFirst) return;
  const [known, back] = [f.term(from), num(from - 1)];
  const undone = f.isArithmetic ? minus(known, by(back, step)) : over(known, power(guarded(step), back));
  working.add(
    'back-to-first-term',
    { ...f.showing([1, 2, 3, ...given], { marked: [1] }), from },
    { claims: [equation(undone, f.first)] },
  );
}

export function findStep(f: Formulas): Found {
  const last = Math.max(2, ...f.given);
  return {
    values: [f.step],
    goal: [equation(between(f, last - 1, last), f.step)],
    check: { by: 'step' },
    claims: [reaching(f, last)],
  };
}

export function findTerms(working: Working, f: Formulas, positions: readonly number[]): Found {
  const { given } = f;
  const [values, last] = [positions.map((position) => f.term(position)), Math.max(...positions)];
  const goal = positions.map((position) => equation(f.formula(num(position)), f.term(position)));
  const jump = (from: number, until: number): Expr[] => [
    equation(f.after(f.term(from), num(until - from)), f.term(until)),
  ];
  if (positions.every((position) => position === 1 || [...given, ...positions].includes(position - 1))) {
    const later = positions.filter((position) => position > 1);
    const args = {
      ...f.showing([...given, ...positions], { ...STEPS, marked: positions }),
      found: later.map((each) => f.term(each)),
      last,
    };
    const quiz = last > 2 && !given.includes(last) && blank(f.term(last), oneStep(f, f.term(last - 1)));
    if (later.length > 0)
      working.add('continue-sequence', args, { claims: later.map((position) => reaching(f, position)), ...quiz });
    const far = Math.max(last, ...given, 2);
    return { values, goal, check: { by: 'from-first', count: far }, claims: jump(1, far) };
  }
  for (const position of positions) {
    const quiz = position === last && blank(num(position - 1), difference(num(position), ONE));
    working.add(
      'jump-to-term',
      { ...f.showing([1, 2, 3, ...given, position], { ...STEPS, marked: [position] }), position },
      { claims: jump(1, position), ...quiz },
    );
  }
  const start = given.findLast((position) => position > 1 && position < last) ?? 2;
  return { values, goal, check: { by: 'from-term', count: start }, claims: jump(start, last) };
}

export function findRule(working: Working, f: Formulas, name: Expr): Found {
  const [formula, rule] = [f.formula(N), f.rule()];
  if (!f.isArithmetic && f.step.kind === 'neg') working.assume(call('integer', N));
  const slips = {
    'one-step-too-many': f.after(f.first, N),
    'first-and-step-swapped': f.after(f.step, difference(N, ONE), f.first),
  };
  working.line = name;
  working.add(
    'steps-to-term-n',
    { ...f.showing(span(1, 5), STEPS), first: f.first },
    { after: formula, quiz: f.isArithmetic ? quizOn(name, { to: formula, slips }) : undefined },
  );
  if (print(rule) !== print(formula)) working.add('simplify-nth-term', f.showing(), to(rule));
  const claims = [1, 3].map((position) => equation(f.rule(num(position)), f.term(position)));
  return { values: [rule], goal: [equation(name, rule)], check: { by: 'rule' }, claims };
}

/** Solves for the position of a value in an arithmetic sequence. It need not come out whole. */
export function findPosition(working: Working, f: Formulas, value: Rational): Found {
  const gap = value.sub(f.sequence.first);
  const place = gap.div(f.sequence.step).add(Rational.ONE);
  const [isTerm, near, steps] = [
    place.isInteger && place.sign > 0,
    Math.max(1, Number(place.floor())),
    difference(N, ONE),
  ];
  const start = equation(f.formula(N), f.write(value));
  const around = isTerm || place.compare(Rational.ONE) < 0 ? [near] : [near, near + 1];
  working.line = start;
  working.add(
    'steps-to-value',
    {
      ...f.showing([1, 2, 3, ...around], { marked: isTerm ? [near] : [] }),
      value: f.write(value),
      position: isTerm ? near : undefined,
    },
    to(
      equation(by(steps, f.step), f.write(gap)),
      equation(steps, f.write(place.sub(Rational.ONE))),
      equation(N, f.write(place)),
    ),
  );
  const check: SequenceCheck = isTerm
    ? { by: 'position', count: near }
    : { by: around.length > 1 ? 'stepped-over' : 'moves-away' };
  const claims = around.map((position) => equation(f.formula(num(position)), f.term(position)));
  return { values: [f.write(place)], goal: [iff(start, working.line)], check, claims };
}

export function findSum(working: Working, f: Formulas, count: number, name: Expr, isLastGiven: boolean): Found {
  const { sequence, first, step } = f;
  const [last, total] = [f.term(count), f.write(sumOf(sequence, count))];
  const shown = count <= 8 ? span(1, count) : [1, 2, 3, count - 2, count - 1, count];
  const found = { values: [total], goal: [equation(name, total)] };
  working.line = name;
  if (f.isArithmetic) {
    const pair = f.write(sequence.first.add(termAt(sequence, count)));
    if (!isLastGiven)
      working.add(
        'last-term-of-sum',
        { ...f.showing(shown, { marked: [count] }), count },
        { claims: [equation(f.after(first, num(count - 1)), last)] },
      );
    const claims = [plus(first, last), plus(f.term(2), f.term(count - 1))].map((ends) => equation(ends, pair));
    working
      .add(
        'pair-the-terms',
        { ...f.showing(shown, { style: 'paired' }), count, pair },
        { claims, ...blank(pair, plus(first, last)) },
      )
      .add('halve-the-pairs', f.showing(), to(quotient(by(num(count), pair), num(2)), total));
    const middle =
      count % 2 === 1 ? f.term((count + 1) / 2) : quotient(plus(f.term(count / 2), f.term(count / 2 + 1)), num(2));
    return { ...found, check: { by: 'middle', count }, claims: [equation(by(num(count), middle), total)] };
  }
  const sumUpTo = (place: number): Expr => quotient(minus(f.term(place + 1), first), minus(step, ONE));
  const few = Math.min(count, 3);
  working
    .add(
      'shift-the-sum',
      { ...f.showing([...shown, count + 1], { marked: [1, count + 1] }), count },
      { claims: [equation(f.after(first, num(count)), f.term(count + 1))] },
    )
    .add('subtract-shifted-sum', f.showing(), {
      claims: [equation(minus(by(step, name), name), minus(f.term(count + 1), first))],
    })
    .add('divide-shifted-sum', f.showing(shown, { marked: shown }), to(sumUpTo(count), total));
  return {
    ...found,
    check: { by: 'few', count: few },
    claims: [equation(sumUpTo(few), plus(...span(1, few).map((position) => f.term(position))))],
  };
}
