import * as brackets from './brackets.js';
import * as cancelling from './cancelling.js';
import * as collecting from './collecting.js';
import * as denominators from './denominators.js';
import * as exponents from './exponents.js';
import * as extracting from './extracting.js';
import * as fractions from './fractions.js';
import * as powersOfSums from './powers-of-sums.js';
import * as products from './products.js';
import * as quotients from './quotients.js';
import * as radicals from './radicals.js';
import * as rationalising from './rationalising.js';
import type { Rewriting } from './rule.js';
import * as trigonometry from './trigonometry.js';

/** The first rule that applies makes the next step, so each can count on the work of those above it. */
export const RULES: readonly Rewriting[] = [
  // Single terms
  exponents.zeroExponent,
  exponents.firstPower,
  products.doubleNegative,
  quotients.reduceNumber,
  quotients.zeroOnTop,
  exponents.dropAbsoluteValue,
  radicals.rootAsPower,
  radicals.undoRoot,
  exponents.primeBases,
  exponents.splitExponent,
  exponents.powerOfNumber,
  products.countFactors,
  products.multiplyRoots,
  products.addExponents,
  products.multiplyCoefficients,
  radicals.mergeRoots,
  quotients.divideMonomials,
  exponents.flipFraction,
  exponents.powerOfProduct,
  exponents.powerOfPower,
  exponents.negativeExponent,
  radicals.powerAsRoot,
  exponents.lastPowerOfNumber,
  // Roots
  radicals.rootOfRoot,
  radicals.splitRoot,
  extracting.rootOfNumber,
  extracting.extractRoot,
  radicals.powerOfRoot,
  radicals.commonIndex,
  // Products of fractions, then brackets
  denominators.clearSmallFractions,
  fractions.multiplyByReciprocal,
  fractions.multiplyFractions,
  powersOfSums.binomialPower,
  powersOfSums.squareBinomial,
  powersOfSums.powerAsProduct,
  brackets.multiplyConjugates,
  brackets.multiplyInColumns,
  brackets.multiplyBrackets,
  brackets.distribute,
  brackets.subtractBracket,
  brackets.dropBracket,
  // Sums, then what they are divided by
  rationalising.rationaliseRoot,
  denominators.addFractions,
  collecting.addNumbers,
  collecting.collectLikeTerms,
  fractions.divideEachTerm,
  cancelling.cancelBrackets,
  cancelling.cancelTerm,
  cancelling.tidyDenominator,
  cancelling.gatherFactors,
  rationalising.rationaliseSum,
  radicals.lowerIndex,
];

/** For identities: the same, after writing everything with sines and cosines of single angles. */
export const IDENTITY_RULES: readonly Rewriting[] = [
  trigonometry.asSineAndCosine,
  trigonometry.negativeAngle,
  trigonometry.doubleAngle,
  trigonometry.sumOfAngles,
  ...RULES.flatMap((rule) => (rule === fractions.divideEachTerm ? [trigonometry.pythagoreanIdentity, rule] : [rule])),
];
