import { list, neg, num } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { Fact, FactOf } from '../../../problem.js';
import { span } from '../../../solve/chance/experiment.js';
import type { Wanted } from '../../../solve/chance/ids.js';
import { expression, listed } from '../../maths/index.js';
import type { Construction, Meaning, Scope, Want } from '../../meaning.js';
import { count, number, ordinal } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser, several, token, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { family, inBrackets, wholeList } from './lists.js';
import { notebook, said } from './words.js';

/** How the terms were written. */
interface Told {
  readonly blanks?: readonly number[];
  /** Of a list that neither trails off nor has blanks. */
  readonly length?: number;
}

const { note, notesIn } = notebook<Told>('sequence');
const MOST_LISTED = 13;

export const mentionsSequence = (input: Input): boolean =>
  input.has(
    'sequence',
    'series',
    'progression',
    'pattern',
    'term',
    'terms',
    'next',
    'rule',
    'formula',
    'common',
    'sum',
    'continue',
    'missing',
    'ap',
    'gp',
    '…',
    '\\dots',
    '\\ldots',
    '\\cdots',
    '⋯',
  ) ||
  input.tokens.some(
    ({ text, gap }, at) =>
      /^(?:\.{3,}|_+|[₀-₉ₙ].*)$|^[aust]ₙ/.test(text) ||
      (gap === '' && /^\d+$/.test(text) && /^[aust]$/.test(input.tokens[at - 1]?.text ?? '')),
  );

export const termsFrom = (values: readonly Expr[], from = 1): Fact => ({ kind: 'terms', values, from });
export const sequenceWith = (more: Omit<FactOf<'sequence'>, 'kind'>): Fact => ({ kind: 'sequence', ...more });
const facts = (...all: Fact[]): Meaning => ({ facts: all });

/** What is wanted, which may depend on the terms that are given. */
type Wanting = (next: number, notes: readonly Told[]) => Wanted | undefined;

export const findingOfSequence = (wanted: readonly Wanting[], more: Partial<Want> = {}): Meaning => ({
  wants: [
    {
      id: 'of-sequence',
      uses: ['facts', 'notes'],
      ...more,
      ask(scope: Scope) {
        const notes = notesIn(scope);
        const given = scope.facts.filter((fact) => fact.kind === 'terms' || fact.kind === 'sequence');
        // After a list that ends, "next" has no clear meaning.
        const isEnded = given.some((fact) => fact.kind === 'sequence' && fact.last);
        const next = isEnded
          ? Number.NaN
          : Math.max(...given.map((fact) => (fact.kind === 'terms' ? fact.from + fact.values.length : -Infinity)));
        const all = wanted.flatMap((each) => (notes && each(next, notes)) ?? []);
        const isKnown = given.length === scope.facts.length && given.some((fact) => fact.kind === 'terms' || fact.rule);
        return isKnown && all.length === wanted.length ? { kind: 'of-sequence', wanted: all } : undefined;
      },
    },
  ],
});

const termsAt = (positions: readonly number[]): Wanted => ({ for: 'terms', positions });
const following =
  (size: number): Wanting =>
  (next, notes) => {
    const [positions, after] = [
      span(next, next + Math.min(size, MOST_LISTED) - 1),
      said(notes, 'blanks')
        .flat()
        .filter((at) => at >= next),
    ];
    return Number.isFinite(next) && (after.length === 0 || after.join() === positions.join())
      ? termsAt(positions)
      : undefined;
  };
const inBlanks: Wanting = (_, notes) =>
  said(notes, 'blanks').flat().length > 0 ? termsAt(said(notes, 'blanks').flat()) : undefined;
const wholeSum: Wanting = (next, notes) =>
  Number.isNaN(next) || said(notes, 'length')[0] ? { for: 'sum', count: said(notes, 'length')[0] } : undefined;
const byDefault = (wanted: Wanting): Meaning => findingOfSequence([wanted], { id: 'sequence-itself', isGeneral: true });

const dots = anyOf(
  token(({ text }) => /^(?:\.{3,}|…|⋯|\\[lc]?dots)$/.test(text) || undefined),
  say`. . [.]`,
);
const value = anyOf(
  number,
  say`\( ${number} \)`.as((inner) => inner),
).where((_, { input, to }) => !/^(?:st|nd|rd|th|terms)$/.test(input.tokens[to]?.text ?? ''));
const blank = token(({ text }) => /^(?:_+|□)$/.test(text) || undefined);
const unknownTerm = anyOf(blank, say`? ${where((tokens, at) => tokens[at]?.text === ',')}`.means(true));

const written = inBrackets(
  say`${wholeList(anyOf(value, unknownTerm))} ${maybe(say`[,] ${dots} ${maybe(say`[,] ${value}`)}`)}`,
).map(([items, trail], { input, from, to }) => {
  const last = trail?.[1]?.[0];
  const blanks = items.flatMap((item, at) => (item === true ? at + 1 : []));
  const known =
    blanks.length > 0
      ? items.flatMap((item, at) => (item === true ? [] : termsFrom([item], at + 1)))
      : [termsFrom(items as Expr[])];
  const isBare = from === 0 && input.tokens.slice(to).every(({ kind }) => kind === 'mark');
  const meaning: Meaning = {
    ...facts(...known, ...(last ? [sequenceWith({ last })] : [])),
    ...note({ blanks, length: trail || blanks.length > 0 ? undefined : items.length }),
    ...(blanks.length > 0 ? byDefault(inBlanks) : trail && !last && isBare && byDefault(following(1))),
  };
  return { meaning, size: items.length };
});

const addend = say`${lexicon({ '+': '+', '-': '-' })} ${value}`.as((sign, size) =>
  sign === '+' ? size : size.kind === 'neg' ? size.arg : neg(size),
);
const series =
  say`${where((tokens, at) => !/^[-+\d]/.test(tokens[at - 1]?.text ?? ''))} ${value} ${several(addend)} [+|-] ${dots} ${maybe(addend)}`.as(
    (_, first, rest, __, last): Meaning => ({
      ...facts(termsFrom([first, ...rest]), ...(last ? [sequenceWith({ last })] : [])),
      ...(last && byDefault(wholeSum)),
    }),
  );

export const inSteps = (start: number, step: number): Fact[] => [
  termsFrom([0, 1, 2].map((at) => num(start + at * step))),
  sequenceWith({ type: 'arithmetic' }),
];

const type = lexicon({ arithmetic: '(arithmetic|linear|ap | a . p [.])', geometric: '(geometric|gp | g . p [.])' });
const noun = say`sequence|series|progression|pattern`;
const ofSequence = maybe(
  say`of|in a|an|the|this ${maybe(type)} ${maybe(noun)}`.as((named) => (named ? [sequenceWith({ type: named })] : [])),
);
const is = say`[is equal to | is|equals|of|=|:|as]`;

const subscript = anyOf(
  say`[_] ${count}`.as((at) => at),
  say`[_] {|\( ${count} }|\)`.as((at) => at),
  several(token(({ text }) => (/^[₀-₉]+$/.test(text) ? text.normalize('NFKC') : undefined))).map((digits) =>
    Number(digits.join('')),
  ),
);
const touching = where((tokens, at) => tokens[at]?.gap === '');
const indexed = (name: Parser<unknown>): Parser<number> => say`${name} ${touching} ${subscript}`.as((_, __, at) => at);
const termLetter = say`a|u|t`;
const generalTerm = anyOf(say`a|u|t (_ n | _ { n } | [_] \( n \) | ₙ)`, say`aₙ|uₙ|tₙ`);
const nthTerm = say`(nth | n [-] th | n ^ [{] th [}] | general) term`;
const place = anyOf(
  ordinal,
  say`${count} ^ [{] st|nd|rd|th [}]`.as((at) => at),
);
const stepName = lexicon({
  arithmetic: '([common|constant] difference [[\\(] d [\\)]] | d)',
  geometric: '([common|constant] ratio [[\\(] r [\\)]] | r)',
});
const rule = expression.where((item) => symbolsOf(item).join() === 'n');
const ruleWord = say`[explicit|general] formula|rule|expression|equation`;
const inN = say`[[,] in terms of n [,]]`;

const wanted: Parser<{ find: Wanting; type?: 'arithmetic' | 'geometric' }> = anyOf(
  anyOf<Wanting>(
    anyOf(
      say`[the] sum of|to [the|its] [first] ${count} terms`.as((size) => size),
      indexed(say`s`),
    ).map((size) => () => ({ for: 'sum', count: size })),
    say`[the] next ${count} terms|numbers`.as(following),
    say`([the] next term|number | what comes|is next | comes next | continue)`.means(following(1)),
    say`[the] first ${count} terms`.as((size) => () => termsAt(span(1, Math.min(size, MOST_LISTED)))),
    say`[the] ${listed(say`[the] ${place}`.as((at) => at))} term~|number`.as((positions) => () => termsAt(positions)),
    anyOf(
      indexed(termLetter),
      say`term [number] ${count}`.as((at) => at),
    ).map((at) => () => termsAt([at])),
    anyOf(
      say`${maybe(say`[a|an|the] ${ruleWord} ${inN} for|of`)} [the] ${anyOf(nthTerm, generalTerm)} ${maybe(ruleWord)} ${inN}`,
      say`([a|an|the] explicit|general formula|rule | the rule|formula for|of)`,
    ).map(() => () => ({ for: 'rule' })),
  ).map((find) => ({ find })),
  say`[the] ${stepName}`.as((named, { input, from, to }) =>
    to - from > 1 || !/^(?:difference|ratio)$/.test(input.tokens[from]?.text ?? '')
      ? { find: () => ({ for: 'step' as const }), type: named }
      : undefined,
  ),
);

/** "The 3rd and 4th terms are 10, 13" tells, and does not ask. */
const asks = where((tokens, at) => {
  const verb = tokens
    .slice(at, at + 7)
    .findIndex(({ text }) => /^(?:is|are|=|[.?,]|where|whose|with|if|when|given)$/.test(text));
  return (
    !(verb === 0 ? /^(?:is|are|=)$/ : /^(?:is|are)$/).test(tokens[at + verb]?.text ?? '') ||
    tokens.slice(at + verb + 1, at + verb + 3).every(({ kind }) => kind !== 'number')
  );
});
/** "The sum of the 3rd and 5th terms" is not two questions. */
const isUncombined = where((tokens, at) => {
  const before = tokens.slice(Math.max(0, at - 4), at).map(({ text }) => text);
  return !/(?:sum|difference|product|quotient|ratio) (?:of|between)(?: the)?$|given(?: first term and)?$/.test(
    before.join(' '),
  );
});
const position = (of: Expr): Meaning => findingOfSequence([() => ({ for: 'position', value: of })]);

export const sequenceClauses = (): Construction[] => [
  written.map(({ meaning }) => meaning),
  say`[here are] the first ${count} terms ${ofSequence} [are|is] [:|.] ${written}`.as(
    (size, named, { meaning, size: own }, { input, from }) =>
      size === own && input.tokens.slice(from, from + 12).some(({ text }) => text === 'are')
        ? { ...meaning, facts: [...(meaning.facts ?? []), ...(named ?? [])] }
        : undefined,
  ),
  series,
  say`[a|an] ${type} ${maybe(noun)}`.as((named) => facts(sequenceWith({ type: named }))),
  say`determine|decide if|whether [the|each] ${maybe(noun)} ${maybe(written)} is ${type} [.|,] [and] if (so | it is) [,] [indicate]`.as(
    (_, list, named) => ({
      ...list?.meaning,
      facts: [...(list?.meaning.facts ?? []), sequenceWith({ type: named })],
    }),
  ),
  say`[number] ${noun}`.as((_, { input }) =>
    input.tokens.some((_, at) => count.at(input, at).length > 0) ? { facts: [sequenceWith({})] } : undefined,
  ),
  say`${place} term ${ofSequence} [a [_] [1] | \( a \)] ${is} ${value}`.as((at, named, _, term) =>
    facts(termsFrom([term], at), ...(named ?? [])),
  ),
  say`${anyOf(indexed(termLetter), say`a`.means(1))} = ${value}`.as((at, term) => facts(termsFrom([term], at))),
  say`start~|starting|begin~|beginning at|with|from ${value}`.as((term) => facts(termsFrom([term]))),
  say`${stepName} ${is} ${value}`.as((named, _, step) => facts(sequenceWith({ type: named, step }))),
  say`${lexicon({ up: '(goes|going up by|in | increases by | add~)', down: '(goes|going down by|in | decreases by | subtract~)', times: 'multiply|multiplies by' })} ${value} [each|every time]`.as(
    (way, size) =>
      facts(
        sequenceWith({
          type: way === 'times' ? 'geometric' : 'arithmetic',
          step: way === 'down' ? (size.kind === 'neg' ? size.arg : neg(size)) : size,
        }),
      ),
  ),
  say`${nthTerm} ${ofSequence} [is given by | is|of|=|:] ${maybe(say`${generalTerm} =`)} ${rule}`.as(
    (_, named, __, formula) => facts(sequenceWith({ rule: formula }), ...(named ?? [])),
  ),
  say`[given|defined by] ${generalTerm} = ${rule}`.as((_, formula) => facts(sequenceWith({ rule: formula }))),
  say`(has|whose|starts|begins|its|with|where|if|when|given|for | as follows | write down | list|identify)`.as(
    ({ input }) =>
      input.tokens.some(({ kind }) => kind === 'number') && input.has('term', 'terms', 'sequence', 's')
        ? {}
        : undefined,
  ),

  say`${maybe(verb.evaluate)} ${isUncombined} ${listed(wanted)} ${asks}`.as((_, __, all) => ({
    ...findingOfSequence(
      all.map(({ find }) => find),
      { id: '' },
    ),
    facts: all.flatMap((each) => (each.type ? sequenceWith({ type: each.type }) : [])),
  })),
  say`(with the given first term and common difference|ratio | whose general term is given)`.means({
    isInstruction: true,
  }),
  say`[the] sum [of]`.means(byDefault(wholeSum)),
  say`[the] sum of ${maybe(say`the ${noun}`)} ${anyOf(
    series,
    written.map(({ meaning }) => meaning),
  )} [up] to ${count} terms`.as((_, terms, size) => ({
    ...terms,
    ...findingOfSequence([() => ({ for: 'sum', count: size })]),
  })),
  say`([the] missing term~|number~ | complete | fill in [the] blank~|gap~)`.means(byDefault(inBlanks)),
  say`which|what term ${ofSequence} ${maybe(written)} [,] (is [equal to] | equals | has [the|a] value [of]) ${value}`.as(
    (named, terms, of) => ({
      ...terms?.meaning,
      ...position(of),
      facts: [...(terms?.meaning.facts ?? []), ...(named ?? [])],
    }),
  ),
  say`is ${value} (a term|number|member of|in | in)`.as((of) =>
    findingOfSequence([() => ({ for: 'membership', value: of })]),
  ),
  say`(how many terms [are there] | [the] number of terms) [in|of] [the] ${maybe(type)} ${maybe(noun)} [:] ${anyOf(
    series,
    written.map(({ meaning }) => meaning),
  )}`.as((named, _, terms) => {
    const last = terms.facts?.flatMap((fact) => (fact.kind === 'sequence' && fact.last) || [])[0];
    return (
      last && {
        ...terms,
        ...position(last),
        facts: [...(terms.facts ?? []), ...(named ? [sequenceWith({ type: named })] : [])],
      }
    );
  }),
  say`[the] sum of [the] first ${count} ${family}`.as((size, { start, step, arePrime }) =>
    arePrime || start === 0
      ? undefined
      : { ...facts(...inSteps(start, step)), ...findingOfSequence([() => ({ for: 'sum', count: size })]) },
  ),
  say`[the] sum of [all] [the] [[whole|natural] numbers | integers] [from] ${count} to|through ${count} [inclusive]`.as(
    (from, last) =>
      last - from > 3
        ? { ...facts(...inSteps(from, 1), sequenceWith({ last: num(last) })), ...findingOfSequence([wholeSum]) }
        : undefined,
  ),
];

/** "How many two-digit numbers are divisible by 3?" counts the terms of a sequence. */
export const countingMultiples: Construction =
  say`how many ${count} digit numbers are (divisible by | multiples of) ${count}`.as((digits, step) => {
    const [first, last] = [Math.ceil(10 ** (digits - 1) / step) * step, Math.floor((10 ** digits - 1) / step) * step];
    if (digits > 6 || !(last > first + 2 * step)) return undefined;
    const conventions = [{ id: 'ends-of-range', read: list([num(first), num(last)]) }];
    return {
      ...facts(...inSteps(first, step), sequenceWith({ last: num(last) })),
      ...position(num(last)),
      conventions,
    };
  });
