import type { Expr } from '../../expr/tree.js';
import type { Cue } from '../problem/working.js';
import type { SlipId } from '../solve/ids.js';

/** What is said of a line that is not wrong. */
export type Remark =
  | 'rounded'
  | 'one-way'
  | 'same-line'
  | 'no-nearer'
  | 'one-case'
  | 'boundary'
  | 'aside'
  | 'check'
  | 'set-up'
  | 'undecided';

/** Values for the letters at which two lines part company. With no letters it is empty. */
export interface Witness {
  readonly values: ReadonlyMap<string, Expr>;
  /** Of two statements, the one that is true there. */
  readonly holdsIn?: 'above' | 'line';
}

export interface Diagnosis {
  /** What the line was judged against. A line that is false by itself has none. */
  readonly above?: Expr;
  readonly slip?: SlipId;
  readonly correction?: Expr;
  readonly witness?: Witness;
  /** It follows from what the pupil wrote, but is not the answer to the problem. */
  readonly missesAnswer?: boolean;
  /** It is near enough, but not rounded as the problem asks. */
  readonly isMisrounded?: boolean;
}

export interface Judgement {
  readonly verdict: 'given' | 'follows' | 'wrong' | 'unread';
  /** As it was understood. */
  readonly line?: Expr;
  readonly remark?: Remark;
  readonly diagnosis?: Diagnosis;
}

/** What is left to do. */
export type Rest =
  'solve' | 'simplify' | 'factor' | 'round' | 'form' | 'conclude' | 'other-case' | 'other-letters' | 'answer';

export interface Ending {
  readonly rest?: Rest;
  /** The last line follows, but is wrong as an answer. */
  readonly diagnosis?: Diagnosis;
  /** The line that a hint goes on from, and its unknown. */
  readonly at?: Expr;
  readonly letter?: string;
}

export interface Context {
  readonly cues: readonly Cue[];
  /** The maths that the pupil wrote after this. */
  readonly later: readonly Expr[];
}

/** Judges one kind of working. A state is never changed, so that each reading of a line can be tried from it. */
export interface Judge<State> {
  readonly start: State;
  /** The single steps in one piece of maths. None if it is no step of this kind of working. */
  split(state: State, maths: Expr, context: Context): readonly Expr[];
  judge(state: State, line: Expr, context: Context): readonly [Judgement, State];
  end(state: State): Ending;
}

export const follows = (line: Expr, remark?: Remark): Judgement => ({ verdict: 'follows', line, remark });
export const wrong = (line: Expr, diagnosis: Diagnosis): Judgement => ({ verdict: 'wrong', line, diagnosis });
export const undecided = (line: Expr): Judgement => ({ verdict: 'unread', line, remark: 'undecided' });
