import { maths } from '../../maths/index.js';
import { mathsWithUnits } from '../../maths/quantities.js';
import type { Construction, Meaning, Want } from '../../meaning.js';
import { which } from '../../options.js';
import { anyOf } from '../../parser.js';
import { say } from '../../pattern.js';
import { dividing, workingOut } from '../algebra/wants.js';
import { onPlaneUnsaid } from '../coordinates/asks.js';
import { solving, valueAtSolution } from '../equations/solving.js';
import { evaluating, judgingNumbers } from '../numbers/wants.js';
import { solvingProportion } from '../proportion/ratios.js';
import { givenClauses } from './givens.js';
import { operation, verb } from './verbs.js';

/** What bare maths asks for. The first that fits is taken. */
export const IMPLIED: readonly Want[] = [
  workingOut,
  evaluating,
  judgingNumbers,
  solvingProportion,
  onPlaneUnsaid,
  solving,
  valueAtSolution,
];

/** An instruction that says no more than "do it". The last general want is tried first. */
export const doing = (first: readonly Want[] = []): Meaning => ({
  wants: [...first, ...IMPLIED].toReversed().map((want) => ({ ...want, isGeneral: true, isVague: true })),
});

export const instructionClauses = (): Construction[] => [
  // "Half of that" is a further question, and no number of this one.
  maths.map((item, { input: { tokens }, to }) =>
    tokens[to]?.text === 'of' &&
    /^(?:that|it|this)$/.test(tokens[to + 1]?.text ?? '') &&
    tokens[to + 2]?.kind !== 'word'
      ? undefined
      : { maths: [item] },
  ),
  mathsWithUnits.map(({ maths: item, unit }) => ({ maths: [item], unit })),
  operation.map(({ verb: done, expression }) => ({
    ...doing(done === 'divide' ? [dividing] : []),
    maths: [expression],
  })),
  say`show|model|illustrate|represent`.map((_, { input }) =>
    input.has('line', 'diagram', 'model', 'bars', 'strips') && !input.has('=', 'that') ? doing() : undefined,
  ),
  say`estimate`.map((_, { input }) =>
    input.has('√', 'sqrt', '\\sqrt', 'root') && input.has('nearest', 'places', 'place') ? doing() : undefined,
  ),
  verb.divide.map(() => doing([dividing])),
  anyOf(say`(add or subtract | multiply or divide)`, verb.evaluate, verb.add, verb.subtract, verb.multiply).map(() =>
    doing(),
  ),
  say`${which} (is|are equivalent|equal to | is the same as | is|are|shows|gives|represents|describes)`.map(() =>
    doing(),
  ),
  say`is equivalent|equal to`
    .where((_, { input, to }) => !input.tokens[to] || input.tokens[to]?.kind === 'mark')
    .map(() => doing()),
  ...givenClauses({ wants: [solving, onPlaneUnsaid] }),
];
