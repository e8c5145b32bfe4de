import { factsOf } from '../../problem.js';
import { measureFigure } from '../geometry/measuring.js';
import type { Solvers } from '../solution.js';
import { findMeasures } from './find.js';
import { findLimit } from './limit.js';
import { findVariation } from './variation.js';

export const solvers = {
  find(question) {
    const [figure] = factsOf(question.facts, 'shape');
    return figure ? measureFigure(question, figure) : findMeasures(question, question.ask.measures);
  },
  limit: findLimit,
  variation: findVariation,
} satisfies Partial<Solvers>;
