import { proveQuickly } from '../check/witness-prover.js';
import { call, equation, num, ONE, power, quotient, sum, symbol, ZERO } from '../expr/build.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { childrenOf, literalValue, symbolsOf, transform, visit } from '../expr/walk.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { Calculus, type Lowered } from '../kernel/calculus.js';
import { structureKey } from '../kernel/structure.js';
import { definitionOf, isKnownCall } from './functions.js';
import { type Derivation, equationsOf, type Formula } from './model.js';
import type { Findings } from './report.js';

const WORK = 200_000;

export function callsIn(exprs: readonly Expr[], wanted: (name: string) => boolean): CallNode[] {
  const calls: CallNode[] = [];
  for (const expr of exprs) visit(expr, (node) => node.kind === 'call' && wanted(node.name) && calls.push(node));
  return calls;
}

const isUnknownCall = (name: string): boolean => !isKnownCall(name);
const takesSymbols = ({ args }: CallNode): boolean => args.every(({ kind }) => kind === 'symbol');

interface Uses {
  readonly at: number;
  readonly calls: CallNode[];
  readonly beside: Set<string>;
  inAxiom: boolean;
}

/**
 * The variables that `q` depends on if `q(t)` is the symbol q, or nothing if `q` is a function like any other,
 * whose values at different places have nothing to do with each other.
 */
function variablesOf(name: string, { calls, inAxiom, beside }: Uses, bare: ReadonlySet<string>): string[] | undefined {
  const plain = calls.filter(takesSymbols);
  const isAlwaysAlike = new Set(plain.map(structureKey)).size === 1;
  const variables = symbolsOf(...plain);
  if (bare.has(name) && !inAxiom) return variables.length > 0 || beside.size !== 1 ? variables : [...beside];
  const isElsewhereAtNumbers = calls.every((use) => takesSymbols(use) || use.args.every(literalValue));
  return isAlwaysAlike && isElsewhereAtNumbers && !variables.includes(name) ? variables : undefined;
}

function dependenceIn({ axioms, theorems }: Derivation, findings: Findings): Map<string, string[]> {
  const given: Formula[] = axioms.map((axiom) => axiom.equation);
  const steps = theorems.flatMap((theorem) => theorem.steps.flatMap((step) => step ?? []));
  const lines = [...given.map((formula) => [formula]), ...steps.map(equationsOf)];
  const bare = new Set(lines.flat().flatMap(({ expr }) => symbolsOf(expr)));
  const uses = new Map<string, Uses>();
  lines.forEach((formulas, index) => {
    for (const { expr, at } of formulas) {
      for (const use of callsIn([expr], isUnknownCall)) {
        const beside = new Set(symbolsOf(formulas[0]?.expr ?? expr).filter((name) => name !== use.name));
        const known = uses.get(use.name) ?? { at, calls: [], beside, inAxiom: index < given.length };
        known.calls.push(use);
        uses.set(use.name, known);
      }
    }
  });

  const dependence = new Map<string, string[]>();
  for (const [name, use] of uses) {
    const variables = variablesOf(name, use, bare);
    if (variables) dependence.set(name, variables);
    if (variables && use.calls.every(takesSymbols)) continue;
    findings.note(use.at, `${name}(…) is read as a function, not as a product. For a product write ${name}*(…).`);
  }
  // An axiom that differentiates what is nowhere said to vary can hardly mean that the derivative is 0.
  for (const { expr, at } of given) {
    for (const {
      args: [body = ZERO, ...variables],
    } of callsIn([expr], (name) => name === 'diff')) {
      for (const variable of symbolsOf(...variables)) {
        const names = symbolsOf(body);
        if (names.includes(variable)) continue;
        const known = names.some((name) => dependence.get(name)?.includes(variable));
        for (const name of known ? [] : names) dependence.set(name, [...(dependence.get(name) ?? []), variable]);
        if (!known && names.length > 0) findings.note(at, `${names.join(', ')}: taken to depend on ${variable}.`);
      }
    }
  }
  return dependence;
}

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
  readonly dependence: ReadonlyMap<string, readonly string[]>;

  constructor(derivation: Derivation, findings: Findings) {
    this.dependence = dependenceIn(derivation, findings);
    this.calculus = new Calculus(this.dependence, (expr) => proveQuickly(equation(expr, ZERO), []));
  }

  /** Nothing, if its derivatives or integrals are too large to write out. */
  of(expr: Expr): Lowered | undefined {
    if (callsIn([expr], () => true).length === 0) return { expr, conditions: [] };
    const lowered = attempt(WORK, () => this.calculus.lower(inBasicFunctions(expr)));
    return lowered instanceof GiveUp ? undefined : lowered;
  }
}

/** The names of the arbitrary functions in lowered formulas. */
export const arbitraryFunctionsIn = (exprs: readonly Expr[]): string[] => [
  ...new Set(callsIn(exprs, isUnknownCall).map(({ name }) => name)),
];

/** The function that stands for any arbitrary one in a counterexample. */
export const sampleFunction = (args: readonly Expr[] = [symbol('u')]): Expr =>
  sum(...args.map((arg, at) => power(arg, num(2 + at))), ONE);

export const withSampleFunctions = (expr: Expr): Expr =>
  callsIn([expr], isUnknownCall).length === 0
    ? expr
    : transform(expr, (node) =>
        node.kind === 'call' && isUnknownCall(node.name) ? sampleFunction(childrenOf(node)) : node,
      );
