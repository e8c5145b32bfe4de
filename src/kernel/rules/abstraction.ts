import { Rational } from '../../expr/rational.js';
import { type Algebra, type Atom, atomsOfFraction, type Fraction } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import { Substitution } from '../algebra/normal-form.js';
import * as P from '../algebra/polynomial.js';
import { direction, pi } from '../algebra/trigonometry.js';
import { attempt } from '../budget.js';
import { type Branch, isImpossible, type Rule } from '../logic/branch.js';
import { all, any, compared, type Formula, type SignFact, substituted } from '../logic/formula.js';
import { NEGATIVE, NOT_NEGATIVE, NOT_POSITIVE, NOT_ZERO, POSITIVE, signBit, ZERO } from '../signs.js';
import { compareWithRanges, moreDigits, refresh, splitChoice, splitFactors } from './cases.js';
import { eliminateSymbol } from './elimination.js';
import { oneVariable, solveLinear } from './equations.js';
import { floorIs } from './integers.js';
import { eliminateRoot } from './roots.js';

const POLYNOMIAL_RULES: readonly Rule[] = [
  refresh,
  solveLinear,
  compareWithRanges,
  splitChoice,
  oneVariable,
  splitFactors,
  eliminateSymbol,
  moreDigits(256),
  eliminateRoot(true),
];

/** An atom with a symbol in its place, and its arguments in such symbols too. */
interface StandIn {
  readonly atom: Atom;
  readonly value: Fraction;
  readonly args: readonly Fraction[];
}

const sameSign = (algebra: Algebra, a: Fraction, b: Fraction): Formula =>
  any(...[NEGATIVE, ZERO, POSITIVE].map((sign) => all(compared(algebra, a, sign), compared(algebra, b, sign))));

function lemmaAbout(algebra: Algebra, { atom, value, args: [arg = F.NOUGHT] }: StandIn): Formula {
  const square = (x: Fraction): Fraction => F.multiply(algebra, x, x);
  const lessOne = (x: Fraction): Fraction => F.subtract(algebra, x, F.UNIT);
  const bySignOfArg = (holds: (size: Fraction) => Formula): Formula =>
    any(
      all(compared(algebra, arg, NOT_NEGATIVE), holds(arg)),
      all(compared(algebra, arg, NEGATIVE), holds(F.negate(arg))),
    );
  switch (atom.kind) {
    case 'root':
      return bySignOfArg((size) => compared(algebra, F.power(algebra, value, BigInt(atom.degree)), ZERO, size));
    case 'floor':
      return floorIs(algebra, arg, value);
    case 'exp':
      return all(
        sameSign(algebra, arg, lessOne(value)),
        any(compared(algebra, arg, ZERO), compared(algebra, lessOne(value), POSITIVE, arg)),
        // The tangent through the origin has the slope e.
        compared(algebra, value, POSITIVE, F.scale(arg, Rational.of(27, 10))),
      );
    case 'ln':
      return bySignOfArg((size) =>
        all(
          sameSign(algebra, value, lessOne(size)),
          compared(algebra, value, NOT_POSITIVE, lessOne(size)),
          compared(algebra, F.multiply(algebra, size, value), NOT_NEGATIVE, lessOne(size)),
        ),
      );
    case 'cos':
      return compared(algebra, square(value), NOT_POSITIVE, F.UNIT);
    case 'sin':
      return any(
        all(
          compared(algebra, arg, POSITIVE),
          compared(algebra, value, NEGATIVE, arg),
          compared(algebra, value, POSITIVE, F.negate(arg)),
        ),
        all(
          compared(algebra, arg, NEGATIVE),
          compared(algebra, value, POSITIVE, arg),
          compared(algebra, value, NEGATIVE, F.negate(arg)),
        ),
        all(compared(algebra, arg, ZERO), compared(algebra, value, ZERO)),
      );
    case 'asin':
    case 'atan': {
      const [rightAngle, within] = [
        F.scale(pi(algebra), Rational.of(1, 2)),
        atom.kind === 'asin' ? NOT_POSITIVE : NEGATIVE,
      ];
      return all(
        sameSign(algebra, arg, value),
        ...[value, F.negate(value)].map((end) => compared(algebra, end, within, rightAngle)),
      );
    }
    default:
      return true;
  }
}

function lemmaBetween(algebra: Algebra, a: StandIn, b: StandIn): Formula {
  if (a.args.length !== b.args.length) return true;
  const gaps = a.args.map((arg, at) => F.subtract(algebra, arg, b.args[at] as Fraction));
  if (a.atom.kind === 'cos' && b.atom.kind === 'sin' && gaps[0]?.top.size === 0) {
    return compared(
      algebra,
      F.total(
        algebra,
        [a, b].map(({ value }) => F.multiply(algebra, value, value)),
      ),
      ZERO,
      F.UNIT,
    );
  }
  if (a.atom.kind !== b.atom.kind || a.atom.name !== b.atom.name || a.atom.kind === 'root') return true;
  const gap = F.subtract(algebra, a.value, b.value);
  if (['exp', 'asin', 'atan'].includes(a.atom.kind)) return sameSign(algebra, gap, gaps[0] as Fraction);
  if (a.atom.kind !== 'call') return true;
  return any(...gaps.map((between) => compared(algebra, between, NOT_ZERO)), compared(algebra, gap, ZERO));
}

/** Forgets what the functions are, apart from a few of their laws, and decides the polynomial facts that are left. */
export const decideAbstractly: Rule = (branch) => {
  const { algebra, facts } = branch;
  const atoms = algebra.within(facts.flatMap(({ value }) => P.atomsOf(value)));
  const hidden = atoms.filter(({ kind, closed }) => kind !== 'symbol' && (!closed || kind === 'floor'));
  const names = new Map(hidden.map(({ id, set }) => [id, F.ofAtom(algebra.freshSymbol(set))]));
  const substitution = new Substitution(algebra, names);
  const standIns = hidden.map((atom) => ({
    atom,
    value: names.get(atom.id) as Fraction,
    args: atom.args.map((arg) => substitution.fraction(arg)),
  }));
  const core = all(
    substituted(algebra, all(...facts), substitution),
    ...standIns.map(({ atom, value }) => compared(algebra, value, atom.signs)),
  );
  if (hidden.length === 0) return isImpossible(algebra, core, POLYNOMIAL_RULES) ? [] : undefined;
  const pairs = standIns.flatMap((b, at) => standIns.slice(0, at).map((a) => ({ a, b })));
  const circles = pairs
    .filter(({ a, b }) => a.atom.kind !== b.atom.kind)
    .map(({ a, b }) => lemmaBetween(algebra, a, b));
  const isCheap = ({ atom }: StandIn): boolean => ['cos', 'floor', 'root'].includes(atom.kind);
  const basic = all(core, ...circles, ...standIns.filter(isCheap).map((standIn) => lemmaAbout(algebra, standIn)));
  if (attempt(60_000, () => isImpossible(algebra, basic, POLYNOMIAL_RULES)) === true) return [];
  const further = all(
    ...standIns.filter((standIn) => !isCheap(standIn)).map((standIn) => lemmaAbout(algebra, standIn)),
    ...pairs.filter(({ a, b }) => a.atom.kind === b.atom.kind).map(({ a, b }) => lemmaBetween(algebra, a, b)),
  );
  return further !== true && isImpossible(algebra, all(basic, further), POLYNOMIAL_RULES) ? [] : undefined;
};

/** Whether a polynomial is in symbols and π alone, and so is defined everywhere. */
const isPlain = (algebra: Algebra, p: P.Polynomial): boolean =>
  algebra.atomsIn(p).every(({ kind }) => kind === 'symbol' || kind === 'pi');

/** The quadrants and axes in which an angle can lie, each with its signs, if there are few. */
function quadrantsOf({ algebra, ranges }: Branch, angle: Fraction, known: readonly SignFact[]): Formula | undefined {
  const { low, high } = ranges.enclose(F.divide(algebra, F.scale(angle, Rational.of(2)), pi(algebra)));
  const [first, last] = low && high ? [low.at.floor(), high.at.ceil()] : [-4n, 4n];
  if (last - first > 12n) return undefined;
  const axis = (quarters: bigint): Fraction => F.scale(pi(algebra), Rational.of(quarters, 2n));
  const isPossible = (where: Formula): boolean => !isImpossible(algebra, all(where, ...known), POLYNOMIAL_RULES);
  if (
    isPossible(any(compared(algebra, angle, NEGATIVE, axis(first)), compared(algebra, angle, POSITIVE, axis(last))))
  ) {
    return undefined;
  }
  const { sin, cos } = direction(algebra, angle);
  const cells: Formula[] = [];
  for (let quarters = first; quarters <= last; quarters++) {
    const [x, y] = (
      [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ] as const
    )[Number(quarters & 3n)] ?? [0, 0];
    const on = compared(algebra, angle, ZERO, axis(quarters));
    if (isPossible(on))
      cells.push(all(on, compared(algebra, cos, ZERO, F.integer(x)), compared(algebra, sin, ZERO, F.integer(y))));
    const after = all(
      compared(algebra, angle, POSITIVE, axis(quarters)),
      compared(algebra, angle, NEGATIVE, axis(quarters + 1n)),
    );
    if (isPossible(after))
      cells.push(all(after, compared(algebra, cos, signBit(x - y)), compared(algebra, sin, signBit(x + y))));
  }
  return any(...cells);
}

/** Adds the signs of the sine and cosine of each bounded angle. */
export const placeAngles: Rule = (branch) => {
  const { algebra, marks, atoms } = branch;
  if (!atoms.some(({ kind, closed }) => (kind === 'sin' || kind === 'cos') && !closed)) return undefined;
  const known = branch.facts.filter(({ value, signs }) => signs !== NOT_ZERO && isPlain(algebra, value));
  for (const [key, written] of known.length > 0 ? [...algebra.angles] : []) {
    const mark = `placed ${key}`;
    if (marks.has(mark) || written.bottom.length > 0 || !isPlain(algebra, written.top) || algebra.isClosed(written.top))
      continue;
    const angle = branch.history.reduce(
      (value, replace) => new Substitution(algebra, replace).fraction(value),
      written,
    );
    const isRelevant = atomsOfFraction(angle).every((id) => algebra.at(id).closed || atoms.includes(algebra.at(id)));
    if (isRelevant && !algebra.isClosed(angle.top)) return [{ mark, add: quadrantsOf(branch, angle, known) }];
  }
  return undefined;
};
