import { StepwiseError } from '../support/errors.js';
import { converse, type Review, unreadable } from './converse.js';
import { type Attachment, attached, DATA_RULE } from './question.js';
import { fieldsOf, refusalIn } from './reply.js';
import { record, text, texts } from './schemas.js';
import { type ModelOptions, serviceFor } from './settings.js';

const INSTRUCTIONS = `You copy out a pupil's mathematics working from a picture, so that a program can mark it. Reply with JSON.
${DATA_RULE}

"lines" is the problem and then each line of the working, in order, exactly as it was written. Pupils make mistakes, and
the marking is there to find them: correct nothing, add no step, and solve nothing. Leave out what is crossed out, a
teacher's marks and the pupil's name. Write maths in plain notation, such as (2x + 3)/4, x^2 and sqrt(2).
"unsure" repeats each line in which you had to guess a digit, a letter or a sign.
If the picture holds no working, give only "refusal", with the reason in one sentence.`;

const SCHEMA = record({ lines: texts, unsure: texts, refusal: text }, []);

function review(reply: string, name: string): Review<string> {
  try {
    const fields = fieldsOf(reply);
    const { lines, unsure = [] } = fields;
    const isCopied = Array.isArray(lines) && lines.length > 0 && lines.every((line) => typeof line === 'string');
    const refusal = !isCopied && refusalIn(fields);
    if (refusal) throw new StepwiseError('not-maths', `${name} found no working in this: ${refusal}`);
    if (!isCopied) return { faults: '"lines" must be a list of strings.' };
    const guessed = [unsure].flat().slice(0, 5);
    if (guessed.length === 0) return { value: lines.join('\n') };
    // A misread sign would be marked as the pupil's mistake.
    throw new StepwiseError('unreadable', `${name} is not sure of "${guessed.join('", "').slice(0, 300)}".`, {
      excerpt: lines.join('\n').slice(0, 2000),
      hint: 'Correct that text and type it, or give a sharper picture.',
    });
  } catch (error) {
    return unreadable(error);
  }
}

/** A picture of a pupil's working as lines of text, mistakes and all. */
export async function copyWorking(image: Attachment, options: ModelOptions): Promise<string> {
  const parts = [attached(image), { text: 'Copy out the working.' }];
  const question = { role: 'fast', instructions: INSTRUCTIONS, parts, format: 'json', schema: SCHEMA } as const;
  const reviewer = () => (reply: string) => review(reply, serviceFor(options).name);
  return (
    await converse({ question, stage: 'Reading the working', product: 'copy', mostRepairs: 1, reviewer }, options)
  ).value;
}
