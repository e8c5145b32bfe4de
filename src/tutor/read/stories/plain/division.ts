import { num } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { isPlural } from '../lexicon/inflection.js';
import { isMoney, nounAt, type Thing } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { conjunctsOf, has, is, labelOf, sameHead, shares } from '../syntax/words.js';
import { describe, isSameThing } from '../things.js';
import { wholeLots } from '../whole-lots.js';
import { isDeed } from './deeds.js';
import { areTogether, type Entry, isTotal } from './entries.js';
import type { Ledger } from './ledger.js';
import { poolOf } from './pool.js';
import { anyKindOf, select, type Wanted } from './selection.js';

const EVENLY = 'evenly|equally|equal|same|identical|be fill|be full';
const OVER = 'left|remain|left over|leftover|extra';

/** Whom or what the question is for each of: "each child", "one comic". */
function oneOf(query: Query, { story }: Ledger): Thing | undefined {
  const one = story.mentions.find(
    ({ clause, size, isSpelled, unit }) => clause === query.clause && size.isOne && isSpelled && !unit,
  );
  // "In a row", where the rows are counted.
  const single = has(query.words.slice(-3, -1), 'in a|on a|in an') ? query.words.slice(-1) : [];
  const isCounted =
    story.mentions.some(({ noun, clause }) => clause !== query.clause && sameHead(noun, single)) &&
    has(story.told, 'equal|equally|evenly');
  const each = query.per ?? (one && { noun: one.noun }) ?? (isCounted ? { noun: single } : undefined);
  // "Each person" is each of whoever is counted.
  return each && has(each.noun.slice(0, 1), 'person|one') ? { noun: [] } : each;
}

/** "How many are left over?", or how many go where the story says that the rest go. */
function asksOfRest({ words }: Query, { silent }: Ledger): boolean {
  const clause = silent.findLast((each) => has(each.words, 'the rest|the extra|the remainder|the leftover'));
  const receiver = nounAt(clause?.words.slice(clause.words.findLastIndex((word) => is(word, 'to')) + 1) ?? []);
  const isSent = !!clause && has(clause.words, 'to') && shares(receiver, words) && !has(words, 'have|now');
  return (
    (has(words, OVER) && !has(words, 'with the')) ||
    has(words, "not full|'t full") ||
    isSent ||
    (is(clause?.verb, 'keep') && has(words, 'keep'))
  );
}

/** Whether a question is after one of some equal shares, or after what those leave over. */
export const asksOfShares = (query: Query, ledger: Ledger): boolean =>
  oneOf(query, ledger) !== undefined ||
  (asksOfRest(query, ledger) &&
    has(ledger.story.words, `${EVENLY}|share|divide`) &&
    ledger.entries.every(({ per }) => !per) &&
    has(ledger.story.told, `${EVENLY}|among`));

/** The one rate that the story gives no count for. */
export const openRate = (entries: readonly Entry[]): Entry | undefined =>
  only(
    entries.filter(
      ({ per }) =>
        per &&
        !entries.some(
          (count) => count.per !== per && (!count.per || !count.unit) && isSameThing(count, anyKindOf(per)),
        ),
    ),
  );

/** "How many more would make the shelves equal?": what the last lot lacks. */
export function toEvenOut(query: Query, ledger: Ledger, thing: Thing): Expr | undefined {
  const { story, model, entries } = ledger;
  const lots = only(entries.filter((entry) => entry.per || !isSameThing(entry, thing)));
  const isAsked = lots?.per ? has(query.words, 'last|another') : has(story.words, EVENLY) && !has(story.words, 'last');
  const total =
    lots && isAsked && !thing.unit && !lots.unit && has(query.words, 'need') && entries.length === 2
      ? poolOf(ledger, thing, lots, [])
      : undefined;
  if (
    !lots ||
    !total ||
    entries.some(({ mention }) => mention.size.div(lots.mention.size).isInteger && mention !== lots.mention)
  )
    return undefined;
  const { label } = describe(thing);
  const size = ledger.sizeOf(lots, lots.per ? { measure: 'each', label } : describe(lots));
  const [over, more] = [
    model.unknown({ measure: 'rest', label }, 'r'),
    model.unknown({ label: 'number still needed' }, 'n'),
  ];
  model
    .state({ kind: 'groups', measure: over, is: 'left-over', total, size })
    .state({ kind: 'total', parts: [over, more], whole: size });
  model
    .allow('each', 'comparison', 'rest')
    .know('last|fill|complete')
    .cover(story.words.filter((word) => is(word, 'none')));
  return more;
}

/** So much among so many: what does each get, or what is over? */
export function shareOfEach(query: Query, ledger: Ledger, thing: Thing): Expr | undefined {
  const { story, model, entries } = ledger;
  const each = oneOf(query, ledger);
  const others = entries.filter((entry) => !entry.per && !isSameThing(entry, thing));
  const among = only(
    others.filter((entry) =>
      !each?.noun.length && !each?.unit
        ? !entry.unit &&
          (others.length === 1 ||
            has(entry.mention.before, 'among|between') ||
            (entry.isSubject && is(entry.deed, 'share|split')))
        : isSameThing(entry, anyKindOf(each)),
    ),
  );
  // "With 3 friends" may or may not count the one who shares.
  const isWithSharer =
    among && has(among.mention.before.slice(-3), 'with') && !among.isSubject && has(story.told, 'share|split|divide');
  if (!among || among.isVague || isWithSharer) return undefined;
  const pooled = entries.filter((entry) => entry !== among);
  const isPaidFor =
    isMoney(thing) &&
    is(among.deed, 'buy|pay|spend|cost|order') &&
    (has(query.words, 'cost|price|pay') || is(query.words[0], 'be')) &&
    (pooled.length > 1 || pooled.some((entry) => is(entry.deed, 'pay|spend|cost') || areTogether(entry, among)));
  const isTied = has(story.words, EVENLY) || isPaidFor || has(story.told, 'share among|divide among|be share');
  const total =
    isTied && pooled.every(({ per }) => !per || entries.length > 2)
      ? poolOf(ledger, thing, among, query.words)
      : undefined;
  if (!total || (!each && thing.unit)) return undefined;
  const count = ledger.sizeOf(among, ledger.described({ noun: among.noun, unit: each?.unit ?? among.unit }));
  model.allow('each', 'rest').know(`${OVER}|cost|pay|weigh|put|receive|place|person|share`);
  const { label } = describe(thing);
  const unit = thing.unit && each?.unit ? `${thing.unit}/${each.unit}` : thing.unit;
  const sought = model.unknown(
    each ? { measure: 'each', unit, label, values: unit ? 'positive' : 'whole' } : { measure: 'rest', label },
    'n',
  );
  const leavesSome =
    !thing.unit &&
    (story.queries.some((other) => asksOfRest(other, ledger)) ||
      has(story.words, 'can|could|same number|as many|as possible'));
  if (!each) model.know('end').cover(story.words.filter((word) => is(word, 'extra')));
  model.state(
    leavesSome
      ? { kind: 'groups', measure: sought, is: each ? 'full' : 'left-over', total, size: count }
      : { kind: 'rate', total, rate: sought, count },
  );
  return sought;
}

/** So much, at so much for each: for how many is there enough, how many does it take, or what is over? */
export function numberOfLots(query: Query, ledger: Ledger, thing: Thing | undefined): Expr | undefined {
  const { story, model, entries } = ledger;
  const rate = openRate(entries);
  const per = rate?.per;
  if (!rate || !per || query.per) return undefined;
  const usesAll =
    has(story.words, 'as he can|as she can|as they can|as possible') ||
    has(story.told, isMoney(rate) ? 'as many' : `as many|full|fill|cut|divide|split|pack|put|${EVENLY}`) ||
    has(query.words, 'full') ||
    story.queries.some(({ clause }) => clause !== query.clause && has(clause.words, 'how many'));
  const asksRest =
    !!thing &&
    isSameThing({ ...thing, noun: thing.unit ? [] : thing.noun }, rate) &&
    asksOfRest(query, ledger) &&
    usesAll &&
    !per.unit;
  const isNamed = per.unit
    ? per.unit === query.unit || (!query.unit && query.sought === 'time' && describe(per).measure === 'time')
    : !query.unit &&
      !has(query.clause.words, 'how much') &&
      (query.noun.every((word) => is(word, 'maximum|greatest|number'))
        ? has(query.clause.words, 'how many|number')
        : sameHead(per.noun, query.noun) ||
          shares(per.noun, query.noun) ||
          ['pack|package|packet', 'piece|length|section|strip|part'].some((names) =>
            [per, query].every(({ noun }) => is(noun[0], names)),
          ));
  const total = asksRest || isNamed ? poolOf(ledger, rate, rate, query.words) : undefined;
  if (!total) return undefined;
  const size = ledger.sizeOf(rate, { measure: 'each', unit: rate.unit, label: describe(rate).label });
  const label = labelOf(query.noun.length > 0 ? query.noun : per.noun);
  const sought = model
    .allow('each', 'rest', 'bound')
    .cover(
      query.words.filter((word) => is(word, 'trip|package|pack|section|strip') || (asksRest && is(word, "not|'t"))),
    )
    .know(
      `${OVER}|fill|full|fewest|least|minimum|most|greatest|maximum|buy|afford|go|set|make|use|pack|cut|original|last|enough|form|create|fit|prepare|produce|build`,
    )
    .unknown(
      asksRest
        ? { ...describe(rate), measure: 'rest' }
        : per.unit
          ? describe(per)
          : { measure: 'count', label, values: 'whole' },
      'n',
    );
  const way = asksRest ? 'left-over' : wholeLots(story, query, rate, per);
  model.state(
    way
      ? { kind: 'groups', measure: sought, is: way, total, size }
      : { kind: 'rate', total, rate: size, count: sought },
  );
  return sought;
}

/** The mean of three or more amounts that are all of one deed. */
export function meanOf(query: Query, wanted: Wanted, ledger: Ledger): Expr | undefined {
  const { entries, model } = ledger;
  const all = ledger.amountsOf(wanted) ?? [];
  const deed = all[0]?.deed;
  const isAlike = (entry: Entry): boolean =>
    !!deed &&
    isDeed(deed, entry) &&
    !entry.isVague &&
    !entry.base &&
    !entry.factors &&
    !isTotal(entry) &&
    !has(entry.words, 'more|another|average|mean|each');
  const words = query.words.filter((word) => !is(word, 'mean|average'));
  const isOfAll =
    all.length > 2 &&
    all.length === entries.length &&
    select(ledger, { ...wanted, words }, all, true)?.length === all.length;
  // "For each day" is only the mean where each amount is of one day.
  const isOneEach =
    !query.per ||
    (query.per.unit === 'days' &&
      !has(query.words, 'week|month') &&
      all.every(({ mention }) => mention.about.filter(({ text }) => text.endsWith('day')).length === 1));
  if (!isOfAll || !all.every(isAlike) || !isOneEach) return undefined;
  const total = ledger.sum(all, all, ledger.described(wanted));
  const mean = model.unknown({ label: 'mean', unit: wanted.unit }, 'm');
  model
    .allow('each')
    .know('mean|average|average of')
    .state({ kind: 'rate', total, rate: mean, count: num(all.length) });
  return mean;
}

/** "They split the money evenly, and each got $3": what was there to split? */
export function wholeShared(query: Query, ledger: Ledger): Expr | undefined {
  const { story, model, entries, silent } = ledger;
  const [share, count] = [only(entries.filter(({ per }) => per)), only(entries.filter(({ per }) => !per))];
  const [opening, splitting, more] = story.clauses.filter(
    (clause) => !clause.isQuestion && (silent.includes(clause) || has(clause.words, 'evenly|equally')),
  );
  const subject = opening?.subject ?? [];
  const isPair =
    conjunctsOf(subject).length === 2 &&
    subject[0]?.class === 'name' &&
    !subject.some((word) => word.class === 'open' && isPlural(word.text)) &&
    !has(subject, 'family|class|team|group');
  const isSplit =
    is(splitting?.verb, 'split|share|divide') &&
    is(splitting?.subject[0], 'they') &&
    has(splitting?.words ?? [], 'evenly|equally') &&
    !has(splitting?.words ?? [], 'with|among|between|half|some|rest');
  const verb = query.words.findLast((word) => word.class === 'verb');
  if (
    !share ||
    count ||
    entries.length > 1 ||
    more ||
    !isPair ||
    !isSplit ||
    !isMoney(share) ||
    share.per?.unit ||
    !has(share.mention.before, 'each get|each receive')
  )
    return undefined;
  if (
    query.per ||
    query.difference ||
    !has(query.words, 'they') ||
    !verb ||
    verb.lemma !== opening?.verb?.lemma ||
    !has(query.clause.words, 'how much')
  )
    return undefined;
  const total = model.unknown({ ...ledger.described(share), isTotal: true }, 'T');
  model
    .allow('each')
    .state({ kind: 'rate', total, rate: ledger.sizeOf(share, { measure: 'each', unit: share.unit }), count: num(2) });
  ledger.hear(silent);
  return total;
}
