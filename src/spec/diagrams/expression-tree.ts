import { equation, quoted, unbracketed } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { sameTree } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import { type Operation, operationOf } from './operations.js';
import { mathAt, mathHeight, mathWidth, rectangle, stroke, total } from './terms.js';

const WIDTH = 320;
const MOST_LEVELS = 6;
const GAP = 8;
const LABELS = new Map(
  Object.entries({ '^': 'power', abs: '| |', sqrt: '√', cbrt: '∛', factorial: '!', percent: '%', degrees: '°' }),
);

export const signOf = ({ sign }: Operation): string => LABELS.get(sign) ?? sign;

interface Branch {
  readonly expr: Expr;
  readonly key: string;
  readonly label: Expr;
  readonly children: readonly Branch[];
}

function grow(expr: Expr, key: string): Branch {
  const operation = operationOf(expr);
  if (!operation) return { expr, key, label: unbracketed(expr), children: [] };
  const children = operation.operands.map((operand, at) => grow(operand, key + at));
  return { expr, key, label: quoted(signOf(operation)), children };
}

/** The branches from the root down to the first one that is `wanted`. */
function pathTo(branch: Branch, wanted: Expr): Branch[] | undefined {
  const operation = operationOf(branch.expr);
  if (sameTree(operation?.rebuild(operation.operands) ?? branch.expr, wanted) || sameTree(branch.expr, wanted))
    return [branch];
  for (const child of branch.children) {
    const path = pathTo(child, wanted);
    if (path) return [branch, ...path];
  }
  return undefined;
}

const boxWidth = ({ label }: Branch): number => Math.max(30, mathWidth(label) + 12);
const boxHeight = ({ label }: Branch): number => Math.max(28, mathHeight(label) + 8);
const widthOf = (branch: Branch): number => Math.max(boxWidth(branch) + GAP, total(branch.children.map(widthOf)));
const levelsOf = (branches: readonly Branch[]): (readonly Branch[])[] =>
  branches.length === 0 ? [] : [branches, ...levelsOf(branches.flatMap(({ children }) => children))];

function prune(branch: Branch, depth: number, keep: readonly Branch[]): Branch {
  if (depth > 0 || keep.includes(branch)) {
    return { ...branch, children: branch.children.map((child) => prune(child, depth - 1, keep)) };
  }
  if (branch.children.length === 0) return branch;
  const folded = unbracketed(branch.expr);
  return { ...branch, label: mathWidth(folded) < 80 ? folded : quoted('…'), children: [] };
}

/** As much of the tree as fits: far branches fold up first, then the view closes in on the marked one. */
function trimToFit(root: Branch, path: readonly Branch[]): Branch {
  let view = root;
  for (const top of path.length > 0 ? path : [root]) {
    for (let depth = MOST_LEVELS - 1; depth > 0; depth--) {
      view = prune(top, depth, path);
      if (widthOf(view) <= WIDTH && levelsOf([view]).length <= MOST_LEVELS) return view;
    }
  }
  return view;
}

export const expressionTree: DiagramKind = {
  name: 'expressionTree',
  signature: 'expressionTree(expression, branch?, value?)',
  summary: 'An expression as a tree. The branch is lit, or folded into its value. Part: branch.',
  example: 'expressionTree(3 + 4 × 2, 4 × 2, 8)',
  lower([expr, marked, value], context) {
    if (!expr) return context.fail('An expression tree needs an expression.', 'Write expressionTree(3 + 4 × 2).');
    const whole = grow(expr, 'node');
    const path = marked ? pathTo(whole, marked) : [];
    if (!path) return context.fail(`${pretty(marked ?? expr)} is not a branch of ${pretty(expr)}.`);
    const lit = path.at(-1);
    if (lit && value) {
      const was: Branch = { expr: lit.expr, key: `${lit.key}was`, label: unbracketed(lit.expr), children: [] };
      Object.assign(lit, { label: unbracketed(value), children: mathWidth(was.label) < 150 ? [was] : [] });
    }
    const root = trimToFit(whole, path);
    const levels = levelsOf([root]);
    const heights = levels.map((level) => Math.max(...level.map(boxHeight)));
    const rise = Math.min(26, (290 - total(heights)) / levels.length);
    const spread = Math.min(1.7, Math.max(1, WIDTH / widthOf(root)));
    const width = Math.max(WIDTH, widthOf(root));

    const shapes: Drawn[] = [];
    const place = (branch: Branch, left: number, level: number): { x: number; top: number } => {
      const { key, children, label } = branch;
      const isLit = lit !== undefined && key.startsWith(lit.key);
      const isSign = children.length > 0 && label.kind === 'text';
      const isPast = key.endsWith('was');
      const look: Look = isLit ? { color: 'orange', part: 'branch' } : { color: context.color ?? 'blue' };
      let edge = left + (spread * (widthOf(branch) - total(children.map(widthOf)))) / 2;
      const below = children.map((child) => {
        edge += spread * widthOf(child);
        return place(child, edge - spread * widthOf(child), level + 1);
      });
      const [wide, high] = [boxWidth(branch), boxHeight(branch)];
      const middle = below.length > 0 ? total(below.map(({ x }) => x)) / below.length : left;
      const x = Math.round(
        below.length > 0
          ? Math.min(Math.max(middle, left + wide / 2), left + spread * widthOf(branch) - wide / 2)
          : left + (spread * widthOf(branch)) / 2,
      );
      const y = Math.round(4 + total(heights.slice(0, level)) + level * rise + (heights[level] ?? 0) / 2);
      const frame: Look = {
        ...look,
        key,
        ...((isSign || isPast) && { fill: 'none' }),
        ...(isPast && { stroke: 'dashed' }),
      };
      shapes.push(
        ...below.map((end, at) =>
          stroke(x, y + high / 2, end.x, end.top, { color: isLit ? 'orange' : 'grey', key: `${key}${at}edge` }),
        ),
        isSign
          ? { kind: 'arc', center: [x, y], radius: wide / 2 + (wide > 34 ? 2 : 0), radiusY: high / 2, ...frame }
          : rectangle(x - wide / 2, y - high / 2, wide, high, frame),
        mathAt(x, y, label, { color: 'ink', key: `${key}text` }),
      );
      return { x, top: y - high / 2 };
    };
    place(root, (width - spread * widthOf(root)) / 2, 0);
    return {
      width,
      height: Math.ceil(8 + total(heights) + rise * (levels.length - 1)),
      description: `A tree of the operations in ${pretty(expr)}.${marked ? ` The branch ${pretty(marked)} is lit.` : ''}`,
      shapes,
      claims: marked && value ? [equation(marked, value)] : [],
    };
  },
};
