import {
  and,
  call,
  decimal,
  equation,
  implies,
  num,
  PI,
  quotient,
  relation,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty, print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec, Task } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank, blankSolving } from '../tasks.js';
import { capitalised, inWords, math } from '../wording.js';
import { conclude } from './conclusion.js';
import { rationalValue } from './exact.js';
import { figureOf } from './figure.js';
import type { Stage } from './isolate.js';
import type { Deduction } from './plan.js';
import { nameOf, type Solution, sizeOf } from './solution.js';

const is = (letter: string, value: Expr): Expr => equation(symbol(letter), value);
const distinct = (exprs: readonly Expr[]): Expr[] => [...new Map(exprs.map((expr) => [print(expr), expr])).values()];

/** Asks for the result of a piece of arithmetic. */
function taskFor({ sum }: Stage, isLast: boolean): Task | undefined {
  if (!sum) return undefined;
  const { subject, unworked, result } = sum;
  if (print(unworked) === print(result) && rationalValue(result)) return undefined;
  const hint = `Work out ${math(unworked)}.`;
  if (literalValue(result)?.toDecimal()) return blank(`What is ${math(subject)}?`, result, unworked, hint);
  const multiple = rationalValue(quotient(result, PI));
  if (multiple)
    return blank(
      `${math(subject)} is a number times π. What is that number?`,
      decimal(multiple),
      quotient(unworked, PI),
      `${hint} Leave π out.`,
    );
  if (literalValue(result)) return blank(`What is ${math(subject)}, as a fraction?`, result, unworked, hint);
  const rounded = decimal(Rational.fromNumber(approximate(result)), 1);
  return isLast
    ? blank(
        `What is ${math(subject)}, to 1 decimal place?`,
        rounded,
        call('round', unworked, num(1)),
        `${hint} Use a calculator.`,
      )
    : undefined;
}

const solving = ({ letter, value }: Deduction, line: Expr): Task =>
  blankSolving(`What is ${math(symbol(letter))}?`, value, line);

class FigureLesson {
  private readonly lesson: LessonBuilder;
  private readonly known: Set<string>;
  private readonly givens: Expr[];

  constructor(
    request: Request,
    private readonly solution: Solution,
  ) {
    const { shape, asked, given, links, deductions } = solution;
    const rules = deductions.flatMap(({ rule, linked }) => [
      ...linked.map((letter) => is(letter, links.get(letter) as Expr)),
      rule,
    ]);
    const used = [...symbolsOf(...rules), ...asked];
    const numbers = [...given].filter(([letter]) => used.includes(letter)).map(([letter, value]) => is(letter, value));
    this.givens = distinct([...rules, ...numbers, ...deductions.flatMap((deduction) => this.limitsOf(deduction))]);
    this.known = new Set(given.keys());
    const names = [...new Set(asked.map((letter) => nameOf(solution, letter)))];
    const wanted = names.length < asked.length ? names.map((name) => `${name}s`) : names;
    const isPair = /^[^a]|^angles/.test(shape.name);
    this.lesson = new LessonBuilder(request, {
      title:
        asked.includes('x') || isPair
          ? `${capitalised(shape.name)}: find ${asked.includes('x') ? 'x' : `the ${inWords(wanted)}`}`
          : `Find the ${/^(?:leg|angle|side)$/.test(wanted.join()) ? 'missing ' : ''}${inWords(wanted)} of ${shape.name}`,
      problem: call(
        'find',
        asked.length === 1 ? symbol(asked[0] as string) : tuple(...asked.map(symbol)),
        ...this.givens,
      ),
    });
  }

  private figure = (view?: string, sought?: string): Expr => figureOf(this.solution, this.known, view, sought);

  /** What must be said of the unknown for the equation to have one solution. */
  private limitsOf({ letter, stages, linked }: Deduction): Expr[] {
    const needs = stages.map((stage) => stage.needs);
    const positive = letter === 'x' ? [] : [relation(symbol(letter), '>', ZERO)];
    if (needs.includes('acute')) return [...positive, relation(symbol(letter), '<', num(90))];
    const lengths = linked
      .map((name) => this.solution.links.get(name) as Expr)
      .filter((value) => symbolsOf(value).join() === letter);
    return needs.includes('positive') ? [...positive, ...lengths.map((value) => relation(value, '>', ZERO))] : [];
  }

  private open(): void {
    const { given, links, asked, setting, conversions, deductions, notices, shape } = this.solution;
    const used = symbolsOf(...deductions.map(({ rule }) => rule), ...links.values());
    const idle = [...given.keys()].filter((letter) => !used.includes(letter) && !shape.implied?.[letter]);
    const letters = asked.map(
      (letter) => `${letter === 'x' ? '' : `the ${nameOf(this.solution, letter)} `}${math(symbol(letter))}`,
    );
    const spare =
      idle.length > 0
        ? ` We will not need ${inWords(
            idle.map((letter) => math(symbol(letter))),
            'or',
          )}.`
        : '';
    for (const notice of notices) this.lesson.notice(notice);
    this.lesson.open({
      text: `${setting ?? 'Draw it, and label what is known.'} We want ${inWords(letters)}.${spare}`,
      picture: this.figure(),
    });
    if (conversions.length === 0) return;
    this.lesson.step({
      title: 'Use one unit',
      text: `A formula needs all its lengths in the same unit. ${conversions.map(({ text }) => text).join(' ')}`,
      claims: conversions.map(({ claim }) => claim),
    });
  }

  private deduce(deduction: Deduction): void {
    const { lesson, solution } = this;
    const { letter, law, rule, linked, line, stages, needs } = deduction;
    const view = law?.view;
    if (linked.length > 0) {
      const said = linked.map((name) => math(is(name, solution.links.get(name) as Expr)));
      lesson.step({
        title: 'Use one letter',
        text: `Write each unknown in terms of ${math(symbol(letter))}, as the problem tells us: ${inWords(said)}.`,
        picture: this.figure(),
      });
    }
    const put = [
      ...linked.map((name) => [name, solution.links.get(name) as Expr] as const),
      ...needs.map((name) => [name, sizeOf(solution, name)] as const),
    ];
    const putIn = inWords(put.map(([name, value]) => `${math(value)} for ${math(symbol(name))}`));
    const pi = solution.pi && law?.is.includes('pi') ? ` Here ${math(solution.pi)} stands for π, as asked.` : '';
    if (law)
      lesson.step({ title: law.title, text: `${law.why} So ${math(rule)}.${pi}`, picture: this.figure(view, letter) });
    lesson.line = line;
    for (const [at, stage] of stages.entries()) {
      const isLast = at === stages.length - 1;
      if (isLast) this.known.add(letter);
      const wantsTask =
        !lesson.hasTask ||
        (isLast && law !== undefined && solution.asked.includes(letter) && literalValue(deduction.value));
      const before = lesson.line;
      const lastChance = isLast && !lesson.hasTask && !stage.sum && solution.asked.includes(letter);
      const task = lastChance ? solving(deduction, before) : wantsTask ? taskFor(stage, isLast) : undefined;
      if (stage.needs) lesson.line = and(before, ...this.limitsOf(deduction));
      const opening = law ? `Put in ${putIn}.` : `The problem says that ${math(rule)}. Put in ${putIn}.`;
      lesson.step({
        title: law || at > 0 ? stage.title : `Go back for ${pretty(symbol(letter))}`,
        text: at === 0 ? `${opening} ${law || stages.length > 1 ? stage.text : ''}`.trim() : stage.text,
        task: task && {
          ...task,
          prompt: `${at === 0 ? 'With the numbers put in,' : 'We have'} ${math(before)}. ${task.prompt}`,
        },
        to: stage.lines,
        picture: isLast ? this.figure(view) : undefined,
      });
    }
    if (stages.length > 0) return;
    this.known.add(letter);
    lesson.step({
      title: 'Read it off',
      text: `Put in ${putIn}.`,
      claims: [implies(and(rule, ...needs.map((name) => is(name, sizeOf(solution, name)))), line)],
      picture: this.figure(view),
      task: lesson.hasTask ? undefined : solving(deduction, line),
    });
  }

  write(): MathSpec {
    const { lesson, solution } = this;
    const { asked, deductions } = solution;
    this.open();
    for (const deduction of deductions) this.deduce(deduction);
    return lesson.finish(conclude(lesson, solution, this.known), [
      implies(and(...this.givens), and(...asked.map((letter) => is(letter, sizeOf(solution, letter))))),
    ]);
  }

  honour(request: Request): this {
    const { deductions, values, asked } = this.solution;
    const results = asked.map((letter) => values.get(letter) as Expr);
    const isMet = {
      'in-terms-of-pi': results.some((value) => /pi/.test(print(value))),
      radical: results.every((value) => !/\.|sin|cos|tan/.test(print(value))),
      fraction: results.every((value) => literalValue(value) && !print(value).includes('.')),
      decimal: request.phrases.has('rounding') || results.every((value) => value.kind === 'number'),
    };
    if (request.form && new Map(Object.entries(isMet)).get(request.form)) this.lesson.honour('form');
    if (
      request.method === 'pythagoras' &&
      deductions.some(({ law }) => /Pythagoras|right triangle/.test(law?.title ?? ''))
    )
      this.lesson.honour('method');
    return this;
  }
}

export const figureLesson = (request: Request, solution: Solution): MathSpec =>
  new FigureLesson(request, solution).honour(request).write();
