import { num, power, quotient, sum } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree } from '../../../../expr/walk.js';
import { inWords, math } from '../../wording.js';
import { mergeFactors } from '../atoms.js';
import type { Factor } from '../factoring.js';
import { groupBy, multiplied, readMonomial, writeMonomial } from '../monomial.js';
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
} from '../parts.js';
import { commonNumber, divideTerms, greatestCommonTerm, Polynomial, type Term, termToExpr } from '../polynomial.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';
import { isReady } from './fractions.js';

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
export const cancelBrackets: Rule = (node, { atoms }) => {
  const sides = readSides(node);
  if (!sides || ![sides.top, sides.bottom].every((side) => hasOutside(side, isSum))) return undefined;
  const [top, bottom] = [atoms.factorise(sides.top), atoms.factorise(sides.bottom)];
  if (!top || !bottom) return undefined;
  const shared = mergeFactors(top.factors, bottom.factors, Math.min);
  if (!shared.some(({ factor }) => factor.terms.length > 1)) return undefined;

  const negative = sides.negative !== top.constant.sign * bottom.constant.sign < 0;
  const number = commonNumber([top.constant, bottom.constant]);
  const write = (constant: Rational, factors: readonly Factor[]): Expr => atoms.write({ constant, factors });
  const [above, below] = [top, bottom].map((side) =>
    write(
      side.constant.abs().div(number),
      mergeFactors(side.factors, shared, (own, common) => own - common),
    ),
  ) as [Expr, Expr];
  const factored = signed(sides.negative, quotient(atoms.write(top), atoms.write(bottom)));
  const [apartAbove, apartBelow] = [top, bottom].map((side) =>
    times(num(number), write(side.constant.abs().div(number), side.factors)),
  ) as [Expr, Expr];
  const turned = [sides.top, sides.bottom].some(
    (side, at) => factorsOf(side).negative !== ([top, bottom][at]?.constant.sign === -1),
  );
  const names = [...(number.isOne ? [] : [num(number)]), ...shared.map((each) => write(Rational.ONE, [each]))];
  const isFactored = [sides.top, sides.bottom].every((side, at) =>
    factorsOf(side).factors.every((factor) => {
      const [base] = baseAndExponent(factor);
      return (
        !isSum(base) || [top, bottom][at]?.factors.some((each) => sameTree(atoms.restore(each.factor.toExpr()), base))
      );
    }),
  );
  const factor: Move = {
    title: 'Factor the top and the bottom',
    text: `Only factors can be cancelled, never single terms of a sum. So factor both completely first.${turned ? ' Taking out −1 turns a difference round, so that matching brackets look the same.' : ''}`,
    to: factored,
    question: asking('What is a correct next line?', [
      !sides.negative && withTermsStruck(sides.top, sides.bottom),
      'Terms of a sum cannot be cancelled. Only factors of the whole top and the whole bottom can.',
    ]),
  };
  const cancel: Move = {
    title: 'Cancel the common factors',
    text: `${inWords(names.map(math))} ${names.length > 1 ? 'are factors' : 'is a factor'} of both the top and the bottom. Anything but zero divided by itself is 1, so ${names.length > 1 ? 'they cancel' : 'it cancels'}.`,
    to: signed(negative, over(above, below)),
    drawn: signed(negative, quotient(apartAbove, apartBelow)),
    mark: 'cancel',
    question: asking(
      'Cancel the common factors. What is left?',
      [isOne(above) && num(0), 'A factor that cancels leaves 1, not 0.'],
      [
        signed(negative, over(below, above)),
        'What is left of the top stays on top, and what is left of the bottom stays below.',
      ],
      [(negative || turned) && signed(!negative, over(above, below)), 'Count the minus signs again.'],
    ),
  };
  if (isFactored) return [cancel];
  const isReordering = sortedText(factored) === sortedText(node);
  const match = {
    title: 'Match the brackets',
    text: 'Write the terms of each sum in the same order, to see which are equal.',
  };
  return [isReordering ? { ...factor, ...match } : factor, cancel];
};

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
export const cancelTerm: Rule = (node, setting) => {
  const sides = readSides(node);
  if (!sides) return undefined;
  if (literalValue(sides.top)?.isZero)
    return [{ title: 'Divide zero', text: 'Zero divided by anything but zero is zero.', to: num(0) }];
  const [top, bottom] = [takeOutTerm(sides.top, setting), takeOutTerm(sides.bottom, setting)];
  if (!top || !bottom) return undefined;
  const common = greatestCommonTerm([top.front, bottom.front]);
  const write = (term: Term): Expr => setting.atoms.restore(termToExpr(term));
  const shown = write(common);
  const negative = sides.negative !== top.front.coefficient.sign * bottom.front.coefficient.sign < 0;
  const [above, below] = [top, bottom].map(({ front, brackets }) =>
    times(splitSign(write(divideTerms(front, common))).body, ...brackets),
  ) as [Expr, Expr];
  if (isOne(shown)) {
    if (bottom.front.coefficient.sign > 0 && !isOne(sides.bottom)) return undefined;
    const to = signed(negative, over(splitSign(times(sides.top)).body, splitSign(times(sides.bottom)).body));
    const text = isOne(sides.bottom)
      ? 'Dividing by 1 changes nothing.'
      : 'Dividing by a negative changes the sign of the whole fraction.';
    return [{ title: 'Tidy the denominator', text, to }];
  }
  const apart = signed(negative, quotient(times(shown, above), times(shown, below)));
  const [first, ...rest] = termsOf(sides.top);
  const factor: Move = {
    title: 'Take out the common factor',
    text: `Every term, above and below, has the factor ${math(shown)}. Take it out, since only factors can be cancelled.`,
    to: apart,
  };
  const cancel: Move = {
    title: 'Cancel the common factor',
    text: `Divide the top and the bottom by ${math(shown)}.`,
    to: signed(negative, over(above, below)),
    drawn: apart,
    mark: 'cancel',
    question: asking('Cancel the common factor. What is left?', [
      first && rest.length > 0 && signed(negative, over(sum(termsOf(above)[0] as Expr, ...rest), below)),
      `Every term on top is divided by ${math(shown)}, not only the first.`,
    ]),
  };
  return top.changed || bottom.changed ? [factor, cancel] : [cancel];
};

/** (x + 1) · 3 · (x + 1) → 3(x + 1)², where a product is to stay a product. */
export const gatherFactors: Rule = (node, setting, { factored }) => {
  if (!factored || node.kind !== 'product' || !hasOutside(node, isSum) || !isReady(node)) return undefined;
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
  const text = repeats
    ? 'Equal brackets multiply like equal letters: keep the bracket and add the exponents.'
    : 'Multiply the factors outside the brackets, and write them first.';
  return [{ title: 'Gather the factors', text, to }];
};
