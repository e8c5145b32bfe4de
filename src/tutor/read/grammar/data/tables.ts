// Pairs of numbers, however they are set out, and the words of a story around them.
import { tuple } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { amount } from '../../amounts.js';
import { number } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser, several, token, where } from '../../parser.js';
import { say } from '../../pattern.js';
import { CLOSED } from '../../stories/lexicon/classes.js';
import type { Row } from '../../whole.js';
import { LOADED } from '../chance/data.js';
import { inBrackets, wholeList } from '../chance/lists.js';
import { pair } from '../drawing/points.js';

export interface Table {
  readonly points: readonly Expr[];
  readonly names?: readonly string[];
}

const NO_HEADING =
  /^(?:is|are|whether|decide|determine|table|data|proportional|function|relation(?:ship)?|plot|graph|fit|correlation|values?|chart|mean|median|mode|range|domain)$/;
const headingWord = token(({ kind, text, written }) =>
  (kind === 'word' || kind === 'letters') && (written === 'a' || !CLOSED.has(text)) && !NO_HEADING.test(text)
    ? written
    : undefined,
);
/** "x", "Hours worked", "Number of pets", "Cost ($)". */
const heading: Parser<string> = say`${anyOf(
  headingWord,
  say`${headingWord} ${headingWord}`.as((first, second, { input, to }) =>
    input.tokens[to - 1]?.gap === ' ' ? `${first} ${second}` : undefined,
  ),
  say`${headingWord} ${headingWord} ${token(({ text }) => /^(?:sold|used|made|[a-z]{3,}ed)$/.test(text) || undefined)}`.as(
    (first, second) => `${first} ${second}`,
  ),
  say`number of ${headingWord}`.as((name) => name),
  say`f \( x \)`.means('y'),
  say`value~`.means('value'),
)} [values] ${maybe(say`\( ${token(({ kind }) => kind !== 'number' || undefined)} \)`)}`.as((name) => name);

const cell = amount.map(({ value }, { input, to }) => (input.tokens[to - 1]?.kind === 'number' ? value : undefined));
const cells = anyOf(
  inBrackets(wholeList(cell)),
  several(cell, say`\|`).where(({ length }) => length > 1),
);
const line = say`[\|] ${heading} [:|=|\|] ${cells} [\|]`.as((name, values) => ({ name, values }));
const rule = several(token(({ text }) => /^[-|:]$/.test(text) || undefined));
const onNewLine = where((tokens, at) => tokens[at]?.gap === '\n');
const row = say`${onNewLine} [\|] ${number} [\||,] ${number} [\|]`.as((_, x, y) => tuple(x, y));

const priced = say`${number} ${maybe(headingWord)} cost~|for ${amount}`.as((x, _, { value }) => tuple(x, value));

export const table: Parser<Table> = anyOf<Table>(
  several(priced, say`(,|; [and] | and)`).map((points, { input }) =>
    points.length > 1 && input.has('proportional') ? { points } : undefined,
  ),
  inBrackets(
    several(
      anyOf(
        pair,
        say`${number} (→ | -> | ↦ | maps to) ${number}`.as((x, y) => tuple(x, y)),
      ),
      say`[,|;] [and]`,
    ),
  ).map((points) => (points.length > 1 ? { points } : undefined)),
  say`${line} ${maybe(anyOf<unknown>(rule, say`,|;|.|and|/`))} ${line}`.as((top, _, bottom) =>
    top.values.length === bottom.values.length
      ? { points: top.values.map((x, at) => tuple(x, bottom.values[at] as Expr)), names: [top.name, bottom.name] }
      : undefined,
  ),
  say`[\|] ${heading} [\||,] ${heading} [\|] ${maybe(rule)} ${several(row)}`.as((x, y, _, points) =>
    points.length > 1 ? { points, names: [x, y] } : undefined,
  ),
);

/** A word that cannot change what the data are. */
export const storyWord = token(({ kind, text }) =>
  (kind === 'word' || (kind === 'letters' && text.length > 2)) &&
  !LOADED.test(text) &&
  !/^(?:relative|density|percentiles?|stem|each|every)$/.test(text)
    ? { open: text }
    : undefined,
);

const INSTRUCTS =
  /^(?:find|what|which|how|why|who|does|do|calculate|work|make|draw|create|describe|explain|state|give|comment|interpret|compare|estimate|identify|write|say|tell)$/;
const INTRODUCES = /^(?:of|for|show|shows|showing|represent|represents|display|from|with|following|these|using|to)$/;

/** Whether the unknown words only say what the data are. In an instruction they would be asking for something. */
export function isOnlyStory<Fields>({ pieces }: Row<Fields>, { tokens }: Input): boolean {
  let [isStory, hasKey, isInstruction] = [true, false, false];
  const data = pieces.find((piece) => 'table' in piece || 'data' in piece)?.span;
  // The "and" of "a scatter plot of height and weight: …" joins two names, and that of a list its items.
  const isBeforeData = (at: number): boolean =>
    isStory &&
    !!data &&
    (tokens[at]?.span[0] ?? 0) < data[1] &&
    !tokens.some(({ text, span }, place) => place > at && span[1] <= data[0] && /^(?:[.?]|the|its|their)$/.test(text));
  return tokens.every(({ text, span }, at) => {
    const piece = pieces.find((each) => each.span[0] <= span[0] && span[1] <= each.span[1]);
    const opens = at === 0 || /^[.?!]$/.test(tokens[at - 1]?.text ?? '');
    if (opens) [isStory, hasKey, isInstruction] = [true, false, false];
    if (piece?.key) [isStory, hasKey, isInstruction] = [false, true, true];
    else if (text === 'how' && INTRODUCES.test(tokens[at - 1]?.text ?? '')) isStory = hasKey;
    else if (INSTRUCTS.test(text) || (opens && /^(?:is|are)$/.test(text))) {
      const isAsking = opens || isInstruction || /^(?:,|and|then)$/.test(tokens[at - 1]?.text ?? '');
      if (isAsking) [isStory, hasKey, isInstruction] = [false, false, true];
    } else if (text === 'and' && isInstruction && !/^[-\d(]/.test(tokens[at + 1]?.text ?? '') && !isBeforeData(at))
      [isStory, hasKey] = [false, false];
    else if (hasKey && INTRODUCES.test(text)) isStory = true;
    return !piece?.open || isStory;
  });
}
