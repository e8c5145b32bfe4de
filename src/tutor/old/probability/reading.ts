import { Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { type Mention, takeDevices } from './devices.js';
import { essenceOf } from './essence.js';
import { readEvent } from './events.js';
import { COIN, type Device, deck, die, type Event, type Experiment, LETTERS, span } from './experiment.js';
import { normalised, singular, TAKE, THING, THROW } from './vocabulary.js';

export interface Question {
  readonly experiment: Experiment;
  readonly event: Event;
  readonly notices: readonly string[];
}

export const MENTIONS_CHANCE = /\b(?:pro[bp]\w*|chances?|likel\w+|relative frequency)\b|\bpr? ?\(/i;

const HARMLESS =
  'he she you we i they his her them there when from in into on at out random randomly then fair contains contain containing holds holding having bag box jar urn hat bowl basket drawer container class group spinner wheel divided split equal equally sized likely suppose theoretical placed put mixed shuffled well thoroughly inside consists up single to me give state write down';
const VERB = `(?:${TAKE}|${THROW})`;
const PASSIVE = `(?:(?:is|are|was|were) )?(?:(?:then|randomly|now) )*`;

type Replacement = 'with' | 'without' | undefined;

const IT = `(?: (?:it|them|the first(?: ${THING})?|the ${THING}))?`;
const PUT_BACK = `(?:(?:replac(?:ement|ed|es|ing|e)|return(?:ed|s|ing)?)${IT}|(?:put(?:s|ting)?|placed)${IT} back)`;

function takeReplacement(words: Words): Replacement[] {
  const subject = `(?:the first(?: ${THING})? is )?`;
  const without = words.takeAll(
    new RegExp(
      `\\b${subject}(?:without|(?:does |do )?not|no|never)(?: being)? ${PUT_BACK}|\\b(?:kept|(?:keep|eat)s? (?:it|them)|eaten|set aside)\\b`,
    ),
  );
  const replaced = words.takeAll(new RegExp(`\\b${subject}${PUT_BACK}(?: (?:each time|after each draw))?`));
  return [...without.map((): Replacement => 'without'), ...replaced.map((): Replacement => 'with')];
}

/** What the text says apart from the event. */
interface Setup {
  readonly mentions: readonly Mention[];
  /** How many times each device is used, if that is said. */
  readonly repeats?: number;
  readonly replacement: Replacement;
  readonly areInTurn: boolean;
}

function readSetup(request: Request, text: string, implied: Device | undefined): Setup | undefined {
  const words = new Words(request, text);
  words.takeAll(
    /\bwithout looking\b|\b(?:its|the) colour (?:is )?(?:noted|recorded)\b|\b(?:notes|records) (?:its|the) colour\b/,
  );
  // One more thing of unknown kind changes what the bag holds.
  if (new RegExp(`\\b(?:a|1|another) ${THING} ${PASSIVE}(?:put|placed) in`).test(text)) return undefined;
  const mentions = takeDevices(words);
  if (!mentions) return undefined;
  const replacements = new Set(takeReplacement(words));
  const isDrawn = (mentions.length > 0 ? mentions.map(({ device }) => device) : [implied]).some(
    (device) => device?.kind === 'bag' || device?.kind === 'deck',
  );
  const atOnce = words.take(/\b(?:at once|at the same time|together|simultaneously)\b/);
  if (isDrawn && !replacements.has('with') && (atOnce || /\bdeal/.test(text))) replacements.add('without');
  if (isDrawn && atOnce && replacements.has('with')) return undefined;
  const inTurn = words.take(
    /\b(?:1 (?:after (?:another|the other)|at a time|by 1)|in succession|successively|in a row|consecutively)\b/,
  );
  const another = words.take(
    new RegExp(`\\b(?:another|a second)(?: time| ${THING}| 1)?(?! (?:dic?e|coin|spinner|bag))|\\bagain\\b`),
  );
  const times = words.takeAll(
    /\b(\d+) (?:times?|(?:(?:fair|consecutive|coin|dice|die) )*(?:tosses|toss|flips?|rolls?|throws?|spins?|draws?|picks?))\b|\bonce\b/,
  );
  const drawn = isDrawn
    ? words.takeAll(
        new RegExp(
          `\\b(\\d+)(?: of (?:them|these|the ${THING})| ${THING})? ${PASSIVE}${TAKE}|\\b${TAKE}(?: out)?(?: at random)? (\\d+)\\b`,
        ),
      )
    : [];
  const counts = new Set([...times, ...drawn].map(([, before, after]) => Number(before ?? after ?? 1)));
  if (another && [...counts].some((count) => count !== 1)) return undefined;
  // "A card is drawn … a card is drawn" is two draws, not one said twice.
  const singles = words.takeAll(new RegExp(`\\ba ${THING} ${PASSIVE}${TAKE}|\\b${TAKE}(?: out)? a ${THING}`));
  const verbs = words.takeAll(new RegExp(`\\b${VERB}`));
  if (singles.length + drawn.length + verbs.length > Math.max(1, mentions.length) + (another ? 1 : 0)) return undefined;
  const nouns = words.takeAll(new RegExp(`\\b${THING}`));
  words.takeAll(/\b(?:the|same) (?:dice|die|coins?|deck|pack)\b|\bcoin\b/);
  if (counts.size > 1 || replacements.size > 1 || !words.finished(HARMLESS)) return undefined;
  if (nouns.length > 0 && mentions.every(({ device }) => device.kind === 'coin') && mentions.length > 0)
    return undefined;
  if (/\b(?:a|another) (?:bag|box|jar|urn|spinner)\b.*\b(?:a|another) (?:bag|box|jar|urn|spinner)\b/.test(text))
    return undefined;
  const [replacement] = replacements;
  const [repeats = singles.length > 0 && !replacement ? 1 : undefined] = another ? [2] : counts;
  return { mentions, repeats, replacement, areInTurn: Boolean(inTurn ?? another) || times.length > 0 };
}

/** The device that goes without saying in "rolling a 6", "three heads" or "drawing an ace". */
function impliedBy(text: string): Device | undefined {
  if (/\b(?:head|tail)s?\b/.test(text)) return COIN;
  if (/\b(?:ace|king|queen|jack|spade|heart|diamond|club)s?\b|\b(?:face|red|black) cards?\b/.test(text)) return deck();
  return /\broll|\bdic?e\b/.test(text) ? die(6) : undefined;
}

/** The lists of trials that the setup allows. There are several only if it gives no number. */
function trialsOf({ mentions, repeats }: Setup): { trials: Device[]; isCounted: boolean }[] {
  const [only, second] = mentions;
  const copies = (device: Device, count: number): Device[] =>
    span(1, Math.min(count, LETTERS.length + 1)).map(() => device);
  if (!only) return [];
  if (second)
    return (repeats ?? 1) === 1
      ? [{ trials: mentions.flatMap(({ device, count = 1 }) => copies(device, count)), isCounted: true }]
      : [];
  const { device, count } = only;
  if (count !== undefined && count !== 1)
    return (repeats ?? 1) === 1 ? [{ trials: copies(device, count), isCounted: true }] : [];
  if (repeats !== undefined) return [{ trials: copies(device, repeats), isCounted: true }];
  return span(1, LETTERS.length).map((guess) => ({ trials: copies(device, guess), isCounted: false }));
}

/** Whether the event speaks of other things than the setup does, as "a red cube" does of a bag of balls. */
function isAboutOthers(eventText: string, setupText: string): boolean {
  const nounsIn = (text: string): string[] => (text.match(new RegExp(`\\b${THING}`, 'g')) ?? []).map(singular);
  const known = nounsIn(setupText).filter((noun) => noun !== 'number');
  const isVague = /^(?:number|integer|item|student|pupil|child|children|person|people|fruit|section|sector|part)$/;
  return (
    (known.length > 0 && nounsIn(eventText).some((noun) => !known.includes(noun) && !isVague.test(noun))) ||
    /\bnumber(?:ed)? cards?\b/.test(eventText)
  );
}

function readSplit(request: Request, eventText: string, setupText: string): Question | undefined {
  const usual = impliedBy(`${eventText} ${setupText}`);
  const stated = readSetup(request, setupText, usual);
  if (!stated || isAboutOthers(eventText, setupText)) return undefined;
  const implied = stated.mentions.length === 0 ? usual : undefined;
  const counted = /\b(\d+) (?:dice|coins)\b/.exec(eventText)?.[1];
  const hasBoth = implied === COIN && /\broll/.test(eventText) && /\b(?:flip|toss)/.test(eventText);
  const setup = hasBoth
    ? { ...stated, mentions: [{ device: COIN }, { device: die(6) }] }
    : implied
      ? {
          ...stated,
          mentions: [
            {
              device: implied,
              count:
                counted && !/(?:least|most|than|exactly) \d+ (?:dice|coins)/.test(eventText)
                  ? Number(counted)
                  : undefined,
            },
          ],
        }
      : stated;
  const essence = essenceOf(eventText);
  for (const { trials, isCounted } of trialsOf(setup)) {
    const [device] = trials;
    if (!device || trials.length > LETTERS.length) return undefined;
    const notices: string[] = [];
    const areThrownTogether = device.kind === 'die' && (setup.mentions[0]?.count ?? 1) > 1;
    const event = readEvent(essence, { trials, isCounted, areThrownTogether, notices });
    if (!event) continue;
    // One die cannot have been meant to show a 7, or a total.
    if (
      implied?.kind === 'die' &&
      trials.length === 1 &&
      !device.outcomes.some((outcome) => event.holds([outcome])) &&
      !/\bdie\b/.test(eventText)
    )
      return undefined;
    if (
      trials.length === 1 &&
      !isCounted &&
      new RegExp(`\\b(?!numbers)${THING}(?<=s)|\\bdice\\b(?<!a dice)`).test(eventText)
    )
      return undefined;
    const isDrawn = (device.kind === 'bag' || device.kind === 'deck') && trials[1] === device;
    if (setup.replacement && !isDrawn) return undefined;
    if (isDrawn && !setup.replacement) {
      if (setup.areInTurn || /\b(?:then|followed|first|second|row|times|consecutive)\b/.test(eventText))
        return undefined;
      notices.push('Nothing is said about putting back, so they are taken together: without replacement.');
    }
    const isIndependent = !isDrawn || setup.replacement === 'with';
    if (!isIndependent && trials.length > device.outcomes.length) return undefined;
    if (/vowel|consonant/.test(essence) && device.outcomes.some(({ name }) => name === 'Y'))
      notices.push('Y is counted as a consonant.');
    return { experiment: { trials, isIndependent }, event, notices };
  }
  return undefined;
}

const CLAUSE = '[^.?;]+?';
const DEVICE = `(?:dic?e|coins?|spinners?|${THING})`;

/** Moves the setup out of the middle of the event, as in "probability of rolling 2 dice and getting a double". */
const withSetupFirst = (text: string): string =>
  text
    .replace(
      new RegExp(`(probability ${CLAUSE}),? (?:and )?((?:not |without )?${PUT_BACK}),? (?:and then|then|and) `),
      '; $2 ; $1 then ',
    )
    .replace(
      new RegExp(
        `probability of (${THROW} (?:a|\\d+) (?:[\\w-]+ ){0,2}${DEVICE}(?: \\d+ times)?) and (?=getting|having|it )`,
      ),
      '; $1 ; probability of ',
    )
    .replace(
      new RegExp(
        `probability (?:that )?(a ${THING} (?:randomly )?${TAKE}(?: at random)? from ${CLAUSE}) (is|will be) `,
      ),
      '; $1 ; probability it $2 ',
    );

/** The event follows "probability of". Where it ends is found by trying the longest first: all else must be setup. */
export function readQuestion(request: Request): Question | undefined {
  const text = withSetupFirst(normalised(request.text));
  const [before, after, more] = text.split(/(?<!\bword:? ["“']?)\bprobability\b(?: (?:of|that|for|to)\b|:)?/);
  if (before === undefined || after === undefined || more !== undefined) return undefined;
  const [sentence = ''] = after.split(/[?;]|\.(?!\d)/);
  const ends = [
    ...sentence.matchAll(/,? (?=(?:when|if|with|without|from|in|on|out of|using|by|at|and)\b)|, |\(|$/g),
  ].map(({ index }) => index);
  for (const end of ends.toReversed()) {
    const rest = after.slice(end).replace(/^,? (?:using|by)\b/, ' ');
    // "In a row" belongs to the event, and so does what follows "and", unless it is about putting back.
    if (/^,? (?:and (?!(?:not )?(?:replac|put))|in a row|in succession)/.test(rest)) continue;
    const question = readSplit(request, after.slice(0, end).trim(), `${before} ; ${rest}`);
    if (question) return question;
  }
  return undefined;
}
