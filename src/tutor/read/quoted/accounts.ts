// Accounts for the numbers both ways: each in the text is used or set aside, and each in the maths has a source.
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, sameTree } from '../../../expr/walk.js';
import type { Fault } from '../../../support/errors.js';
import { mapMaths, mathsIn } from '../../problem/json.js';
import type { Ask, Fact, Problem, Span } from '../../problem.js';
import { overlaps } from '../unused.js';
import { type Mention, mentionsIn } from './mentions.js';

interface Item {
  readonly path: string;
  readonly item: Fact | Ask;
  /** The words that its numbers may come from. */
  readonly span?: Span;
}

/** These kinds can say anything, so the page must show what each rests on. */
const NEEDS_SOURCE: readonly string[] = ['is', 'compare', 'relation', 'figure'];

function itemsOf({ text, facts = [], asks }: Problem): Item[] {
  const stated = (list: readonly Fact[], path: string): Item[] =>
    list.map((item, at) => ({ path: `${path}facts[${at}]`, item, span: item.span }));
  return [
    ...stated(facts, ''),
    ...asks.flatMap(({ facts: own = [], ...ask }, at): Item[] => [
      ...stated(own, `asks[${at}].`),
      // An ask with no facts holds all the maths itself.
      { path: `asks[${at}]`, item: ask, span: facts.length + own.length > 0 ? ask.span : [0, text.length] },
    ]),
  ];
}

const sizeOf = (maths: Expr): string | undefined => literalValue(maths)?.abs().toString();
const sizesIn = (maths: Expr): string[] => [sizeOf(maths) ?? [], childrenOf(maths).flatMap(sizesIn)].flat();

/** The fields that are plain numbers, such as a count of dice. */
function countsIn({ span, ...item }: Fact | Ask, leftOut: readonly string[]): string[] {
  const counts: string[] = [];
  JSON.stringify(
    mapMaths(item, () => null),
    (name, value) => {
      if (typeof value === 'number') counts.push(String(Math.abs(value)));
      return name === 'span' || leftOut.includes(name) ? undefined : value;
    },
  );
  return counts;
}

function withoutSource(maths: Expr, hasSource: (size: string) => boolean): string[] {
  const size = sizeOf(maths);
  if (size !== undefined && hasSource(size)) return [];
  if (maths.kind === 'number') return [maths.value.toDecimal() ?? String(maths.value)];
  const isSquareOrCube = maths.kind === 'power' && /^[23]$/.test(sizeOf(maths.exponent) ?? '');
  return (isSquareOrCube ? [maths.base] : childrenOf(maths)).flatMap((part) => withoutSource(part, hasSource));
}

function faultsOf({ path, item, span }: Item, tied: readonly Mention[], known = ''): Fault[] {
  const sources = new Set(['0', '1', ...[...tied, ...mentionsIn(known)].flatMap(({ sizes }) => sizes)]);
  const invented = new Set([
    ...mathsIn(item).flatMap((maths) => withoutSource(maths, (size) => sources.has(size))),
    ...countsIn(item, ['rounding']).filter((count) => !sources.has(count)),
  ]);
  if (invented.size > 0) {
    const fix = 'Quote the words that give it, or state it in "known". Work nothing out: write the calculation.';
    return [{ code: 'invented-number', path, message: `Its words do not give ${[...invented].join(' or ')}.`, fix }];
  }
  const isUntied = /facts\[\d+\]$/.test(path) && !span && !known && NEEDS_SOURCE.includes(item.kind);
  return isUntied ? [{ code: 'untied-fact', path, message: 'It has neither "words" nor "known".' }] : [];
}

/** A goal that is among the givens would be "proved" in one line. */
function assumedGoals(items: readonly Item[]): Fault[] {
  const givens = items.flatMap(({ item }) => (item.kind === 'figure' ? item.holds : []));
  const message = 'What is to be proved is stated as a given.';
  return items
    .filter(
      ({ item }) => item.kind === 'prove' && item.goal.every((goal) => givens.some((given) => sameTree(given, goal))),
    )
    .map(({ path }) => ({ code: 'assumed-goal', path, message }));
}

/** Where a reading and its text do not account for each other. `known` is what each path takes from elsewhere. */
export function unaccounted(problem: Problem, known: ReadonlyMap<string, string>): Fault[] {
  const { text, unused = [] } = problem;
  const items = itemsOf(problem).map((each) => ({
    ...each,
    uses: new Set([...mathsIn(each.item).flatMap(sizesIn), ...countsIn(each.item, [])]),
  }));
  const mentions = mentionsIn(text);
  const tied = mentions.filter(({ span: place, sizes }) =>
    items.some(({ span, uses }) => span && overlaps(span, place) && sizes.some((size) => uses.has(size))),
  );
  // A number that is said twice need be used only once.
  const isUsed = ({ span, sizes }: Mention): boolean =>
    tied.some((other) => overlaps(other.span, span) || other.sizes[0] === sizes[0]);
  const dropped = mentions.filter(
    (mention) => mention.isFigure && !isUsed(mention) && !unused.some((span) => overlaps(span, mention.span)),
  );
  return [
    ...items.flatMap((item) => faultsOf(item, tied, known.get(item.path))),
    ...assumedGoals(items),
    ...dropped.map(({ span: [from, to] }) => ({
      code: 'dropped-number',
      path: 'unused',
      message: `No fact that quotes the ${text.slice(from, to)} in "${text.slice(Math.max(0, from - 20), to + 20)}" uses it.`,
      fix: 'Use it, or quote it in "unused".',
    })),
  ];
}
