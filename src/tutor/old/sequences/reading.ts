import { Rational } from '../../../expr/rational.js';
import { hasStrayMinus, ORDINAL, positionFrom } from '../reading/lists.js';
import { countFrom } from '../reading/number-words.js';
import { NUMBER, Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { COUNT, type Facts, INDEXED, STEP_NAME, takeFacts, valueFrom } from './facts.js';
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
  /\b(?:sequence|series|progression|pattern|terms?|next|rule|arithmetic|geometric|common (?:diff|ratio)|sum of|[ag]\.?p\b)|\.\.\.|…|\b[aust]_?\{?[\dn]\b|\b[aust]_?\{?\d|[₀-₉ₙ]|__/i;

const MOST_TERMS = 12;
/** The kernel adds a sum term by term, within its work budget. */
const MOST_ADDED = 5000;
export const HARMLESS =
  'sequence series progression pattern number numbers following this these in for an whose where which write down give state list identify get me value values here below starts begins terms term has its then also as follows to s';

/** What is asked, in the order of the text. A sum with no count has count 0 for now. */
export function takeAsks(words: Words, facts: Facts): Ask[] {
  const before = words.rest;
  const found: { ask: Ask; at: number }[] = [];
  const each = (pattern: string, read: (match: RegExpExecArray) => Ask): void => {
    for (const match of words.takeAll(new RegExp(pattern))) {
      // "The 3rd and 4th terms are 10, 13" tells, and does not ask.
      const isTold = /^(?: (?:of|in) (?:(?!what)[a-z ¦])*?)? +(?:is|are):? +¦/.test(
        match.input.slice(match.index + match[0].length),
      );
      found.push({ ask: isTold ? { for: 'terms', positions: [] } : read(match), at: before.indexOf(match[0]) });
    }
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
      count: /^(?: (?:of|the|series|¦|))*$/.test(groups?.between ?? '')
        ? Number(groups?.count ?? (facts.list?.runsOn === false && !/\./.test(before) ? facts.list.length : 0))
        : -1,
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
    return [{ for: 'terms', positions: facts.blanks }];
  }
  // A bare list that trails off asks to be continued.
  if (
    found.length === 0 &&
    facts.list &&
    !facts.end &&
    (words.take(/\bcontinue\b/) || (facts.list.runsOn && !/[a-z]/.test(before)))
  )
    return [run(next, 1)];
  if (facts.blanks.some((position) => position > next - 1) && /\bnext\b/.test(before)) {
    const [only, another] = found;
    if (another || only?.ask.for !== 'terms' || only.ask.positions.join() !== facts.blanks.join()) return [];
  }
  const asks = found.toSorted((a, b) => a.at - b.at).map(({ ask }) => ask);
  return asks.length === 0 && facts.series ? [{ for: 'sum', count: facts.series.count ?? 0 }] : asks;
}

const SUBSCRIPTS = /[₀-₉ₙ]+/g;

export const plainly = (text: string): string =>
  text
    .toLowerCase()
    .replace(SUBSCRIPTS, (small) => `_${small.normalize('NFKC')}`)
    .replace(/\.{2,}|(?:\. ){2}\.|\\[lc]?dots|[⋯]/g, '…')
    .replace(/\b([ag])\.p\b\.?/g, '$1p')
    .replace(/\^\{?(st|nd|rd|th)\}?/g, '$1')
    .replace(/ ?= ?\??$/, '')
    .replace(/^what is next\b(?! (?:term|number|\w+ terms))/, 'what comes next')
    .replace(/^(find |what is )the (?:rule|formula) (?:for|of) (?=[-\d]|the sequence)/, '$1the nth term of ')
    .replace(/^determine (?:if|whether) (.+) is (arithmetic|geometric)[.,] (?:and )?if (?:so|it is),? /, '$2 $1. ')
    .replace(
      /^(?:(?:find|what is) )?(?:the )?sum of (?:all )?(?:the )?(?:(?:whole )?numbers |integers )?(?:from )?(\d{1,4}) to (\d{1,4})$/,
      (all, from, to) => (to - from > 3 ? `${from} + ${Number(from) + 1} + ${Number(from) + 2} + … + ${to}` : all),
    );

export function readQuestion(request: Request): Question | undefined {
  const text = plainly(request.text);
  const words = new Words(request, text);
  const facts = takeFacts(words);
  if (!facts || facts.terms.length === 0 || facts.terms.length > 2 * MOST_TERMS) return undefined;
  const wanted = takeAsks(words, facts);
  const kinds = new Set(facts.kinds);
  const terms = facts.terms.toSorted((a, b) => a.position - b.position);
  if (wanted.length === 0 || kinds.size > 1 || hasStrayMinus(words) || !words.finished(HARMLESS)) return undefined;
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
    if (ask.for === 'sum') return ask.count > 1 && ask.count <= MOST_ADDED && isInReach(ask.count);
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
