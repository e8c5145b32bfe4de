import type { Expr } from '../../../expr/tree.js';
import type { Request } from '../request.js';
import { parseQuietly } from './maths.js';
import { withDigits } from './number-words.js';

/** A pattern for one written number: `12`, `-0.5`, `3/4`, `2 1/3` or `2½`. It captures nothing. */
export const NUMBER = '(?<![\\d.])-?(?:\\d+ \\d+/\\d+|\\d+/\\d+|\\d* ?[½⅓⅔¼¾⅕⅛⅜⅝⅞]|\\d*\\.\\d+|\\d+)';

/** The number that `NUMBER` or `NUMBER_WORD` matched, as written. */
export const numberFrom = (text: string | undefined): Expr | undefined =>
  text === undefined ? undefined : parseQuietly(withDigits(text));

const NEUTRAL =
  'a an the of is are was be has have with and it its this that what find calculate work out determine compute if given';
const closestMiss = new WeakMap<Request, readonly string[]>();

/** The fewest words that any topic was left with, to name when the request is declined. */
export const wordsLeftOver = (request: Request): readonly string[] | undefined => closestMiss.get(request);

/** A word problem being used up. A topic takes what it understands, and may answer only if it is `finished`. */
export class Words {
  private text: string;
  private taken = 0;

  constructor(
    private readonly request: Request,
    text = request.text,
  ) {
    this.text = text;
  }

  /** What has not been taken, with `¦` in the gaps so that no pattern matches across one. */
  get rest(): string {
    return this.text;
  }

  /** Removes the first match and gives it. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = 0;
    const match = pattern.exec(this.text);
    if (!match?.[0]) return undefined;
    this.text = `${this.text.slice(0, match.index)} ¦ ${this.text.slice(match.index + match[0].length)}`;
    this.taken++;
    return match;
  }

  takeAll(pattern: RegExp): RegExpExecArray[] {
    const matches: RegExpExecArray[] = [];
    for (let match = this.take(pattern); match; match = this.take(pattern)) matches.push(match);
    return matches;
  }

  /** Whether no number, sign or word is left but neutral ones ("the", "find") and the space-separated `harmless`. */
  finished(harmless = ''): boolean {
    const allowed = new Set(`${NEUTRAL} ${harmless}`.toLowerCase().split(/\s+/));
    const tokens = this.text.replace(/'s\b/g, '').match(/\d+(?:\.\d+)?|\p{L}+|[^\s\p{L}\d.,;:?!'"()¦-]/gu) ?? [];
    const left = tokens.filter((token) => !allowed.has(token.toLowerCase()));
    const best = closestMiss.get(this.request);
    if (this.taken > 0 && (!best || left.length < best.length)) closestMiss.set(this.request, left);
    return left.length === 0;
  }
}
