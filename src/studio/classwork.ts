// The studio's jobs for marking and practice.
import { mark, markPage, workingText } from '../commands/mark.js';
import { practiceFrom } from '../commands/practice/practice.js';
import type { Watched } from '../support/progress.js';
import type { JobInput, JobResult } from './protocol.js';

export const markJob = ({ text }: JobInput<'mark'>, watched: Watched): Promise<JobResult<'mark'>> =>
  mark(text, watched);

export async function markPageJob({ text }: JobInput<'markPage'>, watched: Watched): Promise<JobResult<'markPage'>> {
  return { name: 'marked.html', data: Buffer.from((await markPage(text, watched)).html).toString('base64') };
}

/** An image goes on as bytes, because a string would be taken for a path on this machine. */
export async function workingJob(
  { image, apiKey }: JobInput<'working'>,
  watched: Watched,
): Promise<JobResult<'working'>> {
  return workingText({ image: Buffer.from(image, 'base64') }, { ...watched, apiKey });
}

export async function practiceJob(
  { like, ...choices }: JobInput<'practice'>,
  watched: Watched,
): Promise<JobResult<'practice'>> {
  const { file, problems } = await practiceFrom(like, { ...watched, ...choices }, false);
  return { count: problems.length, name: file?.name ?? '', data: Buffer.from(file?.content ?? '').toString('base64') };
}
