import { StepwiseError } from '../../../support/errors.js';
import { enforceLimit } from '../../../support/limits.js';
import type { Request } from '../request.js';
import { readCommand } from './command.js';
import { readDemands } from './demands.js';
import { englishIn } from './english.js';
import { withEulersNumber, withLetterEParted } from './letter-e.js';
import { ambiguities, parseQuietly } from './maths.js';
import { withReachSettled } from './reach.js';
import { restated } from './restatements.js';
import { withRowsOnLines } from './run-ons.js';
import { tidy } from './tidy.js';
import { splitVerb } from './verbs.js';

/** No routine problem is longer, and the patterns that read one slow down faster than the text grows. */
const LONGEST_PROBLEM = 1000;

function refuseAsTooLong(text: string): never {
  // Maths that is past a limit of its own is refused in that limit's name.
  const body = splitVerb(text.slice(0, 40)).rest + text.slice(40);
  if (englishIn(body).length === 0) parseQuietly(body);
  throw new StepwiseError(
    'declined',
    `The built-in tutor reads one problem of at most ${LONGEST_PROBLEM} characters.`,
    {
      notUnderstood: [`${text.slice(0, 60)}…`],
      hint: 'For a worksheet of several problems, use "stepwise batch".',
    },
  );
}

export function readRequest(original: string): Request {
  enforceLimit('problemText', original.length);
  const compact = (original.length > LONGEST_PROBLEM ? original : withRowsOnLines(original))
    .replace(/[^\S\r\n]+/g, ' ')
    .trim();
  if (compact.length > LONGEST_PROBLEM) refuseAsTooLong(compact);
  const notices: string[] = [];
  const asked = readDemands(restated(withLetterEParted(tidy(compact, notices))));
  const demands = { ...asked, text: withReachSettled(asked.text, notices) };
  const read = readCommand(demands.text);
  if (!read) return { original, ...demands, notices };
  const command = withEulersNumber(read, demands.phrases.has('rounding'));
  return { original, ...demands, notices: [...notices, ...ambiguities(demands.text)], command };
}
