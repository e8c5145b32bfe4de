import { lcmBig, Rational } from '../../expr/rational.js';
import type { Algebra, Atom, Fraction } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import * as P from '../algebra/polynomial.js';
import type { Case, Rule } from '../logic/branch.js';
import { all, compared, type Formula, withProperty } from '../logic/formula.js';
import { NEGATIVE, NOT_NEGATIVE, ZERO } from '../signs.js';

const MOST_CASES = 400;

/** Gives a name to each value that is known to be an integer, so that normal forms can use the knowledge. */
export const nameIntegers: Rule = ({ algebra, properties, marks }) => {
  for (const fact of properties.filter(({ holds }) => holds)) {
    const { property, value } = fact;
    if (property === 'prime') {
      const mark = `prime ${P.keyOf(value.top)}`;
      if (marks.has(mark)) continue;
      return [
        {
          mark,
          add: all(withProperty(algebra, 'integer', value, true), compared(algebra, value, NOT_NEGATIVE, F.integer(2))),
        },
      ];
    }
    const atom = F.loneAtom(algebra, value);
    if (atom?.kind === 'symbol' && atom.set !== property) {
      return [{ drop: [fact], replace: new Map([[atom.id, F.ofAtom(algebra.freshSymbol(property))]]) }];
    }
  }
  return undefined;
};

/** An integer value that is not a plain symbol equals a new integer. */
export const equateToInteger: Rule = ({ algebra, properties }) => {
  const fact = properties.find(({ holds, property }) => holds && property === 'integer');
  return fact && [{ drop: [fact], add: compared(algebra, fact.value, ZERO, F.ofAtom(algebra.freshSymbol('integer'))) }];
};

/** The cases n = mk + r that make a value with fractional coefficients simpler. */
function byRemainder(algebra: Algebra, value: Fraction): Case[] | undefined {
  const terms = [...value.top].filter(
    ([term, coefficient]) => term !== '' && !coefficient.isInteger && F.isWholeTerm(algebra, term),
  );
  if (value.bottom.length > 0) return undefined;
  const symbol = algebra.atomsIn(new Map(terms)).find(({ kind }) => kind === 'symbol');
  if (!symbol) return undefined;
  const modulus = terms.reduce(
    (all, [term, { bottom }]) => (P.exponentIn(term, symbol.id) > 0 ? lcmBig(all, bottom) : all),
    1n,
  );
  if (modulus > MOST_CASES) return undefined;
  const multiple = F.scale(F.ofAtom(algebra.freshSymbol('integer')), Rational.of(modulus));
  return Array.from({ length: Number(modulus) }, (_, rest) => ({
    replace: new Map([[symbol.id, F.add(algebra, multiple, F.integer(rest))]]),
  }));
}

function overConstant(args: readonly Fraction[]): Fraction[] {
  const constant = args.map(F.constantOf).find((arg) => arg && !arg.isZero);
  return constant ? args.map((arg) => F.scale(arg, Rational.ONE.div(constant))) : [];
}

/** Settles divisibility, floors and powers of −1 by trying each remainder of an integer symbol. */
export const splitRemainders: Rule = ({ algebra, properties, atoms }) => {
  const values = [
    ...properties.filter(({ property }) => property === 'integer').map(({ value }) => value),
    ...atoms.flatMap(({ kind, args }) => (kind === 'floor' ? args : [])),
    ...atoms.flatMap(({ name, args }) => (name === 'gcd' ? overConstant(args) : [])),
    ...atoms.flatMap(({ kind, args }) => (kind === 'parity' ? args.map((arg) => F.scale(arg, Rational.of(1, 2))) : [])),
  ];
  for (const value of values) {
    const cases = byRemainder(algebra, value);
    if (cases) return cases;
  }
  const parity = atoms.find(({ kind }) => kind === 'parity');
  return parity && [1, -1].map((sign) => ({ replace: new Map([[parity.id, F.integer(sign)]]) }));
};

/** What it means for a floor to have a value. */
export const floorIs = (algebra: Algebra, arg: Fraction, value: Fraction): Formula =>
  all(compared(algebra, arg, NOT_NEGATIVE, value), compared(algebra, arg, NEGATIVE, F.add(algebra, value, F.UNIT)));

/** Writes a real symbol under a floor as an integer plus a part from 0 to 1. */
export const splitOffInteger: Rule = ({ algebra, atoms, ranges }) => {
  const floors = atoms.flatMap(({ kind, args }) => (kind === 'floor' ? args : []));
  const symbol = floors
    .flatMap(({ top, bottom }) =>
      bottom.length === 0 && [...top.keys()].every((term) => term.length <= 2) ? algebra.atomsIn(top) : [],
    )
    .find(({ id, kind, set }) => kind === 'symbol' && set === 'real' && !(ranges.of(id).low && ranges.of(id).high));
  if (!symbol) return undefined;
  const [whole, part] = [F.ofAtom(algebra.freshSymbol('integer')), F.ofAtom(algebra.freshSymbol('real'))];
  return [{ add: floorIs(algebra, part, F.NOUGHT), replace: new Map([[symbol.id, F.add(algebra, whole, part)]]) }];
};

/** Tries each value of the integer symbol or floor that has fewest. */
export const enumerate: Rule = ({ algebra, atoms, ranges }) => {
  const options = atoms.flatMap((atom) => {
    const { low, high } =
      atom.set === 'integer' && (atom.kind === 'symbol' || atom.kind === 'floor') ? ranges.of(atom.id) : {};
    return low && high ? [{ atom, first: low.at.ceil(), length: Number(high.at.floor() - low.at.ceil()) + 1 }] : [];
  });
  const [best] = options.sort((a, b) => a.length - b.length);
  if (!best || best.length > MOST_CASES) return undefined;
  const { id, args } = best.atom;
  return Array.from({ length: best.length }, (_, at) => {
    const value = F.integer(best.first + BigInt(at));
    return { add: args[0] ? floorIs(algebra, args[0], value) : true, replace: new Map([[id, value]]) };
  });
};

/** Writes a factorial in terms of a smaller one that is also there. */
export const relateFactorials: Rule = ({ algebra, atoms }) => {
  const factorials = atoms.filter(({ kind, name }) => kind === 'call' && name === 'factorial');
  const argOf = (atom: Atom): Fraction => atom.args[0] as Fraction;
  for (const larger of factorials) {
    for (const smaller of factorials) {
      const gap = F.constantOf(F.subtract(algebra, argOf(larger), argOf(smaller)));
      if (!gap?.isInteger || gap.top < 1n || gap.top > 50n) continue;
      const extra = Array.from({ length: Number(gap.top) }, (_, at) =>
        F.subtract(algebra, argOf(larger), F.integer(at)),
      );
      return [{ replace: new Map([[larger.id, F.product(algebra, [F.ofAtom(smaller), ...extra])]]) }];
    }
  }
  return undefined;
};
