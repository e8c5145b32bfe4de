import { enforceLimit } from '../support/limits.js';
import { ExpressionError } from './expression-error.js';
import type { Token } from './tokens.js';

/** A place in a list of tokens. */
export class Cursor {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly source: string,
    private readonly tokens: readonly Token[],
  ) {}

  peek(ahead = 0): Token {
    return this.tokens[Math.max(0, Math.min(this.at + ahead, this.tokens.length - 1))] as Token;
  }

  next(): Token {
    const token = this.peek();
    this.at++;
    return token;
  }

  sees(operator: string, ahead = 0): boolean {
    const { type, text } = this.peek(ahead);
    return type === 'operator' && text === operator;
  }

  accept(operator: string): boolean {
    const found = this.sees(operator);
    if (found) this.at++;
    return found;
  }

  fail(message: string, token = this.peek()): never {
    throw new ExpressionError(message, this.source, token.offset);
  }

  /** Reads one level deeper, within the limit on nesting. */
  nested<T>(read: () => T): T {
    enforceLimit('nesting', ++this.depth);
    const result = read();
    this.depth--;
    return result;
  }
}
