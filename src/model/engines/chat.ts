// OpenAI's chat completions protocol, which Ollama, llama.cpp, LM Studio and most hosted services speak.
import OpenAI from 'openai';
import { StepwiseError } from '../../support/errors.js';
import { blocked, cutOff, Failure, gistOf } from '../failures.js';
import type { Part } from '../question.js';
import type { Call } from '../request.js';
import { withoutKey } from '../settings.js';
import { CHECK_ADDRESS, failureFrom } from './chat-failures.js';

type Request = OpenAI.ChatCompletionCreateParamsNonStreaming;
/** Servers add the model's thinking under one of two names. */
type Message = OpenAI.ChatCompletionMessage & { reasoning?: string; reasoning_content?: string };

const OUR_HEADERS = ['accept', 'content-type', 'user-agent'];

function partOf(part: Part): OpenAI.ChatCompletionContentPart {
  if ('text' in part) return { type: 'text', text: part.text };
  if ('videoUrl' in part) {
    const hint = 'Set GEMINI_API_KEY and give --engine gemini.';
    throw new StepwiseError('needs-key', 'Only Gemini can watch a video.', { hint });
  }
  const url = `data:${part.mimeType};base64,${part.base64}`;
  return part.mimeType === 'application/pdf'
    ? { type: 'file', file: { filename: 'pages.pdf', file_data: url } }
    : { type: 'image_url', image_url: { url } };
}

function requestOf({ model, isPlain, question: { instructions, parts, format, schema } }: Call): Request {
  const texts = parts.flatMap((part) => ('text' in part ? part.text : []));
  const shape: Request['response_format'] = schema
    ? { type: 'json_schema', json_schema: { name: 'reply', schema: { ...schema } } }
    : { type: 'json_object' };
  return {
    model,
    messages: [
      { role: 'system', content: instructions },
      // A server for text alone may take no list of parts.
      { role: 'user', content: texts.length === parts.length ? texts.join('\n\n') : parts.map(partOf) },
    ],
    ...(format === 'json' && !isPlain && { response_format: shape }),
  };
}

function clientFor({ service: { address, key, timeout }, fetch }: Call): OpenAI {
  return new OpenAI({
    baseURL: address,
    apiKey: 'sent below',
    maxRetries: 0,
    timeout: Math.ceil(timeout + 1) * 1000,
    logLevel: 'off',
    // The client would add the keys and headers in OPENAI_* variables, which are meant for another server.
    fetch: (url, init) => {
      const headers = [...new Headers(init?.headers)].filter(([name]) => OUR_HEADERS.includes(name));
      return fetch(url, { ...init, headers: key ? [...headers, ['authorization', `Bearer ${key}`]] : headers });
    },
  });
}

/** The reply without the thinking that some models write in front of it. */
function answerIn({ content, reasoning, reasoning_content }: Message, { report }: Call): string {
  const whole = [content ?? ''].flat().map((piece) => (typeof piece === 'string' ? piece : (Object(piece).text ?? '')));
  const [inline, ...rest] = whole.join('').split('</think>');
  const thought = reasoning || reasoning_content || (rest.length > 0 && inline?.replace('<think>', '').trim());
  if (thought) report({ kind: 'thought', text: String(thought) });
  return rest.length > 0 ? rest.join('</think>') : (inline ?? '');
}

export async function send(call: Call): Promise<string> {
  const { model, service, signal, report } = call;
  const completion = await clientFor(call)
    .chat.completions.create(requestOf(call), { signal })
    .catch((error) => {
      throw failureFrom(error, call);
    });
  const { choices, usage, error } = Object(completion) as Partial<OpenAI.ChatCompletion> & { error?: unknown };
  if (usage)
    report({ kind: 'usage', model, inputTokens: usage.prompt_tokens ?? 0, outputTokens: usage.completion_tokens ?? 0 });
  const { message, finish_reason: ending } = choices?.[0] ?? {};
  if (!message) {
    const said = error ? `: ${gistOf(withoutKey(JSON.stringify(error), service.key))}` : '.';
    throw new Failure('bad-reply', `${service.address} sent no chat completion${said}`, CHECK_ADDRESS);
  }
  if (ending === 'length')
    throw cutOff(model, 'Give the model a longer context on its server: 16,000 tokens is enough.');
  if (ending === 'content_filter' || message.refusal)
    throw blocked(model, 'reply', gistOf(message.refusal || 'content'));
  const text = answerIn(message, call);
  report({ kind: 'log', text: `${completion.model ?? model} replied with ${text.length} characters.` });
  return text;
}
