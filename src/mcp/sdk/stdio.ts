import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { LARGEST_MESSAGE, tooLarge } from '../message-size.js';
import type { Service } from '../service.js';
import { connect } from './server.js';

/** How long calls in progress have to finish once stdin has closed. */
const LAST_CALLS_MS = 2000;
const NEWLINE = 10;
const ID = /^\{(?:\s*"\w+"\s*:\s*"[^"]*"\s*,)*\s*"id"\s*:\s*(\d+|"[\w.:-]*")|"id"\s*:\s*(\d+|"[\w.:-]*")\s*\}\s*$/;

/** The id of a message that cannot be parsed, where it stands at either end. */
function idIn(text: string): unknown {
  const [, first, last] = ID.exec(text) ?? [];
  const id = first ?? last;
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}

/** The SDK's own stdio transport is silent on a bad line, hangs up on a long one, and takes quadratic time to read it. */
class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  private pieces: Buffer[] = [];
  private size = 0;
  private readonly unanswered = new Set<unknown>();
  private onIdle?: () => void;

  async start(): Promise<void> {
    process.stdin.on('data', (chunk: Buffer) => {
      let from = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; from = end + 1, end = chunk.indexOf(NEWLINE, from)) {
        this.gather(chunk.subarray(from, end));
        this.endLine();
      }
      this.gather(chunk.subarray(from));
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    await new Promise((written) => process.stdout.write(`${JSON.stringify(message)}\n`, written));
    if ('id' in message && !('method' in message)) this.forget(message.id);
  }

  async close(): Promise<void> {
    this.onclose?.();
  }

  forget(id: unknown): void {
    this.unanswered.delete(id);
    if (this.unanswered.size === 0) this.onIdle?.();
  }

  /** Resolves when every request has been answered, or the time for that is up. */
  drain(): Promise<void> {
    this.endLine();
    return new Promise((resolve) => {
      this.onIdle = resolve;
      setTimeout(resolve, this.unanswered.size > 0 ? LAST_CALLS_MS : 0);
    });
  }

  private gather(piece: Buffer): void {
    if (piece.length === 0) return;
    this.size += piece.length;
    this.pieces.push(piece);
    // Of a line past the limit only the ends are kept, where its id is.
    if (this.size > LARGEST_MESSAGE) this.pieces.splice(2, this.pieces.length - 4);
  }

  private endLine(): void {
    const [line, size] = [Buffer.concat(this.pieces).toString().trim(), this.size];
    [this.pieces, this.size] = [[], 0];
    if (size > LARGEST_MESSAGE) this.refuse(line, ErrorCode.InvalidRequest, tooLarge(LARGEST_MESSAGE));
    else if (line !== '') this.receive(line);
  }

  private receive(line: string): void {
    let message: JSONRPCMessage;
    try {
      message = JSONRPCMessageSchema.parse(JSON.parse(line));
    } catch (error) {
      if (error instanceof SyntaxError) this.refuse(line, ErrorCode.ParseError, 'The line is not JSON.');
      else this.refuse(line, ErrorCode.InvalidRequest, 'The line is not a JSON-RPC 2.0 message.');
      return;
    }
    if ('id' in message && 'method' in message) this.unanswered.add(message.id);
    this.onmessage?.(message);
  }

  private refuse(line: string, code: ErrorCode, message: string): void {
    void this.send({ jsonrpc: '2.0', id: idIn(line), error: { code, message } } as JSONRPCMessage);
  }
}

/** Serves one client on stdin and stdout, and resolves when it has gone. */
export async function serveStdio(service: Service): Promise<void> {
  const transport = new LineTransport();
  const ended = new Promise((resolve) => process.stdin.once('end', resolve).once('error', resolve));
  await connect(service, transport, (id) => transport.forget(id));
  await ended;
  await transport.drain();
  await transport.close();
}
