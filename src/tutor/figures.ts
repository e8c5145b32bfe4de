// Problems about lettered figures: read, proved and told.
import { print } from '../expr/print.js';
import { figureWords } from '../spec/proof/wording.js';
import type { MathSpec } from '../spec/schema.js';
import type { StepwiseError } from '../support/errors.js';
import { mathsIn } from './problem/json.js';
import type { Problem } from './problem.js';
import type { FigureReading } from './read/figures/request.js';
import type { Finding } from './solve/proofs/finding.js';
import { findProof } from './solve/proofs/index.js';
import { DECLINES } from './tell/english/declines.js';
import { FIGURE_DECLINES } from './tell/english/proofs.js';
import { declineFigure, follows, tellProof, whyNoProof } from './tell/proof.js';

export const isAboutFigure = ({ asks }: Problem): boolean =>
  asks.some(({ kind }) => kind === 'prove' || kind === 'deduce');

function declineRivals(text: string, problems: readonly Problem[]): StepwiseError {
  const said = problems.map((problem) => mathsIn(problem).map(figureWords));
  const [one = '', other = ''] = said.map((own) =>
    own.filter((words) => !said.every((all) => all.includes(words))).join('; '),
  );
  return declineFigure(FIGURE_DECLINES.rivals(one, other), text, DECLINES.rivalsHint);
}

export function whyUnread(text: string, reading: Exclude<FigureReading, { kind: 'read' }>): StepwiseError {
  if (reading.kind === 'rivals') return declineRivals(text, reading.problems);
  if (reading.kind === 'lacking')
    return declineFigure(
      FIGURE_DECLINES.lacks[reading.lack.id](reading.lack.of),
      reading.lack.of,
      FIGURE_DECLINES.addIt,
    );
  const words = reading.span && text.slice(...reading.span);
  return declineFigure(words ? FIGURE_DECLINES.unread(words) : FIGURE_DECLINES.noProblem, words ?? text);
}

interface Attempt {
  readonly problem: Problem;
  readonly finding: Finding;
}

/** Which finding says most. A search that gave up may have been in the diagram that was meant. */
const TELLING: readonly Finding['kind'][] = [
  'proved',
  'unclear',
  'too-large',
  'unreached',
  'refuted',
  'not-fixed',
  'no-figure',
];

/**
 * The first of these diagrams in which the problem comes out. Lines are extended only if there is no figure
 * otherwise, and a value is given only if no other diagram gives another.
 */
function bestAttempt(diagrams: readonly Problem[]): Attempt {
  const attempts: Attempt[] = [];
  for (const problem of diagrams) {
    const kinds = attempts.map(({ finding }) => finding.kind);
    if (kinds.includes('unreached') || (follows(problem, 'runs-on') && kinds.some((kind) => kind !== 'no-figure')))
      break;
    const finding = findProof(problem);
    attempts.push({ problem, finding });
    if (finding.kind === 'proved' && (finding.values.length === 0 || attempts.length === 1)) break;
  }
  const rank = ({ finding }: Attempt): number => TELLING.indexOf(finding.kind);
  const best = attempts.reduce((sofar, next) => (rank(next) < rank(sofar) ? next : sofar));
  const valuesOf = ({ finding }: Attempt): string | undefined =>
    finding.kind === 'proved' ? finding.values.map((value) => print(value)).join() : undefined;
  const rival = attempts.find((other) => (valuesOf(other) ?? valuesOf(best)) !== valuesOf(best));
  if (rival) throw declineRivals(best.problem.text, [best.problem, rival.problem]);
  return best;
}

export const likeliestDiagram = (diagrams: readonly Problem[]): Problem =>
  diagrams.length > 1 ? bestAttempt(diagrams).problem : (diagrams[0] as Problem);

/** The lesson for a problem, given each diagram that its words allow. */
export function teachFigure(diagrams: readonly Problem[]): MathSpec {
  const { problem, finding } = bestAttempt(diagrams);
  if (finding.kind === 'proved') return tellProof(problem, finding);
  throw whyNoProof(problem, finding);
}
