import { randomUUID } from 'node:crypto';
import { WebStandardStreamableHTTPServerTransport as Transport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { LARGEST_MESSAGE } from '../message-size.js';
import type { Service } from '../service.js';
import { connect } from './server.js';

/** Few clients end their sessions, so past this many the one that has been idle longest is ended. */
const MOST_SESSIONS = 1000;

const SESSION_GONE = {
  jsonrpc: '2.0',
  id: null,
  error: { code: -32001, message: 'Session not found. Initialize again.' },
};

/** Streamable HTTP. It keeps sessions, because a cancellation cannot find its call without one. */
export function mcpEndpoint(service: Service): (request: Request) => Promise<Response> {
  const sessions = new Map<string, Transport>();

  async function openSession(): Promise<Transport> {
    const transport: Transport = new Transport({
      sessionIdGenerator: randomUUID,
      maxRequestBodySize: LARGEST_MESSAGE,
      onsessioninitialized(id) {
        sessions.set(id, transport);
        if (sessions.size > MOST_SESSIONS) void sessions.values().next().value?.close();
      },
    });
    transport.onclose = () => sessions.delete(transport.sessionId ?? '');
    // A cancelled call gets no reply, so nothing else would end its stream.
    await connect(service, transport, (id) => transport.closeSSEStream(id));
    return transport;
  }

  return async (request) => {
    const id = request.headers.get('mcp-session-id');
    if (!id) return (await openSession()).handleRequest(request);
    const transport = sessions.get(id);
    if (!transport) return Response.json(SESSION_GONE, { status: 404 });
    sessions.delete(id);
    sessions.set(id, transport);
    return transport.handleRequest(request);
  };
}
