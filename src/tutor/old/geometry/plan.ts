import { equation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, substitute, symbolsOf, transform } from '../../../expr/walk.js';
import { formula } from './formula.js';
import { type Isolated, isolate } from './isolate.js';
import type { Law, Shape } from './shape.js';

/** A figure's numbers, all in one unit. */
export interface Facts {
  readonly shape: Shape;
  readonly given: ReadonlyMap<string, Expr>;
  /** Measures given in terms of another, or of x. */
  readonly links: ReadonlyMap<string, Expr>;
  readonly pi?: Expr;
  readonly decimals: boolean;
}

/** One measure found from one equation. */
export interface Deduction extends Isolated {
  readonly letter: string;
  /** Undefined when the equation is one of the problem's links. */
  readonly law?: Law;
  readonly rule: Expr;
  /** The links that were put into the rule. */
  readonly linked: readonly string[];
  /** The rule with all that was known put in. */
  readonly line: Expr;
  readonly needs: readonly string[];
}

export interface Plan {
  readonly deductions: readonly Deduction[];
  readonly values: ReadonlyMap<string, Expr>;
  /** An equation that the values break. */
  readonly broken?: Expr;
}

interface Rule {
  readonly law?: Law;
  readonly rule: Expr;
}

function withLinks(rule: Expr, links: ReadonlyMap<string, Expr>, linked: string[] = []): [Expr, string[]] {
  const letter = symbolsOf(rule).find((name) => links.has(name));
  if (!letter || linked.length > 2 * links.size) return [rule, [...new Set(linked)]];
  return withLinks(substitute(rule, new Map([[letter, links.get(letter) as Expr]])), links, [...linked, letter]);
}

function deduce(
  { law, rule }: Rule,
  facts: Facts,
  values: ReadonlyMap<string, Expr>,
  links: ReadonlyMap<string, Expr>,
): Deduction | undefined {
  const [joined, linked] = withLinks(rule, links);
  const [letter, another] = symbolsOf(joined).filter((name) => !values.has(name));
  if (!letter || another || (law?.oneWay && letter !== symbolsOf(childrenOf(rule)[0] as Expr)[0])) return undefined;
  const line = substitute(joined, values);
  const fits = (root: Expr): boolean => {
    const known = new Map([...values, [letter, root]]);
    return symbolsOf(rule).every((name) => approximate(substitute(withLinks(symbol(name), links)[0], known)) > 0);
  };
  const solved = isolate(line, { letter, decimals: facts.decimals, fits });
  return (
    solved && { ...solved, letter, law, rule, linked, line, needs: symbolsOf(joined).filter((name) => name !== letter) }
  );
}

/** Finds all that can be found, each measure by the shortest way. */
export function plan(facts: Facts): Plan {
  const { shape, given, links, pi } = facts;
  const withPi = (rule: Expr): Expr => (pi ? transform(rule, (node) => (node.kind === 'constant' ? pi : node)) : rule);
  const laws = shape.laws.map((law) => ({ law, rule: withPi(formula(law.is)) }));
  const rules: Rule[] = [...[...links].map(([letter, value]) => ({ rule: equation(symbol(letter), value) })), ...laws];
  const values = new Map(given);
  const deductions: Deduction[] = [];
  for (let before = -1; before < values.size; ) {
    before = values.size;
    const known = new Map(values);
    const attempt = (rule: Rule, using: ReadonlyMap<string, Expr>): boolean => {
      const isSpent = symbolsOf(rule.rule).every((name) => values.has(name));
      const found = isSpent ? undefined : deduce(rule, facts, known, using);
      if (!found || values.has(found.letter)) return false;
      values.set(found.letter, found.value);
      return deductions.push(found) > 0;
    };
    // A measure that is simply called x is found under that name.
    const called = new Map(
      values.has('x') ? [] : [...links].filter(([, value]) => value.kind === 'symbol' && value.name === 'x'),
    );
    for (const rule of rules) attempt(rule, rule.law && links.size === 1 ? called : new Map());
    const open = new Map([...links].filter(([letter]) => !values.has(letter)));
    if (values.size === before && open.size > 0) laws.some((rule) => attempt(rule, open));
    if ([...values].some(([letter, value]) => letter !== 'x' && !(approximate(value) > 0))) break;
  }
  const sizes = new Map([...values].map(([letter, value]) => [letter, approximate(value)]));
  const isBroken = ({ rule }: Rule): boolean => {
    const [left = 0, right = 0] = childrenOf(rule).map((side) => approximate(side, sizes));
    return Math.abs(left - right) > 1e-7 * Math.abs(left);
  };
  return { deductions, values, broken: rules.find(isBroken)?.rule };
}

/** The deductions that lead to the asked measures. */
export function leadingTo(asked: readonly string[], deductions: readonly Deduction[]): Deduction[] {
  const wanted = new Set(asked);
  for (const { letter, needs } of deductions.toReversed())
    if (wanted.has(letter)) for (const need of needs) wanted.add(need);
  return deductions.filter(({ letter }) => wanted.has(letter));
}
