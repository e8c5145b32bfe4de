import { Rational } from '../../expr/rational.js';
import type { Algebra, Atom, Fraction } from './atoms.js';
import * as F from './fraction.js';
import type { Polynomial } from './polynomial.js';
import * as P from './polynomial.js';

/** Below this, the bases that `primePowers` gives are prime. */
const PRIME_BELOW = 4_000_000n;

const isRational = ({ set }: Atom): boolean => set !== 'real';
const argOf = ({ args: [arg = F.NOUGHT] }: Atom): Fraction => arg;

/** A value that is rational just if the given one is. */
export function irrationalPart(algebra: Algebra, { top, bottom }: Fraction): Fraction {
  const divisors = bottom.filter(({ base }) => !algebra.atomsIn(base).every(isRational));
  const terms = [...top].filter(([term]) => divisors.length > 0 || !algebra.atomsIn(P.term(term)).every(isRational));
  return terms.length === 0 ? F.NOUGHT : { top: P.primitive(new Map(terms)).part, bottom: divisors };
}

/** Sums and products of integers and their roots are algebraic integers, which are rational only if they are whole. */
export function isIntegral(algebra: Algebra, { top, bottom }: Fraction): boolean {
  return (
    bottom.length === 0 &&
    [...top.values()].every(({ isInteger }) => isInteger) &&
    algebra
      .atomsIn(top)
      .every((atom) => atom.set === 'integer' || (atom.kind === 'root' && isIntegral(algebra, argOf(atom))))
  );
}

function isLogOfPrime(atom: Atom | undefined): boolean {
  const arg = atom?.kind === 'ln' ? F.constantOf(argOf(atom)) : undefined;
  return arg?.isInteger === true && arg.compare(Rational.ONE) > 0 && arg.top < PRIME_BELOW;
}

/** By Lindemann's theorem for π, powers of e and logarithms, and by unique factorisation for quotients of logarithms. */
export function isKnownIrrational(algebra: Algebra, { top, bottom: [divisor, another] }: Fraction): boolean {
  const isSumOfLogs = (p: Polynomial): boolean =>
    p.size > 0 && [...p.keys()].every((term) => isLogOfPrime(F.loneAtom(algebra, F.whole(P.term(term)))));
  if (divisor) {
    const { base, power } = divisor;
    return !another && power === 1 && isSumOfLogs(top) && isSumOfLogs(base) && !P.divideExactly(top, base);
  }
  const [atom, other] = algebra.atomsIn(top);
  const isPowerOfE = atom?.kind === 'exp' && F.constantOf(argOf(atom))?.isZero === false;
  return isSumOfLogs(top) || (!other && (atom?.kind === 'pi' || isPowerOfE));
}
