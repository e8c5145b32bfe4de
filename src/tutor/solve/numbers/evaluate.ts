import {
  bracketed,
  call,
  decimal,
  equation,
  num,
  PI,
  quotient,
  relation,
  sum,
  symbol,
  unbracketed,
} from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, mapChildren, sameTree, substitute, symbolsOf, transform } from '../../../expr/walk.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import type { Form } from '../../problem/demands.js';
import type { AskOf, Rounding } from '../../problem.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { simplestNumber } from '../algebra/surds.js';
import { hasDecimals, isClosed } from '../algebra/trees.js';
import { withSpecialValues } from '../geometry/special-values.js';
import { leadingPlace, roundingClaim, roundValue } from '../rounding.js';
import { type Question, type Result, type Solved, stuck, Working } from '../solution.js';
import { addCalculation, addCheck, asWalk, calculate } from './calculate.js';
import { confirmSimplest, toDecimal, toFraction, toMixed, toPercent, valueResult } from './forms.js';
import { amountOf, blank, ends, hasBar, hasMixed, isPercent, percent, tenTo, to } from './numerals.js';
import { scientificOf, solveScientific, toScientific, withScientificGrouped } from './scientific.js';

const LONGEST_NUMBER = 40;
const NUMBER_FORMS = new Set<Form | undefined>(['fraction', 'mixed-number', 'decimal', 'percent', 'scientific']);

/** `80 + 15%` means 92 on a calculator and 80.15 on paper. */
const addsPercentToNumber = (expr: Expr): boolean =>
  contains(expr, (node) => {
    const kinds = node.kind === 'sum' ? node.terms.map((term) => isPercent(term.kind === 'neg' ? term.arg : term)) : [];
    return kinds.includes(true) && kinds.includes(false) && !sameTree(childrenOf(node)[0] as Expr, num(1));
  });

/** Brings the latest line, a written number, into the form asked for or else the one that suits the question. */
function finishNumber(working: Working, question: Expr, form: Form | undefined, rounding?: Rounding): Result {
  const value = amountOf(working.line);
  if (NUMBER_FORMS.has(form) && (form !== 'scientific' || (ends(value) && !value.isZero))) working.meet('form');
  if (form === 'fraction') return toFraction(working);
  if (form === 'mixed-number') return toMixed(working);
  if (form === 'percent') return toPercent(working);
  if (form === 'decimal' || form === 'scientific' || !hasBar(working.line) || (ends(value) && hasDecimals(question))) {
    const result = toDecimal(working, rounding?.to === 'places' ? rounding.digits : 0);
    return form === 'scientific' && ends(value) && !value.isZero ? toScientific(working) : result;
  }
  const result = hasMixed(working.line) ? toMixed(working) : toFraction(working);
  if (hasMixed(question)) toMixed(working);
  return result;
}

/** The number between its two neighbours on the number line. */
function roundNumber(number: Expr, rounding: Rounding): Solved | undefined {
  const outcome = roundValue(number, rounding);
  if (!outcome || Math.abs(outcome.places) > 12) return undefined;
  const { places, rounded } = outcome;
  const [value, gap] = [amountOf(number), tenTo(-places)];
  const below = gap.mul(Rational.of(value.div(gap).floor()));
  const halfway = below.add(gap.div(Rational.of(2)));
  const [low, high, middle] = [decimal(below, places), decimal(below.add(gap), places), decimal(halfway)];
  const [side, claim] = [value.compare(halfway), roundingClaim(outcome)];
  return new Working(number)
    .meet('rounding')
    .add('pose-rounding', { low, high, rounding })
    .add(
      'find-neighbours',
      { low, high, gap: decimal(gap), rounding },
      { claims: [{ kind: 'relation', ops: ['<=', '<'], sides: [low, number, high] }] },
    )
    .add(
      'compare-with-halfway',
      { low, high, middle, side },
      { claims: [relation(number, side === 0 ? '=' : side < 0 ? '<' : '>', middle)] },
    )
    .add(
      'nearer-neighbour',
      { low, high, rounded, rounding },
      { claims: [claim], ...blank(rounded, call('round', number, num(places))) },
    )
    .done(
      call(rounding.to === 'places' ? 'round' : 'significant', number, num(rounding.digits)),
      valueResult(rounded),
      [claim],
    );
}

/** "Standard form" is scientific notation in the UK and an ordinary number in the US: take the one that changes something. */
function formFor({ form, rounding }: AskOf<'evaluate'>, expr: Expr): Form | undefined {
  const single = scientificOf(expr);
  if (form === 'standard') return single && leadingPlace(single.digits) === 0 ? 'decimal' : 'scientific';
  return NUMBER_FORMS.has(form)
    ? form
    : expr.kind === 'power' && scientificOf(expr.base) && !rounding
      ? 'scientific'
      : undefined;
}

function solveCalculation(ask: AskOf<'evaluate'>): Solved {
  const { expression, rounding, method, unit } = ask;
  const expr = withScientificGrouped(expression);
  const form = formFor(ask, expr);
  if (addsPercentToNumber(expr)) return stuck('percent-added-to-number', { maths: expr });
  if (rounding && form && form !== 'decimal' && form !== 'percent') return { kind: 'unmet', demands: ['form'] };
  const isRounding =
    rounding && !form && isNumeral(expr) && !hasBar(expr) && (rounding.unit ?? unit) === (unit ?? rounding.unit);
  const special = isRounding
    ? roundNumber(expr, rounding)
    : (!form || form === 'decimal' || form === 'scientific') &&
      solveScientific(expr, form, expression.kind === 'product');
  if (special) return special;
  const isDivision =
    expr.kind === 'quotient' && expr.style === 'obelus' && form !== 'fraction' && form !== 'mixed-number';
  const calculation = calculate(expr, hasDecimals(expr) || isDivision || unit !== undefined);
  if (calculation.kind === 'stuck') return calculation;
  const { end } = calculation;
  const isConversion = form !== undefined && (isNumeral(expr) || isPercent(expr));
  const working = new Working(expr).add('pose-calculation', { form, isConversion });
  if (
    method === 'order-of-operations' ||
    (method === 'number-line' && asWalk(expr)) ||
    (method === 'bar-model' && hasBar(expr) && calculation.stages.length <= 1)
  )
    working.meet('method');
  if (ask.form === 'positive-exponents') working.meet('form');
  if (isConversion && isPercent(expr))
    working.add(
      'out-of-a-hundred',
      {},
      { ...to(quotient(childrenOf(expr)[0] as Expr, num(100)), end), ...blank(end, expr) },
    );
  else addCalculation(working, calculation);
  if (!isNumeral(end)) {
    const isRoundable = rounding && form !== 'percent' && Number.isFinite(approximate(end));
    return isRoundable ? working.meet('form').done(expr, valueResult(end)) : stuck('untaught', { maths: [expr] });
  }
  const result = finishNumber(working, expr, form, rounding);
  if (working.steps.length === 1) confirmSimplest(working);
  if (form !== 'percent' && form !== 'scientific') addCheck(working, calculation);
  return working.done(
    form === 'percent' ? call('find', symbol('p'), equation(percent(symbol('p')), expr)) : expr,
    result,
  );
}

/** Puts the values in, in brackets wherever a sign or a neighbour could be misread. */
export function putIn(expr: Expr, given: Readonly<Record<string, Expr>>, parent?: Expr, at = 0): Expr {
  const value = expr.kind === 'symbol' && Object.hasOwn(given, expr.name) ? given[expr.name] : undefined;
  if (!value) return mapChildren(expr, (child, place) => putIn(child, given, expr, place));
  const standsAlone =
    !parent ||
    parent.kind === 'call' ||
    parent.kind === 'relation' ||
    (parent.kind === 'quotient' && !parent.style) ||
    (parent.kind === 'power' && at === 1) ||
    (parent.kind === 'sum' && at === 0);
  const isImplicitFactor = parent?.kind === 'product' && !parent.style && at > 0;
  return !standsAlone && (value.kind === 'neg' || isImplicitFactor || !isNumeral(value))
    ? bracketed(value)
    : unbracketed(value);
}

/** The simplest way to write what arithmetic leaves behind: roots and π, or a polynomial in letters. */
function tidied(expr: Expr): Expr | undefined {
  if (isClosed(expr)) return simplestNumber(expr, { decimals: hasDecimals(expr) });
  const polynomial = toPolynomial(transform(expr, (node) => (sameTree(node, PI) ? symbol('Pi') : node)));
  return polynomial && substitute(polynomial.toExpr(), new Map([['Pi', PI]]));
}

function solveAtValues({ expression, given = {}, name, form, method, rounding }: AskOf<'evaluate'>): Solved {
  const used = Object.entries(given).filter(([letter]) => symbolsOf(expression).includes(letter));
  const settings = used.map(([letter, value]) => equation(symbol(letter), value));
  const start = putIn(expression, given);
  const calculation = calculate(start);
  if (calculation.kind === 'stuck') return calculation;
  if (form === 'percent') return { kind: 'unmet', demands: ['form'] };
  const working = new Working(start).add('pose-evaluation', { expression, settings, name }).add('put-values-in', {});
  if (method === 'substitution' || method === 'order-of-operations') working.meet('method');
  if (form === 'in-terms-of-pi' || form === 'radical') working.meet('form');
  addCalculation(working, calculation, false);
  const isNumber = isNumeral(calculation.end);
  const rest = isNumber ? working.line : tidied(calculation.end);
  if (!rest && !(rounding && Number.isFinite(approximate(calculation.end))))
    return stuck('untaught', { maths: [start] });
  if (rest && !sameTree(rest, working.line)) working.add('tidy-number', {}, to(rest));
  const result = isNumber ? finishNumber(working, start, form, rounding) : valueResult(working.line);
  addCheck(working, calculation);
  return working.done(call('evaluate', expression, ...settings), {
    ...result,
    kind: isClosed(working.line) ? 'value' : 'expression',
  });
}

function solveAtSpecialAngles({ expression, form }: AskOf<'evaluate'>): Solved | undefined {
  const special = withSpecialValues(expression);
  if (!special) return undefined;
  const start = putIn(special.lettered, special.given);
  const calculation = calculate(start);
  if (calculation.kind === 'stuck') return calculation;
  const working = new Working(expression)
    .add('pose-special-angles', {})
    .add('recall-ratios', {}, { claims: special.recalled });
  working.add('put-ratios-in', {}, to(start));
  addCalculation(working, calculation, false);
  const rest = tidied(working.line);
  if (!rest || !Number.isFinite(approximate(start))) return stuck('untaught', { maths: [expression] });
  const termByTerm =
    working.line.kind === 'sum' ? sum(...working.line.terms.map((term) => tidied(term) ?? term)) : rest;
  const via = [rest, working.line].some((line) => sameTree(line, termByTerm)) ? [] : [termByTerm];
  if (!sameTree(rest, working.line)) working.add('tidy-number', {}, to(...via, rest));
  if (form === 'exact' || form === 'radical') working.meet('form');
  return working.done(expression, valueResult(working.line));
}

export function solveEvaluation({ ask }: Question<'evaluate'>): Solved {
  const isLong = (node: Expr): boolean =>
    node.kind === 'number' && !/e/i.test(node.text ?? '') && (node.value.toDecimal()?.length ?? 0) > LONGEST_NUMBER;
  if ([ask.expression, ...Object.values(ask.given ?? {})].some((each) => contains(each, isLong)))
    return stuck('past-limit', { what: 'length', most: LONGEST_NUMBER });
  if (isClosed(ask.expression)) return solveAtSpecialAngles(ask) ?? solveCalculation(ask);
  const isGiven = symbolsOf(ask.expression).some((letter) => Object.hasOwn(ask.given ?? {}, letter));
  return isGiven ? solveAtValues(ask) : stuck('untaught', { maths: [ask.expression] });
}
