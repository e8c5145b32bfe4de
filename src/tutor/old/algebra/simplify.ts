import { call, neg, power, quotient, sum } from '../../../expr/build.js';
import { pretty, print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Verb } from '../request.js';
import { math } from '../wording.js';
import { collectedTerms, compareMonomials, readMonomial } from './monomial.js';
import {
  baseAndExponent,
  exponentOf,
  factorsOf,
  hasOutside,
  hasRoot,
  isClosed,
  isFraction,
  isOne,
  isSum,
  rootOf,
  signed,
  splitSign,
  termsOf,
} from './parts.js';
import { area, chips, pictureOf, UNKNOWN } from './pictures.js';
import { dividesByLetters, hasFractionalExponent, type Problem, settingFor } from './problem.js';
import { rewrite, type Stage } from './rewrite.js';
import type { Setting } from './rule.js';
import { isReady } from './rules/fractions.js';
import { RULES } from './rules/index.js';
import { rootAsPower } from './rules/radicals.js';
import {
  beginLesson,
  conditionsInWords,
  exclusions,
  hasHiddenZeros,
  tellCheck,
  tellExcluded,
  tellStages,
} from './telling.js';

const ORDERS: Partial<Record<Verb, string>> = {
  expand: 'Expand',
  add: 'Add',
  subtract: 'Subtract',
  multiply: 'Multiply',
  divide: 'Divide',
  evaluate: 'Work out',
  rationalize: 'Rationalise the denominator of',
  convert: 'Rewrite',
};

const KINDS = {
  roots: {
    aim: 'Put an expression with roots into its simplest form.',
    plan: 'In simplest form, nothing more can come out of a root and no root is left in a denominator.',
    done: 'Nothing more comes out of a root, and no like terms are left.',
  },
  fractions: {
    aim: 'Work with algebraic fractions as with fractions of numbers.',
    plan: 'Fractions with letters follow the same rules as fractions of numbers.',
    done: 'The top and the bottom have no factor in common.',
  },
  powers: {
    aim: 'Use the exponent laws, and see why they hold.',
    plan: 'An exponent counts factors, so the picture shows them one by one.',
    done: 'Each base appears once, with a positive exponent.',
  },
  terms: {
    aim: 'Remove brackets and combine like terms.',
    plan: 'The aim is a sum with no brackets and no like terms.',
    done: 'No two terms are alike, so they cannot be combined.',
  },
  division: {
    aim: 'Divide a polynomial by a single term.',
    plan: 'Think of a rectangle: its area and its height are known, and its width is wanted.',
    done: 'Every term has been divided.',
  },
} as const;

function kindOf(expr: Expr): keyof typeof KINDS {
  if (hasRoot(expr)) return 'roots';
  if (!hasOutside(expr, isSum)) return 'powers';
  return hasOutside(expr, isFraction) || dividesByLetters(expr) ? 'fractions' : 'terms';
}

const isChips = (picture: Expr): boolean => picture.kind === 'call' && picture.name === 'factorChips';

const hasRootBelow = (expr: Expr): boolean =>
  hasOutside(expr, (node) => node.kind === 'quotient' && hasRoot(node.bottom));

/** Whether the rules stopped because nothing is left to do, and not because they met something beyond them. */
function isFinished(expr: Expr, setting: Setting): boolean {
  const { body } = splitSign(expr);
  const isFlat =
    body.kind === 'quotient'
      ? [body.top, body.bottom].every(isReady)
      : collectedTerms(expr) || readMonomial(expr) || (setting.keepFactored && isReady(expr));
  const isStuck = (node: Expr): boolean => {
    const radicand = rootOf(node)?.radicand;
    if (radicand) return hasRoot(radicand) || hasOutside(radicand, (part) => part.kind === 'quotient');
    return (
      exponentOf(node)?.sign === -1 ||
      (node.kind === 'call' && (node.name !== 'abs' || childrenOf(node).some(isClosed)))
    );
  };
  return Boolean(isFlat) && !hasRootBelow(expr) && !contains(expr, isStuck);
}

/** The last touches that a request for standard or factored form asks for. */
function inFormAsked({ request }: Problem, result: Expr, setting: Setting): Stage[] | undefined {
  const { negative, body } = splitSign(result);
  const terms = collectedTerms(result);
  if (request.form === 'standard') {
    if (!terms) return readMonomial(result) && !isClosed(result) ? [] : undefined;
    const to = sum(...terms.toSorted(compareMonomials).map((term) => termsOf(result)[terms.indexOf(term)] as Expr));
    const text = 'In standard form the terms go from the highest power down.';
    return sameTree(to, result)
      ? []
      : [{ title: 'Put the terms in order', text, lines: [to], pictures: [pictureOf(to)] }];
  }
  if (request.form === 'factored') {
    const sides = (body.kind === 'quotient' ? [body.top, body.bottom] : [body]).map((side) =>
      setting.atoms.factorise(side),
    );
    const [top, bottom] = sides.map((side) => side && setting.atoms.write(side));
    if (!top || sides.includes(undefined)) return undefined;
    const to = signed(negative, bottom ? quotient(top, bottom) : top);
    return sameTree(to, result)
      ? []
      : [{ title: 'Factor', text: 'Write the result as a product.', lines: [to], pictures: [chips(to)] }];
  }
  if (request.form === 'rational-exponents' && isClosed(result)) {
    const below = body.kind === 'quotient' && isOne(body.top) && !negative ? body.bottom : undefined;
    if (!below) return body.kind === 'power' ? [] : undefined;
    const [base, exponent] = baseAndExponent(below);
    const to = power(base, neg(exponent));
    return [
      {
        title: 'Write it as one power',
        text: 'A reciprocal is a power with a negative exponent.',
        lines: [to],
        pictures: [chips(to)],
      },
    ];
  }
  const isMet =
    request.form === 'fraction'
      ? !isSum(result)
      : [undefined, 'simplest', 'exact', 'radical', 'rational-exponents', 'positive-exponents'].includes(request.form);
  return isMet ? [] : undefined;
}

function usesMethod({ request }: Problem, stages: readonly Stage[]): boolean {
  const hasStep = (title: RegExp): boolean => stages.some((stage) => title.test(stage.title));
  if (request.method === 'foil') return hasStep(/^First, Outer/);
  if (request.method === 'two-squares') return hasStep(/^A sum times a difference/);
  if (request.method === 'perfect-square') return hasStep(/^Square the bracket/);
  if (request.method === 'exponent-laws')
    return hasStep(/exponent|power|^Split the root|^Divide under|out of the root/i);
  if (request.method === 'common-denominator') return hasStep(/common denominator$/);
  if (request.method === 'factoring') return hasStep(/^(?:Factor|Take out)/);
  if (request.method === 'prime-factors') return hasStep(/^Find the perfect/);
  const drawsArea = stages.some(({ pictures }) =>
    pictures.some((each) => each.kind === 'call' && each.name === 'areaModel'),
  );
  return (request.method === 'distributing' || request.method === 'area-model') && drawsArea;
}

/** After a division term by term, the rectangle that it began with has its widths. */
function widthsFound(expr: Expr, result: Expr): Expr | undefined {
  const [areas, widths] = [expr.kind === 'quotient' ? termsOf(expr.top) : [], termsOf(result)];
  if (expr.kind !== 'quotient' || areas.length !== widths.length) return undefined;
  return area([{ ...expr.bottom, parens: false }], widths, (_, column) => areas[column] ?? UNKNOWN);
}

/** ∛(5y), which is wanted as (5y)^(1/3): no factor under the root has an exponent or a root of its own. */
function isBareRoot(expr: Expr): boolean {
  const root = rootOf(expr);
  const { negative, factors } = factorsOf(root?.radicand ?? expr);
  const isPlain = (factor: Expr): boolean =>
    factor.kind === 'symbol' || (factor.kind === 'number' && !factor.value.root(root?.index));
  return root !== undefined && !negative && factors.length > 1 && !isClosed(expr) && factors.every(isPlain);
}

/** Simplifies, expands or rationalises. With `termByTerm`, a sum over a single term is divided out. */
export function teachSimplifying(problem: Problem, termByTerm = false): MathSpec | undefined {
  const { expr, verb } = problem;
  const setting = settingFor(problem, termByTerm ? { combine: false, keepFactored: false } : {});
  const isRenamed = problem.request.form === 'rational-exponents' && isBareRoot(expr);
  const worked = rewrite(expr, isRenamed ? [rootAsPower] : RULES, setting);
  if (!worked || setting.atoms.gaveUp || !(isRenamed || isFinished(worked.result, setting))) return undefined;
  const touches = inFormAsked(problem, worked.result, setting);
  const stages = [...worked.stages, ...(touches ?? [])];
  const result = touches?.[0]?.lines[0] ?? worked.result;

  const order = (verb && ORDERS[verb]) ?? 'Simplify';
  const kind = KINDS[termByTerm ? 'division' : kindOf(expr)];
  const lesson = beginLesson(problem, {
    title: `${order} ${pretty(expr)}`,
    problem: call(verb === 'expand' ? 'expand' : 'simplify', expr),
    aim: kind.aim,
  });
  // A conjugate can be 0 where the problem itself has a value.
  if (hasRoot(expr) && contains(expr, isSum)) lesson.assume(...exclusions(problem, result));
  if (touches) lesson.honour('form');
  if (usesMethod(problem, stages)) lesson.honour('method');

  const excluded = exclusions(problem, expr, result);
  const isOwnStep = excluded.length > 0 && hasHiddenZeros(expr);

  const plan = contains(expr, hasFractionalExponent)
    ? 'Fractional exponents follow the same laws as whole ones.'
    : kind.plan;
  lesson.open({
    ask: `${order} ${math(expr)}.`,
    text: plan + conditionsInWords(problem, isOwnStep ? [] : excluded),
    picture: stages[0]?.opening ?? (stages[0]?.pictures.some(isChips) ? chips(expr) : pictureOf(expr)),
  });
  if (isOwnStep) tellExcluded(lesson, expr, excluded);
  tellStages(lesson, stages);
  const done = KINDS[termByTerm ? 'division' : kindOf(result)].done;
  if (stages.length === 0) {
    lesson.step({
      title: 'Nothing to simplify',
      text: `${literalValue(result) ? '' : done} This is already as simple as it gets.`.trim(),
      to: result,
    });
  } else if (print(lesson.line) !== print(result)) {
    lesson.step({ title: 'Tidy up', text: 'Leave out the brackets that are not needed.', to: result });
  }
  const last = stages.at(-1)?.pictures[0];
  const keepsArea = last?.kind === 'call' && last.name === 'areaModel';
  tellCheck(lesson, problem, expr, result, {
    text: `${stages.length > 0 ? 'The answer is' : 'It stays'} ${math(result)}.`,
    picture: keepsArea ? undefined : ((termByTerm ? widthsFound(expr, result) : undefined) ?? pictureOf(result)),
    decimals: setting.decimals,
  });
  return lesson.finish({ kind: isClosed(expr) ? 'value' : 'expression', values: [result] });
}
