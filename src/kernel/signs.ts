/** A set of signs, as bits. A comparison with zero is the set of signs that it allows. */
export type Signs = number;

export const NEGATIVE = 1;
export const ZERO = 2;
export const POSITIVE = 4;
export const NOT_POSITIVE = NEGATIVE | ZERO;
export const NOT_ZERO = NEGATIVE | POSITIVE;
export const NOT_NEGATIVE = ZERO | POSITIVE;
export const ANY_SIGN = NEGATIVE | ZERO | POSITIVE;

export const signBit = (sign: number | bigint): Signs => (sign < 0 ? NEGATIVE : sign > 0 ? POSITIVE : ZERO);
export const otherSigns = (signs: Signs): Signs => ANY_SIGN ^ signs;
export const isWithin = (signs: Signs, allowed: Signs): boolean => (signs & ~allowed) === 0;

/** The signs of −x. */
export const mirrored = (signs: Signs): Signs => (signs & ZERO) | ((signs & NEGATIVE) << 2) | ((signs & POSITIVE) >> 2);

export function signsOfSum(a: Signs, b: Signs): Signs {
  const nonZero = (a | b) & NOT_ZERO;
  const cancels = (a & mirrored(b) & NOT_ZERO) !== 0;
  return nonZero | (cancels ? ZERO : a & b & ZERO);
}

export const signsOfProduct = (a: Signs, b: Signs): Signs =>
  (a & POSITIVE ? b : 0) | (a & NEGATIVE ? mirrored(b) : 0) | (a & ZERO);

export const signsOfPower = (signs: Signs, exponent: number): Signs =>
  exponent % 2 === 1 ? signs : (signs & ZERO) | (signs & NOT_ZERO ? POSITIVE : 0);
