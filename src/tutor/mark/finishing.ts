// Whether a right line is also the answer that was asked for.
import { call } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { gcdBig } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf } from '../../expr/walk.js';
import { bothSigns, isStatement } from '../../spec/statements.js';
import type { Form } from '../problem/demands.js';
import type { RewriteTask, Task } from '../problem/working.js';
import { factorise } from '../solve/algebra/factorise.js';
import { toPolynomial } from '../solve/algebra/polynomial.js';
import { baseAndExponent, factorsOf, isClosed, isSum, mentions, splitSign, termsOf } from '../solve/algebra/trees.js';
import { isLetter } from '../solve/equations/statements.js';
import type { Rest } from './judgement.js';
import { pathFrom } from './path.js';
import { isRoundedAsAsked } from './rounding.js';
import { isTrue } from './truth.js';

/** Whether the letter stands alone in every part of a line. */
export function isSolved(line: Expr, letter: string): boolean {
  if (line.kind === 'logic') return line.args.every((each) => isSolved(each, letter));
  if (line.kind !== 'relation') return line.kind === 'constant' && isStatement(line);
  const own = line.sides.filter((side) => mentions(side, letter));
  return own.length === 1 && isLetter(own[0] as Expr, letter);
}

/** What a solved line sets its letter against. */
export const valuesIn = (line: Expr, letter: string): Expr[] =>
  line.kind === 'logic'
    ? line.args.flatMap((each) => valuesIn(each, letter))
    : childrenOf(line).filter((side) => !isLetter(side, letter));

/** A number with nothing left to work out or cancel. */
function isPlainNumber(value: Expr): boolean {
  const size = value.kind === 'neg' ? value.arg : value;
  if (size.kind === 'sum') return size.terms.every(isPlainNumber) && approximate(size.terms[1] as Expr) < 1;
  if (size.kind !== 'quotient') return size.kind === 'number';
  const top = size === value && size.top.kind === 'neg' ? size.top.arg : size.top;
  if (size.style || top.kind !== 'number' || size.bottom.kind !== 'number') return false;
  const [a, b] = [top.value, size.bottom.value];
  return a.isInteger && b.isInteger && !b.isOne && gcdBig(a.top, b.top) === 1n;
}

/** How much is written: its numbers and letters, and how long the numbers are. */
function weightOf(expr: Expr): number {
  if (expr.kind === 'number') return 1 + Math.log10(Number(expr.value.top) + 1) / 100;
  const children = childrenOf(expr);
  const isDoubled = expr.kind === 'neg' && expr.arg.kind === 'neg';
  return children.length === 0
    ? 1
    : children.reduce((all, child) => all + weightOf(child), isDoubled || expr.kind === 'call' ? 1 : 0);
}

const hasBracket = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind !== 'quotient' && node.kind !== 'call' && childrenOf(node).some(isSum));

/** Whether the tutor could make it no simpler. Another order, or another way to write a fraction, is as good. */
export function isSimplest(expr: Expr, model?: Expr): boolean {
  if (literalValue(expr)) return isPlainNumber(expr);
  if (expr.kind === 'call' && expr.name === 'ratio' && isClosed(expr)) {
    const terms = expr.args.map((term) =>
      term.kind === 'number' && term.value.isInteger ? term.value.top : undefined,
    );
    return terms.every((term) => term !== undefined) && terms.reduce(gcdBig) === 1n;
  }
  return bothSigns(expr).every((each) => {
    if (literalValue(each)) return isPlainNumber(each);
    const best = model ?? pathFrom(each).at(-1)?.after ?? each;
    if (literalValue(best) || (hasBracket(each) && !hasBracket(best) && toPolynomial(each))) return false;
    const isTermwise =
      termsOf(each).length === toPolynomial(each)?.terms.length && termsOf(each).every((term) => isPlainTerm(term));
    const hasRootBelow = (value: Expr): boolean =>
      contains(value, (node) => node.kind === 'quotient' && contains(node.bottom, ({ kind }) => kind === 'call'));
    const hasNegativePower = (value: Expr): boolean =>
      contains(value, (node) => node.kind === 'power' && node.exponent.kind === 'neg');
    if ([hasRootBelow, hasNegativePower].some((has) => has(each) && !has(best))) return false;
    return isTermwise || weightOf(each) <= weightOf(best) + 1e-9 || pathFrom(each).length === 0;
  });
}

const isPlainTerm = (term: Expr): boolean =>
  literalValue(term) ? isPlainNumber(term) : weightOf(term) <= weightOf(toPolynomial(term)?.toExpr() ?? term) + 0.1;

/** Whether no factor, as it is written, can be split further. */
export function isFullyFactored(expr: Expr): boolean {
  const { body } = splitSign(expr);
  if (body.kind === 'quotient') return isFullyFactored(body.top) && isFullyFactored(body.bottom);
  return factorsOf(body).factors.every((written) => {
    const [base] = baseAndExponent(written);
    const polynomial = isSum(base) ? toPolynomial(base) : undefined;
    const found = polynomial && factorise(polynomial);
    if (!polynomial || !found) return true;
    const [only, more] = found.factors;
    const hasCommonNumber = found.constant.isInteger && !found.constant.abs().isOne;
    return (
      !more &&
      only?.multiplicity === 1 &&
      !hasCommonNumber &&
      termsOf(base).length === polynomial.terms.length &&
      !hasBracket(base)
    );
  });
}

const hasBar = (value: Expr): boolean => contains(value, ({ kind }) => kind === 'quotient');

function isScientific(value: Expr): boolean {
  const [size, tens, more] = factorsOf(value).factors;
  const leading = size ? approximate(size) : 0;
  return (
    !more &&
    size?.kind === 'number' &&
    leading >= 1 &&
    leading < 10 &&
    tens?.kind === 'power' &&
    approximate(tens.base) === 10
  );
}

/** The forms that a number can be seen to have. */
const HAS_FORM: Partial<Record<Form, (value: Expr) => boolean>> = {
  decimal: (value) => splitSign(value).body.kind === 'number',
  fraction: (value) =>
    isSimplest(value) &&
    !contains(value, (node) =>
      node.kind === 'sum' ? node.style === 'mixed' : node.kind === 'number' && !node.value.isInteger,
    ),
  'mixed-number': (value) =>
    isPlainNumber(value) &&
    (splitSign(value).body.kind === 'sum' || !hasBar(value) || Math.abs(approximate(value)) < 1),
  percent: (value) => value.kind === 'call' && value.name === 'percent' && isSimplest(value.args[0] as Expr),
  scientific: isScientific,
};

/** What is left to do with a value that has been found. */
export function restOfValue(value: Expr, { form, rounding }: Task, model?: Expr): Rest | undefined {
  if (rounding && isClosed(value) && form !== 'percent' && form !== 'scientific')
    return bothSigns(value).every((each) => isRoundedAsAsked(splitSign(each).body, rounding)) ? undefined : 'round';
  const hasForm = form && isClosed(value) ? HAS_FORM[form] : undefined;
  if (hasForm) return hasForm(value) ? undefined : 'form';
  if (model && isScientific(model) && (isScientific(value) || form === 'standard'))
    return isScientific(value) ? undefined : 'form';
  const isPercentage = value.kind === 'call' && value.name === 'percent' && isSimplest(value.args[0] as Expr);
  return isPercentage || isSimplest(value, model) ? undefined : 'simplify';
}

export function restOfRewriting(line: Expr, task: RewriteTask): Rest | undefined {
  const { aim, answer, expression, form } = task;
  if (aim === 'factor') return isFullyFactored(line) ? undefined : 'factor';
  if (form === 'vertex') return symbolsOf(line).length === 1 && hasOneLetter(line) ? undefined : 'form';
  const isFactoring = !aim && !isClosed(line) && hasBracket(line) && !hasBracket(expression) && !isSum(line);
  if (isFactoring && isFullyFactored(line)) return undefined;
  return isFactoring && isSimplest(expression) ? 'factor' : restOfValue(line, task, answer);
}

function hasOneLetter(expr: Expr): boolean {
  const count = (node: Expr): number =>
    childrenOf(node).reduce((all, child) => all + count(child), node.kind === 'symbol' ? 1 : 0);
  return count(expr) === 1;
}

/** An answer that is a whole number written as a product asks for its prime factors. */
export function restOfAnswer(result: Expr, answer: Expr, task: Task): Rest | undefined {
  const basesOf = (value: Expr): Expr[] => factorsOf(value).factors.map((each) => baseAndExponent(each)[0]);
  const isPrime = (base: Expr): boolean =>
    base.kind === 'number' && base.value.isInteger && isTrue(call('prime', base)) === true;
  if (literalValue(answer) || task.form || !basesOf(answer).every(isPrime)) return restOfValue(result, task);
  return basesOf(result).every(isPrime) ? undefined : 'factor';
}
