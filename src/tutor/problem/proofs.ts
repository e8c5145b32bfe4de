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

/** What settles a diagram that the words leave open. */
export type FigureConvention =
  | 'no-diagram'
  | 'runs-on'
  | 'ends-on-sides'
  | 'lettered-alike'
  | 'lettered-unlike'
  | 'lines-through-vertex'
  | 'sides-of-common-side'
  | 'corners-reordered'
  | 'corners-matched'
  | 'first-sides-parallel'
  | 'kite-axis'
  | 'layout-unused'
  | 'listed-order'
  | 'major-arc'
  | 'not-a-parallelogram'
  | 'points-renamed';
