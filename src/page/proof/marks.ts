// The usual marks for what is given and what has been shown: ticks, arcs, right angles, chevrons and values.
import type { Expr } from '../../expr/tree.js';
import { contains } from '../../expr/walk.js';
import { dot, minus, type Spot } from '../../kernel/euclid/construction.js';
import type { Fact } from '../../kernel/euclid/facts.js';
import type { CheckedProof } from '../../spec/checked.js';
import { figureWords } from '../../spec/proof/wording.js';
import { escapeHtml } from '../../support/text.js';
import { itemsOfFact, type Lines, sidesOf } from './items.js';
import type { Item, Mark } from './player/program.js';

/** Things that are alike, or one thing and its value. */
type Said = { readonly alike: readonly Item[] } | { readonly item: Item; readonly value: string };

const RIGHT = '90°';
const MOST_KINDS = 3;
const LONGEST_VALUE = 14;
/** In a longer proof, a mark goes when no later line uses it. */
const FEW_LINES = 10;

const anglesOf = (corners: string): Item[] => sidesOf(corners).map((side, at) => `∠${corners.at(at - 1)}${side}`);

function measureIn(side: Expr | undefined): Item | undefined {
  const words = side ? figureWords(side) : '';
  return /^(?:(?:reflex )?∠[A-Z])?[A-Z]{2}$/.test(words) ? words.replace('reflex ∠', '⟲') : undefined;
}

function saidByEquation(statement: Expr | undefined, unit: string): Said[] {
  const sides = statement?.kind === 'relation' ? statement.sides : [];
  const [one, other] = sides.map(measureIn);
  if (one && other) return [{ alike: [one, other] }];
  const [item, amount] = one ? [one, sides[1]] : [other, sides[0]];
  if (!item || !amount || contains(amount, (node) => node.kind === 'symbol' && /[A-Z]/.test(node.name))) return [];
  const value = figureWords(amount);
  if (item.length === 2) return [{ item, value: unit && /^[\d.]+$/.test(value) ? `${value} ${unit}` : value }];
  return [{ item, value: /^[\d.]+$/.test(value) ? `${value}°` : value }];
}

function saidBy(fact: Fact, lines: Lines, unit: string): Said[] {
  const { kind, points } = fact;
  const items = itemsOfFact(fact, lines);
  const sides = sidesOf(points);
  const equalSides = /^(?:rhombus|square|equilateral)$/.test(kind) ? [{ alike: sides }] : [];
  if (kind === 'equation') return saidByEquation(fact.says, unit);
  if (kind === 'midpoint') return [{ alike: items }];
  if (kind === 'bisects') return [{ alike: items.slice(1) }];
  if (kind === 'perpendicular') return [{ item: items[2] as Item, value: RIGHT }];
  if (kind === 'parallel') return [{ alike: items.map((ends) => `^${ends}`) }];
  if (kind === 'parallelogram') return [0, 1].map((at) => ({ alike: [`^${sides[at]}`, `^${sides[at + 2]}`] }));
  if (kind === 'rectangle' || kind === 'square')
    return [...equalSides, ...anglesOf(points).map((item) => ({ item, value: RIGHT }))];
  return equalSides;
}

interface Shown {
  readonly on: Item;
  readonly says: number | string;
  readonly from: number;
  to: number;
}

class Marking {
  readonly all: Shown[] = [];
  private readonly latest = new Map<string, Shown>();

  constructor(private readonly lines: Lines) {}

  private keyOf(item: Item): string {
    const points = item.replace(/\W/, '');
    if (item[0] === '^') return `^${this.lines.through(points)}`;
    return /^[∠⟲]/.test(item)
      ? item[0] + this.lines.angleKey(points)
      : item[0] === '+'
        ? item
        : `-${[...item].sort().join('')}`;
  }

  private current(key: string, step: number): Shown | undefined {
    const mark = this.latest.get(key);
    return mark && mark.to >= step ? mark : undefined;
  }

  private put(key: string, mark: Shown): void {
    const old = this.current(key, mark.from);
    if (old?.says === mark.says) old.to = Math.max(old.to, mark.to);
    else {
      this.all.push(mark);
      this.latest.set(key, mark);
      if (old) [mark.to, old.to] = [Math.max(old.to, mark.to), mark.from - 1];
    }
  }

  /** A mark in the middle of a segment with other points along it would seem to be on one of its parts. */
  private placeFor(item: Item, step: number, like?: Item, isValue = false): Item | undefined {
    const ends = item.replace('^', '');
    if (ends.length > 2) return item;
    const run = this.lines.along(ends);
    // Where another line crosses it, a bracket would only add to the tangle.
    const isCrossed = [...run.slice(1, -1)].some((point) => this.lines.isCrossing(point));
    if (item[0] !== '^')
      return run.length === 2 ? item : step === 0 && (isValue || !isCrossed) ? `|${item}` : undefined;
    const [longest = ''] = sidesOf(run)
      .slice(0, -1)
      .sort((a, b) => this.lines.length(b) - this.lines.length(a));
    const way = (points: string): Spot => minus(...([...points].map((name) => this.lines.spots[name]) as [Spot, Spot]));
    return `^${like && dot(way(longest), way(like.slice(1))) < 0 ? [...longest].reverse().join('') : longest}`;
  }

  value(item: Item, value: string, from: number, to: number): void {
    const on = this.placeFor(item, from, undefined, true);
    const key = this.keyOf(item);
    if (!on || value.length > LONGEST_VALUE || value === '180°') return;
    if (value === RIGHT) {
      // One square at a crossing says that all four angles there are right.
      const crossing = /^∠/.test(item)
        ? [item.slice(1, 3), item.slice(2)]
            .map((arm) => this.lines.through(arm))
            .sort()
            .join()
        : item;
      this.put(`⊥${crossing}`, { on, says: 0, from, to });
      this.latest.set(`=${key}`, { on, says: RIGHT, from, to });
      // The arcs of equal angles would only crowd it.
      const arcs = this.current(key, from);
      for (const [other, mark] of this.latest)
        if (other[0] === '∠' && mark.says === arcs?.says && mark.to >= from) mark.to = from - 1;
    } else
      this.put(`=${key}`, {
        on,
        says: escapeHtml(value).replace(/(?<![a-z&])([a-z])(?![a-z])/g, (name) =>
          /^[\d.]+ m$/.test(value) ? name : `\`${name}`,
        ),
        from,
        to,
      });
  }

  alike(items: readonly Item[], from: number, to: number): void {
    const keys = items.map((item) => this.keyOf(item));
    const isAngle = /^[∠⟲]/.test(keys[0] as string);
    if (new Set(keys).size < 2 || (isAngle && keys.some((key) => this.current(`=${key}`, from)))) return;
    const kin = [...this.latest].filter(([key, mark]) => key[0] === keys[0]?.[0] && mark.to >= from);
    const own = keys.flatMap((key) => this.current(key, from) ?? []);
    const free = [1, 2, MOST_KINDS].find((count) => !kin.some(([, { says }]) => says === count));
    const says = own.length > 0 ? Math.min(...own.map((mark) => Number(mark.says))) : free;
    const like = own.find((mark) => mark.says === says)?.on ?? this.placeFor(items[0] as Item, from);
    const places = items.map(
      (item, at) => this.current(keys[at] as string, from)?.on ?? this.placeFor(item, from, like),
    );
    if (!says || places.includes(undefined)) return;
    // What was marked like one of these is now like them all.
    for (const [key, mark] of kin)
      if (own.some((other) => other.says === mark.says) && mark.says !== says) this.put(key, { ...mark, says, from });
    for (const [at, key] of keys.entries()) this.put(key, { on: places[at] as Item, says, from, to });
  }
}

/** `sought` are marked with a question mark until they are found. */
export function marksOf(proof: CheckedProof, lines: Lines, sought: readonly Expr[], unit = ''): Mark[] {
  const marking = new Marking(lines);
  const end = proof.lines.length + 1;
  const mark = (facts: readonly Fact[], from: number, to: number): void => {
    for (const said of facts.flatMap((fact) => saidBy(fact, lines, unit))) {
      if ('alike' in said) marking.alike(said.alike, from, to);
      else marking.value(said.item, said.value, from, to);
    }
  };
  mark(
    proof.given.flatMap(({ facts }) => facts),
    0,
    end,
  );
  for (const item of sought.flatMap((amount) => measureIn(amount) ?? [])) marking.value(item, '?', 0, end);
  for (const [at, { facts, status }] of proof.lines.entries()) {
    const lastUse = proof.lines.findLastIndex(({ from }) => from.includes(at + 1)) + 1;
    if (status === 'proved') mark(facts, at + 1, end <= FEW_LINES + 1 || lastUse === 0 ? end : lastUse);
  }
  return marking.all.filter(({ from, to }) => from <= to).map(({ on, says, from, to }) => [on, says, from, to]);
}
