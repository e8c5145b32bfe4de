import { equation, FALSE, neg, num, power, product, sum, unbracketed } from '../../../expr/build.js';
import { gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { primePowers } from '../algebra/roots.js';
import { blankSolving } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { isolateMoves } from './isolate.js';
import { onGraph, type Solving } from './solving.js';
import { distinct, equate, isClosed, nodesOf, type Relation, sidesOf } from './statements.js';

type Power = Expr & { kind: 'power' };

export const exponentialsIn = (line: Expr): Power[] =>
  distinct(nodesOf(line, (node) => node.kind === 'power' && !isClosed(node.exponent)).map(unbracketed)) as Power[];

/** The simplest number above 1 of which a positive number is a whole power, and that power. */
function asPower(value: Rational): { base: Rational; exponent: Rational } {
  const exponents = [...primePowers(value.top), ...primePowers(value.bottom)].map(([, exponent]) => BigInt(exponent));
  const times = Number(exponents.reduce(gcdBig, 0n));
  const base = value.root(times || 1) as Rational;
  return base.compare(Rational.ONE) < 0
    ? { base: base.inverse(), exponent: Rational.of(-times) }
    : { base, exponent: Rational.of(times) };
}

/** The exponent that makes a side a power of `base`, written as the laws of exponents give it. */
function exponentOf(side: Expr, base: Expr, numbers: Map<string, [Expr, Rational]>): Expr | undefined {
  if (sameTree(side, base)) return num(1);
  const value = isClosed(side) ? exactValue(side) : undefined;
  if (value) {
    const own = value.sign > 0 ? asPower(value) : undefined;
    if (!own || !(value.isOne || exactValue(base)?.equals(own.base))) return undefined;
    numbers.set(String(value), [num(value), own.exponent]);
    return num(own.exponent);
  }
  const inner = (part: Expr | undefined): Expr | undefined => part && exponentOf(part, base, numbers);
  if (side.kind === 'power' || (side.kind === 'call' && side.name === 'sqrt')) {
    const [below, above] =
      side.kind === 'power'
        ? [inner(side.base), unbracketed(side.exponent)]
        : [inner(side.args[0]), num(Rational.of(1, 2))];
    if (!below) return undefined;
    return sameTree(below, num(1)) ? above : sameTree(below, num(-1)) ? neg(above) : product(below, above);
  }
  const parts = (
    side.kind === 'product' ? side.factors : side.kind === 'quotient' ? [side.top, side.bottom] : [undefined]
  ).map(inner);
  if (!parts.every((part) => part !== undefined)) return undefined;
  return sum(...parts.map((part, at) => (side.kind === 'quotient' && at === 1 ? neg(part) : part)));
}

/** Writes both sides as powers of one base and equates the exponents. */
export function equateExponents(solving: Solving, start: Relation): boolean {
  const [target, ...others] = exponentialsIn(start) as [Power, ...Power[]];
  const written = exactValue(target.base);
  const isEuler = target.base.kind === 'constant' && target.base.name === 'e';
  if (!isEuler && (!written || written.sign <= 0 || written.isOne)) return false;
  const base = written ? num(asPower(written).base) : target.base;
  const moves = others.length === 0 ? (isolateMoves(start, target, solving.notation.withBlocks([target])) ?? []) : [];
  solving.play(moves);
  const line = moves.at(-1)?.to ?? start;
  const [left, right] = sidesOf(line);
  if (sameTree(left, target) && isClosed(right) && (exactValue(right)?.sign ?? 1) <= 0) {
    const text = `Every power of a positive number is positive, so ${math(target)} can never be ${math(right)}. The curve stays above the axis.`;
    solving.step({ title: 'A power is positive', text, to: [FALSE], picture: onGraph(line) });
    return true;
  }
  const numbers = new Map<string, [Expr, Rational]>();
  const [first, second] = [left, right].map((side) => exponentOf(side, base, numbers));
  if (!first || !second || ![first, second].every((exponent) => solving.notation.tryRead(exponent))) return false;
  const powers = equate(power(base, first), power(base, second));
  if (!sameTree(powers, line)) {
    const rewritten = [...numbers.values()].filter(([, exponent]) => !exponent.isOne);
    const facts = rewritten.map(([value, exponent]) => `${math(value)} is ${math(power(base, num(exponent)))}`);
    const laws = [left, right].some((side) => !isClosed(side) && side.kind !== 'power')
      ? ' Multiplying powers adds their exponents, and dividing subtracts them.'
      : '';
    const nested = [target, ...others].some((item) => !sameTree(item.base, base))
      ? ' A power of a power multiplies the exponents.'
      : '';
    const [value, exponent] = rewritten.at(-1) ?? [];
    solving.step({
      title: 'Use one base',
      text: `Write both sides as powers of ${math(base)}${facts.length > 0 ? `: ${inWords(facts)}` : ''}.${nested}${laws}`,
      to: [powers],
      picture: onGraph(powers),
      task:
        value &&
        exponent &&
        blankSolving(
          `${math(value)} is ${math(base)} to what power?`,
          num(exponent),
          equation(power(base, solving.unknown), value),
        ),
    });
  }
  const to = equate(first, second);
  const text = `Powers of ${math(base)} keep growing as the exponent grows, so two of them are equal only when their exponents are. The graphs of the exponents meet at the same ${math(solving.unknown)}.`;
  solving.step({ title: 'Equate the exponents', text, to: [to], picture: onGraph(to) });
  return true;
}
