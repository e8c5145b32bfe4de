import { call, equation, list, num, quoted } from '../../../expr/build.js';
import { gcdBig, lcmBig } from '../../../expr/rational.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords } from '../wording.js';
import { addPrimeColumns, askFromColumns, inPrimes, primeColumns } from './factor-lessons.js';

export interface Common {
  readonly isGcf: boolean;
  readonly name: string;
}

/** The greatest common factor and the least common multiple from one set of columns, in the order asked. */
export function teachBothCommon(request: Request, wholes: readonly bigint[], asked: readonly Common[]): MathSpec {
  const parts = asked.map(({ isGcf, name }) => ({
    isGcf,
    name,
    question: call(isGcf ? 'gcd' : 'lcm', ...wholes.map(num)),
    answer: wholes.reduce(isGcf ? gcdBig : lcmBig),
  }));
  const title = `${inWords(parts.map(({ name }) => name))} of ${inWords(wholes.map(String))}`;
  const lesson = new LessonBuilder(request, {
    title,
    problem: list(parts.map(({ question }) => question)),
    aim: 'Compare numbers by their prime factors.',
  });
  lesson.open({
    ask: `Find the ${title}. Both can be read from the primes.`,
    picture: call('barModel', ...wholes.map((whole) => list([num(whole), num(whole)]))),
  });
  addPrimeColumns(lesson, wholes);
  for (const { isGcf, name, question, answer } of parts) {
    lesson.line = question;
    lesson.step({
      title: `Find the ${name}`,
      text: isGcf
        ? 'A common factor can use only the primes that are shared: one from each full column.'
        : 'A common multiple needs the primes of each number: one from every column.',
      to: [inPrimes(answer), num(answer)],
      picture: primeColumns(wholes, quoted(name)),
      task: blank(askFromColumns(isGcf, name), num(answer), question),
    });
  }
  return lesson.finish(
    {
      kind: 'list',
      values: parts.map(({ answer }) => num(answer)),
      text: parts.map(({ name, answer }) => `${name} ${answer}`).join(', '),
    },
    parts.map(({ question, answer }) => equation(question, num(answer))),
  );
}
