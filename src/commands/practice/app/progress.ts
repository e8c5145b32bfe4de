// A pupil's lines, kept through a reload and reported to whatever holds the page.
import { startScorm } from '../../../page/scorm-api.js';

export interface Attempt {
  /** The lines that stand, in order. */
  lines: string[];
  /** Wrong lines that were typed again, each with the place that it had. */
  struck: [at: number, text: string][];
  isSolved?: boolean;
}

export interface Progress {
  current: number;
  attempts: Attempt[];
}

/** SCORM 1.2 keeps no more. */
const MOST_SUSPENDED = 4096;

function stored(text: string | null | undefined, id: string): Progress | undefined {
  try {
    const saved = JSON.parse(text || '{}');
    const isAttempt = (each: Attempt): boolean =>
      each.lines.every((line) => typeof line === 'string') && each.struck.every(Array.isArray);
    if (saved.id !== id) return undefined;
    const attempts: Attempt[] =
      saved.attempts ?? [...saved.solved].map((flag) => ({ lines: [], struck: [], isSolved: flag === '1' }));
    return attempts.every(isAttempt) ? { current: Number(saved.current) || 0, attempts } : undefined;
  } catch {
    return undefined;
  }
}

/** A sandboxed frame has no storage, and some browsers give a local file none. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function openProgress(id: string, total: number): { progress: Progress; save(): void } {
  let api = startScorm();
  const key = `stepwise-practice-${id}`;
  // Pupils share computers, so on a learning platform only its own record counts.
  const found = stored(api ? api.LMSGetValue('cmi.suspend_data') : withStorage((storage) => storage.getItem(key)), id);
  const attempts = Array.from({ length: total }, (_, at): Attempt => found?.attempts[at] ?? { lines: [], struck: [] });
  const progress = { current: Math.max(0, Math.min(found?.current ?? 0, total - 1)), attempts };
  const set = (name: string, value: string | number): unknown => api?.LMSSetValue(`cmi.core.${name}`, `${value}`);

  function save(): void {
    const right = attempts.filter(({ isSolved }) => isSolved).length;
    const asked = attempts.filter(({ lines, isSolved }) => isSolved || lines.length > 0).length;
    const [completed, whole] = [right === total, JSON.stringify({ id, ...progress })];
    parent.postMessage(
      {
        source: 'stepwise',
        type: 'progress',
        step: progress.current + 1,
        total,
        completed,
        score: { right, asked, total },
      },
      '*',
    );
    if (!api) return void withStorage((storage) => storage.setItem(key, whole));
    const brief = JSON.stringify({
      id,
      current: progress.current,
      solved: attempts.map(({ isSolved }) => (isSolved ? 1 : 0)).join(''),
    });
    const ascii = whole.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
    api.LMSSetValue('cmi.suspend_data', ascii.length > MOST_SUSPENDED ? brief : ascii);
    if (asked > 0)
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw: Math.floor((100 * right) / total) }))
        set(`score.${name}`, value);
    set('lesson_status', completed ? 'completed' : 'incomplete');
    set('exit', 'suspend');
    api.LMSCommit('');
  }

  addEventListener('pagehide', () => {
    api?.LMSFinish('');
    api = undefined;
  });
  return { progress, save };
}
