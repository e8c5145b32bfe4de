import type { Rounding } from '../../../problem.js';
import { unit } from '../../amounts.js';
import type { Construction } from '../../meaning.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser } from '../../parser.js';
import { say, words } from '../../pattern.js';

const PLACES: readonly (readonly [names: string, places: number])[] = [
  ['millionth~', 6],
  ['hundred thousandth~', 5],
  ['ten thousandth~', 4],
  ['thousandth~', 3],
  ['hundredth~', 2],
  ['tenth~', 1],
  ['(whole [number] | integer | unit | one~)', 0],
  ['ten~', -1],
  ['hundred~', -2],
  ['thousand~', -3],
  ['ten thousand~', -4],
  ['hundred thousand~', -5],
  ['million~', -6],
];

const place = anyOf<number>(...PLACES.map(([names, places]) => words(`${names} [place]`).means(places)));

const accuracy: Parser<Rounding> = anyOf<Rounding>(
  say`${count} (decimal|dec [.] place~ | dp | d . p [.] | decimal~)`.as((digits) => ({ to: 'places', digits })),
  say`${count} (significant|sig [.] figure~|fig~|digit~ | sf | s . f [.])`.as((digits) => ({ to: 'figures', digits })),
  say`[the] nearest|closest ${place} ${maybe(say`of a|an ${anyOf(unit, say`percent`.means('%'))}`)}`.as(
    (digits, of) => ({ to: 'places', digits, unit: of?.[0] }),
  ),
  say`[the] nearest|closest (cent | penny)`.means({ to: 'places', digits: 2 }),
  say`[the] nearest|closest [whole] percent`.means({ to: 'places', digits: 0, unit: '%' }),
  say`[the] nearest|closest [whole] ${unit.where((symbol) => symbol !== '¢' && symbol !== 'p')}`.as((symbol) => ({
    to: 'places',
    digits: 0,
    unit: symbol,
  })),
);

/** "Round your answer to the nearest tenth, if necessary", "to 2 dp". */
export const rounding: Parser<Rounding> =
  say`[round|rounded|rounding|give|giving [off] [[your|the|all] answer~|result~ | it]] [correct] to ${accuracy} [[,] if|when|as necessary|needed]`.as(
    (to) => to,
  );

export const demandClauses = (): Construction[] => [rounding.map((to) => ({ demands: { rounding: to } }))];
