import { NOTATION, parseAboutFigure } from '../../kernel/euclid/notation.js';
import { about, kind, listOf, mathsReadBy } from './fields.js';

const statements = () => listOf(mathsReadBy(parseAboutFigure));

export const facts = () =>
  [
    kind('figure', 'What is given about a figure with lettered points.', { holds: about(statements(), NOTATION) }),
  ] as const;

export const asks = () =>
  [
    kind('prove', 'Prove these statements about the figure, with reasons.', { goal: statements() }),
    kind('deduce', 'Find these lengths, angles or letters in the figure, with reasons.', { find: statements() }),
  ] as const;
