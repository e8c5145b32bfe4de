import { call, num } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../expr/walk.js';
import { badgeFor } from '../../kernel/badge.js';
import { isAngleMeasure } from '../../kernel/geometry/angles.js';
import { evidentSign, isEvident, type Sign } from '../../kernel/geometry/evident.js';
import { type Judge, versusZero } from '../../kernel/geometry/judge.js';
import type { Obligation } from '../../kernel/obligation.js';
import type { Proof } from '../../kernel/proof.js';
import { limitOf, type Range } from '../scene/params.js';

/** Looks for a proof. It is not trusted: what it gives is tested. */
export type Search = (obligation: Obligation) => Proof | undefined;

const ALWAYS_DEFINED = new Set('abs sin cos degrees percent min max floor ceil sign exp'.split(' '));

function mayBeUndefined(node: Expr): boolean {
  if (node.kind === 'quotient') return literalValue(node.bottom)?.isZero !== false;
  if (node.kind === 'power')
    return !(node.exponent.kind === 'number' && node.exponent.value.isInteger && !node.exponent.value.isZero);
  if (node.kind === 'constant') return node.name === 'infinity';
  return node.kind === 'call' && !ALWAYS_DEFINED.has(node.name);
}

/** What a lesson's statements may take as given: the ranges of the handles, and the assumptions on show. */
export class Premises implements Judge {
  readonly position: ReadonlyMap<string, Expr>;
  private readonly sample: ReadonlyMap<string, number>;
  private readonly claims = new Map<Expr, Obligation>();
  private readonly lemmas = new Map<string, Obligation>();

  constructor(
    private readonly search: Search,
    readonly ranges: ReadonlyMap<string, Range> = new Map(),
    readonly assumed: readonly Expr[] = [],
  ) {
    this.sample = new Map([...ranges].map(([name, range]) => [name, range.typical]));
    this.position = new Map([...this.sample].map(([name, value]) => [name, num(value)]));
  }

  assuming(statements: readonly Expr[]): Premises {
    return statements.length > 0 ? new Premises(this.search, this.ranges, [...this.assumed, ...statements]) : this;
  }

  /** Whether every letter in the expression is a parameter. */
  covers(expr: Expr): boolean {
    return symbolsOf(expr).every((name) => this.ranges.has(name));
  }

  /** A claim about the handles alone must be defined at each of their positions, unless `scope` says otherwise. */
  owe(claim: Expr, scope?: Obligation['scope'], integers = true): Obligation {
    const known = scope ? undefined : this.claims.get(claim);
    if (known) return known;
    const mentioned = this.assumed.length + this.ranges.size > 0 ? symbolsOf(claim) : [];
    // Assumptions about other letters cannot help.
    const bearsOnIt = this.assumed.some((statement) => symbolsOf(statement).some((name) => mentioned.includes(name)));
    const assume = bearsOnIt ? [...this.assumed] : [];
    for (const name of new Set([...mentioned, ...symbolsOf(...assume)])) {
      const range = this.ranges.get(name);
      if (range) assume.push(...limitOf(integers ? range : { ...range, integer: false }));
    }
    if (scope) return { claim, assume, scope };
    const isOnHandles = mentioned.length > 0 && mentioned.every((name) => this.ranges.has(name));
    const obligation = { claim, assume, scope: isOnHandles ? 'everywhere' : 'whereDefined' } as const;
    this.claims.set(claim, obligation);
    return obligation;
  }

  /** That a statement is defined and true throughout. Nothing is owed if that can be read off it. */
  lemma(statement: Expr, integers = true): Obligation | undefined {
    if (isEvident(statement, this.signOf)) return undefined;
    const key = `${integers} ${plain(statement)}`;
    const obligation = this.lemmas.get(key) ?? this.owe(statement, 'everywhere', integers);
    this.lemmas.set(key, obligation);
    return obligation;
  }

  definedness(value: Expr): Obligation | undefined {
    return this.isPlainlyDefined(value) ? undefined : this.lemma(call('defined', value));
  }

  isPlainlyDefined(value: Expr): boolean {
    // Measuring it required both arms to have a direction, and that is all it needs.
    if (isAngleMeasure(value)) return true;
    if (!mayBeUndefined(value)) return childrenOf(value).every((child) => this.isPlainlyDefined(child));
    if (value.kind !== 'quotient') return evidentSign(value, this.signOf) !== undefined;
    return this.isPlainlyDefined(value.top) && this.covers(value.bottom) && this.proves(versusZero(value.bottom, '!='));
  }

  meets(obligation: Obligation | undefined): boolean {
    const proof = obligation && this.search(obligation);
    return !obligation || badgeFor({ obligations: [obligation], proofs: proof ? [proof] : [] }, []) === 'proved';
  }

  readonly signOf = (name: string): Sign | undefined => {
    const { min = 0, max = 0, isOpen = false } = this.ranges.get(name) ?? {};
    return min > 0 || (isOpen && min === 0) ? 1 : max < 0 || (isOpen && max === 0) ? -1 : undefined;
  };
  readonly proves = (statement: Expr): boolean => this.meets(this.lemma(statement));
  readonly provesThroughout = (statement: Expr): boolean => this.meets(this.lemma(statement, false));
  readonly estimate = (value: Expr): number => approximate(value, this.sample);
}
