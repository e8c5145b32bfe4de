import type { Construction } from '../../meaning.js';
import { compassWork, nets, threeSides } from './figures.js';
import { transformations } from './transformations.js';

export const constructions = (): Construction[] => [transformations, compassWork, threeSides, nets];
