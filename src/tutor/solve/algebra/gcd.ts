import { Polynomial } from './polynomial.js';

/** The part of a polynomial that is a factor and is free of `letter`. */
export function contentIn(polynomial: Polynomial, letter: string): Polynomial {
  const exponents = new Set(polynomial.terms.map((term) => term.powers.get(letter) ?? 0));
  return [...exponents].map((each) => polynomial.coefficient(letter, each)).reduce(polynomialGcd, Polynomial.ZERO);
}

const primitiveIn = (polynomial: Polynomial, letter: string): Polynomial =>
  polynomial.isZero ? polynomial : polynomial.divide(contentIn(polynomial, letter)).quotient.primitive();

/** The remainder in `letter`, up to a factor that is free of it. */
function pseudoRemainder(dividend: Polynomial, divisor: Polynomial, letter: string): Polynomial {
  const degree = divisor.degree(letter);
  const lead = divisor.coefficient(letter, degree);
  let rest = dividend;
  while (!rest.isZero && rest.degree(letter) >= degree) {
    const top = rest.degree(letter);
    const multiple = rest.coefficient(letter, top).mul(Polynomial.letter(letter, top - degree));
    rest = rest.mul(lead).sub(divisor.mul(multiple)).primitive();
  }
  return rest;
}

/** The greatest common divisor, with whole, coprime coefficients. */
export function polynomialGcd(first: Polynomial, second: Polynomial): Polynomial {
  if (first.isZero || second.isZero) return first.add(second).primitive();
  const letter = first.letters.find((each) => second.degree(each) > 0);
  if (letter === undefined) return Polynomial.ONE;
  if (first.terms.length === 1 || second.terms.length === 1) {
    const [a, b] = [first.commonFactor().primitive(), second.commonFactor().primitive()];
    return a.add(b).commonFactor().primitive();
  }
  let [a, b] = [primitiveIn(first, letter), primitiveIn(second, letter)];
  while (!b.isZero) [a, b] = [b, primitiveIn(pseudoRemainder(a, b, letter), letter)];
  return a.mul(polynomialGcd(contentIn(first, letter), contentIn(second, letter)));
}

export const polynomialLcm = (a: Polynomial, b: Polynomial): Polynomial =>
  a.mul(b.divide(polynomialGcd(a, b)).quotient).primitive();
