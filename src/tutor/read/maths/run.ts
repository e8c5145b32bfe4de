import { parse } from '../../../expr/parse.js';
import type { Expr } from '../../../expr/tree.js';
import { StepwiseError } from '../../../support/errors.js';
import { type Parse, Parser } from '../parser.js';
import type { Token } from '../tokens.js';

const IN_GROWTH = /(?:ln|log|exp)(?![a-z]{2})|e ?\^ ?(?![({]?-?\d+(?![\d./a-z]))|\de[-+]?\d/;
const LETTER_E = new Set(['e']);

function parsed(text: string): Expr | undefined {
  try {
    return parse(text, text.includes('e') && !IN_GROWTH.test(text) ? { known: LETTER_E } : {});
  } catch (error) {
    if (error instanceof StepwiseError && error.code !== 'limit-exceeded') return undefined;
    throw error;
  }
}

const isMaths = ({ kind, text }: Token, depth: number): boolean =>
  kind === 'mark' ? depth > 0 && /^[,:]$/.test(text) : kind !== 'word';

/** A whole run of maths in signs, up to the next word, stop or line break. */
export const run = new Parser<Expr>(({ tokens }, at) => {
  const parses: Parse<Expr>[] = [];
  let [text, depth] = ['', 0];
  for (let end = at; ; end++) {
    const next = tokens[end];
    const goesOn = next && isMaths(next, depth) && (end === at || next.gap !== '\n');
    // The last letter may belong to the words that follow, as in "x = 4 a solution".
    const mayStop = !goesOn || (next.kind === 'letters' && next.gap === ' ' && tokens[end + 1]?.kind === 'word');
    const value = mayStop && end > at && depth === 0 ? parsed(text) : undefined;
    if (value) parses.push({ value, end });
    if (!goesOn) return parses;
    text += (end > at ? next.gap : '') + next.written;
    depth += /^[([{]$/.test(next.text) ? 1 : /^[)\]}]$/.test(next.text) ? -1 : 0;
  }
});
