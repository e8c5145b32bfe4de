import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { unitsIn } from '../../units.js';
import { type Stuck, stuck } from '../solution.js';
import type { Amount } from './ids.js';

export type Written = { readonly value: Expr; readonly unit?: string };

/** The values of amounts that are all written numbers. */
export function valuesOf(written: readonly Written[]): Amount[] | Stuck {
  const amounts = written.flatMap(({ value, unit }) => {
    const exact = literalValue(value);
    return exact ? [{ value: exact, unit }] : [];
  });
  return amounts.length === written.length ? amounts : stuck('untaught', { maths: written.map(({ value }) => value) });
}

/** The amounts in the smallest of their units. One without a unit is taken to have the others'. */
export function inOneUnit(written: readonly Written[]): Amount[] | Stuck {
  const amounts = valuesOf(written);
  if ('kind' in amounts) return amounts;
  const units = [...new Set(amounts.flatMap(({ unit }) => unit ?? []))];
  if (units.length < 2) return amounts.map(({ value }) => ({ value, unit: units[0] }));
  const smallest = units.find((unit) => units.every((other) => (unitsIn(other, unit)?.floor() ?? 0n) > 0n));
  const sizes = amounts.flatMap(({ unit }) => (unit && smallest ? (unitsIn(unit, smallest) ?? []) : []));
  if (sizes.length < amounts.length) return stuck('units-differ', { from: units[0], to: units[1] });
  return amounts.map(({ value }, at) => ({ value: value.mul(sizes[at] ?? value), unit: smallest }));
}

export const areMixed = (written: readonly Written[]): boolean =>
  new Set(written.flatMap(({ unit }) => unit ?? [])).size > 1;
