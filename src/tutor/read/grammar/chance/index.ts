import type { Construction } from '../../meaning.js';
import { dataClauses, mentionsMeasure } from './data.js';
import { growthClauses, mentionsGrowth } from './growth.js';
import { lawClauses } from './laws.js';
import { probabilityClauses } from './probability.js';
import { countingMultiples, mentionsSequence, sequenceClauses } from './sequences.js';
import { trialClauses } from './trials.js';
import { mentionsChance, onlyWhere } from './words.js';

export const constructions = (): Construction[] => [
  onlyWhere(mentionsChance, () => [...trialClauses(), ...probabilityClauses(), ...lawClauses()]),
  onlyWhere(mentionsMeasure, dataClauses),
  onlyWhere(mentionsSequence, sequenceClauses),
  onlyWhere(mentionsGrowth, growthClauses),
  countingMultiples,
];
