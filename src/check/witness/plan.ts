import { call, difference, equation, neg, num, PI, power, product, quotient, sum, ZERO } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { substitute, symbolsOf } from '../../expr/walk.js';
import * as P from '../../kernel/algebra/polynomial.js';
import { attempt, GiveUp, spend } from '../../kernel/budget.js';
import { sidesOf } from '../../kernel/comparisons.js';
import { evaluate } from '../../kernel/exact.js';
import { PlainAlgebra } from '../inference/algebra.js';
import { undone } from '../inference/forms.js';

/** Picks one of `count` ways. The first is the usual one. */
export type Choose = (count: number) => number;

/** A symbol's formula, or else the equation whose root it is. */
export type Assignment = { readonly name: string } & ({ readonly value: Expr } | { readonly rootOf: Expr });

export interface Plan {
  /** Each uses only free symbols and those before it. */
  readonly assignments: readonly Assignment[];
  /** The equations that no symbol was left to satisfy. */
  readonly leftovers: readonly Expr[];
}

const WORK_PER_EQUATION = 30_000;
const DEEPEST = 8;

function valueOfAtom(algebra: PlainAlgebra, polynomial: P.Polynomial, atom: number, choose: Choose): Expr | undefined {
  const coefficients = P.coefficientsIn(polynomial, atom);
  const [c = P.NOUGHT, b = P.NOUGHT, a = P.NOUGHT] = coefficients;
  const degree = coefficients.length - 1;
  const signed = (root: Expr): Expr => (degree % 2 === 0 && choose(2) === 1 ? neg(root) : root);
  if (coefficients.slice(1, -1).every(({ size }) => size === 0)) {
    const value = algebra.quotient(P.negate(c), coefficients[degree] ?? P.UNIT);
    return degree === 1
      ? value
      : signed(degree === 2 ? call('sqrt', value) : power(value, num(Rational.of(1, degree))));
  }
  if (degree !== 2) return undefined;
  const discriminant = algebra.toExpr(P.subtract(P.multiply(b, b), P.scale(P.multiply(a, c), Rational.of(4))));
  return quotient(sum(algebra.toExpr(P.negate(b)), signed(call('sqrt', discriminant))), algebra.toExpr(P.add(a, a)));
}

function inverted(atom: Expr, value: Expr, choose: Choose): Expr | undefined {
  const [angle] = atom.kind === 'call' && /^(sin|cos|tan)$/.test(atom.name) ? atom.args : [];
  if (atom.kind !== 'call' || !angle) return undone(atom, value)?.equation;
  const isSame = value.kind === 'call' && value.name === atom.name;
  const principal = (isSame && value.args[0]) || call(`a${atom.name}`, value);
  const others = {
    sin: difference(PI, principal),
    cos: difference(product(num(2), PI), principal),
    tan: sum(principal, PI),
  };
  return equation(angle, choose(2) === 0 ? principal : others[atom.name as 'sin']);
}

/** A formula for `name` that may satisfy the equation. */
function isolate(algebra: PlainAlgebra, relation: Expr, name: string, choose: Choose, depth = 0): Expr | undefined {
  const holders = (p: P.Polynomial): number[] =>
    P.atomsOf(p).filter((atom) => symbolsOf(algebra.atom(atom)).includes(name));
  let { top } = algebra.gap(relation);
  const [first, second] = holders(top);
  if (first === undefined || depth > DEEPEST) return undefined;
  if (second !== undefined || P.degreeIn(top, first) > 1) {
    const factors = algebra.factors(top).filter((factor) => holders(factor).length === 1);
    top = factors[choose(factors.length)] ?? top;
  }
  const [index, other] = holders(top);
  const value = index !== undefined && other === undefined && valueOfAtom(algebra, top, index, choose);
  if (!value) return undefined;
  const atom = algebra.atom(index);
  if (atom.kind === 'symbol') return value;
  const inner = inverted(atom, value, choose);
  return inner && isolate(algebra, inner, name, choose, depth + 1);
}

interface Open {
  relation: Expr;
  names: string[];
}

class Planner {
  private readonly algebra = new PlainAlgebra();
  private readonly open = new Set<Open>();
  private readonly users = new Map<string, Set<Open>>();
  private readonly first: Assignment[] = [];
  private readonly last: Assignment[] = [];
  private readonly leftovers: Expr[] = [];

  constructor(
    equations: readonly Expr[],
    private readonly choose: Choose,
    private readonly keep: ReadonlySet<string>,
  ) {
    for (const relation of equations) this.add(relation);
  }

  private add(relation: Expr): Open | undefined {
    const names = symbolsOf(relation).filter((name) => !this.keep.has(name));
    const isLone = (name: string): number =>
      Number(sidesOf(relation).some((side) => side.kind === 'symbol' && side.name === name));
    const item = { relation, names: names.sort((a, b) => isLone(b) - isLone(a)) };
    if (names.length === 0) {
      this.leftovers.push(relation);
      return undefined;
    }
    this.open.add(item);
    for (const name of names) this.users.set(name, (this.users.get(name) ?? new Set<Open>()).add(item));
    return item;
  }

  private remove(item: Open): void {
    this.open.delete(item);
    for (const name of item.names) this.users.get(name)?.delete(item);
  }

  private guarded<T>(work: () => T): T | undefined {
    const result = attempt(WORK_PER_EQUATION, work);
    return result instanceof GiveUp ? undefined : result;
  }

  private solve({ relation }: Open, names: readonly string[]): { name: string; value: Expr } | undefined {
    const start = this.choose(names.length);
    for (const name of [...names.slice(start), ...names.slice(0, start)]) {
      const [left, right] = sidesOf(relation);
      const isStated = left.kind === 'symbol' && left.name === name && !symbolsOf(right).includes(name);
      const value = isStated ? right : this.guarded(() => isolate(this.algebra, relation, name, this.choose));
      if (value) return { name, value };
    }
    return undefined;
  }

  /** Puts a value in every other equation, and returns those that are still open. */
  private eliminate(name: string, value: Expr, simplify: boolean): Open[] {
    return [...(this.users.get(name) ?? [])].flatMap((user) => {
      this.remove(user);
      const changed = substitute(user.relation, new Map([[name, value]]));
      const gap = this.guarded(() => this.algebra.gap(changed).top);
      if (gap?.size === 0) return [];
      return this.add(gap && simplify ? equation(this.algebra.toExpr(gap), ZERO) : changed) ?? [];
    });
  }

  /** Numbers go in first, so that no equation is solved by dividing by a zero. */
  private fixNumbers(): void {
    const queue = [...this.open];
    for (const item of queue) {
      const found = this.open.has(item) && item.names.length === 1 ? this.solve(item, item.names) : undefined;
      const value = found && this.guarded(() => evaluate(found.value));
      if (!found || !(value instanceof Rational)) continue;
      this.remove(item);
      this.first.push({ name: found.name, value: num(value) });
      for (const changed of this.eliminate(found.name, num(value), false)) queue.push(changed);
    }
  }

  private ownNames(item: Open): string[] {
    return item.names.filter((name) => this.users.get(name)?.size === 1);
  }

  /** An equation with a symbol of its own can be satisfied last, whatever the others need. */
  private peel(): void {
    const queue = [...this.open];
    for (const item of queue) {
      const found = this.open.has(item) ? this.solve(item, this.ownNames(item)) : undefined;
      if (!found) continue;
      this.remove(item);
      this.last.push(found);
      for (const name of item.names) if (this.users.get(name)?.size === 1) queue.push(...(this.users.get(name) ?? []));
    }
  }

  private eliminateOne(): void {
    const items = [...this.open].sort((a, b) => a.names.length - b.names.length);
    spend(items.length);
    for (const item of items) {
      const found = this.solve(item, item.names);
      if (!found) continue;
      this.remove(item);
      this.last.push(found);
      this.eliminate(found.name, found.value, true);
      return;
    }
    const item = items.find((each) => this.ownNames(each).length > 0) ?? (items[0] as Open);
    const own = this.ownNames(item);
    const name = own[this.choose(own.length)];
    this.remove(item);
    if (name === undefined || this.guarded(() => this.algebra.gap(item.relation).top.size === 0))
      this.leftovers.push(item.relation);
    else this.last.push({ name, rootOf: item.relation });
  }

  plan(peels: boolean): Plan {
    this.fixNumbers();
    while (this.open.size > 0) {
      if (peels) this.peel();
      if (this.open.size > 0) this.eliminateOne();
    }
    return { assignments: [...this.first, ...this.last.toReversed()], leftovers: this.leftovers };
  }
}

/** A way to satisfy equations by solving each for one symbol. It is a guess, to be tested at a point. */
export function planFor(equations: readonly Expr[], choose: Choose, keep: ReadonlySet<string> = new Set()): Plan {
  return new Planner(equations, choose, keep).plan(equations.length > 12 || choose(3) < 2);
}
