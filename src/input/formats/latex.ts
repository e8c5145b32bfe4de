import { type Block, BlockWriter, doubtful, FIGURE } from '../blocks.js';
import { settleMarks, superscript } from '../maths/notation.js';
import { texToPlain } from '../maths/tex.js';
import { TEX_SYMBOLS, TexCursor, wordSet } from '../maths/tex-symbols.js';
import { labelName } from '../split/labels.js';
import { expandMacros } from './latex-macros.js';

const DISPLAYS = /^(equation|align|alignat|flalign|eqnarray|gather|multline|displaymath|math|cases|array|aligned)$/;
const PICTURES = /^(tikzpicture|pspicture|picture|figure|wrapfigure|asy|axis|table)$/;
const LISTS =
  /^(enumerate|itemize|description|questions|parts|subparts|tasks|compactenum|inparaenum|problems|(onepar)?choices)$/;
const EXERCISES = /^(problem|exercise|question|prob|exer|example)$/i;
const SOLUTIONS = /^(solution\w*|answer|soln?)$/i;
const UNREAD = /^(comment|verbatim|lstlisting|thebibliography|proof)$/;
const ITEMS = wordSet('item question part subpart task choice CorrectChoice');
const HEADINGS = wordSet('chapter section subsection subsubsection paragraph frametitle part');
const STYLES =
  wordSet(`textbf textit emph underline text textrm textsf texttt textsc textsl textnormal mbox fbox centerline
  small large Large LARGE huge Huge normalsize footnotesize scriptsize tiny bf it em rm bfseries itshape noindent indent
  centering raggedright raggedcolumns uplevel fullwidth num hline maketitle protect displaystyle pause`);
const BREAKS = wordSet('par newpage clearpage pagebreak columnbreak bigskip medskip smallskip vfill');
const SPACES = wordSet(', ; : ! quad qquad hfill enspace hrulefill dotfill answerline');
/** Commands that print nothing of an exercise, by how many arguments they take. */
const SILENT = [
  wordSet(`vspace hspace label index footnote pagestyle thispagestyle usepackage documentclass input include color textcolor
    title author date fancyhead fancyfoot lhead chead rhead lfoot cfoot rfoot phantom cite href scalebox raisebox parbox
    fillwithlines fillwithdottedlines makeemptybox caption cline marginpar`),
  wordSet('setlength addtolength rule resizebox multicolumn addtocounter'),
];

interface List {
  style?: Parameters<typeof labelName>[0];
  count: number;
}

class LatexReader {
  readonly writer = new BlockWriter();
  private readonly lists: List[] = [];
  private readonly cursor: TexCursor;
  private lastCount = 0;
  private exerciseCount = 0;
  private lastItem: Block | undefined;
  private counted = { at: 0, line: 1 };

  constructor(
    source: string,
    private readonly decimalComma: boolean,
  ) {
    this.cursor = new TexCursor(source);
  }

  private get line(): number {
    for (const { counted, cursor } = this; counted.at < cursor.at; counted.at++) {
      if (cursor.source[counted.at] === '\n') counted.line++;
    }
    return this.counted.line;
  }

  private write(text: string): void {
    this.writer.write(text, this.line);
  }

  private formula(source: string): void {
    const tex = source.replaceAll('\uFDD7', '').replace(/(?<=\d)\{,\}(?=\d)/g, ',');
    const decimals = this.decimalComma ? tex.replace(/(?<![(,\d]\s*-?)(\d+),(?=\d)/g, '$1.') : tex;
    this.write(texToPlain(decimals));
  }

  private textOf(source: string): string {
    const reader = new LatexReader(source, this.decimalComma);
    return reader
      .read()
      .map(({ text, doubt }) => text + (doubt ? doubtful(doubt) : ''))
      .join(' ');
  }

  private beginList(name: string): void {
    const options = this.cursor.group('[') ?? '';
    this.cursor.take(/\(\d+\)/y);
    const numbered = this.lists.filter(({ style }) => style).length;
    const usual =
      name === 'tasks'
        ? 'lower'
        : name.endsWith('choices')
          ? 'upper'
          : ((['number', 'lower', 'roman'] as const)[numbered] ?? 'upper');
    const chosen = /\\alph|^\W*a\W*$/.test(options)
      ? 'lower'
      : /\\Alph|^\W*A\W*$/.test(options)
        ? 'upper'
        : /\\roman|^\W*i\W*$/.test(options)
          ? 'roman'
          : /\\arabic/.test(options)
            ? 'number'
            : usual;
    const count = /resume/.test(options) ? this.lastCount : Number(/start=(\d+)/.exec(options)?.[1] ?? 1) - 1;
    this.lists.push({ count, style: /itemize|description/.test(name) ? undefined : chosen });
    this.writer.close();
  }

  private item(token: string): void {
    const list = this.lists.at(-1) ?? { count: 0 };
    this.cursor.take(/\*/y);
    const option = this.cursor.group('[');
    const typed = token === 'item' && option !== undefined ? this.textOf(option).replace(/[().\s]/g, '') : undefined;
    const label =
      typed === undefined ? list.style && labelName(list.style, ++list.count) : /^\w{1,4}$/.test(typed) && typed;
    this.writer.depth = this.lists.length;
    this.lastItem = this.writer.start({ role: 'item', line: this.line, ...(label && { label }) });
  }

  private endList(): void {
    const { count = 0 } = this.lists.pop() ?? {};
    if (this.lists.length === 0) this.lastCount = count;
    this.writer.depth = this.lists.length;
    this.writer.close();
  }

  private answer(source: string): void {
    const answer = this.textOf(source);
    if (this.lastItem && answer && answer.length < 80 && !answer.includes('\uFDD1')) this.lastItem.answer ??= answer;
  }

  private beginExercise(): void {
    this.lists.push({ count: 0, style: 'number' });
    this.writer.depth = this.lists.length;
    this.lastItem = this.writer.start({ role: 'item', line: this.line, label: String(++this.exerciseCount) });
  }

  private begin(starred: string): void {
    const { cursor } = this;
    const name = starred.replace('*', '');
    if (DISPLAYS.test(name)) {
      this.write('\n');
      this.formula(`\\begin{${starred}}${cursor.environment(starred)}\\end{${starred}}`);
      this.write('\n');
    } else if (LISTS.test(name)) this.beginList(name);
    else if (SOLUTIONS.test(name)) {
      cursor.group('[');
      this.answer(cursor.environment(starred));
    } else if (UNREAD.test(name)) cursor.environment(starred);
    else if (PICTURES.test(name)) {
      this.write(FIGURE);
      cursor.environment(starred);
    } else if (name === 'wex') {
      // A worked example: its title, its question, then its working.
      this.beginExercise();
      const example = new TexCursor(cursor.environment(starred).replaceAll('\uFDD7', ''));
      example.argument();
      this.write(this.textOf(example.argument()));
      this.endList();
    } else if (/^tabular/.test(name)) this.table(cursor.environment(starred));
    else {
      cursor.group('[');
      if (/^(multicols|minipage|column|spacing)$/.test(name)) cursor.argument();
      if (EXERCISES.test(name)) {
        cursor.take(/\{[\w.]{0,6}\}/y);
        this.beginExercise();
      } else if (name !== 'center') this.writer.endParagraph();
      if (/exercises$/.test(name)) this.heading('Exercises');
    }
  }

  /** A table either lays exercises out, or holds data that is not read. */
  private table(source: string): void {
    const cells = source
      .replace(/^\s*(\[.*?\])?(\{[\d.]*\\\w+\})?\s*\{([^{}]|\{[^{}]*\})*\}/, '')
      .split(/(?<!\\)&|\\\\(?:\[.*?\])?/)
      .map((cell) => this.textOf(cell));
    const isLayout =
      cells.some((cell) => /^\(?(\d+|[a-z])[.)](\s|$)/.test(cell)) && cells.some((cell) => /[=+^<>]/.test(cell));
    if (isLayout) this.write(`\n${cells.join('\t')}\n`);
    else if (this.lists.length > 0) this.write(FIGURE);
  }

  private heading(text: string): void {
    this.writer.start({ role: 'heading', line: this.line }).text = text;
    this.writer.close();
  }

  private command(name: string): void {
    const { cursor, writer } = this;
    const silent = SILENT.findIndex((names) => names.has(name));
    if (name === 'begin') this.begin(cursor.argument());
    else if (name === 'end') {
      const ended = cursor.argument().replace('*', '');
      if (LISTS.test(ended) || EXERCISES.test(ended)) this.endList();
      else if (ended === 'document') cursor.at = cursor.source.length;
      else if (ended !== 'center') writer.endParagraph();
    } else if (ITEMS.has(name) && this.lists.length > 0) this.item(name);
    else if (HEADINGS.has(name)) {
      cursor.take(/\*/y);
      cursor.group('[');
      this.heading(this.textOf(cursor.argument()));
    } else if (name === '(' || name === '[') {
      const source = cursor.take(name === '(' ? /.*?\\\)/sy : /.*?(?<!\\)\\\]/sy) ?? '';
      if (name === '[') this.write('\n');
      this.formula(source.slice(0, -2));
      if (name === '[') this.write('\n');
    } else if (name === '\\' || name === 'newline') {
      cursor.take(/\*?(\[[-\d. ]+[a-z]{2}\])?/y);
      this.write('\n');
    } else if (name === 'setcounter') {
      const [counter, value, list] = [cursor.argument(), Number(cursor.argument()), this.lists.at(-1)];
      if (list && /^(enum|question)/.test(counter) && Number.isInteger(value)) list.count = value;
    } else if (silent >= 0) {
      cursor.take(/\*/y);
      cursor.group('[');
      for (let count = 0; count <= silent; count++) cursor.argument();
    } else if (name === 'includegraphics' || name === 'tikz') {
      cursor.group('[');
      cursor.argument();
      this.write(FIGURE);
    } else if (SOLUTIONS.test(name) || name === 'ans') this.answer(cursor.argument());
    else if (name === 'ensuremath') this.formula(cursor.argument());
    else if (name === 'textsuperscript') this.write(superscript(this.textOf(cursor.argument())));
    else if (/^[dt]?frac$/.test(name)) this.formula(`\\frac{${cursor.argument()}}{${cursor.argument()}}`);
    else if (/^(eq)?ref$/.test(name))
      this.write(/fig|tab/i.test(cursor.argument()) ? FIGURE : doubtful('it refers to another part of the text'));
    else if (BREAKS.has(name)) writer.endParagraph();
    else if (/^[vh]skip$/.test(name)) cursor.take(/\s*[-\d.]+\s*[a-z]{2}/y);
    else if (SPACES.has(name) || name.trim() === '') this.write(/quad|hfill/.test(name) ? '\t' : ' ');
    else if (TEX_SYMBOLS.has(name)) this.write(TEX_SYMBOLS.get(name) ?? '');
    else if (
      !STYLES.has(name) &&
      /^[a-zA-Z]/.test(name) &&
      this.lists.length > 0 &&
      !/^\s*($|\\|\n)/.test(cursor.source.slice(cursor.at, cursor.at + 20))
    ) {
      // Defined in another file. In the middle of an exercise it may stand for part of the maths.
      this.write(doubtful(`the LaTeX command ${name} is not known`));
    }
  }

  read(): Block[] {
    const { cursor } = this;
    while (!cursor.done) {
      const formula = cursor.take(/\$\$.*?\$\$|\$(?:\\(?:text|mbox)\{[^{}]*\}|\\.|[^$\\])+\$/sy);
      if (formula) {
        const edge = formula.startsWith('$$') ? '\n' : '';
        this.write(edge);
        this.formula(formula.replace(/^\$\$?|(?<!\\)\$\$?$/g, ''));
        this.write(edge);
      } else if (cursor.take(/\n[ \t]*\n\s*/y)) this.writer.endParagraph();
      else {
        const text = cursor.take(/[^\\$\n]+|\n/y);
        if (text === undefined) this.command(cursor.token().slice(1));
        else
          this.write(
            text
              .replace(/[{}\uFDD7]/g, '')
              .replace(/[~\s&]+/g, ' ')
              .replace(/``|''/g, '"')
              .replace(/-{2,3}/g, '–'),
          );
      }
    }
    return this.writer.blocks().map((block) => ({ ...block, text: settleMarks(block.text) }));
  }
}

export function readLatex(file: string): Block[] {
  const expanded = expandMacros(file);
  const start = Math.max(0, expanded.indexOf('\\begin{document}'));
  const source = expanded.slice(0, start).replace(/[^\n]/g, '') + expanded.slice(start);
  // "1,5x" is a decimal only in a book that writes no decimal point in its formulas.
  const formulas =
    source
      .match(/\$[^$]+\$/g)
      ?.join(' ')
      .replace(/[\d.]+(cm|pt|in|em|mm)|\([^()]*,[^()]*\)|\\\{.*?\\\}/g, '') ?? '';
  const decimalComma =
    /(?<![\d,])\d+(,|\{,\})\d\d?(?![\d,])/.test(formulas) && !/\d\.\d/.test(formulas) && !/\d,\d+,/.test(formulas);
  return new LatexReader(source, decimalComma).read();
}
