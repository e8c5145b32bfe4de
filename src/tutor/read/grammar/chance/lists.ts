import { list, num } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { isPrime } from '../../../solve/chance/events.js';
import { count } from '../../numbers.js';
import { anyOf, type Input, type Parse, Parser } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';

const startsNumber = (input: Input, at: number): boolean =>
  input.tokens[at]?.kind === 'number' || (input.tokens[at]?.text === '-' && input.tokens[at + 1]?.gap === '');
const separator = say`(,|; [and|&] | and|&)`;

/** A whole list, never a piece of one: its items are parted by commas, or all by spaces. */
export const wholeList = <Item>(item: Parser<Item>): Parser<readonly Item[]> =>
  new Parser((input, at) => {
    const longest = <Value>(parses: readonly Parse<Value>[]): Parse<Value> | undefined =>
      parses.reduce<Parse<Value> | undefined>((best, each) => (best && best.end >= each.end ? best : each), undefined);
    const before = input.tokens[at - 1];
    const isInside =
      before?.kind === 'number' ||
      /^[-+*/^]$/.test(before?.text ?? '') ||
      (before?.text === ',' && input.tokens[at - 2]?.kind === 'number');
    const parses: Parse<readonly Item[]>[] = [];
    for (const isSpaced of isInside ? [] : [false, true]) {
      const [items, ends]: [Item[], number[]] = [[], []];
      for (let next = longest(item.at(input, at)); next; ) {
        items.push(next.value);
        ends.push(next.end);
        const isOn = input.tokens[next.end]?.gap !== '' && startsNumber(input, next.end);
        const from: number | undefined = isSpaced
          ? isOn
            ? next.end
            : undefined
          : longest(separator.at(input, next.end))?.end;
        next = from === undefined ? undefined : longest(item.at(input, from));
      }
      if (items.length > 1) parses.push({ value: items, end: ends.at(-1) as number });
    }
    return parses;
  });

export const inBrackets = <Value>(parser: Parser<Value>): Parser<Value> =>
  anyOf(
    parser,
    ...[say`{ ${parser} }`, say`\[ ${parser} \]`, say`\( ${parser} \)`].map((pattern) => pattern.as((value) => value)),
  );

/** A family of whole numbers that goes up in equal steps, or the primes. */
export interface Family {
  readonly start: number;
  readonly step: number;
  readonly arePrime?: boolean;
}

const FAMILIES = { counting: [1, 1], whole: [0, 1], odd: [1, 2], even: [2, 2] } as const;

export const family: Parser<Family> = anyOf<Family>(
  lexicon({
    counting: '(natural|counting numbers | positive integers | positive whole numbers)',
    whole: 'whole numbers',
    odd: '[positive] odd [positive|natural] numbers|integers',
    even: '[positive] even [positive|natural] numbers|integers',
  }).map((name) => ({ start: FAMILIES[name][0], step: FAMILIES[name][1] })),
  say`(prime numbers | primes)`.means({ start: 2, step: 1, arePrime: true }),
  say`[positive] multiples of ${count}`.as((step) => (step > 0 ? { start: step, step } : undefined)),
);

const MOST_NAMED = 30;

/** "The first five prime numbers", written out. */
export const namedNumbers: Parser<readonly Expr[]> = say`[the] first ${count} ${family}`
  .as((size, { start, step, arePrime }) => {
    const numbers: Expr[] = [];
    for (let next = start; numbers.length < Math.min(size, MOST_NAMED); next += step)
      if (!arePrime || isPrime(next)) numbers.push(num(next));
    return size > 1 && size <= MOST_NAMED ? numbers : undefined;
  })
  .by((numbers) => ({ id: 'numbers-listed', read: list(numbers) }));
