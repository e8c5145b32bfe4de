import { call, equation, implies, list, tuple } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { inWords, math, titleOr } from '../wording.js';
import { checkRoots } from './checking.js';
import { reduceEquation, rootsOf } from './reduce.js';
import { onBalance, Solving } from './solving.js';
import { put, type Relation } from './statements.js';

/** A problem put into symbols: an equation with one solution, and what is wanted in terms of its letter. */
export interface Story {
  readonly line: Relation;
  readonly wanted: readonly Expr[];
  /** How the words became the equation. */
  readonly text: string;
  readonly title?: string;
  /** What the story calls the one value that is wanted. */
  readonly name?: string;
  /** Whether the solution makes sense in the story, as 4.5 does not for a consecutive integer. */
  readonly allows?: (solution: Rational) => boolean;
}

export function teachStory(request: Request, { line, wanted, text, title, name, allows }: Story): MathSpec | undefined {
  const [letter, another] = symbolsOf(line, ...wanted);
  if (!letter || another || symbolsOf(line).length === 0) return undefined;
  const solving = new Solving(request, line, letter);
  solving.workOutNumbers();
  const [root, second] = reduceEquation(solving) && !solving.needsSifting ? rootsOf(solving.line) : [];
  const solution = root && literalValue(root);
  if (!root || !solution || second || allows?.(solution) === false) return undefined;
  const filled = wanted.map((each) => put(each, letter, root));
  const values = filled
    .map((each) => exactValue(each))
    .flatMap((value) => (value ? solving.notation.number(value) : []));
  if (values.length < wanted.length) return undefined;
  solving.landmarks.push(root);
  checkRoots(solving, line, [root]);
  const others = wanted.filter((each) => !sameTree(each, solving.unknown));
  if (others.length > 0)
    solving.step({
      title: 'Answer the question',
      text: `Now that ${math(solving.unknown)} is known, go back to what was asked. Put ${math(root)} in ${inWords(others.map(math))}.`,
      claims: filled.flatMap((each, at) => (sameTree(each, root) ? [] : equation(each, values[at] as Expr))),
    });
  const isOne = wanted.length === 1;
  const [asked, found] = isOne ? [wanted[0] as Expr, values[0] as Expr] : [tuple(...wanted), tuple(...values)];
  const lesson = new LessonBuilder(request, {
    title: title ?? titleOr(`Find ${inWords(wanted.map(pretty))} from ${pretty(line)}`, 'From words to an equation'),
    problem: call('find', isOne ? asked : list(wanted), line),
    aim: 'Write an equation, solve it, and go back to what was asked.',
  });
  solving.writeInto(lesson, {
    text: text.includes(math(line)) ? text : `${text} So ${math(line)}.`,
    picture: onBalance(line),
  });
  const shown = inWords(values.map(pretty));
  return lesson.finish({ kind: isOne ? 'value' : 'list', values, text: name ? `${name} = ${shown}` : shown }, [
    implies(line, equation(asked, found)),
  ]);
}
