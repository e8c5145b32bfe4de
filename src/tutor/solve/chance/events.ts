import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, symbolsOf } from '../../../expr/walk.js';
import { isStatement } from '../../../spec/statements.js';
import { distinct, put } from '../algebra/trees.js';
import { type Device, K, LETTERS, type Outcome, span } from './experiment.js';

const NAMES = symbolsOf(...LETTERS);
const isRoot = (root: number): boolean => Math.abs(root - Math.round(root)) < 1e-9;

const TESTS: Readonly<Record<string, (first: number, second: number) => boolean>> = {
  even: (value) => value % 2 === 0,
  odd: (value) => Math.abs(value % 2) === 1,
  prime: (value) => value > 1 && span(2, Math.floor(Math.sqrt(value))).every((factor) => value % factor > 0),
  square: (value) => isRoot(Math.sqrt(value)),
  cube: (value) => isRoot(Math.cbrt(value)),
  divides: (factor, value) => value % factor === 0,
};
export const isPrime = (value: number): boolean => TESTS.prime?.(value, 0) ?? false;
const isCount = (node: Expr): boolean => node.kind === 'call' && node.name === 'count';

function isTrue(event: Expr, outcomeOf: (letter: string) => Outcome | undefined): boolean {
  const own = (letter: Expr) => (letter.kind === 'symbol' ? outcomeOf(letter.name) : undefined);
  const numberOf = (node: Expr): number => {
    if (!isCount(node))
      return approximate(node, new Map(symbolsOf(node).map((name) => [name, outcomeOf(name)?.value ?? Number.NaN])));
    const [property, range] = childrenOf(node) as [Expr, Expr];
    return childrenOf(childrenOf(range)[1] as Expr).filter((letter) => has(own(letter) as Outcome, property)).length;
  };
  const [left, right] = childrenOf(event) as [Expr, Expr];
  if (event.kind === 'logic') {
    const truths = event.args.map((part) => isTrue(part, outcomeOf));
    return event.op === 'not' ? !truths[0] : event.op === 'and' ? !truths.includes(false) : truths.includes(true);
  }
  if (event.kind === 'call') return TESTS[event.name]?.(numberOf(left), right && numberOf(right)) ?? false;
  if (right.kind === 'text') return own(left)?.names.includes(right.text) ?? false;
  const [op = '', value] = [event.kind === 'relation' ? event.ops[0] : '', numberOf(left)];
  if (op === 'in') {
    const items = childrenOf(right).map(numberOf);
    return right.kind === 'list'
      ? items.includes(value)
      : value >= (items[0] as number) && value <= (items[1] as number);
  }
  const gap = value - numberOf(right);
  return op === '!=' ? gap !== 0 : op.includes(gap === 0 ? '=' : gap > 0 ? '>' : '<');
}

/** Whether one outcome has a property, which is a statement in k. */
export const has = (outcome: Outcome, property: Expr): boolean => isTrue(property, () => outcome);
export const holds = (event: Expr, row: readonly Outcome[]): boolean =>
  isTrue(event, (letter) => row[NAMES.indexOf(letter)]);

/** Whether a statement is made only of what an event may say about so many trials. */
export function isEvent(event: Expr, trials: number): boolean {
  const isOdd = (node: Expr): boolean => {
    if (node.kind === 'logic') return !['and', 'or', 'not'].includes(node.op);
    if (node.kind === 'relation') return node.ops.length > 1 || (node.sides[1]?.kind === 'text' && node.ops[0] !== '=');
    if (isCount(node))
      return (
        childrenOf(childrenOf(node)[1] ?? node)[1]?.kind !== 'list' ||
        symbolsOf(childrenOf(node)[0] as Expr).join() !== 'k'
      );
    return (
      node.kind === 'constant' ||
      (node.kind === 'call' && !Object.hasOwn(TESTS, node.name) && !['abs', 'through'].includes(node.name))
    );
  };
  const isClaim = isStatement(event) || (event.kind === 'call' && Object.hasOwn(TESTS, event.name));
  return isClaim && !contains(event, isOdd) && symbolsOf(event).every((name) => NAMES.slice(0, trials).includes(name));
}

/** All that an event can tell outcomes apart by. Undefined if it needs the outcomes themselves, as a sum does. */
export function propertiesIn(event: Expr): Expr[] | undefined {
  const [first] = childrenOf(event) as [Expr];
  if (isCount(first)) return [childrenOf(first)[0] as Expr];
  const [letter, other] = symbolsOf(event);
  if (letter && !other) return [put(event, letter, K)];
  const parts = event.kind === 'logic' ? event.args.map(propertiesIn) : [undefined];
  return parts.every((part) => part !== undefined) ? distinct(parts.flat()) : undefined;
}

/** Whether an event only counts outcomes, so that their order plays no part. */
export const onlyCounts = (event: Expr): boolean =>
  event.kind === 'logic' ? event.args.every(onlyCounts) : isCount(childrenOf(event)[0] as Expr);

/** The outcomes in groups that the properties cannot tell apart. */
export function groupsOf({ outcomes }: Device, properties: readonly Expr[]): { key: string; members: Outcome[] }[] {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    const key = properties.map((property) => Number(has(outcome, property))).join('');
    if (!groups.get(key)?.push(outcome)) groups.set(key, [outcome]);
  }
  return [...groups].map(([key, members]) => ({ key, members }));
}
