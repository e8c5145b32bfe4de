import { doubtful, FIGURE, withoutMarks } from '../blocks.js';
import { texFormula } from '../maths/tex.js';
import { aside, type Part, PartWriter, paragraph, paragraphsIn, type Run } from '../model.js';
import { inlineCommand } from './inline.js';
import { type List, newList, nextLabel } from './lists.js';
import { expandMacros } from './macros.js';
import { readTabular } from './tabular.js';
import { Cursor, sourceOf, type Token, tokenize } from './tokens.js';
import * as known from './vocabulary.js';

class LatexReader {
  private readonly writer = new PartWriter();
  private readonly lists: List[] = [];
  private lastCount = 0;
  private exerciseCount = 0;
  private line = 1;

  constructor(private readonly decimalComma: boolean) {}

  read(tokens: readonly Token[]): Part[] {
    const cursor = new Cursor(tokens);
    for (let token = cursor.next(); token; token = cursor.next()) {
      this.line = token.line;
      if (token.kind === 'text') this.text(token.text, cursor);
      else if (token.kind === 'group') this.read(token.tokens);
      else if (token.kind === 'formula') this.formula(token.tokens, token.isDisplayed);
      else if (token.kind === 'command') this.command(token.name, cursor);
      else if (token.kind === 'begin') this.begin(token.name, cursor);
      else if (token.kind === 'end') this.end(token.name.replace('*', ''));
      else if (token.kind === 'par') this.writer.endParagraph();
      else this.write(' ');
    }
    return this.writer.parts;
  }

  private write(content: string | readonly Run[]): void {
    this.writer.write(content, this.line);
  }

  private partsOf(tokens: readonly Token[]): Part[] {
    return new LatexReader(this.decimalComma).read(tokens);
  }

  private runsOf(tokens: readonly Token[]): Run[] {
    return [...paragraphsIn(this.partsOf(tokens))].flatMap(({ runs }, at) =>
      at > 0 ? [{ text: ' ' }, ...runs] : runs,
    );
  }

  private text(text: string, cursor: Cursor): void {
    const isDoubled = /^[-`']$/.test(text) && cursor.peek()?.kind === 'text' && cursor.take(text);
    if (isDoubled && text === '-' && cursor.peek()?.kind === 'text') cursor.take(text);
    this.write(isDoubled ? (text === '-' ? '–' : '"') : text.replace(/[~&]/g, ' ').replace(/[{}]/g, ''));
  }

  private formula(tokens: readonly Token[], isDisplayed = false): void {
    const plain = texFormula(tokens);
    const text = this.decimalComma
      ? plain.replace(/(?<![(,\d]\s*-?)(\d+),(?=\d)|(?<=\()(\d+),(?=\d+[a-z ])/g, '$1$2.')
      : plain;
    this.write(isDisplayed ? `\n${text}\n` : text);
  }

  private heading(runs: Run[]): void {
    this.writer.start({ role: 'heading', line: this.line }).runs = runs;
    this.writer.close();
  }

  private item(name: string, cursor: Cursor): void {
    const list = this.lists.at(-1) ?? { count: 0 };
    cursor.take('*');
    const option = cursor.optional();
    const given = name === 'item' && option ? this.runsOf(option) : undefined;
    const typed = given && withoutMarks(given.map(({ text }) => text).join('')).replace(/[().\s]/g, '');
    const label = typed === undefined ? nextLabel(list) : /^\w{1,4}$/.test(typed) ? typed : undefined;
    const isRight = /correct/i.test(name + sourceOf(option ?? []));
    this.writer.depth = this.lists.length;
    this.writer.start({
      role: 'item',
      line: this.line,
      label,
      ...(list.holdsOptions && { option: isRight ? 'right' : 'offered' }),
    });
    if (given && !label && /\d.*[-+=]/.test(typed ?? '')) this.write([...given, { text: ' ' }]);
  }

  private beginExercise(): void {
    const parent = this.lists.at(-1);
    const label = parent?.style === 'lower' ? nextLabel(parent) : String(++this.exerciseCount);
    this.lists.push({ count: 0, style: 'lower' });
    this.writer.depth = this.lists.length;
    this.writer.start({ role: 'item', line: this.line, label });
  }

  private endList(): void {
    const { count = 0 } = this.lists.pop() ?? {};
    if (this.lists.length === 0) this.lastCount = count;
    this.writer.depth = this.lists.length;
    this.writer.close();
  }

  private solution(tokens: readonly Token[]): void {
    this.writer.add({ kind: 'box', holds: 'solution', parts: this.partsOf(tokens), line: this.line });
  }

  private begin(starred: string, cursor: Cursor): void {
    const { writer, line } = this;
    const name = starred.replace('*', '');
    const body = (): Token[] => cursor.environment(starred);
    const what = known.ASIDES.get(name);
    if (known.DISPLAYS.test(name)) this.formula([{ kind: 'begin', name: starred, line }, ...body()], true);
    else if (known.TABLES.test(name)) writer.add(readTabular(starred, body(), (cell) => this.partsOf(cell)));
    else if (name === 'comment') body();
    else if (known.PICTURES.test(name)) {
      body();
      this.write(FIGURE);
    } else if (name === 'wex') {
      // A worked example: its title, its question, then its working.
      const example = new Cursor(body());
      this.beginExercise();
      example.argument();
      this.write(this.runsOf(example.argument()));
      this.solution(example.until(() => false));
      this.endList();
    } else this.beginWithOptions(name, sourceOf(cursor.optional() ?? []), cursor, body, what);
  }

  private beginWithOptions(name: string, options: string, cursor: Cursor, body: () => Token[], what?: string): void {
    const { writer } = this;
    if (known.SOLUTIONS.test(name)) this.solution(body());
    else if (what) writer.add(aside(what, this.partsOf(body()), this.line));
    else if (known.LISTS.test(name) || known.CHOICES.test(name)) {
      cursor.optional('(', ')');
      this.lists.push(newList(name, options, this.lists, this.lastCount));
      writer.close();
    } else if (known.EXERCISES.test(name)) {
      const next = cursor.peek();
      if (next?.kind === 'group' && /^[\w.]{0,6}$/.test(sourceOf(next.tokens))) cursor.next();
      this.beginExercise();
    } else {
      if (/^(multicols|minipage|column|spacing)$/.test(name)) cursor.argument();
      if (!/^(center|prompt)$/.test(name)) writer.endParagraph();
      const title = name === 'frame' ? cursor.group() : undefined;
      if (/exercises$|^frame$/.test(name)) this.heading(this.runsOf(title ?? []));
    }
  }

  private end(name: string): void {
    if (known.LISTS.test(name) || known.CHOICES.test(name) || known.EXERCISES.test(name)) this.endList();
    else if (!/^(center|prompt)$/.test(name)) this.writer.endParagraph();
  }

  private command(name: string, cursor: Cursor): void {
    const silent = known.SILENT.findIndex((names) => names.has(name));
    const what = known.ASIDES.get(name);
    const content = inlineCommand(name, cursor, (tokens) => this.runsOf(tokens));
    if (content !== undefined || known.STYLES.has(name)) this.write(content ?? '');
    else if (/^if\w*(answer|solution|soln|key)/i.test(name))
      this.solution(cursor.until((end) => end.kind === 'command' && /^(fi|else)$/.test(end.name)));
    else if (known.ITEMS.has(name) && this.lists.length > 0) this.item(name, cursor);
    else if (known.HEADINGS.has(name) || silent >= 0) {
      cursor.take('*');
      cursor.optional();
      if (silent < 0) this.heading(this.runsOf(cursor.argument()));
      for (let count = 0; count <= silent; count++) cursor.argument();
    } else if (name === 'setcounter') {
      const [counter, value, list] = [
        sourceOf(cursor.argument()),
        Number(sourceOf(cursor.argument())),
        this.lists.at(-1),
      ];
      if (list && /^(enum|question)/.test(counter) && Number.isInteger(value)) list.count = value;
    } else if (name === 'input' || name === 'include') {
      const skip = `the file ${sourceOf(cursor.argument())}, which is not followed`;
      if (this.lists.length > 0) this.write(doubtful(`it takes in ${skip}`));
      else this.writer.add(aside(skip, [paragraph(FIGURE, { line: this.line })], this.line));
    } else if (known.SOLUTIONS.test(name)) this.solution(cursor.argument());
    else if (what) this.writer.add(aside(what, this.partsOf(cursor.argument()), this.line));
    else if (known.BREAKS.has(name)) this.writer.endParagraph();
    else if (/^[vh]skip$/.test(name)) cursor.until((token) => token.kind === 'text' && /[a-z]{2}$/.test(token.text));
    else if (/^[a-zA-Z]/.test(name) && this.lists.length > 0) {
      // Defined in another file. In the middle of an exercise it may stand for part of the maths.
      const next = cursor.peek(Number(cursor.peek()?.kind === 'space'));
      if (next?.line === this.line && ('tokens' in next || next.kind === 'text'))
        this.write(doubtful(`the LaTeX command ${name} is not known`));
    }
  }
}

const formulasIn = (tokens: readonly Token[]): string[] =>
  tokens.flatMap((token) =>
    token.kind === 'formula' ? sourceOf(token.tokens) : token.kind === 'group' ? formulasIn(token.tokens) : [],
  );

export function readLatex(file: string): Part[] {
  const tokens = expandMacros(tokenize(file));
  const edge = (kind: string): number =>
    tokens.findIndex((token) => token.kind === kind && 'name' in token && token.name === 'document');
  const body = tokens.slice(edge('begin') + 1, edge('end') < 0 ? undefined : edge('end'));
  // "1,5x" is a decimal only in a book that writes no decimal point in its formulas.
  const formulas = formulasIn(body)
    .join(' ')
    .replace(/[\d.]+(cm|pt|in|em|mm)|\([^()]*,[^()]*\)|\\\{.*?\\\}/g, '');
  const decimalComma = /(?<![\d,])\d+,\d\d?(?![\d,])/.test(formulas) && !/\d\.\d|\d,\d+,/.test(formulas);
  return new LatexReader(decimalComma).read(body);
}
