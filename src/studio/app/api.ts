import type { Watched } from '../../support/progress.js';
import type { Failure, JobInput, JobName, JobResult, ReplyLine } from '../protocol.js';
import { recall, remember } from './drafts.js';

export class JobFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof JobFailed
    ? error.failure
    : { code: 'network', message: 'The studio’s server did not answer.', hint: 'Check that it is still running.' };

/** The server is down, starting, or wants its token. */
export const isOutage = ({ code }: Failure): boolean => code === 'network' || code === 'locked';

let token = recall('token');

export function setToken(given: string): void {
  token = given.trim();
  remember('token', token);
}

/** Takes the token from an address that ends in `#token=…`, so that it is not bookmarked or shown to a class. */
export function takeTokenFromAddress(): void {
  const given = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('token');
  if (given === null) return;
  setToken(given);
  history.replaceState(null, '', location.pathname);
}

async function* linesOf(body: NonNullable<Response['body']>): AsyncGenerator<ReplyLine> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}

const LOCKED: Failure = { code: 'locked', message: 'This studio needs its access token.' };

async function refusalOf(response: Response): Promise<Failure> {
  if (response.status === 401) return LOCKED;
  const reply = await response.json().catch(() => undefined);
  return {
    // A proxy answers for a server that is down.
    code: response.status >= 500 ? 'network' : 'forbidden',
    message: reply?.error?.message ?? `The server refused the request (${response.status}).`,
  };
}

/** Runs a job on the server. Aborting the signal stops the work there too. */
export async function call<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, onProgress }: Watched = {},
): Promise<JobResult<Name>> {
  if (/[^ -~]/.test(token)) throw new JobFailed(LOCKED);
  const response = await fetch(`api/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(input),
    signal,
  });
  if (!response.ok || !response.body) throw new JobFailed(await refusalOf(response));
  for await (const line of linesOf(response.body)) {
    if ('result' in line) return line.result as JobResult<Name>;
    if ('failure' in line) throw new JobFailed(line.failure);
    onProgress?.(line.event);
  }
  throw new JobFailed({ code: 'network', message: 'The server stopped before it had finished.' });
}
