import { approximate } from '../src/expr/numeric.js';
import { parse } from '../src/expr/parse.js';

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
