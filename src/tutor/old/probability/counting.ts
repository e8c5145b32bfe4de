import { and, call, equation, list, num, quoted, quotient, relation, sum } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { MOST_CHIPS } from '../../../spec/diagrams/chips.js';
import { barChart, chipRow, indicesWhere } from '../charts.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { times } from '../numbers/numerals.js';
import { blank } from '../tasks.js';
import { capitalised, counted, inWords } from '../wording.js';
import {
  combinations,
  type Device,
  type Experiment,
  isCountedOff,
  isNumeric,
  LETTERS,
  type Outcome,
  rangesOf,
  sizeOf,
} from './experiment.js';
import type { Question } from './reading.js';

/** A way to a probability. */
export interface Method {
  readonly value: Rational;
  /** The probability as a formula, for an experiment with too many outcomes to state one by one. */
  readonly formula?: Expr;
  readonly opening: Expr;
  /** Adds the steps, in which the probability is called `name`. */
  teach(lesson: LessonBuilder, name: Expr): void;
}

const MOST_IN_GRID = 12;
const MOST_COUNTED = 1300;

const lettersOf = ({ trials }: Experiment): Expr[] => LETTERS.slice(0, trials.length);
const allRanges = (experiment: Experiment): Expr[] =>
  experiment.trials.flatMap((device, at) => rangesOf(device, LETTERS[at] as Expr));

/** Draws without replacement must be of different things. */
function distinct(experiment: Experiment): Expr[] {
  const letters = experiment.isIndependent ? [] : lettersOf(experiment);
  return letters.flatMap((second, at) => letters.slice(0, at).map((first) => relation(first, '!=', second)));
}

const waysOf = ({ experiment, event }: Question): Expr =>
  call('count', and(...distinct(experiment), event.about(lettersOf(experiment))), ...allRanges(experiment));

/** The question in the claim language, outcome by outcome. */
export function statementOf(question: Question): Expr {
  const { experiment, event } = question;
  return experiment.isIndependent
    ? call('probability', event.about(lettersOf(experiment)), ...allRanges(experiment))
    : quotient(waysOf(question), call('count', and(...distinct(experiment)), ...allRanges(experiment)));
}

/** The last steps of every count: the fraction, and a check by the outcomes that are left. */
export function divide(lesson: LessonBuilder, name: Expr, ways: bigint, total: bigint): void {
  const value = Rational.of(ways, total);
  const common = total / value.bottom;
  const remark =
    ways === 0n
      ? ' It cannot happen.'
      : ways === total
        ? ' It is certain.'
        : common > 1n
          ? ` Divide the top and the bottom by ${common} to simplify.`
          : '';
  lesson.line = name;
  lesson.step({
    title: 'Write the fraction',
    text: `When outcomes are equally likely, the probability is the share of them that fit: ${ways} out of ${total}.${remark}`,
    to: [quotient(num(ways), num(total)), num(value)],
  });
  lesson.step({
    title: 'Check',
    text: `That leaves ${counted(total - ways, 'outcome')} in which it does not happen. It either happens or does not, so the two probabilities must add up to 1.`,
    claims: [equation(sum(num(value), quotient(num(total - ways), num(total))), num(1))],
  });
}

const labelOf = ({ name, value }: Outcome): string | number => value ?? name;

export function pictureOfOne(device: Device, fits: (outcome: Outcome) => boolean, statement?: Expr): Expr {
  const { outcomes } = device;
  if (device.kind === 'deck')
    return call('outcomeGrid', ...rangesOf(device, LETTERS[0] as Expr), ...(statement ? [statement] : []));
  const room = outcomes.some(({ name }) => name.length > 2 && !/^(?:red|blue|green|yellow|orange|purple)$/.test(name))
    ? 24
    : MOST_CHIPS;
  if (outcomes.length <= room) return chipRow(outcomes.map(labelOf), indicesWhere(outcomes, fits));
  if (isCountedOff(device)) {
    const kinds = outcomes.filter(({ name }, at) => name !== outcomes[at - 1]?.name);
    const sizes = kinds.map((kind) => outcomes.filter(({ name }) => name === kind.name).length);
    return barChart(kinds.map(labelOf), sizes, indicesWhere(kinds, fits));
  }
  const ways = outcomes.filter(fits).length;
  const ends = [...outcomes.slice(0, 3).map(labelOf), '…', ...outcomes.slice(-2).map(labelOf)];
  return statement ? barChart(['fit', 'do not fit'], [ways, outcomes.length - ways], [0]) : chipRow(ends);
}

export function oneTrial(question: Question): Method | undefined {
  const { experiment, event } = question;
  const [device, second] = experiment.trials;
  if (!device || second) return undefined;
  const fits = (outcome: Outcome): boolean => event.holds([outcome]);
  const [fitting, total] = [device.outcomes.filter(fits), device.outcomes.length];
  const names = fitting.map(({ name, suit = '' }) => name + suit);
  const kinds = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} ${name}`);
  const which = isCountedOff(device) ? kinds : names;
  return {
    value: Rational.of(fitting.length, total),
    opening: pictureOfOne(device, () => false),
    teach(lesson, name) {
      const sizes =
        device.kind === 'deck'
          ? []
          : [...new Set(device.outcomes.map(labelOf))].map((label) =>
              num(device.outcomes.filter((outcome) => labelOf(outcome) === label).length),
            );
      const work =
        device.kind === 'deck'
          ? times(num(4), num(13))
          : isCountedOff(device) && sizes.length > 1 && sizes.length < 9
            ? sum(...sizes)
            : undefined;
      lesson.step({
        title: 'Count all the outcomes',
        text: `${device.kind === 'deck' ? 'There are 4 suits of 13 cards. ' : isCountedOff(device) ? 'Count every single one, even those that look alike. ' : ''}Each of the ${total} outcomes is as likely as any other.`,
        claims: work ? [equation(work, num(total))] : [],
      });
      lesson.step({
        title: 'Count those that fit',
        text: `${fitting.length === 0 ? 'None' : fitting.length} of them ${fitting.length > 1 ? 'fit' : 'fits'}${which.length > 0 && which.length <= 12 ? `: ${inWords(which)}` : ''}.${/ or /.test(event.words) && !isCountedOff(device) ? ' One that fits in two ways still counts only once.' : ''}`,
        picture: pictureOfOne(device, fits, event.about(LETTERS)),
        task: blank(`How many of the ${total} outcomes fit "${event.words}"?`, num(fitting.length), waysOf(question)),
      });
      divide(lesson, name, BigInt(fitting.length), BigInt(total));
    },
  };
}

const NOUNS = { die: 'die', coin: 'coin', spinner: 'spin', deck: 'card', bag: 'draw' } as const;

/** Counts pairs in a grid, or longer rows by their first outcome. */
export function listing(question: Question): Method | undefined {
  const { experiment, event } = question;
  const { trials, isIndependent } = experiment;
  const [first, second] = trials as [Device, Device];
  const hasRepeats = new Set(first.outcomes.map(labelOf)).size < first.outcomes.length;
  if (sizeOf(experiment) > MOST_COUNTED || !trials.every((device) => isNumeric(device) || device.kind === 'coin'))
    return undefined;
  if (first.outcomes.length > 30 || (hasRepeats && !isIndependent)) return undefined;
  const rows = combinations(trials.map(({ outcomes }) => outcomes)).filter(
    (row) => isIndependent || new Set(row).size === row.length,
  );
  const fitting = rows.filter((row) => event.holds(row));
  const choices = times(...trials.map(({ outcomes }, at) => num(outcomes.length - (isIndependent ? 0 : at))));
  const [rowName, columnName] =
    first.kind === second.kind
      ? [`first ${NOUNS[first.kind]}`, `second ${NOUNS[first.kind]}`]
      : [NOUNS[first.kind], NOUNS[second.kind]];
  const letters = lettersOf(experiment);
  const hasGrid = trials.length === 2 && trials.every(({ outcomes }) => outcomes.length <= MOST_IN_GRID);
  const isRoomy =
    second.outcomes.length <= 8 && trials.every(({ outcomes }) => outcomes.every(({ name }) => name.length === 1));
  const cell = event.score?.of(letters) ?? (isRoomy ? list(letters) : undefined);
  const grid = (...parts: (Expr | undefined)[]): Expr =>
    call(
      'outcomeGrid',
      ...allRanges(experiment),
      ...parts.filter((part) => part !== undefined),
      quoted(rowName),
      quoted(columnName),
    );
  const starts = first.outcomes.map(labelOf);
  const tally = (of: readonly Outcome[][]): number[] =>
    first.outcomes.map((outcome) => of.filter(([start]) => start === outcome).length);
  return {
    value: Rational.of(fitting.length, rows.length),
    opening: hasGrid ? grid() : chipRow(starts),
    teach(lesson, name) {
      const pairing = isIndependent
        ? 'Any result of one can go with any result of another'
        : 'Nothing can be drawn twice, so each draw has one choice fewer';
      lesson.step({
        title: 'Count all the outcomes',
        text: `${pairing}. That makes ${rows.length} equally likely outcomes.${hasGrid && event.score ? ` Each cell shows its ${event.score.name}.` : ''}${hasGrid && !isIndependent ? ' The diagonal does not count.' : ''}`,
        claims: [equation(choices, num(rows.length))],
        picture: hasGrid ? grid(cell) : barChart(starts, tally(rows), [], rowName),
        task: blank(
          'How many equally likely outcomes are there?',
          num(rows.length),
          choices,
          'Multiply the numbers of choices.',
        ),
      });
      const written = fitting.slice(0, 7).map((row) => `(${row.map(labelOf).join(', ')})`);
      const counts = tally(fitting);
      const terms = counts.filter((count) => count > 0).map((count) => num(count));
      const found =
        fitting.length === 0
          ? 'None fits.'
          : `${fitting.length} ${fitting.length > 1 ? 'fit' : 'fits'}${fitting.length <= 6 ? `: ${inWords(written)}` : `, such as ${inWords(written.slice(0, 2))}`}.`;
      lesson.step({
        title: 'Count those that fit',
        text: `${hasGrid ? `Colour the cells that fit "${event.words}".` : `Take each result of the ${rowName} in turn, and count the ways to finish that fit "${event.words}".`} ${capitalised(found)}`,
        claims:
          !hasGrid && terms.length > 1 && terms.length <= 12 ? [equation(sum(...terms), num(fitting.length))] : [],
        picture: hasGrid
          ? grid(cell, and(...distinct(experiment), event.about(letters)))
          : barChart(
              starts,
              counts,
              indicesWhere(counts, (count) => count > 0),
              rowName,
            ),
        task: hasGrid
          ? blank(`How many outcomes fit "${event.words}"?`, num(fitting.length), waysOf(question))
          : undefined,
      });
      divide(lesson, name, BigInt(fitting.length), BigInt(rows.length));
    },
  };
}
