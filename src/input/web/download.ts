import { lookup as lookUpHost } from 'node:dns/promises';
import { STATUS_CODES } from 'node:http';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { Agent, type Dispatcher } from 'undici';
import { messageOf, StepwiseError } from '../../support/errors.js';
import { systemCode } from '../../support/files.js';
import { enforceLimit } from '../../support/limits.js';
import { proxyFor, throughProxy } from '../../support/proxy.js';
import { isPublicAddress } from './addresses.js';

export interface FetchOptions {
  /** Refuse hosts that are not on the public internet. For servers, whose callers are not their owner. */
  publicOnly?: boolean;
  /** Finds a host's IP addresses, in place of the system's resolver. */
  resolve?: (host: string) => Promise<readonly string[]>;
  /** Decides which addresses `publicOnly` lets through. */
  isPublic?: (address: string) => boolean;
  /** For the whole download, redirects included. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

const MOST_REDIRECTS = 5;
const CAUSES = new Map([
  ['ENOTFOUND', 'there is no such host'],
  ['EAI_AGAIN', 'the host name could not be looked up'],
  ['ECONNREFUSED', 'the connection was refused'],
  ['ECONNRESET', 'the connection was cut'],
  ['UND_ERR_SOCKET', 'the connection was cut'],
]);

export function webAddress(text: string, base?: URL): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new StepwiseError('bad-input', `"${text.slice(0, 200)}" is not an http or https address.`);
  }
  if (url.username || url.password)
    throw new StepwiseError('bad-input', 'An address with a user name or password is not fetched.');
  return url;
}

const systemResolve = async (host: string): Promise<string[]> =>
  (await lookUpHost(host, { all: true })).map(({ address }) => address);

async function checkedAddresses(url: URL, options: FetchOptions): Promise<readonly string[]> {
  const { publicOnly, resolve = systemResolve, isPublic = isPublicAddress } = options;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : await resolve(host);
  if (addresses.length === 0) throw new StepwiseError('network', `Cannot fetch ${url.href}: there is no such host.`);
  if (publicOnly && !addresses.every((address) => isPublic(address))) {
    throw new StepwiseError(
      'forbidden',
      `${url.host} is a private, loopback or link-local address, which this server does not fetch.`,
    );
  }
  return addresses;
}

interface Route {
  readonly agent: Dispatcher;
  readonly origin: string;
}

/** The socket, or the proxy, gets the addresses that were checked: a second look-up could be answered differently. */
async function routeTo(url: URL, options: FetchOptions): Promise<Route> {
  const proxy = proxyFor(url);
  // With nothing to check, the name is left to the proxy, which may be alone in being able to look it up.
  if (proxy && !options.publicOnly) return { agent: throughProxy(proxy), origin: url.origin };
  const found = (await checkedAddresses(url, options)).map((address) => ({ address, family: isIP(address) }));
  const { address = '', family } = found.find((each) => each.family === 4) ?? found[0] ?? {};
  if (proxy) {
    const host = family === 6 ? `[${address}]` : address;
    // Outside a tunnel the proxy would put the address in place of the site's name.
    return {
      agent: throughProxy(proxy, { alwaysTunnel: true }),
      origin: `${url.protocol}//${host}${url.port && `:${url.port}`}`,
    };
  }
  const lookup: LookupFunction = (_host, { all }, done) =>
    process.nextTick(() => (all ? done(null, found) : done(null, address, family)));
  return { agent: new Agent({ connect: { lookup } }), origin: url.origin };
}

function request(url: URL, { agent, origin }: Route, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
  const headers = {
    host: url.host,
    'user-agent': 'Mozilla/5.0 (compatible; stepwise)',
    accept: 'text/html, application/xhtml+xml, application/pdf, text/plain, */*;q=0.1',
    'accept-encoding': 'gzip, br',
  };
  return agent.request({ method: 'GET', origin, path: url.pathname + url.search, headers, signal });
}

async function bodyOf({ headers, body }: Dispatcher.ResponseData): Promise<Buffer> {
  enforceLimit('webPage', Number(headers['content-length'] ?? 0));
  const encoding = String(headers['content-encoding'] ?? '');
  const unpack =
    encoding === 'br' ? createBrotliDecompress() : /gzip|deflate/.test(encoding) ? createUnzip() : undefined;
  // A failure of either stream surfaces in the loop below.
  const stream: Readable = unpack ? pipeline(body, unpack, () => {}) : body;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    enforceLimit('webPage', size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function statusError(url: URL, statusCode: number): StepwiseError {
  const status = `${statusCode} ${STATUS_CODES[statusCode] ?? ''}`.trim();
  if (statusCode === 404 || statusCode === 410)
    return new StepwiseError('not-found', `There is no page at ${url.href} (${status}).`);
  const hint =
    statusCode === 401 || statusCode === 403 ? 'Save the page from your browser and give it with --file.' : undefined;
  return new StepwiseError('network', `${url.href} answered ${status}.`, { hint });
}

export interface Download {
  url: URL;
  contentType: string;
  bytes: Buffer;
}

/** What the caller wants of each address and reply, asked before anything more is transferred. */
export interface Wanted {
  stopsAt(url: URL): boolean;
  checkType(contentType: string, url: URL): void;
}

async function follow(start: URL, wanted: Wanted, options: FetchOptions, signal: AbortSignal): Promise<Download> {
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (wanted.stopsAt(url)) return { url, contentType: '', bytes: Buffer.alloc(0) };
    const route = await routeTo(url, options);
    try {
      signal.throwIfAborted();
      const response = await request(url, route, signal);
      const { statusCode, headers, body } = response;
      // A body that is left unread fails when its connection is closed.
      body.on('error', () => {});
      if (statusCode >= 300 && statusCode < 400 && headers.location) {
        url = webAddress(String(headers.location), url);
        continue;
      }
      if (statusCode < 200 || statusCode >= 300) throw statusError(url, statusCode);
      const contentType = [headers['content-type']].flat()[0] ?? '';
      wanted.checkType(contentType, url);
      return { url, contentType, bytes: await bodyOf(response) };
    } finally {
      await route.agent.destroy();
    }
  }
  throw new StepwiseError('network', `${start.href} redirects more than ${MOST_REDIRECTS} times.`);
}

export async function download(url: URL, wanted: Wanted, options: FetchOptions): Promise<Download> {
  const { timeoutMs = 20_000 } = options;
  const signal = AbortSignal.any([...(options.signal ? [options.signal] : [])]);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  const either = AbortSignal.any([signal, deadline.signal]);
  try {
    // A name look-up cannot be aborted, so it is raced.
    const aborted = new Promise<never>((_, reject) => either.addEventListener('abort', () => reject(either.reason)));
    return await Promise.race([follow(url, wanted, options, either), aborted]);
  } catch (error) {
    if (signal.aborted) throw new StepwiseError('cancelled', 'Cancelled.');
    if (deadline.signal.aborted)
      throw new StepwiseError('timeout', `${url.href} did not arrive within ${timeoutMs / 1000} s.`);
    if (error instanceof StepwiseError) throw error;
    throw new StepwiseError(
      'network',
      `Cannot fetch ${url.href}: ${CAUSES.get(systemCode(error)) ?? messageOf(error)}.`,
      { cause: error },
    );
  } finally {
    clearTimeout(timer);
  }
}
