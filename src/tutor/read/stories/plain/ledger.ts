import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Description, Model } from '../model.js';
import { isMoney, type Thing } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, headOf, is, isNominal, labelOf, shares } from '../syntax/words.js';
import { describe } from '../things.js';
import { isChange } from './deeds.js';
import type { Entry } from './entries.js';
import { amountsOf } from './rates.js';
import { isOf, mayBeOf, type Wanted } from './selection.js';

const partsOf = (entry: Entry): Entry[] =>
  entry.factors ? [...partsOf(entry.factors.count), entry.factors.rate] : [entry];
const areTogether = ({ mention: a }: Entry, { mention: b }: Entry): boolean =>
  a.clause === b.clause && a.group === b.group;

export function described(thing: Thing): Description {
  const { measure, label, unit } = describe(thing);
  return { measure: measure === 'count' ? measure : 'amount', label, unit, values: unit ? 'positive' : 'whole' };
}

/** Gives the entries of a story their quantities, and keeps track of which were used and which rightly left out. */
export class Ledger {
  private readonly sizes = new Map<Entry, Expr>();
  private readonly apart = new Set<Entry>();
  private readonly counted: Wanted[] = [];
  /** Set once an amount is shared out or packed, which a clause with no number may tell of. */
  isShared = false;

  constructor(
    readonly story: Story,
    readonly model: Model,
    readonly entries: readonly Entry[],
  ) {}

  amountsOf(wanted: Wanted): Entry[] | undefined {
    this.counted.push(wanted);
    return amountsOf(wanted, this.entries);
  }

  /** Notes that these were looked at, and are of another day, person, kind or deed. */
  setApart(entries: readonly Entry[]): void {
    for (const entry of entries.flatMap(partsOf)) this.apart.add(entry);
  }

  sizeOf(entry: Entry, description: Description): Expr {
    if (entry.factors) return this.productOf(entry.factors, description);
    const size = this.sizes.get(entry) ?? this.stated(entry, description);
    this.sizes.set(entry, size);
    return size;
  }

  /** The size of an entry, labelled by what tells it from the others. */
  labelled(entry: Entry, among: readonly Entry[], description: Description): Expr {
    const own = beyond(
      entry.words,
      among.filter((each) => each !== entry).flatMap(({ words }) => words),
    );
    if (among.length < 2) return this.sizeOf(entry, description);
    if (!entry.unit && own.some((word) => entry.noun.includes(word)))
      return this.sizeOf(entry, { ...description, label: describe(entry).label });
    const word = own.find(({ class: kind }) => kind === 'name') ?? own.find(isNominal) ?? own[0] ?? entry.deed;
    return this.sizeOf(entry, { ...description, measure: 'amount', label: word ? labelOf([word]) : description.label });
  }

  sum(parts: readonly Entry[], among: readonly Entry[], description: Description): Expr {
    const sizes = parts.map((entry) => this.labelled(entry, among, description));
    const [first, second] = sizes as [Expr, Expr?];
    if (!second && first.kind === 'symbol') return first;
    const whole = this.model.unknown({ ...description, isTotal: true }, 'T');
    const [count, rate] = !second && first.kind === 'product' ? first.factors : [];
    this.model.state(
      count && rate ? { kind: 'rate', total: whole, count, rate } : { kind: 'total', parts: sizes, whole },
    );
    return whole;
  }

  /** What is over when these parts are taken from their whole. */
  restOf(whole: Entry, parts: readonly Entry[], description: Description): Expr {
    const rest = this.model.allow('rest').unknown({ ...description, measure: 'rest' }, 'r');
    const sizes = parts.map((entry) => this.labelled(entry, [whole, ...parts], description));
    this.model.state({
      kind: 'total',
      parts: [...sizes, rest],
      whole: this.sizeOf(whole, { ...description, isTotal: true }),
    });
    return rest;
  }

  /** Whether all that was left out is plainly beside the point. If so it is set aside. */
  close(): boolean {
    const used = this.entries.filter((entry) => this.sizes.has(entry));
    const idle = this.entries.filter((entry) => !used.includes(entry));
    const first = Math.min(...used.map(({ mention }) => mention.span[0]));
    const isSilentChange = this.story.clauses.some(
      (clause) =>
        !clause.isQuestion &&
        !(this.isShared && has(clause.words, 'the rest|the extras|them|it|equally|evenly')) &&
        clause.span[0] > first &&
        isChange(clause.verb) &&
        this.entries.every(({ mention }) => mention.clause !== clause),
    );
    const listsUnnumbered = used.some(({ mention: { after } }) =>
      after.some((word, at) => is(after[at - 1], 'and') && is(word, 'a|an|another|the') && !isPlural(word.text)),
    );
    this.model.use(...idle.map(({ mention }) => mention));
    return (
      !isSilentChange &&
      !listsUnnumbered &&
      idle.every((entry) => this.apart.has(entry) || this.isOtherThing(entry, used) || isBoughtWhole(entry, used))
    );
  }

  /** It is listed beside what was counted, and is of something else: the pens in "4 pens and 6 pads". */
  private isOtherThing(entry: Entry, used: readonly Entry[]): boolean {
    const isUnlike = (wanted: Wanted): boolean =>
      !isOf(wanted, entry) && !mayBeOf(wanted, entry) && !wanted.unit === !entry.unit && !isMoney(wanted);
    return (
      !entry.per &&
      // Chairs have legs too, and it may be the other thing that was shared.
      !used.some(
        ({ per }) =>
          per &&
          !shares(
            per.noun,
            this.story.queries.flatMap(({ words }) => words),
          ),
      ) &&
      !this.isShared &&
      this.counted.every(isUnlike) &&
      used.some(({ mention }) => mention.clause === entry.mention.clause) &&
      this.entries.every((other) => other === entry || !areTogether(other, entry))
    );
  }

  private productOf({ count, rate }: NonNullable<Entry['factors']>, { unit }: Description): Expr {
    const period = rate.per?.unit;
    const each: Description =
      isMoney(rate) && !period
        ? { measure: 'price', label: headOf(count.noun)?.lemma }
        : { measure: 'each', label: describe(rate).label };
    this.model.cover(rate.words.filter((word) => is(word, 'each|per|every|apiece')));
    return product(
      this.sizeOf(count, described({ unit: period, noun: count.noun })),
      this.sizeOf(rate, { ...each, unit: unit && period ? `${unit}/${period}` : unit }),
    );
  }

  private stated({ mention, isVague, base }: Entry, description: Description): Expr {
    const { clause, span, value } = mention;
    if (base) {
      const [left, right] = [this.model.unknown(description), this.sizeOf(base, description)];
      this.model.state({ kind: 'compare', left, right, times: value }, mention);
      return left;
    }
    this.model.cover(
      clause.words.filter(
        (word) => word.span[0] === span[0] || (!clause.isQuestion && is(word, 'more|additional|extra')),
      ),
    );
    return isVague ? this.model.unknown(description, 'x') : this.model.given(mention, description);
  }
}

/** "3 pens for $6": the count only says what the money was for. */
const isBoughtWhole = (entry: Entry, used: readonly Entry[]): boolean =>
  !entry.unit &&
  !entry.per &&
  used.some(
    (paid) =>
      isMoney(paid) &&
      !paid.per &&
      areTogether(paid, entry) &&
      (is(paid.mention.before.at(-1), 'for') ||
        (paid.mention.span[0] < entry.mention.span[0] && is(entry.mention.before.at(-1), 'on|for'))),
  );
