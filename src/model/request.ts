import { StepwiseError } from '../support/errors.js';
import type { ProgressEvent, Watched } from '../support/progress.js';
import { Failure, REWORD } from './failures.js';
import type { Question } from './question.js';
import { type Service, withoutKey } from './settings.js';

export interface Attempt {
  readonly model: string;
  /** Without the schema and the thinking level, which some models refuse. */
  readonly isPlain: boolean;
}

/** All that an engine needs for one request. */
export interface Call extends Attempt {
  readonly question: Question;
  readonly service: Service;
  readonly fetch: typeof fetch;
  readonly signal: AbortSignal;
  report(event: ProgressEvent): void;
}

const ENGINES = {
  gemini: () => import('./engines/gemini.js'),
  model: () => import('./engines/chat.js'),
};

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
}

function timedOut({ name, engine, timeout }: Service): Failure {
  const quicker = engine === 'gemini' ? '--thinking low' : 'a smaller model';
  const hint = `Try again, allow longer with --request-timeout, or use ${quicker}.`;
  return new Failure('timeout', `${name} did not finish within ${timeout} s.`, hint);
}

/** One request, with a deadline. Throws a `Failure`, or `cancelled`. Nothing that comes back holds the key. */
export async function request(question: Question, attempt: Attempt, service: Service, watched: Watched) {
  const [{ send }, { connect }] = await Promise.all([ENGINES[service.engine](), import('./connection.js')]);
  const { name, key, timeout } = service;
  throwIfCancelled(watched.signal);
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const deadline = setTimeout(abort, timeout * 1000);
  watched.signal?.addEventListener('abort', abort);
  const report = (event: ProgressEvent): void =>
    watched.onProgress?.('text' in event ? { ...event, text: withoutKey(event.text, key) } : event);
  const { fetch, close } = connect();
  try {
    const text = await send({ ...attempt, question, service, fetch, signal: controller.signal, report });
    if (text.trim() === '') throw new Failure('empty-reply', `${name}'s reply was empty.`, REWORD);
    return withoutKey(text, key);
  } catch (error) {
    throwIfCancelled(watched.signal);
    if (controller.signal.aborted) throw timedOut(service);
    if (!(error instanceof Failure)) throw error;
    throw new Failure(error.code, withoutKey(error.message, key), error.hint ?? '', error.remedy);
  } finally {
    clearTimeout(deadline);
    watched.signal?.removeEventListener('abort', abort);
    // A reply that was given up halfway would hold its socket, and so the process, open.
    abort();
    await close();
  }
}
