import { call, sum, symbol, ZERO } from '../../expr/build.js';
import { plain as written } from '../../expr/print.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { applied } from '../obligations/calculus-rules.js';
import { type Conditions, namesIn } from '../obligations/conditions.js';
import type { Line } from '../obligations/lines.js';
import type { Meaning } from '../obligations/meaning.js';
import { satisfiability } from './background.js';
import { type Counterexample, exampleAgainst, sidesAt } from './counterexample.js';
import type { Failure } from './judge.js';
import { areIndependent, functionsIn, Model } from './models.js';
import type { Operators, Reading } from './operators.js';
import { arbitraryFunctionsIn } from './samples.js';
import { gapOf } from './solving.js';
import type { Undoing } from './undoing.js';

interface Case {
  readonly plain: Reading;
  readonly axioms: readonly Line[];
  readonly meaning: Meaning;
  readonly operators?: Operators;
}

export interface Accusation extends Case {
  /** The conditions that a counterexample must keep. */
  readonly kept: Conditions;
  suggest(given: readonly Expr[], example: Counterexample): string | undefined;
}

const HIGHEST_ORDER = 3;

function doesNotFollow({ plain, operators }: Accusation, words: string, sides: string): string {
  const source = plain.premises.length > 1 ? 'both equations on the left hold' : 'the left equation holds';
  const conventions = (operators?.conventions ?? []).map((sentence) => ` ${sentence}`).join('');
  return `The result does not follow: ${words} ${source} and the right one does not (${sides}).${conventions}`;
}

/** By values for the symbols alone. */
function byValues(accusation: Accusation, more: readonly Expr[] = []): Failure | undefined {
  const { premises, goal } = accusation.plain;
  const given = [...premises, ...more, ...accusation.kept];
  const example = exampleAgainst(goal, given, [...premises, goal]);
  if (!example) return undefined;
  return {
    status: 'refuted',
    explanation: doesNotFollow(accusation, example.words, sidesAt(example.point, goal)),
    counterexample: example.values,
    suggestion: accusation.suggest(given, example),
  };
}

function byUndoing({ given, goal, range, reason }: Undoing, { kept }: Accusation): Failure | undefined {
  const example = exampleAgainst(goal, [...given, ...range, ...kept], [...given, goal]);
  if (!example) return undefined;
  return {
    status: 'refuted',
    explanation: `${reason}, so the result needs ${written(goal)}. But ${example.words} the source holds and that does not (${sidesAt(example.point, goal)}).`,
    counterexample: example.values,
  };
}

/** The axioms that say something of the functions in a step, at all times or by their values. */
function axiomsAbout({ plain, axioms, meaning }: Case): Line[] {
  const names = new Set([plain.goal, ...plain.premises].flatMap((each) => functionsIn(each, meaning)));
  const found = new Set<Line>();
  for (const name of names) {
    for (const axiom of axioms) {
      const own = found.has(axiom) || axiom.moments.length > 0 ? [] : functionsIn(axiom.equation, meaning);
      if (own.includes(name) && found.add(axiom)) for (const other of own) names.add(other);
    }
  }
  return [...found];
}

function byModel(model: Model, accusation: Accusation): Failure | undefined {
  const { plain, kept, operators, meaning } = accusation;
  const [goal, ...conditions] = [plain.goal, ...kept].map((each) => model.realised(each));
  const given = [...model.constraints, ...conditions];
  if (!goal || !given.every((each) => each !== undefined) || [goal, ...given].some(model.hasUnknowns)) return undefined;
  const isOpen = (name: string): boolean =>
    (meaning.calculus.isUnknown(name) || operators?.openConstants.includes(name) === true) &&
    !model.constraints.some(
      (each) => namesIn(each).includes(name) && !meaning.calculus.varies(each, [...meaning.variations.keys()][0] ?? ''),
    );
  const needed = model.withoutConstants(goal, isOpen);
  const formulas = [...model.functions.values()];
  const example = needed && exampleAgainst(needed.goal, given, [needed.goal, ...formulas, ...model.constraints]);
  if (!needed || !example) return undefined;
  const functions = [...model.functions].map(([name, formula]) => [name, written(simplified(formula))] as const);
  const words = example.words.replace(/^with |^as it stands$/, (start) =>
    ['with ', ...functions.map(([name, formula]) => `${name} = ${formula}${start === 'with ' ? ', ' : ' '}`)].join(''),
  );
  const sides = sidesAt(example.point, needed.goal);
  return {
    status: 'refuted',
    explanation: needed.variable
      ? `The two sides must have the same derivative in ${needed.variable}, whatever the constant of integration. But ${words} they do not (${sides}).`
      : doesNotFollow(accusation, functions.length > 0 ? words.trim() : example.words, sides),
    counterexample: { ...Object.fromEntries(functions), ...example.values },
    suggestion: [...(operators?.obstacles ?? [])][0] ?? accusation.suggest([...plain.premises, ...kept], example),
  };
}

/** The derivatives of a law, which values for y, y′ and y″ must fit too. */
function derivativesOf(law: Line, { meaning }: Case): Expr[] {
  const [variable] = functionsIn(law.equation, meaning).flatMap((name) => [...meaning.calculus.variablesOf(name)]);
  const lines = [law];
  for (const line of lines) {
    const next =
      variable &&
      lines.length < HIGHEST_ORDER &&
      applied(line, call('diff', ZERO, symbol(variable)) as CallNode, meaning);
    if (next) lines.push(next);
  }
  return lines.map(({ equation }) => equation);
}

function byCalculus(accusation: Accusation, operators: Operators): Failure | undefined {
  const { plain, meaning } = accusation;
  const lines = [...plain.support, ...axiomsAbout(accusation)];
  const names = new Set(
    [plain.goal, ...lines.map(({ equation }) => equation)].flatMap((each) => functionsIn(each, meaning)),
  );
  if ([...meaning.variations.values()].some(({ guessed }) => [...guessed].some((name) => names.has(name))))
    return undefined;
  const inverse = operators.inverse();
  if (inverse) {
    // A transform fixes its function, so y(0) or another transform cannot be given just any value.
    const isPlain = (name: string): boolean =>
      !meaning.calculus.isUnknown(name) || inverse.given.flatMap(namesIn).includes(name);
    const undoing = namesIn(inverse.goal).every(isPlain) ? inverse : operators.undone(plain)[0];
    return undoing && byUndoing(undoing, accusation);
  }
  const model = Model.of(lines, plain.goal, meaning);
  const found = model && byModel(model, accusation);
  if (found) return found;
  const step = [plain.goal, ...plain.premises];
  const isOpen = (name: string): boolean => operators.openConstants.includes(name);
  if (!areIndependent(step, meaning) || namesIn(plain.goal).some(isOpen))
    return operators
      .undone(plain)
      .reduce<Failure | undefined>((first, each) => first ?? byUndoing(each, accusation), undefined);
  if (model && !model.isSampled && !model.hasUnknowns(model.realised(plain.goal) ?? plain.goal)) return undefined;
  const given = plain.premises.flatMap(namesIn);
  const isRearranged = namesIn(plain.goal).every(
    (name) => given.includes(name) || functionsIn(symbol(name), meaning).length === 0,
  );
  if (isRearranged) return byValues(accusation);
  const all = lines.flatMap((line) => derivativesOf(line, accusation));
  return areIndependent([...step, ...all], meaning) ? byValues(accusation, all) : undefined;
}

/** A counterexample to a step. Where y, y(0) and y′ meet, it is one that real functions give. */
export function refutationOf(accusation: Accusation): Failure | undefined {
  const { plain, operators, meaning } = accusation;
  const step = [...plain.premises, plain.goal];
  // An unfamiliar name may be a function that we lack.
  if (arbitraryFunctionsIn(step).some((name) => !/^\p{L}(_\w+|\d*)$/u.test(name))) return undefined;
  if (
    ![...step, ...accusation.kept].flatMap(namesIn).some((name) => meaning.calculus.isUnknown(name)) &&
    !operators?.inverse()
  )
    return byValues(accusation);
  return operators && byCalculus(accusation, operators);
}

/** Whether real functions meet conditions on y′, y(0) and the like. With y = t², the condition y′ ≠ 2t proves anything. */
export function areRealisable(conditions: Conditions, step: Case): boolean {
  const { plain, meaning, operators } = step;
  const unknownsIn = (expr: Expr): string[] => namesIn(expr).filter((name) => meaning.calculus.isUnknown(name));
  const doubtful = conditions.filter((each) => unknownsIn(each).length > 0);
  if (doubtful.length === 0) return true;
  const canHold = (all: readonly Expr[]): boolean => satisfiability(all).kind === 'satisfied';
  const lines = [...plain.support, ...axiomsAbout(step)];
  const model = Model.of(lines, sum(...doubtful.map(gapOf)), meaning);
  const there = model ? conditions.map((each) => model.realised(each)) : [];
  if (model && there.every((each) => each !== undefined) && !there.some(model.hasUnknowns)) {
    if (canHold([...model.constraints, ...there])) return true;
    if (!model.isSampled) return false;
  }
  const implied = [...lines.flatMap((line) => derivativesOf(line, step)), ...(operators?.implied ?? [])];
  return canHold([...implied, ...conditions]);
}
