/** Stands for a character that is not there, so that every other one keeps its place. */
const NONE = '\u200b';

const blank = (written: string): string => ' '.repeat(written.length);
const padded = (plain: string, written: string): string => plain.padEnd(written.length, NONE);
const unwrapped =
  (filler: string) =>
  (whole: string, opener: string, inside: string): string =>
    (filler.repeat(opener.length) + inside).padEnd(whole.length, filler);

/** `$` opens maths only if it is closed, and the closing one does not begin a price as in "$5 and $7". */
const INLINE_MATHS = /(?<!\\)(\$)(?!\d[\d,.]*(?: [a-z]{2}|[,.;?] ))([^$]+)(?<!\\)\$(?!\.?\d|(?<= \$) \d)/g;
/** `\(…\)` that touches the maths outside it, as in `2\(x + 1\)`, is a bracket that Markdown escaped. */
const ESCAPED_BRACKET =
  /(?<=\d|\\\)|[-+*/^] ?|(?<![a-z])[a-z])\\\([^\\=<>≤≥]*\\\)|\\\([^\\=<>≤≥]*\\\)(?=[\d²³(]|\\\(| ?[*/^])/gi;
const HEAVY_SIGNS: Readonly<Record<string, string>> = { '➕': '+', '➖': '-', '➗': '÷' };

function withoutLatex(text: string): string {
  let open = 0;
  return (
    text
      .replace(ESCAPED_BRACKET, (whole) => whole.replaceAll('\\', NONE))
      .replace(/\\\\(?:\[\d+\w+\])?/g, (whole) => '\n'.padEnd(whole.length))
      // A `\)` that closes nothing is a plain bracket, as in the label `16\)`.
      .replace(/\\[()]/g, (mark) => {
        if (mark === '\\)' && open === 0) return `)${NONE}`;
        open += mark === '\\(' ? 1 : -1;
        return mark;
      })
      .replace(/(?<=[=<>≤≥][^$\\=]*(?:\$|\\[)\]]))[ \t](?=[ \t]*(?:\$|\\[([])[^$\\]*[=<>≤≥])/g, '\n')
      .replace(/\$\$|\\[()[\]]|```\w*|`/g, blank)
      .replace(INLINE_MATHS, unwrapped(NONE))
      .replace(/\\left\s*\\\{(?=[\s\S]*\\right\s*\.)|\\right\s*\./g, blank)
      .replace(/\\(?:begin|end)\{[a-z]+\*?\}(?:\{[lcr@{} ]+\}|\{\d\})?/g, blank)
      .replace(/&/g, text.includes('\\begin') ? ' ' : '&')
      .replace(/(\\(?:text|textrm|textbf|textit|mbox|emph)\s*\{)([^{}]*)\}/g, unwrapped(' '))
      .replace(/\\(?:q?quad|displaystyle|textstyle|item|nonumber|noindent)\b|\\[;:! ]|\\,(?!\d{3}(?!\d))/g, blank)
      .replace(/\\(?:left|right)(?![a-z])|\\(?=[%$.])/g, (whole) => padded('', whole))
      .replace(/\^\s*(?:\\circ\b|\{\\circ\})/g, (whole) => padded('°', whole))
  );
}

/** The text without what only wraps, spaces or decorates it in LaTeX and Markdown. It keeps its length. */
export function withoutMarkup(text: string): string {
  const plain = /[^\n -~]/.test(text)
    ? text
        .replace(/[\uff01-\uff5e\u{1d400}-\u{1d7ff}]/gu, (char) => padded(char.normalize('NFKC'), char))
        .replace(/\p{Emoji_Presentation}|\ufe0f/gu, (char) => padded(HEAVY_SIGNS[char] ?? '', char))
    : text;
  const bare = /[\\$`]/.test(plain) ? withoutLatex(plain) : plain;
  return bare
    .replace(/(?<=^\s*|[a-z]{2}[:.]? )(\*\*?)(?=\S)(.*?\S)\1(?=[\s.?:,]|$)/gi, unwrapped(' '))
    .replace(/^> (?=.*[=<>a-z])| [:;]-?[()D]$/gi, blank);
}
