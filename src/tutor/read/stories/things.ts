import { knownUnits, unitsIn } from '../../units.js';
import { areOfFamily } from './lexicon/families.js';
import { plural } from './lexicon/inflection.js';
import type { Description } from './model.js';
import { dimensionOf, isLength, isMoney, isTime, type Mention, type Thing } from './syntax/mentions.js';
import type { Query } from './syntax/questions.js';
import { beyond, contentOf, has, headOf, labelOf, sameHead, shares, type Words } from './syntax/words.js';

export const TOTAL = 'add up to|total|altogether|together|in all|combined|sum|overall|all together|between them';

/** "Red pens" are pens, but are not blue pens. */
const agree = (a: Words, b: Words): boolean => beyond(a, b).length === 0 || beyond(b, a).length === 0;

/** Whether two amounts could be added. */
export function isSameThing(a: Thing, b: Thing): boolean {
  if (a.unit || b.unit) {
    const areDegrees = [a.unit, b.unit].includes('°') && [a, b].every(({ unit }) => unit?.startsWith('°'));
    const converts =
      areDegrees || (a.unit !== undefined && b.unit !== undefined && unitsIn(a.unit, b.unit) !== undefined);
    const isOf = ({ noun }: Thing): boolean => noun[0]?.text === 'of';
    return converts && (isMoney(a) || isTime(a) || !isOf(a) || !isOf(b) || shares(a.noun, b.noun));
  }
  return sameHead(a.noun, b.noun) && agree(a.noun, b.noun);
}

/** A day of work is not 24 hours, nor a week of it 7 days. Nor does one story mix miles with kilometres. */
export function convertsPlainly(a: Thing, b: Thing): boolean {
  const [first, second] = [a, b].map(({ unit }) => knownUnits().get(unit ?? ''));
  const isShort = ({ unit }: Thing): boolean => /^(?:s|min|h)$/.test(unit ?? '');
  return (
    a.unit === b.unit ||
    (first?.system === second?.system && (first?.dimension !== 'time' || (isShort(a) && isShort(b))))
  );
}

/** Whether a question could be answered with an amount of this thing. */
export function isSought({ sought, unit, noun, clause }: Query, thing: Thing): boolean {
  if (unit) return isSameThing({ unit, noun }, thing);
  if (sought === 'money') return isMoney(thing);
  if (sought === 'time' || sought === 'age') return isTime(thing);
  if (sought === 'length') return isLength(thing);
  if (sought === 'thing')
    return thing.unit ? shares(noun, thing.noun) && !has(clause.words, 'how many') : isSameThing({ noun }, thing);
  return sought === 'other';
}

/** What to call a quantity of a thing. */
export function describe({ unit, noun }: Thing) {
  const label = labelOf(contentOf(noun).length > 0 ? noun.filter(({ text }) => !text.endsWith('correctly')) : []);
  if (!unit) return { label: label.replace(/\S+(?= of |$)/, plural), measure: 'count' } as const;
  const measure = isMoney({ unit, noun })
    ? 'value'
    : isTime({ unit, noun })
      ? 'time'
      : dimensionOf(unit) === 'length' && label === ''
        ? 'distance'
        : 'amount';
  return { label: measure === 'amount' ? label : '', measure, unit } as const;
}

/** An amount of a thing, in the unit that the question wants. Money and temperatures may be negative. */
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

export const isWhole = ({ unit, size }: Mention): boolean => unit === undefined && size.isInteger;

export const sameSentence = (a: Pick<Mention, 'clause'>, b: Pick<Mention, 'clause'>): boolean =>
  a.clause.sentence === b.clause.sentence;

/** More of these take less time, so a story of them and of time is no direct proportion. */
export const WORKERS =
  'worker|man|woman|person|painter|pump|pipe|tap|machine|builder|labourer|laborer|hose|cow|horse|soldier';

const lemmaOf = ({ noun }: Thing): string => headOf(noun)?.lemma ?? '';

/** Whether counts of these could go into one count: red and blue pens, or boys and girls. `whole` is what it is called. */
export function countTogether(things: readonly Thing[], whole?: Thing): boolean {
  const lemmas = things.map(lemmaOf);
  const name = whole && lemmaOf(whole);
  const isOneNoun = lemmas.every((lemma) => lemma !== '' && lemma === (name ?? lemmas[0]));
  return things.every(({ unit }) => !unit) && (isOneNoun || areOfFamily(lemmas, name));
}
