import { call, decimal, product, relation, sum, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { Fact, Span } from '../../../problem.js';
import { unitsIn } from '../../../units.js';
import type { Amount } from '../../amounts.js';
import { Letters } from './letters.js';
import { type Given, type Measure, measuresIn, type Note, type Placed, type Tie } from './notes.js';
import { dimensionOf, type Naming } from './shapes.js';
import { baseOf } from './sizes.js';

/** The numbers and the question of a problem, given to the letters of one shape. */
export class Assignment extends Letters {
  readonly facts: Fact[] = [];
  readonly given = new Map<string, Amount>();
  readonly asked: Expr[] = [];
  isSound = true;

  /** `unit` is the unit of length that the answer is to be in. */
  constructor(
    naming: Naming,
    private readonly notes: readonly Placed<Note>[],
    readonly unit: string | undefined,
  ) {
    super(naming, notes.flatMap(measuresIn));
  }

  keyOf(letter: string): string {
    const entries = [...this.naming.nouns].filter(([, letters]) => letters.split(' ').includes(letter));
    return entries[0]?.[0] ?? '';
  }

  unitOf(letter: string, length = this.unit): string | undefined {
    const dimension = dimensionOf(this.keyOf(letter));
    return typeof dimension === 'number' ? length && length + ['', '', '²', '³'][dimension] : dimension;
  }

  read(asked: readonly Measure[]): this {
    for (const { ties = [], span } of this.notes) for (const tie of ties) this.tie(tie, span);
    const givens = this.notes.flatMap(({ givens: own = [], span }) => own.map((given) => ({ ...given, span })));
    // "Width" keeps its own letter, and "height" takes what is left.
    const rank = ({ measure }: Given): number => (!measure ? 2 : this.settled(measure) ? 0 : 1);
    for (const given of givens.toSorted((a, b) => rank(a) - rank(b))) this.giveAll(given, given.span);
    for (const measure of this.notes.flatMap(({ givens: own, ties }) => measuresIn({ givens: own, ties })))
      this.keepInOrder(measure);
    for (const measure of asked) this.ask(measure);
    return this;
  }

  private need<Value>(value: Value | undefined): value is Value {
    if (!value) this.isSound = false;
    return Boolean(value);
  }

  /** Whether a number's unit suits its letter. An area is often given in plain centimetres. */
  private unitFor(letter: string, { unit }: Amount): string | undefined {
    const own = unit && this.unitOf(letter, baseOf(unit));
    this.need(
      !unit ||
        (own === unit && (unit === '°') === (this.unitOf(letter) === '°')) ||
        (own === `${unit}²` && unit !== '°'),
    );
    return own;
  }

  /** An amount that is added, in the unit of its letter. */
  private inOwnUnit(letter: string, amount: Amount): Expr {
    const [from, to] = [this.unitFor(letter, amount), this.unitOf(letter)];
    const factor = from && to && from !== to ? unitsIn(from, to) : undefined;
    return factor ? product(amount.value, decimal(factor)) : amount.value;
  }

  private tie(tie: Tie, span: Span): void {
    const parts = tie.left.flatMap((measure) => {
      const all = measure.isPlural ? (this.senseOf(measure)?.letters ?? []) : undefined;
      return all ? all.map((letter) => this.use(letter, measure)) : (this.take(measure) ?? '');
    });
    const [first] = parts;
    if (!this.need(first) || !this.need(parts.every(Boolean))) return;
    if ('terms' in tie) {
      this.need(tie.terms.length === parts.length);
      this.facts.push({ kind: 'ratio', parts: parts.map(symbol), terms: tie.terms, span });
    } else if ('total' in tie)
      this.facts.push({ kind: 'total', parts: parts.map(symbol), whole: this.inOwnUnit(first, tie.total), span });
    else {
      const { times, plus, unit } = tie.comparison;
      const right = this.take(tie.right, this.settled(tie.right) === first);
      if (
        !this.need(right) ||
        !this.need(!parts.includes(right) && !tie.right.isPlural && tie.left.length === parts.length)
      )
        return;
      const gap = plus && this.inOwnUnit(first, { value: plus, unit });
      this.facts.push({
        kind: 'compare',
        left: sum(...parts.map(symbol)),
        right: symbol(right),
        times,
        plus: gap,
        span,
      });
    }
  }

  private giveAll({ measure, sizes }: Given, span: Span): void {
    const letters = (measure ? this.senseOf(measure)?.letters : this.naming.bare?.split(' ')) ?? [];
    const isRight = this.naming.shape === 'right-triangle';
    const ordered =
      isRight && sizes.length === 3 ? sizes.toSorted((a, b) => approximate(a.value) - approximate(b.value)) : sizes;
    const isOneForAll =
      sizes.length === 1 &&
      letters.length > 1 &&
      (measure ? measure.isPlural || measure.which === 'each' : sizes[0]?.unit !== '°');
    this.need(!isOneForAll && (measure?.count ?? sizes.length) <= Math.max(sizes.length, letters.length === 1 ? 2 : 0));
    // A list of all the angles keeps its order, so that "the second angle" is the second in it.
    const isWhole =
      sizes.length === letters.length &&
      (!measure || sizes.length > 1) &&
      letters.every((letter) => !this.taken.has(letter));
    for (const [at, amount] of ordered.entries()) {
      const free = letters.find((letter) => !this.taken.has(letter));
      const own = measure && { ...measure, isPlural: sizes.length > 1 };
      const letter =
        own && !isWhole ? this.take(own, this.given.has(this.settled(own) ?? '')) : isWhole ? letters[at] : free;
      if (!this.need(letter) || !this.need(!this.given.has(letter))) return;
      if (!own || isWhole) this.guessed.add(this.use(letter, { key: '', isPlural: true }));
      this.given.set(letter, amount);
      this.facts.push({
        kind: 'is',
        measure: symbol(letter),
        value: amount.value,
        unit: this.unitFor(letter, amount) ?? undefined,
        span,
      });
    }
  }

  /** "The shortest side" must turn out to be so. */
  private keepInOrder(measure: Measure): void {
    const { letters: [first = '', ...others] = [], sign = 0 } = this.senseOf(measure) ?? {};
    for (const other of sign === 0 ? [] : others)
      this.facts.push({
        kind: 'relation',
        holds: relation(symbol(first), sign < 0 ? '<=' : '>=', symbol(other)),
        span: undefined,
      });
  }

  private isKnown(letter: string): boolean {
    const amount = this.given.get(letter);
    return amount !== undefined && symbolsOf(amount.value).length === 0;
  }

  private ask(measure: Measure): void {
    const sense = measure.name === 'x' ? { letters: ['x'], sign: 0 } : this.senseOf(measure);
    if (!this.need(sense)) return;
    const { letters, sign } = sense;
    const [first = ''] = letters;
    if (sign !== 0 && !this.spoken.has(first)) {
      this.asked.push(call(sign < 0 ? 'min' : 'max', ...letters.map(symbol)));
      return;
    }
    // Where the measures are told in terms of x, x is none of them.
    const isInX = first === 'x' && [...this.given.values()].some(({ value }) => symbolsOf(value).includes('x'));
    let found = [isInX ? first : (this.settled(measure) ?? first)];
    if (sign === 0 && letters.length > 1 && (measure.isPlural || measure.which === 'each')) {
      const all = measure.count === 3 && first === 'theta' ? [...letters, 'R'] : letters;
      const isEvery = measure.which !== 'other' && (measure.count === all.length || measure.which === 'all');
      found = isEvery ? [...all] : all.filter((letter) => !this.isKnown(letter));
      this.need((measure.count ?? found.length) === found.length);
      for (const letter of found) this.guessed.delete(letter);
    } else if (first !== 'x' && (!this.settled(measure) || this.isKnown(found[0] as string))) {
      // The angle of a right triangle is the one that its sides are named from.
      found = first === 'theta' && !this.taken.has('theta') && !this.taken.has('phi') ? [first] : this.open(measure);
      if (this.need(found.length === 1) && letters.length > 1 && first !== 'theta')
        this.guessed.add(found[0] as string);
      this.need(!this.isKnown(found[0] ?? ''));
    }
    for (const letter of found)
      if (letter !== 'x') this.use(letter, found.length > 1 ? { ...measure, isPlural: true } : measure);
    this.asked.push(...found.filter((letter) => !symbolsOf(...this.asked).includes(letter)).map(symbol));
  }
}
