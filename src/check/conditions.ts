import { and, call, difference, FALSE, num, or, relation, unbracketed } from '../expr/build.js';
import { print } from '../expr/print.js';
import { Rational } from '../expr/rational.js';
import type { Comparison, Expr, RelationNode } from '../expr/tree.js';
import { contains, literalValue, mapChildren, sameTree, symbolsOf } from '../expr/walk.js';
import { Algebra } from '../kernel/algebra/atoms.js';
import { evidentSigns } from '../kernel/algebra/enclosure.js';
import * as F from '../kernel/algebra/fraction.js';
import { normalise } from '../kernel/algebra/normal-form.js';
import * as P from '../kernel/algebra/polynomial.js';
import { signAt, toDense } from '../kernel/algebra/real-roots.js';
import { polynomialToExpr } from '../kernel/algebra/to-expr.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { domainOf, type Requirement } from '../kernel/domain.js';
import { readRange, truthOf } from '../kernel/exact.js';
import { isOpaque } from '../kernel/functions.js';
import type { Goal } from '../kernel/obligation.js';
import { isNeverTrue } from '../kernel/proof.js';
import {
  mirrored,
  NOT_NEGATIVE,
  NOT_POSITIVE,
  NOT_ZERO,
  POSITIVE,
  type Signs,
  signBit,
  ZERO,
} from '../kernel/signs.js';
import {
  compare,
  every,
  fails,
  holds,
  readStatement,
  requiredValues,
  SIGNS_OF,
  type Statement,
  valuesOf,
} from '../kernel/statement.js';
import { STANDARD } from './strategy.js';

const OPERATORS = new Map([...SIGNS_OF].map(([op, signs]) => [signs, op]));
const stated = (left: Expr, signs: Signs, right: Expr): Expr =>
  relation(unbracketed(left), OPERATORS.get(signs) as Comparison, right);

/** A condition on a polynomial, with the constant and the negative terms moved to the right. */
function rearranged(algebra: Algebra, p: P.Polynomial, signs: Signs): Expr {
  const isLeft = ([term, coefficient]: [string, Rational]): boolean => term !== '' && coefficient.sign > 0;
  const earliest = Math.min(...P.atomsOf(p));
  const lead = [...p].find(([term]) => P.exponentIn(term, earliest) === P.degreeIn(p, earliest));
  if (lead && !isLeft(lead)) return rearranged(algebra, P.negate(p), mirrored(signs));
  const left = new Map([...p].filter(isLeft));
  const right = P.subtract(left, p);
  const divisor = left.size === 1 && P.constantOf(right) ? P.leadingCoefficient(left).inverse() : Rational.ONE;
  return stated(
    polynomialToExpr(algebra, P.scale(left, divisor)),
    signs,
    polynomialToExpr(algebra, P.scale(right, divisor)),
  );
}

/** An inequality in one symbol as intervals, if its polynomial has rational roots only. */
function asIntervals(algebra: Algebra, p: P.Polynomial, signs: Signs): Expr | undefined {
  const [atom, ...others] = algebra.atomsIn(p);
  if (!atom || others.length > 0) return undefined;
  const bases = algebra
    .factors(p)
    .factors.map(({ base }) => base)
    .filter((base) => evidentSigns(algebra, base) & ZERO);
  if (bases.length === 0 || bases.some((base) => P.degreeIn(base, atom.id) > 1)) return undefined;
  const roots = bases
    .map((base) => (base.get('') ?? Rational.ZERO).neg().div(P.leadingCoefficient(base)))
    .sort((a, b) => a.compare(b));
  const [x, dense] = [polynomialToExpr(algebra, P.variable(atom.id)), toDense(p, atom.id)];
  const fits = [undefined, ...roots].map((low, at) => {
    const high = roots[at];
    const inside =
      low && high
        ? low.add(high).div(Rational.of(2))
        : (low?.add(Rational.ONE) ?? (high as Rational).sub(Rational.ONE));
    return (signBit(signAt(dense, inside)) & signs) !== 0;
  });
  if (fits.every(Boolean)) return and(...(signs & ZERO ? [] : roots.map((root) => stated(x, NOT_ZERO, num(root)))));
  const below = signs & ZERO ? '<=' : '<';
  const pieces = fits.flatMap((fit, at): Expr[] => {
    const [low, high] = [roots[at - 1], roots[at]].map((root) => root && num(root));
    if (!fit) return signs & ZERO && high && !fits[at + 1] ? [stated(x, ZERO, high)] : [];
    if (low && high) return [{ kind: 'relation', ops: [below, below], sides: [low, x, high] }];
    return [low ? stated(x, POSITIVE | (signs & ZERO), low) : relation(x, below, high as Expr)];
  });
  return or(...pieces);
}

/** A comparison in simpler words that mean the same wherever its sides are defined. */
function simplerComparison({ left, right, signs }: Statement & { kind: 'compare' }): Expr[] | undefined {
  if (left.kind === 'symbol' && right.kind === 'number') return [stated(left, signs, right)];
  if (left.kind === 'number' && right.kind === 'number') return [];
  if (signs === NOT_ZERO && right.kind === 'number' && right.value.isZero) {
    const notZero = (part: Expr): Expr[] =>
      simplerComparison({ kind: 'compare', left: part, right, signs }) ?? [stated(part, signs, right)];
    if (left.kind === 'product') return left.factors.flatMap(notZero);
    if (left.kind === 'quotient') return notZero(left.top);
    if (left.kind === 'power' || left.kind === 'neg') return notZero(left.kind === 'neg' ? left.arg : left.base);
    const [arg] = left.kind === 'call' ? left.args : [];
    if (arg && left.kind === 'call' && ['sqrt', 'cbrt', 'root', 'abs'].includes(left.name)) return notZero(arg);
    if (arg && left.kind === 'call' && ['ln', 'log'].includes(left.name))
      return simplerComparison({ kind: 'compare', left: arg, right: num(1), signs });
    if (arg && left.kind === 'call' && left.name === 'tan') return [stated(call('sin', arg), signs, right)];
  }
  const algebra = new Algebra();
  const gap = F.subtract(algebra, normalise(algebra, left), normalise(algebra, right));
  const p = signs === NOT_ZERO ? gap.top : F.withSameSign(algebra, gap);
  // Normal forms of roots and sines are harder to read than what was written.
  if (P.constantOf(p) || algebra.atomsIn(p).some(({ kind, closed }) => kind !== 'symbol' && !closed)) return undefined;
  if (algebra.isClosed(p)) return undefined;
  if (signs === NOT_ZERO) return algebra.factors(p).factors.map(({ base }) => rearranged(algebra, base, signs));
  const { unit, part } = P.primitive(p);
  const intervals = asIntervals(algebra, p, signs);
  if (intervals?.kind === 'logic' && intervals.op === 'and') return [...intervals.args];
  return [intervals ?? rearranged(algebra, part, unit.sign < 0 ? mirrored(signs) : signs)];
}

function inWords({ needs, part }: Requirement, isImplied: (condition: Expr) => boolean): Expr[] {
  if (needs.kind === 'is') return [call('integer', unbracketed(needs.value))];
  if (needs.kind === 'compare') {
    const simpler = attempt(20_000, () => simplerComparison(needs));
    return simpler && !(simpler instanceof GiveUp) ? simpler : [stated(needs.left, needs.signs, needs.right)];
  }
  if (part.kind !== 'power') return [FALSE];
  const [base, exponent] = [part.base, part.exponent].map((side) => (signs: Signs) => stated(side, signs, num(0))) as [
    (signs: Signs) => Expr,
    (signs: Signs) => Expr,
  ];
  const isSimple = isImplied(base(NOT_NEGATIVE)) || isImplied(call('integer', part.exponent));
  if (!isSimple) return [call('defined', unbracketed(part))];
  if (isImplied(base(ZERO))) return [exponent(POSITIVE)];
  return [isImplied(exponent(NOT_POSITIVE)) ? base(NOT_ZERO) : or(base(NOT_ZERO), exponent(POSITIVE))];
}

/** The conditions of a sum over a symbolic range whose term is not defined everywhere. */
function ofOpenSum(value: Expr, follows: (statement: Statement, given: readonly Expr[]) => boolean): Expr[] {
  const [term, range, ...others] = value.kind === 'call' && value.name === 'sum' ? value.args : [];
  const { from, to } = range && others.length === 0 ? readRange(range) : {};
  if (!term || !range || !from || !to || !follows(readStatement(call('defined', term)), [range]))
    return [call('defined', value)];
  const ordered = inWords({ needs: compare(to, NOT_NEGATIVE, difference(from, num(1))), part: value }, () => false);
  return [call('integer', from), call('integer', to), ...ordered];
}

/** Joins x ≥ 0 and x ≠ 0 into x > 0. */
function sharpened(conditions: readonly Expr[]): Expr[] {
  const texts = new Set(conditions.map((condition) => print(condition)));
  const sharpen = (condition: Expr): Expr => {
    if (condition.kind === 'logic') return mapChildren(condition, sharpen);
    if (condition.kind !== 'relation') return condition;
    const ops = condition.ops.map((op, at) => {
      const [left, right] = condition.sides.slice(at, at + 2) as [Expr, Expr];
      const isExcluded = texts.has(print(relation(left, '!=', right))) || texts.has(print(relation(right, '!=', left)));
      return isExcluded && op === '<=' ? '<' : isExcluded && op === '>=' ? '>' : op;
    });
    return { ...condition, ops };
  };
  return conditions.map(sharpen);
}

/** Joins x ≥ −1 and x ≤ 1 into −1 ≤ x ≤ 1. */
function chained(conditions: readonly Expr[]): Expr[] {
  const bounds = conditions.filter(
    (condition) => condition.kind === 'relation' && condition.ops.length === 1,
  ) as RelationNode[];
  for (const lower of bounds.filter(({ ops }) => ops[0] === '>' || ops[0] === '>=')) {
    const [value, low] = lower.sides as [Expr, Expr];
    const upper = bounds.find(
      ({ ops, sides }) => (ops[0] === '<' || ops[0] === '<=') && sameTree(sides[0] as Expr, value),
    );
    if (!upper) continue;
    const both: Expr = {
      kind: 'relation',
      ops: [lower.ops[0] === '>' ? '<' : '<=', ...upper.ops],
      sides: [low, ...upper.sides],
    };
    return chained(
      conditions.flatMap((condition) => (condition === upper ? [] : condition === lower ? both : condition)),
    );
  }
  return [...conditions];
}

/** A fixed number in a proved claim is defined, as the proof's example shows. */
const mayVary = (value: Expr): boolean =>
  symbolsOf(value).length > 0 || contains(value, (node) => node.kind === 'call' && isOpaque(node.name));

/** Where a proved claim is defined, leaving out whatever always holds or follows from the rest. */
export function conditionsOf({ claim, assumptions, total }: Goal): Expr[] {
  if (total) return [];
  const follows = (statement: Statement, given: readonly Expr[]): boolean =>
    attempt(30_000, () =>
      isNeverTrue(
        every(...assumptions.map(holds), ...given.map((known) => holds(readStatement(known))), fails(statement)),
        STANDARD,
      ),
    ) === true;
  const found = new Map<string, Expr>();
  const isImplied = (condition: Expr): boolean => follows(readStatement(condition), [...found.values()]);
  for (const value of requiredValues(claim).filter(mayVary)) {
    const requirements = attempt(100_000, () => domainOf(value));
    const conditions =
      requirements instanceof GiveUp
        ? ofOpenSum(value, follows)
        : requirements.flatMap((requirement) =>
            attempt(10_000, () => truthOf(requirement.needs)) === true ? [] : inWords(requirement, isImplied),
          );
    for (const condition of conditions) found.set(print(condition), condition);
  }
  let kept = sharpened([...found.values()]);
  const order = [...kept];
  // The longest go first, so that x > 0 and y > 0 outlast x·y > 0.
  for (const condition of order.toReversed().sort((a, b) => print(b).length - print(a).length)) {
    const others = kept.filter((other) => other !== condition);
    // A later condition such as √x ≠ 1 makes sense only after x ≥ 0, so it cannot stand in for it.
    const given = others.filter(
      (other) => order.indexOf(other) < order.indexOf(condition) || isEverywhereDefined(other),
    );
    if (!isIndependent(condition, given, assumptions) && follows(readStatement(condition), given)) kept = others;
  }
  return chained(kept);
}

const isEverywhereDefined = (condition: Expr): boolean =>
  attempt(10_000, () => domainOf(...valuesOf(readStatement(condition))).length) === 0;

/** Spares a proof attempt in the commonest cases: a lone bound on a symbol, or distinct excluded values. */
function isIndependent(condition: Expr, others: readonly Expr[], assumptions: readonly Statement[]): boolean {
  const isBound = (expr: Expr, op?: Comparison): boolean =>
    expr.kind === 'relation' &&
    expr.ops.length === 1 &&
    (!op || expr.ops[0] === op) &&
    expr.sides[0]?.kind === 'symbol' &&
    literalValue(expr.sides[1] as Expr) !== undefined;
  return (
    assumptions.length === 0 &&
    isBound(condition) &&
    others.every((other) => isBound(other, '!=') && isBound(condition, '!='))
  );
}
