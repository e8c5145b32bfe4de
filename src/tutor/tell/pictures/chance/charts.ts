import { call, list, num, quoted } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';

type Label = Expr | string | number;

const labelOf = (label: Label): Expr =>
  typeof label === 'string' ? quoted(label) : typeof label === 'number' ? num(label) : label;

/** Indices as a diagram's list of positions, or no argument if there are none. */
export const positions = (indices: readonly number[] = []): Expr[] =>
  indices.length > 0 ? [list(indices.map((at) => num(at + 1)))] : [];

export const indicesWhere = <Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): number[] =>
  items.flatMap((item, at) => (test(item, at) ? at : []));

export const chipRow = (items: readonly Label[], marked?: readonly number[]): Expr =>
  call('chips', list(items.map(labelOf)), ...positions(marked));

export const barChart = (
  names: readonly Label[],
  heights: readonly Label[],
  marked?: readonly number[],
  ...options: Label[]
): Expr =>
  call('bars', list(names.map(labelOf)), list(heights.map(labelOf)), ...positions(marked), ...options.map(labelOf));
