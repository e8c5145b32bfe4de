import { approximate } from '../expr/numeric.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { symbolsOf } from '../expr/walk.js';
import { gapBetween, type Solutions } from './obligations/rounding.js';
import { bothSigns, isStatement, joinedBy, linesOf } from './statements.js';

const MOST_CANDIDATES = 16;

const isClosed = (expr: Expr): boolean => symbolsOf(expr).length === 0 && !isStatement(expr);

/** The solutions that a line such as `x = 1 ± √2` or `x = 1/3 and y = 2` gives. */
function solutionsIn(line: Expr, unknowns: readonly string[]): Expr[][] | undefined {
  const solutions: Expr[][] = [];
  for (const option of joinedBy('or', line).flatMap(bothSigns)) {
    const values = new Map<string, Expr>();
    for (const part of joinedBy('and', option)) {
      const [name, value] = part.kind === 'relation' && part.ops[0] === '=' ? part.sides : [];
      if (name?.kind === 'symbol' && value && isClosed(value)) values.set(name.name, value);
    }
    if (!unknowns.every((name) => values.has(name))) return undefined;
    solutions.push(unknowns.map((name) => values.get(name) as Expr));
  }
  return solutions;
}

/** Guesses from a lesson's claims at the exact solutions behind rounded ones. Each still has to be proved. */
export function exactCandidates(claims: readonly Expr[], unknowns: readonly string[], rounded: Solutions): Expr[][][] {
  const lines = claims.flatMap(linesOf);
  const stated =
    unknowns.length > 0 ? lines.map((line) => solutionsIn(line, unknowns)).filter((found) => found !== undefined) : [];
  const loose: Expr[][] = [];
  for (const line of lines)
    if (line.kind === 'relation') loose.push(...line.sides.filter(isClosed).map((side) => [side]));
  const [only = []] = rounded;
  const nearest =
    only.length === 1
      ? loose.filter((found) => gapBetween(found, only) <= 0.5 * Math.max(1, Math.abs(approximate(only[0] as Expr))))
      : [];
  const candidates = [
    ...stated.sort((a, b) => b.length - a.length),
    ...nearest.sort((a, b) => gapBetween(a, only) - gapBetween(b, only)).map((found) => [found]),
  ];
  const distinct = new Map(candidates.map((found) => [found.flat().map(pretty).join(), found]));
  return [...distinct.values(), rounded.map((solution) => [...solution])].slice(0, MOST_CANDIDATES);
}
