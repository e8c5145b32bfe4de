export const absBig = (value: bigint): bigint => (value < 0n ? -value : value);

export function gcdBig(first: bigint, second: bigint): bigint {
  let a = absBig(first);
  let b = absBig(second);
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export const lcmBig = (a: bigint, b: bigint): bigint => (a === 0n || b === 0n ? 0n : absBig(a * b) / gcdBig(a, b));

export const bitLength = (value: bigint): number => (value === 0n ? 0 : absBig(value).toString(2).length);

/** The largest integer whose `degree`-th power is at most `value`, which must not be negative. */
export function floorRoot(value: bigint, degree = 2): bigint {
  if (value < 2n) return value;
  const n = BigInt(degree);
  let guess = 1n << BigInt(Math.ceil(bitLength(value) / degree));
  for (;;) {
    const next = ((n - 1n) * guess + value / guess ** (n - 1n)) / n;
    if (next >= guess) return guess;
    guess = next;
  }
}

/** An exact fraction in lowest terms, with a positive denominator. */
export class Rational {
  static readonly ZERO = new Rational(0n, 1n);
  static readonly ONE = new Rational(1n, 1n);

  private constructor(
    readonly top: bigint,
    readonly bottom: bigint,
  ) {}

  /** From whole numbers. For a double with a fractional part use `fromNumber`. */
  static of(numerator: bigint | number, denominator: bigint | number = 1n): Rational {
    // Most of the kernel's time passes through here, and BigInt() is slow even on a bigint.
    const top = typeof numerator === 'bigint' ? numerator : BigInt(numerator);
    const bottom = typeof denominator === 'bigint' ? denominator : BigInt(denominator);
    if (bottom === 1n) return new Rational(top, 1n);
    if (bottom === 0n) throw new RangeError('Division by zero');
    const common = bottom < 0n ? -gcdBig(top, bottom) : gcdBig(top, bottom);
    return new Rational(top / common, bottom / common);
  }

  /** Reads `12`, `-0.25`, `.5` or `4.7E-3` exactly. */
  static fromDecimal(text: string): Rational {
    if (/^\d+$/.test(text)) return new Rational(BigInt(text), 1n);
    const match = /^([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d+))?$/i.exec(text);
    if (!match) throw new RangeError(`Not a decimal: ${text}`);
    const [, sign, whole = '', fraction = '', exponent = '0'] = match;
    const digits = BigInt(whole + fraction) * (sign === '-' ? -1n : 1n);
    const shift = Number(exponent) - fraction.length;
    return shift >= 0 ? Rational.of(digits * 10n ** BigInt(shift)) : Rational.of(digits, 10n ** BigInt(-shift));
  }

  /** The decimal that a double prints as, so 0.1 is exactly one tenth. */
  static fromNumber(value: number): Rational {
    return Number.isSafeInteger(value) ? Rational.of(value) : Rational.fromDecimal(String(value));
  }

  get sign(): -1 | 0 | 1 {
    return this.top < 0n ? -1 : this.top > 0n ? 1 : 0;
  }

  get isZero(): boolean {
    return this.top === 0n;
  }

  get isOne(): boolean {
    return this.top === 1n && this.bottom === 1n;
  }

  get isInteger(): boolean {
    return this.bottom === 1n;
  }

  add(other: Rational): Rational {
    if (this.bottom === other.bottom) return Rational.of(this.top + other.top, this.bottom);
    return Rational.of(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  sub(other: Rational): Rational {
    return this.add(other.neg());
  }

  mul(other: Rational): Rational {
    if (this.isInteger && other.isInteger) return new Rational(this.top * other.top, 1n);
    return Rational.of(this.top * other.top, this.bottom * other.bottom);
  }

  div(other: Rational): Rational {
    return Rational.of(this.top * other.bottom, this.bottom * other.top);
  }

  neg(): Rational {
    return new Rational(-this.top, this.bottom);
  }

  abs(): Rational {
    return this.top < 0n ? this.neg() : this;
  }

  inverse(): Rational {
    return Rational.of(this.bottom, this.top);
  }

  /** A whole power. The caller bounds the size of the result. */
  pow(exponent: bigint | number): Rational {
    const times = BigInt(exponent);
    return times < 0n ? this.inverse().pow(-times) : new Rational(this.top ** times, this.bottom ** times);
  }

  /** The real `degree`-th root, if it is rational. */
  root(degree = 2): Rational | undefined {
    if (this.top < 0n) return degree % 2 === 1 ? this.neg().root(degree)?.neg() : undefined;
    const candidate = new Rational(floorRoot(this.top, degree), floorRoot(this.bottom, degree));
    return candidate.pow(degree).equals(this) ? candidate : undefined;
  }

  compare(other: Rational): -1 | 0 | 1 {
    const difference = this.top * other.bottom - other.top * this.bottom;
    return difference < 0n ? -1 : difference > 0n ? 1 : 0;
  }

  equals(other: Rational): boolean {
    return this.top === other.top && this.bottom === other.bottom;
  }

  floor(): bigint {
    const quotient = this.top / this.bottom;
    return this.top < 0n && this.bottom !== 1n ? quotient - 1n : quotient;
  }

  ceil(): bigint {
    return -this.neg().floor();
  }

  /** Rounds to decimal places as schools do: a half goes away from zero. */
  round(places = 0): Rational {
    const scale = Rational.of(10).pow(places);
    const rounded = Rational.of(this.abs().mul(scale).add(Rational.of(1, 2)).floor()).div(scale);
    return this.top < 0n ? rounded.neg() : rounded;
  }

  toNumber(): number {
    const [top, bottom] = [Number(this.top), Number(this.bottom)];
    if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
    const shift = bitLength(this.top) - bitLength(this.bottom) - 64;
    const scaled = shift > 0 ? this.top / (this.bottom << BigInt(shift)) : (this.top << BigInt(-shift)) / this.bottom;
    return Number(scaled) * 2 ** -64 * 2 ** (shift + 64);
  }

  /** Rounded to `places`, trailing zeros kept. */
  toFixed(places: number): string {
    const rounded = this.round(places);
    if (places <= 0) return String(rounded.top);
    const digits = String(rounded.abs().mul(Rational.of(10).pow(places)).top).padStart(places + 1, '0');
    return `${rounded.top < 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
  }

  /** The exact decimal, if it ends. */
  toDecimal(): string | undefined {
    if (this.isInteger) return String(this.top);
    let [rest, places] = [this.bottom, 0];
    for (; rest !== 1n; places++) {
      const common = gcdBig(rest, 10n);
      if (common === 1n) return undefined;
      rest /= common;
    }
    return this.toFixed(places);
  }

  toString(): string {
    return this.bottom === 1n ? String(this.top) : `${this.top}/${this.bottom}`;
  }
}
