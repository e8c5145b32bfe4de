import * as z from 'zod/mini';
import { checkClaim, describeClaim } from '../../commands/check-claim.js';
import { isDerivationPath } from '../../commands/lesson-kinds.js';
import { locateLesson } from '../../commands/load.js';
import { overallStatus, type Report, verifyAll, verify as verifyContent, verifyFile } from '../../commands/verify.js';
import { StepwiseError } from '../../support/errors.js';
import { forAgent } from '../advice.js';
import { confineLesson, confineTree, statOf } from '../confine.js';
import { CONDITIONS, conditionsOf, describeFinding, FINDING, type Finding, findingsOf } from '../findings.js';
import type { ToolResult } from '../protocol.js';
import { defineTool, exactlyOne, jsonOrText, maybe, texts } from '../tool.js';
import { reply } from '../tool-replies.js';

const MOST_FINDINGS = 100;

function verdict(
  status: string,
  findings: Finding[],
  notices: string[],
  more: { conditions?: string[]; next?: string },
) {
  const problems = findings.slice(0, MOST_FINDINGS);
  if (findings.length > problems.length)
    notices.push(`Only the first ${problems.length} of ${findings.length} problems are shown.`);
  const provided = more.conditions?.length ? `Provided that: ${more.conditions.join(', ')}` : undefined;
  return reply([status, provided, ...problems.map(describeFinding), ...notices, more.next], {
    status,
    problems,
    notices,
    ...more,
  });
}

function ofReport(report: Report, next?: string): ToolResult {
  const proved = report.claims.filter(({ status }) => status === 'proved').length;
  const notices = [
    ...(report.claims.length > 0 ? [`Claims proved: ${proved} of ${report.claims.length}.`] : []),
    ...('notes' in report
      ? report.notes.map(({ line, message }) => `Line ${line}: ${message}`)
      : [
          ...(report.assumed ?? []).map((fact) => `Assuming: ${fact}`),
          ...report.granted.map((fact) => `Taken for granted: ${fact}`),
        ]),
  ];
  const more = { conditions: conditionsOf(report), next: report.status === 'proved' ? next : undefined };
  return verdict(report.status, findingsOf(report), notices, more);
}

function ofClaim(claim: string, assume: string | string[] = []): ToolResult {
  const result = checkClaim(claim, { assume: [assume].flat() });
  return reply([forAgent(describeClaim(result))], { ...result, notices: result.notices?.map(forAgent) });
}

export const verify = defineTool({
  name: 'verify',
  title: 'Check maths',
  description:
    'Checks one of claim, spec, yaml, lesson by exact reasoning, with counterexamples. Use it before you state an ' +
    'identity or a step. "unproved" means undecided, not false.',
  input: z.strictObject({
    claim: maybe(z.string(), 'True for all real values: "(a+b)^2 = a^2 + 2ab + b^2", "x^2 = 9 <=> x = 3 or x = -3".'),
    assume: maybe(z.union([texts(), z.string()]), 'For `claim`: "x > 0".'),
    spec: maybe(jsonOrText(), 'A MathSpec.'),
    yaml: maybe(z.string(), 'A derivation.'),
    lesson: maybe(z.string(), 'A name, file or folder.'),
    strict: maybe(z.boolean(), 'Fail a derivation with unstated conditions.'),
  }),
  output: z.object({
    status: z.enum(['proved', 'refuted', 'unproved', 'malformed']),
    claim: maybe(z.string()),
    conditions: CONDITIONS,
    counterexample: maybe(z.record(z.string(), z.string())),
    explanation: maybe(z.string()),
    problems: maybe(z.array(FINDING)),
    notices: maybe(texts()),
    next: maybe(z.string()),
  }),
  writes: 'nothing',
  async run(args, { workspace, options: common }) {
    const kind = exactlyOne(args, ['claim', 'spec', 'yaml', 'lesson']);
    const options = { ...common, strict: args.strict };
    const { claim = '', spec = '', yaml = '', lesson = '' } = args;
    if (kind === 'claim') return ofClaim(claim, args.assume);
    if (args.assume?.length) {
      throw new StepwiseError('usage', '`assume` goes only with `claim`.', {
        hint: 'Put it in the MathSpec or the YAML instead.',
      });
    }
    if (kind === 'spec')
      return ofReport(await verifyContent(spec, options), 'Give it to `make_lesson` as `spec` to save its page.');
    if (kind === 'yaml')
      return ofReport((await import('../../derivation/check.js')).checkDerivation(yaml, { strict: args.strict }));

    const path = confineTree(workspace, lesson);
    if (!statOf(path)?.isDirectory() || locateLesson(lesson, workspace)) {
      return ofReport(await verifyFile(isDerivationPath(lesson) ? path : confineLesson(workspace, lesson), options));
    }
    const reports = await verifyAll([path], options);
    const findings = reports.flatMap((report) =>
      findingsOf(report).map((found) => ({ ...found, path: `${report.file} ${found.path}`.trim() })),
    );
    const proved = reports.filter(({ status }) => status === 'proved').length;
    return verdict(overallStatus(reports), findings, [`Files proved: ${proved} of ${reports.length}.`], {});
  },
});
