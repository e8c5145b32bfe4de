const NAMES: readonly (readonly [unit: string, spellings: string])[] = [
  ['mm', 'mm|millimet(?:er|re)s?'],
  ['cm', 'cm|centimet(?:er|re)s?'],
  ['km', 'km|kilomet(?:er|re)s?'],
  ['m', 'met(?:er|re)s?'],
  ['in', 'inch(?:es)?'],
  ['ft', 'ft|feet|foot'],
  ['yd', 'yds?|yards?'],
  ['mi', 'mi|miles?'],
  ['mg', 'mg|milligrams?'],
  ['kg', 'kgs?|kilograms?|kilos?'],
  ['g', 'grams?'],
  ['lb', 'lbs?'],
  ['pounds', 'pounds?'],
  ['oz', 'oz|ounces?'],
  ['ml', 'ml|millilit(?:er|re)s?'],
  ['L', 'lit(?:er|re)s?'],
  ['gal', 'gal|gallons?'],
  ['cups', 'cups?'],
  ['s', 'secs|seconds?'],
  ['min', 'mins?|minutes?'],
  ['h', 'hrs?|hours?'],
  ['days', 'days?'],
  ['weeks', 'weeks?'],
  ['months', 'months?'],
  ['years', 'yrs?|years?'],
  ['°', 'degrees?'],
  ['%', 'percent'],
  ['$', 'dollars?'],
  ['€', 'euros?'],
];

/** A pattern for the names of units. Those of one letter are left out, as `3m` is algebra. */
export const UNIT = `(?:${NAMES.map(([, spellings]) => spellings).join('|')})\\b`;
export const CURRENCY = '[$£€¥₹]';

const SPELLED = NAMES.map(([unit, spellings]) => [unit, new RegExp(`^(?:${spellings})$`, 'i')] as const);

/** The usual short name, so that "metres", "meter" and "m" compare equal. Any other word is given back. */
export const shortUnit = (word: string): string => SPELLED.find(([, pattern]) => pattern.test(word))?.[0] ?? word;
