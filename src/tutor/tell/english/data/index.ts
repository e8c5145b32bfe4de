import { decimal } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import { plainText } from '../../../../spec/markup.js';
import { REGIONS, type Region } from '../../../problem/data.js';
import type * as Ids from '../../../solve/data/ids.js';
import { amountOf, hasBar } from '../../../solve/numbers/numerals.js';
import { isStep } from '../../../solve/step.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { capitalised, inWords } from '../phrases.js';
import { charts } from './charts.js';

export const DATA_CAPTIONS = {
  scatter: ['mean of x', 'mean of y', 'sum of products', 'sum of squares', 'correlation'],
  conditional: 'P(A given B)',
  slope: 'slope',
  misses: 'sum of squared misses',
  both: 'number in both',
  total: 'total',
  not: (name: string) => `not ${name}`,
  changeOverlap:
    'Change how many are in both, while each set keeps its size. Whoever leaves the overlap is needed twice, once on each side.',
  changeGiven:
    'Change how many of the outcomes in B are also in A. Only the marked row counts: the other row plays no part.',
  changeCell: 'Change the marked cell while the totals stay as they are. One cell is enough to fix the other three.',
  member: 'members placed',
};

const SETS = ['the first set', 'the second set'];

/** "football but not tennis". */
function inRegions(regions: readonly Region[], [a, b, notA, notB]: readonly string[]): string {
  const [noA, noB] = [notA || `not ${a}`, notB || `not ${b}`];
  const names: Record<string, string | undefined> = {
    both: notA ? `${a} and ${b}` : `both ${a} and ${b}`,
    first: notA ? `${a} and ${noB}` : `${a} only`,
    second: notA ? `${notA} and ${b}` : `${b} only`,
    neither: notA ? `${notA} and ${noB}` : `neither ${a} nor ${b}`,
    'both,first': a,
    'both,second': b,
    'second,neither': noA,
    'first,neither': noB,
    'first,second': 'exactly one of the two',
    'both,first,second': `${a} or ${b}, or both`,
    [REGIONS.join()]: 'the whole group',
  };
  return (
    names[REGIONS.filter((region) => regions.includes(region)).join()] ??
    regions.map((region) => names[region]).join(', or ')
  );
}

const holding = ({ sets, listed }: Pick<Ids.Rules['pose-members'], 'sets' | 'listed'>): string =>
  `${inWords(
    sets.map((name, at) => `${name} holds ${listed[at]?.map(pretty).join(', ')}`),
    'while',
  )}.`;

function trendOf(strength: number): string {
  if (Math.abs(strength) < 0.3)
    return 'The points are scattered all round them: there is **little or no correlation**.';
  const [corners, way, sign] =
    strength > 0 ? ['top right or bottom left', 'rise', 'positive'] : ['top left or bottom right', 'fall', 'negative'];
  return `The points lean towards the ${corners}. As x rises, y tends to ${way}: a **${Math.abs(strength) >= 0.8 ? 'strong ' : ''}${sign} correlation**.`;
}

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    ...charts,
    'pose-scatter': ({ args: { points, axes, isFitted } }) => ({
      title: isFitted ? 'A scatter plot and its line of best fit' : 'A scatter plot and its trend',
      text: `Plot each of the ${points.length} pairs as a point, with ${axes[0]} across and ${axes[1]} up. Do not join them.`,
    }),
    'see-the-trend': ({ args }) => ({
      title: 'Look for a trend',
      text: `Draw lines through the two means. ${trendOf(args.strength)}`,
      prompt: `What is the mean of ${plainText(args.axes[0] ?? 'x')}, the values that go across?`,
    }),
    'fit-by-eye': (_, { solution }) => ({
      title: 'Fit a line by eye',
      text: `A good line goes through the point of the two means. Turn it to make the vertical misses small.${solution.isDemonstration ? ' The correlation, from −1 to 1, says how well the best line fits.' : ' Their squares are added up under the figure.'}`,
    }),
    'fit-least-squares': ({ args: { slope, intercept } }) => ({
      title: 'The best line',
      text: `Measure each point across and up from the means. The best slope is the sum of the products over the sum of the squares across. The point of the means then gives the intercept.${[slope, intercept].some(hasBar) ? ` They are about ${inWords([slope, intercept].map((each) => pretty(decimal(amountOf(each), 2))))}.` : ''}`,
    }),
    'predict-from-line': ({ args: { at, isOutside } }) => ({
      title: 'Predict',
      text: text`Go up from ${at.x} to the line, and read across. It is only an estimate${isOutside && ', and a risky one, as it lies outside the data'}.`,
      prompt: text`What height does the line have at ${at.x}?`,
    }),

    'pose-two-sets': ({ args: { sets, view, areChances } }) => ({
      title: `A ${view === 'venn' ? 'Venn diagram' : 'two-way table'} of ${sets[2] ? `${sets[0]} and ${sets[2]}` : `${sets[0]} and ${sets[1]}`}`,
      text: `${areChances ? 'Every outcome' : 'Each one'} belongs in exactly one of four ${view === 'venn' ? 'regions' : 'cells'}. First write in each given number that belongs to a single ${view === 'venn' ? 'region' : 'cell'}.`,
    }),
    'pose-conditional': ({ args: { events, outcomes } }) => ({
      title: 'A conditional probability',
      text: `Let A be what is asked about${events[1] ? ` (${events[0]})` : ''}, and B what is given${events[1] ? ` (${events[1]})` : ''}. The table sorts all ${outcomes} equally likely outcomes by these two.`,
    }),
    'fill-region': ({ args: { sets, lit, from, areChances } }) => ({
      title: capitalised(inRegions(lit, sets)),
      text:
        from === 'share'
          ? 'A conditional probability is a share of what is given. So multiply the two.'
          : from === 'overlap'
            ? 'Adding the two sets counts the overlap twice. So the overlap is the amount by which that sum exceeds all that is inside the circles.'
            : `We know the total for ${inRegions(from, sets)}. Take away the parts of it that are already filled in.`,
      prompt: `What ${areChances ? 'probability' : 'number'} goes in the part for ${inRegions(lit, sets)}?`,
    }),
    'count-regions': ({ args: { sets, lit, total } }) => ({
      title: 'Read it off',
      text: text`For ${inRegions(lit, sets)}, ${lit.length > 1 ? 'add up the marked parts' : 'look at the marked part'}: ${total}.`,
      prompt: `What is the total for ${inRegions(lit, sets)}?`,
    }),
    'narrow-to-given': ({ args: { sets, lit, total } }) => ({
      title: 'Keep only what is given',
      text: text`We are told: ${inRegions(lit, sets)}. Everything else is ruled out, so the marked ${total} is now the whole.`,
    }),
    'chance-of-regions': ({ args: { sets, lit, given } }) => ({
      title: 'Find the probability',
      text: `Divide the number for ${inRegions(lit, sets)} by the number for ${inRegions(given ?? REGIONS, sets)}.`,
      prompt: 'What is the probability that is asked for?',
      hint: given && 'Divide by the size of the given group, not by the grand total.',
    }),
    'check-regions': ({ args: { sets, cells, results } }) => ({
      title: 'Check',
      text: 'Nothing is counted twice, and the parts give back every number in the problem.',
      answer:
        results.length > 0
          ? undefined
          : capitalised(
              REGIONS.flatMap((region, at) =>
                cells[at] ? `${inRegions([region], sets)}: ${pretty(cells[at])}` : [],
              ).join('; '),
            ),
    }),
    'pose-members': ({ args: { sets, listed } }) => ({
      title: `A Venn diagram of ${sets[0]} and ${sets[1]}`,
      text: `${holding({ sets, listed })} Each number is written once, in the one region that fits it.`,
    }),
    'place-members': (
      { args },
      {
        solution: {
          steps: [pose],
        },
      },
    ) =>
      args.isShared
        ? {
            title: 'Start with the overlap',
            text: 'The numbers that are in both lists go where the circles overlap.',
            prompt: `${isStep(pose, 'pose-members') ? `${holding(pose.args)} ` : ''}How many numbers are in both sets?`,
          }
        : {
            title: 'Place the rest',
            text: 'The others go in their own circle only, or outside if they are in neither. Move the slider to place them one at a time.',
          },
    'read-members': ({ args: { sets, lit, members } }) => ({
      title: 'Read it off',
      text: `List what lies in the marked regions: ${inRegions(lit, sets)}.`,
      answer:
        members.length > 0
          ? `The ${members.length > 1 ? 'members are' : 'only member is'} ${inWords(members.map(pretty))}`
          : 'There are none: the set is empty.',
    }),
  },
  slips: {},
  reasons: {
    'counts-disagree': () => 'Those numbers cannot all be right: no way of filling the regions gives them.',
    'region-not-fixed': () => 'What is given does not fix the regions that are asked about.',
    'unequal-classes': () => 'The built-in tutor draws histograms whose classes have one width.',
    'too-few-values': ({ least }) => `That needs at least ${least} values.`,
  },
  conventions: {
    'quartile-halves':
      'Books differ on quartiles. Here each is the median of one half of the data, and a middle value belongs to neither half.',
    'class-edges': 'A class includes its lower edge, but not its upper one.',
    'class-midpoints':
      'The values within a class are not known. Each is taken to be at the midpoint of its class, so the mean is an estimate.',
    'class-width-chosen': 'No class width is given, so a round one is chosen.',
    'least-squares':
      'The line of best fit is taken to be the least-squares line. One drawn by eye will differ a little.',
    'sets-include-both': 'The number given for each set is taken to include those who are in both.',
  },
  fact: (fact) =>
    fact.kind === 'set-count'
      ? `${pretty(fact.count)}: ${inRegions(fact.regions, fact.names ?? SETS)}${fact.among ? `, given ${inRegions(fact.among, fact.names ?? SETS)}` : ''}`
      : undefined,
};
