import { decimal } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { visit } from '../expr/walk.js';
import { spend } from '../kernel/budget.js';
import { conjunctsOf, isStatedInteger, statedRange } from '../kernel/finite-cases.js';
import { BINDERS } from '../kernel/functions.js';
import type { Point } from '../kernel/proof.js';
import { signBit, ZERO } from '../kernel/signs.js';
import { requiredValues, type Statement, valuesOf, whereDefined } from '../kernel/statement.js';
import { hasProperty } from '../kernel/whole-numbers.js';

/** A guess at the truth of a statement, in floating point. It only chooses which points the kernel looks at. */
export function seemsTrue(statement: Statement, values: ReadonlyMap<string, number>): boolean {
  spend(0.25);
  switch (statement.kind) {
    case 'compare': {
      const [left, right] = [approximate(statement.left, values), approximate(statement.right, values)];
      const isLevel = Math.abs(left - right) <= 1e-9 * (1 + Math.abs(left));
      return !Number.isNaN(left - right) && ((isLevel ? ZERO : signBit(left - right)) & statement.signs) !== 0;
    }
    case 'is': {
      const value = approximate(statement.value, values);
      if (statement.property === 'rational') return !Number.isNaN(value);
      return Number.isSafeInteger(value) && hasProperty(statement.property, Rational.of(value));
    }
    case 'and':
      return statement.parts.every((part) => seemsTrue(part, values));
    case 'or':
      return statement.parts.some((part) => seemsTrue(part, values));
    case 'not':
      return !seemsTrue(statement.part, values);
    case 'holds':
      return seemsTrue(statement.part, values);
    case 'defined':
      return requiredValues(statement.part).every((value) => !Number.isNaN(approximate(value, values)));
    default:
      return seemsTrue(whereDefined(statement), values);
  }
}

/** Whether exact values are slow to work out at this size, and floating point is possible. */
export const isLarge = (size: number): boolean => size > 600 && size < Infinity;

/** The number of nodes. A sum or a count has no end of them. */
export function sizeOf(...values: Expr[]): number {
  let size = 0;
  for (const value of values) {
    visit(value, (node: Expr) => {
      spend(0.25);
      size += node.kind === 'call' && BINDERS.has(node.name) ? Infinity : 1;
    });
  }
  return size;
}

const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19].map(Math.sqrt);

/** Points spread over the stated ranges, coarse ones first, at which a statement seems to be true. */
export function* likelyPoints(statement: Statement, symbols: readonly string[]): Generator<Point> {
  const size = sizeOf(...valuesOf(statement));
  const known = conjunctsOf(statement);
  const axes = symbols.map((name) => ({ name, ...statedRange(known, name), isWhole: isStatedInteger(known, name) }));
  for (let count = 1; count <= 4000 && size < Infinity && symbols.length > 0; count++) {
    spend(1 + size / 4);
    const coordinates = axes.map(({ name, low, high, isWhole }, at): [string, number] => {
      const share = (count * (STRIDES[at % STRIDES.length] as number) * (1 + Math.floor(at / STRIDES.length))) % 1;
      const reach = 3 + count / 20;
      const from = low?.toNumber() ?? (high ? high.toNumber() - reach : -reach);
      const to = high?.toNumber() ?? from + (low ? reach : 2 * reach);
      const places = isWhole ? 0 : Math.ceil(Math.log10((count * 2) / (to - from)));
      return [name, Number((from + share * (to - from)).toFixed(Math.min(Math.max(places || 0, 0), 60)))];
    });
    if (!coordinates.every(([, value]) => Number.isFinite(value)) || !seemsTrue(statement, new Map(coordinates)))
      continue;
    yield { values: new Map(coordinates.map(([name, value]) => [name, decimal(Rational.fromNumber(value))])) };
  }
}
