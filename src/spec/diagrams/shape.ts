import { equation, num, power } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Caption, Drawn } from '../figure.js';
import { ANGLE_FIGURES } from './shapes/angles.js';
import { Frame, WIDTH } from './shapes/frame.js';
import { marked } from './shapes/marking.js';
import { type Drawing, type Outline, type Sizes, sizeOf } from './shapes/outline.js';
import { PLANE_FIGURES } from './shapes/plane.js';
import { SOLID_FIGURES } from './shapes/solids.js';

const FIGURES = new Map(Object.entries({ ...PLANE_FIGURES, ...ANGLE_FIGURES, ...SOLID_FIGURES }));
const ROW = 24;
const LONGEST_VALUE = 9;

export interface Measure {
  readonly letter: Expr;
  readonly name: string;
  readonly value: Expr;
  /** A unit, "?" or an expression to show for the value. Without it the measure only shapes the drawing. */
  readonly shown?: Expr;
  /** The names of its ends. */
  readonly corners?: string;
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

export function measureFrom(arg: Expr, { fail }: Pick<DiagramContext, 'fail'>): Measure {
  const [letter, value, shown, own] = arg.kind === 'list' ? arg.items : [];
  if (letter?.kind !== 'symbol' || !value)
    return fail('A measure is a letter, a number and perhaps a unit.', 'Such as [r, 3, "cm"].');
  return {
    letter: own?.kind === 'symbol' ? own : letter,
    name: letter.name,
    value,
    shown,
    corners: own?.kind === 'text' ? own.text : undefined,
  };
}

const isStated = ({ shown }: Measure): boolean => shown?.kind === 'text' && shown.text !== '?';
export const unitAfter = (unit: string): string => (unit === '°' || unit === '' ? unit : ` ${unit}`);

export function captionFor({ letter, value, shown = letter }: Measure): Caption {
  if (shown.kind !== 'text') return [{ math: shown }];
  if (shown.text === '?') return [{ math: letter }, ' = ?'];
  const near = approximate(value);
  const short = Number(near.toPrecision(4));
  return pretty(value).length > LONGEST_VALUE && short !== near && value.kind !== 'number'
    ? [{ math: letter }, ` ≈ ${short}${unitAfter(shown.text)}`]
    : [{ math: letter }, ' = ', { math: value }, unitAfter(shown.text)];
}

/** What is written in the square on a side. */
function areaCaption({ letter, value, shown = letter }: Measure): Caption {
  const squared = (side: Expr): Caption[number] => ({ math: power(side, num(2)) });
  if (shown.kind !== 'text') return [squared(shown)];
  return [squared(letter), ...(shown.text === '?' ? [' = ?'] : [' = ', { live: power(value, num(2)) }])];
}

/** The figure that the first two arguments name, with a way to draw it at any size. */
export function figureIn([kind, view]: readonly Expr[], { fail }: Pick<DiagramContext, 'fail'>) {
  const sketch = kind?.kind === 'text' ? FIGURES.get(kind.text) : undefined;
  if (!sketch || kind?.kind !== 'text' || view?.kind !== 'text')
    return fail(
      'This takes a figure and a view in quotes, then measures.',
      `The figures are: ${[...FIGURES.keys()].join(', ')}.`,
    );
  const at = (sizes: Sizes): { outline: Outline; drawing: Drawing } => {
    const outline = sketch(sizes);
    const misfit = misfitIn(outline, sizes) ?? Object.keys(sizes).find((name) => !Number.isFinite(sizes[name]));
    if (misfit) return fail(`No ${kind.text} has this ${misfit} together with the other measures.`);
    const views = new Map(Object.entries(outline.views ?? {}));
    const body = outline.pieces.map((piece, place) => ({ ...piece, key: `body${place}` }));
    const drawing = view.text
      .split(', ')
      .filter(Boolean)
      .reduce<Drawing>(
        ({ pieces, marks }, name) => {
          const own =
            views.get(name) ?? fail(`It has no view "${name}".`, `Use one of: ${[...views.keys()].join(', ')}.`);
          return 'marks' in own ? own : { pieces: [...pieces, ...own], marks };
        },
        { pieces: body, marks: outline.marks },
      );
    return { outline, drawing };
  };
  return { name: kind.text, view: view.text, at };
}

export const shape: DiagramKind = {
  name: 'shape',
  signature: 'shape("cylinder", "view", [r, 3, "cm"], [h, 5, "?"], …)',
  summary: 'A named figure or solid to scale. The view is "", "area", "edge", "volume" or "net".',
  example: 'shape("cylinder", "net", [r, 3, "cm"], [h, 5, "?"])',
  lower(args, context) {
    const figure = figureIn(args, context);
    const measures = args.slice(2).map((arg) => measureFrom(arg, context));
    const { outline, drawing } = figure.at(
      Object.fromEntries(measures.map(({ name, value }) => [name, approximate(value)])),
    );
    const visible = measures.filter(({ shown }) => shown);
    const written = visible.map((measure) => ({
      ...measure,
      isUnknown: !isStated(measure) && measure.shown?.kind !== 'call',
      caption: (drawing.marks[measure.name]?.area ? areaCaption : captionFor)(measure),
    }));
    const sketch = marked(outline, drawing, written);
    const frame = new Frame([sketch]);
    const listed = visible.filter(({ name }) => !Object.hasOwn(outline.marks, name));
    const notes = [...listed.map(captionFor), ...(frame.isToScale ? [] : [['not to scale']])];
    const rows = notes.map((caption, at): Drawn => {
      const isAlone = at === notes.length - 1 && at % 2 === 0;
      const x = WIDTH * (isAlone ? 0.5 : at % 2 ? 0.75 : 0.25);
      return {
        kind: 'text',
        at: [x, frame.height + ROW * (Math.floor(at / 2) + 0.5)],
        caption,
        bold: at < listed.length,
      };
    });
    const stated = visible.filter(isStated).map(({ letter, value }) => pretty(equation(letter, value)));
    return {
      width: WIDTH,
      height: frame.height + ROW * Math.ceil(notes.length / 2) + (notes.length > 0 ? 6 : 0),
      description: `Figure: ${figure.name}${stated.length > 0 ? `, with ${stated.join(', ')}` : ''}.`,
      shapes: [...frame.draw(sketch), ...rows],
      measures: new Map(visible.filter(isStated).map(({ letter, value }) => [symbolsOf(letter).join(), value])),
      lines: listed.filter(isStated).map(({ letter, value }) => equation(letter, value)),
    };
  },
};
