import { boundsOf } from '../../check/explain.js';
import { call, decimal, equation, num, relation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { Ask, Rounding } from '../problem.js';
import { type Solution, type Stuck, stuck } from './solution.js';
import type { Step } from './step.js';

const ROUNDABLE = new Set(['value', 'expression', 'roots', 'system', 'point', 'list']);
export const MOST_DIGITS = 100;

export interface Rounded {
  readonly exact: Expr;
  readonly places: number;
  readonly rounded: Expr;
}

/** The power of ten of the first digit that is not zero. */
export function leadingPlace(value: Rational): number {
  if (value.isZero) return 0;
  const guess = String(value.abs().top).length - String(value.bottom).length;
  return value.abs().compare(Rational.of(10).pow(guess)) < 0 ? guess - 1 : guess;
}

const DIGITS_OF_A_DOUBLE = 12;

/** A fraction that is good to this many digits after the point, or to as many figures. Undefined if it is no number. */
export function closeTo(exact: Expr, digits: number): Rational | undefined {
  const [written, near] = [literalValue(exact), approximate(exact)];
  if (written || !Number.isFinite(near)) return written;
  const needed = Math.abs(digits) + Math.abs(Math.log10(Math.abs(near) || 1));
  const bounds = needed > DIGITS_OF_A_DOUBLE ? boundsOf(exact, 64 + 4 * Math.ceil(needed)) : undefined;
  return bounds?.[0] ?? Rational.fromNumber(near);
}

/** Undefined if the value is no number. */
export function roundValue(exact: Expr, { to, digits }: Rounding): Rounded | undefined {
  const value = closeTo(exact, digits);
  if (!value) return undefined;
  const places = to === 'places' ? digits : digits - 1 - leadingPlace(value);
  // 0.0996 to 2 figures is 0.10: the carry adds a figure in front, so one goes from the end.
  const carries = to === 'figures' && leadingPlace(value.round(places)) > leadingPlace(value);
  return { exact, places, rounded: decimal(value.round(places), carries ? places - 1 : places) };
}

/** `≈` takes its precision from the digits written, which cannot say "to the nearest ten". */
export function roundingClaim(value: Rounded): Expr {
  const { exact, places, rounded } = value;
  if (isExact(value)) return equation(exact, rounded);
  return places >= 0 ? relation(exact, '≈', rounded) : equation(call('round', exact, num(places)), rounded);
}

export const roundingPastLimit = ({ rounding }: Ask): Stuck | undefined => {
  if (rounding?.to === 'figures' && rounding.digits < 1) return stuck('no-figures', {});
  return rounding && Math.abs(rounding.digits) > MOST_DIGITS
    ? stuck('past-limit', { what: 'digits', most: MOST_DIGITS })
    : undefined;
};

const isInUnit = (unit: string | undefined, wanted: string | undefined): boolean =>
  wanted === undefined ||
  (unit === undefined ? wanted !== '%' : unit.replace(/[²³]$/, '') === wanted.replace(/[²³]$/, ''));

/** Adds the last step of a solution whose result is to be rounded, unless the solver has seen to that itself. */
export function rounded(solution: Solution, { rounding, unit }: Ask): Solution {
  const result = { ...solution.result, unit: solution.result.unit ?? unit };
  const exact = { ...solution, result };
  if (!rounding || solution.met.includes('rounding')) return exact;
  const met = [...solution.met, 'rounding' as const];
  if (result.kind === 'none' || result.kind === 'all') return { ...exact, met };
  if (!ROUNDABLE.has(result.kind) || !isInUnit(result.unit, rounding.unit)) return exact;
  const all = result.values
    .flatMap((value) => (value.kind === 'list' ? value.items : value))
    .map((value) => roundValue(value, rounding));
  const [first] = all;
  if (!first || !all.every((item) => item !== undefined)) return exact;
  const results = all.map((item) => item.rounded);
  const line = (solution.steps.at(-1) as Step).after;
  const step: Step = {
    rule: 'round',
    args: { rounding, results },
    at: [],
    before: line,
    after: line,
    substeps: [],
    claims: all.map(roundingClaim),
    quiz: { kind: 'blank', answer: first.rounded, equals: call('round', first.exact, num(first.places)) },
  };
  const left = [...results];
  const values = result.values.map((value) =>
    value.kind === 'list' ? { ...value, items: left.splice(0, value.items.length) } : (left.shift() as Expr),
  );
  return {
    ...solution,
    met,
    steps: [...solution.steps, step],
    problem: call(rounding.to === 'places' ? 'round' : 'significant', solution.problem, num(rounding.digits)),
    result: { ...result, values, isRounded: !all.every(isExact) },
  };
}

const isExact = ({ exact, rounded }: Rounded): boolean => {
  const before = literalValue(exact);
  return before !== undefined && literalValue(rounded)?.equals(before) === true;
};
