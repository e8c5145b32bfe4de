import type { MathSpec } from '../../../spec/schema.js';
import type { Request } from '../request.js';
import { teachCompound } from './interest.js';
import { HUNDRED } from './numerals.js';
import { shareOf } from './percent-steps.js';
import { isUsedUp, namesIn, numberIn, pattern, QUANTITY, quantityFrom, RATE, splitStory, storyWords } from './story.js';

const VERB = '(?:(depreciates|decreases|falls|loses|drops)|appreciates|increases|grows|rises)';

/** A value that rises or falls by the same percent every year, after some years. */
export function teachYearlyChange(request: Request): MathSpec | undefined {
  const { facts, question } = splitStory(request);
  const words = storyWords(request);
  const change = words.take(
    pattern(
      `${VERB}(?: in value)?(?: by| at(?: a rate of)?)? ${RATE}(?: of its value)? (?:(?:each|every|per|a) year|per annum|annually)`,
    ),
  );
  const years = change && numberIn(words.take(/\b(?:after|in) (\d+) years(?:' time)?$/i)?.[1]);
  const start =
    years &&
    words.take(pattern(`(?<=\\b(?:worth|costs?|costing|bought for|valued at|population (?:of|is)|is) )${QUANTITY}`));
  const [rate, amount] = [numberIn(change?.[2]), quantityFrom(start?.[1])];
  if (!years || !rate || !amount || [years, rate, amount.value].some((value) => value.sign <= 0)) return undefined;
  const asksValue = /\b(?:value|worth|population)\b/i.test(question) && !/\b(?:was|by)\b/i.test(question);
  // What changes must be the thing whose value was given.
  const [first = '', ...others] = facts.split(/\. |,? and /);
  const isOneThing = namesIn(others.join(' ').toLowerCase().replace(pattern(VERB), '.')).every(
    (word) => first.toLowerCase().includes(word) || /^(?:value|year|rate)$/.test(word),
  );
  if (
    !asksValue ||
    !isOneThing ||
    rate.compare(HUNDRED) >= 0 ||
    !isUsedUp(words, facts, 'worth cost costs costing bought valued value population new')
  )
    return undefined;
  const falls = change?.[1] !== undefined;
  return teachCompound(
    request,
    shareOf(falls ? rate.neg() : rate, amount.value, amount.unit),
    years,
    true,
    falls ? 'Depreciation' : 'Growth',
  );
}
