import { CHANGING, THINGS } from './vocabulary.js';

/** The words for the thing that has the shape: "garden" in "a square garden". Undefined if another thing is asked about. */
export function subjectIn(text: string): string[] | undefined {
  const named = [
    ...text.matchAll(
      /§((?: (?!(?:is|has|with|if|of|in|and|that|whose|which)\b)[a-z]+){1,2})|([a-z]+) (?:is |that is )?(?:in shape of|shaped like|is) §/g,
    ),
  ];
  const things = new Set(THINGS.split(' '));
  const isThing = (word: string): boolean => things.has(word);
  const beside = named.flatMap(([, after, before]) => (after ?? before ?? '').trim().split(' '));
  const subject = beside.filter(
    (word, at) =>
      isThing(word) || (at === 0 && /^[a-z]{4,}$/.test(word) && !CHANGING.test(word) && !/(?:ed|ing|ly|s)$/.test(word)),
  );
  const phrases =
    text
      .match(/[a-z]+(?: [a-z]+)*/g)
      ?.flatMap((run) =>
        run
          .split(' ')
          .filter(
            (word, at, all) => isThing(word) && word !== 'can' && word !== 'cover' && !isThing(all[at + 1] ?? ''),
          ),
      ) ?? [];
  const [first] = phrases;
  const question = /(?:find|what|how|calculate|work out|determine)\b[^.?]*/.exec(text)?.[0].split(/\W+/) ?? [];
  const isSubject = (word: string): boolean =>
    subject.includes(word) ||
    (word === first &&
      (subject.length === 0 ? new Set(phrases).size === 1 : text.includes(`${subject.at(-1)} ${word}`)));
  return phrases.every((word) => !question.includes(word) || isSubject(word)) ? subject : undefined;
}

/** Drops an opening sentence that only sets the scene. */
export function withoutScene(text: string): string {
  const [, scene = '', rest = ''] = /^([^.#@%]+)\. (.*)$/.exec(text) ?? [];
  return scene && !CHANGING.test(scene) && !/\b(?:find|what|how|is it|why)\b|[^a-z§ ,'-]/.test(scene) ? rest : text;
}
