import { decodeText } from '../support/decode.js';
import { messageOf, StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import type { ThreadLimits } from './threads/threads.js';

/** The settings in symbolic_math_mcp's config.json. */
export interface ServerConfig {
  readonly name: string;
  readonly limits: ThreadLimits;
  /** Absent for stdio. */
  readonly http?: { readonly host: string; readonly port: number; readonly path: string };
}

const RULES = {
  mcp_server_name: 'text that is not blank',
  mcp_server_url: 'an address that starts with stdio://, http:// or https://',
  max_requests: 'a whole number above 0',
  total_timeout: 'a number of seconds above 0',
} as const;

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
const numberOf = (value: unknown): number => (typeof value === 'number' ? value : Number(textOf(value)));

function endpointOf(address: string): ServerConfig['http'] {
  // A URL must have a host, but this file may leave it out.
  const whole = address.replace(/^(https?:\/\/)(?=[:/]|$)/i, (scheme) => `${scheme}127.0.0.1`);
  if (!/^https?:\/\//i.test(whole) || !URL.canParse(whole)) return undefined;
  const { hostname, port, protocol, pathname } = new URL(whole);
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (protocol === 'https:' ? 443 : 80)),
    path: pathname.replace(/\/+$/, '') || '/mcp',
  };
}

function fieldsIn(file: string): Record<string, unknown> {
  const text = decodeText(readBytes(file, 'spec'));
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw new StepwiseError('bad-json', `${file} is not JSON: ${messageOf(error)}`);
  }
}

export function readConfig(file: string): ServerConfig {
  const fields = fieldsIn(file);
  const [name, address] = [textOf(fields.mcp_server_name), textOf(fields.mcp_server_url)];
  const [maxJobs, seconds] = [numberOf(fields.max_requests), numberOf(fields.total_timeout)];
  const http = endpointOf(address);
  const isGood: Record<string, boolean> = {
    mcp_server_name: name !== '',
    mcp_server_url: http !== undefined || /^stdio:\/\//i.test(address),
    max_requests: Number.isInteger(maxJobs) && maxJobs > 0,
    total_timeout: seconds > 0,
  };
  const faults = Object.entries(RULES)
    .filter(([key]) => !isGood[key])
    .map(([path, rule]) => ({
      code: 'bad-config',
      path,
      message: `${path in fields ? 'It' : 'It is missing, and'} must be ${rule}.`,
    }));
  if (faults.length > 0) throw new StepwiseError('bad-input', `${file} is not a valid configuration.`, { faults });
  return { name, limits: { maxJobs, timeoutMs: seconds * 1000 }, http };
}
