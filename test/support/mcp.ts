import { type ChildProcess, spawn } from 'node:child_process';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { CallToolResult, ClientCapabilities } from '@modelcontextprotocol/sdk/types.js';
import { BIN, cleanEnvironment } from './cli.js';

export interface Launch {
  readonly cwd: string;
  readonly args?: readonly string[];
  readonly env?: Record<string, string>;
  readonly capabilities?: ClientCapabilities;
}

export type Reply = CallToolResult & { text: string; data: Record<string, unknown> };

export interface Agent {
  readonly client: Client;
  /** The result, with its first text block and its structured content to hand. */
  call(name: string, args?: object, options?: RequestOptions): Promise<Reply>;
  close(): Promise<void>;
}

export async function agentOn(transport: Transport, capabilities: ClientCapabilities = {}): Promise<Agent> {
  const client = new Client({ name: 'test', version: '1' }, { capabilities });
  await client.connect(transport);
  // A client that has listed the tools checks each result against its schema.
  await client.listTools();
  return {
    client,
    close: () => client.close(),
    async call(name, args = {}, options = {}) {
      const result = (await client.callTool({ name, arguments: { ...args } }, undefined, options)) as CallToolResult;
      const [first] = result.content;
      return { ...result, text: first?.type === 'text' ? first.text : '', data: result.structuredContent ?? {} };
    },
  };
}

export const stdioAgent = ({ cwd, args = ['--stdio'], env, capabilities }: Launch): Promise<Agent> =>
  agentOn(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, 'serve', ...args],
      cwd,
      env: cleanEnvironment(env),
      stderr: 'ignore',
    }),
    capabilities,
  );

// The client gives all its requests one signal, on which Node's fetch piles up listeners and then warns.
const fetchApart = (url: string | URL, init?: RequestInit): Promise<Response> =>
  fetch(url, { ...init, signal: init?.signal && AbortSignal.any([init.signal]) });

export const httpAgent = (url: string, headers: Record<string, string> = {}): Promise<Agent> =>
  agentOn(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, fetch: fetchApart }));

/** Starts the built server on a free loopback port. `url` is that of its MCP endpoint. Kill `child` afterwards. */
export function httpServer({
  cwd,
  args = ['--http', '--port', '0'],
  env,
}: Launch): Promise<{ url: string; child: ChildProcess }> {
  const child = spawn(process.execPath, [BIN, 'serve', ...args], {
    cwd,
    env: cleanEnvironment(env),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  return new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => {
      said += text;
      const url = /MCP at (\S+)\n/.exec(said)?.[1];
      if (url) resolve({ url, child });
    });
    child.on('close', () => reject(new Error(`The server ended: ${said}`)));
  });
}
