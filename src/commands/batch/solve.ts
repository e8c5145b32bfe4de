import { prettyJson } from '../../library/folder.js';
import { analyze } from '../analyze.js';
import { asksModel, type Generated, generate } from '../generate.js';
import { loadLesson } from '../load.js';
import { dataOf, pageOf } from '../save.js';
import { compareAnswers } from './compare-answers.js';
import type { Content } from './course-folder.js';
import type { Outcome } from './manifest.js';
import { outcomeOfError, type Problem } from './problem.js';

export interface SolveRequest {
  readonly problem: Problem;
  readonly path: string;
  /** Only finds out whether there is an author for it. */
  readonly dryRun?: boolean;
}

export interface Solved {
  readonly outcome: Outcome;
  readonly content?: Content;
  /** A model could do better. */
  readonly wantsModel?: boolean;
}

const utf8 = new TextEncoder();

export function solvedFrom(generated: Generated, { answer: given }: Problem): Solved {
  const { html, spec, report } = generated;
  const isProved = report.status === 'proved';
  const outcome: Outcome = {
    status: 'done',
    title: spec.conceptTitle,
    proof: isProved ? 'proved' : 'unproved',
    answer: spec.answer?.text,
    values: spec.answer?.values,
    answerCheck: given === undefined ? undefined : compareAnswers(spec, given),
    reason: isProved ? undefined : `The lesson is not proved. ${report.reasons.join(' ')}`.trim(),
  };
  return { outcome, content: { html: utf8.encode(html), json: utf8.encode(prettyJson(dataOf(generated))) } };
}

/** Makes a problem's lesson with no model. Never throws. */
export async function solve({ problem, path, dryRun }: SolveRequest): Promise<Solved> {
  try {
    if (problem.lessonFile) {
      const stored = await loadLesson(path);
      const wantsModel = stored.code === undefined && asksModel(stored, { engine: 'gemini' });
      return { ...solvedFrom(await pageOf(stored), problem), wantsModel };
    }
    const spec = await analyze(problem.problem, { engine: 'builtin' });
    if (dryRun) return { outcome: { status: 'done', title: spec.conceptTitle } };
    return solvedFrom(await generate(spec, { engine: 'builtin' }), problem);
  } catch (error) {
    const outcome = outcomeOfError(error);
    // Without the figure, a model could only invent what it shows.
    return { outcome, wantsModel: outcome.code === 'declined' && !problem.leansOnFigure };
  }
}
