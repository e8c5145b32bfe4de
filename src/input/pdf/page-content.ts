// Replays a page's drawing operators. The usual text layer has no fraction bars and no position for each glyph.
import type { Box, Rule } from '../maths/layout.js';
import type { Picture } from '../model.js';
import { type Glyph, glyphBox, joinPieces } from './glyphs.js';
import { type Page, pictureOf } from './picture.js';

type Matrix = readonly [number, number, number, number, number, number];

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
  picture?: Picture;
}

export interface PageContent {
  glyphs: Box[];
  rules: Rule[];
  /** Thin upright strokes. */
  walls: Area[];
  /** Pictures and drawn shapes. */
  drawings: Area[];
  /** Text that is invisible: a scanner's guess at the picture under it. */
  hiddenGlyphs: number;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + b * i,
  a * h + b * j,
  c * g + d * i,
  c * h + d * j,
  e * g + f * i + k,
  e * h + f * j + l,
];

function areaOf([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: ArrayLike<number> & Iterable<number>, matrix: Matrix): Area {
  const [[, , , , ax, ay], [, , , , bx, by]] = [
    times([1, 0, 0, 1, x0, y0], matrix),
    times([1, 0, 0, 1, x1, y1], matrix),
  ];
  return { left: Math.min(ax, bx), right: Math.max(ax, bx), bottom: Math.min(ay, by), top: Math.max(ay, by) };
}

export async function pageContent(page: Page, operators: Readonly<Record<string, number>>): Promise<PageContent> {
  const names = new Map(Object.entries(operators).map(([name, code]) => [code, name]));
  const { fnArray, argsArray } = await page.getOperatorList();
  const content: PageContent = { glyphs: [], rules: [], walls: [], drawings: [], hiddenGlyphs: 0 };
  const upright = times(page.getViewport({ scale: 1 }).transform as unknown as Matrix, [1, 0, 0, -1, 0, 0]);
  let state = {
    matrix: upright,
    font: '',
    unit: 0.001,
    isBitmap: false,
    size: 0,
    charSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    mode: 0,
  };
  const saved: (typeof state)[] = [];
  let [text, lineStart] = [IDENTITY, IDENTITY];

  const moveText = (x: number, y: number): void => {
    lineStart = times([1, 0, 0, 1, x, y], lineStart);
    text = lineStart;
  };
  const advance = (by: number): void => {
    text = times([1, 0, 0, 1, by * state.stretch, 0], text);
  };
  const show = (glyph: Glyph): void => {
    const [a, b, , d, left, y] = times([1, 0, 0, 1, 0, state.rise], times(text, state.matrix));
    const width = glyph.width * state.unit * state.size;
    // A bitmap font has no size of its own: its letters are about half as wide as it is.
    const size = Math.abs(d * state.size) * (state.isBitmap ? (bitmapScale.get(state.font) ?? 1) : 1);
    if (state.mode === 3) content.hiddenGlyphs++;
    else if (
      (Math.abs(b) < 0.05 * Math.abs(a) && size > 0 && !/^[ \u00A0]$/.test(glyph.unicode.normalize('NFKC'))) ||
      /CMEX|MathExtension/i.test(state.font)
    ) {
      content.glyphs.push(glyphBox(glyph, state.font, { left, right: left + width * a * state.stretch, y, size }));
    }
    advance(width + state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0));
  };
  const draw = (area: Area): void => {
    const [width, height] = [area.right - area.left, area.top - area.bottom];
    if (height < 1.6 && width > 2.5)
      content.rules.push({ left: area.left, right: area.right, y: (area.top + area.bottom) / 2 });
    else if (width > 2 && height >= 1.6) content.drawings.push(area);
    else if (height > 5) content.walls.push(area);
  };
  const bitmapScale = new Map<string, number>();

  for (const [index, code] of fnArray.entries()) {
    const name = names.get(code) ?? '';
    const values = argsArray[index] ?? [];
    const [first, second] = values;
    if (name === 'save' || name === 'paintFormXObjectBegin') saved.push({ ...state });
    if (name === 'restore' || name === 'paintFormXObjectEnd') state = saved.pop() ?? state;
    else if (name === 'paintFormXObjectBegin' && first) state.matrix = times(first, state.matrix);
    else if (name === 'transform') state.matrix = times(values, state.matrix);
    else if (name === 'beginText') [text, lineStart] = [IDENTITY, IDENTITY];
    else if (name === 'setTextMatrix') {
      lineStart = typeof first === 'number' ? values : first;
      text = lineStart;
    } else if (name === 'moveText') moveText(first, second);
    else if (name === 'setLeadingMoveText') {
      state.leading = -second;
      moveText(first, second);
    } else if (name === 'nextLine') moveText(0, -state.leading);
    else if (name === 'setLeading') state.leading = first;
    else if (name === 'setCharSpacing') state.charSpacing = first;
    else if (name === 'setWordSpacing') state.wordSpacing = first;
    else if (name === 'setHScale') state.stretch = first / 100;
    else if (name === 'setTextRise') state.rise = first;
    else if (name === 'setTextRenderingMode') state.mode = first;
    else if (name === 'setFont') {
      const font = page.commonObjs.has(first) ? page.commonObjs.get(first) : undefined;
      Object.assign(state, {
        font: font?.isType3Font ? first : (font?.name ?? ''),
        unit: font?.fontMatrix?.[0] ?? 0.001,
        isBitmap: font?.isType3Font === true,
        size: second,
      });
    } else if (name === 'showText') {
      const run = first as (Glyph | number)[];
      if (state.isBitmap && !bitmapScale.has(state.font)) {
        const widths = run.flatMap((glyph) => (typeof glyph === 'number' ? [] : [glyph.width * state.unit]));
        const guess = (2 * widths.reduce((a, b) => a + b, 0)) / widths.length;
        bitmapScale.set(state.font, guess > 0.3 && guess < 3 ? 1 : guess);
      }
      for (const glyph of run) typeof glyph === 'number' ? advance((-glyph * state.size) / 1000) : show(glyph);
    } else if (name === 'constructPath' && names.get(first) !== 'endPath' && values[2])
      draw(areaOf(values[2], state.matrix));
    else if (/^paint.*Image/.test(name))
      draw({
        ...areaOf([0, 0, 1, 1], state.matrix),
        picture: name === 'paintImageXObject' ? await pictureOf(page, first) : undefined,
      });
  }
  return { ...content, glyphs: joinPieces(content.glyphs) };
}
