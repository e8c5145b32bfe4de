import type { Construction } from '../../meaning.js';
import { polynomialClauses } from './polynomials.js';
import { rewritingClauses } from './rewriting.js';

export const constructions = (): Construction[] => [...rewritingClauses(), ...polynomialClauses()];
