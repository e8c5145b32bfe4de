import type { Solvers } from '../solution.js';
import { useLaw } from './laws.js';
import { measureData, missingValue } from './measures.js';
import { solveProbability } from './probability.js';
import { solveSequence } from './sequences.js';

export const solvers = {
  probability: solveProbability,
  'use-law': useLaw,
  'measure-data': measureData,
  'missing-value': missingValue,
  'of-sequence': solveSequence,
} satisfies Partial<Solvers>;
