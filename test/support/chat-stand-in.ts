import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

type Content = string | { type: string; text?: string; image_url?: { url: string } }[];

export interface ChatRequest {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  /** Of the whole body, in characters. */
  readonly size: number;
  readonly body: { model: string; messages: { role: string; content: Content }[]; response_format?: { type: string } };
  readonly system: string;
  /** The text of the user's turn. */
  readonly prompt: string;
}

export type ChatReply = (response: ServerResponse, request: ChatRequest) => void;

export const sends =
  (status: number, body: object, headers: Record<string, string> = {}): ChatReply =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

/** A chat completion. An object is sent as JSON. */
export const answers = (reply: string | object, { ending = 'stop', tokens = 20 } = {}): ChatReply =>
  sends(200, {
    choices: [
      {
        message: { role: 'assistant', content: typeof reply === 'string' ? reply : JSON.stringify(reply) },
        finish_reason: ending,
      },
    ],
    usage: { prompt_tokens: 100, completion_tokens: tokens },
  });

const textOf = (content: Content = ''): string =>
  typeof content === 'string' ? content : content.map(({ text = '' }) => text).join('\n');

/** A loopback server that speaks OpenAI's chat protocol. It plays the replies in order, and then repeats the last. */
export async function startChat(...replies: ChatReply[]) {
  const requests: ChatRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming);
    const body = JSON.parse(raw) as ChatRequest['body'];
    const [system = '', prompt = ''] = body.messages.map(({ content }) => textOf(content));
    const request = { path: incoming.url ?? '', headers: incoming.headers, size: raw.length, body, system, prompt };
    (replies[requests.push(request) - 1] ?? replies.at(-1))?.(response, request);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    port,
    requests,
    env: { STEPWISE_MODEL_URL: `http://127.0.0.1:${port}/v1`, STEPWISE_MODEL: 'stand-in' },
    close(): void {
      server.close().closeAllConnections();
    },
  };
}
