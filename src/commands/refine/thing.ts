import type { Color } from '../../spec/figure.js';
import type { StyledObject } from '../../spec/schema.js';

/** Something that is drawn, with the words that people may call it by. */
export interface Thing {
  /** The object that it is, or is part of. */
  readonly name: string;
  readonly style: StyledObject;
  /** For a diagram or a part of one: the keys of its `colors` that paint it. */
  readonly keys?: readonly string[];
  readonly color: Color | undefined;
  /** Its own name and label, and the words of the text that point at it. */
  readonly titles: readonly string[];
  readonly kinds: readonly string[];
}

export const spoken = (words: string): string =>
  words
    .replace(/[$*{}\\]/g, '')
    .toLowerCase()
    .trim()
    .replace(/^(?:the|an?|its|this) (?=.)/, '');

export const inWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
