// Habits of typing that hide where sentences and names are: all capitals, no capitals, and no full stops.
import { namesShape } from './figures/cues.js';
import { CALENDAR, CLOSED, DETERMINERS } from './stories/lexicon/classes.js';
import { isPlural, knownVerb } from './stories/lexicon/inflection.js';
import { MODALS } from './stories/lexicon/verbs.js';
import { tokenise } from './tokens.js';

/** With a capital, these can only begin a sentence. */
const OPENER =
  /^(?:The|This|That|These|There|How|What|Which|Who|When|Find|Calculate|If|He|She|It|They|We|His|Her|Its|Their|Each|After|Then|Now)\b(?! [A-Z][a-z]+ [A-Z])/;
const OPENS_LINE = /^(?:An? [a-z]{3}|(?:Work|Write|On|In|At|Last|Next)\b)/;
const NAME_AND_WORD = /^\p{Lu}\p{Ll}+ \p{Ll}{2}/u;
/** Where nothing is punctuated, these begin a sentence too. */
const PLAIN_OPENER = /^(?:he|she|they|how (?:many|much|long|far|fast|old)|what (?:is|was|are|were)) /;
const ENDS_OPEN =
  /(?:[^\p{L}\p{N}%°²³]|\b(?:the|an?|of|to|and|or|but|so|for|from|with|than|as|by|in|on|at|is|are|was|were|if|that|then|when|while|after|before|because|until|do|does|did|can|could|will|would|should|must|has|have|had))$/iu;
const ENDS_SENTENCE = /\p{L}{2} .*$/u;

/** A line that begins with a name goes on from the one above, unless the writer uses no full stops at all. */
function withFullStops(text: string): string {
  const hasStops = /[.?!]\s+\S/.test(text);
  const isRunOn = !hasStops && !/, |\n/.test(text) && /\d.* how (?:many|much|long|far|fast|old) /.test(text);
  return text.replace(/(?<=\S)\s+(?=\p{L})/gu, (gap, at: number) => {
    const next = text.slice(at + gap.length, at + gap.length + 24);
    const opensLine = gap.includes('\n') && (OPENS_LINE.test(next) || (!hasStops && NAME_AND_WORD.test(next)));
    if (!opensLine && !OPENER.test(next) && !(isRunOn && PLAIN_OPENER.test(next))) return gap;
    const before = text.slice(Math.max(0, at - 60), at);
    const isAsking = /\b(?:how|what|find)\b/.test(text.slice(0, at)) && !/^\p{Lu}/u.test(next);
    const followsVerb = !/^\p{Lu}/u.test(next) && knownVerb(/\w*$/.exec(before)?.[0] ?? '') !== undefined;
    return ENDS_SENTENCE.test(before) && !ENDS_OPEN.test(before) && !isAsking && !followsVerb ? `.${gap}` : gap;
  });
}

/** In a story of people, a name is a word that acts, and that no article or number ever comes before. */
function withNamesInCapitals(text: string): string {
  if (/[^.?!\s]\s+\p{Lu}\p{Ll}/u.test(text) || !/\b(?:he|she|his|her|him)\b/i.test(text)) return text;
  const tokens = tokenise(text);
  const wordAt = (at: number): string => tokens[at]?.text ?? '.';
  const isVerb = (word: string): boolean => MODALS.has(word) || knownVerb(word) !== undefined;
  const acts = (at: number): boolean => /^(?:[.,]|than|and|if)$/.test(wordAt(at - 1)) && isVerb(wordAt(at + 1));
  const isCounted = (at: number): boolean =>
    tokens[at - 1]?.kind === 'number' ||
    DETERMINERS.has(wordAt(at - 1)) ||
    /^(?:many|much|of|per)$/.test(wordAt(at - 1));
  const isName = (word: string): boolean =>
    !(CLOSED.has(word) || CALENDAR.has(word) || isPlural(word) || isVerb(word)) &&
    !tokens.some((token, at) => token.text === word && isCounted(at));
  const names = new Set(
    tokens.filter((token, at) => token.kind === 'word' && acts(at) && isName(token.text)).map((token) => token.text),
  );
  return text.replace(/\p{Ll}+/gu, (word, at: number) =>
    names.has(word) && !/\p{L}/u.test(text[at - 1] ?? '') ? word.replace(/^./u, (first) => first.toUpperCase()) : word,
  );
}

const asProse = (text: string): string => withNamesInCapitals(withFullStops(text));

const inSentenceCase = (text: string): string =>
  text.toLowerCase().replace(/(?<=^|[.?!]\s+)\p{Ll}(?=\p{Ll}{2}|[a-z]? \p{Ll}{3})/gu, (letter) => letter.toUpperCase());

const ALGEBRA = /[=^<>]|\d\p{Lu}\b/u;

/** The texts to read for what was typed, the likeliest first. */
export function waysOfTyping(typed: string): [string, ...string[]] {
  if (/\p{Ll}/u.test(typed) || !/\p{Lu}{3}/u.test(typed)) return [asProse(typed)];
  const quiet = asProse(inSentenceCase(typed));
  if (!tokenise(quiet).some(({ kind }) => kind === 'word')) return [typed];
  // Algebra keeps its letters if it can. Beside a figure, a word in capitals would pass for corners: "TRIANGLE HAS".
  return ALGEBRA.test(typed) && !namesShape(typed) ? [typed, quiet] : [quiet, typed];
}
