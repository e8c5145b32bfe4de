import { and } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import { symbolsOf } from '../../expr/walk.js';
import { ifReadable } from '../faults.js';
import type { Ledger, Place } from '../ledger.js';
import { asSource, type Piece } from '../markup.js';
import { unproved } from '../outcome.js';
import { withLetters } from '../scene/evaluate.js';
import type { Letter } from '../scene/values.js';
import { joinedBy } from '../statements.js';
import { doubts } from './hedges.js';

/** What a problem says of letters that are on the figure must be able to hold there. */
export function figureReasons(letters: ReadonlyMap<string, Letter>, ledger: Ledger): string[] {
  const givens = ledger.premise && letters.size > 0 ? joinedBy('and', ledger.premise) : [];
  const drawn = symbolsOf(...givens).filter((name) => letters.has(name));
  if (drawn.length === 0) return [];
  const onFigure = and(...givens.map((given) => withLetters(given, letters)));
  const never = ifReadable(() => ledger.check('', { kind: 'logic', op: 'not', args: [onFigure] }));
  if (never?.status !== 'proved') return [];
  const labelled = `The figure labels ${drawn.join(', ')}, and ${pretty(and(...givens))} is never true of it.`;
  return [`${labelled} Draw it to the problem's measures, or use other letters.`];
}

const NAME = '(?:[Tt]riangles? |△|∆|Δ)?([A-Z]{3,4})';
const RELATED = new RegExp(
  String.raw`\b${NAME} ?(?:([∼~≅])|is (similar|congruent) to|and(?= ${NAME.replace('([', '(?:[')} are (similar|congruent))) ?${NAME}\b`,
  'g',
);

/** "ABC is similar to HAC" matches the corners in that order. */
export function checkCorrespondences(pieces: readonly Piece[], ledger: Ledger, place: Place): void {
  const text = asSource(pieces);
  if (!/similar|congruent|[∼~≅]/.test(text)) return;
  for (const sentence of text.split(/(?<=[.?!])\s+/).filter((each) => !doubts(each) && !each.endsWith('?'))) {
    for (const [written, first, sign, verb, adjective, second] of sentence.matchAll(RELATED)) {
      const source = `${verb ?? adjective ?? (sign === '≅' ? 'congruent' : 'similar')}(${first}, ${second})`;
      const isAngle = new RegExp(`(?:angles? |∠)${first}`, 'i').test(sentence.replace(/triangle/gi, ''));
      const outcome = isAngle
        ? undefined
        : ifReadable(() => ledger.check(source, ledger.scene.parse(source), place.moved));
      if (outcome?.status === 'refuted')
        ledger.record(place, written, unproved('It is false with the corners matched in that order.'));
    }
  }
}
