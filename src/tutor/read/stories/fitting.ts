import type { Quantity } from '../../problem.js';
import { dimensionOf } from './syntax/mentions.js';
import type { Query } from './syntax/questions.js';
import { has, is } from './syntax/words.js';

/** Whether a quantity is of the sort that a question is after: money for "what is the value", and no count. */
function fits({ sought, unit, words, clause }: Query, quantity: Quantity | undefined): boolean {
  // "At what time" is after a time of day, which no situation finds.
  if (is(clause.words[0], 'at|what') && has(clause.words.slice(0, 3), 'what time') && !has(words, 'take')) return false;
  const own = dimensionOf(quantity?.unit?.split('/')[0]);
  if (!quantity || has(words, 'and')) return true;
  if (unit && dimensionOf(unit))
    return own === undefined
      ? quantity.measure !== 'count'
      : own === dimensionOf(unit) || own === 'calendar' || own === 'time';
  const isOfMoney = sought === 'money' || is(words[0], 'value|worth');
  return !isOfMoney || quantity.measure !== 'count' || quantity.values !== 'whole' || is(words[0], 'change');
}

/** Whether these quantities are an answer of the right sort to each of a story's questions. */
export const answersAll = (queries: readonly Query[], found: readonly (Quantity | undefined)[]): boolean =>
  found.length > 0 && queries.every((query) => found.some((quantity) => fits(query, quantity)));
