import type { MathSpec } from '../../../spec/schema.js';
import type { Request } from '../request.js';
import { hasTwoPeople } from './cast.js';
import { teachPart, teachRate, teachWhole } from './percent-lessons.js';
import {
  agreeInUnit,
  isUsedUp,
  numberIn,
  pattern,
  QUANTITY,
  quantityFrom,
  RATE,
  splitStory,
  storyWords,
} from './story.js';

const HARMLESS =
  'commission rate earn earns earned receive receives received get gets got make makes made sell sells sold selling sale sales worth paid when costs cost that realtor real estate agent percent percentage';

/** Sales, a rate of commission and the commission itself: any one from the other two. */
export function teachCommission(request: Request): MathSpec | undefined {
  const { facts, question } = splitStory(request);
  const words = storyWords(request);
  const rate = numberIn(words.take(pattern(RATE))?.[1]);
  const earned =
    words.take(pattern(`${QUANTITY}(?= (?:in |as )?commission)`)) ??
    words.take(pattern(`(?<=commission (?:is|was|of) |\\b(?:earned|received) )${QUANTITY}`));
  const sold = words.take(
    pattern(
      `(?<=\\b(?:sells|sold|selling|sales?|on)\\b(?:(?!\\b(?:get|got|make|made|earn|receive))[^.\\d])*)${QUANTITY}`,
    ),
  );
  const [commission, sales] = [quantityFrom(earned?.[1]), quantityFrom(sold?.[1])];
  const known = [rate, commission?.value, sales?.value].filter((value) => value !== undefined);
  const harmless = /\btotal sales\b/i.test(request.text) ? `${HARMLESS} total` : HARMLESS;
  if (known.length !== 2 || known.some((value) => value.sign <= 0) || !isUsedUp(words, facts || question, harmless))
    return undefined;
  // Someone who pays commission does not receive it.
  if (hasTwoPeople(request.text) || (/(?<!is |was |gets )\bpaid\b/.test(facts) && !/commission/i.test(question)))
    return undefined;
  const asks = question.split(/\d/)[0] ?? '';
  const asksRate = /\brate\b|percent/i.test(asks);
  if (commission && sales)
    return asksRate && agreeInUnit(commission, sales)
      ? teachRate(request, commission.value, sales.value, sales.unit)
      : undefined;
  if (!rate || asksRate) return undefined;
  if (sales)
    return /commission|\b(?:he|she|they|agent|sales\w+|[A-Z]\w+) (?:earn|receive)/.test(question)
      ? teachPart(request, rate, sales.value, sales.unit)
      : undefined;
  const asksSales = /\bsales\b|\bsell\b/i.test(asks) && !/commission/i.test(asks);
  return commission && asksSales ? teachWhole(request, rate, commission.value, commission.unit) : undefined;
}
