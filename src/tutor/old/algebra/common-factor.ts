import { call, equation, num, power, product, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { absBig } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { dotted, isClosed, times } from './parts.js';
import { GREATEST } from './phrasings.js';
import { area, chipsAmong } from './pictures.js';
import { divideTerms, greatestCommonTerm, Polynomial, type Term, termToExpr, toPolynomial } from './polynomial.js';
import { primePowers } from './roots.js';

const FIND = new RegExp(`^(?:(?:find|what is|determine|work out) )?${GREATEST}(?: of|:)? ?(.+)$`, 'i');
const MOST_TERMS = 4;

function inPrimes({ coefficient, powers }: Term): Expr {
  const primes = primePowers(coefficient.top).map(([prime, count]) =>
    count === 1 ? num(prime) : power(num(prime), num(count)),
  );
  return times(num(coefficient.sign), ...primes, termToExpr({ ...Polynomial.ONE.leading, powers }));
}

function teachGreatestFactor(request: Request, written: readonly Expr[], terms: readonly Term[]): MathSpec {
  const common = greatestCommonTerm(terms);
  const numbers = call('gcd', ...terms.map(({ coefficient }) => num(absBig(coefficient.top))));
  const letters = [...common.powers.keys()]
    .sort()
    .map((letter) => power(symbol(letter), call('min', ...terms.map(({ powers }) => num(powers.get(letter) ?? 0)))));
  const result = termToExpr(common);
  const rest = terms.map((term) => termToExpr(divideTerms(term, common)));
  const lesson = new LessonBuilder(request, {
    title: `The greatest common factor of ${inWords(written.map(pretty))}`,
    problem: call('simplify', product(numbers, ...letters)),
  });
  const shown = terms.map(({ powers }) => termToExpr({ ...Polynomial.ONE.leading, powers }));
  lesson.open({
    ask: `Find the greatest common factor of ${inWords(written.map(math))}.`,
    text: 'The picture breaks each term into primes and letters.',
    picture: terms.map((term) => chipsAmong(inPrimes(term), shown)),
  });
  lesson.step({
    title: 'The numbers',
    text: `The primes that every term has multiply to ${math(num(common.coefficient))}.`,
    to: product(num(common.coefficient), ...letters),
    task: blank('What is the greatest common factor of the numbers alone?', num(common.coefficient), numbers),
  });
  lesson.step({
    title: 'The letters',
    text:
      letters.length > 0
        ? 'Take each letter that is in every term, with the lowest exponent that it has.'
        : 'No letter is in every term.',
    to: result,
    picture: chipsAmong(inPrimes(common), shown),
  });
  lesson.step({
    title: 'Check',
    text: `Each term is a multiple of ${math(result)}, and what is left of them has nothing more in common.`,
    claims: written.map((term, at) => equation(term, dotted(result, rest[at] as Expr))),
    picture: area([result], rest, (_, column) => written[column] as Expr),
  });
  return lesson.finish({ kind: 'expression', values: [result] });
}

/** "Find the GCF of 12x² and 18x³". */
export function teachCommonFactor(request: Request): MathSpec | undefined {
  const listed = FIND.exec(request.text)?.[1]?.replace(/^\((.*)\)$/, '$1');
  const written = listed === undefined ? [] : splitList(listed).map(readMaths);
  if (
    written.length < 2 ||
    written.length > MOST_TERMS ||
    !written.every((each) => each !== undefined) ||
    written.every(isClosed)
  )
    return undefined;
  const read = written.map(toPolynomial);
  const terms = read.flatMap((each) =>
    each?.terms.length === 1 && each.leading.coefficient.isInteger ? each.terms : [],
  );
  return terms.length === written.length ? teachGreatestFactor(request, written, terms) : undefined;
}
