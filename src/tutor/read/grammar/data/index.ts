import type { Construction } from '../../meaning.js';
import { charts } from './charts.js';
import { conditional } from './conditional.js';
import { setNotation } from './notation.js';
import { surveys } from './surveys.js';

export const constructions = (): Construction[] => [charts, surveys, setNotation, conditional];
