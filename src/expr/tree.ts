import type { Rational } from './rational.js';

/**
 * One tree serves values, statements and scene objects. It keeps what was written (order, brackets,
 * decimals), and nothing is simplified on the way in. `parens`, `text` and `style` affect only how a node
 * looks, except that the digits in `text` give the precision of `≈`.
 */
export type Expr = (
  | NumberNode
  | SymbolNode
  | ConstantNode
  | NegNode
  | SumNode
  | ProductNode
  | QuotientNode
  | PowerNode
  | CallNode
  | RelationNode
  | LogicNode
  | ListNode
  | TextNode
) & { readonly parens?: boolean };

/** A whole number or a decimal, never negative: −3 is a `neg` and ¾ is a `quotient`. */
export type NumberNode = { readonly kind: 'number'; readonly value: Rational; readonly text?: string };
export type SymbolNode = { readonly kind: 'symbol'; readonly name: string };
export type ConstantName = 'pi' | 'e' | 'infinity' | 'true' | 'false';
export type ConstantNode = { readonly kind: 'constant'; readonly name: ConstantName };
export type NegNode = { readonly kind: 'neg'; readonly arg: Expr };
/** `a - b` has the terms `a` and `neg(b)`. `mixed` is a mixed number such as 2 ⅓. */
export type SumNode = { readonly kind: 'sum'; readonly terms: readonly Expr[]; readonly style?: 'mixed' };
/** `times` was written with × and `dot` with ·. Otherwise a sign is drawn only where it is needed. */
export type ProductNode = {
  readonly kind: 'product';
  readonly factors: readonly Expr[];
  readonly style?: 'times' | 'dot';
};
/** `obelus` was written with ÷. Otherwise it is drawn as a fraction. */
export type QuotientNode = {
  readonly kind: 'quotient';
  readonly top: Expr;
  readonly bottom: Expr;
  readonly style?: 'obelus';
};
export type PowerNode = { readonly kind: 'power'; readonly base: Expr; readonly exponent: Expr };
/**
 * A function, predicate or scene object. Some have their own notation: `abs` |x|, `degrees` 30°, `percent` 5%,
 * `factorial` n!, `plusminus` ±x (a term of a sum), `ratio` 3 : 4, and `through` 1..6.
 */
export type CallNode = { readonly kind: 'call'; readonly name: string; readonly args: readonly Expr[] };
export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=' | '≈' | 'in';
/** A chain such as `1 < x <= 3`, with one more side than operators. */
export type RelationNode = {
  readonly kind: 'relation';
  readonly ops: readonly Comparison[];
  readonly sides: readonly Expr[];
};
export type Connective = 'and' | 'or' | 'not' | 'implies' | 'iff';
/** `not` has one argument, `implies` and `iff` have two. */
export type LogicNode = { readonly kind: 'logic'; readonly op: Connective; readonly args: readonly Expr[] };
/** `[1, 2, 3]`, or with `tuple` the pair `(1, 2)`. */
export type ListNode = { readonly kind: 'list'; readonly items: readonly Expr[]; readonly style?: 'tuple' };
/** Quoted words, for captions and named outcomes. */
export type TextNode = { readonly kind: 'text'; readonly text: string };
