import type { Solvers } from '../solution.js';
import { testRightAngle } from './right-angle.js';
import { answerTrigonometry } from './trigonometry.js';

export const solvers = {
  'right-angle-test': testRightAngle,
  trigonometry: answerTrigonometry,
} satisfies Partial<Solvers>;
