import { ONE } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { CALENDAR, CONTAINERS } from '../lexicon/classes.js';
import { familyOf } from '../lexicon/families.js';
import { isPlural, plural } from '../lexicon/inflection.js';
import { type Clause, wordsOf } from '../syntax/clauses.js';
import { TIMES } from '../syntax/figures.js';
import { isFraction, isShare, type Mention, mentionsOf, nounAt } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import type { Item } from '../syntax/tagging.js';
import { has, headOf, is, isNominal, type Words } from '../syntax/words.js';

const SAME_IN_PLURAL = 'fish|goldfish|catfish|sheep|deer|candy|fruit|cattle|staff';
export const VAGUE = 'some|several|few';

/** The mentions of a clause, with one of size 0 for each "some". */
export function withVague(clause: Clause, story: Story): Mention[] {
  const isSome = (item: Item): boolean => item.kind === 'word' && is(item, VAGUE);
  if (!clause.items.some(isSome)) return story.mentions.filter((each) => each.clause === clause);
  const items = clause.items.map(
    (item): Item =>
      isSome(item) ? { kind: 'figure', value: ONE, size: Rational.ZERO, isSpelled: true, span: item.span } : item,
  );
  return mentionsOf({ ...clause, items, words: wordsOf(items) }).map((each) => ({ ...each, clause }));
}

export const isVague = ({ size, isSpelled, clause }: Mention): boolean =>
  size.isZero && isSpelled && !has(clause.words, 'zero');

export function hasHead({ noun, size }: Mention): boolean {
  const head = noun[0]?.text === 'of' ? undefined : headOf(noun);
  return !!head && !is(head, 'one|other') && (isPlural(head.text) || is(head, SAME_IN_PLURAL) || size.isOne);
}

/** "Twice as many" and "half that amount", with nothing after them to say of what. */
export const isScaling = (mention: Mention): boolean =>
  (mention.unit === TIMES || isFraction(mention)) &&
  has(
    [...mention.noun, ...mention.after].slice(0, 2),
    'as many|as much|as far|as long|that amount|that many|that number',
  ) &&
  !has(mention.after.slice(2), 'as');

/** "5 trays of 12 buns", but not "60 buns in trays of 12". */
export const isLotsOf = (count: Mention | undefined, each: Mention | undefined): boolean =>
  !!count &&
  each?.clause === count.clause &&
  !count.unit &&
  hasHead(count) &&
  is(each.before.at(-1), 'of') &&
  each.before.length === count.noun.length + 1;

/** The one noun for all of these: their own, or "children" for boys and girls. */
export function commonNoun(nouns: readonly Words[]): Words | undefined {
  const [first = []] = nouns;
  const lemmas = [...new Set(nouns.map((noun) => headOf(noun)?.lemma ?? ''))];
  const [head, lemma] = [headOf(first), familyOf(lemmas)];
  if (lemmas.length === 1) return first.filter((word) => nouns.every((noun) => has(noun, word.text) || word === head));
  return head && lemma ? [{ ...head, lemma, text: plural(lemma) }] : undefined;
}

/** "5 red and 7 blue pens", "lost 3", "4 of the pens": the noun that is meant. */
export function nounOf(mention: Mention, all: readonly Mention[]): Words | undefined {
  if (mention.unit || hasHead(mention) || isScaling(mention) || isShare(mention) || isFraction(mention))
    return mention.noun;
  // "In bin 3" and "on page 45" tell which, not how many.
  const [lead, which] = mention.before.slice(-2);
  if (
    mention.noun.length === 0 &&
    is(lead, 'in|on|at|to|from') &&
    which?.class === 'open' &&
    !isPlural(which.text) &&
    !CALENDAR.has(which.text) &&
    !is(which, 'total') &&
    !is(mention.after[0], 'more') &&
    mention.span[0] > (mention.clause.verb?.span[0] ?? 0)
  )
    return undefined;
  const [first, ...rest] = mention.noun;
  // "A 250-page report" is 250 pages.
  if (
    rest.length > 0 &&
    is(mention.before.at(-1), 'a|an') &&
    all.some(({ noun }) => isPlural(noun[0]?.text ?? '') && noun[0]?.lemma === first?.lemma)
  )
    return mention.noun.slice(0, 1);
  if (is(first, 'of') && rest.some((word) => isPlural(word.text) && !is(word, 'one|others'))) return rest;
  if (has(mention.after.slice(0, 2), 'of us|of you')) return undefined;
  const named = all
    .map((each) => (isShare(each) ? { ...each, noun: each.noun.slice(-1) } : each))
    .filter((each) => !each.unit && hasHead(each) && !has(each.noun.slice(-1), 'rest|others'));
  const next = named.find((each) => each.clause === mention.clause && each.span[0] > mention.span[0]);
  const earlier = named.filter((each) => each.span[0] < mention.span[0]);
  // After "5 trays of 12 buns", a bare number is of buns.
  const isLots = (count: Mention): boolean =>
    has(count.before.slice(-3), 'each of') ||
    all.some((each, at) => all[at - 1]?.span === count.span && isLotsOf(count, each));
  const own = mention.noun.filter((word) => isNominal(word) && !is(word, 'one'));
  const isListed =
    (mention.noun.length > 0 || (earlier.length === 0 && mention.after.length === 0)) &&
    next &&
    next.group !== mention.group;
  const common = commonNoun(earlier.filter((each) => !isLots(each)).map(({ noun }) => noun));
  if (!isListed && common && own.every((word) => is(word, 'former|new'))) return [...own, ...common];
  const lender = isListed
    ? next.noun
    : (common ??
      (mention.group > 0 ? earlier.findLast((each) => each.clause === mention.clause)?.noun : undefined) ??
      // "Pens come in packs of 6."
      (is(mention.before.at(-2), CONTAINERS) && earlier.length === 0 ? nounAt(mention.clause.subject) : undefined));
  const head = lender && headOf(lender);
  return head && [...own, head];
}
