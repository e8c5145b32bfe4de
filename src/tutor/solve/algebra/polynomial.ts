import { decimal, neg, num, power, product, sum, symbol } from '../../../expr/build.js';
import { gcdBig, lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { attempt, GiveUp, spend } from '../../../kernel/budget.js';

/** A number times powers. In a polynomial they are whole powers of letters, never the 0th; see also `Monomial`. */
export interface Term<Powers = ReadonlyMap<string, number>> {
  readonly coefficient: Rational;
  readonly powers: Powers;
}

export interface TermStyle {
  /** Write 0.5x rather than (1/2)x. */
  readonly decimals?: boolean;
}

const NO_LETTERS: ReadonlyMap<string, number> = new Map();
export const asRational = (value: Rational | bigint | number): Rational =>
  value instanceof Rational ? value : Rational.of(value);
const lettersOf = (term: Term): string[] => [...term.powers.keys()].sort();

export const termDegree = (term: Term): number => [...term.powers.values()].reduce((total, each) => total + each, 0);

/** Like terms have the same key. */
export const termKey = (term: Term): string =>
  lettersOf(term)
    .map((letter) => `${letter}^${term.powers.get(letter)}`)
    .join(' ');

export function multiplyTerms(a: Term, b: Term): Term {
  const powers = new Map(a.powers);
  for (const [letter, exponent] of b.powers) {
    const total = (powers.get(letter) ?? 0) + exponent;
    if (total === 0) powers.delete(letter);
    else powers.set(letter, total);
  }
  return { coefficient: a.coefficient.mul(b.coefficient), powers };
}

/** The quotient may have negative exponents. */
export const divideTerms = (a: Term, b: Term): Term =>
  multiplyTerms(a, {
    coefficient: b.coefficient.inverse(),
    powers: new Map([...b.powers].map(([letter, exponent]) => [letter, -exponent])),
  });

/** The largest positive number that each of these is a whole multiple of. */
export const commonNumber = (values: readonly Rational[]): Rational =>
  Rational.of(
    values.reduce((common, value) => gcdBig(common, value.top), 0n),
    values.reduce((common, value) => lcmBig(common, value.bottom), 1n),
  );

/** Its coefficient is positive. */
export function greatestCommonTerm(terms: readonly Term[]): Term {
  const lowest = [...(terms[0]?.powers.keys() ?? [])].map(
    (letter) => [letter, Math.min(...terms.map((term) => term.powers.get(letter) ?? 0))] as const,
  );
  const coefficient = commonNumber(terms.map((term) => term.coefficient));
  return { coefficient, powers: new Map(lowest.filter(([, least]) => least > 0)) };
}

/** `3x²y`, with a minus sign outside. */
export function termToExpr(term: Term, style: TermStyle = {}): Expr {
  const size = term.coefficient.abs();
  const letters = lettersOf(term).map((letter) => {
    const exponent = term.powers.get(letter) ?? 1;
    return exponent === 1 ? symbol(letter) : power(symbol(letter), num(exponent));
  });
  const written = product(...(size.isOne ? [] : [style.decimals ? decimal(size) : num(size)]), ...letters);
  return term.coefficient.sign < 0 ? neg(written) : written;
}

/** Standard form: highest degree first, then alphabetical. */
function compareTerms(a: Term, b: Term): number {
  const byDegree = termDegree(b) - termDegree(a);
  if (byDegree !== 0) return byDegree;
  for (const letter of [...a.powers.keys(), ...b.powers.keys()].sort()) {
    const byLetter = (b.powers.get(letter) ?? 0) - (a.powers.get(letter) ?? 0);
    if (byLetter !== 0) return byLetter;
  }
  return 0;
}

/** A polynomial in any letters, in standard form. It only proposes steps: the kernel has its own arithmetic. */
export class Polynomial {
  static readonly ZERO = new Polynomial([]);
  static readonly ONE = new Polynomial([{ coefficient: Rational.ONE, powers: NO_LETTERS }]);

  private constructor(readonly terms: readonly Term[]) {}

  /** Collects like terms. */
  static of(terms: readonly Term[]): Polynomial {
    if (terms.length === 1) return terms[0]?.coefficient.isZero ? Polynomial.ZERO : new Polynomial(terms);
    spend(terms.length);
    const collected = new Map<string, Term>();
    for (const term of terms) {
      const key = termKey(term);
      const like = collected.get(key);
      collected.set(key, like ? { ...term, coefficient: like.coefficient.add(term.coefficient) } : term);
    }
    return new Polynomial([...collected.values()].filter((term) => !term.coefficient.isZero).sort(compareTerms));
  }

  static constant(value: Rational | bigint | number): Polynomial {
    return Polynomial.of([{ coefficient: asRational(value), powers: NO_LETTERS }]);
  }

  static letter(name: string, exponent = 1): Polynomial {
    if (exponent === 0) return Polynomial.ONE;
    return new Polynomial([{ coefficient: Rational.ONE, powers: new Map([[name, exponent]]) }]);
  }

  /** From the coefficients of 1, x, x²… */
  static fromCoefficients(letter: string, coefficients: readonly (Rational | bigint | number)[]): Polynomial {
    return Polynomial.of(coefficients.flatMap((each, at) => Polynomial.letter(letter, at).scale(each).terms));
  }

  get isZero(): boolean {
    return this.terms.length === 0;
  }

  /** The value, if there are no letters. */
  get value(): Rational | undefined {
    return this.leading.powers.size === 0 ? this.leading.coefficient : undefined;
  }

  get leading(): Term {
    return this.terms[0] ?? { coefficient: Rational.ZERO, powers: NO_LETTERS };
  }

  /** In alphabetical order. */
  get letters(): string[] {
    return [...new Set(this.terms.flatMap((term) => [...term.powers.keys()]))].sort();
  }

  /** The degree in one letter, or the total degree. A constant has degree 0. */
  degree(letter?: string): number {
    if (letter === undefined) return termDegree(this.leading);
    return this.terms.reduce((most, term) => Math.max(most, term.powers.get(letter) ?? 0), 0);
  }

  /** What multiplies `letter` to the power `exponent`: a polynomial in the other letters. */
  coefficient(letter: string, exponent: number): Polynomial {
    const wanted = this.terms.filter((term) => (term.powers.get(letter) ?? 0) === exponent);
    return new Polynomial(wanted.map((term) => divideTerms(term, Polynomial.letter(letter, exponent).leading)));
  }

  /** The coefficients of 1, x, x²…, unless there is another letter. */
  coefficients(letter: string): Rational[] | undefined {
    if (this.letters.some((other) => other !== letter)) return undefined;
    const found = Array.from({ length: this.degree(letter) + 1 }, () => Rational.ZERO);
    for (const term of this.terms) found[termDegree(term)] = term.coefficient;
    return found;
  }

  add(other: Polynomial): Polynomial {
    return Polynomial.of([...this.terms, ...other.terms]);
  }

  sub(other: Polynomial): Polynomial {
    return this.add(other.neg());
  }

  neg(): Polynomial {
    return this.scale(-1);
  }

  scale(by: Rational | bigint | number): Polynomial {
    const factor = asRational(by);
    if (factor.isZero) return Polynomial.ZERO;
    return new Polynomial(this.terms.map((term) => ({ ...term, coefficient: term.coefficient.mul(factor) })));
  }

  mul(other: Polynomial): Polynomial {
    return Polynomial.of(this.terms.flatMap((mine) => other.terms.map((theirs) => multiplyTerms(mine, theirs))));
  }

  pow(exponent: number): Polynomial {
    if (exponent === 0) return Polynomial.ONE;
    const half = this.pow(Math.floor(exponent / 2));
    return exponent % 2 === 0 ? half.mul(half) : half.mul(half).mul(this);
  }

  /** Long division by a divisor that is not zero. */
  divide(divisor: Polynomial): { quotient: Polynomial; remainder: Polynomial } {
    const [quotient, remainder]: [Term[], Term[]] = [[], []];
    let rest: Polynomial = this;
    while (!rest.isZero) {
      const next = divideTerms(rest.leading, divisor.leading);
      if ([...next.powers.values()].some((exponent) => exponent < 0)) {
        remainder.push(rest.leading);
        rest = new Polynomial(rest.terms.slice(1));
      } else {
        quotient.push(next);
        rest = rest.sub(divisor.mul(new Polynomial([next])));
      }
    }
    return { quotient: new Polynomial(quotient), remainder: new Polynomial(remainder) };
  }

  /** The quotient, if there is no remainder. */
  divideExactly(divisor: Polynomial): Polynomial | undefined {
    if (divisor.isZero || divisor.letters.some((letter) => divisor.degree(letter) > this.degree(letter))) {
      return this.isZero && !divisor.isZero ? this : undefined;
    }
    const { quotient, remainder } = this.divide(divisor);
    return remainder.isZero ? quotient : undefined;
  }

  substitute(letter: string, replacement: Polynomial | Rational): Polynomial {
    const value = replacement instanceof Polynomial ? replacement : Polynomial.constant(replacement);
    const exponents = new Set(this.terms.map((term) => term.powers.get(letter) ?? 0));
    return Polynomial.of([...exponents].flatMap((each) => this.coefficient(letter, each).mul(value.pow(each)).terms));
  }

  /** The number that leaves whole, coprime coefficients and a positive leading one when it is taken out. */
  content(): Rational {
    if (this.isZero) return Rational.ONE;
    const size = commonNumber(this.terms.map((term) => term.coefficient));
    return this.leading.coefficient.sign < 0 ? size.neg() : size;
  }

  primitive(): Polynomial {
    return this.scale(this.content().inverse());
  }

  /** The greatest common factor of the terms, with the sign of the leading one. */
  commonFactor(): Polynomial {
    return new Polynomial([{ coefficient: this.content(), powers: greatestCommonTerm(this.terms).powers }]);
  }

  equals(other: Polynomial): boolean {
    return (
      this.terms.length === other.terms.length &&
      this.terms.every((term, at) => {
        const theirs = other.terms[at] as Term;
        return term.coefficient.equals(theirs.coefficient) && compareTerms(term, theirs) === 0;
      })
    );
  }

  toExpr(style?: TermStyle): Expr {
    return sum(...this.terms.map((term) => termToExpr(term, style)));
  }
}

const MOST_DEGREE = 1000;
const MOST_PRODUCTS = 2000;
const MOST_DIGITS = 2000;

/** Whether a product is small enough to multiply out. */
export const canMultiply = (a: Polynomial, b: Polynomial): boolean =>
  a.terms.length * b.terms.length <= MOST_PRODUCTS && a.degree() + b.degree() <= MOST_DEGREE;

/** A whole power, unless it is too large to write out. */
export function boundedPower(base: Polynomial, exponent: number): Polynomial | undefined {
  const digits = Math.max(1, ...base.terms.map((term) => String(term.coefficient).length));
  if (exponent * digits > MOST_DIGITS || exponent * base.degree() > MOST_DEGREE) return undefined;
  if (base.terms.length <= 1) return base.pow(exponent);
  if (exponent > 30) return undefined;
  let result = Polynomial.ONE;
  for (let done = 0; done < exponent; done++) {
    if (!canMultiply(result, base)) return undefined;
    result = result.mul(base);
  }
  return result;
}

/** Multiplies an expression out. Undefined if it is no polynomial over the rationals, or is far too large. */
export function toPolynomial(expr: Expr): Polynomial | undefined {
  switch (expr.kind) {
    case 'number':
      return Polynomial.constant(expr.value);
    case 'symbol':
      return Polynomial.letter(expr.name);
    case 'neg':
      return toPolynomial(expr.arg)?.neg();
    case 'sum': {
      const parts = expr.terms.map(toPolynomial);
      return parts.every((part) => part !== undefined) ? Polynomial.of(parts.flatMap((part) => part.terms)) : undefined;
    }
    case 'product':
      return expr.factors
        .map(toPolynomial)
        .reduce((total, part) => (total && part && canMultiply(total, part) ? total.mul(part) : undefined));
    case 'quotient': {
      const bottom = toPolynomial(expr.bottom)?.value;
      return bottom && !bottom.isZero ? toPolynomial(expr.top)?.scale(bottom.inverse()) : undefined;
    }
    case 'power': {
      const [base, exponent] = [toPolynomial(expr.base), toPolynomial(expr.exponent)?.value];
      if (!base || !exponent?.isInteger || (base.isZero && exponent.sign <= 0)) return undefined;
      if (exponent.sign >= 0) return boundedPower(base, Number(exponent.top));
      return base.value && boundedPower(Polynomial.constant(base.value.inverse()), -Number(exponent.top));
    }
    default:
      return undefined;
  }
}

/** The result, unless it takes more than about `most` products of terms. */
export function bounded<Result>(most: number, compute: () => Result): Result | undefined {
  const result = attempt(most, compute);
  return result instanceof GiveUp ? undefined : result;
}
