import { divisorsOf } from '../numbers/factor-lessons.js';
import { pattern } from '../numbers/story.js';
import { countFrom, NUMBER_WORD } from '../reading/number-words.js';

const MOST = 30;
const NAMED = `\\b(?:the )?first (\\d{1,2}|${NUMBER_WORD}) (?:(natural|counting|whole|prime|odd|even)(?: natural)? numbers|multiples of (\\d{1,4}))$`;

/** "The first five prime numbers", written out. */
export function withDataListed(text: string): { text: string; notice: string } | undefined {
  const [phrase, written = '0', kind = '', base] = pattern(NAMED).exec(text) ?? [];
  const count = countFrom(written);
  if (!phrase || count < 2 || count > MOST) return undefined;
  const step = /odd|even/i.test(kind) ? 2 : Number(base ?? 1);
  const start = /whole/i.test(kind) ? 0 : /odd/i.test(kind) ? 1 : step;
  const numbers: number[] = [];
  for (let next = start; numbers.length < count; next += step)
    if (!/prime/i.test(kind) || divisorsOf(BigInt(next)).length === 2) numbers.push(next);
  const listed = numbers.join(', ');
  return { text: text.replace(phrase, listed), notice: `The numbers are ${listed}.` };
}
