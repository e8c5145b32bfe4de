import { CALENDAR, COMPANIONS, CONTAINERS, FEMALE, MALE } from '../lexicon/classes.js';
import { isLength, isMoney } from '../syntax/mentions.js';
import { beyond, contentOf, has, is, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { BUYS, COMES, FALLS, GAINS, GOES, HANDS_OVER, isState, LOSSES, RISES, TAKES_OVER } from './deeds.js';
import type { Entry } from './entries.js';

export type Effect = 'rises' | 'falls' | 'state';

/** Whose amount a story follows. */
export interface Holder {
  readonly words: Words;
  /** All that is said of the amount where it is first spoken of. */
  readonly about: Words;
  /** A shelf or a jug, whose amount changes whoever takes from it. */
  readonly isPlace: boolean;
  /** The question only asks how much is left, so that what guests eat is gone too. */
  readonly isUnnamed: boolean;
}

const KIN = `${MALE}|${FEMALE}|${COMPANIONS}`;
const SPOILT = 'rotten|spoilt|spoiled|bad|broken|damaged|cracked|defective|faulty|absent|sick|burnt|bruised';
const PUTS_IN = 'put|place|plant|add|pour|stack|store';
const TAKES_OUT = 'take|remove|pour|pump|drain|cut|saw|trim';
const USES_UP = 'eat|drink|use|remove|spill';

/** Ann is one of Ann and Bo, but her brother is not Ann. */
export function isHolder(doer: Words, { words, about }: Holder): boolean {
  const [theirs, ours] = [namesIn(doer), namesIn(words)];
  if (has(doer, KIN) !== has(words, KIN) && !(theirs.length > 0 && ours.length > 1)) return false;
  return ours.length > 0
    ? theirs.length > 0 &&
        theirs.every((name) => ours.includes(name)) &&
        beyond(doer, [...words, ...about]).length === 0
    : shares(doer, words) && beyond(doer, about).length === 0;
}

/** Whether one of the words that come after these stands for the holder, who is not the doer. */
function namesHolder(words: Words, leads: string, holder: Words): boolean {
  return words.some(
    (word, at) =>
      is(words[at - 1], leads) &&
      (/^(?:him|her|me)$/.test(word.text) || shares([word], holder)) &&
      words[at + 1]?.class !== 'open' &&
      !is(words[at + 1], "'s"),
  );
}

/** What a deed does to the amount in a place, whoever does it. */
function effectInPlace(
  { about, isPlace }: Holder,
  { deed, mention: { noun, before, after } }: Entry,
): Effect | undefined {
  if (isPlace && is(deed, 'pour') && is(after[0], 'into') && is(after[1], 'a') && has(about, 'hold|contain'))
    return 'falls';
  const isElsewhere = beyond(is(after[0], 'for') ? [] : after, about).some(
    ({ text }) => !CALENDAR.has(text) && text !== 'end',
  );
  const isHere = (ways: string): boolean => has(after, ways) && (shares(after, about) || has(after, 'it'));
  if (isElsewhere || has(after, 'another')) return undefined;
  if (is(deed, TAKES_OUT) && (isHere('from|out of|off') || has([...before, ...after.slice(-1)], 'out|off')))
    return 'falls';
  if (isPlace && is(before.at(-1), 'out') && is(deed, 'scoop|spoon|dish|siphon|draw|let|pull|give|hand'))
    return 'falls';
  // "A jar holds 50" may say how many it has room for.
  if (
    is(deed, PUTS_IN) &&
    !has(about, 'hold') &&
    (isHere('in|into|on|to') || has([...before, ...noun, ...after], 'more|another'))
  )
    return 'rises';
  return isPlace && is(deed, USES_UP) ? 'falls' : undefined;
}

/** Whether it is the amount itself that is got: "got $5", but not "got a book for $5" or "got a $5 haircut". */
function isObject({ deed, unit, mention: { before, noun } }: Entry): boolean {
  const between = before.includes(deed as Word) ? before.slice(before.indexOf(deed as Word) + 1) : [];
  const named = [...between, ...(unit && is(between.at(-1), 'a|an') ? noun.slice(-1) : [])];
  return (
    !is(between.at(-1), 'for') &&
    contentOf(named).every(
      (word) =>
        word.class !== 'open' ||
        CALENDAR.has(word.text) ||
        is(word, `${CONTAINERS}|gift|bonus|prize|reward|profit|allowance|tip|check|additional|extra|note`),
    )
  );
}

function effectOfOwnDeed(holder: Holder, entry: Entry, words: Words): Effect | undefined {
  const { deed, mention } = entry;
  const isOfAccount = has(holder.about, 'account|balance|bank');
  if (is(mention.before.at(-1), 'to|from')) return is(deed, `${RISES}|${FALLS}|go`) ? 'state' : undefined;
  if (is(deed, `${RISES}|${FALLS}`)) {
    const isOfDepth = isLength(entry) && has(holder.about, 'below|under|underwater|deep|depth');
    return is(deed, RISES) === isOfDepth || has(words, 'down') ? 'falls' : 'rises';
  }
  if (
    is(deed, `${GAINS}|${BUYS}`) &&
    !entry.factors &&
    !isObject(entry) &&
    !(isMoney(entry) && is(deed, `earn|${BUYS}`))
  )
    return is(mention.before.at(-1), 'for') && is(deed, `get|${BUYS}`) && has(mention.before.slice(-3, -2), 'a|an')
      ? 'falls'
      : undefined;
  if (is(deed, BUYS)) return isMoney(entry) ? 'falls' : has(mention.after.slice(0, 2), 'of them') ? undefined : 'rises';
  if (is(deed, 'sell')) return isMoney(entry) ? 'rises' : 'falls';
  if (is(deed, 'deposit|withdraw')) return !isOfAccount ? undefined : is(deed, 'deposit') ? 'rises' : 'falls';
  if (is(deed, 'write') && has(words, 'check|cheque')) return 'falls';
  if (has(words, 'away|rid|off|out|back')) {
    const isParted = is(deed, 'give|throw|get|toss')
      ? has(words, 'away|rid')
      : is(deed, 'cut|saw|trim') && has(words, 'off');
    return isParted || (is(deed, 'give|hand|pass') && has(words, 'out')) ? 'falls' : undefined;
  }
  if (is(deed, 'be|get') && has(words, 'give|pay')) return undefined;
  if (is(deed, 'give|pay') && has(mention.before, 'be give|be pay|get pay')) return 'rises';
  // What is saved may be gained, or only put aside, and what is added may be added to something else.
  if ((is(deed, 'save') && !entry.factors) || (is(deed, GAINS) && has(words, 'of it|of them')))
    return has(words, 'more|another') ? 'rises' : undefined;
  if (is(deed, GAINS) && has(words, is(deed, 'bake|make') ? 'into|in a' : 'into') && !is(deed, 'add')) return undefined;
  if (is(deed, 'add|put|place') && has(words, 'to|in|into|on')) return effectInPlace(holder, entry);
  return is(deed, GAINS) ? 'rises' : is(deed, LOSSES) ? 'falls' : isState(deed) ? 'state' : undefined;
}

/** What an entry plainly does to a holder's amount. `apart` is another's amount, and undefined is past telling. */
export function effectOn(holder: Holder, entry: Entry): Effect | 'apart' | undefined {
  const { deed, doer, mention } = entry.factors?.count.deed === entry.deed ? (entry.factors?.count ?? entry) : entry;
  const words = [...mention.before, ...mention.after];
  // "Sold the remaining 36" tells what there was by then.
  if ((!deed && entry.isVague) || has(mention.before.slice(-2), 'the remaining')) return 'state';
  if (entry.isSubject) {
    const own = [...mention.after, ...(deed ? [deed] : [])];
    if (has(own, GOES) && !has(own, 'be leave')) return has(own, COMES) ? undefined : 'falls';
    return has(own, COMES) ? 'rises' : is(mention.clause.verb, 'be|remain') || isState(deed) ? 'state' : undefined;
  }
  if (
    doer.length === 0
      ? !holder.isPlace || !has(mention.clause.subject, 'he|she|they|we|i|you') || is(deed, `${RISES}|${FALLS}`)
      : isHolder(doer, holder)
  )
    return namesIn(holder.words).length > 1 && shares(mention.after, holder.words)
      ? undefined
      : effectOfOwnDeed(holder, entry, words);
  if (is(deed, HANDS_OVER) && namesHolder(words, `${HANDS_OVER}|to`, holder.words) && !has(words, 'back'))
    return 'rises';
  if (is(deed, TAKES_OVER) && namesHolder(words, 'from', holder.words) && !isMoney(entry)) return 'falls';
  if (isState(deed)) return doer.length > 0 && !holder.isPlace && !shares(holder.words, words) ? 'apart' : undefined;
  if (
    holder.isUnnamed &&
    is(deed, 'eat|drink') &&
    is(mention.clause.subject[0], 'his|her|their|the') &&
    mention.after.length === 0
  )
    return 'falls';
  return namesIn(holder.words).length === 0 ? effectInPlace(holder, entry) : undefined;
}

/** Where a story goes on to "the rest", whatever else was done with some of them has taken those away. */
export function isPutAside(holder: Holder, entry: Entry): boolean {
  const { deed, doer, mention, isSubject } = entry;
  const effect = effectOn(holder, entry);
  const isOwn =
    doer.length === 0 ||
    isHolder(doer, holder) ||
    (namesIn(doer).length === 0 && !has(doer, KIN) && has(mention.after.slice(0, 2), 'of them'));
  if (
    !isOwn ||
    is(mention.before.at(-1), 'them') ||
    has([...mention.before, ...mention.after], 'more|another|new|extra|back|to buy|to get|will|want')
  )
    return false;
  return effect
    ? isSubject && effect === 'state' && has(mention.after, SPOILT)
    : !is(deed, `${GAINS}|${TAKES_OVER}|need|cost|see|count|withdraw|owe`);
}
