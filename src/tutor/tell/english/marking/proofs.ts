// What the marker says of a geometry proof.
import type { Expr } from '../../../../expr/tree.js';
import { distance, type Spot, turnAt } from '../../../../kernel/euclid/construction.js';
import { measuresIn } from '../../../../kernel/euclid/facts.js';
import type { Sketch } from '../../../../kernel/euclid/gaps.js';
import { factsOf } from '../../../../kernel/euclid/statements.js';
import { reasonNamed } from '../../../../kernel/euclid/theorems.js';
import { figureWords } from '../../../../spec/proof/wording.js';
import { inWords } from '../phrases.js';

const nameOf = (reason = ''): string => reasonNamed(reason)?.name ?? reason;

function sizeOf(measure: string, { spots }: Sketch): string[] {
  const [a, b, c] = [...measure.replace('<', '')].map((point) => spots[point] as Spot | undefined);
  if (!/^(?:<[A-Z]{3}|[A-Z]{2})$/.test(measure) || !a || !b) return [];
  if (!c) return [`${measure} is ${Number(distance(a, b).toPrecision(3))}`];
  return [`∠${measure.slice(1)} is ${Math.round((Math.abs(turnAt(a, b, c)) * 180) / Math.PI)}°`];
}

export const PROOF_MARKING = {
  line: (statements: readonly Expr[], reason?: string): string =>
    `${statements.map(figureWords).join(' and ')}${reason ? ` (${nameOf(reason)})` : ''}`,
  hint: (reason: string): string => `${nameOf(reason)}: ${reasonNamed(reason)?.says}`,
  unread: 'This line could not be read as a statement about the figure.',
  unfinished: 'This is not yet what was asked for.',
  gap: 'This holds in the figure, but more steps are needed to show why.',
  unexplained: (by: string | undefined, isUnknown: boolean): string =>
    by
      ? `This follows${isUnknown ? ', though its reason was not understood' : ''}. The reason is: ${nameOf(by)}.`
      : 'This follows from what you already have.',
  notGiven: 'You called this given, but the problem does not say it. It has to be proved.',
  circular: 'You used the very theorem that is to be proved.',
  fallacy: (said?: string): string =>
    said === 'aaa'
      ? 'You took equal angles for congruence. One triangle may be an enlargement of the other.'
      : 'You used an angle that is not between the two sides. Two different triangles can have those parts.',
  wrongReason: (said?: string): string =>
    `You gave the wrong reason. The statement is true, but not by ${nameOf(said)}: ${reasonNamed(said ?? '')?.says ?? ''}`,
  lacking: (said: string, needs: readonly Expr[]): string =>
    `You skipped a step. ${nameOf(said)} also needs ${inWords(needs.map(figureWords))}.`,
  unjustified: (said?: string): string => `This does not follow from the lines above by ${nameOf(said)}.`,
  outOfOrder: 'You wrote the corners in the wrong order. Corners that match must stand in the same places.',
  isFalse: 'This is not true in the figure.',
  measured(statement: Expr, sketch: Sketch): string {
    const sizes = factsOf(statement)
      .flatMap(measuresIn)
      .flatMap((measure) => sizeOf(measure, sketch));
    return `In a figure that meets the givens, ${sizes.length > 0 ? inWords(sizes) : `${figureWords(statement)} fails`}.`;
  },
};
