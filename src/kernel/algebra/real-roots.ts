import { absBig, gcdBig, Rational } from '../../expr/rational.js';
import { spend, wordsOf } from '../budget.js';
import { coefficientsIn, constantOf, type Polynomial, primitive } from './polynomial.js';

/** Whole coefficients from the constant term up, the last not zero. */
export type Dense = readonly bigint[];

/** A positive multiple of a polynomial in one atom. */
export function toDense(p: Polynomial, atom: number): Dense {
  const { unit, part } = primitive(p);
  return coefficientsIn(part, atom).map((coefficient) => (constantOf(coefficient) as Rational).top * BigInt(unit.sign));
}

export function signAt(p: Dense, { top, bottom }: Rational): number {
  spend((p.length * (wordsOf(bottom) + wordsOf(top))) / 4);
  let [value, scale] = [0n, 1n];
  for (let at = p.length - 1; at >= 0; at--) {
    value = value * top + (p[at] as bigint) * scale;
    scale *= bottom;
  }
  return value < 0n ? -1 : value > 0n ? 1 : 0;
}

/** A negative multiple of the remainder of `a` on division by `b`. */
function negatedRemainder(a: Dense, b: Dense): Dense {
  const lead = b.at(-1) as bigint;
  let rest = [...a];
  while (rest.length >= b.length) {
    const [shift, top] = [rest.length - b.length, (rest.at(-1) as bigint) * (lead < 0n ? -1n : 1n)];
    spend(rest.length * wordsOf(top));
    rest = rest.map((value, at) => value * absBig(lead) - top * (b[at - shift] ?? 0n));
    while (rest.at(-1) === 0n) rest.pop();
  }
  spend(wordsOf(rest[0] ?? 0n) ** 2);
  const common = rest.reduce(gcdBig, 0n);
  return rest.map((value) => -value / common);
}

/** Gives Sturm's count at a point. Between two points that are not roots, it falls by the number of distinct roots. */
export function sturmCounter(p: Dense): (point: Rational) => number {
  const chain = [p];
  let next: Dense = p.slice(1).map((value, at) => value * BigInt(at + 1));
  while (next.length > 0) {
    const last = chain.at(-1) as Dense;
    chain.push(next);
    next = negatedRemainder(last, next);
  }
  return (point) => {
    const signs = chain.map((link) => signAt(link, point)).filter((sign) => sign !== 0);
    return signs.filter((sign, at) => at > 0 && sign !== signs[at - 1]).length;
  };
}

/** An open interval that holds exactly one root, and whose ends are not roots. */
export type Bracket = readonly [Rational, Rational];

const HALF = Rational.of(1, 2);

/** Brackets all real roots, in order, none more widely than `width`. */
export function isolateRoots(p: Dense, width?: Rational): Bracket[] {
  const countAt = sturmCounter(p);
  const brackets: Bracket[] = [];
  const search = (low: Rational, high: Rational, atLow: number, atHigh: number): void => {
    if (atLow === atHigh) return;
    if (atLow - atHigh === 1 && (!width || high.sub(low).compare(width) < 0)) {
      brackets.push([low, high]);
      return;
    }
    let middle = low.add(high).mul(HALF);
    while (signAt(p, middle) === 0) middle = low.add(middle).mul(HALF);
    const atMiddle = countAt(middle);
    search(low, middle, atLow, atMiddle);
    search(middle, high, atMiddle, atHigh);
  };
  // Cauchy's bound.
  const size = p.reduce((total, value) => total + absBig(value), 0n);
  const bound = Rational.of(size / absBig(p.at(-1) ?? 1n) + 2n);
  search(bound.neg(), bound, countAt(bound.neg()), countAt(bound));
  return brackets;
}

export function rationalRoots(p: Dense): Rational[] {
  const lead = Rational.of(absBig(p.at(-1) ?? 1n));
  // A rational root is a multiple of 1/lead, and a narrow bracket holds at most one of those.
  return isolateRoots(p, lead.inverse()).flatMap(([low, high]) => {
    const candidate = Rational.of(high.mul(lead).floor()).div(lead);
    return candidate.compare(low) > 0 && signAt(p, candidate) === 0 ? [candidate] : [];
  });
}
