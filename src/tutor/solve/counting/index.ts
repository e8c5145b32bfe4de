import { call, decimal, equation, FALSE, num, ONE, quotient, relation, TRUE, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { exactValue } from '../algebra/surds.js';
import { chain, filled } from '../formula.js';
import { blank, by, hasBar, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import type { Staged } from './ids.js';

const [MOST_STAGES, MOST_THINGS, MOST_LISTED] = [10, 100, 36];
const MARKED = { both: [0], neither: [3], 'exactly-one': [1, 2], 'at-least-one': [0, 1, 2] };
const downFrom = (from: number, count: number): number[] => Array.from({ length: count }, (_, at) => from - at);

function multiplied(sought: Sought, args: Staged): Solved {
  const { ways, isOrdered } = args;
  if (ways.length > MOST_STAGES) return stuck('past-limit', { what: 'steps', most: MOST_STAGES });
  if (ways.some((count) => count > MOST_THINGS)) return stuck('past-limit', { what: 'items', most: MOST_THINGS });
  if (ways.length < 2 || ways.some((count) => count < 1)) return stuck('untaught', { maths: ways.map(num) });
  const [all, orders] = [ways, downFrom(ways.length, ways.length)].map((each) => by(...each.map(num))) as [Expr, Expr];
  const working = new Working(ZERO).add('pose-ways', { ...args, names: sought.names }).add('multiply-the-ways', args, {
    claims: [chain(...(isOrdered ? [sought.at()] : []), all, evaluated(all))],
    ...blank(evaluated(all), all),
  });
  if (isOrdered) return sought.found(working, [evaluated(all)]);
  const groups = quotient(evaluated(all), evaluated(orders));
  working.add('forget-the-order', args, {
    claims: [equation(orders, evaluated(orders)), chain(sought.at(), groups, evaluated(groups))],
    ...blank(evaluated(orders), orders),
  });
  return sought.found(working, [evaluated(groups)]);
}

function countChoices({ ask }: Question<'count-choices'>): Solved {
  const ways = ask.kinds.map(({ count }) => count);
  return multiplied(new Sought(ask, by(...ways.map(num))), {
    ways,
    kinds: ask.kinds.map(({ name }) => name),
    isOrdered: true,
  });
}

function countPicks({ ask }: Question<'count-picks'>): Solved {
  const { from, picked, isOrdered } = ask;
  const groups = call('choose', num(from), num(picked));
  const ways = downFrom(from, Math.max(0, Math.min(picked, MOST_STAGES + 1)));
  return multiplied(new Sought(ask, isOrdered ? filled`${groups} × ${num(picked)}!` : groups), { ways, isOrdered });
}

function sampleSpace({ ask }: Question<'sample-space'>): Solved {
  const { devices } = ask;
  const sizes = devices.map((device) => (device === 'coin' ? 2 : 6));
  const size = sizes.reduce((all, each) => all * each, 1);
  if (devices.length < 2 || size > (devices.length > 2 ? MOST_LISTED / 2 : MOST_LISTED))
    return stuck('too-many-outcomes', {});
  const all = by(...sizes.map(num));
  const sought = new Sought(ask, all);
  const working = new Working(ZERO)
    .meet('method')
    .add('pose-sample-space', { devices, names: sought.names })
    .add('list-the-outcomes', { devices }, { claims: [chain(sought.at(), all, num(size))], ...blank(num(size), all) });
  return sought.found(working, [num(size)]);
}

/** Writes a probability as the given ones are written. Undefined unless they all lie between 0 and 1. */
function writerOf(chances: readonly Expr[]): ((sum: Expr) => Expr) | undefined {
  const areChances = chances.map(exactValue).every((value) => value?.sign === 1 && value.compare(Rational.ONE) < 0);
  return areChances ? (sum) => (chances.some(hasBar) ? num : decimal)(exactValue(sum) ?? Rational.ZERO) : undefined;
}

function twoChances({ ask }: Question<'two-chances'>): Solved {
  const { wanted, names: events } = ask;
  const write = writerOf(ask.chances);
  if (!write || ask.chances.length !== 2) return stuck('untaught', { maths: ask.chances });
  const chances = ask.chances.map(write);
  const misses = chances.map((chance) => write(minus(ONE, chance)));
  const [[p, q], [notP, notQ]] = [chances, misses] as [[Expr, Expr], [Expr, Expr]];
  const products = [by(p, q), by(p, notQ), by(notP, q), by(notP, notQ)];
  const [paths, marked] = [products.map(write), MARKED[wanted]];
  const own = marked.map((at) => products[at] as Expr);
  const [sought, total] = [new Sought(ask, plus(...own)), write(plus(...own))];
  const args = { chances, misses, paths, marked, wanted, events };
  const working = new Working(ZERO)
    .notice('taken-as-independent')
    .add(
      'pose-two-chances',
      { ...args, names: sought.names },
      {
        claims: chances
          .map((chance) => equation(minus(ONE, chance), write(minus(ONE, chance))))
          .slice(0, events?.[0] === events?.[1] ? 1 : 2),
      },
    )
    .add('multiply-along-branches', args, {
      claims: own.map((path) => equation(path, write(path))),
      ...blank(write(own[0] as Expr), own[0] as Expr),
    })
    .add('add-the-paths', args, {
      claims: [chain(sought.at(), ...(own.length > 1 ? [plus(...own.map(write))] : []), total)],
    });
  if (ask.method === 'tree-diagram') working.meet('method');
  return sought.found(working, [total]);
}

function independence({ ask: { chances, names: events } }: Question<'independence'>): Solved {
  const [p, q, both] = chances;
  const write = writerOf(chances.slice(0, 2));
  const [first = 0, second = 0, shared = -1] = chances.map((chance) => exactValue(chance)?.toNumber());
  if (
    !write ||
    !p ||
    !q ||
    !both ||
    shared < Math.max(0, first + second - 1) - 1e-12 ||
    shared > Math.min(first, second)
  )
    return stuck('counts-disagree', {});
  const product = by(p, q);
  const holds = exactValue(minus(product, both))?.isZero === true;
  const [args, verdict] = [{ chances, events, holds }, relation(product, holds ? '=' : '!=', both)];
  return new Working(ZERO)
    .add('pose-independence', args)
    .add('multiply-the-chances', args, {
      claims: [equation(product, write(product))],
      ...blank(write(product), product),
    })
    .add('judge-independence', args, { claims: holds ? [] : [verdict] })
    .done(call('decide', equation(product, both)), { kind: 'boolean', values: [holds ? TRUE : FALSE] }, [verdict]);
}

export const solvers = {
  'count-choices': countChoices,
  'count-picks': countPicks,
  'sample-space': sampleSpace,
  'two-chances': twoChances,
  independence,
} satisfies Partial<Solvers>;
