import { call, difference, list, num, ONE, product, quoted, quotient, sum, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { allRanges, type Device, LETTERS } from '../../../solve/chance/experiment.js';
import type { Rules } from '../../../solve/chance/ids.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Solution } from '../../../solve/solution.js';
import { isStep } from '../../../solve/step.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { CAPTIONS } from '../../english/chance/probability.js';
import { CHANCE_PLAY } from '../../english/handles.js';
import { chain, moving, readout, worked } from '../handles.js';
import { sliding } from '../proportion/plays.js';
import { indicesWhere, positions } from './charts.js';
import { grid } from './probability.js';

const MOST_IN_A_ROW = 14;

/** The bag as rows to drag, with the probability that `chanceOf` makes of their counts. */
function refilling(
  device: Device,
  marked: readonly number[],
  least: number,
  canvas: Canvas,
  chanceOf: (counts: Expr[], all: Expr) => Expr[],
): Play | undefined {
  const { things = [] } = device;
  const isSmall = things.every(({ name, count }) => count >= least && count <= MOST_IN_A_ROW && name.length <= 10);
  if (things.length < 2 || things.length > 4 || !isSmall) return undefined;
  const most = Math.max(9, ...things.map(({ count }) => count + 2));
  const counts = things.map(({ name, count }) => canvas.handle(name, least, most, count));
  const rows = things.map(({ name }, at) => list([quoted(name), counts[at] as Expr]));
  const line = chain(quoted(CHANCE_PLAY.probability), ...chanceOf(counts, sum(...counts)));
  return { only: [moving(call('chips', ...rows, ...positions(marked))), readout(line)], text: CHANCE_PLAY.bag };
}

function oneDraw({ device, fits }: Rules['count-single-fits'], canvas: Canvas): Play | undefined {
  const marked = indicesWhere(
    device.things ?? [],
    ({ name }) => fits[device.outcomes.findIndex(({ label }) => label === name)] === true,
  );
  if (marked.length === 0) return undefined;
  return refilling(device, marked, 1, canvas, (counts, all) => {
    const ways = sum(...marked.map((at) => counts[at] as Expr));
    return [quotient(ways, all), quotient(worked(ways), worked(all))];
  });
}

function severalDraws(
  { experiment, used, isByComplement }: Rules['multiply-along-paths'],
  canvas: Canvas,
): Play | undefined {
  const [device] = experiment.trials as [Device];
  const paths = used.map(({ branches }) =>
    branches.map(({ label }) => device.things?.findIndex(({ name }) => name === label) ?? -1),
  );
  const isOneBag = experiment.trials.every((trial) => trial.things === device.things);
  if (isByComplement || !isOneBag || paths.length === 0 || paths.flat().length > 4 || paths.flat().includes(-1))
    return undefined;
  const less = (count: Expr, gone: number): Expr =>
    experiment.isIndependent || gone === 0 ? count : difference(count, num(gone));
  return refilling(
    device,
    [...new Set(paths.flat())],
    experiment.isIndependent ? 1 : experiment.trials.length - 1,
    canvas,
    (counts, all) => {
      const topsOf = (path: readonly number[]): Expr[] =>
        path.map((kind, at) => less(counts[kind] as Expr, path.slice(0, at).filter((other) => other === kind).length));
      const bottoms = experiment.trials.map((_, at) => less(all, at));
      const chances = paths.map((path) =>
        by(...topsOf(path).map((top, at) => quotient(worked(top), worked(bottoms[at] as Expr)))),
      );
      return [
        sum(...chances),
        quotient(worked(sum(...paths.map((path) => product(...topsOf(path))))), worked(product(...bottoms))),
      ];
    },
  );
}

/** A grid of two dice, with the number that their score is compared with set free. */
function aiming(listing: Rules['count-fitting-rows'], canvas: Canvas): Play | undefined {
  const { hasGrid, cell, statement, experiment } = listing;
  const [score, target, more] = statement.kind === 'relation' ? statement.sides : [];
  const [first = [], second = []] = experiment.trials.map(({ outcomes }) =>
    outcomes.flatMap(({ value }) => value ?? []),
  );
  if (
    !hasGrid ||
    !cell ||
    !score ||
    more ||
    target?.kind !== 'number' ||
    !sameTree(score, cell) ||
    first.length * second.length > 36
  )
    return undefined;
  const [a = '', b = ''] = symbolsOf(...LETTERS);
  const scores = first.flatMap((x) =>
    second.map((y) =>
      approximate(
        cell,
        new Map([
          [a, x],
          [b, y],
        ]),
      ),
    ),
  );
  const [low, high, start] = [Math.min(...scores), Math.max(...scores), approximate(target)];
  if (!(low < high && start >= low && start <= high && [start, ...scores].every(Number.isInteger))) return undefined;
  const event = { ...statement, sides: [score, canvas.handle(CHANCE_PLAY.target, low, high, start)] } as Expr;
  const ways = worked(call('count', event, ...allRanges(experiment)));
  const line = chain(quoted(CHANCE_PLAY.probability), quotient(ways, num(scores.length)));
  return { only: [grid(listing, cell, event), readout(line)], text: CHANCE_PLAY.grid };
}

function inTheLongRun({ result, steps }: Solution, canvas: Canvas): Play | undefined {
  const counted = steps.find((step) => isStep(step, 'share-of-outcomes'))?.args;
  const stated = result.unit || result.isRounded ? undefined : literalValue(result.values[0] ?? ZERO);
  const chance = counted ? Rational.of(counted.ways).div(Rational.of(counted.total)) : stated;
  if (!chance || result.values.length > 1 || chance.sign <= 0 || chance.toNumber() >= 1 || chance.bottom > 99_999n)
    return undefined;
  const tries = Number(chance.bottom);
  const handle = canvas.handle(CAPTIONS.tries[0] as string, 0, 10 * tries, 4 * tries, tries);
  const expected = product(num(chance), handle);
  const lines = call(
    'doubleNumberLine',
    ...CAPTIONS.tries.map(quoted),
    list([num(tries), num(chance.top)]),
    list([handle, expected]),
  );
  return {
    only: [lines, readout(chain(by(num(chance), handle), worked(expected)))],
    title: CHANCE_PLAY.runTitle,
    text: CHANCE_PLAY.run,
  };
}

export const probabilityClosings: Plays = {
  'count-single-fits': ({ args }, canvas, { solution }) => oneDraw(args, canvas) ?? inTheLongRun(solution, canvas),
  'count-fitting-rows': ({ args }, canvas, { solution }) => aiming(args, canvas) ?? inTheLongRun(solution, canvas),
  'multiply-along-paths': ({ args }, canvas, { solution }) =>
    severalDraws(args, canvas) ?? inTheLongRun(solution, canvas),
  'add-fitting-bars': (_, canvas, { solution }) => inTheLongRun(solution, canvas),
  'scale-up-to-tries'({ args: { chance, tries } }, canvas) {
    const [top = chance, bottom = ONE] = childrenOf(chance);
    return sliding(CAPTIONS.tries, [bottom, top], approximate(tries), canvas);
  },
};
