// The same thing done to both sides.
import { bracketed, neg, product, quotient, relation, sum, symbol, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { lowestTerms } from '../../algebra/fraction.js';
import {
  combined,
  inverted,
  isNegativeExponent,
  joined,
  type Monomial,
  monomialOf,
  type Power,
  writePower,
} from '../../algebra/monomial.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { distinct, isClosed, isSum, mentions, positiveFirst, splitSign, termsOf } from '../../algebra/trees.js';
import type { RuleArgs } from '../../ids.js';
import { negated } from '../notation.js';
import { flipped, isInequality, mapSides, type Relation, sidesOf, swapped } from '../statements.js';
import { lineRule, type Setting } from './rule.js';

const termsWith = (side: Expr, letter: string): Expr[] => termsOf(side).filter((term) => mentions(term, letter));
const homeOf = (line: Relation, letter: string): number => line.sides.findIndex((side) => mentions(side, letter));

/** The terms with the letter that are to leave their side: those that leave it a positive coefficient, if possible. */
function strayTerms(line: Relation, letter: string): { terms: Expr[]; aim: 'gather' | 'vanish' } | undefined {
  const [left, right] = sidesOf(line).map((side) => termsWith(side, letter)) as [Expr[], Expr[]];
  if (left.length === 0 || right.length === 0) return undefined;
  const gap = toPolynomial(sum(...left, neg(sum(...right))));
  const isBackwards = gap?.terms.every(({ coefficient }) => coefficient.sign < 0) === true && !gap.isZero;
  return { terms: isBackwards ? left : right, aim: gap?.isZero ? 'vanish' : 'gather' };
}

type Adding = RuleArgs['add-to-both-sides'];

/** The amount added to the side on which it cancels something, and `other` to the rest. */
function added(line: Relation, { amount }: Adding, { notation }: Setting, other: Expr): Relation {
  const cancels = (side: Expr): boolean => termsOf(notation.plus(side, amount)).length < termsOf(side).length;
  const home = Math.max(0, line.sides.findIndex(cancels));
  return mapSides(line, (side, at) => notation.plus(side, at === home ? amount : other));
}

/** 2x + 3 = 11 → 2x = 8 */
export const addToBothSides = lineRule('add-to-both-sides', {
  find(line, { letter }) {
    const unknown = symbol(letter);
    const stray = strayTerms(line, letter);
    if (stray) return { amount: negated(sum(...stray.terms)), aim: stray.aim, unknown };
    const terms = termsOf(line.sides[homeOf(line, letter)] ?? unknown);
    const others = terms.filter((term) => !mentions(term, letter));
    const kept = sum(...terms.filter((term) => !others.includes(term)));
    return others.length > 0 ? { amount: negated(sum(...others)), aim: 'free', unknown: kept } : undefined;
  },
  apply: (line, { amount }, { notation }) => mapSides(line, (side) => notation.plus(side, amount)),
  via: (line, { amount, aim }) =>
    aim === 'zero' || aim === 'separate' ? [] : [mapSides(line, (side) => sum(...termsOf(side), ...termsOf(amount)))],
  slips: {
    'moved-without-changing-sign': (line, args, setting) => added(line, args, setting, negated(args.amount)),
    'changed-one-side': (line, args, setting) => added(line, args, setting, ZERO),
  },
});

/** ax + bx = c → x(a + b) = c */
export const factorOutUnknown = lineRule('factor-out-unknown', {
  find(line, { letter }) {
    const terms = termsOf(line.sides[homeOf(line, letter)] ?? ZERO).map((term) => combined(monomialOf(term)));
    const [core, other] = distinct(terms.map((term) => product(...coresOf(term, letter).map(writePower))));
    return core && !other && terms.length > 1 ? { unknown: core } : undefined;
  },
  apply: (line, { unknown }, { letter, notation }) =>
    mapSides(line, (side) => {
      const rest = (term: Expr): Expr => notation.times(term, inverted(monomialOf(unknown)), false);
      return mentions(side, letter) ? product(unknown, positiveFirst(termsOf(side).map(rest))) : side;
    }),
});

const coresOf = ({ powers }: Monomial, letter: string): Power[] =>
  powers.filter((each) => mentions(writePower(each), letter));

/** That the factors with letters in them are not 0. */
export const nonZero = (factors: readonly Power[]): Expr[] =>
  distinct(factors.map(({ base }) => base).filter((base) => !isClosed(base))).map((base) => relation(base, '!=', ZERO));

type Scaling = RuleArgs['scale-both-sides'];

/** What undoes the number or the letters that go with the unknown. Letters below a bar are lifted first. */
function undoing(home: Expr, { coefficient, powers }: Monomial, { notation }: Setting) {
  const below = powers.filter(({ exponent }) => isNegativeExponent(exponent));
  if (below.length > 0 || (powers.length > 0 && !coefficient.isInteger && !notation.decimals)) {
    const by = inverted({ coefficient: Rational.of(1n, coefficient.bottom), powers: below });
    return { verb: 'multiply', by, aim: 'quotient' } as const;
  }
  const term = { coefficient, powers };
  if (powers.length > 0) return { verb: 'divide', by: term, aim: 'product' } as const;
  if (coefficient.neg().isOne) return { verb: 'multiply', by: term, aim: 'opposite' } as const;
  const isDivided = splitSign(home).body.kind === 'quotient';
  if (coefficient.isInteger || (notation.decimals && !isDivided && coefficient.toDecimal()))
    return { verb: 'divide', by: term, aim: 'product' } as const;
  const aim = isDivided && coefficient.inverse().toDecimal() ? 'quotient' : 'reciprocal';
  return { verb: 'multiply', by: inverted(term), aim } as const;
}

/** A side divided by a bracket that may cancel with it. */
function cancelled(side: Expr, { amount, verb }: Scaling, { notation }: Setting): Expr | undefined {
  const divisor = verb === 'divide' && isSum(amount) ? toPolynomial(amount) : undefined;
  const fraction = divisor && lowestTerms(quotient(side, amount));
  if (!divisor || !fraction || fraction.bottom.primitive().equals(divisor.primitive())) return undefined;
  const [top, bottom] = [fraction.top, fraction.bottom].map((part) =>
    positiveFirst(termsOf(notation.expression(part))),
  );
  return notation.term(joined([monomialOf(top as Expr), inverted(monomialOf(bottom as Expr))]), true);
}

/** Every side multiplied or divided. `elsewhere` is what is done instead to the sides without the unknown. */
function rescaled(line: Relation, args: Scaling, setting: Setting, elsewhere?: (side: Expr, by: Monomial) => Expr) {
  const { letter, notation, expands = false } = setting;
  const by = args.verb === 'divide' ? inverted(monomialOf(args.amount)) : monomialOf(args.amount);
  const result = mapSides(line, (side) => {
    if (mentions(side, letter)) return notation.times(side, by, expands);
    return elsewhere?.(side, by) ?? cancelled(side, args, setting) ?? notation.times(side, by, expands);
  });
  return args.flips ? flipped(result) : result;
}

/** 2x = 8 → x = 4 */
export const scaleBothSides = lineRule('scale-both-sides', {
  find(line, setting) {
    const { letter, notation, keepsCoefficient } = setting;
    const [home, other] = line.sides.filter((side) => mentions(side, letter));
    if (!home || other || isSum(home)) return undefined;
    const term = combined(monomialOf(home));
    const cores = coresOf(term, letter);
    const rest = { coefficient: term.coefficient, powers: term.powers.filter((each) => !cores.includes(each)) };
    if (cores.length !== 1 || (rest.powers.length === 0 && rest.coefficient.isOne)) return undefined;
    const leavesFraction = (side: Expr): boolean =>
      termsOf(side).some((each) => !monomialOf(each).coefficient.div(term.coefficient).isInteger);
    if (keepsCoefficient && term.coefficient.isInteger && line.sides.some(leavesFraction)) return undefined;
    const { verb, by, aim } = undoing(home, rest, setting);
    const amount = notation.term(by, true);
    // The sign of a letter is not known, so an inequality cannot be divided by it.
    if (isInequality(line) && !isClosed(amount)) return undefined;
    const flips = isInequality(line) && (literalValue(amount)?.sign ?? approximate(amount)) < 0;
    return { verb, amount, aim, flips, unknown: writePower(cores[0] as Power), needs: nonZero(by.powers) };
  },
  apply: (line, args, setting) => rescaled(line, args, setting),
  via(line, { verb, amount, flips, aim }) {
    if (aim === 'monic' || aim === 'simple' || !isClosed(amount)) return [];
    const grouped = (side: Expr): Expr => (side.kind === 'sum' || side.kind === 'neg' ? bracketed(side) : side);
    const shown = mapSides(line, (side) =>
      verb === 'divide' ? quotient(side, amount) : { kind: 'product', factors: [amount, grouped(side)], style: 'dot' },
    );
    return [flips ? flipped(shown) : shown];
  },
  slips: {
    'kept-the-direction': (line, args, setting) => (args.flips ? flipped(rescaled(line, args, setting)) : undefined),
    'turned-the-sign-round': (line, args, setting) =>
      isInequality(line) && !args.flips ? flipped(rescaled(line, args, setting)) : undefined,
    'lost-the-minus-sign': (line, args, setting) =>
      !isInequality(line) && args.amount.kind === 'neg'
        ? rescaled(line, args, setting, (side, by) => setting.notation.times(negated(side), by, true))
        : undefined,
    'subtracted-the-coefficient': (line, args, setting) =>
      !isInequality(line) && args.verb === 'divide' && args.amount.kind !== 'neg'
        ? rescaled(line, args, setting, (side) => setting.notation.plus(side, negated(args.amount)))
        : undefined,
    'used-the-inverse-operation': (line, args, setting) =>
      rescaled(line, args, setting, (side, by) => setting.notation.times(side, inverted(by), setting.expands === true)),
  },
});

/** 4 = x → x = 4 */
export const swapSides = lineRule('swap-sides', {
  find(line, { letter }) {
    const isBackwards = line.sides.length > 2 ? line.ops[0]?.startsWith('>') : homeOf(line, letter) === 1;
    return isBackwards ? { unknown: line.sides[homeOf(line, letter)] ?? symbol(letter) } : undefined;
  },
  apply: swapped,
});
