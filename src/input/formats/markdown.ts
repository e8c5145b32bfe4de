import MarkdownIt, { type Token } from 'markdown-it';
import { enforceLimit, limitOf } from '../../support/limits.js';
import { FIGURE, type Placing } from '../blocks.js';
import { replaceFormulas, texFormula } from '../maths/tex.js';
import { type Part, paragraph, paragraphsIn, type Row, type Run, type Table } from '../model.js';
import { inlineLines } from './markdown-inline.js';
import { readMarkup } from './markup.js';
import { addRow, barredRow, DASHED_FRACTION, readPlainText } from './text.js';

const parser = new MarkdownIt({ html: true, maxNesting: limitOf('markupNesting') + 1 }).disable([
  'reference',
  'autolink',
]);

const onlyLineEnds = (removed: string): string => removed.replace(/[^\n]/g, '');

/** `1\)` and `\(a\)` are how Markdown writes a label that is not to start a list. The second is no formula. */
const withPlainLabels = (line: string): string =>
  line.replace(/(?<=^|\| +| {2}|\t)\\\((\d+|[a-z])\\\)(?= +(?![a-z]{2,} |=))/gm, '($1)');

/** Formulas are taken out before parsing, since Markdown would read their stars, bars and backslashes. */
class Formulas {
  private readonly found: string[] = [];
  /** For each line that is left, its number in the file. */
  readonly lines: number[] = [];
  readonly text: string;

  constructor(source: string) {
    const folded = replaceFormulas(source, (formula, whole) => {
      const lines = '\uFDD7'.repeat(whole.split('\n').length - 1);
      return `\uFDD9${this.found.push(texFormula(formula.replace(/^\s*> ?/gm, ''))) - 1}\uFDDA${lines}`;
    });
    let line = 1;
    for (const text of folded.split('\n')) {
      this.lines.push(line);
      line += text.split('\uFDD7').length;
    }
    this.text = folded.replaceAll('\uFDD7', '');
  }

  restore(text: string): string {
    return text.replace(/\uFDD9(\d+)\uFDDA/g, (_, at: string) => this.found[Number(at)] ?? '');
  }
}

class MarkdownReader {
  readonly parts: Part[] = [];
  private readonly source: string[];
  /** The number that each open list has reached. */
  private readonly lists: number[] = [];
  private marker: string | undefined;
  private table: Table | undefined;
  private opener: Token | undefined;

  constructor(text: string) {
    this.source = text.split('\n');
    for (const token of parser.parse(text, {})) this.read(token);
  }

  private placing(at: number): Partial<Placing> {
    const indent = /^[ \t]*/.exec(this.source[at] ?? '')?.[0].replaceAll('\t', '    ').length;
    return { line: at + 1, indent, tight: /[^-=_*~\s>]/.test(this.source[at - 1] ?? '') };
  }

  private line(runs: Run[], at: number): void {
    const { marker, opener } = this;
    const text = runs.map((run) => run.text).join('');
    const row = barredRow(text.trim(), at + 1);
    const isUnderlined = opener?.type === 'heading_open' && !opener.markup.startsWith('#');
    // Over a row of dashes only the last line is a heading, and only if it has words.
    const isLast = at + 2 === opener?.map?.[1];
    const isHeading = opener?.type === 'heading_open' && (!isUnderlined || (isLast && /[a-z]{4}/i.test(text)));
    const doubt = isUnderlined && isLast && !isHeading && !marker ? DASHED_FRACTION : undefined;
    const role = isHeading ? 'heading' : marker === '' ? 'item' : 'paragraph';
    if (row) addRow(this.parts, row);
    else this.parts.push(paragraph(marker ? [{ text: marker }, ...runs] : runs, { ...this.placing(at), role, doubt }));
    this.marker = undefined;
  }

  private row(table: Table, at: number): Row {
    const bars = (this.source[at] ?? '')
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/).length;
    const isOverfull = bars > (table.rows[0]?.cells.length ?? Infinity);
    return {
      cells: [],
      line: at + 1,
      ...(isOverfull && { doubt: 'its row has more cells than the header: write a bar inside a cell as \\|' }),
    };
  }

  /** Parts that another reader made of a block that starts at this line. */
  private include(parts: readonly Part[], at: number): void {
    if (this.marker !== undefined) this.line([], at);
    for (const inner of paragraphsIn(parts)) inner.line = (inner.line ?? 1) + at;
    for (const part of parts) {
      if (part.kind === 'table') for (const row of part.rows) row.line = (row.line ?? 1) + at;
      this.parts.push(part);
    }
  }

  private read(token: Token): void {
    const { type, children } = token;
    const at = token.map?.[0] ?? 0;
    enforceLimit('markupNesting', token.level + 1);
    if (/list_open$/.test(type)) {
      if (this.marker !== undefined) this.line([], at);
      this.lists.push(0);
    } else if (/list_close$/.test(type)) this.lists.pop();
    else if (type === 'list_item_open') {
      // A list may be typed as 1. 1. 1., and is then counted. One that starts again at 1 is not.
      const [last = 0, typed] = [this.lists.pop(), Number(token.info)];
      const isCounted = typed === 1 && last > 0 && this.lastTyped === 1;
      this.lists.push(isCounted ? last + 1 : typed);
      this.lastTyped = typed;
      this.marker = token.info ? `${this.lists.at(-1)}${token.markup} ` : '';
    } else if (type === 'list_item_close' && this.marker !== undefined) this.line([], at);
    else if (type === 'table_open') {
      this.table = { kind: 'table', rows: [] };
      this.include([this.table], at);
    } else if (type === 'table_close') this.table = undefined;
    else if (type === 'tr_open') this.table?.rows.push(this.row(this.table, at));
    else if (type === 'inline' && this.table) {
      const row = this.table.rows.at(-1);
      row?.cells.push({ parts: [paragraph(inlineLines(children ?? []).flat(), { line: row.line })] });
    } else if (type === 'inline')
      for (const [offset, runs] of inlineLines(children ?? []).entries()) this.line(runs, at + offset);
    else if (type === 'html_block') this.html(token.content, at);
    else if (type === 'fence' && /^(math|latex|tex)$/.test(token.info.trim()))
      this.line([{ text: texFormula(token.content) }], at);
    else if (type === 'fence') this.include(readPlainText(token.content), at + 1);
    else if (type === 'code_block') this.include(readPlainText(this.source.slice(at, token.map?.[1]).join('\n')), at);
    if (token.nesting === 1) this.opener = token;
  }

  private lastTyped = 0;

  /** Markdown inside a `<div>` or `<details>` keeps its lines. Only HTML with a structure of its own is read as HTML. */
  private html(content: string, at: number): void {
    if (/<(table|ol|ul|h\d|p|style|script)[\s>]/i.test(content)) this.include(readMarkup(content, 'html'), at);
    else {
      const lines = content
        .replace(/<!--.*?-->/gs, onlyLineEnds)
        .replace(/<\/summary>/g, ':$&')
        .replace(/:(?=:<\/summary>)/g, '');
      const [inline] = parser.parseInline(lines, {});
      for (const [offset, runs] of inlineLines(inline?.children ?? []).entries()) this.line(runs, at + offset);
    }
  }
}

export function readMarkdown(source: string): Part[] {
  const formulas = new Formulas(
    withPlainLabels(source)
      .replace(/^---\n\w[^\n]*:.*?\n---(?=\n)/s, onlyLineEnds)
      .replace(/<!--.*?-->/gs, onlyLineEnds)
      .replace(/!\[\[[^\]]*\]\]/g, FIGURE)
      .replace(/^(\s*[-*+] +)\[[ x]\] +/gm, '$1')
      // Markdown would take a blank for emphasis or for a rule.
      .replace(/_{3,}/g, '\\_\\_\\_'),
  );
  const { parts } = new MarkdownReader(formulas.text);
  const inFile = (line: number | undefined): number | undefined => formulas.lines[(line ?? 1) - 1];
  for (const found of paragraphsIn(parts)) {
    found.line = inFile(found.line);
    for (const run of found.runs) run.text = formulas.restore(run.text);
  }
  for (const part of parts) if (part.kind === 'table') for (const row of part.rows) row.line = inFile(row.line);
  return parts;
}
