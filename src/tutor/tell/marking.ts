// Judgements in words.
import { pretty, print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { faultIn } from '../mark/fault.js';
import type { Judgement } from '../mark/judgement.js';
import type { Judged } from '../mark/run.js';
import { isNamed, slipMessage } from './english/marking/slips.js';
import { counterexampleFor, MARKING_WORDS, REMARKS, REST } from './english/marking/verdicts.js';

export interface MarkedLine {
  readonly text: string;
  readonly verdict: 'given' | 'follows' | 'wrong' | 'unread';
  /** Only if making this slip in the line above gives this line. */
  readonly slip?: { readonly id: string; readonly message: string };
  /** The parts of the line that are at fault. */
  readonly fault?: readonly string[];
  readonly counterexample?: string;
  readonly correction?: string;
  readonly note?: string;
}

export interface Marking {
  /** `unfinished`: every line is right, but the last is not yet the answer. */
  readonly status: 'right' | 'wrong' | 'unfinished' | 'unread';
  /** One for each line that is not blank. */
  readonly lines: readonly MarkedLine[];
}

/** As a pupil would type it: `2x = 8`, not `2*x = 8`. */
export function typed(line: Expr): string {
  if (line.kind === 'constant' && (line.name === 'true' || line.name === 'false')) return MARKING_WORDS[line.name];
  return print(line).replace(/(?<=(?<![/^\d.])[\d.]+|\))\*(?=[a-df-z(])|(?<=(?<![a-z])[u-z])\*(?=\()/gi, '');
}

/** The step that decides the verdict of a line. */
export const decisive = (steps: readonly Judgement[]): Judgement | undefined =>
  steps.find(({ verdict }) => verdict === 'wrong') ??
  steps.find(({ verdict }) => verdict === 'unread') ??
  steps.findLast(({ remark }) => remark && REMARKS[remark]) ??
  steps.at(-1);

function toldWrong(text: string, { line, diagnosis = {} }: Judgement): MarkedLine {
  const { slip, correction, missesAnswer, above } = diagnosis;
  const parts = line && correction && !missesAnswer ? faultIn(line, correction) : [];
  const fault = parts.map((part) =>
    part === line && part.kind === 'relation'
      ? MARKING_WORDS.sign(part.ops[0] as string)
      : pretty({ ...part, parens: false }),
  );
  const counterexample = line && counterexampleFor(line, diagnosis);
  const differs =
    fault.length > 0 ? MARKING_WORDS.differs(fault) : above ? MARKING_WORDS.doesNotFollow : MARKING_WORDS.isFalse;
  return {
    text,
    verdict: 'wrong',
    ...(slip && isNamed(slip)
      ? { slip: { id: slip, message: slipMessage(slip) } }
      : {
          note: missesAnswer ? MARKING_WORDS.missesAnswer : diagnosis.isMisrounded ? MARKING_WORDS.misrounded : differs,
        }),
    ...(fault.length > 0 && { fault }),
    ...(counterexample && { counterexample }),
    ...(correction && { correction: typed(correction) }),
  };
}

export const statusOf = (lines: readonly MarkedLine[], isFinished: boolean): Marking['status'] =>
  (['wrong', 'unread'] as const).find((each) => lines.some(({ verdict }) => verdict === each)) ??
  (isFinished ? 'right' : 'unfinished');

/** `givens` is how many of the first lines state the problem. */
export function tellMarking(texts: readonly string[], { lines: judged, ending }: Judged, givens = 0): Marking {
  const firstWrong = judged.findIndex((steps) => decisive(steps)?.verdict === 'wrong');
  const last = judged.findLastIndex((steps, at) => steps.length > 0 || at < givens);
  const lines = texts.map((text, at): MarkedLine => {
    const step = decisive(judged[at] ?? []);
    if (step?.verdict === 'wrong') return toldWrong(text, step);
    if (step?.verdict === 'unread')
      return { text, verdict: 'unread', note: step.remark ? REMARKS[step.remark] : MARKING_WORDS.unread };
    const notes = [
      !step && at >= givens && MARKING_WORDS.sideNote,
      step?.remark && REMARKS[step.remark],
      step?.verdict === 'follows' &&
        !step.remark &&
        firstWrong >= 0 &&
        at > firstWrong &&
        MARKING_WORDS.followedThrough,
      step && at === last && ending.rest && REST[ending.rest],
    ].filter(Boolean);
    return {
      text,
      verdict: step?.verdict ?? (at < givens ? 'given' : 'follows'),
      ...(notes.length > 0 && { note: notes.join(' ') }),
    };
  });
  return {
    status: statusOf(lines, !ending.rest && !ending.diagnosis && judged.some((steps) => steps.length > 0)),
    lines,
  };
}
