import { isRecord } from '../spec/migrate.js';
import { type ErrorCode, messageOf, StepwiseError } from '../support/errors.js';

/** What may help after a failed request. */
export type Remedy =
  /** `mayBeOneModel`: if the retries do not help, another model may. */
  | { readonly kind: 'retry'; readonly times: number; readonly seconds?: number; readonly mayBeOneModel?: boolean }
  | { readonly kind: 'other-model' }
  | { readonly kind: 'plain-request' };

/** A failed request. It has no `cause`, as that could quote the key. */
export class Failure extends StepwiseError {
  constructor(
    code: ErrorCode,
    message: string,
    hint: string,
    readonly remedy?: Remedy,
  ) {
    super(code, message, { hint });
  }
}

const LONGEST_WAIT = 90;
const ONCE_MORE: Remedy = { kind: 'retry', times: 1 };
export const REWORD = 'Try again, or reword the problem.';

export const blocked = (name: string, what: 'request' | 'reply', reason: string): Failure =>
  new Failure(
    'blocked',
    `${name}'s filters blocked the ${what} (${reason}).`,
    'Reword the problem, or give only the maths without the text or picture around it.',
  );

export const brokenStream = (name: string): Failure =>
  new Failure(
    'broken-stream',
    `${name}'s reply broke off before its end.`,
    'Check the connection and try again.',
    ONCE_MORE,
  );

export const cutOff = (name: string, hint: string): Failure =>
  new Failure('cut-off-reply', `${name}'s reply was cut off at its length limit.`, hint);

export const overloaded = (name: string, status: number, said: string, seconds?: number): Failure =>
  new Failure('service', `${name} is overloaded or failing (${status}): ${said}`, 'Try again in a few minutes.', {
    kind: 'retry',
    times: (seconds ?? 0) > LONGEST_WAIT ? 0 : 3,
    seconds,
    mayBeOneModel: true,
  });

/** `seconds` is the delay that the server named. With none, or a long one, waiting may not help. */
export function rateLimited(message: string, seconds: number | undefined): Failure {
  const isLong = (seconds ?? 0) > LONGEST_WAIT;
  const hint = `Wait ${seconds && seconds > 60 ? `${Math.ceil(seconds)} s` : 'a minute'} and try again.`;
  const mayBeOneModel = isLong || seconds === undefined;
  return new Failure('rate-limited', message, hint, { kind: 'retry', times: isLong ? 0 : 3, seconds, mayBeOneModel });
}

/** The system's code for a failed connection, however deep the clients have wrapped it. */
function deepestCause(error: unknown): string {
  if (!isRecord(error)) return messageOf(error);
  if (error.cause) return deepestCause(error.cause);
  return typeof error.code === 'string' && !error.code.startsWith('UND_') ? error.code : messageOf(error).slice(0, 200);
}

export const unreachable = (whom: string, error: unknown, check: string): Failure =>
  new Failure(
    'network',
    `Cannot reach ${whom} (${deepestCause(error)}).`,
    `Check ${check}, and HTTPS_PROXY if you need one. --engine builtin needs no network.`,
    ONCE_MORE,
  );

/** What a server said, on one line and without the tags of an error page. */
export const gistOf = (said: string): string =>
  said
    .replace(/(?:<[^<>]*>|\s)+/g, ' ')
    .trim()
    .slice(0, 300);
