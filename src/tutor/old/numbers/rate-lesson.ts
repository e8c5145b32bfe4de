import { decimal, equation } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { plainText } from '../../../spec/markup.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { CURRENCY, shortUnit } from '../reading/units.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { amountText, over, shortAmount, times, UNKNOWN } from './numerals.js';
import { amountResult } from './percent-lessons.js';
import { said } from './percent-steps.js';
import { doubleLine } from './pictures.js';
import { pattern } from './story.js';

/** A number of something: "$4.50", "3 apples", "2 cups of flour". */
export interface Count {
  readonly value: Rational;
  readonly noun: string;
  readonly of?: string;
}

export const isMoney = ({ noun }: Count): boolean => pattern(`^${CURRENCY}$`).test(shortUnit(noun));
const unitOf = ({ noun }: Count): string => (pattern(`^${CURRENCY}$`).test(shortUnit(noun)) ? shortUnit(noun) : noun);
export const singular = (noun: string): string =>
  noun
    .replace(/^people$/, 'person')
    .replace(/^feet$/, 'foot')
    .replace(/(?<!cook|brown|calor|mov|^p|^t)ies$/, 'y')
    .replace(/(?<=ch|sh|x|ss|to)es$|(?<=[^s])s$/, '');

/** `isConversion` when the two amounts are one measure in two units. */
export function teachRate(
  request: Request,
  amount: Count,
  per: Count,
  wanted?: Rational,
  isConversion = false,
): MathSpec {
  const [unit, one] = [unitOf(amount), isMoney(per) ? `${unitOf(per)}1` : `1 ${singular(per.noun)}`];
  const rate = amount.value.div(per.value);
  const split = per.value.isOne ? decimal(amount.value) : over(decimal(amount.value), decimal(per.value));
  const scaled = (each: Expr): Expr => (wanted ? times(each, decimal(wanted)) : each);
  const line = (...pairs: (readonly [Rational, Rational | undefined])[]): Expr =>
    doubleLine(
      unitOf(per),
      unit,
      ...[[per.value, amount.value] as const, ...pairs.filter(([count]) => !count.equals(per.value))].map(
        ([count, value]) => [decimal(count), value ? decimal(value) : UNKNOWN],
      ),
    );
  const [has, forEvery] = [shortAmount(amount.value, unit), shortAmount(per.value, unitOf(per))];
  const [target, sought] = [
    wanted ? shortAmount(wanted, unitOf(per)) : one,
    isMoney(amount) ? 'the amount' : `the ${unit}`,
  ];
  const howMuch = (given: string): string =>
    plainText(`How ${isMoney(amount) ? 'much' : `many ${unit}`} ${isConversion ? 'in' : 'for'} ${given}?`);
  const lesson = new LessonBuilder(request, {
    title: isConversion ? `Convert ${target} to ${unit}` : `${has} for ${forEvery}: find ${sought} for ${target}`,
    problem: scaled(split),
    aim: 'Find the amount for one, and scale from there.',
  });
  lesson.open({
    text: `${isConversion ? plainText(`${forEvery} is ${has}. `) : ''}The two amounts grow in step with each other.`,
    picture: line([wanted ?? Rational.ONE, undefined]),
  });
  if (!per.value.isOne)
    lesson.step({
      title: 'Find the amount for one',
      text: `Divide both amounts by ${math(decimal(per.value))}. For ${plainText(one)} it is ${said(rate, unit)}.`,
      to: scaled(decimal(rate)),
      picture: line([Rational.ONE, rate], ...(wanted ? [[wanted, undefined] as const] : [])),
      task: blank(howMuch(one), decimal(rate), split, `Divide by ${math(decimal(per.value))}.`),
    });
  const answer = rate.mul(wanted ?? Rational.ONE);
  if (wanted) {
    lesson.step({
      title: 'Scale it',
      text: `For ${said(wanted, unitOf(per))} it is ${math(decimal(wanted))} times as much: ${said(answer, unit)}.`,
      to: decimal(answer),
      picture: line([Rational.ONE, rate], [wanted, answer]),
      task: lesson.hasTask ? undefined : blank(howMuch(target), decimal(answer), scaled(split)),
    });
  }
  const check = wanted
    ? equation(over(decimal(answer), decimal(wanted)), split)
    : equation(times(decimal(rate), decimal(per.value)), decimal(amount.value));
  lesson.step({
    title: 'Check',
    text: wanted ? 'Both pairs have the same rate.' : 'Multiplying back gives the amount at the start.',
    claims: [check],
  });
  // "3/4 cup" and "1 hour" are singular only because they are at most one.
  const isMany =
    amount.value.compare(Rational.ONE) <= 0 &&
    answer.compare(Rational.ONE) > 0 &&
    /^(?:cup|hour|minute|second|mile|day|gallon|lit(?:er|re)|\w+spoon)$/.test(unit);
  if (wanted) return lesson.finish(amountResult(answer, isMany ? `${unit}s` : unit));
  const each = `per ${isMoney(per) ? one : singular(per.noun)}`;
  return lesson.finish({
    ...amountResult(answer, isMoney(amount) ? unit : `${unit} ${each}`),
    text: `${amountText(answer, unit)} ${each}`,
  });
}
