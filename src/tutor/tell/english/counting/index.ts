import type * as Ids from '../../../solve/counting/ids.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { inWords, titleOr } from '../phrases.js';

export const COUNTING_CAPTIONS = {
  ways: 'number of ways',
  outcomes: 'number of outcomes',
  chance: 'probability',
  things: 'things to pick from',
  coins: 'coins',
  first: 'first chance',
  second: 'second chance',
  sides: ['H', 'T'],
  yes: 'yes',
  no: (event: string | undefined): string => (event ? `not ${event}` : 'no'),
  changeCount: 'Change the first number of choices. Each new one brings as many new ways as each of the others did.',
  changeThings: 'Change how many things there are to pick from, and see how fast the count grows.',
  addCoins: 'Each extra coin splits every outcome in two, so the count doubles.',
  changeChances:
    'The square stands for all that can happen. Change the two chances: when they are independent, the overlap is always their product.',
};
const OUTCOMES = { both: 'both', neither: 'neither', 'exactly-one': 'exactly one', 'at-least-one': 'at least one' };

function devicesInWords(devices: Ids.Listing['devices']): string {
  const [coins = 0, dice = 0] = ['coin', 'die'].map((kind) => devices.filter((device) => device === kind).length);
  return inWords([
    ...(coins > 0 ? [coins > 1 ? `${coins} coins` : 'a coin'] : []),
    ...(dice > 0 ? [dice > 1 ? `${dice} dice` : 'a die'] : []),
  ]);
}

export const wording: Wording<Ids.Rules, never, object, Ids.Conventions> = {
  steps: {
    'pose-ways': ({ args: { ways, kinds, isOrdered } }) => ({
      title: kinds
        ? titleOr(`Choose from ${inWords(kinds.map((name, at) => `${ways[at]} ${name}`))}`, 'Count the choices')
        : ways.at(-1) === 1 && isOrdered
          ? `The ways to arrange ${ways.length} things`
          : `The ways to choose ${ways.length} of ${ways[0]}${isOrdered ? ', in order' : ''}`,
      text: kinds
        ? 'Choose one of each kind. The bars show how many there are to choose from.'
        : 'Fill the places one at a time. Each pick leaves one fewer to choose from for the next.',
    }),
    'multiply-the-ways': ({ args: { kinds } }) => ({
      title: 'Multiply the choices',
      text: 'Every first choice can go with every second choice, and so on. So the numbers of choices multiply.',
      prompt: kinds
        ? 'How many ways are there to make all the choices?'
        : 'How many ways are there to fill the places in order?',
    }),
    'forget-the-order': ({ args: { ways } }) => ({
      title: 'The order does not matter',
      text: 'Each group has been counted once for every order that it can be picked in. So divide by the number of orders.',
      prompt: `In how many orders can one group of ${ways.length} be picked?`,
    }),
    'pose-sample-space': ({ args: { devices } }) => ({
      title: `The sample space for ${devicesInWords(devices)}`,
      text: 'The sample space lists every outcome once. Start with what the first one can show.',
    }),
    'list-the-outcomes': () => ({
      title: 'List them in order',
      text: 'Put each result of the first with each result of the rest, so that none is missed. All these outcomes are equally likely.',
      prompt: 'How many outcomes are there in all?',
    }),
    'pose-two-chances': ({ args: { wanted } }) => ({
      title: `The probability of ${OUTCOMES[wanted]} of two events`,
      text: 'Draw a pair of branches for the first event, and a pair for the second after each. The chances on each pair add up to 1.',
    }),
    'multiply-along-branches': ({ args: { marked } }) => ({
      title: 'Multiply along the branches',
      text: 'The second chance is a share of the first, so the probability of a path is the product of its branches.',
      prompt: `What is the probability of ${marked[0] === 0 ? 'the top path' : marked[0] === 3 ? 'the bottom path' : 'the second path from the top'}?`,
    }),
    'add-the-paths': ({ args: { marked, wanted } }) => ({
      title: marked.length > 1 ? 'Add the paths' : 'Read the path',
      text:
        marked.length > 1
          ? `The marked paths are the ways to get ${OUTCOMES[wanted]}. No two can happen together, so add them.`
          : `Only the marked path gives ${OUTCOMES[wanted]}.`,
    }),
    'pose-independence': ({ args: { events } }) => ({
      title: `Are ${inWords(events)} independent?`,
      text: 'Events are independent if one takes the same share of the other as it does of everything. The square shows how they would then overlap.',
    }),
    'multiply-the-chances': () => ({
      title: 'Multiply the probabilities',
      text: 'If they are independent, the probability of both is the area of the overlap: the product of the two.',
      prompt: 'If they were independent, what would the probability of both be?',
    }),
    'judge-independence': ({ args: { chances, holds } }) => ({
      title: 'Compare',
      text: text`The probability of both is in fact ${chances[2]}, which is ${holds ? 'the same' : 'different'}.`,
      answer: holds ? 'Yes, they are independent.' : 'No, they are not independent.',
    }),
  },
  slips: {},
  reasons: {},
  conventions: {
    'taken-as-independent': 'The two events are taken to be independent: one does not change the chance of the other.',
  },
};
