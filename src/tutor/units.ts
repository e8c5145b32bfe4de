import { Rational } from '../expr/rational.js';

export type Dimension = 'length' | 'mass' | 'time' | 'calendar' | 'angle' | 'temperature' | 'energy' | 'currency';

export interface KnownUnit {
  readonly symbol: string;
  /** Units convert when they have the same powers of the same bases. Each currency and temperature scale is its own. */
  readonly base: string;
  readonly dimension: Dimension;
  /** A litre is a length cubed, and an acre a length squared. */
  readonly power: number;
  readonly size: Rational;
  readonly system?: 'metric' | 'customary';
  /** In lower case. The first two are its singular and plural. */
  readonly spellings: readonly string[];
}

type Kind = Pick<KnownUnit, 'dimension' | 'power' | 'system'> & { readonly base?: string };

/** Rows of symbol, size and spellings. A `~` stands for the word with and without an s. */
const rows = (kind: Kind, table: string): KnownUnit[] =>
  table.split(/\s*\n\s*/).map((row) => {
    const [symbol = '', size = '1', ...names] = row.split(' ');
    const [top = '1', bottom = '1'] = size.split('/');
    const spellings = names
      .flatMap((name) => (name.endsWith('~') ? [name.slice(0, -1), `${name.slice(0, -1)}s`] : name))
      .map((name) => name.replaceAll('_', ' '));
    const isOwnBase = kind.dimension === 'currency' || kind.dimension === 'temperature';
    const base = kind.base ?? (isOwnBase ? symbol : kind.dimension);
    return { ...kind, base, symbol, spellings, size: Rational.fromDecimal(top).div(Rational.fromDecimal(bottom)) };
  });

const table = (): KnownUnit[] => [
  ...rows(
    { dimension: 'length', power: 1, system: 'metric' },
    `mm 0.001 millimeter~ millimetre~ mm
     cm 0.01 centimeter~ centimetre~ cm~
     dm 0.1 decimeter~ decimetre~ dm
     m 1 meter~ metre~ m
     km 1000 kilometer~ kilometre~ km~`,
  ),
  ...rows(
    { dimension: 'length', power: 1, system: 'customary' },
    `in 0.0254 inch inches in " ”
     ft 0.3048 foot feet ft
     yd 0.9144 yard~ yd~
     mi 1609.344 mile~ mi`,
  ),
  ...rows({ dimension: 'length', power: 2, system: 'metric' }, 'ha 10000 hectare~ ha'),
  ...rows({ dimension: 'length', power: 2, system: 'customary' }, 'acres 4046.8564224 acre~'),
  ...rows(
    { dimension: 'length', power: 3, system: 'metric' },
    `ml 0.000001 milliliter~ millilitre~ ml cc
     cl 0.00001 centiliter~ centilitre~ cl
     dl 0.0001 deciliter~ decilitre~ dl
     L 0.001 liter~ litre~ l
     kl 1 kiloliter~ kilolitre~ kl`,
  ),
  ...rows(
    { dimension: 'length', power: 3, system: 'customary' },
    `tsp 0.003785411784/768 teaspoon~ tsp
     tbsp 0.003785411784/256 tablespoon~ tbsp
     fl\u00a0oz 0.003785411784/128 fluid_ounce~ fl_oz
     cups 0.003785411784/16 cup~
     pints 0.003785411784/8 pint~ pt~
     quarts 0.003785411784/4 quart~ qt~
     gal 0.003785411784 gallon~ gal`,
  ),
  ...rows(
    { dimension: 'mass', power: 1, system: 'metric' },
    `mg 0.001 milligram~ mg
     cg 0.01 centigram~ cg
     g 1 gram~ g gm~
     kg 1000 kilogram~ kg~ kilo~
     tonnes 1000000 tonne~ metric_ton~`,
  ),
  ...rows(
    { dimension: 'mass', power: 1, system: 'customary' },
    `oz 453.59237/16 ounce~ oz
     lb 453.59237 pound~ lb~
     tons 907184.74 ton~`,
  ),
  ...rows(
    { dimension: 'time', power: 1 },
    `s 1 second~ sec~ s
     min 60 minute~ min~
     h 3600 hour~ hr~ h
     days 86400 day~
     weeks 604800 week~`,
  ),
  ...rows(
    { dimension: 'calendar', power: 1 },
    `months 1 month~
     years 12 year~ yr~
     decades 120 decade~
     centuries 1200 century centuries`,
  ),
  ...rows({ dimension: 'angle', power: 1 }, '° 1 degree~ ° º'),
  ...rows(
    { dimension: 'temperature', power: 1 },
    `°C 1 degree_celsius degrees_celsius °_c degree_c degrees_c °_celsius celsius degrees_centigrade
     °F 1 degree_fahrenheit degrees_fahrenheit °_f degree_f degrees_f °_fahrenheit fahrenheit`,
  ),
  ...rows({ dimension: 'energy', power: 1 }, 'calories 1 calorie~ cal'),
  ...rows({ dimension: 'currency', power: 1, base: '$' }, '$ 1 dollar~ $ usd us_dollar~\n¢ 0.01 cent~ ¢'),
  ...rows({ dimension: 'currency', power: 1, base: '£' }, '£ 1 pound~ £ gbp\np 0.01 penny pence p'),
  ...rows({ dimension: 'currency', power: 1 }, '€ 1 euro~ € eur\n¥ 1 yen yen ¥\n₹ 1 rupee~ ₹ rs inr'),
];

let known: ReadonlyMap<string, KnownUnit> | undefined;

/** The one table of units, by symbol. */
export function knownUnits(): ReadonlyMap<string, KnownUnit> {
  known ??= new Map(table().map((unit) => [unit.symbol, unit]));
  return known;
}

/** A unit in words. One that the table lacks stays as it is. */
export const unitName = (unit: string): string => knownUnits().get(unit)?.spellings[1] ?? unit;

let bySpelling: Map<string, string[]> | undefined;

/** The symbols of the units that one or two words in lower case can name. */
export function unitsSpelled(words: string): readonly string[] {
  if (!bySpelling) {
    bySpelling = new Map();
    for (const { symbol, spellings } of knownUnits().values())
      for (const spelling of new Set(spellings))
        bySpelling.set(spelling, [...(bySpelling.get(spelling) ?? []), symbol]);
  }
  return bySpelling.get(words) ?? [];
}

export const isCurrencySign = (unit: string | undefined): boolean => /^[$£€¥₹]$/.test(unit ?? '');

export interface Makeup {
  readonly size: Rational;
  /** The power of each base. Anything that is counted, such as "tickets", is a base of its own. */
  readonly powers: ReadonlyMap<string, number>;
}

/** A unit is written as a symbol or a plural noun, with `²`, `³` and `/` as needed: `ft²`, `mi/h`, `$/tickets`. */
export function makeupOf(unit: string): Makeup {
  const powers = new Map<string, number>();
  let size = Rational.ONE;
  for (const [at, part] of unit.split('/').entries()) {
    const name = part.replace(/[²³]$/, '');
    if (name === '') continue;
    const exponent = (at === 0 ? 1 : -1) * (part.endsWith('²') ? 2 : part.endsWith('³') ? 3 : 1);
    const { base = name, power = 1, size: own = Rational.ONE } = knownUnits().get(name) ?? {};
    const total = (powers.get(base) ?? 0) + power * exponent;
    if (total === 0) powers.delete(base);
    else powers.set(base, total);
    size = size.mul(own.pow(exponent));
  }
  return { size, powers };
}

/** How many of `to` make one `from`. Undefined unless both measure the same thing. */
export function unitsIn(from: string, to: string): Rational | undefined {
  const [a, b] = [makeupOf(from), makeupOf(to)];
  const agree = a.powers.size === b.powers.size && [...a.powers].every(([base, power]) => b.powers.get(base) === power);
  return agree ? a.size.div(b.size) : undefined;
}
