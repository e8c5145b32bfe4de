// The one place where LaTeX is parsed. Documents, their own commands and formulas all work on these tokens.
import { createRequire } from 'node:module';
import type { Node, Root } from '@unified-latex/unified-latex-types';
import { enforceLimit } from '../../support/limits.js';

export type Token = { line: number } & (
  | { kind: 'space' | 'par' }
  | { kind: 'text'; text: string }
  /** An environment is its two ends, since a file's own commands may open and close one. */
  | { kind: 'command' | 'begin' | 'end'; name: string }
  | { kind: 'group'; tokens: Token[] }
  | { kind: 'formula'; tokens: Token[]; isDisplayed: boolean }
);

/** The parser remembers every attempt, at some 2 kB a character, so a long file is given to it in pieces. */
const PIECE = 4000;

let parser: typeof import('@unified-latex/unified-latex-util-pegjs').LatexPegParser | undefined;

/** The parser would pair a `\begin` inside a definition with an `\end` far outside it, so it is shown neither. */
const withoutEnvironments = (source: string): string =>
  source.replace(/\\\\|\\(begin|end)\s*(?=\{(?!verbatim|comment|lstlisting))/g, (whole, edge?: string) =>
    edge ? `\\${edge}Environment` : whole,
  );

function parse(source: string): Node[] {
  parser ??= createRequire(import.meta.url)('@unified-latex/unified-latex-util-pegjs').LatexPegParser;
  try {
    return (parser?.parse(withoutEnvironments(source)) as Root | undefined)?.content ?? [];
  } catch (error) {
    if (error instanceof RangeError) enforceLimit('markupNesting', Infinity);
    throw error;
  }
}

export const sourceOf = (tokens: readonly Token[]): string =>
  tokens
    .map((token) => {
      if (token.kind === 'text') return token.text;
      if ('tokens' in token) return sourceOf(token.tokens);
      return 'name' in token ? `\\${token.name}` : ' ';
    })
    .join('');

function tokensOf(nodes: readonly Node[], firstLine: number, depth: number): Token[] {
  enforceLimit('markupNesting', depth);
  const tokens: Token[] = [];
  const inner = (content: readonly Node[]): Token[] => tokensOf(content, firstLine, depth + 1);
  for (const node of nodes) {
    const line = firstLine + (node.position?.start.line ?? 1) - 1;
    const last = tokens.at(-1);
    if (node.type === 'string')
      for (const text of node.content.split(/([\^_])/).filter(Boolean)) tokens.push({ kind: 'text', text, line });
    else if (node.type === 'verb') tokens.push({ kind: 'text', text: node.content, line });
    else if (node.type === 'whitespace' || (node.type === 'comment' && node.leadingWhitespace))
      tokens.push({ kind: 'space', line });
    else if (node.type === 'parbreak') tokens.push({ kind: 'par', line });
    else if (node.type === 'macro')
      tokens.push(
        node.escapeToken === ''
          ? { kind: 'text', text: node.content, line }
          : { kind: 'command', name: node.content, line },
      );
    else if (node.type === 'group' && last?.kind === 'command' && /^(begin|end)(Environment)?$/.test(last.name))
      tokens[tokens.length - 1] = {
        kind: last.name.startsWith('end') ? 'end' : 'begin',
        name: sourceOf(inner(node.content)),
        line: last.line,
      };
    else if (node.type === 'group') tokens.push({ kind: 'group', tokens: inner(node.content), line });
    else if (node.type === 'inlinemath' || node.type === 'displaymath')
      tokens.push({ kind: 'formula', tokens: inner(node.content), isDisplayed: node.type === 'displaymath', line });
    else if (node.type === 'verbatim') {
      const name = node.env;
      tokens.push(
        { kind: 'begin', name, line },
        { kind: 'text', text: node.content, line },
        { kind: 'end', name, line },
      );
    }
  }
  return tokens;
}

/** Whether a brace, a formula or a verbatim environment is still open at the end of these tokens. */
const isUnfinished = (tokens: readonly Token[]): boolean =>
  tokens.some(
    (token, at) =>
      (token.kind === 'text' && token.text === '{') ||
      (token.kind === 'begin' && /^(verbatim|comment|lstlisting)/.test(token.name) && tokens[at + 2]?.kind !== 'end'),
  );

export function tokenize(source: string): Token[] {
  const all: Token[][] = [];
  let [piece, line, wanted] = ['', 1, PIECE];
  const stretches = source.split(/(?<=\n)(?=[ \t]*(?:\n|\\(?:item|question|task|section)\b))/);
  for (const [at, stretch] of stretches.entries()) {
    piece += stretch;
    const isLast = at === stretches.length - 1;
    if (piece.length < wanted && !isLast) continue;
    const tokens = tokensOf(parse(piece), line, 0);
    if (!isLast && wanted < 32 * PIECE && isUnfinished(tokens)) wanted = 2 * piece.length;
    else {
      const endsParagraph = /^[ \t]*\n/.test(stretches[at + 1] ?? '');
      line += piece.split('\n').length - 1;
      all.push(endsParagraph ? [...tokens, { kind: 'par', line }] : tokens);
      [piece, wanted] = ['', PIECE];
    }
  }
  return all.flat();
}

/** A reading position among tokens. The parser cannot know how many arguments a command takes: its reader asks for them. */
export class Cursor {
  private readonly waiting: Token[];

  constructor(tokens: readonly Token[]) {
    this.waiting = tokens.toReversed();
  }

  peek(ahead = 0): Token | undefined {
    return this.waiting.at(-1 - ahead);
  }

  next(): Token | undefined {
    return this.waiting.pop();
  }

  /** The text of the token that comes after any spaces, or '' if it is not text. */
  upcoming(): string {
    const token = this.peek(Number(this.peek()?.kind === 'space'));
    return token?.kind === 'text' ? token.text : '';
  }

  skipSpaces(): void {
    while (this.peek()?.kind === 'space') this.next();
  }

  /** Moves past this sign, if it comes next. */
  take(sign: string): boolean {
    if (this.upcoming() !== sign) return false;
    this.skipSpaces();
    return this.next() !== undefined;
  }

  /** The tokens up to the first that passes the test, which is dropped. */
  until(isEnd: (token: Token) => boolean): Token[] {
    const tokens: Token[] = [];
    for (let token = this.next(); token && !isEnd(token); token = this.next()) tokens.push(token);
    return tokens;
  }

  /** The content of the `[…]` that comes next, if one does. */
  optional(open = '[', close = ']'): Token[] | undefined {
    return this.take(open) ? this.until((token) => token.kind === 'text' && token.text === close) : undefined;
  }

  /** The content of the `{…}` that comes next, if one does. */
  group(): Token[] | undefined {
    return this.peek(Number(this.peek()?.kind === 'space'))?.kind === 'group' ? this.argument() : undefined;
  }

  /** A group, or else a single character: `\frac12` has two arguments. */
  argument(): Token[] {
    this.skipSpaces();
    const token = this.next();
    if (token?.kind === 'group') return token.tokens;
    if (token?.kind !== 'text') return token ? [token] : [];
    const [first = '', ...rest] = token.text;
    if (rest.length > 0) this.waiting.push({ ...token, text: rest.join('') });
    return [{ ...token, text: first }];
  }

  /** The tokens up to the end of the environment that has just begun. */
  environment(name: string): Token[] {
    let depth = 1;
    return this.until((token) => {
      if ((token.kind === 'begin' || token.kind === 'end') && token.name === name)
        depth += token.kind === 'begin' ? 1 : -1;
      return depth === 0;
    });
  }
}
