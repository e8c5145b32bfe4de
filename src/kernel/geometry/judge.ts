import { call, relation, ZERO } from '../../expr/build.js';
import type { Comparison, Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { isZero, minus, opposite, tidy } from './arithmetic.js';
import { evidentSign, type Sign } from './evident.js';

/** Geometry reduces to algebra in the parameters of a scene. A judge answers the algebraic questions. */
export interface Judge {
  /** Whether there is a proof that the statement is defined and true at every position of the handles. */
  proves(statement: Expr): boolean;
  /** The same, but also between the whole values of integer parameters. */
  provesThroughout(statement: Expr): boolean;
  /** The sign of a parameter that is never zero. */
  signOf(name: string): Sign | undefined;
  /** The value at one position in doubles. It only ever chooses what to try to prove. */
  estimate(value: Expr): number;
  /** One position of the handles, exactly. */
  readonly position: ReadonlyMap<string, Expr>;
}

/** Where a construction or a measure notes what its meaning depends on. */
export interface Setting {
  readonly judge: Judge;
  /** The result means nothing unless the statement is proved. `otherwise` says what goes wrong where it fails. */
  require(statement: Expr, otherwise: string): void;
  /** Notes the use of a law from laws.ts. */
  grant(fact: string): void;
}

export const versusZero = (value: Expr, op: Comparison): Expr => relation(value, op, ZERO);

export function provesZero(value: Expr, judge: Judge): boolean {
  const simple = tidy(value);
  const known = literalValue(simple);
  return known ? known.isZero : judge.proves(versusZero(simple, '='));
}

export const provesEqual = (a: Expr, b: Expr, judge: Judge): boolean => provesZero(minus(a, b), judge);

/** Whether `value > 0`, or with `>=` whether `value ≥ 0`, is proved. */
export function provesPositive(value: Expr, op: '>' | '>=', judge: Judge): boolean {
  const simple = tidy(value);
  const known = literalValue(simple);
  if (known) return op === '>' ? known.sign > 0 : known.sign >= 0;
  return !(judge.estimate(simple) < -1e-9) && judge.proves(versusZero(simple, op));
}

/** `|value|`, without the bars if its sign never changes. */
export function magnitude(value: Expr, judge: Judge): Expr {
  const simple = tidy(value);
  if (isZero(simple)) return ZERO;
  const sign = evidentSign(simple, judge.signOf);
  if (sign) return sign > 0 ? simple : tidy(opposite(simple));
  const guess = judge.estimate(simple) < 0 ? tidy(opposite(simple)) : simple;
  return provesPositive(guess, '>=', judge) ? guess : call('abs', simple);
}
