import { decimal } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import type * as Ids from '../../../solve/summaries/ids.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { SUMMARY_NAMES } from '../data/charts.js';
import { inWords, titleOr } from '../phrases.js';

export const SUMMARY_CAPTIONS = {
  values: 'number of leaves',
  leaf: 'leaf',
  level: 'cumulative frequency',
  fenced: ['lower quartile', 'upper quartile', 'number of outliers'],
  pulled: ['mean with it', 'mean without it', 'median with it', 'median without it'],
  outlier: 'outlier',
  value: 'value',
  mean: 'mean',
  median: 'median',
  deviation: 'standard deviation',
  shift: (set: string): string => `add to ${set}`,
  paired: (sets: readonly string[], at: number): string => `${at < 2 ? 'median' : 'IQR'} of ${sets[at % 2]}`,
  changeLeaf: 'Change the first leaf. The value moves, but only within the stretch that its stem stands for.',
  moveValue: 'Drag the point to see which values would be outliers. It shows as true while it is inside the fences.',
  moveOutlier: 'Move the outlier further away. The mean follows it, and the median stays where it is.',
  moveLast: 'Move one value away from the others. Its distance is squared, so it soon outweighs them.',
  moveSet: 'Add the same amount to every value of one set. Its median moves, but its box keeps its width.',
};

const listOf = (values: readonly Expr[]): string => values.map(pretty).join(', ');
const gapOf = ([a, b]: readonly Expr[]): Rational => amountOf(a as Expr).sub(amountOf(b as Expr));

/** "A has the higher median", or that neither has. */
function verdict(sets: readonly string[], sizes: readonly Rational[], more: string, same: string): string {
  const order = (sizes[0] as Rational).compare(sizes[1] as Rational);
  return order === 0 ? same : `${sets[order > 0 ? 0 : 1]} ${more}`;
}
const centres = ({ boxes, sets }: Ids.Paired): string =>
  verdict(
    sets,
    boxes.map(({ five }) => amountOf(five[2] as Expr)),
    'has the higher median',
    'The medians are equal',
  );
const spreads = ({ boxes, sets }: Ids.Paired): string =>
  verdict(
    sets,
    boxes.map(({ five }) => gapOf([five[3], five[1]] as Expr[])),
    'is more spread out',
    'The spreads are equal',
  );

export const wording: Wording<Ids.Rules, never, object, Ids.Conventions> = {
  steps: {
    'pose-stems': ({ args: { values } }) => ({
      title: titleOr(`A stem and leaf diagram of ${listOf(values)}`, 'A stem and leaf diagram'),
      text: 'Cut each value in two. Its last digit is its leaf, and the digits before that are its stem.',
    }),
    'write-the-stems': () => ({
      title: 'Write the stems',
      text: 'List the stems in order, down the left. Keep any that has no leaves, so that gaps in the data show.',
    }),
    'hang-the-leaves': ({
      args: {
        rows: [first],
        unit,
      },
    }) => ({
      title: 'Add the leaves in order',
      text: `Write each leaf beside its stem, smallest first. The rows work like bars, yet every value can still be read. **Key:** ${first?.stem} | ${first?.leaves[0]} means ${pretty(decimal(amountOf(unit).mul(Rational.of(10 * (first?.stem ?? 0) + (first?.leaves[0] ?? 0)))))}.`,
      prompt: `How many leaves go beside the stem ${first?.stem}?`,
    }),
    'pose-outliers': ({ args: { values } }) => ({
      title: titleOr(`Outliers in ${listOf(values)}`, 'Look for outliers'),
      text: 'An outlier lies far outside the middle half of the data. Start by putting the values in order.',
    }),
    'find-the-box': () => ({
      title: 'Measure the middle half',
      text: 'The quartiles are the medians of the two halves. The gap between them is the interquartile range.',
      prompt: 'What is the interquartile range?',
    }),
    'put-up-fences': () => ({
      title: 'Put up the fences',
      text: 'Go one and a half times that range below the lower quartile, and as far above the upper one.',
      prompt: 'Go one and a half times that range above the upper quartile. Where is that?',
    }),
    'look-past-fences': ({ args: { outliers } }) => ({
      title: 'Look beyond the fences',
      text:
        outliers.length === 0
          ? 'Every value lies within the fences, so there are **no outliers**.'
          : `Beyond the fences ${outliers.length > 1 ? 'lie the outliers' : 'lies the outlier'} **${inWords(outliers.map(pretty))}**.`,
    }),
    'pose-outlier-effect': ({ args: { outlier } }) => ({
      title: `What the outlier ${pretty(outlier)} does to the mean and the median`,
      text: text`The value ${outlier} lies far from the others. Work out each average with it and without it.`,
    }),
    'average-with-and-without': ({ args: { measure } }) => ({
      title: `The ${measure}`,
      text:
        measure === 'mean'
          ? 'The mean shares out the total, so the size of every value counts.'
          : 'The median is the middle of the order. It counts the outlier only as one more value on that side.',
      prompt: `What is the ${measure} without the outlier?`,
    }),
    'judge-the-pull'({ args: { means, medians } }) {
      const [mean, median] = [means, medians].map((pair) => gapOf(pair).abs()) as [Rational, Rational];
      return {
        title: 'Compare',
        text: text`The outlier moves the mean by ${decimal(mean)}, and the median by ${decimal(median)}.${mean.compare(median) > 0 && ' So here the median says better what is typical.'}`,
        answer: `The mean is ${pretty(means[0] as Expr)} with the outlier and ${pretty(means[1] as Expr)} without. The median is ${pretty(medians[0] as Expr)} with it and ${pretty(medians[1] as Expr)} without.`,
      };
    },
    'pose-standard-deviation': ({ args: { values } }) => ({
      title: titleOr(`The standard deviation of ${listOf(values)}`, 'A standard deviation'),
      text: 'It measures how far the values typically lie from their mean. So find the mean first.',
    }),
    'square-the-distances': () => ({
      title: 'Square the distances',
      text: 'Square the distance of each value from the mean, so that those below it cannot cancel those above. Add the squares.',
      prompt: 'Square the distance of each value from the mean. What do the squares add up to?',
    }),
    'root-the-mean-square': () => ({
      title: 'Average, and take the root',
      text: 'The mean of the squares is the variance. Its square root is back in the units of the data.',
    }),
    'pose-cumulative': () => ({
      title: 'A cumulative frequency graph',
      text: 'The table gives how many values are in each class. The graph will show how many lie below any given value.',
    }),
    'keep-a-running-total': ({ args: { edges } }) => ({
      title: 'Keep a running total',
      text: 'Plot each running total at the **upper end** of its class, as only there have all its values been counted. Slide the level to read across and down.',
      prompt: text`How many values lie below ${edges[2]}?`,
    }),
    'read-off-the-curve': ({ args: { which, at } }) => ({
      title: `Read off the ${SUMMARY_NAMES[which]}`,
      text: text`Go up ${which === 'median' ? 'half' : which === 'q1' ? 'a quarter' : 'three quarters'} of the total, to ${at.y}. Go across to the graph, and then down.`,
    }),
    'pose-two-lists': ({ args: { sets } }) => ({
      title: titleOr(`Compare ${inWords(sets)} with box plots`, 'Compare two sets of data'),
      text: `Draw both box plots on one scale, with ${sets[0]} on top. Each box holds the middle half of its values.`,
    }),
    'compare-medians': ({ args }) => ({
      title: 'Compare the centres',
      text: `The line in each box is its median. ${centres(args)}.`,
      prompt: `What is the median of ${args.sets[1]}?`,
    }),
    'compare-spreads': (
      { args },
      {
        solution: {
          result: { values },
        },
      },
    ) => ({
      title: 'Compare the spreads',
      text: `The width of a box is its interquartile range. ${spreads(args)}.`,
      prompt: `What is the interquartile range of ${args.sets[0]}?`,
      answer: `The medians are ${inWords(values.slice(0, 2).map(pretty))}, and the interquartile ranges ${inWords(values.slice(2).map(pretty))}. ${centres(args)}. ${spreads(args)}.`,
    }),
  },
  slips: {},
  reasons: {},
  conventions: {
    'spread-evenly':
      'The values are taken to be spread evenly within each class, so what is read from the graph is an estimate.',
    'whole-population':
      'The values are taken as a whole population. For a sample, divide by one less than their number.',
  },
};
