// HTML, CNXML and PreTeXt. Their tags differ in name but hardly in meaning, so one walk reads all three.
import { FIGURE, type Placing } from '../blocks.js';
import { replaceFormulas } from '../maths/tex.js';
import { aside, type Cell, divider, type Part, PartWriter, paragraphsIn, type Run } from '../model.js';
import { labelName } from '../split/labels.js';
import { BLOCKS, formatOf, formulaOf, inlineRuns, PICTURES, UNREAD } from './markup-inline.js';
import {
  childNamed,
  findTag,
  hasClass,
  type Markup,
  outermost,
  parseMarkup,
  type Tag,
  tagsOf,
  textOf,
} from './markup-tree.js';

type Dialect = 'html' | 'cnxml' | 'pretext';

const ASIDES = new Map(
  Object.entries({
    hint: 'a hint',
    feedback: 'feedback on an answer',
    commentary: 'a comment',
    footnote: 'a footnote',
    fn: 'a footnote',
    footer: 'a page footer',
    glossary: 'a definition',
    caption: 'a caption',
    figcaption: 'a caption',
  }),
);
const STRUCTURE = /^(ol|ul|list|h\d|title|exercise|exercisegroup|task|statement|tabular|choices|solution|answer)$/;
const isBlock = ({ name }: Tag): boolean => BLOCKS.test(name) || STRUCTURE.test(name);
const roleOf = (tag: Tag): string => tag.attributes.get('data-type') ?? tag.name;

function listStyle(list: Tag, depth: number): Parameters<typeof labelName>[0] | undefined {
  if (list.name === 'ul' || (list.name === 'list' && list.attributes.get('list-type') !== 'enumerated'))
    return undefined;
  if (hasClass(list, /^circled$/)) return undefined;
  const type = ['type', 'number-style', 'style', 'marker']
    .map((name) => list.attributes.get(name) ?? '')
    .join(' ')
    .trim();
  if (/^\(?a\b|lower-(alpha|latin)/.test(type)) return 'lower';
  if (/^\(?A\b|upper-(alpha|latin)/.test(type)) return 'upper';
  return /^\(?i\b|roman/i.test(type) ? 'roman' : depth > 0 && type === '' ? 'lower' : 'number';
}

const isBoldLine = ({ name, children: [only, ...others] }: Tag, depth: number): boolean =>
  name === 'para' &&
  depth === 0 &&
  others.length === 0 &&
  typeof only === 'object' &&
  only.attributes.get('effect') === 'bold';

class MarkupReader {
  readonly writer = new PartWriter();
  private exercises = 0;

  constructor(private readonly dialect: Dialect) {}

  private partsOf(tag: Tag): Part[] {
    const reader = new MarkupReader(this.dialect);
    reader.readChildren({
      ...tag,
      children: tag.children.filter((child) => typeof child === 'string' || !/^(title|summary)$/.test(child.name)),
    });
    return reader.writer.parts;
  }

  private item(placing: Omit<Placing, 'role'>, content: Tag): void {
    this.writer.depth++;
    this.writer.start({ role: 'item', ...placing });
    this.readChildren(content);
    this.writer.depth--;
    this.writer.close();
  }

  private list(list: Tag): void {
    const style = list.name === 'choices' ? 'upper' : listStyle(list, this.writer.depth);
    let count = Number(list.attributes.get('start') ?? list.attributes.get('start-value') ?? 1) - 1;
    for (const child of tagsOf(list)) {
      if (!/^(li|item|choice)$/.test(child.name)) this.read(child, child.line);
      else {
        count = Number(child.attributes.get('value') ?? count + 1);
        const option = child.attributes.get('correct') === 'yes' ? 'right' : 'offered';
        this.item(
          { line: child.line, label: style && labelName(style, count), ...(child.name === 'choice' && { option }) },
          child,
        );
      }
    }
  }

  private table(table: Tag): void {
    const cellsOf = (cell: Tag): Cell[] =>
      Array.from({ length: Math.min(Number(cell.attributes.get('colspan')) || 1, 64) }, (_, at) => ({
        parts: at === 0 ? this.partsOf(cell) : [],
      }));
    const rows = outermost(table, 'tr', 'row').map((row) => ({
      line: row.line,
      cells: outermost(row, 'td', 'th', 'entry', 'cell').flatMap(cellsOf),
    }));
    const caption = childNamed(table, 'caption');
    if (caption) this.read({ ...caption, name: 'p' }, caption.line);
    this.writer.add({ kind: 'table', rows });
  }

  private exercise(tag: Tag, label?: string): void {
    const id = tag.attributes.get('id');
    const number = this.dialect === 'pretext' ? (label ?? String(++this.exercises)) : undefined;
    this.item({ line: tag.line, ...(number ? { label: number } : { id }), declared: 'exercise' }, tag);
  }

  /** PreTeXt says just which exercises an instruction is for. */
  private group(group: Tag): void {
    const { writer } = this;
    writer.start(divider({ line: group.line }));
    for (const child of tagsOf(group).filter(({ name }) => name !== 'title')) {
      if (child.name !== 'introduction') this.read(child, child.line);
      else writer.start({ role: 'paragraph', line: child.line, declared: 'instruction' }).runs = inlineRuns(child);
    }
    writer.start(divider({ line: group.line }));
    writer.close();
  }

  private readChildren(tag: Tag): void {
    let tasks = 0;
    for (const child of tag.children) {
      // OpenStax opens a word problem with its theme in bold.
      const isTheme =
        this.writer.depth > 0 &&
        tag.name === 'para' &&
        child === tag.children[0] &&
        typeof child !== 'string' &&
        child.attributes.get('effect') === 'bold' &&
        /^\s+[A-Z]/.test(textOf(tag.children[1] ?? ''));
      if (typeof child !== 'string' && child.name === 'task')
        this.exercise(child, labelName(tag.name === 'task' ? 'roman' : 'lower', ++tasks));
      else if (!isTheme) this.read(child, tag.line);
    }
  }

  private isExercise(tag: Tag): boolean {
    const isPosed = (): boolean => tagsOf(tag).some(({ name }) => name === 'statement' || name === 'task');
    return (
      roleOf(tag) === 'exercise' ||
      (this.dialect === 'pretext' && /^(example|activity|problem|question|exploration)$/.test(tag.name) && isPosed())
    );
  }

  read(node: Markup, line: number): void {
    const { writer } = this;
    if (
      typeof node === 'string' ||
      UNREAD.test(node.name) ||
      PICTURES.test(node.name) ||
      formulaOf(node) !== undefined
    ) {
      writer.write(inlineRuns(node), line);
      return;
    }
    const what = ASIDES.get(node.name) ?? (isBlock(node) && formatOf(node).hidden ? 'hidden text' : undefined);
    const isSolution =
      /^(solution|answer)$/.test(roleOf(node)) ||
      (writer.depth > 0 && (node.name === 'details' || hasClass(node, /^(solution|answer)$/)));
    if (isSolution) writer.add({ kind: 'box', holds: 'solution', parts: this.partsOf(node), line: node.line });
    else if (what) writer.add(aside(what, this.partsOf(node), node.line));
    else if (this.isExercise(node)) this.exercise(node);
    else if (node.name === 'exercisegroup') this.group(node);
    else if (/^(h[1-6]|title)$/.test(node.name) || isBoldLine(node, writer.depth)) {
      if (node.name === 'title' && writer.depth > 0) return;
      writer.start({ role: 'heading', line: node.line }).runs = inlineRuns(node);
      writer.close();
    } else if (/^(ol|ul|list|choices)$/.test(node.name)) this.list(node);
    else if (/^(table|tabular)$/.test(node.name)) this.table(node);
    else if (node.name === 'figure' && !findTag(node, ({ name }) => /^(img|table|math)$/.test(name)))
      writer.write(FIGURE, line);
    else if (node.name === 'pre')
      for (const [at, text] of textOf(node).split('\n').entries())
        writer.start({ role: 'paragraph', line: node.line + at, tight: at > 0 }).runs = [
          { text: text.replace(/ {3,}/g, '\t') },
        ];
    else if (isBlock(node) || findTag(node, isBlock)) {
      writer.endParagraph();
      this.readChildren(node);
      writer.endParagraph();
    } else writer.write(inlineRuns(node), line);
  }
}

/** Finds the TeX that a script would have set. A formula may run across a line break, but not across formatting. */
function withFormulas(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (
      last &&
      Object.keys({ ...last, ...run }).every(
        (key) => key === 'text' || !(last[key as keyof Run] || run[key as keyof Run]),
      )
    )
      last.text += run.text;
    else joined.push({ ...run });
  }
  return joined.map((run) => ({ ...run, text: replaceFormulas(run.text) }));
}

export function readMarkup(source: string, dialect: Dialect): Part[] {
  const reader = new MarkupReader(dialect);
  reader.read(parseMarkup(source, dialect !== 'html'), 1);
  const { parts } = reader.writer;
  if (dialect === 'html') for (const paragraph of paragraphsIn(parts)) paragraph.runs = withFormulas(paragraph.runs);
  return parts;
}
