import type { Construction } from '../../meaning.js';
import { demandClauses } from './demands.js';
import { idleClauses } from './idle.js';
import { instructionClauses } from './instructions.js';

/** The clauses that requests of every topic are made of. */
export const constructions = (): Construction[] => [...instructionClauses(), ...demandClauses(), ...idleClauses()];
