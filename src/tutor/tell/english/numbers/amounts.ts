import { decimal } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Rational } from '../../../../expr/rational.js';
import { plainText } from '../../../../spec/markup.js';
import { ends, placesOf } from '../../../solve/numbers/numerals.js';
import { leadingPlace } from '../../../solve/rounding.js';
import { isCurrencySign } from '../../../units.js';
import { withUnit } from '../../answer.js';
import { math } from '../phrases.js';

/** A number typeset inside a sentence. */
export const digits = (value: Rational): string => math(decimal(value));

/** The exact amount, as a title has it: "$4.50", "25%", "12 kg". */
export const exactAmount = (value: Rational, unit?: string): string => withUnit(pretty(decimal(value)), unit);

/** With a rounded amount beside one that does not end, or that no coin can pay. */
export function amountText(value: Rational, unit?: string): string {
  const isMoney = isCurrencySign(unit?.[0]);
  if (ends(value) && !(isMoney && placesOf(value) > 2)) return exactAmount(value, unit);
  return `${exactAmount(value, unit)} ≈ ${withUnit(pretty(decimal(value, Math.max(2, isMoney ? 0 : 2 - leadingPlace(value)))), unit)}`;
}

/** An amount inside the working. One that ends is left unrounded, as the next step needs all its digits. */
export const said = (value: Rational, unit?: string): string =>
  plainText((ends(value) ? exactAmount : amountText)(value, unit));
