import { num } from '../expr/build.js';
import { Rational } from '../expr/rational.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { substitute, symbolsOf } from '../expr/walk.js';
import { attempt, GiveUp, over, plus, spend, times, wordsOf } from './budget.js';
import { BINDERS, unfold } from './functions.js';
import { signBit } from './signs.js';
import { modesOf, readStatement, requiredValues, type Statement, whereDefined } from './statement.js';
import { boundedPower, hasProperty, isLongGrowth, WHOLE_FUNCTIONS, wholeFunction } from './whole-numbers.js';

/** `unknown` means that rational arithmetic cannot tell, as for √2 or a symbol without a value. */
export type Gap = 'undefined' | 'unknown';
export type Values = ReadonlyMap<string, Rational>;
const NO_VALUES: Values = new Map();

function rationalPower(base: Rational, exponent: Rational): Rational | Gap {
  if (base.isZero) return exponent.sign > 0 ? base : 'undefined';
  if (isLongGrowth(base, exponent)) return 'unknown';
  if (exponent.isInteger) return boundedPower(base, exponent.top);
  if (base.sign < 0 && exponent.bottom % 2n === 0n) return 'undefined';
  if (exponent.bottom > 1000n) return 'unknown';
  spend((wordsOf(base.top) + wordsOf(base.bottom)) ** 2 + Number(exponent.bottom));
  const root = base.root(Number(exponent.bottom));
  return root ? boundedPower(root, exponent.top) : 'unknown';
}

/** A counter and the values that it takes: `k in 1..6` or `c in ["H", "T"]`. */
export function readRange(range: Expr): { counter: string; items?: readonly Expr[]; from?: Expr; to?: Expr } {
  const [counter, set] = range.kind === 'relation' && range.ops.join() === 'in' ? range.sides : [];
  if (counter?.kind === 'symbol' && set) {
    if (symbolsOf(set).includes(counter.name)) throw new GiveUp(`The range of ${counter.name} depends on itself.`);
    if (set.kind === 'list' && set.style !== 'tuple') return { counter: counter.name, items: set.items };
    if (set.kind === 'call' && set.name === 'through')
      return { counter: counter.name, from: set.args[0], to: set.args[1] };
  }
  throw new GiveUp('A counter needs a range, as in k in 1..6 or k in [1, 2].');
}

/** The counters of a sum, count or probability. A range may use the counters before it. */
export function rangesOf(binder: CallNode): ReturnType<typeof readRange>[] {
  const ranges = binder.args.slice(1).map(readRange);
  ranges.forEach(({ counter }, at) => {
    const isUsedEarlier = at > 0 && symbolsOf(...binder.args.slice(1, at + 1)).includes(counter);
    if (isUsedEarlier) throw new GiveUp(`The counter ${counter} is used before its range.`);
  });
  return ranges;
}

/** The integers from one end to the other. A range may be empty, as 1..0, but may not run backwards. */
function integersBetween(from: Rational | Gap, to: Rational | Gap): Rational[] | Gap {
  if (typeof from === 'string') return from;
  if (typeof to === 'string') return to;
  if (!from.isInteger || !to.isInteger || to.top < from.top - 1n) return 'undefined';
  const length = Number(to.top - from.top) + 1;
  spend(length);
  return Array.from({ length }, (_, at) => Rational.of(from.top + BigInt(at)));
}

/** The terms of a sum whose first range is known, each a sum over the other ranges. */
export function termsOf(binder: CallNode): Expr[] | Gap {
  const [body, , ...others] = binder.args as [Expr, ...Expr[]];
  const [{ counter, items, from, to }] = rangesOf(binder) as [ReturnType<typeof readRange>];
  const integers = from && to ? integersBetween(evaluate(from), evaluate(to)) : [];
  if (typeof integers === 'string') return integers;
  const term: Expr = others.length > 0 ? { ...binder, args: [body, ...others] } : body;
  spend(20 * (items ?? integers).length);
  return (items ?? integers.map((value) => num(value))).map((item) => substitute(term, new Map([[counter, item]])));
}

function evaluateBinder(binder: CallNode, values: Values): Rational | Gap {
  const ranges = rangesOf(binder);
  const scope = new Map(values);
  const statements = new Map<Expr, Statement>();
  let [total, outcomes] = [Rational.ZERO, 0];
  const addTerm = (body: Expr): Gap | undefined => {
    if (binder.name !== 'sum' && !statements.has(body)) statements.set(body, readStatement(body));
    const statement = statements.get(body);
    const term = statement ? truthOf(statement, scope) : evaluate(body, scope);
    if (typeof term === 'string') return term;
    if (term) total = plus(total, term === true ? Rational.ONE : term);
    outcomes++;
    return undefined;
  };
  const run = (depth: number, body: Expr): Gap | undefined => {
    const range = ranges[depth];
    if (!range) return addTerm(body);
    const { counter, items = [], from, to } = range;
    const taken = from && to ? integersBetween(evaluate(from, scope), evaluate(to, scope)) : items;
    if (typeof taken === 'string') return taken;
    for (const item of taken) {
      const isName = !(item instanceof Rational) && item.kind === 'text';
      const value = item instanceof Rational ? item : isName ? undefined : evaluate(item, scope);
      if (typeof value === 'string') return value;
      if (value) scope.set(counter, value);
      else scope.delete(counter);
      const gap = run(depth + 1, isName ? substitute(body, new Map([[counter, item]])) : body);
      if (gap) return gap;
    }
    return undefined;
  };
  const gap = run(0, binder.args[0] as Expr);
  if (gap || binder.name !== 'probability') return gap ?? total;
  return outcomes === 0 ? 'undefined' : total.div(Rational.of(outcomes));
}

function evaluateCall(name: string, args: Rational[]): Rational | Gap {
  const [first] = args;
  if (!first) return 'unknown';
  if (name === 'abs') return first.abs();
  if (name === 'sign') return Rational.of(first.sign);
  if (name === 'floor') return Rational.of(first.floor());
  if (WHOLE_FUNCTIONS.has(name)) return wholeFunction(name, args) ?? 'undefined';
  if (name === 'mode') {
    const [mode, ...others] = modesOf(args);
    return mode && others.length === 0 ? mode : 'undefined';
  }
  const inOrder = (at: number): Rational => args.toSorted((a, b) => a.compare(b)).at(at) as Rational;
  if (name === 'min') return inOrder(0);
  if (name === 'max') return inOrder(-1);
  if (name !== 'median') return 'unknown';
  return inOrder(args.length >> 1)
    .add(inOrder((args.length - 1) >> 1))
    .div(Rational.of(2));
}

function evaluateAll(exprs: readonly Expr[], values: Values): Rational[] | Gap {
  const results: Rational[] = [];
  for (const expr of exprs) {
    const result = evaluate(expr, values);
    if (typeof result === 'string') return result;
    results.push(result);
  }
  return results;
}

/** The value of an expression, by rational arithmetic alone. */
export function evaluate(expr: Expr, values: Values = NO_VALUES): Rational | Gap {
  switch (expr.kind) {
    case 'number':
      return expr.value;
    case 'symbol':
      return values.get(expr.name) ?? 'unknown';
    case 'neg': {
      const value = evaluate(expr.arg, values);
      return typeof value === 'string' ? value : value.neg();
    }
    case 'sum': {
      const terms = evaluateAll(expr.terms, values);
      return typeof terms === 'string' ? terms : terms.reduce(plus, Rational.ZERO);
    }
    case 'product': {
      const factors = evaluateAll(expr.factors, values);
      return typeof factors === 'string' ? factors : factors.reduce(times, Rational.ONE);
    }
    case 'quotient':
    case 'power': {
      const parts = evaluateAll(expr.kind === 'power' ? [expr.base, expr.exponent] : [expr.top, expr.bottom], values);
      if (typeof parts === 'string') return parts;
      const [first, second] = parts as [Rational, Rational];
      if (expr.kind === 'power') return rationalPower(first, second);
      return second.isZero ? 'undefined' : over(first, second);
    }
    case 'call': {
      spend(2);
      const meaning = unfold(expr);
      if (meaning !== expr) return evaluate(meaning, values);
      if (BINDERS.has(expr.name)) return evaluateBinder(expr, values);
      const args = evaluateAll(expr.args, values);
      return typeof args === 'string' ? args : evaluateCall(expr.name, args);
    }
    default:
      return 'unknown';
  }
}

/** The truth of a statement, by rational arithmetic alone. */
export function truthOf(statement: Statement, values: Values = NO_VALUES): boolean | Gap {
  spend(0.25);
  switch (statement.kind) {
    case 'compare': {
      const left = evaluate(statement.left, values);
      if (typeof left === 'string') return left;
      const right = evaluate(statement.right, values);
      return typeof right === 'string' ? right : (signBit(left.compare(right)) & statement.signs) !== 0;
    }
    case 'is': {
      const value = evaluate(statement.value, values);
      return typeof value === 'string' ? value : hasProperty(statement.property, value);
    }
    case 'and':
    case 'or': {
      const decisive = statement.kind === 'or';
      let result: boolean | Gap = !decisive;
      for (const part of statement.parts) {
        const truth = truthOf(part, values);
        if (truth === decisive) return truth;
        if (typeof truth === 'string' && result !== 'unknown') result = truth;
      }
      return result;
    }
    case 'not': {
      const truth = truthOf(statement.part, values);
      return typeof truth === 'string' ? truth : !truth;
    }
    case 'holds': {
      const truth = truthOf(statement.part, values);
      return truth === 'undefined' ? false : truth;
    }
    case 'defined': {
      const results = evaluateAll(requiredValues(statement.part), values);
      return results === 'unknown' ? results : results !== 'undefined';
    }
    default: {
      const results = evaluateAll(requiredValues(statement), values);
      return typeof results === 'string' ? results : truthOf(whereDefined(statement), values);
    }
  }
}

/** The value of a closed expression, if rational arithmetic finds one. */
export function exactValue(expr: Expr): Rational | undefined {
  const value = attempt(400_000, () => evaluate(expr));
  return value instanceof Rational ? value : undefined;
}
