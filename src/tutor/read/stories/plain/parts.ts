import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { NOT, OPPOSITES } from '../lexicon/classes.js';
import { isMoney } from '../syntax/mentions.js';
import { beyond, has, headOf, is, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { BUYS, GAINS, isDeed, isState } from './deeds.js';
import { type Entry, isTotal, REST } from './entries.js';
import type { Ledger } from './ledger.js';
import type { Wanted } from './selection.js';

const AIMS = 'need to|have to|want to|hope to|must|goal|target';

/** "Her parents gave her $60". */
const isGift = ({ deed, mention: { before } }: Entry): boolean =>
  is(deed, 'give') && is(before[0], 'his|her') && /^(?:him|her)$/.test(before.at(-1)?.text ?? '');

/** "The book has 90 pages, and she read 20 and then 30", "she needs 80 and has 35": what is still to do or to get. */
export function stillToDo(
  ledger: Ledger,
  wanted: Wanted,
  all: readonly Entry[],
  verb: Word | undefined,
): Expr | undefined {
  const isGetting = !verb || is(verb, `need|borrow|save|earn|get|collect|${BUYS}`);
  const isAim = ({ deed, mention }: Entry): boolean =>
    is(deed, isMoney(wanted) ? 'need|require|cost' : 'need|require|call') ||
    has([...mention.clause.subject, ...mention.before], AIMS);
  const whole = only(all.filter(isAim)) ?? (isGetting ? undefined : only(all.filter(({ deed }) => isState(deed))));
  const done = all.filter((entry) => entry !== whole);
  const isDone = (entry: Entry): boolean =>
    ((!!verb && !is(verb, 'need') && (isDeed(verb, entry) || (is(verb, 'add') && is(entry.deed, 'put')))) ||
      (isGetting && is(entry.deed, isMoney(entry) ? 'have|save|earn|raise|collect' : `have|${GAINS}|${BUYS}`)) ||
      (isGetting && isGift(entry)) ||
      (isGetting && !!whole?.deed && isAim(whole) && !is(whole.deed, 'need|cost') && isDeed(whole.deed, entry))) &&
    !isTotal(entry) &&
    !entry.isVague &&
    !has([...entry.mention.clause.subject, ...entry.mention.before], `will|to|${NOT}`) &&
    beyond(wanted.noun, entry.words).length <= (entry.mention.noun.length === 0 ? 1 : 0);
  const doers = namesIn([...all.flatMap(({ doer }) => doer), ...wanted.words]);
  const strangers = done.filter(
    ({ doer }, at) =>
      doer.length > 0 &&
      !isGift(done[at] as Entry) &&
      done.some((other) => other.doer.length > 0 && !isGift(other) && !shares(other.doer, doer)),
  );
  // Two amounts that are had are of two times, and no parts of one.
  const isHadTwice = done.some(({ deed }, at) => at > 0 && is(deed, 'have') && deed !== done[0]?.deed);
  const isOtherAim =
    verb && whole && !isGetting && !isState(whole.deed) && !is(whole.deed, 'need|require|call') && !isDeed(verb, whole);
  if (
    !whole ||
    whole.isVague ||
    done.length === 0 ||
    doers.length > 1 ||
    strangers.length > 0 ||
    isHadTwice ||
    isOtherAim
  )
    return undefined;
  if (!done.every(isDone) || has(whole.mention.about, 'more|another|still')) return undefined;
  const singled = beyond(wanted.words, [...whole.words, ...wanted.noun]).filter(
    (word) => word.class === 'open' && done.some(({ words }) => shares([word], words)),
  );
  if (singled.length > 0) return undefined;
  ledger.model.allow('comparison').know('borrow|add|left|remain');
  ledger.hear(ledger.story.clauses.filter(({ words }) => has(words, 'the rest')));
  return ledger.restOf([whole], done, ledger.described(wanted));
}

/** "12 of them are red. How many are not red?", "… The rest are blue. How many are blue?", or taken seats and empty ones. */
export function otherPart(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const [first] = all as [Entry];
  const wholes = all.filter(
    ({ mention, isSubject, deed }) =>
      mention.clause === first.mention.clause && isSubject === first.isSubject && deed === first.deed,
  );
  const parts = all.filter((entry) => !wholes.includes(entry));
  const ofWhole = [...wholes.flatMap(({ words }) => words), ...wanted.noun.slice(-1)];
  const isPart = ({ isSubject, mention, isVague, isOfRest }: Entry): boolean =>
    (isSubject || (parts.length === 1 && has(mention.after, 'of them'))) &&
    !isVague &&
    !isOfRest &&
    !has(mention.about, 'more|another|new|also|both');
  const [part, another] = parts;
  if (!part || !parts.every(isPart) || wholes.some(({ isVague }) => isVague) || has(first.mention.about, NOT))
    return undefined;
  const predicate = (words: Words): Words => beyond(words, ofWhole).filter((word) => !is(word, 'today|will|would'));
  const [said, asked] = [predicate(part.mention.about), predicate(wanted.words)];
  const isFlipped = has(wanted.words, NOT) !== has(part.mention.about, NOT);
  const isSame = beyond(said, asked).length + beyond(asked, said).length === 0;
  const isOpposite =
    said.length === 1 &&
    asked.length === 1 &&
    OPPOSITES.some(
      (sides) =>
        sides.some((side, at) => has(said, side) && has(asked, sides[1 - at] as string)) && !has(said, 'win|lose'),
    );
  const others = ledger.story.clauses.find(
    ({ subject, isQuestion, items, words }) => !isQuestion && has(subject, REST) && items.length === words.length,
  );
  const isTheRest =
    !!others &&
    !has(others.words, 'and|or') &&
    !has(wanted.words, NOT) &&
    beyond(asked, others.words).length === 0 &&
    beyond(
      asked,
      parts.flatMap(({ words }) => words),
    ).length > 0;
  const isElsewhere =
    has(first.mention.after.slice(0, 1), 'in|at|on') &&
    shares(part.mention.after, first.mention.after) &&
    beyond(first.mention.after, part.words).length + namesIn(said).length > 0;
  if (asked.length === 0 || isElsewhere || !(isTheRest || (!another && (isFlipped ? isSame : isOpposite))))
    return undefined;
  ledger.model.cover([...wanted.words, ...part.mention.about.filter((word) => is(word, NOT))]);
  ledger.hear(others ? [others] : []);
  return ledger.restOf(wholes, parts, ledger.described(wanted));
}

/** Two have so much together, and one of them so much: what of the other? */
export function otherOfTwo(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const whole = only(all.filter(isTotal));
  const part = only(all.filter((entry) => entry !== whole));
  if (!whole?.deed || !part || part.isVague || has(wanted.words, TOTAL)) return undefined;
  const pair = [whole.mention.clause, ...ledger.silent].find(
    ({ words }) => has(words, 'and') && shares(part.doer, words),
  );
  const asked = beyond(wanted.words, [...part.words, ...wanted.noun]);
  const isTheOther =
    has(wanted.words, 'the other') || (asked.length > 0 && beyond(asked, pair?.words ?? []).length === 0);
  const isOneDeed = isDeed(whole.deed, part) || is(part.deed, 'be');
  if (!pair || has(pair.subject, ',') || namesIn(pair.words).length > 2 || !isTheOther || !isOneDeed) return undefined;
  return ledger.restOf([whole], [part], ledger.described(wanted));
}

/** States that amounts, one of them a "some", make up the total that the story gives. */
export function stateTotal(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): boolean {
  const total = only(all.filter((entry) => isTotal(entry) && !entry.isVague));
  const parts = all.filter((entry) => entry !== total);
  if (!total?.deed || parts.length < 2) return false;
  const doers = namesIn(total.doer);
  const isList = parts.every(({ mention }) => mention.clause === parts[0]?.mention.clause);
  const isPart = (entry: Entry): boolean =>
    (isDeed(total.deed as Word, entry) || (isList && isState(total.deed) && is(entry.deed, `${GAINS}|${BUYS}`))) &&
    (doers.length === 0 || namesIn(entry.doer).every((name) => doers.includes(name))) &&
    beyond(total.noun.slice(0, total.noun.indexOf(headOf(total.noun) as Word)), entry.words).length === 0;
  if (!parts.every(isPart)) return false;
  const description = ledger.described(wanted);
  const sizes = parts.map((entry) => ledger.labelled(entry, parts, description));
  ledger.model.state({
    kind: 'total',
    parts: sizes,
    whole: ledger.sizeOf(total, { ...ledger.described(total), isTotal: true }),
  });
  return true;
}
