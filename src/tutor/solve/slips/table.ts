import type { Expr } from '../../../expr/tree.js';

type Maybe = Expr | false | undefined;

/** What a slip gives: nothing where it cannot happen, and several results where it can happen in several ways. */
export type Outcomes = Maybe | readonly Maybe[];

/** Slips by id, each a function of the thing that it misworks. */
export type SlipTable<Args extends unknown[]> = Readonly<Record<string, (...args: Args) => Outcomes>>;

/** Every result of every slip in a table, in the table's order. */
export function tried<Args extends unknown[], Table extends SlipTable<Args>>(table: Table, ...args: Args) {
  return Object.entries(table).flatMap(([slip, misapply]) =>
    [misapply(...args)].flat().flatMap((after) => (after ? [{ slip: slip as keyof Table & string, after }] : [])),
  );
}
