import { bracketed, difference, num, power, product, quotient, sum } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import { gcdBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, literalValue, sameTree } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import {
  combined,
  groupBy,
  indexOfRoot,
  inOrder,
  inverted,
  isNegativeExponent,
  joined,
  type Monomial,
  multiplied,
  type Power,
  readMonomial,
  writeFraction,
  writeMonomial,
  writeNumber,
  writePower,
} from '../monomial.js';
import { dotted, factorsOf, hasOutside, isFraction, isOne, rootOf, signed, splitSign, times } from '../parts.js';
import { Polynomial } from '../polynomial.js';
import { radical } from '../roots.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';

const keyOf = ({ base }: Power): string => print(base);
const alone = (each: Power): Monomial => ({ coefficient: Rational.ONE, powers: [each] });

/** Beside 8⁵, a plain 8 is the power 8¹. */
function asPowerOf(part: Monomial, others: readonly Power[], setting: Setting): Monomial {
  const size = part.coefficient.abs();
  for (const { base, exponent } of setting.splitExponents || size.isOne ? [] : others) {
    const value = literalValue(base);
    if (!value || value.sign <= 0 || (exponent.value && !setting.keptBases.has(String(value)))) continue;
    const count = Math.round(Math.log(size.toNumber()) / Math.log(value.toNumber()));
    if (!(count >= 1 && count <= 64) || !value.pow(count).equals(size)) continue;
    const powers = [{ base, exponent: Polynomial.constant(count) }, ...part.powers];
    return { coefficient: Rational.of(part.coefficient.sign), powers };
  }
  return part;
}

/** The signed numbers of a product, as written. */
function numbersIn(node: Expr): Expr[] {
  if (literalValue(node)) return [{ ...node, parens: false }];
  if (node.kind === 'product') return node.factors.flatMap(numbersIn);
  if (node.kind !== 'neg') return [];
  const [first = num(1), ...rest] = numbersIn(node.arg);
  return [signed(first.kind !== 'neg', splitSign(first).body), ...rest];
}

function multiplyRoots(parts: readonly Monomial[], roots: readonly Power[], setting: Setting): Move {
  const index = indexOfRoot(roots[0] as Power);
  const radicands = roots.map(({ base }) => rootOf(base)?.radicand as Expr);
  const all = joined(parts);
  const outside = combined({ ...all, powers: all.powers.filter((each) => !roots.includes(each)) });
  const beside = (inside: Expr): Expr => times(writeMonomial(outside, setting, true), radical(inside, index));
  const isWhole = roots.length === index && radicands.every((each) => sameTree(each, radicands[0] as Expr));
  return {
    title: 'Multiply the roots',
    text: isWhole
      ? `Multiplying ${index === 2 ? 'two' : index} copies of ${math((roots[0] as Power).base)} undoes the root and leaves ${math(radicands[0] as Expr)}.`
      : 'Roots of the same kind multiply under one sign. Multiply what is outside the roots, and what is inside.',
    via: isWhole ? undefined : beside(dotted(...radicands)),
    to: writeMonomial(multiplied(parts, setting), setting, true),
    drawn: beside(product(...radicands)),
    mark: 'group',
    question: asking('Multiply the roots. What do you get?', [
      beside(sum(...radicands)),
      'What is under the roots is multiplied, not added.',
    ]),
  };
}

/** 3x² · 5x⁴ → 15x⁶, and 2√3 · √5 → 2√15 */
export const multiplyMonomials: Rule = (node, setting) => {
  if (splitSign(node).body.kind !== 'product') return undefined;
  const { negative, factors } = factorsOf(node);
  const read = factors.map((factor) => (isFraction(factor) ? undefined : readMonomial(factor)));
  if (!read.every((part) => part !== undefined)) return undefined;
  const written = joined(read).powers;
  const absorbed = read.map((part) => asPowerOf(part, written, setting));
  const parts = [{ coefficient: Rational.of(negative ? -1 : 1), powers: [] }, ...absorbed];
  const all = joined(parts);
  const roots = groupBy(all.powers.filter(indexOfRoot), (each) => String(indexOfRoot(each))).find(
    (group) => group.length > 1,
  );
  if (roots) return [multiplyRoots(parts, roots, setting)];

  const groups = groupBy(inOrder(all.powers), keyOf);
  const repeated = groups.find((group) => group.length > 1);
  const literals = factors.filter((factor) => literalValue(factor));
  const isInPlace = literals.every((each) => each === factors[0] && !isOne(each) && !literalValue(each)?.isZero);
  const body = splitSign(node).body;
  const hasInnerSign = body.kind === 'product' && body.factors.some((each, at) => at > 0 && factorsOf(each).negative);
  if (!repeated && isInPlace && !hasInnerSign) return undefined;

  const to = writeMonomial(combined(all), setting, true);
  if (!repeated) {
    const text = hasInnerSign
      ? 'Multiply the numbers and write them first. Two negative factors make a positive; one makes a negative.'
      : 'Factors can be multiplied in any order, so multiply the numbers and write them first.';
    return [{ title: 'Multiply the numbers', text, to }];
  }
  const numbers = absorbed.some((part, at) => part !== read[at])
    ? [writeNumber(all.coefficient, setting)]
    : numbersIn(node);
  const added = groups.map((group) =>
    group.length === 1
      ? writePower(group[0])
      : power(group[0].base, sum(...group.map(({ exponent }) => exponent.toExpr()))),
  );
  const { base } = repeated[0];
  const exponents = repeated.map(({ exponent }) => exponent);
  const total = exponents.reduce((a, b) => a.add(b));
  const cancels = exponents.some(isNegativeExponent);
  const from = dotted(...repeated.map(writePower));
  return [
    {
      title: 'Add the exponents',
      text: `${numbers.length > 1 ? 'Multiply the numbers. ' : ''}To multiply powers of the same base, keep the base and add the exponents: together they count all the factors ${math(base)}.${cancels ? ' A negative exponent takes factors away.' : ''}`,
      via: numbers.length > 1 ? product(bracketed(dotted(...numbers)), ...added) : times(...numbers, ...added),
      to,
      ...(cancels && { drawn: node, mark: 'cancel' as const }),
      question: {
        ...asking(
          `What is ${math(from)} as one power?`,
          [power(base, exponents.reduce((a, b) => a.mul(b)).toExpr()), 'Count the factors: the exponents add.'],
          [
            literalValue(base) && power(num((literalValue(base) as Rational).pow(repeated.length)), total.toExpr()),
            'The base stays the same.',
          ],
          [
            exponents.some((each) => each.value?.isOne) && writePower({ base, exponent: total.sub(Polynomial.ONE) }),
            `On its own, ${math(base)} has the exponent 1.`,
          ],
        ),
        from,
        right: writePower({ base, exponent: total }),
        exponent: sum(...exponents.map((each) => each.toExpr())),
      },
    },
  ];
};

/** The number with its common factor set apart, so that the picture can cancel it. */
function withFactorApart(side: Monomial, common: bigint): Expr {
  const rest = side.coefficient.abs().div(Rational.of(common));
  return times(num(common), num(rest), ...inOrder(side.powers).map(writePower));
}

function subtractExponents(top: Monomial, bottom: Monomial, setting: Setting): Pick<Move, 'via' | 'to'> {
  const [above, below]: [Expr[], Expr[]] = [[], []];
  const [kept, under]: [Power[], Power[]] = [[], []];
  for (const [{ base }] of groupBy(inOrder([...top.powers, ...bottom.powers]), keyOf)) {
    const [up, down] = [top, bottom].map((side) => side.powers.find((each) => sameTree(each.base, base))?.exponent);
    const left = (up ?? Polynomial.ZERO).sub(down ?? Polynomial.ZERO);
    const areCounts = [up, down].every((each) => each?.value?.sign === 1);
    const sinks = !up || (areCounts && isNegativeExponent(left));
    const [more, fewer] = (sinks ? [down, up] : [up, down]) as [Polynomial, Polynomial | undefined];
    if (left.isZero) continue;
    (sinks ? below : above).push(
      fewer ? power(base, difference(more.toExpr(), fewer.toExpr())) : writePower({ base, exponent: more }),
    );
    (sinks ? under : kept).push({ base, exponent: sinks ? left.neg() : left });
  }
  const ratio = top.coefficient.div(bottom.coefficient);
  const write = (a: readonly Expr[], b: readonly Expr[]): Expr =>
    writeFraction(ratio, a, b, { ...setting, under: true });
  return { via: write(above, below), to: write(kept.map(writePower), under.map(writePower)) };
}

/** 12x⁵ / (8x²) → 3x³/2 */
export const divideMonomials: Rule = (node, setting) => {
  const { negative, body } = splitSign(node);
  if (body.kind !== 'quotient' || !isFraction(body)) return undefined;
  const [upper, lower] = [readMonomial(body.top), readMonomial(body.bottom)];
  if (!upper || !lower || lower.coefficient.isZero) return undefined;
  if ([body.top, body.bottom].some((side) => splitSign(side).body.kind === 'quotient' || hasOutside(side, isFraction)))
    return undefined;
  const powers = [...upper.powers, ...lower.powers];
  const sign = { coefficient: Rational.of(negative ? -1 : 1), powers: [] };
  const [top, bottom] = [joined([sign, asPowerOf(upper, powers, setting)]), asPowerOf(lower, powers, setting)].map(
    combined,
  ) as [Monomial, Monomial];
  const [a, b] = [top.coefficient, bottom.coefficient];
  if (a.isZero) return [{ title: 'Divide zero', text: 'Zero divided by anything but zero is zero.', to: num(0) }];
  const shared = top.powers.find((each) => bottom.powers.some(({ base }) => sameTree(base, each.base)));
  const areWhole = a.isInteger && b.isInteger;
  const common = areWhole ? gcdBig(a.top, b.top) : 1n;
  const reduces = common > 1n || !(areWhole || (b.isOne && setting.decimals));
  if (!shared && !reduces && b.sign > 0 && !isOne(body.bottom) && !body.style) return undefined;

  const { via, to } = subtractExponents(top, bottom, setting);
  const drawn = signed(a.sign !== b.sign, quotient(withFactorApart(top, common), withFactorApart(bottom, common)));
  const numbers = common > 1n ? `Divide the top and the bottom by ${common}.` : reduces ? 'Divide the numbers.' : '';
  const signs =
    b.sign > 0 ? '' : a.sign < 0 ? 'Two negatives make a positive.' : 'One negative makes the result negative.';
  const cancelsWholly = top.powers.every(
    ({ base, exponent }) => bottom.powers.find((each) => sameTree(each.base, base))?.exponent.equals(exponent) ?? true,
  );
  if (!shared || cancelsWholly) {
    const roots = shared ? `The factor ${math(writePower(shared))} is above and below, so it cancels.` : '';
    const text = [numbers, roots, signs].filter(Boolean).join(' ') || 'Write the division in its simplest way.';
    return [{ title: 'Reduce the fraction', text, to, drawn, mark: 'cancel' }];
  }
  const { base, exponent: up } = shared;
  const down = bottom.powers.find((each) => sameTree(each.base, base)) as Power;
  const from = quotient(writePower(shared), writePower(down));
  const write = (exponent: Polynomial): Expr => writeMonomial(combined(alone({ base, exponent })), setting);
  const law =
    contains(from, (each) => each.kind === 'neg') || !up.value?.isInteger
      ? 'To divide powers of the same base, subtract the bottom exponent from the top one.'
      : `Each ${math(base)} below cancels one above, so subtract the exponents. What is left stays where there were more.`;
  const ratio = up.value && down.exponent.value && up.value.div(down.exponent.value);
  return [
    {
      title: 'Subtract the exponents',
      text: [numbers, law, signs].filter(Boolean).join(' '),
      via,
      to,
      drawn,
      mark: 'cancel',
      question: {
        ...asking(
          `What is ${math(from)}?`,
          [ratio?.isInteger && write(Polynomial.constant(ratio)), 'The exponents are subtracted, not divided.'],
          [write(up.add(down.exponent)), 'Adding the exponents is for multiplying. Dividing subtracts them.'],
          [write(down.exponent.sub(up)), 'Subtract the bottom exponent from the top one, not the other way round.'],
        ),
        from,
        exponent: difference(up.toExpr(), down.exponent.toExpr()),
        right: writeMonomial(combined(joined([alone(shared), inverted(alone(down))])), setting),
      },
    },
  ];
};

/** −(−x) → x */
export const doubleNegative: Rule = (node) =>
  node.kind === 'neg' && node.arg.kind === 'neg'
    ? [{ title: 'Two minus signs', text: 'The opposite of a negative is a positive.', to: node.arg.arg }]
    : undefined;

/** 6/8 → 3/4, and 2 ½ → 5/2 */
export const reduceNumber: Rule = (node, setting) => {
  const value = node.kind === 'quotient' || node.kind === 'sum' ? literalValue(node) : undefined;
  if (!value) return undefined;
  if (node.kind === 'sum') {
    return [
      {
        title: 'Use an improper fraction',
        text: 'A mixed number is easier to work with as one fraction.',
        to: num(value),
      },
    ];
  }
  if (node.kind !== 'quotient') return undefined;
  const { top, bottom } = node;
  if (sameTree(quotient(splitSign(top).body, bottom), num(value.abs())) && !node.style) return undefined;
  const [a, b] = [literalValue(top) as Rational, literalValue(bottom) as Rational];
  const common = a.isInteger && b.isInteger && !a.isZero ? gcdBig(a.top, b.top) : 1n;
  const apart = (each: Rational): Expr => withFactorApart({ coefficient: each, powers: [] }, common);
  return [
    {
      title: value.isInteger ? 'Divide the numbers' : 'Reduce the fraction',
      text:
        common > 1n && !value.isInteger
          ? `Divide the top and the bottom by ${common}.`
          : `Divide ${math(top)} by ${math(bottom)}.`,
      to: writeNumber(value, setting),
      ...(common > 1n && { drawn: signed(value.sign < 0, quotient(apart(a), apart(b))), mark: 'cancel' as const }),
    },
  ];
};
