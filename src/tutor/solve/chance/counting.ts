import { and, call, difference, equation, list, neg, num, ONE, power, quotient, sum } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf } from '../../../expr/walk.js';
import { nodesOf } from '../algebra/trees.js';
import { blank, by, to } from '../numbers/numerals.js';
import type { Working } from '../solution.js';
import { groupsOf, holds, onlyCounts, propertiesIn } from './events.js';
import {
  areDifferent,
  claimOf,
  combinations,
  type Device,
  type Experiment,
  isNumeric,
  K,
  LETTERS,
  labelsOf,
  type Outcome,
  sizeOf,
  span,
  waysOf,
  within,
} from './experiment.js';
import type { Opening } from './ids.js';

/** A way to a probability. */
export interface Route {
  readonly value: Rational;
  /** The probability as a formula, for an experiment with too many outcomes to state one by one. */
  readonly formula?: Expr;
  readonly opening: Opening;
  /** Adds the steps that take the working from the probability's name to its value. */
  follow(working: Working): void;
}

export type Router = (event: Expr, experiment: Experiment) => Route | undefined;

const MOST_IN_GRID = 12;
const MOST_COUNTED = 1300;

/** The last steps of every count: the fraction, and a check by the outcomes that are left. */
function divide(working: Working, ways: bigint, total: bigint): void {
  const [value, others] = [Rational.of(ways, total), total - ways];
  working
    .add(
      'share-of-outcomes',
      { ways, total, common: total / value.bottom },
      to(quotient(num(ways), num(total)), num(value)),
    )
    .add(
      'check-other-outcomes',
      { others },
      { claims: [equation(sum(num(value), quotient(num(others), num(total))), ONE)] },
    );
}

export const oneTrial: Router = (event, experiment) => {
  const [device, second] = experiment.trials;
  if (!device || second) return undefined;
  const fits = device.outcomes.map((outcome) => holds(event, [outcome]));
  const [ways, total] = [fits.filter(Boolean).length, fits.length];
  const sizes = device.things?.map(({ count }) => num(count)) ?? [];
  const work = device.device === 'deck' ? by(num(4), num(13)) : sizes.length > 1 && sizes.length < 9 && sum(...sizes);
  const mayOverlap = !device.things && contains(event, (node) => node.kind === 'logic' && node.op === 'or');
  return {
    value: Rational.of(ways, total),
    opening: { by: 'one' },
    follow(working) {
      working
        .add('count-single-outcomes', { device }, { claims: work ? [equation(work, num(total))] : [] })
        .add(
          'count-single-fits',
          { device, fits, statement: claimOf(event, experiment), mayOverlap },
          blank(num(ways), waysOf(event, experiment)),
        );
      divide(working, BigInt(ways), BigInt(total));
    },
  };
};

const SCORES = { sum: 'sum', product: 'product', call: 'difference' } as const;

/** Counts pairs in a grid, or longer rows by their first outcome. */
export const listing: Router = (event, experiment) => {
  const { trials, isIndependent } = experiment;
  const [first, second] = trials as [Device, Device];
  const hasRepeats = labelsOf(first.outcomes).length < first.outcomes.length;
  if (
    sizeOf(experiment) > MOST_COUNTED ||
    !trials.every((device) => isNumeric(device) || (device.outcomes.length === 2 && !device.things))
  )
    return undefined;
  if (first.outcomes.length > 30 || (hasRepeats && !isIndependent)) return undefined;
  const rows = combinations(trials.map(({ outcomes }) => outcomes)).filter(
    (row) => isIndependent || new Set(row).size === row.length,
  );
  const fitting = rows.filter((row) => holds(event, row));
  const tally = (some: readonly Outcome[][]): number[] =>
    first.outcomes.map((outcome) => some.filter(([start]) => start === outcome).length);
  const isScore = (node: Expr): boolean =>
    (node.kind === 'call' ? node.name === 'abs' : node.kind in SCORES) && symbolsOf(node).length > 1;
  const [score] = nodesOf(event, isScore);
  const isRoomy =
    second.outcomes.length <= 8 && trials.every(({ outcomes }) => outcomes.every(({ label }) => label.length === 1));
  const hasGrid = trials.length === 2 && trials.every(({ outcomes }) => outcomes.length <= MOST_IN_GRID);
  const all = {
    experiment,
    hasGrid,
    cell: score ?? (isRoomy ? list(LETTERS.slice(0, 2)) : undefined),
    counts: tally(rows),
  };
  const choices = by(...trials.map(({ outcomes }, at) => num(outcomes.length - (isIndependent ? 0 : at))));
  return {
    value: Rational.of(fitting.length, rows.length),
    opening: { by: 'listing', listing: all },
    follow(working) {
      const [counts, ways] = [tally(fitting), num(fitting.length)];
      const terms = counts.filter((count) => count > 0).map((count) => num(count));
      const examples = fitting.slice(0, fitting.length > 6 ? 2 : 6).map((row) => row.map(({ label }) => label));
      const statement = and(...areDifferent(experiment), claimOf(event, experiment));
      working
        .add(
          'count-rows',
          { ...all, total: rows.length, score: score && SCORES[score.kind as keyof typeof SCORES] },
          {
            claims: [equation(choices, num(rows.length))],
            ...blank(num(rows.length), choices),
          },
        )
        .add(
          'count-fitting-rows',
          { ...all, counts, statement, total: fitting.length, examples },
          hasGrid
            ? blank(ways, waysOf(event, experiment))
            : { claims: terms.length > 1 && terms.length <= 12 ? [equation(sum(...terms), ways)] : [] },
        );
      divide(working, BigInt(fitting.length), BigInt(rows.length));
    },
  };
};

const choose = (count: number, chosen: number): bigint =>
  span(1, chosen).reduce((ways, at) => (ways * BigInt(count - at + 1)) / BigInt(at), 1n);

/** Independent repeats of one trial, sorted by how many of them have a property. */
export const binomial: Router = (event, { trials, isIndependent }) => {
  const [[device], properties] = [trials, propertiesIn(event)];
  if (!device || !properties || !onlyCounts(event) || !isIndependent || trials.some((other) => other !== device))
    return undefined;
  const [hit, miss, third] = groupsOf(device, properties).sort((a, b) => b.key.localeCompare(a.key));
  if (!hit?.key.startsWith('1') || !miss?.key.startsWith('0') || third) return undefined;
  const [count, size, hits] = [trials.length, device.outcomes.length, hit.members.length];
  const all = span(0, count);
  const allowed = all.filter((k) =>
    holds(
      event,
      trials.map((_, at) => (at < k ? hit : miss).members[0] as Outcome),
    ),
  );
  if (allowed.length === 0) return undefined;
  const ways = all.map((k) => choose(count, k) * BigInt(hits) ** BigInt(k) * BigInt(size - hits) ** BigInt(count - k));
  const [total, everything] = [BigInt(size) ** BigInt(count), power(num(size), num(count))];
  const fitting = allowed.reduce((sofar, k) => sofar + (ways[k] ?? 0n), 0n);
  const rowsWith = (k: Expr, others: Expr): Expr =>
    by(
      call('choose', num(count), k),
      ...(hits > 1 ? [power(num(hits), k)] : []),
      ...(size - hits > 1 ? [power(num(size - hits), others)] : []),
    );
  return {
    value: Rational.of(fitting, total),
    formula: quotient(
      call('sum', rowsWith(K, difference(num(count), K)), within(K, list(allowed.map((at) => num(at))))),
      everything,
    ),
    opening: { by: 'binomial' },
    follow(working) {
      const isByComplement = allowed.length > 3 && allowed.length > all.length / 2 && allowed.length < all.length;
      const worked = isByComplement ? all.filter((at) => !allowed.includes(at)) : allowed;
      const amounts = worked.map((at) => num(ways[at] ?? 0n));
      const added = isByComplement ? sum(num(total), ...amounts.map(neg)) : sum(...amounts);
      const tally = { device, property: properties[0] as Expr, ways };
      working
        .add(
          'count-repeated-rows',
          { count, size, total },
          { claims: [equation(everything, num(total))], ...(total < 1e7 && blank(num(total), everything)) },
        )
        .add(
          'sort-rows-by-hits',
          { ...tally, example: worked[0] ?? 0 },
          {
            claims: worked
              .slice(0, 5)
              .map((at, index) => equation(rowsWith(num(at), num(count - at)), amounts[index] as Expr)),
          },
        )
        .add(
          'add-fitting-bars',
          { ...tally, allowed, worked, isByComplement, total: fitting },
          {
            claims: added.kind === 'sum' ? [equation(added, num(fitting))] : [],
            ...blank(num(fitting), added),
          },
        );
      divide(working, fitting, total);
    },
  };
};
