import type { Solvers } from '../solution.js';
import { findMeasures } from './find.js';
import { findLimit } from './limit.js';

export const solvers = {
  find: (question) => findMeasures(question, question.ask.measures),
  limit: findLimit,
} satisfies Partial<Solvers>;
