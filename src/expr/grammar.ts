import {
  bracketed,
  call,
  constant,
  iff,
  implies,
  neg,
  not,
  num,
  power,
  product,
  quotient,
  unbracketed,
} from './build.js';
import type { Cursor } from './cursor.js';
import { FUNCTIONS } from './functions.js';
import { Rational } from './rational.js';
import type { Token } from './tokens.js';
import type { Comparison, ConstantName, Expr } from './tree.js';

export interface GrammarOptions {
  readonly known: ReadonlySet<string>;
  readonly words: boolean;
  /** Reads the inner bars of `|3 - 2|x||` as a pair. */
  readonly nestBars: boolean;
  readonly onAmbiguity: (offset: number) => void;
}

const COMPARISONS = new Set(['=', '!=', '<', '<=', '>', '>=', '≈', 'in']);
const OPENERS = new Set(['(', '[', '{', '√', '∛', '∜', '\\sqrt', '\\frac', '\\binom', '∞']);
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));
const POSTFIX = new Map(Object.entries({ '!': 'factorial', '%': 'percent', '°': 'degrees' }));
const STYLES = new Map<string, 'times' | 'dot'>([
  ['×', 'times'],
  ['·', 'dot'],
]);
const CONSTANTS = new Map<string, ConstantName>([
  ['pi', 'pi'],
  ['e', 'e'],
  ['oo', 'infinity'],
  ['infinity', 'infinity'],
  ['true', 'true'],
  ['false', 'false'],
]);

const isBareFraction = (expr: Expr): boolean => expr.kind === 'quotient' && !expr.parens;
const isWhole = ({ type, text }: Token): boolean => type === 'number' && /^\d+$/.test(text);
const isMinusOne = (expr: Expr): boolean => expr.kind === 'neg' && expr.arg.kind === 'number' && expr.arg.value.isOne;
const fraction = (top: Expr, bottom: Expr): Expr => quotient(unbracketed(top), unbracketed(bottom));

/** Recursive descent, from the loosest construction to the tightest. */
export class Grammar {
  private openBars = 0;
  /** `[x]` is a bracket in `2[x]` but a list in `mean([x])`, which is known only once it has been read. */
  private readonly inSquareBrackets = new Map<Expr, Expr>();

  constructor(
    private readonly cursor: Cursor,
    private readonly options: GrammarOptions,
  ) {}

  statement(): Expr {
    const left = this.connected('or', () => this.connected('and', () => this.negation()));
    const links: [typeof iff, Expr][] = [];
    while (this.cursor.sees('=>') || this.cursor.sees('<=>')) {
      const link = this.cursor.next().text === '=>' ? implies : iff;
      links.push([link, this.connected('or', () => this.connected('and', () => this.negation()))]);
    }
    // As in written working, `A => B => C` says that each line follows from the one before.
    const steps = links.map(([link, right], at) => link(links[at - 1]?.[1] ?? left, right));
    return steps.length > 1 ? { kind: 'logic', op: 'and', args: steps } : (steps[0] ?? left);
  }

  private connected(op: 'and' | 'or', read: () => Expr): Expr {
    const args = this.separated(op, read);
    return args.length > 1 ? { kind: 'logic', op, args } : args[0];
  }

  private separated(separator: string, read: () => Expr): [Expr, ...Expr[]] {
    const parts: [Expr, ...Expr[]] = [read()];
    while (this.cursor.accept(separator)) parts.push(read());
    return parts;
  }

  private negation(): Expr {
    if (this.cursor.accept('not')) return not(this.cursor.nested(() => this.negation()));
    const first = this.ratio();
    const [ops, sides] = [[] as Comparison[], [first]];
    while (this.cursor.peek().type === 'operator' && COMPARISONS.has(this.cursor.peek().text)) {
      const op = this.cursor.next().text as Comparison;
      ops.push(op);
      sides.push(op === 'in' ? this.asList(this.ratio()) : this.ratio());
    }
    return ops.length > 0 ? { kind: 'relation', ops, sides } : first;
  }

  private ratio(): Expr {
    const parts = this.separated(':', () => this.sum());
    if (parts.length > 1) return call('ratio', ...parts);
    return this.cursor.accept('..') ? call('through', parts[0], this.sum()) : parts[0];
  }

  private sum(): Expr {
    const { cursor } = this;
    const terms: [Expr, ...Expr[]] = [cursor.accept('±') ? call('plusminus', this.term()) : this.term()];
    for (;;) {
      if (cursor.accept('-')) terms.push(neg(this.term()));
      else if (cursor.accept('±')) terms.push(call('plusminus', this.term()));
      else if (cursor.accept('+')) {
        const term = this.term();
        terms.push(term.kind === 'neg' ? bracketed(term) : term);
      } else return terms.length > 1 ? { kind: 'sum', terms } : terms[0];
    }
  }

  /** Factors joined by a written sign, from left to right. */
  private term(): Expr {
    const { cursor } = this;
    let factors = [this.signed(() => this.run(false))];
    let style: 'times' | 'dot' | undefined;
    const joined = (): Expr =>
      style && factors.length > 1 ? { kind: 'product', factors, style } : product(...factors);
    for (;;) {
      const sign = cursor.peek();
      if (cursor.sees('÷') || cursor.sees('/')) {
        cursor.next();
        factors = [{ kind: 'quotient', top: joined(), bottom: this.signed(() => this.run(true)), style: 'obelus' }];
        if (!this.startsFactor()) continue;
        this.options.onAmbiguity(sign.offset);
        factors.push(this.run(false));
      } else if (cursor.accept('*') || cursor.accept('×') || cursor.accept('·')) {
        style ??= STYLES.get(sign.text);
        factors.push(this.signed(() => this.run(false)));
        if (sign.text === '*' && !sign.spaced && !style) {
          factors = factors.flatMap((part) => (part.kind === 'product' && !part.parens ? part.factors : part));
        }
      } else return joined();
    }
  }

  private signed(read: () => Expr): Expr {
    if (this.cursor.accept('-')) return neg(this.cursor.nested(() => this.signed(read)));
    return this.cursor.accept('+') ? this.cursor.nested(() => this.signed(read)) : read();
  }

  /** What is written as one lump: `2x`, `3/4`, `a*b/2`. A divisor stops at a bracket, so `6 ÷ 2(3)` is 9. */
  private run(isDivisor: boolean): Expr {
    const { cursor, options } = this;
    const factors = [this.mixedNumber() ?? this.power()];
    for (;;) {
      const sign = cursor.peek();
      if (cursor.sees('/') || (options.words && cursor.sees('÷'))) {
        if (sign.spaced && (isDivisor || this.dividesFractions(factors))) break;
        cursor.next();
        const afterFraction = factors.findLastIndex(isBareFraction) + 1;
        const top = product(...factors.splice(Math.min(afterFraction, factors.length - 1)));
        factors.push(
          fraction(
            top,
            this.signed(() => this.power()),
          ),
        );
        if (this.startsFactor() && !cursor.peek().spaced) options.onAmbiguity(sign.offset);
      } else if (cursor.sees('*') && !sign.spaced && !isDivisor) {
        if (!this.startsFactor(1) || cursor.peek(1).type === 'number') break;
        cursor.next();
        factors.push(this.power());
      } else if (this.startsFactor() && !(isDivisor && (cursor.sees('(') || cursor.sees('[')))) {
        if (sign.type === 'number' && cursor.peek(-1).type !== 'operator') {
          cursor.fail('An operator is missing before this number.');
        }
        factors.push(this.power());
      } else break;
    }
    return product(...factors);
  }

  /** `3/4 / 2/5` divides one fraction by the other. */
  private dividesFractions(left: readonly Expr[]): boolean {
    if (this.options.words || !left.some(isBareFraction)) return false;
    return this.seesFraction(this.cursor.sees('-', 1) ? 2 : 1);
  }

  private seesFraction(ahead: number): boolean {
    const { cursor } = this;
    const tight = cursor.sees('/', ahead + 1) && !cursor.peek(ahead + 1).spaced;
    return tight && isWhole(cursor.peek(ahead)) && isWhole(cursor.peek(ahead + 2));
  }

  private mixedNumber(): Expr | undefined {
    const { cursor } = this;
    if (this.options.words || !isWhole(cursor.peek())) return undefined;
    const typeset =
      cursor.sees('\\frac', 1) && [3, 6].every((at) => isWhole(cursor.peek(at)) && cursor.sees('}', at + 1));
    if (!typeset && !(this.seesFraction(1) && !cursor.sees('^', 4))) return undefined;
    const whole = this.atom();
    const part = typeset ? this.atom() : this.slashedFraction();
    return this.postfix({ kind: 'sum', terms: [whole, part], style: 'mixed' });
  }

  private slashedFraction(): Expr {
    const top = this.atom();
    this.cursor.next();
    return quotient(top, this.atom());
  }

  private startsFactor(ahead = 0): boolean {
    const { type, text } = this.cursor.peek(ahead);
    if (type !== 'operator') return type !== 'end' && type !== 'text';
    if (text !== '|') return OPENERS.has(text);
    if (this.openBars === 0 || ahead > 0) return true;
    return this.options.nestBars && this.cursor.peek(-1).type === 'number' && this.cursor.peek(1).type !== 'operator';
  }

  private power(): Expr {
    return this.postfix(this.atom());
  }

  private postfix(start: Expr): Expr {
    const { cursor } = this;
    for (let base = start; ; ) {
      const sign = cursor.peek();
      const name = sign.type === 'operator' ? POSTFIX.get(sign.text) : undefined;
      if (name && cursor.accept(sign.text)) base = call(name, base);
      else if (cursor.accept('^')) {
        const typeset = cursor.sees('{');
        const exponent = cursor.nested(() => this.signed(() => (typeset ? this.atom() : this.power())));
        if (typeset && cursor.sees('^')) cursor.fail('Two exponents in a row need brackets.');
        base = power(base, unbracketed(exponent));
      } else return base;
    }
  }

  private atom(): Expr {
    const { cursor } = this;
    const token = cursor.next();
    const { type, text } = token;
    if (type === 'number') {
      const value = Rational.fromDecimal(text);
      return /^\d+$/.test(text)
        ? { kind: 'number', value }
        : { kind: 'number', value, text: text.replace(/^\./, '0.') };
    }
    if (type === 'text') return { kind: 'text', text };
    if (type === 'name') {
      const name = this.options.known.has(text) ? undefined : CONSTANTS.get(text);
      return name ? constant(name) : { kind: 'symbol', name: text };
    }
    if (type === 'call') return this.application(token);
    if (type === 'end') cursor.fail('The expression ends where a number or a letter should follow.', token);
    if (CLOSERS.has(text)) return this.group(token);
    if (text === '∞') return constant('infinity');
    return cursor.nested(() => this.notation(token));
  }

  private notation(token: Token): Expr {
    const { cursor } = this;
    switch (token.text) {
      case '|': {
        this.openBars++;
        const inside = this.sum();
        this.openBars--;
        return cursor.accept('|') ? call('abs', inside) : cursor.fail('This | is never closed.', token);
      }
      case '\\frac':
        return quotient(this.atom(), this.atom());
      case '\\binom':
        return call('choose', this.atom(), this.atom());
      case '\\sqrt': {
        const degree = cursor.sees('[') ? unbracketed(this.atom()) : undefined;
        const radicand = unbracketed(this.atom());
        return degree ? call('root', radicand, degree) : call('sqrt', radicand);
      }
      case '√':
        return call('sqrt', this.radicand(token));
      case '∛':
        return call('cbrt', this.radicand(token));
      case '∜':
        return call('root', this.radicand(token), num(4));
      default:
        return cursor.fail(`A number or a letter should come before "${token.text}".`, token);
    }
  }

  private radicand(sign: Token): Expr {
    if (this.cursor.sees('(') || this.cursor.sees('{')) return unbracketed(this.atom());
    const radicand = this.signed(() => this.power());
    if (this.cursor.peek().type === 'name' && !this.cursor.peek().spaced) this.options.onAmbiguity(sign.offset);
    return unbracketed(radicand);
  }

  private items(opener: Token): Expr[] {
    const { cursor, openBars } = this;
    const closer = CLOSERS.get(opener.text) ?? ')';
    this.openBars = 0;
    const items = cursor.sees(closer) ? [] : cursor.nested(() => this.separated(',', () => this.statement()));
    this.openBars = openBars;
    if (cursor.accept(closer)) return items;
    if (cursor.peek().type === 'end') cursor.fail(`This ${opener.text} is never closed.`, opener);
    return cursor.fail(`Expected ${closer} here, to close the ${opener.text} before it.`);
  }

  private group(opener: Token): Expr {
    const items = this.items(opener);
    const [only] = items;
    if (!only && opener.text !== '[') this.cursor.fail('These brackets are empty.', opener);
    if (!only || items.length > 1) {
      const list = { kind: 'list', items: items.map((item) => this.asList(item)) } as const;
      return opener.text === '(' ? { ...list, style: 'tuple' } : list;
    }
    if (opener.text === '{') return only;
    if (opener.text === '(') return bracketed(only);
    const asList: Expr = { kind: 'list', items: [this.asList(only)] };
    if (only.kind === 'list' || only.kind === 'text') return asList;
    const group = bracketed(only);
    this.inSquareBrackets.set(group, asList);
    return group;
  }

  private asList(expr: Expr): Expr {
    return this.inSquareBrackets.get(expr) ?? expr;
  }

  private application(token: Token): Expr {
    const { cursor } = this;
    const base = token.text === 'log' && cursor.accept('_') ? [unbracketed(cursor.nested(() => this.atom()))] : [];
    const exponent = cursor.accept('^') ? unbracketed(cursor.nested(() => this.signed(() => this.atom()))) : undefined;
    const written = cursor.sees('(') ? this.items(cursor.next()) : [cursor.nested(() => this.bareArgument(token))];
    const [least, most] = FUNCTIONS.get(token.text) ?? [0, Number.POSITIVE_INFINITY];
    const args = [...written.map((arg) => (most > 2 ? this.asList(arg) : arg)), ...base];
    if (args.length < least || args.length > most) {
      const count = least === most ? least : most > 2 ? `at least ${least}` : `${least} or ${most}`;
      cursor.fail(`${token.text} takes ${count} ${most === 1 ? 'argument' : 'arguments'}, not ${args.length}.`, token);
    }
    if (!exponent) return call(token.text, ...args);
    const isInverse = isMinusOne(exponent) && /^(sin|cos|tan)$/.test(token.text);
    return isInverse ? call(`a${token.text}`, ...args) : power(call(token.text, ...args), exponent);
  }

  /** The `2x` of `sin 2x cos x`. */
  private bareArgument(name: Token): Expr {
    if (name.text === 'sqrt' || name.text === 'cbrt') return this.radicand(name);
    return this.signed(() => {
      const factors = [unbracketed(this.power())];
      while (this.cursor.peek().type === 'name') factors.push(this.power());
      return product(...factors);
    });
  }
}
