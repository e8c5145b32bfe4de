// One rate or one limit, told in a sentence.
import { relation, symbol } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { isCurrencySign, knownUnits } from '../../../units.js';
import { type Amount, amount, price } from '../../amounts.js';
import type { Construction } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, several, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, wholeRequest } from '../../whole.js';
import { storyWord } from '../data/tables.js';
import { capitals } from '../drawing/points.js';
import { counted, offer } from './rates.js';

const dimensionOf = ({ unit = '' }: Amount): string | undefined => knownUnits().get(unit)?.dimension;
/** What is usually said first in a rate: money before all, and time last. */
const rankOf = (own: Amount): number =>
  isCurrencySign(own.unit) ? 0 : dimensionOf(own) === 'time' ? 3 : dimensionOf(own) === 'length' ? 1 : 2;

const unitRates = wholeRequest<{ amount: Amount }>(
  /^(?:unit|proportionality|density)$/,
  () => [
    keyWords({ rate: '(unit rate|price | constant of proportionality)', density: 'density' }),
    counted.map((own) => ({ amount: own })),
    idle('mass volume'),
    storyWord,
  ],
  (row, input) => {
    const all = row.all('amount');
    const [top, per] = row.has('density')
      ? [all.find((own) => dimensionOf(own) === 'mass'), all.find(({ unit = '' }) => /³|^m?L$/.test(unit))]
      : all.toSorted((a, b) => rankOf(a) - rankOf(b));
    const isAsked =
      row.keys.length === 1 &&
      !row.all('open').includes('per') &&
      !(isCurrencySign(top?.unit) && input.has('has', 'have', 'had'));
    return top && per && all.length === 2 && top.unit !== per.unit && isAsked && { kind: 'rate', amount: top, per };
  },
);

const betterBuys = wholeRequest<{ offer: { size: Amount; price: Amount } }>(
  /^(?:better|best)$/,
  () => [
    keyWords({ buy: '(better|best buy|deal|value [for money])' }),
    anyOf(
      offer,
      say`${counted} ${maybe(say`[of] ${storyWord} ${maybe(say`of ${storyWord}`)}`)} cost~ ${price}`.as(
        (size, _, cost) => ({ size, price: cost }),
      ),
    ).map((own) => ({ offer: own })),
    capitals(1).map(() => ({})),
    idle('store shop brand sells sell or while one'),
  ],
  (row, input) => {
    const offers = row.all('offer');
    // Offers that are only listed have a clause of their own.
    return (
      offers.length > 1 && row.has('buy') && input.has('cost', 'costs', 'sell', 'sells') && { kind: 'best-buy', offers }
    );
  },
);

const gap = token(({ text }) => /^(?:\?|_+|□)$/.test(text) || undefined);
const cell = anyOf<Expr | true>(number, gap);
const ratioTables: Construction =
  say`complete|finish|fill [in] the (ratio table | equivalent ratios | table) [:|.] ${several(say`${cell} : ${cell}`, say`,|; [and]`)}`.as(
    ([first, ...rest]) => {
      const ratio = (row: readonly (Expr | true)[]): Expr => ({
        kind: 'call',
        name: 'ratio',
        args: row.map((each) => (each === true ? symbol('x') : each)),
      });
      const isSound =
        first &&
        !first.includes(true) &&
        rest.length > 0 &&
        rest.every((row) => row.filter((each) => each === true).length === 1);
      const asks = rest.map(
        (row) => ({ kind: 'proportion', statement: relation(ratio(first ?? []), '=', ratio(row)) }) as const,
      );
      return isSound ? { wants: [{ id: '', uses: [], ask: () => asks }] } : undefined;
    },
  );

const sign = lexicon<Comparison>({
  '>=': '(at least | no less|fewer than | [a] minimum [of])',
  '<=': '(at most | no more than | [a] maximum [of] | up to)',
  '>': '(more|greater|older|taller|higher than | over|above)',
  '<': '(less|fewer|younger|shorter|lower than | under|below)',
});
const limits = wholeRequest<{ limit: Expr }>(
  /^inequality$/,
  () => [
    keyWords({ write: '(write [and graph] an inequality)', graph: '(graph | number line)' }),
    say`${sign} ${amount}`.as((op, { value }) => ({ limit: relation(symbol('x'), op, value) })),
    idle('must represent~ situation statement'),
    storyWord.where(({ open }) => !/^(?:number|sum|product|cannot|plus|minus|per|spend\w*|left)$/.test(open)),
  ],
  (row, input) => {
    const [limit, another] = row.all('limit');
    if (!limit || another || !row.has('write') || row.all('open').length === 0) return undefined;
    return input.has('graph', 'line') ? { kind: 'solve', statements: [limit] } : { kind: 'translate', maths: limit };
  },
);

export const sentenceClauses = (): Construction[] => [unitRates, betterBuys, ratioTables, limits];
