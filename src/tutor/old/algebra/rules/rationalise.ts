import { call, difference, num, power, product, quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { math } from '../../wording.js';
import {
  collected,
  collectedTerms,
  type Monomial,
  multiplied,
  readMonomial,
  writeMonomial,
  writeTerms,
} from '../monomial.js';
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
  termsOf,
  times,
} from '../parts.js';
import { area } from '../pictures.js';
import { radical } from '../roots.js';
import { asking, type Rule } from '../rule.js';
import { isNeverNegative } from '../signs.js';
import { type Counted, countFactors, perfectName, writeCounted } from './extracting.js';

/** 6/√7 → 6√7/7 */
export const rationaliseRoot: Rule = (node, setting) => {
  if (node.kind !== 'quotient' || hasOutside(node.top, isFraction) || hasOutside(node.bottom, isFraction))
    return undefined;
  const { negative, factors } = factorsOf(node.bottom);
  const written = factors.find(rootOf);
  const root = written && rootOf(written);
  const counted = root && countFactors(root.radicand, setting);
  if (!root || !counted || counted.negative) return undefined;
  const { index } = root;
  const missing = writeCounted(counted.parts.map(([base, count]) => [base, (index - (count % index)) % index]));
  const isSquare = index === 2;
  const helper = radical(isSquare ? root.radicand : missing, index);
  const rootOfPart = ([base, count]: Counted): Counted => {
    const groups = Math.ceil(count / index);
    const isUnsure = index % 2 === 0 && groups % 2 === 1 && !isNeverNegative(base, setting.nonNegative);
    return [isUnsure ? call('abs', base) : base, groups];
  };
  const cleared = isSquare ? root.radicand : writeCounted(counted.parts.map(rootOfPart));
  const others = factors.filter((factor) => factor !== written);
  const top = isOne(node.top) ? helper : hasRoot(node.top) ? dotted(node.top, helper) : times(node.top, helper);
  const bottom = signed(negative, others.length > 0 ? dotted(product(...others), cleared) : cleared);
  const completed = radical(
    product(...counted.parts.map(([base, count]) => power(base, num(Math.ceil(count / index) * index)))),
    index,
  );
  return [
    {
      title: 'Rationalise the denominator',
      text: `Multiply the top and the bottom by ${math(helper)}. That multiplies by 1, so the value stays the same, and it makes a ${perfectName(index)} under the root below.`,
      to: quotient(dotted(node.top, helper), dotted(node.bottom, helper)),
      drawn: quotient(top, signed(negative, product(...others, completed))),
      mark: 'group',
      question: asking(
        'The root has to leave the denominator. Which fraction has the same value?',
        [quotient(node.top, dotted(node.bottom, helper)), 'Whatever multiplies the bottom must multiply the top too.'],
        [
          quotient(power(node.top, num(index)), power(node.bottom, num(index))),
          'Raising a fraction to a power changes its value.',
        ],
      ),
    },
    {
      title: 'The root below is gone',
      text: `In the denominator, ${math(dotted(written, helper))} is ${math(cleared)}.`,
      to: quotient(top, bottom),
    },
  ];
};

const hasOnlySquareRoots = ({ powers }: Monomial): boolean =>
  powers.every(({ base }) => !hasRoot(base) || rootOf(base)?.index === 2);

/** 2/(√5 − 1) → 2(√5 + 1)/4 */
export const rationaliseSum: Rule = (node, setting) => {
  if (node.kind !== 'quotient' || hasOutside(node.top, isFraction) || hasOutside(node.bottom, isFraction))
    return undefined;
  const { negative, factors } = factorsOf(node.bottom);
  const bracket = factors.find((factor) => hasRoot(factor) && collectedTerms(factor));
  const terms = bracket && collectedTerms(bracket);
  if (!bracket || !terms?.every(hasOnlySquareRoots) || terms.length > 3) return undefined;
  const written = termsOf(bracket);
  const turned = terms.length === 2 ? 1 : written.findLastIndex(hasRoot);
  const partner = written.with(turned, opposite(written[turned] as Expr));
  const conjugate = sum(...partner);
  const cell = (row: number, column: number): Monomial =>
    multiplied([terms[row] as Monomial, readMonomial(partner[column] as Expr) as Monomial]);
  const cleared = writeTerms(
    collected(terms.flatMap((_, row) => terms.map((_, column) => cell(row, column)))),
    setting,
  );
  const others = factors.filter((factor) => factor !== bracket);
  const below = (part: Expr): Expr => signed(negative, product(...others, part));
  const top = times(node.top, conjugate);
  const changed = written[turned] as Expr;
  const squares = difference(
    power(sum(...written.toSpliced(turned, 1)), num(2)),
    power(changed.kind === 'neg' ? changed.arg : changed, num(2)),
  );
  return [
    {
      title: 'Multiply by the conjugate',
      text: `The conjugate of ${math(bracket)} is ${math(conjugate)}: the same terms with one sign changed. Multiply the top and the bottom by it, which leaves the value as it is.`,
      to: quotient(top, signed(negative, product(...others, bracket, conjugate))),
      question: asking(
        'The root has to leave the denominator. Which fraction has the same value?',
        [
          quotient(node.top, times(node.bottom, conjugate)),
          'Whatever multiplies the bottom must multiply the top too.',
        ],
        [
          quotient(times(node.top, bracket), times(node.bottom, conjugate)),
          'The top and the bottom must be multiplied by the same thing.',
        ],
      ),
    },
    {
      title: 'A difference of squares',
      text: 'Multiply out the denominator. The mixed products are opposites and cancel, which leaves one square minus the other.',
      via: quotient(top, below(squares)),
      to: quotient(top, below(cleared)),
      picture: area(written, partner, (row, column) => writeMonomial(cell(row, column), setting)),
    },
  ];
};
