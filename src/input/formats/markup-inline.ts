// The text, formulas and pictures inside a paragraph of HTML, CNXML or PreTeXt.
import { doubtful, FIGURE } from '../blocks.js';
import { imageType } from '../image.js';
import { mathmlFormula } from '../maths/mathml.js';
import { fraction } from '../maths/notation.js';
import { texFormula } from '../maths/tex.js';
import type { Format, Run } from '../model.js';
import { runsText } from '../split/runs.js';
import { findTag, hasClass, type Markup, outermost, type Tag, tagsOf, textOf } from './markup-tree.js';

export const UNREAD = /^(head|script|style|noscript|template|nav|button|select|metadata|label|docinfo|idx|setup)$/;
export const BLOCKS =
  /^(p|para|div|section|article|main|header|footer|aside|blockquote|pre|dl|dt|dd|tr|row|td|th|entry|table|note|example|equation|hr|details|form|fieldset|center|figure|figcaption)$/;
export const PICTURES = /^(img|svg|canvas|media|image|iframe|object|video)$/;

/** PreTeXt's signs and blanks. */
const SIGNS = new Map(
  Object.entries({
    times: '×',
    obelus: '÷',
    minus: '-',
    plusminus: '±',
    degree: '°',
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    fillin: ' ___ ',
    br: '\n',
    newline: '\n',
  }),
);

/** A picture that is part of the file is kept for OCR. One that lies elsewhere is a figure. */
export function pictureAt(address: string): Run {
  const bytes = Buffer.from(/^data:[^,]*;base64,(.*)/s.exec(address)?.[1] ?? '', 'base64');
  return imageType(bytes) ? { text: '', picture: { bytes } } : { text: FIGURE };
}

/** A picture of a formula carries its source as alt text. */
function altFormula(tag: Tag): string | undefined {
  const alt = (tag.attributes.get('alt') ?? '').trim();
  const isFormula =
    alt !== '' &&
    (hasClass(tag, /tex|math|equation|formula/i) ||
      /\\[a-z]{2}|^\$/.test(alt) ||
      (/[=^+<>]/.test(alt) && !/[a-z]{5}/i.test(alt)));
  if (!isFormula) return undefined;
  return /[\\{$]/.test(alt) ? texFormula(alt.replace(/^\$+|\$+$|^\\[([]|\\[)\]]$/g, '')) : alt;
}

function pretextFormula(tag: Tag): string {
  const source = (line: Tag): string =>
    line.children
      .map((child) => (typeof child === 'string' ? child : child.name === 'fillin' ? '\\underline{}' : '\\var'))
      .join('');
  const rows = outermost(tag, 'mrow');
  const formula = texFormula(rows.length > 0 ? rows.map(source).join('\\\\ ') : source(tag));
  return tag.name === 'm' ? formula : `\n${formula}\n`;
}

/** The formula that a tag stands for. Renderers keep two or three copies of each, of which one is read. */
export function formulaOf(tag: Tag): string | undefined {
  if (tag.name === 'math') return mathmlFormula(tag);
  if (/^m(en?|dn?)?$/.test(tag.name)) return pretextFormula(tag);
  if (tag.name === 'script')
    return /^math\/tex/.test(tag.attributes.get('type') ?? '') ? texFormula(textOf(tag)) : undefined;
  if (hasClass(tag, /^MathJax(_(Preview|Display|SVG|SVG_Display|CHTML))?$/) && tag.name !== 'mjx-container') return '';
  if (tag.name === 'mjx-container' || hasClass(tag, /^(katex|mwe-math-element)$/)) {
    const source = findTag(tag, ({ name }) => name === 'math') ?? findTag(tag, ({ name }) => name === 'img');
    if (source) return source.name === 'math' ? mathmlFormula(source) : (altFormula(source) ?? FIGURE);
    const tex = findTag(tag, ({ attributes }) => attributes.has('data-latex'))?.attributes.get('data-latex');
    return tex ? texFormula(tex) : doubtful('a formula is drawn without its source');
  }
  if (hasClass(tag, /^(s?frac|fraction|intbl)$/)) {
    const rows = tagsOf(findTag(tag, (inner) => hasClass(inner, /^tion$/)) ?? tag).filter((row) =>
      /[^\s/⁄]/.test(textOf(row)),
    );
    const [top, bottom] = rows.map((row) => runsText(inlineRuns(row)));
    return rows.length === 2 && top && bottom
      ? fraction(top, bottom)
      : textOf(tag) + doubtful('a fraction was not read');
  }
  return tag.name === 'img' ? altFormula(tag) : undefined;
}

/** What a tag and its `style` add to the format around it. */
export function formatOf(tag: Tag): Format {
  const { name, attributes } = tag;
  const style = attributes.get('style') ?? '';
  const align = /vertical-align:\s*(super|sub|-?[\d.]+)/.exec(style)?.[1] ?? '';
  const top = /position:\s*relative/.test(style) ? Number(/(?<![-\w])top:\s*(-?[\d.]+)/.exec(style)?.[1] ?? 0) : 0;
  const height =
    name === 'sup' || align === 'super' ? 1 : name === 'sub' || align === 'sub' ? -1 : Number(align) || -top;
  const font = attributes.get('face') ?? /font-family:\s*["']?([^;,"']+)/.exec(style)?.[1];
  const color = attributes.get('color') ?? /(?<![-\w])color:\s*([^;]+)/.exec(style)?.[1];
  const isInline = !BLOCKS.test(name);
  return {
    ...(height !== 0 && isInline && { shift: height > 0 ? 'raised' : 'lowered' }),
    ...((name === 'u' || /text-decoration[^;]*underline/.test(style) || attributes.get('effect') === 'underline') && {
      underlined: true,
    }),
    ...((/^(del|s|strike|delete)$/.test(name) ||
      /line-through|display:\s*none/.test(style) ||
      attributes.has('hidden')) && { hidden: true }),
    ...(isInline && /(^|[;\s])border:(?!\s*(none|0))/.test(style) && { boxed: true }),
    ...(/overline/.test(style) && { doubt: 'a bar over part of a formula was not read' }),
    ...(color && isInline && { color }),
    ...(font && { font: font.trim() }),
  };
}

export function inlineRuns(node: Markup, outer: Format = {}): Run[] {
  const run = (text: string): Run[] => [{ ...outer, text }];
  if (typeof node === 'string')
    return run(
      node.replace(/[\u00A0 ]*\u00A0{2}[\u00A0 ]+|\u2003+|\s+/g, (gap) => (/\u00A0{2}|\u2003/.test(gap) ? '\t' : ' ')),
    );
  const text = formulaOf(node) ?? SIGNS.get(node.name);
  if (text !== undefined) return [{ hidden: outer.hidden, boxed: outer.boxed, color: outer.color, text }];
  if (UNREAD.test(node.name)) return [];
  if (PICTURES.test(node.name)) return [pictureAt(node.attributes.get('src') ?? '')];
  if (node.name === 'input') return run(/^(text|number)$/.test(node.attributes.get('type') ?? 'text') ? ' ___ ' : '');
  if (node.name === 'var' && node.attributes.has('name'))
    return run(node.attributes.has('width') ? ' ___ ' : doubtful('one of its numbers is chosen by a program'));
  const target = node.attributes.get('target-id') ?? node.attributes.get('ref') ?? '';
  if (/^(link|xref)$/.test(node.name) && node.children.length === 0 && /fig|tab/i.test(target))
    return run(`the figure${FIGURE}`);
  const format = { ...outer, ...formatOf(node) };
  const runs = node.children.flatMap((child) => inlineRuns(child, format));
  return BLOCKS.test(node.name) || node.name === 'item' ? [{ text: ' ' }, ...runs, { text: ' ' }] : runs;
}
