import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe, values } from './fields.js';

const PROPERTIES = ['count', 'class', 'discriminant', 'sum', 'product'] as const;
export type Property = (typeof PROPERTIES)[number];

const NATURES = ['equal-roots', 'two-roots', 'no-roots', 'real-roots'] as const;
export type Nature = (typeof NATURES)[number];

export const facts = () => [] as const;

export const asks = () =>
  [
    kind('solve', 'Solve equations or inequalities that hold together.', {
      statements: about(listOf(maths), 'an expression among them is set equal to 0'),
      unknown: maybe(z.string(), 'the letter to solve for, if there are others'),
      given: maybe(values, 'for the other letters'),
      value: maybe(maths, 'an expression whose value is wanted, in place of the solution'),
      root: maybe(z.enum(['smallest', 'largest']), 'which of the two roots of an equation is wanted'),
      integers: maybe(z.enum(['all', 'smallest', 'largest']), 'which integer solutions of an inequality are wanted'),
    }),
    kind('check', 'Is this a solution?', { statement: maths, given: values }),
    kind('describe-solutions', 'Tell something of the solutions of a quadratic, or of linear equations.', {
      statements: listOf(maths),
      wanted: about(listOf(z.enum(PROPERTIES)), 'class: identity, contradiction, dependent and the like'),
    }),
    kind('fit-constant', 'Find the constant that gives an equation such roots, or a polynomial this remainder.', {
      unknown: z.string(),
      of: maths,
      has: maybe(z.enum(NATURES)),
      divisor: maybe(maths),
      remainder: maybe(maths, '0 if left out'),
    }),
    kind('root-domain', 'Find where an expression with an even root has a value.', { expression: maths }),
  ] as const;
