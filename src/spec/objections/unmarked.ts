import { approximate, clean } from '../../expr/numeric.js';
import type { Expr, RelationNode } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf, transform } from '../../expr/walk.js';
import { isAngular } from '../../kernel/geometry/angles.js';
import { ifReadable } from '../faults.js';
import type { Ledger, Place } from '../ledger.js';
import type { Piece } from '../markup.js';
import { unproved } from '../outcome.js';
import { linksOf } from '../statements.js';
import { supposes } from './hedges.js';
import { isAmong } from './lines.js';
import { type Run, runsIn } from './running-text.js';
import { mayBeAside, strayIn } from './working.js';

/** After these, the words before the maths are part of it: "20% of 50 + 10 = 20". */
const OPERATOR = /^(?:of|times|plus|minus|less|by|over|than|root|from|half|twice|double|negative|#|.*[\d%$£€].*)$/i;
const CONCLUDING =
  /^(?:so|that|then|thus|therefore|hence|because|since|why|get|gives?|leaves|is|solve|solution|answer)$/i;
/** Any other word after the maths may be part of it: "2 × 50 = 1 metre". */
const LINKING =
  /^(?:[.,;:!]?|and|or|so|because|since|which|then|for|as|is|but|here|too|holds|always|with|by|from|again)$/i;
const HINT = 'Mend it. If it is only supposed, or is a mistake on show, say so in the same sentence.';

const squeezed = (text: string): string => text.replace(/\s/g, '').replaceAll('−', '-');
const isSigned = (node: Expr): boolean => node.kind === 'call' && (node.name === 'degrees' || node.name === 'percent');
const isLone = (side: Expr): boolean => side.kind === 'symbol' || literalValue(side) !== undefined || isSigned(side);

/** Whether the maths is all of what the sentence compares. */
function standsAlone({ before, after, sentence }: Run, { sides: [first] }: RelationNode): boolean {
  if (!LINKING.test(after) || (OPERATOR.test(before) && !/^(?:a |visual )*proof of\b/i.test(sentence))) return false;
  if (first?.kind === 'symbol') return !/^(?:and|on|at|in|for|to|with|under)$/i.test(before);
  // In "the mean of 3 and 5 = 4" the 5 is not the left side.
  return before === '' || before === ':' || CONCLUDING.test(before) || !isLone(first as Expr);
}

/** Prose is allowed its habits: "1/3 = 0.33", "49 × 21 ≈ 1000", "180 − 50 = 130°" and "sin 30 = 0.5". */
function isLooselyTrue(link: Expr, ledger: Ledger, { moved }: Place): boolean {
  const sides = childrenOf(link).map((side) => {
    const { result } = ledger.scene.value('', side, moved);
    return result.kind === 'maths' ? result.expr : side;
  });
  const [left = Number.NaN, right = Number.NaN] = sides.map(ledger.prover.premises.estimate);
  const isNear = (a: number, b: number, room: number): boolean => Math.abs(a - b) <= room + 1e-9 * Math.abs(a);
  if (link.kind !== 'relation' || (link.ops[0] !== '=' && link.ops[0] !== '≈')) return false;
  if (link.ops[0] === '≈' && isNear(left, right, 0.2 * Math.abs(left))) return true;
  const isTrigonometry = (node: Expr): boolean => node.kind === 'call' && /^a?(sin|cos|tan)$/.test(node.name);
  if (symbolsOf(link).length === 0 && contains(link, isTrigonometry) && !contains(link, isSigned)) return true;
  const bare = childrenOf(transform(link, (node) => (isSigned(node) ? (childrenOf(node)[0] as Expr) : node)));
  const digits = bare[1]?.kind === 'neg' ? bare[1].arg : bare[1];
  const places = digits?.kind === 'number' ? (digits.text?.split('.')[1]?.length ?? 0) : 0;
  const scale = digits && sides[1] && right !== 0 ? Math.abs(right / approximate(digits)) : 1;
  const isExact = Number(left.toFixed(places + 1)) === clean(left) && scale === 1;
  if (places > 0 && !isExact && Math.abs(left - right) < scale * 10 ** -places) return true;
  if (contains(link, isSigned) && isNear(...(bare.map(ledger.prover.premises.estimate) as [number, number]), 0))
    return true;
  const inDegrees = sides.map((side, at) => (at === 0 ? left : right) * (isAngular(side) ? 180 / Math.PI : 1));
  return sides.filter(isAngular).length === 1 && isNear(...(inDegrees as [number, number]), 0);
}

/** Whether a comparison with letters is put forward as true, and is not a definition, a condition or a trial value. */
function isAsserted(link: Expr, run: Run, ledger: Ledger, place: Place): boolean {
  const isMeasure = ledger.scene.fixes;
  if (place.role === 'figure') return symbolsOf(link).every(isMeasure);
  const sides = childrenOf(link);
  if (link.kind !== 'relation' || link.ops[0] !== '=' || supposes(run.sentence) || sides.every(isLone)) return false;
  // "a + b = 7" may describe the figure as it starts.
  if (symbolsOf(link).every(isMeasure)) return !sides.some(literalValue) || !ledger.seemsTo(true, link, place, 'value');
  const letters = ledger.letters();
  const isFormula = (side: Expr): boolean => side.kind !== 'symbol' && symbolsOf(side).length > 0;
  return sides.every(isFormula) && symbolsOf(link).every((name) => letters.has(name));
}

/** "x = 1.41" may be an answer rounded, and "x = 30°" one with its unit. */
function givesAnswer(link: Expr, { answers }: Ledger): boolean {
  const stated =
    childrenOf(link)
      .map((side) => approximate(side))
      .find(Number.isFinite) ?? Number.NaN;
  const places = String(stated).split('.')[1]?.length ?? 0;
  const isNear = (answer: Expr): boolean => Math.abs(approximate(answer) - stated) < 10 ** -places;
  return contains(link, isSigned) || (places > 0 && answers.some(isNear));
}

function faultOf(link: Expr, run: Run, ledger: Ledger, place: Place): string | undefined {
  if (ledger.lines.isStated(link) || isAmong(link, place.lines)) return undefined;
  if (symbolsOf(link).length === 0 && approximate(link) === 1) return undefined;
  if (contains(link, (node) => node.kind === 'call' && node.name.length === 1)) return undefined;
  if (run.hasLetters && symbolsOf(link).length > 0) {
    const isPutForward = childrenOf(link).every(isLone)
      ? CONCLUDING.test(run.before) &&
        (run.before !== 'is' || /answer|solution|root/i.test(run.sentence)) &&
        !givesAnswer(link, ledger)
      : !contains(link, isSigned) && !mayBeAside(link, ledger);
    if (isPutForward && !supposes(run.sentence) && strayIn(link, ledger)) return 'It does not follow from the problem.';
    if (!isAsserted(link, run, ledger, place)) return undefined;
  }
  if (isLooselyTrue(link, ledger, place)) return undefined;
  const { status, explanation } = ledger.checkInPlace('', link, place);
  return status === 'refuted' ? explanation : undefined;
}

/**
 * Checks the comparisons that a text makes without `$` signs, as in "3 + 4 = 8" or "{a} × {b} = {a + b}". Where one
 * starts and ends is a guess, so it can keep the badge away but never refutes a lesson.
 */
export function checkUnmarked(pieces: readonly Piece[], ledger: Ledger, place: Place, original: string): void {
  const runs = runsIn(pieces, () => ledger.letters());
  if (runs.length === 0) return;
  const quotable = squeezed(original);
  for (const run of runs) {
    if (run.sentence.endsWith('?') || run.isDoubted || quotable.includes(squeezed(run.source))) continue;
    const fault = ifReadable(() => {
      const statement = ledger.scene.parse(run.source);
      if (statement.kind !== 'relation' || !standsAlone(run, statement) || /\d:\d\d/.test(run.source)) return undefined;
      return linksOf(statement)
        .map((link) => faultOf(link, run, ledger, place))
        .find(Boolean);
    });
    if (fault) ledger.record(place, run.source, unproved(`${fault} ${HINT}`));
  }
}
