import { and, call, equation, FALSE, list, num, quoted, quotient, relation, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, mapChildren } from '../../../expr/walk.js';
import type { FactOf } from '../../problem.js';
import { put } from '../algebra/trees.js';

/** One of the equally likely results of a single roll, toss, spin or draw. */
export interface Outcome {
  /** A number, a colour, a side of a coin, a letter or a card's rank. */
  readonly label: string;
  readonly value?: number;
  readonly suit?: string;
  /** What an event may call it: "king", "face", "heart", "red". */
  readonly names: readonly string[];
}

export type Trials = FactOf<'trials'>;
export type Device = Pick<Trials, 'device' | 'things'> & { readonly outcomes: readonly Outcome[] };

export interface Experiment {
  /** A device for each roll, toss, spin or draw, in order. */
  readonly trials: readonly Device[];
  /** False if what is drawn stays out. */
  readonly isIndependent: boolean;
}

export const MOST_OUTCOMES = 1000;
export const LETTERS = [...'abcdpqrtuvwxyzijlmno'].map(symbol);
/** The letter that a property is stated in. */
export const K = symbol('k');
const SUIT = symbol('s');
const RANKS = ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king'];
const SUITS = { '♠': ['spade', 'black'], '♥': ['heart', 'red'], '♦': ['diamond', 'red'], '♣': ['club', 'black'] };

export const span = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
export const within = (letter: Expr, set: Expr): Expr => relation(letter, 'in', set);
export const through = (from: number, to: number): Expr => call('through', num(from), num(to));
export const isNumeric = ({ outcomes }: Device): boolean => outcomes.every(({ value }) => value !== undefined);
const numberIn = (expr: Expr | undefined): number => (expr && literalValue(expr)?.toNumber()) ?? Number.NaN;
const byInitial = (name: string): Outcome => ({
  label: /\d/.test(name) ? name : name.charAt(0).toUpperCase(),
  names: [name],
});

function outcomesOf({ device, numbers, things }: Omit<Trials, 'kind' | 'count'>): Outcome[] {
  if (device === 'coin' || device === 'child')
    return (device === 'coin' ? ['head', 'tail'] : ['girl', 'boy']).map(byInitial);
  if (device === 'deck')
    return Object.entries(SUITS).flatMap(([suit, names]) =>
      RANKS.map((rank, at) => ({ ...byInitial(rank), suit, names: [rank, ...names, ...(at > 9 ? ['face'] : [])] })),
    );
  if (things)
    return things.flatMap(({ name, count }) =>
      span(1, Math.min(count, MOST_OUTCOMES + 1)).map(() => ({ label: name, names: [name] })),
    );
  const values = childrenOf(numbers ?? through(1, 6)).map(numberIn);
  const [from = 1, to = 0] = values;
  const all = numbers?.kind === 'list' ? values : span(from, Math.min(to, from + MOST_OUTCOMES));
  return all.map((value) => ({ label: String(value), value, names: [] }));
}

export const deviceOf = (fact: Omit<Trials, 'kind' | 'count'>): Device => ({
  device: fact.device,
  things: fact.things,
  outcomes: outcomesOf(fact),
});

export const experimentOf = (facts: readonly Trials[]): Experiment => ({
  trials: facts.flatMap((fact) => new Array<Device>(Math.min(fact.count, LETTERS.length + 1)).fill(deviceOf(fact))),
  isIndependent: !facts.some(({ staysOut }) => staysOut),
});

export const labelsOf = (outcomes: readonly Outcome[]): string[] => [...new Set(outcomes.map(({ label }) => label))];
const ranksOf = (outcomes: readonly Outcome[]): Expr[] => labelsOf(outcomes).map(quoted);
const suitsOf = (outcomes: readonly Outcome[]): Expr[] =>
  [...new Set(outcomes.map(({ suit = '' }) => suit))].map(quoted);

/** The ranges over which a trial's letter runs. Things are counted off by number, and a card has a letter for its suit. */
export function rangesOf(device: Device, letter: Expr): Expr[] {
  const { outcomes, things } = device;
  if (things) return [within(letter, through(1, outcomes.length))];
  if (device.device === 'deck') return [within(SUIT, list(suitsOf(outcomes))), within(letter, list(ranksOf(outcomes)))];
  const start = outcomes[0]?.value;
  if (start === undefined) return [within(letter, list(ranksOf(outcomes)))];
  const isRun = outcomes.every(({ value }, at) => value === start + at);
  return [
    within(
      letter,
      isRun ? through(start, start + outcomes.length - 1) : list(outcomes.map(({ value = 0 }) => num(value))),
    ),
  ];
}

export const allRanges = ({ trials }: Experiment): Expr[] =>
  trials.flatMap((device, at) => rangesOf(device, LETTERS[at] as Expr));

/** Having a name, as a statement about those ranges. */
function beingCalled(name: string, letter: Expr, { outcomes, things }: Device): Expr {
  const called = outcomes.filter(({ names }) => names.includes(name));
  const among = (subject: Expr, items: Expr[]): Expr =>
    items.length === 1 ? equation(subject, items[0] as Expr) : within(subject, list(items));
  const [first, last] = [called[0], called.at(-1)].map((outcome) => outcomes.indexOf(outcome as Outcome) + 1) as [
    number,
    number,
  ];
  if (called.length === 0) return FALSE;
  if (things) return first === last ? equation(letter, num(first)) : within(letter, through(first, last));
  return ranksOf(called).length === RANKS.length ? among(SUIT, suitsOf(called)) : among(letter, ranksOf(called));
}

/** An event in the claim language. */
export function claimOf(event: Expr, { trials }: Experiment): Expr {
  const largest = Math.min(
    1e4,
    trials.reduce((all, { outcomes }) => all * Math.max(2, ...outcomes.map(({ value = 0 }) => value)), 1),
  );
  const stated = (node: Expr): Expr => {
    const [left, right] = childrenOf(node) as [Expr, Expr?];
    if (node.kind === 'relation' && right?.kind === 'text') {
      const at = LETTERS.findIndex(
        (letter) => letter.kind === 'symbol' && left.kind === 'symbol' && letter.name === left.name,
      );
      return beingCalled(right.text, left, trials[Math.max(0, at)] as Device);
    }
    const isAll =
      node.kind === 'relation' &&
      node.ops[0] === '=' &&
      left.kind === 'call' &&
      left.name === 'count' &&
      numberIn(right) === trials.length;
    if (isAll) return and(...trials.map((_, at) => stated(put(left.args[0] as Expr, 'k', LETTERS[at] as Expr))));
    const exponent = node.kind === 'call' ? { square: 2, cube: 3 }[node.name] : undefined;
    if (!exponent) return mapChildren(node, stated);
    return within(left, list(span(0, Math.ceil(largest ** (1 / exponent))).map((root) => num(root ** exponent))));
  };
  return stated(event);
}

/** Draws without replacement must be of different things. */
export function areDifferent({ trials, isIndependent }: Experiment): Expr[] {
  const letters = isIndependent ? [] : LETTERS.slice(0, trials.length);
  return letters.flatMap((second, at) => letters.slice(0, at).map((first) => relation(first, '!=', second)));
}

export const waysOf = (event: Expr, experiment: Experiment): Expr =>
  call('count', and(...areDifferent(experiment), claimOf(event, experiment)), ...allRanges(experiment));

/** The question in the claim language, outcome by outcome. */
export const probabilityOf = (event: Expr, experiment: Experiment): Expr =>
  experiment.isIndependent
    ? call('probability', claimOf(event, experiment), ...allRanges(experiment))
    : quotient(waysOf(event, experiment), call('count', and(...areDifferent(experiment)), ...allRanges(experiment)));

/** Every way of taking one item from each list. */
export const combinations = <Item>(lists: readonly (readonly Item[])[]): Item[][] =>
  lists.reduce<Item[][]>((rows, items) => rows.flatMap((row) => items.map((item) => [...row, item])), [[]]);

/** The number of rows of outcomes, counting those that draw one thing twice. */
export const sizeOf = ({ trials }: Experiment): number =>
  trials.reduce((size, { outcomes }) => size * outcomes.length, 1);
