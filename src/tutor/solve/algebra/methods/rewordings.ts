import { bracketed, call, equation, list, num, power, unbracketed } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree } from '../../../../expr/walk.js';
import type { AskOf } from '../../../problem.js';
import { type Solved, stuck, Working } from '../../solution.js';
import { blank, move, stepOf } from '../move.js';
import { baseAndExponent, dotted, exponentOf, isClosed, isSum, rootOf } from '../trees.js';
import { spotCheck } from './spot-check.js';

const MOST_FACTORS = 12;
const LARGEST_RADICAND = 1e12;

const answered = (working: Working): Solved =>
  spotCheck(working, 'answer', []).done(call('simplify', working.start), {
    kind: isClosed(working.start) ? 'value' : 'expression',
    values: [working.line],
  });

/** x⁵ as x · x · x · x · x. Undefined for anything but one small power of a letter or a number. */
export function asRepeatedFactors(expr: Expr): Solved | undefined {
  const [[base], count] = [baseAndExponent(expr), exponentOf(expr)?.toNumber() ?? 0];
  if (
    !Number.isInteger(count) ||
    count < 2 ||
    count > MOST_FACTORS ||
    (base.kind !== 'symbol' && base.kind !== 'number')
  )
    return undefined;
  const written = move('power-as-factors', { count }, { to: dotted(...new Array(count).fill(base)) });
  return answered(
    new Working(expr)
      .add('pose-simplifying', { order: 'expand', subject: 'powers', given: [], excluded: [] })
      .take(stepOf(written, expr)),
  );
}

/** −3x is the product of −3 and x. */
function operandsOf(expr: Expr): { parts: readonly Expr[]; join(...parts: Expr[]): Expr } | undefined {
  const negated = expr.kind === 'neg' && expr.arg.kind === 'product' && !expr.arg.parens ? expr.arg.factors : undefined;
  const parts = negated?.with(0, { kind: 'neg', arg: negated[0] as Expr }) ?? childrenOf(expr);
  const guard = (part: Expr, at: number): Expr =>
    part.kind === 'neg' && (at > 0 || !isSum(expr)) ? bracketed(part) : part;
  // In a − b the minus sign is a subtraction, to which neither law applies.
  if (isSum(expr))
    return parts.every((part, at) => at === 0 || part.kind !== 'neg' || part.parens)
      ? { parts, join: (...terms) => ({ kind: 'sum', terms: terms.map(guard) }) }
      : undefined;
  return negated || expr.kind === 'product'
    ? { parts, join: (...factors) => ({ kind: 'product', factors: factors.map(guard), style: 'dot' }) }
    : undefined;
}

function rearranged(expr: Expr, law: AskOf<'rearrange'>['law']): Expr | undefined {
  const { parts: [left, right, more] = [], join } = operandsOf(expr) ?? {};
  if (!join || !left || !right || more) return undefined;
  if (law === 'commutative') return join(isSum(right) ? right : unbracketed(right), left);
  const [first, second] = [left, right].map((part) =>
    isSum(part) === isSum(expr) ? operandsOf(part)?.parts : undefined,
  );
  if (first?.length === 2 && !second) return join(first[0] as Expr, bracketed(join(first[1] as Expr, right)));
  return second?.length === 2 && !first ? join(bracketed(join(left, second[0] as Expr)), second[1] as Expr) : undefined;
}

/** The same sum or product in the other order, or with the other grouping. */
export function rearrange({ expression, law }: AskOf<'rearrange'>): Solved {
  const after = rearranged(expression, law);
  if (!after || sameTree(after, expression)) return stuck('untaught', { maths: [expression] });
  return answered(
    new Working(expression)
      .add('pose-rearranging', { law })
      .add('rearrange-by-law', { law, isSum: isSum(expression) }, { after }),
  );
}

/** The two whole numbers that a root lies between. */
export function bracketRoot({ expression }: AskOf<'estimate-root'>): Solved {
  const root = rootOf(expression);
  const value = root && literalValue(root.radicand);
  if (!root || value?.sign !== 1 || value.root(root.index)?.isInteger || value.toNumber() > LARGEST_RADICAND)
    return stuck('untaught', { maths: [expression] });
  const low = Math.floor(approximate(expression));
  const [ends, powers] = [
    [low, low + 1].map((end) => num(end)),
    [low, low + 1].map((end) => num(BigInt(end) ** BigInt(root.index))),
  ] as [[Expr, Expr], [Expr, Expr]];
  const raised = (at: 0 | 1): Expr => power(ends[at], num(root.index));
  const between = (sides: readonly [Expr, Expr], inner: Expr): Expr => ({
    kind: 'relation',
    ops: ['<', '<'],
    sides: [sides[0], inner, sides[1]],
  });
  const args = { ...root, ends, powers };
  return new Working(expression)
    .add('pose-root-estimate', args)
    .add('nearest-perfect-powers', args, {
      claims: [equation(raised(0), powers[0]), equation(raised(1), powers[1]), between(powers, root.radicand)],
      quiz: blank(powers[1], raised(1)),
    })
    .add('root-between', args, { claims: [between(ends, expression)] })
    .done(list([call('floor', expression), call('ceil', expression)]), { kind: 'list', values: ends }, [
      equation(call('floor', expression), ends[0]),
      equation(call('ceil', expression), ends[1]),
    ]);
}
