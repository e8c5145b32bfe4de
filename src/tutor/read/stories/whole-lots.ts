import { isMoney, type Thing } from './syntax/mentions.js';
import type { Query } from './syntax/questions.js';
import type { Story } from './syntax/story.js';
import { has } from './syntax/words.js';

/** How a story needs a division rounded, where it asks how many lots of a thing there are. Undefined if it does not. */
export function wholeLots(story: Story, query: Query, thing: Thing, lot: Thing): 'full' | 'needed' | undefined {
  const words = story.clauses.flatMap((clause) => (clause.sentence === query.clause.sentence ? clause.words : []));
  const isCapped = has(query.words, 'can|could|full|complete|completely|most|greatest|maximum|afford|cover');
  if (query.clause.words.some(({ text }) => text === 'exactly') || story.demands.rounding) return undefined;
  if (lot.unit) {
    // Pages are read, and money is saved, by the day or the week. A plant grows all the time.
    if (!/^(?:days|weeks|months)$/.test(lot.unit) || (thing.unit && !isMoney(thing) && !has(query.words, 'full|whole')))
      return undefined;
    if (has(query.words, 'last|full|whole')) return 'full';
    return has(words, 'take|need|must|have to|until|before|finish|to') ? 'needed' : isCapped ? 'full' : undefined;
  }
  if (
    has(query.words, 'full|complete|completely') ||
    story.queries.some((each) => has(each.words, 'left over|leftover|be left|remain'))
  )
    return 'full';
  if (has(query.clause.words, 'should|need|needed|require|must|have to|fewest|least|minimum|until|before|take'))
    return 'needed';
  return isCapped ? 'full' : undefined;
}
