import { bracketed } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Measure } from '../../../problem/stories.js';
import type { Quantity } from '../../../problem.js';
import { isCurrencySign, knownUnits } from '../../../units.js';
import { withUnit } from '../../answer.js';

/** Each measure alone, and with the thing that it is of. */
const MEASURES: Readonly<Record<Measure, readonly [alone: string, of: string]>> = {
  count: ['number', 'number of *'],
  amount: ['amount', 'amount for *'],
  price: ['price of one', 'price for *'],
  value: ['amount of money', 'value of the *'],
  speed: ['speed', 'speed for *'],
  time: ['time', 'time for *'],
  distance: ['distance', 'distance for *'],
  age: ['age', 'age of *'],
  principal: ['principal', 'amount in the *'],
  interest: ['interest', 'interest on the *'],
  'interest-rate': ['rate of interest', 'rate on the *'],
  strength: ['strength', 'strength of the *'],
  content: ['pure amount', 'pure amount in the *'],
  percentage: ['percentage', 'percentage for *'],
  fraction: ['fraction', 'fraction for *'],
  before: ['amount at the start', 'amount before the *'],
  after: ['amount at the end', 'amount after the *'],
  difference: ['difference', 'difference'],
  each: ['amount for each', 'amount for each (*)'],
  drawn: ['length as drawn', 'length as drawn'],
  real: ['true size', 'true size'],
  rest: ['rest', 'rest'],
  step: ['next step', 'next step'],
  factor: ['factor', 'factor'],
};
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

/** The heading of a table's column. */
export const headingOf = ({ measure, label }: Quantity): string =>
  measure === 'value'
    ? 'value'
    : measure === 'price'
      ? 'price'
      : measure === 'interest-rate'
        ? 'rate'
        : measure === 'content'
          ? 'pure'
          : measure
            ? MEASURES[measure][0]
            : label;

/** A thing that the story does not name is labelled `#1`, `#2` and so on. */
export const thingOf = ({ label }: Quantity): string =>
  label.replace(/#(\d)/, (_, place) => PLACES[place - 1] ?? place).replace(/correctly$/, 'correct');

const NAMES_ITS_MEASURE =
  /\b(?:price|cost|bill|paycheck|salary|wage|rent|fee|budget|temperature|weight|height|length|width|score)$/;
const IS_CHANGE = /^(?:tax|VAT|tip|service charge|profit|loss|increase|decrease|change)$/;
const IS_DEED =
  /^(?:\p{Ll}{2,}[^e]ed|that .+|spent|lost|won|sold|bought|paid|found|read|cut|put|made|taken|eaten|drunk|broken|withdrawn|thrown|lent|sent|caught|run|driven|used)$/u;
const PARTICIPLES: Readonly<Record<string, string>> = {
  given: 'given away',
  gotten: 'received',
  dove: 'of the dive',
  risen: 'of the rise',
  fallen: 'of the fall',
  grown: 'of the growth',
  come: 'that came',
  written: 'paid out',
};

const participleOf = (deed: string): string | undefined =>
  Object.hasOwn(PARTICIPLES, deed) ? PARTICIPLES[deed] : IS_DEED.test(deed) ? deed : undefined;

/** How people name a measure of a thing, where that is not the table's way. */
function idiomFor(measure: Measure, thing: string, unit: string | undefined): string | undefined {
  const sort = unit ? 'amount' : 'number';
  switch (measure) {
    case 'speed':
    case 'time':
    case 'distance':
      if (/^(?:with|against|still) /.test(thing)) return `${measure} ${thing.replace(/^still/, 'in still')}`;
      return /^\p{Ll}/u.test(thing) ? `${thing} ${measure}` : undefined;
    case 'count':
      if (/^\p{Lu}\p{Ll}*[^s]$/u.test(thing)) return `number for ${thing}`;
      if (/^(?:greater|larger|smaller|lesser)$/.test(thing)) return `${thing} number`;
      if (/^(?:class|school|test|group|team|club|bag|box|collection)$/.test(thing)) return `number in the ${thing}`;
      return /^(?:correct|right|wrong|absent|present)$/.test(thing) ? `number ${thing}` : undefined;
    case 'before':
    case 'after':
      if (/^(?:discount|markup)$/.test(thing)) return `price ${measure} the ${thing}`;
      return IS_CHANGE.test(thing) ? undefined : `${sort} of ${thing} at the ${measure === 'before' ? 'start' : 'end'}`;
    case 'rest':
      return `${sort} of ${thing} left`;
    case 'difference':
      return unit || /^\p{Lu}/u.test(thing) ? undefined : `difference in the number of ${thing}`;
    case 'age':
      return /^\p{Lu}/u.test(thing) ? undefined : `age of the ${thing}`;
    case 'percentage':
      if (/^commission\b/.test(thing)) return 'commission rate';
      if (/^(?:correct|right|wrong|absent|present)$/.test(thing)) return `percentage ${thing}`;
      return /^(?:error|increase|decrease|change|profit|loss|discount|markup)$/.test(thing)
        ? `percentage ${thing}`
        : /^(?:tax|VAT|tip|service charge)$/.test(thing)
          ? `${thing} rate`
          : undefined;
    case 'amount':
      if (/^(?:commission|tip)\b/.test(thing)) return thing.split(' ')[0];
      return NAMES_ITS_MEASURE.test(thing) ? thing : undefined;
    case 'price':
      return /\b(?:price|cost)$/.test(thing)
        ? thing
        : /^\p{Ll}+[^s]$|^[\p{Ll} ]+[^sei]s$/u.test(thing)
          ? `price of one ${thing.replace(/s$/, '')}`
          : undefined;
    default:
      return undefined;
  }
}

/** What an amount of nothing in particular is, by its unit. */
function dimensionName(unit: string | undefined): string | undefined {
  const { dimension = '', power = 1 } = knownUnits().get(unit ?? '') ?? {};
  const names: Readonly<Record<string, string>> = {
    currency: 'amount of money',
    mass: 'weight',
    time: 'time',
    calendar: 'time',
    temperature: 'temperature',
    angle: 'number of degrees',
  };
  return dimension === 'length' ? ['length', 'area', 'volume'][power - 1] : names[dimension];
}

const DAY = /^(?:\p{Lu}\p{Ll}+day|today|yesterday)$/u;
const ORDER = new RegExp(`^(?:${PLACES.join('|')}|(?:long|short|larg|small|heavi|light)(?:er|est))$`);
const isNoun = (unit: string | undefined): unit is string =>
  /^\p{Ll}{3,}$/u.test(unit ?? '') && !knownUnits().has(unit ?? '');

/** "Per day" of a rate's unit, where that is of time. */
function periodOf(unit: string | undefined): string | undefined {
  const known = knownUnits().get(unit?.split('/')[1] ?? '');
  return known && /^(?:time|calendar)$/.test(known.dimension) ? `per ${known.spellings[0]}` : undefined;
}

/** An amount of someone, of a day or of a thing, named by what its unit measures: "number of coins for Al". */
function amountName(thing: string, unit: string | undefined): string | undefined {
  const byUnit = /^(?:mi|km)$/.test(unit ?? '')
    ? 'distance'
    : /^(?:length|weight|time|temperature)$/.exec(dimensionName(unit) ?? '')?.[0];
  const sort = isNoun(unit) ? `number of ${unit}` : byUnit;
  if (DAY.test(thing)) return `${sort ?? (unit ? 'amount' : 'number')} ${thing.replace(/^\p{Lu}/u, 'on $&')}`;
  if (ORDER.test(thing)) return `${thing} ${byUnit ?? 'amount'}`;
  if (thing === '') return isNoun(unit) ? sort : undefined;
  return sort && `${sort} ${/^(?:length|weight)$/.test(sort) && /^\p{Ll}/u.test(thing) ? 'of' : 'for'} ${thing}`;
}

/** "number of adult tickets", "total distance", "first number". */
export function nameOf(quantity: Quantity): string {
  const { measure, label, isTotal, unit } = quantity;
  const thing = thingOf(quantity);
  if (!measure) return thing;
  const [alone, of] = MEASURES[measure];
  const isOfStuff =
    measure === 'amount' &&
    unit !== undefined &&
    !isCurrencySign(unit) &&
    /^\p{Ll}/u.test(thing) &&
    /^(?:mass|length)$/.test(knownUnits().get(unit)?.dimension ?? '');
  const done = measure === 'amount' || measure === 'count' ? participleOf(thing) : undefined;
  if (done) return `${done.startsWith('of') ? 'size' : unit ? 'amount' : 'number'} ${done}`;
  if (measure === 'each' && !unit && /^(?:\p{Ll}.*s|people|children|men|women)?$/u.test(thing))
    return thing ? `number of ${thing} in each` : 'number in each';
  if (
    thing === '' &&
    (measure === 'amount' || measure === 'before' || measure === 'after' || measure === 'rest') &&
    dimensionName(unit)
  )
    return `${isTotal ? 'total ' : ''}${dimensionName(unit)}${{ amount: '', before: ' at the start', after: ' at the end', rest: ' left' }[measure]}`;
  const [top] = unit?.split('/') ?? [];
  if (measure === 'each' && periodOf(unit))
    return `${isNoun(top) ? `number of ${top}` : 'amount'} ${periodOf(unit)}${/^\p{Lu}/u.test(thing) ? ` for ${thing}` : ''}`;
  const natural = measure === 'amount' && !idiomFor(measure, thing, unit) ? amountName(thing, unit) : undefined;
  const name = natural
    ? natural
    : label.startsWith('#')
      ? `${thing} ${alone}`
      : thing === ''
        ? alone
        : isOfStuff
          ? `amount of ${thing}`
          : (idiomFor(measure, thing, unit) ?? of.replace('*', thing));
  return isTotal ? (/^(?:price|strength|interest-rate)$/.test(measure) ? `overall ${name}` : `total ${name}`) : name;
}

/** A value with its unit, where the unit's symbol is no word: "3 h" is "3 hours", and in prose "3 in" is "3 inches". */
export function amountOf(value: Expr, unit: string | undefined, isInProse = false): string {
  const written = pretty(unit === '%' && value.kind === 'quotient' ? bracketed(value) : value);

  const [top, bottom] = unit?.split('/') ?? [];
  // "18 pages/days" is no way to write it.
  if (/^(?:days|weeks|months|years)$/.test(bottom ?? '')) return `${amountOf(value, top, isInProse)} ${periodOf(unit)}`;
  const known = knownUnits().get(unit ?? '');
  const isWord = known && (/^(?:time|calendar)$/.test(known.dimension) || (isInProse && known.system === 'customary'));
  const isOne = written === '1' || (value.kind === 'quotient' && literalValue(value)?.floor() === 0n);
  return withUnit(written, isWord || (unit === 'cups' && known) ? known.spellings[isOne ? 0 : 1] : unit);
}

export const quantityOf = (measure: Expr | string, quantities: readonly Quantity[]): Quantity | undefined =>
  quantities.find(
    ({ name }) => name === (typeof measure === 'string' ? measure : measure.kind === 'symbol' && measure.name),
  );

export const CAPTIONS = {
  total: 'total',
  alone: 'time',
  share: 'share of the job',
  together: 'together',
  each: 'each',
};
