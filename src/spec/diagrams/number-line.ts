import { call, decimal, difference, not, num, product, relation, sum, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, substitute, symbolsOf } from '../../expr/walk.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Amount, Caption, Color, Drawn } from '../figure.js';
import { scaled, words } from './live/amounts.js';
import { captionHeight, captionWidth } from './measure.js';
import { type NumberSet, numberSet } from './number-set.js';
import { stroke } from './terms.js';
import { labelClaims } from './worded-values.js';

const WIDTH = 320;
const [LEFT, RIGHT] = [26, 294];
const ROW_COLORS: readonly Color[] = ['orange', 'purple'];

const MARK_COLORS: readonly Color[] = ['blue', 'orange', 'purple'];

interface Mark {
  readonly at: Expr;
  readonly words?: string;
}

interface Span {
  readonly from: Expr;
  readonly to: Expr;
  readonly caption: Caption;
}

interface Contents {
  readonly sets: (NumberSet & { readonly statement: Expr })[];
  readonly marks: Mark[];
  readonly spans: Span[];
  /** An arrow from the handle to a number that depends on it. */
  follower?: { readonly to: Expr; readonly words: string };
  test?: { readonly param: string; readonly statement?: Expr };
}

interface Scale {
  readonly low: number;
  readonly high: number;
  /** The height of the axis. */
  readonly y: number;
  x(value: number): number;
}

export const scaleOver = (low: number, high: number, y: number): Scale => ({
  low,
  high,
  y,
  x: (value) => Math.round(LEFT + ((Math.min(high, Math.max(low, value)) - low) / (high - low)) * (RIGHT - LEFT)),
});

export const numberLine: DiagramKind = {
  name: 'numberLine',
  signature: 'numberLine(low, high, items…)',
  summary:
    'Items: a solved statement to shade, a number, [number, "label"], an arrow [from, to, "label"?], or [parameter, statement?] to drag and test.',
  example: 'numberLine(-5, 5, -1 <= x < 3, [4, "outside"])',
  lower([lowest, highest, ...items], context) {
    const [low, high] = [lowest, highest].map((end) => (end ? approximate(end) : Number.NaN)) as [number, number];
    if (!(low < high && Number.isFinite(high - low))) {
      return context.fail(
        'A number line starts with its lowest and highest number.',
        'Such as numberLine(-5, 5, x > 2).',
      );
    }
    const contents = readItems(items, context);
    const { sets, marks, spans, test } = contents;
    const readout = test ? readoutLines(test.statement).length * 38 + 48 : 0;
    const scale = scaleOver(low, high, Math.max(readout, marks.some((mark) => mark.words) ? 42 : 16));
    const named = [...sets.flatMap((set) => set.ends.map((end) => end.at)), ...marks.map((mark) => mark.at)];
    const outside = named.find((at) => !(approximate(at) >= low && approximate(at) <= high));
    if (outside) return context.fail(`${pretty(outside)} is not on this number line.`, 'Widen its range.');
    const shapes = [...drawAxis(scale, named), ...drawMarks(marks, scale)];
    let y = scale.y + 52;
    for (const [at, set] of sets.entries()) {
      const last = at === sets.length - 1;
      const color = last ? (context.color ?? 'blue') : (ROW_COLORS[at % ROW_COLORS.length] as Color);
      shapes.push(...drawSet(set, scale, last ? scale.y : y + 8, color));
      if (last) continue;
      const caption = [{ math: set.statement }];
      shapes.push({ kind: 'text', at: [WIDTH / 2, y + 18 + captionHeight(caption) / 2], caption, color });
      y += 26 + captionHeight(caption);
    }
    shapes.push(...spans.flatMap((span) => drawSpan(span, scale, y + 6)));
    if (spans.length > 0) y += 18 + Math.max(...spans.map((span) => captionHeight(span.caption)));
    if (test) shapes.push(...drawTest(test.param, test.statement, scale));
    if (test && contents.follower) {
      const [{ to, words: text }, x] = [contents.follower, scaled([low, high], LEFT, RIGHT)];
      const from = symbol(test.param);
      shapes.push(
        {
          ...stroke(x(from), y, x(to), y, { color: 'purple', when: relation(from, '!=', to) }),
          arrows: 'end',
        } as Drawn,
        words(WIDTH / 2, y + 18, [`${text} `, { live: to }], { color: 'purple', bold: true }),
      );
      y += 30;
    }
    const shown = [...sets.map((set) => set.statement), ...marks.map((mark) => mark.at)].map((item) => pretty(item));
    const description = `A number line from ${low} to ${high}${shown.length > 0 ? `, showing ${shown.join('; ')}` : ''}.`;
    const lines = [...sets.map((set) => set.statement), ...(test?.statement ? [test.statement] : [])];
    const claims = [
      ...marks.flatMap(({ at, words = '' }) => labelClaims(words, at)),
      ...spans.flatMap(({ from, to, caption: [words] }) =>
        typeof words === 'string' ? labelClaims(words, difference(to, from), !/^[-−+]/.test(words)) : [],
      ),
    ];
    return { width: WIDTH, height: Math.ceil(y), description, shapes, lines, claims };
  },
};

const isStatement = (expr: Expr): boolean =>
  expr.kind === 'relation' || expr.kind === 'logic' || (expr.kind === 'constant' && /^(true|false)$/.test(expr.name));

function readItems(items: readonly Expr[], context: DiagramContext): Contents {
  const contents: Contents = { sets: [], marks: [], spans: [] };
  const isNumber = (expr: Expr | undefined): expr is Expr =>
    expr !== undefined && expr.kind !== 'text' && !isStatement(expr) && Number.isFinite(approximate(expr));
  for (const item of items) {
    const [first, second, third] = item.kind === 'list' ? item.items : [item];
    const set = isStatement(item) ? numberSet(item) : undefined;
    const isHandle = first?.kind === 'symbol' && context.params.some((param) => param.name === first.name);
    if (set) contents.sets.push({ ...set, statement: item });
    else if (isHandle && (!second || (isStatement(second) && symbolsOf(second).length <= 1))) {
      contents.test = { param: first.name, statement: second };
    } else if (isHandle && second && third?.kind === 'text') {
      contents.test = { param: first.name };
      contents.follower = { to: second, words: third.text };
    } else if (isNumber(first) && isNumber(second) && (!third || third.kind === 'text')) {
      const caption = third
        ? [third.text]
        : [{ live: call('abs', difference(second, first)), format: 'fraction' as const }];
      contents.spans.push({ from: first, to: second, caption });
    } else if (isNumber(first) && !third && (!second || second.kind === 'text')) {
      contents.marks.push({ at: first, words: second?.text });
    } else {
      context.fail(
        `A number line cannot show ${pretty(item)}.`,
        'Give a solved statement such as x > 2, a number, [number, "label"], [from, to] or [parameter, statement].',
      );
    }
  }
  return contents;
}

/** Centres for captions that want to stand at `wanted`, pushed apart and kept inside the panel. */
function spread(wanted: readonly { x: number; width: number }[]): number[] {
  const order = wanted.map((item, at) => ({ ...item, at })).sort((a, b) => a.x - b.x);
  let edge = 0;
  for (const item of order) {
    item.x = Math.max(item.x, edge + item.width / 2);
    edge = item.x + item.width / 2 + 8;
  }
  edge = WIDTH;
  for (const item of order.toReversed()) {
    item.x = Math.min(item.x, edge - item.width / 2);
    edge = item.x - item.width / 2 - 8;
  }
  return order.sort((a, b) => a.at - b.at).map((item) => Math.round(item.x));
}

function tickValues({ low, high }: Scale): Rational[] {
  const decade = Rational.of(10).pow(Math.floor(Math.log10((high - low) / 12)));
  const steps = [1, 2, 5, 10].map((times) => decade.mul(Rational.of(times)));
  const step = steps.find((size) => (high - low) / size.toNumber() <= 12) as Rational;
  const first = Rational.fromNumber(low).div(step).ceil();
  const count = Number(Rational.fromNumber(high).div(step).floor() - first) + 1;
  return Array.from({ length: count }, (_, at) => step.mul(Rational.of(first + BigInt(at))));
}

/** The axis and its numbers. Numbers that matter are written exactly, and tick numbers make way for them. */
export function drawAxis(scale: Scale, named: readonly Expr[]): Drawn[] {
  const { y } = scale;
  const distinct = [...new Map(named.map((math) => [approximate(math), math]))];
  const wanted = distinct.map(([value, math]) => ({ x: scale.x(value), width: captionWidth([{ math }]) }));
  const taken = spread(wanted).map((x, at) => ({ x, width: wanted[at]?.width ?? 0 }));
  const shapes: Drawn[] = [
    {
      kind: 'path',
      points: [
        [4, y],
        [WIDTH - 4, y],
      ],
      arrows: 'both',
      color: 'ink',
      stroke: 'thin',
    },
    ...distinct.map(([, math], at): Drawn => {
      const caption = [{ math }];
      return { kind: 'text', at: [taken[at]?.x ?? 0, y + 13 + captionHeight(caption) / 2], caption, bold: true };
    }),
  ];
  const ticks = tickValues(scale).map((value) => ({
    x: scale.x(value.toNumber()),
    caption: [pretty(decimal(value))],
    value,
  }));
  const pitch = (ticks[1]?.x ?? WIDTH) - (ticks[0]?.x ?? 0);
  const every = Math.ceil((Math.max(...ticks.map((tick) => captionWidth(tick.caption))) + 8) / pitch);
  const zero = Math.max(
    0,
    ticks.findIndex((tick) => tick.value.isZero),
  );
  const [first = 0, last = 0] = [ticks[0]?.x, ticks.at(-1)?.x];
  const apart = Math.round((100 * (last - first)) / Math.max(1, ticks.length - 1)) / 100;
  shapes.push(stroke(first, y - 4, first, y + 4, { stroke: 'thin', repeat: [ticks.length, apart, 0] }));
  for (const [at, { x, caption }] of ticks.entries()) {
    const half = captionWidth(caption) / 2;
    const clear = taken.every((other) => Math.abs(other.x - x) > half + other.width / 2 + 6);
    if (clear && (at - zero) % every === 0 && x >= half && x + half <= WIDTH) {
      shapes.push({ kind: 'text', at: [x, y + 22], caption, color: 'grey' });
    }
  }
  return shapes;
}

function drawSet({ ends, gaps }: NumberSet, scale: Scale, y: number, color: Color): Drawn[] {
  const xs = ends.map((end) => scale.x(approximate(end.at)));
  const strokes = gaps.flatMap((inside, at): Drawn[] => {
    if (!inside) return [];
    const [from, to] = [xs[at - 1], xs[at]];
    const [left, right] = [
      [from ?? 4, y],
      [to ?? WIDTH - 4, y],
    ] as const;
    const arrows =
      from === undefined && to === undefined ? 'both' : from === undefined || to === undefined ? 'end' : undefined;
    return [
      { kind: 'path', points: from === undefined ? [right, left] : [left, right], arrows, stroke: 'thick', color },
    ];
  });
  const dots = ends.flatMap(({ included }, at): Drawn[] => {
    const isBoundary = included !== gaps[at] || included !== gaps[at + 1];
    return isBoundary ? [{ kind: 'dot', at: [xs[at] as number, y], open: !included, color }] : [];
  });
  return [...strokes, ...dots];
}

function drawMarks(marks: readonly Mark[], scale: Scale): Drawn[] {
  const wanted = marks.map(({ at, words }) => ({
    x: scale.x(approximate(at)),
    width: words ? captionWidth([words]) : 0,
  }));
  const places = spread(wanted);
  const names = [...new Set(marks.flatMap(({ words }) => words ?? []))];
  return marks.flatMap(({ words }, at): Drawn[] => {
    const color = words ? (MARK_COLORS[names.indexOf(words) % MARK_COLORS.length] as Color) : 'green';
    const dot: Drawn = { kind: 'dot', at: [wanted[at]?.x ?? 0, scale.y], color, key: `mark${at}` };
    if (!words) return [dot];
    return [dot, { kind: 'text', at: [places[at] ?? 0, scale.y - 20], caption: [words], color, key: `words${at}` }];
  });
}

function drawSpan({ from, to, caption }: Span, scale: Scale, y: number): Drawn[] {
  const [start, end] = [scale.x(approximate(from)), scale.x(approximate(to))];
  const inset = Math.sign(end - start) * 2;
  return [
    {
      kind: 'path',
      points: [
        [start + inset, y],
        [end, y],
      ],
      arrows: 'end',
      color: 'purple',
    },
    { kind: 'text', at: [(start + end) / 2, y + 8 + captionHeight(caption) / 2], caption, color: 'purple' },
  ];
}

/** The parts of an `and` or an `or` are read out one a line. */
function readoutLines(statement: Expr | undefined): readonly Expr[] {
  if (!statement) return [];
  return (statement.kind === 'logic' ? statement.args : [statement])
    .filter((part) => part.kind === 'relation')
    .slice(0, 3);
}

function drawTest(param: string, statement: Expr | undefined, scale: Scale): Drawn[] {
  const handle: Expr = { kind: 'symbol', name: param };
  const perUnit = Number(((RIGHT - LEFT) / (scale.high - scale.low)).toPrecision(8));
  const x: Amount = sum(num(LEFT), product(num(perUnit), difference(handle, num(scale.low))));
  const letter = (statement && symbolsOf(statement)[0]) ?? param;
  const atHandle = (expr: Expr): Expr => substitute(expr, new Map([[letter, handle]]));
  const verdicts = readoutLines(statement).flatMap((part, row): Drawn[] => {
    if (part.kind !== 'relation') return [];
    const caption = part.sides.flatMap((side, at): Caption => {
      const sign = SIGNS.get(part.ops[at - 1] ?? '');
      return [...(sign ? [` ${sign} `] : []), literalValue(side) ? { math: side } : { live: atHandle(side) }];
    });
    const [at, holds] = [[WIDTH / 2, 20 + row * 38] as const, atHandle(part)];
    return [
      { kind: 'text', at, caption: [...caption, ' is true'], color: 'green', bold: true, when: holds },
      { kind: 'text', at, caption: [...caption, ' is false'], color: 'red', bold: true, when: not(holds) },
    ];
  });
  const named: Caption = /^[a-z]{3}/.test(letter) && !statement ? [] : [{ math: symbol(letter) }, ' = '];
  const label: Caption = [...named, { live: handle }];
  return [
    ...verdicts,
    {
      kind: 'path',
      points: [
        [x, scale.y - 24],
        [x, scale.y],
      ],
      stroke: 'thin',
      color: 'purple',
      key: 'stem',
    },
    { kind: 'dot', at: [x, scale.y - 24], color: 'purple', drag: [param], label, key: 'handle' },
  ];
}

const SIGNS = new Map([
  ['=', '='],
  ['!=', '≠'],
  ['<', '<'],
  ['<=', '≤'],
  ['>', '>'],
  ['>=', '≥'],
  ['≈', '≈'],
]);
