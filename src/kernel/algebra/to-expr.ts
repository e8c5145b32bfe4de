import { call, constant, neg, num, PI, power, product, quotient, sum, symbol } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { attempt, GiveUp } from '../budget.js';
import { isWithin, NOT_NEGATIVE, NOT_POSITIVE } from '../signs.js';
import { Algebra, type Atom, type Fraction } from './atoms.js';
import { evidentSigns } from './enclosure.js';
import * as F from './fraction.js';
import { normalise, refreshed } from './normal-form.js';
import * as P from './polynomial.js';

const raised = (base: Expr, exponent: number): Expr => (exponent === 1 ? base : power(base, num(exponent)));

function sizeOf(algebra: Algebra, value: Fraction): Expr {
  const signs = evidentSigns(algebra, value.top);
  if (isWithin(signs, NOT_NEGATIVE)) return toExpr(algebra, value);
  return isWithin(signs, NOT_POSITIVE) ? toExpr(algebra, F.negate(value)) : call('abs', toExpr(algebra, value));
}

function treeFor(algebra: Algebra, atom: Atom): Expr {
  const [first = F.NOUGHT] = atom.args;
  if (atom.kind === 'symbol') return symbol(atom.name);
  if (atom.kind === 'pi') return PI;
  if (atom.kind === 'ln') return call('ln', sizeOf(algebra, first));
  if (atom.kind === 'root') {
    const radicand = sizeOf(algebra, first);
    return atom.degree > 3
      ? call('root', radicand, num(atom.degree))
      : call(atom.degree === 2 ? 'sqrt' : 'cbrt', radicand);
  }
  if (atom.kind === 'exp' && F.constantOf(first)?.isOne) return constant('e');
  const args = atom.args.map((arg) => toExpr(algebra, arg));
  if (atom.kind === 'power') return power(args[0] as Expr, args[1] as Expr);
  if (atom.kind === 'parity') return power(num(-1), args[0] as Expr);
  return call(atom.kind === 'call' ? atom.name : atom.kind, ...args);
}

const trees = new WeakMap<Atom, Expr>();

/** One tree for each atom, so that whoever reads the result works it out once. */
function ofAtom(algebra: Algebra, atom: Atom): Expr {
  const tree = trees.get(atom) ?? treeFor(algebra, atom);
  trees.set(atom, tree);
  return tree;
}

/** A polynomial as people write it: the highest powers of its symbols first. */
export function polynomialToExpr(algebra: Algebra, p: P.Polynomial): Expr {
  const rank = (term: P.Monomial): number =>
    P.powersOf(term).reduce((all, [id, exponent]) => all + (algebra.at(id).closed ? -0.01 : exponent - id / 1e4), 0);
  const ofTerm = ([term, coefficient]: [P.Monomial, Rational]): Expr => {
    const factors = P.powersOf(term)
      .reverse()
      .map(([id, exponent]) => raised(ofAtom(algebra, algebra.at(id)), exponent));
    const size = coefficient.abs();
    const body = product(...(size.isOne ? factors : [num(size), ...factors]));
    return coefficient.sign < 0 ? neg(body) : body;
  };
  return sum(...[...p].sort(([a], [b]) => rank(b) - rank(a)).map(ofTerm));
}

/** A normal form as a tree. */
export function toExpr(algebra: Algebra, value: Fraction): Expr {
  const plain = F.constantOf(value);
  if (plain) return num(plain);
  const { unit } = P.primitive(value.top);
  const top = polynomialToExpr(algebra, P.scale(value.top, Rational.of(unit.bottom)));
  const bottom = value.bottom.map(({ base, power }) => raised(polynomialToExpr(algebra, base), power));
  if (unit.bottom !== 1n) bottom.unshift(num(unit.bottom));
  return bottom.length === 0 ? top : quotient(top, product(...bottom));
}

/** An expression in normal form, which equals it wherever it is defined. If that is too much work, it is unchanged. */
export function simplified(expr: Expr): Expr {
  const algebra = new Algebra();
  const result = attempt(100_000, () => toExpr(algebra, refreshed(algebra, normalise(algebra, expr))));
  return result instanceof GiveUp ? expr : result;
}
