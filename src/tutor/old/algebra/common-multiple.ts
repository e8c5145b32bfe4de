import { call, equation, num, power, product, unbracketed } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords, math, titleOr } from '../wording.js';
import { Atoms, commonMultiple, missingFrom, multiplicityIn } from './atoms.js';
import type { Factored } from './factoring.js';
import { dotted, isClosed, splitSign } from './parts.js';
import { chipsAmong, pictureOf } from './pictures.js';
import { toPolynomial } from './polynomial.js';

const FIND =
  /^(?:(?:find|what is|determine|work out) )?(?:the )?(?:lcm|(?:least|lowest) common multiple|(lcd|(?:least|lowest) common denominator))(?: of| for)?(?: the (?:rational )?expressions)?:? ?(.+)$/i;
const MOST_TERMS = 3;

function teachFromFactors(
  request: Request,
  name: string,
  written: readonly Expr[],
  parts: readonly Expr[],
  factored: readonly Factored[],
): MathSpec {
  const atoms = new Atoms();
  const common = commonMultiple(factored);
  const numbers = call('lcm', ...factored.map(({ constant }) => num(constant.abs())));
  const counts = common.factors.map(({ factor }) => ({
    base: factor.toExpr(),
    most: call('max', ...factored.map(({ factors }) => num(multiplicityIn(factors, factor)))),
  }));
  const powers = counts.map(({ base, most }) => power(base, most));
  const hasNumber = !common.constant.isOne;
  const [result, products] = [atoms.write(common), factored.map((each) => atoms.write(each))];
  const lesson = new LessonBuilder(request, {
    title: titleOr(`The ${name} of ${inWords(written.map(pretty))}`, `A ${name}`),
    problem: call('simplify', product(...(hasNumber ? [numbers] : []), ...powers)),
  });
  lesson.open({
    ask: `Find the ${name} of ${inWords(written.map(math))}.`,
    text: `It is the smallest product that ${inWords(parts.map(math))} ${parts.length > 2 ? 'all' : 'both'} divide.`,
    picture: parts.map(pictureOf),
  });
  const factorings = parts.flatMap((part, at) =>
    sameTree(part, products[at] as Expr) ? [] : equation(part, products[at] as Expr),
  );
  if (factorings.length > 0) {
    lesson.step({
      title: 'Factor each one',
      text: 'Written as products, they show which factors they share.',
      claims: factorings,
      picture: products.map((each) => chipsAmong(each, [result])),
    });
  }
  const [first] = counts;
  lesson.step({
    title: 'Take every factor',
    text: `Use each factor as often as any one of them does, and no more.${hasNumber ? ` The least common multiple of the numbers is ${math(num(common.constant))}.` : ''}`,
    to: result,
    picture: chipsAmong(result, [result]),
    task: hasNumber
      ? blank('What is the least common multiple of the numbers alone?', num(common.constant), numbers)
      : first &&
        blank(
          `How many times is the factor ${math(first.base)} needed?`,
          num(common.factors[0]?.multiplicity ?? 1),
          first.most,
        ),
  });
  lesson.step({
    title: 'Check',
    text: `Each of them divides ${math(result)}, and what they lack has no factor in common.`,
    claims: parts.map((part, at) => {
      const own = factored[at] as Factored;
      const missing = missingFrom(own, common);
      return equation(dotted(part, atoms.write({ ...missing, constant: common.constant.div(own.constant) })), result);
    }),
  });
  return lesson.finish({ kind: 'expression', values: [result] });
}

/** "Find the LCM of 6x²y and 9xy³", or the LCD of some algebraic fractions. */
export function teachCommonMultiple(request: Request): MathSpec | undefined {
  const [, ofDenominators, listed] = FIND.exec(request.text) ?? [];
  const written = listed === undefined ? [] : splitList(listed).map(readMaths);
  if (written.length < 2 || written.length > MOST_TERMS || !written.every((each) => each !== undefined))
    return undefined;
  const parts = written.flatMap((each) => {
    const { body } = splitSign(each);
    return !ofDenominators ? each : body.kind === 'quotient' && toPolynomial(body.top) ? unbracketed(body.bottom) : [];
  });
  const factored = parts.flatMap((part) => (toPolynomial(part)?.isZero === false && new Atoms().factorise(part)) || []);
  if (
    factored.length < written.length ||
    parts.every(isClosed) ||
    !factored.every(({ constant }) => constant.isInteger)
  )
    return undefined;
  return teachFromFactors(
    request,
    `least common ${ofDenominators ? 'denominator' : 'multiple'}`,
    written,
    parts,
    factored,
  );
}
