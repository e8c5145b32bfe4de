import { symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { parallel } from '../../kernel/geometry/relations.js';
import { childPath, Mistake, suggestion } from '../faults.js';
import type { FigureStep, Motion } from '../figure.js';
import type { Step } from '../schema.js';
import { checkReference } from '../text.js';
import { apply, evaluate, type Scope } from './evaluate.js';
import type { Lowered, Tools } from './lower.js';
import { areCongruent } from './measures.js';
import { moved as afterMoving, MOTIONS } from './motions.js';
import { unknownObject } from './names.js';
import { valueFault } from './params.js';
import type { Moved } from './scene.js';
import { amountsOf, type Value } from './values.js';
import { motionNamed } from './vocabulary.js';

const areParallel = (first: Value, other: Value, scope: Scope): Expr | undefined =>
  first.kind === 'line' && other.kind === 'line' ? parallel(first.through, other.through, scope) : undefined;

const MARKS = [
  { field: 'ticks', kind: 'line', says: 'equal', related: areCongruent },
  { field: 'ticks', kind: 'angle', says: 'equal', related: areCongruent },
  { field: 'chevrons', kind: 'line', says: 'parallel', related: areParallel },
] as const;

/** Walks through the steps, keeping track of what is visible and where the moved pieces are. */
export class Staging {
  /** A new map after each step that moves something. */
  moved: Moved | undefined;
  private visible: Set<string>;
  private readonly marksChecked = new Map<string, readonly unknown[]>();

  constructor(
    private readonly tools: Tools,
    private readonly drawn: Lowered['drawn'],
    steps: readonly Step[],
  ) {
    const showsAny = steps.some(({ show, only }) => show?.length || only?.length);
    this.visible = new Set(showsAny ? [] : drawn.keys());
  }

  private get scene() {
    return this.tools.ledger.scene;
  }

  /** The names that pass `check`. Each of the others is a fault. */
  private valid(names: readonly string[] | undefined, path: string, check: (name: string) => void): string[] {
    const passes = (name: string, at: number): boolean | undefined =>
      this.scene.faults.attempt(childPath(path, at), name, () => {
        check(name);
        return true;
      });
    return (names ?? []).filter(passes);
  }

  private readonly checkObject = (name: string): void => {
    if (!this.scene.has(name) && !this.scene.prover.ranges.has(name)) throw unknownObject(name, this.scene.names);
  };

  private readonly checkParam = (name: string): void => {
    const { ranges } = this.scene.prover;
    if (!ranges.has(name))
      throw new Mistake('unknown-param', `No parameter is called "${name}".`, suggestion(name, ranges.keys()));
  };

  /** Applies a step. Its controls are settled later, when its text and claims have been read. */
  enter(step: Step, index: number): Omit<FigureStep, 'controls'> {
    const path = `steps[${index}]`;
    const objectsIn = (field: 'show' | 'hide' | 'only'): string[] =>
      this.valid(step[field], `${path}.${field}`, this.checkObject);
    if (step.only) this.visible = new Set(objectsIn('only'));
    for (const name of objectsIn('hide')) this.visible.delete(name);
    for (const name of objectsIn('show')) this.visible.add(name);
    const highlighted = this.valid(step.highlight, `${path}.highlight`, (name) => checkReference(name, this.scene));
    const moves = this.move(step, index);
    this.checkMarks(index);
    for (const [name, value] of Object.entries(step.set ?? {})) {
      this.scene.faults.attempt(childPath(`${path}.set`, name), name, () => {
        this.checkParam(name);
        const message = valueFault(this.scene.prover.ranges.get(name) ?? { min: value, max: value }, value);
        if (message) throw new Mistake('bad-range', message);
      });
    }
    const visible = [...this.drawn.keys()].filter((name) => this.visible.has(name));
    return { visible, highlighted, moves, ...(step.set && { set: step.set }) };
  }

  /** The step's own list, or else every parameter that changes something in the step. */
  controls(step: Step, index: number, mentioned: ReadonlySet<string>): string[] {
    if (step.controls) return this.valid(step.controls, `steps[${index}].controls`, this.checkParam);
    const affects = (param: string, name: string): boolean =>
      Boolean(this.drawn.get(name)?.has(param) || this.moved?.get(name)?.params.has(param));
    const inUse = (param: string): boolean =>
      mentioned.has(param) || [...this.visible].some((name) => affects(param, name));
    return [...this.scene.prover.ranges.keys()].filter(inUse);
  }

  private move(step: Step, index: number): FigureStep['moves'] {
    const entries = Object.entries(step.move ?? {});
    if (entries.length === 0) return [];
    const { ledger, labels } = this.tools;
    const before = this.moved;
    const after = new Map(before);
    this.moved = after;
    return entries.flatMap(([name, written]) => {
      const path = childPath(`steps[${index}].move`, name);
      const sources = [written].flat();
      const motions: Motion[] = [];
      for (const [at, source] of sources.entries()) {
        this.scene.faults.attempt(Array.isArray(written) ? childPath(path, at) : path, source, () => {
          if (!this.scene.has(name)) throw unknownObject(name, this.scene.names);
          const work = (scope: Scope): Value => {
            const start = evaluate(symbol(name), scope);
            return this.applyMotion(source, after.get(name)?.result ?? start, scope, motions);
          };
          const reading = this.scene.build(source, work, before);
          const { outcome } = ledger.support(reading);
          if (outcome.status !== 'proved')
            ledger.record({ path, role: 'figure', step: index + 1 }, `${source} is defined`, outcome);
          after.set(name, { ...reading, params: new Set([...reading.params, ...(after.get(name)?.params ?? [])]) });
        });
      }
      // A shear changes lengths and angles, and any motion changes coordinates and equations.
      const [object, now] = [this.scene.object(name), after.get(name)?.result];
      const mayChange =
        now?.kind === 'point' ||
        now?.kind === 'graph' ||
        (now?.kind !== 'polygon' && motions.some(({ kind }) => kind === 'shear'));
      if (object?.style.label && now && mayChange) labels.check(object, now, { path, role: 'figure', step: index + 1 });
      return motions.length > 0 ? [{ object: name, motions }] : [];
    });
  }

  private applyMotion(source: string, value: Value, scope: Scope, motions: Motion[]): Value {
    const expr = this.scene.parse(source);
    const word = expr.kind === 'call' ? motionNamed(expr.name) : undefined;
    if (!word || expr.kind !== 'call') {
      throw new Mistake(
        'unknown-motion',
        'This is not a motion.',
        `Write one of: ${MOTIONS.map(({ signature }) => signature).join('; ')}.`,
      );
    }
    const movement = apply(word, expr.args, scope);
    const result = afterMoving(value, movement, scope);
    const amounts = Object.values(movement.motion)
      .flat(2)
      .filter((part) => typeof part === 'object');
    this.scene.drawable([...amounts, ...amountsOf(result)]);
    motions.push(movement.motion);
    return result;
  }

  /** Things that are seen together with the same marks must be equal, or parallel. */
  private checkMarks(index: number): void {
    const { scene, moved } = this;
    const objects = [...this.visible]
      .flatMap((name) => scene.object(name) ?? [])
      .filter(({ style }) => style.ticks || style.chevrons);
    for (const { field, kind, says, related } of MARKS) {
      const marked = objects.filter(({ style, result }) => style[field] && result.kind === kind);
      for (const { name, path, style } of marked) {
        const first = marked.find((other) => other.style[field] === style[field])?.name ?? name;
        const claim = `${first} and ${name} are ${says}, as marked`;
        const places = [moved?.get(first), moved?.get(name)];
        if (first === name || this.marksChecked.get(claim)?.every((place, at) => place === places[at])) continue;
        this.marksChecked.set(claim, places);
        scene.faults.attempt(`${path}.${field}`, style.is, () => {
          const work = (scope: Scope): Expr =>
            related(evaluate(symbol(first), scope), evaluate(symbol(name), scope), scope) as Expr;
          const outcome = this.tools.ledger.checkReading(scene.read('', work, moved));
          this.tools.ledger.record({ path: `${path}.${field}`, role: 'figure', step: index + 1 }, claim, outcome);
        });
      }
    }
  }
}
