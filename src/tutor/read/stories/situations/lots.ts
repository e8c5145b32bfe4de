import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Description, Model } from '../model.js';
import { RATIO, TIMES } from '../syntax/figures.js';
import { dimensionOf, isFraction, isMoney, isPercent, type Mention, type Thing } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { is, shares } from '../syntax/words.js';
import { describe, isSameThing } from '../things.js';

export const isPlain = (mention: Mention): boolean =>
  !isPercent(mention) && mention.unit !== TIMES && mention.unit !== RATIO;

/** A count with no noun, as in "and lost 3", is of whatever the other is. */
export const isAlike = (a: Mention, b: Mention): boolean =>
  isSameThing(a, b) || (!a.unit && !b.unit && (a.noun.length === 0 || b.noun.length === 0));

/** "Half of it", "20% of her money" and a bare "1/3" are shares of something, not amounts. */
export const isShare = (mention: Mention): boolean =>
  isPercent(mention) || (isFraction(mention) && !is(mention.noun[1], 'a|an'));

export function sized(thing: Thing, query: Query): Description {
  const { label, measure, unit } = describe({ ...thing, unit: query.unit ?? thing.unit });
  const isSigned = dimensionOf(unit) === 'temperature' || unit === '°' || isMoney(thing);
  return {
    label,
    measure: measure === 'count' ? measure : 'amount',
    unit,
    ...(!isSigned && { values: unit ? 'positive' : 'whole' }),
  };
}

/** An amount, or so many of it: "24 eggs", "6 classes of 28 students", "3 pens at $2 each". */
export interface Lot {
  readonly each: Mention;
  readonly count?: Mention;
}

/** A story's mentions, with each count joined to the amount that it multiplies. */
export function lotsIn({ mentions }: Story): Lot[] {
  const counts = (count: Mention | undefined, each: Mention | undefined): boolean => {
    // "She bought 6 boxes. Each box has 24 crayons."
    const isToldNext =
      each?.per !== undefined &&
      is(each.clause.subject[0], 'each|there') &&
      is(each.clause.verb, 'be|have|hold|contain|yield|produce') &&
      shares(each.per.noun, count?.noun.slice(0, 1) ?? []);
    if (
      !count ||
      !each ||
      (!isToldNext && (count.clause !== each.clause || count.group !== each.group)) ||
      count.unit ||
      count.per ||
      !count.size.isInteger ||
      count.noun.length === 0
    )
      return false;
    const { per } = each;
    return per
      ? !per.unit && (per.noun.length === 0 || shares(per.noun, count.noun))
      : is(each.before.at(-1), 'of') &&
          each.before.length === count.noun.length + 1 &&
          !shares(count.noun, each.noun) &&
          !is(each.before.at(-2), 'out');
  };
  return mentions.flatMap((each, at) =>
    counts(each, mentions[at + 1])
      ? []
      : { each, count: counts(mentions[at - 1], each) ? mentions[at - 1] : undefined },
  );
}

export function sizeOf(model: Model, { each, count }: Lot, description: Description): Expr {
  if (!count) return model.given(each, description);
  return product(
    model.given(count, describe(count)),
    model.given(each, { ...description, measure: 'each', label: describe(each).label, isTotal: undefined }),
  );
}
