import { near } from './machine.js';
import { DEGREES, FRACTION, OPERAND, RAISED } from './program.js';
import { abs, PI, round } from './vectors.js';

const superscript = (digits: string): string => digits.replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[+digit] ?? '⁻');

/** A double as it would be written by hand, with no trace of binary rounding. */
export const written = (value: number): string =>
  `${+value.toPrecision(Number.isInteger(value) ? 16 : 12)}`
    .replace(/e\+?(.*)/, (_, power) => ` × 10${superscript(power)}`)
    .replace('-', '−');

/** A live value: exact where that is short, and otherwise rounded behind ≈. */
export function formatNumber(amount: number, format = 0, equated?: 1): string {
  if (format === RAISED) return superscript(`${amount}`);
  if (format === OPERAND && amount < 0) return `(${formatNumber(amount)})`;
  const value = format === DEGREES ? (amount * 180) / PI : amount;
  const sign = equated ? '= ' : '';
  const unit = format === DEGREES ? '°' : '';
  if (!Number.isFinite(value)) return `${sign}–`;
  for (let bottom = 2; format === FRACTION && bottom < 2000 && !near(value, round(value)); bottom++) {
    const top = round(value * bottom);
    if (near(value * bottom, top)) return `${sign}${written(top)}/${bottom}`;
  }
  const short = +value.toFixed(4);
  const size = abs(value);
  if (size < 1e15 && abs(value - short) < 1e-12 + 1e-13 * size) return sign + written(short) + unit;
  const rounded =
    size < 0.1 ? +value.toPrecision(2) : size < 1e15 ? +value.toFixed(unit ? 1 : 2) : +value.toPrecision(3);
  return (near(value, rounded) ? sign : '≈\xa0') + written(rounded) + unit;
}
