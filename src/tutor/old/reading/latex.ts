const ENVIRONMENT =
  /\\(?:begin|end)\{(?:cases|aligned|align|alignat|gathered|gather|equation|eqnarray|split|array|displaymath)\*?\}(?:\{[lcr@{} ]+\}|\{\d\})?/g;

/** `$` opens maths only if it is closed, and the closing one does not begin a price as in "$5 and $7". */
const INLINE_MATHS = /(?<![\\\d])\$([^$]+)(?<!\\)\$(?!\.?\d)/g;

/** `\(…\)` that touches the maths outside it, as in `2\(x + 1\)`, is a bracket that Markdown escaped. */
const ESCAPED_BRACKET =
  /(?<=\d|\\\)|[-+*/^] ?|(?<![a-z])[a-z])\\\(([^\\=<>≤≥]*)\\\)|\\\(([^\\=<>≤≥]*)\\\)(?=[\d²³(]|\\\(| ?[*/^])/gi;

/** Escaped brackets as plain ones. A `\)` that closes nothing is kept, so that `16\)` is a label or a fault. */
function withBracketsUnescaped(text: string): string {
  let open = 0;
  return text.replace(ESCAPED_BRACKET, '($1$2)').replace(/(?<!\\)\\[()]/g, (mark) => {
    if (mark === '\\)' && open === 0) return ')';
    open += mark === '\\(' ? 1 : -1;
    return mark;
  });
}

/** Removes what only wraps or spaces LaTeX maths. Rows of a system end up on lines of their own. */
export function unwrapLatex(text: string): string {
  if (!/[\\$`{]/.test(text)) return text;
  const isSystem = text.includes('\\begin');
  return withBracketsUnescaped(text)
    .replace(/```\w*|`/g, ' ')
    .replace(/\\\\(?:\[\d+\w+\])?/g, '\n')
    .replace(/\$\$|\\[()[\]]/g, ' ')
    .replace(INLINE_MATHS, (whole, inside: string) =>
      /^ \d.* $/.test(inside) && / [a-z]{3,} /.test(inside) ? whole : inside,
    )
    .replace(/\\left\s*\\\{(?=[\s\S]*\\right\s*\.)|\\right\s*\./g, ' ')
    .replace(ENVIRONMENT, ' ')
    .replace(/&/g, isSystem ? ' ' : '&')
    .replace(/\\(?:text|textrm|textbf|textit|mbox|emph)\s*\{([^{}]*)\}/g, ' $1 ')
    .replace(/\\(?:displaystyle|textstyle|item|nonumber|noindent)\b/g, ' ')
    .replace(/(?<=\d)\\,(?=\d{3}(?!\d))/g, '')
    .replace(/\\q?quad\b/g, '  ')
    .replace(/\\[,;:! ]/g, ' ')
    .replace(/\{,\}/g, ',')
    .replace(/\^\s*(?:\\circ\b|\{\\circ\})/g, '°')
    .replace(/\\([%$])/g, '$1');
}
