import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const facts = () => [] as const;

export function asks() {
  const assuming = maybe(listOf(maths), 'conditions on the letters, such as "x > 0"');
  const one = { expression: maths, assuming };
  return [
    kind('simplify', 'Simplify an expression with letters, roots or powers.', {
      ...one,
      definitions: maybe(listOf(maths), 'of the names in it, such as "f(x) = 2x + 1" or "A = x^2"'),
      aim: maybe(z.enum(['rationalise', 'value']), '"value" works out even a large power'),
    }),
    kind('expand', 'Multiply out the brackets.', one),
    kind('factor', 'Factor completely.', {
      ...one,
      commonOnly: maybe(z.boolean(), 'take out only the greatest common factor'),
      term: maybe(maths, 'take out only this'),
    }),
    kind('divide-polynomials', 'Divide one polynomial or algebraic fraction by another.', {
      expression: about(maths, 'the quotient'),
      assuming,
      only: maybe(z.enum(['quotient', 'remainder', 'is-factor'])),
    }),
    kind('rearrange', 'Rewrite a sum or a product by one law.', {
      expression: maths,
      law: z.enum(['commutative', 'associative']),
    }),
    kind('estimate-root', 'Find the two whole numbers that a root lies between.', { expression: maths }),
    kind('complete-square', 'Find the number that makes x² + bx a perfect square.', {
      expression: maths,
      constant: maybe(maths, 'the letter that stands for the number, if the number is the answer'),
    }),
    kind('show', 'Prove an identity, or an inequality that always holds.', {
      statement: maths,
      assuming,
      isQuestion: maybe(z.boolean(), 'if it is false, answer with a counterexample'),
    }),
    kind('common-term', 'The GCF, LCM or LCD of expressions with letters.', {
      common: z.enum(['factor', 'multiple', 'denominator']),
      expressions: listOf(maths),
    }),
    kind('excluded-values', 'The values at which a rational expression is undefined.', {
      expression: maths,
      asDomain: maybe(z.boolean(), 'answer with all the other values'),
    }),
    kind('describe', 'Name a feature of a polynomial. Its kind is its number of terms.', {
      expression: maths,
      feature: z.enum(['degree', 'kind', 'terms', 'coefficient', 'like-terms']),
    }),
  ] as const;
}
