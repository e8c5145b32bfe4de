import { difference } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { unitsIn } from '../../../units.js';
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
import { amountOf } from './amounts.js';
import { FALLS, isDeed, isState, RISES } from './deeds.js';
import { type Entry, isTotal } from './entries.js';
import type { Ledger } from './ledger.js';
import type { Wanted } from './selection.js';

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
    is(mention.before.at(-1), 'to|from|at') || (isState(deed) && !has(mention.about, 'by'));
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
  ledger.model.know(`difference|elevation|altitude|temperature|population|${RISES}|${FALLS}`);
  return (isRise ? [second, first] : [first, second]).map((entry) =>
    ledger.labelled(entry, all, ledger.described(wanted)),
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
  if (!hasThan && query.difference === 'more') return amountOf(ledger, wanted, true);
  const sides = hasThan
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
