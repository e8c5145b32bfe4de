import { num, ONE, product, quotient, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { type Atoms, commonMultiple, missingFrom } from '../atoms.js';
import { readMonomial, readTerms } from '../monomial.js';
import { type Move, move } from '../move.js';
import { toPolynomial } from '../polynomial.js';
import { dotted, hasOutside, isFraction, isOne, isSum, signed, splitSign, termsOf, times } from '../trees.js';
import { areReady, fractionParts, type Parts, writeParts } from './fractions.js';
import { rule } from './rule.js';

/** A numerator times what its denominator lacks. 2u times u is written 2u² at once: that is not worth a step. */
function raisedTop(top: Expr, missing: Expr): Expr {
  const isRepeated = symbolsOf(top).some((letter) => symbolsOf(missing).includes(letter));
  const single = isRepeated && readMonomial(top) && readMonomial(missing) && toPolynomial(times(top, missing));
  if (single) return single.toExpr();
  if (isSum(top) && readMonomial(missing)) return times(missing, top);
  const isPlain =
    [top, missing].some(isOne) || isSum(missing) || !hasOutside(missing, (node) => node.kind === 'number');
  return isPlain ? times(top, missing) : dotted(top, missing);
}

/** The fractions with their denominators factored, what each of those lacks, and the fractions over the lowest common one. */
function overLowest(parts: readonly Parts[], atoms: Atoms) {
  const bottoms = areReady(parts) ? parts.map(({ bottom }) => atoms.factorise(bottom)) : [undefined];
  if (!bottoms.every((each) => each !== undefined)) return undefined;
  const common = commonMultiple(bottoms);
  const lowest = atoms.write(common);
  const factored = bottoms.map((own, at) => ({
    negative: parts[at]?.negative !== own.constant.sign < 0,
    top: parts[at]?.top as Expr,
    bottom: atoms.write({ ...own, constant: own.constant.abs() }),
    missing: atoms.write(missingFrom(own, common)),
  }));
  const raised = factored.map(({ negative, top, missing }) => ({
    negative,
    top: raisedTop(top, missing),
    bottom: lowest,
  }));
  return { lowest, factored, raised };
}

const topsOf = (parts: readonly Parts[]): Expr => writeParts(...parts.map((part) => ({ ...part, bottom: ONE })));

function preparing(
  parts: readonly Parts[],
  { lowest, factored, raised }: NonNullable<ReturnType<typeof overLowest>>,
): Move[] {
  const moves: Move[] = [];
  if (factored.some((part, at) => !sameTree(part.bottom, parts[at]?.bottom as Expr))) {
    const turned = parts.find((part, at) => part.negative !== factored[at]?.negative)?.bottom;
    moves.push(move('factor-denominators', { turned }, { to: writeParts(...factored) }));
  }
  const missing = factored.map((part) => part.missing).filter((each) => !isOne(each));
  if (missing.length === 0) return moves;
  const spread = factored.map((part) => ({
    ...part,
    top: times(part.top, part.missing),
    bottom: times(part.bottom, part.missing),
  }));
  const slips = { 'only-bottom-multiplied': writeParts(...factored.map((part) => ({ ...part, bottom: lowest }))) };
  const change = { to: writeParts(...raised), spread: writeParts(...spread), slips };
  return [...moves, move('raise-to-common-denominator', { lowest, missing }, change)];
}

/** 1/x + 2/(x + 1) → ((x + 1) + 2x) / (x(x + 1)) */
export const addFractions = rule('combine-numerators', ['sum'], (node, setting, { parent, factored }) => {
  if (!isSum(node) || (parent && isSum(parent)) || !(setting.combine || factored)) return undefined;
  const terms = termsOf(node);
  const written = terms.map(fractionParts);
  const isBelowBar =
    factored &&
    parent?.kind !== 'call' &&
    (setting.combine || !readTerms(node)?.every((term) => term.powers.length === 0));
  const isWanted = isBelowBar
    ? written.some(({ bottom }) => !isOne(bottom))
    : setting.combine && terms.some((term) => isFraction(splitSign(term).body));
  if (!isWanted || terms.every(literalValue) || !areReady(written)) return undefined;
  const areAlike = written.every(({ bottom }) => sameTree(bottom, written[0]?.bottom as Expr));
  const common = areAlike ? undefined : overLowest(written, setting.atoms);
  if (!areAlike && !common) return undefined;
  const parts = common?.raised ?? written;
  const [top, { bottom }] = [topsOf(parts), parts[0] as Parts];
  const keepsBracket = parts.some((part, at) => at > 0 && part.negative && isSum(part.top));
  const careless = parts.flatMap((part) =>
    termsOf(part.top).map((term, at) => signed(part.negative && at === 0, term)),
  );
  const added = literalValue(bottom)?.mul(Rational.of(parts.length));
  return {
    lead: common && preparing(written, common),
    args: { subtracts: parts.some((part) => part.negative), keepsBracket },
    to: quotient(top, bottom),
    slips: {
      'algebraic-denominators-added': quotient(top, added ? num(added) : product(num(parts.length), bottom)),
      'first-sign-only': keepsBracket && quotient(sum(...careless), bottom),
    },
  };
});

/** (1/x + 1/y) / (2/x) → (y + x) / 2y. Only where that method was asked for. */
export const clearSmallFractions = rule('clear-small-fractions', ['quotient'], (node, { method, atoms }) => {
  if (method !== 'common-denominator' || node.kind !== 'quotient') return undefined;
  const above = termsOf(node.top).map(fractionParts);
  const parts = [...above, ...termsOf(node.bottom).map(fractionParts)];
  const common = parts.some(({ bottom }) => !isOne(bottom)) && overLowest(parts, atoms);
  if (!common) return undefined;
  const { lowest, raised } = common;
  const below = topsOf(raised.slice(above.length));
  return {
    args: { lowest },
    via: quotient(dotted(lowest, node.top), dotted(lowest, node.bottom)),
    to: quotient(topsOf(raised.slice(0, above.length)), below),
    slips: { 'only-bottom-multiplied': quotient(topsOf(above), below) },
  };
});
