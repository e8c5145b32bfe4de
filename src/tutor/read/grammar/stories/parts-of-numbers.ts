import {
  bracketed,
  difference,
  equation,
  num,
  product,
  quotient,
  relation,
  sum,
  symbol,
} from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Fact, Quantity } from '../../../problem.js';
import type { Construction, Meaning, Want } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, maybe, type Parser } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { compared } from './number-terms.js';

const [X, Y, WHOLE] = [symbol('x'), symbol('y'), symbol('n')];
const find = say`(find | determine | work out | what is|was)`;

/** Asks for what two parts make, where the facts are all about those parts. */
function findingWhole(
  parts: readonly [string, string],
  whole: string,
  value: Expr,
  bounds: readonly Fact[] = [],
): Want {
  return {
    id: `find-${whole}`,
    uses: ['facts'],
    ask: ({ facts, quantities }) =>
      quantities.length > 0 && quantities.every(({ label }) => parts.includes(label))
        ? {
            kind: 'find',
            measures: [WHOLE],
            quantities: [...partsCalled(parts), { name: 'n', label: whole }],
            facts: [...facts, { kind: 'is', measure: WHOLE, value }, ...bounds],
          }
        : undefined,
  };
}

const partsCalled = ([first, second]: readonly [string, string]): Quantity[] => [
  { name: 'x', label: first, values: 'whole' },
  { name: 'y', label: second, values: 'whole' },
];

/** "The numerator is 3 less than the denominator", and what the fraction becomes when they change. */
export function fractionClauses(): Construction[] {
  const parts = ['numerator', 'denominator'] as const;
  const stating = (fact: Fact): Meaning => ({ quantities: partsCalled(parts), facts: [fact] });
  const part = say`[the|its] ${lexicon({ x: 'numerator', y: 'denominator' })} [of a|the [certain] fraction]`.as(
    (name) => symbol(name),
  );
  const both = say`(both [of them] | [both] [the|its] numerator and [the|its] denominator [of a|the fraction])`;
  const way = lexicon({ up: '(increased by | added to)', down: '(decreased by | reduced by | subtracted from)' });
  const moved = (size: Expr, name: 'up' | 'down', by: Expr): Expr => (name === 'up' ? sum : difference)(size, by);
  const one = anyOf(
    say`${part} is ${way} ${number}`.as((size, name, by) => ({ size, after: moved(size, name, by) })),
    say`${number} is ${way} ${part}`.as((by, name, size) => ({ size, after: moved(size, name, by) })),
  );
  const isTop = ({ size }: { size: Expr }): boolean => size.kind === 'symbol' && size.name === 'x';
  const change: Parser<Expr[]> = anyOf(
    say`${one} and ${one}`.as((top, bottom) => (isTop(top) && !isTop(bottom) ? [top.after, bottom.after] : undefined)),
    one.map((only) => (isTop(only) ? [only.after, Y] : [X, only.after])),
    say`${number} is ${way} ${both}`.as((by, name) => [moved(X, name, by), moved(Y, name, by)]),
    say`${both} are [both|each] ${way} ${number}`.as((_, name, by) => [moved(X, name, by), moved(Y, name, by)]),
  );
  const becomes =
    say`(([a|the] [new|resulting] fraction | it | the result | the number|fraction obtained) (becomes|is|equals | will be | reduces to) [equal to] | we|you get|obtain) ${number}`.as(
      (value) => value,
    );
  const becoming = (after: Expr[], value: Expr): Meaning | undefined => {
    const size = literalValue(value);
    const [top, bottom] = after.map((each) => (each.kind === 'symbol' ? each : bracketed(each))) as [Expr, Expr];
    const times = (factor: bigint, of: Expr): Expr => (factor === 1n ? of : product(num(factor), of));
    // Multiplied across, so that two such facts make a linear system.
    return size && stating({ kind: 'relation', holds: equation(times(size.bottom, top), times(size.top, bottom)) });
  };
  return [
    compared(part).map((sides) => stating({ kind: 'compare', ...sides })),
    say`the sum of ${both} is ${number}`.as((_, whole) => stating({ kind: 'total', parts: [X, Y], whole })),
    say`if|when [however] [,] ${change} [,] [then] ${becomes}`.as(becoming),
    say`${becomes} [,] if|when ${change}`.as((value, after) => becoming(after, value)),
    say`${find} the [original] fraction`.means({ wants: [findingWhole(parts, 'fraction', quotient(X, Y))] }),
  ];
}

/** A number of two digits: their sum, how they compare, and what swapping them does. */
export function digitClauses(): Construction[] {
  const parts = ['tens digit', 'units digit'] as const;
  const stating = (fact: Fact): Meaning => ({ quantities: partsCalled(parts), facts: [fact] });
  const [value, swapped] = [sum(product(num(10), X), Y), sum(product(num(10), Y), X)];
  const ofNumber = say`[of|in a|the two|2 [-] digit number]`;
  const place = lexicon({ x: "(tens | ten 's)", y: "(units|ones|unit | unit|one 's)" });
  const digit = anyOf(
    say`the|its ${place} digit ${ofNumber}`,
    say`the digit in|at [the] ${place} place ${ofNumber}`,
  ).map(([name]) => symbol(name));
  const areSwapped = say`(the|its digits are|get reversed|interchanged|swapped | we|you reverse|interchange|swap the|its digits)`;
  const shift = lexicon({ up: '(added to | more than | greater than)', down: '(subtracted from | less than)' });
  const whichNumber = lexicon({
    old: 'the original|given [number]',
    new: '[it is found that] the new|resulting [new] number',
    swapped: 'the number obtained|formed by|on reversing|interchanging the|its digits',
  });
  const swapping = (by: Expr, name: 'up' | 'down'): Meaning =>
    stating({ kind: 'relation', holds: equation(swapped, (name === 'up' ? sum : difference)(value, by)) });
  return [
    say`the sum of the|its digits ${ofNumber} is ${number}`.as((_, whole) =>
      stating({ kind: 'total', parts: [X, Y], whole }),
    ),
    say`the|its digits ${ofNumber} (add [up] to | sum to | total) ${number}`.as((_, whole) =>
      stating({ kind: 'total', parts: [X, Y], whole }),
    ),
    say`(reversing|interchanging|swapping the|its digits) ${lexicon({ up: 'increases', down: 'decreases' })} (it | the number) by ${number}`.as(
      (name, by) => swapping(by, name),
    ),
    say`if|when ${areSwapped} [,] the [new] number [is|gets] ${lexicon({ up: 'increased|increases', down: 'decreased|reduced|decreases' })} by ${number}`.as(
      (_, name, by) => swapping(by, name),
    ),
    say`${ofNumber} [,] ${compared(digit)}`.as((_, sides) => stating({ kind: 'compare', ...sides })),
    say`if|when ${number} is ${shift} (it | the number) [,] ${areSwapped}`.as(swapping),
    say`${maybe(say`if|when ${areSwapped} [,]`)} ${compared(whichNumber)}`.as(
      (isSwapped, { left, right, times, plus }) =>
        left === right || (!isSwapped && [left, right].includes('new'))
          ? undefined
          : stating({
              kind: 'compare',
              left: left === 'old' ? value : swapped,
              right: bracketed(right === 'old' ? value : swapped),
              times,
              plus,
            }),
    ),
    say`${find} the [original] [two [-] digit] number`.means({
      wants: [
        findingWhole(
          parts,
          'number',
          value,
          [X, Y].map((each) => ({ kind: 'relation', holds: relation(each, '<', num(10)) })),
        ),
      ],
    }),
  ];
}
