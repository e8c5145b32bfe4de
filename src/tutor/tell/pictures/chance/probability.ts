import { call, list, num, quoted } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { MOST_CHIPS } from '../../../../spec/diagrams/chips.js';
import { allRanges, type Device, LETTERS, type Outcome, rangesOf } from '../../../solve/chance/experiment.js';
import type { Branch, Listing, Path, Rules, Tally, Tree } from '../../../solve/chance/ids.js';
import type { Pictures } from '../../canvas.js';
import { branchName, CAPTIONS, eventName, shortNames } from '../../english/chance/probability.js';
import { barChart, chipRow, indicesWhere, positions } from './charts.js';

const labelOf = ({ label, value }: Outcome): string | number => value ?? label;

function oneTrial(device: Device, fits: readonly boolean[] = [], statement?: Expr): Expr {
  const { outcomes, things } = device;
  if (device.device === 'deck')
    return call('outcomeGrid', ...rangesOf(device, LETTERS[0] as Expr), ...(statement ? [statement] : []));
  const areWords = outcomes.some(
    ({ label }) => label.length > 2 && !/^(?:red|blue|green|yellow|orange|purple)$/.test(label),
  );
  if (outcomes.length <= (areWords ? 24 : MOST_CHIPS))
    return chipRow(outcomes.map(labelOf), indicesWhere(fits, Boolean));
  if (things) {
    const marked = indicesWhere(things, ({ name }) => fits[outcomes.findIndex(({ label }) => label === name)] === true);
    return barChart(
      things.map(({ name }) => name),
      things.map(({ count }) => count),
      marked,
    );
  }
  const ways = fits.filter(Boolean).length;
  const ends = [...outcomes.slice(0, 3).map(labelOf), '…', ...outcomes.slice(-2).map(labelOf)];
  return statement ? barChart(CAPTIONS.fitOrNot, [ways, outcomes.length - ways], [0]) : chipRow(ends);
}

const startsOf = ({ experiment }: Listing) => (experiment.trials[0] as Device).outcomes.map(labelOf);
export const grid = ({ experiment }: Listing, ...parts: (Expr | undefined)[]): Expr =>
  call(
    'outcomeGrid',
    ...allRanges(experiment),
    ...parts.filter((part) => part !== undefined),
    ...CAPTIONS.sides(experiment).map(quoted),
  );

function rows(listing: Listing, statement?: Expr): Expr[] {
  const { hasGrid, cell, counts, experiment } = listing;
  const marked = statement ? indicesWhere(counts, (count) => count > 0) : [];
  return [
    hasGrid
      ? grid(listing, cell, statement)
      : barChart(startsOf(listing), counts, marked, CAPTIONS.sides(experiment)[0] as string),
  ];
}

const tally = ({ device, property, ways }: Tally, marked?: readonly number[]): Expr[] => [
  barChart(
    [...ways.keys()],
    ways.map((amount) => num(amount)),
    marked,
    CAPTIONS.hits(device, property),
  ),
];

/** A tree with the chances of so many stages filled in. */
function treeOf(tree: Tree, known = Infinity, results: readonly Path[] = [], marked = results): Expr[] {
  const short = shortNames(tree);
  const pathOf = (path: Path): Expr =>
    list([
      ...path.chances.flatMap((chance, at) => [
        quoted(short.get(branchName(path.branches[at] as Branch)) ?? ''),
        at < known ? chance : quoted('?'),
      ]),
      ...(results.includes(path) ? [path.chance] : []),
    ]);
  return [
    call(
      'probabilityTree',
      ...tree.drawn.map(pathOf),
      ...positions(indicesWhere(tree.drawn, (path) => marked.includes(path))),
    ),
  ];
}

function openingOf({ experiment: { trials }, opening }: Rules['pose-probability']): Expr[] {
  const [device] = trials as [Device];
  if (opening.by === 'binomial') return [chipRow(trials.map(CAPTIONS.either))];
  if (opening.by === 'listing')
    return [opening.listing.hasGrid ? grid(opening.listing) : chipRow(startsOf(opening.listing))];
  if (opening.by !== 'tree') return [oneTrial(device)];
  if (device.outcomes.length <= 20) return device.outcomes.length === 2 ? treeOf(opening.tree, 0) : [oneTrial(device)];
  const [kinds = [], short] = [opening.tree.stages[0], shortNames(opening.tree)];
  const names = kinds
    .map(branchName)
    .map((name) => (name.length > 8 || kinds.length > 4 ? (short.get(name) ?? name) : name));
  return [
    barChart(
      names,
      kinds.map(({ size }) => size),
    ),
  ];
}

export const probability: Pictures = {
  'pose-probability'({ args }, canvas, context) {
    const name = eventName(context);
    canvas.define(args.named.name, {
      is: print(args.named.is),
      name: /^[\w ]{1,22}$/.test(name) ? `P(${name})` : CAPTIONS.chances.title,
    });
    return openingOf(args);
  },
  'count-single-fits': ({ args }) => [oneTrial(args.device, args.fits, args.statement)],
  'count-rows': ({ args }) => rows(args),
  'count-fitting-rows': ({ args }) => rows(args, args.statement),
  'count-repeated-rows': ({ args }) => [chipRow(new Array(args.count).fill(args.size))],
  'sort-rows-by-hits': ({ args }) => tally(args),
  'add-fitting-bars': ({ args }) => tally(args, args.allowed),
  'start-probability-tree': ({ args }) => treeOf(args, 1),
  'fill-probability-tree': ({ args }) => treeOf(args),
  'multiply-along-paths': ({ args }) => treeOf(args, Infinity, args.used),
  'check-all-paths': ({ args }) =>
    treeOf(
      args,
      Infinity,
      args.drawn,
      args.drawn.filter(({ fits }) => fits),
    ),
  'scale-up-to-tries'({ args: { chance, tries, expected } }) {
    const [top = chance, bottom = num(1)] = childrenOf(chance);
    return [call('doubleNumberLine', ...CAPTIONS.tries.map(quoted), list([bottom, top]), list([tries, expected]))];
  },
};
