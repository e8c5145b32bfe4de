import type { Construction } from '../../meaning.js';
import { percentClauses } from './percent.js';
import { rateClauses } from './rates.js';
import { ratioClauses } from './ratios.js';

export const constructions = (): Construction[] => [...percentClauses(), ...ratioClauses(), ...rateClauses()];
