import { Rational } from '../../expr/rational.js';
import { allOf, numeralFrom, ORDINAL, positionFrom } from '../reading/lists.js';
import { countFrom, NUMBER_WORD } from '../reading/number-words.js';
import { NUMBER, Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { type Kind, LAST_POSITION, positionOf, type Sequence, sequenceThrough, type Term } from './sequence.js';

export type Ask =
  | { readonly for: 'step' | 'rule' }
  | { readonly for: 'terms'; readonly positions: readonly number[] }
  | { readonly for: 'sum'; readonly count: number }
  | { readonly for: 'position' | 'membership'; readonly value: Rational };

export interface Question {
  readonly sequence: Sequence;
  readonly terms: readonly Term[];
  readonly isStepGiven: boolean;
  /** The term that a series is written to end on. */
  readonly last?: Term;
  readonly asks: readonly Ask[];
  readonly inDecimals: boolean;
}

export const MENTIONS_SEQUENCE =
  /\b(?:sequence|series|progression|pattern|terms?|next|arithmetic|geometric|common (?:diff|ratio)|sum of|[ag]\.?p\b)|\.\.\.|…|[au]_?\{?\d/i;

const MOST_TERMS = 12;
const COUNT = `(\\d+|${NUMBER_WORD})`;
const IS = '(?: ?(?:is equal to|is|equals|of|=|:|as) ?| )';
const VALUE = `(${NUMBER})(?![\\d/]|\\.\\d|, ?-?\\d+(?![\\da-z])| ?(?:st|nd|rd|th|terms)\\b)`;
const INDEXED = '\\b[aut](?:_?\\{?(\\d+)\\}?|_?\\((\\d+)\\))';
const STEP_NAME = '(?:(?:common |constant )?(difference|ratio)(?: \\(?[dr]\\b\\)?)?|\\b([dr])\\b)';
const HARMLESS =
  'sequence series progression pattern number numbers following this these in for an whose where which write down give state list identify get me value values here below starts begins terms term has its then also as follows to s';

const valueFrom = (text: string | undefined): Rational | undefined =>
  numeralFrom(text?.replace(/[() ](?!\d+\/)/g, '').replace(/^\(|\)$/g, ''))?.value;
const listed = (values: readonly Rational[]): Term[] => values.map((value, at) => ({ position: at + 1, value }));

/** What a request says of its sequence. */
interface Facts {
  kinds: Kind[];
  terms: Term[];
  step?: Rational;
  /** The value after "…". */
  end?: Rational;
  /** Whether the terms were written as a sum, or named as one, and how many there are if that was said. */
  series?: { count?: number };
  /** The positions of blanks at the end of a list. */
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
  const list =
    words.take(
      new RegExp(
        `[{[]?(${whole}(?:[,;] ?${whole})+(?:,? and ${whole})?)((?:,? ?(?:_+|\\?(?=,)))*)(?:,? ?…(?:,? ?(${whole})(?! terms))?)?[}\\]]?`,
      ),
    ) ?? words.take(/(?<![\d./])(-?\d*\.?\d+(?: -?\d*\.?\d+){2,})(?![\d/])()(?: ?…)?/);
  if (!list?.[1]) return true;
  const values = allOf(list[1].split(/[,;]/.test(list[1]) ? /,? and |[,;] ?/ : ' ').map(valueFrom));
  if (!values) return false;
  facts.terms.push(...listed(values));
  facts.blanks = (list[2]?.match(/_+|\?/g) ?? []).map((_, at) => values.length + at + 1);
  facts.end = valueFrom(list[3]);
  const said = words.take(new RegExp(`\\bfirst ${COUNT} terms(?=[a-z ]*\\b(?:are|is):? +¦)`));
  return !said || countFrom(said[1] ?? '') === values.length;
}

function takeFacts(words: Words): Facts | undefined {
  const facts: Facts = { kinds: [], terms: [], blanks: [] };
  takeNamedSeries(words, facts);
  if (facts.terms.length === 0 && !takeWrittenTerms(words, facts)) return undefined;
  const add = (position: number, text: string | undefined): void => {
    const value = valueFrom(text);
    // A term at position 0 fits no sequence.
    facts.terms.push(value ? { position, value } : { position: 0, value: Rational.ZERO });
  };
  const sequence =
    '(?: (?:of|in) (?:an?|the|this) (?:(arithmetic|geometric|linear) )?(?:sequence|progression|series)(?= is))?';
  for (const [, ordinal = '', kind, text] of words.takeAll(
    new RegExp(`(${ORDINAL}) term${sequence}(?: \\(?a(?:_?1)?\\)?(?= ?=))?${IS}${VALUE}`),
  )) {
    add(positionFrom(ordinal), text);
    if (kind) facts.kinds.push(kind === 'geometric' ? kind : 'arithmetic');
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
  for (const [name] of words.takeAll(/\b(?:arithmetic|linear|geometric|[ag]p)\b/))
    facts.kinds.push(name.startsWith('g') ? 'geometric' : 'arithmetic');
  return facts;
}

/** What is asked, in the order of the text. A sum with no count has count 0 for now. */
function takeAsks(words: Words, facts: Facts): Ask[] {
  const before = words.rest;
  const found: { ask: Ask; at: number }[] = [];
  const each = (pattern: string, read: (match: RegExpExecArray) => Ask): void => {
    for (const match of words.takeAll(new RegExp(pattern)))
      found.push({ ask: read(match), at: before.indexOf(match[0]) });
  };
  const run = (from: number, count: number): Ask => ({
    for: 'terms',
    positions: count > MOST_TERMS ? [] : Array.from({ length: count }, (_, at) => from + at),
  });
  const given = (text: string | undefined): Rational => valueFrom(text) ?? Rational.ZERO;
  const next = Math.max(...facts.terms.map(({ position }) => position)) + 1;
  each(`\\bsum (?:of|to) (?:the |its )?(?:first )?${COUNT} terms|\\bs_?\\{?(\\d+)\\}?`, ([, count, index]) => ({
    for: 'sum',
    count: countFrom(count ?? index ?? ''),
  }));
  each(
    `\\bsum\\b(?! (?:of|to) (?:the |its )?(?:next|n|first|${ORDINAL}))(?:(?<between>[a-z ¦]*?) (?:up )?to (?<count>\\d+) terms)?`,
    ({ groups }) => ({
      for: 'sum',
      count: /^(?: (?:of|the|series|¦|))*$/.test(groups?.between ?? '') ? Number(groups?.count ?? 0) : -1,
    }),
  );
  each(`\\bnext (?:${COUNT} (?:terms|numbers)|term\\b|number\\b)|\\bcomes next\\b|\\bnext(?= in\\b|:)`, ([, count]) =>
    run(next, countFrom(count ?? '1')),
  );
  each(`\\bfirst ${COUNT} terms`, ([, count = '']) => run(1, countFrom(count)));
  each(
    `\\b(?:which|what) term\\b(?<of>(?: (?:of|in|the|this|sequence|progression|¦|))*),? ?(?:is equal to|is|equals|has (?:the |a )?value(?: of)?) (?<value>${NUMBER})`,
    ({ groups }) => ({ for: 'position', value: given(groups?.value) }),
  );
  each(`\\bis (${NUMBER}) (?:a (?:term|number|member) (?:of|in)|in)\\b`, ([, text]) => ({
    for: 'membership',
    value: given(text),
  }));
  const { end } = facts;
  if (end) each('\\bhow many terms(?: are there)?|\\bnumber of terms', () => ({ for: 'position', value: end }));
  const rule = '(?:explicit |general )?(?:formula|rule|expression|equation)';
  each(
    `\\b(?:${rule}(?:,? in terms of n,?)? (?:for|of) (?:the )?)?(?:(?:n ?-?th|general) term(?: ${rule})?|[aut]_n\\b)(?:,? in terms of n)?|\\b(?:explicit|general) (?:formula|rule)`,
    () => ({ for: 'rule' }),
  );
  each(`(${ORDINAL}(?:(?:,| and)(?: the)? ${ORDINAL})*) (?:terms?|number)\\b`, ([, ordinals = '']) => ({
    for: 'terms',
    positions: (ordinals.match(new RegExp(ORDINAL, 'g')) ?? []).map(positionFrom),
  }));
  each(`${INDEXED}|\\bterm (?:number )?(\\d+)`, ([, plain, bracketed, numbered]) =>
    run(Number(plain ?? bracketed ?? numbered), 1),
  );
  each(STEP_NAME, ([, name, letter]) => {
    facts.kinds.push((name ?? letter)?.startsWith('d') ? 'arithmetic' : 'geometric');
    return { for: 'step' };
  });
  if (facts.blanks.length > 0 && found.length === 0) {
    words.takeAll(/\b(?:missing|complete|continue|fill|blanks?)\b/);
    return [run(next, facts.blanks.length)];
  }
  const asks = found.toSorted((a, b) => a.at - b.at).map(({ ask }) => ask);
  return asks.length === 0 && facts.series ? [{ for: 'sum', count: facts.series.count ?? 0 }] : asks;
}

const SUBSCRIPTS = /[₀-₉ₙ]+/g;

export function readQuestion(request: Request): Question | undefined {
  const text = request.text
    .toLowerCase()
    .replace(SUBSCRIPTS, (small) => `_${small.normalize('NFKC')}`)
    .replace(/\.{2,}|(?:\. ){2}\.|\\[lc]?dots|[⋯]/g, '…')
    .replace(/\b([ag])\.p\b\.?/g, '$1p')
    .replace(/\^\{?(st|nd|rd|th)\}?/g, '$1')
    .replace(/ ?= ?\??$/, '');
  const words = new Words(request, text);
  const facts = takeFacts(words);
  if (!facts || facts.terms.length === 0 || facts.terms.length > 2 * MOST_TERMS) return undefined;
  const wanted = takeAsks(words, facts);
  const kinds = new Set(facts.kinds);
  const terms = facts.terms.toSorted((a, b) => a.position - b.position);
  if (wanted.length === 0 || kinds.size > 1 || !words.finished(HARMLESS)) return undefined;
  const candidates: Iterable<Kind> = kinds.size > 0 ? kinds : terms.length >= 3 ? ['arithmetic', 'geometric'] : [];
  const sequence = [...candidates].map((kind) => sequenceThrough(kind, terms, facts.step)).find(Boolean);
  if (!sequence) return undefined;

  const position = facts.end && positionOf(sequence, facts.end);
  const last = facts.end && position ? { position, value: facts.end } : undefined;
  // After a list that ends, "next" has no clear meaning.
  if (facts.end && (!last || last.position < terms.length || /\bnext\b/.test(text))) return undefined;
  const asks = wanted.map((ask) =>
    ask.for === 'sum' && ask.count === 0 && last ? { ...ask, count: last.position } : ask,
  );
  const isInReach = (place: number): boolean => place >= 1 && place <= (last?.position ?? LAST_POSITION[sequence.kind]);
  const isAnswerable = (ask: Ask): boolean => {
    if (ask.for === 'terms') return ask.positions.length > 0 && ask.positions.every(isInReach);
    if (ask.for === 'sum') return ask.count > 1 && isInReach(ask.count);
    if (ask.for === 'position')
      return isInReach(positionOf(sequence, ask.value) ?? 0) && sequence.kind === 'arithmetic';
    if (ask.for === 'membership')
      return wanted.length === 1 && !last && sequence.kind === 'arithmetic' && !sequence.step.isZero;
    return true;
  };
  // "The sum of the 3rd and 5th terms" and "the difference of …" combine what would be read here as separate questions.
  const isCombined =
    asks.length > 1 &&
    /\b(?:(?<!common )(?:difference|ratio) (?:of|in)|sum of (?!the first \w+ terms|\w+ terms))/.test(text) &&
    !last;
  if (isCombined || !asks.every(isAnswerable)) return undefined;
  return {
    sequence,
    terms,
    last,
    asks,
    isStepGiven: facts.step !== undefined,
    inDecimals: /\d\.\d/.test(text) || (!/\d\/\d/.test(text) && sequence.kind === 'arithmetic'),
  };
}
