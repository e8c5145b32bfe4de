import {
  and,
  bracketed,
  call,
  equation,
  iff,
  implies,
  neg,
  num,
  quotient,
  relation,
  sum,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { withoutName } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import { withoutFiller } from '../reading/verbs.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords, isStatement, math, titleOr } from '../wording.js';
import { gapOf } from './factoring.js';
import { dotted } from './quadratic-formula.js';
import { quadraticOf, realRoots } from './roots.js';
import { onBalance, onGraph, Solving } from './solving.js';
import { equate, isEquation, oneOf } from './statements.js';

const WORDING =
  /^(?:(?:find|work out|calculate|what (?:is|are)) )?(?:the )?(sum and (?:the )?product|sum|product) of (?:the )?(?:roots|solutions|zeroe?s)(?: (?:of|to))?:? (.+)$/i;

/** The sum or the product of the two real roots of a quadratic, from its coefficients. */
export function teachRootSums(request: Request): MathSpec | undefined {
  const [, wanted, body] = WORDING.exec(request.text) ?? [];
  const read = body ? readMaths(withoutName(withoutFiller(body))) : undefined;
  const line = read && (isStatement(read) ? read : equate(read, ZERO));
  const [letter, another] = line ? symbolsOf(line) : [];
  if (!wanted || !line || !isEquation(line) || !letter || another) return undefined;
  const solving = new Solving(request, line, letter);
  const { notation } = solving;
  const gap = line.sides.every((side) => notation.tryRead(side)) ? gapOf(line, notation) : undefined;
  const roots = gap?.degree() === 2 ? realRoots(gap, letter) : undefined;
  // Books differ on whether a repeated root is counted twice.
  if (!gap || roots?.length !== 2) return undefined;
  const { a, b, c, centre } = quadraticOf(gap, letter);
  const [first, middle, last] = [a, b, c].map((value) => notation.number(value)) as [Expr, Expr, Expr];
  const both = roots.map((root) => (root.kind === 'sum' ? bracketed(root) : root));
  const parts = [
    { name: 'sum', rule: '-b/a', filled: quotient(neg(middle), first), exact: b.neg().div(a), of: sum },
    { name: 'product', rule: 'c/a', filled: quotient(last, first), exact: c.div(a), of: dotted },
  ]
    .filter(({ name }) => wanted.toLowerCase().includes(name))
    .map((part) => ({ ...part, value: notation.number(part.exact) }));
  const standard = equate(notation.write(gap), ZERO);
  const named = `$a$ is ${math(first)}, $b$ is ${math(middle)} and $c$ is ${math(last)}`;
  const matched = 'abcpq'.includes(letter) ? 'x' : letter;
  solving.landmarks.push(num(centre), ...roots);
  solving.step({
    title: 'Read off the coefficients',
    text: `With every term on the left, ${named}. If the roots are $p$ and $q$, that side is $a*(${matched} - p)*(${matched} - q)$. Expanding shows that $b$ is $-a*(p + q)$ and $c$ is $a*p*q$.`,
    to: [standard],
    picture: onGraph(standard),
  });
  for (const { name, rule, filled, value } of parts) {
    solving.step({
      title: `Find the ${name}`,
      text: `So the ${name} of the roots is $${rule}$, which is ${math(value)}.`,
      claims: pretty(filled) === pretty(value) ? [] : [equation(filled, value)],
      task: blank(`Here ${named}. Work out $${rule}$.`, value, filled),
    });
  }
  solving.step({
    title: 'Check',
    text: `Solving the equation gives ${inWords(roots.map(math))}, which agrees.`,
    claims: [iff(line, oneOf(letter, roots)), ...parts.map(({ of, value }) => equation(of(...both), value))],
    picture: onGraph(standard, { named: true }),
  });
  const names = inWords(parts.map(({ name }) => name));
  const [only, second] = parts;
  const [p, q] = [symbol('p'), symbol('q')];
  const givens = [...[p, q].map((root) => substitute(standard, new Map([[letter, root]]))), relation(p, '<', q)];
  const lesson = new LessonBuilder(request, {
    title: titleOr(`The ${names} of the roots of ${pretty(line)}`, `The ${names} of the roots`),
    problem: call('find', only && !second ? only.of(p, q) : tuple(...parts.map(({ of }) => of(p, q))), ...givens),
    aim: 'Read facts about the roots of a quadratic from its coefficients.',
  });
  solving.writeInto(lesson, {
    ask: `Find the ${names} of the roots of ${math(line)}.`,
    text: 'The three coefficients settle that, with no need to solve it.',
    picture: onBalance(line),
  });
  return lesson.finish(
    {
      kind: second ? 'list' : 'value',
      values: parts.map(({ value }) => value),
      ...(second && { text: parts.map(({ name, value }) => `${name} ${pretty(value)}`).join(', ') }),
    },
    [implies(and(...givens), and(...parts.map(({ of, value }) => equation(of(p, q), value))))],
  );
}
