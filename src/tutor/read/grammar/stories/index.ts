import type { Construction } from '../../meaning.js';

export const constructions = (): Construction[] => [];
