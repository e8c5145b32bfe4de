import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { messageOf, StepwiseError } from '../../support/errors.js';
import { systemCode } from '../../support/files.js';
import type { Bound } from './guards.js';

export interface Listening {
  /** Such as `http://127.0.0.1:7860`. */
  readonly origin: string;
  close(): Promise<void>;
}

const CAUSES = new Map([
  ['EADDRINUSE', 'the port is in use'],
  ['EACCES', 'permission denied'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
]);

export async function listen(app: Hono<Bound>, host: string, port: number): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: 65_000 }, getRequestListener(app.fetch as never));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause = CAUSES.get(systemCode(error)) ?? messageOf(error);
    throw new StepwiseError('network', `Cannot listen on ${host}, port ${port}: ${cause}.`, {
      hint: 'Choose another --host or --port. Port 0 takes any that is free.',
    });
  }
  const { address, port: bound } = server.address() as AddressInfo;
  const reachable = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return {
    origin: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
