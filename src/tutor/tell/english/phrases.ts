import { pretty, print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { joinedBy } from '../../../spec/statements.js';
import type { Rounding } from '../../problem.js';

/** Maths typeset inside a sentence. */
export const math = (expr: Expr): string => `$${print(expr)}$`;

const LONGEST_TITLE = 64;

/** A title that names the problem itself, unless that is too long for a heading and a file name. */
export const titleOr = (title: string, general: string): string => (title.length > LONGEST_TITLE ? general : title);

/** "Solve 2x = 8". */
export const solveTitle = (problem: Expr, kind: string, ending = ''): string =>
  titleOr(`Solve ${inWords(joinedBy('and', problem).map(pretty))}${ending}`, `Solve ${kind}${ending}`);

/** "a, b and c". */
export const inWords = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

/** "1 place", "2 places". */
export const counted = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

/** "1st", "12th", "23rd". */
export const ordinal = (place: number): string =>
  `${place}${(Math.floor(place / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const PLACE_NAMES = ['whole number', 'ten', 'hundred', 'thousand', 'ten thousand', 'hundred thousand', 'million'];

/** "2 decimal places", "the nearest ten". */
export function accuracyInWords({ to, digits }: Rounding): string {
  if (to === 'figures') return counted(digits, 'significant figure');
  return digits > 0
    ? counted(digits, 'decimal place')
    : `the nearest ${PLACE_NAMES[-digits] ?? 10n ** BigInt(-digits)}`;
}
