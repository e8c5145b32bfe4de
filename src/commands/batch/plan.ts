import { slugify } from '../../support/text.js';
import { type Flag, MANIFEST_VERSION, type ManifestLine, type Outcome } from './manifest.js';
import type { Problem, Reading } from './problem.js';
import { type Source, takeName } from './sources.js';
import { digest } from './state.js';

/** The `index`th of `count` parts of a job, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface Job {
  readonly source: Source;
  readonly problem: Problem;
  /** The page's path in the course, without its ending. */
  readonly stem: string;
  readonly key: string;
  /** Whether it falls to this shard. */
  readonly isOurs: boolean;
}

export const fallsTo = (shard: Shard | undefined, name: string): boolean =>
  !shard || Number.parseInt(digest(name).slice(0, 8), 16) % shard.count === shard.index - 1;

/** Names come from ids or from content, never from position, so that a new line renames no other page. */
function nameOf({ id, problem }: Problem, taken: Set<string>): string {
  const fromId = id && /[a-z\d]/i.test(id) ? slugify(id, 48) : undefined;
  if (fromId && !taken.has(fromId)) return takeName(fromId, taken);
  return takeName(`${fromId ?? slugify(problem, 32)}-${digest(problem).slice(0, 6)}`, taken);
}

/** `salt` stands for whatever else decides a page. */
export function planJobs(source: Source, { problems, forModel }: Reading, salt: string, shard?: Shard): Job[] {
  const taken = new Set<string>();
  return problems.map((problem) => {
    // A skipped line gets no page, and must not take the name of one.
    const name = nameOf(problem, problem.skip ? new Set() : taken);
    const stem = problem.lessonFile || problem.settled ? source.stem : `${source.stem}/${name}`;
    const { answer, lessonFile, leansOnFigure, doubt, skip, settled } = problem;
    const key = digest(
      JSON.stringify([salt, stem, problem.problem, answer, lessonFile, leansOnFigure, doubt, skip, settled?.status]),
    );
    // A file that a model may read stays whole, so that only one shard pays for it.
    return { source, problem, stem, key, isOurs: fallsTo(shard, forModel ? source.stem : stem) };
  });
}

export function lineOf({ source, problem }: Job, outcome: Outcome): ManifestLine {
  const { status, html, answer, reason, ...details } = outcome;
  const flags: Flag[] = [];
  // The words that the tutor did not know are beside the point when the figure is missing.
  const reasons =
    reason && !(problem.leansOnFigure && outcome.code === 'declined')
      ? [reason.replaceAll(source.path, () => source.name)]
      : [];
  if (outcome.answerCheck === 'differs') {
    flags.push('answer-differs');
    reasons.push(`The source's answer differs: it gives ${problem.answer?.replace(/\.$/, '')}, and ours is ${answer}.`);
  }
  if (problem.leansOnFigure && status !== 'skipped') {
    flags.push('figure-not-read');
    reasons.unshift('It leans on a figure or table, which was not read.');
  }
  if (problem.note) reasons.push(`${problem.note}.`);
  if (problem.readBy) flags.push(`read-by-${problem.readBy}`);
  return {
    source: source.name,
    line: problem.line,
    page: problem.page,
    id: problem.id,
    heading: problem.heading,
    problem: problem.problem || (outcome.title ?? ''),
    status,
    html,
    answer,
    reason: reasons.join(' ') || undefined,
    sourceAnswer: problem.answer,
    options: problem.options,
    flags: flags.length > 0 ? flags : undefined,
    ...details,
    formatVersion: MANIFEST_VERSION,
  };
}
