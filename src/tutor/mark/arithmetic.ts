// A calculation or an identity that must be true by itself, such as a check or a sum done on the side.
import { equation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, sameTree } from '../../expr/walk.js';
import { linksOf } from '../../spec/statements.js';
import { nodesOf } from '../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../solve/equations/statements.js';
import { diagnoseValue } from './diagnosis.js';
import { type Context, follows, type Judgement, type Remark, undecided, wrong } from './judgement.js';
import { fitsRounded, type Leeway } from './rounding.js';
import { isTrue, sameValue } from './truth.js';

export const numbersIn = (expr: Expr): number[] =>
  nodesOf(expr, ({ kind }) => kind === 'number').map((each) => approximate(each));

export const leewayIn = ({ cues }: Context, isAsked: unknown): Leeway =>
  isAsked || cues.includes('rounded') ? 'said' : 'unsaid';

/** The number that a calculation starts from. */
const leadOf = (expr: Expr): Expr =>
  literalValue(expr) && expr.kind !== 'quotient'
    ? expr
    : childrenOf(expr)[0]
      ? leadOf(childrenOf(expr)[0] as Expr)
      : expr;

/** Judges `line` as the same value as `above`. */
export function judgeValue(above: Expr, line: Expr, leeway: Leeway, assume: readonly Expr[] = []): Judgement {
  const same = (a: Expr, b: Expr): boolean | undefined => sameValue(a, b, assume);
  const isSame = same(above, line);
  if (isSame) return follows(line);
  if (fitsRounded(above, line, leeway, same)) return follows(line, 'rounded');
  if (isSame === undefined && isTrue({ kind: 'call', name: 'defined', args: [line] }) !== false) return undecided(line);
  const lead = leadOf(line);
  // "3 + 4 = 7 × 2" gives the result, and goes straight on with it.
  const runsOn =
    lead !== line && !literalValue(line) && !sameTree(lead, above) && literalValue(lead) && same(above, lead);
  return wrong(
    line,
    runsOn ? { ...diagnoseValue(above, line), slip: 'ran-on-after-equals' } : diagnoseValue(above, line),
  );
}

/** Judges a statement with nothing above it. One that the pupil says is false is right if it is false. */
export function judgeAlone(claim: Expr, context: Context, leeway: Leeway, remark?: Remark): Judgement {
  if (context.cues.includes('rejected') && isTrue(claim) !== true) return follows(claim, remark);
  for (const link of linksOf(claim)) {
    if (isEquation(link)) {
      const [left, right] = sidesOf(link);
      const judged = judgeValue(left, right, leeway);
      if (judged.verdict === 'follows' || (judged.verdict === 'wrong' && fitsRounded(right, left, leeway, sameValue)))
        continue;
      const { diagnosis } = judged;
      const correction = diagnosis?.correction && equation(left, diagnosis.correction);
      return diagnosis ? wrong(link, { ...diagnosis, correction }) : undecided(claim);
    }
    const holds = isTrue(link);
    if (!holds) return holds === false ? wrong(link, {}) : undecided(claim);
  }
  return follows(claim, remark);
}
