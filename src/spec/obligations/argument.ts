import { and } from '../../expr/build.js';
import type { Argument, Line } from '../../kernel/euclid/check.js';
import type { Sketch } from '../../kernel/euclid/gaps.js';
import { parseAboutFigure } from '../../kernel/euclid/notation.js';
import { factsOf } from '../../kernel/euclid/statements.js';
import { Unclear } from '../../kernel/euclid/sums.js';
import type { Obligation } from '../../kernel/obligation.js';
import type { Stated } from '../checked.js';
import { type Faults, Mistake } from '../faults.js';
import type { MathSpec } from '../schema.js';

/** A two-column proof as its author wrote it. */
export interface WrittenProof {
  readonly given: readonly Stated[];
  readonly goal: readonly Stated[];
  readonly lines: readonly (Stated & Line)[];
}

function stated(source: string): Stated {
  try {
    const statement = parseAboutFigure(source);
    return { statement, facts: factsOf(statement) };
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    throw new Mistake('not-a-statement', error.message, 'See the statements in: stepwise guide --proofs');
  }
}

/** Throws `bad-spec` if a statement cannot be read. */
export function readProof({ given = [], goal = [], proof = [] }: MathSpec, faults: Faults): WrittenProof {
  const read = (source: string, path: string) => faults.attempt(path, source, () => stated(source)) as Stated;
  const written = {
    given: given.map((source, at) => read(source, `given[${at}]`)),
    goal: goal.map((source, at) => read(source, `goal[${at}]`)),
    lines: proof.map(({ statement, reason, from = [] }, at) => ({
      ...read(statement, `proof[${at}].statement`),
      reason,
      from,
    })),
  };
  faults.throwIfAny();
  return written;
}

export const factsIn = (statements: readonly Stated[]) => statements.flatMap(({ facts }) => facts);

export const argumentOf = ({ given, goal, lines }: WrittenProof, sketch: Sketch): Argument => ({
  given: factsIn(given),
  goal: factsIn(goal),
  lines,
  sketch,
});

/** That the goal follows from the givens, in every figure whose points lie as the sketch's do. */
export const obligationOf = (written: WrittenProof, sketch: Sketch): Obligation => ({
  claim: and(...written.goal.map(({ statement }) => statement)),
  assume: written.given.map(({ statement }) => statement),
  scope: 'follows',
  argument: argumentOf(written, sketch),
});
