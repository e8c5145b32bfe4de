import { parse } from '../../../expr/parse.js';
import type { Expr } from '../../../expr/tree.js';
import { StepwiseError } from '../../../support/errors.js';
import type { Convention, Span } from '../../problem.js';

const IN_GROWTH = /(?:ln|log|exp)(?![a-z]{2})|e ?\^ ?(?![({]?-?\d+(?![\d./a-z]))|\de[-+]?\d/;
const LETTER_E = new Set(['e']);

/** `e` is a letter like any other, but not in `e^x`, beside `ln`, or in `2.5e-3`. */
export function parsed(text: string): Expr | undefined {
  try {
    return parse(text, text.includes('e') && !IN_GROWTH.test(text) ? { known: LETTER_E } : {});
  } catch (error) {
    if (error instanceof StepwiseError && error.code !== 'limit-exceeded') return undefined;
    throw error;
  }
}

/** Follows a sign that was a word, as words group more loosely than signs. The parser passes over it. */
export const SPOKEN = '\u2063';

/** One run of maths in signs, each character of which knows the words that it came from. */
export class Source {
  readonly conventions: Convention[] = [];

  constructor(
    public text = '',
    private readonly places: Span[] = [],
  ) {}

  copy(): Source {
    const copy = new Source(this.text, [...this.places]);
    copy.conventions.push(...this.conventions);
    return copy;
  }

  add(signs: string, span: Span): void {
    this.text += signs;
    for (let count = signs.length; count > 0; count--) this.places.push(span);
  }

  spanOf(from: number, length: number): Span {
    return [this.places[from]?.[0] ?? 0, this.places[from + length - 1]?.[1] ?? 0];
  }

  /** Calls `mean` for each match, the last first. It may give signs to stand in the match's place. */
  each(pattern: RegExp, mean: (match: RegExpExecArray, span: Span) => string | undefined): void {
    // `matchAll` copies its pattern, which costs more than a search that finds nothing.
    if (this.text.search(pattern) < 0) return;
    for (const match of [...this.text.matchAll(pattern)].reverse()) {
      const { 0: whole, index } = match;
      const span = this.spanOf(index, whole.length);
      const signs = mean(match, span);
      if (signs === undefined || signs === whole) continue;
      this.text = this.text.slice(0, index) + signs + this.text.slice(index + whole.length);
      this.places.splice(index, whole.length, ...Array.from({ length: signs.length }, () => span));
    }
  }

  /** Records a guess at how far some signs reach. */
  guess(span: Span, read: string, other?: string): void {
    this.conventions.unshift({ id: 'reach', span, read: parsed(read), other: other ? parsed(other) : undefined });
  }
}
