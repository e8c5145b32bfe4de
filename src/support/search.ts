// One way to search, for a course's index, the studio's gallery and the MCP server. It runs in browsers too.

/** Text as it is compared: signs as they are typed, words in the singular, and no spaces, hyphens or accents. */
export const searchable = (text: string): string =>
  text
    .replace(/≠|=\/=|<>/g, '!=')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/≤|=</g, '<=')
    .replace(/≥|=>/g, '>=')
    .replace(/[−–‐‑]/g, '-')
    .replace(/[÷⁄]/g, '/')
    .replace(/√/g, 'sqrt')
    .replace(/π/g, 'pi')
    .replace(/(?<=[a-z]{2})-(?=[a-z]{2})|(?<=\b\w)-(?=[a-z]{3})|(?<=[a-z]{3})-(?=[a-z])/g, ' ')
    .replace(/(?<=[a-z]{3})ies\b/g, 'y')
    .replace(/(?<=[a-z]{3})(?<!s)s\b/g, '')
    .replace(/(?<=[a-z]{3})iz(?=e|ing|ation)/g, 'is')
    .replace(/[\p{M}^*·×'’\s]/gu, '');

const WORD = /(?<![\w^])(?:\w-)?\p{L}{3,}(?:['’-]\p{L}+)*(?![\w(^])/u;

/** What to look for: each word by itself, and each formula as a whole, however it is spaced. */
export const searchTerms = (query: string): string[] =>
  query
    .split(new RegExp(`(${WORD.source})`, 'u'))
    .flatMap((piece) =>
      /[-+−=<>≤≥≠/^×÷*]/.test(piece) && !/^\S+-\p{L}{3}|^\p{L}{3}/u.test(piece) ? [piece] : piece.split(/[\s-]+/),
    )
    .map((term) => searchable(term.replace(/^\s*[:,]/, '')))
    .filter(Boolean);

export const isFound = (terms: readonly string[], text: string): boolean => terms.every((term) => text.includes(term));

const KINDS: readonly (readonly [string, RegExp])[] = [
  ['inequality', /[<>≤≥]/],
  ['equation', /^(?!.*\b(when|if|given)\b).*(?<![<>!])=/is],
  ['system simultaneous', /[a-z].*=.*(,|;|\band\b|\n).*[a-z].*=(?<!\b(when|if|given)\b.*)/is],
  ['quadratic', /(?<![a-z])[a-z](\^2(?!\d)|²)/i],
  ['fraction', /\d\/\d|\w\/[\d(]|[½⅓¼¾]/],
  ['decimal', /\d\.\d/],
  ['percent percentage', /%|per ?cent/i],
  ['ratio', /\d ?: ?\d/],
  ['power exponent index indices', /[\^²³]/],
  ['root surd radical', /sqrt|root|√/],
  ['absolute value', /\|.+\|/],
  ['word problem story', /^(\S+\s+){14}/],
];

/** The kinds of maths that a problem shows, in the words that people search by. */
export const kindsOf = (problem: string): string =>
  KINDS.flatMap(([words, pattern]) => (pattern.test(problem.slice(0, 400)) ? words : [])).join(' ');
