import { unbracketed } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, symbolsOf } from '../../../../expr/walk.js';
import { isNumeral } from '../../../../spec/diagrams/operations.js';
import { isStatement } from '../../../../spec/statements.js';
import type { Ask } from '../../../problem.js';
import { isAlgebra } from '../../../solve/algebra/methods/scope.js';
import { withSpecialValues } from '../../../solve/geometry/special-values.js';
import type { Scope, Want } from '../../meaning.js';

const PLAIN_FUNCTIONS = /^(?:abs|percent|factorial|sqrt|cbrt|root|ln|log|exp)$/;

export const isNumber = (item: Expr): boolean =>
  !isStatement(item) &&
  symbolsOf(item).length === 0 &&
  !contains(item, (node) => node.kind === 'list' || (node.kind === 'call' && node.name === 'ratio'));

const isArithmetic = (item: Expr): boolean =>
  !contains(item, (node) => node.kind === 'call' && !PLAIN_FUNCTIONS.test(node.name));

function calculation({ maths: [expression, more], given, unknown, demands, isBare }: Scope): Ask | undefined {
  if (!expression || more) return undefined;
  const letters = symbolsOf(expression);
  if (Object.keys(given).length === 0) {
    if (
      !isNumber(expression) ||
      unknown ||
      (isBare && isNumeral(expression) && !contains(expression, ({ kind }) => kind === 'quotient'))
    )
      return undefined;
    // A ratio by itself has a lesson of its own.
    if (expression.kind !== 'call' && withSpecialValues(expression)) return { kind: 'evaluate', expression };
    // Roots and the laws of exponents are for simplifying, unless the answer is to be a number in some form.
    const isOwn =
      isArithmetic(expression) &&
      (!isAlgebra(expression) ||
        /decimal|percent|scientific|standard|mixed/.test(demands.form ?? '') ||
        demands.rounding);
    return isOwn ? { kind: 'evaluate', expression } : undefined;
  }
  if (contains(expression, (node) => node.kind === 'list' || (node.kind === 'call' && /^[fgh]$/.test(node.name))))
    return undefined;
  if (!isStatement(expression))
    return !unknown && letters.some((letter) => letter in given) ? { kind: 'evaluate', expression, given } : undefined;
  // A formula whose subject is all that is not given.
  const [name, rule, other] = expression.kind === 'relation' && expression.ops[0] === '=' ? expression.sides : [];
  const isFormula =
    name?.kind === 'symbol' && rule && !other && !(name.name in given) && (unknown ?? name.name) === name.name;
  const isFilled = rule && symbolsOf(rule).length > 0 && symbolsOf(rule).every((letter) => letter in given);
  return isFormula && isFilled ? { kind: 'evaluate', expression: rule, given, name: pretty(name) } : undefined;
}

/** Plain arithmetic, and any expression at given values. */
export const evaluating: Want = {
  id: 'evaluate',
  isGeneral: true,
  uses: ['maths', 'given', 'unknown'],
  ask: calculation,
};

/** `gcd(12, 18)` and `3/4 > 2/3`, which say themselves what is asked. */
export const judgingNumbers: Want = {
  id: 'judge-numbers',
  isGeneral: true,
  uses: ['maths'],
  ask({ maths: [item, more] }) {
    if (!item || more || !childrenOf(item).every(isNumber)) return undefined;
    if (item.kind === 'call' && /^(?:gcd|lcm)$/.test(item.name))
      return { kind: 'gcf-lcm', numbers: item.args, wanted: [item.name === 'gcd' ? 'GCF' : 'LCM'] };
    const [wanted, other] = item.kind === 'relation' ? item.ops : [];
    const isPlain = isArithmetic(item) && !isAlgebra(item);
    return wanted && wanted !== '≈' && wanted !== 'in' && !other && isPlain
      ? { kind: 'compare', numbers: childrenOf(item), wanted }
      : undefined;
  },
};

/** The numbers of a request, whether listed, in brackets or run together with spaces. */
export const numbersIn = ({ maths }: Scope): readonly Expr[] | undefined => {
  const items = maths.flatMap((item) => (item.kind === 'list' ? item.items : item)).map(unbracketed);
  return items.length > 0 && items.every(isNumber) ? items : undefined;
};
