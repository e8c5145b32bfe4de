import { kindOfName, kindOfXml, parseDocument, type SourceDocument } from '../../input/document.js';
import { splitExercises } from '../../input/exercises.js';
import { imageType, readImage } from '../../input/image.js';
import { imageExercises } from '../../input/image-exercises.js';
import { documentText } from '../../input/split/flatten.js';
import { embeddedSpec } from '../../page/embedded.js';
import { decodeText } from '../../support/decode.js';
import { messageOf, StepwiseError } from '../../support/errors.js';
import { readBytes } from '../../support/files.js';
import { isDerivationPath } from '../lesson-kinds.js';
import { outcomeOfError, type Reading, wholeFile } from './problem.js';
import { digest } from './state.js';

const skipped = (reason: string): Reading => wholeFile({ status: 'skipped', reason });

async function fromImage(bytes: Uint8Array): Promise<Reading> {
  const image = readImage(bytes);
  try {
    const lines = await (await import('../../input/ocr.js')).recognise(image);
    const found = imageExercises(lines);
    // With nothing sure in it, the file as a whole is declined, and the reason shows what was read.
    if (found.every(({ doubt }) => doubt)) (await import('../../input/ink/read.js')).certainText(lines);
    return { problems: found, forModel: 'image' };
  } catch (error) {
    if (!(error instanceof StepwiseError) || error.exitStatus !== 3) throw error;
    return { ...wholeFile(outcomeOfError(error)), forModel: 'image' };
  }
}

function fromDocument(document: SourceDocument): Reading {
  const problems = splitExercises(document);
  const isPdf = document.kind === 'pdf';
  if (problems.some(({ skip }) => !skip))
    return { problems, forModel: isPdf && problems.some(({ doubt }) => doubt) ? 'pdf' : undefined };
  // CNXML and PreTeXt mark their exercises, so there a model would find no more.
  const mayHoldSome = !/cnxml|pretext/.test(document.kind) && /\d ?[-+=×÷^] ?[\d(a-z]/.test(documentText(document));
  const none = skipped('No exercises were found in it.');
  return {
    problems: problems.length > 0 ? problems : none.problems,
    forModel: mayHoldSome ? (isPdf ? 'pdf' : 'text') : undefined,
  };
}

/** The problems of a JSON file, as the reader of JSON Lines takes them: a list, one record, or a list in an object. */
function recordsIn(text: string): string | undefined {
  const hasRecords = /"(problem|question)"\s*:/i.test(text);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    if (hasRecords && /^\s*\{.*\},?\s*$/m.test(text)) return text;
    throw new StepwiseError('bad-json', `It is not valid JSON: ${messageOf(error)}`);
  }
  if (Array.isArray(data)) return hasRecords || typeof data[0] === 'string' ? text : undefined;
  const fields = Object.entries(data ?? {});
  if (fields.some(([name]) => /^(problem|question)$/i.test(name))) return JSON.stringify([data]);
  const lists = fields.filter(
    ([name, value]) => Array.isArray(value) && /problems|questions|exercises|items/i.test(name),
  );
  return lists.length > 0 ? JSON.stringify(lists.flatMap(([, list]) => list)) : undefined;
}

/** Finds the problems in one file. `name` is what messages call it. */
export async function readSource({ path, name }: { path: string; name: string }): Promise<Reading> {
  const bytes = readBytes(path, 'document');
  const lesson = { problems: [{ problem: '', line: 1, lessonFile: digest(bytes) }] };
  if (bytes.length === 0) return skipped('The file is empty.');
  if (imageType(bytes) || /\.(png|jpe?g|webp|hei[cf])$/i.test(name)) return fromImage(bytes);
  if (isDerivationPath(name))
    return /\b(axioms|theorems)["']?\s*:/.test(decodeText(bytes)) ? lesson : skipped('It is not a derivation.');
  if (/\.json$/i.test(name)) {
    const text = decodeText(bytes);
    if (/"(conceptTitle|stepTitle|input_mode)"\s*:/.test(text)) return lesson;
    const records = recordsIn(text);
    if (records === undefined) return skipped('It is neither a MathSpec nor a list of problems.');
    return fromDocument(await parseDocument(Buffer.from(records), name, { kind: 'jsonl' }));
  }
  if (kindOfName(name) === 'html' && embeddedSpec(decodeText(bytes)) !== undefined) return lesson;
  if (!kindOfName(name) && !kindOfXml(decodeText(bytes).slice(0, 4000)))
    return skipped('It is neither CNXML nor PreTeXt.');
  return fromDocument(await parseDocument(bytes, name));
}
