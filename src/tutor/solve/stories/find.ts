import { and, call, decimal, equation, iff, implies, list, or, relation, symbol, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import type { Ask } from '../../problem.js';
import { isClosed } from '../algebra/trees.js';
import { holds } from '../equations/truth.js';
import { rounded } from '../rounding.js';
import { type Question, type Solution, type Solved, type Stuck, stuck, Working } from '../solution.js';
import { filled } from './equations.js';
import type { Standing, Values } from './ids.js';
import { Modelling, premisesOf } from './modelling.js';
import { canBe, evaluated, type Plan, planFor } from './plan.js';
import { type Row, type Setting, settingOf } from './setting.js';

/** What a topic with laws and a figure of its own adds to the modelling. */
export interface Frame {
  /** Its statements. The facts that they name need mean nothing to `statementsOf`. */
  readonly laws?: readonly Row[];
  /** Adds the first step, in place of the story's own. */
  pose?(working: Working, standing: Standing): void;
}

/** A short decimal to set beside a value that has none. */
function nearly(value: Expr): Expr | undefined {
  const exact = literalValue(value);
  const isShort = exact?.round(3).equals(exact) && (value.kind !== 'quotient' || exact.floor() === 0n);
  return isShort || exact?.isInteger ? undefined : decimal(exact ?? Rational.fromNumber(approximate(value)), 2);
}

/** The facts must fix what is asked, agree with each other, and give counts that are whole and sizes that are positive. */
function faultIn(setting: Setting, { solutions, left }: Plan, measures: readonly Expr[]): Stuck | undefined {
  for (const values of solutions) {
    if (symbolsOf(...measures).some((letter) => !values[letter]))
      return stuck('facts-too-few', { measures, quantities: [...setting.quantities.values()] });
    const rest = left.map(({ statement }) => filled(statement, values));
    if (rest.some((statement) => isClosed(statement) && !holds(statement))) return stuck('facts-clash', {});
    for (const [letter, value] of Object.entries(values)) {
      const quantity = setting.quantities.get(letter);
      if (quantity && !canBe(quantity, value)) return stuck('impossible-value', { quantity, value });
    }
  }
  return undefined;
}

/** Where two roots both fit. If they only swap the answers round, the one in rising order stands for both. */
function inCases(working: Working, setting: Setting, plan: Plan, letters: readonly string[]): Solved {
  const premise = and(...premisesOf(setting, plan));
  if (symbolsOf(premise).some((letter) => !letters.includes(letter)))
    return stuck('facts-too-few', { measures: letters.map(symbol), quantities: [...setting.quantities.values()] });
  const cases = plan.solutions.map((values) => letters.map((letter) => values[letter] as Expr));
  const goal = iff(
    premise,
    or(...cases.map((values) => and(...values.map((value, at) => equation(symbol(letters[at] as string), value))))),
  );
  working.add('answer-in-cases', { letters, cases });
  const result =
    letters.length > 1
      ? ({ kind: 'system', values: cases.map((values) => tuple(...values)) } as const)
      : ({ kind: 'roots', values: cases.flat() } as const);
  return working.done(call('solve', premise, ...letters.map(symbol)), { ...result, unknowns: letters }, [goal]);
}

/** Two solutions that are the same numbers in another order are one answer: the one with the first letter the smaller. */
function withOrder(setting: Setting, plan: Plan, letters: readonly string[]): { plan: Plan; order: Expr[] } {
  const [a, b, more] = letters;
  const [one, other, third] = plan.solutions as [Values, Values?, Values?];
  const size = (values: Values | undefined, letter = ''): number => approximate(values?.[letter] ?? symbol(letter));
  const isMirrored =
    a &&
    b &&
    !more &&
    !third &&
    size(one, a) === size(other, b) &&
    size(one, b) === size(other, a) &&
    setting.quantities.get(a)?.unit === setting.quantities.get(b)?.unit;
  if (!isMirrored) return { plan, order: [] };
  return {
    plan: { ...plan, solutions: plan.solutions.filter((values) => size(values, a) < size(values, b)) },
    order: [relation(symbol(a), '<', symbol(b))],
  };
}

/** Models a story and finds what it asks for. */
export function findMeasures(
  question: Omit<Question, 'ask'> & { readonly ask: Ask },
  measures: readonly Expr[],
  { laws, pose }: Frame = {},
): Solved {
  const setting = settingOf(question, measures, laws);
  if ('why' in setting) return setting;
  const letters = symbolsOf(...measures);
  const full = planFor(setting, letters);
  if ('why' in full) return full;
  const fault = faultIn(setting, full, measures);
  if (fault) return fault;

  const { plan, order } = withOrder(setting, full, letters);
  const premises = [...premisesOf(setting, plan), ...order];
  const working = new Working(and(...premises));
  const modelling = new Modelling(working, setting, {
    ...full,
    solutions: [...new Set([...plan.solutions, ...full.solutions])],
  });
  if (pose) pose(working, modelling.standing);
  else working.add('pose-story', modelling.standing);
  modelling.convert().follow();
  const [found, another] = plan.solutions as [Values, Values?];
  if (another) return inCases(working, setting, plan, letters.toSorted());
  modelling.check();

  const values = measures.map(
    (measure) =>
      (measure.kind === 'symbol' ? found[measure.name] : evaluated(filled(measure, found), setting.decimals)) as Expr,
  );
  const units = new Set(
    measures.map((measure) => setting.quantities.get(measure.kind === 'symbol' ? measure.name : '')?.unit),
  );
  const [single] = measures.length === 1 ? measures : [];
  const goal = implies(working.start, and(...measures.map((measure, at) => equation(measure, values[at] as Expr))));
  const result = {
    kind: single ? 'value' : 'list',
    values,
    unit: units.size === 1 ? [...units][0] : undefined,
  } as const;
  const solution: Solution = rounded(
    working.done(call('find', single ?? list(measures), ...premises), result, [goal]),
    question.ask,
  );
  const answers = solution.result.values.map((value, at) => ({
    measure: measures[at] as Expr,
    value,
    about: nearly(value),
  }));
  const closing = new Working(working.line).add(
    'answer-story',
    { ...modelling.finished, answers },
    { claims: answers.flatMap(({ value, about }) => (about ? relation(value, '≈', about) : [])) },
  );
  return { ...solution, steps: [...solution.steps, ...closing.steps] };
}
