import { equation, num, power, relation, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf, visit } from '../../expr/walk.js';
import * as P from '../../kernel/algebra/polynomial.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { factorsOf, structureKey } from '../../kernel/calculus/structure.js';
import { allowedBy, presupposedBy, requiredBy, sidesOf } from '../../kernel/comparisons.js';
import { ANY_SIGN, isWithin, NEGATIVE, NOT_NEGATIVE } from '../../kernel/signs.js';
import { PlainAlgebra } from './algebra.js';
import { Facts, nonZero } from './facts.js';
import { type Form, formsOf, principalForms, type Rewrite, rewritesBy, solutionsOf } from './forms.js';

/** True only with a kernel proof that `claim` holds wherever it is defined and `assume` holds. */
export type Prover = (claim: Expr, assume: readonly Expr[]) => boolean;

export interface Question {
  readonly premises: readonly Expr[];
  readonly goal: Expr;
  /** Comparisons that may be taken as true. */
  readonly known: readonly Expr[];
  readonly prove: Prover;
  /** A quick guess at whether an equation is true on some range of values. It only saves work. */
  readonly isPlausible: (claim: Expr) => boolean;
}

type Conditions = readonly Expr[];

const WORK = 600_000;
const WORK_PER_ROUTE = 60_000;
const MOST_IDENTITIES = 10;

const hasFunctions = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'call' || (node.kind === 'power' && !isSmallWhole(node.exponent)));

function isSmallWhole(exponent: Expr): boolean {
  const value = literalValue(exponent);
  return value?.isInteger === true && value.abs().top <= 4n;
}

/** The expressions whose signs the laws of roots, logarithms and powers turn on. */
function signSensitiveIn(expr: Expr): Expr[] {
  const found = new Map<string, Expr>();
  visit(expr, (node) => {
    const isPower = node.kind === 'power' && !literalValue(node.exponent)?.isInteger;
    if (!isPower && !(node.kind === 'call' && /^(sqrt|root|abs|ln|log)$/.test(node.name))) return;
    const [inside = ZERO] = childrenOf(node);
    const bases = factorsOf(inside).factors.map(({ base }) => base);
    for (const part of [...symbolsOf(inside).map(symbol), ...bases]) {
      if (symbolsOf(part).length > 0) found.set(structureKey(part), part);
    }
  });
  return [...found.values()].slice(0, 10);
}

/**
 * Each route below yields conditions under which the premises give the goal. They are non-zero, sign and
 * branch conditions only. Whether they can hold at all is for the caller to show.
 */
class Inference {
  private readonly algebra = new PlainAlgebra();
  private readonly known: Conditions;
  private readonly facts: Facts;
  private readonly domain: Conditions;
  private readonly identities = new Map<string, Conditions | undefined>();

  constructor(private readonly question: Question) {
    const { premises, goal } = question;
    const written = new Set<string>();
    for (const premise of premises) visit(premise, (part) => written.add(structureKey(part)));
    const given = [...question.known, ...presupposedBy(...premises)];
    const required = requiredBy(goal, (part) => written.has(structureKey(part)));
    const facts = new Facts(this.algebra, [...given, ...premises]);
    this.domain = required.flatMap((condition) => facts.unmet(condition));
    this.known = [...given, ...required];
    this.facts = required.length > 0 ? new Facts(this.algebra, [...this.known, ...premises]) : facts;
  }

  private unmet(conditions: Conditions): Conditions {
    const parts = conditions.flatMap((condition) => this.facts.unmet(condition));
    return [...new Map(parts.map((part) => [structureKey(part), part])).values()];
  }

  private symbolsIn(p: P.Polynomial): string[] {
    return symbolsOf(...P.atomsOf(p).map((atom) => this.algebra.atom(atom)));
  }

  /**
   * A common factor may be cancelled, but not one that is the other solution: from x² = y², x + y ≠ 0 would
   * give x = y, and nobody meant to assume it.
   */
  private mayCancel(factor: P.Polynomial, kept: readonly P.Polynomial[]): boolean {
    const own = this.symbolsIn(factor);
    if (factor.size === 1 || kept.some((other) => this.symbolsIn(other).some((name) => !own.includes(name))))
      return true;
    const key = this.algebra.multipleKey(factor);
    const isWritten = this.question.premises.some((premise) => {
      const sides = sidesOf(premise);
      if (sides.some((side) => literalValue(side)?.isZero)) return false;
      const bases = sides.flatMap((side) => factorsOf(side).factors.map(({ base }) => base));
      return bases.length > 2 && bases.some((base) => this.algebra.multipleKey(this.algebra.ratio(base).top) === key);
    });
    return (
      isWritten || this.facts.isNonZero(factor) || this.question.prove(nonZero(this.algebra.toExpr(factor)), this.known)
    );
  }

  /** One numerator is zero, so the other is. */
  private byDivision(source: Expr | undefined, goal: Expr): Conditions | undefined {
    const { algebra } = this;
    const [from, to] = [source ? algebra.gap(source).top : P.NOUGHT, algebra.gap(goal).top];
    if (to.size === 0) return [];
    if (P.constantOf(from)) return undefined;
    if (P.divideExactly(to, from)) return [];
    const factors = algebra.factors(from);
    const kept = factors.filter((factor) => P.divideExactly(to, factor));
    const cancelled = factors.filter((factor) => !kept.includes(factor));
    if (kept.length === 0 || !cancelled.every((factor) => this.mayCancel(factor, kept))) return undefined;
    return cancelled.map((factor) => nonZero(algebra.toExpr(factor)));
  }

  /** The goal is an identity by the laws of its functions, with as few signs assumed as will do. */
  private byIdentity(goal: Expr, given: () => Conditions): Conditions | undefined {
    if (!hasFunctions(goal) || !this.question.isPlausible(goal)) return undefined;
    const conditions = given();
    const key = [goal, ...conditions].map(structureKey).join();
    if (this.identities.has(key)) return this.identities.get(key);
    if (this.identities.size >= MOST_IDENTITIES) return undefined;
    const holds = (signs: Conditions): boolean => this.question.prove(goal, [...this.known, ...conditions, ...signs]);
    let signs: Conditions | undefined = [];
    if (!holds(signs)) {
      const parts = signSensitiveIn(goal).filter((part) => this.facts.of(part) !== NEGATIVE);
      signs = parts.map((part) => relation(part, '>', ZERO));
      if (parts.length === 0 || !holds(signs)) signs = undefined;
      for (const strict of signs ?? []) {
        const rest: Conditions = signs?.filter((other) => other !== strict) ?? [];
        signs = [rest, [...rest, relation(sidesOf(strict)[0], '>=', ZERO)]].find(holds) ?? signs;
      }
    }
    this.identities.set(key, signs);
    return signs;
  }

  /** `u = 3` from `u² = 9`: a side of plain sign shows which root is meant. */
  private rootForms(goal: Expr): Form[] {
    const [left, right] = sidesOf(goal);
    const squares = equation(power(left, num(2)), power(right, num(2)));
    return (
      [
        [left, right],
        [right, left],
      ] as const
    ).flatMap(([sought, value]) => {
      const signs = this.facts.of(value);
      const op = isWithin(signs, NOT_NEGATIVE) ? '>=' : signs === NEGATIVE ? '<=' : undefined;
      return op && !literalValue(value)?.isZero
        ? [{ equation: squares, conditions: [relation(sought, op, ZERO)] }]
        : [];
    });
  }

  private sourceForms(source: Expr): Form[] {
    const { algebra, question } = this;
    const isStated = ({ conditions }: Form): boolean =>
      question.known.length > 0 &&
      this.unmet(conditions.slice(1)).every((condition) => question.prove(condition, this.known));
    const angles = solutionsOf(algebra, algebra.gap(source).top).flatMap(principalForms).filter(isStated);
    return [...formsOf(algebra, source, 'follow'), ...angles];
  }

  private *fromOne(source: Expr | undefined, goal: Expr, before: Conditions): Generator<() => Conditions | undefined> {
    const joined = (own: Conditions, more: Conditions | undefined) => more && [...own, ...more];
    const sources = source ? this.sourceForms(source) : [];
    const goals = [...formsOf(this.algebra, goal, 'give'), ...this.rootForms(goal)];
    for (const to of goals) {
      for (const from of sources) {
        yield () =>
          joined([...before, ...from.conditions, ...to.conditions], this.byDivision(from.equation, to.equation));
      }
    }
    yield () =>
      joined(
        before,
        this.byIdentity(goal, () => before),
      );
    // Pairs of forms that are both far from what was written add cost and seldom a proof.
    for (const [depth, to] of goals.entries()) {
      for (const from of sources.slice(0, depth === 0 ? undefined : 2)) {
        if (!hasFunctions(from.equation) && !hasFunctions(to.equation)) continue;
        for (const rewrite of rewritesBy(this.algebra, from.equation)) {
          yield () => {
            const own = [...before, ...from.conditions, ...rewrite.conditions, ...to.conditions];
            const rewritten = rewrite.apply(to.equation);
            return joined(
              own,
              this.byDivision(undefined, rewritten) ??
                this.byIdentity(rewritten, () => [...own, ...this.carried(rewrite)]),
            );
          };
        }
      }
    }
  }

  /** What is known, as it reads after a rewrite. */
  private carried(rewrite: Rewrite): Conditions {
    return this.known.flatMap((fact) => {
      const rewritten = rewrite.apply(fact);
      return structureKey(rewritten) === structureKey(fact) ? [] : [rewritten];
    });
  }

  /** Uses up all the premises but one, by rewriting the others and the goal with each in turn. */
  private *reductions(
    premises: readonly Expr[],
    goal: Expr,
    before: Conditions,
    undoing: boolean,
  ): Generator<[Expr | undefined, Expr, Conditions]> {
    if (premises.length <= 1) {
      yield [premises[0], goal, before];
      return;
    }
    for (const used of premises.toReversed()) {
      const others = premises.filter((premise) => premise !== used);
      for (const form of undoing ? formsOf(this.algebra, used, 'follow') : [{ equation: used, conditions: [] }]) {
        for (const rewrite of rewritesBy(this.algebra, form.equation)) {
          const changed = attempt(WORK_PER_ROUTE, () => [goal, ...others].map(rewrite.apply));
          if (changed instanceof GiveUp) continue;
          const conditions = [...before, ...form.conditions, ...rewrite.conditions];
          yield* this.reductions(changed.slice(1), changed[0] ?? goal, conditions, undoing);
        }
      }
    }
  }

  private *routes(): Generator<() => Conditions | undefined> {
    const { premises, goal } = this.question;
    for (const [source, rest, before] of this.reductions(premises, goal, [], false)) {
      yield () => {
        const own = this.byDivision(source, rest);
        return own && [...before, ...own];
      };
    }
    if ([goal, ...premises].some(hasFunctions) || sidesOf(goal).some((side) => this.facts.of(side) !== ANY_SIGN)) {
      for (const [source, rest, before] of this.reductions(premises, goal, [], true)) {
        const routes = attempt(WORK_PER_ROUTE, () => [...this.fromOne(source, rest, before)]);
        if (!(routes instanceof GiveUp)) yield* routes;
      }
    }
  }

  conditions(): Conditions | undefined {
    let best: Conditions | undefined;
    let triesLeft = Infinity;
    attempt(WORK, () => {
      for (const route of this.routes()) {
        const found = attempt(WORK_PER_ROUTE, () => {
          const conditions = route();
          const isOpen = (condition: Expr): boolean => (this.facts.ofGap(condition) & allowedBy(condition)) !== 0;
          return conditions?.every(isOpen) ? this.unmet(conditions) : undefined;
        });
        if (found && !(found instanceof GiveUp) && (!best || found.length < best.length)) best = found;
        // Once there is a proof, only a short search is made for one that assumes less.
        if (best) triesLeft = Math.min(triesLeft, 12) - 1;
        if (best?.length === 0 || triesLeft === 0) return;
      }
    });
    return best && this.withDomain(best);
  }

  byDecision(): Conditions | undefined {
    const { premises, goal, prove } = this.question;
    return prove(goal, [...premises, ...this.known]) ? this.withDomain([]) : undefined;
  }

  private withDomain(conditions: Conditions): Conditions {
    return [...new Map([...this.domain, ...conditions].map((part) => [structureKey(part), part])).values()];
  }
}

function withinBudget(work: () => Conditions | undefined): Conditions | undefined {
  const found = attempt(4 * WORK, work);
  return found instanceof GiveUp ? undefined : found;
}

/**
 * Conditions under which the premises give the goal and the goal is defined, beyond what is known.
 * Nothing, if no proof was found.
 */
export const infer = (question: Question): Conditions | undefined =>
  withinBudget(() => new Inference(question).conditions());

/** The same by the general prover, which is slower and finds no conditions but those of being defined. */
export const inferByDecision = (question: Question): Conditions | undefined =>
  withinBudget(() => new Inference(question).byDecision());
