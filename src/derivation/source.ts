import type { Scalar } from 'yaml';

/** Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A piece of a YAML string that knows where each of its characters stands in the file. */
export interface Span {
  readonly text: string;
  /** The offset in the file of a character of `text`. */
  readonly at: (index: number) => number;
}

export function slice(span: Span, from: number, to = span.text.length): Span {
  const raw = span.text.slice(from, to);
  const start = from + (raw.trim() === '' ? 0 : raw.length - raw.trimStart().length);
  return { text: raw.trim(), at: (index) => span.at(start + index) };
}

const joined = (first: Span, second: Span): Span => ({
  text: `${first.text} ${second.text}`,
  at: (index) => (index <= first.text.length ? first.at(index) : second.at(index - first.text.length - 1)),
});

export const ARROW = /->|→/;

/** The text of a file, and the way from offsets to lines and columns. */
export class Source {
  private readonly lineStarts = [0];

  constructor(readonly text: string) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  place(offset: number): Place {
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.lineStarts[low] ?? 0) + 1 };
  }

  /** The line at `offset` with a caret under that place. Only a very long line is cut. */
  excerpt(offset: number): string {
    const { line, column } = this.place(offset);
    const start = offset - column + 1;
    const end = (this.lineStarts[line] ?? this.text.length + 1) - 1;
    const [from, to] = [Math.max(start, offset - 120), Math.min(end, offset + 120)];
    const before = (from > start ? '…' : '') + this.text.slice(from, offset).trimStart();
    const shown = before + this.text.slice(offset, to) + (to < end ? '…' : '');
    return `${shown.replace(/[\s\p{Cc}]/gu, ' ').trimEnd()}\n${' '.repeat([...before].length)}^`;
  }

  /** A scalar's value, aligned with the file past quotes, escapes, indentation and folding. */
  spanOf(node: Scalar): Span {
    const text = typeof node.value === 'string' ? node.value : (node.source ?? '');
    const [start = 0, end = 0] = node.range ?? [];
    const isBlock = node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED';
    let cursor = isBlock ? this.text.indexOf('\n', start) + 1 || end : start + (node.type === 'PLAIN' ? 0 : 1);
    const offsets = new Uint32Array(text.length + 1);
    for (let index = 0; index < text.length; index++) {
      const char = text.charAt(index);
      const isBlank = char <= ' ';
      while (!isBlank && cursor < end && this.text[cursor] !== char) {
        if (node.type === 'QUOTE_DOUBLE' && this.text[cursor] === '\\') {
          const kind = this.text.charAt(cursor + 1);
          if (kind === 'u' || kind === 'x' || kind === 'U') break;
          cursor++;
        }
        cursor++;
      }
      offsets[index] = Math.min(cursor, end);
      if (!isBlank) cursor++;
    }
    offsets[text.length] = Math.min(cursor, end);
    return { text, at: (index) => offsets[Math.min(index, text.length)] ?? start };
  }

  /** One value line, cut where YAML folded several lines of the file into it, without comments. */
  private unfold(line: Span): Span[] {
    const cuts = [0];
    const lineAt = (index: number): number => this.place(line.at(index)).line;
    if (line.text !== '' && lineAt(0) !== lineAt(line.text.length - 1)) {
      for (const { index } of line.text.matchAll(/(?<= )\S/g)) {
        if (lineAt(index) !== lineAt(cuts.at(-1) ?? 0)) cuts.push(index);
      }
    }
    return cuts
      .map((from, at) => slice(line, from, cuts[at + 1]))
      .map((piece) => (piece.text.includes('#') ? slice(piece, 0, piece.text.indexOf('#')) : piece))
      .filter(({ text }) => text !== '');
  }

  private piecesByLine(span: Span): Span[][] {
    return [...span.text.matchAll(/[^\n]+/g)].map(({ index, 0: line }) =>
      this.unfold(slice(span, index, index + line.length)),
    );
  }

  /** A formula that may run over several lines, as one. */
  formulaIn(span: Span): Span {
    const pieces = this.piecesByLine(span).flat();
    const halves = (part: Span[]): Span =>
      part.length > 1
        ? joined(halves(part.slice(0, part.length >> 1)), halves(part.slice(part.length >> 1)))
        : (part[0] ?? slice(span, 0, 0));
    return halves(pieces);
  }

  /** The steps of a theorem. In a folded block a step may wrap, or the next may start, at any line end. */
  stepsIn(span: Span): Span[] {
    return this.piecesByLine(span).flatMap((pieces) => {
      const lastArrow = pieces.findLastIndex(({ text }) => ARROW.test(text));
      const steps: Span[] = [];
      pieces.forEach((piece, at) => {
        const open = steps.at(-1);
        if (open && open.text.length < LONGEST_WRAP && (at > lastArrow || wraps(open.text, piece.text))) {
          steps[steps.length - 1] = joined(open, piece);
        } else steps.push(piece);
      });
      return steps;
    });
  }
}

const LONGEST_WRAP = 4_000;

const wraps = (before: string, next: string): boolean =>
  !ARROW.test(before) ||
  /[-+*/^=(>→,]$/.test(before) ||
  /^[+*/^=)]/.test(next) ||
  (next.startsWith('-') && !next.includes('='));
