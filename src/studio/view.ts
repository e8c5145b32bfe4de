import type { Generated } from '../commands/generate.js';
import { parse } from '../expr/parse.js';
import { toMathml } from '../page/mathml.js';
import type { ClaimReport } from '../spec/checked.js';
import type { MathSpec } from '../spec/schema.js';
import type { LessonView } from './protocol.js';

function typeset({ claim, role }: ClaimReport, spec: MathSpec): string | undefined {
  // These are sentences, or are in the notation of derivations.
  if (role === 'answer' || role === 'figure' || 'derivation' in spec) return undefined;
  try {
    const known = new Set(Object.keys({ ...spec.scene?.params, ...spec.scene?.objects }));
    return toMathml(parse(claim, { known }));
  } catch {
    return undefined;
  }
}

export const viewOf = ({ html, spec, code, report }: Generated): LessonView => ({
  html,
  spec,
  code,
  status: code === undefined ? report.status : 'unverified',
  report: { ...report, claims: report.claims.map((claim) => ({ ...claim, mathml: typeset(claim, spec) })) },
});

/**
 * A compiled page's source without the badge, ticks and small print that vouch for it. Its content policy goes
 * too, as that allows only the unedited script and style; the page around it brings another.
 */
export const withoutBadge = (code: string): string =>
  code
    .replace(/<meta http-equiv="Content-Security-Policy"[^<>]*>/, '')
    .replace(/<b class="badge proved">[^<>]*<\/b>/g, '')
    .replaceAll('<td title="Proved">✓', '<td title="">')
    .replace(/<footer>(?:Checked:|Only the equations).*?<\/footer>/, '<footer></footer>');
