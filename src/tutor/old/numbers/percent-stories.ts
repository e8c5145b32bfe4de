import type { MathSpec } from '../../../spec/schema.js';
import type { Request } from '../request.js';
import { teachChangeStory } from './changes/story.js';
import { teachCommission } from './commission.js';
import { teachGroupStory } from './group-stories.js';
import { teachPartStory } from './part-stories.js';
import { teachTallyStory } from './tally-stories.js';

/** Stories with one percent and one amount, or with two amounts and a percent to find. */
export function teachPercentStory(request: Request): MathSpec | undefined {
  if (/commission/i.test(request.text)) return teachCommission(request);
  return teachGroupStory(request) ?? teachTallyStory(request) ?? teachPartStory(request) ?? teachChangeStory(request);
}
