import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { tooLarge } from '../message-size.js';

export type Bound = { Bindings: HttpBindings };
type Guard = MiddlewareHandler<Bound>;

/** In the shape of a JSON-RPC error, which MCP clients show and any other caller can read. */
export const refusal = (context: Context, status: 400 | 401 | 403 | 404 | 413 | 429 | 500, message: string): Response =>
  context.json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }, status);

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** The name in `name:port`, in a URL or in a bare address, in lower case and without brackets. */
export function hostName(host: string): string {
  const url = urlOf(host.includes('://') ? host : `http://${isIP(host) === 6 ? `[${host}]` : host}`);
  return url?.hostname.replace(/^\[|\]$/g, '') ?? '';
}

export const isLoopback = (name: string): boolean => /^(localhost|::1|127(\.\d+){3})$/.test(name);

export interface HostPolicy {
  /** The names that the server goes by, besides those of loopback. */
  readonly names: readonly string[];
  /** Accepts any IP address as the host too. Rebinding needs a name. */
  readonly anyAddress: boolean;
}

/** Stops DNS rebinding, in which another site's name is pointed at this server. */
export const checkHost =
  ({ names, anyAddress }: HostPolicy): Guard =>
  async (context, next) => {
    const name = hostName(context.req.header('host') ?? '');
    if (isLoopback(name) || names.includes(name) || (anyAddress && isIP(name))) return next();
    return refusal(
      context,
      403,
      `This server does not answer to the host "${name}". Start it with --allow-host to add a name.`,
    );
  };

/** Lets a browser call only from this server's own pages. A sandboxed frame has the origin "null", and is refused. */
export const checkOrigin =
  ({ names }: Pick<HostPolicy, 'names'>): Guard =>
  async (context, next) => {
    const origin = context.req.header('origin');
    if (origin === undefined) return next();
    const [from, to] = [urlOf(origin), urlOf(`http://${context.req.header('host')}`)];
    if (from && to) {
      const name = hostName(from.host);
      const bothLoopback = isLoopback(name) && isLoopback(hostName(to.host));
      const isOwn = from.host === to.host || (bothLoopback && from.port === to.port);
      // A proxy may have replaced the Host header with its target's.
      if (isOwn || (from.port === '' && names.includes(name))) return next();
    }
    return refusal(context, 403, 'Requests from other sites are refused.');
  };

export const limitBody = (maxSize: number): Guard =>
  bodyLimit({ maxSize, onError: (context) => refusal(context, 413, tooLarge(maxSize)) });

const MINUTE_MS = 60_000;

/** Gives each address a minute's requests to spend, and refills them evenly. */
export function limitRate(perMinute: number, now = (): number => performance.now()): Guard {
  const buckets = new Map<string, { left: number; at: number }>();
  return async (context, next) => {
    const [address, at] = [context.env?.incoming.socket.remoteAddress ?? '', now()];
    const last = buckets.get(address) ?? { left: perMinute, at };
    const left = Math.min(perMinute, last.left + ((at - last.at) * perMinute) / MINUTE_MS);
    // The map stays in order of last use, and a bucket that has had time to fill is forgotten.
    buckets.delete(address);
    for (const [other, bucket] of buckets) {
      if (at - bucket.at < MINUTE_MS) break;
      buckets.delete(other);
    }
    buckets.set(address, { left: left >= 1 ? left - 1 : left, at });
    if (left >= 1) return next();
    const seconds = Math.ceil(((1 - left) * 60) / perMinute);
    context.header('Retry-After', String(seconds));
    return refusal(context, 429, `The limit is ${perMinute} requests a minute. Try again in ${seconds} s.`);
  };
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function requireToken(token: string): Guard {
  const expected = digest(token);
  return async (context, next) => {
    const given = /^Bearer +(.+)$/i.exec(context.req.header('authorization') ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), expected)) return next();
    context.header('WWW-Authenticate', 'Bearer realm="stepwise"');
    return refusal(context, 401, 'Send this server\'s token in the header "Authorization: Bearer TOKEN".');
  };
}
