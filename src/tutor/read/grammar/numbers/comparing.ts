import { quotient } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { AskOf } from '../../../problem.js';
import { expression } from '../../maths/index.js';
import { type Construction, type Meaning, wanting } from '../../meaning.js';
import { number as signed } from '../../numbers.js';
import { anyOf, maybe, several, token, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { isNumber, numbersIn } from './wants.js';

type Wanted = AskOf<'compare'>['wanted'];

const comparing = (wanted: Wanted, isGeneral = false, most = Number.POSITIVE_INFINITY): Meaning =>
  wanting(
    `compare ${wanted}`,
    (scope) => {
      const numbers = numbersIn(scope);
      return numbers && numbers.length > 1 && numbers.length <= most ? { kind: 'compare', numbers, wanted } : undefined;
    },
    { isGeneral },
  );

const size = lexicon({
  greatest: 'greater|greatest|bigger|biggest|larger|largest|higher|highest|more|warmer|warmest',
  least: 'smaller|smallest|less|least|lower|lowest|colder|coldest',
});
const pick = anyOf<Wanted>(
  size,
  say`farther|further|farthest|furthest [away] from 0|zero`.means('farthest'),
  say`closer|closest|nearer|nearest to 0|zero`.means('nearest'),
);
const firstIs = (start: 'least' | 'greatest'): Wanted => (start === 'least' ? 'ascending' : 'descending');
const direction = anyOf<Wanted>(
  say`[from] ${size} to ${size}`.as((start, end) => (start === end ? undefined : firstIs(start))),
  say`start|starting with the ${size} [number|fraction|decimal|one]`.as(firstIs),
  say`${size} first`.as(firstIs),
  say`ascending|increasing [order]`.means('ascending'),
  say`descending|decreasing [order]`.means('descending'),
);

const sign = token(({ text }) => /^(?:[<>=]|\\[lg]t)$/.test(text) || undefined);
const signs = say`[\(] ${several(sign, say`[,] [or]`)} [\)]`.where(([all]) => all.length > 1);
const blank = token(({ text }) => /^(?:_+|□|\?|\.{3,}|○)$/.test(text) || undefined);
const number = anyOf(
  expression.where(isNumber),
  // Temperatures on one scale compare as their numbers do.
  say`${signed} ° c|f`.as((degrees, { input }) => (input.has('c') && input.has('f') ? undefined : degrees)),
);
const offersChoice = where((_, __, input) => input.has('or', 'vs', 'versus') && input.has('which', 'what', 'compare'));
const asFraction = (item: Expr): Expr =>
  item.kind === 'call' && item.name === 'ratio' && item.args.length === 2
    ? quotient(...(item.args as [Expr, Expr]))
    : item;
const pair = say`[the] [fractions|ratios|numbers] ${expression} and ${expression}`.as((a, b) => [a, b].map(asFraction));
const areEqual = (maths: readonly Expr[]): Meaning | undefined =>
  maths.every(isNumber) ? { ...comparing('='), maths } : undefined;

export const comparingClauses = (): Construction[] => [
  say`which|what [of the following | of these] [fraction~|number~|decimal~|one|integer~|temperature] is [the] ${pick}`.as(
    (wanted, { input, to }) =>
      input.tokens[to]?.kind === 'word' && input.tokens[to]?.text !== 'of' ? undefined : comparing(wanted),
  ),
  say`${offersChoice} ${several(number, say`([,] or | vs [.] | versus | ,)`)}`.as((_, maths) =>
    maths.length > 1 ? { maths } : undefined,
  ),
  say`compare ${number} to|with ${number}`.as((a, b) => ({ ...comparing('sign'), maths: [a, b] })),
  say`compare`.means(comparing('sign', true, 2)),
  say`(order|sort|arrange | [list] in order [of size])`.means(comparing('ascending', true)),
  say`[list] ${direction}`.as((wanted) => comparing(wanted)),
  say`[fill in | insert | place | use|using] [the] [appropriate|correct] [symbol|sign] [:] ${signs}`.means(
    comparing('sign', false, 2),
  ),
  say`${number} ${blank} ${number}`.as((a, _, b) => ({ ...comparing('sign', false, 2), maths: [a, b] })),
  say`(the|these|following|of | pair~ of) numbers|fractions|decimals|integers`.means({}),
  say`(are | determine|check|decide whether|if) ${pair} [are] (equal|equivalent|proportional | the same) [fractions|ratios]`.as(
    areEqual,
  ),
  say`(do | determine|check|decide whether|if) ${pair} form a proportion`.as(areEqual),
  say`is ${expression} (equivalent to | the same as) ${expression}`.as((a, b) => areEqual([a, b].map(asFraction))),
  say`is ${number} ${size} than ${maybe(say`or equal to`)} ${number}`.as((a, way, orEqual, b) => ({
    ...comparing(`${way === 'least' ? '<' : '>'}${orEqual ? '=' : ''}` as Wanted),
    maths: [a, b],
  })),
  say`[is] a [true] proportion`
    .means(
      wanting('is-proportion', ({ maths: [item, more] }) => {
        const numbers = item?.kind === 'relation' && item.ops.join() === '=' && !more ? item.sides.map(asFraction) : [];
        return numbers.length > 0 && numbers.every(isNumber) ? { kind: 'compare', numbers, wanted: '=' } : undefined;
      }),
    )
    .where((_, { input }) => input.has('whether', 'if', 'is') && !input.has('translate', 'write')),
];
