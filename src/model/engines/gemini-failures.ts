import { isRecord } from '../../spec/migrate.js';
import { messageOf } from '../../support/errors.js';
import {
  blocked,
  brokenStream,
  cutOff,
  Failure,
  gistOf,
  overloaded,
  REWORD,
  rateLimited,
  unreachable,
} from '../failures.js';
import { withoutKey } from '../settings.js';

/** What is wrong with a stream that ended in this way, if anything. */
export function faultyEnding(finishReason: string | undefined): Failure | undefined {
  if (!finishReason) return brokenStream('Gemini');
  if (finishReason === 'MAX_TOKENS' || finishReason === 'CONTINUATION')
    return cutOff('Gemini', 'Use --thinking low, which leaves more room for the reply, or ask for a smaller lesson.');
  if (/SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII/.test(finishReason)) return blocked('Gemini', 'reply', finishReason);
  return finishReason === 'STOP'
    ? undefined
    : new Failure('bad-reply', `Gemini stopped early (${finishReason}).`, REWORD);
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
  const limit = named || /PerMinute/.test(body) ? 'per-minute rate limit' : 'rate limit';
  return rateLimited(`Gemini's ${limit} for ${model} was reached.`, named === undefined ? undefined : Number(named));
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
  if (/spend(ing)? cap/i.test(body)) {
    const hint = 'Raise the cap in Google AI Studio, or use another key.';
    return new Failure('quota-spent', "The key's project has reached its monthly spending cap.", hint);
  }
  if (/FAILED_PRECONDITION/.test(body)) {
    const hint =
      'Turn on billing if the free tier is not offered in your region, or set STEPWISE_MODEL_URL for another model.';
    return new Failure('model-unavailable', `Gemini does not serve this region or plan: ${said}`, hint);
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
  if (status >= 500 || status === 408) return overloaded('Gemini', status, said);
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
  if (status !== undefined)
    return refusal(status, model, body ? JSON.stringify(body) : text, gistOf(String(body?.message ?? text)));
  if (hasBegun) return brokenStream('Gemini');
  return unreachable('Gemini', error, 'the connection, GOOGLE_GEMINI_BASE_URL if it is set');
}
