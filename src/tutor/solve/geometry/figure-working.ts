import { and, call, equation, implies, list, relation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { joinedBy } from '../../../spec/statements.js';
import { hasDecimals } from '../algebra/trees.js';
import { sidesOf } from '../equations/statements.js';
import type { Values } from '../equations/truth.js';
import { leadingPlace, rounded } from '../rounding.js';
import { type Question, type Solved, Working } from '../solution.js';
import type { Step } from '../step.js';
import { Modelling } from '../stories/modelling.js';
import { nearly, numberQuiz } from './arithmetic.js';
import type { Deduction } from './deduction.js';
import { lawQuiz } from './law-slips.js';
import type { Law } from './laws.js';
import type { Model } from './plan.js';

/** The steps that find a figure's measures, with what its picture may show so far. */
export class FigureWorking extends Working {
  shown: Values = {};
  sizes: Values = {};

  get standing() {
    return { shown: this.shown, sizes: this.sizes };
  }

  deduce({ law, letter, value, lines, steps }: Deduction, isAsked: boolean): void {
    const known = Object.fromEntries(
      symbolsOf(law.rule).flatMap((name) => (name === letter ? [] : [[name, this.sizes[name] as Expr]])),
    );
    // The figure names only what is given and what is asked, and R is its right angle.
    const isNamed = isAsked && !('R' in known) && !this.steps.some(({ rule }) => rule === 'state-law');
    this.add(
      'state-law',
      { ...this.standing, law, sought: letter },
      { quiz: isNamed ? lawQuiz(law, this.sizes) : undefined },
    );
    const [line, ...later] = lines as [Expr, ...Expr[]];
    const unworked = sidesOf(line)[1];
    const before = this.standing;
    this.shown = { ...this.shown, [letter]: value };
    const isDirect = steps.length === 0;
    const isPlain = sameTree(unworked, value) && literalValue(value);
    const quiz = isPlain ? ({ kind: 'root', answer: value, solves: line } as const) : numberQuiz(unworked, value);
    this.line = line;
    this.add(
      'fill-in-law',
      { ...(isDirect ? this.standing : before), law, known, sought: letter, isDirect, isAsked },
      { via: later.slice(0, -1), after: later.at(-1), quiz: isDirect ? quiz : undefined },
    ).take(...steps);
  }

  model({ setting, plan, laws, values, order }: Model): void {
    const own = new Working(this.line);
    const solutions = [values, ...plan.solutions.filter((each) => each !== values)];
    new Modelling(own, { ...setting, givens: this.shown }, { ...plan, solutions }, this.sizes).follow();
    for (const step of own.steps) {
      const { fact, shown } = step.args as Partial<Step<'build-equation'>['args']>;
      const law = [...laws].find(([row]) => row.fact === fact)?.[1];
      const isNew = law && !this.steps.some((each) => each.rule === 'state-law' && each.args.law === law);
      if (isNew) this.add('state-law', { ...this.standing, law });
      this.shown = shown ?? this.shown;
      this.take(step);
    }
    this.shown = { ...this.shown, ...values };
    if (order) this.add('choose-the-longer', { ...this.standing, order });
  }
}

/** Ends with the values, rounded if that was asked, in a sentence. */
export function conclude(
  working: FigureWorking,
  { ask, quantities }: Question<'find'>,
  asked: readonly string[],
  laws: readonly Law[],
): Solved {
  const [measures, values] = [asked.map(symbol), asked.map((letter) => working.sizes[letter] as Expr)];
  const has = (test: (node: Expr) => boolean): boolean => values.some((value) => contains(value, test));
  const meetsForm = {
    'in-terms-of-pi': has(({ kind }) => kind === 'constant'),
    radical: !values.some(hasDecimals) && !has((node) => node.kind === 'call' && node.name !== 'sqrt'),
    fraction: values.every((value) => literalValue(value) && !hasDecimals(value)),
    decimal: ask.rounding !== undefined || values.every(({ kind }) => kind === 'number'),
  };
  if (meetsForm[ask.form as keyof typeof meetsForm]) working.meet('form');
  if (ask.method === 'pythagoras' && laws.some(({ view }) => view === 'right' || view === 'squares'))
    working.meet('method');
  const [unit, otherUnit] = new Set(asked.map((letter) => quantities.find(({ name }) => name === letter)?.unit));
  const goal = implies(working.start, and(...measures.map((measure, at) => equation(measure, values[at] as Expr))));
  const problem = call(
    'find',
    measures.length > 1 ? list(measures) : (measures[0] as Expr),
    ...joinedBy('and', working.start),
  );
  const result = { kind: measures.length > 1 ? 'list' : 'value', values, unit: otherUnit ? undefined : unit } as const;
  // An area and a length that are rounded together have no one unit, but each is in the unit that was asked for.
  const rounding = otherUnit && ask.rounding ? { ...ask.rounding, unit: undefined } : ask.rounding;
  const solution = rounded(working.done(problem, result, [goal]), { ...ask, rounding });
  const answers = solution.result.values.map((value, at) => {
    const places = Math.max(2, 2 - leadingPlace(literalValue(nearly(value, 20)) ?? Rational.ONE));
    return { measure: measures[at] as Expr, value, about: value.kind === 'number' ? undefined : nearly(value, places) };
  });
  const claims = answers.flatMap(({ value, about }) =>
    about && approximate(about) !== approximate(value) ? relation(value, '≈', about) : [],
  );
  const { steps } = new Working(working.line).add('answer-story', { ...working.standing, answers }, { claims });
  return { ...solution, steps: [...solution.steps, ...steps] };
}
