import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod/mini';
import type { Generated } from '../commands/generate.js';
import { save } from '../commands/save.js';
import type { StoredLesson } from '../library/stored.js';
import type { LessonReport } from '../spec/checked.js';
import { StepwiseError } from '../support/errors.js';
import { failure } from './advice.js';
import { CONDITIONS, conditionsOf, describeFinding, FINDING, findingsOf } from './findings.js';
import { PAGE_KEY, type ToolResult } from './protocol.js';
import { maybe, type ToolContext, texts, WORKING } from './tool.js';
import { reply } from './tool-replies.js';

export const SAVED_LESSON = z.object({
  status: z.enum(['proved', 'unproved', 'unverified', 'working']),
  name: maybe(z.string()),
  title: maybe(z.string()),
  problem: maybe(z.string()),
  answer: maybe(z.string()),
  goal: maybe(texts()),
  conditions: CONDITIONS,
  steps: maybe(texts()),
  path: maybe(z.string()),
  problems: maybe(z.array(FINDING)),
  notices: maybe(texts()),
  ...WORKING,
});

const STATUS_LINES = {
  proved: 'proved',
  unproved: 'NOT PROVED, and the page says so',
  unverified: 'NOT VERIFIED: the page is free-form or imported HTML, and says so',
};

const ifAny = <Item>(items: readonly Item[] = []): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

/** Saves a page, and sums it up without the page or its MathSpec. */
export function saveAndSumUp(page: Generated, context: ToolContext, stored?: StoredLesson): ToolResult {
  const { workspace, client, options } = context;
  const { spec, report, html, code } = page;
  const { name, pagePath: path } = save(page, options, stored);
  const status = code === undefined ? (report.status as 'proved' | 'unproved') : 'unverified';
  const problems = ifAny(status === 'unproved' ? findingsOf(report) : []);
  // The findings say the same as the warning, and the title the same as "Answered by".
  const said = context.notices.filter((notice) => !/^(Warning: the lesson is not proved|Answered by)/.test(notice));
  const notices = ifAny(
    [...new Set([...said, ...(spec.notices ?? []), workspace.libraryNotice ?? ''])].filter(Boolean),
  );
  const conditions = ifAny([...new Set([...(spec.assume ?? []), ...conditionsOf(report)])]);
  const { conceptTitle: title, problem, goal } = spec;
  const { text, unit = '' } = spec.answer ?? {};
  const answer = text?.includes(unit) === false ? `${text} ${unit}` : text;
  const steps = spec.steps.map(({ stepTitle }) => stepTitle);
  const next =
    problems && `To have it proved, mend the problems: call \`refine\` with {"lesson": "${name}"} and \`edits\`.`;
  const result = reply(
    [
      `${title}: ${STATUS_LINES[status]}.`,
      problem && `Problem as read: ${problem}`,
      answer && `Answer: ${answer}`,
      ifAny(goal) && `Goal: ${goal?.join('; ')}`,
      conditions && `Provided that: ${conditions.join(', ')}`,
      `Steps: ${steps.map((step, at) => `${at + 1}. ${step}`).join('  ')}`,
      ...(problems ?? []).map(describeFinding),
      ...(notices ?? []),
      `Saved as "${name}". Page: ${path}`,
      next,
    ],
    { status, name, title, problem, answer, goal, conditions, steps, path, problems, notices, next },
  );
  if (client.knowsLinks) {
    result.content.push({
      type: 'resource_link',
      uri: pathToFileURL(path).href,
      name: basename(path),
      mimeType: 'text/html',
    });
  }
  // A host hands `_meta` to the viewer, and not to the model.
  return client.showsApps ? { ...result, _meta: { [PAGE_KEY]: html } } : result;
}

/** A refused lesson is told with all its findings, the unproved ones too, so that one round of mending is enough. */
export function lessonFailure(error: StepwiseError): ToolResult {
  const report = error.report as Partial<LessonReport> | undefined;
  if (!report?.reasons) return failure(error);
  const lines = [error.message.split('\n')[0], ...findingsOf(report as LessonReport).map(describeFinding)];
  return failure(new StepwiseError(error.code, lines.join('\n'), { hint: error.hint }));
}
