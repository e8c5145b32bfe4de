import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const GROWTHS = ['linear', 'quadratic', 'exponential'] as const;
export type Growth = (typeof GROWTHS)[number];

export const asks = () =>
  [
    kind('table-pattern', 'How the values of a table grow, its rate of change, or its rule.', {
      points: listOf(maths),
      wanted: z.enum(['growth', 'rate', 'rule']),
      among: maybe(listOf(z.enum(GROWTHS)), 'for growth: is it one of these?'),
    }),
    kind('average-rate', 'The average rate of change of a function.', {
      rule: about(maths, 'in x'),
      from: maths,
      to: maths,
    }),
    kind('race', 'Compare how two functions grow: two lines, or a line and an exponential.', {
      rules: about(listOf(maths), 'in x'),
    }),
    kind('recursive-rule', 'How each term of a sequence comes from the one before.', { terms: listOf(maths) }),
    kind('inverse', 'The inverse of a linear function.', { rule: about(maths, 'in x') }),
  ] as const;
