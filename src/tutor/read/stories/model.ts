import { symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import type { Ask, Convention, Fact, Quantity, Rounding, Span } from '../../problem.js';
import type { Conventions } from '../../solve/stories/ids.js';
import { unitsIn } from '../../units.js';
import type { Draft } from '../resolve.js';
import { unaccountedFor } from './accounting.js';
import { answersAll } from './fitting.js';
import type { Marker } from './lexicon/classes.js';
import { isPlural } from './lexicon/inflection.js';
import type { Comparing } from './syntax/comparing.js';
import type { Mention } from './syntax/mentions.js';
import { dimensionOf } from './syntax/mentions.js';
import type { Story } from './syntax/story.js';
import { headOf, is, spanOver, type Word, type Words } from './syntax/words.js';

export type Description = Partial<Omit<Quantity, 'name'>>;

/** A way that stories go. It gives a draft only if the story is wholly of its kind. */
export type Situation = (story: Story, model: Model) => Draft | undefined;

const BY_MEASURE: Partial<Record<NonNullable<Quantity['measure']>, string>> = {
  speed: 'vuw',
  time: 'tsu',
  distance: 'dfg',
  percentage: 'pq',
  'interest-rate': 'r',
  principal: 'P',
  interest: 'I',
};
/** No e, i, l or o, which look like numbers or are constants. */
const LETTERS = 'xyzabcnmkpqrstuvwdfghj';

/** The unit of a mention, with what it is per. */
export const fullUnit = ({ unit, per }: Mention): string | undefined =>
  unit && per?.unit ? `${unit}/${per.unit}` : unit;

/** "What do two bats cost?" counts, where "the two bats" and "both" only say who is meant. */
export const countsInQuestion = ({ clause, before, size }: Mention): boolean =>
  clause.isQuestion && !size.isOne && is(before.at(-1), 'do|would|will|for|of|buy');

/** A story's quantities and facts as a situation finds them, and which of its words they account for. */
export class Model {
  private readonly quantities: Quantity[] = [];
  private readonly facts: Fact[] = [];
  private readonly conventions: Convention[] = [];
  private readonly used = new Set<Mention>();
  private readonly covered = new Set<Word>();
  private readonly markers = new Set<Marker>();
  private readonly vocabulary: string[] = [];
  private isSound = true;
  private rounding?: Rounding;
  /** What kept a reading that was otherwise whole from being one. */
  missed: readonly Span[] = [];

  constructor(private readonly story: Story) {}

  /** Its letter is the first of `initials` that is free, or else one that suits its measure or its label. */
  unknown({ label = '', ...rest }: Description, initials = ''): Expr {
    const own =
      (BY_MEASURE[rest.measure ?? 'count'] ?? '') ||
      label
        .toLowerCase()
        .replace(/[^a-z]/g, '')
        .slice(0, 1)
        .replace(/[eilo]/, '');
    const isFree = (letter: string): boolean => this.quantities.every(({ name }) => name !== letter);
    const name = [...(initials + own + LETTERS)].find(isFree) ?? `x${this.quantities.length}`;
    this.quantities.push({ name, label, ...rest });
    return symbol(name);
  }

  /** A quantity that a mention gives the value of. Without a unit of its own it takes the mention's. */
  given(mention: Mention, { label = '', ...rest }: Description, value = mention.value): Expr {
    const name = `g${this.quantities.filter((each) => /^g\d/.test(each.name)).length + 1}`;
    this.quantities.push({ name, label, ...rest, unit: rest.unit ?? fullUnit(mention) });
    this.set(symbol(name), mention, value);
    return symbol(name);
  }

  /** Says that a mention gives the value of a quantity, perhaps in another unit. */
  set(measure: Expr, mention: Mention, value = mention.value): this {
    const own = this.quantities.find(({ name }) => measure.kind === 'symbol' && name === measure.name)?.unit;
    const said = own?.includes('/') ? fullUnit(mention) : mention.unit;
    const base = said?.includes('/') ? own : own?.split('/')[0];
    const differs =
      said !== undefined &&
      base !== undefined &&
      said !== base &&
      !(said.startsWith('°') && base.startsWith('°') && [said, base].includes('°'));
    // 7 nickels are not 7 cents.
    const isCount = !mention.unit && isPlural(headOf(mention.noun)?.text ?? '') && mention.noun[0]?.text !== 'of';
    if (differs ? !unitsIn(said, base) : isCount && dimensionOf(own)) this.isSound = false;
    const unit = differs ? said + (own?.slice(base.length) ?? '') : undefined;
    return this.state({ kind: 'is', measure, value, unit, span: mention.span }, mention);
  }

  state(fact: Fact, ...mentions: Mention[]): this {
    this.facts.push(fact.span || mentions.length === 0 ? fact : { ...fact, span: spanOver(...mentions) });
    return this.use(...mentions);
  }

  /** States a comparison between two measures in `unit`. */
  compare(comparing: Comparing, left: Expr, right: Expr, unit?: string): this {
    const { times, plus, span, mentions, isRelative } = comparing;
    this.cover(comparing.words);
    if (isRelative && plus) {
      const share: Expr = { kind: 'product', factors: [plus.kind === 'neg' ? plus.arg : plus, right] };
      return this.state(
        { kind: 'change', from: right, to: left, [plus.kind === 'neg' ? 'falls' : 'rises']: [share], span },
        ...mentions,
      );
    }
    const [first] = mentions as [Mention];
    if (!plus || !comparing.unit || !unit || comparing.unit === unit)
      return this.state({ kind: 'compare', left, right, times, plus, span }, ...mentions);
    const gap = this.given(first, { measure: 'difference', unit });
    return this.state(
      { kind: 'compare', left, right, times, plus: plus.kind === 'neg' ? { kind: 'neg', arg: gap } : gap },
      ...mentions,
    );
  }

  use(...mentions: readonly Mention[]): this {
    for (const mention of mentions) this.used.add(mention);
    return this;
  }

  /** Takes "two" in "two trains" or "the two accounts" as saying how many things the story tells apart. */
  headcount(count: number): this {
    const says = ({ size, unit, isSpelled, per }: Mention): boolean =>
      isSpelled && !unit && !per && (size.toNumber() === count || size.isOne);
    return this.use(...this.story.mentions.filter((mention) => says(mention) && !countsInQuestion(mention)));
  }

  get unused(): Mention[] {
    return this.story.mentions.filter((mention) => !this.used.has(mention));
  }

  /** Says that the reading has taken these words, or all markers of these kinds, into account. */
  cover(words: Words): this {
    for (const word of words) this.covered.add(word);
    return this;
  }

  allow(...markers: Marker[]): this {
    for (const marker of markers) this.markers.add(marker);
    return this;
  }

  /** Words that a question may use although the story does not. */
  know(phrases: string): this {
    this.vocabulary.push(phrases);
    return this;
  }

  round(rounding: Rounding): this {
    this.rounding = rounding;
    return this;
  }

  notice(id: Conventions, span?: Span): this {
    this.conventions.push({ id, span });
    return this;
  }

  find(...measures: Expr[]): Draft | undefined {
    // No story asks for what it has just said: the question has been misread.
    const isSaid = this.facts.some(
      (fact) =>
        fact.kind === 'is' && fact.span && !fact.unit && measures.some((measure) => sameTree(measure, fact.measure)),
    );
    const found = measures.map((measure) =>
      this.quantities.find(({ name }) => measure.kind === 'symbol' && name === measure.name),
    );
    return answersAll(this.story.queries, found) && !isSaid && new Set(measures).size === measures.length
      ? this.ask({ kind: 'find', measures })
      : undefined;
  }

  /** The draft, if every number and every word that matters is accounted for. */
  ask(ask: Ask): Draft | undefined {
    const { story, used, covered, markers, quantities, facts, conventions } = this;
    this.missed = unaccountedFor(story, { used, covered, markers, vocabulary: this.vocabulary.join('|') }).map(
      ({ span }) => span,
    );
    if (!this.isSound || this.missed.length > 0) return undefined;
    const asked = story.queries.map(({ clause }) => clause);
    return {
      quantities,
      facts,
      conventions,
      asks: [
        { ...ask, rounding: this.rounding, ...story.demands, span: asked.length > 0 ? spanOver(...asked) : undefined },
      ],
    };
  }
}
