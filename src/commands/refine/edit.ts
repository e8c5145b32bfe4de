import type { Lesson } from '../../spec/lesson.js';
import type { MathSpec } from '../../spec/schema.js';

/** A copy of a lesson that edits change in place. Steps go last, so that every edit means the original's numbers. */
export interface Draft {
  spec: MathSpec;
  readonly removed: Set<number>;
}

export interface Edit {
  readonly isStructural?: boolean;
  /** A new `problem` writes the lesson afresh, so only edits of the `theme` can go with it. */
  readonly scope?: 'theme' | 'problem';
  /** Makes the change, and says what it was. */
  apply(draft: Draft): string | Promise<string>;
}

/** Reads one whole request, or else nothing. */
export type EditReader = (request: string, lesson: Lesson) => Edit | undefined;

/** A pattern that must match a whole request. */
export const whole = (...choices: string[]): RegExp => new RegExp(`^(?:${choices.join('|')})$`, 'iu');

export const MAKE =
  '(?:(?:make|use|set|turn|switch|change|put|go|give|try|apply|have|show|with|enable|activate)(?: (?:it|me|this|everything))?(?: (?:back )?(?:to|on|in|into|over to))? )?';
export const THE = '(?:(?:all )?(?:of )?(?:the|a|an|some) |all )?';
export const DROP =
  '(?:remove|delete|drop|skip|cut(?: out)?|omit|take (?:out|away|off)|leave out|get rid of|lose|hide|without|no|(?:i |we )?(?:do not|don.t) (?:need|want|show))';
