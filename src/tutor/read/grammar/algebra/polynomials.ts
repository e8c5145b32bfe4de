import { quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import type { AskOf } from '../../../problem.js';
import type { Common, Feature } from '../../../solve/algebra/ids.js';
import { toPolynomial } from '../../../solve/algebra/polynomial.js';
import { hasRoot, isClosed, termsOf } from '../../../solve/algebra/trees.js';
import { expression, letter, maths } from '../../maths/index.js';
import { type Construction, type Meaning, type Want, wanting } from '../../meaning.js';
import { anyOf, maybe } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { verb } from '../requests/verbs.js';
import { wants } from './rewriting.js';
import { factoring, onExpression, ruleIn } from './wants.js';

const asking = say`[state|list|give|identify|name | what is|are]`;
/** A polynomial, or the rule of `p(x) = …`. */
const polynomial = say`[the polynomial] ${maths}`.as((item) => (isStatement(item) ? ruleIn(item) : item));
const withLetters = (id: string, ask: Parameters<typeof onExpression>[1]): Meaning =>
  wants(onExpression(id, (operand, scope) => !isClosed(operand.expression) && ask(operand, scope), ruleIn));

const greatest = say`[the] (gcf|hcf|gcd | [greatest|highest] common [monomial] factor|divisor)`;
const takingOutCommon = withLetters('factor-common', (operand) => ({ kind: 'factor', ...operand, commonOnly: true }));
const takingOut = (term: Expr, from: Expr): Meaning => ({
  ...withLetters('factor-out', (operand) => ({ kind: 'factor', ...operand, term })),
  maths: [from],
});
const take = say`factor|factorise|factorize|take|pull`;

const factorClauses = (): Construction[] => [
  anyOf(
    verb.factor,
    say`(as a|the product [of [two|three] [linear] factors|binomials] | factorisation|factorization of | factors of|for | over the integers|rationals)`,
    say`break|split [down|up]`.where((_, { input }) => input.has('factors')),
    say`into [its] factors`,
  ).map(() => wants(factoring)),
  say`can ${expression} be factored|factorised|factorized`.as((item) => ({ ...wants(factoring), maths: [item] })),
  say`is ${expression} factorable|factorisable|factorizable`.as((item) => ({ ...wants(factoring), maths: [item] })),
  say`${take} [out] ${greatest} [out] [from]`.means(takingOutCommon),
  say`by|using [taking|factoring out] ${greatest}`.means(takingOutCommon),
  say`${take} out ${expression} from|of ${expression}`.as((_, term, from) => takingOut(term, from)),
  say`${verb.factor} ${expression} (out of | from) ${expression}`.as((_, term, from) => takingOut(term, from)),
  // A pattern with letters for its numbers only says what kind of item follows.
  say`of the form ${expression}`.as((form, { input }) =>
    symbolsOf(form).length > 2 && input.has('factor', 'factorise', 'factorize') ? {} : undefined,
  ),
];

type Only = AskOf<'divide-polynomials'>['only'];
const division = (only: Only): Meaning =>
  withLetters(
    'divide-polynomials',
    (operand) => operand.expression.kind === 'quotient' && { kind: 'divide-polynomials', ...operand, only },
  );
const isFactor = (divisor: Expr, dividend: Expr): Meaning | undefined =>
  isClosed(divisor) ? undefined : { ...division('is-factor'), maths: [quotient(dividend, divisor)] };
const deciding = anyOf(verb.check, verb.show);

const divisionClauses = (): Construction[] => [
  say`[the] quotient and [the] remainder`.means(division(undefined)),
  say`[the] remainder`.means(division('remainder')),
  say`[the] quotient when|if ${polynomial} is divided by ${expression}`.as((top, bottom) => ({
    ...division('quotient'),
    maths: [quotient(top, bottom)],
  })),
  say`${polynomial} is divided by ${expression}`.as((top, bottom) =>
    isClosed(top) ? undefined : { maths: [quotient(top, bottom)] },
  ),
  say`divide ${expression} into ${expression}`.as((bottom, top) =>
    (toPolynomial(top)?.degree() ?? 0) > 1 && !isClosed(bottom)
      ? { ...division(undefined), maths: [quotient(top, bottom)] }
      : undefined,
  ),
  say`is ${expression} a factor of ${polynomial}`.as(isFactor),
  say`${deciding} ${expression} is a factor of ${polynomial}`.as((_, divisor, dividend) => isFactor(divisor, dividend)),
  say`is ${polynomial} divisible by ${expression}`.as((dividend, divisor) => isFactor(divisor, dividend)),
  say`${deciding} ${anyOf(say`the [given] binomial`, say`x - c`)} is a factor of the [given] polynomial [function]`.means(
    division('is-factor'),
  ),
  // Each of those lessons ends on the theorem.
  say`use|using|by the factor|remainder theorem [to]`.as(({ input }) =>
    input.tokens.filter(({ text }) => /^(?:factor|remainder|divisible)$/.test(text)).length > 1
      ? { isInstruction: true }
      : undefined,
  ),
];

const perfectSquare = say`(a perfect square [trinomial] | complete|completes the square)`;
const findingCorner = withLetters('complete-square', ({ expression: item }) => ({
  kind: 'complete-square',
  expression: item,
}));
/** `x² + 6x + c` without its `c`. */
function withoutConstant(item: Expr, name: string): Meaning | undefined {
  const last = termsOf(item).at(-1);
  return last?.kind === 'symbol' && last.name === name
    ? {
        ...withLetters('complete-square', ({ expression }) => ({
          kind: 'complete-square',
          expression,
          constant: last,
        })),
        maths: [sum(...termsOf(item).slice(0, -1))],
      }
    : undefined;
}

const squareClauses = (): Construction[] => [
  verb.completeSquare.means(
    wants({
      ...onExpression('vertex-form', (operand) => ({ kind: 'simplify', ...operand, form: 'vertex' })),
      isGeneral: true,
    }),
  ),
  say`complete the square (to make | and write [it | the result] as) a perfect square [trinomial]`.means(findingCorner),
  say`write the result as a binomial square|squared`.means(findingCorner),
  say`what [number|constant|term] (must|should be added | do i|you|we add) to ${expression} to [make [it]] ${perfectSquare}`.as(
    (item) => ({ ...findingCorner, maths: [item] }),
  ),
  say`find [the value of] ${letter} (that makes | so|such that | to make) ${expression} [is] ${perfectSquare}`.as(
    (name, item) => withoutConstant(item, name),
  ),
  say`find [the value of] ${letter} that ${perfectSquare} [:|for|in] ${expression}`.as((name, _, item) =>
    withoutConstant(item, name),
  ),
];

const restrictions = say`[the|any|all] (excluded|restricted|nonpermissible | non permissible) value~`;
const excluded = anyOf(
  restrictions,
  say`[the|any|all] restriction~ ${maybe(anyOf(say`on the variable~`, say`on ${letter}`))}`,
);
const excluding = (asDomain: boolean): Want =>
  onExpression(
    'excluded-values',
    ({ expression: item, assuming }) =>
      !assuming && !hasRoot(item) && { kind: 'excluded-values', expression: item, ...(asDomain && { asDomain }) },
    ruleIn,
  );
const ofLetter = maybe(say`of ${letter}`);

const exclusionClauses = (): Construction[] => [
  // The lesson that simplifies a fraction states them anyway.
  say`${asking} [stating] ${excluded}`.as((_, __, { input }) =>
    input.has('simplify', 'multiply', 'divide', 'add', 'subtract', 'solve', 'reduce')
      ? { isInstruction: true }
      : wants(excluding(false)),
  ),
  say`[the] value~ ${ofLetter} for which the|this|each [rational] expression|fraction|function is undefined`.means(
    wants(excluding(false)),
  ),
  say`(for what|which value~ | when) ${ofLetter} is [the [rational] expression|fraction] ${expression} undefined`.as(
    (_, item) => ({ ...wants(excluding(false)), maths: [item] }),
  ),
  say`[the] value~ ${ofLetter} (for which | that make~) ${expression} [is] undefined`.as((_, item) => ({
    ...wants(excluding(false)),
    maths: [item],
  })),
  say`domain`.means(wants({ ...excluding(true), id: 'rational-domain', isGeneral: true })),
];

const common = anyOf<Common>(
  greatest.means('factor'),
  lexicon({ multiple: '(lcm | least|lowest common multiple)', denominator: '(lcd | least|lowest common denominator)' }),
);
const findingCommon = (name: Common): Want => ({
  id: 'common-term',
  isGeneral: true,
  uses: ['maths'],
  ask({ maths: items }) {
    const expressions = items.length === 1 && items[0]?.kind === 'list' ? childrenOf(items[0]) : items;
    return expressions.length > 1 && !expressions.every(isClosed) && !expressions.some(isStatement)
      ? { kind: 'common-term', common: name, expressions }
      : undefined;
  },
});

const feature = lexicon<Feature>({
  degree: 'degree of',
  terms: '(identify|list|name | what are) the terms',
  coefficient: '[numerical] coefficient~ [of (each | the [given]) term]',
  'like-terms': '(identify|list|name|find | which are) [the | all] [sets of] like terms',
  kind: '[determine|identify|decide|state|classify] [whether|if] [each | the] [of the following] [polynomial~|expression~] [is | as] a monomial , [a] binomial [,] [or] [a] trinomial [[,] or [other] polynomial]',
});
const describing = (name: Feature): Want => ({
  id: name,
  uses: ['maths'],
  ask({ maths: items }) {
    const [first] = items;
    if (!first || items.some(isStatement) || (items.length > 1 && name !== 'like-terms')) return undefined;
    // "The coefficient" of a sum does not say of which term.
    return name === 'coefficient' && termsOf(first).length > 1
      ? undefined
      : { kind: 'describe', feature: name, expression: sum(...items) };
  },
});

export const polynomialClauses = (): Construction[] => [
  ...factorClauses(),
  ...divisionClauses(),
  ...squareClauses(),
  ...exclusionClauses(),
  common.map((name) => wants(findingCommon(name))),
  say`[identify|list|name] the terms [,] [and] [the] coefficients [,] [and [the] constant~ [term]]`.means(
    wanting('terms and coefficients', ({ maths: [item, more] }) =>
      item && !more && !isStatement(item)
        ? (['terms', 'coefficient'] as const).map((name) => ({ kind: 'describe', feature: name, expression: item }))
        : undefined,
    ),
  ),
  say`${asking} [the] ${feature}`.as((_, name) => wants(describing(name))),
];
