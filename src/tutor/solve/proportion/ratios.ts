import { call, decimal, dividedBy, equation, list, num, quotient, sum } from '../../../expr/build.js';
import { gcdBig, lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { solveEvaluation } from '../numbers/evaluate.js';
import { blank, by, hasBar, placesOf, tenTo, to } from '../numbers/numerals.js';
import { withWholes } from '../numbers/wholes.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { areMixed, inOneUnit, valuesOf } from './amounts.js';

const MOST_TERMS = 5;
const ratio = (terms: readonly Expr[]): Expr => call('ratio', ...terms);

function makeTermOne(working: Working, values: readonly Rational[], one: 0 | 1): Expr[] {
  const [terms, size] = [values.map((value) => decimal(value)), values[one] as Rational];
  const scaled = values.map((value) => decimal(value.div(size)));
  const [factor, other, answer] = [decimal(size), terms[1 - one] as Expr, scaled[1 - one] as Expr];
  working
    .add(
      'make-term-one',
      { terms, scaled, one },
      {
        ...to(ratio(terms.map((term) => dividedBy(term, factor))), ratio(scaled)),
        ...blank(answer, dividedBy(other, factor)),
      },
    )
    .add('check-ratio', { factor }, { claims: [equation(by(answer, factor), other)] });
  return scaled;
}

function makeLowest(working: Working, wholes: readonly bigint[], scale: Rational): Expr[] {
  const common = wholes.reduce(gcdBig);
  const [terms, factor, lowest] = [wholes.map(num), num(common), wholes.map((whole) => num(whole / common))];
  if (!scale.isOne) working.add('make-terms-whole', { wholes, scale }, to(ratio(terms)));
  working.add(
    'largest-common-box',
    { wholes, common },
    { claims: [equation(call('gcd', ...terms), factor)], ...blank(factor, call('gcd', ...terms)) },
  );
  if (common > 1n)
    working
      .add(
        'count-common-boxes',
        { wholes, common },
        to(ratio(terms.map((term) => dividedBy(term, factor))), ratio(lowest)),
      )
      .add(
        'check-ratio',
        { factor },
        { claims: lowest.map((count, at) => equation(by(count, factor), terms[at] as Expr)) },
      );
  return lowest;
}

export function solveRatio({ ask, ...question }: Question<'ratio'>): Solved {
  const amounts = inOneUnit(ask.terms);
  if ('kind' in amounts) return amounts;
  const values = amounts.map(({ value }) => value);
  if (values.length > MOST_TERMS) return stuck('past-limit', { what: 'items', most: MOST_TERMS });
  if (values.length < 2 || values.some(({ sign }) => sign <= 0)) return stuck('needs-positive-amounts', {});
  const isMixed = areMixed(ask.terms);
  const terms = isMixed ? values.map((value) => decimal(value)) : ask.terms.map(({ value }) => value);
  if (ask.form === 'fraction' && terms.length === 2) {
    const expression = (terms.some(hasBar) ? dividedBy : quotient)(...(terms as [Expr, Expr]));
    const solved = solveEvaluation({ ...question, ask: { kind: 'evaluate', expression, form: 'fraction' } });
    return solved.kind === 'done' && isMixed ? { ...solved, conventions: [{ id: 'same-unit-first' }] } : solved;
  }
  const scale = terms.some(hasBar)
    ? Rational.of(values.map(({ bottom }) => bottom).reduce(lcmBig))
    : tenTo(Math.max(...values.map(placesOf)));
  const wholes = values.map((value) => value.mul(scale).top);
  const one = terms.length === 2 && ask.one ? (ask.one === 'first' ? 0 : 1) : undefined;
  const working = new Working(ratio(terms)).add('pose-ratio', {
    terms,
    wholes,
    one,
    unit: isMixed ? amounts[0]?.unit : undefined,
  });
  const answer = one === undefined ? makeLowest(working, wholes, scale) : makeTermOne(working, values, one);
  return working.done(call('simplify', working.start), { kind: 'ratio', values: answer });
}

export const solveSharing = ({ ask }: Question<'share'>): Solved =>
  withWholes(ask.parts, (...boxes) => {
    const amounts = valuesOf([ask.amount]);
    if ('kind' in amounts) return amounts;
    const [amount] = amounts;
    if (boxes.length > MOST_TERMS) return stuck('past-limit', { what: 'items', most: MOST_TERMS });
    if (amount?.value.sign !== 1 || boxes.length < 2) return stuck('needs-positive-amounts', {});
    const [added, count, whole] = [
      sum(...boxes.map(num)),
      boxes.reduce((all, part) => all + part),
      decimal(amount.value),
    ];
    const each = amount.value.div(Rational.of(count));
    const args = { boxes, names: ask.names, amount, each };
    const questions = boxes.map((part) => by(num(part), dividedBy(whole, added)));
    const [shares, split] = [boxes.map((part) => decimal(each.mul(Rational.of(part)))), dividedBy(whole, num(count))];
    return new Working(list(questions))
      .meet(...(ask.method === 'bar-model' ? (['method'] as const) : []))
      .add('pose-sharing', args)
      .add('count-all-boxes', args, { claims: [equation(added, num(count))], ...blank(num(count), added) })
      .add('find-one-box', args, { claims: [equation(split, decimal(each))], ...blank(decimal(each), split) })
      .add('fill-bars', args, {
        claims: boxes.map((part, at) => equation(by(num(part), decimal(each)), shares[at] as Expr)),
      })
      .add('check-shares', {}, { claims: [equation(sum(...shares), whole)] })
      .done(
        list(questions),
        { kind: 'list', values: shares, unit: amount.unit },
        questions.map((each, at) => equation(each, shares[at] as Expr)),
      );
  });
