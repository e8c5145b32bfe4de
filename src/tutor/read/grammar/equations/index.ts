import type { Construction } from '../../meaning.js';
import { candidateClauses } from './candidates.js';
import { questionClauses } from './questions.js';
import { solvingClauses } from './solving.js';

export const constructions = (): Construction[] => [...solvingClauses(), ...candidateClauses(), ...questionClauses()];
