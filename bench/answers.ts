import { approximate } from '../src/expr/numeric.js';
import { parse } from '../src/expr/parse.js';
import type { Expr } from '../src/expr/tree.js';
import { symbolsOf } from '../src/expr/walk.js';

/** The sources' answers are in any order, and good to the digits given. */
export function agree(ours: readonly string[], theirs: readonly string[]): boolean {
  const left = ours.map((value) => approximate(parse(value)));
  return (
    ours.length === theirs.length &&
    theirs.every((written) => {
      const places = /^-?\d+(?:\.(\d+))?$/.exec(written);
      const slack = places ? 0.5 * 10 ** -(places[1]?.length ?? 0) : 0;
      const at = left.findIndex((value) => Math.abs(value - approximate(parse(written))) <= slack + 1e-9);
      return at >= 0 && left.splice(at, 1).length === 1;
    })
  );
}

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b), 1e-30);

/** Compares by sampling, which shares no code with the kernel. Inequalities are also tried around their ends. */
export function agreeBySampling(ours: Expr, theirs: Expr): boolean {
  const names = symbolsOf(ours, theirs);
  const ends = [ours, theirs]
    .flatMap((expr) => (expr.kind === 'relation' ? expr.sides : []))
    .map((side) => approximate(side));
  const seeds = [0.7, 1.9, 3.3, ...ends.filter(Number.isFinite).flatMap((end) => [end - 1e-4, end, end + 1e-4])];
  const pairs = seeds.map((seed) => {
    const values = new Map(names.map((name, at) => [name, seed + 0.37 * at]));
    return [approximate(ours, values), approximate(theirs, values)] as const;
  });
  const defined = pairs.filter(([, expected]) => !Number.isNaN(expected));
  return defined.length > 0 && defined.every(([a, b]) => near(a, b));
}
