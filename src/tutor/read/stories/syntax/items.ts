import { unitsIn } from '../../../units.js';
import type { Input } from '../../parser.js';
import type { Token } from '../../tokens.js';
import { CALENDAR, CLOSED, DETERMINERS, JOINTS, PREPOSITIONS, SUBJECT_PRONOUNS } from '../lexicon/classes.js';
import { isPlural, knownVerb, singular } from '../lexicon/inflection.js';
import { FORMS, MODALS } from '../lexicon/verbs.js';
import { type Figure, figureAt, labelLength } from './figures.js';
import type { Word } from './words.js';

export type Item = Word | Figure;

const ABBREVIATION = /^(?:mr|mrs|ms|dr|st|mt|sq|cu|vs|rs|no)$/;
const textOf = (item: Item | undefined): string => (item?.kind === 'word' ? item.text : '');

function plainWord({ kind, text, written, span }: Token): Word {
  const isMark = kind === 'mark' || kind === 'sign';
  return {
    kind: 'word',
    text,
    written,
    span,
    lemma: text,
    class: CLOSED.has(text) ? 'closed' : isMark ? 'mark' : 'open',
  };
}

/** "One" that stands for a thing, or picks one out, and counts nothing. */
function isPronounOne({ tokens }: Input, at: number, end: number): boolean {
  if (tokens[at]?.text !== 'one' || (end > at + 1 && !/^day$/.test(tokens[at + 1]?.text ?? ''))) return false;
  const [before = '', after = '.'] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
  const isOneOfTwo =
    tokens.slice(at).some(({ text }) => text === 'other' || text === 'another') && /^(?:|[.,;]|and|if)$/.test(before);
  if (isOneOfTwo) return true;
  if (after === 'day') return !/^(?:in|for|takes?)$/.test(before);
  return (
    /^(?:the|each|every|no|that|which|this)$/.test(before) ||
    /^(?:number|type|kind|piece|part|night|morning|afternoon|evening|is|twice)$/.test(after) ||
    (after === 'of' && /^(?:the|its|these)$/.test(tokens[at + 2]?.text ?? ''))
  );
}

function untagged(input: Input): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < input.tokens.length; ) {
    const label = labelLength(input, at);
    const found = label > 0 ? undefined : figureAt(input, at);
    if (found && !isPronounOne(input, at, found.end)) {
      items.push(found.figure);
      at = found.end;
      continue;
    }
    const tokens = input.tokens.slice(at, at + Math.max(1, label));
    const text = tokens.map(({ written }) => written).join('');
    const [token] = tokens as [Token];
    const word = plainWord(
      input.tokens[at + 1]?.text === "'t"
        ? { ...token, text: token.text.replace(/^won$/, 'will').replace(/(?<!ca)n$/, '') }
        : token,
    );
    items.push(
      label > 0
        ? { ...word, text, written: text, lemma: text, class: 'open', span: input.spanOf(at, at + label) }
        : word,
    );
    at += tokens.length;
  }
  return items;
}

/** Drops "(mg)", and a bracket that gives the amount before it in another unit. Other brackets only lose their signs. */
function withoutGlosses(items: readonly Item[]): Item[] {
  const kept: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const close = textOf(items[at]) === '(' ? items.slice(at, at + 6).findIndex((item) => textOf(item) === ')') : -1;
    const [before, inside] = [kept.at(-1), items.slice(at + 1, at + Math.max(0, close))];
    const restates = (item: Item): boolean =>
      item.kind === 'word'
        ? item.class !== 'closed'
        : before?.kind === 'figure' &&
          unitsIn(item.unit ?? '', before.unit ?? '')
            ?.mul(item.size)
            .equals(before.size) === true;
    if (close > 0 && inside.every(restates)) at += close;
    else if (!/^[()"“”]$/.test(textOf(items[at]))) kept.push(items[at] as Item);
  }
  return kept;
}

function splitSentences(items: readonly Item[]): Item[][] {
  const sentences: Item[][] = [[]];
  for (const [at, item] of items.entries()) {
    const [before, next] = [items[at - 1], items[at + 1]];
    const isInitial = (word: Item | undefined): boolean => word?.kind === 'word' && /^[A-Z]$/.test(word.written);
    const goesOn =
      textOf(item) === '.' &&
      (ABBREVIATION.test(textOf(before)) ||
        (/\d[AP]\.M$/i.test(textOf(before)) && next?.kind === 'word' && next.text === next.written) ||
        (isInitial(before) &&
          (isInitial(next) || textOf(items[at - 2]) === '.') &&
          next?.kind === 'word' &&
          !CLOSED.has(next.text)) ||
        textOf(next) === ',' ||
        (before?.kind === 'figure' &&
          before.unit !== undefined &&
          /^(?:long|wide|tall|of|by|and)$/.test(next?.kind === 'word' ? next.written : '')));
    if (!/^[.?!]$/.test(textOf(item))) sentences.at(-1)?.push(item);
    else if (!goesOn) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}

function isName(sentence: readonly Item[], at: number, all: readonly (readonly Item[])[]): boolean {
  const word = sentence[at] as Word;
  if (!/^\p{Lu}/u.test(word.written) || /^.[A-Z]+s?$/.test(word.written) || CALENDAR.has(word.text)) return false;
  if (/^(?:one|euros?|dollars?|yen|rupees?)$/.test(word.text)) return false;
  if (at > 0) return true;
  const others = all
    .flatMap((each) => each.slice(1))
    .filter((item) => singular(textOf(item)) === singular(word.text)) as Word[];
  if (others.length > 0) return others.some(({ written }) => /^\p{Lu}/u.test(written));
  const next = textOf(sentence[1]);
  const takesObject = sentence[2]?.kind === 'figure' || CLOSED.has(textOf(sentence[2]));
  const isSubject =
    /^(?:'s|'|and|also|then|just|only|always)$|ed$/.test(next) ||
    (isPlural(next) && takesObject && !/^(?:for|to|and)$/.test(textOf(sentence[2]))) ||
    knownVerb(next) !== undefined ||
    MODALS.has(next);
  return isSubject && !knownVerb(word.text) && !/^(?:are|were|cost|come)$/.test(next);
}

const isBeforeNoun = (next: Item | undefined): next is Word =>
  next?.kind === 'word' && next.class === 'open' && !CALENDAR.has(next.text);

/** Whether an open word is a verb, from its form and its neighbours. `hasVerb` is of the clause so far. */
function isVerb(word: Word, before: Item | undefined, next: Item | undefined, hasVerb: boolean): boolean {
  const known = knownVerb(word.text);
  if (`${textOf(before)} ${word.text} ${textOf(next)}`.includes('left handed')) return false;
  if (/^(?:doubl|tripl|halv)es$/.test(word.text)) return true;
  if (MODALS.has(word.text)) return !DETERMINERS.has(textOf(before)) && textOf(next) !== 'of';
  if (known === 'be' || known === 'have' || known === 'do') return true;
  const previous = textOf(before);
  if (/^(?:each|both|all|that|this)$/.test(previous) && known && !/^(?:of|is|was|cost|costs)$/.test(textOf(next)))
    return true;
  if (previous === 'many' && word.text.endsWith('ed') && (next?.kind !== 'word' || next.class !== 'open')) return true;
  const isPriced =
    before?.kind === 'figure' && (hasVerb || MODALS.has(textOf(next))) && known === word.text && word.text !== 'cost';
  if (
    isPriced ||
    DETERMINERS.has(previous) ||
    previous === 'of' ||
    /^(?:many|much|total)$/.test(previous) ||
    /^pay (?:rise|raise|cut)$/.test(`${previous} ${word.text}`)
  )
    return false;
  const isLedUpTo =
    SUBJECT_PRONOUNS.has(previous) ||
    /^(?:not|'t|also|then)$/.test(previous) ||
    (before?.kind === 'word' &&
      MODALS.has(previous) &&
      before.class === 'verb' &&
      !/^(?:the|a)$/.test(word.text) &&
      !isPlural(word.text) &&
      knownVerb(textOf(next)) === undefined);
  if (isLedUpTo && word.text !== 'total' && !word.text.endsWith('ly')) return true;
  const isPast = word.text.endsWith('ed')
    ? word.text.length > 4 && !/eed$|^hundred$/.test(word.text)
    : known !== undefined && known !== word.text && FORMS.has(word.text);

  if (isPast)
    return !(isBeforeNoun(next) && (before?.kind === 'figure' || PREPOSITIONS.has(previous)) && isPlural(next.text));
  if (word.text.endsWith('ing') && word.text.length > 5)
    return (
      (known !== undefined || knownVerb(previous) === 'be') &&
      !/^(?:speeds?|rate|time|price|cost|of)$/.test(textOf(next))
    );
  if (
    /^(?:of|is|was|are|were)$/.test(textOf(next)) ||
    (before === undefined && knownVerb(textOf(next)) !== undefined) ||
    previous === 'new' ||
    (PREPOSITIONS.has(previous) && previous !== 'to')
  )
    return false;
  const followsName = before?.kind === 'word' && before.class === 'name';
  if (!known)
    return (
      !hasVerb &&
      before !== undefined &&
      isPlural(word.text) &&
      (followsName || next?.kind === 'figure') &&
      before.kind === 'word' &&
      before.class !== 'closed' &&
      before.class !== 'mark'
    );
  return !hasVerb || followsName || previous === 'to' || next?.kind === 'figure' || next === undefined;
}

function tagged(sentence: readonly Item[], all: readonly (readonly Item[])[]): Item[] {
  const items: Item[] = [];
  let hasVerb = false;
  for (const [at, item] of sentence.entries()) {
    if (item.kind === 'figure' || item.class !== 'open') {
      if (JOINTS.has(textOf(item)) || /^(?:,|how|what)$/.test(textOf(item))) hasVerb = false;
      items.push(item);
    } else if (isName(sentence, at, all)) items.push({ ...item, class: 'name' });
    else if (isVerb(item, items.at(-1), sentence[at + 1], hasVerb)) {
      items.push({ ...item, class: 'verb', lemma: knownVerb(item.text) ?? singular(item.text) });
      hasVerb = true;
    } else
      items.push({
        ...item,
        lemma:
          item.text === 'old' && isBeforeNoun(sentence[at + 1]) && DETERMINERS.has(textOf(sentence[at - 1]))
            ? 'former'
            : singular(item.text),
      });
  }
  return items;
}

/** A story's sentences, each a row of figures and of words with their classes. */
export function sentencesOf(input: Input): Item[][] {
  const sentences = splitSentences(withoutGlosses(untagged(input)));
  return sentences.map((sentence) => tagged(sentence, sentences));
}
