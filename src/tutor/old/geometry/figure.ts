import { call, list, num, quoted, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { type Solution, unitOf } from './solution.js';

/** The figure with the measures that are `known` so far, and a question mark on those that are wanted. */
export function figureOf(solution: Solution, known: ReadonlySet<string>, view = '', sought?: string): Expr {
  const { shape, values, links, asked, deductions } = solution;
  const stated = (letter: string): Expr | undefined => {
    if (known.has(letter)) return quoted(unitOf(solution, letter));
    const link = links.get(letter);
    if (link) return link;
    if ([...links.values()].some((value) => symbolsOf(value).includes(letter))) return symbol(letter);
    return letter === sought || asked.includes(letter) ? quoted('?') : undefined;
  };
  const inRules = symbolsOf(...deductions.map(({ rule }) => rule));
  const measures = [...values].flatMap(([letter, value]) => {
    const isIdle =
      known.has(letter) &&
      !inRules.includes(letter) &&
      (letter === 'R' || (/^[APCVSLnk]$/.test(letter) && shape.quantities[letter]?.[1] !== 'angle'));
    const shown = isIdle || (letter === 'x' && !known.has('x')) ? undefined : stated(letter);
    if (!shown && /^[PVSLRKx]$/.test(letter)) return [];
    return [
      list(shown ? [symbol(letter), value, shown] : [symbol(letter), num(Number(approximate(value).toPrecision(12)))]),
    ];
  });
  return call('shape', quoted(shape.figure), quoted(view), ...measures);
}
