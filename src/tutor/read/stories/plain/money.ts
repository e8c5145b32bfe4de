import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { NOT } from '../lexicon/classes.js';
import { isPlural } from '../lexicon/inflection.js';
import { beyond, has, headOf, is, namesIn, shares } from '../syntax/words.js';
import { BUYS } from './deeds.js';
import { doerIn, type Entry, isTotal } from './entries.js';
import type { Ledger } from './ledger.js';
import type { Wanted } from './selection.js';

/** Whether money was paid for something. A price alone buys nothing: the thing must be bought, or be asked about. */
export function isBought(entry: Entry, ledger: Ledger): boolean {
  const { deed, doer, factors, mention } = entry;
  if (has(mention.about, 'off|discount|coupon|change|less')) return false;
  if (is(deed, `${BUYS}|spend|pick`) || (is(deed, 'pay') && (!!factors || has(mention.about, 'for|on|to get in'))))
    return true;
  if (!is(deed, 'cost|be')) return false;
  if (factors || has(doer, 'tax|tip|fee|shipping|postage')) return true;
  const sentence = ledger.story.clauses.filter((clause) => clause.sentence === mention.clause.sentence);
  if (has(mention.clause.subject, 'that|which') || /^(?:that|which)$/.test(mention.clause.joint ?? '')) {
    const [lead] = sentence;
    if (is(lead?.verb, BUYS) && !has(lead?.words ?? [], `${NOT}|want`)) {
      ledger.hear(sentence);
      return true;
    }
  }
  const head = headOf(doer);
  const buying = ledger.story.clauses.filter(({ verb, isQuestion }) => isQuestion || is(verb, `${BUYS}|get|want`));
  const asked = ledger.story.queries.flatMap(({ words }) => words);
  const naming = buying.filter(
    ({ words, subject, isQuestion }) =>
      words.some(({ text }) => text === head?.text) &&
      !has(words, NOT) &&
      (isQuestion || beyond(doerIn(subject), asked).length === 0),
  );
  ledger.hear(naming);
  return naming.length > 0 && (!isPlural(head?.text ?? '') || is(mention.clause.subject[0], 'the'));
}

const hasOneBuyer = (entries: readonly Entry[]): boolean =>
  new Set(entries.map(({ doer }) => namesIn(doer).join()).filter(Boolean)).size <= 1;

/** What is handed over, less what the things cost. */
export function changeFrom(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const isHanded = ({ deed, mention, factors }: Entry): boolean =>
    !factors &&
    (is(deed, 'have|give|hand') ||
      has(mention.before.slice(-2), 'from|with') ||
      (is(deed, 'pay') && !has(mention.about, 'for|on')));
  const purse = only(all.filter(isHanded));
  const costs = all.filter((entry) => entry !== purse);
  const isPaid = (entry: Entry): boolean =>
    isBought(entry, ledger) ||
    (costs.length === 1 && is(entry.deed, 'cost|be') && !isPlural(entry.doer.at(-1)?.text ?? ''));
  const isAsked = namesIn(wanted.words).every((name) => all.some(({ words }) => namesIn(words).includes(name)));
  if (!purse || costs.length === 0 || !costs.every(isPaid) || (costs.length > 1 && costs.some(isTotal)))
    return undefined;
  if (!hasOneBuyer(all) || !isAsked) return undefined;
  const description = ledger.described(wanted);
  const change = ledger.model.unknown({ label: 'change', unit: wanted.unit, values: 'positive' }, 'x');
  ledger.model.know('change|receive').cover(wanted.words.filter((word) => is(word, 'back')));
  ledger.model.state({
    kind: 'change',
    from: ledger.sizeOf(purse, { label: 'money handed over', unit: wanted.unit }),
    to: change,
    falls: [ledger.sum(costs, costs, { ...description, measure: 'value' })],
  });
  return change;
}

/** What things were sold for, less what they had cost. */
export function profitOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const takings = all.filter(({ deed }) => is(deed, 'sell'));
  const costs = all.filter((entry) => is(entry.deed, `${BUYS}|pay|spend`));
  const isAsked = namesIn(wanted.words).length === 0 || all.some(({ doer }) => shares(doer, wanted.words));
  if (takings.length * costs.length === 0 || takings.length + costs.length < all.length) return undefined;
  const isOfTrade = costs.length === 1 || costs.every(({ deed }) => deed === costs[0]?.deed);
  if (!hasOneBuyer(all) || !isAsked || !isOfTrade || has(wanted.words, 'percent|each|per')) return undefined;
  const { unit } = wanted;
  const profit = ledger.model.know('profit').unknown({ label: 'profit', unit, values: 'positive' }, 'P');
  const [from, cost] = [
    ledger.sum(takings, takings, { label: 'takings', unit }),
    ledger.sum(costs, costs, { label: 'cost', unit }),
  ];
  ledger.model.state({ kind: 'change', from, to: profit, falls: [cost] });
  return profit;
}
