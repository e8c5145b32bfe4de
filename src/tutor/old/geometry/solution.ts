import type { Expr } from '../../../expr/tree.js';
import type { Deduction, Facts } from './plan.js';

export interface Solution extends Facts {
  readonly asked: readonly string[];
  readonly deductions: readonly Deduction[];
  readonly values: ReadonlyMap<string, Expr>;
  readonly unit?: string;
  /** The arithmetic that put the lengths into one unit, with a sentence for each. */
  readonly conversions: readonly { readonly claim: Expr; readonly text: string }[];
  readonly setting?: string;
  readonly notices: readonly string[];
}

export const nameOf = ({ shape }: Solution, letter: string): string => shape.quantities[letter]?.[0] ?? 'value';
export const sizeOf = ({ values }: Solution, letter: string): Expr => values.get(letter) as Expr;

export function unitOf({ shape, unit, links }: Solution, letter: string): string {
  const isAngleX =
    letter === 'x' &&
    [...links].some(([name, value]) => value.kind === 'symbol' && shape.quantities[name]?.[1] === 'angle');
  const dimension = isAngleX ? 'angle' : shape.quantities[letter]?.[1];
  if (dimension === 'angle') return '°';
  if (dimension === 'litres') return 'L';
  return unit && typeof dimension === 'number' ? unit + ['', '', '²', '³'][dimension] : '';
}

export function withUnit(solution: Solution, written: string, letter: string): string {
  const unit = unitOf(solution, letter);
  return unit === '°' || unit === '' ? written + unit : `${written} ${unit}`;
}
