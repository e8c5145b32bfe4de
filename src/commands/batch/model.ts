import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { readDocument } from '../../input/document.js';
import { readImage } from '../../input/image.js';
import { documentText } from '../../input/split/flatten.js';
import { specWithSource } from '../../library/stored.js';
import type { ExtractedProblem } from '../../model/extract.js';
import { isReadByModel } from '../../model/notice.js';
import { engineFor, type ModelOptions } from '../../model/settings.js';
import type { MathSpec } from '../../spec/schema.js';
import { type ErrorCode, StepwiseError } from '../../support/errors.js';
import { readBytes } from '../../support/files.js';
import type { ProgressEvent } from '../../support/progress.js';
import { analyze } from '../analyze.js';
import { generate } from '../generate.js';
import { loadLesson } from '../load.js';
import type { Job } from './plan.js';
import { outcomeOfError, type Problem, type Reading, wholeFile } from './problem.js';
import { type Solved, solvedFrom } from './solve.js';
import type { Source } from './sources.js';
import { parseIfWhole, readIfThere } from './state.js';

export interface ModelLimits {
  /** How many requests may be open at once. The default is 2. */
  readonly concurrency?: number;
  /** How many requests may start in a minute. The default is no limit. */
  readonly rpm?: number;
}

/** After one of these, the next request would fare no better. */
const PAUSES: readonly ErrorCode[] = [
  'quota-spent',
  'rate-limited',
  'bad-key',
  'model-unavailable',
  'network',
  'usage',
];

const readByModel = (problem: ExtractedProblem): Problem => ({ ...problem, readBy: 'model' });

/** All of a batch's use of a model, kept to its limits. */
export class Model {
  /** Why no more requests are made. */
  paused?: StepwiseError;
  calls = 0;
  private readonly queue: PQueue;
  private readonly options: ModelOptions;
  private readonly lessons = new Map<string, Promise<unknown>>();
  private turn: Promise<void> = Promise.resolve();
  private lastCall = Number.NEGATIVE_INFINITY;

  constructor({ concurrency = 2, rpm, ...options }: ModelOptions & ModelLimits) {
    this.queue = new PQueue({ concurrency });
    // Each lesson's own stages and notices would drown the progress of the whole.
    const onProgress = (event: ProgressEvent): void =>
      options.onProgress?.(
        event.kind === 'stage' || event.kind === 'notice' ? { kind: 'log', text: event.text } : event,
      );
    this.options = { ...options, onProgress, beforeCall: () => this.waitForTurn(rpm ? 60_000 / rpm : 0) };
  }

  read(source: Source, local: Reading): Promise<Reading> {
    return this.run(async () => {
      const problems = await (local.forModel === 'pdf' ? this.readPdf(source, local) : this.readWhole(source, local));
      const none = wholeFile({ status: 'skipped', reason: 'The model found no exercises in it.' });
      return { ...(problems.length > 0 ? { problems } : none), forModel: local.forModel };
    });
  }

  /** `savedSpec` is where an earlier run would have put this lesson. */
  async solve({ problem, source }: Job, savedSpec: string): Promise<Solved> {
    const options = { ...this.options, engine: engineFor(this.options) };
    const work = async (): Promise<Solved> => {
      if (problem.lessonFile)
        return solvedFrom(await generate(specWithSource(await loadLesson(source.path)), options), problem);
      return solvedFrom(await generate(await analyze(problem.problem, options), options), problem);
    };
    const saved = parseIfWhole<MathSpec>(readIfThere(savedSpec));
    const isOurs = saved?.author === options.engine ? saved?.scene : saved?.notices?.some(isReadByModel);
    if (saved && isOurs && saved.source?.data === problem.problem)
      return solvedFrom(await generate(saved, { engine: 'builtin' }), problem);
    // A problem that is set twice waits for its twin, whose replies are then in the cache.
    const solved = (this.lessons.get(problem.problem) ?? Promise.resolve()).then(() => this.run(work));
    this.lessons.set(
      problem.problem,
      solved.then(
        () => {},
        () => {},
      ),
    );
    return solved;
  }

  private async readWhole({ path }: Source, { forModel }: Reading): Promise<Problem[]> {
    const { extractProblems } = await import('../../model/extract.js');
    const isImage = forModel === 'image';
    const file = isImage ? readImage(readBytes(path, 'image')) : documentText(await readDocument(path));
    const found = await extractProblems(file, this.options);
    return found.map((problem) => readByModel({ ...problem, page: isImage ? 1 : undefined }));
  }

  /** Only the pages that could not be read here are sent, and the model's reading stands for those alone. */
  private async readPdf({ path }: Source, local: Reading): Promise<Problem[]> {
    const { extractPages } = await import('../../model/extract.js');
    const hasSure = local.problems.some(({ doubt, settled, skip }) => !doubt && !settled && !skip);
    const unsure = new Set(local.problems.flatMap(({ doubt, page }) => (doubt && page) || []));
    const { problems, unread } = await extractPages(
      readBytes(path, 'document'),
      hasSure ? [...unsure] : undefined,
      this.options,
    );
    this.paused ??= unread.find(({ error }) => PAUSES.includes(error.code))?.error;
    const mended = new Set(problems.map(({ page }) => page));
    const failed = unread.map(({ page, error }): Problem => {
      const outcome = outcomeOfError(error);
      return { problem: '', page, settled: { ...outcome, reason: `Page ${page} was not read. ${outcome.reason}` } };
    });
    const kept = hasSure ? local.problems.filter(({ page }) => !mended.has(page)) : [];
    return [...kept, ...problems.map(readByModel), ...failed].sort((a, b) => (a.page ?? 0) - (b.page ?? 0));
  }

  private run<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.queue.add(async () => {
      this.options.signal?.throwIfAborted();
      if (this.paused) throw this.paused;
      try {
        return await work();
      } catch (error) {
        if (error instanceof StepwiseError && PAUSES.includes(error.code)) this.paused ??= error;
        throw error;
      }
    });
  }

  /** Requests are spaced evenly, so that no minute holds more than its share, wherever it starts. */
  private waitForTurn(gap: number): Promise<void> {
    this.turn = this.turn.then(async () => {
      const wait = this.lastCall + gap - performance.now();
      if (wait > 0 && !this.paused) await sleep(Math.ceil(wait), undefined, { signal: this.options.signal });
      if (this.paused) throw this.paused;
      this.lastCall = performance.now();
      this.calls++;
    });
    return this.turn;
  }
}
