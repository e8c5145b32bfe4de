import { format, isDateFormat } from 'numfmt';
import { childNamed, outermost, type Tag, tagsOf, textOf, valueIn } from '../formats/markup-tree.js';
import { spoiltBySheet, turnedIntoDate } from '../formats/sheet-cell.js';
import { replaceFormulas } from '../maths/tex.js';
import { type Cell, divider, type Format, type Part, paragraph, type Row, type Run } from '../model.js';
import type { Archive } from './archive.js';
import { readDrawing } from './drawing.js';

/** The formats that a workbook uses by number, without defining them. */
const BUILT_IN = ['General', '0', '0.00', '#,##0', '#,##0.00', '$0', '$0', '$0.00', '$0.00', '0%', '0.00%', '0.00E+00']
  .concat([
    '# ?/?',
    '# ??/??',
    'm/d/yyyy',
    'd-mmm-yy',
    'd-mmm',
    'mmm-yy',
    'h:mm',
    'h:mm:ss',
    'h:mm',
    'h:mm:ss',
    'm/d/yyyy h:mm',
  ])
  .concat(Array(22).fill('General'), ['mm:ss', '[h]:mm:ss', 'mm:ss.0']);
const MOST_COLUMNS = 256;

function formatOf(font: Tag | undefined): Format {
  const isOn = (name: string): boolean =>
    childNamed(font, name) !== undefined && !/^(0|false|none)$/.test(valueIn(font, name) ?? '');
  const position = valueIn(font, 'vertAlign');
  return {
    shift: position === 'superscript' ? 'raised' : position === 'subscript' ? 'lowered' : undefined,
    underlined: isOn('u'),
    hidden: isOn('strike'),
    font: valueIn(font, 'rFont') ?? valueIn(font, 'name'),
  };
}

const runsOf = (text: Tag | undefined): Run[] =>
  outermost(text, 't', 'r', 'rPh')
    .filter(({ name }) => name !== 'rPh')
    .map((run) => ({
      ...formatOf(childNamed(run, 'rPr')),
      text: replaceFormulas(textOf(childNamed(run, 't') ?? run)),
    }));

const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, '')].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;

class Workbook {
  private readonly strings: Tag[];
  private readonly patterns: string[];

  constructor(archive: Archive, main: string) {
    const part = (type: string): Tag | undefined => archive.xml(archive.linked(main, type)[0] ?? `xl/${type}.xml`);
    const styles = part('styles');
    const defined = tagsOf(childNamed(styles, 'numFmts')).map(({ attributes }) => attributes);
    this.strings = tagsOf(part('sharedStrings'));
    this.patterns = tagsOf(childNamed(styles, 'cellXfs')).map(({ attributes }) => {
      const id = attributes.get('numFmtId');
      return (
        defined.find((pattern) => pattern.get('numFmtId') === id)?.get('formatCode') ??
        BUILT_IN[Number(id)] ??
        'General'
      );
    });
  }

  /** A cell as the spreadsheet shows it. */
  cell(tag: Tag, line: number): Cell {
    const [type = 'n', value] = [tag.attributes.get('t'), textOf(childNamed(tag, 'v') ?? '')];
    const shown = (content: string | Run[], doubt?: string): Cell => ({ parts: [paragraph(content, { line })], doubt });
    const formula = textOf(childNamed(tag, 'f') ?? '');
    if (type === 's' || type === 'inlineStr') {
      const runs = runsOf(type === 's' ? this.strings[Number(value)] : childNamed(tag, 'is'));
      return shown(
        runs,
        spoiltBySheet(
          runs
            .map(({ text }) => text)
            .join('')
            .trim(),
        ),
      );
    }
    if (type === 'e' || (formula && value === '' && type === 'n'))
      return shown(formula || value, `a spreadsheet took it for a formula, and shows ${value || 'no result'}`);
    if (type === 'd') return shown(value, turnedIntoDate(value));
    if (type === 'b') return shown(value === '1' ? 'true' : 'false');
    if (type !== 'n' || value === '') return shown(value);
    const pattern = this.patterns[Number(tag.attributes.get('s') ?? 0)] ?? 'General';
    const text = format(pattern, Number(value), { throws: false }).replace(/\s+/g, ' ').trim();
    return shown(text, isDateFormat(pattern) ? turnedIntoDate(text) : undefined);
  }

  rows(sheet: Tag | undefined): Row[] {
    let line = 0;
    return tagsOf(childNamed(sheet, 'sheetData')).map((row) => {
      line = Number(row.attributes.get('r') ?? line + 1);
      const cells: Cell[] = [];
      for (const cell of tagsOf(row).filter(({ children }) => children.length > 0)) {
        const column = Math.min(columnOf(cell.attributes.get('r') ?? ''), MOST_COLUMNS);
        while (cells.length < column) cells.push({ parts: [] });
        cells.push(this.cell(cell, line));
      }
      return { cells, line };
    });
  }
}

/** Each sheet as a table, with its text boxes and pictures after it. */
export function readXlsx(archive: Archive, main: string): Part[] {
  const workbook = new Workbook(archive, main);
  const sheets = outermost(archive.xml(main), 'sheet');
  return sheets.flatMap(({ attributes }, at): Part[] => {
    const path = archive.linksOf(main).get(attributes.get('r:id') ?? '')?.path ?? '';
    const page = sheets.length > 1 ? at + 1 : undefined;
    const rows = workbook.rows(archive.xml(path)).map((row) => ({ ...row, page }));
    const name = attributes.get('name') ?? '';
    return [
      /^sheet ?\d*$/i.test(name) ? divider() : paragraph(name, { role: 'heading', page }),
      { kind: 'table', rows, isSheet: true },
      ...archive.linked(path, 'drawing').flatMap((part) => readDrawing(archive, part, page)),
    ];
  });
}
