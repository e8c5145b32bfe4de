import type { BatchProgress } from '../commands/batch/batch.js';

const WIDTH = 24;
const REDRAW_MS = 100;
const LOG_MS = 5000;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `perSecond` is the present rate of work. */
export function progressLine({ phase, finished, total }: BatchProgress, perSecond: number, columns = 80): string {
  const eta = perSecond > 0 && finished < total ? `  ETA ${duration((total - finished) / perSecond)}` : '';
  const [before, after] = [phase === 'reading' ? 'Reading' : 'Solving', `${finished}/${total}${eta}`];
  const width = Math.max(0, Math.min(WIDTH, columns - before.length - after.length - 3));
  const filled = Math.floor((width * finished) / total);
  return `${before} ${'█'.repeat(filled)}${'░'.repeat(width - filled)} ${after}`.slice(0, columns - 1);
}

/** One line that is redrawn on a terminal. In a log it is a new line every few seconds. */
export class ProgressBar {
  private readonly stream = process.stderr;
  private readonly isLive = this.stream.isTTY && process.env.TERM !== 'dumb';
  private marks: (BatchProgress & { at: number })[] = [];
  private shownAt = this.isLive ? 0 : Date.now();
  private isDrawn = false;

  advance(progress: BatchProgress): void {
    const at = Date.now();
    if (this.marks[0]?.phase !== progress.phase) this.marks = [{ ...progress, at }];
    if (at - this.shownAt < (this.isLive ? REDRAW_MS : LOG_MS)) return;
    this.shownAt = at;
    // The rate is that of late, as problems for the model come last and take far longer.
    this.marks = [...this.marks.slice(-30), { ...progress, at }];
    const [first = { finished: 0, at }] = this.marks;
    const perSecond = at > first.at ? (1000 * (progress.finished - first.finished)) / (at - first.at) : 0;
    const line = progressLine(progress, perSecond, this.stream.columns || 80);
    this.stream.write(this.isLive ? `\r${line}\x1b[K` : `${line}\n`);
    this.isDrawn = this.isLive;
  }

  clear(): void {
    if (this.isDrawn) this.stream.write('\r\x1b[K');
    this.isDrawn = false;
  }
}
