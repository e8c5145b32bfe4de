import { call, num, ONE, power, quotient, sum, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, symbolsOf, transform } from '../../expr/walk.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { Calculus, type Lowered, variableOf } from '../../kernel/calculus/calculus.js';
import { definitionOf } from '../functions.js';
import { type Derivation, equationsOf } from '../model.js';
import { callsIn, isOperator, signaturesIn } from './signatures.js';
import { type Variation, variationIn } from './varying.js';

const WORK = 200_000;

/** Leaves only the functions that the kernel has laws for, and `gamma` and `erf`. */
function basicCall(node: Expr): Expr {
  if (node.kind !== 'call') return node;
  const [first = ZERO, second] = node.args;
  const whole = literalValue(first)?.isInteger ? literalValue(first) : undefined;
  if (node.name === 'log' && second) return quotient(call('ln', first), call('ln', second));
  if (node.name === 'root' && second) return power(first, quotient(ONE, second));
  if (node.name === 'gamma' && whole) return call('factorial', num(whole.top - 1n));
  if (node.name === 'factorial' && !whole && literalValue(first)) return call('gamma', sum(first, ONE));
  return definitionOf(node.name, node.args) ?? node;
}

export const inBasicFunctions = (expr: Expr): Expr => transform(expr, basicCall);

/** What the formulas of one file mean, as algebra that the kernel can work with. */
export class Meaning {
  readonly calculus: Calculus;
  /** The variables of each symbol that is written as a function, as `y` is in `y(t)`. */
  readonly signatures: ReadonlyMap<string, readonly string[]>;
  readonly variations = new Map<string, Variation>();
  /** The symbols of the axioms. */
  readonly given: ReadonlySet<string>;
  private readonly lowered = new Map<Expr, Lowered | undefined>();

  constructor({ axioms, theorems }: Derivation) {
    const steps = theorems.flatMap((theorem) => theorem.steps.flatMap((step) => step ?? []));
    const lines = steps.map((step) => equationsOf(step).map(({ expr }) => expr));
    // An instance of a law is as good as an axiom.
    const given = [
      ...axioms.map(({ equation }) => equation),
      ...steps.flatMap(({ suffix, result }) => (suffix ? result : [])),
    ].map(({ expr }) => expr);
    const signatures = signaturesIn(given, lines);
    const operators = callsIn([...given, ...lines.flat()], isOperator);
    const variables = operators.flatMap((each) => [variableOf(each), ...symbolsOf(...each.args.slice(2))]);
    const dependence = new Map<string, Set<string>>();
    const depends = (name: string, variable: string) =>
      dependence.set(name, new Set(dependence.get(name)).add(variable));
    for (const variable of new Set([...variables, ...[...signatures.values()].flat()])) {
      const variation = variationIn(variable, given, lines.flat(), signatures);
      this.variations.set(variable, variation);
      for (const name of variation.varying) depends(name, variable);
    }
    for (const { suffix } of steps) {
      for (const [name, own] of suffix ? [...dependence] : [])
        for (const each of own) depends(name + suffix, each + suffix);
    }
    this.signatures = signatures;
    this.given = new Set(given.flatMap((axiom) => symbolsOf(axiom)));
    this.calculus = new Calculus(signatures, dependence);
  }

  /** The variables in which an axiom holds at some values only. */
  momentsOf(axiom: Expr): string[] {
    return [...this.variations].flatMap(([variable, { moments }]) => (moments.has(axiom) ? variable : []));
  }

  /** Nothing, if its derivatives or integrals are too large to write out. */
  of(expr: Expr): Lowered | undefined {
    if (!contains(expr, ({ kind }) => kind === 'call')) return { expr, conditions: [] };
    if (!this.lowered.has(expr)) {
      const lowered = attempt(WORK, () => this.calculus.lower(inBasicFunctions(expr)));
      this.lowered.set(expr, lowered instanceof GiveUp ? undefined : lowered);
    }
    return this.lowered.get(expr);
  }
}
