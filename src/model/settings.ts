import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';

export const ENGINES = ['auto', 'builtin', 'gemini', 'model'] as const;
export type Engine = (typeof ENGINES)[number];
/** `model` is any server that speaks OpenAI's chat protocol. */
export type ModelEngine = Exclude<Engine, 'auto' | 'builtin'>;

export const THINKING_LEVELS = ['low', 'medium', 'high'] as const;
export type Thinking = (typeof THINKING_LEVELS)[number];

export interface ModelOptions extends Watched {
  /**
   * `auto` asks a model only for what cannot be done without one: that at `STEPWISE_MODEL_URL` if this is set, or else
   * Gemini if there is a key. `builtin` never asks one.
   */
  readonly engine?: Engine;
  /** Gemini's key. The default is `GEMINI_API_KEY`. */
  readonly apiKey?: string;
  /** The Gemini model that reads and plans. The default is `STEPWISE_FAST_MODEL`, or else an alias. */
  readonly fastModel?: string;
  /** The Gemini model that writes scenes and pages. The default is `STEPWISE_STRONG_MODEL`, or else an alias. */
  readonly strongModel?: string;
  /** How hard Gemini's strong model thinks. The default is `STEPWISE_THINKING`, or else `high`. */
  readonly thinking?: Thinking;
  /** Seconds that one request may take. The default is `STEPWISE_GEMINI_TIMEOUT` or `STEPWISE_MODEL_TIMEOUT`, or 300. */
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

/** Whom to ask, and how. */
export interface Service {
  readonly engine: ModelEngine;
  /** For messages: "Gemini", or the model's own name. */
  readonly name: string;
  /** Gemini's SDK knows its own. */
  readonly address?: string;
  /** Empty for a server that needs none. */
  readonly key: string;
  /** In the order in which they are tried. */
  readonly models: readonly string[];
  readonly thinking: Thinking;
  readonly timeout: number;
}

// Aliases do not go stale. Each model has a daily quota of its own, and Pro has no free one.
const GEMINI_MODELS: Readonly<Record<Role, readonly string[]>> = {
  fast: ['gemini-flash-latest', 'gemini-flash-lite-latest', 'gemini-3.8-flash'],
  strong: ['gemini-pro-latest', 'gemini-flash-latest', 'gemini-3.8-flash'],
};
const LONGEST_TIMEOUT = 86_400;
const SET_ADDRESS = 'Set STEPWISE_MODEL_URL, such as http://localhost:11434/v1, and STEPWISE_MODEL.';

const setting = (name: string): string => process.env[name]?.trim() ?? '';
const geminiKey = ({ apiKey }: ModelOptions): string => apiKey?.trim() || setting('GEMINI_API_KEY');
const listIn = (names: string): string[] => names.split(',').flatMap((name) => name.trim() || []);

/** Whether the user named a model's engine, rather than leave the choice to us. */
export const insistsOnModel = ({ engine }: ModelOptions): boolean => engine === 'gemini' || engine === 'model';

/** The engine that these options let us ask, if any. With an address set, `auto` never sends anything to Gemini. */
export function engineFor(options: ModelOptions): ModelEngine | undefined {
  const { engine = 'auto' } = options;
  if (engine !== 'auto') return engine === 'builtin' ? undefined : engine;
  return setting('STEPWISE_MODEL_URL') ? 'model' : geminiKey(options) ? 'gemini' : undefined;
}

/** Text from the service with the key taken out. A placeholder as short as a word would match ordinary text. */
export const withoutKey = (text: string, key: string): string =>
  key.length < 8 ? text : text.replaceAll(key, '[key]');

function secondsFor({ requestTimeout }: ModelOptions, variable: string): number {
  const timeout = requestTimeout ?? Number(setting(variable) || 300);
  if (!(timeout > 0))
    throw new StepwiseError('usage', 'The time limit of a request must be a number of seconds above 0.');
  return Math.min(timeout, LONGEST_TIMEOUT);
}

function checkedKey(key: string, name: string): string {
  // Node's own complaint about such a header would quote the key.
  if (!/[^!-~]/.test(key)) return key;
  throw new StepwiseError('bad-key', `${name} has a space or another character that no key has.`, {
    hint: 'Copy it again.',
  });
}

function geminiModels(role: Role, { fastModel, strongModel }: ModelOptions): string[] {
  const named =
    role === 'fast' ? fastModel || setting('STEPWISE_FAST_MODEL') : strongModel || setting('STEPWISE_STRONG_MODEL');
  const chosen = listIn(named).map((name) => name.replace(/^models\//, ''));
  if (chosen.some((name) => !/^\w[\w.-]*$/.test(name)))
    throw new StepwiseError('usage', `The ${role} model must be a name such as ${GEMINI_MODELS[role][0]}.`);
  return [...new Set([...chosen, ...GEMINI_MODELS[role]])];
}

function gemini(options: ModelOptions, role: Role, task: string): Service {
  const key = geminiKey(options);
  if (!key) {
    const isNamed = options.engine === 'gemini';
    throw new StepwiseError('needs-key', `${task} needs ${isNamed ? 'Gemini' : 'a model'}, and there is no key.`, {
      hint: `Set GEMINI_API_KEY or give --api-key. Google AI Studio issues keys.${isNamed ? '' : ' For another model, set STEPWISE_MODEL_URL.'}`,
    });
  }
  const level = (options.thinking || setting('STEPWISE_THINKING') || 'high').toLowerCase();
  const thinking = THINKING_LEVELS.find((name) => name === level);
  if (!thinking) throw new StepwiseError('usage', `The thinking level must be one of ${THINKING_LEVELS.join(', ')}.`);
  return {
    engine: 'gemini',
    name: 'Gemini',
    address: process.env.GOOGLE_GEMINI_BASE_URL,
    key: checkedKey(key, 'The Gemini key'),
    models: geminiModels(role, options),
    thinking: role === 'fast' ? 'low' : thinking,
    timeout: secondsFor(options, 'STEPWISE_GEMINI_TIMEOUT'),
  };
}

function chatAddress(task: string): string {
  const given = setting('STEPWISE_MODEL_URL');
  if (!given) throw new StepwiseError('needs-key', `${task} needs the address of a server.`, { hint: SET_ADDRESS });
  const url = /^https?:\/\//i.test(given) && URL.canParse(given) ? new URL(given) : undefined;
  // The address is not quoted, as it may hold a password.
  if (!url || url.username || url.password || url.search) {
    const message = 'STEPWISE_MODEL_URL must be an http or https address, with no user name, password or query.';
    throw new StepwiseError('usage', message, { hint: `${SET_ADDRESS} A key goes in STEPWISE_MODEL_KEY.` });
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
}

function chat(options: ModelOptions, task: string): Service {
  const address = chatAddress(task);
  const models = listIn(setting('STEPWISE_MODEL'));
  if (!models[0]) {
    const hint = "Set it to the model's name as the server lists it.";
    throw new StepwiseError('usage', 'STEPWISE_MODEL_URL is set, but STEPWISE_MODEL is not.', { hint });
  }
  const key = checkedKey(setting('STEPWISE_MODEL_KEY'), 'STEPWISE_MODEL_KEY');
  const timeout = secondsFor(options, 'STEPWISE_MODEL_TIMEOUT');
  return { engine: 'model', name: models[0], address, key, models, thinking: 'low', timeout };
}

/** The service to ask. Throws, naming `task`, if none is set up. */
export const serviceFor = (options: ModelOptions, { role = 'fast' as Role, task = 'This' } = {}): Service =>
  engineFor(options) === 'model' ? chat(options, task) : gemini(options, role, task);

/** Throws at once if the user named an engine that is not set up. */
export function requireNamedEngine(options: ModelOptions): void {
  if (insistsOnModel(options)) serviceFor(options, { task: `The ${options.engine} engine` });
}
