import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';

export const THINKING_LEVELS = ['low', 'medium', 'high'] as const;
export type Thinking = (typeof THINKING_LEVELS)[number];

export interface GeminiOptions extends Watched {
  /** The default is `GEMINI_API_KEY`. */
  readonly apiKey?: string;
  /** The model that reads and plans. The default is `STEPWISE_FAST_MODEL`, or else an alias. */
  readonly fastModel?: string;
  /** The model that writes scenes and pages. The default is `STEPWISE_STRONG_MODEL`, or else an alias. */
  readonly strongModel?: string;
  /** How hard the strong model thinks. The default is `STEPWISE_THINKING`, or else `high`. */
  readonly thinking?: Thinking;
  /** Seconds that one request may take. The default is `STEPWISE_GEMINI_TIMEOUT`, or else 300. */
  readonly requestTimeout?: number;
  /** Seconds before the first retry, unless the server names a delay. Each later retry waits twice as long. */
  readonly retryDelay?: number;
  /** `false` neither reads nor writes the cache of replies. */
  readonly cache?: boolean;
  /** The default is `STEPWISE_CACHE_DIR`, or else the system's folder for caches. */
  readonly cacheDir?: string;
  /** Awaited before every request, so that a caller can keep to a rate. */
  readonly beforeCall?: () => Promise<void>;
}

export type Role = 'fast' | 'strong';

export interface Settings {
  readonly key: string;
  /** In the order in which they are tried. */
  readonly models: readonly string[];
  readonly thinking: Thinking;
  readonly timeout: number;
}

// Aliases do not go stale. Each model has a daily quota of its own, and Pro has no free one.
const MODELS: Readonly<Record<Role, readonly string[]>> = {
  fast: ['gemini-flash-latest', 'gemini-flash-lite-latest', 'gemini-3.8-flash'],
  strong: ['gemini-pro-latest', 'gemini-flash-latest', 'gemini-3.8-flash'],
};
const LONGEST_TIMEOUT = 86_400;

export const keyFrom = ({ apiKey }: GeminiOptions = {}): string | undefined =>
  apiKey?.trim() || process.env.GEMINI_API_KEY?.trim() || undefined;

/** The key, without which `task` cannot be done. */
export function requireKey(options: GeminiOptions, task = 'This'): string {
  const key = keyFrom(options);
  if (!key) {
    throw new StepwiseError('needs-key', `${task} needs Gemini, and there is no key.`, {
      hint: 'Set GEMINI_API_KEY or give --api-key. Google AI Studio issues keys.',
    });
  }
  // Node's own complaint about such a header would quote the key.
  if (/[^!-~]/.test(key)) {
    throw new StepwiseError('bad-key', 'The Gemini key has a space or another character that no key has.', {
      hint: 'Copy it again.',
    });
  }
  return key;
}

/** Text from the service with the key taken out. A placeholder as short as a word would match ordinary text. */
export const withoutKey = (text: string, key: string): string =>
  key.length < 8 ? text : text.replaceAll(key, '[key]');

function modelsFor(role: Role, { fastModel, strongModel }: GeminiOptions): string[] {
  const { STEPWISE_FAST_MODEL, STEPWISE_STRONG_MODEL } = process.env;
  const named = (role === 'fast' ? fastModel || STEPWISE_FAST_MODEL : strongModel || STEPWISE_STRONG_MODEL) ?? '';
  const chosen = named
    .split(',')
    .map((name) => name.trim().replace(/^models\//, ''))
    .filter(Boolean);
  if (chosen.some((name) => !/^\w[\w.-]*$/.test(name))) {
    throw new StepwiseError('usage', `The ${role} model must be a name such as ${MODELS[role][0]}.`);
  }
  return [...new Set([...chosen, ...MODELS[role]])];
}

export function settingsFor(role: Role, options: GeminiOptions): Settings {
  const level = (options.thinking || process.env.STEPWISE_THINKING || 'high').toLowerCase();
  const thinking = THINKING_LEVELS.find((name) => name === level);
  if (!thinking) throw new StepwiseError('usage', `The thinking level must be one of ${THINKING_LEVELS.join(', ')}.`);
  const timeout = options.requestTimeout ?? Number(process.env.STEPWISE_GEMINI_TIMEOUT || 300);
  if (!(timeout > 0))
    throw new StepwiseError('usage', 'The time limit of a request must be a number of seconds above 0.');
  return {
    key: requireKey(options),
    models: modelsFor(role, options),
    thinking: role === 'fast' ? 'low' : thinking,
    timeout: Math.min(timeout, LONGEST_TIMEOUT),
  };
}
