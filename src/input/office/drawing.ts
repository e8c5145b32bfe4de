// Shapes, text boxes, tables and pictures, as PowerPoint and Excel both store them.
import { doubtful, FIGURE } from '../blocks.js';
import { childNamed, findTag, outermost, type Tag, tagsOf, textOf } from '../formats/markup-tree.js';
import { ommlFormula } from '../maths/omml.js';
import { type Part, paragraph, type Run } from '../model.js';
import { labelName } from '../split/labels.js';
import type { Archive } from './archive.js';
import { withColumnGaps } from './typed.js';

function runsOf(tag: Tag): Run[] {
  if (tag.name === 'oMath') return [{ text: ommlFormula(tag) }];
  if (tag.name === 'br') return [{ text: '\n' }];
  if (tag.name === 'Fallback') return [];
  if (tag.name !== 'r' && tag.name !== 'fld') return tagsOf(tag).flatMap(runsOf);
  const format = childNamed(tag, 'rPr');
  const setting = (name: string): string => format?.attributes.get(name) ?? '';
  const [baseline, text] = [Number.parseFloat(setting('baseline')) || 0, textOf(childNamed(tag, 't') ?? '')];
  return [
    {
      text: withColumnGaps(text),
      shift: baseline > 0 ? 'raised' : baseline < 0 ? 'lowered' : undefined,
      color:
        tagsOf(childNamed(format, 'solidFill'))[0]
          ?.attributes.get('val')
          ?.replace(/^(tx1|000000)$/, '') || undefined,
      underlined: !/^(none)?$/.test(setting('u')),
      hidden: /^(sng|dbl)/.test(setting('strike')),
      font: childNamed(format, /[\uF000-\uF0FF]/.test(text) ? 'sym' : 'latin')?.attributes.get('typeface'),
    },
  ];
}

function paragraphsOf(body: Tag | undefined, page: number | undefined, placeholder = ''): Part[] {
  const counts: number[] = [];
  return outermost(body, 'p').map((tag, at) => {
    const format = childNamed(tag, 'pPr');
    const [level, runs] = [Number(format?.attributes.get('lvl') ?? 0), runsOf(tag)];
    const numbering = runs.length > 0 ? childNamed(format, 'buAutoNum')?.attributes : undefined;
    const placing = { page, indent: 4 * level, tight: at > 0 };
    if (/title/i.test(placeholder)) return paragraph(runs, { page, role: 'heading' });
    if (runs.length > 0) counts.length = numbering ? level + 1 : level;
    if (!numbering)
      return paragraph(runs, {
        ...placing,
        role: childNamed(format, 'buChar') && runs.length > 0 ? 'item' : 'paragraph',
      });
    const type = numbering.get('type') ?? '';
    const style = /^alphaLc/.test(type)
      ? 'lower'
      : /^alphaUc/.test(type)
        ? 'upper'
        : /^roman/.test(type)
          ? 'roman'
          : 'number';
    const count = Math.max((counts[level] ?? 0) + 1, Number(numbering.get('startAt') ?? 1));
    counts[level] = count;
    return paragraph([{ text: `${labelName(style, count)}) ` }, ...runs], placing);
  });
}

const placeholderOf = (shape: Tag): string => findTag(shape, ({ name }) => name === 'ph')?.attributes.get('type') ?? '';

function shapesIn(tree: Tag | undefined): Tag[] {
  return tagsOf(tree).flatMap((tag) => {
    if (/^(sp|pic|graphicFrame)$/.test(tag.name)) return [tag];
    return tag.name === 'Fallback' ? [] : shapesIn(tag);
  });
}

/** In EMU, of which 914,400 make an inch: shapes whose tops are this close stand side by side. */
const SAME_ROW = 200_000;

/** The title first, then from the top down and from left to right. A shape placed by the slide's layout keeps its turn. */
function inReadingOrder(shapes: readonly Tag[]): Tag[] {
  let [x, y] = [0, -Infinity];
  const placed = shapes.map((shape) => {
    const offset = findTag(shape, ({ name }) => name === 'off')?.attributes;
    if (offset) [x, y] = [Number(offset.get('x')), Number(offset.get('y'))];
    return { shape, x, y: /title/i.test(placeholderOf(shape)) ? -Number.MAX_VALUE : Math.max(y, -1e9) };
  });
  placed.sort((a, b) => a.y - b.y);
  for (const [at, { y }] of placed.entries()) {
    const [above, own] = [placed[at - 1], placed[at]];
    if (above && own && y - above.y < SAME_ROW) own.y = above.y;
  }
  return placed.sort((a, b) => a.y - b.y || a.x - b.x).map(({ shape }) => shape);
}

/** What is drawn on a slide or over a sheet. */
export function readDrawing(archive: Archive, part: string, page?: number): Part[] {
  return inReadingOrder(shapesIn(archive.xml(part))).flatMap((shape): Part[] => {
    const [table, placeholder] = [findTag(shape, ({ name }) => name === 'tbl'), placeholderOf(shape)];
    if (/^(sldNum|dt|sldImg)$/.test(placeholder)) return [];
    if (table) {
      const rows = outermost(table, 'tr').map((row) => ({
        page,
        cells: outermost(row, 'tc').map((cell) => ({ parts: paragraphsOf(cell, page) })),
      }));
      return [{ kind: 'table', rows }];
    }
    if (findTag(shape, ({ name }) => name === 'oleObj'))
      return [paragraph(doubtful('an embedded equation object was not read'), { page })];
    if (shape.name === 'graphicFrame') return [paragraph(FIGURE, { page })];
    if (shape.name === 'sp') return paragraphsOf(childNamed(shape, 'txBody'), page, placeholder);
    const id = findTag(shape, ({ name }) => name === 'blip')?.attributes.get('embed') ?? '';
    return [paragraph([archive.picture(archive.linksOf(part).get(id)?.path)], { page })];
  });
}
