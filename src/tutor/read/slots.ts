// The numbers in a problem's words that may be changed, and what the words say of each.
import type { Span } from '../problem.js';
import { type Token, tokenise } from './tokens.js';

/** One number, wherever it is written. Equal numbers change together, as a story may mention one twice. */
export interface Slot {
  readonly value: number;
  readonly places: number;
  readonly spans: readonly Span[];
  /** What it measures. Numbers of one kind keep their order: the adult's ticket still costs more. */
  readonly kind: string;
  /** How far real life lets it stray. */
  readonly play: 'free' | 'narrow' | 'none';
  readonly most?: number;
  readonly role?: 'exponent' | 'top';
}

const WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const IN_NUMBER =
  /^(?:\w+ty|hundred|thousand|million|and|half|halves|\w+(?:ths?|rds?)|quarters?|consecutive|digits?|numbers|integers|dice|coins|sided|decimal|significant)$/;

/** Numbers that are facts of the world or of the notation: tested on the words before and after, with `#` between. */
const FIXED = [
  /#(?:,? (?:or |and )?\p{Sc}?\d+)*[- ]?(?:dollar |euro |pound |cent |p |¢ ?)?(?:bills?|notes?|coins?)\b(?<=(?:\p{Sc}#.*|(?:dollar|euro|pound|cent|p|¢) ?\w+))/u,
  /# ?(?:d\.?p|s\.?f|decimal|sig|marks?\)|-?sided|legs|wheels|wings|faces|-?digit|o['’]clock|[ap]\.?m\b)/,
  /(?:nearest|_|\b(?:question|problem|exercise|grade|year|class|room|page|chapter|number|no\.|q)) ?#|^\(?#[.)] /,
  /\b(?:pi|π) ?(?:=|≈|as|to be) ?(?:\d+\/)?#|# for (?:pi|π)/,
];
const CONSTANTS: readonly (readonly [number, RegExp])[] = [
  [7, /# days.*week|week.*# days/],
  [12, /# (?:months|inches)|dozen/],
  [16, /# ounces|#t\^2|#t²/],
  [24, /# hours/],
  [52, /cards|weeks/],
  [60, /# (?:minutes|seconds)/],
  [90, /# ?(?:°|deg)/],
  [100, /(?:per|out of) #|# ?%/],
  [180, /# ?(?:°|deg)/],
  [360, /# ?(?:°|deg)/],
  [365, /# days/],
  [10, /[x×*] ?# ?[\^⁻¹²³⁴-⁹]/],
];
const LIMITS: readonly (readonly [number, RegExp])[] = [
  [7, /# (?:days|times|nights) (?:a|per|each|every|in a|of the) week/],
  [12, /# hours (?:a|per|each|every|in a) (?:day|night)|(?:hours|worked|works|slept) (?:for )?# hours on/],
  [11, /(?:feet|foot|ft) # in/],
  [50, /# hours (?:a|per|each|every|last|this) week/],
  [59, /hours? (?:and )?# min|minutes? (?:and )?# sec/],
  [80, /# ?(?:mph|miles (?:per|an) hour)/],
  [130, /# ?(?:km\/h|kph|(?:km|kilomet\w+) (?:per|an) hour)/],
  [89, /# ?(?:°|deg)/],
  [95, /# ?(?:%|per ?cent)/],
  [99, /# ?(?:¢|cents|p\b)/],
];
const NARROW =
  /# ?-?(?:years?[- ]old|mph|km\/h|kph|m\/s|(?:miles|\w*met\w+|km) (?:per|an) hour|\w+ tall|°[cf]|mpg|miles per gallon)|(?:weighs?|weighed|aged?|height of|temperature \w+) #/;

function slotAt(tokens: readonly Token[], at: number, text: string, value: number): Slot {
  const { span, written } = tokens[at] as Token;
  const around = `${text.slice(Math.max(0, span[0] - 30), span[0])}#${text.slice(span[1], span[1] + 30)}`.toLowerCase();
  const isYear =
    /^(?:19|20)\d\d$/.test(text.slice(...span)) && /\b(?:in|by|since|from|to|of|and) #(?! \p{L}{4})/u.test(around);
  const isTime = /\d:#|#:\d\d\b/.test(around) && /\b(?:at|until|from|by) \d+:\d\d|\d ?[ap]\.?m\b/i.test(text);
  const isFixed =
    isYear ||
    isTime ||
    tokens[at]?.doubt === 'recurring' ||
    FIXED.some((each) => each.test(around)) ||
    CONSTANTS.some(([own, context]) => own === value && context.test(around));
  const isMark = value <= 100 && /\b(?:scor\w+|tests?|exams?|quiz\w*|marks|grades?)\b/i.test(text);
  const most =
    LIMITS.find(([limit, context]) => value <= limit && context.test(around))?.[0] ?? (isMark ? 100 : undefined);
  const kind = /\p{Sc} ?#|# (?:dollars|euros)/u.test(around)
    ? '$'
    : (/# ?(%|°|per ?cent|[ckm]?m\b|f(?:ee|oo)?t|inch|mile|hour|minute|day|week|month|year|k?g\b|pound|lit|gallon)/.exec(
        around,
      )?.[1] ?? '');
  const role = /\^-?#|\^[({][^)}]*#/.test(around)
    ? 'exponent'
    : /#\/\d|\\d?frac\{#\}\{\d/.test(around)
      ? 'top'
      : undefined;
  const places = written.split('.')[1]?.length ?? 0;
  return {
    value,
    places,
    spans: [span],
    kind,
    play: isFixed ? 'none' : NARROW.test(around) ? 'narrow' : 'free',
    most,
    role,
  };
}

export function slotsIn(text: string): Slot[] {
  const tokens = tokenise(text);
  const digits = tokens.flatMap((token, at) =>
    token.kind === 'number' ? [slotAt(tokens, at, text, Number(token.text))] : [],
  );
  const isAlone = (at: number): boolean =>
    [tokens[at - 1], tokens[at + 1]].every(
      (other, isAfter) =>
        !WORDS.includes(other?.text ?? '') &&
        (!IN_NUMBER.test(other?.text ?? '') ||
          (other?.text === 'and' &&
            !/hundred|thousand/.test(tokens[at - 2]?.text ?? '') &&
            tokens[at + 2]?.text !== 'a') ||
          (!isAfter && other?.text === 'numbers')),
    );
  const words = tokens.flatMap((token, at) => {
    const value = WORDS.indexOf(token.text);
    return value > 2 && isAlone(at) ? [{ ...slotAt(tokens, at, text, value), most: WORDS.length - 1 }] : [];
  });
  const slots = new Map<string, Slot>();
  for (const slot of [...digits, ...words].filter(({ value }) => Number.isFinite(value))) {
    // The tops of 1/2 + 1/3 have nothing to do with each other.
    const isApart = slot.role === 'top' && slot.value === 1 && text.length < 40;
    const key = `${slot.value} ${slot.role === 'exponent'} ${slot.play === 'none'} ${isApart && slot.spans[0]}`;
    const same = slots.get(key);
    const most = Math.min(slot.most ?? Infinity, same?.most ?? Infinity);
    slots.set(
      key,
      same ? { ...same, spans: [...same.spans, ...slot.spans], most: most === Infinity ? undefined : most } : slot,
    );
  }
  return [...slots.values()];
}

function inStyleOf(old: string, value: number, places: number): string {
  if (/^[a-z]/i.test(old))
    return (WORDS[value] ?? String(value)).replace(/^./, (first) => (/^[A-Z]/.test(old) ? first.toUpperCase() : first));
  const own = Math.max(old.split('.')[1]?.length ?? 0, Number.isInteger(value) ? 0 : places);
  const isGrouped = /\d[, ]\d{3}/.test(old) || value >= 100_000;
  return isGrouped ? value.toFixed(own).replace(/(?<!\..*)\B(?=(?:\d{3})+\b)/g, ',') : value.toFixed(own);
}

const suffixOf = (place: number): string =>
  (Math.floor(place / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th';

/** The text with other numbers in its slots, and "a", "an" and "3rd" made to agree with them. */
export function refilled(text: string, slots: readonly Slot[], values: readonly number[]): string {
  const changes = slots.flatMap((slot, at) =>
    values[at] === slot.value ? [] : slot.spans.map((span) => ({ span, slot, value: values[at] as number })),
  );
  return changes
    .sort((a, b) => b.span[0] - a.span[0])
    .reduce((so, { span: [from, to], slot, value }) => {
      const written = inStyleOf(so.slice(from, to), value, slot.places);
      const isVowel = /^(?:8|1[18](?:\d{3})*(?!\d)|eight|eleven)/i.test(written.replaceAll(',', ''));
      const before = so
        .slice(0, from)
        .replace(/(?<=^|[a-z,.?] )([Aa])n? (\p{Sc}?)$/u, (all, article, sign) =>
          /^ ?[-\p{L}%°]/u.test(so.slice(to)) && !/[=+*/] ?[Aa] $/.test(all)
            ? `${article}${isVowel ? 'n' : ''} ${sign}`
            : all,
        );
      return before + written + so.slice(to).replace(/^(?:st|nd|rd|th)\b/, suffixOf(value));
    }, text);
}

const VULGAR: Readonly<Record<string, string>> = {
  '½': '1/2',
  '⅓': '1/3',
  '⅔': '2/3',
  '¼': '1/4',
  '¾': '3/4',
  '⅕': '1/5',
  '⅖': '2/5',
  '⅗': '3/5',
  '⅘': '4/5',
  '⅙': '1/6',
  '⅚': '5/6',
  '⅛': '1/8',
  '⅜': '3/8',
  '⅝': '5/8',
  '⅞': '7/8',
};

/** The problem with digits for `¾` and `x⁵`, so that they can change, and without the options of a multiple choice. */
export const inDigits = (text: string): string =>
  text
    .replace(/\s+\(?A[).] .*\(?B[).] .*$/s, '')
    .replace(/(\d?)([½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞])(?![a-z(])/g, (_, whole, part) => `${whole}${whole && ' '}${VULGAR[part]}`)
    .replace(/(?<=(?<![a-z])[a-z]|[\d)])⁻?[⁰¹²³⁴-⁹]+/g, (raised) =>
      /[⁴-⁹⁻]/.test(text) ? `^${raised.normalize('NFKC').replace('−', '-')}` : raised,
    );
