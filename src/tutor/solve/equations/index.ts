import type { Solvers } from '../solution.js';
import { answerCheck } from './asks/candidate.js';
import { describeSolutions } from './asks/quadratic.js';
import { answerConstant, answerDomain } from './asks/questions.js';
import { answerSolve } from './asks/solve.js';

export const solvers = {
  solve: ({ ask }) => answerSolve(ask),
  check: answerCheck,
  'describe-solutions': describeSolutions,
  'fit-constant': answerConstant,
  'root-domain': answerDomain,
} satisfies Partial<Solvers>;
