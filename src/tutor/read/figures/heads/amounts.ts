import type { Head } from '../phrase.js';
import { all, amount, links, MEASURED, measureOf, misfit, only, sidesOf, type Thing } from '../things.js';
import { ownerOf } from './polygons.js';

export const bracketed = (thing: Thing): string =>
  thing.sort === 'amount' && /[-+*/]/.test(thing.text) ? `(${thing.text})` : measureOf(thing);

const ofMeasures = (id: string, words: string, make: (things: readonly Thing[]) => string[]): Head => ({
  id,
  words,
  sort: 'amount',
  takes: { of: MEASURED },
  make: (_, { of, named }) => (named ? misfit() : make(of ?? misfit()).map(amount)),
});

const joined = (sign: string) => (things: readonly Thing[]) =>
  links(things) && [things.map(sign === '+' ? measureOf : bracketed).join(` ${sign} `)];

export const AMOUNT_HEADS: readonly Head[] = [
  ofMeasures('measure', 'length~|measure~|size~|value~|measurement~|magnitude~', (things) => things.map(measureOf)),
  ofMeasures('sum', 'sum', joined('+')),
  ofMeasures('product', 'product', joined('*')),
  ofMeasures('ratio', 'ratio', joined('/')),
  ofMeasures('squares', 'square~', (things) => things.map((thing) => `${bracketed(thing)}^2`)),
  {
    id: 'perimeter',
    words: 'perimeter',
    sort: 'amount',
    takes: { of: ['polygon'] },
    make: (sketch, use) => [amount(sidesOf(ownerOf(sketch, use)).join(' + '))],
  },
  {
    id: 'area',
    words: 'area',
    sort: 'amount',
    takes: { of: ['polygon'] },
    make: (_, { of }) => [amount(`area(${only(all('polygon', of)).corners})`)],
  },
];
