import { call, decimal, equation, list, num, quoted, quotient, symbol, ZERO } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { modesOf } from '../../../kernel/statement.js';
import { barChart, chipRow, indicesWhere } from '../charts.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { isFraction, minus, plus, times } from '../numbers/numerals.js';
import { type Numeral, ordinalOf } from '../reading/lists.js';
import { blank } from '../tasks.js';
import { counted, inWords, math } from '../wording.js';
import { type Data, type Measure, writtenOf } from './reading.js';

export const MOST_BARS = 12;

/** Adds the steps that find a measure, which the working calls `name`. Gives its value: a list for no mode or several. */
type Finder = (lesson: LessonBuilder, data: Data, name: Expr) => Expr;

export const totalOf = ({ numbers }: Data): Rational =>
  numbers.reduce((all, { value }) => all.add(value), Rational.ZERO);
export const inOrder = ({ numbers }: Data): Numeral[] => numbers.toSorted((a, b) => a.value.compare(b.value));
export const styled = (data: Data, value: Rational): Expr =>
  writtenOf(data).some(isFraction) ? num(value) : decimal(value);
export const dots = (data: Data, ...items: Expr[]): Expr => call('dotPlot', list(writtenOf(data)), ...items);
export const unnamedBars = (heights: readonly (Expr | string)[], marked: number[], ...level: Expr[]): Expr =>
  barChart(
    heights.map(() => ''),
    heights,
    marked,
    ...level,
  );

const mean: Finder = (lesson, data, name) => {
  const [written, count, total] = [writtenOf(data), data.numbers.length, totalOf(data)];
  const [whole, share] = [styled(data, total), styled(data, total.div(Rational.of(count)))];
  const hasBars = count <= MOST_BARS;
  lesson.step({
    title: 'Add the values',
    text: `The mean is what each value would be if the total were shared out equally. So first find the total: ${math(whole)}.`,
    claims: [equation(plus(...written), whole)],
    picture: hasBars ? unnamedBars(written, []) : chipRow(written),
    task: blank(`What do the ${count} values add up to?`, whole, plus(...written)),
  });
  lesson.line = name;
  const exact = total.div(Rational.of(count));
  const near = exact.toDecimal() ? '' : `, which is about ${math(decimal(exact.round(2), 2))}`;
  lesson.step({
    title: 'Share the total equally',
    text: `There are ${count} values, so divide by ${count}. ${hasBars ? 'The tall bars give to the short ones until all are level' : 'The dots balance'} at ${math(share)}${near}.`,
    to: [quotient(whole, num(count)), share],
    picture: hasBars
      ? barChart(written, written, [], share, 'levelled', 'before sharing')
      : dots(data, list([share, quoted('mean')])),
  });
  return share;
};

const median: Finder = (lesson, data, name) => {
  const sorted = inOrder(data);
  const [row, count] = [sorted.map(({ written }) => written), sorted.length];
  const [left, right] = [(count - 1) >> 1, count >> 1];
  const [low, high] = [sorted[left], sorted[right]] as [Numeral, Numeral];
  const middle = left === right ? low.written : styled(data, low.value.add(high.value).div(Rational.of(2)));
  const isSorted = sorted.every(({ value }, at) => data.numbers[at]?.value.equals(value));
  lesson.step({
    title: 'Put the values in order',
    text: `The median is the middle value once they run from smallest to largest. ${isSorted ? 'These already do.' : 'Keep any repeats.'}`,
    picture: chipRow(row),
  });
  lesson.line = name;
  lesson.step({
    title: 'Find the middle',
    text:
      left === right
        ? `Of ${count} values the ${ordinalOf(left + 1)} is in the middle, with ${left} on each side. The median is ${math(middle)}.`
        : `With ${count} values, two share the middle: the ${ordinalOf(left + 1)} and the ${ordinalOf(right + 1)}. The median is halfway between them.`,
    to: left === right ? middle : [quotient(plus(low.written, high.written), num(2)), middle],
    picture: chipRow(row, [...new Set([left, right])]),
    task: blank(
      'What is the median?',
      middle,
      name,
      'Cross off one from each end until one is left, or two to go halfway between.',
    ),
  });
  return middle;
};

export const timesSeen = ({ numbers }: Data, { value }: Numeral): number =>
  numbers.filter((other) => other.value.equals(value)).length;

const mode: Finder = (lesson, data, name) => {
  const sorted = inOrder(data);
  const most = Math.max(...sorted.map((item) => timesSeen(data, item)));
  const commonest = sorted.filter(
    (item, at) => timesSeen(data, item) === most && !sorted[at - 1]?.value.equals(item.value),
  );
  const modes = most === 1 ? [] : commonest.map(({ written }) => written);
  const [only] = modes.length === 1 ? modes : [];
  const [first = ZERO] = commonest.map(({ written }) => written);
  lesson.step({
    title: 'Stack equal values',
    text: 'The mode is the value that occurs most often. Give each value a dot, and stack the dots of equal values.',
    picture: dots(data),
  });
  const tally = call('count', equation(symbol('v'), first), {
    kind: 'relation',
    ops: ['in'],
    sides: [symbol('v'), list(writtenOf(data))],
  });
  lesson.step({
    title: 'Look for the tallest stack',
    text: only
      ? `${math(only)} occurs ${most} times, more often than any other value. It is the mode.`
      : modes.length > 0
        ? `${inWords(modes.map(math))} tie, with ${most} dots each. Each of them is a mode.`
        : 'Every value occurs just once, so there is no mode.',
    claims: modes.length > 0 ? [equation(name, only ?? list(modes))] : [],
    picture: dots(data, ...modes),
    task: only
      ? blank('What is the mode?', only, name, 'Give the value under the tallest stack, not its height.')
      : blank('What is the greatest number of times that any value occurs?', num(most), tally),
  });
  return only ?? list(modes);
};

const range: Finder = (lesson, data, name) => {
  const sorted = inOrder(data);
  const [low, high] = [sorted[0], sorted.at(-1)] as [Numeral, Numeral];
  const gap = styled(data, high.value.sub(low.value));
  lesson.step({
    title: 'Find the two ends',
    text: `The range says how spread out the values are. The smallest is ${math(low.written)} and the largest is ${math(high.written)}.`,
    picture: dots(data, low.written, high.written),
  });
  lesson.line = name;
  lesson.step({
    title: 'Subtract',
    text: `The range is the largest value minus the smallest: ${math(gap)}.`,
    to: [minus(high.written, low.written), gap],
    picture: dots(data, low.written, high.written, list([low.written, high.written, quoted('range')])),
    task: blank('How far is it from the smallest value to the largest?', gap, name),
  });
  return gap;
};

export const FINDERS: Readonly<Record<Measure, Finder>> = { mean, median, mode, range };

/** What the working calls a measure: its name, without the data. */
export function nameOf(lesson: LessonBuilder, measure: Measure, data: Data): Expr {
  const whole = call(measure, ...writtenOf(data));
  // Only a single number can be given a name.
  if (measure === 'mode' && modesOf(data.numbers.map(({ value }) => value)).length !== 1) return whole;
  return symbol(lesson.object(`the_${measure}`, { is: print(whole), name: measure }));
}

/** A second look at a result, as a sentence and perhaps a claim. */
export function checkOf(measure: Measure, data: Data, result: Expr): { text: string; claims: Expr[] } {
  const sorted = inOrder(data);
  const [low, high] = [sorted[0], sorted.at(-1)] as [Numeral, Numeral];
  if (measure === 'mean') {
    const claims = [equation(times(num(sorted.length), result), styled(data, totalOf(data)))];
    return { text: `${sorted.length} copies of the mean give the total back.`, claims };
  }
  if (measure === 'range') {
    const claims = [equation(plus(low.written, result), high.written)];
    return { text: 'The smallest value plus the range is the largest.', claims };
  }
  if (measure === 'median')
    return { text: `In order, the median has ${counted(sorted.length >> 1, 'value')} on each side.`, claims: [] };
  const stacks = indicesWhere(sorted, ({ value }, at) => !sorted[at - 1]?.value.equals(value));
  const heights = stacks.map((at) => num(timesSeen(data, sorted[at] as Numeral)));
  const claims =
    heights.length > 1 && heights.length <= MOST_BARS ? [equation(plus(...heights), num(sorted.length))] : [];
  return { text: `The stacks hold all ${sorted.length} values, so none was missed.`, claims };
}
