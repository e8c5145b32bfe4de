import { StepwiseError } from '../../support/errors.js';
import { type HostPolicy, hostName, isLoopback } from './guards.js';

export interface HttpSettings {
  /** The address that the server listens on. */
  readonly host: string;
  readonly allowHost?: readonly string[];
  readonly token?: string;
  readonly root?: string;
  /** Requests a minute from one address. */
  readonly rate?: number;
}

export interface HttpPolicy extends HostPolicy {
  readonly token?: string;
  readonly root?: string;
  readonly perMinute: number;
}

/** What a server demands of its callers. It demands more once other machines can reach it, directly or by a proxy. */
export function httpPolicy({ host, allowHost = [], token, root, rate }: HttpSettings): HttpPolicy {
  const unnamed = [host, ...allowHost].find((name) => hostName(name) === '');
  if (unnamed !== undefined) throw new StepwiseError('usage', `"${unnamed}" is not a host name or an address.`);
  const names = [host, ...allowHost].map(hostName).filter((name) => !isLoopback(name));
  const isExposed = names.length > 0;
  if (isExposed && !token) {
    throw new StepwiseError('usage', `Other machines can reach a server at ${names[0]}, so it needs a token.`, {
      hint: 'Set STEPWISE_TOKEN or give --token. Callers then send "Authorization: Bearer TOKEN".',
    });
  }
  if (token && /[^!-~]/.test(token)) throw new StepwiseError('usage', 'The token must be ASCII, with no spaces.');
  return {
    names,
    anyAddress: !isLoopback(hostName(host)),
    token: token || undefined,
    root: root ?? (isExposed ? '.' : undefined),
    perMinute: rate ?? (isExposed ? 600 : 30_000),
  };
}
