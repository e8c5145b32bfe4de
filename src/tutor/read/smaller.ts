// The same request with smaller numbers, to find out whether their size is what stands in the way.
import { tokenise } from './tokens.js';

export interface Smaller {
  readonly text: string;
  /** The longest number of the request, as it was typed. */
  readonly largest: string;
}

const DIGITS_KEPT = [3, 2, 1];

/** From the nearest on. Every long number loses as many digits as the longest, so that their order is kept. */
export function withSmallerNumbers(text: string): Smaller[] {
  const wholes = tokenise(text).filter((token) => token.kind === 'number' && /^[1-9]\d+$/.test(token.text));
  const [longest] = wholes.toSorted((a, b) => b.text.length - a.text.length || b.text.localeCompare(a.text));
  if (!longest) return [];
  return DIGITS_KEPT.filter((kept) => kept < longest.text.length).map((kept) => {
    const dropped = longest.text.length - kept;
    const shortened = (digits: string): number => Math.max(2, Number(digits.slice(0, -dropped)));
    return {
      largest: text.slice(...longest.span),
      text: wholes
        .filter((token) => token.text.length > dropped)
        .reduceRight(
          (rest, { text: digits, span }) => rest.slice(0, span[0]) + shortened(digits) + rest.slice(span[1]),
          text,
        ),
    };
  });
}
