import { isRecord } from '../spec/migrate.js';
import { StepwiseError } from '../support/errors.js';
import { converse, type Review, unreadable } from './converse.js';
import { pdfPart } from './plan.js';
import { type Attachment, attached, DATA_RULE } from './question.js';
import { fieldsOf } from './reply.js';
import type { GeminiOptions } from './settings.js';

export interface ExtractedProblem {
  readonly problem: string;
  readonly id?: string;
  readonly page?: number;
}

const INSTRUCTIONS = `You copy out the mathematics exercises in a picture or a scanned document. Reply with JSON.
${DATA_RULE}

List every exercise in "problems", in order, one entry for each lettered part. "problem" must stand alone: repeat any
instruction that it shares with others, and put into words what its figure gives. Write maths in plain notation, such as
(2x + 3)/4, x^2 and sqrt(2). Copy every sign and exponent exactly, and solve nothing. "id" is its printed number, such
as 3b, and "page" counts from 1. Leave out worked examples, answers and anything that you cannot read with certainty.
If there are no exercises, the list is empty.`;

const ENTRY = {
  type: 'object',
  properties: { id: { type: 'string' }, page: { type: 'integer' }, problem: { type: 'string' } },
  required: ['problem'],
};
const SCHEMA = { type: 'object', properties: { problems: { type: 'array', items: ENTRY } }, required: ['problems'] };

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

/** The exercises in a picture or a scanned PDF, read in one request. */
export async function extractProblems(file: Attachment, options: GeminiOptions = {}): Promise<ExtractedProblem[]> {
  const parts = [
    file.mimeType === 'application/pdf' ? pdfPart(file.bytes) : attached(file),
    { text: 'Copy out its exercises.' },
  ];
  const question = { role: 'fast', instructions: INSTRUCTIONS, parts, format: 'json', schema: SCHEMA } as const;
  const stage = 'Reading the exercises with Gemini';
  return (
    await converse({ question, stage, product: 'list of exercises', mostRepairs: 1, reviewer: () => review }, options)
  ).value;
}
