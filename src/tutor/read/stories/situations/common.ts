import type { Expr } from '../../../../expr/tree.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isMoney, isTime, type Mention, unitOf } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, headOf, indexOf, is, labelOf, shares, type Words } from '../syntax/words.js';

const GREATEST =
  'greatest|largest|maximum|most|biggest|longest|highest|widest|be as wide as|be as long as|be as large as|as many as possible';
const LEAST = 'least|smallest|minimum|fewest|shortest|lowest';
const ALIKE =
  'same|equal|equally|evenly|identical|identically|left over|leftover|exactly|divisible|divide|completely|square tile|only one|only boys';
const AGAIN = 'again|next|together|both|same time|same day|simultaneously';
const LOTS = 'pack|package|packet|group|box|bag|set|flock|bundle|carton|case|row|piece|bunch|team';

/** The size of a lot, as in "packs of 12", "every 15 minutes" or "5 from every game". */
const isLotSize = ({ before, after, per, clause, unit }: Mention): boolean =>
  (is(after[0], 'to|in') && is(after[1], 'a') && is(after[2], LOTS)) ||
  (unit !== undefined && has(clause.words, 'intervals of')) ||
  (is(before.at(-1), 'of') &&
    (is(before.at(-2), LOTS) || has(before.slice(-3), 'equal length')) &&
    !is(before.at(-3), 'a')) ||
  (before.length === 1 && is(before[0], 'and|,') && has(clause.words, 'every')) ||
  is(before.at(-1), 'every') ||
  per !== undefined ||
  has(before, 'divisible|multiple') ||
  has(clause.words, 'divisible') ||
  (has(clause.subject.slice(0, 1), LOTS) && is(clause.verb, 'come|contain|hold|have'));

/** The numbers of a story without "two" in "two clocks" and "one" in "one of them". */
const amountsOf = ({ mentions }: Story): Mention[] =>
  mentions.filter(
    (mention) =>
      !(
        (mention.isSpelled || mentions.filter(({ unit }) => unit).length === mention.size.toNumber()) &&
        !mention.unit &&
        mention.size.toNumber() <= 3 &&
        (!isLotSize(mention) || mention.size.isOne) &&
        mentions.filter((other) => !other.isSpelled).length > 1
      ),
  );

/** "With none left over" and "without mixing" are how such stories say that all is used. */
const nothingLeft = ({ words }: Story): Words => words.filter((word) => is(word, 'no|none|without'));

const questionOf = (story: Story, query: Query): Words =>
  story.clauses.filter(({ sentence }) => sentence === query.clause.sentence).flatMap(({ words }) => words);

function labelsOf(amounts: readonly Mention[]): string[] {
  const kinds = kindsFrom(
    amounts.map(({ noun, about, before }) =>
      amounts.every((each) => each.noun.length > 0 && !each.per)
        ? noun
        : amounts.every(({ clause }) => clause === amounts[0]?.clause)
          ? before
          : about,
    ),
  );
  return amounts.map((_, at) => kinds?.[at]?.label || `#${at + 1}`);
}

/** Several amounts split into as many identical groups as can be, or into equal pieces as large as can be. */
export const greatestCommon: Situation = (story, model) => {
  const [query, amounts] = [only(story.queries), amountsOf(story)];
  const { words } = story;
  if (
    !query ||
    query.difference ||
    amounts.length < 2 ||
    amounts.length > 4 ||
    !has(words, GREATEST) ||
    has(questionOf(story, query), LEAST) ||
    !has(words, ALIKE)
  )
    return undefined;
  const [{ unit }] = amounts as [Mention];
  if (
    amounts.some(
      (each) =>
        !each.size.isInteger ||
        each.size.sign <= 0 ||
        each.unit !== unit ||
        isLotSize(each) ||
        each.unit === '%' ||
        has(each.after.slice(0, 2), 'left|remain'),
    )
  )
    return undefined;
  if (has(words, 'remainder|remainders|leaving') && !has(words, 'no remainder|without|any remainder')) return undefined;
  const labels = labelsOf(amounts);
  const sizes = amounts.map((mention, at) =>
    model.given(mention, { measure: unit ? 'amount' : 'count', label: labels[at] }),
  );
  const isPerGroup = query.per !== undefined || has(query.words, 'in one|in a|per');
  const asksGreatest = has(query.words, GREATEST);
  const kinds = kindsFrom(amounts.map(({ noun }) => noun));
  const part = kinds && only(kindsIn(kinds, query.noun));
  const common = model.unknown(
    unit
      ? { measure: 'each', unit }
      : {
          measure: isPerGroup && asksGreatest ? 'each' : 'count',
          label: isPerGroup && !asksGreatest ? unitOf(query.per ?? query) : labelOf(query.noun),
        },
    'n',
  );
  model
    .state({ kind: 'common', measure: common, is: 'factor', of: sizes })
    .use(...story.mentions)
    .allow('each', 'bound', 'rest', 'choice', 'vague')
    .cover([...query.words.filter((word) => !is(word, "not|'t|never")), ...nothingLeft(story)]);
  if (unit) return query.sought === 'thing' && !query.unit ? undefined : model.find(common);
  if (isPerGroup && !asksGreatest) {
    if (part === undefined) return undefined;
    const each = model.unknown({ measure: 'each', label: labels[part] }, 'x');
    return model.state({ kind: 'rate', total: sizes[part] as Expr, rate: each, count: common }).find(each);
  }
  // "The most pens in each kit" is not the number of kits.
  return /^(?:thing|other)$/.test(query.sought) &&
    (part === undefined || !isPerGroup) &&
    (part === undefined || beyond(query.noun, amounts[part]?.noun ?? []).length > 0)
    ? model.find(common)
    : undefined;
};

/** Things that come in lots of different sizes, or events that recur, and where they first agree. */
export const leastCommon: Situation = (story, model) => {
  const { words } = story;
  const everyNth = story.mentions.filter(({ before, unit }) => !unit && is(before.at(-1), 'every'));
  // What each of them gets, such as a $100 bill, does not bear on who gets both.
  const isInLine =
    everyNth.length > 1 &&
    story.mentions.every(
      (each) => everyNth.includes(each) || (isMoney(each) && each.noun.length > 0) || each.size.isOne,
    );
  const [query, amounts] = [only(story.queries), isInLine ? everyNth : amountsOf(story)];
  if (!query || query.difference || amounts.length < 2 || amounts.length > 3 || has(words, 'digit')) return undefined;
  const [{ unit }] = amounts as [Mention];
  const asked = questionOf(story, query);
  const isRecurring =
    amounts.every(isTime) &&
    has(asked, AGAIN) &&
    (query.sought === 'time' || isTime(query)) &&
    !has(query.words, 'times');
  const isFirstWithBoth =
    isInLine &&
    has(asked, 'both') &&
    has(asked, 'first|before|until') &&
    amounts.every(({ noun }) => shares(noun.slice(0, 1), query.words.slice(0, 3)));
  if (isFirstWithBoth) model.know('free').cover(asked);
  if (has(query.words, 'arrive') && !has(story.told, 'arrive|come|stop')) return undefined;
  const isRepeated = ({ after, clause }: Mention): boolean =>
    has(after.slice(0, 3), 'at a time') ||
    (clause.joint === 'that' && is(after[0], 'tall|high|long|thick') && has(words, 'same height|same length'));
  const isLap = isRecurring && has(words, 'round|lap|circuit') && has(words, 'starting point|start');
  if (
    amounts.some(
      (each) =>
        !each.size.isInteger ||
        each.size.sign <= 0 ||
        each.unit !== unit ||
        each.unit === '%' ||
        !(isLotSize(each) || isLap || isRepeated(each)),
    )
  )
    return undefined;
  if (
    !isRecurring &&
    !isFirstWithBoth &&
    (!has(query.words, LEAST) || !has(words, `${ALIKE}|both`) || has(asked, GREATEST))
  )
    return undefined;
  if (
    (query.unit && query.unit !== unit) ||
    (has(words, 'left over|remainder') && !has(words, 'no|without|none|nothing'))
  )
    return undefined;
  const labels = labelsOf(amounts);
  const sizes = amounts.map((mention, at) => model.given(mention, { measure: 'each', label: labels[at], unit }));
  const common = model.unknown(
    isFirstWithBoth
      ? { label: 'place in the line', values: 'whole' }
      : isRecurring
        ? { measure: 'time', unit }
        : { measure: unit ? 'amount' : 'count', unit, label: unit ? '' : labelOf(query.noun) },
    'n',
  );
  model
    .state({ kind: 'common', measure: common, is: 'multiple', of: sizes })
    .use(...story.mentions)
    .allow('each', 'bound', 'rest', 'return', 'vague', 'scaling')
    .cover([...query.words.filter((word) => !is(word, "not|'t|never")), ...nothingLeft(story)]);
  const lots = amounts.flatMap(({ before, per, clause }) => [
    ...before.slice(-2).filter((word) => is(word, LOTS)),
    ...(per?.noun ?? []),
    ...clause.subject.slice(0, 1).filter((word) => is(word, LOTS)),
  ]);
  const head = headOf(query.noun);
  const countsLots =
    head &&
    (is(head, 'time|pack|package|packet') ||
      shares(
        [head],
        lots.filter((word) => word.class === 'open'),
      )) &&
    !isRecurring &&
    !unit;
  if (has(query.words, 'total|altogether|in all') && !has(words, 'same total|same number of total|each'))
    return undefined;
  if (!countsLots) return unit === '$' && !has(query.words, 'money|amount') ? undefined : model.find(common);
  const kinds = kindsFrom(
    amounts.map(({ about, before, clause }) => (amounts.every((each) => each.clause === clause) ? before : about)),
  );
  const named = kinds ? kindsIn(kinds, query.words.slice(indexOf(query.words, head.lemma) + 1)) : [];
  const places = named.length > 0 ? named : has(query.words, 'each') ? amounts.map((_, at) => at) : [];
  const counts = places.map((at) => {
    const count = model.unknown({ measure: 'count', label: `${unitOf({ noun: [head] })} (${labels[at]})` }, 'xyz');
    model.state({ kind: 'rate', total: common, rate: sizes[at] as Expr, count });
    return count;
  });
  return model.find(...counts);
};
