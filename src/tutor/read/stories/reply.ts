import type { Quantity } from '../../problem.js';
import { isCurrencySign, knownUnits } from '../../units.js';
import type { Token } from '../tokens.js';
import { DETERMINERS, PREPOSITIONS, SUBJECT_PRONOUNS } from './lexicon/classes.js';
import { inflected } from './lexicon/inflection.js';
import { MODALS } from './lexicon/verbs.js';
import { unitSpelled } from './syntax/mentions.js';
import { FEWER, MORE, type Query } from './syntax/questions.js';
import { type Item, textOf } from './syntax/tagging.js';
import { has, is, isNominal, type Word } from './syntax/words.js';

/** A part of a sentence: an item of the question, or new words. */
type Part = Item | string;

const wordOf = (item: Item | undefined): Word | undefined => (item?.kind === 'word' ? item : undefined);
const isVerb = (item: Item | undefined): boolean => wordOf(item)?.class === 'verb';
const isHelper = (item: Item | undefined): boolean =>
  isVerb(item) && (is(wordOf(item), 'do|be|have') || MODALS.has(textOf(item)));
const opensNoun = (item: Item | undefined): boolean =>
  item?.kind === 'figure' ||
  isNominal(wordOf(item)) ||
  DETERMINERS.has(textOf(item)) ||
  SUBJECT_PRONOUNS.has(textOf(item));

/** Where the answer goes among the words after a verb: "give away _", "need to buy _", "take Sam _", but "give _ to Max". */
function gapIn(verb: Word, rest: readonly Item[]): number | undefined {
  const [first, second, third] = rest.map(wordOf);
  if (is(verb, 'need|have|want|plan|going|able') && is(first, 'to') && second) {
    const isPurpose = opensNoun(rest[2]) || is(second, 'win|pass|finish|fill');
    const later = isPurpose ? undefined : gapIn(second, rest.slice(2));
    return later === undefined ? (is(verb, 'need') ? 0 : undefined) : 2 + later;
  }
  if (is(first, 'away|off|up|back|out|with') && !opensNoun(rest[1])) return is(second, 'with') ? 2 : 1;
  if (
    is(verb, 'take|cost|last|give|pay|charge|owe') &&
    (first?.class === 'name' || is(first, 'him|her|them|me|you|us'))
  )
    return isNominal(second) || is(second, "'s|and") || third?.class === 'name' ? undefined : 1;
  const isSetting = is(
    first,
    'each|every|last|this|next|that|now|today|yesterday|altogether|total|overall|a|correctly|right|wrong',
  );
  return (opensNoun(rest[0]) && !isSetting) || PREPOSITIONS.has(textOf(rest.at(-1)).replace(/^(?:over|before)$/, ''))
    ? undefined
    : 0;
}

/** "… does Mia have left" as "Mia has _ left". */
function inOrder(amount: readonly Part[], [helper, ...items]: readonly Item[], isLast = false): Part[] | undefined {
  if (textOf(items[0]) === 'there') {
    const end = is(wordOf(items[1]), 'be') ? 2 : 1;
    return ['there', helper as Item, ...items.slice(1, end), ...amount, ...items.slice(end)];
  }
  const at = items.findIndex(isVerb);
  if (is(wordOf(helper), 'be') && at < 0) {
    const end =
      SUBJECT_PRONOUNS.has(textOf(items[0])) && items.length > 1
        ? 1
        : items.findIndex((item) => is(wordOf(item), 'than|now|then|today|after|before|when'));
    return [
      ...items.slice(0, end < 0 ? undefined : end),
      helper as Item,
      ...amount,
      ...(end < 0 ? [] : items.slice(end)),
    ];
  }
  const end = items.findIndex(
    (item, place) => place > at && !(isHelper(items[place - 1]) && isVerb(item) && textOf(item) !== 'left'),
  );
  const [verbs, rest] = [items.slice(at, end < 0 ? undefined : end) as Word[], end < 0 ? [] : items.slice(end)];
  const gap = at <= 0 ? undefined : isLast ? rest.length : gapIn(verbs.at(-1) as Word, rest);
  if (gap === undefined || items.slice(0, at).some((item) => is(wordOf(item), "not|'t|to|than"))) return undefined;
  const adverbs = items.slice(0, at).filter((item) => is(wordOf(item), 'still|now|actually|originally|initially'));
  const subject = items.slice(0, at).filter((item) => !adverbs.includes(item));
  const [verb, ...others] = verbs as [Word];
  const form = is(wordOf(helper), 'do') ? inflected(verb.text, textOf(helper)) : undefined;
  const comparesDeeds = rest.some((item, place) => textOf(rest[place - 1]) === 'than' && isVerb(item));
  if ((is(wordOf(helper), 'do') && !form) || comparesDeeds) return undefined;
  return [
    ...subject,
    ...(form ? [...adverbs, form, ...others] : [helper as Item, ...adverbs, ...verbs]),
    ...rest.slice(0, gap),
    ...amount,
    ...rest.slice(gap),
  ];
}

/** What stands for "how many stickers", "how much more flour" or "how tall". */
function amountFor(
  { unit, words: asked }: Query,
  { unit: own, label }: Quantity,
  [how, ...lead]: readonly Item[],
): Part[] | undefined {
  const isMeasured = knownUnits().has(own?.replace(/[²³]$|\/.*/, '') ?? '');
  const [first] = lead.map(wordOf);
  if (lead.some(({ kind }) => kind === 'figure')) return undefined;
  if (textOf(how) === 'many') {
    const noun = lead.every((item) => is(wordOf(item), 'more|fewer'))
      ? isMeasured
        ? undefined
        : has(asked, label || '#')
          ? ''
          : (/^\p{Ll}.*s$/u.exec(label)?.[0] ?? '')
      : '';
    const isInAskedUnit = isMeasured ? own?.split('/')[0] === unit : !unit;
    return noun === undefined || !isInAskedUnit || is(first, 'of') ? undefined : ['#', ...lead, noun];
  }
  if (!isMeasured) return undefined;
  if (textOf(how) !== 'much')
    return lead.length > 0
      ? undefined
      : is(wordOf(how), 'far|long')
        ? ['_']
        : is(wordOf(how), 'old|tall|high|wide|deep')
          ? ['_', how as Item]
          : undefined;
  const words = lead.filter((item) => !is(wordOf(item), 'money|time'));
  const isCompared = is(first, `${MORE}|${FEWER}`);
  if (is(first, 'of')) return undefined;
  return ['_', ...(words.length === 0 || isCompared ? [] : [isCurrencySign(own) ? 'in' : 'of']), ...words];
}

function partsOf(query: Query, quantity: Quantity): Part[] | undefined {
  const { items: all } = query.clause;
  // "… in cents" is said by the answer's own unit.
  const isUnitAsked =
    textOf(all.at(-2)) === 'in' && query.unit !== undefined && unitSpelled(wordOf(all.at(-1))) === query.unit;
  const way = PREPOSITIONS.has(textOf(all[0])) ? all.slice(0, 1) : [];
  const [opening, ...items] = all.slice(way.length, isUnitAsked ? -2 : undefined);
  if (
    way.length === 0 &&
    textOf(opening) === 'what' &&
    /^(?:percent|percentage|fraction) of$/.test(items.slice(0, 2).map(textOf).join(' '))
  ) {
    const verb = items.findIndex(isVerb);
    const share = ['_', ...items.slice(1, verb)];
    if (verb < 0 || !isHelper(items[verb])) return verb < 0 ? undefined : [...share, ...items.slice(verb)];
    return is(wordOf(items[verb]), 'be')
      ? items.some((item) => /^(?:this|that|it)$/.test(textOf(item))) || DETERMINERS.has(textOf(items[verb + 1]))
        ? undefined
        : [...share, ...items.slice(verb)]
      : inOrder(share, items.slice(verb));
  }
  if (way.length === 0 && is(wordOf(opening), 'what|find')) {
    if (is(wordOf(items[0]), 'do')) return inOrder(['_'], items);
    const verb = textOf(opening) === 'find' ? 'is' : /^(?:is|was)$/.exec(textOf(items[0]))?.[0];
    const name = items.slice(textOf(opening) === 'find' ? 0 : 1);
    const isName =
      name.length > (/^(?:his|her|its)$/.test(textOf(name[0])) ? 1 : 2) &&
      opensNoun(name[0]) &&
      !name.some((item) => /^(?:how|worth)$/.test(textOf(item)));
    return verb && isName ? [...name, verb, has(query.words.slice(0, 3), 'number of') ? '#' : '_'] : undefined;
  }
  const at = items.findIndex(isVerb);
  const amount = textOf(opening) === 'how' && at > 0 ? amountFor(query, quantity, items.slice(0, at)) : undefined;
  if (way.length > 0)
    return amount && isHelper(items[at]) && opensNoun(items[at + 1]) && !is(wordOf(items[at]), 'be')
      ? inOrder([...way, ...amount], items.slice(at), true)
      : undefined;
  const [helper, next] = items.slice(at);
  if (!amount || (textOf(items[0]) === 'long' && query.sought === 'length' && !is(wordOf(helper), 'be')))
    return undefined;
  const isInverted = isHelper(helper) && (opensNoun(next) || textOf(next) === 'there');
  // "How many are red?" has no subject to put first, and "how many has Ann?" no verb.
  const isOwnSubject =
    textOf(items[0]) === 'many' &&
    is(wordOf(helper), 'be') &&
    !items.slice(at + 1).some(isVerb) &&
    wordOf(next)?.class === 'open' &&
    !items.slice(at).some((item) => textOf(item) === 'than');
  if (isInverted && !isOwnSubject)
    return inOrder(textOf(items[0]) === 'long' && query.sought === 'length' ? ['_', 'long'] : amount, items.slice(at));
  if (textOf(items[0]) === 'many' && at === 1 && !query.unit) return ['#', 'of them', ...items.slice(at)];
  return textOf(items[0]) === 'many' ||
    (textOf(items[0]) === 'much' && (amount.length > 1 || is(wordOf(helper), 'be')) && !is(wordOf(items[1]), MORE))
    ? [...amount, ...items.slice(at)]
    : undefined;
}

/**
 * A question turned into the sentence that answers it, in its own words: "Mia has # stickers left", "It will take _".
 * `#` is the place of the number, and `_` of the number with its unit. Undefined unless the question is of a plain form.
 */
export function replyTo(query: Query, quantity: Quantity, tokens: readonly Token[]): string | undefined {
  const [from, to] = query.clause.span;
  const own = tokens.filter(({ span }) => from <= span[0] && span[1] <= to);
  const isInItem = ({ span }: Token): boolean =>
    query.clause.items.some((item) => item.span[0] <= span[0] && span[1] <= item.span[1]);
  const isPlain = own.every(
    (token) => isInItem(token) && /^(?:[\p{L}'’]{2,}|[aI$£€]|[\d.]+|['’]s?)$/u.test(token.written),
  );
  const parts =
    isPlain && !query.clause.words.some((word) => is(word, 'i|my|me|if|respectively'))
      ? partsOf(query, quantity)
      : undefined;
  const hasTitles = tokens.some(({ text }) => /^(?:mr|mrs|ms|dr)$/.test(text));
  const written = (part: Item): string => {
    if (part === query.clause.items[0]) return ` ${textOf(part)}`;
    if (part.kind === 'word' && part.class === 'name' && part === parts?.[0] && /^s?he$/.test(part.text) && !hasTitles)
      return part.written;
    return own
      .filter(({ span }) => part.span[0] <= span[0] && span[1] <= part.span[1])
      .map(({ gap, written }, at) => (gap || (at === 0 && !/^['’]/.test(written)) ? ' ' : '') + written)
      .join('');
  };
  return parts
    ?.map((part) => (typeof part === 'string' ? ` ${part}` : written(part)))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}
