import { setTimeout as sleep } from 'node:timers/promises';
import { StepwiseError } from '../support/errors.js';
import { digest } from '../support/hashes.js';
import { Failure } from './failures.js';
import type { Question } from './question.js';
import { request, throwIfCancelled } from './request.js';
import { type ModelOptions, type Service, serviceFor } from './settings.js';

const REMEMBERED_MS = 10 * 60_000;
const BUSY_MS = 60_000;

/** Models that were lately retired, out of quota or overloaded, so that repairs and batches do not ask them again. */
const closed = new Map<string, { failure: Failure; until: number }>();

const isBusy = ({ remedy }: Failure): boolean => remedy?.kind === 'retry' && remedy.mayBeOneModel === true;

async function askModel(question: Question, model: string, service: Service, options: ModelOptions): Promise<string> {
  const { signal, onProgress, retryDelay = 1 } = options;
  const thinking = service.engine === 'gemini' ? ` (thinking: ${service.thinking})` : '';
  let isPlain = false;
  for (let retries = 0; ; ) {
    throwIfCancelled(signal);
    await options.beforeCall?.();
    onProgress?.({ kind: 'log', text: `Asking ${model}${isPlain ? ' with no schema' : thinking}.` });
    try {
      return await request(question, { model, isPlain }, service, options);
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

/** The text of a model's reply, after whatever retries and fall-backs it takes. */
export async function ask(question: Question, options: ModelOptions): Promise<string> {
  const service = serviceFor(options, question);
  const failures: Failure[] = [];
  for (const [at, model] of service.models.entries()) {
    const next = service.models[at + 1];
    const id = digest(JSON.stringify([service.address, service.key, model]));
    const known = closed.get(id);
    if (known && known.until > Date.now()) {
      failures.push(known.failure);
      continue;
    }
    try {
      return await askModel(question, model, service, options);
    } catch (failure) {
      const isOfModel = failure instanceof Failure && (failure.remedy?.kind === 'other-model' || isBusy(failure));
      if (!isOfModel || service.models.length === 1) throw failure;
      // The last model is always worth another try if it was only busy.
      if (next || !isBusy(failure))
        closed.set(id, { failure, until: Date.now() + (isBusy(failure) ? BUSY_MS : REMEMBERED_MS) });
      failures.push(failure);
      if (next) options.onProgress?.({ kind: 'notice', text: `${failure.message} Falling back to ${next}.` });
    }
  }
  const { code, hint } =
    failures.find(isBusy) ?? failures.find((failure) => failure.code === 'quota-spent') ?? (failures[0] as Failure);
  const messages = new Set(failures.map(({ message }) => message));
  const whose = service.engine === 'gemini' ? 'Gemini ' : '';
  throw new StepwiseError(code, `No ${whose}model is left to ask. ${[...messages].join(' ')}`, { hint });
}
