import { useRef, useState } from 'preact/hooks';
import type { ProgressEvent, Watched } from '../../support/progress.js';
import type { Failure } from '../protocol.js';
import { failureOf } from './api.js';

/** The part of the studio that asked for some work, and that shows its progress and its errors. */
export type Place = 'problem' | 'gallery' | 'files' | 'refine' | 'derivation' | 'marking' | 'practice';

export interface Activity {
  readonly state: 'running' | 'done' | 'failed' | 'cancelled';
  readonly text: string;
  readonly began: number;
  readonly ended?: number;
  readonly notices: readonly string[];
  readonly failure?: Failure;
}

export interface LogLine {
  readonly time: string;
  readonly text: string;
}

type Activities = Readonly<Partial<Record<Place, Activity>>>;

export interface Work {
  readonly activities: Activities;
  readonly log: readonly LogLine[];
  readonly thinking: string;
  /** Runs a task instead of any that is running at this place. It resolves to the words that report its success. */
  start(place: Place, label: string, task: (watched: Watched) => Promise<string>): void;
  /** Runs a task after those that were queued at this place, so that each of them happens. */
  queue: Work['start'];
  cancel(place: Place): void;
}

const LONGEST_LOG = 1000;

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export function useWork(onLocked: (failure: Failure) => void): Work {
  const [activities, setActivities] = useState<Activities>({});
  const [log, setLog] = useState<readonly LogLine[]>([]);
  const [thinking, setThinking] = useState('');
  const running = useRef(new Map<Place, AbortController>()).current;

  const note = (text: string): void =>
    setLog((lines) => [...lines.slice(-LONGEST_LOG), { time: new Date().toLocaleTimeString(), text }]);
  const update = (place: Place, change: Partial<Activity>): void =>
    setActivities((all) => ({ ...all, [place]: { ...all[place], ...change } }));

  function cancel(place: Place): void {
    running.get(place)?.abort();
    if (!running.delete(place)) return;
    note('Cancelled');
    update(place, { state: 'cancelled', text: 'Cancelled', ended: performance.now() });
  }

  async function start(place: Place, label: string, task: (watched: Watched) => Promise<string>): Promise<void> {
    cancel(place);
    const stop = new AbortController();
    const { signal } = stop;
    running.set(place, stop);
    const began = performance.now();
    const notices: string[] = [];
    let thoughts = '';
    // Old outcomes make way, but work that is under way elsewhere carries on.
    setActivities((all) => ({
      ...Object.fromEntries(Object.entries(all).filter(([, { state }]) => state === 'running')),
      [place]: { state: 'running', text: label, began, notices: [] },
    }));
    note(label);

    function onProgress(event: ProgressEvent): void {
      if (event.kind === 'thought') {
        thoughts += event.text;
        setThinking(thoughts);
      } else if (event.kind === 'usage') {
        note(`${event.model}: ${event.inputTokens} tokens in, ${event.outputTokens} out`);
      } else note(event.text);
      if (event.kind === 'stage') update(place, { text: event.text });
      if (event.kind === 'notice') notices.push(event.text);
    }

    const outcome = await task({ signal, onProgress }).then(
      (text) => ({ state: 'done', text }) as const,
      (error) => ({ state: 'failed', text: failureOf(error).message, failure: failureOf(error) }) as const,
    );
    if (signal.aborted) return;
    running.delete(place);
    if (outcome.state === 'failed' && outcome.failure.code === 'locked') onLocked(outcome.failure);
    const ended = performance.now();
    note(`${outcome.text} (${seconds(ended - began)})`);
    update(place, { ...outcome, ended, notices });
  }

  const queues = useRef(new Map<Place, { end: Promise<void>; said: string[] }>()).current;

  function queue(place: Place, label: string, task: (watched: Watched) => Promise<string>): void {
    const { end: before = Promise.resolve(), said = [] } = queues.get(place) ?? {};
    // What became of the tasks before is told with each one after.
    const telling = async (watched: Watched): Promise<string> => {
      try {
        said.push(await task(watched));
        return said.join('. ');
      } catch (error) {
        said.push(`${label} failed: ${failureOf(error).message.replace(/\.$/, '')}`);
        throw error;
      }
    };
    const end = before.then(() => start(place, label, telling));
    queues.set(place, { end, said });
    end.then(() => queues.get(place)?.end === end && queues.delete(place));
  }

  return { activities, log, thinking, start, queue, cancel };
}
