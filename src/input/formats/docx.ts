import { Unzip, UnzipInflate } from 'fflate';
import { StepwiseError } from '../../support/errors.js';
import { decodeText } from '../../support/text.js';
import { type Block, doubtful, FIGURE, finishBlock } from '../blocks.js';
import { settleMarks, subscript, superscript } from '../maths/notation.js';
import { ommlToPlain } from '../maths/omml.js';
import { labelName } from '../split/labels.js';
import { childNamed, findTag, parseMarkup, type Tag, tagsOf, textOf } from './markup-tree.js';

const MOST_UNPACKED = 50 * 1024 * 1024;
const PARTS = /^word\/(document|numbering|styles)\d?\.xml$/;

/** The parts that hold text. Bytes are counted as they come out, since an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Map<string, Tag> {
  const parts = new Map<string, Tag>();
  let size = 0;
  const archive = new Unzip((file) => {
    const name = PARTS.exec(file.name)?.[1];
    if (!name) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MOST_UNPACKED) throw new StepwiseError('limit-exceeded', 'Its text unpacks past the limit of 50 MB.');
      chunks.push(chunk);
      if (final) parts.set(name, parseMarkup(decodeText(Buffer.concat(chunks)), true));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  // Deflate expands about a thousandfold at most, so small pieces bound the overshoot.
  for (let at = 0; at < bytes.length; at += 16_384)
    archive.push(bytes.subarray(at, at + 16_384), at + 16_384 >= bytes.length);
  return parts;
}

const valueIn = (tag: Tag | undefined, name: string): string | undefined =>
  childNamed(tag, name)?.attributes.get('val');
const withAttribute = (tag: Tag | undefined, name: string, value: string | undefined): Tag | undefined =>
  value === undefined ? undefined : tagsOf(tag).find(({ attributes }) => attributes.get(name) === value);

const SYMBOL_FONT = new Map(
  Object.entries({
    '2D': '-',
    '2B': '+',
    '3D': '=',
    '3C': '<',
    '3E': '>',
    B4: '×',
    B8: '÷',
    A3: '≤',
    B3: '≥',
    B9: '≠',
    B1: '±',
    B0: '°',
    D7: '*',
    '70': 'π',
    D0: '∠',
  }),
);
const symbol = (code: string): string =>
  SYMBOL_FONT.get(code.slice(-2).toUpperCase()) ?? doubtful('a symbol could not be read');

function textIn(tag: Tag): string {
  if (/Pr$|^(del|moveFrom|Fallback)$/.test(tag.name)) return '';
  switch (tag.name) {
    case 't':
      return textOf(tag).replace(/ {3,}/g, '\t');
    case 'tab':
      return '\t';
    case 'br':
    case 'cr':
      return '\n';
    case 'noBreakHyphen':
      return '-';
    case 'sym':
      return symbol(tag.attributes.get('font') === 'Symbol' ? (tag.attributes.get('char') ?? '') : '');
    case 'oMath':
      return ommlToPlain(tag);
    case 'oMathPara':
      return tagsOf(tag).map(textIn).join('\n');
    case 'object':
      return doubtful('an embedded equation object was not read');
    case 'instrText':
      return /^\s*eq\b/i.test(textOf(tag)) ? doubtful('an equation field was not read') : '';
    case 'drawing':
    case 'pict':
      return FIGURE;
  }
  const text = tagsOf(tag).map(textIn).join('');
  const format = tag.name === 'r' ? childNamed(tag, 'rPr') : undefined;
  const isOn = (name: string): boolean =>
    childNamed(format, name) !== undefined && !/^(0|false)$/.test(valueIn(format, name) ?? '');
  if (isOn('vanish') || isOn('strike')) return '';
  const position = valueIn(format, 'vertAlign');
  if (position === 'superscript' || Number(valueIn(format, 'position')) >= 6) return `\uFDE0${text}\uFDE1`;
  return position === 'subscript' ? `\uFDE2${text}\uFDE3` : text;
}

/** Word cuts text into runs anywhere, so neighbouring raised runs are one exponent. */
const withScripts = (text: string): string =>
  settleMarks(
    text
      .replace(/\uFDE1\uFDE0|\uFDE3\uFDE2/g, '')
      .replace(/\uFDE0(.*?)(\s*)\uFDE1/gs, (_, exponent: string, gap: string) => superscript(exponent) + gap)
      .replace(/\uFDE2(.*?)(\s*)\uFDE3/gs, (_, index: string, gap: string) => subscript(index) + gap),
  );

const STYLES = new Map<string, Parameters<typeof labelName>[0]>([
  ['lowerLetter', 'lower'],
  ['upperLetter', 'upper'],
  ['lowerRoman', 'roman'],
  ['upperRoman', 'roman'],
]);

/** Word stores no list numbers: they are counted again here. */
class Numbering {
  private readonly counts = new Map<string, number[]>();
  private readonly started = new Set<string>();
  constructor(private readonly definitions: Tag | undefined) {}

  /** The label as it would be typed, or '' for a bullet. */
  next(listId: string, level: number): string {
    const list = withAttribute(this.definitions, 'numId', listId);
    const sharedId = valueIn(list, 'abstractNumId') ?? listId;
    const override = withAttribute(list, 'ilvl', String(level));
    const definition =
      childNamed(override, 'lvl') ??
      withAttribute(withAttribute(this.definitions, 'abstractNumId', sharedId), 'ilvl', String(level));
    const counts = (this.counts.get(sharedId) ?? []).slice(0, level + 1);
    const restart = this.started.has(`${listId}/${level}`) ? undefined : valueIn(override, 'startOverride');
    const count = Number(restart ?? (counts[level] ?? Number(valueIn(definition, 'start') ?? 1) - 1) + 1);
    counts[level] = count;
    this.counts.set(sharedId, counts);
    this.started.add(`${listId}/${level}`);
    const format = valueIn(definition, 'numFmt') ?? 'decimal';
    return format === 'bullet' || format === 'none' ? '' : labelName(STYLES.get(format) ?? 'number', count);
  }
}

function* paragraphsOf(tag: Tag): Generator<Tag> {
  for (const child of tagsOf(tag)) {
    const isData =
      child.name === 'tbl' &&
      !findTag(child, ({ name }) => name === 'numPr' || name === 'oMath') &&
      !/[=?]|\w[.)]\s|[a-z]{3} [a-z]+ [a-z]{3}/.test(textOf(child));
    if (isData) yield { ...child, name: 'drawing' };
    else if (child.name === 'p') yield child;
    else if (child.name !== 'del') yield* paragraphsOf(child);
  }
}

export function readDocx(bytes: Uint8Array): Block[] {
  const parts = unpack(bytes);
  const body = parts.get('document');
  if (!body) throw new StepwiseError('bad-input', 'It is a ZIP archive, but not a whole Word document.');
  const numbering = new Numbering(childNamed(parts.get('numbering'), 'numbering'));
  const styles = childNamed(parts.get('styles'), 'styles');
  const blocks: Block[] = [];
  let tight = false;
  for (const [index, paragraph] of [...paragraphsOf(body)].entries()) {
    const format = childNamed(paragraph, 'pPr');
    const styleId = valueIn(format, 'pStyle');
    const style = withAttribute(styles, 'styleId', styleId);
    const list = childNamed(format, 'numPr') ?? childNamed(childNamed(style, 'pPr'), 'numPr');
    const [listId = '0', level] = [valueIn(list, 'numId'), Number(valueIn(list, 'ilvl') ?? 0)];
    const isHeading = /^(heading|title|subtitle)/i.test(valueIn(style, 'name') ?? styleId ?? '');
    const label = listId === '0' || isHeading ? undefined : numbering.next(listId, level);
    const content = withScripts(textIn(paragraph));
    // Teachers nest lists by the look of the label more often than by Word's levels, so labels are read as typed.
    const text = label ? `${label}) ${content}` : content;
    const role = isHeading ? 'heading' : label === '' ? 'item' : 'paragraph';
    const indent = level * 4;
    const block = finishBlock({ role, text, line: index + 1, tight, indent });
    tight = block.text !== '';
    if (block.text || block.figure || block.doubt) blocks.push(block);
  }
  return blocks;
}
