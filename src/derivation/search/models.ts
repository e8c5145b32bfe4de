import { call, equation, num, ONE, power, quotient, sum, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, mapChildren, substitute, symbolsOf } from '../../expr/walk.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { namesIn } from '../obligations/conditions.js';
import type { Line } from '../obligations/lines.js';
import type { Meaning } from '../obligations/meaning.js';
import { isUnknownCall } from '../obligations/signatures.js';
import { isIdentity } from './implication.js';
import { sampleFunction } from './samples.js';
import { gapOf, slopeOf, solvedFor, solveLinear } from './solving.js';

/** The symbols that vary and that a formula speaks of, as `y` is in y, y(0), y′ and the integral of y. */
export function functionsIn(expr: Expr, meaning: Meaning): string[] {
  const { calculus, signatures } = meaning;
  const found = new Set<string>();
  const gather = (node: Expr): void => {
    const unknown = node.kind === 'symbol' ? calculus.unknownCalled(node.name) : undefined;
    if (unknown && !unknown.isConstant) gather(unknown.written);
    else if (node.kind === 'symbol' && calculus.variablesOf(node.name).size > 0) found.add(node.name);
    else if (node.kind === 'call' && signatures.has(node.name)) found.add(node.name);
    childrenOf(node).forEach(gather);
  };
  gather(expr);
  return [...found];
}

/**
 * Actual functions for the symbols that vary. A counterexample is sought among those, because y, y(0) and y′ cannot
 * be given just any values.
 */
export class Model {
  readonly functions = new Map<string, Expr>();
  /** Whether some function was picked freely, so that others would have done. */
  isSampled = false;
  /** What the constants must satisfy, and the moments that must be now. */
  readonly constraints: Expr[] = [];

  private constructor(private readonly meaning: Meaning) {}

  /** A model in which the laws hold for all values and the other lines for some, if one is found. */
  static of(lines: readonly Line[], goal: Expr, meaning: Meaning): Model | undefined {
    const model = new Model(meaning);
    const open = new Set([goal, ...lines.map((line) => line.equation)].flatMap((each) => functionsIn(each, meaning)));
    if ([...open].some((name) => meaning.variations.has(name))) return undefined;
    const laws = lines.filter(({ moments }) => moments.length === 0).map((line) => line.equation);
    for (const _ of [...open]) if (!model.solveOne(laws, open) && !model.pickOne(laws, open)) return undefined;
    for (const line of lines) {
      const there = model.realised(line.equation);
      if (!there || model.hasUnknowns(there)) return undefined;
      if (isIdentity(there) && namesIn(there).length > 0) continue;
      if (line.moments.length === 0 && model.varies(simplified(gapOf(there)))) return undefined;
      model.constraints.push(there);
    }
    return model;
  }

  private varies = (expr: Expr): boolean => namesIn(expr).some((name) => this.meaning.variations.has(name));

  hasUnknowns = (expr: Expr): boolean =>
    namesIn(expr).some(
      (name) =>
        this.meaning.calculus.unknownCalled(name)?.isConstant === undefined && this.meaning.calculus.isUnknown(name),
    );

  private solveOne(laws: readonly Expr[], open: Set<string>): boolean {
    for (const law of laws.flatMap((each) => this.realised(each) ?? [])) {
      const [name, another] = functionsIn(law, this.meaning);
      if (!name || another || !open.has(name)) continue;
      const ode = this.hasUnknowns(law) ? solveLinear(law, this.meaning) : undefined;
      const value =
        ode?.name === name ? quotient(sum(ode.rest, symbol(`C_${name}`)), ode.factor) : solvedFor(law, name)?.value;
      if (!value || this.hasUnknowns(value)) continue;
      this.functions.set(name, ode ? simplified(value) : value);
      return open.delete(name);
    }
    return false;
  }

  /** A function that no law gives in terms of others is free to be any. */
  private pickOne(laws: readonly Expr[], open: Set<string>): boolean {
    const isDefined = (name: string): boolean =>
      laws.some((law) => childrenOf(law)[0]?.kind === 'symbol' && symbolsOf(childrenOf(law)[0] as Expr)[0] === name);
    const name = [...open].find((each) => !isDefined(each)) ?? [...open][0];
    const variables = name ? [...this.meaning.calculus.variablesOf(name)] : [];
    if (!name || variables.length === 0) return false;
    const terms = variables.map((variable, at) => power(symbol(variable), num(2 + at + this.functions.size)));
    this.functions.set(name, sum(...terms, symbol(variables[0] as string), symbol(`C_${name}`)));
    this.isSampled = true;
    return open.delete(name);
  }

  private spelled(node: Expr): Expr {
    const { calculus, signatures } = this.meaning;
    if (node.kind === 'symbol') {
      const unknown = calculus.unknownCalled(node.name);
      return unknown && !unknown.isConstant ? this.spelled(unknown.written) : (this.functions.get(node.name) ?? node);
    }
    const inner = mapChildren(node, (child) => this.spelled(child));
    if (inner.kind !== 'call') return inner;
    const [value = ZERO, variable = ZERO, point = ZERO] = inner.args;
    if (inner.name === 'Subs')
      return calculus.at(this.meaning.of(value)?.expr ?? value, namesIn(variable)[0] ?? '', point);
    const [formula, variables] = [this.functions.get(inner.name), signatures.get(inner.name)];
    if (formula && variables?.length === inner.args.length)
      return substitute(formula, new Map(variables.map((name, at) => [name, inner.args[at] as Expr])));
    return !variables && isUnknownCall(inner.name) ? sampleFunction(inner.args) : inner;
  }

  /** A formula with the functions put in, and its calculus worked out. */
  realised(expr: Expr): Expr | undefined {
    const lowered = this.meaning.of(this.spelled(expr));
    for (const condition of lowered?.conditions ?? [])
      if (!this.constraints.includes(condition)) this.constraints.push(condition);
    return lowered?.expr;
  }

  /** What a result needs whatever the constants of integration are: itself, or its derivative once they are gone. */
  withoutConstants(goal: Expr, isOpen: (name: string) => boolean): { goal: Expr; variable?: string } | undefined {
    const [variable] = namesIn(goal).filter((name) => this.meaning.variations.has(name));
    let [left, right] = childrenOf(goal) as [Expr | undefined, Expr | undefined];
    for (let order = 0; left && right && order < 3; order++) {
      const found = equation(left, right);
      if (!namesIn(simplified(gapOf(found))).some(isOpen))
        return { goal: found, variable: order > 0 ? variable : undefined };
      [left, right] = [left, right].map((side) => (variable ? slopeOf(side, variable, this.meaning) : undefined));
    }
    return undefined;
  }
}

/** Whether the unknowns of some equations can have any values that those equations allow. */
export function areIndependent(exprs: readonly Expr[], meaning: Meaning): boolean {
  const { calculus } = meaning;
  const kinds = new Map<string, Set<string>>();
  for (const name of new Set(exprs.flatMap(namesIn))) {
    const [owner, another] = functionsIn(symbol(name), meaning);
    const unknown = calculus.unknownCalled(name);
    const isPlain = (each: string): boolean => {
      const { derivativeOf } = calculus.unknownCalled(each) ?? {};
      return derivativeOf ? isPlain(derivativeOf.name) : !calculus.isUnknown(each);
    };
    if (!unknown && !owner) continue;
    if (!owner || another || calculus.variablesOf(owner).size > 1) return false;
    const [first = ONE] = unknown ? childrenOf(unknown.written) : [];
    const isOfIt = first.kind === 'symbol' || (first.kind === 'call' && first.name === owner);
    const head = unknown?.written.kind === 'call' ? unknown.written.name : '';
    const isValue =
      (head === owner && literalValue(first)) ||
      (head === 'Subs' && literalValue(childrenOf(unknown?.written ?? call(''))[2] ?? first));
    if (!isPlain(name) && !isValue && !(head.endsWith('_transform') && isOfIt)) return false;
    kinds.set(owner, new Set(kinds.get(owner)).add(isPlain(name) ? 'here' : 'elsewhere'));
  }
  return [...kinds.values()].every(({ size }) => size === 1);
}
