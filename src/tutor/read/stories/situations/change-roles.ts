import { type Mention, nounAt } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { has, headOf, indexOf, is, type Words } from '../syntax/words.js';

export type Role = 'before' | 'change' | 'after' | 'rate';

export interface Change {
  /** What people call the amount of it. */
  readonly name: string;
  readonly cues: string;
  readonly rises: boolean;
  /** What they call the amounts before and after it, beyond "original" and "new". */
  readonly before?: string;
  readonly after?: string;
  /** The names of amounts that it is not reckoned on. */
  readonly foreign?: string;
  /** It is put on top of a price at the till. */
  readonly isAdded?: boolean;
  /** Its words may only be telling of one of the others: "reduced in a sale". */
  readonly isVague?: boolean;
  readonly isSigned?: boolean;
}

const AT_THE_TILL = { rises: true, isAdded: true, after: 'total|pay|altogether|in all' };
const TRADE = {
  before: 'cost price|wholesale|buy|purchase',
  after: 'selling price|sell|list price|retail|sale price',
  foreign: 'marked price',
};

export const CHANGES: readonly Change[] = [
  {
    name: 'discount',
    cues: 'discount|discounted|off|on sale|in a sale|sale price|markdown|mark down|marked down|save|saving|coupon|% sale',
    rises: false,
    before: 'marked price|list price|regular|regularly|normal|normally|usual|usually|full price',
    after: 'sale price|selling price|on sale for|pay|total|discounted price|reduced price|sell for',
    foreign: 'cost price',
  },
  { name: 'tax', cues: 'tax|gst', ...AT_THE_TILL },
  { name: 'VAT', cues: 'vat', ...AT_THE_TILL },
  { name: 'tip', cues: 'tip|gratuity', ...AT_THE_TILL },
  { name: 'service charge', cues: 'service charge|surcharge', ...AT_THE_TILL },
  { name: 'markup', cues: 'markup|mark up|marked up|marked it up|marked them up|marks|mark', rises: true, ...TRADE },
  { name: 'profit', cues: 'profit|gain', rises: true, ...TRADE },
  { name: 'loss', cues: 'loss', rises: false, ...TRADE },
  { name: 'increase', cues: 'increase|rise|raise|grow|growth|go up|up from|appreciate', rises: true, isVague: true },
  {
    name: 'decrease',
    cues: 'decrease|fall|drop|reduce|reduction|cut|lowered|go down|down from|depreciate|decline|shrink',
    rises: false,
    isVague: true,
  },
  { name: 'change', cues: 'percent change|percentage change|percent of change', rises: true, isSigned: true },
];

const OCCASIONS = 'breakfast|lunch|dinner|supper|meal|eat|eating|school|work|class|game|show|movie|party|shopping';
const HOLDS_CHANGE = 'after|including|include|included|inclusive|following';
/** "After dinner" and "after 3 months" tell the time, but "after a discount" tells what an amount holds. */
const holdsChange = (words: Words): boolean =>
  words.some(
    (word, at) => is(word, HOLDS_CHANGE) && !(is(word, 'after') && has(words.slice(at + 1, at + 4), OCCASIONS)),
  );
const isPast = ({ clause }: Mention): boolean =>
  !clause.words.some(({ text }) => /^(?:is|are|be)$/.test(text)) &&
  clause.words.some((word) => word.class === 'verb' && /^(?:was|were|had|did|went|got)$|ed$/.test(word.text));
const isFuture = (words: Words): boolean => has(words, 'will|going to');

/** The role that an amount's own words give it. Undefined if they give none; `rate` if they leave it in doubt. */
export function roleOf(mention: Mention, story: Story, change: Change): Role | undefined {
  const { before, noun, after, clause } = mention;
  const { cues } = change;
  // In "find the total cost of a desk priced at $40", only the last words are of the amount.
  const priced = clause.isQuestion ? indexOf(before, 'priced at|on a|on an|for a') : -1;
  const lead = [
    ...(is(clause.verb, 'be') && mention.group === 0 ? clause.subject : []),
    ...before.slice(Math.max(0, priced)),
  ].slice(-7);
  const own = story.mentions.filter((each) => each.clause === clause);
  const last = before.findLast((word) => !is(word, 'about|around'));
  const isNamedChange =
    has(lead.slice(-3), cues) &&
    ((is(last, 'be|of|:|save|add') && !has(lead, 'price|total|after|on sale|with|rate')) ||
      (is(last, 'of') && is(before.at(-2), cues)));
  const isSubject = is(last, 'be') && is(headOf(nounAt(clause.subject)), cues) && mention.group === 0;
  if (
    is(last, 'by|add') ||
    isNamedChange ||
    isSubject ||
    is(after[0], 'off') ||
    (has([...noun.slice(0, 3), ...(is(after[0], 'in') ? after.slice(0, 3) : [])], cues) && !has(noun, 'price'))
  )
    return 'change';
  if (
    is(last, 'from') ||
    (has(before.slice(-3), 'order amounted to|order amount to|purchase amount to|purchase amounted to') &&
      !holdsChange(story.told))
  )
    return 'before';
  if (is(after[0], 'with') && is(after[1], cues)) return 'after';
  if (change.isAdded && is(after[0], 'with') && own.length > 1 && own.every(({ unit }) => unit === mention.unit))
    return 'after';
  if (is(last, 'to') && !is(before.at(-2), 'come|amount|amounted') && !change.isAdded) return 'after';
  if (change.foreign && has(lead, change.foreign)) return 'rate';
  if (
    change.isAdded &&
    (has(lead, 'sale price|selling price|purchase price') ||
      (has(lead, 'price of') && has(story.told, 'purchase price')))
  )
    return 'before';
  if (
    has(lead, `original|originally|old|former|initial|${change.before ?? 'old'}`) ||
    has(clause.words, 'before|excluding|plus|at first')
  )
    return 'before';
  const sentence = story.clauses
    .filter((each) => each.sentence === clause.sentence && !each.isQuestion)
    .flatMap(({ words }) => words);
  if (is(before.at(-1), 'a') && noun.length > 0 && has(sentence, HOLDS_CHANGE)) return 'rate';
  if (holdsChange(clause.isQuestion ? after : sentence)) return 'after';
  if (
    has(lead, `final|new price|new value|${change.after ?? 'final'}`) &&
    !(change.isAdded && has(lead, 'pay') && !has(lead, 'total'))
  )
    return 'after';
  const isBoughtReduced = change.name === 'discount' && has(clause.words, 'buy') && own.length > 1 && noun.length === 0;
  const isStillToCome = story.mentions.some(
    (other) => other.span[0] > mention.span[0] && other.unit === '%' && !isPast(other),
  );
  if (isStillToCome && !isBoughtReduced && has(clause.words, 'now|current|currently|this year')) return undefined;
  if (isBoughtReduced || (has(clause.words, 'now|current|currently|this year') && !isFuture(story.told)))
    return 'after';
  // "The rent is $600, an increase of 20%" may give the amount from before the change or from after it.
  const isApposed =
    own.length > 1 &&
    own.some(
      (other) => other !== mention && indexOf(other.before, `, a|, an|up|down`) >= 0 && !has(other.before, 'from'),
    );
  return isApposed && change.isVague ? 'rate' : undefined;
}

/**
 * Whether an amount with no role of its own can be given one by its place. Told first, it is what the change is made to,
 * unless the change is already past. Asked for the amount before, it is the one after a change that is past.
 */
export function isPlainlyPlaced(
  amount: Mention,
  other: Mention,
  change: Change,
  asked: readonly (Role | undefined)[],
): boolean {
  const isOver = isPast(other) && !isPast(amount) && other.clause !== amount.clause;
  if (asked.includes('before')) return isPast(other) && other.unit === '%' && other.clause !== amount.clause;
  if (has(amount.about, 'discounted|reduced') && amount.clause !== other.clause) return false;
  // "Costs $500 at 20% off" may already hold its discount.
  if (
    change.name === 'discount' &&
    amount.clause === other.clause &&
    is(other.before.at(has(other.before.slice(-1), 'a') ? -2 : -1), 'at|with')
  )
    return false;
  if (change.isAdded && amount.clause.isQuestion && has(amount.before.slice(-2), 'priced at|on a|on an|for a'))
    return true;
  if (change.isAdded && is(amount.clause.verb, 'buy|purchase') && has(other.clause.words, 'rate')) return true;
  const isObject =
    amount.clause === other.clause && (is(amount.before.at(-1), 'on|a|of') || is(amount.before.at(-2), 'on'));
  if (change.before?.includes('cost price')) return isObject || is(amount.clause.verb, 'cost|buy');
  const isFirst = amount.span[0] < other.span[0];
  return isObject || (isFirst && (!isOver || (change.isAdded ?? false)));
}

/** Whether the first of two amounts is the earlier, by their years or their tenses. */
export function timeOrder(first: Mention, second: Mention): boolean | undefined {
  const [a, b] = [first, second].map(
    ({ before, after, noun }, at): Words =>
      at === 0 && first.clause === second.clause && first.group === second.group
        ? before
        : [...before, ...noun, ...after],
  ) as [Words, Words];
  const [yearA, yearB] = [a, b].map((words) => words.find(({ text }) => /^\d{4}$/.test(text))?.text);
  if (yearA && yearB) return yearA === yearB ? undefined : yearA < yearB;
  const [EARLIER, LATER] = ['last|yesterday|ago|previous', 'now|today|this'];
  if ([a, b].some((words) => has(words, EARLIER) && has(words, LATER))) return undefined;
  const rank = (mention: Mention, words: Words): number =>
    has(words, EARLIER) ? 0 : has(words, LATER) ? 3 : isPast(mention) ? 1 : 2;
  const [rankA, rankB] = [rank(first, a), rank(second, b)];
  return rankA === rankB ? undefined : rankA < rankB;
}

export function roleAsked(words: Words, change: Change, mayBeRate: boolean, isPastQuestion: boolean): Role | undefined {
  if (mayBeRate && has(words, 'percent|percentage|rate|%')) return 'rate';
  if (
    has(words, `percent|percentage|%${change.isVague ? '' : '|rate'}`) ||
    (change.foreign && has(words, change.foreign))
  )
    return undefined;
  if (
    has(words, `original|originally|before|without|excluding|old|${change.before ?? 'old'}`) &&
    !has(words, 'sell|pay')
  )
    return 'before';
  if (has(words, `${HOLDS_CHANGE}|new|final|now|this year|sale price|selling price|list price|retail price|with`))
    return 'after';
  if (has(words, `${change.cues}|leave`) && !has(words, 'on sale|in a sale'))
    return has(words, 'total') && has(words, 'price|cost|bill') ? undefined : 'change';
  if (has(words, change.after ?? 'new')) return 'after';
  if (change.foreign?.includes('marked') && has(words, 'cost him|cost her|cost them')) return 'before';
  // "What was the price?" and, to a trader, "the cost" could be of either end.
  return has(words, 'price|cost|value|worth') && !isPastQuestion && !change.foreign?.includes('marked')
    ? 'after'
    : undefined;
}
