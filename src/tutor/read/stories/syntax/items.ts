import { unitsIn } from '../../../units.js';
import type { Input } from '../../parser.js';
import type { Token } from '../../tokens.js';
import { CALENDAR, CLOSED } from '../lexicon/classes.js';
import { knownVerb } from '../lexicon/inflection.js';
import { everyNthAt, figureAt, labelLength } from './figures.js';
import { type Item, tagged, textOf } from './tagging.js';
import type { Word } from './words.js';

const ABBREVIATION = /^(?:mr|mrs|ms|dr|st|mt|sq|cu|vs|rs|no)$/;

function plainWord({ kind, text, written, span }: Token): Word {
  const isMark = kind === 'mark' || kind === 'sign';
  return {
    kind: 'word',
    text,
    written,
    span,
    lemma: text,
    class: CLOSED.has(text) && written !== 'miss' ? 'closed' : isMark ? 'mark' : 'open',
  };
}

/** "One" that stands for a thing, or picks one out, and counts nothing. */
function isPronounOne({ tokens }: Input, at: number, end: number): boolean {
  if (tokens[at]?.text !== 'one') return false;
  // "One week they earned $40" tells when.
  const isOccasion =
    /^(?:|[.?!])$/.test(tokens[at - 1]?.text ?? '') &&
    /^(?:week|month|year) (?:,|an?|the|he|she|they|it|there)$/.test(`${tokens[at + 1]?.text} ${tokens[at + 2]?.text}`);
  if (isOccasion || (end > at + 1 && tokens[at + 1]?.text !== 'day')) return isOccasion;
  const [before = '', after = '.'] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
  const isOneOfTwo =
    tokens.slice(at).some(({ text }) => text === 'other' || text === 'another') && /^(?:|[.,;]|and|if)$/.test(before);
  if (isOneOfTwo) return true;
  if (after === 'day') return !/^(?:in|for|takes?)$/.test(before);
  return (
    /^(?:the|each|every|no|that|which|this|other)$/.test(before) ||
    (/^(?:middle|\p{L}{3,}(?:er|est))$/u.test(before) &&
      tokens[at - 2]?.text === 'the' &&
      (knownVerb(after) !== undefined || /^[.,?]$/.test(after))) ||
    (/^(?:in|on)$/.test(before) && /^(?:city|state|town|company|loan|account|freeway|store|school)$/.test(after)) ||
    CALENDAR.has(after) ||
    /^(?:number|type|kind|brand|piece|part|is|twice|way|width|size)$/.test(after) ||
    (after === 'of' && /^(?:the|its|these)$/.test(tokens[at + 2]?.text ?? ''))
  );
}

function untagged(input: Input): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < input.tokens.length; ) {
    const nth = everyNthAt(input, at);
    const label = nth ? 0 : labelLength(input, at);
    const found = nth ?? (label > 0 ? undefined : figureAt(input, at));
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

/** A story's sentences, each a row of figures and of words with their classes. */
export function sentencesOf(input: Input): Item[][] {
  const sentences = splitSentences(withoutGlosses(untagged(input)));
  return sentences.map((sentence) => tagged(sentence, sentences));
}
