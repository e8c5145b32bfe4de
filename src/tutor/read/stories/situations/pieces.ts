import { Rational } from '../../../../expr/rational.js';
import { unitsIn } from '../../../units.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { type Mention, nounAt } from '../syntax/mentions.js';
import { has, is, labelOf, shares } from '../syntax/words.js';
import { describe, isSameThing, isSought } from '../things.js';

import { isAlike, isPlain, lotsIn, sizeOf } from './lots.js';
/** An amount cut or packed into pieces of one size: how many pieces, or how much is left over? */
export const pieces: Situation = (story, model) => {
  const query = only(story.queries);
  const lots = lotsIn(story);
  const [a, b, more] = lots.map(({ each }) => each);
  const countOf = (mention: Mention) => lots.find(({ each }) => each === mention)?.count;
  if (!query || !a || !b || more || query.difference || ![a, b].every(isPlain) || story.comparings.length > 0)
    return undefined;
  const isSize = ({ per, noun, before }: Mention): boolean =>
    per !== undefined ||
    has(
      [...noun, ...(is(before.at(-1), 'a|an') ? [] : before.slice(-2))],
      'piece|strip|length|serving|portion|group of|pack of|bag of|box of',
    );
  const size = only([a, b].filter((each) => isSize(each) && !countOf(each)));
  const asksRest = has(query.words, 'left|remain|left over');
  const isAmong = !size && has(story.told, 'evenly|equally|same number') && !isAlike(a, b);
  const total = isAmong ? only([a, b].filter((each) => isSought(query, each))) : size === a ? b : a;
  const divisor = total === a ? b : a;
  if (
    !total ||
    (!isAmong &&
      (!size || !(a.unit ? isSameThing({ unit: a.unit, noun: [] }, { unit: b.unit, noun: [] }) : isAlike(a, b))))
  )
    return undefined;
  const lot = size && [...(size.per?.noun ?? []), ...size.noun, ...size.before.slice(-2)];
  const asksCount = isAmong
    ? query.per !== undefined && !asksRest
    : (query.sought === 'thing' &&
        !query.unit &&
        !asksRest &&
        shares(query.noun.concat(nounAt(size?.clause.isQuestion ? size.noun : [])), lot ?? [])) ||
      (size?.clause.isQuestion === true && !asksRest) ||
      (!asksRest && has(query.noun, 'piece') && has(lot ?? [], 'piece'));
  if (asksRest ? !isSought(query, total) && !shares(query.noun, total.about) : !asksCount) return undefined;
  if (asksRest && !has(story.told, 'cut|divide|split|share|pack|equal|evenly|equally')) return undefined;
  const unit = isAmong ? total.unit : divisor.unit;
  const [whole, each] = [
    sizeOf(model, { each: total, count: countOf(total) }, { ...describe(total), isTotal: true, unit }),
    model.given(divisor, isAmong ? describe(divisor) : { measure: 'each', unit }),
  ];
  const sought = model.unknown(
    asksRest ? { measure: 'rest', unit } : { measure: isAmong ? 'each' : 'count', label: labelOf(query.noun) },
    'n',
  );
  const isExact = (unitsIn(total.unit ?? '', divisor.unit ?? '') ?? Rational.ONE)
    .mul(total.size)
    .mul(countOf(total)?.size ?? Rational.ONE)
    .div(divisor.size).isInteger;
  if (
    (isAmong && total.unit) ||
    (!isExact && !asksRest && !has(story.words, 'can|could|full|complete|need|same number'))
  )
    return undefined;
  const wanted = asksRest ? 'left-over' : has(query.words, 'need|needed|require') ? 'needed' : 'full';
  return model
    .state({ kind: 'groups', measure: sought, is: wanted, total: whole, size: each })
    .allow('each', 'rest')
    .know('left|remain|cut|fill|original|full|complete|piece|serving')
    .find(sought);
};
