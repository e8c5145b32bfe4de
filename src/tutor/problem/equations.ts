import * as z from 'zod/mini';
import { kind, listOf, maths, maybe } from './fields.js';

export const facts = () => [] as const;

export const asks = () =>
  [
    kind('solve', 'Solve equations or inequalities that hold together.', {
      statements: listOf(maths),
      unknown: maybe(z.string(), 'the letter to solve for, if there are others'),
    }),
  ] as const;
