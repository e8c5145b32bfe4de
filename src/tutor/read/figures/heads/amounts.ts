import type { Head } from '../phrase.js';
import type { Sketch } from '../sketch.js';
import { all, amount, links, MEASURED, measureOf, misfit, only, sidesOf, type Thing, two } from '../things.js';
import { ownerOf } from './polygons.js';

export const bracketed = (thing: Thing): string =>
  thing.sort === 'amount' && /[-+*/]/.test(thing.text) ? `(${thing.text})` : measureOf(thing);

export function distanceBetween(sketch: Sketch, one: Thing, other: Thing): string {
  const [from, to] = one.sort === 'point' ? [one, other] : [other, one];
  const { name } = only(all('point', [from]));
  if (to.sort === 'point') return name + to.name;
  const { ends } = only(all('line', [to]));
  return name + sketch.pointAs(`foot(${name}, ${ends})`, ends, 'MNL');
}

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
    id: 'distance',
    words: '[perpendicular] distance',
    sort: 'amount',
    takes: { of: ['point', 'line'], from: ['point', 'line'], to: ['point', 'line'], joining: ['point'] },
    make: (sketch, { of, from, to, joining }) => [
      amount(distanceBetween(sketch, ...two([of, from, to, joining].flatMap((each) => each ?? [])))),
    ],
  },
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
