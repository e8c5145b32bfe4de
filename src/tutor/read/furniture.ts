import { parse } from '../../expr/parse.js';
import type { Convention } from '../problem.js';
import { hasUnknown, isMathsToken, isOperator, isRelationSign } from './maths/signs.js';
import { anyOf, Input, type Parser, token, where } from './parser.js';
import { say } from './pattern.js';
import { greeting, remark } from './remarks.js';
import { type Range, type Settled, without, withRowsApart } from './rows.js';
import { asVerb } from './spelling.js';
import type { Token } from './tokens.js';

const matching = (pattern: RegExp): Parser<true> => token(({ text }) => pattern.test(text) || undefined);
const numbered = matching(/^\d{1,3}$/);
const lettered = matching(/^(?:[a-h]|[iv]{1,4})$/);
const part = say`${numbered} [a|b|c|d|e|f|g|h]`;

/** What follows is no operator that would make the label a number or a factor. */
const opensProblem = where((tokens, at) => {
  const [next, after] = [tokens[at], tokens[at + 1]];
  return next !== undefined && (!isOperator(next) || (next.text === '-' && after?.gap === ''));
});
const apart = where((tokens, at) => tokens[at]?.gap !== '' || tokens[at]?.kind === 'word');
const noFactor = where(
  (tokens, at) =>
    !/^(?:\(|times|plus|minus|divided)$/.test(tokens[at]?.text ?? '') &&
    !(tokens[at]?.text === 'x' && /^[\d(]/.test(tokens[at + 1]?.text ?? '')),
);

const numbering: Parser<unknown> = anyOf(
  say`question|problem|exercise|example|task|part|ex|no [.] [#] ${matching(/^\d+(?:\.\d+)?$/)} [a|b|c|d|e|f|g|h] [.|:|\)] ${apart}`,
  say`(q [.] | #) ${part} [.|:|\)] ${apart} ${opensProblem}`,
  say`${part} . ${anyOf(apart, say`\( ${lettered} \)`)} ${opensProblem}`,
  say`${part} [.] \)`,
  say`${numbered} : ${apart}`.where(
    (_, { input, to }) =>
      input.tokens[to - 1]?.gap === '' &&
      input.tokens.slice(to).some(isRelationSign) &&
      input.tokens.slice(to).every(({ text }) => text !== ':' && text !== '/'),
  ),
  say`${anyOf(numbered, say``)} \( ${lettered} \) ${apart} ${opensProblem}`,
  say`\( ${numbered} \) ${apart} ${noFactor} ${opensProblem}`,
  say`${lettered} \)`,
  say`${lettered} . ${apart}`,
  matching(/^[•▪◦*ⓐ-ⓩ]$/),
);
const opening = anyOf(numbering, greeting, remark);

const longest = (parser: Parser<unknown>, input: Input, at: number): number =>
  parser.at(input, at).reduce((most, { end }) => Math.max(most, end), at);

const ANSWER_LINE = /^(?:\.{4,}|_{3,}|…)$/;

/** Where the dotted lines that an answer is written on begin: `x = ......`, "Answer: ____". */
function answerLinesFrom(tokens: readonly Token[]): number {
  let from = tokens.length;
  for (;;) {
    const last = tokens.findLastIndex((token, at) => at < from && token.text !== ',');
    const start = tokens.findLastIndex((token, at) => at <= last && !ANSWER_LINE.test(token.text));
    if (start === last || start < 2) return from;
    const [before, lead] = [tokens[start - 1] as Token, tokens[start] as Token];
    const isNamed =
      lead.text === '=' && before.kind === 'letters' && before.gap !== '' && !isOperator(tokens[start - 2]);
    if (isNamed && tokens.slice(0, start).some(isRelationSign)) from = start - 1;
    else if (before.text === 'answer' || lead.text === 'answer') from = start - Number(lead.text !== 'answer');
    else return /^\.{6}/.test(tokens[last]?.text ?? '') && !isOperator(lead) ? start + 1 : from;
  }
}

type Guess = readonly [range: Range, id?: Convention['id']];
const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join('');

/** The `(2)` that ends "Factorise x² + 5x + 6 (2)" is what the question is worth, and no factor. */
function markCount(tokens: readonly Token[]): Guess | undefined {
  const from = tokens.length - 3;
  const question = tokens.slice(0, from);
  const label = textOf(tokens.slice(from));
  if (from < 1 || !/^(?:\([1-6]\)|\[[1-6]\])$/.test(label) || tokens[from]?.gap === '') return undefined;
  const last = question.findLast(({ text }) => text !== '.');
  if (!isMathsToken(last) || isOperator(last) || /^[fgh]$/.test(last.text)) return undefined;
  const maths = question.filter(isMathsToken);
  const isAlgebra = hasUnknown(question) && maths.some((token) => /^[-+]$/.test(token.text) || isRelationSign(token));
  // Someone who spaces one product's bracket spaces them all.
  const spacesBrackets = question.some(
    (token, at) => token.text === '(' && token.gap === ' ' && /[\d)]$/.test(question[at - 1]?.text ?? ''),
  );
  const isFactor = spacesBrackets || /^\(+[^()]*\)$/.test(textOf(maths));
  return label.startsWith('[') || (isAlgebra && !isFactor) ? [[from, tokens.length], 'mark-count'] : undefined;
}

/** `Solve 2 - t = 4!` has no factorial in it. */
function exclamation(tokens: readonly Token[]): Guess | undefined {
  const from = tokens.findLastIndex(({ text }) => text !== '!') + 1;
  if (from === tokens.length || tokens.slice(0, from).some(({ text }) => text === '!')) return undefined;
  const isAlgebra =
    hasUnknown(tokens) && (tokens.some(isRelationSign) || /^(?:expand|factor)/.test(tokens[0]?.text ?? ''));
  return isAlgebra && /[\d)]$/.test(tokens[from - 1]?.text ?? '') ? [[from, tokens.length], 'exclamation'] : undefined;
}

/** A label or a dash between the instruction and its maths. */
function afterInstruction(input: Input, original: string): Guess | undefined {
  const { tokens } = input;
  const at = tokens.findIndex(
    (token, place) =>
      token.kind !== 'word' && !(token.kind === 'letters' && /^(?:for|find)$/.test(tokens[place - 1]?.text ?? '')),
  );
  if (at < 1) return undefined;
  const from = at + Number(/^[:.]$/.test(tokens[at]?.text ?? ''));
  const [first, second] = [tokens[from], tokens[from + 1]];
  if (!first || !second) return undefined;
  const dash = original.slice(...first.span);
  const isDashed = /^(?:solve|simplify|evaluate|expand|factor|calculate|this|following|equation|find|for)/.test(
    tokens[at - 1]?.kind === 'word' ? (tokens[at - 1]?.text ?? '') : 'for',
  );
  if (/^(?:→|-+>|=>)$/.test(first.text) && isDashed) return [[from, from + 1]];
  if (first.text === '-' && isDashed) {
    if (second.text === '-' && second.gap === '' && tokens[from + 2]?.gap) return [[from, from + 2]];
    // A long dash is no minus sign in a text that has a shorter one.
    const isLong = dash === '—' || (dash === '–' && /[-−]/.test(original));
    if (second.gap === '\n' || (second.gap === ' ' && (first.gap === '' || isLong || second.text === '-')))
      return [[from, from + 1]];
  }
  const end = longest(numbering, input, from);
  const label = textOf(tokens.slice(from, end));
  const rest = tokens.slice(end);
  if (/^\(\d+\)$/.test(label)) return from > at && hasUnknown(rest) ? [[from, end], 'question-number'] : undefined;
  if (/^\([a-z]+\)$/.test(label))
    return rest[0]?.kind === 'number' || rest.every(({ text }) => text !== second.text) ? [[from, end]] : undefined;
  const isOnly = rest.every(
    (token, place) => token.text !== '.' || rest[place - 1]?.kind !== 'number' || !rest[place + 1],
  );
  return from > at && end > from && isOnly && !label.endsWith(':') ? [[from, end]] : undefined;
}

/** The "1." of a list of one, on a line under the sentence that says what to do. */
function firstItem(tokens: readonly Token[]): [Range, undefined] | undefined {
  const isLabel = (at: number): boolean =>
    tokens[at]?.gap === '\n' &&
    tokens[at]?.kind === 'number' &&
    tokens[at + 1]?.text === '.' &&
    tokens[at + 2]?.gap === ' ';
  const [at, another] = [...tokens.keys()].filter(isLabel);
  return at && !another && /^[.:]$/.test(tokens[at - 1]?.text ?? '') ? [[at, at + 2], undefined] : undefined;
}

function remarksIn(input: Input): Range[] {
  const ranges: Range[] = [];
  let at = 0;
  for (let end = longest(opening, input, 0); end > at && end < input.tokens.length; end = longest(opening, input, at))
    at = end + Number(/^[.,:]$/.test(input.tokens[end]?.text ?? ''));
  if (at > 0) ranges.push([0, at]);
  for (; at < input.tokens.length; at++) {
    const end = longest(remark, input, at);
    if (end === at) continue;
    ranges.push([at, end]);
    at = end - 1;
  }
  return ranges;
}

/** The tokens that state the problem: without numbering, courtesy, remarks to the candidate, marks and answer lines. */
export function withoutFurniture(all: readonly Token[], original: string): Settled {
  const rows = withRowsApart(all);
  const conventions = [...rows.conventions];
  let tokens = without(rows.tokens, remarksIn(new Input(rows.tokens)));
  tokens = tokens.slice(0, answerLinesFrom(tokens));
  const [first, ...rest] = tokens;
  if (first?.kind === 'word' && tokens.filter(({ kind }) => kind === 'word').length < 12)
    tokens = [{ ...first, text: asVerb(first.text) }, ...rest];
  for (const guess of [
    markCount,
    exclamation,
    firstItem,
    (now: readonly Token[]) => afterInstruction(new Input(now), original),
  ]) {
    const [range, id] = guess(tokens) ?? [];
    if (range && id) conventions.push({ id, span: new Input(tokens).spanOf(...range) });
    if (range) tokens = without(tokens, [range]);
  }
  const [bracket] = tokens.flatMap((token, at) => (token.text === '(' && !isMathsToken(tokens[at - 1]) ? [at] : []));
  if (
    bracket !== undefined &&
    /^\(\d\d?\)\($/.test(textOf(tokens.slice(bracket, bracket + 4))) &&
    tokens[bracket + 3]?.gap &&
    hasUnknown(tokens)
  )
    conventions.push({ id: 'bracket-is-factor', span: new Input(tokens).spanOf(bracket, bracket + 3) });
  for (const { doubt, span, written } of tokens) if (doubt) conventions.push({ id: doubt, span, read: parse(written) });
  return { tokens, conventions };
}
