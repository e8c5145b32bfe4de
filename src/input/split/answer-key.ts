import { chosenOption } from './answers.js';
import { type Exercise, idOf, parted, skipped } from './exercise.js';
import type { Entry } from './outline.js';

/** The answers that follow a heading such as "Answers", matched to the exercises before it in the order of their numbers. */
export class AnswerKey {
  private readonly places = new Map<string, number[]>();
  private reached = -1;

  /** `unnumbered` answers have no numbers. They go to the exercises in turn, but only if there are as many of each. */
  constructor(
    private readonly exercises: readonly Exercise[],
    private readonly unnumbered: number,
  ) {
    for (const [at, { id = '' }] of exercises.entries()) {
      // "3" also leads to "3a", for an answer that lists its parts.
      for (const key of new Set([id, id.replace(/(?<=\d)[a-z].*/, '')]))
        if (!this.places.get(key)?.push(at)) this.places.set(key, [at]);
    }
  }

  /** Whether an exercise is still waiting under this entry's number. */
  expects(entry: Entry): boolean {
    return this.placeOf(idOf(entry, undefined)) !== undefined;
  }

  /** Gives out an entry's answers. Returns a line for each that matches no exercise, and for any working. */
  take(entry: Entry, outer?: string): Exercise[] {
    const id = idOf(entry, outer);
    const at = entry.parts.length > 0 ? undefined : this.placeOf(id);
    const exercise = this.exercises[at ?? -1];
    // A key may repeat the question before its answer.
    const { own, answer, working } = parted(entry, exercise?.problem.split(':')[0] ?? '', id);
    const notes = [...working, ...entry.asides.map((block) => skipped(block, block.skip ?? ''))];
    if (entry.parts.length > 0) return [...entry.parts.flatMap((part) => this.take(part, id)), ...notes];
    const given = chosenOption(answer ?? own, exercise?.options);
    if (at === undefined || !exercise || exercise.id !== id || entry.doubt)
      return given
        ? [
            skipped(
              entry,
              entry.doubt ? `it is an answer, and ${entry.doubt}` : 'it is an answer that matches no exercise',
              id,
            ),
            ...notes,
          ]
        : notes;
    this.reached = at;
    if (given && exercise.answer && exercise.answer !== given)
      return [skipped(entry, 'it is a second answer to its exercise', id), ...notes];
    if (given) exercise.answer = given;
    return notes;
  }

  private placeOf(id: string | undefined): number | undefined {
    if (id === undefined && this.unnumbered !== this.exercises.length) return undefined;
    const places = this.places.get(id ?? '') ?? [];
    return (
      places.find((at) => at > this.reached) ??
      (places.length === 1 && !this.exercises[places[0] ?? 0]?.answer ? places[0] : undefined)
    );
  }
}
