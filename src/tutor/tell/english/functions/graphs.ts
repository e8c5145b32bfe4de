import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Moved, Mover, Rules } from '../../../solve/functions/ids.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { capitalised, inWords, titleOr } from '../phrases.js';

export const GRAPH_CAPTIONS = {
  factor: 'factor',
  slope: 'slope',
  time: 'time',
  amount: 'amount',
  slid: 'slide',
  circle: ['centre', 'radius'],
  changeFactor:
    'Change the factor. Above 1 the amount grows ever faster. Below 1 it decays towards zero, but never gets there.',
};

const EFFECTS: Readonly<Record<Mover, readonly [title: string, how: string]>> = {
  a: [
    'Stretch it',
    'multiplies every height. Beyond 1 the graph is steeper, between 0 and 1 it is flatter, and below 0 it is upside down',
  ],
  h: [
    'Slide it across',
    'is taken from x first, so x has to be that much bigger to give the same height. That is why a minus sign moves the graph to the right',
  ],
  k: [
    'Slide it up or down',
    'is added to every height, so the whole graph goes up by that much, or down if it is negative',
  ],
};

/** What a number does to the graph: "shifted 3 to the right". */
function effectOf(mover: Mover, value: Expr): string {
  const size = literalValue(value)?.toNumber() ?? 0;
  const shown = pretty(value.kind === 'neg' ? value.arg : value);
  if (mover !== 'a')
    return `shifted ${shown} ${(mover === 'h' ? ['to the right', 'to the left'] : ['up', 'down'])[size < 0 ? 1 : 0]}`;
  const scaled =
    Math.abs(size) === 1 ? [] : [`${Math.abs(size) > 1 ? 'stretched' : 'squashed'} vertically by a factor of ${shown}`];
  return inWords([...(size < 0 ? ['reflected in the x-axis'] : []), ...scaled]);
}

const moversOf = ({ movers }: Moved) => Object.entries(movers) as [Mover, Expr][];
const lettersOf = (args: Moved): string[] =>
  moversOf(args).flatMap(([, value]) => (value.kind === 'symbol' ? value.name : []));

export const graphs = {
  'pose-moved-graph'({ args }) {
    const [letters, rule] = [lettersOf(args), `y = ${pretty(args.rule)}`];
    const title =
      letters.length > 0
        ? `How ${inWords(letters)} move${letters.length > 1 ? '' : 's'} the graph of ${rule}`
        : `From y = ${pretty(args.base)} to ${rule}`;
    return {
      title: titleOr(title, 'Moving a graph'),
      text: text`Start from the parent graph, whose height is ${args.base}. We change one number at a time, and follow the marked point.`,
    };
  },
  'move-graph-by'({ args: { mover, movers } }) {
    const value = movers[mover] as Expr;
    const isLetter = value.kind === 'symbol';
    const size = isLetter ? '3' : pretty(value);
    const [title, how] = EFFECTS[mover];
    return {
      title,
      text: text`${isLetter ? 'Move the slider: ' : 'The number '}${value} ${how}.${!isLetter && ` So the graph is **${effectOf(mover, value)}**.`}`,
      prompt: {
        a: `A point is at height 4. Where is it when every height is multiplied by ${size}?`,
        h: `Which x makes x ${size.startsWith('−') ? `+ ${size.slice(1)}` : `− ${size}`} zero? What used to happen at zero now happens there.`,
        k: `A point is at height 4. Where is it when ${size} is added to every height?`,
      }[mover],
      isSpareTask: mover !== 'h',
    };
  },
  'move-graph-freely': ({ args }) => ({
    title: moversOf(args).length > 1 ? 'All together' : 'Every point moves alike',
    text:
      lettersOf(args).length > 0
        ? `${moversOf(args).length > 1 ? 'Each slider does its own job, whatever the others are. ' : ''}The lines below give two points of the new graph.`
        : `**${capitalised(
            inWords(
              moversOf(args).map(([mover, value]) => effectOf(mover, value)),
              'and then',
            ),
          )}.** The lines below give two points of the new graph.`,
  }),

  'pose-growth': ({ args: { start, factor, grows, isRuleGiven } }) => ({
    title: isRuleGiven ? 'Growth or decay?' : `Exponential ${grows ? 'growth' : 'decay'}`,
    text: text`The amount starts at ${start}. In every period it is multiplied by the same factor${isRuleGiven && text`, ${factor}`}.`,
  }),
  'find-growth-factor': ({ args: { percent, factor, grows, isRuleGiven } }) => ({
    title: isRuleGiven ? 'Compare the factor with 1' : 'Find the factor',
    text: text`A factor of 1 would keep all of the amount. Here ${percent}% is ${grows ? 'added to' : 'taken from'} it, for a factor of ${factor}: exponential **${grows ? 'growth' : 'decay'}**.`,
    prompt: isRuleGiven
      ? 'By what percent does the amount change in each period?'
      : 'What is the amount multiplied by in each period?',
  }),
  'multiply-each-period': ({ args: { grows, percent, isLast } }) => ({
    title: 'Multiply again and again',
    text: `Each change is a share of the latest amount, not of the first. So the steps get ${grows ? 'bigger and bigger' : 'smaller and smaller'}, and the graph is a curve.`,
    prompt: 'What is the amount after two periods?',
    answer: isLast ? `${grows ? 'Growth' : 'Decay'}, by ${pretty(percent)}% in each period` : undefined,
  }),
  'write-growth-rule': ({ args: { period } }) => ({
    title: 'Write the rule',
    text: text`The exponent counts the periods${period && text`, which is the time divided by ${period}`}. One more period multiplies by the factor once more.`,
  }),
  'use-growth-rule': ({ args }) => ({ title: 'Use the rule', text: text`Put in ${args.at} for the time.` }),
} satisfies Partial<Wording<Rules, never, object, never>['steps']>;
