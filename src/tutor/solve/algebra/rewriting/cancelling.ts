import { num, power, quotient, sum, ZERO } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { mergeFactors } from '../atoms.js';
import type { Factor, Factored } from '../factorise.js';
import { groupBy, multiplied, readMonomial, writeMonomial } from '../monomial.js';
import { move } from '../move.js';
import { commonNumber, divideTerms, greatestCommonTerm, Polynomial, type Term, termToExpr } from '../polynomial.js';
import {
  baseAndExponent,
  exponentOf,
  factorsOf,
  hasOutside,
  isOne,
  isSum,
  over,
  signed,
  splitSign,
  termsOf,
  times,
} from '../trees.js';
import { isReady } from './fractions.js';
import { rule } from './rule.js';
import type { Setting } from './setting.js';

const FRACTIONS = ['quotient', 'neg'] as const;

function readSides(node: Expr): { negative: boolean; top: Expr; bottom: Expr } | undefined {
  const { negative, body } = splitSign(node);
  if (body.kind !== 'quotient' || !hasOutside(body, isSum) || !isReady(body.top) || !isReady(body.bottom))
    return undefined;
  return { negative, top: body.top, bottom: body.bottom };
}

/** The classic slip: striking out the first terms of the top and the bottom as if they were factors. */
function withTermsStruck(top: Expr, bottom: Expr): Expr | undefined {
  const [above, below] = [termsOf(top), termsOf(bottom)];
  if (above.length < 2 || below.length < 2 || !sameTree(above[0] as Expr, below[0] as Expr)) return undefined;
  return quotient(sum(...above.slice(1)), sum(...below.slice(1)));
}

/** The same for two ways of writing the same terms and factors in a different order. */
const sortedText = (expr: Expr): string => [...print(expr).replace(/[ ()]/g, '')].sort().join('');

/** (x² − 9)/(x + 3) → x − 3 */
export const cancelBrackets = rule('cancel-brackets', FRACTIONS, (node, { atoms }) => {
  const sides = readSides(node);
  if (!sides || ![sides.top, sides.bottom].every((side) => hasOutside(side, isSum))) return undefined;
  const [top, bottom] = [atoms.factorise(sides.top), atoms.factorise(sides.bottom)];
  if (!top || !bottom) return undefined;
  const shared = mergeFactors(top.factors, bottom.factors, Math.min);
  if (!shared.some(({ factor }) => factor.terms.length > 1)) return undefined;

  const negative = sides.negative !== top.constant.sign * bottom.constant.sign < 0;
  const number = commonNumber([top.constant, bottom.constant]);
  const write = (side: Factored, factors: readonly Factor[]): Expr =>
    atoms.write({ constant: side.constant.abs().div(number), factors });
  const left = (side: Factored): Expr =>
    write(
      side,
      mergeFactors(side.factors, shared, (own, common) => own - common),
    );
  const apart = (side: Factored): Expr => times(num(number), write(side, side.factors));
  const pairs = [
    [sides.top, top],
    [sides.bottom, bottom],
  ] as const;
  const isTurned = pairs.some(([written, side]) => factorsOf(written).negative !== side.constant.sign < 0);
  const isFactored = pairs.every(([written, side]) =>
    factorsOf(written)
      .factors.map((factor) => baseAndExponent(factor)[0])
      .every(
        (base) => !isSum(base) || side.factors.some(({ factor }) => sameTree(atoms.restore(factor.toExpr()), base)),
      ),
  );
  const factored = signed(sides.negative, quotient(atoms.write(top), atoms.write(bottom)));
  const factoring = move(
    'factor-top-and-bottom',
    { isReordering: sortedText(factored) === sortedText(node), isTurned },
    {
      to: factored,
      slips: { 'terms-struck-out': !sides.negative && withTermsStruck(sides.top, sides.bottom) },
    },
  );
  const [above, below] = [left(top), left(bottom)];
  const brackets = shared.map((each) => atoms.write({ constant: Rational.ONE, factors: [each] }));
  return {
    lead: isFactored ? [] : [factoring],
    args: { shared: number.isOne ? brackets : [num(number), ...brackets] },
    to: signed(negative, over(above, below)),
    spread: signed(negative, quotient(apart(top), apart(bottom))),
    slips: {
      'cancelled-to-zero': isOne(above) && ZERO,
      'leftovers-swapped': signed(negative, over(below, above)),
      'minus-miscounted': (negative || isTurned) && signed(!negative, over(above, below)),
    },
  };
});

/** A top or bottom as one term times brackets that have no common factor left. The order of their terms is kept. */
function takeOutTerm(side: Expr, { atoms }: Setting): { front: Term; brackets: Expr[]; changed: boolean } | undefined {
  const { negative, factors } = factorsOf(side);
  let [front, changed] = [Polynomial.constant(negative ? -1 : 1), false];
  const brackets: Expr[] = [];
  for (const factor of factors) {
    const [base, exponent] = baseAndExponent(factor);
    const count = factor.kind === 'power' ? exponentOf(factor)?.toNumber() : 1;
    const isBracket = isSum(base) && count !== undefined && Number.isInteger(count) && count > 0 && count < 100;
    const read = (isBracket ? termsOf(base) : [factor]).map((term) => atoms.read(term)?.leading);
    if (!read.every((term) => term !== undefined)) return undefined;
    const common = Polynomial.of(isBracket ? [greatestCommonTerm(read)] : read);
    front = front.mul(isBracket ? common.pow(count) : common);
    if (!isBracket) continue;
    changed ||= !common.value?.isOne;
    const rest = atoms.restore(sum(...read.map((term) => termToExpr(divideTerms(term, common.leading)))));
    brackets.push(count === 1 ? rest : power(rest, exponent));
  }
  return { front: front.leading, brackets, changed };
}

/** (4 + 2√3)/6 → (2 + √3)/3 */
export const cancelTerm = rule('cancel-common-term', FRACTIONS, (node, setting) => {
  const sides = readSides(node);
  const [top, bottom] = sides ? [takeOutTerm(sides.top, setting), takeOutTerm(sides.bottom, setting)] : [];
  if (!sides || !top || !bottom) return undefined;
  const shared = greatestCommonTerm([top.front, bottom.front]);
  const write = (term: Term): Expr => setting.atoms.restore(termToExpr(term));
  const common = write(shared);
  if (isOne(common)) return undefined;
  const negative = sides.negative !== top.front.coefficient.sign * bottom.front.coefficient.sign < 0;
  const [above, below] = [top, bottom].map(({ front, brackets }) =>
    times(splitSign(write(divideTerms(front, shared))).body, ...brackets),
  ) as [Expr, Expr];
  const spread = signed(negative, quotient(times(common, above), times(common, below)));
  const rest = termsOf(sides.top).slice(1);
  const careless = rest.length > 0 && signed(negative, over(sum(termsOf(above)[0] as Expr, ...rest), below));
  return {
    lead: top.changed || bottom.changed ? [move('set-common-term-apart', { common }, { to: spread })] : [],
    args: { common },
    to: signed(negative, over(above, below)),
    spread,
    slips: { 'divided-first-term-only': careless },
  };
});

/** (x + 1)/(−2) → −(x + 1)/2 */
export const tidyDenominator = rule('tidy-denominator', FRACTIONS, (node) => {
  const sides = readSides(node);
  if (!sides) return undefined;
  const [top, bottom] = [splitSign(times(sides.top)), splitSign(times(sides.bottom))];
  const to = signed(sides.negative !== (top.negative !== bottom.negative), over(top.body, bottom.body));
  return (bottom.negative || isOne(bottom.body)) && { args: { isOne: !bottom.negative }, to };
});

/** (x + 1) · 3 · (x + 1) → 3(x + 1)², where a product is to stay a product. */
export const gatherFactors = rule('gather-factors', ['product'], (node, setting, { factored }) => {
  if (!factored || !hasOutside(node, isSum) || !isReady(node)) return undefined;
  const { negative, factors } = factorsOf(node);
  const plain = factors.flatMap((factor) => readMonomial(factor) ?? []);
  const groups = groupBy(
    factors.filter((factor) => !readMonomial(factor)),
    (factor) => print(baseAndExponent(factor)[0]),
  );
  const brackets = groups.map((group) => {
    const count = group.reduce((all, factor) => all.add(exponentOf(factor) ?? Rational.ONE), Rational.ZERO);
    return group.length === 1 ? group[0] : power(baseAndExponent(group[0])[0], num(count));
  });
  const to = times(signed(negative, writeMonomial(multiplied(plain), setting)), ...brackets);
  const repeats = groups.some((group) => group.length > 1);
  if (groups.length === 0 || (!repeats && factorsOf(to).factors.length === factors.length && !negative))
    return undefined;
  return { args: { repeats }, to };
});
