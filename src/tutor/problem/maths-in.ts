import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';

/** A field that every tree of a kind has. Facts and asks have kinds too, so the kind alone would not tell. */
const HALLMARKS: Readonly<Record<Expr['kind'], string>> = {
  number: 'value',
  symbol: 'name',
  constant: 'name',
  neg: 'arg',
  sum: 'terms',
  product: 'factors',
  quotient: 'bottom',
  power: 'exponent',
  call: 'args',
  relation: 'ops',
  logic: 'op',
  list: 'items',
  text: 'text',
};

function isMaths(value: object): value is Expr {
  const { kind, value: amount } = value as { kind?: Expr['kind']; value?: unknown };
  return kind === 'number' ? amount instanceof Rational : kind !== undefined && (HALLMARKS[kind] ?? '') in value;
}

/** A copy of any part of a Problem, with each piece of maths changed and each empty field left out. */
export function mapMaths(value: unknown, change: (maths: Expr) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapMaths(item, change));
  if (isMaths(value)) return change(value);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(fields.map(([name, item]) => [name, mapMaths(item, change)]));
}

export function mathsIn(value: unknown): Expr[] {
  const found: Expr[] = [];
  mapMaths(value, (maths) => found.push(maths));
  return found;
}
