import { and, equation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { visit } from '../../expr/walk.js';
import { minus, plus } from '../../kernel/geometry/arithmetic.js';
import type { Markup } from '../checked.js';
import { recoloured } from '../diagram.js';
import type { Display } from '../display.js';
import { suggestion } from '../faults.js';
import type { Caption, Drawn, Look, Panel, Shape } from '../figure.js';
import type { Ledger, Place } from '../ledger.js';
import type { LabelChecker } from '../objections/labels.js';
import type { Existence, Owing } from '../obligations/lesson.js';
import { explained, together, unproved } from '../outcome.js';
import { assignmentOf } from '../problem.js';
import type { Prover } from '../prover.js';
import type { TextReader } from '../text.js';
import { bearing } from './constructions.js';
import { positionOf } from './motions.js';
import type { Placed, SceneModel } from './scene.js';
import type { Value } from './values.js';

/** The drawn objects of a scene, as the player's primitives. */
export interface Lowered {
  readonly panels: readonly Panel[];
  readonly shapes: readonly Shape[];
  /** For each drawn object, the parameters that change how it looks. */
  readonly drawn: ReadonlyMap<string, ReadonlySet<string>>;
}

export interface Tools {
  readonly ledger: Ledger;
  readonly display: Display;
  readonly text: TextReader;
  readonly labels: LabelChecker;
}

const LINE_ENDS = { segment: {}, line: { extend: 'both' }, ray: { extend: 'end' }, arrow: { arrows: 'end' } } as const;

function primitivesOf({ result: value, style }: Placed, isRigid: boolean): readonly Drawn[] {
  const { ticks, chevrons, open } = style;
  switch (value.kind) {
    case 'point':
      return [{ kind: 'dot', at: positionOf(value.at), open }];
    case 'line':
      return [{ kind: 'path', points: value.through.map(positionOf), ...LINE_ENDS[value.extent], ticks, chevrons }];
    case 'polygon':
      return [{ kind: 'path', points: value.corners.map(positionOf), closed: true }];
    case 'angle': {
      const [from, vertex, to] = value.arms;
      return [
        {
          kind: 'angle',
          from: positionOf(from),
          vertex: positionOf(vertex),
          to: positionOf(to),
          arcs: ticks,
          isReflex: value.isReflex || undefined,
        },
      ];
    }
    case 'circle':
      return [{ kind: 'arc', center: positionOf(value.center), radius: value.radius }];
    case 'arc':
    case 'sector': {
      const start = bearing(value.center, value.start);
      const [from, to] = value.clockwise ? [minus(start, value.sweep), start] : [start, plus(start, value.sweep)];
      return [
        {
          kind: 'arc',
          center: positionOf(value.center),
          radius: value.radius,
          from,
          to,
          sector: value.kind === 'sector',
        },
      ];
    }
    case 'axes': {
      const [left, right, bottom, top] = value.box;
      const isBalanced = Math.abs(Math.log2((right - left) / (top - bottom))) <= 1;
      return [{ kind: 'axes', box: value.box, names: value.names, square: isRigid || isBalanced }];
    }
    case 'graph':
      return value.shapes;
    default:
      return [];
  }
}

const captionOf = (markup: Markup): Caption =>
  markup.flatMap((inline): Caption => {
    if (inline.kind === 'text') return [inline.text];
    if (inline.kind === 'math') return [{ math: inline.expr }];
    return inline.kind === 'live' ? [{ live: inline.expr, format: inline.format }] : captionOf(inline.content);
  });

/** Which parameters each point drags. If the author marks none, a point at `(a, 0)` drags `a`. */
function handlesOf(scene: SceneModel): Map<string, string[]> {
  const handles = new Map<string, string[]>();
  const objects = scene.objects();
  const isChosen = objects.some(({ style }) => style.drag !== undefined);
  const free = new Set(scene.premises.ranges.keys());
  for (const { name, path, style, result, params } of objects) {
    const { drag } = style;
    if (!isChosen && result.kind === 'point') {
      const own = [result.at.x, result.at.y].flatMap((part) =>
        part.kind === 'symbol' && free.delete(part.name) ? part.name : [],
      );
      if (own.length > 0) handles.set(name, own);
    }
    if (!drag) continue;
    const dragged = drag === true ? [...params] : [drag].flat();
    const stranger = dragged.find((param) => !params.has(param));
    const fail = (message: string, fix?: string): void =>
      scene.faults.add({ code: 'bad-drag', path: `${path}.drag`, message, fix });
    if (result.kind !== 'point') fail('Only a point can be dragged.');
    else if (stranger)
      fail(`${name} does not depend on a parameter called "${stranger}".`, suggestion(stranger, params));
    else if (dragged.length < 1 || dragged.length > 2)
      fail('A point drags one or two of the parameters that it depends on.');
    else handles.set(name, dragged);
  }
  return handles;
}

/** Every expression in a diagram's shape that a page works out. */
function amountsIn(data: unknown, found: Expr[] = []): Expr[] {
  if (typeof data !== 'object' || data === null) return found;
  if ('math' in data) return amountsIn('values' in data && data.values, found);
  if (!('kind' in data)) for (const value of Object.values(data)) amountsIn(value, found);
  else if (data.kind !== 'number') found.push(data as Expr);
  return found;
}

function checkDiagram(value: Extract<Value, { kind: 'diagram' }>, place: Place, ledger: Ledger, prover: Prover): void {
  const { claims = [], lines = [], shapes } = value.diagram;
  for (const claim of claims) ledger.record(place, pretty(claim), prover.check(claim));
  for (const line of lines) ledger.checkDisplayed(pretty(line), line, place);
  for (const [letter, given] of ledger.question?.problem.givens.flatMap((each) => [assignmentOf(each) ?? []]) ?? []) {
    const drawn = letter && value.diagram.measures?.get(letter);
    if (!drawn || !given || approximate(equation(drawn, given)) !== 0) continue;
    // The same measure in another unit is in the working.
    if (!ledger.lines.mentions(drawn))
      ledger.record(place, `${letter} = ${pretty(drawn)}`, unproved(`The problem has ${letter} = ${pretty(given)}.`));
  }
  const settled = new Set<Expr>();
  for (const { kind, when, ...fields } of shapes) {
    const isInDoubt = (amount: Expr): boolean =>
      prover.premises.covers(amount) && prover.checkDefined(amount).status !== 'proved';
    const amounts =
      kind === 'curve'
        ? []
        : amountsIn(fields).filter((amount) => !settled.has(amount) && (isInDoubt(amount) || !settled.add(amount)));
    if (amounts.length === 0) continue;
    const where = when ? prover.assuming([when]) : prover;
    const outcome = explained(
      together(amounts.map((amount) => where.checkDefined(amount))),
      'a part of it is undefined',
    );
    if (outcome.status !== 'proved') return void ledger.record(place, 'the diagram can be drawn', outcome);
  }
}

function lookOf(object: Placed, { when, debt }: Existence, tools: Tools, params: Set<string>): Look {
  const { name, path, style, result } = object;
  const { ledger, display, text, labels } = tools;
  const { scene } = ledger;
  const place: Place = { path, role: 'figure' };
  for (const param of when?.params ?? []) params.add(param);
  const prover = when ? ledger.prover.assuming([when.result]) : ledger.prover;
  const outcome = ledger.settle(debt, prover);
  if (outcome.status !== 'proved') ledger.record(place, `${name} = ${style.is} is defined`, outcome);
  if (result.kind === 'diagram') {
    scene.faults.attempt(path, style.is, () => checkDiagram(result, place, ledger, prover));
    const inDiagram = { ...place, given: when && [when.result] };
    visit(object.written, (node) => node.kind === 'text' && text.inspect(node.text, inDiagram));
    return { when: when?.result };
  }

  const labelPlace: Place = { path: `${path}.label`, role: 'figure' };
  const stated =
    style.label && outcome.status === 'proved' ? labels.check(object, result, labelPlace, prover) : undefined;
  const source = style.label ?? (result.kind === 'point' && /^[A-Z]\d?'*$/.test(name) ? `$${name}$` : '');
  const label = source
    ? captionOf(text.read(source, { ...labelPlace, lines: stated && [stated], given: when && [when.result] }, params))
    : undefined;
  return {
    color: display.colorOf(name),
    fill: style.fill,
    stroke: style.stroke,
    key: style.key,
    when: when?.result,
    label,
  };
}

const withoutGaps = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/** Lowers every object, and checks that it can be drawn wherever the handles are and that its label is true. */
export function lowerScene(scene: SceneModel, owed: Owing['objects'], toolsFor: (name: string) => Tools): Lowered {
  const objects = scene.objects();
  const handles = handlesOf(scene);
  const isRigid = objects.some(({ result }) => ['circle', 'arc', 'sector', 'angle'].includes(result.kind));
  const panels: Panel[] = [{ kind: 'plane' }];
  const shapes: Shape[] = [];
  const drawn = new Map<string, Set<string>>();
  for (const object of objects) {
    const { name, result } = object;
    const params = new Set(object.params);
    const look = withoutGaps({
      ...lookOf(object, owed.get(name) as Existence, toolsFor(name), params),
      drag: handles.get(name),
    });
    if (result.kind === 'maths' || result.kind === 'solid') continue;
    drawn.set(name, params);
    if (result.kind === 'diagram') {
      const { width, height, description } = result.diagram;
      const panel = panels.push({ kind: 'diagram', width, height, description }) - 1;
      for (const shape of result.diagram.shapes) {
        const when = look.when && shape.when ? and(look.when, shape.when) : (shape.when ?? look.when);
        shapes.push({ ...recoloured(shape, object.style.colors), ...(when && { when }), object: name, panel });
      }
      continue;
    }
    for (const [at, primitive] of primitivesOf(object, isRigid).entries()) {
      const own = at === 0 ? look : { color: look.color, when: look.when };
      shapes.push(withoutGaps({ ...primitive, ...own, object: name, panel: 0 }));
    }
  }
  return { panels, shapes, drawn };
}
