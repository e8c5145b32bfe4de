import { symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { parallel } from '../../kernel/geometry/relations.js';
import { childPath, Mistake, suggestion } from '../faults.js';
import type { FigureStep } from '../figure.js';
import type { Owing } from '../obligations/lesson.js';
import type { Step } from '../schema.js';
import { checkReference } from '../text.js';
import { evaluate, type Scope } from './evaluate.js';
import type { Lowered, Tools } from './lower.js';
import { areCongruent } from './measures.js';
import { unknownObject } from './names.js';
import { valueFault } from './params.js';
import type { Moved, SceneModel } from './scene.js';
import type { Value } from './values.js';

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
    private readonly scene: SceneModel,
    private readonly drawn: Lowered['drawn'],
    steps: readonly Step[],
    private readonly moves: Owing['steps'],
  ) {
    const showsAny = steps.some(({ show, only }) => show?.length || only?.length);
    this.visible = new Set(showsAny ? [] : drawn.keys());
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
    if (!this.scene.has(name) && !this.scene.premises.ranges.has(name)) throw unknownObject(name, this.scene.names);
  };

  private readonly checkParam = (name: string): void => {
    const { ranges } = this.scene.premises;
    if (!ranges.has(name))
      throw new Mistake('unknown-param', `No parameter is called "${name}".`, suggestion(name, ranges.keys()));
  };

  /** Applies a step. Its controls are settled later, when its text and claims have been read. */
  enter(step: Step, index: number, tools: Tools): Omit<FigureStep, 'controls'> {
    const path = `steps[${index}]`;
    const objectsIn = (field: 'show' | 'hide' | 'only'): string[] =>
      this.valid(step[field], `${path}.${field}`, this.checkObject);
    if (step.only) this.visible = new Set(objectsIn('only'));
    for (const name of objectsIn('hide')) this.visible.delete(name);
    for (const name of objectsIn('show')) this.visible.add(name);
    const highlighted = this.valid(step.highlight, `${path}.highlight`, (name) => checkReference(name, this.scene));
    const moves = this.move(index, tools);
    this.checkMarks(index, tools);
    for (const [name, value] of Object.entries(step.set ?? {})) {
      this.scene.faults.attempt(childPath(`${path}.set`, name), name, () => {
        this.checkParam(name);
        const message = valueFault(this.scene.premises.ranges.get(name) ?? { min: value, max: value }, value);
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
    return [...this.scene.premises.ranges.keys()].filter(inUse);
  }

  private move(index: number, { ledger, labels }: Tools): FigureStep['moves'] {
    const { moved, moves = [] } = this.moves[index] ?? {};
    this.moved = moved;
    return moves.flatMap(({ object: name, path, motions, readings, debts }) => {
      const place = { path, role: 'figure', step: index + 1 } as const;
      for (const [at, debt] of debts.entries()) {
        const outcome = ledger.settle(debt);
        if (outcome.status !== 'proved') ledger.record(place, `${readings[at]?.source} is defined`, outcome);
      }
      // A shear changes lengths and angles, and any motion changes coordinates and equations.
      const [object, now] = [this.scene.object(name), moved?.get(name)?.result];
      const mayChange =
        now?.kind === 'point' ||
        now?.kind === 'graph' ||
        (now?.kind !== 'polygon' && motions.some(({ kind }) => kind === 'shear'));
      if (object?.style.label && now && mayChange) labels.check(object, now, place);
      return motions.length > 0 ? [{ object: name, motions }] : [];
    });
  }

  /** Things that are seen together with the same marks must be equal, or parallel. */
  private checkMarks(index: number, { ledger }: Tools): void {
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
          const outcome = ledger.checkReading(scene.read('', work, moved));
          ledger.record({ path: `${path}.${field}`, role: 'figure', step: index + 1 }, claim, outcome);
        });
      }
    }
  }
}
