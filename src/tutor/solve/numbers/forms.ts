// Each of these rewrites the latest line, which is a written number.
import { call, decimal, dividedBy, equation, num, quotient, relation, sum } from '../../../expr/build.js';
import { absBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { hasDecimals, signed } from '../algebra/trees.js';
import { leadingPlace } from '../rounding.js';
import type { Result, Working } from '../solution.js';
import { reduce } from './fractions.js';
import {
  amountOf,
  asMixed,
  blank,
  by,
  ends,
  HUNDRED,
  hasBar,
  hasMixed,
  inPieces,
  percent,
  piecesOf,
  placesOf,
  tenTo,
  to,
  written,
} from './numerals.js';

const LONGEST_REPEAT = 12;

export const valueResult = (value: Expr, unit?: string): Result => ({ kind: 'value', values: [value], unit });

export function toFraction(working: Working): Result {
  const { line } = working;
  const value = amountOf(line);
  const size = line.kind === 'neg' ? line.arg : line;
  if (size.kind === 'sum') {
    const fraction = piecesOf(size);
    const [whole, bottom] = [size.terms[0] as Expr, num(fraction.bottom)];
    const pieces = sum(by(whole, bottom), num(fraction.top - amountOf(whole).top * fraction.bottom));
    const lines = [quotient(pieces, bottom), written(fraction)].map((each) => signed(value.sign < 0, each));
    working.add(
      'count-all-pieces',
      { mixed: size, fraction },
      { ...to(...lines), ...blank(num(fraction.top), pieces) },
    );
  } else if (hasDecimals(line)) {
    const places = placesOf(value);
    const fraction = inPieces(value, tenTo(places).top);
    working.add(
      'read-place-value',
      { fraction, places },
      { ...to(written(fraction)), ...blank(num(fraction.top), by(line, num(fraction.bottom))) },
    );
    reduce(working, fraction);
  }
  return valueResult(num(value));
}

export function toMixed(working: Working): Result {
  const value = amountOf(working.line);
  if (hasDecimals(working.line)) toFraction(working);
  const [bottom, whole] = [num(value.bottom), value.abs().floor()];
  if (whole > 0n && !value.isInteger && !hasMixed(working.line)) {
    const split = quotient(sum(by(num(whole), bottom), num(absBig(value.top) % value.bottom)), bottom);
    working.add(
      'take-out-wholes',
      { value },
      {
        ...to(signed(value.sign < 0, split), asMixed(value)),
        ...blank(num(whole), call('floor', num(value.abs()))),
      },
    );
  }
  return valueResult(asMixed(value));
}

/** The first digits after the point of a decimal that never ends, and the block that repeats if it is short. */
function endlessDigits({ top, bottom }: Rational): { digits: string; block?: string } {
  const seen: bigint[] = [];
  let [digits, rest] = ['', absBig(top) % bottom];
  for (; !seen.includes(rest) && seen.length < LONGEST_REPEAT; rest = (rest * 10n) % bottom) {
    seen.push(rest);
    digits += (rest * 10n) / bottom;
  }
  return { digits, block: seen.includes(rest) ? digits.slice(seen.indexOf(rest)) : undefined };
}

/** One that never ends is shown to at least `places`, and stays a fraction. */
export function toDecimal(working: Working, places = 0): Result {
  const value = amountOf(working.line);
  if (!hasBar(working.line)) return valueResult(decimal(value));
  if (!ends(value)) {
    const endless = endlessDigits(value);
    const near = decimal(value, Math.max(4, 3 - leadingPlace(value), places + 2));
    const tenths = by(num(10), num(value.abs().sub(Rational.of(value.abs().floor()))));
    working.add(
      'divide-for-ever',
      { value, near, ...endless },
      {
        claims: [relation(num(value), '≈', near)],
        ...blank(num(Number(endless.digits[0])), call('floor', tenths)),
      },
    );
    return valueResult(num(value));
  }
  const fraction = inPieces(value, tenTo(placesOf(value)).top);
  const factor = num(fraction.bottom / value.bottom);
  if (fraction.bottom !== value.bottom) {
    const scaled = signed(value.sign < 0, quotient(by(num(absBig(value.top)), factor), by(num(value.bottom), factor)));
    working.add(
      'power-of-ten-below',
      { fraction, factor },
      {
        ...to(num(value), scaled, written(fraction)),
        ...blank(factor, dividedBy(num(fraction.bottom), num(value.bottom))),
      },
    );
  }
  working.add(
    'write-decimal',
    { value, places: placesOf(value) },
    { ...to(decimal(value)), ...blank(decimal(value), written(fraction)) },
  );
  return valueResult(decimal(value));
}

/** A rate such as 33 1/3 reads better as a mixed number. */
export const rateNumeral = (rate: Rational): Expr => (ends(rate) ? decimal(rate) : asMixed(rate));

export function toPercent(working: Working): Result {
  const value = amountOf(working.line);
  const rate = value.mul(HUNDRED);
  if (ends(value)) toDecimal(working);
  const product = by(working.line, num(100));
  working
    .add(
      'count-hundredths',
      { value },
      { ...to(percent(product), percent(rateNumeral(rate))), ...blank(decimal(rate), product) },
    )
    .add('check-hundredths', {}, { claims: [equation(dividedBy(rateNumeral(rate), num(100)), decimal(value))] });
  return valueResult(decimal(rate), '%');
}

/** The step for a number that needed no work, so that even this lesson asks something. */
export function confirmSimplest(working: Working): void {
  const value = amountOf(working.line);
  const [top, bottom] = [num(absBig(value.top)), num(value.bottom)];
  const common = call('gcd', top, bottom);
  if (hasBar(working.line))
    working.add('no-common-factor', { top, bottom }, { claims: [equation(common, num(1))], ...blank(num(1), common) });
  else working.add('already-one-number', {}, { claims: [equation(working.line, decimal(value))] });
}
