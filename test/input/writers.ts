// Writes a worksheet in each format, as its usual editor would.
import { strToU8, zipSync } from 'fflate';
import { escapeHtml } from '../../src/support/text.js';

/** In a line, `^2` is raised and `{1/2}` is a stacked fraction. */
export type Piece =
  { heading: string } | { line: string } | { list: string[] } | { table: string[][] } | { box: string };

type Inline = {
  text(text: string): string;
  raised(text: string): string;
  fraction(top: string, bottom: string): string;
};
const inline = (line: string, as: Inline): string =>
  line
    .split(/(\^\d+|\{\d+\/\d+\})/)
    .map((piece) => {
      const [, top, bottom] = /^\{(\d+)\/(\d+)\}$/.exec(piece) ?? [];
      if (top && bottom) return as.fraction(top, bottom);
      return piece.startsWith('^') ? as.raised(piece.slice(1)) : piece && as.text(piece);
    })
    .join('');

interface Blocks {
  heading(text: string): string;
  line(text: string): string;
  list(items: string[]): string;
  table(rows: string[][]): string;
  box?(text: string): string;
}
const blocks = (pieces: readonly Piece[], as: Blocks, between = ''): string =>
  pieces
    .map((piece) => {
      if ('heading' in piece) return as.heading(piece.heading);
      if ('list' in piece) return as.list(piece.list);
      if ('table' in piece) return as.table(piece.table);
      return 'box' in piece ? (as.box ?? as.line)(piece.box) : as.line(piece.line);
    })
    .join(between);
const each = <Item>(items: readonly Item[], write: (item: Item, at: number) => string, between = ''): string =>
  items.map(write).join(between);
const tag = (name: string, inside: string): string => `<${name}>${inside}</${name.split(' ')[0]}>`;
const grid = (rows: string[][], row: string, cell: (text: string) => string): string =>
  each(rows, (cells) => tag(row, each(cells, cell)));

export const zipped = (files: Record<string, string | Uint8Array>): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content]),
    ),
  );
export const links = (...targets: [type: string, target: string][]): string =>
  tag(
    'Relationships',
    each(targets, ([type, target], at) => `<Relationship Id="r${at}" Type="x/${type}" Target="${target}"/>`),
  );

export const plain = (line: string): string =>
  inline(line, { text: (text) => text, raised: (text) => `^${text}`, fraction: (top, bottom) => `${top}/${bottom}` });
const tex = (line: string, text: (text: string) => string, raised: (text: string) => string): string =>
  inline(line, { text, raised, fraction: (top, bottom) => `$\\frac{${top}}{${bottom}}$` });
const omml = (top: string, bottom: string): string =>
  `<m:oMath><m:f><m:num><m:r><m:t>${top}</m:t></m:r></m:num><m:den><m:r><m:t>${bottom}</m:t></m:r></m:den></m:f></m:oMath>`;
const mathml = (top: string, bottom: string): string => `<math><mfrac><mn>${top}</mn><mn>${bottom}</mn></mfrac></math>`;

function text(pieces: readonly Piece[]): string {
  const table = (rows: string[][]): string => each(rows, (cells) => `| ${each(cells, plain, ' | ')} |`, '\n');
  const list = (items: string[]): string => each(items, (item, at) => `${at + 1}. ${plain(item)}`, '\n');
  return blocks(pieces, { heading: (title) => `${title}\n=====`, line: plain, list, table }, '\n\n');
}

function markdown(pieces: readonly Piece[]): string {
  const line = (content: string): string =>
    tex(
      content,
      (words) => words,
      (power) => `<sup>${power}</sup>`,
    );
  const row = (cells: string[]): string => `|${each(cells, line, '|')}|\n`;
  const table = ([first = [], ...rows]: string[][]): string =>
    row(first) + row(first.map(() => '---')) + each(rows, row);
  const list = (items: string[]): string => each(items, (item) => `1. ${line(item)}`, '\n');
  return blocks(
    pieces,
    { heading: (title) => `## ${title}`, line, list, table, box: (content) => `> ${line(content)}` },
    '\n\n',
  );
}

function latex(pieces: readonly Piece[]): string {
  const line = (content: string): string =>
    tex(
      content,
      (words) => words.replace(/[%_]/g, '\\$&').replaceAll('\t', '\\hfill '),
      (power) => `$^{${power}}$`,
    );
  const body = blocks(
    pieces,
    {
      heading: (title) => `\\section*{${title}}`,
      line,
      list: (items) => `\\begin{enumerate}\n${each(items, (item) => `\\item ${line(item)}\n`)}\\end{enumerate}`,
      table: (rows) =>
        `\\begin{tabular}{|l|l|}\n${each(rows, (cells) => `${each(cells, line, ' & ')} \\\\ \\hline\n`)}\\end{tabular}`,
      box: (content) => `\\begin{minipage}{5cm}${line(content)}\\end{minipage}`,
    },
    '\n\n',
  );
  return `\\documentclass{article}\n\\begin{document}\n${body}\n\\end{document}`;
}

function html(pieces: readonly Piece[]): string {
  const line = (content: string): string =>
    inline(content, {
      text: (words) => escapeHtml(words).replaceAll('\t', '&emsp;'),
      raised: (power) => tag('sup', power),
      fraction: mathml,
    });
  return blocks(pieces, {
    heading: (title) => tag('h2', title),
    line: (content) => tag('p', line(content)),
    list: (items) =>
      tag(
        'ol',
        each(items, (item) => tag('li', line(item))),
      ),
    table: (rows) =>
      tag(
        'table',
        grid(rows, 'tr', (cell) => tag('td', line(cell))),
      ),
  });
}

function docx(pieces: readonly Piece[]): Uint8Array {
  const run = (words: string, format = ''): string => tag('w:r', tag('w:rPr', format) + tag('w:t', escapeHtml(words)));
  const line = (content: string, format = ''): string =>
    tag(
      'w:p',
      tag('w:pPr', format) +
        inline(content, { text: run, raised: (power) => run(power, '<w:rStyle w:val="Power"/>'), fraction: omml }),
    );
  let lists = 0;
  const body = blocks(pieces, {
    heading: (title) => line(title, '<w:pStyle w:val="Heading1"/>'),
    line,
    list: (items) => {
      const format = `<w:numPr><w:numId w:val="${++lists}"/></w:numPr>`;
      return each(items, (item) => line(item, format));
    },
    table: (rows) =>
      tag(
        'w:tbl',
        grid(rows, 'w:tr', (cell) => tag('w:tc', line(cell))),
      ),
    box: (content) => {
      const box = tag('w:txbxContent', line(content));
      return tag(
        'w:p',
        tag(
          'w:r',
          tag('mc:AlternateContent', tag('mc:Choice', tag('w:drawing', box)) + tag('mc:Fallback', tag('w:pict', box))),
        ),
      );
    },
  });
  return zipped({
    'word/document.xml': tag('w:document', tag('w:body', body)),
    'word/styles.xml': tag(
      'w:styles',
      tag('w:style w:styleId="Power"', '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'),
    ),
  });
}

function odt(pieces: readonly Piece[]): Uint8Array {
  const objects: Record<string, string> = {};
  const fraction = (top: string, bottom: string): string => {
    objects[`Object ${top}-${bottom}/content.xml`] = mathml(top, bottom);
    return tag('draw:frame', `<draw:object xlink:href="./Object ${top}-${bottom}"/>`);
  };
  const line = (content: string): string =>
    tag(
      'text:p',
      inline(content, {
        text: (words) => escapeHtml(words).replaceAll('\t', '<text:tab/>'),
        raised: (power) => tag('text:span text:style-name="T1"', power),
        fraction,
      }),
    );
  const body = blocks(pieces, {
    heading: (title) => tag('text:h', title),
    line,
    list: (items) =>
      tag(
        'text:list text:style-name="L1"',
        each(items, (item) => tag('text:list-item', line(item))),
      ),
    table: (rows) =>
      tag(
        'table:table',
        grid(rows, 'table:table-row', (cell) => tag('table:table-cell', line(cell))),
      ),
    box: (content) => tag('text:p', tag('draw:frame', tag('draw:text-box', line(content)))),
  });
  const styles =
    tag('style:style style:name="T1"', '<style:text-properties style:text-position="super 58%"/>') +
    tag('text:list-style style:name="L1"', '<text:list-level-style-number text:level="1" style:num-format="1"/>');
  return zipped({
    'content.xml': tag(
      'office:document-content',
      tag('office:automatic-styles', styles) + tag('office:body', tag('office:text', body)),
    ),
    ...objects,
  });
}

function pptx(pieces: readonly Piece[]): Uint8Array {
  const run = (words: string, baseline = 0): string =>
    tag('a:r', `<a:rPr baseline="${baseline}"/>${tag('a:t', escapeHtml(words))}`);
  const line = (content: string, format = ''): string =>
    tag(
      'a:p',
      tag('a:pPr', format) + inline(content, { text: run, raised: (power) => run(power, 30_000), fraction: omml }),
    );
  let top = 0;
  const offset = (): string => `<a:off x="0" y="${++top * 500_000}"/>`;
  const shape = (body: string, placeholder = ''): string => tag('p:sp', placeholder + offset() + tag('p:txBody', body));
  const drawn = blocks(
    pieces,
    {
      heading: (title) => `\f${shape(line(title), '<p:ph type="title"/>')}`,
      line: (content) => shape(line(content)),
      list: (items) => shape(each(items, (item) => line(item, '<a:buAutoNum type="arabicPeriod"/>'))),
      table: (rows) =>
        tag(
          'p:graphicFrame',
          offset() +
            tag(
              'a:tbl',
              grid(rows, 'a:tr', (cell) => tag('a:tc', line(cell))),
            ),
        ),
    },
    '\v',
  );
  // Shapes are stored in the order they were made, and slides under any names.
  const slides = drawn.split('\f').map((slide) => tag('p:sld', slide.split('\v').reverse().join('')));
  const nameOf = (at: number): string => `slides/slide${slides.length - at}.xml`;
  return zipped({
    'ppt/presentation.xml': tag(
      'p:presentation',
      each(slides, (_, at) => `<p:sldId id="${256 + at}" r:id="r${at}"/>`),
    ),
    'ppt/_rels/presentation.xml.rels': links(...slides.map((_, at): [string, string] => ['slide', nameOf(at)])),
    ...Object.fromEntries(slides.map((slide, at) => [`ppt/${nameOf(at)}`, slide])),
  });
}

const rowsOf = (pieces: readonly Piece[]): string[][] =>
  pieces.flatMap((piece) => {
    if ('table' in piece) return [...piece.table, []];
    return 'list' in piece ? piece.list.map((item, at) => [`${at + 1}.`, item]) : [Object.values(piece)];
  });

/** A workbook of one sheet. A cell that starts with `<c` is written as it is. */
export function workbook(rows: readonly string[][], styles = ''): Uint8Array {
  const cell = (content: string): string => {
    if (content.startsWith('<c')) return content;
    const runs = inline(content, {
      text: (words) => tag('r', tag('t', escapeHtml(words))),
      raised: (power) => tag('r', `<rPr><vertAlign val="superscript"/></rPr>${tag('t', power)}`),
      fraction: (top, bottom) => tag('r', tag('t', `${top}/${bottom}`)),
    });
    return tag('c t="inlineStr"', tag('is', runs));
  };
  return zipped({
    'xl/workbook.xml': tag('workbook', '<sheet name="Sheet1" r:id="r0"/>'),
    'xl/_rels/workbook.xml.rels': links(['worksheet', '/xl/worksheets/sheet1.xml']),
    'xl/worksheets/sheet1.xml': tag('worksheet', tag('sheetData', grid([...rows], 'row', cell))),
    'xl/styles.xml': tag('styleSheet', styles),
  });
}

/** A PDF in Courier, whose glyphs are all 0.6 of the font size wide. */
export const pdfOf = (content: string): Uint8Array =>
  Buffer.from(`%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 1400 1400]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>endobj
4 0 obj<</Length ${content.length}>>stream
${content}
endstream endobj
trailer<</Root 1 0 R>>`);
export const pdfText = (x: number, y: number, words: string, size = 10): string =>
  `BT /F ${size} Tf ${x} ${y} Td (${words.replace(/[()]/g, '\\$&')}) Tj ET `;

function pdf(pieces: readonly Piece[]): Uint8Array {
  let y = 1380;
  const cell = (content: string, left: number): string => {
    let x = left;
    const advance = (drawn: string, width: number): string => {
      x += width;
      return drawn;
    };
    return inline(content, {
      text: (words) => advance(pdfText(x, y, words), 6 * words.length),
      raised: (power) => advance(pdfText(x, y + 4, power, 7), 4.2 * power.length),
      fraction: (top, bottom) =>
        advance(`${pdfText(x, y + 7, top)}${pdfText(x, y - 7, bottom)}${x} ${y + 2.3} 6 0.4 re f `, 6),
    });
  };
  const row = (cells: string[]): string => {
    y -= 34;
    return each(cells, (content, at) => cell(content, 20 + 200 * at));
  };
  return pdfOf(
    blocks(pieces, {
      heading: (title) => row([]) + pdfText(20, y, title, 14),
      line: (content) => row(content.split('\t')),
      list: (items) => each(items, (item, at) => row([`${at + 1}. ${item}`])),
      table: (rows) => each(rows, row),
    }),
  );
}

export const WRITERS: Readonly<Record<string, (pieces: readonly Piece[]) => string | Uint8Array>> = {
  txt: text,
  md: markdown,
  tex: latex,
  html,
  docx,
  odt,
  pptx,
  pdf,
  xlsx: (pieces) => workbook(rowsOf(pieces)),
  csv: (pieces) => each(rowsOf(pieces), (cells) => each(cells, (cell) => `"${plain(cell)}"`, ';'), '\r\n'),
};
