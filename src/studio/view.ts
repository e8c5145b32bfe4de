import type { Generated } from '../commands/generate.js';
import { parse } from '../expr/parse.js';
import { parseAboutFigure } from '../kernel/euclid/notation.js';
import { toMathml } from '../page/mathml.js';
import type { ClaimReport } from '../spec/checked.js';
import { figureWords } from '../spec/proof/wording.js';
import type { MathSpec } from '../spec/schema.js';
import { escapeHtml } from '../support/text.js';
import { doubtsOf } from './fault-lines.js';
import { editorText, type LessonView, type Origin } from './protocol.js';

function typeset({ claim, role }: ClaimReport, spec: MathSpec): string | undefined {
  // These are sentences, or are in the notation of derivations.
  if (role === 'answer' || role === 'figure' || 'derivation' in spec) return undefined;
  try {
    if (spec.proof) return escapeHtml(figureWords(parseAboutFigure(claim)));
    const known = new Set(Object.keys({ ...spec.scene?.params, ...spec.scene?.objects }));
    return toMathml(parse(claim, { known }));
  } catch {
    return undefined;
  }
}

/** `text` is the MathSpec as its editor holds it. */
export const viewOf = (
  { html, spec, code, report }: Generated,
  { title, source, timestamp }: Origin = {},
  text?: string,
): LessonView => ({
  html,
  spec,
  code,
  origin: { title, source, timestamp },
  status: code === undefined ? report.status : 'unverified',
  report: { ...report, claims: report.claims.map((claim) => ({ ...claim, mathml: typeset(claim, spec) })) },
  doubts: code === undefined && report.status !== 'proved' ? doubtsOf(report, text ?? editorText(spec)) : undefined,
});
