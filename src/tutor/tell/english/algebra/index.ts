import { unbracketed } from '../../../../expr/build.js';
import { pretty, print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { joinedBy } from '../../../../spec/statements.js';
import type * as Ids from '../../../solve/algebra/ids.js';
import { isClosed } from '../../../solve/algebra/trees.js';
import type { Wording } from '../../wording.js';
import { inWords } from '../phrases.js';
import { factoring, pairIn } from './factoring.js';
import { stepWords } from './moves.js';
import { completing, describing, dividing } from './polynomials.js';
import { powers, roots } from './powers.js';
import { simplifying } from './simplifying.js';
import { slips } from './slips.js';
import { angles, brackets, fractions } from './sums.js';

export const moves = stepWords<Ids.MoveId>({ ...powers, ...roots, ...brackets, ...fractions, ...angles, ...factoring });
const shown = (maths: Expr | undefined): string => (maths ? pretty(unbracketed(maths)) : '');
const REAL_ONLY = 'The built-in tutor works with real numbers only';

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    ...moves,
    'find-product-and-sum': (step) => ({ ...moves['find-product-and-sum'](step), option: pairIn }),
    ...simplifying,
    ...dividing,
    ...completing,
    ...describing,
  },
  slips,
  reasons: {
    'even-root-of-negative': ({ maths }) =>
      `${shown(maths)} is not a real number: no real number has a negative even power. ${REAL_ONLY}.`,
    'zero-denominator': ({ maths }) => `${shown(maths)} has no value: it divides by zero.`,
    'imaginary-unit': () => ({
      message: `${REAL_ONLY}, and i looks imaginary here.`,
      instead: 'another letter for i, if it is an ordinary unknown',
    }),
    'too-large-to-factor': ({ maths }) => `${shown(maths)} is too large for the built-in tutor to factor completely.`,
    'quotient-has-remainder': ({ dividend, divisor }) => ({
      message: 'That division leaves a remainder, so the quotient alone would not be its result.',
      instead: `Divide ${print(unbracketed(dividend))} by ${print(unbracketed(divisor))}`,
    }),
    refuted: ({ statement, counterexample, explanation }) => ({
      message: `${pretty(statement)} is ${isClosed(statement) ? 'false' : 'not always true'}. ${explanation}`,
      instead: isClosed(statement) ? `Is ${print(statement)}?` : `Solve ${print(statement)}`,
      refutation: {
        claim: print(statement),
        counterexample: Object.fromEntries([...counterexample].map(([name, value]) => [name, print(value)])),
        explanation,
      },
    }),
  },
  conventions: {
    'signs-assumed': ({ read }) =>
      `Assumed ${inWords(joinedBy('and', read as Expr).map(pretty))}, so that every root and power is a real number.`,
    'rules-written-out': ({ read, other }) =>
      `Put each input in place of the letter in its rule: ${shown(other)} is ${shown(read)}.`,
    'names-written-out': ({ read, other }) =>
      `Put each expression in place of its name: ${shown(other)} is ${shown(read)}.`,
  },
};
