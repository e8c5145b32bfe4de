import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { plainText } from '../../../../spec/markup.js';
import { groupBy } from '../../../solve/algebra/monomial.js';
import { type Device, type Experiment, isNumeric } from '../../../solve/chance/experiment.js';
import type { Branch, Rules, Tree } from '../../../solve/chance/ids.js';
import type { Context, Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { counted, inWords, titleOr } from '../phrases.js';
import { inFull } from './data.js';

export type StepWords = Partial<Wording<Rules, never, object, never>['steps']>;

const NOUNS = { die: 'die', coin: 'coin', spinner: 'spin', deck: 'card', bag: 'draw', child: 'child' };
const COMPARISONS: Readonly<Record<string, string>> = {
  '>': 'more than ',
  '>=': 'at least ',
  '<': 'less than ',
  '<=': 'at most ',
  in: 'in ',
};

export const CAPTIONS = {
  fitOrNot: ['fit', 'do not fit'],
  tries: ['tries', 'times it happens'],
  values: ['values', 'total'],
  chances: { given: 'given', opposite: 'opposite', either: 'either', both: 'both', title: 'probability' },
  /** Of the rows and the columns of a grid. */
  sides: ({ trials: [first, second] }: Experiment): string[] =>
    first?.device === second?.device
      ? ['first', 'second'].map((place) => `${place} ${NOUNS[first?.device ?? 'bag']}`)
      : [first, second].map((each) => NOUNS[each?.device ?? 'bag']),
  hits: ({ outcomes }: Device, property: Expr): string =>
    outcomes.length === 2 ? `number of ${propertyInWords(property)}s` : 'number that fit',
  either: ({ outcomes }: Device): string =>
    outcomes.length === 2 ? outcomes.map(({ label }) => label).join(' or ') : '?',
};

function propertyInWords(property: Expr): string {
  const [left, right] = childrenOf(property) as [Expr, Expr];
  if (property.kind === 'logic')
    return property.op === 'not'
      ? `not ${propertyInWords(left)}`
      : property.args.map(propertyInWords).join(` ${property.op} `);
  if (property.kind === 'relation')
    return right.kind === 'text'
      ? right.text
      : (COMPARISONS[property.ops.join()] ?? '') + pretty(right).replace('..', ' to ');
  if (property.kind !== 'call' || property.name !== 'divides') return property.kind === 'call' ? property.name : '';
  return left.kind === 'symbol' ? `a factor of ${pretty(right)}` : `a multiple of ${pretty(left)}`;
}

export const branchName = ({ label, properties }: Branch): string =>
  label ?? (properties.map(propertyInWords).join(' and ') || 'other');

/** Names short enough for the tree: as they are, by initial, or failing that by letter. */
export function shortNames({ stages }: Tree): Map<string, string> {
  const names = [...new Set(stages.flat().map(branchName))];
  const initials = names.map((name) => (/^\d+$/.test(name) ? name : name.charAt(0).toUpperCase()));
  const areClear =
    new Set(initials).size === names.length && names.every((name) => !/^(?:a|at|in|not|more|less) /.test(name));
  const isShort = names.every((name) => name.length <= (stages.length === 2 ? 6 : 1));
  return new Map(
    names.map((name, at) => [
      name,
      isShort ? name : areClear ? (initials[at] as string) : String.fromCharCode(65 + at),
    ]),
  );
}

export const eventName = ({ question: { ask } }: Pick<Context, 'question'>): string =>
  ask.kind === 'probability' ? (ask.name ?? pretty(ask.event)) : '';
const quotedEvent = (context: Context): string => `"${plainText(eventName(context))}"`;

export function describe(device: Device): string {
  const { outcomes, things } = device;
  const labels = outcomes.map(({ label }) => label);
  const isRun = isNumeric(device) && outcomes.every(({ value }, at) => value === Number(labels[0]) + at);
  const contents = things
    ? inWords(things.map(({ name, count }) => `${count} ${name}`))
    : isRun
      ? `${labels[0]} to ${labels.at(-1)}`
      : inWords(labels);
  return {
    die: `a fair ${outcomes.length}-sided die`,
    coin: 'a fair coin',
    child: 'a birth',
    deck: 'a deck of 52 cards',
    spinner: things ? `a spinner with equal sections: ${contents}` : `a fair spinner numbered ${contents}`,
    bag: !things
      ? `the numbers ${contents}`
      : labels.every((label) => label.length === 1)
        ? `${outcomes.length} letters`
        : contents,
  }[device.device];
}

const isDrawn = (device: Device | undefined): boolean => device?.device === 'bag' || device?.device === 'deck';

export function experimentInWords({ trials, isIndependent }: Experiment): string {
  const descriptions = trials.map(describe);
  const [[device], [description], count] = [trials, descriptions, trials.length];
  if (new Set(descriptions).size > 1) return inWords(descriptions);
  if (!isDrawn(device)) return `${count > 1 ? `${count} independent results of ` : ''}${description}`;
  return `${count === 1 ? 'one draw' : `${count} draws ${isIndependent ? 'with' : 'without'} replacement`} from ${description}`;
}

const MULTIPLY = 'Multiply the numbers of choices.';

export const probability = {
  'pose-probability'({ args: { experiment } }, context) {
    const kind =
      context.question.ask.kind === 'probability' && context.question.ask.tries ? 'Expected number' : 'Probability';
    return {
      title: titleOr(`${kind}: ${eventName(context)}`, `${kind} of an event`),
      text: `We have ${plainText(experimentInWords(experiment))}. The event is: **${plainText(eventName(context))}**.`,
    };
  },
  'count-single-outcomes': ({ args: { device } }) => ({
    title: 'Count all the outcomes',
    text: text`${device.device === 'deck' && 'There are 4 suits of 13 cards. '}${device.things && 'Count every single one, even those that look alike. '}Each of the ${device.outcomes.length} outcomes is as likely as any other.`,
  }),
  'count-single-fits'({ args: { device, fits, mayOverlap } }, context) {
    const names = device.outcomes.filter((_, at) => fits[at]).map(({ label, suit = '' }) => label + suit);
    const which = device.things ? groupBy(names, String).map((group) => `${group.length} ${group[0]}`) : names;
    return {
      title: 'Count those that fit',
      text: text`${names.length || 'None'} of them ${names.length > 1 ? 'fit' : 'fits'}${which.length > 0 && which.length <= 12 && `: ${plainText(inWords(which))}`}.${mayOverlap && ' One that fits in two ways still counts only once.'}`,
      prompt: `How many of the ${fits.length} outcomes fit ${quotedEvent(context)}?`,
    };
  },
  'count-rows': ({
    args: {
      experiment: { isIndependent },
      total,
      hasGrid,
      score,
    },
  }) => ({
    title: 'Count all the outcomes',
    text: text`${isIndependent ? 'Any result of one can go with any result of another' : 'Nothing can be drawn twice, so each draw has one choice fewer'}. That makes ${total} equally likely outcomes.${hasGrid && score && ` Each cell shows its ${score}.`}${hasGrid && !isIndependent && ' The diagonal does not count.'}`,
    prompt: 'How many equally likely outcomes are there?',
    hint: MULTIPLY,
  }),
  'count-fitting-rows'({ args: { experiment, hasGrid, total, examples } }, context) {
    const found =
      total === 0
        ? 'None fits'
        : `${total} ${total > 1 ? 'fit' : 'fits'}${total > examples.length ? ', such as' : ':'} ${inWords(examples.map((row) => `(${row.join(', ')})`))}`;
    return {
      title: 'Count those that fit',
      text: `${hasGrid ? 'Colour the cells' : `Take each result of the ${CAPTIONS.sides(experiment)[0]} in turn, and count the ways to finish`} that fit ${quotedEvent(context)}. ${found}.`,
      prompt: `How many outcomes fit ${quotedEvent(context)}?`,
    };
  },
  'count-repeated-rows': ({ args: { count, size, total } }) => ({
    title: 'Count all the outcomes',
    text: `Each of the ${count} results has ${size} possibilities, so there are ${total} equally likely rows of results.`,
    prompt: 'How many different rows of results are there?',
    hint: MULTIPLY,
  }),
  'sort-rows-by-hits'({ args: { device, property, ways, example } }) {
    const [isTwoWay, name] = [device.outcomes.length === 2, plainText(propertyInWords(property))];
    return {
      title: 'Sort the outcomes',
      text: text`Sort the rows by their number of ${isTwoWay ? `${name}s` : `results that are ${name}`}. To have ${example}, choose which ${example} of the ${ways.length - 1} places they take${!isTwoWay && ', then fill each place in every way that it allows'}. Each bar counts its rows in this way.`,
    };
  },
  'add-fitting-bars': ({ args: { worked, isByComplement, total } }, context) => ({
    title: 'Count those that fit',
    text: `The event ${isByComplement ? 'leaves out only' : 'takes'} the bar${worked.length > 1 ? 's' : ''} at ${inWords(worked.map(String))}. That makes ${total}.`,
    prompt: `How many rows fit ${quotedEvent(context)}?`,
  }),
  'share-of-outcomes'({ args: { ways, total, common } }) {
    const remark =
      ways === 0n
        ? ' It cannot happen.'
        : ways === total
          ? ' It is certain.'
          : common > 1n && ` Divide the top and the bottom by ${common} to simplify.`;
    return {
      title: 'Write the fraction',
      text: text`When outcomes are equally likely, the probability is the share of them that fit: ${`${ways} out of ${total}`}.${remark}`,
    };
  },
  'check-other-outcomes': ({ args }) => ({
    title: 'Check',
    text: `That leaves ${counted(args.others, 'outcome')} in which it does not happen. It either happens or does not, so the two probabilities must add up to 1.`,
  }),
  'start-probability-tree'({ args }) {
    const [device] = args.experiment.trials as [Device];
    const sizes = (args.stages[0] ?? []).map((kind) =>
      `${kind.size} ${branchName(kind)}`.replace(/ (?=\d)/, ' showing '),
    );
    const key = [...shortNames(args)]
      .filter(([name, letter]) => name !== letter)
      .map(([name, letter]) => `${letter} is ${name}`);
    const first =
      device.device === 'coin'
        ? 'Heads and tails are equally likely.'
        : `The first time there are ${device.outcomes.length} equally likely outcomes: ${inWords(sizes)}.`;
    return {
      title: 'Start a tree',
      text: plainText(
        text`${first} Each branch carries its probability.${key.length > 0 && ` In the tree, ${inWords(key)}.`}${!args.isWhole && ' Only the paths that we need are drawn.'}`,
      ),
    };
  },
  'fill-probability-tree'({
    args: {
      experiment: { trials, isIndependent },
      sample,
    },
  }) {
    const [first, second] = sample.branches.map((branch) => plainText(branchName(branch)));
    return {
      title: 'Fill in the later branches',
      text: isIndependent
        ? `${trials[0] === trials[1] && isDrawn(trials[0]) ? 'What was drawn is put back' : 'One result does not affect the next'}, so every fork at a stage has the same probabilities.`
        : `What was drawn stays out. So ${(trials[0] as Device).outcomes.length - 1} are left for the second draw, with one fewer of the kind that came first.`,
      prompt: `The first is ${first}. What is the probability that the second is ${second}?`,
      hint: isIndependent ? 'Has anything changed?' : 'How many of that kind are left, and how many in all?',
    };
  },
  'multiply-along-paths': ({ args: { used, isByComplement } }, context) => ({
    title: 'Multiply along the paths',
    text:
      used.length === 0
        ? `No path fits ${quotedEvent(context)}.`
        : `${isByComplement ? `It is quicker to find when ${quotedEvent(context)} fails. That is on` : 'The event happens on'} ${counted(used.length, 'path')}. Each branch takes its share of the one before, so multiply along a path.`,
  }),
  'add-paths': ({ args: { count, isByComplement, simplifies } }) => ({
    title: isByComplement ? 'Subtract from 1' : count > 1 ? 'Add the paths' : 'Write the probability',
    text: text`${count > 1 ? 'Only one path can happen, so their probabilities add.' : !isByComplement && 'There is nothing to add to it.'}${isByComplement && ' All the other paths fit, and they make up the rest of 1.'}${simplifies && ' Simplify the fraction.'}`.trim(),
  }),
  'check-all-paths': () => ({
    title: 'Check',
    text: 'One of the paths must happen, so those that fit and those that do not must add up to 1.',
  }),
  'scale-up-to-tries': ({ args: { chance, tries } }) => ({
    title: `Scale up to ${pretty(tries)} tries`,
    text: text`In the long run it happens in ${chance} of the tries. A real experiment will usually be a little off.`,
    prompt: text`How many times would you expect it in ${tries} tries?`,
  }),
  'probability-in-form': ({ args: { isPercent } }, { solution: { result } }) =>
    isPercent
      ? { title: 'Write it as a percentage', text: 'Multiply by 100.', answer: inFull(result.values[0] as Expr, '%') }
      : { title: 'Write it as a decimal', text: 'Divide the top by the bottom.' },
} satisfies StepWords;
