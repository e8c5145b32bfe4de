// Two pictures of the four regions of two sets: both, the first only, the second only, neither.
import { sum } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { DiagramContext, DiagramKind } from '../../diagram.js';
import type { Drawn, Position } from '../../figure.js';
import { CHART_WIDTH, listOf, positionsIn, spoken } from '../chart-parts.js';
import { box, compared, words } from '../live/amounts.js';
import { inMotion } from '../live/motion.js';
import { stroke } from '../terms.js';

const [RADIUS, APART, MIDDLE, HEIGHT] = [80, 42, 112, 222];

function read(args: readonly Expr[], context: DiagramContext, headings: number) {
  const [[named, listed, marked, extra], motion] = inMotion(args, context);
  const [names, cells] = [listOf(named, headings, 'names', context).map(spoken), listOf(listed, 4, 'regions', context)];
  if (names.length < headings || cells.length < 4) context.fail(`Give ${headings} names and 4 regions.`);
  const description = `${names[0]} and ${names[1]}. In both, the first only, the second only and neither: ${cells.map(spoken).join(', ')}.`;
  return { names, cells, lit: positionsIn(marked, 4, context), extra, motion, description };
}

/** The left circle between its two crossings with the right one, by the near way or the far way. `side` −1 mirrors it. */
function edge(side: number, isFar: boolean): Position[] {
  const half = Math.acos(APART / RADIUS);
  const [sweep, count] = isFar ? [2 * half - 2 * Math.PI, 18] : [2 * half, 8];
  return Array.from({ length: count + 1 }, (_, at) => {
    const angle = -half + (sweep * at) / count;
    return [
      Math.round(CHART_WIDTH / 2 + side * (RADIUS * Math.cos(angle) - APART)),
      Math.round(MIDDLE + RADIUS * Math.sin(angle)),
    ];
  });
}

function outlineOf(region: number): Position[] {
  const loop = (there: Position[], back: Position[]): Position[] => [...there, ...back.reverse()];
  if (region === 0) return loop(edge(1, false), edge(-1, false));
  if (region < 3) return loop(edge(region === 1 ? 1 : -1, true), edge(region === 1 ? -1 : 1, false));
  const [middle, right, bottom] = [CHART_WIDTH / 2, CHART_WIDTH - 2, HEIGHT - 2];
  return [
    ...loop(edge(1, true), edge(-1, true)),
    [middle, 2],
    [right, 2],
    [right, bottom],
    [2, bottom],
    [2, 2],
    [middle, 2],
  ];
}

export const venn: DiagramKind = {
  name: 'venn',
  signature: 'venn([two names], [both, first only, second only, neither], [marked regions], members placed?)',
  summary: 'A Venn diagram. A region holds a count, "?" or a list of members.',
  example: 'venn(["A", "B"], [5, 13, "?", [1, 2]], [1])',
  isUnlisted: true,
  lower(args, context) {
    const { names, cells, lit, extra: placed, motion, description } = read(args, context, 2);
    const shaded = [...lit].map(
      (region): Drawn => ({
        kind: 'path',
        points: outlineOf(region),
        closed: true,
        color: 'green',
        stroke: 'none',
      }),
    );
    const circles = ([-1, 1] as const).flatMap((side, at): Drawn[] => {
      const color = at ? 'orange' : 'blue';
      return [
        { kind: 'arc', center: [CHART_WIDTH / 2 + side * APART, MIDDLE], radius: RADIUS, color, fill: 'none' },
        words(CHART_WIDTH / 2 + side * 76, 17, [names[at] as string], { color, bold: true }),
      ];
    });
    let before = 0;
    const contents = cells.flatMap((cell, region) => {
      const x = CHART_WIDTH / 2 + ([0, -80, 80, 128][region] as number);
      if (cell.kind !== 'list') return words(x, region < 3 ? MIDDLE : HEIGHT - 22, motion.valueOf(cell));
      const columns = cell.items.length > 5 ? 2 : 1;
      return cell.items.map((member, at) => {
        const rows = Math.ceil(cell.items.length / columns);
        const inside = [
          x + 28 * ((at % columns) - (columns - 1) / 2),
          MIDDLE + 18 * (Math.floor(at / columns) - (rows - 1) / 2),
        ] as const;
        const [across, down] =
          region < 3
            ? inside
            : [CHART_WIDTH - 20 - Math.min(28, 280 / cell.items.length) * (cell.items.length - 1 - at), HEIGHT - 15];
        return words(across, down, [spoken(member)], placed && { when: compared(placed, '>', before++) });
      });
    });
    const frame = box(2, 2, CHART_WIDTH - 2, HEIGHT - 2, { color: 'grey', fill: 'none' });
    return {
      width: CHART_WIDTH,
      height: HEIGHT,
      description: `A Venn diagram of ${description}`,
      shapes: [...shaded, frame, ...circles, ...contents],
    };
  },
};

export const twoWayTable: DiagramKind = {
  name: 'twoWayTable',
  signature:
    'twoWayTable([row, column, other row, other column, "total"], [four cells, by rows], [marked cells], "bare"?)',
  summary: 'A table of two rows and two columns, with every total that is known, unless it is bare.',
  example: 'twoWayTable(["boys", "walk", "girls", "bus", "total"], [12, 8, 10, "?"], [1, 2])',
  isUnlisted: true,
  lower(args, context) {
    const { names, cells, lit, extra: isBare, motion, description } = read(args, context, 5);
    const [columns, rise] = [[2, 88, 174, 260, 318], 40];
    const x = (column: number): number => ((columns[column] as number) + (columns[column + 1] as number)) / 2;
    const [rowsOf, columnsOf] = [
      [
        [0, 1],
        [2, 3],
        [0, 1, 2, 3],
      ],
      [
        [0, 2],
        [1, 3],
        [0, 1, 2, 3],
      ],
    ];
    const numbers = rowsOf.flatMap((inRow, row) =>
      columnsOf.map((inColumn, column) => {
        const own = cells.filter((_, at) => inRow.includes(at) && inColumn.includes(at));
        const caption =
          own.some(({ kind }) => kind === 'text') || (isBare && own.length > 1) ? ['?'] : [motion.worked(sum(...own))];
        return words(x(column + 1), rise * (row + 1.5), caption, { bold: own.length > 1 });
      }),
    );
    const shaded = [...lit].map((at) =>
      box(
        columns[1 + (at % 2)] as number,
        rise * (1 + (at >> 1)),
        columns[2 + (at % 2)] as number,
        rise * (2 + (at >> 1)),
        { color: 'green', stroke: 'none' },
      ),
    );
    const headings = [0, 2, 4].flatMap((name, at) => [
      words(x(0), rise * (at + 1.5), [names[name] as string], { color: 'blue' }),
      words(x(at + 1), rise / 2, [names[Math.min(4, name + 1)] as string], { color: 'orange' }),
    ]);
    const rules = [1, 2, 3].flatMap((at) => [
      stroke(2, rise * at, 318, rise * at, { color: 'grey' }),
      stroke(columns[at] as number, 4, columns[at] as number, 4 * rise, { color: 'grey' }),
    ]);
    return {
      width: CHART_WIDTH,
      height: 4 * rise + 2,
      description: `A two-way table of ${description}`,
      shapes: [...shaded, ...rules, ...headings, ...numbers],
    };
  },
};
