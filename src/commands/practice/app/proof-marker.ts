// The marker of `stepwise mark`, for a problem about a figure.
import { escapeHtml } from '../../../support/text.js';
import { markProof, nextInProof, type Posed } from '../../../tutor/mark-proof.js';
import { readProofLines } from '../../../tutor/read/working/proof.js';
import { PROOF_MARKING } from '../../../tutor/tell/english/marking/proofs.js';
import { shownAsText } from '../pages/line-item.js';
import type { Marker } from './data.js';

export function proofMarker(posed: Posed): Marker {
  // A page asks about the same lines several times over, and a proof is slow to check.
  const known = new Map<string, ReturnType<typeof markProof>>();
  const marked = (lines: readonly string[]): ReturnType<typeof markProof> => {
    const key = lines.join('\n');
    if (!known.has(key)) known.set(key, markProof(posed, lines));
    return known.get(key) as ReturnType<typeof markProof>;
  };
  return {
    keys: ['∠', '△', '=', '≅', '∼', '∥', '⊥', '°', '(', ')'],
    preview(text) {
      const steps = readProofLines(posed.text, [text]).flat();
      return escapeHtml(
        steps
          .map(({ statements = [], reasons }) =>
            statements.length > 0 ? PROOF_MARKING.line(statements, reasons?.[0]) : '',
          )
          .join(' '),
      );
    },
    mark(lines) {
      const { status, lines: told } = marked(lines).marking;
      return { status, lines: told.map(shownAsText) };
    },
    hint(lines) {
      const step = nextInProof(posed, lines);
      return (
        step && {
          words: PROOF_MARKING.hint(step.reason),
          line: escapeHtml(PROOF_MARKING.line([step.statement], step.reason)),
        }
      );
    },
  };
}
