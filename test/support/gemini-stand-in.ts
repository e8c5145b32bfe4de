import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const STAND_IN_KEY = 'stand-in-key-0123456789';

export interface SeenRequest {
  readonly model: string;
  readonly key: unknown;
  readonly body: {
    contents: {
      parts: { text?: string; inlineData?: { mimeType: string; data: string }; fileData?: { fileUri: string } }[];
    }[];
    systemInstruction: { parts: { text: string }[] };
    generationConfig: Record<string, unknown>;
  };
  /** The text of the user's turn. */
  readonly prompt: string;
}

export type Reply = (response: ServerResponse, request: SeenRequest) => void;

export const streams =
  (...events: object[]): Reply =>
  (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join(''));
  };

export const chunk = (part: object, finishReason?: string): object => ({
  candidates: [{ content: { role: 'model', parts: [part] }, finishReason }],
  usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 20, thoughtsTokenCount: 5 },
});

/** A thought, then the reply in two pieces. An object is sent as JSON. */
export function says(reply: string | object, finishReason = 'STOP'): Reply {
  const text = typeof reply === 'string' ? reply : JSON.stringify(reply);
  return streams(
    chunk({ text: 'Thinking it over.', thought: true }),
    chunk({ text: text.slice(0, 9) }),
    chunk({ text: text.slice(9) }, finishReason),
  );
}

export const fails =
  (code: number, status: string, message: string, ...details: object[]): Reply =>
  (response) => {
    response.writeHead(code, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ error: { code, status, message, details } }));
  };

export const hangs: Reply = () => {};

/** A loopback server that speaks Gemini's protocol. It plays the replies in order, and then repeats the last. */
export async function startGemini(...replies: Reply[]) {
  const requests: SeenRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = (await json(incoming)) as SeenRequest['body'];
    const prompt = body.contents.flatMap(({ parts }) => parts.map(({ text = '' }) => text)).join('\n');
    const request = {
      model: /models\/([^:]+)/.exec(incoming.url ?? '')?.[1] ?? '',
      key: incoming.headers['x-goog-api-key'],
      body,
      prompt,
    };
    (replies[requests.push(request) - 1] ?? replies.at(-1))?.(response, request);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    requests,
    /** Add `STEPWISE_CACHE_DIR`, or turn the cache off. */
    env: { GEMINI_API_KEY: STAND_IN_KEY, GOOGLE_GEMINI_BASE_URL: url },
    close(): void {
      server.close().closeAllConnections();
    },
  };
}
