import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Description, Model } from '../model.js';
import { isMoney, nounAt, type Thing } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, headOf, indexOf, is, isNominal, labelOf, namesIn, shares, type Words } from '../syntax/words.js';
import { describe, TOTAL } from '../things.js';
import { type Effect, effectOn, isChange, isDeed, isState } from './deeds.js';
import type { Entry } from './entries.js';
import { amountsOf } from './rates.js';
import { anyKindOf, isOf, mayBeOf, select, verbOf, type Wanted } from './selection.js';

const AT_FIRST = 'at first|originally|initially|start|begin|beginning|before';
const AT_LAST = 'now|left|remain|remaining|end|still|unsold|balance';

const nearWords = ({ mention: { before, after, noun, clause } }: Entry): Words => [
  ...clause.subject,
  ...before,
  ...noun,
  ...after,
];
const isTotal = (entry: Entry): boolean => has(nearWords(entry), TOTAL);
const partsOf = (entry: Entry): Entry[] =>
  entry.factors ? [...partsOf(entry.factors.count), entry.factors.rate] : [entry];

/** Finds the amounts that a question describes, and states in the model how each follows from the story. */
export class Ledger {
  private readonly sizes = new Map<Entry, Expr>();
  /** The entries that were looked at and rightly left out. */
  private readonly apart = new Set<Entry>();
  private readonly counted: Wanted[] = [];
  private isShared = false;

  constructor(
    private readonly story: Story,
    private readonly model: Model,
    private readonly entries: readonly Entry[],
  ) {}

  described({ unit, noun }: Wanted): Description {
    const { measure, label } = describe({ unit, noun });
    return { measure: measure === 'count' ? measure : 'amount', label, unit, values: unit ? 'positive' : 'whole' };
  }

  sizeOf(entry: Entry, description: Description): Expr {
    const known = this.sizes.get(entry);
    if (known) return known;
    const { factors, mention, isVague, base } = entry;
    if (base) {
      const [left, right] = [this.model.unknown(description), this.sizeOf(base, description)];
      this.model.state({ kind: 'compare', left, right, times: mention.value }, mention);
      this.sizes.set(entry, left);
      return left;
    }
    if (factors) {
      const { count, rate } = factors;
      const each =
        isMoney(rate) && !rate.per?.unit
          ? { measure: 'price' as const, label: headOf(count.noun)?.lemma }
          : { measure: 'each' as const, label: describe(rate).label };
      this.model.cover(rate.words.filter((word) => is(word, 'each|per|every|apiece')));
      const unit = description.unit && rate.per?.unit ? `${description.unit}/${rate.per.unit}` : description.unit;
      return product(
        this.sizeOf(count, this.described({ unit: rate.per?.unit, noun: count.noun, words: [] })),
        this.sizeOf(rate, { ...each, unit }),
      );
    }
    this.model.cover(
      [...mention.before, ...mention.after, ...mention.clause.words].filter(
        (word) => is(word, 'more|additional|extra') && !mention.clause.isQuestion,
      ),
    );
    if (isVague) this.model.cover(mention.clause.words.filter(({ span }) => span[0] === mention.span[0]));
    const size = isVague ? this.model.unknown(description, 'x') : this.model.given(mention, description);
    this.sizes.set(entry, size);
    return size;
  }

  /** What tells an entry from the others, for its label. */
  private labelled(entry: Entry, among: readonly Entry[], description: Description): Expr {
    const own = beyond(
      entry.words,
      among.filter((each) => each !== entry).flatMap(({ words }) => words),
    );
    const kind = own.some((word) => entry.noun.includes(word)) && !entry.unit ? describe(entry).label : undefined;
    const word = own.find(({ class: kind }) => kind === 'name') ?? own.find(isNominal) ?? own[0] ?? entry.deed;
    const label = kind ?? (among.length > 1 && word ? labelOf([word]) : description.label);
    return this.sizeOf(entry, { ...description, label, ...(!kind && among.length > 1 && { measure: 'amount' }) });
  }

  private sum(parts: readonly Entry[], among: readonly Entry[], description: Description): Expr {
    const [first, second] = parts.map((entry) => this.labelled(entry, among, description)) as [Expr, Expr?];
    if (!second && first.kind === 'symbol') return first;
    const whole = this.model.unknown({ ...description, isTotal: true }, 'T');
    const { count, rate } = (!second && parts[0]?.factors) || {};
    if (count && rate && first.kind === 'product')
      this.model.state({ kind: 'rate', total: whole, count: first.factors[0] as Expr, rate: first.factors[1] as Expr });
    else
      this.model.state({ kind: 'total', parts: parts.map((entry) => this.labelled(entry, among, description)), whole });
    return whole;
  }

  /** Who or what has the amount: the one named in the question, or else the one that the story starts with. */
  private holderOf({ words }: Wanted, [first]: readonly Entry[]): Words {
    const named = words.filter((word) => word.class === 'name' && !is(words[words.indexOf(word) - 1], 'in|at|on'));
    const owner = has(words, 'do|will|would') ? nounAt(words.slice(indexOf(words, 'do|will|would') + 1)) : [];
    return named.length > 0 ? named : owner.some(isNominal) ? owner.filter(isNominal) : (first?.doer ?? []);
  }

  /** The start, the end and the changes of what one holder has. Each is a size, known or not. */
  private follow(
    wanted: Wanted,
    all: readonly Entry[],
  ): { from: Expr; to: Expr; isStartKnown: boolean; isEndKnown: boolean } | undefined {
    // What a jug or a shelf holds changes whoever takes from it.
    const isPlace =
      namesIn(wanted.words).length === 0 &&
      namesIn(all[0]?.doer ?? []).length === 0 &&
      is(all[0]?.mention.clause.subject[0], 'a|an|the|there') &&
      !has(wanted.words, 'have');
    const holder =
      isPlace && all.slice(1).every(({ deed }) => is(deed, 'use|eat|drink|remove|spill|spilled|add'))
        ? []
        : this.holderOf(wanted, all);
    const isOfKind = (entry: Entry): boolean =>
      entry.unit !== undefined || beyond(wanted.noun.slice(0, -1), entry.words).length === 0;
    const isOtherKind = (entry: Entry): boolean =>
      entry.noun.length > 1 && !isOfKind(entry) && !has(entry.noun, 'new|old|former');
    const leavesRest = has(this.story.words, 'left|remain|remaining|rest|balance|unsold');
    const effects = all.map((entry, at) =>
      isOtherKind(entry) ? 'apart' : isOfKind(entry) ? effectOn(holder, entry, leavesRest && at > 0) : undefined,
    );
    if (
      effects.includes(undefined) ||
      (namesIn(holder).length > 1 && !all.every(({ doer }) => namesIn(doer).length !== 1))
    )
      return undefined;
    for (const [at, entry] of all.entries()) if (effects[at] === 'apart') this.apart.add(entry);
    const own = all.filter((_, at) => effects[at] !== 'apart');
    const of = (effect: Effect): Entry[] => own.filter((entry) => effects[all.indexOf(entry)] === effect);
    const [opening] = own;
    const isStart = (entry: Entry): boolean =>
      has(nearWords(entry), AT_FIRST) ||
      (!has(nearWords(entry), AT_LAST) && entry.mention.clause === opening?.mention.clause);
    const isEnd = (entry: Entry): boolean =>
      !isStart(entry) &&
      (has(nearWords(entry), `${AT_LAST}|keep`) ||
        (entry.mention.clause === own.at(-1)?.mention.clause && own.some((each) => each.isVague)));
    const [starts, ends] = [of('state').filter(isStart), of('state').filter(isEnd)];
    const [rises, falls] = [of('rises'), of('falls')];
    // With no amount to start from, the first gain is all that there is, unless it is "more".
    const isFromNothing =
      starts.length === 0 &&
      !has(wanted.words, AT_FIRST) &&
      rises[0] === opening &&
      opening !== undefined &&
      !has(nearWords(opening), 'more|another|new');
    if (isFromNothing)
      starts.push(
        ...rises.splice(
          0,
          rises.filter(
            ({ mention }) =>
              mention.clause === opening.mention.clause &&
              is(opening.deed, rises.find((each) => each.mention === mention)?.deed?.lemma ?? ''),
          ).length,
        ),
      );
    const changes = [...rises, ...falls];
    const areKinds = (states: readonly Entry[]): boolean =>
      states.every(({ mention }) => mention.clause === states[0]?.mention.clause) &&
      (states.length < 2 || !states.some(isTotal));
    const isAllTold = own.every((entry) => [...starts, ...ends, ...changes].includes(entry));
    if (
      !isAllTold ||
      starts.some((entry) => has(entry.mention.clause.words, ', after')) ||
      changes.length === 0 ||
      changes.some(isTotal) ||
      !areKinds(starts) ||
      !areKinds(ends)
    )
      return undefined;
    if (namesIn(holder).length > 0 && !own.some(({ words }) => shares(holder, words))) return undefined;
    // The question may name the place, but not one day or one deed among several.
    const marks = beyond(wanted.words, [...holder, ...wanted.noun]).filter(
      (word) => word.class === 'open' && !is(word, `${AT_FIRST}|${AT_LAST}|first`),
    );
    if (
      isState(verbOf(wanted)) &&
      marks.some(
        (word) =>
          changes.some(({ words }) => shares([word], words)) &&
          ![...starts, ...ends].some(({ words }) => shares([word], words)),
      )
    )
      return undefined;

    const description = { ...this.described(wanted), label: '' };
    const stateOf = (states: readonly Entry[], measure: 'before' | 'after'): Expr =>
      states.length > 1 || states[0]?.factors
        ? this.sum(states, states, { ...description, measure })
        : states[0]
          ? this.sizeOf(states[0], { ...description, measure })
          : this.model.unknown({ ...description, measure, values: wanted.unit ? 'positive' : 'whole' }, 'x');
    const sizesOf = (events: readonly Entry[]): Expr[] =>
      events.map((entry) => this.sizeOf(entry, { ...description, label: entry.deed?.text }));
    const [from, to] = [stateOf(starts, 'before'), stateOf(ends, 'after')];
    this.model
      .allow('rest')
      .know(`first|${AT_FIRST}|${AT_LAST}`)
      .state({ kind: 'change', from, to, rises: sizesOf(rises), falls: sizesOf(falls) });
    const isKnown = (states: readonly Entry[]): boolean => states.length > 0 && states.every(({ isVague }) => !isVague);
    return { from, to, isStartKnown: isKnown(starts), isEndKnown: isKnown(ends) };
  }

  /** States what the story says that fixes its one "some": a total that it is a part of, or where the changes led. */
  private fix(wanted: Wanted, all: readonly Entry[], vague: Entry): boolean {
    const total = only(all.filter((entry) => isTotal(entry) && !entry.isVague));
    const parts = all.filter((entry) => entry !== total);
    const isPart = (entry: Entry): boolean => {
      const doers = namesIn(total?.doer ?? []);
      return (
        !!total?.deed &&
        isDeed(total.deed, entry) &&
        (doers.length === 0 || namesIn(entry.doer).every((name) => doers.includes(name))) &&
        beyond(total.noun, entry.words).filter((word) => word !== headOf(total.noun)).length === 0
      );
    };
    if (!total || parts.length < 2 || !parts.every(isPart)) {
      const holder = vague.isSubject ? [] : (all[0]?.doer ?? []);
      return this.follow({ ...wanted, words: holder }, all) !== undefined;
    }
    const description = this.described(wanted);
    const sizes = parts.map((entry) => this.labelled(entry, parts, description));
    this.model.state({ kind: 'total', parts: sizes, whole: this.sizeOf(total, { ...description, isTotal: true }) });
    return true;
  }

  /** "The book has 90 pages, and she read 20 and then 30": what is left to read. */
  private stillToDo(wanted: Wanted, all: readonly Entry[]): Expr | undefined {
    const verb = verbOf(wanted);
    const whole = only(
      all.filter(
        ({ deed, mention }) =>
          isState(deed) || is(deed, 'need|require') || has(mention.before, 'need to|have to|want to|must'),
      ),
    );
    const done = all.filter((entry) => entry !== whole);
    const doers = new Set(done.map(({ doer }) => namesIn(doer).join()));
    const isDone = (entry: Entry): boolean =>
      !!verb && isDeed(verb, entry) && !isTotal(entry) && !entry.isVague && !has(nearWords(entry), 'will|to');
    if (!whole || whole.isVague || done.length === 0 || doers.size > 1 || !done.every(isDone)) return undefined;
    if (!select(this.story, { ...wanted, words: wanted.words.filter((word) => word.class === 'name') }, done, false))
      return undefined;
    const description = this.described(wanted);
    const rest = this.model.allow('rest', 'comparison').unknown({ ...description, measure: 'rest' }, 'x');
    const parts = [...done.map((entry) => this.labelled(entry, done, description)), rest];
    this.model.state({ kind: 'total', parts, whole: this.sizeOf(whole, { ...description, isTotal: true }) });
    return rest;
  }

  /** What there is to share out or to fill lots with: an amount, a sum, what changes leave, or a whole less its known parts. */
  poolOf(thing: Thing, lots: Entry): Expr | undefined {
    const wanted = { ...anyKindOf(thing), words: [] };
    const all = this.amountsOf(wanted);
    const [first] = all ?? [];
    this.isShared = true;
    if (!all || !first || all.some(({ isVague }) => isVague)) return undefined;
    const description = this.described(wanted);
    const isListed = ({ mention, deed }: Entry): boolean =>
      mention.clause === first.mention.clause &&
      deed === first.deed &&
      !has(mention.before, 'for|with|of which|including|:');
    const isOneDeed = ({ deed, doer }: Entry): boolean =>
      !!deed &&
      !isState(deed) &&
      isDeed(deed, first) &&
      (namesIn(doer).join() === namesIn(first.doer).join() || has(this.story.words, 'they'));
    const isSummed = all.every(
      (entry) => entry === first || ((isListed(entry) || isOneDeed(entry)) && !isTotal(entry)),
    );
    const whole = only(
      all.filter(
        (entry) =>
          isTotal(entry) ||
          (isMoney(entry) &&
            is(entry.deed, 'pay|spend|charge') &&
            is(entry.mention.after[0], 'for') &&
            entry.mention.clause === lots.mention.clause &&
            entry === first),
      ),
    );
    if (all.length === 1 || (isSummed && !whole && !(isMoney(first) && is(first.deed, 'buy|cost'))))
      return this.sum(all, all, description);
    // What is saved up goes towards a price.
    const aim = is(lots.deed, 'save|earn')
      ? only(all.filter(({ deed }) => is(deed, 'cost|need')))
      : only(all.filter(({ deed }) => is(deed, 'cost') && has(this.story.told, 'balance|rest')));
    const total = whole ?? aim;
    if (total) {
      const parts = all.filter((entry) => entry !== total);
      const isPart = ({ deed, mention }: Entry): boolean =>
        aim === total
          ? is(deed, 'have|save|pay')
          : (mention.clause === total.mention.clause || is(deed, 'cost|buy|spend|pay')) &&
            !has(mention.about, 'off|discount|coupon|change');
      if (!parts.every(isPart)) return undefined;
      const rest = this.model.allow('rest').unknown({ ...description, measure: 'rest' }, 'r');
      const sizes = parts.map((entry) => this.labelled(entry, all, description));
      this.model.state({
        kind: 'total',
        parts: [...sizes, rest],
        whole: this.sizeOf(total, { ...description, isTotal: true }),
      });
      return rest;
    }
    const isLast =
      all.every(({ mention }) => mention.clause.span[0] < lots.mention.span[0]) ||
      has(this.story.told, 'rest|remaining');
    const course = isLast && !has(this.story.told, 'those|these') ? this.follow(wanted, all) : undefined;
    return course?.isStartKnown && !course.isEndKnown ? course.to : undefined;
  }

  amountsOf(wanted: Wanted): Entry[] | undefined {
    this.counted.push(wanted);
    return amountsOf(wanted, this.entries);
  }

  /** The size of the amount that some words of a question describe. */
  amountOf(wanted: Wanted, asksMore = false): Expr | undefined {
    const all = this.amountsOf(wanted);
    // "Weighs now" is "has now", of a weight.
    const said = verbOf(wanted);
    const verb = is(said, 'weigh|measure') && has(wanted.words, `${AT_FIRST}|${AT_LAST}`) ? undefined : said;
    if (!all?.length) return undefined;
    const isToDo = has(wanted.words, 'to') && !isState(verb) && (asksMore || has(wanted.words, 'left|remain|still'));
    if (isToDo) return this.stillToDo(wanted, all);
    if (asksMore) return undefined;
    const [isAtFirst, isAtLast] = [has(wanted.words, AT_FIRST), has(wanted.words, AT_LAST)];
    const hasChanges = all.some(({ deed, isSubject }) => !isState(deed) && (!isSubject || isChange(deed)));
    // "The total", of things that were all bought or all run, is their sum and no one's stock.
    const isSum =
      (!verb || is(verb, 'be')) &&
      !isAtFirst &&
      !isAtLast &&
      is(
        wanted.words.find((word) => word.class === 'open'),
        'total|cost|bill',
      );
    if (isSum) {
      const [{ deed }] = all as [Entry];
      const isOneDeed = all.every(
        (entry) => !!deed && (isDeed(deed, entry) || entry.factors?.count.mention.clause.isQuestion),
      );
      const words = wanted.words.filter((word) => !is(word, 'cost|bill'));
      const chosen =
        isOneDeed &&
        !all.some((entry) => isTotal(entry) && !entry.factors) &&
        select(this.story, { ...wanted, words }, all, false);
      return chosen && chosen.length === all.length && !all.some(({ isVague }) => isVague)
        ? this.sum(all, all, this.described(wanted))
        : undefined;
    }
    if ((!verb || isState(verb)) && hasChanges) {
      const course = this.follow(wanted, all);
      if (!course || (isAtFirst && isAtLast)) return undefined;
      const isPresent = wanted.words.some(({ text }) => /^(?:does|do|is|are|will)$/.test(text));
      if (isAtFirst || (!isAtLast && !isPresent && !course.isStartKnown)) return course.from;
      return isAtLast || isPresent || has(wanted.words, TOTAL) ? course.to : undefined;
    }
    const chosen = select(this.story, wanted, all, true);
    if (!chosen || (!isState(verb) && (isAtFirst || isAtLast))) return undefined;
    // Amounts of two times are no parts of one amount, and nor is a whole beside its part.
    const isOneTime = chosen.every((entry) => !has(nearWords(entry), `${AT_FIRST}|${AT_LAST}|already|only`));
    // Nothing says that two amounts with no deed and nothing in common are parts of one: "2 miles. There are 5,280 feet in a mile."
    if (
      chosen.length > 1 &&
      !verb?.lemma.match(/^(?!be$)/) &&
      !has(wanted.words, TOTAL) &&
      new Set(chosen.map(({ mention }) => mention.clause.sentence)).size > 1
    )
      return undefined;
    const isSubset = (entry: Entry): boolean =>
      has(nearWords(entry), 'of them|of these|of those|of which|of the|out of') ||
      (entry.isSubject && chosen.some((other) => !other.isSubject));
    if (chosen.length > 1 && (!isOneTime || chosen.some((entry) => isTotal(entry) || isSubset(entry))))
      return undefined;
    if (all.some((entry) => !chosen.includes(entry) && isTotal(entry) && !all.some(({ isVague }) => isVague)))
      return undefined;
    const vague = only(all.filter(({ isVague }) => isVague));
    if (chosen.some(({ isVague }) => isVague) && (!vague || !this.fix(wanted, all, vague))) return undefined;
    for (const entry of all) if (!chosen.includes(entry)) this.apart.add(entry);
    if (verb) this.model.cover([verb]);
    return this.sum(chosen, all, this.described(wanted));
  }

  /** Whether all that the amounts have left out is plainly beside the point. If so it is set aside. */
  close(): boolean {
    const isUsed = (entry: Entry): boolean => this.sizes.has(entry);
    const used = this.entries.filter(isUsed);
    const apart = new Set([...this.apart].flatMap(partsOf));
    const isOtherThing = (entry: Entry): boolean =>
      !entry.per &&
      this.counted.every(
        (wanted) => !isOf(wanted, entry) && !mayBeOf(wanted, entry) && !wanted.unit === !entry.unit && !isMoney(wanted),
      ) &&
      used.some(({ mention }) => mention.clause === entry.mention.clause && mention.group !== entry.mention.group);
    // "3 pens for $6": the count only says what the money was for.
    const isBoughtWhole = (entry: Entry): boolean =>
      !entry.unit &&
      !entry.per &&
      used.some(
        ({ mention, per, unit }) =>
          isMoney({ unit, noun: [] }) &&
          !per &&
          mention.clause === entry.mention.clause &&
          mention.group === entry.mention.group &&
          (is(mention.before.at(-1), 'for') ||
            (mention.span[0] < entry.mention.span[0] && is(entry.mention.before.at(-1), 'on|for'))),
      );
    const idle = this.entries.filter((entry) => !isUsed(entry));
    if (!idle.every((entry) => apart.has(entry) || isOtherThing(entry) || isBoughtWhole(entry))) return false;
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
    return !isSilentChange && !listsUnnumbered;
  }
}
