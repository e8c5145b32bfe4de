import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import type * as Ids from '../../../solve/coordinates/ids.js';
import type { Wording } from '../../wording.js';
import { capitalised, inWords, math, titleOr } from '../phrases.js';
import { curveSteps } from './curves.js';
import { featureName, featuresInWords, findingsInWords, quotedStatement } from './findings.js';
import { NO_SLOPE, pair, pointSteps, SUBTRACT, slopeInWords } from './points.js';

export const CAPTIONS = { run: 'run', rise: 'rise' };

const VERDICTS = {
  same: 'the same line',
  parallel: 'parallel',
  perpendicular: 'perpendicular',
  neither: 'neither parallel nor perpendicular',
};
const lying = (slope: Expr | undefined): string => (slope ? 'horizontal' : 'vertical');

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    ...pointSteps,
    ...curveSteps,
    'pose-line'({ args: { findings } }, { question: { ask } }) {
      const { points = [], slope, is, to } = ask.kind === 'line' ? ask : {};
      const named = (value: typeof math, statement: typeof math): string => {
        const through = inWords(points.map(value));
        const kind = slope ? ` with slope ${value(slope)}` : to ? ` that is ${is} to ${statement(to)}` : '';
        return is === 'bisector'
          ? `the perpendicular bisector of ${through}`
          : `the ${is === 'vertical' ? 'vertical ' : ''}line through ${through}${kind}`;
      };
      return {
        title: titleOr(capitalised(named(pretty, pretty)), 'The equation of a line'),
        text: `Find ${named(math, quotedStatement)}. A line is fixed by one of its points and its slope.`,
        answer: findings.map(({ feature, values }) => `${feature} ${values.map(pretty)}`).join(', ') || undefined,
      };
    },
    'bisect-segment': ({ args }) => ({
      title: 'Find the midpoint',
      text: `To bisect is to cut in half, so the line goes through the midpoint, ${pair(args.point)}. Its coordinates are the means of those of the ends.`,
    }),
    'slope-of-related-line'({ args: { related, other, slope } }) {
      if (!other || !slope)
        return {
          title: 'Find the direction',
          text: `The given line is ${lying(other)}, so a line ${related} to it is ${lying(slope)}.`,
        };
      const turn = `A quarter turn swaps rise and run and changes one sign, so ours has slope ${math(slope)}. The two multiply to −1.`;
      return {
        title: 'Find the slope',
        text: `The given line has slope ${math(other)}. ${related === 'parallel' ? 'Parallel lines are equally steep, so ours has the same slope.' : turn}`,
        prompt: `What is the slope of a line ${related} to this one?`,
        hint:
          related === 'parallel'
            ? 'Look at the number that multiplies $x$.'
            : 'Turn its slope upside down and change the sign.',
      };
    },
    'vertical-line': ({ args }) => ({
      title: 'A vertical line',
      text: `It has no slope, so it has no equation with $y$ alone. $y$ can be anything while $x$ stays at ${math(args.x)}.`,
      prompt: 'What is $x$ at every point of this line?',
      hint: 'Moving straight up or down does not change $x$.',
    }),
    'point-slope-form': ({ args: { point, line } }) => ({
      title: 'Use the point and the slope',
      text: `From ${pair(point)} to any other point $(x, y)$ of the line, the rise is the slope times the run: ${math(line)}. This is the point-slope form.`,
    }),
    'open-point-slope': ({ args }) => ({
      title: 'Get y on its own',
      text: `Multiply out the bracket, and move the number across. The line crosses the $y$-axis at ${math(args.intercept)}.`,
      prompt: 'At what height does the line cross the $y$-axis?',
      hint: 'Put 0 for $x$, and solve for $y$.',
    }),
    'y-on-its-own': () => ({
      title: 'Get y on its own',
      text: 'Multiply out any brackets, and do the same to both sides until $y$ is alone, with the $x$ term first.',
    }),
    'in-whole-numbers': ({ args: { form } }) => ({
      title: `Write it in ${form} form`,
      text: `Bring ${form === 'general' ? 'every term' : 'the $x$ and $y$ terms'} to the left, and multiply through so that all the numbers are whole and the first is positive.`,
    }),
    'points-fit': ({ args: { points, missing } }) => ({
      title: 'Check',
      text: `Put ${inWords(points.map(pair))} into the equation. The two sides agree, so the line does pass there.${missing.map((feature) => ` It runs parallel to the other axis, so it has no ${feature}.`).join('')}`,
    }),
    'pose-line-graph': ({ args: { statement, form, isInequality } }) =>
      form
        ? {
            title: `A line in ${form} form`,
            text: `Write ${quotedStatement(statement)} in ${form} form. Rearranging changes the equation, but not its line.`,
          }
        : {
            title: titleOr(`Graph ${pretty(statement)}`, `The graph of ${isInequality ? 'an inequality' : 'a line'}`),
            text: `Graph ${quotedStatement(statement)}. Two points are enough to draw a straight line.`,
          },
    'pose-line-features': ({ args: { statement, asked, findings, related } }) => ({
      title: titleOr(
        `The ${featuresInWords(asked)} of ${related ? `a line ${related} to ` : ''}${pretty(statement)}`,
        `The ${featuresInWords(asked)} of a ${related ? `${related} ` : ''}line`,
      ),
      text: `Find the ${featuresInWords(asked)} of ${related ? `a line ${related} to ` : ''}${quotedStatement(statement)}. ${asked.includes('slope') ? 'Slope is rise over run.' : 'An intercept is where the line crosses an axis.'}`,
      answer: findings.length === 0 ? NO_SLOPE : findingsInWords(findings),
    }),
    'read-slope': ({ args: { solved, slope, written, intercept } }) => ({
      title: 'Read the slope',
      text: `With $y$ alone, the number that multiplies $x$ is the slope, ${math(written)}. The number on its own, ${math(intercept)}, is where the line meets the $y$-axis. ${slopeInWords(slope, written)}`,
      prompt: `What is the slope in ${math(solved)}?`,
      hint: 'It is the number that multiplies $x$, with its sign.',
    }),
    'cross-axis'({ args: { axis, point, line } }) {
      const other = axis === 'x' ? '$y$' : '$x$';
      return {
        title: `Find the ${axis}-intercept`,
        text: `Every point of the $${axis}$-axis has 0 as its ${other}. So put 0 for ${other} and solve for $${axis}$. The line crosses at ${pair(point)}.`,
        prompt: `With 0 for ${other} we have ${math(line)}. What is $${axis}$?`,
      };
    },
    'draw-line': ({ args: { points, edge, isCheck } }) => ({
      title: isCheck ? 'Check' : 'Draw the line',
      text: `The line goes through ${inWords(points.map(pair))}. ${edge ? `It is ${edge}, because its own points ${edge === 'solid' ? 'count' : 'are left out'}.` : 'To check, put the second point into the first equation.'}`,
    }),
    'shade-side': ({ args: { point, holds } }) => ({
      title: 'Shade one side',
      text: `Test a point off the line. ${pair(point)} ${holds ? 'satisfies the inequality, so shade its side' : 'does not satisfy the inequality, so shade the other side'}.`,
      prompt: `Does ${pair(point)} satisfy the inequality?`,
      option: (claim) => (claim.kind === 'relation' ? 'Yes' : 'No'),
    }),
    'pose-two-lines': ({ args: { statements, verdict, slopes } }, { solution: { result } }) => ({
      title: titleOr(`Compare the lines ${inWords(statements.map(pretty))}`, 'Compare two lines'),
      text: `Compare ${inWords(statements.map(quotedStatement))}. Their slopes decide it.`,
      answer: slopes
        ? `They are ${VERDICTS[verdict]}: the slopes are ${inWords(slopes.map(pretty))}`
        : `${result.values.map(pretty).join() === 'true' ? 'Yes' : 'No'}: they are ${VERDICTS[verdict]}`,
    }),
    'compare-slopes': ({ args }) => ({
      title: 'Compare the slopes',
      text: `Parallel lines have equal slopes and different intercepts. Perpendicular lines have slopes that multiply to −1, or are horizontal and vertical. These are **${VERDICTS[args.verdict]}**.`,
    }),
    'pose-regions': ({ args }, { solution }) => ({
      answer: solution.result.values.map(pretty).join(' and ') || undefined,
      title: titleOr(`Graph ${inWords(args.statements.map(pretty))}`, 'A system of inequalities'),
      text: `Graph ${inWords(args.statements.map(quotedStatement))}. Each shades one side of a line, and the solutions are where the shading overlaps.`,
    }),
    'shade-region'({ args: { place, slope, intercept, isMore, isStrict, right }, quiz }) {
      const side = (more: boolean): string => (slope ? (more ? 'above' : 'below') : more ? 'right of' : 'left of');
      return {
        title: `Shade the ${['first', 'second', 'third'][place]} region`,
        text: `Its edge ${slope ? `has slope ${math(slope)} and meets the $y$-axis at ${math(intercept)}` : 'is vertical'}, and is ${isStrict ? 'dashed, as its points are left out' : 'solid, as its points count'}. Shade ${side(isMore)} it.`,
        prompt: quiz && 'Which side does the first inequality shade?',
        option: (claim) => `The side ${side(sameTree(claim, right) === isMore)} the line`,
      };
    },
    'no-overlap': () => ({
      title: 'Look for the overlap',
      text: 'The edges are parallel and the shading goes opposite ways, so no point is in both regions.',
    }),
    'check-overlap': ({ args }) => ({
      title: 'Check the overlap',
      text: `The solutions are the points in every shaded region. Try ${pair(args.point)}: it satisfies them all.`,
    }),
  },
  slips: {
    'run-over-rise': 'That is run over rise. The rise goes on top.',
    'subtracted-in-two-orders': SUBTRACT,
    'misplaced-point': 'Look at the signs again: positive is right and up.',
  },
  reasons: {
    'same-point-twice': () => 'The two points are the same, and one point does not fix a line.',
    'point-on-an-axis': ({ maths }) => `${pretty(maths)} is on an axis, so it is in no quadrant.`,
    'has-no-such-feature': ({ feature, maths }) => ({
      message: `The built-in tutor finds no single ${featureName(feature)} for the graph of ${pretty(maths)}.`,
      instead: `graph ${pretty(maths)}`,
    }),
    'regions-do-not-overlap': () =>
      'These regions do not overlap within 12 units of the origin, which is as far as the built-in tutor draws.',
  },
  conventions: {
    'letters-of-the-axes': ({ read }) =>
      `On the graph the letters are those of the axes${read ? `: ${pretty(read)}` : ''}.`,
  },
};
