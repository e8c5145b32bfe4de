import type { Construction } from '../../meaning.js';
import { numberClauses } from './numbers.js';
import { variationClauses } from './variation.js';

export const constructions = (): Construction[] => [...numberClauses(), ...variationClauses()];
