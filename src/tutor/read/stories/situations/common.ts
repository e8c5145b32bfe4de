import { difference, relation, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { type Kind, kindsFrom, kindsIn, only } from '../kinds.js';
import type { Model, Situation } from '../model.js';
import { isMoney, isTime, type Mention, unitOf } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, headOf, indexOf, is, labelOf, namesIn, shares, type Words } from '../syntax/words.js';

const GREATEST = 'greatest|largest|maximum|most|biggest|longest|highest|widest';
const LEAST = 'least|smallest|minimum|fewest|shortest|lowest';
const ALIKE =
  'one size|one width|one length|no scraps|none wasted|same|equal|equally|evenly|identical|identically|alike|left over|leftover|exactly|exact|divisible|divide|completely|square tile|only one|only boys|waste|wasting';
const MATCHES = `${ALIKE}|nobody|both|level|complete|full|match|nobody left|no one left|none left|left out|for each|for every`;
const AGAIN = 'again|next|together|both|same time|same day|same moment|same instant|same night|simultaneously|coincide';
const LOTS =
  'pack|package|packet|group|box|bag|set|flock|bundle|carton|case|row|piece|bunch|team|sheet|stack|pile|tray|crate|batch|roll|line|column|multiple';
/** What a question may not bring in unheard: "the second time", "not". */
const TURNS = "not|'t|never|second|third|fourth|fifth|twice|last";

const saysAsPossible = ({ words }: Story, sizes: string): boolean =>
  words.some(
    (word, at) =>
      is(word, sizes) &&
      is(words[at - 1], 'as') &&
      has(words.slice(at + 1, at + 7), 'as possible|as he can|as she can|as they can'),
  );

/** The size of a lot, as in "packs of 12", "8 to a box", "every 15 minutes" or "5 from every game". */
function isLotSize({ before, after, per, clause, unit }: Mention): boolean {
  return (
    (is(after[0], 'to|in') && is(after[1], 'a') && is(after[2], LOTS)) ||
    (unit !== undefined && has(clause.words, 'intervals of')) ||
    (is(before.at(-1), 'of') &&
      (is(before.at(-2), LOTS) || has(before.slice(-3), 'equal length')) &&
      !is(before.at(-3), 'a')) ||
    is(before.at(-1), 'every') ||
    (is(before.at(-1), 'among|between') && has(clause.words, 'or')) ||
    per !== undefined ||
    has(clause.words, 'divisible') ||
    has(after.slice(0, 3), 'at a time') ||
    (has(clause.subject.slice(0, 2), LOTS) && is(clause.verb, 'come|contain|hold|have'))
  );
}

/** In "rows of 15, 18 or 27" what is said of one is said of all. */
function areLots(amounts: readonly Mention[]): boolean[] {
  const isListed = ({ before }: Mention): boolean => before.every((word) => is(word, 'and|,|or'));
  return amounts.map((each) => {
    const listed = amounts.filter(({ clause }) => clause === each.clause);
    return isLotSize(each) || (listed.slice(1).every(isListed) && listed.some(isLotSize));
  });
}

/** The numbers of a story without "two" in "two clocks" and "one" in "one of them". */
function amountsOf({ mentions }: Story): Mention[] {
  const isHeadcount = (mention: Mention): boolean =>
    (mention.isSpelled || mentions.filter(({ unit }) => unit).length === mention.size.toNumber()) &&
    !mention.unit &&
    mention.size.toNumber() <= 4 &&
    (mention.size.isOne ||
      ((!isLotSize(mention) || mention.noun.length > 0) && mention.size.toNumber() <= mentions.length));
  const rest = mentions.filter((mention) => !isHeadcount(mention));
  return rest.length > 1 ? rest : [...mentions];
}

const areWholeAndAlike = (amounts: readonly Mention[]): boolean =>
  amounts.length > 1 &&
  amounts.length <= 4 &&
  amounts.every(({ size, unit }) => size.isInteger && size.sign > 0 && unit === amounts[0]?.unit && unit !== '%');

/** The words of the sentences that ask. */
const askingWords = ({ clauses, queries }: Story): Words =>
  clauses
    .filter(({ sentence }) => queries.some(({ clause }) => clause.sentence === sentence))
    .flatMap(({ words }) => words);

function kindsAmong(amounts: readonly Mention[]): Kind[] | undefined {
  const isOneClause = amounts.every(({ clause }) => clause === amounts[0]?.clause);
  const haveNouns = amounts.every((each) => each.noun.length > 0 && !each.per);
  return (
    (haveNouns && kindsFrom(amounts.map(({ noun }) => noun))) ||
    kindsFrom(amounts.map(({ about, before }) => (isOneClause ? before : about)))
  );
}

/** Accounts for the words that such stories are told in. */
function covering(story: Story, model: Model): Model {
  const isHeard = (word: Words[number]): boolean => !is(word, TURNS) || shares([word], story.told);
  return model
    .use(...story.mentions)
    .allow('each', 'bound', 'rest', 'choice', 'vague')
    .cover(askingWords(story).filter((word) => isHeard(word) && !is(word, "not|'t|never")))
    .cover(story.words.filter((word) => is(word, 'no|none|nobody|without|nothing')));
}

/** "Leaving a remainder of 4 in each case", or one remainder for each number. */
const remaindersIn = ({ mentions }: Story): Mention[] => {
  const first = mentions.find(
    ({ before, noun, after }) =>
      has(before.slice(-3), 'remainder') ||
      is(noun[0], 'remainder') ||
      has(after.slice(0, 2), 'as remainder|as the remainder'),
  );
  return first ? mentions.filter(({ clause, span }) => clause === first.clause && span[0] >= first.span[0]) : [];
};

/** Several amounts split into as many identical groups as can be, or into equal pieces as large as can be. */
export const greatestCommon: Situation = (story, model) => {
  const { words, queries } = story;
  const over = remaindersIn(story);
  const amounts = amountsOf(story).filter((each) => !over.includes(each));
  const asked = askingWords(story);
  const isFewestPieces = has(asked, LEAST) || saysAsPossible(story, 'few');
  const isGreatest = has(words, GREATEST) || saysAsPossible(story, 'many|long|wide|large|big');
  if (
    !areWholeAndAlike(amounts) ||
    isGreatest === isFewestPieces ||
    !has(words, ALIKE) ||
    areLots(amounts).includes(true)
  )
    return undefined;
  if (amounts.some(({ after }) => has(after.slice(0, 2), 'left|remain')) || queries.some((query) => query.difference))
    return undefined;
  const isOverUnsaid =
    over.length === 0 &&
    has(words, 'remainder|remainders|leaving') &&
    !has(words, 'no remainder|without|any remainder|leaving no');
  if (isOverUnsaid || (over.length > 1 && over.length !== amounts.length) || (over.length > 0 && !has(words, 'divide')))
    return undefined;

  const [{ unit }] = amounts as [Mention];
  const kinds = kindsAmong(amounts);
  const labels = amounts.map((_, at) => kinds?.[at]?.label || `#${at + 1}`);
  const extras = over.map((each) => model.given(each, { label: 'remainder' }));
  const sizes = amounts.map((mention, at) => {
    const size = model.given(mention, { measure: unit ? 'amount' : 'count', label: labels[at] });
    const extra = extras[at] ?? extras[0];
    return extra ? difference(size, extra) : size;
  });
  const isPerGroup = ({ per, words: own }: Query): boolean => per !== undefined || has(own, 'in one|in a|per');
  const [first] = queries as [Query];
  // Groups that each hold one kind have the common factor as their size. Groups that are all alike have it as their number.
  const isSize = unit !== undefined || isFewestPieces || (isPerGroup(first) && has(first.words, GREATEST));
  const groups = isPerGroup(first) && !has(first.words, GREATEST) ? unitOf(first.per ?? first) : labelOf(first.noun);
  const common = model.unknown(
    isSize
      ? { measure: 'each', unit, label: unit || isFewestPieces ? '' : groups }
      : { measure: 'count', label: groups },
    'n',
  );
  covering(story, model).state({ kind: 'common', measure: common, is: 'factor', of: sizes });
  for (const extra of extras) model.state({ kind: 'relation', holds: relation(common, '>', extra) });
  const quotientAt = (at: number, label?: string): Expr => {
    const quotient = model.unknown(
      isSize ? { measure: 'count', label: `${label} (${labels[at]})` } : { measure: 'each', label: labels[at] },
      'xyz',
    );
    model.state({
      kind: 'rate',
      total: sizes[at] as Expr,
      rate: isSize ? common : quotient,
      count: isSize ? quotient : common,
    });
    return quotient;
  };
  const answerTo = (query: Query): Expr[] | undefined => {
    const part = kinds && only(kindsIn(kinds, query.noun));
    const isKind = part !== undefined && beyond(query.noun, amounts[part]?.noun ?? []).length === 0;
    const countsPieces =
      query.sought === 'thing' &&
      !query.unit &&
      !amounts.some(({ noun }) =>
        shares(
          query.noun,
          noun.filter((word) => !is(word, LOTS)),
        ),
      );
    if (isSize && countsPieces && !isPerGroup(query) && !has(query.words, GREATEST)) {
      const isOfAll = (!kinds || kindsIn(kinds, query.words).length !== 1) && !has(query.words, 'each|from');
      const isOfPieces =
        has(query.noun, `${LOTS}|shelf`) ||
        shares(
          query.noun,
          story.told.filter((word) => word.class === 'open'),
        );
      if (!isOfAll || !isOfPieces || has(words, 'tile|square|cube') || has(query.noun, 'cut')) return undefined;
      const total = model.unknown({ measure: 'count', label: labelOf(query.noun), isTotal: true }, 'T');
      model.state({ kind: 'total', parts: sizes.map((_, at) => quotientAt(at, labelOf(query.noun))), whole: total });
      return [total];
    }
    if (isFewestPieces) return undefined;
    if (unit) return query.sought === 'thing' && !query.unit ? undefined : [common];
    if (isPerGroup(query) && !has(query.words, GREATEST))
      return part === undefined || isSize ? undefined : [quotientAt(part)];
    // "The most pens in each kit" is not the number of kits.
    return /^(?:thing|other)$/.test(query.sought) && (part === undefined || (!isPerGroup(query) && !isKind))
      ? [common]
      : undefined;
  };
  const answers = queries.map(answerTo);
  return answers.every((each) => each !== undefined) ? model.find(...answers.flat()) : undefined;
};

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
  if (!areWholeAndAlike(amounts) || queries.some((each) => each.difference) || has(words, 'digit')) return undefined;
  const [{ unit }] = amounts as [Mention];
  const asked = askingWords(story);
  const isRecurring =
    amounts.every(isTime) &&
    has(asked, AGAIN) &&
    (query.sought === 'time' || isTime(query) || has(query.clause.words, 'how often')) &&
    !has(query.words, 'times');
  const isFirstWithBoth =
    isInLine &&
    has(asked, 'both') &&
    has(asked, 'first|before|until') &&
    amounts.every(({ noun }) => shares(noun.slice(0, 1), query.words.slice(0, 3)));
  if (isFirstWithBoth) model.know('free').cover(asked);
  if (has(query.words, 'arrive') && !has(story.told, 'arrive|come|stop')) return undefined;
  const isLeast = has(asked, LEAST) || saysAsPossible(story, 'few');
  const isLap = isRecurring && has(words, 'round|lap|circuit') && has(words, 'starting point|start');
  // Lengths whose least common length is asked for can only be laid end to end.
  const isLaidOut =
    unit !== undefined &&
    isLeast &&
    (query.unit === unit || (query.sought === 'length' && !isTime({ unit, noun: [] }))) &&
    !has(words, 'cut|split|divide|between');
  const isDividedBy =
    has(words, 'divided by') && has(query.words, 'number') && amounts.every(({ noun }) => noun.length === 0);
  if (!isLap && !isLaidOut && !isDividedBy && areLots(amounts).includes(false)) return undefined;
  if (!isRecurring && !isFirstWithBoth && (!isLeast || !has(words, MATCHES) || has(asked, GREATEST))) return undefined;
  const isOverUnsaid = !over && has(words, 'left over|remainder') && !has(words, 'no|without|none|nothing');
  if ((query.unit && query.unit !== unit) || isOverUnsaid || (over && (!isDividedBy || queries.length > 1)))
    return undefined;
  const kinds = kindsAmong(amounts);
  // Of three who swim, the question may speak of two.
  const names = namesIn(query.words).filter((name) => namesIn(story.told).includes(name));
  const isOfSome =
    amounts.length > 2 &&
    (has(query.words, 'first two') || (kinds && kindsIn(kinds, query.words).length === 2) || names.length === 2);
  if (isOfSome) return undefined;

  const labels = amounts.map((_, at) => kinds?.[at]?.label || `#${at + 1}`);
  const sizes = amounts.map((mention, at) => model.given(mention, { measure: 'each', label: labels[at], unit }));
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
        ? { measure: 'time', unit }
        : {
            measure: unit ? 'amount' : 'count',
            unit,
            label: unit || over || countsLots(query) ? '' : labelOf(query.noun),
          },
    'n',
  );
  covering(story, model)
    .allow('return', 'scaling')
    .state({ kind: 'common', measure: common, is: 'multiple', of: sizes });
  if (over) {
    const number = model.unknown({ label: 'number sought' }, 'x');
    return model
      .state({ kind: 'is', measure: number, value: sum(common, model.given(over, { label: 'remainder' })) })
      .notice('past-the-remainder')
      .find(number);
  }
  const answerTo = (each: Query): Expr[] | undefined => {
    if (has(each.words, 'total|altogether|in all') && !has(words, 'same total|same number of total|each'))
      return undefined;
    const head = headOf(each.noun);
    if (!head || !countsLots(each)) {
      const isOtherThing =
        unit === '$' ? !has(each.words, 'money|amount') : unit !== undefined && each.sought === 'thing' && !each.unit;
      return isOtherThing || ((each.sought === 'money') !== isMoney({ unit, noun: [] }) && each.sought === 'money')
        ? undefined
        : [common];
    }
    const named = kinds ? kindsIn(kinds, each.words.slice(indexOf(each.words, head.lemma) + 1)) : [];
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
