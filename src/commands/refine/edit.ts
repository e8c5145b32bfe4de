import type { Lesson } from '../../spec/lesson.js';
import type { MathSpec } from '../../spec/schema.js';
import type { Named } from './places.js';

/** A copy of a lesson that edits change in place. Steps go last, so that every edit means the original's numbers. */
export interface Draft {
  spec: MathSpec;
  readonly removed: Set<number>;
  /** Made last of all, and together, so that each names a number of the original problem. */
  readonly numbers: NumberChange[];
}

export interface NumberChange {
  readonly old: Named;
  readonly fresh: string;
}

/** A lesson, with the words of its problem if the tutor taught it. */
export type Subject = Lesson & { readonly problemText?: string };

export interface Edit {
  readonly isStructural?: boolean;
  /** Makes the change, and says what it was. */
  apply(draft: Draft): string | undefined;
}

/** Reads one whole request, or else nothing. */
export type EditReader = (request: string, lesson: Subject) => Edit | undefined;

/** A pattern that must match a whole request. */
export const whole = (...choices: string[]): RegExp => new RegExp(`^(?:${choices.join('|')})$`, 'iu');

export const MAKE =
  '(?:(?:make|use|set|turn|switch|change|put|go|give|try|apply|have|show|with|enable|activate)(?: (?:it|me|this|everything))?(?: (?:back )?(?:to|on|in|into|over to))? )?';
export const THE = '(?:(?:all )?(?:of )?(?:the|a|an|some) |all )?';
export const DROP =
  '(?:remove|delete|drop|skip|cut(?: out)?|omit|take (?:out|away|off)|leave out|get rid of|lose|hide|without|no|(?:i |we )?(?:do not|don.t) (?:need|want|show))';
