// Finds a number in a problem's words or maths, and writes another in its place with the signs and brackets that it needs.
import { StepwiseError } from '../../support/errors.js';

/** A number as the feedback names it: "the second 3", "$40", "2x". */
export interface Named {
  readonly number: string;
  /** What follows it, such as a unit or a letter. */
  readonly suffix?: string;
  /** Counted from 1, or -1 for the last. */
  readonly turn?: number | 'all';
  readonly within?: readonly [number, number];
}

export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DIGITS = String.raw`\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+`;

export function numberOf(written: string): number {
  const word = NUMBER_WORDS.indexOf(written.toLowerCase());
  const [, sign, whole = '0', top = '', bottom = '1'] =
    /^\+?(-?)(?:(\d+) )?([^/]*)(?:\/(.*))?$/.exec(written.replaceAll(',', '')) ?? [];
  return word >= 0 ? word : (sign ? -1 : 1) * (Number(whole) + Number(top) / Number(bottom));
}

interface Place {
  /** Where its digits are. */
  readonly from: number;
  readonly to: number;
  /** Where the + or - before it is. */
  readonly sign?: { readonly at: number; readonly isMinus: boolean; readonly joinsTerms: boolean };
  readonly isExponent: boolean;
}

function placeAt(text: string, from: number, to: number): Place {
  const before = text.slice(0, from);
  const found = /([-+−–]) *[$£€]?$/.exec(before);
  const left = before.slice(0, found?.index);
  const isHyphen = /[a-z]{3}$/i.test(left) && found?.[0] === '-';
  const joinsTerms =
    /[\d)\]²³%°|π] *$|(?<![A-Za-z]{2})[A-Za-z] *$/.test(left) && !/(^|\s)(is|of|to|by|at|as|if|or) *$/i.test(left);
  const isWordEnd = /(?<![\d)])\b[A-Za-z]{2,} *$/.test(left);
  const sign =
    found && !isHyphen
      ? { at: found.index, isMinus: found[1] !== '+', joinsTerms: joinsTerms && !isWordEnd }
      : undefined;
  return { from, to, sign, isExponent: /\^[({]?-?$/.test(before) };
}

function placesOf(text: string, { number, suffix, within }: Named): Place[] {
  const size = Math.abs(numberOf(number));
  const pattern = number.includes('/')
    ? /(?:\d+ )?\d+ ?\/ ?\d+/g
    : new RegExp(String.raw`${DIGITS}|\b(?:${NUMBER_WORDS.join('|')})\b`, 'gi');
  const all = [...text.matchAll(pattern)]
    .filter(({ 0: written }) => numberOf(written.replace(/ ?\/ ?/, '/')) === size)
    .filter(({ index }) => !within || (index >= within[0] && index < within[1]))
    .map(({ 0: written, index }) => placeAt(text, index, index + written.length))
    // The number of a question is no part of it.
    .filter(({ from, to }) => !(/^\s*\(?$/.test(text.slice(0, from)) && /^[.)] /.test(text.slice(to))));
  const signed = /^[-+]/.test(number) ? all.filter(({ sign }) => sign?.isMinus === number.startsWith('-')) : all;
  return suffix
    ? signed.filter(({ to }) => text.slice(to).trimStart().toLowerCase().startsWith(suffix.toLowerCase()))
    : signed;
}

/** Of several places, "3" means the one without a minus, and a coefficient before an exponent. */
function likeliest(places: readonly Place[], text: string): readonly Place[] {
  const tests = [
    ({ isExponent }: Place) => !isExponent,
    ({ from }: Place) => /[\d.]/.test(text.charAt(from)),
    ({ sign }: Place) => !sign?.isMinus || sign.joinsTerms,
  ];
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), places);
}

function spliceAt(text: string, { from, to, sign, isExponent }: Place, takesSign: boolean, fresh: string): Splice {
  const [isNegative, size] = [fresh.startsWith('-'), fresh.replace('-', '')];
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const isPowered = /^ *[\^²³!]/.test(after);
  const isBound = isExponent || /[*/×÷·√] *$/.test(before) || /[A-Za-z)]$/.test(before);
  const body =
    size.includes('/') && (isPowered || isBound || /^(?:[a-z(π√]| *[*/×÷·])/i.test(after)) ? `(${size})` : size;
  const minus = /−/.test(text) ? '−' : '-';
  if (sign && (takesSign || (isNegative && !sign.isMinus && !isPowered))) {
    const mark = isNegative ? minus : sign.joinsTerms ? '+' : '';
    return { from: sign.at, to, text: mark + text.slice(sign.at + 1, from).replace(mark ? /^$/ : /^ +/, '') + body };
  }
  const isBracketed = /\( *$/.test(before) && /^ *\)/.test(after);
  const needsBrackets = (isPowered || isBound || sign !== undefined) && !isBracketed;
  return { from, to, text: !isNegative ? body : needsBrackets ? `(${minus}${size})` : minus + body };
}

/** The changes to `text` that put `fresh` for a number. None if it is not there. Throws if it is unclear which is meant. */
export function splicesFor(text: string, named: Named, fresh: string): Splice[] {
  const { number, turn } = named;
  const all = placesOf(text, named);
  const places =
    turn === undefined
      ? likeliest(all, text)
      : turn === 'all'
        ? all
        : [all.at(turn > 0 ? turn - 1 : turn) ?? []].flat();
  if (places.length > 1 && turn === undefined) {
    throw new StepwiseError('declined', `Nothing was changed, as ${number} is in the problem ${places.length} times.`, {
      notUnderstood: [number],
      hint: `Say which: "change the second ${number} to ${fresh}", or "change every ${number} to ${fresh}".`,
    });
  }
  return places.map((place) => spliceAt(text, place, number.startsWith('-'), fresh));
}

export const spliced = (text: string, splices: readonly Splice[]): string =>
  splices
    .toSorted((a, b) => b.from - a.from)
    .reduce((all, { from, to, text }) => all.slice(0, from) + text + all.slice(to), text);

/** Where an offset of the text is after the splices. */
export const shifted = (offset: number, splices: readonly Splice[]): number =>
  splices.reduce((moved, { from, to, text }) => (to <= offset ? moved + text.length - (to - from) : moved), offset);
