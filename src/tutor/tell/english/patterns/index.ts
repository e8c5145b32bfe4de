import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { formula } from '../../../solve/formula.js';
import { amountOf, by, plus } from '../../../solve/numbers/numerals.js';
import type * as Ids from '../../../solve/patterns/ids.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { capitalised, inWords, titleOr } from '../phrases.js';

export const PATTERN_CAPTIONS = {
  rate: 'rate of change',
  average: 'average rate of change',
  slope: 'slope',
  greater: 'greater rate',
  end: 'right end',
  first: 'first term',
  terms: 'terms',
  differences: ['terms', 'differences', 'second differences'],
  parts: ['terms', 'square part', 'what is left'],
  moveEnd: 'Drag the right end along the graph. On a curve, the average rate depends on the interval.',
  changePosition: 'Choose any position. The rule gives its term at once.',
  changeFirst:
    'Change the first term. The same step makes a new sequence, which is why the rule must say where to start.',
};
const SIGNS_OF = {
  linear: 'Equal steps in $x$ always **add** the same amount to $y$, so it is linear.',
  quadratic:
    'The steps in $x$ are equal, and the differences of $y$ change by the same amount each time. That is what a **quadratic** does.',
  exponential: 'The steps in $x$ are equal, and each **multiplies** $y$ by the same number. So it is exponential.',
};
const listOf = (terms: readonly Expr[] = []): string => terms.map(pretty).join(', ');

export const wording: Wording<Ids.Rules, never, object, Ids.Conventions> = {
  steps: {
    'pose-table-pattern': ({ args: { wanted, among } }) => ({
      title: {
        growth: among.length > 1 ? `${capitalised(inWords(among, 'or'))}?` : `Is it ${among[0]}?`,
        rate: 'The rate of change of a table',
        rule: 'The equation of a table',
      }[wanted],
      text: 'Each pair of values is a point. Tilt the line through the first one. Can it pass through them all?',
    }),
    'compare-rates': ({ args: { growth, isAnswer } }) => ({
      title: 'Compare the rates',
      text: `From each point to the next, divide the change in $y$ by the change in $x$. ${growth === 'linear' ? 'It is the same every time, so the points lie on one straight line.' : 'The rates differ, so no straight line passes through them all.'}`,
      prompt: 'From the first point to the second, how much does $y$ change for each 1 in $x$?',
      answer: !isAnswer ? undefined : growth === 'linear' ? 'Yes, it is linear.' : 'No, it is not linear.',
    }),
    'try-other-growth': ({ args: { growth, among } }) => ({
      title: 'How does it grow?',
      text: growth ? SIGNS_OF[growth] : 'Neither the ratios of the values nor their second differences stay the same.',
      answer:
        among.length === 0
          ? undefined
          : growth && among.includes(growth)
            ? `Yes, it is ${growth}.`
            : `No, it is not ${inWords(among, 'or')}.`,
    }),
    'start-the-rule': ({ args: { growth, rule } }) => ({
      title: 'Start where x is 0',
      text: text`The rule is the value of $y$ where $x$ is 0, ${growth === 'linear' ? 'plus the rate times $x$' : 'multiplied by the ratio $x$ times'}. That gives ${rule}. Check it with the last pair.`,
      prompt: 'What is $y$ where $x$ is 0?',
    }),
    'pose-average-rate': ({ args: { rule, from, to } }) => ({
      title: titleOr(
        `The average rate of change of ${pretty(rule)} from ${pretty(from.x)} to ${pretty(to.x)}`,
        'An average rate of change',
      ),
      text: text`This is the graph of ${rule}. Between ${from.x} and ${to.x}, how much does it change on average for each 1 in $x$?`,
    }),
    'find-both-ends': ({ args: { to } }) => ({
      title: 'Find both ends',
      text: 'Put each end of the interval into the function.',
      prompt: text`What is its value where $x$ is ${to.x}?`,
    }),
    'slope-of-chord': () => ({
      title: 'Divide the changes',
      text: 'Divide the change in value by the change in $x$. That is the slope of the straight line that joins the two ends.',
      prompt: 'What is the slope of the line that joins the ends?',
    }),
    'pose-quadratic-sequence': ({ args: { rows } }) => ({
      title: titleOr(`The quadratic sequence ${listOf(rows[0])}, …`, 'A quadratic sequence'),
      text: 'The terms do not go up in equal steps, so the rule is not linear.',
    }),
    'take-differences': () => ({
      title: 'Take differences twice',
      text: 'The differences of the differences are all the same. So the rule has $n^2$ in it.',
      prompt: 'By how much do the differences change each time?',
    }),
    'take-away-squares': ({ args: { squares } }) => ({
      title: 'Take away the square part',
      text: text`The square numbers have a second difference of 2. So halve ours: the rule starts with ${squares}. Take that from each term.`,
      prompt: 'The square numbers have a second difference of 2. How many lots of $n^2$ does ours need?',
    }),
    'join-quadratic-rule': ({ args: { rest, rule } }) => ({
      title: 'What is left is linear',
      text: text`What is left goes in equal steps, and its rule is ${rest}. Together the two parts make ${rule}. Check it with the first and last terms.`,
    }),
    'use-quadratic-rule': () => ({ title: 'Use the rule', text: 'Put the position in for $n$.' }),
    'pose-recursion': ({ args: { terms } }) => ({
      title: titleOr(`A recursive rule for ${listOf(terms)}, …`, 'A recursive rule'),
      text: 'A recursive rule gives the first term, and says how to get each term from the one before it.',
    }),
    'find-recursive-step': ({ args: { isRatio, step } }) => ({
      title: 'From one term to the next',
      text: text`Each term is the one before it ${isRatio ? 'times' : 'plus'} ${step}.`,
      prompt: `What is each term ${isRatio ? 'multiplied by' : 'increased by'} to give the next?`,
    }),
    'write-recursion': ({ args: { terms, isRatio, step } }) => ({
      title: 'Write the rule',
      text: text`Call the term in position $n$ by the name $a_n$. Then $a_1$ is ${terms[0] as Expr}, and the term after $a_n$ is ${(isRatio ? by : plus)(formula('a_n'), step)}.`,
    }),
    'pose-race': ({ args: { rules, areLines } }) => ({
      title: titleOr(
        `Compare ${inWords(rules.map(pretty))}`,
        areLines ? 'Compare two rates of change' : 'Linear or exponential growth',
      ),
      text: text`The blue graph is ${rules[0]} and the orange one is ${rules[1]}. Slide $x$ along, and watch which grows faster.`,
    }),
    'rate-each-line'({ args: { rules, rates } }) {
      const order = amountOf(rates[0] as Expr).compare(amountOf(rates[1] as Expr));
      return {
        title: 'Take one step along each',
        text: text`The rate of change is how much a line rises as $x$ goes from 0 to 1. Where it starts plays no part. ${order === 0 ? 'The rates are equal.' : text`So ${rules[order > 0 ? 0 : 1]} has the greater rate.`}`,
        prompt: 'How much does the orange line rise for each 1 in $x$?',
        answer:
          order === 0
            ? undefined
            : `The ${order > 0 ? 'first' : 'second'} has the greater rate of change, ${pretty(rates[order > 0 ? 0 : 1] as Expr)}.`,
      };
    },
    'tabulate-the-race': ({ args: { rules, last } }) => ({
      title: 'Adding and multiplying',
      text: 'At each step the line **adds** the same amount. The exponential is **multiplied** by the same number, so its steps keep growing.',
      prompt: text`What is ${rules[1]} where $x$ is ${last}?`,
    }),
    'see-who-leads': ({ args: { last } }) => ({
      title: 'The exponential wins',
      text: `Where $x$ is ${last}, the exponential is ahead and takes the bigger step. Its steps only grow, so the line never catches up.`,
    }),
    'pose-inverse': ({ args: { rule } }) => ({
      title: titleOr(`The inverse of the function ${pretty(rule)}`, 'An inverse function'),
      text: text`The function takes $x$ to ${rule}. Its inverse takes each output back to its input.`,
    }),
    'swap-and-solve': ({ args: { inverse } }) => ({
      title: 'Swap x and y',
      text: text`Outputs become inputs, so swap the letters. Then get $y$ alone, undoing the last operation first. The inverse is ${inverse}.`,
    }),
    'mirror-the-graph': () => ({
      title: 'Check',
      text: 'The inverse brings every output back. Drag the point: its partner has the same coordinates swapped, so the graphs are mirror images in the dashed line.',
      prompt: 'Put 2 into the function, and then put the result into the inverse. What comes out?',
    }),
  },
  slips: {},
  reasons: {},
  conventions: {
    'second-differences-go-on': 'The second differences of these terms are equal, and are taken to stay so.',
  },
};
