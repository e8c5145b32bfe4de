import { type Solvers, stuck } from '../solution.js';

export const solvers = { find: ({ ask }) => stuck('untaught', { maths: ask.measures }) } satisfies Partial<Solvers>;
