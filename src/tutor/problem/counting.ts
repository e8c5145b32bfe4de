import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const OUTCOMES_OF_TWO = ['both', 'neither', 'exactly-one', 'at-least-one'] as const;
export type OutcomeOfTwo = (typeof OUTCOMES_OF_TWO)[number];

export const asks = () =>
  [
    kind('count-choices', 'The ways to choose one thing of each kind.', {
      kinds: listOf(z.object({ name: z.string(), count: z.int() })),
    }),
    kind('count-picks', 'The ways to pick some of so many different things.', {
      from: z.int(),
      picked: z.int(),
      isOrdered: z.boolean(),
    }),
    kind('sample-space', 'List the outcomes of some coins and dice.', { devices: listOf(z.enum(['coin', 'die'])) }),
    kind('two-chances', 'A probability about two independent events, by a tree diagram.', {
      chances: about(listOf(maths), 'of each event'),
      wanted: z.enum(OUTCOMES_OF_TWO),
      names: maybe(listOf(z.string()), 'a word for each event'),
    }),
    kind('independence', 'Whether two events are independent.', {
      chances: about(listOf(maths), 'of each, and then of both'),
      names: listOf(z.string()),
    }),
  ] as const;
