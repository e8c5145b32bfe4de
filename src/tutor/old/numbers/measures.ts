import { Rational } from '../../../expr/rational.js';
import { shortUnit } from '../reading/units.js';

/** Each unit as a number of the smallest of its kind. */
const SIZES: readonly ReadonlyMap<string, number>[] = [
  { mm: 1, cm: 10, m: 1000, km: 1_000_000 },
  { in: 1, ft: 12, yd: 36, mi: 63_360 },
  { mg: 1, g: 1000, kg: 1_000_000, tonnes: 1e9 },
  { ml: 1, cl: 10, L: 1000 },
  { cups: 1, pints: 2, quarts: 4, gal: 16 },
  { oz: 1, lb: 16, tons: 32_000 },
  { months: 1, years: 12 },
  { s: 1, min: 60, h: 3600, days: 86_400, weeks: 604_800 },
].map((sizes) => new Map(Object.entries(sizes)));

/** A pattern for the units here that the reader of maths does not know. */
export const MORE_UNITS = '(?:tonnes?|tons?|pints?|quarts?|cl)\\b';

/** The name that a unit has here. */
export const unitNamed = (word: string): string => shortUnit(word).replace(/^(?:tonne|ton|pint|quart)$/, '$&s');

export const isMeasure = (word: string): boolean =>
  /^pounds?$/.test(word) || SIZES.some((sizes) => sizes.has(unitNamed(word)));

/** How many of `to` make one `from`. Undefined unless both measure the same thing in the same system. */
export function unitsIn(from: string | undefined, to: string | undefined): Rational | undefined {
  const sizes = SIZES.find((kind) => kind.has(from ?? ''));
  const [one, other] = [sizes?.get(from ?? ''), sizes?.get(to ?? '')];
  return one && other ? Rational.of(one).div(Rational.of(other)) : undefined;
}
