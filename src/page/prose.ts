import { and, relation } from '../expr/build.js';
import { parse } from '../expr/parse.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { mapChildren, symbolsOf, transform } from '../expr/walk.js';
import type { Inline, Lesson, Live as LiveValue, Markup } from '../spec/checked.js';
import { escapeHtml } from '../support/text.js';
import { liveAfter } from './captions.js';
import type { Marks } from './changes.js';
import { type CompiledDrawing, Numbering } from './drawing.js';
import { toMathml } from './mathml.js';
import { createMachine } from './player/machine.js';
import { formatNumber } from './player/numbers.js';
import type { Live, Program } from './player/program.js';
import { WORDS } from './words.js';

/** One line of text needs the brackets of `(3/2)x`. A stacked fraction does not. */
const withoutFractionBrackets = (node: Expr): Expr =>
  node.kind === 'product'
    ? mapChildren(node, (factor) => (factor.kind === 'quotient' ? { ...factor, parens: false } : factor))
    : node;

/** A full stop, or the "-axis" of "y-axis", goes inside the formula before it, or it could start the next line. */
export const withStopsInside = (html: string): string =>
  html.replace(/<\/math>((?:-[a-z]+)?[.,:;?!]+|-[a-z]+)/g, '<mtext>$1</mtext></math>');

/** "a > 0" for the kernel's "0 < a". */
function letterFirst(expr: Expr): Expr {
  const [left, right] = expr.kind === 'relation' && /^<=?$/.test(expr.ops.join()) ? expr.sides : [];
  if (expr.kind !== 'relation' || !left || !right || symbolsOf(left).length > 0) return expr;
  return relation(right, expr.ops[0] === '<' ? '>' : '>=', left);
}

const isInteger = (condition: string | Expr): condition is Expr =>
  typeof condition !== 'string' && condition.kind === 'call' && condition.name === 'integer';

/** Writes a lesson's words and maths as HTML, in the colours of the figure, and collects its live numbers. */
export class Prose {
  readonly lives = new Numbering<Live>();
  readonly named = new Map<string, Program['names'][number]>();

  constructor(
    private readonly names: Lesson['names'],
    private readonly figure: CompiledDrawing,
  ) {}

  math(expr: Expr, marked?: Marks, after?: string): string {
    const onName = (name: string, markup: string): void => {
      const meaning = this.names.get(name);
      if (!meaning || meaning.color === 'ink' || this.named.has(name)) return;
      const text = markup.startsWith('<mtext') ? name : markup.replace(/<[^>]*>/g, '');
      const id = this.figure.idOf(meaning.object);
      this.named.set(name, id === undefined ? [text, meaning.color] : [text, meaning.color, id]);
    };
    return toMathml(expr, { marked, onName }, after);
  }

  markup(markup: Markup): string {
    let html = '';
    for (const part of markup) html = part.kind === 'live' ? this.live(part, html) : html + this.inline(part);
    return withStopsInside(html);
  }

  /** `before`, followed by a number that follows the handles. */
  live(value: LiveValue, before = ''): string {
    const [kept, live] = liveAfter(before, value, this.figure.numbers);
    const text = formatNumber(createMachine(this.figure.numbers.code).read(live[0]), live[1], live[2]);
    return kept + (typeof live[0] === 'number' ? text : `<b data-live=${this.lives.indexOf(live)}>${text}</b>`);
  }

  /** "provided that …", or nothing. */
  conditions(conditions: readonly (string | Expr)[]): string {
    if (conditions.length > 1 && conditions.every(isInteger))
      return `${WORDS.providedThat} ${this.math(and(...conditions))}`;
    const written = new Set(
      conditions.map((condition) =>
        typeof condition === 'string' ? this.written(condition, letterFirst) : this.math(letterFirst(condition)),
      ),
    );
    return written.size ? `${WORDS.providedThat} ${[...written].join(written.size > 2 ? ', ' : ` ${WORDS.and} `)}` : '';
  }

  /** Text for people, typeset only if it is maths throughout and is sure to have been read rightly. */
  written(text: string, arranged = (expr: Expr): Expr => expr): string {
    try {
      const expr = parse(text);
      const hasUnit = /\d [A-Za-z](?!r |nd )/.test(text);
      return !hasUnit && pretty(expr).replaceAll(' ', '') === text.replaceAll(' ', '')
        ? this.math(arranged(transform(expr, withoutFractionBrackets)))
        : escapeHtml(text);
    } catch {
      return escapeHtml(text);
    }
  }

  private pointingAt(object: string, color: string): string {
    const id = this.figure.idOf(object);
    return ` class=${color} data-of${id === undefined ? '' : `=${id}`}`;
  }

  private inline(part: Exclude<Inline, LiveValue>): string {
    switch (part.kind) {
      case 'text':
        return escapeHtml(part.text).replaceAll('\n', '<br>');
      case 'bold':
        return `<b>${this.markup(part.content)}</b>`;
      case 'reference':
        return `<b${this.pointingAt(part.object, part.color)}>${this.markup(part.content)}</b>`;
      case 'math': {
        const math = this.math(part.expr);
        if (part.status && part.status !== 'proved') {
          return `<span class=${part.status}>${math}</span> <small>(${WORDS[part.status].toLowerCase()})</small>`;
        }
        return math;
      }
    }
  }
}
