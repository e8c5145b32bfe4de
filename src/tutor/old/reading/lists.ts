import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { numberFrom, type Words } from './words.js';

export interface Numeral {
  readonly written: Expr;
  readonly value: Rational;
}

export function numeralFrom(text: string | undefined): Numeral | undefined {
  const written = numberFrom(text);
  const value = written && literalValue(written);
  return written && value && { written, value };
}

/** The items, unless one is missing. */
export const allOf = <Item>(items: readonly (Item | undefined)[]): readonly Item[] | undefined =>
  items.every((item) => item !== undefined) ? items : undefined;

/** `Words` lets hyphens pass, but one that is not inside a word may be a minus sign. */
export const hasStrayMinus = ({ rest }: Words): boolean => /(?<![a-z])-|-(?![a-z])/.test(rest);

const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const ROUND_ORDINALS = new Map([
  ['thirtieth', 30],
  ['fortieth', 40],
  ['fiftieth', 50],
  ['hundredth', 100],
]);

/** A pattern for "12th" or "twelfth". It captures nothing. */
export const ORDINAL = `\\b(?:\\d+ ?(?:st|nd|rd|th)|${[...ORDINALS, ...ROUND_ORDINALS.keys()].join('|')})\\b`;

export const positionFrom = (ordinal: string): number =>
  /^\d/.test(ordinal) ? Number.parseInt(ordinal, 10) : (ROUND_ORDINALS.get(ordinal) ?? ORDINALS.indexOf(ordinal) + 1);

/** "1st", "12th", "23rd". */
export const ordinalOf = (position: number): string =>
  `${position}${(Math.floor(position / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][position % 10]) || 'th'}`;
