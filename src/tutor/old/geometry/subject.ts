import { CHANGING, HARMLESS, OPEN_THINGS, OTHER_FIGURES, THINGS } from './vocabulary.js';

// These read a text in which `§` is the shape's name, `#n` an amount, and `@n` and `%n` the words for measures.

const GRAMMAR = new Set(
  `${HARMLESS} is are was be has have had with and or if of it that what find given calculate work determine from`.split(
    ' ',
  ),
);
const KNOWN = new Set(THINGS.split(' '));
const WORD = `(?!(?:${[...GRAMMAR].filter((word) => word !== 'can').join('|')})\\b)\\p{Ll}[\\p{Ll}-]+\\b`;
const PHRASE = `${WORD}(?: ${WORD}){0,3}`;
const NAME = `(${PHRASE}(?: of ${PHRASE})?)`;
const OPENING = '(?<=^|[.?] |\\b(?:if|has) )';
const AFTER = new RegExp(
  `(?<=§ )${NAME}(?= (?:is|are|has|with|of|that|which|whose|if|in|on|for|measur\\w+)\\b| [#@]|[.,?]|$)`,
  'gu',
);
const BEFORE = [
  `\\b${NAME},? (?:(?:that |which )?(?:is|will be) )?(?:in shape of|shaped like) §`,
  `${OPENING}${NAME} (?:is|will be) §`,
].map((source) => new RegExp(source, 'gu'));
const OWNER = new RegExp(`@\\d+ of (?:§ )?${NAME}`, 'gu');
const MEASURED = /(?<!\p{Ll} of )\b(\p{Ll}+)(?: that| which)? (?:is|has|with|of|measures|measuring) [#@]/gu;
const QUESTION = /\b(?:find|what|how|calculate|work out|determine)\b[^.?]*/;

const wordsOf = (phrase = ''): string[] => phrase.split(/[ -]/).filter((word) => word !== 'of' && word !== '');
/** In "pile of sand" and "parking lot" the thing is the pile and the lot. */
const headOf = (phrase = ''): string => wordsOf(phrase.split(' of ')[0]).at(-1) ?? '';

function isName(phrase: string): boolean {
  const isPlain = (word: string): boolean =>
    KNOWN.has(word) || !(CHANGING.test(word) || OTHER_FIGURES.test(word) || /...(?:ed|ly)$/.test(word));
  return wordsOf(phrase).every(isPlain) && (KNOWN.has(headOf(phrase)) || !/(?:ing|[^s]s)$/.test(headOf(phrase)));
}

/** The phrases for the thing that has the shape: "garden" in "a square garden" and in "a garden is a square". */
function namesIn(text: string, hasAdjective: boolean): string[] {
  const found = (naming: RegExp): string[] => [...text.matchAll(naming)].map(([, phrase = '']) => phrase);
  // Any noun may follow "circular". What follows "circle" may be a verb.
  const after = found(AFTER).filter((phrase) => hasAdjective || wordsOf(phrase).every((word) => KNOWN.has(word)));
  return [...after, ...BEFORE.flatMap(found)].filter(isName);
}

/** The words for the thing that has the shape. Undefined if a measure of some other thing is given or asked for. */
export function subjectIn(text: string, unmarked: string): string[] | undefined {
  const names = namesIn(text, /(?:ular|ical|oidal|\bround|\bsquare)\b/.test(unmarked));
  const owners = [...text.matchAll(OWNER)].map(([, phrase = '']) => phrase);
  const question = QUESTION.exec(text)?.[0] ?? '';
  const things = (text.match(/[a-z]+(?: [a-z]+)*/g) ?? []).flatMap((run) =>
    run
      .split(' ')
      .filter((word, at, all) => KNOWN.has(word) && !/^(?:can|cover)$/.test(word) && !KNOWN.has(all[at + 1] ?? '')),
  );
  // With no shape named, the one that is guessed goes last, and it belongs to the one thing that the story speaks of.
  const isAlone = names.length === 0 && /^[^§]*§ ?$/.test(text) && new Set(things).size === 1;
  const subject = (isAlone ? things : names).flatMap(wordsOf);
  // In "a pond has a fountain with radius 2" the radius is the fountain's.
  const measured = names.length > 0 ? [...text.matchAll(MEASURED)].map(([, thing = '']) => thing) : [];
  const mentioned = [
    ...owners.map(headOf),
    ...measured.filter((word) => KNOWN.has(word)),
    ...things.filter((word) => wordsOf(question).includes(word)),
  ];
  const isOpen = /(?<!curved |lateral )surface/.test(unmarked) && subject.some((word) => OPEN_THINGS.test(word));
  const lacksPart = KNOWN.has(/\bmissing (\w+)/.exec(text)?.[1] ?? '');
  return !lacksPart && mentioned.every((word) => subject.includes(word)) && !isOpen ? subject : undefined;
}

/** Drops an opening sentence that only sets the scene. */
export function withoutScene(text: string): string {
  const [, scene = '', rest = ''] = /^([^.#@%]+)\. (.*)$/.exec(text) ?? [];
  return scene && !CHANGING.test(scene) && !/\b(?:find|what|how|is it|why)\b|[^a-z§ ,'-]/.test(scene) ? rest : text;
}
