import { call, neg } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Span } from '../../../problem.js';
import { type Clause, wordsOf } from './clauses.js';
import { TIMES } from './figures.js';
import { isFraction, isPercent, type Mention } from './mentions.js';
import { FEWER, MORE } from './questions.js';
import { has, indexOf, is, spanOver, type Word, type Words } from './words.js';

/** A clause that says: left = times × right + plus. */
export interface Comparing {
  readonly left: Words;
  readonly right: Words;
  /** The noun of "12 more nickels than" or "twice as many nickels as". */
  readonly noun: Words;
  readonly times?: Expr;
  readonly plus?: Expr;
  /** With a percentage or a fraction, `plus` is that share of the right side. */
  readonly isRelative: boolean;
  readonly unit?: string;
  /** The "older" or "more" that it was said with. */
  readonly adjective?: Word;
  readonly mentions: readonly Mention[];
  /** Its own words, which no one else need account for. */
  readonly words: Words;
  readonly clause: Clause;
  readonly span: Span;
}

export const shareOf = (mention: Mention): Expr =>
  isPercent(mention) ? call('percent', mention.value) : mention.value;
const isScale = (mention: Mention): boolean => mention.unit === TIMES || isFraction(mention) || isPercent(mention);
const wordsAfter = (clause: Clause, offset: number): Words =>
  wordsOf(clause.items.filter(({ span }) => span[0] >= offset));

function sides(clause: Clause, first: Mention, between: Words, following: Words) {
  // "… than boys in a school of 480" goes on to the whole that both are in.
  const last = clause.items.findLast(({ kind }) => kind === 'figure');
  const lead = following.filter(({ span }) => span[1] <= (last?.span[0] ?? 0));
  const place =
    is(lead.at(-1), 'of|with') && lead.length > 4 && is(lead.at(-3), 'a|an|the') && is(lead.at(-4), 'in|on|at');
  const right = place ? lead.slice(0, -4) : following;
  // In "15 on Monday, and 5 more than that on Tuesday", Monday is on neither side.
  const before =
    first.group > 0
      ? [...(clause.verb ? [clause.verb] : []), ...first.before]
      : clause.words.filter(({ span }) => span[1] <= first.span[0]);
  const comma = first.group > 0 ? clause.subject.findLastIndex((word) => is(word, ',')) : -1;
  const left = [...new Set([...clause.subject.slice(comma + 1), ...before, ...between])];
  return { left, right, clause, span: spanOver(first, ...between, ...right) };
}

/** "… 3 more than twice …", "… $5 less on food than …". */
function byDifference(clause: Clause, mentions: readonly Mention[]): Comparing | undefined {
  const than = clause.words.find((word, at) => is(word, 'than') && !is(clause.words[at - 2], 'no|not'));
  const way = than && clause.words.findLast((word) => word.span[0] < than.span[0] && is(word, `${MORE}|${FEWER}`));
  const first = way && mentions.findLast(({ span }) => span[0] < way.span[0]);
  if (!than || !first || first.unit === TIMES) return undefined;
  const between = wordsAfter(clause, first.span[0]).filter(({ span }) => span[0] < than.span[0]);
  const adjective = between.find((word) => is(word, `${MORE}|${FEWER}`));
  const next = clause.items[clause.items.indexOf(than) + 1];
  const scale = mentions.find((mention) => mention.span[0] === next?.span[0] && isScale(mention));
  if (!adjective || has(between, 'and|,')) return undefined;
  // In "4 more than twice as many dolls as Kay", the dolls are of both sides.
  const following = wordsAfter(clause, than.span[1]);
  const second = scale && is(following[0], 'as') ? indexOf(following.slice(1), 'as') + 1 : 0;
  const noun = following.slice(2, second);
  const isRelative = isPercent(first);
  const size = isRelative ? shareOf(first) : first.value;
  return {
    ...sides(
      clause,
      first,
      [...between.filter((word) => word !== adjective), ...noun],
      following.slice(second > 0 ? second + 1 : 0),
    ),
    noun: noun.length > 0 ? noun : first.noun,
    times: scale && shareOf(scale),
    plus: is(adjective, MORE) ? size : neg(size),
    isRelative,
    unit: isRelative ? undefined : first.per?.unit && first.unit ? `${first.unit}/${first.per.unit}` : first.unit,
    adjective,
    mentions: scale ? [first, scale] : [first],
    words: [adjective, than],
  };
}

/** "… twice as many … as …", "… is 3/4 of …". */
function byScale(clause: Clause, mentions: readonly Mention[]): Comparing | undefined {
  const scale = mentions.find(isScale);
  if (!scale) return undefined;
  const rest = wordsAfter(clause, scale.span[0]);
  const common = { times: shareOf(scale), isRelative: false, mentions: [scale], words: [] };
  const second = is(rest[0], 'as') ? indexOf(rest.slice(1), 'as') + 1 : 0;
  if (second > 0) {
    const noun = rest.slice(2, second);
    return { ...sides(clause, scale, noun, rest.slice(second + 1)), ...common, noun, adjective: rest[1] };
  }
  const verb = scale.before.at(-1);
  const isLinked =
    (is(verb, 'be|cost|weigh|earn|equal') && !has(scale.before, 'there')) || has(scale.before.slice(-2), 'equal to');
  if (!isLinked || (!is(rest[0], 'of|the|that|what|his|her|their|its') && rest[0]?.class !== 'name')) return undefined;
  return { ...sides(clause, scale, [], rest), ...common, noun: [] };
}

export const comparingIn = (clause: Clause, mentions: readonly Mention[]): Comparing | undefined =>
  clause.isQuestion || has(clause.words.slice(-2), 'together|combined|put together')
    ? undefined
    : has(clause.words, 'than')
      ? byDifference(clause, mentions)
      : byScale(clause, mentions);
