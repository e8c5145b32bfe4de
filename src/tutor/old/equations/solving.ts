import { call, decimal, equation, iff, implies, num, quoted, relation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty, print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, transform } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { Task } from '../../../spec/schema.js';
import type { LessonBuilder, Mistake, Picture } from '../lesson-builder.js';
import type { Method, Request } from '../request.js';
import { choice, type Option } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { solutionKey } from './isolate.js';
import type { Move } from './move.js';
import { hasDecimals, Notation } from './notation.js';
import { axisRange, type Range } from './ranges.js';
import { inOrder } from './roots.js';
import { Sketch, worked } from './sketch.js';
import { isClosed, put, type Relation, sidesOf } from './statements.js';

const MOST_TASKS = 2;

/** What a picture can know once the problem is solved. */
export interface View {
  readonly lesson: LessonBuilder;
  readonly sketch: Sketch;
  readonly letter: string;
  /** The numbers that matter: solutions, rejected candidates, excluded values, a vertex. */
  readonly landmarks: readonly Expr[];
  readonly across: Range;
  readonly sample?: Expr;
}

export type Drawing = (view: View) => readonly Picture[];

export interface Plan {
  readonly title: string;
  readonly text: string;
  /** The next lines of the working. */
  readonly to?: readonly Expr[];
  /** The first of those lines follows from the one before, but may have more solutions. */
  readonly oneWay?: boolean;
  readonly claims?: readonly Expr[];
  readonly picture?: Drawing;
  readonly task?: Task;
  readonly set?: Record<string, number>;
}

/** A solution being worked out. Its steps are drawn last, because a picture's scale depends on the answer. */
export class Solving {
  readonly unknown: Expr;
  readonly notation: Notation;
  readonly landmarks: Expr[] = [];
  readonly excluded: Expr[] = [];
  /** Whether a step may have brought in solutions that the problem does not have. */
  needsSifting = false;
  usedMethod = false;
  /** Whether a step has given the unknown as an irrational number in its simplest form. */
  hasSurds = false;
  title: string | undefined;
  /** Where a test point starts. */
  sample: Expr | undefined;
  private readonly plans: Plan[] = [];
  private preface = '';

  constructor(
    readonly request: Request,
    public line: Expr,
    readonly letter: string,
  ) {
    this.unknown = symbol(letter);
    this.notation = new Notation(request.form === 'decimal' || (request.form !== 'fraction' && hasDecimals(line)));
  }

  get method(): Method | undefined {
    return this.usedMethod ? undefined : this.request.method;
  }

  get taskCount(): number {
    return this.plans.filter((plan) => plan.task).length;
  }

  /** Works out any part, such as `√9` or `20%`, that is a plain number in disguise. */
  workOutNumbers(): void {
    const isDisguised = (node: Expr): boolean =>
      (node.kind === 'call' || node.kind === 'power') && isClosed(node) && !this.notation.tryRead(node);
    const facts: string[] = [];
    const to = transform(this.line, (node) => {
      const value = isDisguised(node) ? exactValue(node) : undefined;
      if (!value) return node;
      const number = node.kind === 'call' && node.name === 'percent' ? decimal(value) : this.notation.number(value);
      facts.push(`${math(node)} is ${math(number)}`);
      return number;
    });
    if (facts.length > 0) this.step({ title: 'Work out the numbers', text: `${inWords(facts)}.`, to: [to] });
  }

  /** Words to put before the next step's own. */
  introduce(words: string): void {
    this.preface = `${words} `;
  }

  /** Notes that the lesson works by these methods. */
  uses(...methods: Method[]): void {
    if (this.method && methods.includes(this.method)) this.usedMethod = true;
  }

  step({ to = [], oneWay, claims = [], ...plan }: Plan): void {
    const chain: Expr[] = [];
    for (const next of to) {
      if (print(next) !== print(this.line)) chain.push((oneWay && chain.length === 0 ? implies : iff)(this.line, next));
      this.line = next;
    }
    this.needsSifting ||= oneWay === true;
    const task = plan.task && { ...plan.task, prompt: this.preface + plan.task.prompt };
    this.plans.push({ ...plan, task, text: this.preface + plan.text, claims: [...chain, ...claims] });
    this.preface = '';
  }

  /** Asks for the next line. The caller sees to it that each mistake has other solutions. */
  ask(prompt: string, right: Expr, mistakes: readonly Mistake[], hint?: string): Task | undefined {
    if (mistakes.length === 0) return undefined;
    const option = (line: Expr): Option => ({
      claim: iff(this.line, line),
      ...(line.kind === 'constant' && { text: line.name === 'true' ? 'Every number' : 'No number' }),
    });
    return choice(
      prompt,
      option(right),
      mistakes.map(({ to, feedback }) => ({ ...option(to), feedback })),
      hint,
    );
  }

  /** Makes a step of each move, by default on the balance. */
  play(moves: readonly Move[], picture: (move: Move) => Drawing = (move) => () => [balanceFor(move)]): void {
    for (const [at, move] of moves.entries()) {
      const { title, text, shown, to } = move;
      const isLast = moves.slice(at + 1).every((later) => !later.question);
      const isWorthAsking = this.taskCount < MOST_TASKS && (this.taskCount === 0 || isLast);
      const task = isWorthAsking || move.flips ? this.askAbout(move) : undefined;
      this.step({ title, text, to: shown ? [shown, to] : [to], picture: picture(move), task });
    }
  }

  private askAbout({ question, to }: Move): Task | undefined {
    const keys = [solutionKey(to, this.notation)];
    if (!question || keys[0] === undefined) return undefined;
    const mistakes = question.mistakes.filter((mistake) => {
      const key = solutionKey(mistake.to, this.notation);
      return key !== undefined && !keys.includes(key) && keys.push(key);
    });
    return this.ask(question.prompt, to, mistakes, question.hint);
  }

  /** Writes the steps into a lesson, after its opening step. */
  writeInto(
    lesson: LessonBuilder,
    opening: { ask?: string; text: string; picture: Drawing; claims?: readonly Expr[] },
  ): void {
    const { letter } = this;
    const landmarks = inOrder(this.landmarks);
    const view = {
      lesson,
      sketch: new Sketch(lesson),
      sample: this.sample,
      letter,
      landmarks,
      across: axisRange(landmarks.map((at) => approximate(at))),
    };
    lesson.open({ ...opening, picture: opening.picture(view) });
    for (const { picture, ...plan } of this.plans) lesson.step({ ...plan, picture: picture?.(view) });
    if (this.usedMethod) lesson.honour('method');
  }
}

export const balanceFor = ({ from, to, action }: Move): Expr =>
  action ? call('balance', from, quoted(action.verb), action.amount) : call('balance', to);

export const onBalance =
  (line: Expr): Drawing =>
  () => [call('balance', line)];

export function sidesAgree(line: Relation, letter: string, at: Expr): boolean {
  const [left, right] = sidesOf(line).map((side) => approximate(worked(put(side, letter, at)))) as [number, number];
  if (literalValue(at)) return Math.abs(left - right) <= 1e-13 * Math.abs(left);
  return Math.abs(left - right) <= 1e-7 * Math.max(Math.abs(left), approximate(at) ** 2, 1);
}

/** A surd is named by its size, which is what a graph shows. */
function rootLabel(letter: string, root: Expr): string {
  if (literalValue(root)) return pretty(equation(symbol(letter), root));
  const size = approximate(root);
  const places = Math.abs(size) < 1 ? Number(size.toPrecision(2)) : Number(size.toFixed(2));
  return pretty(relation(symbol(letter), '≈', num(places)));
}

/** Both sides as graphs, with a dot wherever they meet. */
export const onGraph =
  (line: Relation, options: { named?: boolean; gaps?: readonly Expr[] } = {}): Drawing =>
  ({ sketch, letter, landmarks, across }) => {
    const [left, right] = sidesOf(line);
    const meetings = landmarks.filter((at) => sidesAgree(line, letter, at));
    const dots = meetings.map((at, index) => {
      const height = worked(put(isClosed(left) ? left : right, letter, at));
      const label = options.named ? rootLabel(letter, at) : '';
      return sketch.dot(at, height, { color: 'green', label, key: `meeting${index}` });
    });
    const gaps = (options.gaps ?? []).map((at) => sketch.upright(at, { color: 'red' }));
    return [
      sketch.axesFor(line.sides, letter, across, landmarks),
      ...sketch.sides(line.sides, letter, options.named && dots.length > 0),
      ...gaps,
      ...dots,
    ];
  };
