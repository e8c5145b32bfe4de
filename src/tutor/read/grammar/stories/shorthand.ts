import { call, difference, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { Fact, Quantity } from '../../../problem.js';
import { type Amount, amount } from '../../amounts.js';
import { asking, type Construction } from '../../meaning.js';
import { percentage } from '../../numbers.js';
import { anyOf, type Parser, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

const size = anyOf<Amount>(
  amount,
  percentage.map((value) => ({ value: childrenOf(value)[0] as Expr, unit: '%' })),
);

/** "P = 1000, r = 5%, t = 3": each of some names once, with its amount. */
const named = <Name extends string>(names: Parser<Name>, count: number) =>
  several(say`${names} [value] [=|is|of|:] ${size}`, say`[,] [and]`).map((pairs) =>
    new Set(pairs.map(([name]) => name)).size === count && pairs.length === count
      ? (Object.fromEntries(pairs) as Record<Name, Amount>)
      : undefined,
  );

const is = (name: string, { value, unit }: Amount): Fact => ({ kind: 'is', measure: symbol(name), value, unit });

/** Stories cut down to their names and numbers. */
export const shorthandClauses = (): Construction[] => [
  say`simple interest [:|,] [if|when|with|where|for] ${named(lexicon({ P: 'p|principal', r: 'r|rate', t: 't|time' }), 3)}`.as(
    ({ P, r, t }) => {
      const quantities: Quantity[] = [
        { name: 'P', label: '', measure: 'principal', unit: P.unit },
        { name: 'r', label: '', measure: 'interest-rate', unit: '%' },
        { name: 't', label: '', measure: 'time', unit: 'years' },
        { name: 'I', label: '', measure: 'interest', unit: P.unit },
      ];
      const law: Fact = {
        kind: 'simple-interest',
        interest: symbol('I'),
        principal: symbol('P'),
        rate: call('percent', symbol('r')),
        time: symbol('t'),
      };
      return r.unit === '%'
        ? asking({
            kind: 'find',
            measures: [symbol('I')],
            quantities,
            facts: [is('P', P), is('r', r), is('t', t), law],
          })
        : undefined;
    },
  ),
  say`percent|percentage error [:|,] [if|when|with] ${named(lexicon({ m: '[the] measured|estimated|estimate', a: '[the] actual|true|exact' }), 2)}`.as(
    ({ m, a }) => {
      const quantities: Quantity[] = [
        { name: 'm', label: '', measure: 'amount', unit: a.unit },
        { name: 'a', label: '', measure: 'real', unit: a.unit },
        { name: 'p', label: 'error', measure: 'percentage', unit: '%' },
      ];
      const gap =
        approximate(m.value) < approximate(a.value)
          ? difference(symbol('a'), symbol('m'))
          : difference(symbol('m'), symbol('a'));
      const share: Fact = { kind: 'part', part: gap, share: call('percent', symbol('p')), whole: symbol('a') };
      return m.unit === a.unit
        ? asking({ kind: 'find', measures: [symbol('p')], quantities, facts: [is('m', m), is('a', a), share] })
        : undefined;
    },
  ),
];
