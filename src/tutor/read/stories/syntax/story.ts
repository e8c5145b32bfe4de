import type { Expr } from '../../../../expr/tree.js';
import type { Demands, Span } from '../../../problem.js';
import { rounding } from '../../grammar/requests/demands.js';
import { statement } from '../../maths/index.js';
import { Input, type Parser } from '../../parser.js';
import type { Token } from '../../tokens.js';
import { type Clause, clausesOf, wordsOf } from './clauses.js';
import { type Comparing, comparingIn } from './comparing.js';
import { sentencesOf } from './items.js';
import { dimensionOf, type Mention, mentionsOf, unitSpelled } from './mentions.js';
import { type Query, queryOf } from './questions.js';
import type { Item } from './tagging.js';
import { has, is, type Words } from './words.js';

/** A word problem taken apart. Every situation reads it from this, and none from its text. */
export interface Story {
  readonly clauses: readonly Clause[];
  readonly mentions: readonly Mention[];
  readonly comparings: readonly Comparing[];
  readonly queries: readonly Query[];
  readonly words: Words;
  /** The words outside its questions. */
  readonly told: Words;
  /** An equation that it gives in symbols. */
  readonly formula?: { readonly holds: Expr; readonly span: Span };
  readonly demands: Demands;
  readonly demandSpans: readonly Span[];
}

/** Takes out the longest phrase that a parser finds at each place. */
function takeOut<Value>(tokens: readonly Token[], parser: Parser<Value>) {
  const input = new Input(tokens);
  const [rest, found]: [Token[], { value: Value; span: Span }[]] = [[], []];
  for (let at = 0; at < tokens.length; ) {
    const [longest] = parser.at(input, at).toSorted((a, b) => b.end - a.end);
    if (longest) found.push({ value: longest.value, span: input.spanOf(at, longest.end) });
    else rest.push(tokens[at] as Token);
    at = longest?.end ?? at + 1;
  }
  return { rest, found };
}

const formula = statement.where(
  (holds, { input, from }) =>
    input.tokens[from]?.kind === 'letters' && holds.kind === 'relation' && holds.ops.join() === '=',
);

/** "Write the answer in metres" is a part of the question before it. */
function withUnitOfAnswer(queries: readonly Query[]): readonly Query[] {
  const [query, { unit, words } = { unit: undefined, words: [] }, more] = queries;
  return query && unit && !more && words.length <= 4 && has(words, 'answer') ? [{ ...query, unit }] : queries;
}

/** In "480 calories, and 180 of them" both are calories. */
function withUnitOfThem(mention: Mention, at: number, all: readonly Mention[]): Mention {
  const { unit, per } = all[at - 1] ?? {};
  const isOfThem =
    !mention.unit &&
    mention.size.isInteger &&
    (has(mention.after.slice(0, 2), 'of them|of those|of these|of which') ||
      (is(mention.noun[0], 'of') &&
        mention.noun.length === 3 &&
        unit !== undefined &&
        unitSpelled(mention.noun[2]) === unit));
  return isOfThem && !per && dimensionOf(unit) ? { ...mention, unit } : mention;
}

/** Where nothing is measured, "how many cups" counts cups. */
const withCupsAsThings = (query: Query, mentions: readonly Mention[]): Query =>
  query.unit === 'cups' && mentions.every(({ unit, per }) => !unit && !per?.unit)
    ? { ...query, unit: undefined, noun: [...query.words.filter((word) => is(word, 'cup')).slice(0, 1), ...query.noun] }
    : query;

/** Gives the mentions, comparisons and questions of some clauses. */
export function storyOf(clauses: readonly Clause[], rest: Pick<Story, 'demands' | 'demandSpans' | 'formula'>): Story {
  const mentions = clauses.flatMap(mentionsOf).map(withUnitOfThem);
  return {
    ...rest,
    clauses,
    mentions,
    comparings: clauses.flatMap(
      (clause) =>
        comparingIn(
          clause,
          mentions.filter((each) => each.clause === clause),
        ) ?? [],
    ),
    queries: withUnitOfAnswer(
      clauses.filter(({ isQuestion }) => isQuestion).map((clause) => withCupsAsThings(queryOf(clause), mentions)),
    ),
    words: clauses.flatMap(({ words }) => words),
    told: clauses.filter(({ isQuestion }) => !isQuestion).flatMap(({ words }) => words),
  };
}

export function parseStory({ tokens }: Input): Story | undefined {
  const rounded = takeOut(tokens, rounding);
  const hasSymbols = tokens.some(({ text }, at) => text === '=' && /^(?:\)|[a-z])$/.test(tokens[at - 1]?.text ?? ''));
  const { rest, found } = hasSymbols ? takeOut(rounded.rest, formula) : { rest: rounded.rest, found: [] };
  const [accuracy, another] = rounded.found;
  const [first, second] = found;
  if (another || second) return undefined;
  return storyOf(clausesOf(sentencesOf(new Input(rest))), {
    demands: accuracy ? { rounding: accuracy.value } : {},
    demandSpans: accuracy ? [accuracy.span] : [],
    formula: first && { holds: first.value, span: first.span },
  });
}

/** The story with the items of each clause changed. */
export function withItems(story: Story, change: (items: readonly Item[]) => Item[]): Story {
  const clauses = story.clauses.map((clause) => {
    const items = change(clause.items);
    return { ...clause, items, words: wordsOf(items) };
  });
  return storyOf(clauses, story);
}
