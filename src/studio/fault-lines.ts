import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { asFault } from '../commands/lesson-verdict.js';
import type { LessonReport } from '../spec/checked.js';
import { asStepwiseError, StepwiseError } from '../support/errors.js';
import type { Failure } from './protocol.js';

/** `steps[2].claims[0]`, which a refuted claim wraps as `step 3 (steps[2].claims[0])`, as its keys. */
function keysOf(path: string): (string | number)[] {
  const bare = /^step \d+ \((.*)\)$/.exec(path)?.[1] ?? path;
  return [...bare.matchAll(/\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|[^.[\]]+/g)].map(([name, index, quoted]) =>
    index ? Number(index) : quoted ? JSON.parse(quoted) : name,
  );
}

/** Finds a path's line, or that of the nearest part that exists. JSON is YAML, whose parser keeps positions. */
function lineFinder(json: string): (path: string) => number | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(json, { lineCounter, uniqueKeys: false });
  return (path) => {
    for (const keys = keysOf(path); keys.length > 0; keys.pop()) {
      const parent = document.getIn(keys.slice(0, -1), true);
      const node = isMap(parent)
        ? parent.items.findLast(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
        : document.getIn(keys, true);
      if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    }
    return undefined;
  };
}

/** A reason that belongs to no claim starts with its path, or else names the field that it is about. */
function pathsOf(reason: string): string[] {
  const fields = [
    [/^(?:The )?assumption/i, 'assume'],
    [/^The figure/, 'scene'],
    [/has a problem/, 'problem'],
  ] as const;
  const named = fields.flatMap(([pattern, field]) => (pattern.test(reason) ? field : []));
  return [/^[a-z]\w*(?:\.[\w']+|\[[^\]]*\])*/.exec(reason)?.[0] ?? '', ...named, 'goal', 'parts', 'conceptTitle'];
}

/** Every reason why a lesson has no badge, each on its line. What is false comes first. */
function reasonsOn(report: LessonReport, json: string): NonNullable<Failure['faults']> {
  const lineOf = lineFinder(json);
  const open = report.claims.filter(({ status }) => status !== 'proved');
  const others = report.reasons.filter(
    (reason) => !/^And \d+ more/.test(reason) && !open.some(({ claim }) => reason.includes(`"${claim}" is `)),
  );
  return [
    ...open.map(asFault).map((fault) => ({ ...fault, line: lineOf(fault.path) ?? 1 })),
    ...others.map((message) => ({
      code: 'unproved',
      path: '',
      message,
      line: pathsOf(message).map(lineOf).find(Boolean) ?? 1,
    })),
  ].sort((a, b) => Number(b.code === 'refuted') - Number(a.code === 'refuted'));
}

export const doubtsOf = (report: LessonReport, json: string): Failure => ({
  code: 'unproved',
  message: 'The lesson is not proved, and its page says so.',
  faults: reasonsOn(report, json),
});

/** The same error, with each fault's line in the text of the MathSpec. */
export function withLines(thrown: unknown, json: string): StepwiseError {
  const error = asStepwiseError(thrown);
  const { code, message, hint, excerpt, faults } = error;
  const [, line, cause] = / at line (\d+), column \d+: (.*)/s.exec(message) ?? [];
  if (code === 'bad-json' && cause) {
    const fault = { code, path: '', message: cause, excerpt, line: Number(line) };
    return new StepwiseError(code, 'The MathSpec is not valid JSON.', { faults: [fault] });
  }
  if (code === 'refuted' && error.report)
    return new StepwiseError(code, 'The lesson says something false.', {
      faults: reasonsOn(error.report as LessonReport, json),
    });
  if (!faults) return error;
  const lineOf = lineFinder(json);
  return new StepwiseError(code, message, {
    hint,
    faults: faults.map((fault) => ({ ...fault, line: lineOf(fault.path) })),
  });
}
