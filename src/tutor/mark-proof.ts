// Marks a geometry proof against its problem. It runs in the practice page too.

import type { Expr } from '../expr/tree.js';
import { sameTree } from '../expr/walk.js';
import { parseAboutFigure } from '../kernel/euclid/notation.js';
import { figureWords } from '../spec/proof/wording.js';
import type { MathSpec } from '../spec/schema.js';
import { type JudgedProof, judgeProof } from './mark/proofs/judge.js';
import type { ProofTask } from './problem/working.js';
import { wantsReasons } from './read/figures/cues.js';
import { readProofLines } from './read/working/proof.js';
import type { FoundLine } from './solve/proofs/finding.js';
import { findProof } from './solve/proofs/index.js';
import type { Marking } from './tell/marking.js';
import { tellProofMarking } from './tell/proof-marking.js';

/** All of a lesson that its problem's proof is marked against. */
export type Posed = Required<Pick<MathSpec, 'given' | 'goal' | 'figure'>> & { readonly text: string };

export const posedIn = ({ given, goal, figure, proof }: MathSpec, text: string): Posed | undefined =>
  proof && goal && figure ? { text, given: given ?? [], goal, figure } : undefined;

export function markProof(
  { text, given, goal, figure }: Posed,
  lines: readonly string[],
): { marking: Marking; judged: JudgedProof } {
  const task: ProofTask = {
    text,
    given: given.map(parseAboutFigure),
    goal: goal.map(parseAboutFigure),
    figure: figure as ProofTask['figure'],
    needsReasons: wantsReasons(text),
  };
  const [only, more] = task.goal;
  const sought = only?.kind === 'relation' && !more ? figureWords(only.sides[0] as Expr) : undefined;
  // A bare number is the value that was asked for.
  const steps = readProofLines(
    text,
    lines.map((line) =>
      sought ? line.replace(/^(?:answer:? ?|= ?)?(?=[\d./]+ ?(?:°|[a-z]*)$)/i, `${sought} = `) : line,
    ),
  );
  const judged = judgeProof(task, steps.flat());
  return { judged, marking: tellProofMarking(lines, steps, judged) };
}

/** The first step of a proof that starts from all that the pupil has shown. `lines` are all right. */
export function nextInProof({ text, given, goal }: Posed, lines: readonly string[]): FoundLine | undefined {
  const shown = readProofLines(text, lines)
    .flat()
    .flatMap(({ statements = [] }) => statements);
  const asks = [{ kind: 'prove', goal: goal.map(parseAboutFigure) } as const];
  const isNew = ({ statement, reason }: FoundLine): boolean =>
    reason !== 'given' && !shown.some((each) => sameTree(each, statement));
  // With so much given a figure may not be found, and then the tutor's own proof is followed.
  for (const known of [shown, []]) {
    const finding = findProof({
      text,
      facts: [{ kind: 'figure', holds: [...given.map(parseAboutFigure), ...known] }],
      asks,
    });
    const step = finding.kind === 'proved' ? finding.lines.find(isNew) : undefined;
    if (step) return step;
  }
  return undefined;
}
