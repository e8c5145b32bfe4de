import type { GenerateContentConfig, GenerateContentResponse, ThinkingLevel } from '@google/genai';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import { blocked, failureFrom, faultyEnding, timedOut } from './failures.js';
import type { Question } from './question.js';
import { type Settings, withoutKey } from './settings.js';

export interface Attempt {
  readonly model: string;
  /** Without the schema and the thinking level, which some models refuse. */
  readonly isPlain: boolean;
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
}

function configOf(
  { instructions, format, schema }: Question,
  { thinking }: Settings,
  isPlain: boolean,
): GenerateContentConfig {
  return {
    systemInstruction: instructions,
    ...(format === 'json' && { responseMimeType: 'application/json' }),
    ...(!isPlain && {
      responseJsonSchema: schema,
      thinkingConfig: { includeThoughts: true, thinkingLevel: thinking.toUpperCase() as ThinkingLevel },
    }),
  };
}

/** Gathers a streamed reply, passing on its thoughts and what it cost. */
async function collect(
  stream: AsyncIterable<GenerateContentResponse>,
  model: string,
  key: string,
  { onProgress }: Watched,
): Promise<string> {
  let text = '';
  let finishReason: string | undefined;
  let usage: GenerateContentResponse['usageMetadata'];
  let version = model;
  try {
    for await (const { candidates, promptFeedback, usageMetadata, modelVersion } of stream) {
      usage = usageMetadata ?? usage;
      version = modelVersion ?? version;
      if (promptFeedback?.blockReason) throw blocked('request', promptFeedback.blockReason);
      finishReason = candidates?.[0]?.finishReason ?? finishReason;
      for (const part of candidates?.[0]?.content?.parts ?? []) {
        if (!part.thought) text += part.text ?? '';
        else if (part.text) onProgress?.({ kind: 'thought', text: withoutKey(part.text, key) });
      }
    }
  } finally {
    const outputTokens = (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0);
    if (usage) onProgress?.({ kind: 'usage', model, inputTokens: usage.promptTokenCount ?? 0, outputTokens });
  }
  const failure = faultyEnding(finishReason, text);
  if (failure) throw failure;
  onProgress?.({ kind: 'log', text: withoutKey(`${version} replied with ${text.length} characters.`, key) });
  return withoutKey(text, key);
}

/** One request, with a deadline. Throws a `Failure`, or `cancelled`. */
export async function request(
  question: Question,
  { model, isPlain }: Attempt,
  settings: Settings,
  watched: Watched,
): Promise<string> {
  const { GoogleGenAI } = await import('@google/genai');
  const { key, timeout } = settings;
  throwIfCancelled(watched.signal);
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const deadline = setTimeout(abort, timeout * 1000);
  watched.signal?.addEventListener('abort', abort);
  let hasBegun = false;
  try {
    // The environment could otherwise switch the SDK to Vertex AI and its own credentials.
    const stream = await new GoogleGenAI({ apiKey: key, vertexai: false }).models.generateContentStream({
      model,
      contents: [{ role: 'user', parts: [...question.parts] }],
      config: { ...configOf(question, settings, isPlain), abortSignal: controller.signal },
    });
    hasBegun = true;
    return await collect(stream, model, key, watched);
  } catch (error) {
    throwIfCancelled(watched.signal);
    throw controller.signal.aborted ? timedOut(timeout) : failureFrom(error, model, key, hasBegun);
  } finally {
    clearTimeout(deadline);
    watched.signal?.removeEventListener('abort', abort);
    // A reply that was given up halfway would hold its socket, and so the process, open.
    abort();
  }
}
