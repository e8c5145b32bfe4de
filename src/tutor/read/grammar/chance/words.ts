import { wordSet } from '../../../../support/text.js';
import type { Span } from '../../../problem.js';
import type { Meaning, Scope } from '../../meaning.js';
import { anyOf, type Input, later, NOTHING, Parser, token, where } from '../../parser.js';
import { say } from '../../pattern.js';
import { CLOSED } from '../../stories/lexicon/classes.js';
import { singular } from '../../stories/lexicon/inflection.js';

/** Constructions with open classes of words are tried only in requests that are on their subject. */
export function onlyWhere(test: (input: Input) => boolean, clauses: () => Parser<Meaning>[]): Parser<Meaning> {
  const all = later(() => anyOf(...clauses()));
  const isOnSubject = where((_, __, input) => test(input));
  return new Parser((input, at) => (isOnSubject.at(input, 0).length > 0 ? all.at(input, at) : NOTHING));
}

/** The notes of one subject, which only its own instructions can read. */
export function notebook<Note extends object>(subject: string) {
  type Placed = Note & { readonly span: Span };
  return {
    note: (...notes: Note[]): Meaning => ({ notes: notes.map((each) => ({ ...each, subject })) }),
    /** Undefined if anything was said on another subject. */
    notesIn: ({ notes }: Scope): readonly Placed[] | undefined =>
      notes.every((each) => each.subject === subject) ? (notes as unknown as Placed[]) : undefined,
  };
}

/** What these notes say of one thing. */
export const said = <Note, Field extends keyof Note>(
  notes: readonly Note[],
  field: Field,
): NonNullable<Note[Field]>[] =>
  notes.flatMap((note) => (note[field] === undefined ? [] : [note[field] as NonNullable<Note[Field]>]));

export const COLOURS = wordSet(
  'red blue green yellow black white orange purple pink brown grey gray gold silver violet',
);
const AUXILIARIES = wordSet('is are was were be been being has have had do does did will would can could should must');

/** A noun, name, adjective or verb, in the singular. */
export const openWord: Parser<string> = token(({ kind, text }) =>
  (kind === 'word' || (kind === 'letters' && text.length > 2)) &&
  /^\p{L}+$/u.test(text) &&
  !CLOSED.has(text) &&
  !AUXILIARIES.has(text)
    ? singular(text)
    : undefined,
);

export const chanceWord = say`(probability|prob|probabilty|probablity|propability|probibility|chance~|likelihood)`;
export const mentionsChance = (input: Input): boolean =>
  input.has(
    'probability',
    'prob',
    'probabilty',
    'probablity',
    'propability',
    'probibility',
    'chance',
    'chances',
    'likelihood',
    'likely',
    'expect',
    'frequency',
  ) ||
  (input.has('p', 'pr') && input.has('('));

/** Every form of the verbs that take a thing out, and of those that throw one. */
export const take = say`(draw~|drawn|drawing|drew | pick~|picked|picking | choose~|choosing|chose|chosen | select~|selected|selecting | take~|taken|taking|took | pull~|pulled|pulling | deal~|dealt|dealing | grab~|grabbed|grabbing)`;
export const toss = say`(roll~|rolled|rolling | throw~|thrown|throwing|threw | toss|tosses|tossed|tossing | flip~|flipped|flipping | spin~|spinning|spun)`;
export const not = say`(not | does|do|is|are|did|will not | doesn|don|isn|aren|didn|won 't | doesnt|dont|isnt|arent|wont)`;
