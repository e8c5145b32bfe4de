import { call, sum } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { MathSpec } from '../../../../spec/schema.js';
import { math } from '../../wording.js';
import { Atoms } from '../atoms.js';
import { dotted, termsOf, times } from '../parts.js';
import { area, UNKNOWN } from '../pictures.js';
import { divideTerms, toPolynomial } from '../polynomial.js';
import type { Problem } from '../problem.js';
import { beginLesson, tellCheck } from '../telling.js';
import { negated, type Terms, Writer } from './method.js';

/** "Factor −2 out of −4x + 10". The problem holds the two as a quotient. */
export function teachGivenFactor(asked: Problem): MathSpec | undefined {
  if (asked.expr.kind !== 'quotient') return undefined;
  const expr = { ...asked.expr.top, parens: false };
  const [common, more] = toPolynomial(asked.expr.bottom)?.terms ?? [];
  const terms: Terms = termsOf(expr).flatMap((term) => toPolynomial(term)?.terms ?? []);
  if (!common || more || terms.length < 2 || terms.length !== termsOf(expr).length) return undefined;
  const rest = terms.map((term) => divideTerms(term, common));
  if (rest.some(({ powers }) => [...powers.values()].some((exponent) => exponent < 0))) return undefined;
  const writer = new Writer(new Atoms(), /\d\.\d/.test(asked.request.text));
  const [front, widths, cells] = [writer.term(common), rest.map(writer.term), termsOf(expr)];
  const result = times(front, writer.sum(rest));
  const problem = { ...asked, expr };
  const lesson = beginLesson(problem, {
    title: `Factor ${pretty(front)} out of ${pretty(expr)}`,
    problem: call('simplify', expr),
    aim: 'Take a given factor out of every term.',
  });
  lesson.open({
    ask: `Factor ${math(front)} out of ${math(expr)}.`,
    text: 'Each term is the area of a rectangle with that height. Look for the widths.',
    picture: area(
      [front],
      cells.map(() => UNKNOWN),
      (_, column) => cells[column] ?? UNKNOWN,
    ),
  });
  lesson.step({
    title: 'Divide each term',
    text: `Divide every term by ${math(front)}, and put what is left in a bracket.${common.coefficient.sign < 0 ? ' Dividing by a negative changes each sign.' : ''}`,
    task: lesson.chooseNext(`Take out ${math(front)}. Which is right?`, result, [
      {
        to: times(front, writer.sum(rest.map((term, at) => (at > 0 ? negated(term) : term)))),
        feedback: 'Multiply it back and look at the signs.',
      },
    ]),
    to: [sum(...widths.map((width) => dotted(front, width))), result],
    picture: writer.rectangle([common], rest),
  });
  tellCheck(lesson, problem, expr, result, { text: `The answer is ${math(result)}.` });
  return lesson.finish({ kind: 'expression', values: [result] });
}
