import { neg, num, power, product } from '../../../expr/build.js';
import { gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contentIn } from './gcd.js';
import { bounded, divideTerms, Polynomial, type Term, termDegree } from './polynomial.js';
import { type Dense, PrimeField } from './prime-field.js';

export interface Factor {
  /** Irreducible, with whole, coprime coefficients and a positive leading one. */
  readonly factor: Polynomial;
  readonly multiplicity: number;
}

export interface Factored {
  readonly constant: Rational;
  /** Single letters first, then by degree. */
  readonly factors: readonly Factor[];
}

const MOST_PACKED_DEGREE = 40;
const MOST_WORK = 150_000;

type Search = Polynomial | 'irreducible' | 'too-hard';

/** The term whose `degree`-th power is this one. */
export function termRoot(term: Term, degree: number): Term | undefined {
  const coefficient = term.coefficient.root(degree);
  const powers = new Map([...term.powers].map(([letter, exponent]) => [letter, exponent / degree]));
  return coefficient && [...powers.values()].every(Number.isInteger) ? { coefficient, powers } : undefined;
}

/** The polynomial, with a positive leading term, whose square is this one. */
export function polynomialSquareRoot(square: Polynomial): Polynomial | undefined {
  const first = termRoot(square.leading, 2);
  if (!first) return undefined;
  let root = Polynomial.of([first]);
  for (let rest = square.sub(root.mul(root)); !rest.isZero; rest = square.sub(root.mul(root))) {
    const next = divideTerms(rest.leading, root.scale(2).leading);
    if ([...next.powers.values()].some((exponent) => exponent < 0)) return undefined;
    if (root.terms.length > square.terms.length + 2) return undefined;
    root = root.add(Polynomial.of([next]));
  }
  return root;
}

/** ax² + bx + c has a factor in x exactly when b² − 4ac is a square. */
function quadraticFactor(polynomial: Polynomial, letter: string): Search {
  const [c, b, a] = [0, 1, 2].map((each) => polynomial.coefficient(letter, each)) as [
    Polynomial,
    Polynomial,
    Polynomial,
  ];
  const root = polynomialSquareRoot(b.mul(b).sub(a.mul(c).scale(4)));
  if (!root) return 'irreducible';
  const multiple = a.scale(2).mul(Polynomial.letter(letter)).add(b).sub(root);
  return multiple.divide(contentIn(multiple, letter)).quotient;
}

function* choices<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  else {
    for (const [at, item] of items.entries()) {
      for (const rest of choices(items.slice(at + 1), size - 1)) yield [item, ...rest];
    }
  }
}

/** Packs all letters into powers of one (Kronecker), factors that modulo a large prime, and tries each combination. */
function packedFactor(polynomial: Polynomial): Search {
  let stride = 1;
  const places = polynomial.letters.map((letter) => {
    const place = { letter, stride, base: polynomial.degree(letter) + 1 };
    stride *= place.base;
    return place;
  });
  const pack = (term: Term): number =>
    places.reduce((total, place) => total + place.stride * (term.powers.get(place.letter) ?? 0), 0);
  const unpack = (dense: Dense): Polynomial =>
    Polynomial.of(
      dense.map((coefficient, at) => {
        const digits = places.map((place) => [place.letter, Math.floor(at / place.stride) % place.base] as const);
        return { coefficient: Rational.of(coefficient), powers: new Map(digits.filter(([, digit]) => digit > 0)) };
      }),
    ).primitive();

  const degree = Math.max(...polynomial.terms.map(pack));
  if (degree > MOST_PACKED_DEGREE) return 'too-hard';
  const packed = new Array<bigint>(degree + 1).fill(0n);
  for (const term of polynomial.terms) packed[pack(term)] = term.coefficient.top;
  const field = PrimeField.largeEnoughFor(packed);
  if (!field) return 'too-hard';
  const pieces = field.factors(packed);
  const atTwo = (dense: Dense): bigint => dense.reduceRight((total, each) => 2n * total + each, 0n);
  const multiple = atTwo(packed) * (packed.at(-1) as bigint);
  for (let size = 1; 2 * size <= pieces.length; size++) {
    for (const chosen of choices(pieces, size)) {
      const lifted = field.lift(chosen.reduce((all, each) => field.multiply(all, each), packed.slice(-1)));
      // A factor's value divides the polynomial's, which rules out nearly every combination without a long division.
      if (multiple % (atTwo(lifted) || 1n) !== 0n) continue;
      const candidate = unpack(lifted);
      if (polynomial.divideExactly(candidate)) return candidate;
    }
  }
  return 'irreducible';
}

/** Aⁿ ± Bⁿ has the factor A ± B, unless it is a sum and n is even. */
function binomialFactor({ terms }: Polynomial): Search {
  const exponents = terms.flatMap((term) => [...term.powers.values()]);
  const common = Number(exponents.map(BigInt).reduce(gcdBig));
  const [first, second] = terms as [Term, Term];
  const size = { ...second, coefficient: second.coefficient.abs() };
  const subtracted = second.coefficient.sign < 0;
  for (let degree = 2; degree <= common; degree++) {
    const [a, b] = [termRoot(first, degree), termRoot(size, degree)];
    if (!a || !b || (!subtracted && degree % 2 === 0)) continue;
    return Polynomial.of([a, subtracted ? { ...b, coefficient: b.coefficient.neg() } : b]);
  }
  // By Capelli's theorem the only other way to factor is A⁴ + 4B⁴.
  for (const [one, other] of [terms, terms.toReversed()] as [Term, Term][]) {
    const [a, b] = [termRoot(one, 4), termRoot(Polynomial.of([other]).scale(Rational.of(1, 4)).leading, 4)];
    if (!a || !b) continue;
    const [left, right] = [Polynomial.of([a]), Polynomial.of([b])];
    return left.add(right).pow(2).add(right.pow(2));
  }
  return 'irreducible';
}

/** Some proper factor of a polynomial whose terms have no common factor. */
function properFactor(polynomial: Polynomial): Search {
  if (polynomial.degree() === 1) return 'irreducible';
  if (polynomial.terms.length === 2) return binomialFactor(polynomial);
  const letters = polynomial.letters.sort((a, b) => polynomial.degree(a) - polynomial.degree(b));
  const letter = letters[0] as string;
  const content = letters.map((each) => contentIn(polynomial, each)).find((each) => each.degree() > 0);
  if (content) return content;
  if (polynomial.degree(letter) === 1) return 'irreducible';
  if (polynomial.degree(letter) === 2) return quadraticFactor(polynomial, letter);
  if (letters.length === 1 || polynomial.terms.some((term) => termDegree(term) < polynomial.degree())) {
    return packedFactor(polynomial);
  }
  // When all terms have the same degree, one letter can be set to 1 and put back afterwards.
  const found = properFactor(polynomial.substitute(letter, Rational.ONE).primitive());
  if (typeof found === 'string') return found;
  const restored = (term: Term) =>
    Polynomial.letter(letter, found.degree() - termDegree(term)).mul(Polynomial.of([term]));
  return Polynomial.of(found.terms.flatMap((term) => restored(term).terms));
}

function split(polynomial: Polynomial): Factored | undefined {
  if (polynomial.value) return { constant: polynomial.value, factors: [] };
  const common = polynomial.commonFactor();
  const found = common.letters.map((each) => ({ factor: Polynomial.letter(each), multiplicity: common.degree(each) }));
  const waiting = polynomial.terms.length > 1 ? [polynomial.divide(common).quotient] : [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const part = next;
    const known = found.find(({ factor }) => factor.equals(part));
    const factor = known ? 'irreducible' : properFactor(part);
    if (factor === 'too-hard') return undefined;
    if (known) known.multiplicity++;
    else if (factor === 'irreducible') found.push({ factor: part, multiplicity: 1 });
    else waiting.push(part.divide(factor).quotient.primitive(), factor.primitive());
  }
  const rank = ({ factor }: Factor): number => (factor.terms.length === 1 ? 0 : factor.degree());
  return { constant: polynomial.content(), factors: found.sort((a, b) => rank(a) - rank(b)) };
}

/** The complete factorisation over the rationals. Undefined if the polynomial is too large to be sure of it. */
export const factorise = (polynomial: Polynomial): Factored | undefined => bounded(MOST_WORK, () => split(polynomial));

/** `-3x(x + 1)²`, with a minus sign outside. */
export function factoredToExpr({ constant, factors }: Factored): Expr {
  const parts = factors.map(({ factor, multiplicity }) =>
    multiplicity === 1 ? factor.toExpr() : power(factor.toExpr(), num(multiplicity)),
  );
  const written = product(...(constant.abs().isOne ? [] : [num(constant.abs())]), ...parts);
  return constant.sign < 0 ? neg(written) : written;
}

/** The distinct rational roots of a polynomial in one letter, in increasing order. */
export function rationalRoots({ factors }: Factored): Rational[] {
  return factors
    .flatMap(({ factor }) => {
      const [constant, slope, ...higher] = factor.coefficients(factor.letters[0] as string) ?? [];
      return constant && slope && higher.length === 0 ? [constant.neg().div(slope)] : [];
    })
    .sort((a, b) => a.compare(b));
}
