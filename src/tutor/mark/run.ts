// Takes the lines of a piece of working through the judge for its kind.
import type { Expr } from '../../expr/tree.js';
import type { Task, Written, WrittenLine } from '../problem/working.js';
import { answerJudge } from './answering.js';
import { type Context, type Ending, type Judge, type Judgement, wrong } from './judgement.js';
import { rewritingJudge } from './rewriting.js';
import { solvingJudge } from './solving/judge.js';
import { systemJudge } from './systems.js';
import { inDegrees } from './truth.js';

export interface Judged {
  /** For each line, a judgement of each step in it. A line with none is a side note. */
  readonly lines: readonly (readonly Judgement[])[];
  readonly ending: Ending;
}

function judgePiece<State>(judge: Judge<State>, from: State, { readings, isUnread }: Written, context: Context) {
  if (isUnread) return { judgements: [{ verdict: 'unread' } as Judgement], state: from };
  const tries = [];
  for (const reading of readings) {
    let state = from;
    const steps = judge.split(from, inDegrees(reading), context);
    const judgements = steps.map((step, at) => {
      const [judgement, next] = judge.judge(state, step, {
        ...context,
        later: [...steps.slice(at + 1), ...context.later],
      });
      state = next;
      return judgement;
    });
    if (steps.length === 0) continue;
    // Signs that can be read in two ways are read in the way that makes the line right.
    if (judgements.every(({ verdict }) => verdict === 'follows' || verdict === 'given')) return { judgements, state };
    tries.push({ judgements, state });
  }
  const isIgnored = readings.length > 0 && !context.cues.includes('may-be-note') && !context.cues.includes('let');
  return (
    tries[0] ?? {
      judgements:
        isIgnored &&
        readings.some(({ kind }) => kind !== 'sum' && kind !== 'product' && kind !== 'list' && kind !== 'number')
          ? [{ verdict: 'unread' } as Judgement]
          : [],
      state: from,
    }
  );
}

function run<State>(judge: Judge<State>, written: readonly WrittenLine[]): Judged {
  let state = judge.start;
  let later: Expr[] = written.flatMap(({ pieces }) =>
    pieces.flatMap(({ readings }) => readings.slice(0, 1).map(inDegrees)),
  );
  const lines = written.map(({ pieces }) =>
    pieces.flatMap((piece) => {
      if (piece.readings.length > 0) later = later.slice(1);
      const judged = judgePiece(judge, state, piece, { cues: piece.cues, later });
      state = judged.state;
      return judged.judgements;
    }),
  );
  const ending = judge.end(state);
  const isStep = ({ line, remark }: Judgement): boolean =>
    line !== undefined && remark !== 'check' && remark !== 'aside';
  const own = lines.flat().filter(({ line }) => line);
  const last =
    ending.diagnosis &&
    (ending.diagnosis.slip === 'kept-an-extraneous-root' || ending.diagnosis.slip === 'lost-a-root'
      ? own.findLast(isStep)
      : own.at(-1));
  if (!last || last.verdict === 'wrong') return { lines, ending };
  const marked = wrong(last.line as Expr, ending.diagnosis ?? {});
  return { lines: lines.map((line) => line.map((each) => (each === last ? marked : each))), ending };
}

export function judgeWorking(task: Task, lines: readonly WrittenLine[]): Judged {
  if (task.kind === 'solve') return run(solvingJudge({ ...task, statement: inDegrees(task.statement) }), lines);
  if (task.kind === 'system') return run(systemJudge({ ...task, rows: task.rows.map(inDegrees) }), lines);
  if (task.kind === 'rewrite') return run(rewritingJudge({ ...task, expression: inDegrees(task.expression) }), lines);
  return run(answerJudge(task), lines);
}
