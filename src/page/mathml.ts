import { ZERO } from '../expr/build.js';
import { appliesBare, GREEK } from '../expr/functions.js';
import { LEVEL, levelOf } from '../expr/precedence.js';
import { isObelus, pretty } from '../expr/print.js';
import type { CallNode, Comparison, Expr, LogicNode, ProductNode, QuotientNode, SumNode } from '../expr/tree.js';
import { literalValue, symbolsOf } from '../expr/walk.js';
import { OPPOSITES } from '../spec/statements.js';
import { escapeHtml } from '../support/text.js';
import type { Marks } from './changes.js';
import { WORDS } from './words.js';

export interface MathOptions {
  /** Nodes to highlight. */
  readonly marked?: Marks;
  /** Told of each symbol and quoted name, with the markup that it was given. */
  readonly onName?: (name: string, markup: string) => void;
}

const SIGNS = new Map(
  Object.entries({ '!=': '≠', '<=': '≤', '>=': '≥', '<': '&lt;', '>': '&gt;', in: '∈', implies: '⇒', iff: '⇔' }),
);
const POSTFIX = new Map(Object.entries({ factorial: '!', percent: '%', degrees: '°' }));
const FENCES = new Map(Object.entries({ abs: '||', floor: '⌊⌋', ceil: '⌈⌉' }));
const PREDICATES = new Map(Object.entries(WORDS.predicates));
const PLURAL_PREDICATES = new Map(Object.entries(WORDS.pluralPredicates));
const MOST_PLACES = 20;
const NAMES = new Map(
  Object.entries({ probability: 'P', asin: 'arcsin', acos: 'arccos', atan: 'arctan', choose: 'C' }),
);

// Browsers do not wrap MathML, so a long formula is cut into several <math> elements at these marks.
const BREAK = '\0';
const SHORT_LINE = 15;

const tag = (name: string, ...children: string[]): string =>
  `<${name}>${children.join('').replaceAll(BREAK, '')}</${name}>`;
const isOneElement = (markup: string): boolean => {
  let depth = 0;
  for (const { 1: closing, index } of markup.matchAll(/<(\/?)m/g)) {
    if (depth === 0 && index > 0) return false;
    depth += closing ? -1 : 1;
  }
  return true;
};
const row = (markup: string): string => (isOneElement(markup) ? markup : tag('mrow', markup));
const fenced = (markup: string, [open, close] = '()'): string => {
  const enclosed = `<mo>${open}</mo>${markup}<mo>${close}</mo>`;
  return open === '(' && visibleLength(markup) > SHORT_LINE ? enclosed : tag('mrow', enclosed);
};
/** A line breaks inside a side or a statement only if that is long. */
const together = (markup: string): string =>
  visibleLength(markup) > SHORT_LINE ? markup : markup.replaceAll(BREAK, '');
const words = (text: string): string => `<mtext>${text}</mtext>`;
export const signOf = (op: string): string => SIGNS.get(op) ?? op;
const operator = (op: string): string => `<mo>${signOf(op)}</mo>`;
const THIN_SPACE = '<mspace width=.17em></mspace>';

const isStacked = (expr: Expr): boolean => expr.kind === 'quotient' && expr.style !== 'obelus';

/** The node that is written first. */
function leading(expr: Expr): Expr {
  if (expr.parens) return expr;
  if (expr.kind === 'product') return leading(expr.factors[0] as Expr);
  if (expr.kind === 'quotient' && isObelus(expr)) return leading(expr.top);
  if (expr.kind === 'power' && levelOf(expr.base) === LEVEL.atom) return leading(expr.base);
  return expr.kind === 'call' && POSTFIX.has(expr.name) ? leading(expr.args[0] as Expr) : expr;
}
const startsNegative = (expr: Expr): boolean => leading(expr).kind === 'neg' && !leading(expr).parens;
const isWord = (expr: Expr): boolean =>
  expr.kind === 'text' || (expr.kind === 'symbol' && /^[A-Za-z]{2}/.test(expr.name) && !GREEK.has(expr.name));

const italicCapital = (letter: string): string => String.fromCodePoint(letter.charCodeAt(0) + 0x1d434 - 65);

function symbolMarkup(name: string): string {
  const [, stem = name, index] = /^([^_]+)_(.+)$/.exec(name) ?? /^([A-Za-z])(\d+)$/.exec(name) ?? [];
  const letters = (text: string): string => escapeHtml(GREEK.get(text) ?? text).replaceAll("'", '′');
  if (index !== undefined)
    return tag('msub', tag('mi', letters(stem)), tag(/^\d+$/.test(index) ? 'mn' : 'mi', letters(index)));
  // The points that name a side or an angle are italic letters, and not an upright word.
  const isPoints = name.length > 1 && /^[∠△]?([A-Z]['′]*){1,5}$/.test(name);
  return tag('mi', isPoints ? letters(name).replace(/[A-Z]/g, italicCapital) : letters(name));
}

class Typesetter {
  constructor(private readonly options: MathOptions) {}

  /** In brackets if it was written so, or holds together less tightly than `level`. */
  at(level: number, expr: Expr, bracket = expr.parens || levelOf(expr) < level): string {
    return this.marking(expr, bracket ? fenced(this.bare(expr)) : this.bare(expr));
  }

  private marking(expr: Expr, markup: string): string {
    if ((this.options.marked?.get(expr) ?? 'sign') === 'sign') return markup;
    const pieces = markup.split(BREAK);
    const isLong = visibleLength(markup) > SHORT_LINE;
    return (isLong ? pieces : [pieces.join('')]).map((piece) => `<mrow class=new>${piece}</mrow>`).join(BREAK);
  }

  /** For a place that groups by itself, such as an exponent or the top of a fraction. */
  private slot = (expr: Expr): string => row(this.at(0, expr, false));
  private all = (exprs: readonly Expr[]): string => exprs.map((expr) => this.at(0, expr)).join(`<mo>,</mo>${BREAK}`);
  /** For what follows a sign, where a second sign needs brackets. */
  private operand = (expr: Expr): string => this.at(LEVEL.product, expr, startsNegative(expr) || undefined);

  private bare(expr: Expr): string {
    switch (expr.kind) {
      case 'number': {
        const [digits = '', exponent] = (expr.text ?? expr.value.toDecimal() ?? `${expr.value}`).split(/e\+?/i);
        const power = exponent && `<mo>×</mo>${tag('msup', '<mn>10</mn>', tag('mn', exponent.replace('-', '−')))}`;
        return tag('mn', digits) + (power ?? '');
      }
      case 'symbol':
        return this.naming(expr.name, symbolMarkup(expr.name));
      case 'constant':
        if (expr.name === 'true' || expr.name === 'false') return words(WORDS[expr.name]);
        return tag('mi', { pi: 'π', e: 'e', infinity: '∞' }[expr.name]);
      case 'text':
        if (/^[A-Za-zα-ω]$/.test(expr.text)) return this.naming(expr.text, tag('mi', expr.text));
        return this.naming(expr.text, words(escapeHtml(expr.text).replaceAll(BREAK, '')));
      case 'neg':
        return `<mo form=prefix>−</mo>${this.operand(expr.arg)}`;
      case 'sum':
        return this.sum(expr);
      case 'product':
        return this.product(expr);
      case 'quotient':
        return this.quotient(expr);
      case 'power': {
        const { base, exponent } = expr;
        if (base.kind === 'call' && /^(sin|cos|tan)$/.test(base.name) && !base.parens && exponent.kind === 'number') {
          return tag('msup', tag('mi', base.name), this.slot(exponent)) + fenced(this.all(base.args));
        }
        const isRadical = base.kind === 'call' && /^(sqrt|cbrt|root)$/.test(base.name);
        const isScientific = base.kind === 'number' && /e/i.test(base.text ?? '');
        return tag('msup', row(this.at(LEVEL.atom, base, isRadical || isScientific || undefined)), this.slot(exponent));
      }
      case 'call':
        return this.call(expr);
      case 'relation':
        return expr.sides
          .map((side, at) => (at ? BREAK + operator(expr.ops[at - 1] as string) : '') + together(this.side(side)))
          .join('');
      case 'logic':
        return this.logic(expr);
      case 'list':
        return expr.style === 'tuple' ? fenced(this.all(expr.items)) : `<mn>{</mn>${this.all(expr.items)}<mn>}</mn>`;
    }
  }

  /** Rounding is put into words only where it takes in a whole side, so that its reach is plain. */
  side(expr: Expr, otherwise = (): string => this.at(LEVEL.ratio, expr)): string {
    const [value, digits = ZERO] = expr.kind === 'call' && expr.name === 'round' ? expr.args : [];
    const places = literalValue(digits)?.toNumber() ?? Number.NaN;
    if (!value || !Number.isInteger(places) || Math.abs(places) > MOST_PLACES) return otherwise();
    return this.at(LEVEL.negative, value) + BREAK + words(` ${WORDS.roundedTo(places)}`);
  }

  private naming(name: string, markup: string): string {
    this.options.onName?.(name, markup);
    return markup;
  }

  private logic(expr: LogicNode): string {
    const shared = expr.op === 'and' && this.sharedPredicate(expr.args);
    if (shared) return shared;
    const level = expr.op === 'or' ? LEVEL.not : levelOf(expr) + 1;
    // Brackets round one side of an arrow say nothing to a reader.
    const args = expr.args.map((arg) => together(this.at(level, arg, levelOf(arg) < level)));
    const [denied] = expr.op === 'not' ? expr.args : [];
    if (denied?.kind === 'call' && denied.name === 'divides')
      return denied.args.map((arg) => this.at(0, arg)).join(words(` ${WORDS.doesNotDivide} `));
    const opposite = denied?.kind === 'relation' && denied.ops.length === 1 && OPPOSITES[denied.ops[0] as Comparison];
    // With letters, a comparison could also fail by having no value.
    if (opposite && symbolsOf(denied).length === 0) return this.at(level, { ...denied, ops: [opposite] }, false);
    if (expr.op === 'not') return words(`${WORDS.not} `) + args[0];
    return args.join(
      expr.op === 'and' || expr.op === 'or'
        ? words(`  ${WORDS[expr.op]}  `) + BREAK
        : `${BREAK}<mo lspace=.6em rspace=.6em>${signOf(expr.op)}</mo>`,
    );
  }

  /** "2, 3 and 5 are prime". */
  private sharedPredicate(claims: readonly Expr[]): string | undefined {
    const name = claims[0]?.kind === 'call' ? claims[0].name : '';
    const subjects = claims.flatMap((claim) => (claim.kind === 'call' && claim.name === name ? claim.args : []));
    if (!PLURAL_PREDICATES.has(name) || subjects.length !== claims.length) return undefined;
    const last = `${words(` ${WORDS.and} `)}${BREAK}${this.all(subjects.slice(-1))}`;
    return this.all(subjects.slice(0, -1)) + last + words(` ${PLURAL_PREDICATES.get(name)}`);
  }

  private sum({ terms, style }: SumNode): string {
    if (style === 'mixed') return terms.map((term) => this.at(0, term, false)).join('');
    const parts = terms.map((term, at) => {
      const signed = term.parens
        ? undefined
        : term.kind === 'neg'
          ? term.arg
          : term.kind === 'call' && term.name === 'plusminus'
            ? term.args[0]
            : undefined;
      if (at === 0) return together(this.at(signed ? 0 : LEVEL.negative, term));
      if (!signed && this.options.marked?.get(term) === 'added') {
        return BREAK + this.marking(term, `<mo form=infix>+</mo>${this.operand({ ...term })}`);
      }
      if (!signed) return `<mo>+</mo>${BREAK}${together(this.operand(term))}`;
      const sign = term.kind === 'neg' ? '−' : '±';
      if (!this.options.marked?.has(term)) return `<mo>${sign}</mo>${BREAK}${together(this.operand(signed))}`;
      return BREAK + this.marking(term, `<mo form=infix>${sign}</mo>${this.operand(signed)}`);
    });
    return parts.join('');
  }

  private product({ factors, style }: ProductNode): string {
    const parts = factors.map((factor, at) => {
      const before = factors[at - 1];
      if (!before) return this.at(LEVEL.negative, factor, (isObelus(factor) && !style) || undefined);
      const bracket = factor.parens || isObelus(factor) || startsNegative(factor) || levelOf(factor) < LEVEL.product;
      const first = leading(factor);
      const startsWithDigit = !first.parens && (first.kind === 'number' || isStacked(first) || first.kind === 'sum');
      const besideSign = [before, factor].some((part) => part.kind === 'product' && part.style && !part.parens);
      const needsSign = style || (!bracket && (startsWithDigit || besideSign || isWord(first) || isWord(before)));
      const gap = first.kind === 'call' && !bracket && !/^(sqrt|cbrt|root|abs)$/.test(first.name) ? THIN_SPACE : '';
      return (
        (needsSign ? operator(style === 'dot' ? '⋅' : '×') : gap) +
        (needsSign || bracket ? BREAK : '') +
        this.at(0, factor, !!bracket)
      );
    });
    return parts.join('');
  }

  private quotient({ top, bottom, style }: QuotientNode): string {
    if (style !== 'obelus') return tag('mfrac', this.slot(top), this.slot(bottom));
    const isCompound = isObelus(bottom) || bottom.kind === 'product';
    // One line of text needs the brackets of 6 ÷ (3/4). A stacked fraction does not.
    const divisor = isStacked(bottom)
      ? this.at(0, bottom, false)
      : isCompound
        ? this.at(0, bottom, true)
        : this.operand(bottom);
    return `${this.at(LEVEL.negative, top)}<mo>÷</mo>${BREAK}${divisor}`;
  }

  private call({ name, args }: CallNode): string {
    const [first, second] = args;
    const label = tag('mi', escapeHtml(NAMES.get(name) ?? name));
    if (!first) return label + fenced('');
    if (name === 'ratio')
      return args.map((arg) => this.at(LEVEL.sum, arg)).join('<mo lspace=.25em rspace=.25em>:</mo>');
    if (name === 'through') return args.map((arg) => this.at(LEVEL.sum, arg)).join('<mo>…</mo>');
    if (second) return this.callOfSeveral(name, args as [Expr, Expr]) ?? label + fenced(this.all(args));
    if (name === 'plusminus') return `<mo form=prefix>±</mo>${this.operand(first)}`;
    if (name === 'sqrt') return tag('msqrt', this.at(0, first, false));
    if (name === 'cbrt') return tag('mroot', this.slot(first), '<mn>3</mn>');
    if (POSTFIX.has(name))
      return this.at(isStacked(first) ? 0 : LEVEL.atom, first) + tag('mn', POSTFIX.get(name) as string);
    if (FENCES.has(name)) return fenced(this.at(0, first, false), FENCES.get(name));
    if (PREDICATES.has(name)) return this.at(0, first) + words(` ${PREDICATES.get(name)}`);
    if (appliesBare(name) && first.kind === 'call' && first.name === 'degrees')
      return label + THIN_SPACE + this.at(0, first);
    return label + fenced(first.kind === 'list' ? this.all(first.items) : this.at(0, first, false));
  }

  private callOfSeveral(name: string, [first, second, ...rest]: [Expr, Expr, ...Expr[]]): string | undefined {
    if (name === 'root') return tag('mroot', this.slot(first), this.slot(second));
    if (name === 'log') return tag('msub', '<mi>log</mi>', this.slot(second)) + fenced(this.at(0, first, false));
    if (name === 'divides') return this.at(0, first) + words(` ${WORDS.divides} `) + this.at(0, second);
    if (name === 'angle' && rest.length === 1) return `<mi>∠</mi>${[first, second, ...rest].map(this.slot).join('')}`;
    const [counter, range] = second.kind === 'relation' && second.ops[0] === 'in' ? second.sides : [];
    if (!counter || !range) return undefined;
    const [from, to] = range.kind === 'call' ? range.args : [];
    if (name === 'sum' && from && to && rest.length === 0) {
      const start = tag('mrow', this.slot(counter), '<mo>=</mo>', this.slot(from));
      return tag('munderover', '<mo>∑</mo>', start, this.slot(to)) + this.at(LEVEL.product, first);
    }
    const isEverything = first.kind === 'constant' && first.name === 'true';
    const head =
      tag('mi', NAMES.get(name) ?? name) + fenced(isEverything ? words(WORDS.allOutcomes) : this.at(0, first, false));
    const ranges = [second, ...rest].map((each) =>
      pretty(each).replace(/ ∈ (.*)\.\./, ` ${WORDS.from} $1 ${WORDS.to} `),
    );
    return tag('munder', row(head), words(escapeHtml(ranges.join(', '))));
  }
}

function visibleLength(markup: string): number {
  let length = 0;
  for (let at = 0; at < markup.length; at++) {
    if (markup[at] === '<') at = Math.max(at, markup.indexOf('>', at));
    else if (markup[at] !== BREAK) length++;
  }
  return length;
}

/** `expr` as one or more <math> elements, between which a line can wrap. `after` is a relation sign to start with. */
export function toMathml(expr: Expr, options: MathOptions = {}, after?: string): string {
  const typesetter = new Typesetter(options);
  const whole = (): string => typesetter.at(0, expr, expr.parens && levelOf(expr) > LEVEL.relation);
  const markup = (after ? operator(after) : '') + typesetter.side(expr, whole);
  const lines = [''];
  const limit = visibleLength(markup) > SHORT_LINE ? SHORT_LINE / 2 : SHORT_LINE;
  for (const piece of markup.split(BREAK)) {
    const line = lines.at(-1) as string;
    if (line && visibleLength(line + piece) > limit) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => `<math>${line}</math>`).join('');
}
