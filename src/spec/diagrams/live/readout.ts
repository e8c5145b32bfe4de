import { not, relation, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Comparison, Expr, RelationNode } from '../../../expr/tree.js';
import { childrenOf, sameTree } from '../../../expr/walk.js';
import type { DiagramKind } from '../../diagram.js';
import type { Caption, Drawn, Look } from '../../figure.js';
import { OPPOSITES } from '../../statements.js';
import { captionHeight, captionWidth } from '../measure.js';
import { words } from './amounts.js';
import { inMotion, type Motion } from './motion.js';

const [WIDTH, GAP] = [320, 6];

/** A chain of sides, broken before a sign wherever it would not fit. */
function rowsOf({ sides, ops }: RelationNode, motion: Motion): Caption[] {
  const rows: Caption[] = [];
  for (const [at, side] of sides.entries()) {
    const sign = at === 0 ? [] : [` ${pretty(relation(ZERO, ops[at - 1] as Comparison, ZERO)).slice(2, -2)} `];
    const next = [...sign, side.kind === 'text' ? side.text : motion.filled(side)];
    const longer = [...(rows.at(-1) ?? []), ...next];
    if (at > 0 && captionWidth(longer) <= WIDTH) rows[rows.length - 1] = longer;
    else rows.push(next);
  }
  return rows;
}

export const readout: DiagramKind = {
  name: 'readout',
  signature: 'readout(statement, …, "test"?)',
  summary: 'Proved working with the values put in and each value(…) worked out. A "test" turns green when true.',
  example: 'readout(2*(t + 1) = value(2t) + 2)',
  lower(args, context) {
    const [own, motion] = inMotion(args, context);
    const isTest = own.at(-1)?.kind === 'text';
    const statements = own.slice(0, isTest ? -1 : undefined);
    const shapes: Drawn[] = [];
    const claims: Expr[] = [];
    let y = 0;
    const write = (statement: RelationNode, top: number, look: Look): number =>
      rowsOf(statement, motion).reduce((from, caption) => {
        shapes.push(words(WIDTH / 2, from + (captionHeight(caption) + GAP) / 2, caption, { bold: isTest, ...look }));
        return from + captionHeight(caption) + GAP;
      }, top);
    for (const statement of statements) {
      if (statement.kind !== 'relation') return context.fail(`${pretty(statement)} is no equation or inequality.`);
      // Words name a line, and are no part of what it says.
      const start = statement.sides[0]?.kind === 'text' ? 1 : 0;
      const { sides, ops } = motion.valued(statement) as RelationNode;
      const links = ops
        .slice(start)
        .map((op, at) => relation(sides[start + at] as Expr, op, sides[start + at + 1] as Expr));
      const holds = isTest ? links.pop() : undefined;
      claims.push(
        ...links.filter((link) => !sameTree(...(childrenOf(link) as [Expr, Expr])) || ops.join().replace(/[=,]/g, '')),
      );
      if (holds) {
        const failing = { ...statement, ops: ops.with(-1, OPPOSITES[ops.at(-1) as Comparison] ?? '=') };
        write(failing, y, { color: 'red', when: not(holds) });
      }
      y = write(statement, y, holds ? { color: 'green', when: holds } : {});
    }
    return { width: WIDTH, height: y, description: 'The working, with the present values put in.', shapes, claims };
  },
};
