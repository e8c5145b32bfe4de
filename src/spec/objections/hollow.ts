import { not, relation } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Comparison, Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import type { Ledger, Place } from '../ledger.js';
import { assignmentOf } from '../problem.js';
import { endsOf, joinedBy, lineKey, linksOf } from '../statements.js';
import { doubts, setsAside } from './hedges.js';
import { mayBeAside, strayIn } from './working.js';

const MOST_ATOMS = 8;

/** A comparison as a fact and whether it is denied, so that `a >= b` and `a < b` are seen to be opposites. */
function atomOf(link: Expr): [key: string, isDenied: boolean] {
  if (link.kind !== 'relation') return [lineKey(link), false];
  const [[op], [left, right]] = [link.ops as [Comparison], link.sides as [Expr, Expr]];
  if (op === '!=') return [lineKey(relation(left, '=', right)), true];
  if (op === '>' || op === '<=') return [lineKey(relation(right, '<', left)), op === '<='];
  return op === '>=' ? [lineKey(relation(left, '<', right)), true] : [lineKey(link), false];
}

const leavesOf = (claim: Expr): Expr[] => (claim.kind === 'logic' ? claim.args.flatMap(leavesOf) : [claim]);

/** Whether a claim would hold whatever its comparisons said, as `P or not P` and `P and Q => P` do. */
export function isTautology(claim: Expr): boolean {
  if (claim.kind !== 'logic') return false;
  const atoms = new Map(leavesOf(claim).map((leaf) => [leaf, linksOf(leaf).map(atomOf)]));
  const keys = [...new Set([...atoms.values()].flat().map(([key]) => key))];
  const holds = (node: Expr, truths: number): boolean => {
    if (node.kind === 'constant') return node.name === 'true';
    if (node.kind !== 'logic')
      return (atoms.get(node) ?? []).every(
        ([key, isDenied]) => Boolean((truths >> keys.indexOf(key)) & 1) !== isDenied,
      );
    const parts = node.args.map((arg) => holds(arg, truths));
    if (node.op === 'and') return parts.every(Boolean);
    if (node.op === 'or') return parts.some(Boolean);
    if (node.op === 'not') return !parts[0];
    return node.op === 'iff' ? parts[0] === parts[1] : !parts[0] || Boolean(parts[1]);
  };
  return keys.length <= MOST_ATOMS && Array.from({ length: 2 ** keys.length }).every((_, at) => holds(claim, at));
}

function isProved(statement: Expr, ledger: Ledger, place: Pick<Place, 'moved'>): boolean {
  const isRefutable = (where: 'typical' | 'value'): boolean => ledger.seemsTo(false, statement, place, where);
  if (ledger.prover.premises.assumed.length === 0 && (isRefutable('typical') || isRefutable('value'))) return false;
  return ledger.check('', statement, place.moved).status === 'proved';
}

/** An option of an `or` that is carried by the others: it is never true, or one other is always true. */
function padding(claim: Expr, ledger: Ledger, place: Place): string | undefined {
  if (claim.kind !== 'logic') return undefined;
  if (claim.op === 'and') return claim.args.map((part) => padding(part, ledger, place)).find(Boolean);
  const options = joinedBy('or', endsOf(claim)?.[1] ?? claim);
  if (options.length < 2) return endsOf(claim) && padding(claim.args[1] as Expr, ledger, place);
  const sure = options.find((option) => isProved(option, ledger, place));
  if (sure) return `${pretty(sure)} always holds, so the rest of the "or" could say anything. Claim one thing.`;
  // After a hypothesis, a candidate that is later turned down is honest working.
  const idle = claim.op === 'or' ? options.find((option) => isProved(not(option), ledger, place)) : undefined;
  return idle && `${pretty(idle)} never holds. Leave it out of the "or".`;
}

/** `x = 0 => …` works something out at a point. */
const isTrial = (from: Expr): boolean =>
  joinedBy('and', from).every((part) => symbolsOf(part).length === 1 && assignmentOf(part));

/** Why a true claim would leave something false on the page, if it would. */
export function hollowness(claim: Expr, ledger: Ledger, place: Place): string | undefined {
  for (const { from, words, isRuledOut, standing } of ledger.lines.openings.get(claim) ?? []) {
    const isSolving = claim.kind === 'logic' && claim.op === 'iff';
    // An equation in a free letter may honestly turn out to have no solution.
    const isOpen = isSolving && symbolsOf(from).some((name) => !ledger.scene.fixes(name));
    // The verdict asks for more of a goal that stands alone: an example.
    const isJudgedLater = place.role === 'goal' && !ledger.question;
    const mayBeEmpty = !isRuledOut && !doubts(words) && !isOpen && !isJudgedLater;
    if (mayBeEmpty && (standing !== 'follows' || !ledger.premise) && isProved(not(from), ledger, place))
      return `Its hypothesis ${pretty(from)} never holds, so anything would follow. Mend it, or end the working in "false".`;
    const isExcused = isRuledOut || setsAside(words) || mayBeAside(from, ledger) || (!isSolving && isTrial(from));
    const stray = place.role === 'goal' || !isExcused ? strayIn(from, ledger) : undefined;
    if (stray)
      return `It starts from ${pretty(stray)}, which does not follow from the problem. Start from the line before, or say "suppose".`;
  }
  return padding(claim, ledger, place);
}

/** Whether a step's conclusion owes nothing to its hypothesis, because it is about fixed numbers or is `true`. */
export function isForegone(claim: Expr, ledger: Ledger): boolean {
  const to = claim.kind === 'logic' && claim.op === 'implies' ? claim.args[1] : undefined;
  return to !== undefined && symbolsOf(to).length === 0 && isProved(to, ledger, {});
}
