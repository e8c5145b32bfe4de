import { num, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { sizeOf } from '../coordinates/lines.js';
import { figured } from '../formula.js';
import { blank } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Constructing, Recipe, Stroke } from './ids.js';
import { RECIPES } from './recipes.js';

/** The problem's letters for the given points. The others keep their own, unless those are taken. */
function lettersFor({ given, points }: Recipe, wanted = ''): Record<string, string> {
  const isUsable = /^[A-Z]+$/.test(wanted) && new Set(wanted).size === wanted.length && wanted.length <= given.length;
  // A lone letter is the vertex of an angle, or the point that is not on the line.
  const named = !isUsable ? '' : wanted.length > 1 ? given : given.includes('P') ? 'P' : given.length > 2 ? 'B' : '';
  const letters = new Map([...named.slice(0, wanted.length)].map((own, at) => [own, wanted.charAt(at)]));
  const spare = [...'XYZUVWKLNTJH'].filter((letter) => !wanted.includes(letter));
  const taken = [...letters.values()];
  return Object.fromEntries(
    Object.keys(points).map((own) => [
      own,
      letters.get(own) ?? (taken.includes(own) ? (spare.shift() as string) : own),
    ]),
  );
}

/** Part of a recipe, in the problem's letters. */
export const relettered = (source: string, { letters }: Pick<Constructing, 'letters'>): string =>
  source.replace(/[A-Z]/g, (own) => letters[own] ?? own);

/** The last stroke to cross a point, or −1 for one that is given. */
export function strokeFixing(point: string, { given, strokes }: Recipe): number {
  const crosses = (stroke: Stroke): boolean =>
    'arc' in stroke
      ? stroke.arc.includes(point, 1)
      : stroke.as !== 'polygon' && stroke.rule.includes(point, stroke.as === 'perpendicular' ? 1 : 2);
  return given.includes(point) ? -1 : strokes.findLastIndex(crosses);
}

export function construct({ ask }: Question<'construct'>): Solved {
  const { what, size } = ask;
  const recipe = RECIPES[what];
  const amount = sizeOf(size)?.toNumber() ?? Number.NaN;
  const fits = Object.values(recipe.drags).includes('t') ? amount >= 10 && amount <= 170 : amount > 0;
  // Its points have fixed names, so it cannot share a scene with other parts.
  if (ask.label || (size && !fits)) return stuck('untaught', { maths: size ? [size] : [] });
  const args: Constructing = { what, recipe, letters: lettersFor(recipe, ask.letters), size };
  const stated = (source: string): Expr => figured`${relettered(source, args)}`;
  const goal = recipe.goal.map(stated);
  const equal = recipe.equal.map((set) => stated(set.map((ends) => `length(${[...ends]})`).join(' = ')));
  const [first = '', second = ''] = recipe.equal[0] ?? [];
  const asLong = (ends: string): Expr => stated(`length(${[...first]}) = length(${[...ends]})`);
  const wrong = (recipe.decoys ?? []).map((ends) => ({ claim: asLong(ends), slip: 'not-a-radius' as const }));
  const quiz = { kind: 'choice', right: asLong(second), wrong } as const;
  const working = new Working(ZERO).add('pose-construction', args);
  for (const at of recipe.strokes.keys()) {
    const fixed = Object.keys(recipe.points).filter((point) => strokeFixing(point, recipe) === at);
    working.add('make-stroke', { ...args, done: at + 1, fixed: fixed.join('') });
  }
  return working
    .add('see-equal-radii', args, { claims: equal, quiz })
    .add('justify-construction', args, {
      claims: goal,
      ...(wrong.length === 0 && blank(num(60), stated('angle(B, A, C)/1°'))),
    })
    .demonstrated(...goal);
}
