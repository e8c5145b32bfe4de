// One line of a pupil's proof, read against the figure of its problem.
import type { Expr } from '../../../expr/tree.js';
import { parseAboutFigure } from '../../../kernel/euclid/notation.js';
import { Input } from '../parser.js';
import type { Act } from './phrase.js';
import { ifWithinLimits, rowsOfProblem } from './request.js';
import { capitalsIn, performed, rowsOf } from './rows.js';
import { settle } from './settle.js';
import { Sketch } from './sketch.js';
import { symbolsIn } from './symbols.js';
import { misfit } from './things.js';

const asGoal: Act = (sketch) => {
  [sketch.mode, sketch.goal, sketch.sought] = ['goal', [], []];
};
const saysSomething: Act = (sketch) => sketch.goal.length === 0 && misfit();

/**
 * Gives what a line states, in the kernel's notation, with "∠A" and "the triangles" meant as in the problem. It
 * gives nothing for a line that cannot be read in exactly one way, or that names a point which the problem lacks.
 */
export function statementReader(problem: string): (line: string) => Expr[] | undefined {
  const { complete: [opening = []] = [], capitals = '' } = ifWithinLimits(() => rowsOfProblem(problem)) ?? {};
  return (line) =>
    ifWithinLimits(() => {
      const { tokens } = symbolsIn(line);
      const input = new Input(
        tokens.slice(Number(/^(?:so|therefore|hence|thus|also|⇒|=>)$/.test(tokens[0]?.text ?? ''))),
      );
      const letters = capitals + capitalsIn(input);
      const goals = rowsOf(input, [...opening, asGoal], letters).complete.flatMap((acts) => {
        const sketch = performed([...acts, saysSomething, settle], letters);
        return sketch instanceof Sketch ? [sketch.goal.join('\n')] : [];
      });
      return new Set(goals).size === 1 ? goals[0]?.split('\n').map(parseAboutFigure) : undefined;
    });
}
