import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf, visit } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import { readCommand } from '../reading/command.js';
import type { Request, Topic, Verb } from '../request.js';
import { isStatement } from '../wording.js';
import { teachCommonFactor } from './common-factor.js';
import { teachCommonMultiple } from './common-multiple.js';
import { teachCompletingTheSquare, teachPerfectSquare } from './completing.js';
import { teachDivision, teachRemainder } from './division.js';
import { teachGivenFactor } from './factor/given-factor.js';
import { teachFactoring } from './factor/lesson.js';
import { teachIdentity } from './identity.js';
import { exponentOf, hasOutside, hasRoot, isClosed, isSum } from './parts.js';
import { rephrased, type Wanted } from './phrasings.js';
import { toPolynomial } from './polynomial.js';
import { basesUnderLaws, hasFractionalExponent, type Problem, readProblem, trialValues } from './problem.js';
import { radicandOf } from './signs.js';
import { teachSimplifying } from './simplify.js';
import { teachExcludedValues } from './undefined-at.js';

const SIMPLIFYING: readonly (Verb | undefined)[] = [
  undefined,
  'simplify',
  'expand',
  'add',
  'subtract',
  'multiply',
  'divide',
  'evaluate',
  'rationalize',
  'convert',
];
/** Past this a lesson could not be proved within the kernel's budget. */
const MOST_EXPONENT = 10_000;
const KNOWN_FUNCTIONS = ['sqrt', 'cbrt', 'root', 'abs'];

const isPlainAlgebra = (expr: Expr): boolean =>
  !contains(
    expr,
    (node) =>
      isStatement(node) ||
      node.kind === 'list' ||
      node.kind === 'text' ||
      (node.kind === 'constant' && node.name === 'infinity') ||
      (node.kind === 'call' && !KNOWN_FUNCTIONS.includes(node.name)),
  );

function teachExpression(problem: Problem): MathSpec | undefined {
  const { expr, verb, request } = problem;
  if (!isPlainAlgebra(expr) || (verb === 'convert' && !request.form)) return undefined;
  if (contains(expr, (node) => Math.abs(exponentOf(node)?.toNumber() ?? 0) > MOST_EXPONENT)) return undefined;
  if (!trialValues([expr], [...problem.given, ...problem.needed])) return undefined;
  if (!isClosed(expr) && (verb === 'factor' || (request.form === 'factored' && SIMPLIFYING.includes(verb)))) {
    const factored = teachFactoring(problem);
    if (factored || verb === 'factor') return factored;
  }
  return SIMPLIFYING.includes(verb) ? (teachDivision(problem) ?? teachSimplifying(problem)) : undefined;
}

/** Numbers only, but an exercise on roots or the exponent laws rather than on the order of operations. */
function isAboutPowersOrRoots(expr: Expr): boolean {
  if (contains(expr, hasFractionalExponent)) return true;
  if (hasRoot(expr)) return !hasOutside(expr, isSum) && !contains(expr, isSum);
  const isScientific = contains(
    expr,
    (node) =>
      node.kind === 'product' &&
      node.factors.some((factor) => factor.kind === 'number' && !factor.value.equals(TEN)) &&
      contains(node, isPowerOfTen),
  );
  if (hasOutside(expr, isSum) || isScientific) return false;
  return basesUnderLaws(expr).size > 0 || contains(expr, (node) => (exponentOf(node)?.toNumber() ?? 2) <= 1);
}

const TEN = Rational.of(10);
const isPowerOfTen = (node: Expr): boolean =>
  node.kind === 'power' && node.base.kind === 'number' && node.base.value.equals(TEN);

/** Comes before arithmetic, which would work 10²⁵/10⁵ out digit by digit. */
export const powersAndRoots: Topic = {
  name: 'powers and roots',
  teach(request: Request) {
    const [expr] = request.command?.maths ?? [];
    const problem = expr && isClosed(expr) && isAboutPowersOrRoots(expr) ? readProblem(request) : undefined;
    return problem && teachExpression(problem);
  },
};

/** Says why there is no answer, which is more use than "no lesson". */
function refuseIfNotReal({ expr, verb }: Problem): void {
  if (!SIMPLIFYING.includes(verb) || !isPlainAlgebra(expr)) return;
  const refuse = (part: Expr, why: string): never => {
    const written = pretty({ ...part, parens: false });
    throw new StepwiseError('declined', `${written} ${why}`, { notUnderstood: [written] });
  };
  visit(expr, (node) => {
    const radicand = radicandOf(node);
    if (radicand && isClosed(node) && approximate(radicand) < 0) {
      refuse(
        node,
        'is not a real number: no real number has a negative even power. The built-in tutor works with real numbers only.',
      );
    }
    if (node.kind === 'quotient' && toPolynomial(node.bottom)?.isZero)
      refuse(node, 'has no value: it divides by zero.');
  });
}

/** A lone `i` that is multiplied by itself or divided by is the imaginary unit. In `3i + 2i` it makes no difference. */
function refuseIfComplex({ expr, verb }: Problem): void {
  if (!SIMPLIFYING.includes(verb) || symbolsOf(expr).join() !== 'i' || (toPolynomial(expr)?.degree() ?? 2) < 2) return;
  throw new StepwiseError('declined', 'The built-in tutor works with real numbers only, and i looks imaginary here.', {
    notUnderstood: ['i'],
    hint: 'If i is an ordinary unknown, use another letter for it.',
  });
}

const IN_SURD_FORM =
  /^(?:write|express|simplify|expand(?: and simplify)?|rationali[sz]e(?: the denominator of)?) (.+?)[,.]? (?:(?:giv|leav)(?:e|ing) your answer )?in the form ([a-z] ?[-+] ?)?[a-z] ?(?:√|sqrt) ?\(?(\d+|[a-z])\)?(?:,? where [a-z](?:(?:,| and) [a-z])* (?:is an integer|are integers))?$/i;

/** "Write √45 in the form k√5" or "in the form a + b√2", if simplifying does give that form. */
function teachInSurdForm(request: Request): MathSpec | undefined {
  const [, body, whole, inside = ''] = IN_SURD_FORM.exec(request.text) ?? [];
  const command = body === undefined ? undefined : readCommand(`simplify ${body}`);
  const problem = command && readProblem({ ...request, command });
  const lesson = problem && teachExpression(problem);
  const surd = `\\d*√${/\d/.test(inside) ? inside : '\\d+'}`;
  const form = whole ? `\\d+ [−+] ${surd}|${surd} [−+] \\d+` : surd;
  return new RegExp(`^−?(?:${form})$`).test(lesson?.answer?.text ?? '') ? lesson : undefined;
}

/** "Write y = (x - 2)² + 3 in standard form" is about the right side. A line's forms are other things. */
function withRuleAlone(request: Request): Request {
  const { command, form } = request;
  const [line, more] = command?.maths ?? [];
  const [name, rule] = line?.kind === 'relation' && line.ops.join() === '=' && !more ? line.sides : [];
  const isRewriting =
    /^(?:expand|factor|complete-the-square)$/.test(command?.verb ?? '') ||
    (/^(?:standard|vertex|factored)$/.test(form ?? '') && SIMPLIFYING.includes(command?.verb));
  if (!command || !name || !rule || !isRewriting || !/^(?:y|[fgh]\(x\))$/.test(pretty(name))) return request;
  const isCurve = symbolsOf(rule).join() === 'x' && (toPolynomial(rule)?.degree() ?? 0) > 1;
  return isCurve ? { ...request, command: { ...command, maths: [rule] } } : request;
}

function dividesExactly(expr: Expr): boolean {
  const [top, bottom] = expr.kind === 'quotient' ? [expr.top, expr.bottom].map((side) => toPolynomial(side)) : [];
  return Boolean(top && bottom && !bottom.isZero && top.divideExactly(bottom));
}

const PARTIAL: Record<Wanted, (problem: Problem) => MathSpec | undefined> = {
  // With a remainder, "the quotient" would be only a part of what the lesson gives.
  quotient: (problem) => (dividesExactly(problem.expr) ? teachExpression(problem) : undefined),
  remainder: teachRemainder,
  divisibility: (problem) => teachRemainder(problem, true),
  'excluded-values': teachExcludedValues,
  domain: (problem) => teachExcludedValues(problem, true),
  square: teachPerfectSquare,
  'given-factor': teachGivenFactor,
  'common-factor': (problem) => teachFactoring(problem, true),
};

export const algebra: Topic = {
  name: 'algebra',
  teach(request: Request) {
    const plain = readProblem(withRuleAlone(request));
    const other = plain ? undefined : rephrased(request);
    const problem = plain ?? (other && readProblem(other.request));
    if (!problem) return teachInSurdForm(request) ?? teachCommonFactor(request) ?? teachCommonMultiple(request);
    const { expr, verb } = problem;
    if (other?.wanted) return isClosed(expr) ? undefined : PARTIAL[other.wanted](problem);
    if (verb === 'show' || (verb === 'check' && !isClosed(expr))) return teachIdentity(problem);
    const wantsSquare = request.form === 'vertex' || request.method === 'completing-the-square';
    if (verb === 'complete-the-square' || (wantsSquare && SIMPLIFYING.includes(verb)))
      return teachCompletingTheSquare(problem);
    refuseIfNotReal(problem);
    refuseIfComplex(problem);
    const isArithmetic =
      request.method !== 'common-denominator' &&
      isClosed(expr) &&
      !hasRoot(expr) &&
      !contains(expr, (node) => node.kind === 'power' || node.kind === 'constant');
    return isArithmetic || expr.kind === 'symbol' ? undefined : teachExpression(problem);
  },
};
