import { isRecord } from '../spec/migrate.js';
import { type ErrorCode, messageOf, StepwiseError } from '../support/errors.js';
import { withoutKey } from './settings.js';

/** What may help after a failed request. */
export type Remedy =
  | { readonly kind: 'retry'; readonly times: number; readonly seconds?: number }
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
const PERSIST = { kind: 'retry', times: 3 } as const;
const ONCE_MORE: Remedy = { kind: 'retry', times: 1 };

export const blocked = (what: 'request' | 'reply', reason: string): Failure =>
  new Failure(
    'blocked',
    `Gemini's filters blocked the ${what} (${reason}).`,
    'Reword the problem, or give only the maths without the text or picture around it.',
  );

export const brokenStream = (): Failure =>
  new Failure(
    'broken-stream',
    "Gemini's reply broke off before its end.",
    'Check the connection and try again.',
    ONCE_MORE,
  );

export const timedOut = (seconds: number): Failure =>
  new Failure(
    'timeout',
    `Gemini did not finish within ${seconds} s.`,
    'Try again, allow longer with --request-timeout, or use --thinking low.',
  );

/** What is wrong with a stream that ended in this way, if anything. */
export function faultyEnding(finishReason: string | undefined, text: string): Failure | undefined {
  if (!finishReason) return brokenStream();
  if (finishReason === 'MAX_TOKENS' || finishReason === 'CONTINUATION') {
    const hint = 'Use --thinking low, which leaves more room for the reply, or ask for a smaller lesson.';
    return new Failure('cut-off-reply', "Gemini's reply was cut off at its length limit.", hint);
  }
  if (/SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII/.test(finishReason)) return blocked('reply', finishReason);
  const hint = 'Try again, or reword the problem.';
  if (finishReason !== 'STOP') return new Failure('bad-reply', `Gemini stopped early (${finishReason}).`, hint);
  return text.trim() === '' ? new Failure('empty-reply', "Gemini's reply was empty.", hint) : undefined;
}

/** The service's error object. The SDK may put words before it, or wrap it as text inside another. */
function errorBody(text: string): Record<string, unknown> | undefined {
  try {
    const parsed: unknown = JSON.parse(text.slice(text.search(/[{[]/)));
    const [outer] = [parsed].flat();
    if (!isRecord(outer) || !isRecord(outer.error)) return undefined;
    return errorBody(String(outer.error.message)) ?? outer.error;
  } catch {
    return undefined;
  }
}

function overLimit(model: string, body: string): Failure {
  if (/PerDay|limit: 0\b/.test(body)) {
    const isUnpaid = /limit: 0\b/.test(body);
    return new Failure(
      'quota-spent',
      isUnpaid ? `This key has no free quota for ${model}.` : `The daily quota for ${model} is spent.`,
      'Daily quotas start again at midnight Pacific time. Wait, turn on billing, or name another model.',
      { kind: 'other-model' },
    );
  }
  const named = /(?:"retryDelay":"|retry in )([\d.]+)s/.exec(body)?.[1];
  const seconds = named === undefined ? undefined : Number(named);
  return new Failure(
    'rate-limited',
    `Gemini's per-minute rate limit for ${model} was reached.`,
    `Wait ${seconds && seconds > 60 ? `${Math.ceil(seconds)} s` : 'a minute'} and try again.`,
    (seconds ?? 0) > LONGEST_WAIT ? undefined : { ...PERSIST, seconds },
  );
}

function refusal(status: number, model: string, body: string, said: string): Failure {
  if (status === 401 || /API_KEY_|API key/i.test(body)) {
    return new Failure(
      'bad-key',
      'Gemini rejected the API key.',
      'Check GEMINI_API_KEY or --api-key, or make a new key in Google AI Studio.',
    );
  }
  if (status === 402 || /prepayment credits/i.test(body)) {
    return new Failure(
      'quota-spent',
      "The key's prepaid credit is used up.",
      'Add credit in Google AI Studio, or use another key.',
    );
  }
  if (status === 429) return overLimit(model, body);
  if (status === 404) {
    const hint = 'Name a current model with --fast-model or --strong-model.';
    return new Failure('model-unavailable', `The model ${model} is retired or unknown.`, hint, { kind: 'other-model' });
  }
  if (status === 403) {
    return new Failure(
      'bad-key',
      `Gemini denied this key permission: ${said}`,
      'Check what the key may use, and that any video is public.',
    );
  }
  if (status >= 500 || status === 408) {
    return new Failure(
      'service',
      `Gemini is overloaded or failing (${status}): ${said}`,
      'Try again in a few minutes.',
      PERSIST,
    );
  }
  return new Failure(
    'service',
    `Gemini refused the request (${status}): ${said}`,
    'Check that any file is intact and any video is public, or name another model.',
    /INVALID_ARGUMENT/.test(body) ? { kind: 'plain-request' } : undefined,
  );
}

/** Makes sense of whatever the SDK threw. `hasBegun`: the service had started to answer. */
export function failureFrom(error: unknown, model: string, key: string, hasBegun: boolean): Failure {
  if (error instanceof Failure) return error;
  const text = withoutKey(messageOf(error), key);
  const body = errorBody(text);
  const status = isRecord(error) && typeof error.status === 'number' ? error.status : undefined;
  if (status !== undefined) {
    const said = String(body?.message ?? text)
      .replace(/<[^>]*>|\s+/g, ' ')
      .trim()
      .slice(0, 300);
    return refusal(status, model, body ? JSON.stringify(body) : text, said);
  }
  if (hasBegun) return brokenStream();
  const cause = error instanceof Error && isRecord(error.cause) ? error.cause.code : undefined;
  return new Failure(
    'network',
    `Cannot reach Gemini (${typeof cause === 'string' ? cause : text.slice(0, 200)}).`,
    'Check the connection, and GOOGLE_GEMINI_BASE_URL if it is set. --engine builtin needs no network.',
    ONCE_MORE,
  );
}
