/** The text of a lesson split at its markup, before any maths in it is read. */
export type Piece =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'bold'; readonly content: readonly Piece[] }
  | { readonly kind: 'math' | 'live'; readonly source: string }
  | { readonly kind: 'reference'; readonly object: string; readonly content: readonly Piece[] };

/** Escapes a user's words so that none of them is read as markup. */
export const plainText = (text: string): string => text.replace(/[\\$*[\]{}]/g, '\\$&');

const PATTERNS = [
  /\\(?<escaped>[\\$*[\]{}])/,
  /\$\$(?<display>[^$]+)\$\$/,
  /\\\((?<latex>.{1,2000}?)\\\)/,
  // "$5 and $8" is money: maths has no space just inside its signs, and no digit just after them.
  /\$(?<math>[^\s$](?:[^$]*[^\s$\\])?)\$(?!\d)/,
  /\$ (?<padded>[^$]+) \$(?!\d)/,
  /\*\*(?<bold>[^\s*].{0,2000}?)\*\*/,
  /\[(?<words>(?:\\.|[^\\[\]]){1,500})\]\((?<object>[\p{L}_][\p{L}\d_.']*)\)/u,
  /\{(?<live>[^{}]+)\}/,
];
const MARKUP = new RegExp(PATTERNS.map((pattern) => pattern.source).join('|'), 'gsu');

function pieceOf(groups: Record<string, string | undefined>): Piece {
  const { escaped, display, latex, math, padded, bold, words = '', object, live } = groups;
  if (escaped) return { kind: 'text', text: escaped };
  if (bold) return { kind: 'bold', content: splitMarkup(bold) };
  if (object) return { kind: 'reference', object, content: splitMarkup(words) };
  return live ? { kind: 'live', source: live } : { kind: 'math', source: display ?? latex ?? math ?? padded ?? '' };
}

/** Finds `[words](object)`, `{live}`, `$maths$` and `**bold**`. A sign that is never closed is plain text. */
export function splitMarkup(text: string): Piece[] {
  const pieces: Piece[] = [];
  const add = (piece: Piece): void => {
    const last = pieces.at(-1);
    if (piece.kind !== 'text') pieces.push(piece);
    else if (last?.kind === 'text') pieces[pieces.length - 1] = { kind: 'text', text: last.text + piece.text };
    else if (piece.text) pieces.push(piece);
  };
  let done = 0;
  for (const found of text.matchAll(MARKUP)) {
    add({ kind: 'text', text: text.slice(done, found.index) });
    add(pieceOf(found.groups ?? {}));
    done = found.index + found[0].length;
  }
  add({ kind: 'text', text: text.slice(done) });
  return pieces;
}

/** The text with each `$…$` replaced by what `write` makes of it, if anything. */
export const replaceMaths = (text: string, write: (source: string) => string | undefined): string =>
  text.replace(MARKUP, (whole, ...rest) => {
    const piece = pieceOf(rest.at(-1));
    return (piece.kind === 'math' && write(piece.source)) || whole;
  });

/** What stands between `$` signs. */
export const mathsIn = (pieces: readonly Piece[]): string[] =>
  pieces.flatMap((piece) => ('content' in piece ? mathsIn(piece.content) : piece.kind === 'math' ? piece.source : []));

/** The text without its markup, as an expression would be written. */
export const asSource = (pieces: readonly Piece[]): string =>
  pieces
    .map((piece) => {
      if (piece.kind === 'text') return piece.text;
      if ('content' in piece) return asSource(piece.content);
      return piece.kind === 'live' ? `(${piece.source})` : piece.source;
    })
    .join('');
