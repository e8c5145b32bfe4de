const ENVIRONMENT =
  /\\(?:begin|end)\{(?:cases|aligned|align|alignat|gathered|gather|equation|eqnarray|split|array|displaymath)\*?\}(?:\{[lcr@{} ]+\}|\{\d\})?/g;

/** `$` opens maths only if it is closed, and the closing one does not begin a price as in "$5 and $7". */
const INLINE_MATHS = /(?<![\\\d])\$([^$]+)(?<!\\)\$(?!\.?\d)/g;

/** Removes what only wraps or spaces LaTeX maths. Rows of a system end up on lines of their own. */
export function unwrapLatex(text: string): string {
  if (!/[\\$`{]/.test(text)) return text;
  const isSystem = text.includes('\\begin');
  return text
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
