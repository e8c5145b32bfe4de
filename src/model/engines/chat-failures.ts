import { APIConnectionError, APIError } from 'openai';
import { brokenStream, Failure, gistOf, overloaded, rateLimited, unreachable } from '../failures.js';
import type { Call } from '../request.js';
import { withoutKey } from '../settings.js';

export const CHECK_ADDRESS = 'Check STEPWISE_MODEL_URL. For most servers it ends in /v1.';

function delayIn(headers: Headers | undefined): number | undefined {
  const named = headers?.get('retry-after') ?? '';
  const seconds = /^[\d.]+$/.test(named) ? Number(named) : (Date.parse(named) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

function refusal(
  { status = 0, message, code, headers }: APIError,
  { model, service, question, isPlain }: Call,
): Failure {
  const said = gistOf(withoutKey(message, service.key).replace(/^\d+ /, ''));
  if (status < 400)
    return new Failure('service', `${service.address} redirects elsewhere, and nothing was sent there.`, CHECK_ADDRESS);
  if (status === 401 || status === 403) {
    const fault = service.key ? 'rejected the key' : 'wants a key';
    return new Failure('bad-key', `${service.address} ${fault} (${status}): ${said}`, 'Check STEPWISE_MODEL_KEY.');
  }
  if (status === 402 || code === 'insufficient_quota')
    return new Failure('quota-spent', `The key's credit is used up: ${said}`, 'Add credit, or use another key.');
  if (status === 429) return rateLimited(`The rate limit for ${model} was reached.`, delayIn(headers));
  if (code === 'model_not_found' || (status === 404 && /model/i.test(said))) {
    const hint = 'Set STEPWISE_MODEL to a model that the server has loaded or can load.';
    return new Failure('model-unavailable', `The server has no model ${model}.`, hint, { kind: 'other-model' });
  }
  if (status === 404 || status === 405)
    return new Failure(
      'model-unavailable',
      `${service.address} serves no chat completions (${status}).`,
      CHECK_ADDRESS,
    );

  const refused = (hint: string, remedy?: Failure['remedy']): Failure =>
    new Failure('service', `${model} refused the request (${status}): ${said}`, hint, remedy);
  const hasFile = question.parts.some((part) => 'base64' in part);
  if (/context.{0,20}(length|size|window)/i.test(said))
    return refused('Give the model a longer context on its server: 16,000 tokens is enough.');
  if (hasFile && /image|vision|multimodal|\bfile\b|pdf/i.test(said))
    return refused('Type the problem, or use a model that can see pictures. Few servers take a PDF.');
  // Some servers fail, rather than refuse, on a schema that they cannot compile.
  const isOfSchema = !isPlain && /schema|grammar|response_format/i.test(said);
  if ((status >= 500 || status === 408) && !isOfSchema) return overloaded(model, status, said, delayIn(headers));
  return refused("See the server's log.", question.format === 'json' ? { kind: 'plain-request' } : undefined);
}

/** Makes sense of whatever the client threw. */
export function failureFrom(error: unknown, call: Call): Failure {
  if (error instanceof APIConnectionError)
    return unreachable(call.service.address ?? '', error, 'that the server is running at STEPWISE_MODEL_URL');
  return error instanceof APIError && error.status ? refusal(error, call) : brokenStream(call.model);
}
