import { decide } from '../../check/decide.js';
import { and, call, difference, num, product, quotient, relation, sum, symbol } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, substitute, symbolsOf } from '../../expr/walk.js';
import { attempt } from '../../kernel/budget.js';
import { exactValue, truthOf } from '../../kernel/exact.js';
import { readStatement } from '../../kernel/statement.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Amount, Caption, Drawn, Position } from '../figure.js';
import { computable, isStatement } from '../statements.js';

const MOST_OUTCOMES = 13;
const WIDTH = 320;
const MOST_HEIGHT = 300;
const TITLE_ROOM = 20;
const LARGEST_CELL = 40;
const CELL_WORK = 10_000;

/** The outcomes along one side of the grid. Where a parameter is the last of them, some are there only at times. */
interface Side {
  readonly letter: string;
  readonly outcomes: readonly { readonly value: Expr; readonly when?: Expr }[];
  readonly count: Amount;
}

function sideOf(arg: Expr | undefined, { params, fail }: DiagramContext): Side {
  const [letter, range] = arg?.kind === 'relation' && arg.ops[0] === 'in' ? arg.sides : [];
  const [from, to] = range?.kind === 'call' && range.name === 'through' ? range.args : [];
  if (letter?.kind !== 'symbol' || !(range?.kind === 'list' || from))
    return fail('The rows and the columns are each a letter with its outcomes.');
  const param = params.find(({ name }) => to?.kind === 'symbol' && to.name === name);
  const [first = Number.NaN, last = Number.NaN] = [
    from && literalValue(from)?.toNumber(),
    param?.max ?? (to && literalValue(to)?.toNumber()),
  ];
  const count = range?.kind === 'list' ? range.items.length : last - first + 1;
  if (!Number.isInteger(count) || count < 1 || count > MOST_OUTCOMES || (param && param.min < first)) {
    return fail(
      `Each side needs 1 to ${MOST_OUTCOMES} outcomes, from a whole number up to a whole number or a parameter.`,
    );
  }
  if (range?.kind === 'list') return { letter: letter.name, outcomes: range.items.map((value) => ({ value })), count };
  const outcomes = Array.from({ length: count }, (_, at) => {
    const value = num(first + at);
    return param && first + at > param.min ? { value, when: relation(value, '<=', symbol(param.name)) } : { value };
  });
  return { letter: letter.name, outcomes, count: param ? sum(symbol(param.name), num(1 - first)) : count };
}

function captionOf(value: Expr): Caption {
  if (value.kind === 'text') return [value.text];
  if (value.kind === 'list')
    return [value.items.flatMap(captionOf).join(value.items.every(({ kind }) => kind === 'text') ? '' : ',')];
  const exact = exactValue(value);
  return [pretty(exact ? num(exact) : value)];
}

/** Where the lines of one side are. Index −1 is the outer edge of the headings. */
interface Ruler {
  at(index: number): Amount;
  readonly end: Amount;
}

/** Centres a side in its room. The cells shrink as outcomes are added. */
function rulerOf(count: Amount, room: number, largest: number, start: number): Ruler {
  if (typeof count === 'number') {
    const cell = Math.min(largest, Math.floor(room / (count + 1)));
    const at = (index: number): number => start + room / 2 + (index + (1 - count) / 2) * cell;
    return { at, end: at(count) };
  }
  const cell = call('min', num(largest), quotient(num(room), sum(count, num(1))));
  const origin = sum(num(start + room / 2), product(cell, quotient(difference(num(1), count), num(2))));
  // One tree for each line, so that a page works each out once.
  const made = new Map<number, Expr>();
  const at = (index: number): Expr => {
    const place = made.get(index) ?? sum(origin, product(cell, num(index)));
    made.set(index, place);
    return place;
  };
  return { at, end: sum(origin, product(cell, count)) };
}

/** Whether the event happens in one cell: a fixed answer, or a statement about the parameters. */
function happens(event: Expr, { params, fail }: DiagramContext): boolean | Expr {
  const letters = symbolsOf(event);
  if (letters.length === 0) {
    const truth = attempt(CELL_WORK, () => truthOf(readStatement(event)));
    if (typeof truth === 'boolean') return truth;
    const { status } = decide(event);
    return status === 'unproved' ? fail(`Whether ${pretty(event)} could not be decided.`) : status === 'proved';
  }
  const isKnown = letters.every((letter) => params.some(({ name }) => name === letter));
  return (isKnown && computable(event)) || fail('The event can use only the two letters and the parameters.');
}

function gridLines(side: Side, ruler: Ruler, other: Ruler, isUpright: boolean): Drawn[] {
  return [{ when: undefined }, ...side.outcomes].map(({ when }, index) => ({
    kind: 'path',
    points: [other.at(0), other.end].map(
      (end): Position => (isUpright ? [ruler.at(index), end] : [end, ruler.at(index)]),
    ),
    color: 'grey',
    stroke: 'thin',
    ...whenAll(when),
  }));
}

const whenAll = (...conditions: (Expr | undefined)[]): { when?: Expr } => {
  const given = conditions.filter((condition) => condition !== undefined);
  return given.length > 0 ? { when: and(...given) } : {};
};

export const outcomeGrid: DiagramKind = {
  name: 'outcomeGrid',
  signature: 'outcomeGrid(a in 1..m, b in ["H", "T"], cell, event, "rows", "columns")',
  summary: 'every pair of outcomes, coloured where `event` holds; the last four are optional',
  example: 'outcomeGrid(a in 1..6, b in 1..6, a + b, a + b = 7, "first die", "second die")',
  lower(args, context) {
    const [rows, columns] = [sideOf(args[0], context), sideOf(args[1], context)];
    const rest = args.slice(2);
    const [rowTitle, columnTitle] = rest.flatMap((arg) => (arg.kind === 'text' ? arg.text : []));
    const event = rest.find(isStatement);
    const cell = rest.find((arg) => arg.kind !== 'text' && !isStatement(arg));
    const own = [rows.letter, columns.letter];
    if (own[0] === own[1] || (cell && symbolsOf(cell).some((name) => !own.includes(name)))) {
      context.fail('The rows and the columns need different letters, and a cell can use only those two.');
    }

    const title = [rowTitle && `${rowTitle} ↓`, columnTitle && `${columnTitle} →`].filter(Boolean).join(',  ');
    const top = title ? TITLE_ROOM : 2;
    const height = Math.min(MOST_HEIGHT, top + LARGEST_CELL * (rows.outcomes.length + 1) + 2);
    const across = rulerOf(columns.count, WIDTH - 8, LARGEST_CELL + 4, 4);
    const down = rulerOf(rows.count, height - top - 2, LARGEST_CELL, top);
    const [x, y] = [across.at, down.at];
    const shapes = [...gridLines(rows, down, across, false), ...gridLines(columns, across, down, true)];
    const words: Drawn[] = [];
    const write = (column: number, row: number, value: Expr, look: { when?: Expr; bold?: boolean }): void => {
      words.push({ ...look, kind: 'text', at: [x(column + 0.5), y(row + 0.5)], caption: captionOf(value) });
    };
    if (title) words.push({ kind: 'text', at: [WIDTH / 2, y(-1.25)], caption: [title], color: 'grey' });
    for (const [at, { value, when }] of columns.outcomes.entries())
      write(at, -1, value, { ...whenAll(when), bold: true });

    for (const [row, first] of rows.outcomes.entries()) {
      write(-1, row, first.value, { ...whenAll(first.when), bold: true });
      for (const [column, second] of columns.outcomes.entries()) {
        const values = new Map([
          [rows.letter, first.value],
          [columns.letter, second.value],
        ]);
        if (cell) write(column, row, substitute(cell, values), whenAll(first.when, second.when));
        const holds = event && happens(substitute(event, values), context);
        if (!holds) continue;
        const points = [
          [x(column), y(row)],
          [x(column + 1), y(row)],
          [x(column + 1), y(row + 1)],
          [x(column), y(row + 1)],
        ] as const;
        const when = whenAll(first.when, second.when, holds === true ? undefined : holds);
        shapes.push({ kind: 'path', points, closed: true, color: context.color ?? 'blue', part: 'event', ...when });
      }
    }
    const description = `A grid of every pair of outcomes${event ? `, coloured where ${pretty(event)}` : ''}.`;
    return { width: WIDTH, height, description, shapes: [...shapes, ...words] };
  },
};
