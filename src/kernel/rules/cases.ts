import { Rational } from '../../expr/rational.js';
import type { Algebra, Atom, Fraction } from '../algebra/atoms.js';
import { numericSigns } from '../algebra/enclosure.js';
import * as F from '../algebra/fraction.js';
import * as P from '../algebra/polynomial.js';
import { parity, positivePower } from '../algebra/powers.js';
import { spend } from '../budget.js';
import type { Case, Rule } from '../logic/branch.js';
import { all, compared, type Formula, hasSign, ifDefined, mapFacts, productHasSign } from '../logic/formula.js';
import { between, isEmpty, type Ranges } from '../logic/ranges.js';
import {
  ANY_SIGN,
  isWithin,
  mirrored,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_POSITIVE,
  NOT_ZERO,
  POSITIVE,
  type Signs,
  ZERO,
} from '../signs.js';

export const refresh: Rule = (branch) => {
  const { stale } = branch.algebra;
  return stale.size > 0 && branch.atoms.some(({ id }) => stale.has(id)) ? [{ replace: new Map() }] : undefined;
};

/** Compares each fact with the ranges of its atoms: it may be impossible, say nothing new, or force a zero. */
export const compareWithRanges: Rule = (branch) => {
  const { ranges } = branch;
  for (const id of ranges.stated.keys()) if (isEmpty(ranges.of(id))) return [];
  const [drop, zeros] = [[] as Formula[], [] as Formula[]];
  for (const fact of branch.facts) {
    if (branch.boundIn(fact)) continue;
    const possible = ranges.computed(fact.value);
    if ((possible & fact.signs) === 0) return [];
    if (isWithin(possible, fact.signs)) drop.push(fact);
    else if ((possible & fact.signs) === ZERO && fact.signs !== ZERO) zeros.push({ ...fact, signs: ZERO });
  }
  return drop.length + zeros.length > 0 ? [{ drop, add: all(...zeros) }] : undefined;
};

/** Strikes out the options that the facts settle, and then tries those of the shortest choice in turn. */
export const splitChoice: Rule = (branch) => {
  const { choices } = branch;
  const settled = choices.map((choice) =>
    mapFacts(choice, (fact) => {
      if (fact.kind === 'is') return fact;
      const decides = (possible: Signs): boolean | undefined =>
        isWithin(possible, fact.signs) ? true : possible & fact.signs ? undefined : false;
      const stated = decides(branch.statedAbout(fact)?.signs ?? ANY_SIGN);
      return stated ?? (branch.ranges.stated.size > 0 ? decides(branch.ranges.signs(fact.value)) : undefined) ?? fact;
    }),
  );
  if (settled.some((choice, at) => choice !== choices[at])) return [{ drop: choices, add: all(...settled) }];
  const [shortest] = choices.toSorted((a, b) => a.parts.length - b.parts.length);
  return shortest?.parts.map((add) => ({ drop: [shortest], add }));
};

/** What a piecewise atom is for each set of signs of its first argument. */
function piecesOf(algebra: Algebra, atom: Atom): [Signs, () => Fraction][] {
  const [arg, exponent] = atom.args as [Fraction, Fraction];
  const size = (): Fraction => positivePower(algebra, arg, exponent);
  switch (atom.kind) {
    case 'abs':
      return [
        [NOT_NEGATIVE, () => arg],
        [NOT_POSITIVE, () => F.negate(arg)],
      ];
    case 'sign':
    case 'power':
      return [
        [POSITIVE, atom.kind === 'sign' ? () => F.UNIT : size],
        [
          NEGATIVE,
          () => (atom.kind === 'sign' ? F.integer(-1) : F.multiply(algebra, parity(algebra, exponent), size())),
        ],
        [ZERO, () => F.NOUGHT],
      ];
    default:
      return [];
  }
}

/** A case whose replacement may turn out to be undefined, and then is impossible. */
export function caseWith(add: Formula, id: number, value: () => Fraction): Case {
  const replace = new Map<number, Fraction>();
  return { add: add && ifDefined(() => replace.set(id, value()) && add), replace };
}

/** Replaces the absolute values, signs and powers whose case is already known. */
export const resolvePieces: Rule = (branch) => {
  const replace = new Map<number, Fraction>();
  const isDefined = ifDefined(() => {
    for (const atom of branch.atoms) {
      const pieces = piecesOf(branch.algebra, atom);
      if (pieces.length === 0 || [...replace.keys()].some((id) => atom.inner.has(id))) continue;
      const signs = branch.ranges.signsOf(atom.args[0] as Fraction);
      const piece = pieces.find(([allowed]) => isWithin(signs, allowed));
      if (piece) replace.set(atom.id, piece[1]());
    }
    return true;
  });
  if (!isDefined) return [];
  return replace.size > 0 ? [{ replace }] : undefined;
};

export const splitPieces: Rule = ({ algebra, atoms }) => {
  const atom = atoms.find((candidate) => piecesOf(algebra, candidate).length > 0);
  if (!atom) return undefined;
  return piecesOf(algebra, atom).map(([signs, value]) => {
    const where = compared(algebra, atom.args[0] as Fraction, signs === NOT_POSITIVE ? NEGATIVE : signs);
    return caseWith(where, atom.id, value);
  });
};

/** Puts the sign of a product in terms of the signs of its factors. */
export const splitFactors: Rule = (branch) => {
  const { algebra } = branch;
  for (const fact of branch.facts.toSorted((a, b) => a.value.size - b.value.size)) {
    const { unit, factors } = branch.boundIn(fact) ? { unit: Rational.ONE, factors: [] } : algebra.factors(fact.value);
    if (factors.length < 2 && (factors[0]?.power ?? 1) === 1) continue;
    // Factoring r² − 4 would undo the squaring that is getting rid of a fourth root r.
    const undoesSquaring =
      P.commonPowers(fact.value).length === 0 &&
      algebra.atomsIn(fact.value).some(({ id, kind }) => kind === 'root' && P.degreeIn(fact.value, id) > 1);
    if (undoesSquaring) continue;
    const fromFactor = (at: number, signs: Signs): Formula => {
      const factor = factors[at];
      if (!factor) return (signs & POSITIVE) !== 0;
      const ofPower = (allowed: Signs): Formula =>
        hasSign(
          algebra,
          factor.base,
          factor.power % 2 === 1 ? allowed : (allowed & ZERO) | (allowed & POSITIVE ? NOT_ZERO : 0),
        );
      return at === factors.length - 1
        ? ofPower(signs)
        : productHasSign(signs, ofPower, (rest) => fromFactor(at + 1, rest));
    };
    return [{ drop: [fact], add: fromFactor(0, unit.sign < 0 ? mirrored(fact.signs) : fact.signs) }];
  }
  return undefined;
};

/** Settles a closed fact by computing more digits. */
export const moreDigits =
  (...precisions: number[]): Rule =>
  ({ algebra, facts }) => {
    for (const fact of facts.filter(({ value }) => algebra.isClosed(value))) {
      for (const bits of precisions) {
        const signs = numericSigns(algebra, fact.value, bits);
        if ((signs & fact.signs) === 0) return [];
        if (isWithin(signs, fact.signs)) return [{ drop: [fact] }];
      }
    }
    return undefined;
  };

/** Halves the ranges of the bounded symbols until some fact fails in each box. */
export const subdivide =
  (mostBoxes: number): Rule =>
  (branch) => {
    const { algebra, ranges } = branch;
    const facts = branch.facts.filter((fact) => {
      const bound = branch.boundIn(fact);
      return bound ? algebra.at(bound.id).kind !== 'symbol' : fact.signs !== NOT_ZERO;
    });
    const symbols = algebra
      .within(facts.flatMap(({ value }) => P.atomsOf(value)))
      .filter(({ id, kind }) => kind === 'symbol' && ranges.of(id).low && ranges.of(id).high);
    const mark = `subdivided ${branch.atoms.some(({ kind }) => kind === 'root')}`;
    if (symbols.length === 0 || branch.marks.has(mark)) return undefined;
    const fails = (box: Ranges): boolean =>
      [...box.stated.keys()].some((id) => isEmpty(box.of(id))) ||
      facts.some(({ value, signs }) => (box.computed(value) & signs) === 0);
    const endsOf = (box: Ranges, id: number): [Rational, Rational, Rational] => {
      const [low, high] = [box.of(id).low?.at, box.of(id).high?.at] as [Rational, Rational];
      return [low, low.add(high).div(Rational.of(2)), high];
    };
    const centreOf = (box: Ranges): Ranges =>
      symbols.reduce((point, { id }) => point.narrowed(id, between(endsOf(box, id)[1], endsOf(box, id)[1])), box);
    let boxes = 0;
    const isExcluded = (box: Ranges, depth: number): boolean => {
      spend(20);
      if (fails(box)) return true;
      if (++boxes > mostBoxes || depth > 14 * symbols.length) return false;
      if (depth % symbols.length === 0 && !fails(centreOf(box))) return false;
      const { id } = symbols[depth % symbols.length] as Atom;
      const [low, middle, high] = endsOf(box, id);
      return [between(low, middle), between(middle, high)].every((half) =>
        isExcluded(box.narrowed(id, half), depth + 1),
      );
    };
    return isExcluded(ranges, 0) ? [] : [{ mark }];
  };
