import { FALSE, relation, unbracketed, ZERO } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { rootOf } from '../../algebra/trees.js';
import type { RootOutcome } from '../ids.js';
import { isolateBlock } from '../isolate.js';
import { realRoots } from '../roots.js';
import { type Solving, slipping } from '../solving.js';
import { type Relation, relate, sidesOf } from '../statements.js';
import { radicalsIn } from './radical.js';

function outcomeOf(index: number, op: Comparison, sign: number): RootOutcome {
  if (index % 2 === 1) return 'raised';
  const isSettledBySign = sign < 0 || (sign === 0 && (op === '<' || op === '>='));
  if (op.startsWith('>')) return isSettledBySign ? 'wherever-defined' : 'raised';
  return isSettledBySign ? 'never' : 'raised-where-defined';
}

/** Gets the only root on its own, and compares what is under it instead. False unless a number is on the other side. */
export function undoRoot(solving: Solving): boolean {
  const { letter, notation, setting, view } = solving;
  const start = solving.line as Relation;
  const [target, another] = radicalsIn(start);
  const steps = target && !another ? isolateBlock(start, target, setting) : undefined;
  const line = (steps?.at(-1)?.after ?? start) as Relation;
  const [[root, bound], op] = [sidesOf(line), line.ops[0] as Comparison];
  const [parts, value] = [rootOf(root), toPolynomial(bound)?.value];
  const polynomial = parts && toPolynomial(parts.radicand);
  if (!steps || !parts || !polynomial || !value) return false;
  const { index } = parts;
  const [inside, raised] = [unbracketed(parts.radicand), notation.number(value.pow(index))];
  const outcome = outcomeOf(index, op, value.sign);
  const lines: Record<RootOutcome, Expr> = {
    raised: relation(inside, op, raised),
    'raised-where-defined': relate([ZERO, inside, raised], ['<=', op]),
    'wherever-defined': relation(inside, '>=', ZERO),
    never: FALSE,
  };
  solving.take(...steps).mark(...(realRoots(polynomial, letter) ?? []));
  const mistakes = slipping({
    'root-can-be-negative': value.sign < 0 && outcome === 'wherever-defined' && lines.raised,
  });
  solving.add('undo-root-in-inequality', { root, bound, index, outcome, view }, { after: lines[outcome], mistakes });
  return true;
}
