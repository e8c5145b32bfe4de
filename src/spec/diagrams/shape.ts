import { equation } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Caption, Drawn } from '../figure.js';
import { ANGLE_FIGURES } from './shapes/angles.js';
import { framed, WIDTH } from './shapes/frame.js';
import {
  type Drawing,
  type Mark,
  type Outline,
  type Piece,
  rightAngle,
  type Sizes,
  type Spot,
  sizeOf,
  stroke,
} from './shapes/outline.js';
import { PLANE_FIGURES } from './shapes/plane.js';
import { SOLID_FIGURES } from './shapes/solids.js';

const FIGURES = new Map(Object.entries({ ...PLANE_FIGURES, ...ANGLE_FIGURES, ...SOLID_FIGURES }));
const COLORS = ['green', 'orange', 'purple', 'red'] as const;
const [MARGIN, ROW] = [34, 24];
const LONGEST_VALUE = 9;

interface Measure {
  readonly letter: Expr;
  readonly name: string;
  readonly value: Expr;
  /** A unit, "?" or an expression to show for the value. Without it the measure only shapes the drawing. */
  readonly shown?: Expr;
}

const misfitIn = ({ marks }: Outline, sizes: Sizes): string | undefined =>
  Object.entries(marks).find(([name, mark]) => {
    const size = sizes[name];
    return size !== undefined && !(Math.abs(sizeOf(mark) - size) <= 1e-6 * size);
  })?.[0];

/** Whether some figure of this kind has all these measures. */
export function canDraw(kind: string, sizes: Sizes): boolean {
  const outline = FIGURES.get(kind)?.(sizes);
  return outline !== undefined && misfitIn(outline, sizes) === undefined;
}

function measureFrom(arg: Expr, { fail }: DiagramContext): Measure {
  const [letter, value, shown] = arg.kind === 'list' ? arg.items : [];
  if (letter?.kind !== 'symbol' || !value || !Number.isFinite(approximate(value)))
    return fail('A measure is a letter, a fixed number and perhaps a unit.', 'Such as [r, 3, "cm"].');
  return { letter, name: letter.name, value, shown };
}

const isStated = ({ shown }: Measure): boolean => shown?.kind === 'text' && shown.text !== '?';

function captionFor({ letter, value, shown = letter }: Measure): Caption {
  if (shown.kind !== 'text') return [{ math: shown }];
  if (shown.text === '?') return [{ math: letter }, ' = ?'];
  const unit = shown.text === '°' || shown.text === '' ? shown.text : ` ${shown.text}`;
  const near = approximate(value);
  const short = Number(near.toPrecision(4));
  return pretty(value).length > LONGEST_VALUE && short !== near && value.kind !== 'number'
    ? [{ math: letter }, ` ≈ ${short}${unit}`]
    : [{ math: letter }, ' = ', { math: value }, unit];
}

function marked({ at, inner, square }: Mark, measure: Measure, place: number): Piece[] {
  const look = {
    color: COLORS[place % COLORS.length],
    label: captionFor(measure),
    part: measure.name,
    key: measure.name,
  };
  if (at.length === 3)
    return [...(inner ? [stroke(at.slice(0, 2))] : []), { corner: at as [Spot, Spot, Spot], ...look }];
  return [stroke(at, { ...look, stroke: inner ? 'dashed' : 'thick' }), ...(square ? [rightAngle(...square)] : [])];
}

function viewOf(outline: Outline, name: string, { fail }: DiagramContext): Drawing {
  const views = new Map(Object.entries(outline.views ?? {}));
  const view =
    name === ''
      ? []
      : (views.get(name) ?? fail(`It has no view "${name}".`, `Use one of: ${[...views.keys()].join(', ')}.`));
  const body = outline.pieces.map((piece, at) => ({ ...piece, key: `body${at}` }));
  return 'marks' in view ? view : { pieces: [...body, ...view], marks: outline.marks };
}

export const shape: DiagramKind = {
  name: 'shape',
  signature: 'shape("cylinder", "view", [r, 3, "cm"], [h, 5, "?"], …)',
  summary: 'A named figure or solid to scale, with fixed measures. The view is "", "area", "edge", "volume" or "net".',
  example: 'shape("cylinder", "net", [r, 3, "cm"], [h, 5, "?"])',
  lower([kind, view, ...rest], context) {
    const sketch = kind?.kind === 'text' ? FIGURES.get(kind.text) : undefined;
    if (!sketch || kind?.kind !== 'text' || view?.kind !== 'text')
      return context.fail(
        'This takes a figure and a view in quotes, then measures.',
        `The figures are: ${[...FIGURES.keys()].join(', ')}.`,
      );
    const measures = rest.map((arg) => measureFrom(arg, context));
    const sizes = Object.fromEntries(measures.map(({ name, value }) => [name, approximate(value)]));
    const outline = sketch(sizes);
    const misfit = misfitIn(outline, sizes);
    if (misfit) return context.fail(`No ${kind.text} has this ${misfit} together with the other measures.`);
    const drawing = viewOf(outline, view.text, context);
    const marks = new Map(Object.entries(drawing.marks));
    const order = Object.keys(outline.marks).sort();
    const visible = measures.filter(({ shown }) => shown);
    const pieces = visible.flatMap((measure) => {
      const mark = marks.get(measure.name);
      return mark ? marked(mark, measure, order.indexOf(measure.name)) : [];
    });
    const { shapes, height, isToScale } = framed([...drawing.pieces, ...pieces], MARGIN);
    const listed = visible.filter(({ name }) => !order.includes(name));
    const notes = [...listed.map(captionFor), ...(isToScale ? [] : [['not to scale']])];
    const rows = notes.map((caption, at): Drawn => {
      const isAlone = at === notes.length - 1 && at % 2 === 0;
      const x = WIDTH * (isAlone ? 0.5 : at % 2 ? 0.75 : 0.25);
      return { kind: 'text', at: [x, height + ROW * (Math.floor(at / 2) + 0.5)], caption, bold: at < listed.length };
    });
    const stated = visible.filter(isStated).map(({ letter, value }) => pretty(equation(letter, value)));
    return {
      width: WIDTH,
      height: height + ROW * Math.ceil(notes.length / 2) + (notes.length > 0 ? 6 : 0),
      description: `Figure: ${kind.text}${stated.length > 0 ? `, with ${stated.join(', ')}` : ''}.`,
      shapes: [...shapes, ...rows],
      measures: new Map(visible.filter(isStated).map(({ name, value }) => [name, value])),
      lines: listed.filter(isStated).map(({ letter, value }) => equation(letter, value)),
    };
  },
};
