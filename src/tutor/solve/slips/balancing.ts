// A move on a whole equation or inequality, made wrongly. The pupil may make any move, not only the tutor's.
import {
  call,
  equation,
  FALSE,
  neg,
  num,
  or,
  power,
  product,
  quotient,
  sum,
  symbol,
  ZERO,
} from '../../../expr/build.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { factorsOf, hasRoot, isClosed, isSum, mentions, opposite, splitSign, termsOf } from '../algebra/trees.js';
import { quadraticOf } from '../equations/roots.js';
import {
  flipped,
  gapOf,
  isEquation,
  isInequality,
  mapSides,
  type Relation,
  relate,
  sidesOf,
} from '../equations/statements.js';
import type { Outcomes, SlipTable } from './table.js';

/** The line, the letter solved for, and the numbers that the pupil may have added or multiplied by. */
type Move = [line: Relation, letter: string, amounts: readonly Expr[]];

const withSide = (line: Relation, at: number, side: Expr): Relation => relate(line.sides.with(at, side), line.ops);
const onEachSide = (line: Relation, change: (side: Expr, at: number) => Outcomes): Outcomes =>
  line.sides.flatMap((side, at) => [change(side, at)].flat());
const factorsFrom = (amounts: readonly Expr[]): Expr[] => amounts.flatMap((each) => [each, quotient(num(1), each)]);

/** Every way to multiply some terms of a side but not all: just one of them, or all but one. */
function partlyScaled(side: Expr, by: Expr): Expr[] {
  const terms = termsOf(side);
  const scaledIf = (isChosen: (at: number) => boolean): Expr =>
    sum(...terms.map((term, at) => (isChosen(at) ? product(by, term) : term)));
  return terms.length < 2
    ? []
    : terms.flatMap((_, one) => [scaledIf((at) => at === one), scaledIf((at) => at !== one)]);
}

/** The roots that the quadratic formula gives, with one of its parts misremembered. */
const byFormula =
  (misread: (parts: Record<'minusB' | 'square' | 'product' | 'twiceA', Expr>) => [Expr, Expr, Expr] | undefined) =>
  (...[line, letter]: Move): Outcomes => {
    const gap = isEquation(line) ? gapOf(line) : undefined;
    if (gap?.degree() !== 2 || gap.letters.length > 1) return undefined;
    const { a, b, c } = quadraticOf(gap, letter);
    const parts = { minusB: num(b.neg()), square: num(b.mul(b)), product: product(num(4), num(a), num(c)) };
    const [centre, inside, bottom] = misread({ ...parts, twiceA: num(a.add(a)) }) ?? [];
    if (!centre || !inside || !bottom) return undefined;
    const root = call('sqrt', inside);
    return or(...[root, neg(root)].map((each) => equation(symbol(letter), quotient(sum(centre, each), bottom))));
  };

/** The factors with the letter, if one side is a product of several. */
function bracketsOf(line: Relation, letter: string): { factors: Expr[]; other: Expr } | undefined {
  const found = line.sides.map((side) => factorsOf(side).factors.filter((each) => mentions(each, letter)));
  const at = found.findIndex((factors) => factors.length > 1);
  return isEquation(line) && at >= 0 ? { factors: found[at] as Expr[], other: line.sides[1 - at] as Expr } : undefined;
}

const OTHER_STRICTNESS: Partial<Record<Comparison, Comparison>> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };

export const BALANCING = {
  'divided-by-the-unknown'(line, letter) {
    const gap = gapOf(line);
    const { quotient: rest, remainder } = gap?.divide(Polynomial.letter(letter)) ?? {};
    const common = factorsOf(sidesOf(line)[0]).factors.filter((each) => mentions(each, letter) && isSum(each));
    const dividing = (by: Expr): Expr => mapSides(line, (side) => quotient(side, by));
    return [
      remainder?.isZero && rest && relate([rest.toExpr(), ZERO], line.ops.slice(0, 1)),
      remainder?.isZero && dividing(symbol(letter)),
      ...(literalValue(sidesOf(line)[1])?.isZero ? [] : common.map(dividing)),
    ];
  },
  'kept-the-signs-of-the-brackets'(line, letter) {
    const found = bracketsOf(line, letter);
    const turned = (factor: Expr): Expr =>
      sum(...termsOf(factor).map((term) => (isClosed(term) ? opposite(term) : term)));
    const solved = (factor: Expr): Expr => {
      const [constant, slope] = toPolynomial(factor)?.coefficients(letter) ?? [];
      return constant && slope && !slope.isZero ? equation(symbol(letter), num(constant.div(slope))) : FALSE;
    };
    const ways = [(factor: Expr) => equation(turned(factor), ZERO), solved];
    return found && literalValue(found.other)?.isZero && ways.map((way) => or(...found.factors.map(way)));
  },
  'split-a-product-that-is-not-zero'(line, letter) {
    const found = bracketsOf(line, letter);
    if (!found || literalValue(found.other)?.isZero) return undefined;
    return [found.other, ZERO].map((value) => or(...found.factors.map((each) => equation(each, value))));
  },
  'moved-without-changing-sign': (line) =>
    line.sides.length === 2 &&
    onEachSide(line, (side, at) =>
      termsOf(side).map((term, place) =>
        mapSides(line, (each, own) => (own === at ? sum(...termsOf(side).toSpliced(place, 1)) : sum(each, term))),
      ),
    ),
  'kept-the-direction': (line, _, amounts) =>
    isInequality(line) &&
    factorsFrom([num(1), ...amounts]).map((by) => mapSides(line, (side) => neg(product(by, side)))),
  'turned-the-sign-round': (line, _, amounts) =>
    isInequality(line) &&
    factorsFrom([num(1), ...amounts]).map((by) => flipped(mapSides(line, (side) => product(by, side)))),
  'changed-the-strictness': (line) =>
    isInequality(line) && line.ops.map((op, at) => relate(line.sides, line.ops.with(at, OTHER_STRICTNESS[op] ?? op))),
  'scaled-some-terms-only': (line, _, amounts) =>
    factorsFrom([...amounts, ...amounts.map(neg)]).flatMap((by) => {
      const whole = mapSides(line, (side) => product(by, side));
      return line.sides.flatMap((side, at) => partlyScaled(side, by).map((part) => withSide(whole, at, part)));
    }),
  'cross-multiplied-straight'(line) {
    const [left, right] = sidesOf(line).map((side) => splitSign(side).body);
    return (
      isEquation(line) &&
      left?.kind === 'quotient' &&
      right?.kind === 'quotient' && [
        equation(product(left.top, right.top), product(left.bottom, right.bottom)),
        equation(product(left.top, left.bottom), product(right.top, right.bottom)),
      ]
    );
  },
  'squared-one-side': (line) =>
    onEachSide(line, (side, at) => hasRoot(side) && withSide(line, at, power(side, num(2)))),
  'raised-term-by-term': (line) =>
    line.sides.some(hasRoot) &&
    [false, true].map((keepsSigns) =>
      mapSides(line, (side) =>
        sum(
          ...termsOf(side).map((term) =>
            keepsSigns && term.kind === 'neg' ? neg(power(term, num(2))) : power(term, num(2)),
          ),
        ),
      ),
    ),
  'rooted-each-term': (line) =>
    line.sides.some(isSum) &&
    gapOf(line)?.degree() === 2 &&
    mapSides(line, (side) =>
      sum(...termsOf(side).map((term) => (term.kind === 'neg' ? neg(call('sqrt', term.arg)) : call('sqrt', term)))),
    ),
  'formula-kept-the-sign-of-b': byFormula((f) => [neg(f.minusB), sum(f.square, neg(f.product)), f.twiceA]),
  'formula-sign-under-the-root': byFormula((f) => [f.minusB, sum(f.square, f.product), f.twiceA]),
  'formula-forgot-a': byFormula((f) => [f.minusB, sum(f.square, neg(f.product)), num(2)]),
  'changed-one-side': (line, _, amounts) =>
    onEachSide(line, (side, at) =>
      [
        ...(isSum(side) ? termsOf(side).map((_, place) => sum(...termsOf(side).toSpliced(place, 1))) : []),
        ...amounts.flatMap((amount) => [sum(side, amount), sum(side, neg(amount))]),
        ...factorsFrom(amounts).map((by) => product(by, side)),
      ].map((changed) => withSide(line, at, changed)),
    ),
  'wrote-on-the-wrong-side': (line) =>
    line.sides.length === 2 &&
    onEachSide(line, (_, at) => {
      const other = line.sides[1 - at] as Expr;
      return [other, neg(other)].map((side) => withSide(line, at, side));
    }),
} satisfies SlipTable<Move>;

/** Slips in undoing `a·x = b`, given a and b. */
export const UNDOING = {
  'lost-the-minus-sign': (a, b) => (a.kind === 'neg' || b.kind === 'neg') && neg(quotient(b, a)),
  'changed-the-sign-of-the-factor': (a, b) => neg(quotient(b, a)),
  'divided-upside-down': (a, b) => quotient(a, b),
  'used-the-inverse-operation': (a, b) => product(a, b),
  'subtracted-the-coefficient': (a, b) => [sum(b, neg(a)), a.kind === 'neg' && sum(b, a)],
} satisfies SlipTable<[Expr, Expr]>;
