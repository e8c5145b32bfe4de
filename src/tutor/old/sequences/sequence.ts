import { Rational } from '../../../expr/rational.js';

export type Kind = 'arithmetic' | 'geometric';

export interface Term {
  readonly position: number;
  readonly value: Rational;
}

export interface Sequence {
  readonly kind: Kind;
  readonly first: Rational;
  /** The common difference or ratio. */
  readonly step: Rational;
}

/** Past these positions the terms are too long to show, or too many for the kernel to add. */
export const LAST_POSITION: Readonly<Record<Kind, number>> = { arithmetic: 1_000_000, geometric: 64 };

export const termAt = ({ kind, first, step }: Sequence, position: number): Rational =>
  kind === 'arithmetic' ? first.add(step.mul(Rational.of(position - 1))) : first.mul(step.pow(position - 1));

export function sumOf(sequence: Sequence, count: number): Rational {
  const { kind, first, step } = sequence;
  if (kind === 'arithmetic') return first.add(termAt(sequence, count)).mul(Rational.of(count, 2));
  return first.mul(step.pow(count).sub(Rational.ONE)).div(step.sub(Rational.ONE));
}

function stepBetween(kind: Kind, from: Term, to: Term): Rational | undefined {
  const gap = to.position - from.position;
  if (gap === 0) return undefined;
  if (kind === 'arithmetic') return to.value.sub(from.value).div(Rational.of(gap));
  // Over an even number of steps the ratio could have either sign.
  return from.value.isZero || gap % 2 === 0 ? undefined : to.value.div(from.value).root(gap);
}

/** The one sequence of a kind that has all these terms, which are in order, and the step if it is given. */
export function sequenceThrough(kind: Kind, terms: readonly Term[], given?: Rational): Sequence | undefined {
  const pair = terms.findIndex(({ position }, at) => terms[at + 1]?.position === position + 1);
  const [from, to] = terms.slice(Math.max(0, pair));
  if (!from || terms.some(({ position }) => position < 1 || position > LAST_POSITION[kind])) return undefined;
  const step = given ?? (to && stepBetween(kind, from, to));
  if (!step || (kind === 'geometric' && (step.isZero || step.isOne || from.value.isZero))) return undefined;
  const sequence = { kind, step, first: termAt({ kind, step, first: from.value }, 2 - from.position) };
  return terms.every(({ position, value }) => termAt(sequence, position).equals(value)) ? sequence : undefined;
}

/** Where a value stands, if it is a term at just one place. */
export function positionOf(sequence: Sequence, value: Rational): number | undefined {
  const { kind, first, step } = sequence;
  if (kind === 'geometric') {
    const places = [...Array(LAST_POSITION.geometric).keys()].filter((at) => termAt(sequence, at + 1).equals(value));
    return places.length === 1 ? (places[0] ?? 0) + 1 : undefined;
  }
  const steps = step.isZero ? undefined : value.sub(first).div(step);
  return steps?.isInteger && steps.sign >= 0 && steps.toNumber() < LAST_POSITION.arithmetic
    ? steps.toNumber() + 1
    : undefined;
}
