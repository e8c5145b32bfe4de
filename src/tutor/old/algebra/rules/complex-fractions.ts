import { quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { math } from '../../wording.js';
import { commonMultiple, missingFrom } from '../atoms.js';
import type { Factored } from '../factoring.js';
import { dotted, isOne, signed, termsOf } from '../parts.js';
import { asking, type Rule } from '../rule.js';
import { fractionParts, isReady, type Parts, raisedTop } from './fractions.js';

/** (1/x + 1/y) / (2/x) → (y + x) / 2y. Only where that method was asked for. */
export const clearSmallFractions: Rule = (node, { method, atoms }) => {
  if (method !== 'common-denominator' || node.kind !== 'quotient') return undefined;
  const [above, below] = [node.top, node.bottom].map((side) => termsOf(side).map(fractionParts)) as [Parts[], Parts[]];
  const parts = [...above, ...below];
  if (parts.every(({ bottom }) => isOne(bottom)) || !parts.every(({ top, bottom }) => isReady(top) && isReady(bottom)))
    return undefined;
  const bottoms = parts.map(({ bottom }) => atoms.factorise(bottom));
  if (!bottoms.every((each) => each !== undefined)) return undefined;
  const common = commonMultiple(bottoms);
  const lowest = atoms.write(common);
  const cleared = (side: readonly Parts[]): Expr =>
    sum(
      ...side.map((part) => {
        const own = bottoms[parts.indexOf(part)] as Factored;
        return signed(
          part.negative !== own.constant.sign < 0,
          raisedTop(part.top, atoms.write(missingFrom(own, common))),
        );
      }),
    );
  return [
    {
      title: 'Multiply by the common denominator',
      text: `The small fractions have the lowest common denominator ${math(lowest)}. Multiply every term above and below the main bar by it, and each small denominator cancels.`,
      via: quotient(dotted(lowest, node.top), dotted(lowest, node.bottom)),
      to: quotient(cleared(above), cleared(below)),
      question: asking(`Use ${math(lowest)} to clear the small fractions. Which line is right?`, [
        quotient(sum(...above.map(({ negative, top }) => signed(negative, top))), cleared(below)),
        'Each numerator is multiplied by what its own denominator lacks.',
      ]),
    },
  ];
};
