import { call, difference, num, power, product, quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { collected, collectedTerms } from '../like-terms.js';
import { type Monomial, monomialOf, writeTerms } from '../monomial.js';
import { move } from '../move.js';
import { radical } from '../roots.js';
import { isNeverNegative } from '../signs.js';
import {
  dotted,
  factorsOf,
  hasOutside,
  hasRoot,
  isFraction,
  isOne,
  opposite,
  rootOf,
  signed,
  splitSign,
  squared,
  termsOf,
  times,
} from '../trees.js';
import { type Counted, countFactors, writeCounted } from './extracting.js';
import { gridOf } from './grid.js';
import { rule } from './rule.js';

/** A simple fraction, and the first factor of its denominator that passes a test. */
function readBelow(node: Expr, test: (factor: Expr) => unknown) {
  if (node.kind !== 'quotient' || childrenOf(node).some((side) => hasOutside(side, isFraction))) return undefined;
  const { negative, factors } = factorsOf(node.bottom);
  const found = factors.find(test);
  return (
    found && { top: node.top, bottom: node.bottom, negative, found, others: factors.filter((each) => each !== found) }
  );
}

/** 6/√7 → 6√7/7 */
export const rationaliseRoot = rule('rationalise-root', ['quotient'], (node, setting) => {
  const read = readBelow(node, rootOf);
  const root = read && rootOf(read.found);
  const counted = root && countFactors(root.radicand, setting);
  if (!read || !root || !counted || counted.negative) return undefined;
  const [{ top, bottom, negative, others }, { index, radicand }] = [read, root];
  const missing = writeCounted(counted.parts.map(([base, count]) => [base, (index - (count % index)) % index]));
  const helper = radical(index === 2 ? radicand : missing, index);
  const groups = counted.parts.map(([base, count]): Counted => [base, Math.ceil(count / index)]);
  const size = ([base, count]: Counted): Counted => {
    const isUnsure = index % 2 === 0 && count % 2 === 1 && !isNeverNegative(base, setting.nonNegative);
    return [isUnsure ? call('abs', base) : base, count];
  };
  const cleared = index === 2 ? radicand : writeCounted(groups.map(size));
  const above = isOne(top) ? helper : hasRoot(top) ? dotted(top, helper) : times(top, helper);
  const below = signed(negative, others.length > 0 ? dotted(product(...others), cleared) : cleared);
  const completed = radical(product(...groups.map(([base, count]) => power(base, num(count * index)))), index);
  return {
    args: { index, helper },
    to: quotient(dotted(top, helper), dotted(bottom, helper)),
    spread: quotient(above, signed(negative, product(...others, completed))),
    slips: {
      'only-bottom-multiplied': quotient(top, dotted(bottom, helper)),
      'fraction-squared': quotient(power(top, num(index)), power(bottom, num(index))),
    },
    next: move('root-below-gone', { product: dotted(read.found, helper), cleared }, { to: quotient(above, below) }),
  };
});

const hasOnlySquareRoots = ({ powers }: Monomial): boolean =>
  powers.every(({ base }) => !hasRoot(base) || rootOf(base)?.index === 2);

/** 2/(√5 − 1) → 2(√5 + 1)/4 */
export const rationaliseSum = rule('multiply-by-conjugate', ['quotient'], (node, setting) => {
  const read = readBelow(node, (factor) => hasRoot(factor) && collectedTerms(factor));
  const terms = read && collectedTerms(read.found);
  if (!read || !terms?.every(hasOnlySquareRoots) || terms.length > 3) return undefined;
  const { top, bottom, found: bracket } = read;
  const written = termsOf(bracket);
  const turned = terms.length === 2 ? 1 : written.findLastIndex(hasRoot);
  const changed = written[turned] as Expr;
  const grid = gridOf(written, written.with(turned, opposite(changed)), setting);
  const conjugate = sum(...grid.columns);
  const over = (...parts: Expr[]): Expr =>
    quotient(times(top, conjugate), signed(read.negative, product(...read.others, ...parts)));
  return {
    args: { bracket, conjugate },
    to: over(bracket, conjugate),
    slips: {
      'only-bottom-multiplied': quotient(top, times(bottom, conjugate)),
      'different-multipliers': quotient(times(top, bracket), times(bottom, conjugate)),
    },
    next: move(
      'conjugates-below',
      { grid },
      {
        via: over(difference(squared(sum(...written.toSpliced(turned, 1))), squared(splitSign(changed).body))),
        to: over(writeTerms(collected(grid.cells.flat().map(monomialOf)), setting)),
      },
    ),
  };
});
