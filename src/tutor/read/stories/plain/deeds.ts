import { isLength, isMoney, type Thing } from '../syntax/mentions.js';
import { has, is, keyOf, type Word } from '../syntax/words.js';
import type { Entry } from './entries.js';

export const GAINS =
  'get|receive|find|win|gain|earn|pick|collect|add|bake|make|catch|gather|harvest|inherit|save|babysit|download|score';
export const LOSSES = 'lose|spend|eat|drink|use|give|remove|donate|break|pay|lend|delete|discard|spill|pop|waste';
export const RISES = 'rise|increase|warm|grow|climb|ascend';
export const FALLS = 'fall|drop|decrease|cool|descend|dive|shrink|sink';
const STATES = 'have|be|own|start|begin|contain|hold|end|keep|weigh';
/** Ways of being in a place. */
export const STAYS = 'sitting|standing|swimming|riding|waiting|playing|living|lying|grazing|hanging';
export const COMES =
  'come in|get on|get in|arrive|join|come|board|enter|be add|be born|hatch|move in|walk in|be return|be deliver|fly in';
export const GOES = `get down|get off|get out|fly away|fly off|run away|swim away|go home|leave|die|melt|pop|escape|break|rot|leak|spill|evaporate|
  quit|drop out|move away|be send|be ship|be sell|be eat|be use|be lose|be remove|be break|be borrow|be lend|checked out`;
export const HANDS_OVER = 'give|pay|lend|send|hand';
export const TAKES_OVER = 'take|buy|borrow|steal';
export const BUYS = 'buy|purchase|order';
export const MOVES = 'drive|ride|run|walk|fly|swim|cycle|jog|row|sail|travel|go|hike|bike|crawl|cover';

/** Verbs that a question may use for one another. */
const ALIKE: readonly (readonly [verbs: string, of: (thing: Thing) => boolean])[] = [
  ['spend|pay|buy|cost|purchase|order|pick', isMoney],
  ['earn|make|get|receive|collect|raise|sell', isMoney],
  ['get|receive|earn|win|gain|score', (thing) => !isMoney(thing)],
  ['buy|purchase', () => true],
  ['use|need|take|require|call', (thing) => !isMoney(thing)],
  ['have|be|own|contain|hold', () => true],
];

export const isState = (verb: Word | undefined): boolean => is(verb, STATES);

/** Whether what an entry tells of is what a question's verb asks about. */
export function isDeed(asked: Word, entry: Entry): boolean {
  const { deed } = entry;
  if (!deed) return false;
  if (keyOf(asked) === keyOf(deed)) return true;
  // "Sold for $5" is earned, but "bought for $5" is not, and money that is "got" may be a gift.
  if (is(asked, `sell|${BUYS}`) && isMoney(entry)) return false;
  if (is(deed, 'be') && isMoney(entry) && entry.factors)
    return is(asked, 'cost|pay|spend') && !has(entry.factors.rate.words, 'wage|salary|pay|allowance|income');
  if (is(asked, 'travel|go|cover') && isLength(entry)) return is(deed, MOVES);
  return ALIKE.some(([verbs, of]) => of(entry) && is(asked, verbs) && is(deed, verbs));
}

/** Whether a verb tells of a gain or a loss. */
export const isChange = (verb: Word | undefined): boolean =>
  is(
    verb,
    `${GAINS}|${LOSSES}|${RISES}|${FALLS}|${COMES}|${GOES}|${HANDS_OVER}|${TAKES_OVER}|${BUYS}|sell|throw|put|share|return|deposit|withdraw`,
  );
