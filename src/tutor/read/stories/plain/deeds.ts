import { isLength, isMoney, type Thing } from '../syntax/mentions.js';
import { has, indexOf, is, keyOf, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import type { Entry } from './entries.js';

export type Effect = 'rises' | 'falls' | 'state';

const GAINS =
  'get|receive|find|win|gain|earn|pick|collect|add|bake|make|catch|gather|harvest|harvested|inherit|deposit|save|babysit';
const LOSSES =
  'withdraw|lose|spend|eat|drink|use|give|remove|donate|break|pay|lend|delete|deleted|discard|discarded|spill|spilled|pop|popped';
const STATES = 'have|be|own|start|begin|contain|hold|end|keep|weigh';
const COMES =
  'come in|get on|get in|arrive|join|come|board|boarded|enter|entered|be add|be born|hatch|hatched|move in|walk in';
const GOES = `get down|get off|get out|fly away|run away|swim away|go home|leave|die|died|melt|melted|pop|popped|escape|escaped|break|rot|rotted|
  quit|drop out|move away|be send|be ship|be shipped|be sell|be eat|be use|be lose|be remove|be break`;
const SPOILT = 'rotten|spoilt|spoiled|bad|broken|damaged|cracked|defective|faulty|absent|sick|burnt|bruised';
const HANDS_OVER = 'give|pay|lend|send|hand|handed';
const TAKES_OVER = 'take|buy|borrow|steal';

/** Verbs that a question may use for one another. */
const ALIKE: readonly (readonly [verbs: string, of: (thing: Thing) => boolean])[] = [
  ['spend|pay|buy|cost|purchase|order|pick', isMoney],
  ['earn|make|get|receive|collect|raise|sell', isMoney],
  ['get|receive|earn|win|gain|score', (thing) => !isMoney(thing)],
  ['buy|purchase', () => true],
  ['use|need|take|require|call', (thing) => !isMoney(thing)],
  ['have|be|own|contain|hold', () => true],
];
const MOVES = 'drive|ride|run|walk|fly|swim|cycle|jog|row|sail|travel|go|hike|hiked|bike|biked';

export const isState = (verb: Word | undefined): boolean => is(verb, STATES);

/** Whether what an entry tells of is what a question's verb asks about. */
export function isDeed(asked: Word, entry: Entry): boolean {
  const { deed } = entry;
  if (!deed) return false;
  if (keyOf(asked) === keyOf(deed)) return true;
  // "Sold for $5" is earned, but "bought for $5" is not, and money that is "got" may be a gift.
  if (is(asked, 'sell|buy|order|purchase') && isMoney(entry)) return false;
  if (is(asked, 'travel|go|cover') && isLength(entry)) return is(deed, MOVES);
  return ALIKE.some(([verbs, of]) => of(entry) && is(asked, verbs) && is(deed, verbs));
}

const isHolder = (words: Words, holder: Words): boolean =>
  namesIn(holder).length > 0 ? namesIn(words).join() === namesIn(holder).join() : shares(words, holder);

/** Whether one of the words that come after these stands for the holder, who is not the doer. */
function namesHolder(words: Words, leads: string, holder: Words): boolean {
  return words.some(
    (word, at) =>
      is(words[at - 1], leads) &&
      (word.text === 'him' || word.text === 'her' || word.text === 'me' || shares([word], holder)) &&
      words[at + 1]?.class !== 'open' &&
      !is(words[at + 1], "'s"),
  );
}

/** What an entry does to the amount that a holder has. `apart` is another's amount, and undefined is past telling. */
export function effectOn(holder: Words, entry: Entry, leavesRest: boolean): Effect | 'apart' | undefined {
  const effect = plainEffectOn(holder, entry);
  const { deed, doer, mention, isSubject } = entry;
  // Where a story goes on to "the rest", whatever else was done with some of them has taken those away.
  const isOwn = holder.length === 0 || doer.length === 0 || isHolder(doer, holder);
  const isPutAside =
    leavesRest &&
    isOwn &&
    !has([...mention.before, ...mention.after], 'more|another|new|extra|back|to buy|to get|will|want');
  const isDescribed = isSubject && effect === 'state' && has(mention.after, SPOILT);
  return isPutAside &&
    (isDescribed || (effect === undefined && !is(deed, `${GAINS}|${TAKES_OVER}|need|cost|see|count`)))
    ? 'falls'
    : effect;
}

function plainEffectOn(holder: Words, entry: Entry): Effect | 'apart' | undefined {
  const { deed, doer, mention } = entry.factors?.count.deed === entry.deed ? (entry.factors?.count ?? entry) : entry;
  const words = [...mention.before, ...mention.after];
  if (entry.isSubject) {
    if (has(words, GOES) && !has(words, 'be leave')) return has(words, COMES) ? undefined : 'falls';
    return has(words, COMES) ? 'rises' : isState(deed) || has(words, 'remain|be leave') ? 'state' : undefined;
  }
  if (holder.length > 0 && doer.length > 0 && !isHolder(doer, holder)) {
    if (is(deed, HANDS_OVER) && namesHolder(words, `${HANDS_OVER}|to`, holder) && !has(words, 'back')) return 'rises';
    if (is(deed, TAKES_OVER) && namesHolder(words, 'from', holder) && !isMoney(entry)) return 'falls';
    return isState(deed) && !shares(holder, words) && !shares(holder, doer) ? 'apart' : undefined;
  }
  if (is(mention.before.at(-1), 'to|from')) return undefined;
  if (is(deed, 'buy|purchase|order')) return isMoney(entry) ? 'falls' : 'rises';
  if (is(deed, 'sell')) return isMoney(entry) ? 'rises' : 'falls';
  if (indexOf(words, 'away|rid|off|out|back') >= 0)
    return is(deed, 'give|throw|get|toss|tossed') && has(words, 'away|rid') ? 'falls' : undefined;
  if (is(deed, 'be|get') && has(words, 'give|pay')) return undefined;
  if (is(deed, 'give|pay') && has(mention.before, 'be give|be pay|get pay')) return 'rises';
  // What is saved or banked may be gained, or only put aside.
  if (is(deed, 'save|deposit') || (is(deed, GAINS) && has(words, 'of it|of them')))
    return has(words, 'more|another') ? 'rises' : undefined;
  return is(deed, GAINS) ? 'rises' : is(deed, LOSSES) ? 'falls' : isState(deed) ? 'state' : undefined;
}

/** Whether a verb tells of a gain or a loss. */
export const isChange = (verb: Word | undefined): boolean =>
  is(verb, `${GAINS}|${LOSSES}|${COMES}|${GOES}|${HANDS_OVER}|${TAKES_OVER}|sell|purchase|throw|put|share|return`);
