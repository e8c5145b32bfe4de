// The next step from wherever a pupil stands.
import type { Expr } from '../expr/tree.js';
import { sameTree } from '../expr/walk.js';
import { joinedBy } from '../spec/statements.js';
import type { Ending } from './mark/judgement.js';
import { pathFrom } from './mark/path.js';
import type { Task } from './problem/working.js';
import { hintFor, PUT_BACK } from './tell/english/marking/hints.js';
import { REST } from './tell/english/marking/verdicts.js';

export interface Hint {
  readonly words: string;
  /** The line that it leads to, for a pupil who asks again. */
  readonly line?: Expr;
}

/** Undefined if the working is finished, or has not come to a line that the rules can take up. */
export function hintAt(task: Task, { at, letter, rest }: Ending): Hint | undefined {
  if (!at) return undefined;
  if (rest === 'other-letters') return { words: PUT_BACK, line: at };
  const factors = rest === 'factor' || (task.kind === 'rewrite' && task.aim === 'factor');
  const path = rest === 'round' || rest === 'form' ? [] : pathFrom(at, { letter, factors });
  const isMove = ({ rule, before, after }: (typeof path)[number]): boolean =>
    !sameTree(before, after) && !/^(?:find-common|prepare|spot)/.test(rule);
  const step = path.find(isMove);
  if (!step) return rest && { words: REST[rest] };
  // Of a system, only the equation that changes is the next line.
  const changed = joinedBy('and', step.after).filter(
    (row) => !joinedBy('and', step.before).some((old) => sameTree(old, row)),
  );
  return { words: hintFor(step), line: task.kind === 'system' && changed[0] ? changed[0] : step.after };
}
