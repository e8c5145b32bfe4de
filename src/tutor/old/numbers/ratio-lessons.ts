import { call, decimal, equation, list, num, quoted, sum, symbol } from '../../../expr/build.js';
import { pretty, print } from '../../../expr/print.js';
import { gcdBig, lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { plainText } from '../../../spec/markup.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { counted, inWords, math } from '../wording.js';
import {
  amountOf,
  amountText,
  hasDecimal,
  isFraction,
  minus,
  over,
  placesOf,
  shortAmount,
  tenTo,
  times,
  UNKNOWN,
} from './numerals.js';
import { amountResult } from './percent-lessons.js';
import { said } from './percent-steps.js';
import { bars } from './pictures.js';

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const ratio = (terms: readonly Expr[]): Expr => call('ratio', ...terms);

export function barModel(
  names: readonly string[],
  boxes: readonly bigint[],
  amounts: readonly (Expr | undefined)[],
  each?: Expr,
): Expr {
  const rows = boxes.map((count, at) =>
    list([quoted(names[at] ?? ''), num(count), ...(amounts[at] ? [amounts[at]] : [])]),
  );
  return call('barModel', ...rows, ...(each ? [each] : []));
}

export function teachSimplestRatio(request: Request, terms: readonly Expr[], conversion?: string): MathSpec {
  const values = terms.map(amountOf);
  const scale = terms.some(isFraction)
    ? Rational.of(values.map(({ bottom }) => bottom).reduce(lcmBig))
    : tenTo(Math.max(...values.map(placesOf)));
  const wholes = values.map((value) => value.mul(scale).top);
  const common = wholes.reduce(gcdBig);
  const lowest = wholes.map((whole) => whole / common);
  const problem = ratio(terms);
  const lesson = new LessonBuilder(request, {
    title: `Simplify the ratio ${pretty(problem)}`,
    problem: call('simplify', problem),
    aim: 'Scale every term of a ratio alike.',
  });
  const inUnits = barModel(ORDINALS, wholes, wholes.map(num));
  const opening = (terms.some(isFraction) ? bars(...terms) : undefined) ?? barModel(ORDINALS, wholes, terms);
  lesson.open(
    conversion
      ? { text: `${conversion} That makes the ratio ${math(problem)}.`, picture: opening }
      : { ask: `Write ${math(problem)} in its simplest form.`, picture: opening },
  );
  if (!scale.isOne) {
    const text = `Multiplying every term alike keeps the ratio. Multiply by ${scale} to clear the ${terms.some(hasDecimal) ? 'decimals' : 'fractions'}.`;
    lesson.step({ title: 'Make the terms whole', text, to: ratio(wholes.map(num)), picture: inUnits });
  }
  const gcd = call('gcd', ...wholes.map(num));
  lesson.step({
    title: 'Find the largest common box',
    text:
      common === 1n
        ? 'The terms share no factor but 1, so this is the simplest form.'
        : `The greatest common factor is ${common}, so every bar can be cut into boxes of ${common}.`,
    claims: [equation(gcd, num(common))],
    picture: barModel(ORDINALS, lowest, wholes.map(num), num(common)),
    task: blank(`What is the largest number that divides ${inWords(wholes.map(String))}?`, num(common), gcd),
  });
  if (common > 1n) {
    const to = [ratio(wholes.map((whole) => over(num(whole), num(common)))), ratio(lowest.map(num))];
    lesson.step({
      title: 'Count the boxes',
      text: `Divide every term by ${common}.`,
      to,
      picture: barModel(ORDINALS, lowest, lowest.map(num)),
    });
    const claims = lowest.map((count, at) => equation(times(num(count), num(common)), num(wholes[at] ?? 0n)));
    lesson.step({ title: 'Check', text: `Multiplying by ${common} brings every term back.`, claims });
  }
  return lesson.finish({ kind: 'ratio', values: lowest.map(num), unit: undefined });
}

/** Which boxes an amount fills: one bar's, all of them, or those by which one bar is longer than another. */
export type Portion = number | 'total' | { readonly more: number; readonly than: number };

export interface Sharing {
  readonly names: readonly string[];
  readonly parts: readonly bigint[];
  readonly known: Portion;
  readonly amount: Rational;
  readonly unit?: string;
  /** Undefined asks for every share. */
  readonly wanted?: Portion;
}

export function teachSharing(
  request: Request,
  { names, parts, known, amount, unit, wanted }: Sharing,
): MathSpec | undefined {
  const partAt = (at: number): bigint => parts[at] ?? 0n;
  const boxesOf = (portion: Portion): { written: Expr; count: bigint; name: string } => {
    if (portion === 'total')
      return {
        written: sum(...parts.map(num)),
        count: parts.reduce((all, part) => all + part),
        name: 'all the bars together',
      };
    if (typeof portion === 'number')
      return {
        written: num(partAt(portion)),
        count: partAt(portion),
        name: `the bar "${plainText(names[portion] ?? '')}"`,
      };
    const [more, than] = [partAt(portion.more), partAt(portion.than)];
    return { written: minus(num(more), num(than)), count: more - than, name: 'the difference between the bars' };
  };
  const given = boxesOf(known);
  const asked = (wanted === undefined ? parts.map((_, at) => at) : [wanted]).map(boxesOf);
  if (given.count <= 0n || asked.some(({ count }) => count <= 0n)) return undefined;
  const each = amount.div(Rational.of(given.count));
  // No class has half a girl in it, so such a problem was copied wrongly.
  const countsPeople = !unit && names.some((name) => /^(?:boys|girls|men|women|adults|children|teachers)$/i.test(name));
  if (countsPeople && parts.some((part) => !each.mul(Rational.of(part)).isInteger)) return undefined;
  const worth = (count: bigint): Rational => each.mul(Rational.of(count));
  const questions = asked.map(({ written }) => times(written, over(decimal(amount), given.written)));
  const answers = asked.map(({ count }) => decimal(worth(count)));
  const soFar = parts.map((_, at) => (at === known ? decimal(amount) : UNKNOWN));
  const problem = wanted === undefined ? list(questions) : (questions[0] as Expr);

  const lesson = new LessonBuilder(request, {
    title:
      known === 'total'
        ? `Share ${shortAmount(amount, unit)} in the ratio ${parts.join(' : ')}`
        : `Scale the ratio ${parts.join(' : ')} from ${shortAmount(amount, unit)}`,
    problem,
    aim: 'See a ratio as bars of equal boxes.',
  });
  lesson.open({
    text: `Draw the ratio ${math(ratio(parts.map(num)))} as bars of equal boxes.`,
    picture: barModel(names, parts, soFar),
  });
  if (typeof known !== 'number') {
    lesson.step({
      title: 'Count the boxes',
      text: `${said(amount, unit)} fills ${given.name}: ${given.count} ${given.count === 1n ? 'box' : 'boxes'}.`,
      claims: [equation(given.written, num(given.count))],
      picture: barModel(names, parts, soFar, UNKNOWN),
      task: blank(`How many boxes does ${said(amount, unit)} fill?`, num(given.count), given.written),
    });
  }
  const split = over(decimal(amount), num(given.count));
  lesson.step({
    title: 'Find one box',
    text: `${said(amount, unit)} is spread equally over ${counted(given.count, 'part')}, so each box holds ${said(each, unit)}.`,
    claims: [equation(split, decimal(each))],
    picture: barModel(names, parts, soFar, decimal(each)),
    task: blank('How much is in one box?', decimal(each), split, `Divide by ${given.count}.`),
  });
  const shares = parts.map((part) => decimal(worth(part)));
  lesson.step({
    title: 'Fill the bars',
    text: `Multiply by the number of boxes in ${wanted === undefined ? 'each bar' : asked[0]?.name}.`,
    claims: asked.map(({ count }) => equation(times(num(count), decimal(each)), decimal(worth(count)))),
    picture: barModel(names, parts, shares, decimal(each)),
  });
  const check =
    known === 'total' ? equation(sum(...shares), decimal(amount)) : equation(ratio(shares), ratio(parts.map(num)));
  lesson.step({
    title: 'Check',
    text: known === 'total' ? 'The shares add up to the whole amount.' : 'The amounts are in the given ratio.',
    claims: [check],
  });
  const named = (question: Expr, at: number): Expr =>
    wanted === undefined
      ? symbol(
          lesson.object(`share${at + 1}`, {
            is: print(question),
            name: names[at] === ORDINALS[at] ? `${names[at]} share` : names[at],
          }),
        )
      : question;
  const goal = questions.map((question, at) => equation(named(question, at), answers[at] as Expr));
  if (wanted !== undefined) return lesson.finish(amountResult(worth(asked[0]?.count ?? 0n), unit), goal);
  const texts = parts.map(
    (part, at) => `${names[at] === ORDINALS[at] ? '' : `${names[at]} `}${amountText(worth(part), unit)}`,
  );
  return lesson.finish({ kind: 'list', values: answers, text: inWords(texts), unit }, goal);
}
