import type { CallNode, Comparison, Expr } from '../expr/tree.js';
import { literalValue } from '../expr/walk.js';
import { createMachine } from './player/machine.js';
import type { Instruction, Term } from './player/program.js';

const CONSTANTS = { pi: Math.PI, e: Math.E, infinity: 1e308, true: 1, false: 0 };
const FROM_MATH = new Set('sqrt cbrt abs exp sin cos tan atan atan2 sinh cosh tanh floor sign min max'.split(' '));
const RECIPROCALS = new Map(Object.entries({ sec: 'cos', csc: 'sin', cot: 'tan' }));

type Scope = { readonly names: ReadonlyMap<string, Term>; readonly done: Map<Expr, Term> };

/** Compiles arithmetic to the player's few operations. Constants are folded, and equal parts share a register. */
export class NumericProgram {
  readonly code: Instruction[];
  private readonly registers = new Map<string, Term>();
  private readonly top: Scope;

  /** The parameters take the first registers, in order. */
  constructor(params: readonly { name: string; value: number }[]) {
    this.code = params.map(({ value }) => value);
    this.top = { names: new Map(params.map(({ name }, at) => [name, [at]])), done: new Map() };
  }

  term(amount: Expr | number): Term {
    return typeof amount === 'number' ? amount : this.compile(amount, this.top);
  }

  /** An expression as a function of one more variable: the register to write that to, and the result. */
  functionOf(variable: string, expr: Expr): [Term, Term] {
    const input = this.input();
    return [input, this.compile(expr, bind(this.top, variable, input))];
  }

  private input(): Term {
    return [this.code.push(0) - 1];
  }

  private op(name: string, ...given: Term[]): Term {
    const neutral = name === '+' ? 0 : name === '*' ? 1 : undefined;
    const operands = given.filter((operand) => operand !== neutral);
    if (neutral !== undefined && operands.length < 2) return operands[0] ?? neutral;
    const instruction: Instruction = [name, ...operands];
    if (operands.every((operand) => typeof operand === 'number')) {
      const value = createMachine([instruction]).read([0]);
      // JSON has no NaN, so what is undefined stays an instruction.
      if (Number.isFinite(value)) return value;
    }
    const key = JSON.stringify(instruction);
    const term = this.registers.get(key) ?? [this.code.push(instruction) - 1];
    this.registers.set(key, term);
    return term;
  }

  private undefinedValue = (): Term => this.op('/', 0, 0);
  private not = (truth: Term): Term => this.op('=', truth, 0);
  private minus = (a: Term, b: Term): Term => this.op('+', a, this.op('-', b));

  private compile(expr: Expr, scope: Scope): Term {
    const term = scope.done.get(expr) ?? this.translate(expr, scope);
    scope.done.set(expr, term);
    return term;
  }

  private translate(expr: Expr, scope: Scope): Term {
    const of = (child: Expr): Term => this.compile(child, scope);
    switch (expr.kind) {
      case 'number':
        return Math.min(expr.value.toNumber(), CONSTANTS.infinity);
      case 'symbol':
        return scope.names.get(expr.name) ?? this.undefinedValue();
      case 'constant':
        return CONSTANTS[expr.name];
      case 'neg':
        return this.op('-', of(expr.arg));
      case 'sum':
        return this.op('+', ...expr.terms.map(of));
      case 'product':
        return this.op('*', ...expr.factors.map(of));
      case 'quotient':
        return this.op('/', of(expr.top), of(expr.bottom));
      case 'power': {
        const exponent = literalValue(expr.exponent);
        if (!exponent || exponent.isInteger) return this.op('pow', of(expr.base), of(expr.exponent));
        return this.op('pow', this.root(of(expr.base), Number(exponent.bottom)), Number(exponent.top));
      }
      case 'relation': {
        const links = expr.ops.map((op, at) =>
          this.compare(expr.sides[at] as Expr, op, expr.sides[at + 1] as Expr, of),
        );
        return links.length > 1 ? this.op('min', ...links) : (links[0] as Term);
      }
      case 'logic': {
        const truths = expr.args.map(of);
        const [first = 0, second = 0] = truths;
        if (expr.op === 'not') return this.not(first);
        if (expr.op === 'iff') return this.op('=', first, second);
        if (expr.op === 'implies') return this.op('max', this.not(first), second);
        return this.op(expr.op === 'and' ? 'min' : 'max', ...truths);
      }
      case 'call':
        if (['sum', 'count', 'probability'].includes(expr.name)) return this.total(expr, scope);
        return this.apply(expr.name, expr.args.flatMap((arg) => (arg.kind === 'list' ? arg.items : arg)).map(of));
      default:
        return this.undefinedValue();
    }
  }

  private compare(left: Expr, op: Comparison, right: Expr, of: (expr: Expr) => Term): Term {
    if (op === 'in' && right.kind === 'list')
      return this.op('max', 0, ...right.items.map((item) => this.op('=', of(left), of(item))));
    if (left.kind === 'list' && right.kind === 'list') {
      const same = this.op(
        'min',
        ...left.items.map((item, at) => this.op('=', of(item), of(right.items[at] ?? right))),
      );
      return op === '!=' ? this.not(same) : same;
    }
    const [a, b] = [of(left), of(right)];
    if (op === '≈') {
      const digits = right.kind === 'neg' ? right.arg : right;
      const places = digits.kind === 'number' ? (digits.text?.split('.')[1]?.length ?? 0) : 2;
      return this.op('=', this.apply('round', [a, places]), b);
    }
    if (op === '!=') return this.op('<', 0, this.op('abs', this.minus(a, b)));
    return op[0] === '>' ? this.op(op.replace('>', '<'), b, a) : this.op(op, a, b);
  }

  /** Odd roots of negative numbers are real. */
  private root(value: Term, degree: Term): Term {
    const exponent = this.op('/', 1, degree);
    if (typeof degree !== 'number' || degree % 2 === 0) return this.op('pow', value, exponent);
    return this.op('*', this.op('sign', value), this.op('pow', this.op('abs', value), exponent));
  }

  private total({ name, args: [body, ...ranges] }: CallNode, scope: Scope): Term {
    const over = (summand: Expr | undefined, [range, ...rest]: Expr[], inner: Scope): Term => {
      if (!range) return summand ? this.compile(summand, inner) : 1;
      const [counter, values] = range.kind === 'relation' ? range.sides : [];
      if (counter?.kind !== 'symbol' || !values) return this.undefinedValue();
      const having = (value: Term): Term => over(summand, rest, bind(inner, counter.name, value));
      if (values.kind === 'list')
        return this.op('+', 0, ...values.items.map((item) => having(this.compile(item, inner))));
      if (values.kind !== 'call') return this.undefinedValue();
      const input = this.input();
      return this.op('Σ', input, ...values.args.map((end) => this.compile(end, inner)), having(input));
    };
    const total = over(body, ranges, scope);
    return name === 'probability' ? this.op('/', total, over(undefined, ranges, scope)) : total;
  }

  private apply(name: string, args: Term[]): Term {
    const [x = 0, y] = args;
    const op = this.op.bind(this);
    if (FROM_MATH.has(name)) return op(name, ...args);
    const reciprocal = RECIPROCALS.get(name);
    if (reciprocal) return op('/', 1, op(reciprocal, x));
    const divides = (divisor: Term, value: Term): Term => this.not(this.apply('mod', [value, divisor]));
    const factorial = (value: Term): Term => {
      const counter = this.input();
      return op('Π', counter, 1, value, counter);
    };
    switch (name) {
      case 'asin':
      case 'acos':
        // A cosine worked out from lengths can miss 1 by a rounding error.
        return op(name, op('?', op('=', op('abs', x), 1), op('sign', x), x));
      case 'ln':
        return op('log', x);
      case 'log':
        return op('/', op('log', x), op('log', y ?? 10));
      case 'root':
        return this.root(x, y ?? 2);
      case 'degrees':
        return op('*', x, Math.PI / 180);
      case 'percent':
        return op('/', x, 100);
      case 'ceil':
        return op('-', op('floor', op('-', x)));
      case 'round': {
        const shift = op('pow', 10, y ?? 0);
        return op('/', op('*', op('sign', x), op('floor', op('+', op('*', op('abs', x), shift), 0.5))), shift);
      }
      case 'mod':
        return this.minus(x, op('*', y ?? 0, op('floor', op('/', x, y ?? 0))));
      case 'gcd':
        return args.reduce((a, b) => op('gcd', a, b));
      case 'lcm':
        return args.reduce((a, b) => op('/', op('abs', op('*', a, b)), op('gcd', a, b)));
      case 'factorial':
        return factorial(x);
      case 'choose':
        return op('/', factorial(x), op('*', factorial(y ?? 0), factorial(this.minus(x, y ?? 0))));
      case 'mean':
        return op('/', op('+', ...args), args.length);
      case 'median':
        return this.apply('mean', [op('nth', (args.length - 1) >> 1, ...args), op('nth', args.length >> 1, ...args)]);
      case 'range':
        return this.minus(op('max', ...args), op('min', ...args));
      case 'mode': {
        const tally = (value: Term): Term => op('+', ...args.map((other) => op('=', value, other)));
        return args.reduce((best, value) => op('?', op('<', tally(best), tally(value)), value, best));
      }
      case 'ratio':
        return op('/', x, y ?? 0);
      case 'integer':
        return op('=', x, op('floor', x));
      case 'divides':
        return divides(x, y ?? 0);
      case 'even':
        return divides(2, x);
      case 'odd':
        return divides(2, op('+', x, 1));
      case 'prime': {
        const divisor = this.input();
        return op('=', op('Σ', divisor, 1, x, divides(divisor, x)), 2);
      }
      default:
        return this.undefinedValue();
    }
  }
}

const bind = ({ names }: Scope, name: string, value: Term): Scope => ({
  names: new Map([...names, [name, value]]),
  done: new Map(),
});
