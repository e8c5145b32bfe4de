import { num, ONE } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { shareOf } from '../syntax/comparing.js';
import { isFraction, isPercent, isShare, type Mention } from '../syntax/mentions.js';
import { beyond, has, is, isNominal, labelOf, shares } from '../syntax/words.js';
import { isSought, sized } from '../things.js';

const REST = 'rest|remaining|remainder|remain|left|others';

/** Several shares of one whole, and the rest of it: what share that is, how much, or from it the whole. */
export const severalShares: Situation = (story, model) => {
  const query = only(story.queries);
  const parts = story.mentions.filter((each) => isPercent(each) || (isFraction(each) && !each.per));
  const [amount, more] = story.mentions.filter((each) => !parts.includes(each));
  const [first] = parts as [Mention];
  if (!query || query.difference || query.per || parts.length < 2 || more || amount?.per || story.comparings.length > 0)
    return undefined;
  const isOfWhole = ({ noun, after }: Mention): boolean =>
    !has([...noun, ...after.slice(0, 4)], `${REST}|more|less|off|what`) &&
    beyond(is(noun[0], 'of') ? noun : [], [...first.noun, ...first.clause.subject, ...(amount?.about ?? [])]).length ===
      0;
  const isAnaphor = ({ noun, after, clause }: Mention): boolean =>
    clause !== first.clause &&
    (clause.joint === 'who' ||
      has(
        [...noun, ...after].slice(0, 2),
        clause.sentence === first.clause.sentence
          ? 'of these|of those|of that|of this'
          : 'of these|of those|of that|of this|of it',
      ));
  if (
    !parts.every(isOfWhole) ||
    parts.some(isAnaphor) ||
    has(story.words, 'then|add|added|more|increase|discount|tax|interest|profit|each')
  )
    return undefined;
  const labelFor = ({ about }: Mention, at: number): string =>
    labelOf(
      beyond(
        about,
        parts.flatMap((each, index) => (index === at ? [] : each.about)),
      )
        .filter(isNominal)
        .slice(-1),
    );
  // "The rest are blue. How many are blue?"
  const ofRest = story.clauses.find(
    ({ words, isQuestion }) => !isQuestion && has(words, 'the rest|the remaining|the remainder|the others'),
  );
  const restWords = ofRest?.words.slice(ofRest.words.findIndex((word) => is(word, REST))) ?? [];
  const asksRest =
    has(query.words, REST) ||
    (!has(restWords, 'and|or') && shares(beyond(restWords, [...first.about, ...query.noun]), query.words));
  model.allow('rest').know(`${REST}|fraction|percent|whole|entire|original|start|first`);
  if (!amount) {
    const isPercentage = query.sought === 'percent';
    if (
      !asksRest ||
      (!isPercentage && !has(query.words.slice(0, 1), 'fraction|part|portion')) ||
      !parts.every((each) => isPercent(each) === isPercentage)
    )
      return undefined;
    const description = isPercentage
      ? ({ measure: 'percentage', unit: '%' } as const)
      : ({ measure: 'fraction' } as const);
    const rest = model.unknown({ ...description, label: 'the rest', values: 'positive' }, 'x');
    const given = parts.map((each, at) => model.given(each, { ...description, label: labelFor(each, at) }));
    return model.state({ kind: 'total', parts: [...given, rest], whole: isPercentage ? num(100) : ONE }).find(rest);
  }
  const isRest = has([...amount.before, ...amount.noun, ...amount.after], REST) && amount.span[0] > first.span[0];
  const isWhole =
    !isRest && (amount.span[0] < first.span[0] || (amount.clause === first.clause && is(amount.before[0], 'of')));
  const asksWhole =
    !has(query.words, REST) &&
    !asksRest &&
    beyond(query.words, [...first.noun, ...amount.noun]).every(
      (word) => is(word, 'whole|entire|original|start|first|do|will') || word.class === 'name',
    );
  if ((isRest ? !asksWhole : !isWhole || !asksRest) || !isSought(query, amount) || !parts.every(isShare))
    return undefined;
  const description = sized(amount, query);
  const [asWhole, asRest] = [
    { ...description, isTotal: true },
    { ...description, measure: 'rest', label: '' },
  ] as const;
  const whole = isWhole ? model.given(amount, asWhole) : model.unknown(asWhole, 'x');
  const rest = isRest ? model.given(amount, asRest) : model.unknown(asRest, 'x');
  const sizes = parts.map((each, at): Expr => {
    const part = model.unknown({ ...description, measure: 'amount', label: labelFor(each, at) }, 'abc');
    model.state({ kind: 'part', part, share: shareOf(each), whole }, each);
    return part;
  });
  return model.state({ kind: 'total', parts: [...sizes, rest], whole }).find(isRest ? whole : rest);
};
