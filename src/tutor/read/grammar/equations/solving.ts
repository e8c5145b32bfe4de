import { equation, num, power, product, relation, sum, symbol, ZERO } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf, transform } from '../../../../expr/walk.js';
import { isStatement, linesOf } from '../../../../spec/statements.js';
import type { Method } from '../../../problem/demands.js';
import type { AskOf } from '../../../problem.js';
import { expression, statement } from '../../maths/index.js';
import type { Construction, Meaning, Scope, Want } from '../../meaning.js';
import { anyOf, maybe } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { name, settingIn } from '../requests/givens.js';
import { verb } from '../requests/verbs.js';

const QUADRATIC_METHODS: readonly (Method | undefined)[] = [
  'quadratic-formula',
  'factoring',
  'completing-the-square',
  'square-roots',
];

const isEquality = (item: Expr): boolean => item.kind === 'relation' && item.ops[0] === '=';

/** The right side of `f(x) = …`, or of `y = …` if `takesY`. */
export function ruleIn(item: Expr, takesY = false): Expr | undefined {
  const [left, right, more] = isEquality(item) ? childrenOf(item) : [];
  if (!left || !right || more || symbolsOf(right).length === 0) return undefined;
  if (left.kind === 'symbol') return takesY && left.name === 'y' && !symbolsOf(right).includes('y') ? right : undefined;
  const [head, input] =
    left.kind === 'call' ? [symbol(left.name), left.args[0]] : left.kind === 'product' ? left.factors : [];
  const isCalled =
    input?.kind === 'symbol' &&
    (left.kind === 'call' || input.parens) &&
    head?.kind === 'symbol' &&
    head.name.length === 1;
  return isCalled && !symbolsOf(right).includes(head.name) ? right : undefined;
}

/** An expression, or the rule of a function, as the equation for its zeros. */
export function asEquation(item: Expr): Expr {
  const rule = ruleIn(item, true) ?? item;
  return isStatement(rule) ? rule : equation(rule, ZERO);
}

/** "If f(x) = 3x − 1, solve f(x) = 11": each rule takes the place of its name in what follows. */
function withRulesPut(statements: readonly Expr[]): readonly Expr[] {
  const at = statements.findIndex((item) => ruleIn(item));
  const [named, rule] = at < 0 ? [] : childrenOf(statements[at] as Expr);
  if (!named || !rule) return statements;
  const isUsed = (item: Expr): boolean => contains(item, (node) => sameTree(node, named));
  const rest = statements.toSpliced(at, 1);
  const put = (item: Expr): Expr => transform(item, (node) => (sameTree(node, named) ? rule : node));
  return rest.some(isUsed) ? withRulesPut(rest.map(put)) : [];
}

/** "sin 35 = x/12" is trigonometry's, where the angle is in degrees. */
const isOfTriangle = (item: Expr): boolean =>
  contains(item, (node) => node.kind === 'call' && /^(?:sin|cos|tan)$/.test(node.name) && symbolsOf(node).length === 0);

export function toSolve({ maths, unknown, given }: Scope, written = maths): AskOf<'solve'> | undefined {
  const statements = withRulesPut(written);
  const letters = symbolsOf(...statements).filter((letter) => !(letter in given));
  if (letters.length === 0 || !statements.every(isStatement) || statements.some(isOfTriangle)) return undefined;
  return { kind: 'solve', statements, unknown, given: Object.keys(given).length > 0 ? given : undefined };
}

const general = (id: string, ask: Want['ask']): Want => ({
  id,
  isGeneral: true,
  uses: ['maths', 'unknown', 'given'],
  ask,
});

export const solving = general('solve', (scope) => toSolve(scope));

/** "Solve x² − 4 by factoring". */
const solvingForZero = general('solve for zero', ({ maths, demands, unknown }) => {
  const [only, more] = maths;
  const isLeftSide = only && !more && !isStatement(only) && symbolsOf(only).length === 1;
  return isLeftSide && QUADRATIC_METHODS.includes(demands.method)
    ? { kind: 'solve', statements: maths, unknown }
    : undefined;
});

/** The formula can only solve, so it needs no more than a left side, or values for a, b and c. */
const byFormula = general('solve by the formula', (scope) => {
  const { a, b, c, ...others } = {
    ...scope.given,
    ...Object.fromEntries(scope.maths.map((item) => settingIn(item) ?? ['', item])),
  };
  if (!a || !b || !c || Object.keys(others).length > 0) return solvingForZero.ask(scope);
  const x = symbol('x');
  return { kind: 'solve', statements: [equation(sum(product(a, power(x, num(2))), product(b, x), c), ZERO)] };
});

/** "If 2x + 3 = 11, what is 4x + 1?" */
export const valueAtSolution: Want = {
  id: 'value at the solution',
  uses: ['maths'],
  ask({ maths, isBare }) {
    const [[value, more], statements] = [maths.filter((item) => !isStatement(item)), maths.filter(isStatement)];
    const letters = symbolsOf(...statements);
    const isAtEnd = value === maths[0] || value === maths.at(-1);
    if (isBare || !value || more || !isAtEnd || !statements.every(isEquality) || statements.every(settingIn))
      return undefined;
    const isFixed = symbolsOf(value).length > 0 && symbolsOf(value).every((letter) => letters.includes(letter));
    return isFixed && statements.length >= letters.length && value.kind !== 'list'
      ? { kind: 'solve', statements, value }
      : undefined;
  },
};

/** "Factor x² − 4 = 0", and "factorise x² − 4 and hence solve x² − 4 = 0". */
const solvingBy = (method: Method): Meaning => ({
  conventions: [{ id: 'solved-by-that-method' }],
  wants: [
    {
      id: `solve by ${method}`,
      uses: ['maths', 'unknown'],
      ask(scope) {
        const [line = ZERO, ...others] = scope.maths.toReversed();
        const isRepeated = others.every((item) => childrenOf(line).some((side) => sameTree(side, item)));
        const ask = isEquality(line) && isRepeated && symbolsOf(line).length === 1 ? toSolve(scope, [line]) : undefined;
        return (scope.demands.method ?? method) === method && ask ? { ...ask, method } : undefined;
      },
    },
  ],
});

/** The graph of an inequality in one letter is its solution on a number line. */
const graphingSolutions = general('graph solutions', (scope) => {
  const count = symbolsOf(...scope.maths).length;
  if (count === 1 && !scope.maths.flatMap(linesOf).some(isEquality)) return toSolve(scope);
  const ask = count === 2 && scope.maths.length === 2 && scope.maths.every(isEquality) ? toSolve(scope) : undefined;
  return ask && { method: 'graphing', ...scope.demands, ...ask };
});

const sign = lexicon<Comparison>({ '>': 'positive', '<': 'negative', '>=': '(nonnegative | non negative)' });

/** The statements, and one more on the sign of their only letter. */
function withSign(statements: readonly Expr[], op: Comparison | undefined): Expr[] | undefined {
  const [letter, other] = symbolsOf(...statements);
  return letter && !other ? [...statements, ...(op ? [relation(symbol(letter), op, ZERO)] : [])] : undefined;
}

function rootsWith(op?: Comparison, named?: string): Meaning {
  const ask: Want['ask'] = (scope) => {
    const statements = scope.maths.length === 1 ? withSign(scope.maths.map(asEquation), op) : undefined;
    return statements && isEquality(statements[0] as Expr) ? toSolve(scope, statements) : undefined;
  };
  return { unknown: named, wants: [{ id: 'roots', uses: ['maths', 'unknown'], ask }] };
}

const extreme = lexicon({
  smallest: 'smallest|least|lowest|minimum',
  largest: 'largest|greatest|biggest|highest|maximum',
});

const either = anyOf(extreme, lexicon({ smallest: 'smaller|lesser|lower', largest: 'larger|greater|bigger|higher' }));

function oneRoot(root: 'smallest' | 'largest'): Meaning {
  const ask: Want['ask'] = (scope) => {
    const own = scope.maths.length === 1 ? toSolve(scope, scope.maths.map(asEquation)) : undefined;
    return own?.statements.every(isEquality) ? { ...own, root } : undefined;
  };
  return { wants: [{ id: 'one root', uses: ['maths', 'unknown'], ask }] };
}

function inIntegers(
  op: Comparison | undefined,
  named: string | undefined,
  integers: AskOf<'solve'>['integers'] = 'all',
): Meaning {
  const ask: Want['ask'] = (scope) => {
    const statements = scope.maths.flatMap(linesOf).some(isEquality) ? undefined : withSign(scope.maths, op);
    const own = statements && toSolve(scope, statements);
    return own && { ...own, integers };
  };
  return { unknown: named, wants: [{ id: 'integer solutions', uses: ['maths', 'unknown'], ask }] };
}

export const solvingClauses = (): Construction[] => [
  verb.solve.means({ wants: [solvingForZero, solving] }),
  say`[use|using] [the] quadratic formula`.means({ wants: [byFormula], demands: { method: 'quadratic-formula' } }),
  say`use|using the formula ${statement}`.as((item) => (symbolsOf(item).length > 1 ? { maths: [item] } : undefined)),
  say`[find] all [real] numbers ${name}`.as((unknown) => ({ unknown, wants: [solving] })),
  verb.factor.means(solvingBy('factoring')),
  verb.completeSquare.means(solvingBy('completing-the-square')),
  verb.graph.means({ wants: [graphingSolutions] }),
  say`(when|where do|does | [the] [coordinates of the] [point~ of] intersection~ [point~] | point~ where|at [which] | intersect~|meet~|cross|crosses)`.means(
    {
      wants: [solving],
    },
  ),
  say`[all] [the] [real] root~|zero~|zeroes of|for|:`.means(rootsWith()),
  say`${sign} (solution~|root~|zero~ | value of)${maybe(name)}`.as(rootsWith),
  say`${either} [of the [two]] solution~|root~|zero~`.as(oneRoot),
  say`${expression} [is] ${sign}`.as((side, op) =>
    symbolsOf(side).length === 1 ? { maths: [relation(side, op, ZERO)] } : undefined,
  ),
  say`[list|what|which] [all] [of] [the] ${maybe(extreme)} [possible] ${maybe(sign)} integer~ [value~|solution~] [of] ${maybe(name)}`.as(
    (which, op, named) => inIntegers(op, named, which),
  ),
  say`${name} is a|an ${maybe(sign)} integer`.as((named, op) => inIntegers(op, named)),
  say`${name} ∈|\\in z|ℤ`.as((named) => inIntegers(undefined, named)),
];
