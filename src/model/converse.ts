import { describeError, StepwiseError } from '../support/errors.js';
import { ask } from './ask.js';
import { CacheEntry } from './cache.js';
import { asData, type Question } from './question.js';
import { type ModelOptions, serviceFor } from './settings.js';

export type Review<Value> =
  | { readonly value: Value; readonly faults?: undefined }
  /** `value`: usable if nothing better comes. `error`: what to throw if there is no such value. */
  | { readonly faults: string; readonly value?: Value; readonly error?: StepwiseError };

export interface Conversation<Value> {
  readonly question: Question;
  /** What is being done, such as "Planning the lesson". */
  readonly stage: string;
  /** What is being written, for messages. */
  readonly product: string;
  readonly mostRepairs: number;
  /** A new reviewer, which may remember the replies that it has seen. An error that it throws ends the conversation. */
  reviewer(): (reply: string) => Review<Value> | Promise<Review<Value>>;
}

export const MOST_REPAIRS = 3;
const LONGEST_FAULTS = 20_000;

/** The review of a reply that could not be read. Any other error is thrown on. */
export function unreadable(error: unknown): Review<never> {
  const isOfReply = error instanceof StepwiseError && error.exitStatus === 2 && error.code !== 'not-maths';
  if (!isOfReply) throw error;
  return { faults: describeError(error) };
}

// Only the latest attempt goes back, so that a repair costs no more than the one before.
const repairOf = (question: Question, reply: string, faults: string): Question => ({
  ...question,
  // The fault may be that the server held the model to the schema more narrowly than we meant.
  schema: undefined,
  parts: [
    ...question.parts,
    asData('your last reply', reply),
    asData('the faults that the checker found in it', faults.slice(0, LONGEST_FAULTS)),
    { text: 'Mend every fault, keep what was right, and send the whole reply again.' },
  ],
});

/** Asks, and sends the faults back until a reply passes. Only a reply that passes is cached. */
export async function converse<Value>(
  { question, stage, product, mostRepairs, reviewer }: Conversation<Value>,
  options: ModelOptions,
): Promise<{ value: Value; repairs: number }> {
  const { onProgress } = options;
  const { name } = serviceFor(options);
  const entry = new CacheEntry(question, options);
  const cached = await entry.read(async (reply) => {
    const { value, faults } = await reviewer()(reply);
    return faults === undefined ? value : undefined;
  });
  if (cached !== undefined) return { value: cached, repairs: 0 };

  const review = reviewer();
  let [next, usable, telling]: [Question, Value?, StepwiseError?] = [question];
  for (let repairs = 0; ; repairs++) {
    onProgress?.({
      kind: 'stage',
      text: repairs === 0 ? `${stage} with ${name}` : `Repairing the ${product} (${repairs} of ${mostRepairs})`,
    });
    let reply: string;
    try {
      reply = await ask(next, options);
    } catch (error) {
      if (usable === undefined || !(error instanceof StepwiseError) || error.code === 'cancelled') throw error;
      onProgress?.({ kind: 'notice', text: `The repair was given up. ${error.message}` });
      return { value: usable, repairs };
    }
    const outcome = await review(reply);
    if (outcome.faults === undefined) {
      entry.write(reply);
      return { value: outcome.value, repairs };
    }
    onProgress?.({ kind: 'log', text: `Faults in the ${product}:\n${outcome.faults}` });
    usable = outcome.value ?? usable;
    telling = outcome.error ?? telling;
    if (repairs === mostRepairs) {
      if (usable !== undefined) return { value: usable, repairs };
      const message = `${name} did not write a usable ${product} in ${repairs + 1} tries.\n${outcome.faults}`;
      throw (
        telling ??
        new StepwiseError('bad-reply', message, { hint: 'Try again, reword the problem, or name another model.' })
      );
    }
    next = repairOf(question, reply, outcome.faults);
  }
}
