// The noun phrases of a problem about a figure: the figure, the thing that has its shape, and its measures.
import { num } from '../../../../expr/build.js';
import { GREEK } from '../../../../expr/functions.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token, where } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import type { Given, Measure, Note } from './notes.js';
import { bareNoun, kind } from './nouns.js';
import { dimensions, size } from './sizes.js';
import {
  isHarmless,
  isNameWord,
  PLAIN_ADJECTIVES,
  POLYGONS,
  SHAPE_ADJECTIVES,
  SHAPE_NOUNS,
  USUAL_SHAPES,
} from './vocabulary.js';

const PART = '[ⓐ|ⓑ|ⓒ | \\( a|b|c \\)]';
const person = token(({ kind, written }) => (kind === 'word' && /^\p{Lu}/u.test(written)) || undefined);
export const determiner = anyOf(say`[the|a|an|this|that|its|his|her|their|my]`, say`[mr|mrs|ms [.]] ${person} 's`);

const nameWord = anyOf(
  token((each) => (isNameWord(each) || /^(?:can|plot)$/.test(each.text) ? each.text : undefined)),
  say`play area`.means('play'),
);
const isKnownThing = (word: string): boolean => Object.values(USUAL_SHAPES).some((things) => things.has(word));
const nameWords = several(nameWord).where((all) => all.length < 4);
const material = say`of ${nameWords}`;

/** The last word is the thing itself: "parking lot", and for "heap of gravel", "gravel heap". */
export const thing: Parser<readonly string[]> = say`${nameWords} ${maybe(material)}`.as((all, of) => {
  const head = all.at(-1) ?? '';
  return isKnownThing(head) || !/(?:ing|[^s]s)$/.test(head) ? [...(of?.[0] ?? []), ...all] : undefined;
});
/** Where a thing is says nothing of its measures. */
const place = say`(in|at|for|on|from|to|as | in front of) ${determiner} ${maybe(words(PLAIN_ADJECTIVES))} ${nameWords}`;

export const corners = token(({ written }) =>
  /^[A-Z]{3,4}$/.test(written) && new Set(written).size === written.length ? written : undefined,
);
const sideCount = (sides: number): Given[] => [{ measure: { key: 'number of sides' }, sizes: [{ value: num(sides) }] }];
const polygon = say`${maybe(say`regular`)} [convex] ${anyOf(
  lexicon(POLYGONS as Record<string, string>).map(Number),
  say`${count} (sided [regular] polygon|shape|figure | gon)`.as((sides) => sides),
)}`.as(
  (isRegular, sides, { input }): Note => ({
    mentions: [{ called: isRegular || input.has('regular') ? 'regular polygon' : 'polygon' }],
    givens: sideCount(sides),
  }),
);

const shapeNoun = lexicon(SHAPE_NOUNS);
const shaped: Parser<Note> = anyOf<Note>(
  say`${shapeNoun} ${maybe(corners)}`.as((called, named) => ({ mentions: [{ called, corners: named }] })),
  say`${shapeNoun} shaped ${anyOf(thing, nameWords)}`.as((called, named) => ({ mentions: [{ called, thing: named }] })),
  say`${lexicon(SHAPE_ADJECTIVES)} [shaped] ${thing}`.as((called, named) => ({ mentions: [{ called, thing: named }] })),
  say`${polygon} ${maybe(corners)}`.as(({ mentions = [], givens }, named) => ({
    givens,
    mentions: mentions.map((each) => ({ ...each, corners: named })),
  })),
);

/** Measures that stand before a noun: "a 12 by 7 rectangle", "a 5 cm radius circle", "a 200 square foot garden". */
const measuredBefore: Parser<Given> = anyOf<Given>(
  dimensions.map((all) => ({ sizes: all })),
  say`${size} ${bareNoun}`.as((own, measure) => ({ measure, sizes: [own] })),
  size.map((own) => (own.unit?.endsWith('²') ? { measure: { key: 'area' }, sizes: [own] } : undefined)),
  say`${size} ${where((tokens, at) => /^(?:square|cube)$/.test(tokens[at]?.text ?? ''))}`.as((own) =>
    own.unit && !/[²³]/.test(own.unit) ? { measure: { key: 'side' }, sizes: [own] } : undefined,
  ),
);

const described = (head: Parser<Note>): Parser<Note> =>
  say`[each] ${determiner} ${maybe(measuredBefore)} ${maybe(several(words(PLAIN_ADJECTIVES)))} ${head} ${maybe(several(place))}`.as(
    (_, given, __, note, ___, phrase) => ({
      ...note,
      span: phrase.span,
      ...(given && { givens: [...(note.givens ?? []), given] }),
    }),
  );

/** A figure that is named by its shape. */
export const namedFigure = described(shaped);
export const namedThing = described(thing.map((named) => ({ mentions: [{ thing: named }] })));
export const figure: Parser<Note> = anyOf(namedFigure, namedThing);

/** Words that lead up to a figure and cannot change it: "Laurel is making". */
export const scenery = several(
  anyOf(
    token((each) => isHarmless(each) || /^[,"“”]$/.test(each.text) || undefined),
    say`mr|mrs|ms .`,
  ),
).where(
  (all, { input, from }) => all.length < 25 && !/^(?:is|are|do|does|can|could)$/.test(input.tokens[from]?.text ?? ''),
);
export const sentenceStart = where((tokens, at) => at === 0 || /^[.?!:]$/.test(tokens[at - 1]?.text ?? ''));

const endsName = where(
  (tokens, at) =>
    tokens[at]?.kind !== 'word' ||
    /^(?:and|is|if|when|given|equals|measures|in|for|of|where|to|find)$/.test(tokens[at]?.text ?? ''),
);
const letters = token(({ written, text }) => {
  const greek =
    { θ: 'theta', '\\theta': 'theta', φ: 'phi' }[text] ?? (GREEK.has(text) && text !== 'pi' ? text : undefined);
  return greek ?? (/^(?:[A-Z]{1,3}|[a-wyz])$/.test(written) && written !== 'SA' ? written : undefined);
});
/** "A" and "a" are letters only where no noun follows. */
export const name = say`${letters} ${maybe(endsName)}`.as((own, ends, { input, to }) =>
  !/^[aAI]$/.test(own) || (ends && input.tokens[to]?.kind !== 'number') ? own : undefined,
);

const which = lexicon({
  other: '(other|another|missing|remaining|unknown|last | next larger|largest)',
  one: 'one [of [the|its]]',
  each: 'each|every [of the|its]',
  all: 'all|both [of] [the|its]',
});
const nounPhrase: Parser<Measure> = anyOf<Measure>(
  say`${maybe(which)} ${maybe(say`other`)} ${maybe(count.where((n) => n > 1 && n < 7))} ${bareNoun} ${maybe(name)}`.as(
    (own, other, many, measure, named) => {
      if (many && !measure.isPlural) return undefined;
      const isOne = own === 'one';
      return {
        ...measure,
        isPlural: measure.isPlural && !isOne,
        key: isOne ? measure.key.replace(/^least(?= angle)/, '').trim() : measure.key,
        which: other ? 'other' : own,
        count: many,
        name: named,
      };
    },
  ),
  say`[m] ∠|∡|\\angle ${name}`.as((named) => ({ key: 'angle', name: named })),
  name.map((named) => ({ key: '', name: named })),
  say`other [one]`.means({ key: '', which: 'other' }),
  say`one [of them]`.as(({ input, to }) =>
    input.tokens[to]?.text === 'is' && input.has('other') ? { key: '', which: 'one' } : undefined,
  ),
  kind.map((own, { input, from }) =>
    /^(?:least|most|first|second|third)$/.test(own) && input.tokens[from - 1]?.text === 'the'
      ? { key: `${own} ` }
      : undefined,
  ),
);

const sizeOf = say`[approximate|exact] (length~|measure~|measurement~|size~|value~) of ${determiner}`;
const owner = say`of|in|for ${figure}`.as((note) => note);
const possessor = say`${figure} 's`.as((note) => note);
const partLabel = words(PART);

/** "The length of the shortest side of the garden", "the window's height", "one of its legs". */
export const measure: Parser<Measure> = anyOf<Measure>(
  say`${partLabel} ${determiner} ${partLabel} ${maybe(sizeOf)} ${nounPhrase} ${maybe(owner)}`.as(
    (_, __, ___, ____, own, note, phrase) => {
      const isIndefinite = /^an?$/.test(phrase.input.tokens[phrase.from]?.text ?? '') && !own.which;
      return { ...own, owner: note, span: phrase.span, ...(isIndefinite && { which: 'one' }) };
    },
  ),
  say`[one of] ${possessor} ${nounPhrase}`.as((note, own, { input, from, span }) => ({
    ...own,
    owner: note,
    span,
    ...(input.tokens[from]?.text === 'one' && { which: 'one', isPlural: false }),
  })),
);
