import { difference, relation } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { kindsIn, only } from '../kinds.js';
import { COLLECTIVE_NOUNS, COMPANIONS } from '../lexicon/classes.js';
import type { Situation } from '../model.js';
import { type Mention, nounAt, unitOf } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { beyond, has, indexOf, is, labelOf, shares } from '../syntax/words.js';
import {
  ALIKE,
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
  remaindersIn,
  saysAsPossible,
} from './common.js';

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
    !asksOfAll(story, amounts) ||
    isGreatest === isFewestPieces ||
    !has(words, ALIKE) ||
    areLots(amounts).includes(true)
  )
    return undefined;
  if (
    amounts.slice(0, -1).some(({ after }) => has(after.slice(0, 2), 'left|remain')) ||
    (amounts.some(({ after }) => has(after.slice(0, 2), 'left|remain')) &&
      new Set(amounts.map(({ clause }) => clause.sentence)).size > 1) ||
    queries.some((query) => query.difference)
  )
    return undefined;
  const isOverUnsaid =
    over.length === 0 &&
    has(words, 'remainder|remainders|leaving') &&
    !has(words, 'no remainder|without|any remainder|leaving no');
  if (isOverUnsaid || (over.length > 1 && over.length !== amounts.length) || (over.length > 0 && !has(words, 'divide')))
    return undefined;

  // Those who own or share the things are not among them, and things that are joined or passed over are not divided.
  const isOfOwners =
    amounts.some(({ noun }) => has(noun, COMPANIONS)) &&
    !amounts.every(({ noun }) => has(noun, `${COMPANIONS}|boy|girl|adult`));
  if (
    isOfOwners ||
    has(
      words.filter((_, at) => !is(words[at + 1], 'same')),
      'using only|only the|just the|join|joined|tied|glued',
    )
  )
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
  const isPerGroup = ({ per, words: own }: Query): boolean => per !== undefined || has(own, 'in one|in a|on a|per');
  const [first] = queries as [Query];
  // Groups that each hold one kind have the common factor as their size. Groups that are all alike have it as their number.
  const isSize = unit !== undefined || isFewestPieces || (isPerGroup(first) && has(first.words, GREATEST));
  if (isSize && !unit && !isFewestPieces && has(words, 'identical|combination') && !has(words, 'only|type|kind|mix'))
    return undefined;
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
        has(query.noun, LOTS) || shares(query.noun, nounAt(story.told.slice(indexOf(story.told, 'into') + 1)));
      if (!isOfAll || !isOfPieces || has(words, 'tile|square|cube') || has(query.noun, 'cut')) return undefined;
      const total = model.unknown({ measure: 'count', label: labelOf(query.noun), isTotal: true }, 'T');
      model.state({ kind: 'total', parts: sizes.map((_, at) => quotientAt(at, labelOf(query.noun))), whole: total });
      return [total];
    }
    if (isFewestPieces) return undefined;
    if (unit) return query.sought === 'thing' && !query.unit ? undefined : [common];
    if ((isPerGroup(query) || is(query.words.at(-1), 'each')) && !has(query.words, GREATEST))
      return part === undefined || isSize ? undefined : [quotientAt(part)];
    if (isPerGroup(query) && !shares(query.noun, story.told) && !has(query.noun, [...COLLECTIVE_NOUNS].join('|')))
      return undefined;
    // "The most pens in each kit" is not the number of kits.
    // Groups of one kind each are more than the common factor.
    if (!isSize && !has(query.words, GREATEST) && has(words, 'or only|only one|one kind|one type')) return undefined;
    return /^(?:thing|other)$/.test(query.sought) && (part === undefined || (!isPerGroup(query) && !isKind))
      ? [common]
      : undefined;
  };
  const answers = queries.map(answerTo);
  return answers.every((each) => each !== undefined) ? model.find(...answers.flat()) : undefined;
};
