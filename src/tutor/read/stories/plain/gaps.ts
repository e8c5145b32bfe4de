import { difference, quotient } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { unitsIn } from '../../../units.js';
import { only } from '../kinds.js';
import { CALENDAR } from '../lexicon/classes.js';
import { nounAt, unitSpelled } from '../syntax/mentions.js';
import { FEWER, MORE, type Query } from '../syntax/questions.js';
import {
  beyond,
  contentOf,
  has,
  headOf,
  indexOf,
  is,
  sameHead,
  shares,
  type Word,
  type Words,
} from '../syntax/words.js';
import { isSameThing } from '../things.js';
import { amountOf } from './amounts.js';
import { FALLS, isDeed, isState, RISES } from './deeds.js';
import { type Entry, isTotal } from './entries.js';
import type { Ledger } from './ledger.js';
import type { Wanted } from './selection.js';
import { AT_FIRST, AT_LAST, select } from './selection.js';

/** The two amounts of "how many more … than …". What one side leaves unsaid is as on the other. */
function sidesOf(wanted: Wanted, entries: readonly Entry[]): [Wanted, Wanted] | undefined {
  const than = indexOf(wanted.words, 'than');
  const [lead, rest] = [wanted.words.slice(0, than), wanted.words.slice(than + 1)];
  // In "more hats than caps did it sell" the verb is of both.
  const verbAt = lead.some((word) => word.class === 'verb') ? -1 : rest.findIndex((word) => word.class === 'verb');
  const left = [...lead, ...(verbAt < 0 ? [] : rest.slice(verbAt))].filter(
    (word) => !is(word, `${MORE}|${FEWER}`) && !unitSpelled(word),
  );
  const right = rest
    .slice(0, verbAt < 0 ? undefined : verbAt)
    .filter((word) => !is(word, 'do|those|that') && !(word.class === 'name' && /^(?:he|she)$/.test(word.text)));
  const noun = nounAt(right);
  const isOtherNoun = !wanted.unit && entries.some((entry) => sameHead(entry.noun, noun));
  const given = contentOf(isOtherNoun ? right.slice(noun.length) : right);
  const goesWithRight = (word: Word): boolean =>
    entries.some(({ words }) => beyond([word, ...given.filter((each) => each.class !== 'verb')], words).length === 0);
  const isRival = (word: Word, other: Word): boolean =>
    word.class === 'verb' || other.class === 'verb' || (word.class === 'name' && other.class === 'name')
      ? word.class === other.class
      : CALENDAR.has(word.text) === CALENDAR.has(other.text) && !goesWithRight(word);
  const isReplaced = (word: Word): boolean =>
    wanted.noun.includes(word) && (isOtherNoun || word === headOf(wanted.noun))
      ? isOtherNoun
      : contentOf([word]).length > 0 && given.some((other) => isRival(word, other));
  if (given.length === 0 && !isOtherNoun) return undefined;
  const kept = (words: Words): Words => words.filter((word) => !isReplaced(word));
  return [
    { ...wanted, words: left },
    {
      unit: wanted.unit,
      noun: isOtherNoun ? noun : wanted.unit ? [] : kept(wanted.noun),
      words: [...kept(left), ...right],
    },
  ];
}

const sizeIn = ({ mention, unit }: Entry, to = ''): Rational =>
  mention.size.mul(unitsIn(unit ?? '', to) ?? Rational.ONE);

/** "The difference" between a story's only two amounts, or how much the first rose or fell to become the second. */
function pairOf(query: Query, wanted: Wanted, ledger: Ledger): Expr[] | undefined {
  const all = ledger.amountsOf({ ...wanted, noun: query.difference ? wanted.noun : [] }) ?? [];
  const [first, second, third] = all;
  if (
    !first?.deed ||
    !second ||
    third ||
    all.some((each) => each.isVague || each.factors || each.base || isTotal(each))
  )
    return undefined;
  const isLevel = ({ deed, mention }: Entry): boolean =>
    is(mention.before.at(-1), 'to|from|at') || ((isState(deed) || is(deed, 'cost')) && !has(mention.about, 'by'));
  const isRise = sizeIn(second, wanted.unit).compare(sizeIn(first, wanted.unit)) > 0;
  const isOfOne =
    second.doer.length === 0 ||
    (beyond(second.doer, first.doer).length === 0 && beyond(first.doer, second.doer).length === 0);
  const isAsked = query.difference
    ? all.every(isLevel) || (isDeed(first.deed, second) && !all.some(isLevel))
    : all.every(isLevel) &&
      isOfOne &&
      has(query.words, isRise ? RISES : FALLS) &&
      !has(query.words, isRise ? FALLS : RISES) &&
      !has(first.words, 'now|this') &&
      !has(second.words, 'last|ago|yesterday|before');
  const verb = query.words.findLast((word) => word.class === 'verb' && !is(word, `be|do|${RISES}|${FALLS}`));
  if (!isAsked || (verb && !all.every((entry) => shares([verb], entry.words)))) return undefined;
  if (has(ledger.story.told, 'on sale')) ledger.model.know('regular|original');
  ledger.model.know(`difference|elevation|altitude|temperature|population|${RISES}|${FALLS}`);
  return (isRise ? [second, first] : [first, second]).map((entry) =>
    ledger.labelled(entry, all, ledger.described(wanted)),
  );
}

/** "How much farther did he run on Sunday?", where there is just one other amount to be farther than. */
function impliedSides(query: Query, wanted: Wanted, ledger: Ledger): Expr[] | undefined {
  if (query.difference === 'either' || has(query.words, `to|must|should|need|will|would|can|could|${AT_LAST}`))
    return undefined;
  const all = ledger.amountsOf(wanted) ?? [];
  const [first, second, third] = all;
  if (
    !first?.deed ||
    !second ||
    third ||
    !isDeed(first.deed, second) ||
    all.some(
      (each) => each.isVague || each.base || isTotal(each) || has(each.words, `more|another|${AT_FIRST}|${AT_LAST}`),
    )
  )
    return undefined;
  const named = only(select(ledger, wanted, all, true) ?? []);
  return (
    named &&
    [named, named === first ? second : first].map((entry) => ledger.labelled(entry, all, ledger.described(wanted)))
  );
}

/** Whether a question is after how much something rose or fell. */
export const asksOfRise = ({ words, clause }: Query): boolean =>
  has(words, `${RISES}|${FALLS}`) &&
  (has([...clause.words.slice(0, 1), ...words.slice(-1)], 'by') ||
    is(words[0], `${RISES}|${FALLS}`) ||
    is(words.at(-1), `${RISES}|${FALLS}`));

/** How much more one amount is than another. */
export function gapOf(query: Query, wanted: Wanted, ledger: Ledger): Expr | undefined {
  const hasThan = has(query.words, 'than');
  const implied = hasThan ? undefined : impliedSides(query, wanted, ledger);
  if (!hasThan && !implied && query.difference === 'more') return amountOf(ledger, wanted, true);
  const sides = implied
    ? implied
    : hasThan
      ? sidesOf(wanted, ledger.entries)?.map((side) => amountOf(ledger, side))
      : query.difference === 'fewer'
        ? []
        : pairOf(query, wanted, ledger);
  const [high, low] = (query.difference === 'fewer' ? sides?.toReversed() : sides) ?? [];
  if (!high || !low || high === low || (hasThan && query.difference === 'either')) return undefined;
  const gap = ledger.model
    .allow('comparison')
    .know(`${MORE}|${FEWER}`)
    .unknown({ measure: 'difference', unit: wanted.unit, values: 'positive' }, 'D');
  ledger.model.state({ kind: 'is', measure: gap, value: difference(high, low) });
  return gap;
}

/** "How many times as long as the orca is the whale?", of a story's only two amounts. */
export function timesOf({ words }: Query, ledger: Ledger): Expr | undefined {
  const { entries, model } = ledger;
  const [first, second, third] = entries;
  const at = words.findLastIndex((word) => is(word, 'as|than'));
  const isPlain = (entry: Entry): boolean =>
    !entry.per && !entry.isVague && !entry.base && !isTotal(entry) && !!first?.deed && isDeed(first.deed, entry);
  if (
    !first ||
    !second ||
    third ||
    at < 2 ||
    !entries.every(isPlain) ||
    !isSameThing(
      { ...first, noun: [headOf(first.noun) ?? []].flat() },
      { ...second, noun: [headOf(second.noun) ?? []].flat() },
    ) ||
    has(words, FEWER)
  )
    return undefined;
  const end = words.findIndex((word, place) => place > at && word.class === 'verb');
  const named = words.slice(at, end < 0 ? undefined : end);
  const tells = (entry: Entry, said: Words): boolean =>
    shares(beyond(entry.words, (entry === first ? second : first).words), said);
  const base = only(entries.filter((entry) => tells(entry, named)));
  const other = base === first ? second : first;
  const verb = words.findLast((word) => word.class === 'verb' && !is(word, 'do'));
  if (
    !base ||
    !tells(
      other,
      words.filter((word) => !named.includes(word)),
    ) ||
    (verb && !isDeed(verb, base))
  )
    return undefined;
  const [left, right] = [other, base].map((entry) => ledger.labelled(entry, entries, ledger.described(base))) as [
    Expr,
    Expr,
  ];
  const times = model.unknown({ label: 'number of times' }, 'k');
  model
    .allow('comparison', 'scaling')
    .know(`times|${MORE}`)
    .state({ kind: 'is', measure: times, value: quotient(left, right) });
  return times;
}
