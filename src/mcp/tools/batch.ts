import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import type { BatchProgress } from '../../commands/batch/batch.js';
import { describeBatch, describeFound } from '../../commands/batch/summary.js';
import { ENGINES } from '../../model/settings.js';
import { StepwiseError } from '../../support/errors.js';
import { slugify } from '../../support/text.js';
import { forAgent } from '../advice.js';
import { confineTree } from '../confine.js';
import { API_KEY, defineTool, maybe, RESUME, texts, WORKING } from '../tool.js';
import { reply } from '../tool-replies.js';

/** The manifest has the rest. */
const MOST_LINES = 30;
const REPORT_MS = 1000;

const count = () => maybe(z.number());

export const batchTool = defineTool({
  name: 'batch',
  title: 'Make a course',
  description:
    'Turns worksheets (documents or images) into a course: a proved page for each problem, and an index. Called again, ' +
    'it redoes only what changed.',
  input: z.strictObject({
    paths: maybe(z.union([texts(), z.string()]), 'Files or folders.'),
    output: maybe(z.string(), 'The course folder.'),
    title: maybe(z.string()),
    dry_run: maybe(z.boolean()),
    engine: maybe(z.enum(ENGINES)),
    shard: maybe(z.string(), 'Such as "2/8".'),
    concurrency: maybe(z.number()),
    rpm: maybe(z.number(), 'Model requests a minute.'),
    ...API_KEY,
    ...RESUME,
  }),
  output: z.object({
    status: z.enum(['finished', 'paused', 'dry-run', 'working']),
    summary: maybe(z.string()),
    index: maybe(z.string()),
    manifest: maybe(z.string()),
    counts: maybe(z.object({ done: count(), declined: count(), failed: count(), skipped: count() })),
    modelCalls: count(),
    lines: maybe(z.array(z.looseObject({}))),
    ...WORKING,
  }),
  writes: 'replaces',
  usesNetwork: true,
  resumable: 'handle',
  async run(
    { paths = [], output, dry_run: dryRun, title, engine, shard, concurrency, rpm },
    { workspace, options, notices },
  ) {
    const inputs = [paths].flat().map((path) => confineTree(workspace, path));
    if (!inputs[0]) throw new StepwiseError('usage', 'There is nothing to work on.', { hint: 'Give `paths`.' });
    const folder = confineTree(workspace, output ?? join(workspace.library, 'courses', slugify(basename(inputs[0]))));
    confineTree(workspace, join(folder, '.stepwise'));
    let reported = 0;
    const onAdvance = ({ phase, finished, total }: BatchProgress): void => {
      if (Date.now() - reported < REPORT_MS) return;
      reported = Date.now();
      options.onProgress({ kind: 'stage', text: `${phase === 'reading' ? 'Read' : 'Solved'} ${finished} of ${total}` });
    };
    const { batch } = await import('../../commands/batch/batch.js');
    const choices = { output: folder, dryRun, title, engine, shard, concurrency, rpm };
    const result = await batch(inputs, { ...options, ...choices, onAdvance });
    const { index, manifest, counts, modelCalls, paused } = result;
    const notable = result.lines.filter(
      ({ status, flags }) => dryRun || flags || status === 'declined' || status === 'failed',
    );
    const lines = notable.slice(0, MOST_LINES);
    const summary = forAgent([describeBatch(result), ...notices].join('\n'));
    const more = notable.length > lines.length && `… and ${notable.length - lines.length} more.`;
    const next =
      counts.declined > 0
        ? 'For a declined problem, call `make_lesson`: its reply says how to read the problem yourself.'
        : undefined;
    const status = dryRun ? 'dry-run' : paused ? 'paused' : 'finished';
    return reply(
      [
        summary,
        index && `Index: ${index}`,
        manifest && `Manifest: ${manifest}`,
        ...describeFound(lines, dryRun),
        more,
        next,
      ],
      {
        status,
        summary,
        index,
        manifest,
        counts,
        modelCalls,
        lines,
        next,
      },
    );
  },
});
