import { Rational } from '../../expr/rational.js';
import { type Algebra, atomsOfFraction, type Fraction, Undefined } from '../algebra/atoms.js';
import { encloseClosed, evidentSigns } from '../algebra/enclosure.js';
import * as F from '../algebra/fraction.js';
import { refreshed, type Substitution } from '../algebra/normal-form.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import { irrationalPart, isIntegral, isKnownIrrational } from '../algebra/rationality.js';
import { spend } from '../budget.js';
import {
  ANY_SIGN,
  isWithin,
  mirrored,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_POSITIVE,
  NOT_ZERO,
  otherSigns,
  POSITIVE,
  type Signs,
  ZERO,
} from '../signs.js';
import type { Property } from '../statement.js';
import { hasProperty } from '../whole-numbers.js';

/** A primitive polynomial has one of these signs. */
export interface SignFact {
  readonly kind: 'sign';
  readonly value: Polynomial;
  readonly signs: Signs;
}

export interface PropertyFact {
  readonly kind: 'is';
  readonly property: Property;
  readonly value: Fraction;
  readonly holds: boolean;
}

export interface Junction {
  readonly kind: 'all' | 'any';
  readonly parts: readonly Formula[];
}

/**
 * A two-valued statement about normal forms. Every fact stands in a conjunction with what its atoms need in order
 * to be defined. So the atoms of a fact that holds are defined, and a fact that is undefined can count as false.
 */
export type Formula = boolean | SignFact | PropertyFact | Junction;

function junction(kind: Junction['kind'], formulas: readonly Formula[]): Formula {
  const decisive = kind === 'any';
  const parts: Formula[] = [];
  for (const formula of formulas) {
    if (formula === decisive) return decisive;
    if (typeof formula === 'boolean') continue;
    if (formula.kind === kind) for (const part of formula.parts) parts.push(part);
    else parts.push(formula);
  }
  spend(parts.length / 4);
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? !decisive);
}

export const all = (...parts: Formula[]): Formula => junction('all', parts);
export const any = (...parts: Formula[]): Formula => junction('any', parts);

/** For a value that is an integer apart from its constant: moves the bound to the nearest integer. */
function tightened(algebra: Algebra, value: Polynomial, signs: Signs): Formula | undefined {
  if (![...value.keys()].every((term) => F.isWholeTerm(algebra, term))) return undefined;
  const offset = value.get('') ?? Rational.ZERO;
  const { unit, part } = P.primitive(P.subtract(value, P.constant(offset)));
  const bound = offset.neg().div(unit);
  const from = (whole: bigint, allowed: Signs): Formula => ({
    kind: 'sign',
    value: P.subtract(part, P.constant(Rational.of(whole))),
    signs: allowed,
  });
  if (signs === ZERO || signs === NOT_ZERO) return bound.isInteger ? undefined : signs === NOT_ZERO;
  if (signs & POSITIVE) return from(signs & ZERO ? bound.ceil() : bound.floor() + 1n, NOT_NEGATIVE);
  return from(signs & ZERO ? bound.floor() : bound.ceil() - 1n, NOT_POSITIVE);
}

/** The formula that a polynomial has one of some signs. */
export function hasSign(algebra: Algebra, p: Polynomial, signs: Signs): Formula {
  if (signs === 0 || signs === ANY_SIGN) return signs !== 0;
  const evident = evidentSigns(algebra, p);
  if (isWithin(evident, signs) || (evident & signs) === 0) return (evident & signs) !== 0;
  const powers =
    p.size === 1 && signs === mirrored(signs) && P.loneAtom(p) === undefined
      ? P.powersOf(P.leadingMonomial(p))
      : undefined;
  if (powers) return (signs === ZERO ? any : all)(...powers.map(([id]) => hasSign(algebra, P.variable(id), signs)));
  const positive = P.commonPowers(p).find(([id]) => algebra.at(id).signs === POSITIVE);
  if (positive) return hasSign(algebra, P.divideExactly(p, P.variable(...positive)) as Polynomial, signs);
  const { unit, part } = P.primitive(p);
  const possible = evident & signs;
  const allowed = unit.sign < 0 ? mirrored(possible) : possible;
  return tightened(algebra, part, allowed) ?? { kind: 'sign', value: part, signs: allowed };
}

/** The formula that `left − right` has one of some signs. */
export function compared(algebra: Algebra, left: Fraction, signs: Signs, right = F.NOUGHT): Formula {
  const gap = refreshed(algebra, F.subtract(algebra, left, right));
  return hasSign(algebra, signs === mirrored(signs) ? gap.top : F.withSameSign(algebra, gap), signs);
}

/** The formula that a product has one of some signs, in terms of the signs of two factors. */
export function productHasSign(
  signs: Signs,
  first: (signs: Signs) => Formula,
  second: (signs: Signs) => Formula,
): Formula {
  if (signs === 0 || signs === ANY_SIGN) return signs !== 0;
  if (signs === ZERO) return any(first(ZERO), second(ZERO));
  if (signs === NOT_ZERO) return all(first(NOT_ZERO), second(NOT_ZERO));
  const byZero = signs & ZERO ? first(ZERO) : false;
  return any(all(first(POSITIVE), second(signs)), all(first(NEGATIVE), second(mirrored(signs))), byZero);
}

export function withProperty(algebra: Algebra, property: Property, value: Fraction, holds: boolean): Formula {
  if (property === 'rational') {
    const rest = irrationalPart(algebra, value);
    if (rest.top.size === 0 || isKnownIrrational(algebra, rest)) return holds === (rest.top.size === 0);
    if (!isIntegral(algebra, rest)) return { kind: 'is', property, value: rest, holds };
    return withProperty(algebra, 'integer', rest, holds);
  }
  const rest = property === 'prime' ? value : F.splitWhole(algebra, value).rest;
  const plain = F.constantOf(rest);
  if (plain) return hasProperty(property, plain) === holds;
  if (property !== 'oddDenominator' && atomsOfFraction(rest).every((id) => algebra.at(id).closed)) {
    const [low, high] = encloseClosed(algebra, rest, 256) ?? [];
    if (low && high && low.ceil() > high.floor()) return !holds;
  }
  return { kind: 'is', property, value: rest, holds };
}

/** The opposite of a formula whose atoms are all known to be defined. */
export function opposite(algebra: Algebra, formula: Formula): Formula {
  if (typeof formula === 'boolean') return !formula;
  if (formula.kind === 'sign') return hasSign(algebra, formula.value, otherSigns(formula.signs));
  if (formula.kind === 'is') return { ...formula, holds: !formula.holds };
  return junction(
    formula.kind === 'all' ? 'any' : 'all',
    formula.parts.map((part) => opposite(algebra, part)),
  );
}

/** Builds a fact, which is false if it is about a value that is defined nowhere. */
export function ifDefined(build: () => Formula): Formula {
  try {
    return build();
  } catch (error) {
    if (error instanceof Undefined) return false;
    throw error;
  }
}

/** Changes each fact. What is unchanged keeps its identity. */
export function mapFacts(formula: Formula, change: (fact: SignFact | PropertyFact) => Formula): Formula {
  if (typeof formula === 'boolean') return formula;
  spend(0.5);
  if (formula.kind === 'sign' || formula.kind === 'is') return change(formula);
  const parts: Formula[] = [];
  for (const part of formula.parts) {
    parts.push(mapFacts(part, change));
    if (parts.at(-1) === (formula.kind === 'any')) break;
  }
  const isSame = formula.parts.every((part, at) => part === parts[at]);
  return isSame ? formula : junction(formula.kind, parts);
}

export const substituted = (algebra: Algebra, formula: Formula, substitution: Substitution): Formula =>
  mapFacts(formula, (fact) =>
    ifDefined(() => {
      const value = fact.kind === 'sign' ? substitution.polynomial(fact.value) : substitution.fraction(fact.value);
      if (!value || value === fact.value) return fact;
      return fact.kind === 'sign'
        ? compared(algebra, value, fact.signs)
        : withProperty(algebra, fact.property, value, fact.holds);
    }),
  );
