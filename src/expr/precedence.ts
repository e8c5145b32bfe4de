import type { Expr } from './tree.js';

/** How tightly each construction holds together when written on one line. */
export const LEVEL = {
  arrow: 1,
  or: 2,
  and: 3,
  not: 4,
  relation: 5,
  ratio: 6,
  sum: 7,
  negative: 8,
  product: 9,
  power: 10,
  atom: 11,
} as const;

const CALL_LEVELS = new Map<string, number>([
  ['ratio', LEVEL.ratio],
  ['through', LEVEL.ratio],
  ['plusminus', LEVEL.sum],
  ['factorial', LEVEL.power],
  ['percent', LEVEL.power],
  ['degrees', LEVEL.power],
]);

export function levelOf(expr: Expr): number {
  switch (expr.kind) {
    case 'logic':
      return expr.op === 'implies' || expr.op === 'iff' ? LEVEL.arrow : LEVEL[expr.op];
    case 'relation':
      return LEVEL.relation;
    case 'sum':
      return expr.style === 'mixed' ? LEVEL.product : LEVEL.sum;
    case 'neg':
      return LEVEL.negative;
    case 'product':
    case 'quotient':
      return LEVEL.product;
    case 'power':
      return LEVEL.power;
    case 'call':
      return CALL_LEVELS.get(expr.name) ?? LEVEL.atom;
    default:
      return LEVEL.atom;
  }
}
