import { setTimeout as sleep } from 'node:timers/promises';
import { StepwiseError } from '../support/errors.js';
import { Failure } from './failures.js';
import { digest, type Question } from './question.js';
import { request, throwIfCancelled } from './request.js';
import { type GeminiOptions, type Settings, settingsFor } from './settings.js';

const REMEMBERED_MS = 10 * 60_000;

/** Models that were lately retired or out of quota, so that repairs and batches do not ask them again. */
const closed = new Map<string, { failure: Failure; until: number }>();

async function askModel(
  question: Question,
  model: string,
  settings: Settings,
  options: GeminiOptions,
): Promise<string> {
  const { signal, onProgress, retryDelay = 1 } = options;
  let isPlain = false;
  for (let retries = 0; ; ) {
    throwIfCancelled(signal);
    await options.beforeCall?.();
    onProgress?.({
      kind: 'log',
      text: `Asking ${model}${isPlain ? ' with no schema' : ` (thinking: ${settings.thinking})`}.`,
    });
    try {
      return await request(question, { model, isPlain }, settings, options);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const { remedy } = error;
      if (remedy?.kind === 'plain-request' && !isPlain) isPlain = true;
      else if (remedy?.kind === 'retry' && retries < remedy.times) {
        // The random part keeps parallel jobs from all coming back at once.
        const seconds = Math.max(remedy.seconds ?? 0, retryDelay * 2 ** retries++ * (1 + Math.random() / 4));
        onProgress?.({ kind: 'notice', text: `${error.message} Trying again in ${Math.round(seconds)} s.` });
        await sleep(seconds * 1000, undefined, { signal }).catch(() => throwIfCancelled(signal));
      } else throw error;
    }
  }
}

/** The text of Gemini's reply, after whatever retries and fall-backs it takes. */
export async function ask(question: Question, options: GeminiOptions): Promise<string> {
  const settings = settingsFor(question.role, options);
  const failures: Failure[] = [];
  for (const [at, model] of settings.models.entries()) {
    const id = digest(JSON.stringify([process.env.GOOGLE_GEMINI_BASE_URL, settings.key, model]));
    const known = closed.get(id);
    if (known && known.until > Date.now()) {
      failures.push(known.failure);
      continue;
    }
    try {
      return await askModel(question, model, settings, options);
    } catch (failure) {
      if (!(failure instanceof Failure) || failure.remedy?.kind !== 'other-model') throw failure;
      closed.set(id, { failure, until: Date.now() + REMEMBERED_MS });
      failures.push(failure);
      const next = settings.models[at + 1];
      if (next) options.onProgress?.({ kind: 'notice', text: `${failure.message} Falling back to ${next}.` });
    }
  }
  const { code, hint } = failures.find((failure) => failure.code === 'quota-spent') ?? (failures[0] as Failure);
  throw new StepwiseError(code, `No Gemini model is left to ask. ${failures.map(({ message }) => message).join(' ')}`, {
    hint,
  });
}
