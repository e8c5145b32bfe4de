import { call, difference, ONE, relation, symbol, tuple, ZERO } from '../../expr/build.js';
import { FUNCTIONS } from '../../expr/functions.js';
import { plain } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, substitute, symbolsOf, transform } from '../../expr/walk.js';
import { simplified } from '../algebra/to-expr.js';
import { TOO_LARGE } from '../budget.js';
import { bySigns, newDivisors } from './conditions.js';
import { derivative, isZeroLiteral, negated, plus, times } from './derivative.js';
import { fourier, integrateQuadratic } from './quadratics.js';
import { structureKey } from './structure.js';
import { type Antiderivative, antiderivative, laplace, termsIn, type Variable, withOneWave } from './tables.js';
import { Valuation } from './valuation.js';

/** A derivative, integral, transform or value that has no formula, and so stands as one more symbol. */
export interface Unknown {
  readonly written: Expr;
  readonly variables: ReadonlySet<string>;
  /** Set for a constant of integration. */
  readonly isConstant?: boolean;
  readonly derivativeOf?: { readonly name: string; readonly variable: string };
  readonly integralOf?: {
    readonly integrand: Expr;
    readonly variable: string;
    readonly limits?: readonly [Expr, Expr];
  };
}

export interface Lowered {
  readonly expr: Expr;
  /** Where its integrals and transforms converge. */
  readonly conditions: readonly Expr[];
}

export const OPERATORS: ReadonlySet<string> = new Set(['diff', 'integrate', 'laplace_transform', 'fourier_transform']);
const LARGEST_DERIVATIVE = 20_000;

const NO_VARIABLES: ReadonlySet<string> = new Set();

const nameOf = (expr: Expr | undefined): string => (expr?.kind === 'symbol' ? expr.name : '');
const isInfinite = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'constant' && node.name === 'infinity');

/** The variable that an operator works in. */
export function variableOf(operator: Expr): string {
  const second = childrenOf(operator)[1];
  return nameOf(second?.kind === 'list' ? second.items[0] : second);
}

function limitSize(expr: Expr): Expr {
  let size = 0;
  if (contains(expr, () => ++size > LARGEST_DERIVATIVE)) throw TOO_LARGE;
  return expr;
}

/**
 * Rewrites derivatives, integrals and transforms as ordinary algebra. A symbol is constant in a variable
 * unless `dependence` says otherwise, and `q(t)` is the symbol `q`. An indefinite integral has a constant of its own.
 */
export class Calculus {
  private readonly unknowns = new Map<string, Unknown>();
  private readonly names = new Map<string, string>();
  private conditions: Expr[] = [];

  constructor(
    private readonly signatures: ReadonlyMap<string, readonly string[]>,
    private readonly dependence: ReadonlyMap<string, ReadonlySet<string>>,
  ) {}

  lower(expr: Expr): Lowered {
    this.conditions = [];
    return { expr: transform(expr, (node) => this.lowerNode(node)), conditions: this.conditions };
  }

  variablesOf(name: string): ReadonlySet<string> {
    return this.unknowns.get(name)?.variables ?? this.dependence.get(name) ?? NO_VARIABLES;
  }

  varies(expr: Expr, variable: string): boolean {
    return symbolsOf(expr).some((name) => name === variable || this.variablesOf(name).has(variable));
  }

  isUnknown(name: string): boolean {
    return this.unknowns.has(name);
  }

  unknownCalled(name: string): Unknown | undefined {
    return this.unknowns.get(name);
  }

  /** `expr` where `variable` has the value `point`. */
  at(expr: Expr, variable: string, point: Expr): Expr {
    const varying = symbolsOf(expr).filter((name) => name !== variable && this.variablesOf(name).has(variable));
    return substitute(
      expr,
      new Map(varying.map((name) => [name, this.valueAt(name, variable, point)] as const)).set(variable, point),
    );
  }

  private valueAt(name: string, variable: string, point: Expr): Expr {
    const there = (part: Expr): Expr => this.at(part, variable, point);
    const { written, integralOf } = this.unknowns.get(name) ?? {};
    if (this.signatures.get(name)?.join() === variable) return this.lowerApplication(call(name, point), name);
    if (written?.kind === 'call' && this.signatures.get(written.name)?.length === 1)
      return this.lowerApplication(mapChildren(written, there), written.name);
    if (integralOf?.limits && this.isRunning(integralOf, variable))
      return this.integral(
        integralOf.integrand,
        integralOf.variable,
        there(integralOf.limits[0]),
        there(integralOf.limits[1]),
      );
    const others = [...this.variablesOf(name)].filter((other) => other !== variable);
    const variables = new Set([...others, ...this.allVariables([point])]);
    return this.unknown({ written: call('Subs', symbol(name), symbol(variable), point), variables });
  }

  /** Whether an integral depends on a variable through its limits alone. */
  private isRunning(integral: NonNullable<Unknown['integralOf']>, variable: string): boolean {
    return integral.variable === variable || !this.varies(integral.integrand, variable);
  }

  private allVariables(exprs: readonly Expr[], bound?: string): Set<string> {
    const variables = new Set(symbolsOf(...exprs).flatMap((name) => [name, ...this.variablesOf(name)]));
    if (bound !== undefined) variables.delete(bound);
    return variables;
  }

  /** The name of a `bound` variable does not matter, unless another symbol depends on it. */
  private unknown(unknown: Unknown, bound?: string): Expr {
    const isClosed =
      bound !== undefined &&
      !unknown.variables.has(bound) &&
      !contains(unknown.written, (node) =>
        this.variablesOf(node.kind === 'call' ? node.name : nameOf(node)).has(bound),
      );
    const anonymous = (node: Expr): Expr => (nameOf(node) === bound ? symbol('#') : node);
    const key = structureKey(isClosed ? transform(unknown.written, anonymous) : unknown.written);
    const name = this.names.get(key) ?? plain(unknown.written);
    if (!this.names.has(key)) this.unknowns.set(name, unknown);
    this.names.set(key, name);
    return symbol(name);
  }

  /** `q` as `q(t)`, for the name of an unknown. */
  private shown(expr: Expr): Expr {
    return transform(expr, (node) => {
      const variables = this.signatures.get(nameOf(node));
      return variables ? call(nameOf(node), ...variables.map(symbol)) : node;
    });
  }

  private lowerNode(node: Expr): Expr {
    if (node.kind !== 'call') return node;
    const [body = ZERO, second = ZERO, third = ZERO] = node.args;
    if (!OPERATORS.has(node.name)) return FUNCTIONS.has(node.name) ? node : this.lowerApplication(node, node.name);
    const variable = variableOf(node);
    if (node.name === 'diff') {
      const variables = node.args.slice(1).flatMap((arg, at, all) => {
        const order = all[at + 1] && literalValue(all[at + 1] ?? ZERO);
        return arg.kind === 'symbol' ? Array<string>(order ? Number(order.top) : 1).fill(arg.name) : [];
      });
      return variables.reduce((expr, name) => this.differentiate(expr, name), body);
    }
    const value = this.linearly(body, variable, (factors) => {
      if (node.name === 'integrate') return this.integrate(factors, variable, second);
      return this.transformed(node.name, factors, variable, third);
    });
    if (node.name !== 'integrate' || second.kind === 'list') return value;
    const written = call('constant', call('integrate', this.shown(body), second));
    return plus(value, this.unknown({ written, variables: NO_VARIABLES, isConstant: true }));
  }

  private lowerApplication(node: Expr, name: string): Expr {
    const [variables, args] = [this.signatures.get(name), childrenOf(node)];
    if (!variables) return node;
    if (args.every((arg) => variables.includes(nameOf(arg)))) return symbol(name);
    const folded = (arg: Expr): Expr => (symbolsOf(arg).length === 0 ? simplified(arg) : arg);
    const others = [...this.variablesOf(name)].filter(
      (each) => !variables.some((own) => this.varies(symbol(own), each)),
    );
    return this.unknown({
      written: mapChildren(node, folded),
      variables: new Set([...others, ...this.allVariables(args)]),
    });
  }

  private differentiate(expr: Expr, variable: string): Expr {
    const opaque = (node: Expr, derivativeOf?: Unknown['derivativeOf']): Expr => {
      const written = call('diff', this.shown(node), symbol(variable));
      const variables = derivativeOf ? this.variablesOf(derivativeOf.name) : this.allVariables([node]);
      return this.unknown({ written, variables, derivativeOf });
    };
    const leaf = (name: string): Expr => {
      if (name === variable) return ONE;
      if (!this.variablesOf(name).has(variable)) return ZERO;
      const integral = this.unknowns.get(name)?.integralOf;
      if (integral?.limits && this.isRunning(integral, variable)) {
        const [lower, upper] = integral.limits.map((end) =>
          this.varies(end, variable)
            ? times(this.upTo(integral.integrand, integral.variable, end), this.differentiate(end, variable))
            : ZERO,
        ) as [Expr, Expr];
        return plus(upper, negated(lower));
      }
      return integral?.variable === variable ? integral.integrand : opaque(symbol(name), { name, variable });
    };
    return limitSize(derivative(expr, leaf, opaque));
  }

  private variable(name: string): Variable {
    const varies = (expr: Expr): boolean => this.varies(expr, name);
    const slope = (expr: Expr): Expr | undefined => {
      const found = this.differentiate(expr, name);
      if (varies(found) || contains(expr, (node) => node.kind === 'call' && varies(node))) return undefined;
      return isZeroLiteral(found) || isZeroLiteral(simplified(found)) ? ZERO : found;
    };
    return { name, varies, slope };
  }

  private linearly(body: Expr, name: string, apply: (factors: readonly Expr[]) => Expr): Expr {
    const variable = this.variable(name);
    const terms = termsIn(body, variable).flatMap((term) => withOneWave(term, variable));
    return limitSize(
      plus(...terms.map(({ constant, factors }) => (isZeroLiteral(constant) ? ZERO : times(constant, apply(factors))))),
    );
  }

  private integrate(factors: readonly Expr[], variable: string, range: Expr): Expr {
    const integrand = times(...factors);
    const [, from, to] = childrenOf(range);
    const of = this.variable(variable);
    const found = antiderivative(factors, of) ?? integrateQuadratic(factors, of);
    // What convergence needs already keeps the divisors from 0.
    const known =
      !found || found.needs || isInfinite(range)
        ? found
        : { ...found, needs: newDivisors(found.value, integrand, of.varies) };
    if (!from || !to) {
      if (known && this.assumes(known.needs ?? [])) return known.value;
      const written = call('integrate', this.shown(integrand), range);
      const variables = this.allVariables([integrand, range]);
      return this.unknown({ written, variables, integralOf: { integrand, variable } });
    }
    const between = (expr: Expr): Expr => difference(this.upTo(expr, variable, to), this.upTo(expr, variable, from));
    const source = factors.length === 1 ? this.unknowns.get(nameOf(integrand))?.derivativeOf : undefined;
    if (!isInfinite(range) && source?.variable === variable) return between(symbol(source.name));
    const value = known && this.definite(known, variable, from, to);
    return value ?? this.integral(integrand, variable, from, to);
  }

  private integral(integrand: Expr, variable: string, from: Expr, to: Expr): Expr {
    if (structureKey(from) === structureKey(to)) return ZERO;
    const written = call('integrate', this.shown(integrand), tuple(symbol(variable), from, to));
    const variables = new Set([...this.allVariables([integrand], variable), ...this.allVariables([from, to])]);
    return this.unknown({ written, variables, integralOf: { integrand, variable, limits: [from, to] } }, variable);
  }

  /** Records the conditions of a formula, unless one is plainly false. */
  private assumes(needs: readonly Expr[]): boolean {
    const truths = needs.map((need) => new Valuation().test(need));
    if (truths.includes(false)) return false;
    this.conditions.push(...needs.filter((_, at) => truths[at] !== true).flatMap(bySigns));
    return true;
  }

  private definite(known: Antiderivative, variable: string, from: Expr, to: Expr): Expr | undefined {
    const finite = [from, to].filter((end) => !isInfinite(end));
    const [lower, upper] = [from, to].map((end) => {
      if (known.isOdd && isZeroLiteral(end)) return { value: ZERO, needs: [] };
      if (finite.includes(end)) return { value: this.upTo(known.value, variable, end), needs: [] };
      if (end.kind === 'constant') return known.limit?.(1);
      return end.kind === 'neg' && end.arg.kind === 'constant' ? known.limit?.(-1) : undefined;
    });
    if (!lower || !upper) return undefined;
    const { within } = known;
    const ends = within ? finite.map((end) => this.upTo(within.base, variable, end)) : [];
    // A power that has a limit at infinity has a positive base there, which must not reach 0 on the way.
    const op = finite.length < 2 ? '>' : (within?.op ?? '>');
    const inside = op === '!=' ? [relation(times(...ends), '>', ZERO)] : ends.map((end) => relation(end, op, ZERO));
    const needs = [...(known.needs ?? []), ...inside, ...lower.needs, ...upper.needs];
    return this.assumes(needs) ? difference(upper.value, lower.value) : undefined;
  }

  private upTo(expr: Expr, variable: string, limit: Expr): Expr {
    return nameOf(limit) === variable ? expr : this.at(expr, variable, limit);
  }

  private transformed(operator: string, factors: readonly Expr[], variable: string, s: Expr): Expr {
    const integrand = times(...factors);
    if (operator === 'laplace_transform') {
      const known = laplace(factors, this.variable(variable), s);
      if (known) this.conditions.push(known.converges);
      if (known) return known.value;
      const source = factors.length === 1 ? this.unknowns.get(nameOf(integrand))?.derivativeOf : undefined;
      if (source?.variable === variable) {
        const inner = symbol(source.name);
        return difference(times(s, this.transformed(operator, [inner], variable, s)), this.at(inner, variable, ZERO));
      }
    } else {
      const known = fourier(factors, this.variable(variable), s);
      if (known && this.assumes([known.converges])) return known.value;
    }
    return this.unknown(
      {
        written: call(operator, this.shown(integrand), symbol(variable), s),
        variables: new Set([...this.allVariables([integrand], variable), ...this.allVariables([s])]),
      },
      variable,
    );
  }
}

/** The same operator, applied to each side of an equation. */
export const appliedToBothSides = (operator: Expr, equation: Expr): Expr =>
  mapChildren(equation, (side) => mapChildren(operator, (arg, at) => (at === 0 ? side : arg)));
