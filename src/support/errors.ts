/** Every stable error code, with the exit status that the command line gives it. */
const EXIT_STATUS = {
  refuted: 1,
  usage: 2,
  'empty-input': 2,
  'bad-input': 2,
  'bad-expression': 2,
  'bad-json': 2,
  'bad-spec': 2,
  malformed: 2,
  'limit-exceeded': 2,
  'not-found': 2,
  'file-exists': 2,
  forbidden: 2,
  'not-maths': 2,
  declined: 3,
  unproved: 3,
  'needs-key': 3,
  unreadable: 3,
  'bad-key': 4,
  'model-unavailable': 4,
  'rate-limited': 4,
  'quota-spent': 4,
  blocked: 4,
  'empty-reply': 4,
  'cut-off-reply': 4,
  'broken-stream': 4,
  'bad-reply': 4,
  service: 4,
  network: 4,
  timeout: 4,
  disk: 4,
  internal: 4,
  cancelled: 130,
} as const;

export type ErrorCode = keyof typeof EXIT_STATUS;

/** One fault in a user's input: where it is, what it is, and how to mend it. */
export interface Fault {
  readonly code: string;
  /** A JSON path such as `steps[2].claims[0]`, or `file:line:column`. */
  readonly path: string;
  readonly message: string;
  readonly fix?: string;
  /** The offending text with a caret line under it. */
  readonly excerpt?: string;
}

export interface ErrorDetails {
  /** What the user can do next. */
  readonly hint?: string;
  readonly faults?: readonly Fault[];
  readonly excerpt?: string;
  /** For a declined request: the words that were not understood. */
  readonly notUnderstood?: readonly string[];
  /** For a refuted or unproved lesson: the full report. */
  readonly report?: unknown;
  /** For a false statement about a figure: the MathSpec of a figure in which it fails. */
  readonly counterexample?: object;
  readonly cause?: unknown;
}

/** An error that a user can act on. Anything else that is thrown is a bug. */
export class StepwiseError extends Error {
  override readonly name = 'StepwiseError';
  readonly hint?: string;
  readonly faults?: readonly Fault[];
  readonly excerpt?: string;
  readonly notUnderstood?: readonly string[];
  readonly report?: unknown;
  readonly counterexample?: object;

  constructor(
    readonly code: ErrorCode,
    message: string,
    { cause, ...details }: ErrorDetails = {},
  ) {
    super(message, cause === undefined ? undefined : { cause });
    Object.assign(this, details);
  }

  get exitStatus(): number {
    return EXIT_STATUS[this.code];
  }

  toJSON(): { code: ErrorCode; message: string } & Omit<ErrorDetails, 'cause'> {
    const { code, message, hint, faults, excerpt, notUnderstood, report, counterexample } = this;
    return { code, message, hint, faults, excerpt, notUnderstood, report, counterexample };
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const asStepwiseError = (error: unknown): StepwiseError =>
  error instanceof StepwiseError
    ? error
    : new StepwiseError('internal', `Internal error: ${messageOf(error)}`, {
        hint: 'This is a bug in stepwise. Please report it with the input that caused it.',
        cause: error,
      });

/** The line of `text` around `offset`, with a caret under that place. */
export function caretExcerpt(text: string, offset: number): string {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const newline = text.indexOf('\n', offset);
  const lineEnd = newline < 0 ? text.length : newline;
  const from = Math.max(lineStart, offset - 50);
  const to = Math.min(lineEnd, offset + 30);
  const before = (from > lineStart ? '…' : '') + text.slice(from, offset);
  const after = text.slice(offset, to) + (to < lineEnd ? '…' : '');
  return `${(before + after).replace(/\s/g, ' ')}\n${' '.repeat([...before].length)}^`;
}

const indent = (text: string, by: string): string => text.replace(/^/gm, by);

export function describeFault({ path, message, excerpt, fix }: Fault): string {
  const lines = [path ? `${path}: ${message}` : message];
  if (excerpt) lines.push(indent(excerpt, '    '));
  if (fix) lines.push(`  ${fix}`);
  return lines.join('\n');
}

/** The whole error as text for a person or a model. */
export function describeError(error: StepwiseError): string {
  const lines = [error.message];
  if (error.excerpt) lines.push(indent(error.excerpt, '    '));
  for (const fault of error.faults ?? []) lines.push(indent(describeFault(fault), '  '));
  if (error.hint) lines.push(error.hint);
  return lines.join('\n');
}
