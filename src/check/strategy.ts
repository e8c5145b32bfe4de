import type { Strategy } from '../kernel/proof.js';

/** Steps that cost little and lose nothing come first, then case splits, and the general methods last. */
export const STANDARD: Strategy = [
  'refresh',
  'undoExponential',
  'solveLinear',
  'resolvePieces',
  'compareWithRanges',
  'splitChoice',
  'nameIntegers',
  'relateFactorials',
  'splitPieces',
  'oneVariable',
  'splitFactors',
  'solveByRadicals',
  'solveQuadraticInFunction',
  'someDigits',
  'splitRemainders',
  'equateToInteger',
  'enumerate',
  'splitOffInteger',
  'cancelFixedAngles',
  'undoLogarithm',
  'undoInverseAngle',
  'subdivide',
  'placeAngles',
  'undoTrigonometryAtSurds',
  'eliminateRoot',
  'eliminateSurd',
  'reduceByEquation',
  'solveByCases',
  'undoTrigonometry',
  'manyDigits',
  'decideAbstractly',
];

/** For inequalities over a box, where algebra swells but intervals converge. */
export const BY_INTERVALS: Strategy = [
  'refresh',
  'solveLinear',
  'resolvePieces',
  'compareWithRanges',
  'splitChoice',
  'subdivideFinely',
  ...STANDARD,
];

/** Without the costly last resort, for a first attempt. */
export const QUICK: Strategy = STANDARD.filter((name) => name !== 'decideAbstractly');

/** Solves as far as it can, to lead the search for a point. */
export const SOLVING: Strategy = QUICK.filter((name) => name !== 'subdivide');

/** For whole and rational numbers. These rules forget sizes, so they come before the others only here. */
export const BY_DIVISIBILITY: Strategy = [
  ...STANDARD.slice(0, STANDARD.indexOf('oneVariable')),
  'nameWholePowers',
  'subtractMultiples',
  'cancelRationals',
  'divideThrough',
  ...STANDARD.slice(STANDARD.indexOf('oneVariable')),
];

/** Enough for a step between linear equations, and for an identity. */
export const AT_ONCE: Strategy = ['splitChoice', 'solveLinear'];
