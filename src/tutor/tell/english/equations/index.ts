import { pretty } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/equations/ids.js';
import type { Wording } from '../../wording.js';
import { math, solveTitle } from '../phrases.js';

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    'pose-linear-equation': ({ before }) => ({
      title: solveTitle(before, 'a linear equation'),
      aim: 'Find every solution by steps that keep the two sides equal, then check it.',
      text: `Solve ${math(before)}. Think of a balance: it stays level as long as you do the same to both sides.`,
    }),
    'add-to-both-sides'({ args: { amount } }) {
      const order = amount.kind === 'neg' ? `Subtract ${math(amount.arg)} from` : `Add ${math(amount)} to`;
      return {
        title: amount.kind === 'neg' ? `Subtract ${pretty(amount.arg)}` : `Add ${pretty(amount)}`,
        text: `${order} both sides.`,
        prompt: `${order} both sides. What do you get?`,
      };
    },
    'divide-both-sides': ({ args: { amount, unknown } }) => ({
      title: `Divide by ${pretty(amount)}`,
      text: `Divide both sides by ${math(amount)}. That leaves a single ${math(unknown)}.`,
    }),
    'check-root': ({ args: { root, value } }) => ({
      title: 'Check',
      text: `Put ${math(root)} back into the original equation. Both sides come to ${math(value)}.`,
    }),
  },
  slips: {
    'kept-the-sign': 'That adds on one side but subtracts on the other.',
    'subtracted-the-coefficient': 'That is a product, so subtracting does not undo it.',
  },
  reasons: {},
  conventions: {},
};
