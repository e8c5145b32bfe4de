import type { Construction } from '../../meaning.js';
import { say } from '../../pattern.js';

/** Words that ask for nothing. */
export const idleClauses = (): Construction[] =>
  [
    say`.|,|;|:|?|and|then`,
    say`(please | thanks | thank you | step by step | show [all] [your] work|working)`,
    say`(the|this|these|each) [of the] [following|given] [linear|quadratic] equation~|expression~|inequality|inequalities`,
  ].map((phrase) => phrase.means({}));
