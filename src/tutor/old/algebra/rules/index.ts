import type { Rule } from '../rule.js';
import { binomialPower } from './binomial.js';
import { distribute, powerOfSum } from './brackets.js';
import { cancelBrackets, cancelTerm, gatherFactors } from './cancelling.js';
import { clearSmallFractions } from './complex-fractions.js';
import {
  dropAbsoluteValue,
  firstPower,
  flipFraction,
  lastPowerOfNumber,
  negativeExponent,
  powerOfNumber,
  powerOfPower,
  powerOfProduct,
  primeBases,
  splitExponent,
  zeroExponent,
} from './exponents.js';
import { extractRoot } from './extracting.js';
import { addFractions, multiplyByReciprocal, multiplyFractions, splitFraction } from './fractions.js';
import { collectLikeTerms } from './like-terms.js';
import { divideMonomials, doubleNegative, multiplyMonomials, reduceNumber } from './monomials.js';
import {
  commonIndex,
  mergeRoots,
  powerAsRoot,
  powerOfRoot,
  reduceIndex,
  rootAsPower,
  rootOfRoot,
  splitRoot,
  undoRoot,
} from './radicals.js';
import { rationaliseRoot, rationaliseSum } from './rationalise.js';
import { asSineAndCosine, pythagoreanIdentity, splitAngle } from './trigonometry.js';

/** The first rule that applies makes the next step, so each can count on the work of those above it. */
export const RULES: readonly Rule[] = [
  // Single terms
  zeroExponent,
  firstPower,
  doubleNegative,
  reduceNumber,
  dropAbsoluteValue,
  rootAsPower,
  undoRoot,
  primeBases,
  splitExponent,
  powerOfNumber,
  multiplyMonomials,
  mergeRoots,
  divideMonomials,
  flipFraction,
  powerOfProduct,
  powerOfPower,
  negativeExponent,
  powerAsRoot,
  lastPowerOfNumber,
  // Roots
  rootOfRoot,
  splitRoot,
  extractRoot,
  powerOfRoot,
  commonIndex,
  // Products of fractions, then brackets
  clearSmallFractions,
  multiplyByReciprocal,
  multiplyFractions,
  binomialPower,
  powerOfSum,
  distribute,
  // Sums, then what they are divided by
  rationaliseRoot,
  addFractions,
  collectLikeTerms,
  splitFraction,
  cancelBrackets,
  cancelTerm,
  gatherFactors,
  rationaliseSum,
  reduceIndex,
];

/** For identities: the same, after writing everything with sines and cosines of single angles. */
export const IDENTITY_RULES: readonly Rule[] = [
  asSineAndCosine,
  splitAngle,
  ...RULES.flatMap((rule) => (rule === splitFraction ? [pythagoreanIdentity, rule] : [rule])),
];
