import { symbol } from '../../expr/build.js';
import { childPath, Mistake } from '../faults.js';
import type { Motion } from '../figure.js';
import type { Step } from '../schema.js';
import { apply, evaluate, type Scope } from './evaluate.js';
import { moved as afterMoving, MOTIONS } from './motions.js';
import { unknownObject } from './names.js';
import type { Moved, Reading, SceneModel } from './scene.js';
import { amountsOf, type Value } from './values.js';
import { motionNamed } from './vocabulary.js';

/** What one step does to one object. */
export interface Move {
  readonly object: string;
  readonly path: string;
  readonly motions: readonly Motion[];
  readonly readings: readonly (Reading<Value> & { readonly source: string })[];
}

function applyMotion(scene: SceneModel, source: string, value: Value, scope: Scope, motions: Motion[]): Value {
  const expr = scene.parse(source);
  const word = expr.kind === 'call' ? motionNamed(expr.name) : undefined;
  if (!word || expr.kind !== 'call') {
    const fix = `Write one of: ${MOTIONS.map(({ signature }) => signature).join('; ')}.`;
    throw new Mistake('unknown-motion', 'This is not a motion.', fix);
  }
  const movement = apply(word, expr.args, scope);
  const result = afterMoving(value, movement, scope);
  const amounts = Object.values(movement.motion)
    .flat(2)
    .filter((part) => typeof part === 'object');
  scene.drawable([...amounts, ...amountsOf(result)]);
  motions.push(movement.motion);
  return result;
}

/** Makes a step's moves. `moved` is a new map only if something moves. */
export function makeMoves(
  scene: SceneModel,
  step: Step,
  index: number,
  before?: Moved,
): { moved?: Moved; moves: Move[] } {
  const entries = Object.entries(step.move ?? {});
  if (entries.length === 0) return { moved: before, moves: [] };
  const after = new Map(before);
  const moves = entries.map(([object, written]): Move => {
    const [path, motions] = [childPath(`steps[${index}].move`, object), [] as Motion[]];
    const readings = [written].flat().flatMap(
      (source, at) =>
        scene.faults.attempt(Array.isArray(written) ? childPath(path, at) : path, source, () => {
          if (!scene.has(object)) throw unknownObject(object, scene.names);
          const work = (scope: Scope): Value => {
            const start = evaluate(symbol(object), scope);
            return applyMotion(scene, source, after.get(object)?.result ?? start, scope, motions);
          };
          const reading = scene.build(source, work, before);
          after.set(object, { ...reading, params: new Set([...reading.params, ...(after.get(object)?.params ?? [])]) });
          return { ...reading, source };
        }) ?? [],
    );
    return { object, path, motions, readings };
  });
  return { moved: after, moves };
}
