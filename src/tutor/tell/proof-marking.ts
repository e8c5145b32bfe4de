// Judgements of a proof's lines, in words.
import type { JudgedProof, ProofJudgement } from '../mark/proofs/judge.js';
import type { ProofLine } from '../problem/working.js';
import { PROOF_MARKING as WORDS } from './english/marking/proofs.js';
import { MARKING_WORDS, REMARKS } from './english/marking/verdicts.js';
import { type MarkedLine, type Marking, statusOf } from './marking.js';

type Told = Omit<MarkedLine, 'text'>;

function told(judged: ProofJudgement, { statements = [], reasons }: ProofLine): Told {
  const slipped = (id: string, message: string, by?: string): Told => ({
    verdict: 'wrong',
    slip: { id, message },
    ...(by && { correction: WORDS.line(statements, by) }),
  });
  switch (judged.is) {
    case 'note':
      return { verdict: 'follows', note: MARKING_WORDS.sideNote };
    case 'unread':
      return { verdict: 'unread', note: WORDS.unread };
    case 'undecided':
      return { verdict: 'unread', note: REMARKS.undecided };
    case 'given':
      return { verdict: 'given' };
    case 'construction':
    case 'justified':
      return { verdict: 'follows' };
    case 'unexplained':
      return { verdict: 'follows', note: WORDS.unexplained(judged.by, reasons === undefined) };
    case 'gap':
      return { verdict: 'follows', note: WORDS.gap };
    case 'not-given':
      return slipped('assumed-what-is-not-given', WORDS.notGiven);
    case 'circular':
      return slipped('used-what-is-to-be-proved', WORDS.circular);
    case 'fallacy':
      return slipped(
        judged.said === 'aaa' ? 'congruent-by-angles' : 'angle-not-between-the-sides',
        WORDS.fallacy(judged.said),
        judged.by,
      );
    case 'wrong-reason':
      return slipped('gave-the-wrong-reason', WORDS.wrongReason(judged.said), judged.by);
    case 'lacking':
      return slipped('skipped-a-premise', WORDS.lacking(judged.said, judged.needs));
    case 'unjustified':
      return { verdict: 'wrong', note: WORDS.unjustified(judged.said) };
    case 'false': {
      const counterexample = WORDS.measured(judged.statement, judged.sketch);
      if (!judged.mended) return { verdict: 'wrong', note: WORDS.isFalse, counterexample };
      return { ...slipped('corners-out-of-order', WORDS.outOfOrder), correction: WORDS.line([judged.mended]) };
    }
  }
}

/** `steps` are those of each line, and `judged` has a judgement for each step in turn. */
export function tellProofMarking(
  texts: readonly string[],
  steps: readonly (readonly ProofLine[])[],
  judged: JudgedProof,
): Marking {
  const judgements = [...judged.lines];
  const lines = texts.map((text, at): MarkedLine => {
    const all = (steps[at] ?? []).map((step) => told(judgements.shift() as ProofJudgement, step));
    const own =
      all.find(({ verdict }) => verdict === 'wrong') ??
      all.find(({ verdict }) => verdict === 'unread') ??
      all.findLast(({ note }) => note !== MARKING_WORDS.sideNote) ??
      (all[0] as Told);
    const isOpen = at === texts.length - 1 && !judged.isFinished && !own.note && own.verdict !== 'wrong';
    return { text, ...own, ...(isOpen && { note: WORDS.unfinished }) };
  });
  return { status: statusOf(lines, judged.isFinished), lines };
}
