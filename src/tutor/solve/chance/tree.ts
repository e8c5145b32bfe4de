import { call, difference, equation, num, ONE, quotient, sum } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { MOST_PATHS, MOST_STAGES } from '../../../spec/diagrams/probability-tree.js';
import { blank, by, to } from '../numbers/numerals.js';
import type { Router } from './counting.js';
import { groupsOf, holds, propertiesIn } from './events.js';
import { combinations, type Device, labelsOf, type Outcome } from './experiment.js';
import type { Branch, Path } from './ids.js';

const MOST_WALKED = 1000;

function branchesOf(device: Device, properties: readonly Expr[]): (Branch & { sample: Outcome })[] {
  const groups = groupsOf(device, properties);
  if (device.outcomes.length > 2 && !device.things) groups.sort((a, b) => b.key.localeCompare(a.key));
  return groups.map(({ key, members }) => {
    const [label, other] = labelsOf(members);
    const had = properties.filter((_, at) => key[at] === '1');
    return {
      label: other || device.device === 'deck' ? undefined : label,
      properties: had,
      size: members.length,
      sample: members[0] as Outcome,
    };
  });
}

/** The chance of drawing these kinds in any order, by choosing handfuls: a route that does not use the tree. */
function byHandfuls(paths: readonly Path[], kinds: readonly Branch[], size: number): Expr | undefined {
  const handOf = ({ branches }: Path): number[] =>
    kinds.map((kind) => branches.filter((branch) => branch === kind).length);
  const hands = new Map(paths.filter(({ fits }) => fits).map((path) => [handOf(path).join(), handOf(path)]));
  if (paths.some((path) => !path.fits && hands.has(handOf(path).join()))) return undefined;
  const ways = [...hands.values()].map((hand) =>
    by(...kinds.flatMap((kind, at) => (hand[at] ? call('choose', num(kind.size), num(hand[at])) : []))),
  );
  return quotient(sum(...ways), call('choose', num(size), num(paths[0]?.branches.length ?? 0)));
}

export const tree: Router = (event, experiment) => {
  const { trials, isIndependent } = experiment;
  const [[device], properties] = [trials, propertiesIn(event)];
  if (!device || !properties || trials.length < 2 || trials.length > MOST_STAGES) return undefined;
  const kinds = branchesOf(device, properties);
  const stages = trials.map((other) => (other === device ? kinds : branchesOf(other, properties)));
  const bottoms = trials.map(({ outcomes }, at) => outcomes.length - (isIndependent ? 0 : at));
  const total = bottoms.reduce((all, bottom) => all * bottom);
  if (stages.reduce((size, { length }) => size * length, 1) > MOST_WALKED || !Number.isSafeInteger(total))
    return undefined;
  const share = (ways: number): Expr => quotient(num(ways), num(total));
  const paths = combinations(stages).flatMap((branches) => {
    const tops = branches.map(
      (branch, at) =>
        branch.size - (isIndependent ? 0 : branches.slice(0, at).filter((other) => other === branch).length),
    );
    const ways = tops.reduce((all, top) => all * Math.max(0, top), 1);
    const chances = tops.map((top, at) => quotient(num(top), num(bottoms[at] ?? 1)));
    return ways > 0
      ? {
          branches,
          ways,
          chances,
          chance: share(ways),
          fits: holds(
            event,
            branches.map(({ sample }) => sample),
          ),
        }
      : [];
  });
  const [fitting, others] = [paths.filter(({ fits }) => fits), paths.filter(({ fits }) => !fits)];
  const isByComplement = fitting.length > 2 && others.length > 0 && others.length < fitting.length;
  const used = isByComplement ? others : fitting;
  const drawn = paths.length <= MOST_PATHS ? paths : used;
  if (drawn.length === 0 || drawn.length > MOST_PATHS) return undefined;

  const shareOf = (some: typeof paths): Expr => share(some.reduce((all, { ways }) => all + ways, 0));
  const value = literalValue(shareOf(fitting)) as Rational;
  const products = sum(...used.map(({ chances }) => by(...chances)));
  const whole = { experiment, stages, drawn, used };
  return {
    value,
    formula:
      (isIndependent ? undefined : byHandfuls(paths, kinds, device.outcomes.length)) ??
      (isByComplement ? difference(ONE, products) : products),
    opening: { by: 'tree', tree: whole },
    follow(working) {
      const sample = (used[0] ?? drawn[0]) as Path;
      const second = sample.chances[1] as Expr;
      const added = used.length > 1 ? [sum(...used.map(({ chance }) => chance))] : [];
      const lines = isByComplement ? [...added, shareOf(used)].map((part) => difference(ONE, part)) : added;
      working
        .add('start-probability-tree', { ...whole, isWhole: drawn === paths })
        .add('fill-probability-tree', { ...whole, sample }, blank(num(literalValue(second) as Rational), second))
        .add(
          'multiply-along-paths',
          { ...whole, isByComplement },
          { claims: used.map(({ chances, chance }) => equation(by(...chances), chance)) },
        )
        .add(
          'add-paths',
          { count: used.length, isByComplement, simplifies: value.bottom !== BigInt(total) },
          to(...lines, shareOf(fitting), num(value)),
        )
        .add('check-all-paths', whole, { claims: [equation(sum(shareOf(fitting), shareOf(others)), ONE)] });
    },
  };
};
