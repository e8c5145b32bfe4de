import * as z from 'zod/mini';
import type { FetchOptions } from '../input/web.js';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import type { Client, ToolResult } from './protocol.js';
import type { Resumable } from './tool-replies.js';
import type { Workspace } from './workspace.js';

export interface ToolContext {
  /** For `confine`, which every path from the caller must pass. */
  readonly workspace: Workspace;
  readonly client: Client;
  /** For any command: the library, the caller's key, the URL policy, cancellation and progress. */
  readonly options: Required<Watched> & FetchOptions & { readonly library: string; readonly apiKey?: string };
  /** What the commands have told the user so far. */
  readonly notices: readonly string[];
}

export interface Tool<Input extends z.ZodMiniObject = z.ZodMiniObject> {
  readonly name: string;
  /** Still callable, but left out of the list. */
  readonly olderName?: string;
  readonly title: string;
  readonly description: string;
  /** One flat object: clients cannot show a union. */
  readonly input: Input;
  readonly output?: z.ZodMiniType;
  /** What it does to files: nothing, adds some, or may replace one. */
  readonly writes: 'nothing' | 'adds' | 'replaces';
  readonly usesNetwork?: boolean;
  /** Whether a host with MCP Apps shows its lesson. */
  readonly showsLesson?: boolean;
  /** For work that may outlast a client's patience. With 'handle', spread `RESUME` and `WORKING` into the schemas. */
  readonly resumable?: Resumable;
  /** Runs on a thread. */
  run(args: z.infer<Input>, context: ToolContext): Promise<ToolResult>;
  /** For a tool whose failures have a shape of their own. */
  failure?(error: StepwiseError, args: Readonly<Record<string, unknown>>): ToolResult;
}

export const defineTool = <Input extends z.ZodMiniObject>(tool: Tool<Input>): Tool => tool;

export const about = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

export const maybe = <Schema extends z.ZodMiniType>(schema: Schema, description?: string) =>
  z.optional(description ? about(schema, description) : schema);

export const texts = () => z.array(z.string());
export const jsonOrText = () => z.union([z.looseObject({}), z.string()]);

export const API_KEY = {
  api_key: maybe(z.string(), 'Gemini key. Seldom needed.'),
};
export const RESUME = { handle: maybe(z.string(), 'From a "working" reply.') };
export const WORKING = { handle: maybe(z.string()), next: maybe(z.string()) };
export const LESSON = 'A name from `list`, or a path.';

/** The one of several alternative arguments that was given. */
export function exactlyOne<Args extends object, Name extends keyof Args & string>(
  args: Args,
  names: readonly Name[],
): Name {
  const given = names.filter((name) => args[name] !== undefined);
  if (given.length === 1) return given[0] as Name;
  const quoted = (list: readonly string[]): string => list.map((name) => `\`${name}\``).join(', ');
  throw new StepwiseError(
    'usage',
    given.length > 0 ? `${quoted(given)} cannot go together.` : 'There is nothing to work on.',
    {
      hint: `Give exactly one of ${quoted(names)}.`,
    },
  );
}
