import {
  and,
  bracketed,
  call,
  equation,
  iff,
  implies,
  list,
  neg,
  num,
  ONE,
  quotient,
  relation,
  sum,
  symbol,
  tuple,
  ZERO,
} from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree, symbolsOf } from '../../../../expr/walk.js';
import { hasDecimals, put } from '../../algebra/trees.js';
import { type Question, type Solved, stuck, Working } from '../../solution.js';
import { Notation } from '../notation.js';
import { discriminantOf, quadraticOf, realRoots } from '../roots.js';
import { equate, gapOf, isEquation, oneOf } from '../statements.js';
import { worked } from '../truth.js';
import { countByAnswering } from './questions.js';

const combine = (property: string, ...parts: Expr[]): Expr =>
  property === 'sum' ? sum(...parts) : { kind: 'product', factors: parts, style: 'dot' };

/** What the coefficients of a quadratic tell: its discriminant, and the number, sum or product of its real roots. */
export function describeSolutions(question: Question<'describe-solutions'>): Solved {
  const { statements, wanted } = question.ask;
  const isCounted = wanted.every((property) => property === 'count' || property === 'class');
  if (isCounted && statements.every((each) => isEquation(each) && (gapOf(each)?.degree() ?? 2) <= 1))
    return countByAnswering(question);
  const [[line, more], [letter, another]] = [statements, symbolsOf(...statements)];
  const gap = line && isEquation(line) && !more && !another ? gapOf(line) : undefined;
  const roots = letter && gap?.degree() === 2 ? realRoots(gap, letter) : undefined;
  const isForRoots = wanted.every((property) => property === 'sum' || property === 'product');
  const isForSign = wanted.every((property) => property === 'count' || property === 'discriminant');
  // Books differ on whether a repeated root is counted twice in a sum.
  if (!line || !letter || !gap || !roots || !(isForRoots ? roots.length === 2 : isForSign) || wanted.length === 0)
    return stuck('untaught', { maths: statements });
  const notation = new Notation(hasDecimals(line));
  const quadratic = quadraticOf(gap, letter);
  const [a, b, c] = [quadratic.a, quadratic.b, quadratic.c].map((value) => notation.number(value)) as [
    Expr,
    Expr,
    Expr,
  ];
  const [coefficients, standard] = [[a, b, c] as const, equate(notation.expression(gap), ZERO)];
  const view = { letter, landmarks: [num(quadratic.centre), ...roots], excluded: [] };
  const working = new Working(line)
    .add('pose-quadratic-question', { wanted })
    .add('read-off-coefficients', { coefficients, isForRoots, view }, { after: standard });
  const found = (isForRoots ? wanted : (['discriminant'] as const)).map((property) => {
    const equals = property === 'discriminant' ? discriminantOf(a, b, c) : quotient(property === 'sum' ? neg(b) : c, a);
    const value = worked(equals, notation.decimals);
    const detail = {
      claims: sameTree(equals, value) ? [] : [equation(equals, value)],
      quiz: { kind: 'blank', answer: value, equals },
    } as const;
    working.add('work-out-property', { property, coefficients, value }, detail);
    return { property, equals, value };
  });
  const solved = iff(line, oneOf(letter, roots));
  const [{ equals, value }] = found as [(typeof found)[number]];
  const values = isForRoots
    ? found.map((each) => each.value)
    : wanted.map((each) => (each === 'count' ? num(roots.length) : value));
  const result = { kind: values.length > 1 ? 'list' : 'value', values } as const;
  if (!isForRoots) {
    const asked = wanted.map((each) => (each === 'count' ? sum(call('sign', equals), ONE) : equals));
    return working
      .add('read-discriminant-sign', { value, count: roots.length, view })
      .add('check-by-solving', { roots, values, wanted, view }, { claims: [solved] })
      .done(asked.length > 1 ? list(asked) : (asked[0] as Expr), result, [equation(equals, value)]);
  }
  const [p, q] = [symbol('p'), symbol('q')];
  const givens = [put(standard, letter, p), put(standard, letter, q), relation(p, '<', q)];
  const facts = (...parts: Expr[]): Expr[] =>
    found.map((each) => equation(combine(each.property, ...parts), each.value));
  const asked = wanted.map((property) => combine(property, p, q));
  const claims = [solved, ...facts(...roots.map((root) => (root.kind === 'sum' ? bracketed(root) : root)))];
  return working
    .add('check-by-solving', { roots, values, wanted, view }, { claims })
    .done(call('find', asked.length > 1 ? tuple(...asked) : (asked[0] as Expr), ...givens), result, [
      implies(and(...givens), and(...facts(p, q))),
    ]);
}
