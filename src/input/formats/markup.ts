// HTML and CNXML. Their tags differ in name but hardly in meaning, so one walk reads both.
import { type Block, BlockWriter, doubtful, FIGURE, finishBlock } from '../blocks.js';
import { mathmlToPlain } from '../maths/mathml.js';
import { fraction, settleMarks, subscript, superscript } from '../maths/notation.js';
import { texToPlain, withPlainMaths } from '../maths/tex.js';
import { labelName } from '../split/labels.js';
import { findTag, hasClass, type Markup, parseMarkup, type Tag, tagsOf, textOf } from './markup-tree.js';

const UNREAD =
  /^(head|script|style|noscript|template|nav|footer|button|select|metadata|glossary|label|footnote|commentary|del|s|strike)$/;
const BLOCKS =
  /^(p|para|div|section|article|main|header|aside|blockquote|pre|dl|dt|dd|tr|row|td|th|entry|table|note|example|equation|hr|details|form|fieldset|center)$/;
const PICTURES = /^(img|svg|canvas|media|figure|image|iframe|object|video)$/;

/** A picture of a formula carries its source as alt text. Any other picture is a figure. */
function picture(tag: Tag): string {
  const alt = (tag.attributes.get('alt') ?? '').trim();
  const isFormula =
    tag.name === 'img' &&
    alt !== '' &&
    (hasClass(tag, /tex|math|equation|formula/i) ||
      /\\[a-z]{2}|^\$/.test(alt) ||
      (/[=^+<>]/.test(alt) && !/[a-z]{5}/i.test(alt)));
  if (!isFormula) return FIGURE;
  return /[\\{$]/.test(alt) ? texToPlain(alt.replace(/^\$+|\$+$|^\\[([]|\\[)\]]$/g, '')) : alt;
}

/** The formula that a tag stands for. Renderers keep two or three copies of each, of which one is read. */
export function formulaOf(tag: Tag): string | undefined {
  if (tag.name === 'math') return mathmlToPlain(tag);
  if (tag.name === 'script')
    return /^math\/tex/.test(tag.attributes.get('type') ?? '') ? texToPlain(textOf(tag)) : undefined;
  if (hasClass(tag, /^MathJax(_(Preview|Display|SVG|SVG_Display|CHTML))?$/) && tag.name !== 'mjx-container') return '';
  if (tag.name === 'mjx-container' || hasClass(tag, /^(katex|mwe-math-element)$/)) {
    const source = findTag(tag, ({ name }) => name === 'math') ?? findTag(tag, ({ name }) => name === 'img');
    if (source) return source.name === 'math' ? mathmlToPlain(source) : picture(source);
    const tex = findTag(tag, ({ attributes }) => attributes.has('data-latex'))?.attributes.get('data-latex');
    return tex ? texToPlain(tex) : doubtful('a formula is drawn without its source');
  }
  if (hasClass(tag, /^(s?frac|fraction|intbl)$/)) {
    const rows = tagsOf(findTag(tag, (inner) => hasClass(inner, /^tion$/)) ?? tag).filter((row) =>
      /[^\s/⁄]/.test(textOf(row)),
    );
    const [top, bottom] = rows.map(inlineText);
    return rows.length === 2 && top && bottom
      ? fraction(top, bottom)
      : textOf(tag) + doubtful('a fraction was not read');
  }
  return tag.name === 'img' && picture(tag) !== FIGURE ? picture(tag) : undefined;
}

function inlineText(node: Markup): string {
  if (typeof node === 'string') return node.replace(/\s+/g, ' ');
  const formula = formulaOf(node);
  if (formula !== undefined) return formula;
  if (UNREAD.test(node.name) || node.attributes.has('hidden')) return '';
  if (PICTURES.test(node.name)) return FIGURE;
  if (node.name === 'br' || node.name === 'newline') return '\n';
  const text = node.children.map(inlineText).join('');
  const style = node.attributes.get('style') ?? '';
  if (node.name === 'sup' || /vertical-align:\s*super/.test(style))
    return /^\s*\[.*\]\s*$/.test(text) ? '' : superscript(text);
  if (node.name === 'sub') return subscript(text);
  if (/overline/.test(style)) return text + doubtful('a bar over part of a formula was not read');
  if (node.name === 'link' && text === '' && /fig|tab/i.test(node.attributes.get('target-id') ?? ''))
    return `the figure${FIGURE}`;
  return BLOCKS.test(node.name) || node.name === 'item' ? ` ${text} ` : text;
}

const finishText = (text: string): string => withPlainMaths(settleMarks(text));
const roleOf = (tag: Tag): string => tag.attributes.get('data-type') ?? tag.name;

/** A solution's text, if it is only the answer and not the working. */
function shortAnswer(solution: Tag | undefined): string | undefined {
  if (!solution || findTag(solution, ({ name }) => name === 'table')) return undefined;
  const content = solution.children.filter(
    (child) => typeof child === 'string' || !/^(title|h\d|summary)$/.test(child.name),
  );
  const { text, doubt } = finishBlock({ role: 'paragraph', text: finishText(content.map(inlineText).join('')) });
  return text !== '' && text.length < 200 && !doubt && !/answers (will|may) vary/i.test(text)
    ? text.replace(/\s+/g, ' ')
    : undefined;
}

function listStyle(list: Tag, depth: number): Parameters<typeof labelName>[0] | undefined {
  if (list.name === 'ul' || (list.name === 'list' && list.attributes.get('list-type') !== 'enumerated'))
    return undefined;
  if (hasClass(list, /^circled$/)) return undefined;
  const type = ['type', 'number-style', 'style']
    .map((name) => list.attributes.get(name) ?? '')
    .join(' ')
    .trim();
  if (/^a\b|lower-(alpha|latin)/.test(type)) return 'lower';
  if (/^A\b|upper-(alpha|latin)/.test(type)) return 'upper';
  return /^i\b|roman/i.test(type) ? 'roman' : depth > 0 && type === '' ? 'lower' : 'number';
}

class MarkupReader {
  readonly writer = new BlockWriter();

  private item(fields: Omit<Block, 'text' | 'role'>, content: Tag): void {
    this.writer.depth++;
    this.writer.start({ role: 'item', ...fields });
    this.readChildren(content);
    this.writer.depth--;
    this.writer.close();
  }

  private list(list: Tag): void {
    const style = listStyle(list, this.writer.depth);
    let count = Number(list.attributes.get('start') ?? list.attributes.get('start-value') ?? 1) - 1;
    for (const child of tagsOf(list)) {
      if (child.name !== 'li' && child.name !== 'item') this.read(child, child.line);
      else {
        count = Number(child.attributes.get('value') ?? count + 1);
        this.item({ line: child.line, ...(style && { label: labelName(style, count) }) }, child);
      }
    }
  }

  private readChildren(tag: Tag): void {
    for (const child of tag.children) {
      // OpenStax opens a word problem with its theme in bold.
      const isTheme =
        this.writer.depth > 0 &&
        tag.name === 'para' &&
        child === tag.children[0] &&
        typeof child !== 'string' &&
        child.attributes.get('effect') === 'bold' &&
        /^\s+[A-Z]/.test(textOf(tag.children[1] ?? ''));
      if (!isTheme) this.read(child, tag.line);
    }
  }

  read(node: Markup, line: number): void {
    const { writer } = this;
    if (
      typeof node === 'string' ||
      UNREAD.test(node.name) ||
      PICTURES.test(node.name) ||
      node.attributes.has('hidden') ||
      formulaOf(node) !== undefined
    ) {
      writer.write(inlineText(node), line);
    } else if (roleOf(node) === 'exercise') {
      const part = (role: string): Tag | undefined => findTag(node, (tag) => roleOf(tag) === role);
      const fields = {
        line: node.line,
        id: node.attributes.get('id'),
        answer: shortAnswer(part('solution')),
        declared: true,
      };
      this.item(fields, part('problem') ?? node);
    } else if (/^(h[1-6]|title)$/.test(node.name) || isBoldLine(node, writer.depth)) {
      if (node.name === 'title' && writer.depth > 0) return;
      writer.start({ role: 'heading', line: node.line }).text = inlineText(node);
      writer.close();
    } else if (/^(ol|ul|list)$/.test(node.name)) {
      this.list(node);
    } else if (node.name === 'table' && writer.depth > 0 && !/\(?[a-z]\)|[ⓐ-ⓩ]/.test(textOf(node))) {
      writer.write(FIGURE, line);
    } else if (
      BLOCKS.test(node.name) ||
      findTag(node, ({ name }) => BLOCKS.test(name) || /^(ol|ul|h\d|exercise)$/.test(name))
    ) {
      writer.endParagraph();
      if (node.name === 'details' && writer.depth > 0) writer.write(`Answer: ${shortAnswer(node) ?? ''}`, line);
      else this.readChildren(node);
      writer.endParagraph();
    } else writer.write(inlineText(node), line);
  }
}

const isBoldLine = ({ name, children: [only, ...others] }: Tag, depth: number): boolean =>
  name === 'para' &&
  depth === 0 &&
  others.length === 0 &&
  typeof only === 'object' &&
  only.attributes.get('effect') === 'bold';

export function readMarkup(source: string, kind: 'html' | 'cnxml'): Block[] {
  const reader = new MarkupReader();
  reader.read(parseMarkup(source, kind === 'cnxml'), 1);
  return reader.writer.blocks().flatMap((block) => {
    const text = kind === 'html' ? finishText(block.text) : settleMarks(block.text);
    // Line breaks often stand in for a list.
    const lines = block.role === 'paragraph' && !block.depth ? text.split('\n') : [text];
    return lines.map((line, index) => finishBlock({ ...block, text: line, ...(index > 0 && { tight: true }) }));
  });
}
