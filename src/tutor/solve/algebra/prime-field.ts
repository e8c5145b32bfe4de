import { absBig, bitLength, floorRoot } from '../../../expr/rational.js';
import { spend } from '../../../kernel/budget.js';

/** The coefficients of 1, x, x²… with no zeros at the end. */
export type Dense = readonly bigint[];

const MERSENNE_EXPONENTS = [13, 17, 19, 31, 61, 89, 107, 127, 521];
const degreeOf = (polynomial: Dense): number => polynomial.length - 1;
const trimmed = (polynomial: Dense): Dense => polynomial.slice(0, polynomial.findLastIndex((each) => each !== 0n) + 1);

/** Polynomials modulo an odd prime, factored by the method of Cantor and Zassenhaus. */
export class PrimeField {
  private seed = 1n;

  private constructor(private readonly prime: bigint) {}

  /** A field so large that any factor over the integers can be read off from its image (Mignotte's bound). */
  static largeEnoughFor(polynomial: Dense): PrimeField | undefined {
    const norm = floorRoot(polynomial.reduce((total, each) => total + each * each, 0n)) + 1n;
    const bits = bitLength(norm * absBig(polynomial.at(-1) ?? 1n)) + polynomial.length;
    const exponent = MERSENNE_EXPONENTS.find((each) => each > bits);
    return exponent === undefined ? undefined : new PrimeField((1n << BigInt(exponent)) - 1n);
  }

  multiply(a: Dense, b: Dense): Dense {
    spend((a.length * b.length) / 8);
    const result = new Array<bigint>(a.length + b.length).fill(0n);
    a.forEach((left, i) => {
      b.forEach((right, j) => {
        result[i + j] = (result[i + j] as bigint) + left * right;
      });
    });
    return this.reduce(result);
  }

  /** The integer coefficients nearest to zero. */
  lift(polynomial: Dense): Dense {
    return polynomial.map((each) => (each > this.prime / 2n ? each - this.prime : each));
  }

  /** The monic irreducible factors, each as often as it divides. */
  factors(polynomial: Dense): Dense[] {
    const found: Dense[] = [];
    let rest = this.monic(this.reduce(polynomial));
    let frobenius: Dense = [0n, 1n];
    for (let degree = 1; 2 * degree <= degreeOf(rest); degree++) {
      frobenius = this.power(frobenius, this.prime, rest);
      for (const factor of this.split(this.gcd(rest, this.minusPower(frobenius, 1)), degree)) {
        for (let [quotient, remainder] = this.divide(rest, factor); remainder.length === 0; ) {
          found.push(factor);
          rest = quotient;
          [quotient, remainder] = this.divide(rest, factor);
        }
      }
    }
    return degreeOf(rest) > 0 ? [...found, rest] : found;
  }

  /** Splits a product of distinct irreducible factors that all have the same degree. */
  private split(polynomial: Dense, degree: number): Dense[] {
    if (degreeOf(polynomial) <= degree) return degreeOf(polynomial) > 0 ? [polynomial] : [];
    for (;;) {
      const trial = polynomial.slice(1).map(() => this.next());
      const half = this.power(trial, (this.prime ** BigInt(degree) - 1n) / 2n, polynomial);
      const part = this.gcd(polynomial, this.minusPower(half, 0));
      if (degreeOf(part) > 0 && degreeOf(part) < degreeOf(polynomial)) {
        return [...this.split(part, degree), ...this.split(this.divide(polynomial, part)[0], degree)];
      }
    }
  }

  private next(): bigint {
    this.seed = (this.seed * 6364136223846793005n + 1442695040888963407n) % (1n << 64n);
    return (this.seed >> 16n) % this.prime;
  }

  private reduce(polynomial: Dense): Dense {
    return trimmed(polynomial.map((each) => ((each % this.prime) + this.prime) % this.prime));
  }

  private minusPower(polynomial: Dense, exponent: number): Dense {
    return this.reduce([...polynomial, 0n, 0n].map((each, at) => (at === exponent ? each - 1n : each)));
  }

  private monic(polynomial: Dense): Dense {
    let [a, b, inverse, next] = [polynomial.at(-1) ?? 1n, this.prime, 1n, 0n];
    while (b !== 0n) [a, b, inverse, next] = [b, a % b, next, inverse - (a / b) * next];
    return this.multiply(polynomial, [inverse]);
  }

  /** By a monic divisor. */
  private divide(dividend: Dense, divisor: Dense): [quotient: Dense, remainder: Dense] {
    spend((Math.max(0, dividend.length - divisor.length) * divisor.length) / 8);
    const rest = [...dividend];
    const quotient: bigint[] = [];
    for (let shift = dividend.length - divisor.length; shift >= 0; shift--) {
      const multiple = (rest.pop() as bigint) % this.prime;
      quotient.unshift(multiple);
      for (let at = 0; at < degreeOf(divisor); at++) {
        rest[shift + at] = (rest[shift + at] as bigint) - multiple * (divisor[at] as bigint);
      }
    }
    return [this.reduce(quotient), this.reduce(rest)];
  }

  private gcd(first: Dense, second: Dense): Dense {
    let [a, b] = [first, this.monic(second)];
    while (b.length > 0) [a, b] = [b, this.monic(this.divide(a, b)[1])];
    return a;
  }

  private power(base: Dense, exponent: bigint, modulus: Dense): Dense {
    let result: Dense = [1n];
    for (const bit of exponent.toString(2)) {
      const squared = this.multiply(result, result);
      result = this.divide(bit === '1' ? this.multiply(squared, base) : squared, modulus)[1];
    }
    return result;
  }
}
