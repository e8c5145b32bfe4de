import { planFor } from '../check/witness-plan.js';
import { symbol } from '../expr/build.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { literalValue, mapChildren } from '../expr/walk.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { appliedToBothSides, type Lowered, OPERATORS, variableOf } from '../kernel/calculus.js';
import { sidesOf } from '../kernel/inference-algebra.js';
import { structureKey } from '../kernel/structure.js';
import type { Background } from './background.js';
import { type Conditions, namesIn } from './conditions.js';
import { isIdentity } from './implication.js';
import type { Fact } from './known.js';
import { arbitraryFunctionsIn, callsIn, type Meaning } from './meaning.js';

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
      if (!chain.every((operator) => this.holdsThroughout(premise, variableOf(operator)))) return [];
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
      return { expr: this.meaning.calculus.at(premise.meaning, variable, at), conditions: [] };
    });
    return [...applied, ...evaluated];
  }

  /** With `y = u` given, the reading in which `u` stands for `y` inside every operator. */
  private substituted(used: Premise, plain: Reading): Reading[] {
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
    ];
    return { readings, derived };
  }
}
