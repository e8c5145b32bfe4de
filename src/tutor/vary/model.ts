// A problem's equations in doubles. Most draws give an untidy answer, and this turns them away without the tutor.
import { difference, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { mapChildren, symbolsOf } from '../../expr/walk.js';
import { joinedBy, linksOf, partsOf } from '../../spec/statements.js';
import { sidesOf } from '../solve/equations/statements.js';

const MOST_UNKNOWNS = 8;
const MOST_ROUNDS = 18;

/** The solution of a square system, each row of which ends in its right side. */
function eliminated(rows: number[][]): number[] {
  for (const column of rows.keys()) {
    const size = (at: number): number => Math.abs(rows[at]?.[column] ?? 0);
    const best = [...rows.keys()].slice(column).reduce((a, b) => (size(b) > size(a) ? b : a));
    const [pivot] = rows.splice(best, 1) as [number[]];
    rows.splice(column, 0, pivot);
    for (const row of rows) {
      const by = row === pivot ? 0 : (row[column] as number) / (pivot[column] as number);
      for (const at of row.keys()) row[at] = (row[at] as number) - by * (pivot[at] as number);
    }
  }
  return rows.map((row, at) => (row.at(-1) as number) / (row[at] as number));
}

/** Values that make every gap 0, by Newton's method from `start`. */
function zeroOf(
  gaps: readonly Expr[],
  letters: readonly string[],
  known: Map<string, number>,
  start: readonly number[],
) {
  let point = [...start];
  const gapsAt = (values: readonly number[]): number[] => {
    for (const [at, name] of letters.entries()) known.set(name, values[at] as number);
    return gaps.map((gap) => approximate(gap, known));
  };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const here = gapsAt(point);
    if (!here.every(Number.isFinite)) return undefined;
    if (here.every((gap) => Math.abs(gap) < 1e-8)) return point;
    const slopes = point.map((value, at) =>
      gapsAt(point.with(at, value + 2 ** -12)).map((gap, row) => (gap - (here[row] as number)) * 2 ** 12),
    );
    const step = eliminated(here.map((gap, row) => [...slopes.map((column) => column[row] as number), gap]));
    point = point.map((value, at) => value - (step[at] as number));
  }
  return undefined;
}

export interface Model {
  /** The names of the unknowns. A plain calculation has none. */
  readonly letters: readonly string[];
  /** Their values, or those of the calculation, with the problem's own numbers. */
  readonly own: readonly number[];
  with(values: readonly number[]): readonly number[] | undefined;
}

/** `posed` is a problem as the kernel takes it, and `numbers` are those in it that are to change. */
export function modelOf(posed: Expr, numbers: readonly number[]): Model | undefined {
  const opened = (node: Expr): Expr => {
    const at = node.kind === 'number' ? numbers.indexOf(node.value.toNumber()) : -1;
    if (node.kind === 'power') return { ...node, base: opened(node.base) };
    return at < 0 ? mapChildren(node, opened) : symbol(`#${at}`);
  };
  const given = (values: readonly number[]): Map<string, number> =>
    new Map(values.map((value, at) => [`#${at}`, value]));
  if (symbolsOf(posed).length === 0) {
    const parts = partsOf(opened(posed));
    const worked = (values: readonly number[]): number[] => parts.map((part) => approximate(part, given(values)));
    return worked(numbers).every(Number.isFinite) ? { letters: [], own: worked(numbers), with: worked } : undefined;
  }
  const statements =
    posed.kind === 'call' && /^(?:solve|find)$/.test(posed.name)
      ? posed.args.flatMap((arg) => joinedBy('and', arg))
      : [];
  const relations = statements.flatMap(linksOf).filter((each) => each.kind === 'relation');
  const equations = relations.filter(({ ops }) => ops[0] === '=');
  const rows = equations.length > 0 ? equations : relations.slice(0, 1);
  const letters = symbolsOf(...rows);
  if (rows.length === 0 || rows.length !== letters.length || rows.length > MOST_UNKNOWNS) return undefined;
  const gaps = rows.map((row) => opened(difference(...sidesOf(row))));
  const own = zeroOf(
    gaps,
    letters,
    given(numbers),
    letters.map((_, at) => 7.3 + 1.9 * at),
  );
  return own && { letters, own, with: (values) => zeroOf(gaps, letters, given(values), own) };
}

/** How many decimal places a double stands for, or Infinity if it does not end soon. */
export const placesIn = (value: number): number =>
  [0, 1, 2, 3].find((places) => Math.abs(value * 10 ** places - Math.round(value * 10 ** places)) < 1e-5) ?? Infinity;
