import { call, decimal, difference, equation, num, power, quotient, sum, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { barChart, chipRow } from '../charts.js';
import { times } from '../numbers/numerals.js';
import { blank } from '../tasks.js';
import { inWords } from '../wording.js';
import { divide, type Method } from './counting.js';
import { span, within } from './experiment.js';
import type { Question } from './reading.js';

const choose = (count: number, chosen: number): bigint =>
  span(1, chosen).reduce((ways, at) => (ways * BigInt(count - at + 1)) / BigInt(at), 1n);

/** Independent repeats of one trial, sorted by how many of them have a property. */
export function binomial({ experiment: { trials, isIndependent }, event }: Question): Method | undefined {
  const [[device], [property] = []] = [trials, event.properties];
  if (
    !device ||
    !property ||
    !event.allows ||
    !isIndependent ||
    trials.some(({ description }) => description !== device.description)
  )
    return undefined;
  const [count, size] = [trials.length, device.outcomes.length];
  const hits = device.outcomes.filter((outcome) => property.has(outcome)).length;
  const all = span(0, count);
  const allowed = all.filter(event.allows);
  if (hits === 0 || hits === size || allowed.length === 0) return undefined;
  const ways = all.map((k) => choose(count, k) * BigInt(hits) ** BigInt(k) * BigInt(size - hits) ** BigInt(count - k));
  const total = BigInt(size) ** BigInt(count);
  const fitting = allowed.reduce((sofar, k) => sofar + (ways[k] ?? 0n), 0n);
  const waysOf = (k: Expr, others: Expr): Expr =>
    times(
      call('choose', num(count), k),
      ...(hits > 1 ? [power(num(hits), k)] : []),
      ...(size - hits > 1 ? [power(num(size - hits), others)] : []),
    );
  const k = symbol('k');
  const everything = power(num(size), num(count));
  const what = device.kind === 'coin' ? property.words : `results that are ${property.words}`;
  const chart = (marked: readonly number[]): Expr =>
    barChart(
      all,
      ways.map((amount) => decimal(Rational.of(amount))),
      marked,
      device.kind === 'coin' ? `number of ${what}` : 'number that fit',
    );
  return {
    value: Rational.of(fitting, total),
    formula: quotient(
      call(
        'sum',
        waysOf(k, difference(num(count), k)),
        within(k, { kind: 'list', items: allowed.map((at) => num(at)) }),
      ),
      everything,
    ),
    opening: chipRow(trials.map(() => (device.kind === 'coin' ? 'H or T' : '?'))),
    teach(lesson, name) {
      lesson.step({
        title: 'Count all the outcomes',
        text: `Each of the ${count} results has ${size} possibilities, so there are ${total} equally likely rows of results.`,
        claims: [equation(everything, num(total))],
        picture: chipRow(trials.map(() => size)),
        task:
          total < 1e7
            ? blank(
                'How many different rows of results are there?',
                num(total),
                everything,
                'Multiply the numbers of choices.',
              )
            : undefined,
      });
      const isLong = allowed.length > 3 && allowed.length > all.length / 2 && allowed.length < all.length;
      const worked = isLong ? all.filter((at) => !allowed.includes(at)) : allowed;
      const amounts = worked.map((at) => num(ways[at] ?? 0n));
      const [example = 0] = worked;
      lesson.step({
        title: 'Sort the outcomes',
        text: `Sort the rows by their number of ${what}. To have ${example}, choose which ${example} of the ${count} places they take${size > 2 ? ', then fill each place in every way that it allows' : ''}. Each bar counts its rows in this way.`,
        claims: worked.slice(0, 5).map((at) => equation(waysOf(num(at), num(count - at)), num(ways[at] ?? 0n))),
        picture: chart([]),
      });
      const added = isLong
        ? sum(num(total), ...amounts.map((amount): Expr => ({ kind: 'neg', arg: amount })))
        : sum(...amounts);
      lesson.step({
        title: 'Count those that fit',
        text: `The event ${isLong ? 'leaves out only' : 'takes'} the bar${worked.length > 1 ? 's' : ''} at ${inWords(worked.map(String))}. That makes ${fitting}.`,
        claims: isLong || amounts.length > 1 ? [equation(added, num(fitting))] : [],
        picture: chart(allowed),
        task: blank(`How many rows fit "${event.words}"?`, num(fitting), added),
      });
      divide(lesson, name, fitting, total);
    },
  };
}
