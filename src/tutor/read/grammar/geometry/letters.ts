import { SHAPE_LETTERS } from '../../../problem/geometry.js';
import type { Measure } from './notes.js';
import type { Naming } from './shapes.js';

export interface Sense {
  readonly letters: readonly string[];
  /** −1 if the first must be the least of them, and 1 if the greatest. */
  readonly sign: number;
}

/** Gives each measure of one problem its letter, in the order in which they are met. */
export class Letters {
  /** Letters that were picked from several that a noun could mean. */
  readonly guessed = new Set<string>();
  /** Those that a number or a comparison has been given for, or that one was compared with. */
  readonly taken = new Set<string>();
  /** The words that first meant each letter. */
  readonly spoken = new Map<string, Measure>();
  private readonly again = new Map<string, string>();
  /** A general noun leaves alone the letters that other nouns name outright. */
  private readonly named: ReadonlySet<string | undefined>;

  constructor(
    readonly naming: Naming,
    readonly measures: readonly Measure[],
  ) {
    const outright = measures
      .flatMap((measure) => this.senseOf(measure) ?? [])
      .filter(({ letters, sign }) => letters.length === 1 || sign !== 0);
    this.named = new Set(outright.map(({ letters }) => letters[0]));
  }

  /** The letters that some words may mean. */
  senseOf({ key, isPlural, which, name, letter }: Measure): Sense | undefined {
    const { nouns, shape } = this.naming;
    const keys = [key, ...(which === 'other' ? [`other ${key}`] : [])].flatMap((each) => [
      each,
      ...(isPlural ? [`${each}s`] : []),
    ]);
    // "The fourth angle" is only one more, where the figure gives its angles no order.
    const found =
      keys.map((each) => nouns.get(each)).findLast(Boolean) ??
      nouns.get(key.replace(/^(?:third|fourth|fifth|sixth) /, ''));
    const letters = found?.replace(/^[<>]/, '').split(' ');
    const own = SHAPE_LETTERS[shape].split(' ');
    if (letter && !own.includes(letter)) return undefined;
    const spelled =
      letter ??
      (name &&
        [name, ...(/^[aAiI]$/.test(name) ? [] : [name.toLowerCase(), name.toUpperCase()])].find((each) =>
          own.includes(each),
        ));
    if (spelled && (letter || key === '' || letters?.includes(spelled))) return { letters: [spelled], sign: 0 };
    return letters && !name
      ? { letters, sign: found?.startsWith('<') ? -1 : found?.startsWith('>') ? 1 : 0 }
      : undefined;
  }

  /** The letter that words mean when they are not given a new one. */
  settled(measure: Measure): string | undefined {
    const { letters = [], sign = 0 } = this.senseOf(measure) ?? {};
    if (sign !== 0 || letters.length === 1) return letters[0];
    return measure.which === 'one' || measure.isPlural ? undefined : this.again.get(`${measure.which} ${measure.key}`);
  }

  /** Those that nothing has been said of yet, the likeliest first. */
  open(measure: Measure): string[] {
    const free = (this.senseOf(measure)?.letters ?? []).filter((letter) => !this.taken.has(letter));
    const unnamed = free.filter((letter) => !this.named.has(letter));
    return unnamed.length > 0 ? unnamed : free;
  }

  /** The letter for one measure that something is said of. `isNew` if it must not be one that was met before. */
  take(measure: Measure, isNew = false): string | undefined {
    const { letters = [], sign = 0 } = this.senseOf(measure) ?? {};
    const isFixed = sign !== 0 || letters.length === 1;
    const letter = (isFixed || !isNew ? this.settled(measure) : undefined) ?? this.open(measure)[0];
    if (!letter) return undefined;
    if (!isFixed) this.guessed.add(letter);
    return this.use(letter, measure);
  }

  use(letter: string, measure: Measure): string {
    this.taken.add(letter);
    if (measure.isPlural) return letter;
    if (!this.spoken.has(letter)) this.spoken.set(letter, measure);
    // "An angle is twice its complement. Find the angle."
    this.again.set(
      `${measure.which === 'one' && this.taken.size < 3 && this.named.size > 0 ? undefined : measure.which} ${measure.key}`,
      letter,
    );
    return letter;
  }
}
