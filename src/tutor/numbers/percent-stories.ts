import { Rational } from '../../expr/rational.js';
import type { MathSpec } from '../../spec/schema.js';
import type { Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { teachCommission } from './commission.js';
import { teachGroupStory } from './group-stories.js';
import {
  type Change,
  teachNewAmount,
  teachOriginalAmount,
  teachPart,
  teachPercentChange,
  teachRate,
  teachWhole,
} from './percent-lessons.js';
import { shareOf } from './percent-steps.js';
import {
  agreeInUnit,
  isPlainName,
  isUsedUp,
  numberIn,
  pattern,
  QUANTITY,
  type Quantity,
  quantityFrom,
  RATE,
  splitStory,
  stem,
  storyWords,
} from './story.js';

const CHANGES: readonly (Change & { readonly cue: string })[] = [
  { name: 'discount', falls: true, cue: 'discount(?:ed)?|off|mark(?:ed)?[- ]?down|coupon|sav(?:es?|ed|ings?)' },
  {
    name: 'decrease',
    falls: true,
    cue: 'decrease[sd]?|reduc(?:ed|es?|tion)|f[ae]lls?|drop(?:s|ped)?|depreciate[sd]?|los(?:es?|t|s)|(?:goes|went|gone) down|cut',
  },
  { name: 'tax', falls: false, cue: '(?<!income )(?:sales )?tax|vat|gst' },
  { name: 'tip', falls: false, cue: 'tips?|gratuity|service charge' },
  { name: 'markup', falls: false, cue: 'mark(?:ed|s)?(?: it| them)?[- ]?up|profit' },
  {
    name: 'increase',
    falls: false,
    cue: 'increase[sd]?|(?:pay )?raise[sd]?|(?:pay )?r[io]ses?|gr[eo]ws?|(?:goes|went|gone) up',
  },
];

const SHOPPING =
  'cost costs costing price priced prices sale sells sell sold selling buy buys bought pay pays paid bill comes came leave leaves left want wants rate amount store shop offers marked value worth get gets got receives earns gives now new final total original originally regular regularly normal normally usual usually list after before including includes included plus add added applied should altogether all dinner lunch meal restaurant purchase salary wage population rent';
const ORIGINAL = '\\b(?:original(?:ly)?|regular(?:ly)?|normal(?:ly)?|usual(?:ly)?|list price|before|old)\\b';
const FINAL =
  '\\b(?:sales? price|discounted price|reduced price|selling price|new|final|total|now|after|including|altogether|in all)\\b';

/** Whether the question wants the change itself or the amount after it: its first telling word decides. */
function askedFor(question: string, { cue }: (typeof CHANGES)[number]): 'change' | 'after' | undefined {
  const asked = question.replace(pattern(`total (?:amount of )?(?=${cue})`), '');
  const [change, after] = [`\\b(?:${cue})\\b`, `${FINAL}|\\b(?:price|cost|pay|worth|value|bill)\\b`].map(
    (words) => pattern(words).exec(asked)?.index ?? Number.POSITIVE_INFINITY,
  ) as [number, number];
  if (change === after && !Number.isFinite(change)) return undefined;
  // In "how much does the price increase" the verb comes last.
  const endsOnVerb = pattern(`^(?:by )?how much .*(?:price|cost|value|bill) (?:${cue})(?: by)?$`).test(asked);
  return change < after || endsOnVerb ? 'change' : 'after';
}

const IS_A_PRICE =
  /(?:^|^(?:what|how much) is |\b(?:costs?|costing|priced at|worth|earns|(?:comes|came) to|on|of an?|on an?|for an?|^an?|(?:buys|bought) (?:an?|the)(?: [a-z]+){1,2} for|(?:price|cost|bill|value|salary|wage|rent|population)(?: (?:of|for) (?:an?|the)(?: [a-z]+){1,2})? (?:is|was|of)|(?:original|regular|normal|usual)ly|before [a-z]+ (?:is|was)) )$/i;

/**
 * What the story's amount is: the one `before` or `after` the change, or the `change` itself. A `price` "with a 10%
 * discount" could be either of the first two, so only a question that asks for the other settles it.
 */
function roleOf(text: string, written: string, cues: string): 'before' | 'after' | 'change' | 'price' | undefined {
  const at = text.search(pattern(`(?<![\\d.])${written.replace(/[$.]/g, '\\$&')}(?![\\d%]| %)`));
  const lead = text.slice(0, at).split(/[.;] /).at(-1) ?? '';
  const trail = text.slice(at + written.length).split(/[.;] /)[0] ?? '';
  const isNamedAfterwards =
    /^ (?:in |as an? |of )?(?:discount|off|(?:sales )?tax|vat|tip|mark-?up|profit|loss|raise|rise|increase|decrease|reduction|savings?)\b/i;
  if (
    isNamedAfterwards.test(trail) ||
    pattern(`\\b(?:${cues})(?: amount| on (?:an?|the) [a-z]+)? (?:is |was |of |by )?$`).test(
      lead.replace(/% off(?: of)? $/i, ''),
    )
  )
    return 'change';
  if (/^(?:what|how|find|calculate|work out)/i.test(lead)) {
    return /\b(?:on|of|for)(?: an?)? $|^(?:what|how much) is $/i.test(lead)
      ? pattern(ORIGINAL).test(lead)
        ? undefined
        : 'before'
      : undefined;
  }
  if (/^ before\b/i.test(trail) || pattern(`${ORIGINAL}[^.,]*$`).test(lead))
    return IS_A_PRICE.test(lead) ? 'before' : undefined;
  const isAfter =
    /^,? (?:after|following|includ\w+|in (?:a|the) sale|on sale|with \w+ included)\b/i.test(trail) ||
    /\b(?:now|(?:sales?|selling) price|discounted(?! by)|reduced price|new \w+ is|final|after|including|on sale for|paid)\b|(?:%|\b(?:reduced|increased)) to $/i.test(
      lead,
    ) ||
    (/\b(?:sells|sold|selling)\b/i.test(lead) && /profit|loss/i.test(text));
  if (isAfter) return 'after';
  if (!IS_A_PRICE.test(lead)) return undefined;
  const isOpen =
    /\b(?:with|at an?|total)\b/i.test(lead + trail) || (lead.includes('%') && !/\bon(?: an?)? $/i.test(lead));
  return isOpen ? 'price' : 'before';
}

function teachChangeStory(
  request: Request,
  words: Words,
  rate: Rational,
  amount: Quantity,
  written: string,
): MathSpec | undefined {
  const { facts, question } = splitStory(request);
  const named = CHANGES.filter(({ cue }) => words.takeAll(pattern(`\\b(?:${cue})\\b`)).length > 0);
  const change = named[0];
  const isOneChange = named.every(
    ({ name, falls }) => falls === change?.falls && (name === change.name || /crease$/.test(name)),
  );
  if (
    !change ||
    !isOneChange ||
    !isUsedUp(words, /\d/.test(question) ? `${facts} ${question.slice(question.search(/\S*\d/))}` : facts, SHOPPING)
  )
    return undefined;

  // Tax is added to a price but taken from an income.
  const isPrice = /cost|price|bu(?:y|ght)|bought|bill|purchase|plus|sales|vat|gst|% tax on/i.test(request.text);
  if (change.name === 'tax' && (!isPrice || /earn|salary|wage|income/i.test(request.text))) return undefined;

  const cues = named.map(({ cue }) => cue).join('|');
  const role = roleOf(facts.includes(written) ? facts : question, written, cues);
  const asks =
    question.replace(pattern(`(?<=^(?:what is|how much is|find|calculate) (?:an?|the) )${RATE} `), '').split(/\d/)[0] ??
    '';
  if (/\brate\b|percent/i.test(asks) || pattern(`\\bto ${RATE}`).test(request.text)) return undefined;
  if (pattern(ORIGINAL).test(asks)) {
    if (role === 'change') return teachWhole(request, rate, amount.value, amount.unit);
    const isAfter = role === 'after' || (role === 'price' && /\bwith\b/i.test(facts));
    return isAfter ? teachOriginalAmount(request, rate, amount.value, change, amount.unit) : undefined;
  }
  if (role !== 'before' && role !== 'price') return undefined;

  const share = shareOf(rate, amount.value, amount.unit);
  const wanted = asks
    .split(/ and |\? /)
    .filter((part) => /[a-z]{3}/i.test(part))
    .map((part) => askedFor(part, { ...change, cue: cues }));
  if (role === 'price' && (wanted.join() === 'change' || /^what is the (?:price|cost)$/i.test(asks))) return undefined;
  if (wanted.length === 2)
    return wanted[0] === 'change' && wanted[1] === 'after' ? teachNewAmount(request, share, change, true) : undefined;
  // With no question, "15% tip on $40" asks for the tip and "$40 plus 15% tip" for the total.
  const unasked =
    pattern(`% (?:${cues}) (?:on|for|of) `).test(request.text) && !/% off/i.test(request.text)
      ? 'change'
      : /\b(?:plus|with|off)\b/i.test(request.text)
        ? 'after'
        : undefined;
  const [asked = /\d/.test(question) || !question ? unasked : undefined] = wanted;
  if (wanted.length > 2 || !asked) return undefined;
  return asked === 'change'
    ? teachPart(request, rate, amount.value, amount.unit)
    : teachNewAmount(request, share, change);
}

const contentOf = (text: string): string[] =>
  (text.match(/\p{L}+/gu) ?? [])
    .filter(
      (word) =>
        !/^(?:how|many|there|them|these|they|are|is|were|was|of|the|an?|in|do|does|did|have|has|to|he|she|get|got)$/i.test(
          word,
        ),
    )
    .map((word) => stem(word).replace(/(?:ed|ing)$/, ''));

function teachRateStory(request: Request, words: Words): MathSpec | undefined {
  const { facts, question } = splitStory(request);
  const [, some = '', all = '', noun = '', described = ''] =
    /^(\d+) (?:out )?of (?:the )?(\d+) ([a-z]+(?: in (?:an?|the) [a-z]+)?) ([a-z ]+)[.,] $/i.exec(facts) ?? [];
  const asked = contentOf(question.replace(/^what percent(?:age)?/i, '')).filter(
    (word) => !contentOf(noun).includes(word),
  );
  if (some && /^what percent/i.test(question) && asked.join() === contentOf(described).join() && !/\d/.test(question)) {
    return teachRate(request, Rational.fromDecimal(some), Rational.fromDecimal(all));
  }
  const score = words.take(pattern(`${QUANTITY}(?: [a-z]+){0,2}? out of ${QUANTITY}`));
  if (score) {
    const [part, whole] = [quantityFrom(score[1]), quantityFrom(score[2])];
    const harmless =
      'percent percentage score scored scores got get gets answered mark marks questions correct correctly right grade points';
    const isFair =
      /(?:^|\b(?:scored?|scores|got|gets?|answered|answers) )$/i.test(facts.slice(0, score.index)) &&
      part &&
      whole &&
      agreeInUnit(part, whole) &&
      !/\b(?:wrong|incorrect|missed|not)/i.test(request.text) &&
      (score[0].match(/[a-z]+/gi) ?? []).every((word) => word === 'of' || isPlainName(word));
    const repeated = contentOf(question).every((word) =>
      contentOf(`${facts} ${harmless} what that find his her their it as work out calculate my`).includes(word),
    );
    return isFair &&
      repeated &&
      isUsedUp(words, facts, `${harmless} ${(facts.match(/[a-z]+/gi) ?? []).filter(isPlainName).join(' ')}`)
      ? teachRate(request, part.value, whole.value, whole.unit)
      : undefined;
  }
  const moved =
    words.take(pattern(`from ${QUANTITY}(?: [a-z]+)? to ${QUANTITY}`)) ??
    words.take(
      pattern(
        `(?:was|bought(?: [a-z]+){0,3} for|originally(?: costs?| priced at)?) ${QUANTITY}[.,]? (?:and |but )?(?:it |he |she )?(?:is |it's )?(?:now(?: it)?(?: is| costs)?|(?:sold|sells)(?: it)? for|on sale for) ${QUANTITY}`,
      ),
    );
  const [from, to] = [quantityFrom(moved?.[1]), quantityFrom(moved?.[2])];
  if (
    !from ||
    !to ||
    !agreeInUnit(from, to) ||
    !/(?:percent(?:age)?|%) (?:of )?(?:change|increase|decrease|discount|profit|loss|reduction|markup|off)|^by what percent|^what percent(?:age)? did/i.test(
      question,
    )
  )
    return undefined;
  const falls = to.value.compare(from.value) < 0;
  const named = CHANGES.filter(({ cue }) => words.takeAll(pattern(`\\b(?:${cue})\\b`)).length > 0);
  if (
    named.some((change) => change.falls !== falls) ||
    !isUsedUp(
      words,
      facts || question,
      'percent percentage % change changed changes went goes price cost value population',
    )
  )
    return undefined;
  return teachPercentChange(request, from.value, to.value, falls && !/change/i.test(question), from.unit ?? to.unit);
}

/** A rise in hourly pay is worked out like any other, if the question is about hourly pay too. */
const withoutPayPeriod = (text: string): string =>
  text.replace(
    /^(.*\d) (?:per|an) hour\b(.* new )(?:hourly (?:rate(?: of pay)?|pay|wage)|(?:rate of pay|pay|wage) per hour)$/i,
    '$1$2wage',
  );

/** Stories with one percent and one amount, or with two amounts and a percent to find. */
export function teachPercentStory(asked: Request): MathSpec | undefined {
  const group = teachGroupStory(asked);
  if (group) return group;
  const text = withoutPayPeriod(asked.text);
  const request = text === asked.text ? asked : { ...asked, text };
  if (/commission/i.test(request.text)) return teachCommission(request);
  const words = storyWords(request);
  const rate = numberIn(words.take(pattern(RATE))?.[1]);
  if (!rate) return teachRateStory(request, words);
  const written = words.take(pattern(QUANTITY))?.[1];
  const amount = quantityFrom(written);
  if (!written || !amount || amount.value.sign <= 0 || rate.sign <= 0 || /\d/.test(words.rest)) return undefined;
  return teachChangeStory(request, words, rate, amount, written);
}
