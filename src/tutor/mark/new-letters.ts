// Letters that a pupil brings in: a, b and c of the quadratic formula, a discriminant, or "let u = x²".
import { equation, num } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { isClosed } from '../solve/algebra/trees.js';
import { quadraticOf } from '../solve/equations/roots.js';
import { gapOf, isEquation, sidesOf } from '../solve/equations/statements.js';
import { judgeValue } from './arithmetic.js';
import { type Context, follows, type Judgement, wrong } from './judgement.js';

export type Names = ReadonlyMap<string, Expr>;

/** What the letters of the quadratic formula stand for in a line, with either side moved to the other. */
export function formulaLetters(line: Expr, letter: string): Names[] {
  const gap = isEquation(line) && symbolsOf(line).length === 1 ? gapOf(line) : undefined;
  if (gap?.degree() !== 2) return [];
  return [gap, gap.neg(), gap.primitive()].map((each) => {
    const { a, b, c, discriminant: D } = quadraticOf(each, letter);
    const values = Object.entries({ a, b, c, D, d: D, Delta: D }).filter(([name]) => name !== letter);
    return new Map(values.map(([name, value]) => [name, { ...num(value), parens: true }]));
  });
}

/** Judges a line that gives a new letter its meaning. Undefined if it is no such line. */
export function judgeNaming(
  line: Expr,
  above: Expr,
  letter: string,
  names: Names,
  { cues }: Context,
): readonly [Judgement, Names] | undefined {
  const [name, value] = isEquation(line) ? sidesOf(line) : [];
  if (name?.kind !== 'symbol' || !value || symbolsOf(above).includes(name.name) || name.name === letter)
    return undefined;
  const named = new Map(names).set(name.name, { ...value, parens: true });
  const fitsSoFar = (way: Names): boolean =>
    [...names].every(([key, own]) => !way.has(key) || approximate(own) === approximate(way.get(key) as Expr));
  const ways = formulaLetters(above, letter);
  const meanings = (ways.some(fitsSoFar) ? ways.filter(fitsSoFar) : ways).flatMap((way) => way.get(name.name) ?? []);
  if (meanings.length === 0 || !isClosed(value)) {
    const isNew = cues.includes('let') || (symbolsOf(above).length === 1 && !isClosed(value));
    return isNew ? [follows(line, 'aside'), named] : undefined;
  }
  const earlier = names.get(name.name);
  const judged = (earlier ? [earlier] : meanings).map((meaning) => judgeValue(meaning, value, 'unsaid'));
  if (judged.some(({ verdict }) => verdict === 'follows')) return [follows(line, 'aside'), named];
  const { slip, correction } = judged[0]?.diagnosis ?? {};
  const diagnosis = {
    slip: /^[abc]$/.test(name.name) ? 'misread-a-coefficient' : earlier && slip,
    correction: correction && equation(name, correction),
  } as const;
  return [wrong(line, diagnosis), named];
}
