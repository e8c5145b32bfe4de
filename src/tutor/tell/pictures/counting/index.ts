import { call, list, num, quoted, quotient } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { within } from '../../../solve/chance/experiment.js';
import type { Branching, Listing, Staged } from '../../../solve/counting/ids.js';
import { figured, filled, formula } from '../../../solve/formula.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Canvas, Pictures, Play, Plays } from '../../canvas.js';
import { COUNTING_CAPTIONS as CAPTIONS } from '../../english/counting/index.js';
import { ordinal } from '../../english/phrases.js';
import { defineNames } from '../board.js';
import { barChart, chipRow, positions } from '../chance/charts.js';
import { chain, readout, worked } from '../handles.js';

const MOST_IN_GRID = 8;
const stageNames = ({ ways, kinds }: Staged): readonly string[] => kinds ?? ways.map((_, at) => ordinal(at + 1));
const facesOf = (device: 'coin' | 'die'): readonly string[] => (device === 'coin' ? CAPTIONS.sides : [...'123456']);

function outcomes({ devices }: Listing): Expr {
  if (devices.join() === 'die,die') return formula('outcomeGrid(a in 1..6, b in 1..6)');
  return chipRow(
    devices.reduce((sofar, device) => sofar.flatMap((start) => facesOf(device).map((face) => start + face)), ['']),
  );
}

function tree({ chances, misses, paths, marked, events }: Branching, stage: number): Expr {
  const branch = (at: number, happens: boolean): Expr[] => [
    quoted(happens ? (events?.[at] ?? CAPTIONS.yes) : CAPTIONS.no(events?.[at])),
    (happens ? chances : misses)[at] as Expr,
  ];
  const rows = paths.map((path, at) =>
    list([...branch(0, at < 2), ...branch(1, at % 2 === 0), ...(stage > 0 ? [path] : [])]),
  );
  return call('probabilityTree', ...rows, ...positions(stage > 1 ? marked : []));
}

/** A square of side 1, with one event as a share of its width and the other of its height. */
const overlap = (canvas: Canvas, across: Expr, up: Expr): string[] => [
  canvas.styled(figured`rectangle(0, 0, 1, 1)`, { color: 'grey', fill: 'none' }),
  canvas.styled(figured`rectangle(0, 0, ${across}, 1)`, { color: 'blue' }),
  canvas.styled(figured`rectangle(0, 0, 1, ${up})`, { color: 'orange' }),
  canvas.styled(figured`segment((0, 0), (${across}, 0))`, { color: 'blue', label: `{${print(across)}}` }),
  canvas.styled(figured`segment((0, 0), (0, ${up}))`, { color: 'orange', label: `{${print(up)}}` }),
];

function freeChances({ args }: { args: { chances: readonly Expr[] } }, canvas: Canvas): Play {
  const [p, q] = [CAPTIONS.first, CAPTIONS.second].map((label, at) =>
    canvas.handle(label, 0.05, 0.95, Math.round(20 * approximate(args.chances[at] as Expr)) / 20, 0.05),
  ) as [Expr, Expr];
  return { only: [...overlap(canvas, p, q), readout(chain(by(p, q), worked(by(p, q))))], text: CAPTIONS.changeChances };
}

export const pictures: Pictures = {
  'pose-ways'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.ways);
    return [barChart(stageNames(args), args.ways)];
  },
  'multiply-the-ways'({ args: { ways, kinds } }) {
    if (!kinds || ways.length !== 2 || ways.some((count) => count > MOST_IN_GRID)) return undefined;
    const [rows, columns] = ways.map((count, at) => within(formula(at ? 'b' : 'a'), filled`1..${num(count)}`)) as [
      Expr,
      Expr,
    ];
    return [call('outcomeGrid', rows, columns)];
  },
  'pose-sample-space'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.outcomes);
    return [chipRow(facesOf(args.devices[0] ?? 'coin'))];
  },
  'list-the-outcomes': ({ args }) => [outcomes(args)],
  'pose-two-chances'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.chance);
    return [tree(args, 0)];
  },
  'multiply-along-branches': ({ args }) => [tree(args, 1)],
  'add-the-paths': ({ args }) => [tree(args, 2)],
  'pose-independence': ({ args: { chances } }, canvas) => overlap(canvas, chances[0] as Expr, chances[1] as Expr),
};

export const closings: Plays = {
  'pose-ways'({ args }, canvas) {
    const { ways, kinds, isOrdered } = args;
    const [start = 1] = ways;
    const first = canvas.handle(kinds?.[0] ?? CAPTIONS.things, kinds ? 1 : ways.length, start + 5, start);
    const stages = ways.map((count, at) => (at === 0 ? first : kinds ? num(count) : filled`${first} - ${num(at)}`));
    const all = by(...stages.map(worked));
    const [shown, exact] = [all, by(...stages)].map((top) =>
      isOrdered ? top : quotient(top, filled`${num(ways.length)}!`),
    ) as [Expr, Expr];
    return {
      only: [barChart(stageNames(args), stages), readout(chain(shown, worked(exact)))],
      text: kinds ? CAPTIONS.changeCount : CAPTIONS.changeThings,
    };
  },
  'list-the-outcomes'({ args: { devices } }, canvas) {
    const dice = devices.filter((device) => device === 'die');
    const coins = canvas.handle(CAPTIONS.coins, 0, 5, devices.length - dice.length);
    const all = by(...dice.map(() => num(6)), filled`2^${coins}`);
    return {
      only: [call('fractionBars', filled`1/2^${coins}`), readout(chain(quoted(CAPTIONS.outcomes), all, worked(all)))],
      text: CAPTIONS.addCoins,
    };
  },
  'add-the-paths': freeChances,
  'judge-independence': freeChances,
};
