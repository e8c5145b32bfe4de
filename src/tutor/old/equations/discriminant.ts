import { call, difference, equation, iff, list, num, power, sum, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { readMaths } from '../reading/maths.js';
import { withoutFiller } from '../reading/verbs.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { counted, isStatement, math, titleOr } from '../wording.js';
import { gapOf } from './factoring.js';
import { dotted } from './quadratic-formula.js';
import { quadraticOf, realRoots } from './roots.js';
import { onBalance, onGraph, Solving } from './solving.js';
import { equate, isEquation, oneOf } from './statements.js';

const FIND = '(?:find|calculate|work out|compute|evaluate|determine|state|describe|what is)';
const ROOTS = '(?:distinct )?(?:real )?(?:solutions|roots|zeros)';
const COUNT = `(?:the (?:number(?: and (?:type|nature))?|nature) of (?:the |its )?${ROOTS}|how many ${ROOTS}(?: does)?)`;
const VALUE = `${FIND} the (?:value of the )?discriminant`;
const OF = '(?: (?:of|to|for))?[:.]? (?<body>.+?)(?: ha(?:ve|s))?';
const WORDINGS = [
  ['both', `${VALUE}(?: (?:of|for))?:? (?<body>.+?)[,.]? (?:and|then) (?:hence |use it to )?(?:${FIND} )?${COUNT}`],
  ['both', `${VALUE} and (?:${FIND} )?${COUNT}${OF}`],
  ['value', `${VALUE}${OF}`],
  ['value', `(?:the )?discriminant${OF}`],
  ['count', `(?:us(?:e|ing) the discriminant,? (?:to )?)?(?:${FIND} )?${COUNT}${OF}`],
] as const;
const MEANINGS = [
  'is negative, and no real number is its square root. The parabola never meets the axis.',
  'is 0, so adding and subtracting its root give the same number. The parabola just touches the axis.',
  'is positive, so adding and subtracting its root give different numbers. The parabola crosses the axis twice.',
];

/** The discriminant of a quadratic, the number of its real solutions, or both. */
export function teachDiscriminant(request: Request): MathSpec | undefined {
  if (request.command || !/discriminant|solutions|roots|zeros/i.test(request.text)) return undefined;
  for (const [wanted, wording] of WORDINGS) {
    const body = new RegExp(`^${wording}$`, 'i').exec(request.text)?.groups?.body;
    const read = body && readMaths(withoutFiller(body).replace(/^(?:y|[fgp]\([a-z]\)) ?= ?(?=.*[a-xz])/, ''));
    if (read) return teachFrom(request, isStatement(read) ? read : equate(read, ZERO), wanted);
  }
  return undefined;
}

function teachFrom(request: Request, line: Expr, wanted: 'value' | 'count' | 'both'): MathSpec | undefined {
  const [letter, another] = symbolsOf(line);
  if (!isEquation(line) || !letter || another) return undefined;
  const solving = new Solving(request, line, letter);
  const { notation } = solving;
  if (!line.sides.every((side) => notation.tryRead(side))) return undefined;
  const gap = gapOf(line, notation);
  const roots = gap.degree() === 2 ? realRoots(gap, letter) : undefined;
  if (!roots) return undefined;
  const { discriminant, centre, ...coefficients } = quadraticOf(gap, letter);
  const [a, b, c] = [coefficients.a, coefficients.b, coefficients.c].map((value) => notation.number(value)) as [
    Expr,
    Expr,
    Expr,
  ];
  const standard = equate(notation.write(gap), ZERO);
  const [workedOut, value] = [difference(power(b, num(2)), dotted(num(4), a, c)), notation.number(discriminant)];
  solving.landmarks.push(num(centre), ...roots);
  const named = `$a$ is ${math(a)}, $b$ is ${math(b)} and $c$ is ${math(c)}`;
  const matched = 'abc'.includes(letter) ? 'x' : letter;
  const isStandard = pretty(standard) === pretty(line);
  solving.step({
    title: 'Read off the coefficients',
    text: `${isStandard ? '' : 'First collect every term on the left. '}Match it with $a*${matched}^2 + b*${matched} + c$. Then ${named}: each keeps its sign.`,
    to: [standard],
    picture: onBalance(standard),
  });
  solving.step({
    title: 'Find the discriminant',
    text: 'The discriminant, $b^2 - 4*a*c$, is the part under the root in the quadratic formula.',
    claims: [equation(workedOut, value)],
    task: blank(
      `Here ${named}. Work out $b^2 - 4*a*c$.`,
      value,
      workedOut,
      `That is ${math(workedOut)}. Mind the signs.`,
    ),
  });
  const solutions = `${counted(roots.length, 'real solution')}${roots.length === 1 ? ' (a repeated root)' : ''}`;
  solving.step({
    title: 'Read its sign',
    text: `The discriminant${discriminant.isZero ? '' : `, ${math(value)},`} ${MEANINGS[discriminant.sign + 1]} So the equation has **${solutions}**.`,
    picture: onGraph(standard),
  });
  solving.step({
    title: 'Check',
    text: `Solving the equation agrees: it has ${solutions}.`,
    claims: [iff(line, oneOf(letter, roots))],
    picture: onGraph(standard, { named: true }),
  });

  const howMany = sum(call('sign', workedOut), num(1));
  const title = wanted === 'count' ? 'The number of solutions of' : 'The discriminant of';
  const lesson = new LessonBuilder(request, {
    title: titleOr(`${title} ${pretty(line)}`, `${title} a quadratic`),
    problem: { value: workedOut, count: howMany, both: list([workedOut, howMany]) }[wanted],
    aim: 'Tell how many real solutions a quadratic has without solving it.',
  });
  solving.writeInto(lesson, {
    ask: `Find the ${{ value: 'discriminant', count: 'number of real solutions', both: 'discriminant and the number of real solutions' }[wanted]} of ${math(line)}.`,
    text: 'The three coefficients settle that, with no need to solve it.',
    picture: onBalance(line),
  });
  const told =
    roots.length === 0 && /type|nature/i.test(request.text) ? `${solutions}: both roots are complex` : solutions;
  const goal = [equation(workedOut, value)];
  if (wanted === 'value') return lesson.finish({ kind: 'value', values: [value] }, goal);
  return wanted === 'count'
    ? lesson.finish({ kind: 'value', values: [num(roots.length)], text: told }, goal)
    : lesson.finish(
        { kind: 'list', values: [value, num(roots.length)], text: `The discriminant is ${pretty(value)}, so ${told}` },
        goal,
      );
}
