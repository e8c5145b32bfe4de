import { and, or, relation, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../expr/walk.js';
import { ifReadable } from '../faults.js';
import { isStatement, linesOf } from '../statements.js';

const END = String.raw`[^,()[\]]{1,40}`;
const INTERVAL = new RegExp(String.raw`([([])(${END}),(${END})([)\]])`, 'g');

/** The set that a text gives in interval notation, if it has any. */
function intervalsIn(text: string, letter: Expr): Expr | undefined {
  const bound = (source: string, isOpen: boolean, isLow: boolean): Expr[] => {
    if (/∞|inf/i.test(source)) return [];
    const [end, op] = [parse(source), isOpen ? '<' : '<='] as const;
    return [isLow ? relation(end, op, letter) : relation(letter, op, end)];
  };
  const intervals = [...text.matchAll(INTERVAL)].map(([, opens, low = '', high = '', closes]) =>
    ifReadable(() => and(...bound(low, opens === '(', true), ...bound(high, closes === ')', false))),
  );
  const isWhole = intervals.length > 0 && !/[∩\\]|except/.test(text);
  return isWhole && intervals.every((each) => each !== undefined) ? or(...intervals) : undefined;
}

/** Whether the text of an inequality's answer, read as a whole, holds for other numbers than the answer does. */
export function isOtherSet(text: string, values: readonly Expr[]): boolean {
  const answer = or(...values);
  const [letter, another] = symbolsOf(answer);
  if (!letter || another || !values.every(isStatement)) return false;
  const written = ifReadable(() => parse(text.replace(/\.$/, '')));
  const readings = [
    intervalsIn(text, symbol(letter)),
    written?.kind === 'logic' || written?.kind === 'relation' ? written : undefined,
  ];
  return readings.some((reading) => {
    const links = reading ? linesOf(reading).filter(({ kind }) => kind === 'relation') : [];
    if (!reading || symbolsOf(reading).join() !== letter) return false;
    const endsOf = (lines: readonly Expr[]) =>
      lines
        .flatMap(childrenOf)
        .map((side) => approximate(side))
        .filter(Number.isFinite);
    const ends = endsOf(linesOf(answer).filter(({ kind }) => kind === 'relation'));
    // Ends that were rounded for the text are compared elsewhere.
    if (!endsOf(links).every((end) => ends.some((other) => Math.abs(end - other) < 1e-9))) return false;
    const probes = ends.flatMap((end) => [-1, 0, 1].map((side) => end + side * 1e-6 * Math.max(1, Math.abs(end))));
    return probes.some((probe) => {
      const at = new Map([[letter, probe]]);
      return approximate(reading, at) + approximate(answer, at) === 1;
    });
  });
}
