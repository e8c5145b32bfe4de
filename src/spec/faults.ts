import { caretExcerpt, type Fault, StepwiseError } from '../support/errors.js';
import { closestWord } from '../support/text.js';

/** Something wrong in one expression of a spec. Whoever knows the path turns it into a fault. */
export class Mistake extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly fix?: string,
    /** The word to put the caret under. */
    readonly word?: string,
  ) {
    super(message);
  }
}

/** Thrown where a fault has already been reported, so that it is not reported once for each use. */
export class AlreadyReported extends Error {}

/** For text that may or may not be maths: gives nothing where it cannot be read. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake || error instanceof AlreadyReported || error instanceof StepwiseError)
      return undefined;
    throw error;
  }
}

const MOST_FAULTS = 50;

export const childPath = (path: string, key: PropertyKey): string => {
  if (typeof key === 'number') return `${path}[${key}]`;
  const name = String(key);
  return /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? `${path}${path && '.'}${name}` : `${path}[${JSON.stringify(name)}]`;
};

export function suggestion(word: string, known: Iterable<string>, otherwise?: string): string {
  const names = [...known];
  const nearest = closestWord(word, names);
  if (nearest) return `Did you mean "${nearest}"?`;
  return otherwise ?? `Use one of: ${names.slice(0, 40).join(', ')}${names.length > 40 ? ', …' : '.'}`;
}

function offsetOf(word: string, source: string): number {
  const escaped = word.replace(/[^\p{L}\d_]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
  const whole = source.search(new RegExp(`(?<![\\p{L}_])${escaped}(?![\\p{L}\\d_])`, 'u'));
  return whole >= 0 ? whole : Math.max(0, source.indexOf(word));
}

/** Gathers every fault of a spec, so that an author can mend them all in one go. */
export class Faults {
  private readonly found: Fault[] = [];

  add(fault: Fault): void {
    const isRepeat = this.found.some(({ path, message }) => path === fault.path && message === fault.message);
    if (!isRepeat) this.found.push(fault);
    if (this.found.length >= MOST_FAULTS) this.throwIfAny();
  }

  /** Runs `read` on the expression `source`. If that is faulty, notes the fault and gives nothing. */
  attempt<Result>(path: string, source: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof Mistake) {
        const excerpt = caretExcerpt(source, error.word ? offsetOf(error.word, source) : 0);
        this.add({ code: error.code, path, message: error.message, fix: error.fix, excerpt });
      } else if (error instanceof StepwiseError && error.code !== 'bad-spec') {
        if (error.code === 'limit-exceeded') throw new StepwiseError(error.code, `${path}: ${error.message}`);
        this.add({ code: error.code, path, message: error.message, fix: error.hint, excerpt: error.excerpt });
      } else if (!(error instanceof AlreadyReported)) throw error;
      return undefined;
    }
  }

  throwIfAny(): void {
    const count = this.found.length;
    if (count === 0) return;
    const amount = count === 1 ? 'a fault' : `${count}${count >= MOST_FAULTS ? ' or more' : ''} faults`;
    throw new StepwiseError('bad-spec', `The MathSpec has ${amount}.`, { faults: this.found });
  }
}
