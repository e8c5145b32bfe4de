import { doubtful } from '../blocks.js';
import { AXIS, type Box } from '../maths/layout.js';
import { asDrawn } from '../maths/symbol-font.js';

export interface Glyph {
  unicode: string;
  width: number;
  originalCharCode: number;
  isSpace: boolean;
}

// TeX's fonts often come without a map to Unicode, but their layout is fixed.
const MATH_SYMBOLS = new Map([
  [0, '−'],
  [1, '·'],
  [2, '×'],
  [3, '*'],
  [4, '÷'],
  [6, '±'],
  [14, '∘'],
  [15, '•'],
  [20, '≤'],
  [21, '≥'],
  [25, '≈'],
  [48, '′'],
  [54, '\u0338'],
  [102, '{'],
  [103, '}'],
  [106, '|'],
  [112, '√'],
]);
const MATH_ITALIC = new Map([
  [25, 'π'],
  [58, '.'],
  [59, ','],
  [60, '<'],
  [61, '/'],
  [62, '>'],
]);
/** The large delimiters, as [code, sign, height in font sizes]. They hang from their baseline. */
const LARGE: readonly (readonly [number, string, number])[] = [
  ...(
    [
      [0, '()[]', 1.2],
      [8, '{}', 1.2],
      [16, '()', 1.8],
      [18, '()[]', 2.4],
      [26, '{}', 2.4],
      [32, '()[]', 3],
      [40, '{}', 3],
      [104, '[]', 1.8],
      [110, '{}', 1.8],
    ] as const
  ).flatMap(([first, signs, height]) => [...signs].map((sign, index) => [first + index, sign, height] as const)),
  [12, '|', 0.6],
  [56, '{', 0.9],
  [58, '{', 0.9],
  [60, '{', 1.8],
  [62, '{', 0.3],
];
const UNKNOWN = doubtful('a symbol could not be read');

/** What a glyph says and where its ink is, roughly. */
export function glyphBox(glyph: Glyph, font: string, place: Pick<Box, 'left' | 'right' | 'y' | 'size'>): Box {
  const { y, size } = place;
  const code = glyph.originalCharCode;
  const box = { ...place, top: y + 0.68 * size, bottom: y };
  if (/CMEX|MathExtension/i.test(font)) {
    if (code >= 112 && code <= 115) return { ...box, text: '√' };
    const [, text = UNKNOWN, height = 1] = LARGE.find(([known]) => known === code) ?? [];
    const top = y + (text === '|' || (code >= 56 && code <= 62) ? 0 : 0.04 * size);
    return { ...box, text, top, bottom: top - height * size, y: top - (height / 2 + AXIS) * size, joined: true };
  }
  const known = /CMB?SY|MathSymbols/i.test(font)
    ? MATH_SYMBOLS.get(code)
    : /CMMI|MathItalic/i.test(font)
      ? MATH_ITALIC.get(code)
      : undefined;
  const text =
    known ??
    (/[\uF020-\uF0FF]/.test(glyph.unicode) && /symbol/i.test(font) ? asDrawn(glyph.unicode, 'Symbol') : glyph.unicode);
  return { ...box, text: /^$|[\p{Cc}\p{Co}\uFFFD]/u.test(text) ? (text === '\uF0B7' ? '•' : UNKNOWN) : text };
}

/** Joins the pieces of a tall bar or brace, a stroke with the sign that it negates, and text printed twice for boldness. */
export function joinPieces(boxes: readonly Box[]): Box[] {
  const whole: Box[] = [];
  for (const box of boxes) {
    const last = whole.at(-1);
    const isAligned = last !== undefined && Math.abs(last.left - box.left) < 0.06 * box.size;
    if (
      isAligned &&
      last.joined &&
      box.joined &&
      last.text === box.text &&
      Math.abs(last.bottom - box.top) < 0.5 * box.size
    ) {
      whole[whole.length - 1] = { ...last, bottom: box.bottom, y: (last.top + box.bottom) / 2 - AXIS * box.size };
    } else if (last?.text === '\u0338') {
      whole[whole.length - 1] = { ...box, text: box.text === '=' ? '≠' : box.text + UNKNOWN };
    } else if (!(isAligned && last.text === box.text && Math.abs(last.y - box.y) < 0.06 * box.size)) whole.push(box);
  }
  return whole;
}
