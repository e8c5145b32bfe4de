import type * as Ids from '../../../solve/coordinates/ids.js';
import type { Wording } from '../../wording.js';

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {},
  slips: {},
  reasons: {},
  conventions: {},
};
