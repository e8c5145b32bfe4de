import { doubtful, FIGURE } from '../blocks.js';
import { childNamed, outermost, type Tag, tagsOf, textOf, valueIn } from '../formats/markup-tree.js';
import { ommlFormula } from '../maths/omml.js';
import { aside, type Cell, type Format, type Part, paragraph, type Run, type Table } from '../model.js';
import type { Archive } from './archive.js';
import { Typist, withColumnGaps } from './typed.js';
import { Numbering, Styles } from './word-styles.js';

const SIGNS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const ASIDES = {
  header: 'a page header',
  footer: 'a page footer',
  footnotes: 'a footnote',
  endnotes: 'an endnote',
  comments: 'a comment',
};

class WordReader {
  private readonly typist = new Typist();

  constructor(
    private readonly archive: Archive,
    private readonly part: string,
    private readonly styles: Styles,
    private readonly numbering: Numbering,
  ) {}

  read(container: Tag | undefined): Part[] {
    return tagsOf(container).flatMap((child): Part[] => {
      if (child.name === 'p') return this.paragraph(child);
      if (child.name === 'tbl') return [this.table(child)];
      return /^(del|moveFrom|Fallback)$/.test(child.name) ? [] : this.read(child);
    });
  }

  private table(table: Tag): Table {
    const cellsOf = (cell: Tag): Cell[] => {
      const span = Math.min(Number(valueIn(childNamed(cell, 'tcPr'), 'gridSpan')) || 1, 64);
      return Array.from({ length: span }, (_, at) => ({ parts: at === 0 ? this.read(cell) : [] }));
    };
    const rows = outermost(table, 'tr').map((row) => ({
      line: this.typist.line + 1,
      cells: outermost(row, 'tc').flatMap(cellsOf),
    }));
    return { kind: 'table', rows };
  }

  /** A paragraph, and after it the text boxes that are anchored in it. */
  private paragraph(tag: Tag): Part[] {
    const format = childNamed(tag, 'pPr');
    const styleId = valueIn(format, 'pStyle');
    const styles = this.styles.chain(styleId);
    const list = [format, ...styles.map((style) => childNamed(style, 'pPr'))]
      .map((layer) => childNamed(layer, 'numPr'))
      .find(Boolean);
    const [listId = '0', level] = [valueIn(list, 'numId'), Number(valueIn(list, 'ilvl') ?? 0)];
    const isHeading = /^(heading|title|subtitle)/i.test(valueIn(styles[0], 'name') ?? styleId ?? '');
    const label = listId === '0' || isHeading ? undefined : this.numbering.next(listId, level);
    const boxes: Tag[] = [];
    const own = this.typist.paragraph(this.runsIn(tag, {}, styleId, boxes), { isHeading, label, level });
    return [own, ...boxes.map((box): Part => ({ kind: 'box', holds: 'text', parts: this.read(box) }))];
  }

  private drawing(tag: Tag, boxes: Tag[]): Run[] {
    const texts = outermost(tag, 'txbxContent');
    boxes.push(...texts);
    const pictures = outermost(tag, 'blip', 'imagedata', 'txbxContent').filter((found) => !texts.includes(found));
    const links = this.archive.linksOf(this.part);
    const runs = pictures.map(({ attributes }) =>
      this.archive.picture(links.get(attributes.get('embed') ?? attributes.get('id') ?? '')?.path),
    );
    // Boxes that hold a letter or a length each are the labels of a diagram.
    const isDiagram = texts.length > 1 && texts.every((box) => textOf(box).trim().length < 8);
    return texts.length + runs.length === 0 || isDiagram ? [{ text: FIGURE }] : runs;
  }

  private runsIn(tag: Tag, format: Format, styleId: string | undefined, boxes: Tag[]): Run[] {
    if (/Pr$|^(del|moveFrom|Fallback)$/.test(tag.name)) return [];
    const sign = SIGNS.get(tag.name);
    if (sign) return [{ ...format, text: sign }];
    switch (tag.name) {
      case 't':
        return [{ ...format, text: withColumnGaps(textOf(tag)) }];
      case 'sym': {
        const text = String.fromCharCode(0xf000 + (Number.parseInt(tag.attributes.get('char') ?? '', 16) & 0xff));
        return [{ ...format, font: tag.attributes.get('font'), text }];
      }
      case 'oMath':
        return [{ text: ommlFormula(tag) }];
      case 'oMathPara':
        return [{ text: outermost(tag, 'oMath').map(ommlFormula).join('\n') }];
      case 'object':
        return [{ text: doubtful('an embedded equation object was not read') }];
      case 'instrText':
      case 'fldSimple':
        if (/^\s*eq\b/i.test(tag.attributes.get('instr') ?? textOf(tag)))
          return [{ text: doubtful('an equation field was not read') }];
        break;
      case 'drawing':
      case 'pict':
        return this.drawing(tag, boxes);
    }
    const own = tag.name === 'r' ? this.styles.formatOf(tag, styleId) : format;
    return tagsOf(tag).flatMap((child) => this.runsIn(child, own, styleId, boxes));
  }
}

export function readDocx(archive: Archive, main: string): Part[] {
  const definitions = (name: string): Tag | undefined =>
    archive.xml(archive.names(new RegExp(`^word/${name}\\d?\\.xml$`))[0]);
  const [styles, numbering] = [new Styles(definitions('styles')), new Numbering(definitions('numbering'))];
  const read = (part: string): Part[] => new WordReader(archive, part, styles, numbering).read(archive.xml(part));
  const asides = Object.entries(ASIDES).flatMap(([type, what]) =>
    archive.linked(main, type).map((part) => aside(what, read(part))),
  );
  const hasImport = archive.linked(main, 'aFChunk').length > 0;
  const imported = hasImport
    ? [paragraph('', { doubt: 'text imported from another file was not read: save it again in Word' })]
    : [];
  return [...read(main), ...imported, ...asides];
}
