import { sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isMoney, isTime, type Mention, unitOf } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { has, headOf, indexOf, is, labelOf, namesIn, shares, type Word } from '../syntax/words.js';
import {
  AGAIN,
  amountsOf,
  areLots,
  areWholeAndAlike,
  askingWords,
  asksOfAll,
  covering,
  GREATEST,
  kindsAmong,
  LEAST,
  LOTS,
  MATCHES,
  remaindersIn,
  saysAsPossible,
  TOGETHER,
} from './common.js';

/** Things that come in lots of different sizes, or events that recur, and where they first agree. */
export const leastCommon: Situation = (story, model) => {
  const { words, queries } = story;
  const everyNth = story.mentions.filter(({ before, unit }) => !unit && is(before.at(-1), 'every'));
  // What each of them gets, such as a $100 bill, does not bear on who gets both.
  const isInLine =
    everyNth.length > 1 &&
    story.mentions.every(
      (each) => everyNth.includes(each) || (isMoney(each) && each.noun.length > 0) || each.size.isOne,
    );
  const over = only(remaindersIn(story));
  const amounts = (isInLine ? everyNth : amountsOf(story)).filter((each) => each !== over);
  const [query] = queries as [Query];
  if (
    !areWholeAndAlike(amounts) ||
    !asksOfAll(story, amounts) ||
    queries.some((each) => each.difference) ||
    has(words, 'digit')
  )
    return undefined;
  const [{ unit }] = amounts as [Mention];
  const asked = askingWords(story);
  const isRecurring =
    amounts.every((each) => isTime(each) || (is(each.before.at(-1), 'every') && has(each.noun, 'day'))) &&
    has(asked, AGAIN) &&
    (has(asked, TOGETHER) || has(asked, 'that happen|it again|this happen')) &&
    (query.sought === 'time' || isTime(query) || has(query.noun, 'day') || has(query.clause.words, 'how often')) &&
    !has(query.words, 'times');
  const isFirstWithBoth =
    isInLine &&
    has(asked, 'both') &&
    has(asked, 'first|before|until|how often') &&
    amounts.every(({ noun }) => shares(noun.slice(0, 1), query.words.slice(0, has(asked, 'how often') ? 4 : 3)));
  if (isFirstWithBoth) model.cover([...asked, ...words.filter((word) => is(word, 'free'))]);
  if (isRecurring && has(story.told, 'later|earlier|after the')) return undefined;
  if (has(query.words, 'arrive') && !has(story.told, 'arrive|come|stop')) return undefined;
  const isLeast =
    has(asked, LEAST) ||
    (has(story.told, 'smallest number|least number|fewest') &&
      !has(words, GREATEST) &&
      has(asked, 'should|must|need')) ||
    saysAsPossible(story, 'few');
  const isLap = isRecurring && has(words, 'round|around|lap|circuit|loop') && has(words, 'starting point|start');
  // Lengths whose least common length is asked for can only be laid end to end.
  const isLaidOut =
    unit !== undefined &&
    isLeast &&
    (query.unit === unit || (query.sought === 'length' && !isTime({ unit, noun: [] }))) &&
    !has(words, 'cut|split|divide|between');
  const isDividedBy =
    has(words, 'divided by') &&
    has(query.words, 'number') &&
    amounts.every(({ noun, span }) => noun.length === 0 && (!over || span[0] < over.span[0]));
  if (!isLap && !isLaidOut && !isDividedBy && areLots(amounts).includes(false)) return undefined;
  if (!isRecurring && !isFirstWithBoth && (!isLeast || !has(words, `${MATCHES}|be tied`) || has(asked, GREATEST)))
    return undefined;
  const isOverUnsaid = !over && has(words, 'left over|remainder') && !has(words, 'no|without|none|nothing|nobody');
  if (
    (query.unit && query.unit !== unit && !isRecurring) ||
    isOverUnsaid ||
    (over && (!isDividedBy || queries.length > 1))
  )
    return undefined;
  // "Each bun holds 2 sausages" ties two of the things together, and is no third lot.
  const tiesTwo =
    amounts.length > 2 && amounts.filter(({ per }) => per && !per.unit && !is(per.noun[0], LOTS)).length === 1;
  if (tiesTwo) return undefined;
  const kinds = kindsAmong(amounts);
  // Of three who swim, the question may speak of two.
  const names = namesIn(query.words).filter((name) => namesIn(story.told).includes(name));
  const isOfSome =
    amounts.length > 2 &&
    (has(query.words, 'first two') || (kinds && kindsIn(kinds, query.words).length === 2) || names.length === 2);
  if (isOfSome) return undefined;

  const labels = amounts.map((_, at) => kinds?.[at]?.label || `#${at + 1}`);
  const sizes = amounts.map((mention, at) =>
    model.given(mention, { measure: isRecurring ? 'time' : 'each', label: labels[at], unit }),
  );
  const lots = amounts.flatMap(({ before, after, per, clause }) =>
    [...before.slice(-2), ...after.slice(0, 3), ...clause.subject.slice(0, 2)]
      .filter((word) => is(word, LOTS))
      .concat(per?.noun ?? []),
  );
  const countsLots = ({ noun }: Query): boolean => {
    const head = headOf(noun);
    return (
      !isRecurring &&
      !!head &&
      (is(head, 'time|pack|package|packet') ||
        shares(
          [head],
          lots.filter((word) => word.class === 'open'),
        ))
    );
  };
  const common = model.unknown(
    isFirstWithBoth
      ? { label: 'place in the line', values: 'whole' }
      : isRecurring
        ? { measure: 'time', unit: unit ?? 'days' }
        : {
            measure: unit ? 'amount' : 'count',
            unit,
            label: unit || over || countsLots(query) || has(query.noun, 'number') ? '' : labelOf(query.noun),
          },
    'n',
  );
  covering(story, model)
    .allow('return', 'scaling')
    .state({ kind: 'common', measure: common, is: 'multiple', of: sizes });
  if (isRecurring && !has(story.told, `${TOGETHER}|today|now`) && !has(asked, 'again|often'))
    model.notice('start-together');
  if (over) {
    const number = model.unknown({ label: 'number sought' }, 'x');
    return model
      .state({ kind: 'is', measure: number, value: sum(common, model.given(over, { label: 'remainder' })) })
      .notice('past-the-remainder')
      .find(number);
  }
  const answerTo = (each: Query): Expr[] | undefined => {
    if (
      has(each.words, 'total|altogether|in all') &&
      !has(words, 'same total|same number of total') &&
      !has(each.words, 'each')
    )
      return undefined;
    const head = headOf(each.noun);
    if (isRecurring && each.unit && each.unit !== unit) {
      const converted = model.unknown({ measure: 'time', unit: each.unit }, 't');
      model.state({ kind: 'is', measure: converted, value: common, unit });
      return [converted];
    }
    if (!head || !countsLots(each)) {
      const isOtherThing =
        unit === '$'
          ? !has(each.words, 'money|amount')
          : has(each.words, 'money|cost') || (unit !== undefined && each.sought === 'thing' && !each.unit);
      return isOtherThing || ((each.sought === 'money') !== isMoney({ unit, noun: [] }) && each.sought === 'money')
        ? undefined
        : [common];
    }
    const named =
      [
        is(each.words[each.words.indexOf(each.noun.at(-1) as Word) + 1], 'and')
          ? []
          : each.noun.slice(each.noun.indexOf(head) + 1),
        each.words.slice(indexOf(each.words, head.lemma) + 1),
      ]
        .map((own) => kindsIn(kinds ?? [], own))
        .find(({ length }) => length > 0) ?? [];
    const places = named.length > 0 ? named : has(each.words, 'each') ? amounts.map((_, at) => at) : [];
    return places.length === 0
      ? undefined
      : places.map((at) => {
          const count = model.unknown(
            { measure: 'count', label: `${unitOf({ noun: [head] })} (${labels[at]})` },
            'xyz',
          );
          model.state({ kind: 'rate', total: common, rate: sizes[at] as Expr, count });
          return count;
        });
  };
  const answers = queries.map(answerTo);
  return answers.every((each) => each !== undefined) ? model.find(...answers.flat()) : undefined;
};
