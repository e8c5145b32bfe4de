import { doubtful, FIGURE } from '../blocks.js';
import { TEX_SYMBOLS } from '../maths/tex-symbols.js';
import type { Format, Run } from '../model.js';
import { type Cursor, sourceOf, type Token } from './tokens.js';
import { BLANKS, SPACES } from './vocabulary.js';

const FORMATS = new Map<string, Format>([
  ['textsuperscript', { shift: 'raised' }],
  ['textsubscript', { shift: 'lowered' }],
  ['underline', { underlined: true }],
  ['uline', { underlined: true }],
  ['sout', { hidden: true }],
]);

const BLANK = ' ___ ';

/** Skips what may follow `\\\\`: a star, and a length in brackets. */
function lineBreak(cursor: Cursor): string {
  if (cursor.peek()?.kind === 'text') cursor.take('*');
  if (cursor.peek()?.kind === 'text') cursor.optional();
  return '\n';
}

/** What a command puts into the line of text, if it is one that does. `read` reads its arguments. */
export function inlineCommand(
  name: string,
  cursor: Cursor,
  read: (tokens: Token[]) => Run[],
): string | Run[] | undefined {
  const formatted = (tokens: Token[], format: Format): Run[] => {
    const runs = read(tokens);
    return (runs.length > 0 ? runs : [{ text: '  ' }]).map((run) => ({ ...run, ...format }));
  };
  const formula = (...values: Token[][]): Run[] => {
    const groups = values.map((tokens): Token => ({ kind: 'group', tokens, line: 0 }));
    return read([
      { kind: 'formula', isDisplayed: false, line: 0, tokens: [{ kind: 'command', name, line: 0 }, ...groups] },
    ]);
  };
  const format = FORMATS.get(name);
  if (format) return formatted(cursor.argument(), format);
  if (/^([dts]|nice)?frac$/.test(name)) return formula(cursor.argument(), cursor.argument());
  if (SPACES.has(name) || name.trim() === '') return /quad|hfill/.test(name) ? '\t' : ' ';
  if (BLANKS.has(name)) {
    const [answer] = [cursor.optional(), cursor.optional()];
    return answer?.length ? formatted(answer, { boxed: true }) : BLANK;
  }
  switch (name) {
    case 'fbox':
    case 'framebox':
    case 'boxed':
      cursor.optional();
      return formatted(cursor.argument(), { boxed: true });
    case 'color':
    case 'textcolor': {
      cursor.optional();
      const color = sourceOf(cursor.argument());
      // `\color` lasts to the end of its group, which is only looked at if it holds a mere result.
      const isShort = name === 'color' && cursor.peek(6) === undefined;
      return name === 'color' && !isShort
        ? ''
        : formatted(isShort ? cursor.until(() => false) : cursor.argument(), { color });
    }
    case 'rule': {
      cursor.optional();
      const [width] = [cursor.argument(), cursor.argument()];
      return /^0(?![.\d])/.test(sourceOf(width)) ? '' : BLANK;
    }
    case 'hspace':
      cursor.take('*');
      cursor.argument();
      return '\t';
    case 'ensuremath':
      return formula(cursor.argument());
    case 'ref':
    case 'eqref':
      return /fig|tab/i.test(sourceOf(cursor.argument())) ? FIGURE : doubtful('it refers to another part of the text');
    case 'includegraphics':
    case 'tikz':
      cursor.optional();
      cursor.argument();
      return FIGURE;
    case '\\':
    case 'newline':
      return lineBreak(cursor);
    default:
      return TEX_SYMBOLS.get(name);
  }
}
