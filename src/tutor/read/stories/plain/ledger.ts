import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { CONTAINERS } from '../lexicon/classes.js';
import { areOfFamily } from '../lexicon/families.js';
import { participleOf } from '../lexicon/inflection.js';
import type { Description, Model } from '../model.js';
import type { Clause } from '../syntax/clauses.js';
import { shareOf } from '../syntax/comparing.js';
import { dimensionOf, isLength, isMoney, isShare, type Thing } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import {
  beyond,
  has,
  headOf,
  is,
  isNominal,
  labelOf,
  sameHead,
  shares,
  type Word,
  type Words,
} from '../syntax/words.js';
import { countTogether, describe } from '../things.js';
import { FALLS, isChange, isState, MOVES, RISES } from './deeds.js';
import { areFractionsOfOne, areTogether, type Entry } from './entries.js';
import { isScaling, VAGUE } from './nouns.js';
import { amountsOf } from './rates.js';
import { isOf, mayBeOf, type Wanted } from './selection.js';

const partsOf = (entry: Entry): Entry[] =>
  entry.factors ? [...partsOf(entry.factors.count), entry.factors.rate] : [entry];

/** What was done with an amount, to label it by: "eaten", "that got off". */
function deedOf({ deed, isSubject, mention: { after, clause } }: Entry): string | undefined {
  if (!deed || isState(deed)) return undefined;
  const particle = after[after.indexOf(deed) + 1];
  const isActive = isSubject && !has(clause.words, 'be');
  return isActive
    ? `that ${deed.text}${is(particle, 'on|off|in|out|away') ? ` ${particle?.text}` : ''}`
    : (participleOf(deed.lemma) ?? deed.text);
}

/** "Was overdrawn by $45" and "is 5 points behind" give no amount that there is, but how far it is from another. */
const isQualified = ({ deed, mention: { before, after, clause } }: Entry): boolean =>
  isState(clause.verb) &&
  isState(deed) &&
  (is(before.at(-1), 'by') || is(after[0], 'short|behind|ahead|over|under|too|beyond|overdue'));

/** The "some" of "to buy some toys", where toys are not counted. */
function isOtherStuff(word: Word, words: Words): boolean {
  const at = words.indexOf(word);
  return (
    is(word, VAGUE) && words[at + 1]?.class === 'open' && !is(words[at - 1], 'and|,') && is(words[at - 2], 'to|for')
  );
}

/** Gives the entries of a story their quantities, and keeps track of which were used and which rightly left out. */
export class Ledger {
  private readonly sizes = new Map<Entry, Expr>();
  private readonly apart = new Set<Entry>();
  private readonly heard = new Set<Clause>();
  private readonly counted: Wanted[] = [];
  private isSound = true;
  /** Set once an amount is shared out or packed, which a clause with no number may tell of. */
  isShared = false;

  constructor(
    readonly story: Story,
    readonly model: Model,
    readonly entries: readonly Entry[],
  ) {}

  /** The clauses that give no amount and ask nothing. */
  get silent(): Clause[] {
    return this.story.clauses.filter(
      (clause) => !clause.isQuestion && this.entries.every(({ mention }) => mention.clause !== clause),
    );
  }

  described(thing: Thing): Description {
    if (areFractionsOfOne(this.story)) return { measure: 'fraction', values: 'positive' };
    const { measure, label, unit } = describe(thing);
    const isSigned =
      /^(?:temperature|angle)$/.test(dimensionOf(unit) ?? '') ||
      this.story.mentions.some(({ size }) => size.sign < 0) ||
      has(this.story.words, 'account|balance|sea level|elevation');
    return {
      measure: measure === 'count' ? measure : 'amount',
      label,
      unit,
      values: isSigned ? undefined : unit ? 'positive' : 'whole',
    };
  }

  amountsOf(wanted: Wanted): Entry[] | undefined {
    const amounts = amountsOf(wanted, this.entries);
    this.counted.push(wanted);
    // Boys and girls are children, and a story of litres alone is of whatever the question calls them.
    const isOnlyStuff = amounts?.every(({ unit, noun }) => unit && (noun.length === 0 || has(wanted.noun, 'material')));
    const isFamily = !wanted.unit && amounts?.length && amounts.every((entry) => countTogether([entry], wanted));
    if (isFamily || (isOnlyStuff && has(wanted.noun, 'water|material'))) this.model.cover(wanted.noun.slice(-1));
    return amounts;
  }

  /** Notes that these were looked at, and are of another day, person, kind or deed. */
  setApart(entries: readonly Entry[]): void {
    for (const entry of entries.flatMap(partsOf)) this.apart.add(entry);
  }

  /** Notes that the reading has taken in what these clauses say, though they have no number. */
  hear(clauses: readonly Clause[]): void {
    for (const clause of clauses) this.heard.add(clause);
  }

  /** `rest` is what there is by then, for an entry that is a share of that. */
  sizeOf(entry: Entry, description: Description, rest?: Expr): Expr {
    if (entry.factors) return this.productOf(entry.factors, description);
    const size = this.sizes.get(entry) ?? this.stated(entry, description, rest);
    this.sizes.set(entry, size);
    return size;
  }

  /** The size of an entry, labelled by its deed. */
  done(entry: Entry, description: Description, rest?: Expr): Expr {
    const label = is(entry.deed, 'cost|buy') && isMoney(entry) ? 'spent' : deedOf(entry);
    return this.sizeOf(entry, { ...description, label }, rest);
  }

  /** The size of an entry, labelled by what tells it from the others. */
  labelled(entry: Entry, among: readonly Entry[], description: Description): Expr {
    const own = beyond(
      entry.words,
      among.filter((each) => each !== entry).flatMap(({ words }) => words),
    );
    if (among.length < 2) return this.sizeOf(entry, description);
    const measure = description.measure === 'fraction' ? 'fraction' : entry.unit ? 'amount' : 'count';
    if (!entry.unit && own.some((word) => entry.noun.includes(word)))
      return this.sizeOf(entry, { ...description, measure, label: describe(entry).label });
    const word = own.find(({ class: kind }) => kind === 'name') ?? own.find(isNominal) ?? own[0] ?? entry.deed;
    return this.sizeOf(entry, {
      ...description,
      measure: measure === 'count' ? 'amount' : measure,
      label:
        word?.class === 'verb' ? (deedOf({ ...entry, deed: word }) ?? '') : word ? labelOf([word]) : description.label,
    });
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
  restOf(wholes: readonly Entry[], parts: readonly Entry[], description: Description): Expr {
    const whole = this.sum(wholes, wholes, { ...description, isTotal: wholes.length === 1 || undefined });
    const sizes = parts.map((entry) => this.labelled(entry, [...wholes, ...parts], description));
    const rest = this.model.allow('rest').unknown({ ...description, measure: 'rest' }, 'r');
    this.model.state({ kind: 'total', parts: [...sizes, rest], whole });
    return rest;
  }

  /** Whether all that was left out is plainly beside the point. If so it is set aside. */
  close(): boolean {
    const used = this.entries.filter((entry) => this.sizes.has(entry));
    const idle = this.entries.filter((entry) => !used.includes(entry));
    const first = Math.min(...used.map(({ mention }) => mention.span[0]));
    const things = used.flatMap(({ noun }) => headOf(noun) ?? []);
    // Eating a nut changes no distance.
    const isOfOtherThing = ({ words, verb }: Clause): boolean =>
      is(words[words.indexOf(verb as Word) + 1], 'a|an') &&
      used.every((entry) => isLength(entry) && is(entry.deed, MOVES)) &&
      !is(verb, `${MOVES}|${RISES}|${FALLS}|take|make`);
    const isSilentChange = this.silent.some(
      (clause) =>
        clause.span[0] > first &&
        !is(clause.words[0], 'solve|check') &&
        !has(clause.words, 'equation') &&
        !this.heard.has(clause) &&
        !(
          this.isShared &&
          has(
            clause.words,
            'the rest|the extras|them|it|equally|evenly|the same number|as he can|as she can|as they can|as possible',
          )
        ) &&
        !(
          is(clause.verb, 'split|share|divide') &&
          has(clause.words, 'equally|evenly') &&
          used.length === 2 &&
          used.some(({ per, deed }) => per && is(deed, 'pay|get|receive'))
        ) &&
        ((isChange(clause.verb) && !isOfOtherThing(clause)) ||
          (!isState(clause.verb) &&
            (shares(clause.words, things) || has(clause.words, 'them|cost|bill|price|money'))) ||
          has(clause.words, 'the same|as many|as much|too|also|so do|the rest|both|all') ||
          clause.words.some((word) => is(word, VAGUE) && !isOtherStuff(word, clause.words))),
    );
    this.model
      .use(...this.story.mentions)
      .cover(this.story.words.filter((word) => isOtherStuff(word, this.story.words)));
    return (
      this.isSound &&
      !isSilentChange &&
      idle.every((entry) => this.apart.has(entry) || this.isOtherThing(entry, used) || isBoughtWhole(entry, used))
    );
  }

  /** It is of something that the story sets beside what was counted: the pens in "4 pens and 6 pads". */
  private isOtherThing(entry: Entry, used: readonly Entry[]): boolean {
    const isUnlike = (wanted: Wanted): boolean =>
      !isOf(wanted, entry) && !mayBeOf(wanted, entry) && !wanted.unit === !entry.unit && !isMoney(wanted);
    const isListed = (other: Entry): boolean =>
      (entry.unit ? shares(other.noun, entry.noun) : sameHead(other.noun, entry.noun)) &&
      used.some(({ mention, deed }) => mention.clause === other.mention.clause && deed === other.deed);
    const isOfFamily = used.some(({ noun }) =>
      areOfFamily([noun, entry.noun].map((each) => headOf(each)?.lemma ?? '')),
    );
    const asked = this.story.queries.flatMap(({ words }) => words);
    return (
      !entry.per &&
      // Chairs have legs too, and it may be the other thing that was shared.
      !used.some(({ per }) => per && !shares(per.noun, asked)) &&
      (!this.isShared ||
        this.story.queries.every(
          ({ noun }) =>
            noun.length > 0 &&
            shares(
              noun,
              this.silent.concat(used.at(-1)?.mention.clause ?? []).flatMap(({ subject }) => subject),
            ),
        )) &&
      this.counted.every(isUnlike) &&
      !is(headOf(entry.noun), CONTAINERS) &&
      (this.entries.some(isListed) || isOfFamily) &&
      this.entries.every((other) => other === entry || !areTogether(other, entry))
    );
  }

  private productOf({ count, rate }: NonNullable<Entry['factors']>, { unit }: Description): Expr {
    const period = rate.per?.unit;
    const each: Description =
      isMoney(rate) && !period && !(count.isSubject && !is(rate.deed, 'cost|be'))
        ? { measure: 'price', label: headOf(count.noun)?.lemma }
        : { measure: 'each', label: describe(rate).label };
    this.model.cover(rate.words.filter((word) => is(word, 'each|per|every|apiece')));
    return product(
      this.sizeOf(count, this.described({ unit: period, noun: count.noun })),
      this.sizeOf(rate, { ...each, unit: unit && period ? `${unit}/${period}` : unit }),
    );
  }

  private stated(entry: Entry, description: Description, rest?: Expr): Expr {
    const { mention, isVague, base, isOfRest } = entry;
    const { clause, span, value } = mention;
    const isFurther = !clause.isQuestion && (entry.isSubject || !is(entry.deed, 'be|cost|weigh|have|need'));
    this.isSound &&=
      !!isOfRest === !!rest &&
      !isQualified(entry) &&
      (mention.size.sign >= 0 || isState(entry.deed) || is(mention.before.at(-1), 'to|from'));
    this.model.cover(
      clause.words.filter(
        (word) =>
          word.span[0] === span[0] || (isVague && is(word, VAGUE)) || (isFurther && is(word, 'more|additional|extra')),
      ),
    );
    if (!base) return isVague ? this.model.unknown(description, 'x') : this.model.given(mention, description);
    const whole = rest ?? this.sizeOf(base, { ...this.described(base), isTotal: !isScaling(mention) || undefined });
    const part = this.model.unknown(description, 'abc');
    this.model.state(
      isShare(mention) && !isScaling(mention)
        ? { kind: 'part', part, share: shareOf(mention), whole }
        : { kind: 'compare', left: part, right: whole, times: value },
      mention,
    );
    return part;
  }
}

/** "3 pens for $6": the count only says what the money was for. */
const isBoughtWhole = (entry: Entry, used: readonly Entry[]): boolean =>
  !isMoney(entry) &&
  !entry.per &&
  used.some(
    (paid) =>
      isMoney(paid) &&
      !paid.per &&
      areTogether(paid, entry) &&
      (is(paid.mention.before.at(-1), 'for') ||
        (paid.mention.span[0] < entry.mention.span[0] && is(entry.mention.before.at(-1), 'on|for'))),
  );
