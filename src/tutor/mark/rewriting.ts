// Working in which every line has the value of the one above: arithmetic, fractions and expressions.
import { equation } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, mapChildren, sameTree, substitute, symbolsOf } from '../../expr/walk.js';
import { isStatement, linksOf } from '../../spec/statements.js';
import type { RewriteTask } from '../problem/working.js';
import { isClosed, nodesOf } from '../solve/algebra/trees.js';
import { isEquation, sidesOf } from '../solve/equations/statements.js';
import { judgeAlone, judgeValue, leewayIn, numbersIn } from './arithmetic.js';
import { diagnoseValue } from './diagnosis.js';
import { restOfRewriting } from './finishing.js';
import { type Context, type Judge, type Judgement, wrong } from './judgement.js';
import { roundedOtherwise } from './rounding.js';
import { sizeOf } from './slip-search.js';
import { sameValue } from './truth.js';

interface State {
  readonly line: Expr;
  /** The last line that was not rounded. */
  readonly exact: Expr;
  /** While sums are done on the side: the numbers of the line that they have not yet used, with their results. */
  readonly pool?: readonly number[];
  readonly result?: Expr;
}

function withPart(line: Expr, part: Expr, result: Expr): Expr {
  if (sameTree(line, part)) return result.kind === 'neg' ? { ...result, parens: true } : result;
  return mapChildren(line, (child) => withPart(child, part, result));
}

/** A true sum on the side takes the place of its part of the line, if it has one. */
function afterAside(state: State, part: Expr, result: Expr): State {
  const line = withPart(state.line, part, result);
  if (!sameTree(line, state.line)) return { line, exact: state.exact };
  const pool = [...(state.pool ?? numbersIn(state.line))];
  const used = numbersIn(part).map((each) => pool.includes(each) && pool.splice(pool.indexOf(each), 1));
  return {
    ...state,
    pool: [...pool, ...numbersIn(result)],
    result: pool.length === 0 && used.every(Boolean) ? result : undefined,
  };
}

export function rewritingJudge(task: RewriteTask): Judge<State> {
  const given = new Map(Object.entries(task.given ?? {}).map(([name, value]) => [name, { ...value, parens: true }]));
  const filled = (expr: Expr): Expr => substitute(expr, given);
  const start = filled(task.expression);
  const letters = symbolsOf(task.expression);

  function onward(state: State, line: Expr, context: Context): readonly [Judgement, State] {
    const leeway = leewayIn(context, task.rounding);
    const own = judgeValue(state.line, line, leeway, task.assume);
    const again =
      own.verdict === 'wrong' && state.exact !== state.line ? judgeValue(state.exact, line, leeway, task.assume) : own;
    const judged = again.verdict === 'follows' ? again : own;
    const isRepeat = judged.verdict === 'follows' && state.line !== start && sameTree(state.line, line);
    const isLonger =
      judged.verdict === 'follows' &&
      state.line !== start &&
      !restOfRewriting(state.line, task) &&
      sizeOf(line) > sizeOf(state.line) + 2;
    const remark =
      judged.remark ??
      (isRepeat && !context.cues.includes('answer') ? 'same-line' : isLonger ? 'no-nearer' : undefined);
    return [
      { ...judged, remark },
      { line, exact: remark === 'rounded' ? state.exact : line },
    ];
  }

  return {
    start: { line: start, exact: start },
    split(_, maths, { cues, later }) {
      if (cues.includes('may-be-note') && maths.kind === 'sum' && later.length > 0) return [];
      if (maths.kind === 'list' || maths.kind === 'logic') return [];
      if (maths.kind !== 'relation' || maths.ops.some((op) => op !== '=')) return [filled(maths)];
      // "A = …" names the value, and "x = 3" repeats what was given.
      const [first] = maths.sides as [Expr];
      const isName =
        first.kind === 'symbol' ? !letters.includes(first.name) : first.kind === 'call' && first.name.length === 1;
      if (first.kind === 'symbol' && cues.includes('let')) return [];
      return isName || cues.includes('continues')
        ? maths.sides.slice(isName ? 1 : 0).map(filled)
        : linksOf(filled(maths));
    },
    judge(state, line, context) {
      if (!isStatement(line)) return onward(state, line, context);
      const leeway = leewayIn(context, task.rounding);
      const [left, right] = isEquation(line) ? sidesOf(line) : [];
      if (!left || !right || context.cues.includes('check')) return [judgeAlone(line, context, leeway, 'check'), state];
      if (sameValue(state.line, left, task.assume)) {
        const [judged, next] = onward(
          { line: left, exact: sameTree(left, state.line) ? state.exact : left },
          right,
          context,
        );
        const { diagnosis, remark } = judged;
        const correction = diagnosis?.correction && equation(left, diagnosis.correction);
        return [
          diagnosis
            ? wrong(line, { ...diagnosis, correction })
            : { ...judged, line, remark: remark === 'rounded' ? remark : undefined },
          next,
        ];
      }
      const isPart = nodesOf(state.line, (node) => sameTree(node, left)).length > 0;
      const slipped = isPart || literalValue(left) || sizeOf(left) < 3 ? undefined : diagnoseValue(state.line, left);
      const isWhole =
        slipped?.slip && slipped.slip !== 'dropped-a-term' && slipped.slip !== 'dropped-the-letter' && !state.pool;
      if (isWhole) return [wrong(left, slipped), { line: right, exact: right }];
      const judged = judgeAlone(line, context, leeway, 'aside');
      return [judged, afterAside(state, left, right)];
    },
    end({ line, exact, result }) {
      const [asked] =
        (task.rounding &&
          !task.form &&
          !restOfRewriting(line, task) &&
          roundedOtherwise([line], [exact], task.rounding)) ||
        [];
      if (asked) return { diagnosis: { above: exact, correction: asked, isMisrounded: true }, at: exact };
      // Every number of the line has gone into this result, so it is meant as the answer.
      if (result && isClosed(line) && childrenOf(line).length > 0 && sameValue(line, result) === false)
        return { diagnosis: diagnoseValue(line, result), at: line };
      return { rest: restOfRewriting(result && sameValue(line, result) ? result : line, task), at: line };
    },
  };
}
