import { call, difference, equation, num, power, sum } from '../../../../expr/build.js';
import { pretty, print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, sameTree } from '../../../../expr/walk.js';
import type { MathSpec } from '../../../../spec/schema.js';
import type { LessonBuilder } from '../../lesson-builder.js';
import type { Method } from '../../request.js';
import { inWords, math } from '../../wording.js';
import { Atoms } from '../atoms.js';
import { factorise, termRoot } from '../factoring.js';
import { dotted, tidy } from '../parts.js';
import { area, chips, pictureOf, UNKNOWN } from '../pictures.js';
import { multiplyTerms, Polynomial, type Term, termDegree } from '../polynomial.js';
import type { Problem } from '../problem.js';
import { beginLesson, taskFor, tellCheck } from '../telling.js';
import { commonFactor, grouping } from './common.js';
import { type FactorMethod, type FactorMove, readPolynomial, type Split, type Terms, Writer } from './method.js';
import {
  byTrial,
  corners,
  cubes,
  differenceOfSquares,
  factorTheorem,
  hiddenSquares,
  perfectSquare,
} from './patterns.js';
import { type Bracket, type Product, readProduct, standsForBracket, withFactors, writeProduct } from './product.js';
import { discriminantOf, readQuadratic, trinomial } from './trinomials.js';

/** The step by which a lesson shows that it used a method. */
const METHOD_STEPS: Partial<Record<Method, RegExp>> = {
  grouping: /^Factor each/,
  'two-squares': /two squares$/,
  'perfect-square': /perfect square$/,
  'two-cubes': /two cubes$/,
  'trial-and-error': /^Try /,
  substitution: /Treat .* as one letter/,
};

const MOST_MOVES = 30;
const MOST_TASKS = 2;
const PATTERNS = [differenceOfSquares, cubes, perfectSquare];

const rewritten = (title: string, text: string, terms: Terms, writer: Writer): Split => ({
  moves: [{ title, text, to: writer.sum(terms), picture: pictureOf(writer.sum(terms)) }],
  factors: [terms],
});

const isReducible = (terms: Terms): boolean =>
  (factorise(Polynomial.of(terms))?.factors ?? []).reduce((count, each) => count + each.multiplicity, 0) > 1;

const collect: FactorMethod = (terms, writer) => {
  const collected = Polynomial.of(terms).terms;
  if (collected.length === terms.length) return undefined;
  return rewritten(
    'Combine like terms',
    'Collect the like terms first, to see what there is to factor.',
    collected,
    writer,
  );
};

/** A trinomial is factored from its highest power down, unless it is already in order of one of two letters. */
const reorder: FactorMethod = (terms, writer) => {
  const standard = Polynomial.of(terms).terms;
  const isUsable = readQuadratic(terms) && termDegree(terms[0] as Term) > 0;
  if (terms.length !== 3 || isUsable || sameTree(writer.sum(standard), writer.sum(terms))) return undefined;
  return rewritten('Put the terms in order', 'Write the terms from the highest power down.', standard, writer);
};

const positiveFirst: FactorMethod = ([first, second, more], writer) => {
  if (!first || !second || more || first.coefficient.sign > 0 || !differenceOfSquares([second, first], writer))
    return undefined;
  if (termDegree(first) > termDegree(second)) return undefined;
  return rewritten('Put the terms in order', 'Write the positive term first.', [second, first], writer);
};

const openBrackets: FactorMethod = (terms, writer) => {
  if (!Polynomial.of(terms).letters.some(standsForBracket)) return undefined;
  const opened = readPolynomial(writer.sum(terms))?.terms;
  return (
    opened && rewritten('Simplify inside', 'Multiply out the inner brackets and combine like terms.', opened, writer)
  );
};

function methodsFor(terms: Terms, writer: Writer, isFirst: boolean): FactorMethod[] {
  const isWhole = terms.every((term) => term.coefficient.isInteger);
  const isByTrinomial = writer.method === 'grouping' || writer.method === 'trial-and-error';
  const patterns = isByTrinomial ? [differenceOfSquares, cubes] : PATTERNS;
  if (!isReducible(terms)) return [collect, openBrackets, ...(isWhole || isFirst ? [commonFactor] : [])];
  // With fractions, x² − ¼ is a difference of squares before it is a multiple of ¼.
  const first = isWhole ? [positiveFirst, commonFactor] : [...patterns, commonFactor];
  return [...first, grouping, collect, ...patterns, reorder, trinomial, hiddenSquares, factorTheorem, byTrial];
}

function nextSplit(
  { brackets }: Product,
  writer: Writer,
  isFirst: boolean,
  only?: FactorMethod,
): [number, Split] | undefined {
  for (const [at, { terms }] of brackets.entries()) {
    for (const method of only ? [only] : methodsFor(terms, writer, isFirst)) {
      const split = method(terms, writer);
      if (split) return [at, split];
    }
  }
  return undefined;
}

/** The moves, each rewritten to be about the whole product. */
function factorFully(
  start: Product,
  writer: Writer,
  only?: FactorMethod,
): { moves: FactorMove[]; product: Product } | undefined {
  const moves: FactorMove[] = [];
  for (let product = start, rounds = 0; rounds < MOST_MOVES; rounds++) {
    const found = nextSplit(product, writer, moves.length === 0, only);
    if (!found) return { moves, product };
    const [at, split] = found;
    const [before, after] = [product, withFactors(product, at, split.factors)];
    const bracket = writer.sum((before.brackets[at] as Bracket).terms);
    const within = (part: Expr): Expr => writeProduct(before, writer, at, part);
    const isPart = !sameTree(within(bracket), bracket);
    const isSilent = split.moves.length === 1 && sameTree(within(bracket), writeProduct(after, writer));
    for (const [index, move] of isSilent ? [] : split.moves.entries()) {
      moves.push({
        ...move,
        text: isPart && index === 0 ? `Now look at ${math(bracket)}. ${move.text}` : move.text,
        via: move.via && within(move.via),
        to: index === split.moves.length - 1 ? writeProduct(after, writer) : within(move.to),
        question: move.question && { from: split.moves[index - 1]?.to ?? bracket, right: move.to, ...move.question },
      });
    }
    product = after;
  }
  return undefined;
}

/** Why a bracket cannot be factored further with whole numbers. */
function whyPrime(terms: Terms, writer: Writer): { text: string; claims?: Expr[]; picture?: Expr } {
  const shown = math(writer.sum(terms));
  const standard = Polynomial.of(terms).terms;
  const quadratic = readQuadratic(standard);
  if (quadratic) {
    const { a, b, c } = quadratic;
    const discriminant = difference(power(num(b), num(2)), dotted(num(4), num(a), num(c)));
    return {
      text: `To factor ${shown}, two whole numbers would have to multiply to ${math(num(a.mul(c)))} and add up to ${math(num(b))}. No pair does: that would need the discriminant, ${math(num(discriminantOf(quadratic)))}, to be a perfect square.`,
      claims: [equation(discriminant, num(discriminantOf(quadratic)))],
      picture: corners(writer.term(standard[0] as Term), writer.term(standard[2] as Term)),
    };
  }
  if (terms.length === 2 && terms.every((term) => termRoot(term, 2))) {
    return { text: `${shown} is a sum of squares, not a difference, and it does not factor.` };
  }
  return {
    text: `${shown} has no common factor, and it is no product of simpler polynomials with whole coefficients.`,
  };
}

/** With just two factors the best check is to multiply them back. */
function tellMultiplyingBack(
  lesson: LessonBuilder,
  { front, brackets }: Product,
  writer: Writer,
  start: Expr,
): boolean {
  const isUnit = front.coefficient.isOne && front.powers.size === 0;
  const [rows, columns, more] = [
    ...(isUnit ? [] : [[front]]),
    ...brackets.flatMap(({ terms, count }) => new Array<Terms>(Math.min(count, 3)).fill(terms)),
  ];
  if (!rows || !columns || more || !lesson.hasTask) return false;
  const cells = rows.flatMap((row) => columns.map((column) => multiplyTerms(row, column)));
  const spread = sum(...cells.map(writer.term));
  lesson.step({
    title: 'Check',
    text: `The answer is ${math(lesson.line)}. To check, multiply it back out: the cells add up to what we began with.`,
    claims: [equation(lesson.line, spread), ...(sameTree(spread, start) ? [] : [equation(spread, start)])],
    picture: writer.rectangle(rows, columns),
  });
  return true;
}

/** Factors completely over the rationals, or with `commonOnly` takes out just the greatest common factor. */
export function teachFactoring(problem: Problem, commonOnly = false): MathSpec | undefined {
  const { expr, request } = problem;
  const decimals = contains(expr, (node) => node.kind === 'number' && !node.value.isInteger);
  const writer = new Writer(new Atoms(), decimals, request.method);
  const start = readPolynomial(expr) && readProduct(expr, writer);
  const worked = start && factorFully(start, writer, commonOnly ? commonFactor : undefined);
  if (!worked?.product.brackets.every(({ terms }) => factorise(Polynomial.of(terms)))) return undefined;
  const { moves, product } = worked;
  const result = writeProduct(product, writer);

  const lesson = beginLesson(problem, {
    title: `Factor ${pretty(expr)}`,
    problem: call('factor', expr),
    aim: 'Write a polynomial as a product, seen as the sides of a rectangle.',
  });
  const sign = request.method && METHOD_STEPS[request.method];
  if (request.form === 'factored') lesson.honour('form');
  if (
    sign
      ? moves.some(({ title, text }) => sign.test(request.method === 'substitution' ? text : title))
      : ['factoring', 'area-model', 'distributing'].includes(request.method ?? '')
  )
    lesson.honour('method');
  lesson.open({
    ask: commonOnly ? `Take the greatest common factor out of ${math(expr)}.` : `Factor ${math(expr)}.`,
    text: 'To factor is to write it as a product. Think of it as the area of a rectangle, and look for the sides.',
    picture: moves[0]?.opening ?? area([UNKNOWN], [UNKNOWN], () => tidy(expr)) ?? pictureOf(expr),
  });
  let tasks = 0;
  for (const { title, text, via, to, picture, claims, question, task: own } of moves) {
    const task =
      tasks < MOST_TASKS
        ? (own ?? taskFor(lesson, question && { from: lesson.line, right: to, ...question }))
        : undefined;
    if (task) tasks++;
    lesson.step({ title, text, to: via ? [via, to] : to, claims, picture: picture ?? chips(to), task });
  }

  const stubborn = commonOnly ? [] : product.brackets.filter(({ terms }) => Polynomial.of(terms).degree() > 1);
  const isPrime =
    !commonOnly && product.brackets.length === 1 && sameTree(result, writer.sum(product.brackets[0]?.terms ?? []));
  const [reason] = (isPrime ? product.brackets : stubborn).map(({ terms }) => whyPrime(terms, writer));
  if (isPrime && reason) {
    lesson.step({ ...reason, title: 'It is prime', text: `${reason.text} So it is **prime**.`, to: result });
  } else if (reason) {
    const others = stubborn.slice(1).map(({ terms }) => math(writer.sum(terms)));
    const text = others.length > 0 ? `${reason.text} Nor does ${inWords(others, 'or')} factor.` : reason.text;
    lesson.step({ title: 'Nothing more factors', text, to: result, picture: chips(result) });
  } else if (moves.length === 0 || print(lesson.line) !== print(result)) {
    lesson.step({ title: 'Nothing more to take out', text: 'No bracket has a common factor left in it.', to: result });
  }
  if (isPrime || !tellMultiplyingBack(lesson, product, writer, tidy(expr))) {
    tellCheck(lesson, problem, expr, result, {
      text: `${isPrime ? 'It stays' : 'The answer is'} ${math(result)}.`,
      picture: isPrime ? undefined : chips(result),
      decimals,
    });
  }
  return lesson.finish({
    kind: 'expression',
    values: [result],
    text: isPrime ? `${pretty(result)} is prime: it does not factor` : undefined,
  });
}
