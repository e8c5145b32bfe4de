import { isRecord } from '../spec/migrate.js';
import { type ErrorCode, StepwiseError } from '../support/errors.js';
import { converse, type Review, unreadable } from './converse.js';
import { type Attachment, asData, attached, DATA_RULE, type Part, pdfPart } from './question.js';
import { fieldsOf } from './reply.js';
import { listOf, record, text } from './schemas.js';
import type { ModelOptions } from './settings.js';

export interface ExtractedProblem {
  readonly problem: string;
  readonly id?: string;
  readonly page?: number;
}

const INSTRUCTIONS = `You list the mathematics problems that a picture or a document sets. Reply with JSON.
${DATA_RULE}

List every exercise in "problems", in order, one entry for each lettered part. Do not transcribe the page: state each
"problem" briefly in your own words, with all that is given and what is asked. It must stand alone: include any
instruction that it shares with others, and put into words what its figure gives. Write maths in plain notation, such as
(2x + 3)/4, x^2 and sqrt(2). Keep every number, unit, sign and exponent exactly, and solve nothing. "id" is its printed
number, such as 3b, and "page" is its place in this file, from 1, whatever is printed on it. Leave out worked examples,
answers and anything that you cannot read with certainty. If there are no exercises, the list is empty.`;

const SCHEMA = record({
  problems: listOf(record({ id: text, page: { type: 'integer' }, problem: text }, ['problem'])),
});

function readEntry(entry: unknown): ExtractedProblem {
  if (!isRecord(entry) || typeof entry.problem !== 'string' || entry.problem.trim() === '') {
    throw new StepwiseError('bad-json', 'Each entry of "problems" needs the text of its "problem".');
  }
  const { problem, id, page } = entry;
  return {
    problem: problem.trim(),
    ...((typeof id === 'number' || (typeof id === 'string' && id !== '')) && { id: String(id) }),
    ...(typeof page === 'number' && Number.isInteger(page) && page > 0 && { page }),
  };
}

function review(reply: string): Review<ExtractedProblem[]> {
  try {
    const { problems } = fieldsOf(reply);
    return Array.isArray(problems) ? { value: problems.map(readEntry) } : { faults: '"problems" must be a list.' };
  } catch (error) {
    return unreadable(error);
  }
}

async function problemsIn(part: Part, options: ModelOptions): Promise<ExtractedProblem[]> {
  const parts = [part, { text: 'List its problems.' }];
  const question = { role: 'fast', instructions: INSTRUCTIONS, parts, format: 'json', schema: SCHEMA } as const;
  const talk = { question, stage: 'Reading the exercises', product: 'list of exercises', mostRepairs: 1 };
  return (await converse({ ...talk, reviewer: () => review }, options)).value;
}

/** The exercises in a picture or a text, read in one request. */
export const extractProblems = (file: Attachment | string, options: ModelOptions = {}): Promise<ExtractedProblem[]> =>
  problemsIn(typeof file === 'string' ? asData('the document', file) : attached(file), options);

export interface ExtractedPages {
  readonly problems: ExtractedProblem[];
  readonly unread: { readonly page: number; readonly error: StepwiseError }[];
}

/** After one of these, fewer pages may fare better. After any other failure, no further request would. */
const OF_THE_PAGES: readonly ErrorCode[] = ['blocked', 'cut-off-reply', 'bad-reply', 'empty-reply', 'limit-exceeded'];

/** The exercises on some pages of a PDF, or on all. It goes a few pages at a time, so that a failure costs no others. */
export async function extractPages(
  bytes: Uint8Array,
  wanted: readonly number[] | undefined,
  options: ModelOptions,
): Promise<ExtractedPages> {
  const pdf = await (await import('./pdf-pages.js')).openPages(bytes);
  const waiting = pdf.inGroups(wanted);
  const found: ExtractedPages = { problems: [], unread: [] };
  while (waiting.length > 0) {
    const pages = waiting.shift() as number[];
    try {
      const problems = await problemsIn(pdfPart(await pdf.only(pages)), options);
      found.problems.push(...problems.map((each) => ({ ...each, page: pages[(each.page ?? 1) - 1] ?? pages[0] })));
    } catch (error) {
      if (!(error instanceof StepwiseError) || error.code === 'cancelled') throw error;
      const isOfPages = OF_THE_PAGES.includes(error.code);
      if (isOfPages && pages.length > 1) waiting.unshift(...pages.map((page) => [page]));
      else
        found.unread.push(...[pages, ...(isOfPages ? [] : waiting.splice(0))].flat().map((page) => ({ page, error })));
    }
  }
  return found;
}
