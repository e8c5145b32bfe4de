import type { Construction } from '../../meaning.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { contents, family, type Mention, noun, thrown } from './devices.js';
import { not, notebook, openWord, take, toss } from './words.js';

/** What one clause says of an experiment. */
export interface Told {
  readonly mention?: Mention;
  readonly holder?: 'bag' | 'spinner';
  /** A holder that was not mentioned before, and how many of it. */
  readonly newHolders?: number;
  /** How many times each device is used. */
  readonly repeats?: number;
  /** "A card is drawn": one draw, unless more are told. */
  readonly isSingle?: true;
  readonly isAnother?: true;
  readonly isAct?: true;
  readonly noun?: string;
  readonly replacement?: 'with' | 'without';
  readonly timing?: 'together' | 'in-turn';
}

export const { note, notesIn } = notebook<Told>('trials');

const it = say`[it|them | the first] ${maybe(anyOf(noun, say`the ${noun}`))}`;
const putBack = anyOf(
  say`replacement`,
  say`replace~|replaced|replacing|return~|returned|returning ${it}`,
  say`put~|putting|placed ${it} back`,
);
const theFirst = maybe(say`the first ${maybe(noun)} is`);

export const replacement: Parser<Told> = anyOf<Told>(
  say`${theFirst} ${anyOf(not, say`without|no|never`)} [being] ${putBack}`.means({ replacement: 'without' }),
  say`(kept|eaten | keep~|eat~ it|them | set aside)`.means({ replacement: 'without' }),
  say`${theFirst} [with] ${putBack} [each time | after each draw]`.means({ replacement: 'with' }),
);

const passive = say`[is|are|was|were] [then|randomly|now] [randomly]`;
const out = say`[out] [at random]`;
const holder = lexicon({
  bag: 'bag|box|jar|urn|hat|bowl|basket|crate|tin|tub|sack|pot|cup|club|drawer|container|class|group|lot',
  spinner: 'spinner|wheel',
});
const drawn = (size: number, name: string | undefined): Told => ({
  isAct: true,
  noun: name,
  ...(size === 1 ? { isSingle: true } : { repeats: size }),
});
const some = anyOf(count, say`a|an`.means(1));

const isName = token(({ written }) => /^[A-Z][a-z]+$/.test(written) || undefined);
const device = anyOf(thrown, holder);
export const acting = say`[will] [randomly] ${anyOf(take, toss, say`has`)}`;
const person = noun.where(
  (_, { input, from }) => isName.at(input, from).length > 0 && device.at(input, from).length === 0,
);

/** The clauses that set up an experiment. */
export const told: Parser<Told> = anyOf<Told>(
  anyOf(thrown, contents, family).map((mention) => ({ mention })),
  say`${anyOf(some, say`another`.means(1))} [fair] ${holder}`.as((size, name) => ({ holder: name, newHolders: size })),
  say`${count} [fair|identical] spinners [[,] each]`.as((size) => ({ holder: 'spinner', newHolders: size })),
  say`the|this ${holder}`.as((name) => ({ holder: name })),
  say`[a|an|the] ${holder} of ${maybe(openWord)} ${noun} contains|has|holds`.as((name) => ({ holder: name })),
  replacement,
  lexicon({
    together: '(at once | at the same time | together|simultaneously)',
    'in-turn':
      '(one after another | one after the other | one at a time | one by one | in succession | successively|consecutively | in a row)',
  }).map((timing) => ({ timing })),
  say`${count} (time~ | [fair|consecutive] [coin|dice|die] toss|tosses|flip~|roll~|throw~|spin~|draw~|pick~)`.as(
    (repeats) => ({ repeats, timing: 'in-turn' }),
  ),
  lexicon({ 1: 'once', 2: 'twice', 3: 'thrice' }).map((times) => ({ repeats: Number(times), timing: 'in-turn' })),
  say`(another | a second) ${maybe(anyOf(noun, say`one|time`.means('')))}`.as((name) => ({
    isAnother: true,
    noun: name || undefined,
  })),
  say`again`.means({ isAnother: true }),
  say`${some} ${maybe(
    anyOf(
      noun,
      say`of them|these`.means(''),
      say`of the ${noun}`.as((name) => name),
    ),
  )} ${passive} ${take} ${out}`.as((size, name) => drawn(size, name || undefined)),
  say`${take} ${out} ${some} ${maybe(noun)}`.as((_, __, size, name, { input, to }) =>
    name || !/^\p{L}/u.test(input.tokens[to]?.text ?? '') || !/^an?$/.test(input.tokens[to - 1]?.text ?? '')
      ? drawn(size, name)
      : undefined,
  ),
  anyOf(say`${take} ${out}`, toss).map(() => ({ isAct: true })),
);

/** Words that tell nothing of the experiment, though only here. */
export const idleInExperiment: Parser<unknown> = anyOf(
  say`(there | from|into|inside|in|on|of|with | at random | randomly | contain~|containing | hold~|holding | has|have|having | was|were | divided|split into | consists of | made up of | theoretical | suppose | [well|thoroughly] shuffled|mixed)`,
  say`(draw|make|use a sample space [diagram|table] [for|to] | without looking | its|the colour|color [is] noted|recorded | notes|records its|the colour|color | the|same dice|die|coin~|deck|pack | he|she|they [will])`,
  say`${person} [will]`.as((_, { input, to }) => (acting.at(input, to).length > 0 ? true : undefined)),
);

export const trialClauses = (): Construction[] => [told.map((each) => note(each)), idleInExperiment.map(() => ({}))];
