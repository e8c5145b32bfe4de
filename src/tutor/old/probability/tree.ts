import { call, difference, equation, list, num, ONE, quoted, quotient, sum } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { MOST_PATHS, MOST_STAGES } from '../../../spec/diagrams/probability-tree.js';
import { barChart, indicesWhere, positions } from '../charts.js';
import { times } from '../numbers/numerals.js';
import { blank } from '../tasks.js';
import { counted, inWords } from '../wording.js';
import { type Method, pictureOfOne } from './counting.js';
import { combinations, type Device, type Outcome, type Property } from './experiment.js';
import type { Question } from './reading.js';

/** Outcomes that the event cannot tell apart. */
interface Branch {
  readonly name: string;
  readonly members: readonly Outcome[];
}

interface Path {
  readonly branches: readonly Branch[];
  readonly tops: readonly number[];
  readonly ways: number;
  readonly fits: boolean;
}

function branchesOf(device: Device, all: readonly Property[]): Branch[] {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of device.outcomes) {
    const key = all.map((property) => Number(property.has(outcome))).join('');
    groups.set(key, [...(groups.get(key) ?? []), outcome]);
  }
  const branches = [...groups].map(([key, members]) => {
    const names = new Set(members.map(({ name }) => name));
    const had = [...new Set(all.filter((_, at) => key[at] === '1').map(({ words }) => words))];
    const isOneName = names.size === 1 && device.kind !== 'deck';
    return { key, members, name: isOneName ? [...names].join() : had.join(' and ') || 'other' };
  });
  return device.kind === 'coin' || device.family ? branches : branches.toSorted((a, b) => b.key.localeCompare(a.key));
}

/** Names short enough for the tree: as they are, by initial, or failing that by letter. */
function shortNames(names: readonly string[], room: number): Map<string, string> {
  const initial = (name: string): string => (/^\d+$/.test(name) ? name : name.charAt(0).toUpperCase());
  const initials = names.map(initial);
  const areClear =
    new Set(initials).size === names.length && names.every((name) => !/^(?:a|at|not|more|less) /.test(name));
  const isShort = names.every((name) => name.length <= room);
  return new Map(
    names.map((name, at) => [name, isShort ? name : areClear ? initial(name) : String.fromCharCode(65 + at)]),
  );
}

/** The chance of drawing these kinds in any order, by choosing handfuls: a route that does not use the tree. */
function byHandfuls(fitting: readonly Path[], paths: readonly Path[], size: number): Expr | undefined {
  const handOf = ({ branches }: Path): string =>
    branches
      .map(({ name }) => name)
      .toSorted()
      .join();
  const hands = new Map(fitting.map((path) => [handOf(path), path.branches]));
  if (paths.some((path) => !path.fits && hands.has(handOf(path)))) return undefined;
  const ways = [...hands.values()].map((branches) =>
    times(
      ...[...new Set(branches)].map((branch) =>
        call('choose', num(branch.members.length), num(branches.filter((other) => other === branch).length)),
      ),
    ),
  );
  return quotient(sum(...ways), call('choose', num(size), num(paths[0]?.branches.length ?? 0)));
}

export function tree({ experiment: { trials, isIndependent }, event }: Question): Method | undefined {
  const [device] = trials;
  if (!device || !event.properties || trials.length > MOST_STAGES) return undefined;
  const { properties } = event;
  const kinds = branchesOf(device, properties);
  const stages = trials.map((other) => (other === device ? kinds : branchesOf(other, properties)));
  if (stages.reduce((size, { length }) => size * length, 1) > 1000) return undefined;
  const bottoms = trials.map(({ outcomes }, at) => outcomes.length - (isIndependent ? 0 : at));
  const total = bottoms.reduce((all, bottom) => all * bottom);
  const paths = combinations(stages)
    .map((branches): Path => {
      const tops = branches.map(
        (branch, at) =>
          branch.members.length -
          (isIndependent ? 0 : branches.slice(0, at).filter((other) => other === branch).length),
      );
      const fits = event.holds(branches.map(({ members }) => members[0] as Outcome));
      return { branches, tops, fits, ways: tops.reduce((all, top) => all * Math.max(0, top), 1) };
    })
    .filter(({ ways }) => ways > 0);
  const [fitting, others] = [paths.filter(({ fits }) => fits), paths.filter(({ fits }) => !fits)];
  const isByComplement = fitting.length > 2 && others.length > 0 && others.length < fitting.length;
  const used = isByComplement ? others : fitting;
  const drawn = paths.length <= MOST_PATHS ? paths : used;
  if (drawn.length === 0 || drawn.length > MOST_PATHS || !Number.isSafeInteger(total)) return undefined;

  const short = shortNames([...new Set(stages.flat().map(({ name }) => name))], trials.length === 2 ? 6 : 1);
  const key = [...short].filter(([name, letter]) => name !== letter).map(([name, letter]) => `${letter} is ${name}`);
  const chances = ({ tops }: Path): Expr[] => tops.map((top, at) => quotient(num(top), num(bottoms[at] ?? 1)));
  const share = (ways: number): Expr => quotient(num(ways), num(total));
  const waysOf = (some: readonly Path[]): number => some.reduce((all, { ways }) => all + ways, 0);
  const picture = (known: number, results: readonly Path[] = [], marked: readonly Path[] = []): Expr =>
    call(
      'probabilityTree',
      ...drawn.map((path) =>
        list([
          ...chances(path).flatMap((chance, at) => [
            quoted(short.get(path.branches[at]?.name ?? '') ?? ''),
            at < known ? chance : quoted('?'),
          ]),
          ...(results.includes(path) ? [share(path.ways)] : []),
        ]),
      ),
      ...positions(indicesWhere(drawn, (path) => marked.includes(path))),
    );
  const value = Rational.of(waysOf(fitting), total);
  const products = sum(...used.map((path) => times(...chances(path))));
  return {
    value,
    formula:
      (isIndependent ? undefined : byHandfuls(fitting, paths, device.outcomes.length)) ??
      (isByComplement ? difference(ONE, products) : products),
    opening:
      device.kind === 'coin'
        ? picture(0)
        : device.outcomes.length <= 20
          ? pictureOfOne(device, () => false)
          : barChart(
              kinds.map(({ name }) => (name.length > 8 || kinds.length > 4 ? (short.get(name) ?? name) : name)),
              kinds.map(({ members }) => members.length),
            ),
    teach(lesson, name) {
      const sample = (used[0] ?? drawn[0]) as Path;
      const [start, next] = sample.branches as [Branch, Branch];
      const sizes = kinds.map((kind) => `${kind.members.length} ${kind.name}`.replace(/ (?=\d)/, ' showing '));
      lesson.step({
        title: 'Start a tree',
        text: `${device.kind === 'coin' ? 'Heads and tails are equally likely.' : `The first time there are ${device.outcomes.length} equally likely outcomes: ${inWords(sizes)}.`} Each branch carries its probability.${key.length > 0 ? ` In the tree, ${inWords(key)}.` : ''}${drawn === paths ? '' : ' Only the paths that we need are drawn.'}`,
        picture: picture(1),
      });
      const second = chances(sample)[1] as Expr;
      lesson.step({
        title: 'Fill in the later branches',
        text: isIndependent
          ? `${stages[1] === kinds && (device.kind === 'bag' || device.kind === 'deck') ? 'What was drawn is put back' : 'One result does not affect the next'}, so every fork at a stage has the same probabilities.`
          : `What was drawn stays out. So ${bottoms[1]} are left for the second draw, with one fewer of the kind that came first.`,
        picture: picture(trials.length),
        task: blank(
          `The first is ${start.name}. What is the probability that the second is ${next.name}?`,
          num(Rational.of(sample.tops[1] ?? 0, bottoms[1])),
          second,
          isIndependent ? 'Has anything changed?' : 'How many of that kind are left, and how many in all?',
        ),
      });
      lesson.step({
        title: 'Multiply along the paths',
        text:
          used.length === 0
            ? `No path fits "${event.words}".`
            : `${isByComplement ? `It is quicker to find when "${event.words}" fails. That is on` : 'The event happens on'} ${counted(used.length, 'path')}. Each branch takes its share of the one before, so multiply along a path.`,
        claims: used.map((path) => equation(times(...chances(path)), share(path.ways))),
        picture: picture(trials.length, used, used),
      });
      const added = used.length > 1 ? [sum(...used.map(({ ways }) => share(ways)))] : [];
      const found = share(waysOf(used));
      const isSimplified = value.bottom === BigInt(total);
      lesson.line = name;
      lesson.step({
        title: isByComplement ? 'Subtract from 1' : used.length > 1 ? 'Add the paths' : 'Write the probability',
        text: `${used.length > 1 ? 'Only one path can happen, so their probabilities add.' : isByComplement ? '' : 'There is nothing to add to it.'}${isByComplement ? ' All the other paths fit, and they make up the rest of 1.' : ''}${isSimplified ? '' : ' Simplify the fraction.'}`.trim(),
        to: [
          ...(isByComplement ? [...added, found].map((part) => difference(ONE, part)) : added),
          share(waysOf(fitting)),
          num(value),
        ],
      });
      lesson.step({
        title: 'Check',
        text: 'One of the paths must happen, so those that fit and those that do not must add up to 1.',
        claims: [equation(sum(share(waysOf(fitting)), share(waysOf(others))), ONE)],
        picture: picture(trials.length, drawn, fitting),
      });
    },
  };
}
