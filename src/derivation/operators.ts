import { planFor } from '../check/witness-plan.js';
import { symbol } from '../expr/build.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { literalValue, mapChildren } from '../expr/walk.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { appliedToBothSides, type Lowered, OPERATORS, variableOf } from '../kernel/calculus.js';
import { sidesOf } from '../kernel/inference-algebra.js';
import { presupposedBy } from '../kernel/inference-facts.js';
import { structureKey } from '../kernel/structure.js';
import type { Background } from './background.js';
import { type Conditions, labelOf, namesIn } from './conditions.js';
import { implication, isIdentity, necessary } from './implication.js';
import type { Fact } from './known.js';
import { arbitraryFunctionsIn, callsIn, type Meaning } from './meaning.js';
import { brokenInRange } from './range.js';
import { differentiated, type Undoing, withoutTransforms, withoutUnknowns, withTransform } from './undoing.js';

/** A way to read a step: the goal follows from the premises, of which `derived` came by calculus. */
export interface Reading {
  readonly premises: readonly Expr[];
  readonly goal: Expr;
  readonly derived: readonly Expr[];
  readonly conditions: Conditions;
}

/** An equation as a step writes it, with the known one that it matches. */
export interface Premise {
  readonly written: Expr;
  readonly meaning: Expr;
  readonly fact?: Fact;
}

const MOST_OPERATORS = 4;
const WORK = 200_000;

const isOperator = (name: string): boolean => OPERATORS.has(name);

function rootsOf(fact: Fact | undefined): Expr[] {
  const ancestors = new Set(fact ? [fact] : []);
  for (const { parents } of ancestors) for (const parent of parents) ancestors.add(parent);
  const roots = [...ancestors].filter(({ parents }) => parents.length === 0).map(({ meaning }) => meaning);
  return [...new Set([...roots, ...(fact?.hypotheses ?? [])])];
}

/** Where a premise holds, beyond what it needs in order to be defined. */
function limitsOf({ fact, meaning }: Premise): Conditions {
  const own = presupposedBy(meaning).map(structureKey);
  const earlier = fact?.presupposed.filter((each) => !own.includes(structureKey(each))) ?? [];
  return [...(fact?.conditions ?? []), ...earlier];
}

/** The equations that a step's derivatives, integrals and transforms add to its premises. */
export class Operators {
  /** Why an equation was not differentiated or transformed. */
  readonly obstacles = new Set<string>();

  private readonly operators: CallNode[];
  private readonly values: CallNode[];

  constructor(
    private readonly premises: readonly Premise[],
    private readonly result: Premise,
    private readonly meaning: Meaning,
    private readonly background: Background,
  ) {
    const written = [result, ...premises].map((part) => part.written);
    this.operators = callsIn(written, isOperator);
    this.values = callsIn(written, (name) => meaning.dependence.get(name)?.length === 1).filter(
      ({ args: [point, other] }) => point && !other && point.kind !== 'symbol',
    );
  }

  get isNeeded(): boolean {
    return this.operators.length + this.values.length > 0;
  }

  /** Whether the result has a derivative or integral that is worked out, so that it no longer reads as written. */
  get rewritesResult(): boolean {
    return callsIn([this.result.written], isOperator).some(
      (operator) => this.meaning.of(operator)?.expr.kind !== 'symbol',
    );
  }

  get hasIndefiniteIntegral(): boolean {
    return this.operators.some(({ name, args }) => name === 'integrate' && args[1]?.kind === 'symbol');
  }

  /** The conventions that a counterexample depends on, as sentences. */
  get conventions(): string[] {
    const hasFourier = this.operators.some(({ name }) => name === 'fourier_transform');
    return [
      ...(this.hasIndefiniteIntegral ? ['Constants of integration are taken as 0.'] : []),
      ...(hasFourier ? ['The Fourier transform is the integral of f(t)·exp(−2πikt).'] : []),
    ];
  }

  private get written(): [Expr[], Expr, Meaning] {
    return [this.premises.map(({ written }) => written), this.result.written, this.meaning];
  }

  /** The step with its result transformed, if it undoes a transform. */
  inverse(): Undoing | undefined {
    return withTransform(...this.written);
  }

  /** Forms of the step without the transforms or integrals that have no formula. Call it after `readings`. */
  undone(plain: Reading, derived: readonly Expr[]): Undoing[] {
    // An unknown that is left could be tied to the other symbols in a way that no equation here shows.
    return [
      withoutTransforms(...this.written),
      this.obstacles.size === 0 ? differentiated(...this.written) : undefined,
      withoutUnknowns(plain.premises, derived, plain.goal, this.meaning),
    ].filter(
      (undoing): undoing is Undoing =>
        undoing !== undefined &&
        ![undoing.goal, ...undoing.given].flatMap(namesIn).some((name) => this.meaning.calculus.isUnknown(name)),
    );
  }

  /** Equal functions have equal transforms, and continuous ones only they. */
  private byUniqueness(plain: Reading): Reading[] {
    const [transform] = this.operators.filter(({ name }) => name.endsWith('_transform'));
    const inverse = transform && this.inverse();
    const isOpen = namesIn(plain.goal).some((name) => !this.meaning.calculus.isFree(name));
    const { given, goal, range, converse } =
      inverse ?? (transform && isOpen ? withoutTransforms(...this.written) : undefined) ?? {};
    if (!transform || !given || !goal || !range || !converse) return [];
    const { variable, needs } = converse;
    const varies = (expr: Expr): boolean => this.meaning.calculus.varies(expr, variable);
    const holds = (premise: Premise): boolean =>
      this.holdsThroughout(premise, variable) &&
      (inverse !== undefined || this.covers([...limitsOf(premise), ...presupposedBy(premise.meaning)], transform));
    if (!this.premises.every((premise) => !varies(premise.meaning) || holds(premise))) return [];
    const found = implication(given, goal, range);
    const own = found && necessary(found, [...given, ...range]);
    if (!own || own.some(varies)) return [];
    const conditions = [...plain.conditions, ...own, ...needs];
    return [{ premises: [plain.goal], goal: plain.goal, derived: [plain.goal], conditions }];
  }

  private covers(limits: Conditions, operator: CallNode): boolean {
    const broken = brokenInRange(limits, operator);
    if (broken)
      this.obstacles.add(`The source holds only if ${labelOf(broken)}, which is not so over the whole range.`);
    return !broken;
  }

  /** What the derived equations take to be constant, in words. */
  constantsIn(derived: readonly Expr[]): string[] {
    const { calculus } = this.meaning;
    const frequencies = this.operators
      .flatMap(({ name, args }) => (name === 'diff' ? [] : args.slice(2)))
      .flatMap(namesIn);
    const names = [...new Set(derived.flatMap(namesIn))].filter(
      (name) => !calculus.isUnknown(name) && !frequencies.includes(name),
    );
    return [...new Set(this.operators.map(variableOf))].flatMap((variable) => {
      const steady = names.filter((name) => !calculus.varies(symbol(name), variable));
      return steady.length > 0 ? `${steady.join(', ')}: taken not to depend on ${variable}.` : [];
    });
  }

  /** The equations among `variable` and `constants` alone that `equations` imply. */
  private ties(equations: readonly Expr[], variable: string, constants: readonly string[]): Expr[] | undefined {
    const plain = equations.filter(
      (each) => each.kind === 'relation' && each.ops[0] === '=' && arbitraryFunctionsIn([each]).length === 0,
    );
    const plan = attempt(WORK, () => planFor(plain, () => 0, new Set([variable, ...constants])));
    if (plan instanceof GiveUp) return undefined;
    return plan.leftovers.filter((left) => namesIn(left).includes(variable) && !isIdentity(left));
  }

  /** Whether an equation can be taken to hold as `variable` runs, while its symbols that are not functions stay. */
  private holdsThroughout({ meaning: equation, fact }: Premise, variable: string): boolean {
    const { calculus } = this.meaning;
    const constants = namesIn(equation).filter((name) => !calculus.varies(symbol(name), variable));
    const varying = namesIn(equation).filter((name) => name !== variable && !constants.includes(name));
    if (varying.length === 0 && arbitraryFunctionsIn([equation]).length === 0) {
      if (namesIn(equation).includes(variable)) {
        this.obstacles.add(
          `No symbol in the source is written as a function of ${variable}, as y(${variable}) would be.`,
        );
      }
      return false;
    }
    const own = this.ties([...rootsOf(fact), equation], variable, constants);
    const others = this.background
      .around([equation])
      .filter((axiom) => !namesIn(axiom).some((name) => varying.includes(name)));
    const tied = this.ties(others, variable, constants)
      ?.flatMap(namesIn)
      .find((name) => name !== variable);
    if (own?.length !== 0)
      this.obstacles.add(`The steps before this one fix ${variable}, so nothing can vary with it.`);
    else if (tied)
      this.obstacles.add(`The axioms make ${tied} vary with ${variable}, so write it as ${tied}(${variable}).`);

    return own?.length === 0 && !tied;
  }

  /** An operator, and it applied after those inside it, as in `diff(diff(y(x), x), x)`. */
  private chains(): CallNode[][] {
    const chainFrom = (operator: CallNode): CallNode[] => {
      const inner = callsIn(operator.args.slice(0, 1), isOperator)[0];
      return inner ? [...chainFrom(inner), operator] : [operator];
    };
    const all = this.operators.flatMap((operator) => [[operator], chainFrom(operator)]);
    const keyOf = (chain: CallNode[]): string =>
      chain.map(({ name, args }) => name + args.slice(1).map(structureKey)).join();
    return [...new Map(all.map((chain) => [keyOf(chain), chain])).values()].slice(0, MOST_OPERATORS);
  }

  private derivedFrom(premise: Premise): Lowered[] {
    const applied = this.chains().flatMap((chain) => {
      if (
        !chain.every(
          (operator) => this.holdsThroughout(premise, variableOf(operator)) && this.covers(limitsOf(premise), operator),
        )
      )
        return [];
      return (
        this.meaning.of(
          chain.reduce<Expr>((equation, operator) => appliedToBothSides(operator, equation), premise.written),
        ) ?? []
      );
    });
    const points = new Map(this.values.map((value) => [structureKey(value.args[0] as Expr), value]));
    const evaluated = [...points.values()].slice(0, MOST_OPERATORS).flatMap(({ name, args: [point] }) => {
      const [variable = ''] = this.meaning.dependence.get(name) ?? [];
      const at = point && (literalValue(point) ? point : this.meaning.of(point)?.expr);
      if (!at || !this.holdsThroughout(premise, variable)) return [];
      const there = (expr: Expr): Expr => this.meaning.calculus.at(expr, variable, at);
      const limits = limitsOf(premise).filter((each) => namesIn(each).includes(variable));
      return { expr: there(premise.meaning), conditions: limits.map(there) };
    });
    return [...applied, ...evaluated];
  }

  /** With `y = u` given, the reading in which `u` stands for `y` inside every operator. */
  private substituted(used: Premise, plain: Reading): Reading[] {
    const others = [this.result, ...this.premises].filter((part) => part !== used).map(({ written }) => written);
    const targets = callsIn(others, isOperator);
    if (targets.length === 0 || !targets.every((operator) => this.covers(limitsOf(used), operator))) return [];
    const sides = sidesOf(used.written);
    return sides.flatMap((side, at) => {
      const [lone, value] = [this.meaning.of(side)?.expr, sides[1 - at]];
      const variables = new Set(this.operators.map(variableOf));
      if (lone?.kind !== 'symbol' || !value || variables.has(lone.name)) return [];
      const isSteady = (variable: string): boolean => !this.meaning.calculus.varies(used.meaning, variable);
      if (![...variables].every((variable) => isSteady(variable) || this.holdsThroughout(used, variable))) return [];
      const isLone = (node: Expr): boolean =>
        (node.kind === 'symbol' || node.kind === 'call') &&
        structureKey(this.meaning.of(node)?.expr ?? node) === structureKey(lone);
      const swap = (node: Expr): Expr => {
        if (isLone(node)) return value;
        if (node.kind === 'call' && this.meaning.dependence.has(node.name)) return node;
        return mapChildren(node, (child, index) =>
          node.kind === 'call' && isOperator(node.name) && index > 0 ? child : swap(child),
        );
      };
      const parts = [this.result, ...this.premises].map((part) =>
        this.meaning.of(part === used ? part.written : swap(part.written)),
      );
      const [goal, ...premises] = parts;
      if (!goal || !premises.every((part) => part !== undefined)) return [];
      const conditions = [goal, ...premises].flatMap((part) => part.conditions);
      return { premises: premises.map(({ expr }) => expr), goal: goal.expr, derived: [plain.goal], conditions };
    });
  }

  /** The readings to try in turn, and all that can be derived, which a counterexample must respect. */
  readings(plain: Reading): { readings: Reading[]; derived: Lowered[] } {
    const each = this.premises.map((premise) => this.derivedFrom(premise));
    const derived = each.flat();
    const using = (more: readonly Lowered[], kept: readonly Expr[]): Reading => ({
      premises: [...more.map(({ expr }) => expr), ...kept],
      goal: plain.goal,
      derived: more.map(({ expr }) => expr),
      conditions: [...plain.conditions, ...more.flatMap(({ conditions }) => conditions)],
    });
    const readings = [
      ...each.flatMap((own, at) => own.map((one) => using([one], plain.premises.toSpliced(at, 1)))),
      ...this.premises.flatMap((premise) => this.substituted(premise, plain)),
      ...derived.map((one) => using([one], plain.premises)),
      ...(derived.length > 1 && derived.length <= 3 ? [using(derived, [])] : []),
      ...this.byUniqueness(plain),
    ];
    return { readings, derived };
  }
}
