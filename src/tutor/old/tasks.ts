import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { Task } from '../../spec/schema.js';

/** Asks for a number. The kernel proves that `answer` is the value of `equals`. */
export const blank = (prompt: string, answer: Expr, equals: Expr, hint?: string): Task => ({
  kind: 'blank',
  prompt,
  answer: print(answer),
  equals: print(equals),
  ...(hint && { hint }),
});

/** Asks for the number that solves an equation in one letter. */
export const blankSolving = (prompt: string, answer: Expr, solves: Expr, hint?: string): Task => ({
  kind: 'blank',
  prompt,
  answer: print(answer),
  solves: print(solves),
  ...(hint && { hint }),
});

export interface Option {
  readonly claim: Expr;
  /** By default the last side of the claim. */
  readonly text?: string;
  readonly feedback?: string;
}

/** Asks for a choice. Every wrong option must be false. The right one's place varies with the problem, not the run. */
export function choice(prompt: string, right: Option, wrong: readonly Option[], hint?: string): Task {
  const written = [right, ...wrong].map((option) => ({ ...option, claim: print(option.claim) }));
  const options = written.filter((option, at) => written.findIndex(({ claim }) => claim === option.claim) === at);
  const turn = [...print(right.claim)].reduce((total, char) => total + char.charCodeAt(0), 0) % options.length;
  return {
    kind: 'choice',
    prompt,
    options: [...options.slice(turn), ...options.slice(0, turn)],
    ...(hint && { hint }),
  };
}
