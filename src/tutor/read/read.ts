import { symbolsOf } from '../../expr/walk.js';
import { mathsIn, toJson } from '../problem/json.js';
import type { Ask, Problem, Span } from '../problem.js';
import { measured } from './amounts.js';
import { type Clause, rowsOfClauses, unreadSpans } from './clauses.js';
import { proofWordIn } from './faults.js';
import { withoutFurniture } from './furniture.js';
import { settingIn } from './grammar/requests/givens.js';
import { draftsOfLetteredStory } from './lettered.js';
import { askedOf, choicesIn, optionOf } from './options.js';
import { Input, TooManyReadings } from './parser.js';
import { type Part, waysToPart } from './parts.js';
import { type Draft, resolve } from './resolve.js';
import { ownInstructionIn } from './stories/instruction.js';
import { readStory, unreadInStory } from './stories/story.js';
import { type Token, tokenise } from './tokens.js';

export type Reading =
  | { readonly kind: 'one'; readonly problem: Problem }
  | { readonly kind: 'several'; readonly problems: readonly Problem[] }
  /** With nothing unread, every word is known, but they add up to no problem. */
  | {
      readonly kind: 'none';
      readonly unread: readonly Span[];
      readonly isStory?: boolean;
      readonly isTooTangled?: boolean;
    };

const MOST_READINGS = 8;
/** The kinds of ask that answer a "why" or a "prove". */
const PROOFS: ReadonlySet<string> = new Set([
  'show',
  'check',
  'divide-polynomials',
  'is-function',
  'is-proportional',
  'three-sides',
]);

const isWithin = ([from, to]: Span, [start, end]: Span): boolean => start <= from && to <= end;

/** Words that a construction reads together are not also read piecemeal. */
const outranks = (row: readonly Clause[], other: readonly Clause[]): boolean =>
  other.every((clause) => row.some(({ span }) => isWithin(clause.span, span)));

/** What a draft says, whichever words it was read from. */
const gistOf = ({ quantities, facts, asks }: Draft): string =>
  JSON.stringify(toJson({ text: '', quantities, facts, asks }), (name, value) => (name === 'span' ? undefined : value));

const distinct = (drafts: readonly Draft[]): Draft[] =>
  drafts.length < 2
    ? [...drafts]
    : [...new Map(drafts.toReversed().map((draft) => [gistOf(draft), draft])).values()].reverse();

function draftsOf(all: readonly Token[], text: string): Draft[] {
  const { tokens, conventions } = withoutFurniture(all, text);
  // A lone "abc" is no product.
  if (tokens.length === 1 && tokens[0]?.kind === 'letters') return [];
  const input = new Input(tokens);
  // Nor is "70 mi".
  const [, named, more] = tokens;
  if (!more && named?.gap === ' ' && named.text.length > 1 && measured.at(input, 0).some(({ end }) => end === 2))
    return [];
  const complete: { row: Clause[]; draft: Draft }[] = [];
  const isOutranked = (row: readonly Clause[]): boolean =>
    complete.some((rival) => outranks(rival.row, row) && !outranks(row, rival.row));
  for (const row of rowsOfClauses(input)) {
    const draft = isOutranked(row) ? undefined : resolve(row);
    if (draft) complete.push({ row, draft });
  }
  const best = complete.filter(({ row }) => !isOutranked(row));
  const drafts = distinct(best.length > 0 ? best.map(({ draft }) => draft) : readStory(input));
  // To check that a sum comes out right does not say why it does.
  const onlyChecks = (ask: Ask): boolean =>
    ask.kind === 'show' && /\bwhy\b|\d(?:\.\.\.|…) ?=/i.test(text) && symbolsOf(...mathsIn(ask)).length === 0;
  const isFitting = ({ asks }: Draft): boolean =>
    !asks.some(onlyChecks) && (!proofWordIn(tokens) || asks.every(({ kind }) => PROOFS.has(kind)));
  return drafts
    .filter(isFitting)
    .map((draft) => ({ ...draft, conventions: [...conventions, ...(draft.conventions ?? [])] }));
}

/** One draft for all the parts. What they all are given is stated once. */
function joinParts(parts: readonly Part[], drafts: readonly Draft[]): Draft {
  const isShared = new Set(drafts.map((draft) => gistOf({ ...draft, asks: [] }))).size === 1;
  const asks = drafts.flatMap(({ asks, quantities, facts }, at) =>
    asks.map((ask, index) => ({
      ...(!isShared && quantities?.length && { quantities }),
      ...(!isShared && facts?.length && { facts }),
      ...ask,
      label: `${parts[at]?.label}${asks.length > 1 ? index + 1 : ''}`,
    })),
  );
  const unused = (drafts[0]?.unused ?? []).filter((span) =>
    drafts.every((draft) => draft.unused?.some((other) => isWithin(span, other))),
  );
  return { ...(isShared && drafts[0]), asks, unused, conventions: drafts.flatMap((draft) => draft.conventions ?? []) };
}

function draftsInParts(parts: readonly Part[], text: string): Draft[] {
  let choices: Draft[][] = [[]];
  for (const { tokens } of parts) {
    const drafts = draftsOf(tokens, text);
    choices = choices.flatMap((chosen) => drafts.map((draft) => [...chosen, draft])).slice(0, MOST_READINGS);
    if (choices.length === 0) break;
  }
  return choices.map((drafts) => joinParts(parts, drafts));
}

/** A multiple-choice question, if its stem asks one thing by itself or asks to test each option. */
function draftsWithOptions(tokens: readonly Token[], text: string): Draft[] {
  const { stem = [], choices = [] } = choicesIn(tokens) ?? {};
  const options = choices.map(optionOf);
  if (options.length === 0) return [];
  const { tokens: question } = withoutFurniture(stem, text);
  const tests = choices.flatMap((choice, at) => {
    const [ask] = draftsOf(askedOf(question, choice) ?? [], text)[0]?.asks ?? [];
    return ask ? { ...ask, tests: options[at] } : [];
  });
  if (tests.length === choices.length) return [{ asks: tests }];
  // "(a) x = 1 (b) x = 2 (c) x = 3" after an expression are parts.
  const areSettings = options.every(({ values }) => values?.every(settingIn));
  return draftsOf(stem, text).flatMap(({ asks: [ask, more], ...draft }) =>
    ask && !more && !(areSettings && 'expression' in ask) ? { ...draft, asks: [{ ...ask, options }] } : [],
  );
}

/** The story before an instruction is shown as set aside. */
function draftsOfInstruction(tokens: readonly Token[], text: string): Draft[] {
  const instruction = proofWordIn(tokens) ? undefined : ownInstructionIn(tokens);
  const scenery: Span = [0, tokens.findLast(({ span }) => span[1] <= (instruction?.[0]?.span[0] ?? 0))?.span[1] ?? 0];
  return instruction
    ? draftsOf(instruction, text).map((draft) => ({ ...draft, unused: scenery[1] > 0 ? [scenery] : [] }))
    : [];
}

const withoutEmptyLists = (draft: Draft): Draft =>
  Object.fromEntries(Object.entries(draft).filter(([, list]) => list?.length)) as unknown as Draft;

function readingOf(text: string): Reading {
  const tokens = tokenise(text);
  const ways = waysToPart(tokens);
  let drafts = draftsWithOptions(tokens, text);
  for (const parts of ways) if (drafts.length === 0) drafts = draftsInParts(parts, text);
  if (drafts.length === 0) drafts = draftsOf(tokens, text);
  if (drafts.length === 0) drafts = draftsOfInstruction(tokens, text);
  if (drafts.length === 0) drafts = draftsOfLetteredStory(text, (story) => draftsOf(tokenise(story), story));
  const problems = drafts.slice(0, MOST_READINGS).map((draft) => ({ text, ...withoutEmptyLists(draft) }));
  const [problem, rival] = problems;
  if (problem) return rival ? { kind: 'several', problems } : { kind: 'one', problem };
  for (const part of ways[0] ?? [{ tokens: choicesIn(tokens)?.stem ?? tokens }]) {
    const input = new Input(withoutFurniture(part.tokens, text).tokens);
    const unread = unreadSpans(input);
    // The grammar of drills knows few of a story's words, so it would blame them all.
    const inStory = unread.length > 2 ? unreadInStory(input) : undefined;
    if (unread.length > 0) return { kind: 'none', unread: inStory ?? unread, isStory: inStory !== undefined };
  }
  return { kind: 'none', unread: [] };
}

/** Every complete reading of a request. */
export function readRequest(text: string): Reading {
  try {
    return readingOf(text);
  } catch (error) {
    if (!(error instanceof TooManyReadings)) throw error;
    return { kind: 'none', unread: [], isTooTangled: true };
  }
}
