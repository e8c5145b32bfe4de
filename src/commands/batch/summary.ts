import { counted, shortened } from '../../support/text.js';
import type { BatchResult } from './batch.js';
import { isAside, type ManifestLine, placeOf } from './manifest.js';

const MOST_LISTED = 10;

function listed(heading: string, lines: readonly ManifestLine[]): string[] {
  if (lines.length === 0) return [];
  const rows = lines
    .slice(0, MOST_LISTED)
    .map(
      (line) =>
        `  ${placeOf(line)}: ${line.problem && `${shortened(line.problem, 60)} — `}${shortened(line.reason ?? '', 200)}`,
    );
  const more = lines.length > MOST_LISTED ? [`  and ${lines.length - MOST_LISTED} more`] : [];
  return [`${heading} (${lines.length}):`, ...rows, ...more];
}

/** A line of text for each problem. */
export const describeFound = (lines: readonly ManifestLine[], isDryRun = false): string[] =>
  lines.map((line) => {
    const status = line.status === 'done' && isDryRun ? 'ready' : line.status;
    return `${status.padEnd(8)}  ${placeOf(line)}  ${shortened(line.problem || (line.reason ?? ''), 120)}`;
  });

/** A batch's result as text for a person or a model. */
export function describeBatch({ lines, counts, reused, modelCalls, paused, index, manifest }: BatchResult): string {
  const { done, declined, failed, skipped } = counts;
  const problems = lines.filter((line) => line.problem && !isAside(line));
  const files = lines.filter(({ problem }) => !problem).length;
  const barren = files > 0 ? `, and ${counted(files, 'file')} that gave none` : '';
  const found = `${counted(problems.length, 'problem')} in ${counted(new Set(problems.map(({ source }) => source)).size, 'file')}${barren}`;
  const others = `${declined} declined, ${failed} failed, ${skipped} skipped`;
  if (!index) {
    const calls = `With a key it would take ${counted(modelCalls, 'model call')}`;
    const caveat = modelCalls > 0 ? ', and more for repairs and for problems that only a model can read' : '';
    return `${found}: ${done} ready with no model, ${others}.\n${calls}${caveat}. Nothing was written.`;
  }
  const proved = lines.filter(({ proof }) => proof === 'proved').length;
  const checks = lines.filter(({ answerCheck }) => answerCheck === 'same' || answerCheck === 'differs');
  const differing = checks.filter(({ answerCheck }) => answerCheck === 'differs');
  const figures = lines.filter(({ flags }) => flags?.includes('figure-not-read')).length;
  return [
    ...listed(
      'Failed',
      lines.filter(({ status, code }) => status === 'failed' && (!paused || code !== paused.code)),
    ),
    ...listed("Answers that differ from the source's", differing),
    `${found}: ${done} done (${proved} proved), ${others}.`,
    reused > 0 && `Unchanged since an earlier run: ${reused}.`,
    checks.length > 0 &&
      `Answers that agree with the source's: ${checks.length - differing.length} of ${checks.length}.`,
    lines.some(isAside) &&
      `Of the skipped, ${lines.filter(isAside).length} are other text with maths in it, such as working.`,
    figures > 0 && `Leaning on a figure that was not read: ${figures}.`,
    modelCalls > 0 && `Model calls: ${modelCalls}.`,
    declined + failed > 0 && `The reason for each one left out is in the index and in ${manifest}.`,
    paused && `Paused: ${paused.message} ${paused.hint ?? ''}`.trim(),
    paused && 'What is finished is kept. Run the same command again to resume.',
  ]
    .filter(Boolean)
    .join('\n');
}
