import { kind, maths } from './fields.js';

export const facts = () => [] as const;

export const asks = () =>
  [
    kind('simplify', 'Simplify an expression with letters, roots or powers.', { expression: maths }),
    kind('expand', 'Multiply out the brackets.', { expression: maths }),
    kind('factor', 'Factor completely.', { expression: maths }),
    kind('show', 'Prove an identity, or an inequality that always holds.', { statement: maths }),
  ] as const;
