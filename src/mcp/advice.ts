import { describeError, type ErrorCode, type StepwiseError } from '../support/errors.js';
import { type ToolResult, textBlock } from './protocol.js';

/** The commands give advice for a terminal. An agent has tools and arguments instead. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/stepwise analyze "PROBLEM" \| stepwise generate/g, '`make_lesson` with `problem`'],
  [/stepwise analyze --file \S+/g, '`make_lesson` with `file`'],
  [/stepwise analyze ("[^"\n]*")/g, '`make_lesson` with {"problem": $1}'],
  [/stepwise generate ("[^"\n]*")/g, '`make_lesson` with `lesson` $1'],
  [/with: stepwise read --schema/g, 'with: `guide` and {"topic": "reading"}'],
  [/stepwise open (\S+)/g, '`make_lesson` with {"lesson": "$1"}'],
  [/[`"]stepwise (list|guide|batch|verify|refine)[`"]/g, 'the tool `$1`'],
  [/(give it )with --(file|image)\b/gi, '$1to `make_lesson` as `$2`'],
  [/--(api-key|force|strict|freeform|engine|feedback)\b/g, '`$1`'],
  [/With GEMINI_API_KEY set, Gemini draws one\./g, 'For a figure, add a `scene` (see `guide`).'],
  [/`api-key`/g, '`api_key`'],
];

export const forAgent = (text: string): string =>
  REWORDINGS.reduce((reworded, [terminal, agent]) => reworded.replace(terminal, agent), text);

const MEND =
  'Mend all of these and call again: the claims are checked once the MathSpec can be read. `guide` explains every field.';
const CHECK_INPUT = 'Correct the input and call again.';
const OWN_WORDS = 'Read the problem yourself, and give its text to `make_lesson` as `problem`.';
const OWN_LESSON = 'write the MathSpec yourself (call `guide`) and give it to `make_lesson` as `spec`.';

const NEXT_STEPS: Partial<Record<ErrorCode, string>> = {
  refuted: 'Correct what is false and call again. `verify` checks a single `claim`.',
  unproved:
    'Split each unproved claim into smaller steps, or leave out `strict` for a page that is marked as not proved.',
  'bad-spec': MEND,
  'bad-json': 'Send the MathSpec as valid JSON. The tool `guide` shows one.',
  malformed: 'Mend all of these and call again. `guide` with {"topic": "derivation"} gives the format.',
  'limit-exceeded': 'Send less, or split the work into several calls.',
  'not-found': 'Check the name or path. Absolute paths are safest, and `list` shows the names of lessons.',
  unreadable: OWN_WORDS,
  'needs-key': OWN_WORDS,
  network: `Call again later. Or: ${OWN_WORDS}`,
  forbidden: OWN_WORDS,
  disk: 'Choose a path that the server can read and write.',
  timeout: 'Call again with less to do.',
  cancelled: 'Call again to start afresh.',
};

function nextStep({ code, exitStatus }: StepwiseError): string {
  return NEXT_STEPS[code] ?? (exitStatus === 4 ? `Call again later, or ${OWN_LESSON}` : CHECK_INPUT);
}

/** An error as text for a model. It always ends with what to do next. */
export function explain(error: StepwiseError): string {
  const text = forAgent(describeError(error));
  return error.hint ? text : `${text}\nNext: ${nextStep(error)}`;
}

/** It has no structured content, which a client would check against the schema for success. */
export const failure = (error: StepwiseError): ToolResult => ({
  isError: true,
  content: [textBlock(`Error (${error.code}): ${explain(error)}`)],
});
