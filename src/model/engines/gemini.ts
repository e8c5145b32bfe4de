import {
  type Part as GeminiPart,
  type GenerateContentConfig,
  type GenerateContentResponse,
  GoogleGenAI,
  type ThinkingLevel,
} from '@google/genai';
import { blocked } from '../failures.js';
import type { Part } from '../question.js';
import type { Call } from '../request.js';
import { failureFrom, faultyEnding } from './gemini-failures.js';

function partOf(part: Part): GeminiPart {
  if ('videoUrl' in part) return { fileData: { fileUri: part.videoUrl } };
  return 'text' in part ? part : { inlineData: { mimeType: part.mimeType, data: part.base64 } };
}

function configOf({ question, service, isPlain, signal }: Call): GenerateContentConfig {
  return {
    systemInstruction: question.instructions,
    ...(question.format === 'json' && { responseMimeType: 'application/json' }),
    ...(!isPlain && {
      responseJsonSchema: question.schema,
      thinkingConfig: { includeThoughts: true, thinkingLevel: service.thinking.toUpperCase() as ThinkingLevel },
    }),
    abortSignal: signal,
  };
}

/** Gathers a streamed reply, passing on its thoughts and what it cost. */
async function collect(stream: AsyncIterable<GenerateContentResponse>, { model, report }: Call): Promise<string> {
  let text = '';
  let finishReason: string | undefined;
  let usage: GenerateContentResponse['usageMetadata'];
  let version = model;
  try {
    for await (const { candidates, promptFeedback, usageMetadata, modelVersion } of stream) {
      usage = usageMetadata ?? usage;
      version = modelVersion ?? version;
      if (promptFeedback?.blockReason) throw blocked('Gemini', 'request', promptFeedback.blockReason);
      finishReason = candidates?.[0]?.finishReason ?? finishReason;
      for (const part of candidates?.[0]?.content?.parts ?? []) {
        if (!part.thought) text += part.text ?? '';
        else if (part.text) report({ kind: 'thought', text: part.text });
      }
    }
  } finally {
    const outputTokens = (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0);
    if (usage) report({ kind: 'usage', model, inputTokens: usage.promptTokenCount ?? 0, outputTokens });
  }
  const failure = faultyEnding(finishReason);
  if (failure) throw failure;
  report({ kind: 'log', text: `${version} replied with ${text.length} characters.` });
  return text;
}

export async function send(call: Call): Promise<string> {
  const { model, question, service, fetch } = call;
  let hasBegun = false;
  try {
    // The environment could otherwise switch the SDK to Vertex AI and its own credentials.
    const client = new GoogleGenAI({ apiKey: service.key, vertexai: false, httpOptions: { fetch } });
    const contents = [{ role: 'user', parts: question.parts.map(partOf) }];
    const stream = await client.models.generateContentStream({ model, contents, config: configOf(call) });
    hasBegun = true;
    return await collect(stream, call);
  } catch (error) {
    throw failureFrom(error, model, service.key, hasBegun);
  }
}
