import { approximate } from '../../expr/numeric.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf, visit } from '../../expr/walk.js';
import { attempt, spend } from '../../kernel/budget.js';
import { type Definition, Valuation } from '../../kernel/calculus/valuation.js';
import { allowedBy, sidesOf } from '../../kernel/comparisons.js';
import { ZERO as ZERO_SIGN } from '../../kernel/signs.js';
import { type Choose, type Plan, planFor } from './plan.js';

export interface Search {
  readonly equations: readonly Expr[];
  readonly conditions: readonly Expr[];
  /** Small whole numbers, for people to read. Otherwise values are unrelated, so that nothing holds by chance. */
  readonly small?: boolean;
  readonly seed?: number;
}

/** `opaque` means that something could not be worked out anywhere, such as 9^9^9^9. */
export type Found = Valuation | 'none' | 'opaque';

const PLANS = 8;
const TRIES_PER_PLAN = 24;
const WORK = 400_000;
const WORK_PER_RELATION = 4_000;
const SMALL = ['1', '2', '3', '4', '0.5', '5', '0.25', '9', '0.1', '10'].map(Rational.fromDecimal);
const SIGNED = ['-1', '0', '-2', '-0.5', '-3', '-4', '100', '0.01'].map(Rational.fromDecimal);

function generator(seed: number): Choose {
  let state = seed + 1;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** A positive value that depends only on the name. */
export function usualValue(name: string, seed = 0): Rational {
  let hash = 7 + seed * 7919;
  for (const char of name) hash = (hash * 4099 + char.charCodeAt(0) * 1871) % 9973;
  return Rational.of(5003 + hash, 10_007);
}

/** Whether an equation or a condition holds at a point. */
export function holdsAt(point: Valuation, relation: Expr): boolean {
  const result = point.test(relation);
  return result === true || (result === 'close' && (allowedBy(relation) & ZERO_SIGN) !== 0);
}

/** Values around the numbers that conditions mention. */
function landmarks(conditions: readonly Expr[]): Rational[] {
  const values = conditions
    .flatMap(sidesOf)
    .map((side) => approximate(side))
    .filter((value) => Number.isFinite(value) && value !== 0);
  for (const condition of conditions) {
    visit(
      condition,
      (node) => node.kind === 'number' && node.value.toNumber() > 10 && values.push(node.value.toNumber()),
    );
  }
  const near = values
    .slice(-12)
    .flatMap((value, at, all) => [value * 2, value / 2, (value + (all[at + 1] ?? 0)) / 2, value]);
  return near.filter(Number.isFinite).map((value) => Rational.fromNumber(Number(value.toPrecision(8))));
}

const GRID = [0.01, 0.1, 0.3, 0.6, 1, 1.5, 2, 3, 5, 10, 30, 100, 1e3, 1e6].map(Rational.fromNumber);
const HALF = Rational.of(1, 2);

/** Two close numbers between which the two sides cross, found by halving. */
function rootOf(relation: Expr, name: string, point: Valuation, choose: Choose): Definition | undefined {
  const above: Expr = { kind: 'relation', ops: ['>'], sides: sidesOf(relation) };
  const at = (value: Rational): Valuation => new Valuation().include(point).set(name, value);
  const grid =
    choose(3) < 2 ? [Rational.ZERO, ...GRID] : [...GRID.map((value) => value.neg()).reverse(), Rational.ZERO];
  const exact = grid.find((value) => at(value).test(relation) === true);
  if (exact && choose(2) === 0) return exact;
  const sides = grid.map((value) => at(value).test(above));
  const crossing = sides.findIndex((side, index) => typeof side === 'boolean' && sides[index + 1] === !side);
  let [low, high] = [grid[crossing], grid[crossing + 1]];
  if (!low || !high) return exact;
  for (let halvings = 0; halvings < 125; halvings++) {
    const middle: Rational = low.add(high).mul(HALF);
    if (at(middle).test(above) === sides[crossing]) low = middle;
    else high = middle;
  }
  return [low, high];
}

function realise({ assignments }: Plan, free: ReadonlyMap<string, Rational>, choose: Choose): Valuation {
  const point = new Valuation();
  for (const [name, value] of free) point.set(name, value);
  for (const step of assignments) {
    const definition = 'value' in step ? step.value : rootOf(step.rootOf, step.name, point, choose);
    if (definition) point.set(step.name, definition);
  }
  return point;
}

/** The free symbols that decide a relation. */
function upstreamOf(relation: Expr, { assignments }: Plan): Set<string> {
  const names = new Set(symbolsOf(relation));
  for (const step of assignments.toReversed()) {
    if (!names.has(step.name)) continue;
    for (const name of symbolsOf('value' in step ? step.value : step.rootOf)) names.add(name);
    names.delete(step.name);
  }
  return names;
}

/** Looks for a point where equations and conditions all hold, moving the symbols behind whatever fails. */
export function findWitness({ equations, conditions, small = false, seed = 0 }: Search): Found {
  const relations = [...equations, ...conditions];
  const names = [...new Set(relations.flatMap((relation) => symbolsOf(relation)))];
  const random = generator(seed);
  let marks: Rational[] | undefined;
  let [best, wasWorkedOut]: [Valuation | undefined, boolean] = [undefined, false];

  const draw = (round: number): Rational => {
    marks ??= landmarks(conditions);
    if (round < 12) return SMALL[random(Math.min(SMALL.length, 3 + round))] as Rational;
    const pool = [SMALL, SIGNED, marks.length > 0 ? marks : SMALL][random(3)] as Rational[];
    return pool[random(pool.length)] as Rational;
  };

  function tryPlan(count: number): boolean {
    const choose: Choose = count === 0 && seed === 0 ? () => 0 : random;
    const plan = planFor(equations, choose);
    const solved = new Set(plan.assignments.map(({ name }) => name));
    const start = (name: string): Rational =>
      small ? Rational.ONE : usualValue(name, seed).div(Rational.of(seed === 1 ? 100 : 1));
    const free = new Map(names.filter((name) => !solved.has(name)).map((name) => [name, start(name)]));
    for (let round = 0; round < TRIES_PER_PLAN * (count === 0 ? 2 : 1); round++) {
      spend(names.length);
      const point = realise(plan, free, choose);
      const failed = [...conditions, ...equations].filter((relation) => !holdsAt(point, relation));
      const [first] = failed;
      if (!first) {
        const isPlain = names.every((name) => point.definitionOf(name) instanceof Rational);
        if (!best || isPlain) best = point;
        if (isPlain || !small || round >= 8) return true;
      } else wasWorkedOut ||= failed.some((relation) => point.test(relation) !== 'unknown');
      if (best && round >= 8) return true;
      const culprits = first ? failed.slice(0, 20).map((relation) => upstreamOf(relation, plan)) : [free.keys()];
      let moved = false;
      for (const culprit of culprits) {
        const movable = [...culprit].filter((name) => free.has(name));
        const chosen = round % 3 === 2 ? movable : movable.splice(random(movable.length), 1);
        for (const name of chosen) free.set(name, draw(round + 4 * count));
        moved ||= chosen.length > 0;
      }
      if (!moved) break;
    }
    return best !== undefined;
  }

  attempt(WORK + WORK_PER_RELATION * relations.length, () => {
    for (let count = 0; count < PLANS && !tryPlan(count); count++);
  });
  return best ?? (wasWorkedOut ? 'none' : 'opaque');
}
