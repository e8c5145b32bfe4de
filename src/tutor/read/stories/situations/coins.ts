import { decimal, product } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { listsUnnumbered } from '../coherence.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isMoney, type Mention, type Thing } from '../syntax/mentions.js';
import { has, headOf, is, labelOf, namesIn } from '../syntax/words.js';
import { describe, isWhole } from '../things.js';

export const COINS: Readonly<Record<string, string>> = { penny: '0.01', nickel: '0.05', dime: '0.10', quarter: '0.25' };

const worthOf = ({ noun }: Thing): Expr | undefined => {
  const lemma = headOf(noun)?.lemma ?? '';
  return Object.hasOwn(COINS, lemma) ? decimal(Rational.fromDecimal(COINS[lemma] as string), 2) : undefined;
};

/** An amount of money, all in one kind of coin. */
export const coinsForMoney: Situation = (story, model) => {
  const [query, money] = [only(story.queries), only(story.mentions)];
  const rate = query && worthOf(query);
  const coins = new Set(story.words.flatMap(({ lemma }) => (Object.hasOwn(COINS, lemma) ? lemma : [])));
  if (!query || !rate || !money || money.per || query.difference || !/^[$¢]$/.test(money.unit ?? '') || coins.size > 1)
    return undefined;
  const isAllInCoins = has(
    story.told,
    [...coins].flatMap((coin) => [`in ${coin}`, `into ${coin}`, `for ${coin}`, `of ${coin}`]).join('|'),
  );
  if ((!isAllInCoins && !money.clause.isQuestion) || has(money.after, 'and|,')) return undefined;
  const count = model.unknown({ measure: 'count', label: labelOf(query.noun), values: 'whole' }, 'n');
  return model
    .state({ kind: 'rate', total: model.given(money, { measure: 'value', unit: '$' }), rate, count })
    .find(count);
};

/** So many of each coin: what are they worth? */
export const moneyInCoins: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const isHeld = (each: Mention): boolean =>
    isWhole(each) &&
    !each.per &&
    worthOf(each) !== undefined &&
    each.clause === mentions[0]?.clause &&
    (each === mentions[0] || namesIn(each.before).length === 0) &&
    (each.clause.isQuestion || is(each.clause.verb, 'have|be|find|save|contain|hold'));
  const asksWorth = query && (query.sought === 'money' || isMoney(query) || has(query.words, 'value|worth'));
  if (
    !query ||
    !asksWorth ||
    query.difference ||
    has(query.words, Object.keys(COINS).join('|')) ||
    !mentions.every(isHeld) ||
    listsUnnumbered(story)
  )
    return undefined;
  if (story.clauses.some((clause) => !clause.isQuestion && clause.span[0] > (mentions[0] as Mention).span[0]))
    return undefined;
  const parts = mentions.map((each) => product(model.given(each, describe(each)), worthOf(each) as Expr));
  const whole = model.unknown({ measure: 'value', isTotal: true, unit: '$' }, 'T');
  model.state({ kind: 'total', parts, whole }).know('coin');
  if (query.unit !== '¢') return model.find(whole);
  const cents = model.unknown({ measure: 'value', unit: '¢' }, 'c');
  return model.state({ kind: 'is', measure: cents, value: whole, unit: '$' }).find(cents);
};
