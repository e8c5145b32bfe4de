import { useEffect, useState } from 'preact/hooks';
import type { Failure } from '../protocol.js';
import { failureOf, isOutage } from './api.js';

const PAUSE_MS = 300;
const RETRY_MS = 1500;

export interface Live<Result> {
  /** The answer is for earlier text. */
  readonly stale: boolean;
  readonly result?: Result;
  readonly failure?: Failure;
}

/**
 * Asks the server about `text` at each pause in the typing, and drops an answer that later typing has overtaken.
 * While the server is away it goes on asking.
 */
export function useLive<Result>(
  text: string | undefined,
  ask: (text: string, signal: AbortSignal) => Promise<Result>,
): Live<Result> {
  const [answer, setAnswer] = useState<{ text?: string; result?: Result; failure?: Failure }>({});
  useEffect(() => {
    if (text === undefined) return setAnswer({});
    const stop = new AbortController();
    const attempt = async (): Promise<void> => {
      const outcome: { result?: Result; failure?: Failure } = await ask(text, stop.signal).then(
        (result) => ({ result }),
        (error) => ({ failure: failureOf(error) }),
      );
      if (stop.signal.aborted) return;
      setAnswer({ text, ...outcome });
      if (outcome.failure && isOutage(outcome.failure)) timer = setTimeout(attempt, RETRY_MS);
    };
    let timer = setTimeout(attempt, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [text]);
  return text === undefined ? { stale: false } : { ...answer, stale: answer.text !== text };
}
