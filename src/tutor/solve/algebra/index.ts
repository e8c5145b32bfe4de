import { type Solvers, stuck } from '../solution.js';

export const solvers = {
  simplify: ({ ask }) => stuck('untaught', { maths: [ask.expression] }),
  expand: ({ ask }) => stuck('untaught', { maths: [ask.expression] }),
  factor: ({ ask }) => stuck('untaught', { maths: [ask.expression] }),
  show: ({ ask }) => stuck('untaught', { maths: [ask.statement] }),
} satisfies Partial<Solvers>;
