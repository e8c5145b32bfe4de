import { GREEK } from './functions.js';
import { LEVEL, levelOf } from './precedence.js';
import type { CallNode, Expr, ProductNode, QuotientNode, SumNode } from './tree.js';
import { transform } from './walk.js';

const UNICODE = new Map(
  Object.entries({ '!=': '≠', '<=': '≤', '>=': '≥', in: '∈', '=>': '⇒', '<=>': '⇔', '-': '−', pi: 'π', infinity: '∞' }),
);
const POSTFIX = new Map(Object.entries({ factorial: '!', percent: '%', degrees: '°' }));
const RADICALS = new Map(Object.entries({ sqrt: '√', cbrt: '∛' }));
const INDEXED_RADICALS = new Map(Object.entries({ 2: '√', 3: '∛', 4: '∜' }));
const CONNECTIVES = { and: 'and', or: 'or', implies: '=>', iff: '<=>' } as const;

const raised = (digits: string): string => digits.replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻');
const lowered = (digits: string): string => digits.replace(/./g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)] ?? '');
const isBare = (expr: Expr, kind: Expr['kind']): boolean => expr.kind === kind && !expr.parens;
export const isObelus = (expr: Expr): boolean => expr.kind === 'quotient' && expr.style === 'obelus';
const isSlashed = (expr: Expr): boolean => isBare(expr, 'quotient') && !isObelus(expr);

/** Whether the text of `expr` has a written sign between its factors, so that it cannot sit beside a ÷ or a /. */
function hasSigns(expr: Expr): boolean {
  if (expr.parens) return false;
  if (expr.kind === 'neg') return hasSigns(expr.arg);
  if (expr.kind === 'quotient') return isObelus(expr) || hasSigns(expr.top);
  return expr.kind === 'product';
}

const spliced = (factor: Expr): readonly Expr[] =>
  factor.kind === 'product' && !factor.parens && !factor.style ? factor.factors.flatMap(spliced) : [factor];

class Printer {
  constructor(private readonly unicode: boolean) {}

  /** The text of `expr`, in brackets if it was written so or holds together less tightly than `level`. */
  at(level: number, expr: Expr): string {
    const text = this.bare(expr);
    return expr.parens || levelOf(expr) < level ? `(${text})` : text;
  }

  private sign(plain: string): string {
    return (this.unicode && UNICODE.get(plain)) || plain;
  }

  private all(exprs: readonly Expr[]): string {
    return exprs.map((expr) => this.at(0, expr)).join(', ');
  }

  private bare(expr: Expr): string {
    switch (expr.kind) {
      case 'number':
        return expr.text ?? expr.value.toDecimal() ?? `(${expr.value})`;
      case 'symbol':
        if (!this.unicode || expr.name.length === 1) return expr.name;
        return expr.name
          .replace(/^[A-Za-z]+/, (name) => GREEK.get(name) ?? name)
          .replace(/_(\d+)$/, (_, digits: string) => lowered(digits));
      case 'constant':
        return this.sign(expr.name);
      case 'text':
        return `"${expr.text.replace(/["\\]/g, '\\$&')}"`;
      case 'neg':
        return this.sign('-') + this.negated(expr.arg);
      case 'sum':
        return this.sum(expr);
      case 'product':
        return this.product(expr);
      case 'quotient':
        return this.quotient(expr);
      case 'power': {
        const base = this.at(LEVEL.atom, expr.base);
        const exponent = this.unicode ? this.bare(expr.exponent) : '';
        return /^−?\d+$/.test(exponent) ? base + raised(exponent) : `${base}^${this.at(LEVEL.atom, expr.exponent)}`;
      }
      case 'call':
        return this.call(expr);
      case 'relation':
        return expr.sides
          .map((side, at) => (at > 0 ? ` ${this.sign(expr.ops[at - 1] ?? '')} ` : '') + this.at(LEVEL.ratio, side))
          .join('');
      case 'logic': {
        // People do not know that "and" binds more tightly than "or".
        const level = expr.op === 'or' ? LEVEL.not : levelOf(expr) + 1;
        const args = expr.args.map((arg) => this.at(level, arg));
        return expr.op === 'not' ? `not ${args[0]}` : args.join(` ${this.sign(CONNECTIVES[expr.op])} `);
      }
      case 'list':
        return expr.style === 'tuple' ? `(${this.all(expr.items)})` : `[${this.all(expr.items)}]`;
    }
  }

  private negated(arg: Expr): string {
    const text = this.at(LEVEL.product, arg);
    return /^[-−]/.test(text) ? `(${text})` : text;
  }

  private sum({ terms, style }: SumNode): string {
    if (style === 'mixed') return terms.map((term) => this.bare(term)).join(' ');
    const parts = terms.map((term, at) => {
      if (term.kind === 'call' && term.name === 'plusminus' && !term.parens && term.args[0]) {
        return `${at === 0 ? '±' : ' ± '}${this.negated(term.args[0])}`;
      }
      if (at === 0) return this.at(LEVEL.negative, term);
      if (term.kind === 'neg' && !term.parens) return ` ${this.sign('-')} ${this.negated(term.arg)}`;
      return ` + ${this.negated(term)}`;
    });
    return parts.join('');
  }

  private product({ factors: written, style }: ProductNode): string {
    const factors = this.unicode && !style ? written.flatMap(spliced) : written;
    const texts = factors.map((factor, at) => {
      if (at === 0) return this.at(LEVEL.negative, factor);
      return isObelus(factor) && !factor.parens ? `(${this.bare(factor)})` : this.negated(factor);
    });
    if (style) return texts.join(style === 'times' ? ' × ' : ' · ');
    const loose = factors.some((factor, at) => hasSigns(factor) || (at > 0 && isSlashed(factor)));
    if (!this.unicode) return texts.join(loose || factors.some((factor) => isBare(factor, 'neg')) ? ' * ' : '*');
    if (loose) return texts.join(' × ');
    return texts.reduce((line, text, at) => {
      const before = factors[at - 1] as Expr;
      if (/^[\d.]/.test(text)) return `${line} × ${text}`;
      const left = isSlashed(before) ? `(${line})` : line;
      const runsOn = /[A-Za-z]{2}/.test(text) || /[A-Za-z]{2}$|[√∛∜^][\w.]+$/.test(texts[at - 1] ?? '');
      return runsOn && /^[A-Za-zα-ω]/.test(text) && before.kind !== 'number' ? `${left}·${text}` : left + text;
    });
  }

  private quotient({ top, bottom, style }: QuotientNode): string {
    if (style === 'obelus') {
      const divisor = hasSigns(bottom) ? `(${this.bare(bottom)})` : this.negated(bottom);
      return `${this.at(LEVEL.negative, top)} ÷ ${divisor}`;
    }
    const text = this.at(LEVEL.negative, top);
    const isOneLump = top.parens || levelOf(top) < LEVEL.negative || levelOf(top) > LEVEL.product;
    const splits = !isOneLump && (/^-|[/÷×·]| \* |\*[\d.]/.test(text) || top.kind === 'sum');
    return `${splits ? `(${text})` : text}/${this.at(LEVEL.power, bottom)}`;
  }

  private call({ name, args }: CallNode): string {
    const [first] = args;
    if (name === 'ratio') return args.map((arg) => this.at(LEVEL.sum, arg)).join(' : ');
    if (name === 'through') return args.map((arg) => this.at(LEVEL.sum, arg)).join('..');
    const radical = this.unicode && name === 'root' && args[1] && INDEXED_RADICALS.get(this.bare(args[1]));
    if (radical && first) return radical + this.at(LEVEL.atom, first);
    if (!first || args.length > 1) return `${name}(${this.all(args)})`;
    if (name === 'plusminus') return `±${this.negated(first)}`;
    if (POSTFIX.has(name)) return this.at(LEVEL.atom, first) + POSTFIX.get(name);
    if (this.unicode && name === 'abs') return `|${this.bare(first)}|`;
    if (this.unicode && RADICALS.has(name)) return RADICALS.get(name) + this.at(LEVEL.atom, first);
    return `${name}(${this.at(0, first)})`;
  }
}

const PLAIN = new Printer(false);
const PRETTY = new Printer(true);

/** Text with explicit `*` and `^` that reads back as the same expression, written the same way. */
export const print = (expr: Expr): string => PLAIN.at(0, expr);

/** Text for people: `2x² − √3 ≤ π`. */
export const pretty = (expr: Expr): string => PRETTY.at(0, expr);

function withoutStyle(node: Expr): Expr {
  if (node.kind === 'sum' || node.kind === 'product' || node.kind === 'quotient') {
    return { ...node, style: undefined, parens: false };
  }
  return node.parens ? { ...node, parens: false } : node;
}

/** Text for other programs: no ×, ÷, mixed numbers or needless brackets. */
export const plain = (expr: Expr): string => print(transform(expr, withoutStyle));
