import { call, difference, equation, num, product, relation, sum, symbol, ZERO } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import type { Obligation } from '../obligation.js';
import { amountIn } from './gaps.js';
import { added, addTerm, factorsOf, isAngle, isLength, isLetter, type Measure, type Sum } from './sums.js';

/** Asks the rest of the kernel whether a claim follows from its assumptions. */
export type Proves = (obligation: Obligation) => boolean;

/** Whether `target` is a sum of multiples of the others. */
function isCombination(target: Sum, others: readonly Sum[]): boolean {
  const basis: [pivot: string, row: Sum][] = [];
  const reduced = (row: Sum): Sum =>
    basis.reduce((rest, [pivot, by]) => {
      const times = rest.get(pivot);
      return times ? added(rest, by, times.div(by.get(pivot) as Rational).neg()) : rest;
    }, row);
  for (const other of others) {
    const row = reduced(other);
    const [pivot] = row.keys();
    if (pivot !== undefined) basis.push([pivot, row]);
  }
  return reduced(target).size === 0;
}

const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n];

function addLogarithm(into: Map<string, Rational>, whole: bigint, times: Rational): void {
  let rest = whole;
  for (const prime of SMALL_PRIMES) for (; rest % prime === 0n; rest /= prime) addTerm(into, String(prime), times);
  if (rest > 1n) addTerm(into, String(rest), times);
}

/** An equation between two positive products of lengths, with both sides' logarithms taken. */
export function logarithmOf(zero: Sum): Sum | undefined {
  if (zero.size !== 2 || new Set([...zero.values()].map(({ sign }) => sign)).size !== 2) return undefined;
  const logarithm = new Map<string, Rational>();
  for (const [term, times] of zero) {
    const side = Rational.of(times.sign);
    addLogarithm(logarithm, times.abs().top, side);
    addLogarithm(logarithm, times.bottom, side.neg());
    for (const factor of factorsOf(term)) {
      const root = /^#sqrt\(([1-9]\d*)\)$/.exec(factor)?.[1];
      if (root) addLogarithm(logarithm, BigInt(root), side.div(Rational.of(2)));
      else if (isLength(factor)) addTerm(logarithm, factor, side);
      else return undefined;
    }
  }
  return logarithm;
}

export function exprOf(zero: Sum, of: (measure: Measure) => Expr): Expr {
  return sum(...[...zero].map(([term, times]) => product(num(times), ...factorsOf(term).map(of))));
}

export const isFixed = (term: string): boolean =>
  factorsOf(term).every((factor) => factor[0] === '#' && Number.isFinite(approximate(amountIn(factor))));

/** The measure and its value, if a sum says just that. */
export function valueIn(zero: Sum): { measure: Measure; value: Expr } | undefined {
  const [measure, another] = [...zero.keys()].filter((term) => !isFixed(term));
  if (!measure || another || measure.includes(';')) return undefined;
  const rest = added(new Map(), zero, (zero.get(measure) as Rational).inverse().neg()) as Map<string, Rational>;
  rest.delete(measure);
  return { measure, value: exprOf(rest, amountIn) };
}

/** `isAcute` is asked only if a sine has to fix its angle. */
function followsInGeneral(
  target: Sum,
  known: readonly Sum[],
  proves: Proves,
  isAcute: (angle: Measure) => boolean | undefined,
): boolean {
  const values = new Map(known.flatMap((zero) => valueIn(zero) ?? []).map(({ measure, value }) => [measure, value]));
  const used = new Set<Measure>();
  const of = (measure: Measure): Expr => {
    if (measure[0] === '#') return amountIn(measure);
    const angle = /^(sin|cos)</.test(measure) && values.get(measure.slice(3));
    if (angle) return call(measure.slice(0, 3), call('degrees', angle));
    used.add(measure);
    return symbol(isLetter(measure) ? measure : measure.replace(/^(\w*)</, 'A_$1'));
  };
  const follows = (zero: Expr): boolean => {
    const equations = known.map((each) => equation(exprOf(each, of), ZERO));
    const lengths = [...used].filter(isLength).map((length) => relation(symbol(length), '>', ZERO));
    return proves({ claim: equation(zero, ZERO), assume: [...equations, ...lengths], scope: 'follows' });
  };
  const found = valueIn(target);
  const has = (ratio: string): boolean =>
    known.some((zero) => [...zero.keys()].some((term) => factorsOf(term).includes(ratio + found?.measure)));
  if (!found || !isAngle(found.measure) || !(has('sin') || has('cos'))) return follows(exprOf(target, of));

  // From 0° to 180° an angle is fixed by its cosine, by its tangent, or by its sine and whether it is acute.
  const [{ measure, value }, size] = [found, approximate(found.value)];
  const wanted = (ratio: string): Expr => call(ratio, call('degrees', value));
  const matches = (ratio: string): boolean => follows(difference(of(ratio + measure), wanted(ratio)));
  if (!(size > 0.001 && size < 179.999)) return false;
  if (!has('sin')) return matches('cos');
  if (has('cos'))
    return follows(
      difference(product(of(`sin${measure}`), wanted('cos')), product(of(`cos${measure}`), wanted('sin'))),
    );
  return Math.abs(size - 90) > 0.001 && matches('sin') && isAcute(measure) === size < 90;
}

/** Whether one of the `targets` is zero wherever all that are `known` are, and lengths are positive. */
export function followsByAlgebra(
  targets: readonly Sum[],
  known: readonly Sum[],
  proves: Proves,
  isAcute: (angle: Measure) => boolean | undefined,
): boolean {
  if (targets.some((target) => isCombination(target, known))) return true;
  const logarithms = (sums: readonly Sum[]): Sum[] => sums.flatMap((zero) => logarithmOf(zero) ?? []);
  if (logarithms(targets).some((target) => isCombination(target, logarithms(known)))) return true;
  return known.length > 0 && targets.some((target) => followsInGeneral(target, known, proves, isAcute));
}
