import { type Algebra, type Atom, atomsOfFraction, type Fraction, fractionKey } from '../algebra/atoms.js';
import { Substitution } from '../algebra/normal-form.js';
import { atomsOf, keyOf } from '../algebra/polynomial.js';
import { spend } from '../budget.js';
import { all, type Formula, type Junction, type PropertyFact, type SignFact, substituted } from './formula.js';
import { boundOf, Ranges } from './ranges.js';

/** One of the cases into which a rule splits a branch. */
export interface Case {
  readonly drop?: readonly Formula[];
  readonly add?: Formula;
  /** Atoms that equal these values in this case. */
  readonly replace?: ReadonlyMap<number, Fraction>;
  /** Records that something has been tried, so that it is not tried again further down. */
  readonly mark?: string;
}

/**
 * Splits a branch into cases, or gives `undefined` if it does not apply. The one duty of a rule is that every point
 * of the branch lies in some case. No cases at all means that the branch is impossible.
 */
export type Rule = (branch: Branch) => readonly Case[] | undefined;

const bounds = new WeakMap<SignFact, ReturnType<typeof boundOf>>();

/** A conjunction that is being shown impossible. */
export class Branch {
  private readonly signFacts = new Map<string, SignFact>();
  private readonly propertyFacts = new Map<string, PropertyFact>();
  private knownRanges?: Ranges;
  private knownAtoms?: Atom[];
  readonly choices: Junction[] = [];
  readonly facts: readonly SignFact[];
  readonly properties: readonly PropertyFact[];
  readonly isContradictory: boolean;

  constructor(
    readonly algebra: Algebra,
    formula: Formula,
    readonly marks: ReadonlySet<string> = new Set(),
    /** The replacements made on the way here, in order. */
    readonly history: readonly ReadonlyMap<number, Fraction>[] = [],
  ) {
    spend(5);
    this.isContradictory = !this.absorb(formula);
    this.facts = [...this.signFacts.values()];
    this.properties = [...this.propertyFacts.values()];
  }

  private absorb(formula: Formula): boolean {
    if (typeof formula === 'boolean') return formula;
    spend(2);
    if (formula.kind === 'sign') {
      const key = keyOf(formula.value);
      const signs = formula.signs & (this.signFacts.get(key)?.signs ?? formula.signs);
      this.signFacts.set(key, signs === formula.signs ? formula : { ...formula, signs });
      return signs !== 0;
    }
    if (formula.kind === 'is') {
      const key = `${formula.property} ${fractionKey(formula.value)}`;
      const agrees = this.propertyFacts.get(key)?.holds !== !formula.holds;
      this.propertyFacts.set(key, formula);
      return agrees;
    }
    if (formula.kind === 'all') return formula.parts.every((part) => this.absorb(part));
    this.choices.push(formula);
    return true;
  }

  boundIn(fact: SignFact): ReturnType<typeof boundOf> {
    if (!bounds.has(fact)) bounds.set(fact, boundOf(this.algebra, fact));
    return bounds.get(fact);
  }

  get ranges(): Ranges {
    this.knownRanges ??= Ranges.of(
      this.algebra,
      this.signFacts,
      this.facts.flatMap((fact) => this.boundIn(fact) ?? []),
    );
    return this.knownRanges;
  }

  /** The atoms of the facts, which are defined throughout the branch. Those of the choices may not be. */
  get atoms(): readonly Atom[] {
    this.knownAtoms ??= this.algebra.within([
      ...this.facts.flatMap(({ value }) => atomsOf(value)),
      ...this.properties.flatMap(({ value }) => atomsOfFraction(value)),
    ]);
    return this.knownAtoms;
  }

  statedAbout(fact: SignFact): SignFact | undefined {
    return this.signFacts.get(keyOf(fact.value));
  }

  enter({ drop = [], add = true, replace, mark }: Case): Branch {
    const { algebra, marks, history } = this;
    const kept = [...this.facts, ...this.properties, ...this.choices].filter((part) => !drop.includes(part));
    const formula = all(add, ...kept);
    return new Branch(
      algebra,
      replace ? substituted(algebra, formula, new Substitution(algebra, replace)) : formula,
      mark === undefined ? marks : new Set(marks).add(mark),
      replace ? [...history, replace] : history,
    );
  }
}

/** Splits a branch by the first rule that applies, again and again, and yields the branches that stay open. */
export function* openBranches(start: Branch, rules: readonly Rule[]): Generator<Branch> {
  const pending: { parent: Branch; next: Case }[] = [];
  for (let branch: Branch | undefined = start; branch; ) {
    if (!branch.isContradictory) {
      let cases: readonly Case[] | undefined;
      for (const rule of rules) {
        cases = rule(branch);
        if (cases) break;
      }
      if (!cases) yield branch;
      for (const next of cases?.toReversed() ?? []) pending.push({ parent: branch, next });
    }
    const step = pending.pop();
    branch = step?.parent.enter(step.next);
  }
}

export const isImpossible = (algebra: Algebra, formula: Formula, rules: readonly Rule[]): boolean =>
  openBranches(new Branch(algebra, formula), rules).next().done === true;
