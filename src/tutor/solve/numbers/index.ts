import type { Solvers } from '../solution.js';
import { solveComparison } from './compare.js';
import { solveEvaluation } from './evaluate.js';
import { solveFactors, solveMultiples, solvePrimes } from './factors.js';
import { solveGcfLcm } from './gcf-lcm.js';
import { solveRecurring } from './recurring.js';
import { solveRemainder } from './remainders.js';
import { solveTranslation } from './translate.js';

export const solvers = {
  evaluate: solveEvaluation,
  recurring: solveRecurring,
  compare: solveComparison,
  'divide-whole': solveRemainder,
  factors: solveFactors,
  'gcf-lcm': solveGcfLcm,
  multiples: solveMultiples,
  primes: solvePrimes,
  translate: solveTranslation,
} satisfies Partial<Solvers>;
