import type { FigureConvention } from '../../problem/proofs.js';

/** The words of a lesson about a lettered figure. Those of its lines are the page's. */
export const PROOF_WORDS = {
  prove: (goal: string): string => `Prove that ${goal}`,
  proveMore: (first: string): string => `Prove that ${first}, and more`,
  find: (amounts: string): string => `Find ${amounts}, giving reasons`,
  doubt: (claim: string): string => `Is it true that ${claim}?`,
  anyClaim: 'A false statement',
  anyProof: 'A proof with reasons',
  step: {
    stepTitle: 'The problem',
    instruction: 'Each line of the proof follows from the givens and from earlier lines.',
  },
  refutingStep: {
    stepTitle: 'The problem',
    instruction: 'This figure meets all the givens, and the statement fails in it.',
  },
};

export const FIGURE_NOTICES: Readonly<Record<FigureConvention, string>> = {
  'no-diagram': 'The problem goes with a diagram. This one is drawn from its words.',
  'runs-on': 'No figure has the lines meet between their named points, so they are extended.',
  'ends-on-sides': 'The words leave a point unplaced. It is taken to lie on the side that its line goes to.',
  'lettered-alike': 'The lines are taken to be lettered in the same direction, and to be crossed in the order given.',
  'lettered-unlike': 'The words do not say which ends of the lines are on one side. The givens show what was taken.',
  'lines-through-vertex': 'The triangles are taken to be made by two straight lines through their common vertex.',
  'sides-of-common-side':
    'The words do not say on which sides of their common side the triangles lie. The givens show what was taken.',
  'corners-reordered':
    'The corners of the quadrilateral are not named in order round it, so they are put in the order that fits.',
  'corners-matched': 'The corners of the second triangle are put in the order that matches the first.',
  'first-sides-parallel': 'The first and third sides of the trapezium are taken to be the parallel ones.',
  'not-a-parallelogram': 'A trapezium is taken to have parallel sides of different lengths.',
  'kite-axis': 'The kite is taken to be symmetric about the diagonal from its first corner.',
  'listed-order': 'The points are taken to lie in the order in which they are listed.',
  'major-arc': 'The angle at the circumference is taken to stand on the major arc.',
  'points-renamed': 'Points with a prime or an index have been given letters of their own.',
  'layout-unused': 'Some words that only describe the layout are not used. The proof needs only the givens above.',
};

/** Why a problem about a figure was not answered. */
export const FIGURE_DECLINES = {
  hint: 'Name the points, as in "In triangle ABC, AB = AC. Prove that ∠B = ∠C." docs/geometry.md lists what is read.',
  unread: (words: string): string => `The built-in tutor could not read "${words}" as a statement about the figure.`,
  noProblem: 'The built-in tutor cannot tell from these words what the figure is and what to prove or find in it.',
  rivals: (one: string, other: string): string =>
    `This can be read in more than one way:\n  1. ${one || 'With nothing more'}.\n  2. ${other || 'With nothing more'}.`,
  lacks: {
    'equal-sides': (corners: string): string => `The problem does not say which sides of ${corners} are equal.`,
    'right-angle': (corners: string): string =>
      `The problem does not say which angle of ${corners} is the right angle.`,
    arms: (vertex: string): string => `More than one angle could be "angle ${vertex}". Name it with three letters.`,
    direction: (words: string): string => `"${words}" is two statements. Ask for each direction by itself.`,
    point: (name: string): string => `The problem does not say where ${name} is.`,
  },
  addIt: 'Add what the diagram shows, in words.',
  refuted: (goal: string): string =>
    `This is false: there is a figure that meets all the givens, in which it is not true that ${goal}.`,
  needsDiagram: (goal: string): string =>
    `From the words alone it does not follow that ${goal}. The diagram that the problem speaks of must show more.`,
  unreached: (goal: string): string =>
    `In every figure that was drawn, ${goal}, but the theorems that the built-in tutor knows do not reach a proof.`,
  unfound: (amount: string): string =>
    `The givens seem to fix ${amount}, but the theorems that the built-in tutor knows do not reach its value.`,
  unreachedHint: 'Naming a helpful point or line in the problem may be enough.',
  notFixed: (amount: string): string =>
    `The givens do not fix ${amount}: figures that meet them give it different values.`,
  noFigure: 'No figure was found that meets all the givens.',
  noFigureHint: 'Look for two givens that contradict each other, or for two letters that name one point.',
  tooLarge: (most: number): string => `The built-in tutor works with figures of at most ${most} points.`,
  unclear: (statement: string, why: string): string => `The built-in tutor cannot reason about "${statement}". ${why}`,
};
