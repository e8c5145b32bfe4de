import type { Construction, Meaning } from '../../meaning.js';
import { type Input, NOTHING, Parser } from '../../parser.js';
import { figureClauses } from './clauses.js';
import { journey, leaning, SLANTS } from './leaning.js';
import { rowReader } from './notes.js';
import { figureProblem } from './problem.js';
import { shadows, similar } from './similar.js';
import { trigonometry } from './trigonometry.js';

const readFigure = rowReader(figureClauses);

function figure(input: Input): Meaning | undefined {
  const notes = readFigure(input);
  return notes && figureProblem(notes, input);
}

const OF_FIGURES =
  /^(?:area|perimeter|circum|volume|capacity|angle|[∠△]|[cs]\w+pl[ei]ment|side|hyp|leg|length|width|height|radius|diam|diagonal|pythag|triangle|circle|cube|sphere|vol$|opp$|opposite|adjacent|corner|rectang|[tcl]?sa$|lit(?:re|er)s|\w+gon$|square|cubic|hold$|carpet|fenc|paper)/;

/** Each way to read a whole request, with the words that make it worth trying. */
const READERS: readonly (readonly [RegExp, (input: Input) => Meaning | undefined])[] = [
  [/^\\?(?:a|arc)?(?:sin|cos|tan)(?:e|ine|gent)?$/, trigonometry],
  [new RegExp(`^(?:${SLANTS.join('|')}|elevation|depression|shadow)$`), leaning],
  [/^shadow$/, shadows],
  [/^(?:similar|enlarged|[~∼])$/, similar],
  [/^(?:north|south)$/, journey],
  [OF_FIGURES, figure],
];

/** Which letter a measure has depends on all that is said of its figure, so such a request is one clause. */
const aboutFigure = new Parser<Meaning>((input, at) => {
  for (const [cue, read] of at === 0 && !input.has('trinomial', 'binomial', 'polynomial') ? READERS : NOTHING) {
    const value = input.tokens.some(({ text }) => cue.test(text)) ? read(input) : undefined;
    if (value) return [{ value, end: input.tokens.length }];
  }
  return NOTHING;
});

export const constructions = (): Construction[] => [aboutFigure];
