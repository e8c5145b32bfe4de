import type { Expr } from '../../../../expr/tree.js';
import { wordSet } from '../../../../support/text.js';
import type { Convention, Span } from '../../../problem.js';
import { holds } from '../../../solve/chance/events.js';
import { type Device, experimentOf, LETTERS, span, type Trials } from '../../../solve/chance/experiment.js';
import type { Construction, Meaning, Want } from '../../meaning.js';
import { count } from '../../numbers.js';
import { anyOf, Input, maybe, type Parse, Parser, several, where } from '../../parser.js';
import { say } from '../../pattern.js';
import { COLLECTIVE_NOUNS } from '../../stories/lexicon/classes.js';
import { isPlural, singular } from '../../stories/lexicon/inflection.js';
import type { Token } from '../../tokens.js';
import { thrown } from './devices.js';
import { eventOfOne, eventOfSeveral } from './events.js';
import { acting, note, notesIn, replacement, type Told, told } from './trials.js';
import { COLOURS, chanceWord, said, take, toss } from './words.js';

type Placed = Told & { readonly span: Span };

/** Nouns that may stand for the things of any experiment. */
const VAGUE = wordSet('number integer item section sector part result outcome value');
const isVague = (noun: string): boolean =>
  VAGUE.has(noun) || (COLLECTIVE_NOUNS.has(noun) && !/^(?:coin|total)$/.test(noun));

/** The words that only make an event a sentence. */
const filler = anyOf(
  take,
  toss,
  say`(land~|landed|landing|stop~|stopping [on] | come~|coming|turn~|turning up | on [the] top | face|facing up | get~|getting|got|obtain~|obtained|obtaining)`,
  say`(show~|shown|showing|appear~|appearing|occur~|occurring|have|having|has|bear~|be|being|is|are|was|were|will|would|do|does|'s|'re)`,
  say`(the|this|that|which|it|he|she|you|we|i|they|there | of them | randomly | at random | out|coloured|colored|numbered|playing|"|“|”|')`,
);

/** The tokens of an event without those words, and without the nouns that the experiment has given its things. */
function withoutFiller(tokens: readonly Token[], nouns: readonly string[], names: ReadonlySet<string>): Token[] {
  const input = new Input(tokens);
  const kept: Token[] = [];
  const isName = (word = ''): boolean => names.has(singular(word)) || COLOURS.has(word);
  for (let at = 0; at < tokens.length; ) {
    const [token, before] = [tokens[at] as Token, tokens[at - 1]?.text ?? ''];
    const isLetter =
      nouns.includes('letter') &&
      /^[A-Z]$/.test(token.written) &&
      /^(?:letter|an?|or|is|the|["“'])?$|ing$/.test(before);
    const standsForThing =
      /^ones?$/.test(token.text) &&
      (isName(before) || /^(?:first|second|other|another)$/.test(before)) &&
      !isName(tokens[at + 1]?.text);
    const isActor = /^[A-Z][a-z]+$/.test(token.written) && acting.at(input, at + 1).length > 0;
    const isNoun =
      !isName(token.text) && (isActor || nouns.includes(singular(token.text)) || isVague(singular(token.text)));
    const end = isLetter
      ? at
      : Math.max(isNoun || standsForThing ? at + 1 : at, ...filler.at(input, at).map((parse) => parse.end));
    if (end === at) kept.push(isLetter ? { ...token, text: `'${token.written}'` } : token);
    at = Math.max(end, at + 1);
  }
  return kept.filter(({ text }, at) => !/^an?$/.test(text) || !/^an?$/.test(kept[at + 1]?.text ?? ''));
}

/** The devices that go without saying in "rolling a 6", "three heads" or "drawing an ace". */
function impliedBy(input: Input, event: readonly Token[]): Placed[] {
  const words = event.map(({ text }) => text).join(' ');
  const place = { span: [0, 0] } as const;
  const dice = /(?<!(?:least|most|than|exactly) )\b(\w+) (?:dice|coins)\b/.exec(words)?.[1];
  const number = count.at(new Input(event.filter(({ text }) => text === dice)), 0)[0]?.value;
  const isRolled = input.tokens.some(({ text }) => /^(?:roll|dic?e$)/.test(text));
  const die = { ...place, mention: { device: 'die', count: number } } as const;
  if (/\b(?:head|tail)s?\b/.test(words)) {
    const coin = { ...place, mention: { device: 'coin', count: number } } as const;
    return /\broll/.test(words) && /\b(?:flip|toss)/.test(words) ? [coin, die] : [coin];
  }
  if (/\b(?:ace|king|queen|jack|spade|heart|diamond|club)s?\b|\b(?:face|red|black) cards?\b/.test(words))
    return [{ ...place, mention: { device: 'deck', noun: 'card' } }];
  return isRolled ? [die] : [];
}

/** The lists of trials that the notes allow. There are several only if they give no number. */
function trialsFrom(notes: readonly Placed[]): { facts: Trials[]; isCounted: boolean }[] {
  const isSpun = said(notes, 'holder').includes('spinner');
  const [spinners = 1, anotherHolder] = notes
    .filter(({ holder }) => holder === (isSpun ? 'spinner' : 'bag'))
    .flatMap(({ newHolders }) => newHolders ?? []);
  const mentions = notes.flatMap(({ mention, span: place }) => {
    const isSpinner = mention?.device === 'spinner' || (mention?.device === 'bag' && isSpun);
    return mention
      ? { ...mention, span: place, ...(isSpinner && { device: 'spinner' as const, count: spinners }) }
      : [];
  });
  const [isAnother, singles] = [said(notes, 'isAnother').length > 0, said(notes, 'isSingle').length];
  const [told, otherwise] = new Set(said(notes, 'repeats'));
  const repeats = isAnother ? 2 : (told ?? (singles > 0 && said(notes, 'replacement').length === 0 ? 1 : undefined));
  // "A card is drawn … a card is drawn" is two draws, not one said twice.
  const isOverdone =
    said(notes, 'isAct').length > Math.max(1, mentions.length) + Number(isAnother) || (isAnother && (told ?? 1) !== 1);
  const isUnclear =
    anotherHolder !== undefined ||
    otherwise !== undefined ||
    mentions.filter(({ device }) => device === 'bag' || device === 'deck').length > 1;
  const [only, second] = mentions;
  if (
    !only ||
    isOverdone ||
    isUnclear ||
    (isSpun ? !mentions.some(({ device }) => device === 'spinner') : spinners > 1)
  )
    return [];
  const factOf = ({ noun: _, ...mention }: typeof only, number: number): Trials => ({
    kind: 'trials',
    ...mention,
    count: number,
  });
  if (second || (only.count ?? 1) !== 1)
    return (repeats ?? 1) === 1
      ? [{ facts: mentions.map((each) => factOf(each, each.count ?? 1)), isCounted: true }]
      : [];
  return (repeats === undefined ? span(1, LETTERS.length) : [repeats]).map((number) => ({
    facts: [factOf(only, number)],
    isCounted: repeats !== undefined,
  }));
}

/** Whether what is drawn stays out. Undefined if the request should have said, or says it of no draws. */
function staysOut(
  notes: readonly Placed[],
  trials: readonly Device[],
  event: Input,
  conventions: Convention[],
): boolean | undefined {
  const isDrawn = trials[1] === trials[0] && /^(?:bag|deck)$/.test(trials[0]?.device ?? '');
  const timings = said(notes, 'timing');
  const [way, other] = new Set([
    ...said(notes, 'replacement'),
    ...(isDrawn && timings.includes('together') ? ['without'] : []),
  ]);
  if (other || (way && !isDrawn)) return undefined;
  if (way || !isDrawn) return way === 'without';
  if (
    timings.length + said(notes, 'isAnother').length > 0 ||
    event.has('then', 'followed', 'first', 'second', 'row', 'times', 'twice', 'consecutive')
  )
    return undefined;
  conventions.push({ id: 'drawn-together' });
  return true;
}

function readEvent(input: Input, words: readonly Token[], stated: readonly Placed[]) {
  const implied = said(stated, 'mention').length > 0 ? [] : impliedBy(input, words);
  const notes = [...stated, ...implied];
  const nouns = said(said(notes, 'mention'), 'noun');
  const areOthers = nouns.length > 0 && said(notes, 'noun').some((noun) => !nouns.includes(noun) && !isVague(noun));
  // Whether an ace is a "number card" is not agreed.
  if (areOthers || words.some(({ text }, at) => /^number/.test(text) && /^card/.test(words[at + 1]?.text ?? '')))
    return undefined;
  for (const { facts, isCounted } of trialsFrom(notes)) {
    const { trials } = experimentOf(facts);
    const [device] = trials;
    if (!device) return undefined;
    const names = new Set(trials.flatMap(({ things = [] }) => things.map(({ name }) => name)));
    const event = new Input(withoutFiller(words, [...nouns, ...said(notes, 'noun')], names));
    const areThrownTogether =
      device.device === 'die' && facts.length === 1 && (said(notes, 'mention')[0]?.count ?? 1) > 1;
    for (const { value: reading, end, conventions: used = [] } of (trials.length > 1 ? eventOfSeveral : eventOfOne).at(
      event,
      0,
    )) {
      const conventions = [...used];
      const found =
        end === event.tokens.length ? reading({ trials, isCounted, areThrownTogether, conventions }) : undefined;
      if (!found) continue;
      // One die cannot have been meant to show a 7, and one draw gives no "marbles".
      const isMismeant =
        trials.length === 1 &&
        ((implied.length > 0 &&
          device.device === 'die' &&
          !event.has('die') &&
          !device.outcomes.some((outcome) => holds(found, [outcome]))) ||
          (!isCounted &&
            words.some(({ text }) => isPlural(text) && nouns.includes(singular(text)) && text !== 'numbers')));
      const isKept = staysOut(notes, trials, event, conventions);
      if (isMismeant || isKept === undefined) return undefined;
      if (event.has('vowel', 'consonant', 'vowels', 'consonants') && names.has('Y'))
        conventions.push({ id: 'y-is-consonant' });
      if (device.device === 'child') conventions.push({ id: 'girl-or-boy' });
      return {
        event: found as Expr,
        conventions,
        facts: facts.map((fact) => (isKept ? { ...fact, staysOut: true } : fact)),
      };
    }
  }
  return undefined;
}

const textOf = (tokens: readonly Token[]): string =>
  tokens.map(({ written, gap }, at) => (at > 0 && gap ? ' ' : '') + written).join('');

/** With `isExpected`, the number of times that the request repeats its experiment is a number of tries. */
function findingProbability(input: Input, words: readonly Token[], isExpected = false): Want {
  return {
    id: '',
    uses: ['notes'],
    ask(scope) {
      const notes = notesIn(scope);
      const [tries, more] = isExpected ? (notes ?? []).filter(({ repeats, isAct }) => repeats && !isAct) : [];
      const read =
        notes && !more && (tries || !isExpected)
          ? readEvent(
              input,
              words,
              notes.map((each) => (each === tries ? { ...each, repeats: 1 } : each)),
            )
          : undefined;
      const canRepeat = !isExpected || read?.facts.every(({ device }) => /^(?:die|coin|spinner)$/.test(device));
      return read && canRepeat
        ? { kind: 'probability', ...read, name: textOf(words), tries: tries?.repeats }
        : undefined;
    },
  };
}

const MOST_WORDS = 40;
const GOES_ON = /^(?:when|if|with|without|from|in|on|out|using|by|at|as|to|,|\()$/;

/** The words of an event: to the end of the sentence, or to where more of the experiment may be told. */
const eventWords = new Parser<readonly Token[]>(({ tokens }, at) => {
  const parses: Parse<readonly Token[]>[] = [];
  for (let end = at + 1; end <= Math.min(tokens.length, at + MOST_WORDS); end++) {
    const next = tokens[end]?.text ?? '.';
    const isInARow = next === 'in' && (tokens[end + 2]?.text === 'row' || tokens[end + 1]?.text === 'succession');
    const isLast = /^[.?;]$/.test(next);
    if (isLast || next === ')' || next === 'would' || next === 'should' || (GOES_ON.test(next) && !isInARow))
      parses.unshift({ value: tokens.slice(at, end), end });
    if (isLast) break;
  }
  return parses;
});

const before = (words: RegExp) => where((tokens, at) => words.test(tokens[at]?.text ?? ''));
const placedTold = told.map((each, { span: place }) => ({ ...each, span: place }));
/** The experiment may be told inside the question: "of rolling 2 dice and getting", "that a card drawn from a deck is". */
const inside = anyOf<readonly Told[]>(
  say`${toss} ${thrown.map((mention, { span: place }) => ({ mention, span: place }))} ${maybe(placedTold.where(({ repeats }) => repeats !== undefined))} and ${before(/^(?:getting|having|it)$/)}`.as(
    (_, device, times) => (times ? [device, times] : [device]),
  ),
  say`${placedTold.where(({ isSingle }) => isSingle === true)} [from [a|the]] ${several(placedTold, say`[of|with|containing]`)} ${before(/^(?:is|will)$/)}`.as(
    (draw, rest) => [draw, ...rest],
  ),
);
/** "A red, replacing it, and then a blue". */
const aroundReplacing = say`${eventWords} [,] [and] ${replacement} [,] ${before(/^(?:and|then)$/)} ${eventWords}`;
const chance = anyOf(say`[the] ${chanceWord} [of|that|for|to|:]`, say`how likely is [it that|to]`);
const expecting = say`would|should|do|can|will you|i|we|he|she expect`;

export function probabilityClauses(): Construction[] {
  const finding = (input: Input, words: readonly Token[], notes: readonly Told[] = []): Meaning => ({
    ...note(...notes),
    wants: [findingProbability(input, words)],
  });
  return [
    say`${chance} ${maybe(inside)} ${eventWords}`.as((_, notes, words, { input }) => finding(input, words, notes)),
    say`${chance} ${aroundReplacing}`.as((_, [first, how, , second], { input }) =>
      finding(input, [...first, ...second], [how]),
    ),
    say`p|pr \( ${eventWords} \)`.as((words, { input }) => finding(input, words)),
    say`[about] how many times ${expecting} [it] [to] ${eventWords}`.as((_, words, { input }) => ({
      wants: [findingProbability(input, words, true)],
    })),
    say`[about] how many ${eventWords} ${expecting} [to get]`.as((words, _, { input }) =>
      words.length === 1 ? { wants: [findingProbability(input, words, true)] } : undefined,
    ),
  ];
}
