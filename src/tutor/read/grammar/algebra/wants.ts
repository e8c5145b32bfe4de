import { call, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf, transform } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import type { Ask } from '../../../problem.js';
import { readDefinition, writtenOut } from '../../../solve/algebra/methods/functions.js';
import { isAlgebra } from '../../../solve/algebra/methods/scope.js';
import { toPolynomial } from '../../../solve/algebra/polynomial.js';
import { isRepeatedNumber } from '../../../solve/algebra/rewriting/setting.js';
import { isSineOrCosine } from '../../../solve/algebra/rewriting/trigonometry.js';
import { isClosed } from '../../../solve/algebra/trees.js';
import type { Scope, Want } from '../../meaning.js';

/** `x > 0`, `x >= 0` or `x != 3`. */
function isSideCondition(item: Expr): boolean {
  const [letter, bound, more] = item.kind === 'relation' ? item.sides : [];
  if (item.kind !== 'relation' || !bound || more) return false;
  return (
    item.ops[0] === '!=' ||
    (letter?.kind === 'symbol' && /^>=?$/.test(item.ops.join()) && (literalValue(bound)?.sign ?? -1) >= 0)
  );
}

/** The one piece of maths that an instruction works on, and the conditions on its letters. */
export function subjectOf({ maths }: Scope): { item: Expr; assuming?: readonly Expr[] } | undefined {
  const [item, more] = maths.length === 1 ? maths : maths.filter((each) => !isSideCondition(each));
  if (!item || more) return undefined;
  const assuming = maths.filter((each) => each !== item);
  if (assuming.length === 0) return { item };
  return symbolsOf(...assuming).every((name) => symbolsOf(item).includes(name)) ? { item, assuming } : undefined;
}

/** The right side of `y = …` or `f(x) = …`. */
export function ruleIn(item: Expr): Expr | undefined {
  const [name, value] = item.kind === 'relation' && item.ops.join() === '=' ? item.sides : [];
  const isY = name?.kind === 'symbol' && name.name === 'y' && value && !symbolsOf(value).includes('y');
  const definition = readDefinition(item);
  return isY ? value : definition?.input ? definition.value : undefined;
}

/** "Write y = (x - 2)² + 3 in standard form" is about the right side. A line's forms are other things. */
function curveIn(item: Expr): Expr | undefined {
  const rule = ruleIn(item);
  return rule && symbolsOf(rule).length === 1 && (toPolynomial(rule)?.degree() ?? 0) > 1 ? rule : undefined;
}

type Operand = { readonly expression: Expr; readonly assuming?: readonly Expr[] };

/** An instruction for one expression. `inStatement` finds it in a statement, where that can stand for one. */
export const onExpression = (
  id: string,
  ask: (operand: Operand, scope: Scope) => Ask | readonly Ask[] | false | undefined,
  inStatement: (item: Expr, scope: Scope) => Expr | undefined = curveIn,
): Want => ({
  id,
  uses: ['maths'],
  ask(scope) {
    const subject = subjectOf(scope);
    const expression = subject && (isStatement(subject.item) ? inStatement(subject.item, scope) : subject.item);
    return (expression && ask({ expression, assuming: subject.assuming }, scope)) || undefined;
  },
});

const general = (want: Want): Want => ({ ...want, isGeneral: true });
const QUADRATIC_FORMS = ['standard', 'vertex', 'factored'];

const simplifyingFor = (aim?: 'value'): Want =>
  onExpression(
    'simplify-algebra',
    (operand, { demands }) => {
      const isComplexFraction = demands.method === 'common-denominator' && operand.expression.kind === 'quotient';
      const isNumberForm =
        isClosed(operand.expression) && /decimal|percent|scientific|standard|mixed/.test(demands.form ?? '');
      const isPower = demands.form === 'rational-exponents' && isRepeatedNumber(operand.expression);
      return (
        (isComplexFraction || isPower || isAlgebra(operand.expression)) &&
        !isNumberForm && { kind: 'simplify', ...operand, aim }
      );
    },
    (item, { demands }) => (QUADRATIC_FORMS.includes(demands.form ?? '') ? curveIn(item) : undefined),
  );

/** `f(g(3))`, `(f + g)(x)` or `A - 2B`, among the definitions of their names. */
function applying({ maths }: Scope): Ask[] | undefined {
  // In "find R(x) = f(x) · g(x)" the name R only labels what is asked.
  const [first, ...others] = maths.flatMap((item) => readDefinition(item) ?? []);
  const isLabelled = first?.input && others.length === maths.length - 1 && writtenOut(first.value, others);
  const items = isLabelled ? maths.with(0, first.value) : maths;
  const definitions = items.filter(isStatement);
  const read = definitions.flatMap((statement) => readDefinition(statement) ?? []);
  const asked = items.filter((item) => !isStatement(item));
  const areKnown =
    read.length === definitions.length && asked.every((item) => item.kind !== 'symbol' && writtenOut(item, read));
  return asked.length > 0 && areKnown
    ? asked.map((expression) => ({ kind: 'simplify', expression, definitions }))
    : undefined;
}

function withFunctions(want: Want): Want {
  return general({ ...want, ask: (scope) => want.ask(scope) ?? applying(scope) });
}

export const simplifying = withFunctions(simplifyingFor());
/** "Work out 2⁷ · 2⁵" wants the number, however large. */
export const workingOut = withFunctions(simplifyingFor('value'));

export const dividing = general(
  onExpression(
    'divide-polynomials',
    (operand) =>
      operand.expression.kind === 'quotient' &&
      !isClosed(operand.expression) && { kind: 'divide-polynomials', ...operand },
  ),
);

export const expanding = onExpression(
  'expand',
  (operand) =>
    (isAlgebra(operand.expression) || contains(operand.expression, (node) => node.kind === 'power')) && {
      kind: 'expand',
      ...operand,
    },
);

export const factoring = general(
  onExpression('factor-polynomial', (operand) => !isClosed(operand.expression) && { kind: 'factor', ...operand }),
);

/** Nobody means `sin 30` in radians. */
const inDegrees = (node: Expr): Expr =>
  node.kind === 'call' &&
  /^(?:sin|cos|tan)$/.test(node.name) &&
  node.args[0]?.kind === 'number' &&
  node.args[0].value.toNumber() >= 15
    ? call(node.name, call('degrees', node.args[0]))
    : node;

export const showing = (isQuestion: boolean): Want => ({
  id: 'show',
  isGeneral: true,
  uses: ['maths'],
  ask(scope) {
    const { item, assuming } = subjectOf(scope) ?? {};
    const isIdentity = item?.kind === 'relation' && (!isQuestion || !isClosed(item));
    if (!isIdentity) return undefined;
    const statement = transform(item, inDegrees);
    const conventions = sameTree(statement, item) ? [] : [{ id: 'angle-in-degrees' }];
    return { kind: 'show', statement, assuming, conventions, ...(isQuestion && { isQuestion }) };
  },
});

/** Without "always", "is 2x + y = 3?" is about some values. Only what looks like an identity is taken to be about all. */
export const askingIfIdentity: Want = {
  ...showing(true),
  ask(scope) {
    const sides = childrenOf(subjectOf(scope)?.item ?? ZERO);
    const [left = [], right = []] = sides.map((side) => symbolsOf(side));
    const shareLetters =
      left.some((name) => right.includes(name)) || sides.some((side) => contains(side, isSineOrCosine));
    return shareLetters ? showing(true).ask(scope) : undefined;
  },
};
