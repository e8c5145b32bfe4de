import { call, equation, list, neg, num, quotient, symbol, tuple, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, sameTree } from '../../../expr/walk.js';
import type { Move } from '../../problem/drawing.js';
import type { Ask } from '../../problem.js';
import { named } from '../chance/named.js';
import type { Point } from '../coordinates/ids.js';
import { isSamePlace, type Place, placesOf, X, Y } from '../coordinates/lines.js';
import { writerFor } from '../coordinates/plotting.js';
import { chain, figured } from '../formula.js';
import { amountOf, blank, by, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Quiz } from '../step.js';
import type { Moving, Slips } from './ids.js';
import { mappingOf, moved, movesBetween, twoMovesBetween } from './moves.js';

const [MOST_CORNERS, MOST_MOVES] = [6, 2];
const ORIGIN = tuple(ZERO, ZERO);
const paired = ({ x, y }: Point): Expr => tuple(x, y);
const lettersFor = (count: number, letters = ''): string =>
  letters.length === count ? letters : count === 1 ? 'P' : 'ABCDEF'.slice(0, count);
const pointWriter = (ask: Ask) => {
  const write = writerFor(ask);
  return ({ x, y }: Place): Point => ({ x: write(x), y: write(y) });
};

/** The moves that pupils make in place of this one. */
function mistaken(move: Move): [Slips, Move][] {
  if (move.is === 'reflection')
    return [equation(X, ZERO), equation(Y, ZERO), equation(Y, X)].map((line) => ['wrong-mirror', { ...move, line }]);
  if (move.is === 'translation') {
    const [across = ZERO, up = ZERO] = childrenOf(move.by);
    return [
      ['moved-backwards', { ...move, by: tuple(neg(across), neg(up)) }],
      ['swapped-the-shifts', { ...move, by: tuple(up, across) }],
    ];
  }
  const uncentred: [Slips, Move] = ['forgot-the-centre', { ...move, centre: ORIGIN }];
  return move.is === 'rotation'
    ? [
        uncentred,
        ['turned-other-way', { ...move, degrees: neg(move.degrees) }],
        ['flipped-instead', { is: 'reflection', line: equation(Y, ZERO) }],
      ]
    : [uncentred, ['added-the-scale', { is: 'translation', by: tuple(move.factor, move.factor) }]];
}

/** The sums that give an image, where a move has any. */
function inSums({ x, y }: Point, move: Move): Expr[] {
  if (move.is === 'reflection' || move.is === 'rotation') return [];
  const fixed = childrenOf(move.is === 'translation' ? move.by : move.centre);
  const coordinate = (own: Expr, at: number): Expr => {
    const other = fixed[at] as Expr;
    if (move.is === 'translation')
      return amountOf(other).sign < 0 ? minus(own, num(amountOf(other).neg())) : plus(own, other);
    return sameTree(move.centre, ORIGIN) ? by(move.factor, own) : plus(other, by(move.factor, minus(own, other)));
  };
  return [tuple(...[x, y].map(coordinate))];
}

export function transform({ ask }: Question<'transform'>): Solved {
  const { points, moves } = ask;
  if (points.length > MOST_CORNERS) return stuck('past-limit', { what: 'items', most: MOST_CORNERS });
  if (moves.length > MOST_MOVES) return stuck('past-limit', { what: 'steps', most: MOST_MOVES });
  const [start, maps] = [placesOf(points), moves.flatMap((move) => mappingOf(move) ?? [])];
  if (moves.some((move) => move.is === 'rotation' && !mappingOf(move))) return stuck('not-a-quarter-turn', {});
  if (!start?.length || maps.length === 0 || maps.length < moves.length) return stuck('untaught', { maths: points });
  const figures = [start];
  for (const map of maps) figures.push((figures.at(-1) as Place[]).map(map));
  const write = pointWriter(ask);
  const centres = placesOf(moves.flatMap((move) => ('centre' in move ? move.centre : []))) ?? [];
  const shared = {
    letters: lettersFor(points.length, ask.letters),
    landmarks: [...figures.flat(), ...centres].map(write),
  };
  const stages = moves.map((move, stage): Moving => {
    const [from = [], to = []] = figures.slice(stage).map((figure) => figure.map(write));
    return { ...shared, move, stage, from, to };
  });
  const names = moves.map((_, stage) =>
    points.map((point, at) =>
      named(`image${stage + 1}_${at + 1}`, moves.slice(0, stage + 1).reduce(moved, point), ask),
    ),
  );
  const working = new Working(ZERO).add('pose-moves', { ...(stages[0] as Moving), moves, names: names.flat() });
  let goal: Expr[] = [];
  for (const moving of stages) {
    const { move, stage, from, to } = moving;
    const [before, after] = figures.slice(stage) as [Place[], Place[]];
    const images = (names[stage] ?? []).map(({ name }) => symbol(name));
    const claims = images.map((image, at) => chain(image, ...inSums(from[at] as Point, move), paired(to[at] as Point)));
    const corner = Math.max(
      0,
      before.findIndex((place, at) => !isSamePlace(place, after[at] as Place)),
    );
    goal = images.map((image, at) => equation(image, paired(to[at] as Point)));
    const wrong = mistaken(move).flatMap(([slip, other]) => {
      const place = mappingOf(other)?.(before[corner] as Place);
      if (!place || isSamePlace(place, after[corner] as Place)) return [];
      return { slip, claim: equation(images[corner] as Expr, paired(write(place))) };
    });
    const quiz: Quiz = { kind: 'choice', right: goal[corner] as Expr, wrong };
    working.add('move-one-corner', { ...moving, corner }, { claims: claims.splice(corner, 1), quiz });
    if (claims.length > 0) working.add('move-every-corner', moving, { claims });
  }
  const last = stages.at(-1) as Moving;
  const sought = (names.at(-1) ?? []).flatMap(({ name }) => [symbol(`${name}.x`), symbol(`${name}.y`)]);
  return working
    .add('free-the-move', last)
    .done(tuple(...sought), { kind: 'point', values: last.to.flatMap(({ x, y }) => [x, y]) }, goal);
}

/** The numbers that fix a move. */
function numbersOf(move: Move): Expr[] {
  if (move.is === 'translation') return [...childrenOf(move.by)];
  if (move.is === 'reflection') return [move.line];
  return [move.is === 'rotation' ? num(amountOf(move.degrees).abs()) : move.factor, ...childrenOf(move.centre)];
}

/** Asks for the number that says most about the move, with a way to measure it on the figure. */
function quizOn({ move, from, to }: Moving): { quiz: Quiz } {
  const at = from.findIndex((point, index) => !sameTree(paired(point), paired(to[index] as Point)));
  const [start, end] = [from[at], to[at]] as [Point, Point];
  const [first] = numbersOf(move) as [Expr];
  if (move.is === 'translation') return blank(first, minus(end.x, start.x));
  if (move.is === 'reflection')
    return blank(
      num(amountOf(start.x).add(amountOf(end.x)).div(Rational.of(2))),
      quotient(plus(start.x, end.x), num(2)),
    );
  if (move.is === 'rotation') return blank(first, figured`angle(${paired(start)}, ${move.centre}, ${paired(end)})/1°`);
  const [axis, middle] = sameTree(start.x, end.x) ? (['y', 1] as const) : (['x', 0] as const);
  const centre = childrenOf(move.centre)[middle] as Expr;
  return blank(first, quotient(minus(end[axis], centre), minus(start[axis], centre)));
}

const ordersOf = <Item>(items: readonly Item[]): Item[][] =>
  items.length < 2
    ? [[...items]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

export function describeMove({ ask }: Question<'describe-move'>): Solved {
  if (ask.points.length > MOST_CORNERS) return stuck('past-limit', { what: 'items', most: MOST_CORNERS });
  const [start, end] = [placesOf(ask.points), placesOf(ask.images)];
  if (!start || start.length !== end?.length) return stuck('untaught', { maths: ask.points });
  // Corners without letters may have been listed in any order.
  const orders = ask.letters || start.length > 4 || movesBetween(start, end).length > 0 ? [end] : ordersOf(end);
  const found = orders.flatMap((images) => movesBetween(start, images).map((move) => ({ move, images })));
  const [first, rival] = found;
  const pair = !first && ask.mayTakeTwo ? twoMovesBetween(start, end) : undefined;
  if (pair) {
    const solved = transform({ ask: { ...ask, kind: 'transform', moves: pair }, facts: [], quantities: [] });
    return solved.kind === 'done'
      ? { ...solved, conventions: [{ id: 'one-of-many-ways' }], isDemonstration: true }
      : solved;
  }
  // One point can reach its image in many ways, of which a translation is the one meant.
  if (!first || (rival && start.length > 1)) return stuck('no-single-move', { count: found.length });
  const { move, images } = first;
  const write = pointWriter(ask);
  const centre = placesOf('centre' in move ? [move.centre] : []) ?? [];
  const [from, to] = [start.map(write), images.map(write)];
  const letters = lettersFor(start.length, ask.letters);
  const moving: Moving = { move, letters, stage: 0, from, to, landmarks: [...from, ...to, ...centre.map(write)] };
  const names = ask.points.map((point, at) => named(`image1_${at + 1}`, moved(point, move), ask));
  const goal = names.map(({ name }, at) => equation(symbol(name), paired(to[at] as Point)));
  const working = new Working(ZERO).add('pose-unknown-move', moving);
  if (start.length > 1) working.add('tell-kind-of-move', moving);
  if (images.some((image, at) => image !== end[at])) working.notice('corners-reordered');
  const values = numbersOf(move);
  working.add('fix-the-move', { ...moving, names }, { claims: goal, ...quizOn(moving) }).add('free-the-move', moving);
  return move.is === 'reflection'
    ? working.done(call('find', move.line), { kind: 'line', values }, goal)
    : working.done(list(values), { kind: move.is === 'translation' ? 'point' : 'list', values }, goal);
}
