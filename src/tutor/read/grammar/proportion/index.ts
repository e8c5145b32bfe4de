import type { Construction } from '../../meaning.js';
import { percentClauses } from './percent.js';
import { rateClauses } from './rates.js';
import { ratioClauses } from './ratios.js';
import { sentenceClauses } from './sentences.js';

export const constructions = (): Construction[] => [
  ...percentClauses(),
  ...ratioClauses(),
  ...rateClauses(),
  ...sentenceClauses(),
];
