import type { Ora } from 'ora';
import { StepwiseError } from '../support/errors.js';
import type { ProgressEvent, Watched } from '../support/progress.js';
import { tellUser } from './io.js';

export interface WatchFlags {
  readonly verbose?: boolean;
  readonly thoughts?: boolean;
}

/** Shows progress on stderr. The spinner is loaded at the first slow stage, so quick work never pays for it. */
class Display {
  private readonly started = Date.now();
  private readonly tokens = new Map<string, { input: number; output: number }>();
  private stage = '';
  private spinner?: Ora;
  private ticker?: NodeJS.Timeout;
  private ended = false;

  constructor(private readonly flags: WatchFlags) {}

  show(event: ProgressEvent): void {
    if (event.kind === 'stage') this.begin(event.text);
    else if (event.kind === 'notice') this.line(event.text);
    else if (event.kind === 'log' && this.flags.verbose) this.line(`[${this.seconds().toFixed(1)} s] ${event.text}`);
    else if (event.kind === 'thought' && this.flags.thoughts) this.line(event.text.trimEnd());
    else if (event.kind === 'usage') {
      const { input = 0, output = 0 } = this.tokens.get(event.model) ?? {};
      this.tokens.set(event.model, { input: input + event.inputTokens, output: output + event.outputTokens });
    }
  }

  end(): void {
    this.ended = true;
    clearInterval(this.ticker);
    this.spinner?.stop();
    for (const [model, { input, output }] of this.tokens)
      tellUser(`Tokens used by ${model}: ${input} in, ${output} out.`);
  }

  private seconds(): number {
    return (Date.now() - this.started) / 1000;
  }

  private line(text: string): void {
    this.spinner?.clear();
    tellUser(text);
  }

  private begin(stage: string): void {
    this.stage = stage;
    // On a terminal that reports no width, the spinner would never finish clearing its line.
    if (!process.stderr.isTTY || !process.stderr.columns) tellUser(`${stage}…`);
    else this.ticker ??= setInterval(() => void this.spin(), 250);
  }

  private async spin(): Promise<void> {
    const { default: ora } = await import('ora');
    if (this.ended) return;
    this.spinner ??= ora({ discardStdin: false }).start();
    this.spinner.text = `${this.stage} (${Math.round(this.seconds())} s)`;
  }
}

/** Runs a command with its progress shown, and with Ctrl-C aborting whatever it is waiting for. */
export async function watch<Result>(
  flags: WatchFlags,
  work: (watched: Required<Watched>) => Promise<Result>,
): Promise<Result> {
  const display = new Display(flags);
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new StepwiseError('cancelled', 'Cancelled.'));
  process.once('SIGINT', cancel);
  try {
    const result = await work({ signal: controller.signal, onProgress: (event) => display.show(event) });
    controller.signal.throwIfAborted();
    return result;
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    process.off('SIGINT', cancel);
    display.end();
  }
}
