import { call, list, num, quoted, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';

/** One of the equally likely results of a single roll, toss, spin or draw. */
export interface Outcome {
  /** A number, a colour, a side of a coin, a letter or a card's rank. */
  readonly name: string;
  readonly value?: number;
  readonly suit?: string;
}

export interface Device {
  readonly kind: 'die' | 'coin' | 'spinner' | 'deck' | 'bag';
  readonly outcomes: readonly Outcome[];
  /** As in "a fair coin". */
  readonly description: string;
  /** Names that could have been among the outcomes, such as the other colours. */
  readonly family?: readonly string[];
}

export interface Experiment {
  /** A device for each roll, toss, spin or draw, in order. */
  readonly trials: readonly Device[];
  /** False if what is drawn stays out. */
  readonly isIndependent: boolean;
}

/** Something that the outcome of one trial has or lacks. */
export interface Property {
  readonly words: string;
  has(outcome: Outcome): boolean;
  /** The same as a statement about the trial's letter. */
  about(letter: Expr): Expr;
}

/** Something that the outcomes of all the trials do or do not do. */
export interface Event {
  readonly words: string;
  holds(outcomes: readonly Outcome[]): boolean;
  about(letters: readonly Expr[]): Expr;
  /** All that the event can tell outcomes apart by. Missing if it needs the outcomes themselves. */
  readonly properties?: readonly Property[];
  /** For an event about a sum or its like. */
  readonly score?: { readonly name: string; of(letters: readonly Expr[]): Expr };
  /** For an event that depends only on how many trials have its one property. */
  readonly allows?: (count: number) => boolean;
}

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
export const SUITS = ['♠', '♥', '♦', '♣'];
export const SUIT = symbol('s');
export const LETTERS = [...'abcdpqrtuvwxyzijlmno'].map(symbol);

export const numbered = (values: readonly number[]): Outcome[] =>
  values.map((value) => ({ name: String(value), value }));
export const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);

export const die = (sides: number): Device => ({
  kind: 'die',
  outcomes: numbered(span(1, sides)),
  description: `a fair ${sides}-sided die`,
});
export const COIN: Device = { kind: 'coin', outcomes: [{ name: 'H' }, { name: 'T' }], description: 'a fair coin' };
export const deck = (): Device => ({
  kind: 'deck',
  outcomes: SUITS.flatMap((suit) => RANKS.map((name) => ({ name, suit }))),
  description: 'a deck of 52 cards',
});

export const isNumeric = ({ outcomes }: Device): boolean => outcomes.every(({ value }) => value !== undefined);
export const within = (letter: Expr, set: Expr): Expr => ({ kind: 'relation', ops: ['in'], sides: [letter, set] });
export const through = (from: number, to: number): Expr => call('through', num(from), num(to));

/** A bag's things are counted off by number, so that two of one colour can be told apart. */
export const isCountedOff = (device: Device): boolean => device.family !== undefined;

/** The ranges over which a trial's letter runs. A card has a second letter for its suit. */
export function rangesOf(device: Device, letter: Expr): Expr[] {
  const { kind, outcomes } = device;
  if (kind === 'deck') return [within(SUIT, list(SUITS.map(quoted))), within(letter, list(RANKS.map(quoted)))];
  if (isCountedOff(device)) return [within(letter, through(1, outcomes.length))];
  const start = outcomes[0]?.value ?? Number.NaN;
  if (outcomes.every(({ value }, at) => value === start + at))
    return [within(letter, through(start, start + outcomes.length - 1))];
  return [within(letter, list(outcomes.map(({ name, value }) => (value === undefined ? quoted(name) : num(value)))))];
}

/** Every way of taking one item from each list. */
export const combinations = <Item>(lists: readonly (readonly Item[])[]): Item[][] =>
  lists.reduce<Item[][]>((rows, items) => rows.flatMap((row) => items.map((item) => [...row, item])), [[]]);

/** The number of rows of outcomes, counting those that draw one thing twice. */
export const sizeOf = ({ trials }: Experiment): number =>
  trials.reduce((size, { outcomes }) => size * outcomes.length, 1);
