import { Rational } from '../../../expr/rational.js';
import { allOf, numeralFrom, ORDINAL, positionFrom } from '../reading/lists.js';
import { countFrom, NUMBER_WORD } from '../reading/number-words.js';
import { NUMBER, type Words } from '../reading/words.js';
import type { Kind, Term } from './sequence.js';

export const COUNT = `(\\d+|${NUMBER_WORD})`;
const IS = '(?: ?(?:is equal to|is|equals|of|=|:|as) ?| )';
const VALUE = `(${NUMBER})(?![\\d/]|\\.\\d|, ?-?\\d+(?![\\da-z])| ?(?:st|nd|rd|th|terms)\\b)`;
export const INDEXED = '\\b[aut](?:_?\\{?(\\d+)\\}?|_?\\((\\d+)\\))';
export const STEP_NAME = '(?:(?:common |constant )?(difference|ratio)(?: \\(?[dr]\\b\\)?)?|\\b([dr])\\b)';

export const valueFrom = (text: string | undefined): Rational | undefined =>
  numeralFrom(text?.replace(/[() ](?!\d+\/)/g, '').replace(/^\(|\)$/g, ''))?.value;
const listed = (values: readonly Rational[]): Term[] => values.map((value, at) => ({ position: at + 1, value }));

/** What a request says of its sequence. */
export interface Facts {
  kinds: Kind[];
  terms: Term[];
  step?: Rational;
  /** The value after "…". */
  end?: Rational;
  /** Whether the terms were written as a sum, or named as one, and how many there are if that was said. */
  series?: { count?: number };
  list?: { length: number; runsOn: boolean };
  /** The positions of blanks in the list. */
  blanks: number[];
}

function takeNamedSeries(words: Words, facts: Facts): void {
  const family =
    '(?:positive )?(?:(odd|even)(?: positive| natural)? (?:numbers|integers)|(?:natural|counting) numbers|positive (?:integers|whole numbers)|multiples of (\\d+))';
  const first = words.take(new RegExp(`sum of (?:the )?first ${COUNT} ${family}`));
  const run = first
    ? undefined
    : words.take(
        /sum of (?:all )?(?:the )?(?:whole numbers|natural numbers|numbers|integers) from (\d+) (?:to|through) (\d+)(?: inclusive)?/,
      );
  if (!first && !run) return;
  const step = Rational.of(first?.[2] ? 2n : BigInt(first?.[3] ?? 1));
  const start = run ? Rational.of(BigInt(run[1] ?? 0)) : first?.[2] === 'odd' ? Rational.ONE : step;
  facts.terms.push(...listed([start, start.add(step), start.add(step).add(step)]));
  facts.kinds.push('arithmetic');
  facts.series = { count: first?.[1] ? countFrom(first[1]) : undefined };
  facts.end = valueFrom(run?.[2]);
}

function takeWrittenTerms(words: Words, facts: Facts): boolean {
  const addend = `(?:${NUMBER}|\\(${NUMBER}\\))`;
  const series = words.take(new RegExp(`(${addend}(?: ?[-+] ?${addend})+) ?[-+]? ?…(?: ?([-+]) ?(${addend}))?`));
  if (series) {
    const signed = (sign: string | undefined, text: string | undefined): Rational | undefined =>
      sign === '-' ? valueFrom(text)?.neg() : valueFrom(text);
    const values = allOf(
      [...(series[1] ?? '').matchAll(new RegExp(`([-+]?) ?(${addend})`, 'g'))].map(([, sign, text]) =>
        signed(sign, text),
      ),
    );
    facts.terms.push(...listed(values ?? []));
    facts.end = signed(series[2], series[3]);
    if (facts.end) facts.series = {};
    return values !== undefined;
  }
  const whole = `${NUMBER}(?![\\d/]|\\.\\d| ?(?:st|nd|rd|th)\\b)`;
  const item = `(?:${whole}|(?<![a-z])_+|\\?(?=,))`;
  const list =
    words.take(
      new RegExp(`[{[]?(${item}(?:[,;] ?${item})+(?:,? and ${whole})?)(,? ?…(?:,? ?(${whole})(?! terms))?)?[}\\]]?`),
    ) ?? words.take(/(?<![\d./])(-?\d*\.?\d+(?: -?\d*\.?\d+){2,})(?![\d/])( ?…)?/);
  if (!list?.[1]) return true;
  const items = list[1].split(/[,;]/.test(list[1]) ? /,? and |[,;] ?/ : ' ');
  for (const [at, text] of items.entries()) {
    const value = valueFrom(/\d/.test(text) ? text : undefined);
    if (value) facts.terms.push({ position: at + 1, value });
    else if (/^[_?]+$/.test(text)) facts.blanks.push(at + 1);
    else return false;
  }
  facts.end = valueFrom(list[3]);
  facts.list = { length: items.length, runsOn: list[2] !== undefined };
  const said = words.take(
    new RegExp(`\\bfirst ${COUNT} terms(?=[a-z ]*\\b(?:are|is):? +¦)|(?<=\\bhere are the )first ${COUNT} terms`),
  );
  return !said || countFrom(said[1] ?? said[2] ?? '') === items.length;
}

export function takeFacts(words: Words): Facts | undefined {
  const facts: Facts = { kinds: [], terms: [], blanks: [] };
  takeNamedSeries(words, facts);
  if (facts.terms.length === 0 && !takeWrittenTerms(words, facts)) return undefined;
  const add = (position: number, text: string | undefined): void => {
    const value = valueFrom(text);
    // A term at position 0 fits no sequence.
    facts.terms.push(value ? { position, value } : { position: 0, value: Rational.ZERO });
  };
  const sequence =
    '(?: (?:of|in) (?:an?|the|this) (?:(arithmetic|geometric|linear|[ag]p) )?(?:(?:sequence|progression|series) )?(?=is))?';
  for (const [, ordinal = '', kind, text] of words.takeAll(
    new RegExp(`(${ORDINAL}) term${sequence}(?:(?<=(?:first|\\b1st) term) \\(?a(?:_?1)?\\)?(?= ?=))?${IS}${VALUE}`),
  )) {
    add(positionFrom(ordinal), text);
    if (kind) facts.kinds.push(kind.startsWith('g') ? 'geometric' : 'arithmetic');
  }
  for (const [, plain, bracketed, text] of words.takeAll(new RegExp(`(?:${INDEXED}|\\ba) ?= ?${VALUE}`)))
    add(Number(plain ?? bracketed ?? 1), text);
  for (const [, text] of words.takeAll(new RegExp(`\\b(?:start|begin)(?:s|ing|ning)? (?:at|with|from) ${VALUE}`)))
    add(1, text);
  const step = words.take(new RegExp(`${STEP_NAME}${IS}${VALUE}`));
  if (step) {
    facts.kinds.push((step[1] ?? step[2])?.startsWith('d') ? 'arithmetic' : 'geometric');
    facts.step = valueFrom(step[3]);
    if (!facts.step) return undefined;
  }
  const move = step
    ? undefined
    : words.take(
        new RegExp(
          `\\b(?:(go(?:es|ing) up (?:by|in)|increases by|adds?)|(go(?:es|ing) down (?:by|in)|decreases by|subtracts?)|multipl(?:y|ies) by) ${VALUE}(?: (?:each|every) time)?`,
        ),
      );
  if (move) {
    facts.kinds.push(move[1] || move[2] ? 'arithmetic' : 'geometric');
    facts.step = move[2] ? valueFrom(move[3])?.neg() : valueFrom(move[3]);
    if (!facts.step) return undefined;
  }
  for (const [name] of words.takeAll(/\b(?:arithmetic|linear|geometric|[ag]p)\b/))
    facts.kinds.push(name.startsWith('g') ? 'geometric' : 'arithmetic');
  return facts;
}
