import { and, call, iff, implies, not, relation, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, substitute } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder, type Picture } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { choice } from '../tasks.js';
import { inWords, math, titleOr } from '../wording.js';
import { askValue, type Trial, trial } from './checking.js';
import { gapOf } from './factoring.js';
import { hasDecimals, Notation } from './notation.js';
import { axisRange } from './ranges.js';
import { divisorsIn } from './rational.js';
import { labelFor, SIDE_COLORS, Sketch } from './sketch.js';
import { distinct, isEquation, nodesOf, type Relation, relate, sidesOf, truth } from './statements.js';
import { holds } from './truth.js';

/** The candidate among the graphs: of the two sides for one letter, of the statements for two. */
function graphs(sketch: Sketch, parts: readonly Relation[], given: ReadonlyMap<string, Expr>): Picture[] {
  const letters = [...given.keys()].sort();
  const [across, up] = letters as [string, string?];
  const [x, y] = letters.map((letter) => given.get(letter)) as [Expr, Expr?];
  const range = (at: Expr) => axisRange([approximate(at), 0]);
  const [first] = parts;
  if (!up && first && parts.length === 1) {
    return [
      sketch.axesFor(first.sides, across, range(x), [x]),
      ...sketch.sides(first.sides, across),
      sketch.upright(x, { color: 'purple' }),
    ];
  }
  const plain = new Notation(false);
  const isStraight = (part: Relation): boolean =>
    part.sides.length === 2 &&
    part.sides.every((side) => (plain.tryRead(side)?.degree() ?? 2) <= 1) &&
    gapOf(part, plain).degree() === 1;
  if (!up || !y || letters.length > 2 || !parts.every(isStraight)) return [];
  const renamed = new Map([
    [across, symbol('x')],
    [up, symbol('y')],
  ]);
  return [
    sketch.axes(range(x), range(y), [across, up]),
    ...parts.map((part, at) =>
      sketch.add(call('graph', substitute(part, renamed)), {
        color: SIDE_COLORS[at % SIDE_COLORS.length],
        label: labelFor(part, `statement ${at + 1}`),
      }),
    ),
    sketch.dot(x, y, { color: 'purple', label: `(${pretty(x)}, ${pretty(y)})` }),
  ];
}

/** The zero divisor or negative radicand that leaves the problem without a meaning at these values. */
function whyUndefined(problem: Expr, given: ReadonlyMap<string, Expr>): Expr | undefined {
  const radicands = nodesOf(problem, (node) => node.kind === 'call' && node.name === 'sqrt').flatMap(childrenOf);
  const faults = [
    ...divisorsIn(problem).map((divisor) => relation(divisor, '=', ZERO)),
    ...radicands.map((radicand) => relation(radicand, '<', ZERO)),
  ];
  return faults.find((fault) => holds(substitute(fault, given)));
}

/** How the two sides really compare. */
function comparison({ worked }: Trial): Expr {
  if (worked.sides.length > 2) return holds(worked) ? worked : iff(worked, truth(false));
  const [left, right] = sidesOf(worked);
  return (['=', '<', '>'] as const).map((op) => relation(left, op, right)).find(holds) as Expr;
}

/** A lesson on "is x = 4 a solution of …". */
export function teachCandidate(
  request: Request,
  statements: readonly Expr[],
  given: ReadonlyMap<string, Expr>,
): MathSpec | undefined {
  const problem = and(...statements);
  const parts = nodesOf(problem, (node) => node.kind === 'relation') as Relation[];
  const notation = new Notation([problem, ...given.values()].some(hasDecimals));
  const trials = parts.map((part) => trial(part, given, notation));
  const isDefined = trials.every((tried) => tried.isDefined);
  if (!isDefined && !whyUndefined(problem, given)) return undefined;
  const isSolution = isDefined && holds(substitute(problem, given));
  const candidate = and(...[...given].map(([letter, value]) => relation(symbol(letter), '=', value)));
  // With the candidate first, a statement that is undefined there counts as false.
  const asked = implies(candidate, problem);
  const lesson = new LessonBuilder(request, {
    title: titleOr(`Test ${pretty(candidate)} in ${pretty(problem)}`, 'Test a possible solution'),
    problem: call('decide', asked),
    aim: 'A solution is a value that makes the statement true.',
  });
  const values = inWords([...given].map(([letter, value]) => `${math(value)} for ${math(symbol(letter))}`));
  const picture = graphs(new Sketch(lesson), parts, given);
  lesson.open({
    ask: `Is ${math(candidate)} a solution of ${inWords(statements.map(math))}?`,
    text: 'There is no need to solve anything: put the numbers in and compare the sides.',
    picture: picture.length > 0 ? picture : undefined,
  });
  for (const [at, tried] of trials.entries()) {
    const title = trials.length > 1 ? `Try statement ${at + 1}` : 'Work out each side';
    if (!tried.isDefined) {
      const side = tried.filled.sides.find((each) => !Number.isFinite(approximate(each))) ?? sidesOf(tried.filled)[0];
      lesson.step({
        title,
        text: `Putting in ${values} gives ${math(side)}, which is **undefined**: it divides by 0 or takes an even root of a negative number.`,
      });
      continue;
    }
    const verdict = comparison(tried);
    const sides = tried.worked.sides.every(literalValue)
      ? ` The sides come to ${inWords(tried.worked.sides.map(math))}.`
      : '';
    lesson.step({
      title,
      text: `Put ${values} in ${math(tried.line)}.${sides} So it is ${tried.holds ? 'true' : 'false'}.`,
      claims: distinct([...tried.claims, ...(isEquation(verdict) && tried.claims.length > 0 ? [] : [verdict])]),
      picture: verdict.kind === 'relation' && verdict.ops.length === 1 ? call('balance', verdict) : undefined,
      task: at === 0 ? askValue(tried, values) : undefined,
    });
  }
  const failure = whyUndefined(problem, given) ?? (isEquation(problem) ? relate(problem.sides, ['!=']) : not(problem));
  const goal = implies(candidate, isSolution ? problem : failure);
  const option = (isYes: boolean) => ({
    claim: isYes ? asked : implies(candidate, failure),
    text: isYes ? 'Yes' : 'No',
  });
  const needs =
    problem.kind === 'logic'
      ? problem.op === 'or'
        ? 'One true part is enough. '
        : 'A solution must make every statement true. '
      : '';
  lesson.step({
    title: 'Decide',
    text: `${needs}So **${isSolution ? 'yes, it is' : 'no, it is not'} a solution**.`,
    picture: picture.length > 0 ? picture : undefined,
    task: lesson.hasTask ? undefined : choice('Is it a solution?', option(isSolution), [option(!isSolution)]),
  });
  if (request.method === 'substitution') lesson.honour('method');
  return lesson.finish({ kind: 'boolean', values: [truth(isSolution)] }, [goal]);
}
