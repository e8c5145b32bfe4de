// Habits of typing that hide where sentences and names are: capitals throughout, and a new line for a full stop.
import { namesShape } from './figures/cues.js';
import { tokenise } from './tokens.js';

/** With a capital, these can only begin a sentence. */
const OPENER =
  /^(?:The|This|That|These|There|An?(?= [a-z]{3})|How|What|Which|Who|When|Find|Calculate|Work|If|He|She|It|They|We|His|Her|Its|Their|Each|On|In|At|After|Then|Now|Last|Next)\b/;
const ENDS_OPEN = /(?:[^\p{L}\p{N}%°²³]|\b(?:the|an?|of|to|and|or|for|from|with|than|as|by|in|on|at|is|are|if|that))$/u;
const PROSE = /\p{L}{2} /u;

/** A line that begins with a name goes on from the one above, unless the writer uses no full stops at all. */
function withFullStops(text: string): string {
  const lines = text.split('\n');
  const hasStops = /[.?!]\s+\S/.test(text);
  const endsSentence = (line: string, next = ''): boolean =>
    PROSE.test(line) &&
    !ENDS_OPEN.test(line.trimEnd()) &&
    (OPENER.test(next.trimStart()) || (!hasStops && /^\s*\p{Lu}\p{Ll}+ \p{Ll}{2}/u.test(next)));
  return lines.map((line, at) => (endsSentence(line, lines[at + 1]) ? `${line.trimEnd()}.` : line)).join('\n');
}

const inSentenceCase = (text: string): string =>
  text.toLowerCase().replace(/(?<=^|[.?!]\s+)\p{Ll}(?=\p{Ll}{2}|[a-z]? \p{Ll}{3})/gu, (letter) => letter.toUpperCase());

const ALGEBRA = /[=^<>]|\d\p{Lu}\b/u;

/** The texts to read for what was typed, the likeliest first. */
export function waysOfTyping(typed: string): [string, ...string[]] {
  if (/\p{Ll}/u.test(typed) || !/\p{Lu}{3}/u.test(typed)) return [typed.includes('\n') ? withFullStops(typed) : typed];
  const quiet = inSentenceCase(typed);
  if (!tokenise(quiet).some(({ kind }) => kind === 'word')) return [typed];
  // Algebra keeps its letters if it can. Beside a figure, a word in capitals would pass for corners: "TRIANGLE HAS".
  return ALGEBRA.test(typed) && !namesShape(typed) ? [typed, quiet] : [quiet, typed];
}
