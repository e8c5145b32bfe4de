import { equation, list, num, quotient, symbol, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { AskOf } from '../../problem.js';
import { simplestNumber } from '../algebra/surds.js';
import { hasDecimals } from '../algebra/trees.js';
import { named } from '../chance/named.js';
import { sizeOf } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { failsToClose } from '../geometry/figures.js';
import { amountOf, blank, by, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Face, Solid, Unfolding } from './ids.js';

/** Sizes to draw a solid with when none are given. */
const USUAL: Readonly<Record<Solid, readonly number[]>> = {
  cube: [3],
  cuboid: [5, 3, 2],
  'triangular-prism': [4, 3, 5, 6],
  'square-pyramid': [4, 4],
  cylinder: [2, 5],
};

/** Each kind of face, with the area of one. That of a triangle with no right angle is left out. */
function facesOf(solid: Solid, sizes: readonly Expr[]): (Face & { area?: Expr })[] {
  const [a, b, c, length] = sizes as [Expr, Expr, Expr, Expr];
  const oblong = (count: number, ...sides: Expr[]) => ({ shape: 'rectangle', count, area: by(...sides) }) as const;
  const triangles = (count: number, ...sides: Expr[]) =>
    ({ shape: 'triangle', count, area: quotient(by(...sides), num(2)) }) as const;
  if (solid === 'cube') return [{ ...oblong(6, a, a), shape: 'square' }];
  if (solid === 'cuboid') return [oblong(2, a, b), oblong(2, a, c), oblong(2, b, c)];
  if (solid === 'square-pyramid') return [{ ...oblong(1, a, a), shape: 'square' }, triangles(4, a, b)];
  if (solid === 'cylinder')
    return [{ shape: 'circle', count: 2, area: filled`pi*${a}^2` }, oblong(1, num(2), filled`pi`, a, b)];
  const [p, q, r] = [a, b, c].sort((x, y) => amountOf(x).compare(amountOf(y))) as [Expr, Expr, Expr];
  const isRight = amountOf(p).pow(2).add(amountOf(q).pow(2)).equals(amountOf(r).pow(2));
  return [
    isRight ? triangles(2, p, q) : { shape: 'triangle', count: 2 },
    ...[a, b, c].map((side) => oblong(1, side, length)),
  ];
}

function countParts(ask: AskOf<'net'>, args: Unfolding, working: Working, faces: Expr): Solved {
  const sides = args.faces.map(({ shape, count }) => by(num(count), num(shape === 'triangle' ? 3 : 4)));
  const edges = quotient(plus(...sides), num(2));
  const stated = { faces, edges, vertices: filled`${evaluated(edges)} + 2 - ${evaluated(faces)}` };
  for (const part of ['edges', 'vertices'] as const) {
    const [own, count] = [named(part, stated[part], ask), evaluated(stated[part])];
    const claims = [chain(symbol(own.name), ...(part === 'edges' ? [edges] : []), count)];
    working.add('count-parts', { ...args, part, names: [own] }, { claims, ...blank(count, own.is) });
  }
  const wanted = (ask.counts ?? []).map((part) => stated[part]);
  const [only, more] = wanted;
  const goal = filled`${evaluated(faces)} + ${evaluated(stated.vertices)} - ${evaluated(edges)} = 2`;
  return working.done(
    only && !more ? only : list(wanted),
    { kind: more ? 'list' : 'value', values: wanted.map(evaluated) },
    [goal],
  );
}

export function unfoldSolid({ ask }: Question<'net'>): Solved {
  const { solid, findsArea, lengthUnit } = ask;
  const isMeasured = !!ask.sizes?.length;
  const sizes = ask.sizes?.length ? ask.sizes : USUAL[solid].map(num);
  const lengths = sizes.map((size) => sizeOf(size)?.toNumber() ?? 0);
  const [first = 0, second = 0] = lengths;
  const isFlat =
    solid === 'square-pyramid'
      ? 2 * second <= first
      : solid === 'triangular-prism' && failsToClose(...lengths.slice(0, 3));
  if (sizes.length !== USUAL[solid].length || lengths.some((size) => size <= 0) || isFlat || (findsArea && !isMeasured))
    return stuck('untaught', { maths: sizes });
  const faces = facesOf(solid, sizes);
  const args: Unfolding = { solid, sizes, isMeasured, faces: faces.map(({ shape, count }) => ({ shape, count })) };
  const counts = faces.map(({ count }) => count);
  const pieces = named('pieces', faces.length > 1 ? plus(...counts.map(num)) : by(num(3), num(2)), ask);
  const all = num(counts.reduce((sofar, count) => sofar + count));
  const counted = equation(symbol(pieces.name), all);
  const working = new Working(ZERO)
    .add('pose-net', args)
    .add('count-faces', { ...args, names: [pieces] }, { claims: [counted], ...blank(all, pieces.is) });
  if (ask.counts)
    return solid === 'cylinder' ? stuck('untaught', { maths: sizes }) : countParts(ask, args, working, pieces.is);
  if (!findsArea) return working.demonstrated(counted);
  const simplest = (value: Expr): Expr => simplestNumber(value, { decimals: sizes.some(hasDecimals) }) ?? value;
  const areas = faces.flatMap(({ area }) => area ?? []);
  if (areas.length < faces.length) return stuck('untaught', { maths: sizes });
  const summed = (each: readonly Expr[]): Expr =>
    plus(...each.map((area, at) => (counts[at] === 1 ? area : by(num(counts[at] ?? 1), area))));
  const [surface, total] = [named('surface_area', summed(areas), ask), simplest(summed(areas))];
  working.add('measure-faces', args, { claims: areas.map((area) => equation(area, simplest(area))) });
  working.line = symbol(surface.name);
  const sum = summed(areas.map(simplest));
  working.add(
    'add-faces',
    { ...args, names: [surface] },
    { via: [sum], after: total, ...(solid !== 'cylinder' && blank(total, sum)) },
  );
  if (ask.form === 'in-terms-of-pi') working.meet('form');
  const result = { kind: 'value', values: [total], unit: lengthUnit && `${lengthUnit}²` } as const;
  return working.done(summed(areas), result, [equation(symbol(surface.name), total)]);
}
