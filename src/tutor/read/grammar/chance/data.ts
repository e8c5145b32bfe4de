import { num } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { wordSet } from '../../../../support/text.js';
import { MEASURES } from '../../../problem/chance.js';
import type { Ask, Span } from '../../../problem.js';
import type { Measure } from '../../../solve/chance/ids.js';
import { type Amount, amount, unit } from '../../amounts.js';
import { letter, listed } from '../../maths/index.js';
import type { Construction, Meaning, Scope } from '../../meaning.js';
import { count, number, ordinal } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parse, Parser, token, where } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { singular, stemOf } from '../../stories/lexicon/inflection.js';
import { usingLaw } from './laws.js';
import { inBrackets, namedNumbers, wholeList } from './lists.js';
import { notebook, openWord, said } from './words.js';

interface Told {
  readonly data?: { readonly values: readonly Expr[]; readonly unit?: string; readonly isPart?: boolean };
  /** What the story calls its data and their owners. */
  readonly stems?: readonly string[];
  /** The numbers in it, each of which must be how many values there are. */
  readonly counts?: readonly number[];
  /** "The mean of five numbers is 8". */
  readonly known?: {
    readonly of: 'mean' | 'total';
    readonly count: number;
    readonly amount: Amount;
    readonly what?: string;
  };
  readonly change?: { readonly value: Expr; readonly isAdded: boolean; readonly place?: number };
}
type Placed = Told & { readonly span: Span };

const { note, notesIn } = notebook<Told>('data');

export const mentionsMeasure = (input: Input): boolean => input.has(...MEASURES, 'average', 'avg', 'modes', 'modal');

/** Words after which the listed numbers may not be the data, or not all of it. */
export const LOADED = new RegExp(
  `^(?:${MEASURES.join('|')}|average|avg|modes|modal|frequenc.*|cumulative|weighted|speeds?|rates?|lowest|highest|smallest|largest|least|most|greatest|between|includ.*|exclud.*|except|part|ends?|missing|unknown|wrong.*|remov.*|add.*|drop.*|ignor.*|increas.*|decreas.*|chang.*|consecutive|even|odd|prime|positive|negative|new|sequence|interval|quartiles?|deviations?|factors?|multiples?|squares?|not|no|never|'t|without|than|more|less|fewer|twice|doubl.*|tripl.*|halv.*|subtract.*|multiply.*|divid.*|squared|opposite|inverse|base|half|times|other|another|also|only|or|but|if|find|what|calculate|determine)$`,
);
/** What any data may be called. */
const GENERAL = wordSet('number valu data set result amount list cost pric scor mark grad following observation');
const SMALL = wordSet(
  "the a an of for in on at these those this his her their its he she they how much many each per is are was were 's below",
);
const SAME: Readonly<Record<string, string>> = {
  tall: 'height',
  long: 'length',
  old: 'age',
  weigh: 'weight',
  workday: 'day',
  daily: 'day',
};
const stem = (word: string): string => SAME[word] ?? SAME[stemOf(singular(word))] ?? stemOf(singular(word));

/** Any words of one sentence that cannot change what the data are. Every length is offered, the longest first. */
const plainWords = new Parser<Required<Pick<Told, 'stems' | 'counts'>>>((input, at) => {
  const parses: Parse<{ stems: string[]; counts: number[] }>[] = [{ value: { stems: [], counts: [] }, end: at }];
  for (let end = at; input.tokens[end]; ) {
    const { kind, text } = input.tokens[end] as (typeof input.tokens)[number];
    const [size] = count.at(input, end);
    const isCount =
      size && input.tokens[size.end]?.kind === 'word' && !/^(?:of|and)$/.test(input.tokens[size.end]?.text ?? '');
    const isPlain = size
      ? isCount
      : (kind === 'word' || kind === 'letters' || text === ',' || text === ':') &&
        (!LOADED.test(text) || (text === 'times' && input.tokens[end - 1]?.text === 'of')) &&
        !(text === 'some' && input.tokens[end + 2]?.text === 'the');
    if (!isPlain) break;
    const { stems, counts } = (parses[0] as (typeof parses)[number]).value;
    end = size?.end ?? end + 1;
    parses.unshift({
      value: size
        ? { stems, counts: size.value === 1 ? counts : [...counts, size.value] }
        : { stems: [...stems, stem(text)], counts },
      end,
    });
  }
  return parses;
});

const opensSentence = where((tokens, at) => at === 0 || /^[.?!]$/.test(tokens[at - 1]?.text ?? ''));
const endsSentence = where((tokens, at) => /^[.!]$/.test(tokens[at]?.text ?? ''));
/** In "on days 4, 7, 9" the numbers are labels. */
const isNoLabel = where(
  (tokens, at) => !(/^(?:on|in|at)$/.test(tokens[at - 2]?.text ?? '') && /s$/.test(tokens[at - 1]?.text ?? '')),
);

const percent = say`${number} %|percent`.as((value): Amount => ({ value, unit: '%' }));
const datum = anyOf(amount, percent).where(
  (_, { input, from, to }) => !input.tokens.slice(from, to).some(({ text }) => /^(?:and|in|a|half)$/.test(text)),
);
/** "92 pepperoni, 106 sausage": each amount may say what it counts, provided that they all count different things. */
const labelled = say`${number} ${openWord}`.as((value, name, { input, to }) =>
  unit.at(input, to - 1).length === 0 ? { value, name } : undefined,
);

function inOneUnit(amounts: readonly Amount[]): Told['data'] {
  const [own, other] = new Set(amounts.flatMap((each) => each.unit ?? []));
  return other ? undefined : { values: amounts.map(({ value }) => value), unit: own };
}

const values = anyOf<NonNullable<Told['data']>>(
  inBrackets(wholeList(datum)).map(inOneUnit),
  wholeList(labelled).map((items) =>
    items.length > 2 && [1, items.length].includes(new Set(items.map(({ name }) => name)).size)
      ? { values: items.map(({ value }) => value) }
      : undefined,
  ),
  namedNumbers.map((numbers) => ({ values: numbers })),
).map((data, { span }) => ({ data, span }));
const trailing =
  say`${maybe(openWord.where((word) => !LOADED.test(word)))} ${maybe(say`in|on|over|for [his|her|their|the] ${maybe(say`${count}`)} [maths|math] ${openWord}`)}`.as(
    (word, occasions): Told => ({
      stems: [word, occasions?.[1]].flatMap((each) => (each ? stem(each) : [])),
      counts: occasions?.[0],
    }),
  );
const statedUnit = say`[\(] in ${unit} [\)] [:]`.as((symbol) => symbol);

const measure = lexicon<Measure>({
  mean: '([arithmetic] mean [average] | average|avg)',
  median: 'median',
  mode: '(mode~|modal | mode \\( s \\))',
  range: 'range',
});
const measures = listed(say`[the|his|her|their] ${measure}`.as((name) => name)).where(
  (names) => new Set(names).size === names.length,
);
const mean = say`[the|an|a|his|her|their] mean|average`;

const dataFact = ({ data, span }: Placed) =>
  ({ kind: 'data', values: data?.values ?? [], unit: data?.unit, span }) as const;

function wanting(
  ask: (notes: readonly Placed[], scope: Scope) => Ask | false | undefined,
  uses: readonly 'unknown'[] = [],
): Meaning {
  const read = (scope: Scope): Ask | undefined => {
    const notes = notesIn(scope);
    return (notes && ask(notes, scope)) || undefined;
  };
  return { wants: [{ id: '', uses: ['notes', ...uses], ask: read }] };
}

/** "The mean weight" must be of the data that were told, and not of some other thing. */
const measuring = (names: readonly Measure[], subject: Told): Meaning =>
  wanting((notes) => {
    const [listing, more] = notes.filter(({ data }) => data);
    const stems = said(notes, 'stems').flat();
    const isOfData =
      stems.length === 0 ||
      subject.stems?.every(
        (word) =>
          stems.includes(word) ||
          GENERAL.has(word) ||
          SMALL.has(word) ||
          SMALL.has(`${word}s`) ||
          SMALL.has(`${word}e`),
      );
    const isCounted = said([...notes, subject], 'counts')
      .flat()
      .every((size) => size === listing?.data?.values.length);
    const isAll = listing && !more && !listing.data?.isPart && !notes.some(({ known, change }) => known ?? change);
    return isAll && isOfData && isCounted && { kind: 'measure-data', measures: names, facts: [dataFact(listing)] };
  });

/** The one value that is not listed. `place` is its position, if the question names it by that. */
const findingMissing = (target?: Amount, place?: number, name?: string): Meaning =>
  wanting(
    (notes, { unknown }) => {
      const [[listing, more], [known, another]] = [notes.filter(({ data }) => data), said(notes, 'known')];
      const aim = target ?? known?.amount;
      if (
        !listing?.data ||
        more ||
        another ||
        !aim ||
        (target && known) ||
        known?.of === 'total' ||
        said(notes, 'change').length > 0
      )
        return undefined;
      const size = listing.data.values.length;
      const fits =
        [place, known?.count].every((each) => (each ?? size + 1) === size + 1) &&
        said(notes, 'counts')
          .flat()
          .every((each) => each === size);
      const all = inOneUnit([aim, { value: aim.value, unit: listing.data.unit }]);
      const facts = [{ ...dataFact(listing), unit: all?.unit }];
      return (
        fits &&
        all &&
        (unknown ?? name) === name && {
          kind: 'missing-value',
          mean: aim.value,
          letter: name === 'e' ? undefined : name,
          facts,
        }
      );
    },
    ['unknown'],
  );

/** A mean and a total, one from the other, and the mean after one value joins or leaves. */
const fromKnown = (wanted: 'mean' | 'total' | 'new mean', what?: string): Meaning =>
  wanting((notes) => {
    const [stated, changed] = [notes.find(({ known }) => known), notes.find(({ change }) => change)];
    const [known, change] = [stated?.known, changed?.change];
    if (
      !stated ||
      !known ||
      notes.length !== (wanted === 'new mean' ? 2 : 1) ||
      known.count < 2 ||
      (what && !GENERAL.has(what) && what !== known.what)
    )
      return undefined;
    const given = {
      n: [num(known.count), stated.span],
      [known.of === 'mean' ? 'm' : 't']: [known.amount.value, stated.span],
    } as const;
    if (wanted !== 'new mean')
      return (
        wanted !== known.of &&
        usingLaw(wanted === 'mean' ? 'mean-from-total' : 'total-from-mean', given, known.amount.unit)
      );
    if (
      !changed ||
      !change ||
      known.of !== 'mean' ||
      (change.place && (!change.isAdded || change.place !== known.count + 1))
    )
      return undefined;
    return usingLaw(
      change.isAdded ? 'mean-with' : 'mean-without',
      { ...given, v: [change.value, changed.span] },
      known.amount.unit,
    );
  });

const gap = anyOf(
  letter.where((name) => name !== 'a'),
  token(({ text }) => (/^(?:\?|_+)$/.test(text) ? '' : undefined)),
);
const aValue = say`number|value|observation|score|mark|test|quiz|exam|game`;
/** The mean age of two groups is that of their members, who are not counted. */
const members = openWord.where(
  (word) => !/^(?:group|class|team|section|family|school|set|pair|couple|batch)$/.test(word),
);
const average = lexicon({ mean: 'mean|average', total: 'sum|total' });

export const dataClauses = (): Construction[] => [
  say`${opensSentence} ${plainWords} ${isNoLabel} ${values} ${trailing}`.as((_, before, __, listing, after) =>
    note(listing, before.stems.length > 0 ? before : {}, before.stems.length > 0 ? after : { counts: after.counts }),
  ),
  say`${opensSentence} ${plainWords} ${endsSentence}`.as((_, words, __, { input, to }) =>
    words.stems.length > 2 && input.tokens.slice(to).some(({ kind }) => kind === 'number')
      ? { ...note(words), isAside: true }
      : undefined,
  ),
  say`${measures} ${plainWords} ${maybe(statedUnit)} ${isNoLabel} ${values} ${trailing}`.as(
    (names, words, symbol, _, listing, after) => {
      const data = symbol && !listing.data.unit ? { ...listing.data, unit: symbol } : listing.data;
      const isOfNamed = words.stems.at(-1) !== 'in' && (symbol ?? data.unit) === data.unit;
      return isOfNamed
        ? {
            ...note({ ...listing, data }, { counts: [...words.counts, ...(after.counts ?? [])] }),
            ...measuring(names, { stems: [] }),
          }
        : undefined;
    },
  ),
  say`${measures} ${plainWords}`.as((names, words, { input, to }) =>
    /^[.?!]?$|^(?:to|,|\(|rounded|correct|as)$/.test(input.tokens[to]?.text ?? '')
      ? measuring(names, words)
      : undefined,
  ),
  say`(identify | what was|were)`.means({}),

  say`${mean} of ${wholeList(anyOf(datum, gap))} is|equals|= ${datum}`.as((_, items, target, { span }) => {
    const [name, another] = items.filter((item) => typeof item === 'string');
    const data = inOneUnit(items.filter((item) => typeof item !== 'string'));
    return name !== undefined && another === undefined && data
      ? { ...note({ data, span } as Told), ...findingMissing(target, undefined, name || undefined) }
      : undefined;
  }),
  say`[the] ${average} ${maybe(openWord)} of|for|on [the|his|her] ${count} ${members} is|was ${datum}`.as(
    (of, what, size, _, own) => note({ known: { of, count: size, amount: own, what: what && stem(what) } }),
  ),
  say`${count} (of them|these | of the numbers|values|scores|marks) are|were [:] ${values}`.as((size, { data, span }) =>
    note({ data: { ...data, isPart: true }, counts: [size], span } as Told),
  ),
  say`[the] ${anyOf(ordinal, say`missing|unknown|other|remaining|last`.means(0))} ${anyOf<unknown>(aValue, say`[one] ?|.`)}`.as(
    (place, _, { input, to }) =>
      input.tokens.slice(to).every(({ kind }) => kind !== 'number') &&
      input.has('mean', 'average') &&
      !input.tokens.some(({ text }, at) => at > 0 && /^[b-z?]$|^_/.test(text) && input.tokens[at - 1]?.text === ',')
        ? findingMissing(undefined, place || undefined)
        : { isInstruction: true },
  ),
  say`what [score|mark|grade] must|does|do|should|will he|she|they|i [need to] score|get|earn|need on|in the|his|her|my ${anyOf(ordinal, say`next|last|final`.means(0))} ${aValue} to [have|get|make|reach] ${mean} [score|mark] [of] ${datum}`.as(
    (place, _, __, target) => findingMissing(target, place || undefined),
  ),
  say`[a|an|the|another|one] ${maybe(ordinal)} ${aValue} [,] ${number} [,] is ${lexicon({ added: 'added|included', removed: 'removed|excluded' })}`.as(
    (place, _, value, how) => note({ change: { value, isAdded: how === 'added', place } }),
  ),
  say`the|their ${average} ${maybe(say`[of [all] the|these|their] ${openWord}`)}`.as((wanted, what) =>
    fromKnown(wanted, what && stem(what[0])),
  ),
  say`the|their new mean|average`.means(fromKnown('new mean')),
];
