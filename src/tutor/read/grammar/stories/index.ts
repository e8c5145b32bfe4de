import type { Construction } from '../../meaning.js';
import { ageClauses } from './ages.js';
import { numberClauses } from './numbers.js';
import { digitClauses, fractionClauses } from './parts-of-numbers.js';
import { shorthandClauses } from './shorthand.js';
import { variationClauses } from './variation.js';

export const constructions = (): Construction[] => [
  ...numberClauses(),
  ...ageClauses(),
  ...fractionClauses(),
  ...digitClauses(),
  ...variationClauses(),
  ...shorthandClauses(),
];
