import { unbracketed, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { Caption, Drawn } from '../../figure.js';
import { signOf } from '../expression-tree.js';
import { captionHeight, captionWidth } from '../measure.js';
import { operationOf } from '../operations.js';
import { rectangle, stroke, total } from '../terms.js';
import { words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, GAP, RISE] = [320, 6, 26];

interface Node {
  readonly caption: Caption;
  readonly moves: boolean;
  readonly sign?: string;
  readonly children: readonly Node[];
}

const boxWidth = ({ caption, sign = '' }: Node): number =>
  Math.max(28, captionWidth(caption) + 10, captionWidth([sign]));
const widthOf = (node: Node): number => Math.max(boxWidth(node) + GAP, total(node.children.map(widthOf)));

/** A tree of operations in which every branch shows what it comes to. What a handle changes is lit. */
export const liveTree: Lowering = ([expr = ZERO], motion) => {
  let high = 24;
  const grow = (part: Expr, depth: number): Node => {
    const operation = depth < 6 ? operationOf(part) : undefined;
    const moves = motion.handlesIn(part).length > 0;
    const caption = [operation || moves ? motion.worked(unbracketed(part)) : { math: unbracketed(part) }];
    high = Math.max(high, captionHeight(caption) + 4);
    const children = operation?.operands.map((operand) => grow(operand, depth + 1)) ?? [];
    return { caption, moves, sign: operation && signOf(operation), children };
  };
  const root = grow(expr, 0);
  const width = Math.max(WIDTH, widthOf(root));
  const spread = Math.min(2.2, width / widthOf(root));
  const shapes: Drawn[] = [];
  let height = 0;
  const place = (node: Node, left: number, top: number): number => {
    const { caption, children, sign, moves } = node;
    const [x, half] = [Math.round(left + (spread * widthOf(node)) / 2), boxWidth(node) / 2];
    const color = moves ? 'orange' : 'blue';
    let edge = x - (spread * total(children.map(widthOf))) / 2;
    for (const [at, child] of children.entries()) {
      const below = place(child, edge, top + high + RISE);
      const from = children.length > 1 ? x + (at === 0 ? -half : half) : x;
      shapes.push(stroke(from, top + high, below, top + high + RISE, { color: 'grey', stroke: 'thin' }));
      edge += spread * widthOf(child);
    }
    shapes.push(
      rectangle(x - half, top, 2 * half, high, { color }),
      words(x, top + high / 2, caption, { color: 'ink' }),
    );
    const beside = children.length > 1 ? {} : ({ align: 'start' } as const);
    if (sign) shapes.push(words(beside.align ? x + 6 : x, top + high + 11, [sign], { color: 'ink', ...beside }));
    height = Math.max(height, top + high + 2);
    return x;
  };
  place(root, (width - spread * widthOf(root)) / 2, 2);
  return { width, height, description: 'A tree of the operations, with the value of each branch.', shapes };
};
