import { setMaxListeners } from 'node:events';
import { basename, join, posix, resolve } from 'node:path';
import type { Neighbours } from '../../library/course-links.js';
import { engineFor, insistsOnModel, type ModelOptions } from '../../model/settings.js';
import { asStepwiseError, type StepwiseError } from '../../support/errors.js';
import { buildId, packageVersion } from '../../support/package-files.js';
import { inLanes } from '../../support/pool.js';
import { CourseFolder } from './course-folder.js';
import { indexPage } from './index-page.js';
import { areSame, neighboursOf } from './links.js';
import { chapterTitle, INDEX, MANIFEST, type ManifestLine, manifestText, type Outcome } from './manifest.js';
import type { Model, ModelLimits } from './model.js';
import { fallsTo, type Job, lineOf, planJobs, type Shard } from './plan.js';
import { outcomeOfError, type Reading, settledOutcome, wholeFile } from './problem.js';
import { Readings } from './readings.js';
import type { Solved } from './solve.js';
import { findSources, inputName, type Source } from './sources.js';
import { type Entry, Journal } from './state.js';
import { CORES, Threads } from './threads.js';

export interface BatchProgress {
  readonly phase: 'reading' | 'solving';
  readonly finished: number;
  readonly total: number;
}

export interface BatchOptions extends ModelOptions, ModelLimits {
  /** The course folder. */
  readonly output: string;
  /** The course's name. The default comes from the first path. */
  readonly title?: string;
  /** Reads and counts, but writes nothing and calls no model. */
  readonly dryRun?: boolean;
  /** Such as `2/8`. */
  readonly shard?: string;
  /** Replaces an `index.html` or `manifest.jsonl` that is not part of a course. */
  readonly force?: boolean;
  readonly onAdvance?: (progress: BatchProgress) => void;
}

const LARGEST_CHUNK = 16;
const CHECKPOINT_MS = 30_000;

/** These may go better next time, so they are not remembered. */
const isPassing = ({ code }: Outcome): boolean =>
  code !== undefined &&
  !/^(declined|unreadable|not-maths|refuted|malformed|limit-exceeded|empty-input|bad-(input|json|spec|expression))$/.test(
    code,
  );

/** One pass over the input: read what is new, solve what is not done, publish. */
export class Run {
  jobs: Job[] = [];
  /** How many of this shard's problems an earlier run had finished. */
  reused = 0;
  /** For a dry run: the requests that a run with a key would make, before any repairs. */
  expectedCalls = 0;
  model?: Model;
  private readonly sources: Source[];
  private readonly inputs: Set<string>;
  private readonly journal: Journal;
  private readonly folder: CourseFolder;
  private readonly readings: Readings;
  private readonly found = new Map<Source, Reading>();
  private readonly unrecorded = new Map<string, Outcome>();
  private readonly stop = new AbortController();
  private readonly threads = new Threads(this.stop.signal);
  private readonly usesModel: boolean;
  private stems?: Set<string>;
  private expected?: Map<string, Neighbours>;
  private loading?: Promise<Model>;

  constructor(
    private readonly paths: readonly string[],
    private readonly options: BatchOptions,
    private readonly shard?: Shard,
  ) {
    const { output, dryRun = false } = options;
    this.sources = findSources(paths, output);
    this.inputs = new Set(paths.map((path) => inputName(path, output)));
    this.journal = new Journal(output);
    this.folder = new CourseFolder(resolve(output), this.journal, this.inputs);
    this.readings = new Readings(output, dryRun);
    this.usesModel = engineFor(options) !== undefined;
    setMaxListeners(0, this.stop.signal);
  }

  get files(): number {
    return this.sources.length;
  }

  /** Resolves to what stopped the work early, if anything did. */
  async work(): Promise<StepwiseError | undefined> {
    const { signal, dryRun, force = false } = this.options;
    if (!dryRun) this.folder.claim(force);
    const cancel = (): void => this.stop.abort(signal?.reason);
    signal?.addEventListener('abort', cancel);
    if (signal?.aborted) cancel();
    try {
      await this.readAll();
      this.plan();
      await this.solveAll();
      return undefined;
    } catch (error) {
      this.stop.abort(error);
      return asStepwiseError(error);
    } finally {
      signal?.removeEventListener('abort', cancel);
      await this.threads.close();
    }
  }

  lines(jobs: readonly Job[]): ManifestLine[] {
    return jobs.flatMap((job) => {
      const settled = settledOutcome(job.problem);
      // Another shard's line that needs no work belongs here only if that shard writes here too.
      const outcome =
        settled && !job.isOurs
          ? this.journal.entries.has(job.key) && settled
          : (settled ?? this.unrecorded.get(job.key) ?? this.journal.entries.get(job.key)?.outcome);
      return outcome ? lineOf(job, outcome) : [];
    });
  }

  /** Writes the manifest and the index. Whichever shard writes last has seen what all the others did. */
  publish(): void {
    const title =
      this.options.title ?? chapterTitle(basename(resolve(this.paths[0] ?? '', this.paths.length > 1 ? '..' : '')));
    if (this.shard) this.journal.refresh();
    do {
      if (this.shard) this.plan();
      const lines = this.lines(this.jobs);
      if (lines.length === this.jobs.length) this.link();
      this.folder.update(MANIFEST, manifestText(lines));
      this.folder.update(INDEX, indexPage(title || 'Course', lines, this.jobs.length - lines.length));
    } while (this.shard && this.journal.refresh());
  }

  /** Clears away what the input no longer calls for. Gives the number of pages that came from other inputs. */
  tidy(): number {
    this.folder.sweep(this.jobs.map(({ stem }) => posix.dirname(stem)));
    if (this.shard) return 0;
    const keys = new Set(this.jobs.map(({ key }) => key));
    // A file that cannot be read today keeps its pages, as does a folder.
    const unread = this.jobs
      .filter(({ problem }) => problem.settled && problem.settled.status !== 'skipped')
      .map(({ source }) => `${source.name}/`);
    const isUnread = (source: string): boolean => unread.some((name) => `${source}/`.startsWith(name));
    const entries = [...this.journal.entries.values()];
    const left = entries.filter(({ key }) => !keys.has(key));
    const stale = left.filter(({ input, source }) => this.inputs.has(input) && !isUnread(source));
    this.folder.remove(
      stale,
      entries.filter(({ key, input }) => keys.has(key) || !this.inputs.has(input)),
    );
    this.journal.compact(stale);
    this.readings.prune();
    return left.filter(({ input, files }) => !this.inputs.has(input) && files.length > 0).length;
  }

  /** A page is written with links to the problems beside it. Those that got no page are passed over here. */
  private link(): void {
    const pages = this.jobs.flatMap(({ key, problem }) => {
      const entry = settledOutcome(problem) || this.unrecorded.has(key) ? undefined : this.journal.entries.get(key);
      return entry?.outcome.html ? [{ key, path: entry.outcome.html, entry }] : [];
    });
    const neighbours = neighboursOf(pages);
    for (const { key, entry } of pages) {
      const links = neighbours.get(key) ?? {};
      if (!areSame(entry.links, links)) this.journal.add({ ...this.folder.relink(entry, links), at: Date.now() });
    }
  }

  private loadModel(): Promise<Model> {
    this.loading ??= import('./model.js').then(({ Model }) => {
      this.model = new Model({ ...this.options, signal: this.stop.signal });
      return this.model;
    });
    return this.loading;
  }

  private async readAll(): Promise<void> {
    let finished = 0;
    const advance = (): void => this.options.onAdvance?.({ phase: 'reading', finished: ++finished, total: this.files });
    const forModel: [Source, Reading][] = [];
    await inLanes(this.sources, CORES, async (source) => {
      this.stop.signal.throwIfAborted();
      let reading = this.readings.known(source, 'local');
      if (!reading) {
        reading = await this.threads.read(source);
        if (!reading.problems.some(({ settled }) => settled && isPassing(settled)))
          this.readings.keep(source, 'local', reading);
      }
      this.found.set(source, reading);
      const wantsModel = reading.forModel && fallsTo(this.shard, source.stem) && !this.readings.known(source, 'model');
      if (wantsModel && this.options.engine !== 'builtin') this.expectedCalls++;
      if (wantsModel && this.usesModel && !this.options.dryRun) forModel.push([source, reading]);
      else advance();
    });
    await inLanes(forModel, forModel.length, async ([source, local]) => {
      const reading = await (await this.loadModel()).read(source, local).catch((error) => {
        this.stop.signal.throwIfAborted();
        // What could be read here is still used.
        const sure = local.problems.filter(({ settled }) => !settled);
        const failure =
          local.forModel === 'image' && sure.length > 0 ? [] : wholeFile(this.modelFailure(error)).problems;
        this.found.set(source, { ...local, problems: [...failure, ...sure] });
      });
      // Pages that were not read are asked for again next time. The replies for the others are in the cache.
      if (reading?.problems.some(({ settled }) => settled && isPassing(settled))) this.found.set(source, reading);
      else if (reading) this.readings.keep(source, 'model', reading);
      advance();
    });
  }

  private plan(): void {
    const salt = `${packageVersion()} ${this.options.engine === 'model' ? 'model' : this.options.engine === 'gemini'}`;
    this.jobs = this.sources.flatMap((source) => {
      const local = this.found.get(source);
      const reading = (local?.forModel && this.readings.known(source, 'model')) || local;
      return reading ? planJobs(source, reading, salt, this.shard) : [];
    });
  }

  private isDone({ key }: Job): boolean {
    const entry = this.journal.entries.get(key);
    const mayAsk = this.usesModel || (this.options.dryRun && this.options.engine !== 'builtin');
    const mayDoBetter = (entry?.wantsModel && mayAsk) || (entry?.files.length === 0 && entry.build !== buildId());
    if (entry && !mayDoBetter && this.folder.holds(entry)) return true;
    if (entry && !this.folder.holds(entry))
      this.unrecorded.set(key, { status: 'failed', reason: 'Its page is missing.' });
    return false;
  }

  private modelFailure(error: unknown): Outcome {
    const outcome = outcomeOfError(error);
    return this.model?.paused?.code === outcome.code ? { ...outcome, reason: `Paused: ${outcome.reason}` } : outcome;
  }

  private async solveAll(): Promise<void> {
    const { dryRun, engine, onAdvance } = this.options;
    const ours = this.jobs.filter(({ isOurs }) => isOurs);
    const waiting: Job[] = [];
    for (const job of ours) {
      const settled = settledOutcome(job.problem);
      // A line that needs no work is recorded only so that other shards list it.
      if (settled && this.shard && !this.journal.entries.has(job.key)) this.record(job, { outcome: settled }, true);
      else if (!settled && this.isDone(job)) this.reused++;
      else if (!settled) waiting.push(job);
    }
    let [finished, published] = [0, Date.now()];
    const finish = (job: Job, solved: Solved): void => {
      this.record(job, solved);
      onAdvance?.({ phase: 'solving', finished: ++finished, total: waiting.length });
      if (dryRun || Date.now() - published < CHECKPOINT_MS) return;
      this.publish();
      published = Date.now();
    };
    const asked: Promise<void>[] = [];
    const ask = async (job: Job): Promise<void> => {
      const model = await this.loadModel();
      const solved = await model.solve(job, join(this.folder.path, `${job.stem}.json`)).catch((error) => {
        this.stop.signal.throwIfAborted();
        return { outcome: this.modelFailure(error) };
      });
      finish(job, solved);
    };
    const pass = (job: Job, solved: Solved): void => {
      if (solved.wantsModel && engine !== 'builtin') this.expectedCalls += job.problem.lessonFile ? 1 : 2;
      if (!solved.wantsModel || !this.usesModel || dryRun) finish(job, solved);
      else asked.push(ask(job).catch((error) => this.stop.abort(error)));
    };
    const isForModel = ({ problem }: Job): boolean =>
      insistsOnModel(this.options) && !problem.lessonFile && !problem.leansOnFigure;
    for (const job of waiting.filter(isForModel))
      pass(job, {
        outcome: { status: 'declined', code: 'declined', reason: 'It is for the model.' },
        wantsModel: true,
      });
    const offline = waiting.filter((job) => !isForModel(job));
    const size = Math.min(LARGEST_CHUNK, Math.max(4, Math.ceil(offline.length / CORES / 4)));
    const chunks = Array.from({ length: Math.ceil(offline.length / size) }, (_, at) =>
      offline.slice(at * size, (at + 1) * size),
    );
    // Two lanes a core, so that a thread has its next chunk while this one writes the last.
    await inLanes(chunks, 2 * CORES, async (chunk) => {
      const results = await this.threads.solve(
        chunk.map(({ problem, source }) => ({ problem, path: source.path, dryRun })),
      );
      for (const [at, job] of chunk.entries()) pass(job, results[at] as Solved);
    }).catch((error) => this.stop.abort(error));
    await Promise.all(asked);
    this.stop.signal.throwIfAborted();
  }

  private record(job: Job, { outcome, content, wantsModel }: Solved, isSettled = false): void {
    const { key, source, stem } = job;
    if (this.options.dryRun || (isPassing(outcome) && !isSettled)) {
      this.unrecorded.set(key, outcome);
      return;
    }
    const isReserved = (name: string): boolean => {
      this.stems ??= new Set(this.jobs.map(({ stem }) => stem.toLowerCase()));
      return this.stems.has(name.toLowerCase());
    };
    this.expected ??= neighboursOf(
      this.jobs
        .filter(({ problem }) => !settledOutcome(problem))
        .map(({ key, stem }) => ({ key, path: `${stem}.html` })),
    );
    const links = this.expected.get(key) ?? {};
    const placement = content && this.folder.place(stem, content, links, isReserved);
    const files = placement?.files ?? [];
    const placed = { ...outcome, spec: files[0]?.path, html: files[1]?.path };
    const entry: Entry = {
      key,
      input: source.input,
      source: source.name,
      outcome: placed,
      files,
      wantsModel,
      ...(placement ? { links: placement.links } : { build: buildId() }),
      at: Date.now(),
    };
    this.journal.add(entry);
    this.unrecorded.delete(key);
  }
}
