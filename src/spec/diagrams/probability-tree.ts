import { equation, product } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import { CHART_WIDTH, listOf, positionsIn, spoken } from './chart-parts.js';
import { mathAt, mathWidth, stroke } from './terms.js';

export const MOST_PATHS = 9;
export const MOST_STAGES = 5;
const ROW = 32;

interface Path {
  readonly branches: readonly { readonly name: Expr; readonly chance: Expr }[];
  readonly result?: Expr;
}

function pathOf(arg: Expr, context: DiagramContext): Path {
  const items = listOf(arg, 2 * MOST_STAGES + 1, 'names and chances', context);
  const branches = items.flatMap((name, at) => {
    const chance = items[at + 1];
    return at % 2 === 0 && chance ? { name, chance } : [];
  });
  if (branches.length === 0) context.fail(`${pretty(arg)} is no path.`, 'Write a path as ["H", 1/2, "T", 1/2].');
  return { branches, result: items[2 * branches.length] };
}

/** Fractions go on one line, as the branches are too close for stacked ones. */
const inline = (value: Expr): Expr => ({ kind: 'text', text: spoken(value) });

export const probabilityTree: DiagramKind = {
  name: 'probabilityTree',
  signature: 'probabilityTree(["name", chance, "name", chance, …, product?], …, [marked paths]?)',
  summary:
    'A list for each path, with short names. Paths that start alike share branches. "?" hides a chance. Part: marked.',
  example: 'probabilityTree(["R", 3/5, "R", 2/4, 6/20], ["R", 3/5, "B", 2/4], ["B", 2/5], [1])',
  lower(args, context) {
    const isPath = (arg: Expr): boolean => arg.kind !== 'list' || arg.items[0]?.kind === 'text';
    const paths = args.filter(isPath).map((arg) => pathOf(arg, context));
    if (paths.length === 0 || paths.length > MOST_PATHS) context.fail(`Give 1 to ${MOST_PATHS} paths.`);
    const marked = positionsIn(
      args.find((arg) => !isPath(arg)),
      paths.length,
      context,
    );
    const stages = Math.max(...paths.map(({ branches }) => branches.length));
    const every = paths.flatMap(({ branches }) => branches);
    const nameRoom = Math.max(...every.map(({ name }) => mathWidth(name))) + 6;
    const chanceRoom = Math.max(...every.map(({ chance }) => mathWidth(inline(chance))));
    const narrowest = nameRoom + chanceRoom + 3;
    const wanted = Math.max(48, ...paths.map(({ result }) => (result ? mathWidth(inline(result)) + 10 : 0)));
    // Products that would make the tree too wide to read are proved, but not written.
    const resultRoom = 6 + stages * narrowest + wanted <= CHART_WIDTH ? wanted : 0;
    const span = Math.max(narrowest, Math.min(125, (CHART_WIDTH - 6 - resultRoom) / stages));
    const row = paths.length <= 4 ? 1.5 * ROW : ROW;
    const y = (rows: readonly number[]): number => 6 + row * (0.5 + ((rows[0] ?? 0) + (rows.at(-1) ?? 0)) / 2);
    const lookOf = (rows: readonly number[]): Look =>
      rows.some((at) => marked.has(at))
        ? { color: 'orange', part: 'marked' }
        : { color: marked.size > 0 ? 'grey' : (context.color ?? 'blue') };

    const shapes: Drawn[] = [];
    const grow = (rows: readonly number[], stage: number): void => {
      const branchAt = (at: number) => paths[at]?.branches[stage];
      for (const first of rows) {
        const branch = branchAt(first);
        const alike = rows.filter(
          (at) => branch && spoken(branchAt(at)?.name ?? branch.chance) === spoken(branch.name),
        );
        if (!branch || alike[0] !== first) continue;
        if (alike.some((at) => spoken(branchAt(at)?.chance ?? branch.chance) !== spoken(branch.chance)))
          context.fail(`The branch to ${spoken(branch.name)} has two different chances.`);
        // Each branch forks, then runs level under its chance.
        const [left, right] = [4 + stage * span, 4 + (stage + 1) * span - nameRoom];
        const [level, look] = [y(alike), lookOf(alike)];
        const bend = right - chanceRoom;
        const line: Look = { ...look, ...(look.part && { stroke: 'thick' }) };
        shapes.push(
          stroke(left, y(rows), bend, level, line),
          stroke(bend, level, right, level, line),
          mathAt(bend + chanceRoom / 2, level - 11, inline(branch.chance), look),
          mathAt(right + nameRoom / 2, level, branch.name, { color: 'ink' }),
        );
        grow(alike, stage + 1);
      }
    };
    grow([...paths.keys()], 0);
    const claims = paths.flatMap(({ branches, result }, at) => {
      if (!result) return [];
      if (resultRoom > 0)
        shapes.push(mathAt(6 + stages * span + resultRoom / 2, y([at]), inline(result), lookOf([at])));
      const chances = branches.map(({ chance }) => chance);
      return [result, ...chances].some(({ kind }) => kind === 'text') ? [] : equation(product(...chances), result);
    });
    const told = paths.map(({ branches }) =>
      branches.map(({ name, chance }) => `${spoken(name)} (${spoken(chance)})`).join(' then '),
    );
    return {
      width: Math.max(CHART_WIDTH, 6 + stages * span + resultRoom),
      height: paths.length * row + 8,
      description: `A tree with the paths ${told.join('; ')}.`,
      shapes,
      claims,
    };
  },
};
