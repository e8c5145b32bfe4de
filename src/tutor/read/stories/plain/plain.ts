import { difference } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import type { Model, Situation } from '../model.js';
import { isPlain, isShare } from '../situations/lots.js';
import { isLength, isMoney, isTime, nounAt, type Thing } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { contentOf, has, headOf, indexOf, is, isNominal, type Words } from '../syntax/words.js';
import { isSameThing } from '../things.js';
import { amountOf } from './amounts.js';
import { type Asking, asksOfShares, numberOfLots, openRate, shareOfEach } from './division.js';
import { type Entry, entriesOf, isScaling } from './entries.js';
import { Ledger } from './ledger.js';
import { anyKindOf, type Wanted } from './selection.js';

/** What a question counts or measures. "How much" is of the one thing in the story that has a unit. */
function thingOf({ unit, noun, sought, clause }: Query, entries: readonly Entry[]): Thing | undefined {
  if (unit || (sought === 'thing' && has(clause.words, 'how many|number of')))
    return { unit, noun: is(noun[0], 'of') || !unit ? noun : [] };
  const test = has(clause.words, 'mileage')
    ? isLength
    : has(noun, 'earnings|savings|allowance')
      ? isMoney
      : { money: isMoney, time: isTime, length: isLength }[sought as string];
  const isHowMany = has(clause.words, 'how many');
  const fitting = entries.filter((entry) => (test ? test(entry) : isHowMany === !entry.unit));
  const paid =
    sought === 'other' &&
    !isHowMany &&
    has(clause.words, 'spend|pay|cost|earn|save|collect|make|total|amount') &&
    fitting.some(isMoney)
      ? fitting.filter(isMoney)
      : fitting;
  // Of boxes and the pens in each, a bare "how many" is after the pens.
  const isLots = (entry: Entry): boolean => entries.some(({ per }) => per && isSameThing(anyKindOf(per), entry));
  const things = new Map(
    paid.filter((entry) => test || !isLots(entry)).map((entry) => [entry.unit ?? headOf(entry.noun)?.lemma, entry]),
  );
  const asked =
    isHowMany && things.size > 1
      ? [...things.values()].filter(({ mention }) => !is(mention.before.at(-1), 'among|between'))
      : [...things.values()];
  const thing = /^(?:money|time|length|thing|other)$/.test(sought) ? only(asked) : undefined;
  return (
    thing && { unit: thing.unit, noun: isHowMany ? anyKindOf(thing).noun : sought === 'thing' && !test ? noun : [] }
  );
}

/** The two amounts of "how many more … than …". What one side leaves unsaid is as on the other. */
function sidesOf(wanted: Wanted): [Wanted, Wanted] | undefined {
  const than = indexOf(wanted.words, 'than');
  const [left, all] = [wanted.words.slice(0, than), wanted.words.slice(than + 1)];
  const right = all.filter(
    (word, at) => !is(word, 'do|those|that') && !(word.class === 'name' && /^(?:he|she)$/.test(word.text) && at < 2),
  );
  const noun = nounAt(right);
  const isOtherNoun = !wanted.unit && right[0]?.class === 'open' && noun.at(-1)?.text !== noun.at(-1)?.lemma;
  if (!left.some((word) => word.class === 'verb')) {
    const shared = right.slice(noun.length);
    return isOtherNoun
      ? [
          { ...wanted, words: [...left, ...shared] },
          { noun, words: right },
        ]
      : undefined;
  }
  const given = contentOf(isOtherNoun ? right.slice(noun.length) : right);
  const kept = left.filter((word) =>
    wanted.noun.includes(word)
      ? !isOtherNoun
      : !given.some((other) => other.class === word.class && contentOf([word]).length > 0),
  );
  if (given.length === 0 && !isOtherNoun) return undefined;
  return [
    { ...wanted, words: left },
    { unit: wanted.unit, noun: isOtherNoun ? noun : wanted.noun, words: [...kept, ...right] },
  ];
}

function gapOf(query: Query, wanted: Wanted, ledger: Ledger, model: Model): Expr | undefined {
  if (!has(query.words, 'than')) return query.difference === 'more' ? amountOf(ledger, wanted, true) : undefined;
  const [first, second] = sidesOf(wanted)?.map((side) => amountOf(ledger, side)) ?? [];
  if (!first || !second || first === second || query.difference === 'either') return undefined;
  const gap = model.allow('comparison').unknown({ measure: 'difference', unit: wanted.unit, values: 'positive' }, 'D');
  model.state({
    kind: 'is',
    measure: gap,
    value: query.difference === 'more' ? difference(first, second) : difference(second, first),
  });
  return gap;
}

/** "Pens and pencils": the nouns after the first. */
function listedAfter({ words, noun }: Query): Words[] {
  const rest = words.slice(noun.length);
  const next = noun.length > 0 && is(rest[0], 'and') && isNominal(rest[1]) ? nounAt(rest.slice(1)) : [];
  return next.length > 0 ? [next] : [];
}

function answerTo(asking: Asking): Expr | undefined {
  const { query, entries, ledger, model } = asking;
  const thing = thingOf(query, entries);
  const wanted = thing && { ...thing, words: query.words, others: listedAfter(query) };
  if (query.difference) return wanted && !query.per ? gapOf(query, wanted, ledger, model) : undefined;
  if (asksOfShares(asking)) return thing && shareOfEach(asking, thing);
  return openRate(entries) ? numberOfLots(asking, thing) : wanted && amountOf(ledger, wanted);
}

/** Amounts that are added, taken away, compared, multiplied by a rate or divided, in any number of stages. */
export const plainStory: Situation = (story, model) => {
  const isCounting = story.mentions.every(
    (each) => isScaling(each) || (isPlain(each) && !isShare(each) && each.size.sign > 0),
  );
  const hasDimensions = story.mentions.some(
    (each) => isLength(each) && each.before.length === 1 && is(each.before[0], 'by|x'),
  );
  const entries = isCounting && !hasDimensions && !has(story.told, 'than') ? entriesOf(story) : undefined;
  if (!entries) return undefined;
  const ledger = new Ledger(story, model, entries);
  const answers = story.queries.map((query) => answerTo({ story, model, ledger, entries, query }));
  return answers.every((each) => each !== undefined) && ledger.close() ? model.find(...answers) : undefined;
};
