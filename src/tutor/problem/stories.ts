import { about, kind, listOf, maths, maybe, unit } from './fields.js';

/** In each, a measure is a quantity's letter, a number, or an expression in them. */
export const facts = () =>
  [
    kind('is', 'measure = value', { measure: maths, value: maths, unit: maybe(unit, "if not the quantity's own") }),
    kind('compare', 'left = times × right + plus', {
      left: maths,
      right: maths,
      times: maybe(maths),
      plus: maybe(maths),
    }),
    kind('total', 'the sum of the parts = whole', { parts: listOf(maths), whole: maths }),
    kind('relation', 'any other equation or inequality', { holds: maths }),
  ] as const;

export const asks = () =>
  [kind('find', 'Find values that the facts fix.', { measures: about(listOf(maths), 'in the order asked') })] as const;
