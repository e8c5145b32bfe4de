import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { unitsIn } from '../../../units.js';
import type { Description, Model } from '../model.js';
import { isMoney } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, is, namesIn, shares, type Words } from '../syntax/words.js';
import { countTogether, describe, TOTAL } from '../things.js';
import { isAlike, isShare, type Lot, sizeOf } from './lots.js';
import { deedOf, effectOf, hasOneHolder } from './stock.js';

/** Amounts that make up one pile, and those that are taken from it. */
export interface Tally {
  readonly gains: readonly Lot[];
  readonly losses: readonly Lot[];
}

const isListedAfter = (lot: Lot, previous: Lot): boolean => {
  const { clause, before } = lot.count ?? lot.each;
  return clause === previous.each.clause && is(before[0], 'and|,') && before.every((word) => word.class !== 'verb');
};

/** Undefined unless each amount after the first is plainly added to the pile or taken from it. */
export function tallyOf(story: Story, query: Query, lots: readonly Lot[], alsoTakes = ''): Tally | undefined {
  const [first, ...rest] = lots;
  if (!first) return undefined;
  const [gains, losses] = [[first], [] as Lot[]];
  const isOneList = rest.every((lot, at) => isListedAfter(lot, lots[at] as Lot));
  if (!isOneList && !(alsoTakes ? namesIn(story.words).length <= 1 : hasOneHolder(story, query))) return undefined;
  for (const [at, lot] of rest.entries()) {
    const previous = lots[at] as Lot;
    const isListed = isListedAfter(lot, previous);
    const isOfPile =
      isAlike(first.each, lot.each) ||
      (isListed
        ? countTogether([first.each, lot.each])
        : gains.length > 1 &&
          countTogether(
            gains.map(({ each }) => each),
            lot.each,
          ));
    const effect = isListed
      ? gains.includes(previous)
        ? 'rises'
        : 'falls'
      : alsoTakes && is(deedOf(lot.each), alsoTakes)
        ? 'falls'
        : effectOf(lot, isMoney(first.each));
    if (!isOfPile || isShare(lot.each) || has(lot.each.about, TOTAL) || (effect !== 'rises' && effect !== 'falls'))
      return undefined;
    (effect === 'rises' ? gains : losses).push(lot);
  }
  return rest.length > 0 && !isOneList && effectOf(first, isMoney(first.each)) === 'falls'
    ? undefined
    : { gains, losses };
}

/** Whether some words speak of only one of the things that were counted together. */
export function singlesOut({ gains }: Tally, words: Words): boolean {
  const own = gains.map(({ each }) => [...each.noun, ...each.after]);
  return (
    gains.length > 1 && own.some((mine) => shares(beyond(mine, own.filter((other) => other !== mine).flat()), words))
  );
}

export function tallied(model: Model, { gains, losses }: Tally, description: Description): Expr {
  const [first] = gains as [Lot];
  if (gains.length + losses.length === 1) return sizeOf(model, first, { ...description, isTotal: true });
  const [from, ...rises] = gains.map((lot) =>
    sizeOf(model, lot, { ...description, label: describe(lot.each).label }),
  ) as [Expr];
  const falls = losses.map((lot) =>
    sizeOf(model, lot, { ...description, measure: 'amount', label: deedOf(lot.each)?.text }),
  );
  if (falls.length === 0) {
    const whole = model.unknown({ ...description, label: '', isTotal: true }, 'T');
    model.state({ kind: 'total', parts: [from, ...rises], whole });
    return whole;
  }
  const to = model.unknown({ ...description, label: '', measure: 'rest' }, 'r');
  model.state({ kind: 'change', from, to, rises, falls });
  return to;
}

export function sizeOfTally({ gains, losses }: Tally, unit: string | undefined): Rational {
  const total = (lots: readonly Lot[]): Rational =>
    lots.reduce(
      (all, { each, count }) =>
        all.add((unitsIn(each.unit ?? '', unit ?? '') ?? Rational.ONE).mul(each.size).mul(count?.size ?? Rational.ONE)),
      Rational.ZERO,
    );
  return total(gains).sub(total(losses));
}
