// A request about a lettered figure, read into a Problem.
import { ExpressionError } from '../../../expr/parse.js';
import { parseAboutFigure } from '../../../kernel/euclid/notation.js';
import type { Ask, Problem, Span } from '../../problem.js';
import { Input, TooManyReadings } from '../parser.js';
import type { Token } from '../tokens.js';
import type { Act } from './phrase.js';
import { capitalsIn, performed, type Rows, rowsOf } from './rows.js';
import { settle } from './settle.js';
import { type Leaning, Sketch } from './sketch.js';
import { symbolsIn } from './symbols.js';
import { theoremIn } from './theorems.js';
import { Misfit, misfit } from './things.js';

export type FigureReading =
  /** One for each diagram that the words allow, the usual one first. */
  | { readonly kind: 'read'; readonly problems: readonly Problem[] }
  /** The words can be grouped in ways that say different things. */
  | { readonly kind: 'rivals'; readonly problems: readonly Problem[] }
  | { readonly kind: 'lacking'; readonly lack: NonNullable<Misfit['lack']> }
  | { readonly kind: 'unread'; readonly span?: Span };

const MOST_DIAGRAMS = 8;
const ASKING =
  /^(?:prove|show|proof|verify|demonstrate|establish|why|rtp|find|calculate|determine|compute|work|what|how|solve|true)$/;

const hasQuestion: Act = (sketch) =>
  (sketch.goal.length + sketch.sought.length === 0 || sketch.mode === 'supposed') && misfit();

/** "3.", "Q2", "Theorem 6.1:" before the problem, and the marks after it. */
function withoutLabels(tokens: readonly Token[]): readonly Token[] {
  const shape = tokens.map(({ kind, text }) => (kind === 'number' ? '9' : text)).join(' ');
  const head =
    /^(?:(?:(?:question|problem|exercise|example|theorem|Q) (?:\. )?(?:9 )?|9 (?=[.)]))(?:[.:)] )?)(?=..)/.exec(
      shape,
    )?.[0];
  const isLabel = head && (head.includes('9') || head.includes(':'));
  const tail = / [([] (?:total )?9 (?:marks? |points? )?[)\]]$/.exec(shape)?.[0];
  const count = (words?: string): number => words?.trim().split(' ').length ?? 0;
  const kept = tokens.slice(isLabel ? count(head) : 0, tokens.length - count(tail));
  // The number of a figure, as in "Fig. 7.16".
  return kept.filter(
    ({ kind }, at) =>
      kind !== 'number' || !/^fig(?:ure)?$/.test(kept[at - (kept[at - 1]?.text === '.' ? 2 : 1)]?.text ?? ''),
  );
}

/** The words of what is to be proved: all of a theorem that names no points, or else those after "prove that". */
function goalSpan(input: Input): Span {
  const { tokens } = input;
  const verb = tokens.findLastIndex(({ text }) => /^(?:prove|show)$/.test(text));
  const from = verb > 2 && capitalsIn(input) === '' ? -1 : verb;
  const first = tokens.findIndex(({ text }, at) => at > from && !/^(?:that|:)$/.test(text));
  const stop = tokens.findIndex(
    ({ text }, at) => at > first && (text === '.' || (text === ',' && tokens[at + 1]?.text === 'giving')),
  );
  return input.spanOf(first, stop < 0 ? tokens.length : stop);
}

function problemOf(text: string, input: Input, sketch: Sketch): Problem {
  const { given, goal, sought, unit, rounding, conventions } = sketch;
  const isLength = sought.length > 0 && sought.every((each) => /^[A-Z]{2}\b/.test(each) && !each.includes('/'));
  const asks: Ask[] = [];
  if (goal.length > 0) asks.push({ kind: 'prove', goal: goal.map(parseAboutFigure), span: goalSpan(input) });
  if (sought.length > 0)
    asks.push({
      kind: 'deduce',
      find: sought.map(parseAboutFigure),
      ...(isLength && unit && { unit }),
      ...(rounding && { rounding }),
    });
  return {
    text,
    facts: [{ kind: 'figure', holds: given.map(parseAboutFigure) }],
    asks,
    ...(conventions.size > 0 && { conventions: [...conventions].map((id) => ({ id })) }),
  };
}

/** Every combination of the open choices, and then the same with segments that run on. */
function diagramsOf(acts: readonly Act[], capitals: string): Sketch[] {
  const sketches: Sketch[] = [];
  const explore = (leaning: Leaning): void => {
    const sketch = sketches.length < MOST_DIAGRAMS ? performed(acts, capitals, leaning) : undefined;
    if (!(sketch instanceof Sketch)) return;
    sketches.push(sketch);
    for (let at = sketch.forks.length - 1; at >= leaning.choices.length; at--) {
      const before = Array.from({ length: at }, (_, earlier) => leaning.choices[earlier] ?? 0);
      for (let way = 1; way < (sketch.forks[at] as number); way++) explore({ ...leaning, choices: [...before, way] });
    }
  };
  explore({ choices: [], runsOn: () => false });
  const { presumed = 0 } = sketches[0] ?? {};
  // The two lines of one crossing come up one after the other.
  const runs = presumed > 2 ? [[presumed - 1], [presumed - 2, presumed - 1]] : presumed === 2 ? [[1], [0]] : [];
  for (const run of runs) explore({ choices: [], runsOn: (at) => run.includes(at) });
  if (presumed > 0) explore({ choices: [], runsOn: () => true });
  return sketches;
}

const gistOf = ({ given, goal, sought }: Sketch): string => [given.toSorted(), goal, sought].join('|');

/** The rest of the sentence, from where reading stopped. */
function spanFrom(input: Input, at: number): Span {
  const stop = input.tokens.findIndex(({ text }, place) => place > at && /^[.,;?]$/.test(text));
  return input.spanOf(at, stop < 0 ? input.tokens.length : stop);
}

/** The ways to take a whole problem as a row of clauses. */
export function rowsOfProblem(text: string): Rows & { readonly input: Input; readonly capitals: string } {
  const { tokens, renamed } = symbolsIn(text);
  const input = new Input(withoutLabels(tokens));
  const capitals = capitalsIn(input);
  const named = theoremIn(input);
  // A statement by itself is there to be proved.
  const isBare = !input.tokens.some(({ text }) => ASKING.test(text)) && (capitals === '' || input.has('then'));
  const opening: Act[] = [
    (sketch) => {
      if (isBare) sketch.mode = 'goal';
      if (renamed.size > 0) sketch.conventions.add('points-renamed');
    },
  ];
  const rows = named ? { complete: [[named]], stuckAt: 0, misfits: [] } : rowsOf(input, opening, capitals);
  const lenient = rows.complete.length === 0 && capitals !== '' ? rowsOf(input, opening, capitals, true) : rows;
  return { ...(lenient.complete.length > 0 ? lenient : rows), input, capitals };
}

function readingOf(text: string): FigureReading {
  const { complete, stuckAt, misfits, input, capitals } = rowsOfProblem(text);
  if (complete.length === 0 && input.has('iff', 'only') && input.has('iff', 'if'))
    return { kind: 'lacking', lack: { id: 'direction', of: 'if and only if' } };
  const rows = complete.map((acts) => [...acts, hasQuestion, settle]);
  const outcomes = rows.map((acts) => performed(acts, capitals));
  const distinct = new Map(
    outcomes.flatMap((sketch, at) => (sketch instanceof Sketch ? [[gistOf(sketch), { sketch, at }] as const] : [])),
  );
  // "Two triangles, ABC and DEF" are not four.
  const fewest = Math.min(...[...distinct.values()].map(({ sketch }) => sketch.polygons.length));
  const [first, rival] = [...distinct.values()].filter(({ sketch }) => sketch.polygons.length === fewest);
  if (first && rival)
    return { kind: 'rivals', problems: [first, rival].map(({ sketch }) => problemOf(text, input, sketch)) };
  if (first)
    return {
      kind: 'read',
      problems: diagramsOf(rows[first.at] as Act[], capitals).map((sketch) => problemOf(text, input, sketch)),
    };
  const lack = [...outcomes, ...misfits].map((each) => (each instanceof Misfit ? each.lack : undefined)).find(Boolean);
  if (lack) return { kind: 'lacking', lack };
  return { kind: 'unread', span: stuckAt < input.tokens.length ? spanFrom(input, stuckAt) : undefined };
}

export function ifWithinLimits<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof TooManyReadings || error instanceof ExpressionError) return undefined;
    throw error;
  }
}

export const readFigure = (text: string): FigureReading => ifWithinLimits(() => readingOf(text)) ?? { kind: 'unread' };
