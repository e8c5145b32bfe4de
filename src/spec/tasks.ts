import { call, equation, num, quotient, symbol } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, sameTree, substitute, symbolsOf } from '../expr/walk.js';
import type { CheckedTask, Markup } from './checked.js';
import { liveValue } from './display.js';
import { Mistake } from './faults.js';
import type { Place } from './ledger.js';
import { type Evidence, misstates, promptMismatch, unsupported } from './objections/task-slips.js';
import { type Outcome, PROVED, refuted, together, unproved } from './outcome.js';
import type { Tools } from './scene/lower.js';
import { type Range, stopsOf } from './scene/params.js';
import type { Task } from './schema.js';
import { endsOf, isStatement, joinedBy, lastSide } from './statements.js';

type Asked = 'prompt' | 'hint';
type Details = CheckedTask extends infer Each ? (Each extends CheckedTask ? Omit<Each, Asked> : never) : never;

interface Job {
  readonly tools: Tools;
  readonly place: Place;
  /** Statements that the task's own text may display. */
  readonly lines: Expr[];
  /** Those that it may only ask about, suppose or deny: its wrong options. */
  readonly mentioned: Expr[];
  /** What the step claims and shows, from which a reader could take an answer. */
  readonly evidence: Evidence;
  /** Gathers the parameters that the task depends on. */
  readonly params: Set<string>;
  readonly controls: readonly string[] | undefined;
}

const MOST_POSITIONS = 200_000;

const attempt = <Result>(
  { tools, place }: Job,
  field: string,
  source: string,
  read: () => Result,
): Result | undefined => tools.ledger.scene.faults.attempt(`${place.path}.${field}`, source, read);

function solvedBy(source: string, answer: Expr, { tools: { ledger }, place, lines }: Job): Outcome {
  const written = ledger.scene.parse(source);
  const reading = ledger.scene.value(source, written, place.moved);
  const statement = reading.result.kind === 'maths' ? reading.result.expr : written;
  const [letter, another] = symbolsOf(statement).filter((name) => !ledger.prover.premises.ranges.has(name));
  if (!isStatement(statement) || !letter || another) {
    throw new Mistake('wrong-type', 'This must be an equation in one letter that is not a parameter.');
  }
  lines.push(written, equation(symbol(letter), answer));
  const solutions = ledger.prover
    .under(ledger.scene.premises)
    .checkSolutions(statement, equation(symbol(letter), answer));
  return together([ledger.support(reading), solutions]);
}

function equalTo(source: string, written: Expr, isAngle: boolean, { tools: { ledger }, place, lines }: Job): Outcome {
  const other = ledger.scene.parse(source);
  const { result } = ledger.scene.value(source, other, place.moved);
  if (result.kind !== 'maths' || isStatement(result.expr))
    throw new Mistake('wrong-type', 'This must be a value, not a statement.');
  const claim = equation(other, !isAngle && liveValue(result.expr).format ? call('degrees', written) : written);
  lines.push(claim);
  return ledger.check(source, claim, place.moved);
}

function blank(
  { prompt, answer: source, equals, solves }: Extract<Task, { kind: 'blank' }>,
  job: Job,
): Details | undefined {
  const { ledger } = job.tools;
  const reading = attempt(job, 'answer', source, () => ledger.scene.formula(source, 'number', job.place.moved));
  if (!reading) return undefined;
  const { result } = reading;
  for (const name of reading.params) job.params.add(name);
  const isAngle = liveValue(result).format === 'degrees';
  const checks = [
    ...(equals === undefined
      ? []
      : [attempt(job, 'equals', equals, () => equalTo(equals, ledger.scene.parse(source), isAngle, job))]),
    ...(solves === undefined ? [] : [attempt(job, 'solves', solves, () => solvedBy(solves, result, job))]),
  ].filter((outcome) => outcome !== undefined);
  const outcome =
    checks.length > 0
      ? together([...checks, ledger.prover.checkDefined(result)])
      : unproved('The task has no "equals" or "solves" to check its answer against.');
  const written = ledger.scene.parse(source);
  const isRepeated =
    solves === undefined &&
    outcome.status === 'proved' &&
    checks.length > 0 &&
    sameTree(written, ledger.scene.parse(equals ?? source));
  const flaw =
    outcome.status === 'proved' &&
    (promptMismatch(prompt, written, ledger, job.place) ??
      (isRepeated ? unsupported(prompt, written, result, job.evidence, ledger) : undefined));
  const claim =
    solves === undefined ? `${equals ?? 'the answer'} = ${source}` : `${source} is the solution of ${solves}`;
  ledger.record(job.place, claim, flaw ? unproved(flaw) : outcome);
  const inDegrees = result.kind === 'call' && result.name === 'degrees' ? result.args[0] : undefined;
  return { kind: 'blank', answer: inDegrees ?? (isAngle ? quotient(result, call('degrees', num(1))) : result) };
}

const ASKS_FOR_STATEMENT = /\b(?:true|holds?|statements?|conclude)\b/i;

/** Whether the options differ only in how they end, and the prompt asks for that ending. */
function asksForEnding(prompt: string, claims: readonly Expr[]): boolean {
  const startOf = (claim: Expr): Expr => (lastSide(claim) === claim ? claim : (childrenOf(claim)[0] as Expr));
  const start = startOf(claims[0] as Expr);
  if (!claims.every((claim) => sameTree(startOf(claim), start))) return false;
  return isStatement(start) || !ASKS_FOR_STATEMENT.test(prompt);
}

function choice({ prompt, options }: Extract<Task, { kind: 'choice' }>, job: Job): Details | undefined {
  const { ledger, display, text } = job.tools;
  const checked = options.flatMap((option, at) => {
    const read = () => {
      const expr = ledger.scene.parse(option.claim);
      return { ...option, expr, outcome: ledger.check(option.claim, expr, job.place.moved) };
    };
    return attempt(job, `options[${at}].claim`, option.claim, read) ?? [];
  });
  if (checked.length < options.length) return undefined;
  const claims = checked.map(({ expr }) => expr);
  job.mentioned.push(...claims);
  job.lines.push(...checked.flatMap(({ expr, outcome }) => (outcome.status === 'proved' ? expr : [])));
  // A prompt may restate where the options start.
  job.lines.push(
    ...claims
      .flatMap((claim) => endsOf(claim)?.[0] ?? [])
      .filter((from, _, all) => all.every((other) => sameTree(from, other))),
  );
  const isShortened = asksForEnding(prompt, claims);
  const right = checked.filter(({ outcome }) => outcome.status === 'proved');
  const open = checked.find(({ outcome }) => outcome.status === 'unproved');
  const misstated = checked.find(
    (option) => option.text && misstates(option.text, option.expr, claims, ledger, job.place),
  );
  const verdict = (): Outcome => {
    if (right.length > 1)
      return refuted(`More than one option is right: ${right.map(({ claim }) => claim).join('; ')}.`);
    if (misstated)
      return refuted(`The option "${misstated.text}" does not say what its claim does: ${misstated.claim}.`);
    if (open) return unproved(`The option ${open.claim} could not be decided.`);
    if (!right[0]) return refuted('No option is right.');
    const ending = isShortened ? lastSide(right[0].expr) : undefined;
    const mismatch = ending && !isStatement(ending) ? promptMismatch(prompt, ending, ledger, job.place) : undefined;
    return mismatch ? unproved(mismatch) : right[0].outcome;
  };
  ledger.record(job.place, right.length === 1 ? (right[0]?.claim as string) : 'exactly one option is right', verdict());
  return {
    kind: 'choice',
    options: checked.map(({ expr, outcome, feedback, text: words }, at) => {
      const read = (source: string, field: string): Markup =>
        text.read(
          source,
          {
            ...job.place,
            path: `${job.place.path}.options[${at}].${field}`,
            lines: [...job.lines, expr],
            mentioned: job.mentioned,
          },
          job.params,
        );
      const shown = words
        ? read(words, 'text')
        : (display.words(expr) ?? [
            { kind: 'math', expr: display.shown(isShortened ? lastSide(expr) : expr) } as const,
          ]);
      return {
        text: shown,
        right: outcome.status === 'proved',
        ...(feedback && { feedback: read(feedback, 'feedback') }),
      };
    }),
  };
}

/** Tries the sliders' stops in doubles, testing each part of the target as soon as its parameters are set. */
function reach(target: Expr, ranges: readonly Range[]): Map<string, number> | 'never' | 'unknown' {
  const parts = joinedBy('and', target).map((part) => ({
    part,
    last: ranges.findLastIndex(({ name }) => symbolsOf(part).includes(name)),
  }));
  const stops = ranges.map((range) => stopsOf(range, 20_000));
  const position = new Map<string, number>();
  let budget = stops.includes(undefined) ? 0 : MOST_POSITIONS;
  const fill = (at: number): boolean => {
    if (!parts.every(({ part, last }) => last !== at - 1 || approximate(part, position) === 1)) return false;
    const range = ranges[at];
    return !range || (stops[at] ?? []).some((value) => budget-- > 0 && position.set(range.name, value) && fill(at + 1));
  };
  if (fill(0)) return position;
  return budget > 0 ? 'never' : 'unknown';
}

function match({ target: source }: Extract<Task, { kind: 'match' }>, job: Job): Details | undefined {
  const { ledger } = job.tools;
  const reading = attempt(job, 'target', source, () => {
    const read = ledger.scene.formula(source, 'statement', job.place.moved);
    const fixed = symbolsOf(read.result).find((name) => job.controls && !job.controls.includes(name));
    if (fixed)
      throw new Mistake(
        'bad-task',
        `The target depends on ${fixed}, which this step cannot change.`,
        'Add it to "controls".',
        fixed,
      );
    return read;
  });
  if (!reading) return undefined;
  const target = reading.result;
  const names = symbolsOf(target);
  for (const name of names) job.params.add(name);
  job.lines.push(ledger.scene.parse(source));
  const found = reach(
    target,
    [...ledger.prover.premises.ranges.values()].filter(({ name }) => names.includes(name)),
  );
  const verdict = (): Outcome => {
    if (found === 'never') return refuted('No position of the handles meets the target.');
    if (found === 'unknown')
      return unproved('No position was found that meets the target. Give the parameters larger steps.');
    const exactly = ledger.prover.check(
      substitute(target, new Map([...found].map(([name, value]) => [name, num(value)]))),
    );
    return exactly.status === 'proved' ? PROVED : unproved('The handles come near the target, but not exactly to it.');
  };
  ledger.record(job.place, `${source} can be reached`, together([ledger.support(reading), verdict()]));
  return { kind: 'match', target, solution: typeof found === 'string' ? {} : Object.fromEntries(found) };
}

/** Checks that a task's right answer is right. Gives nothing if the task has a fault. */
export function checkTask(task: Task, job: Job): CheckedTask | undefined {
  const details =
    task.kind === 'blank' ? blank(task, job) : task.kind === 'choice' ? choice(task, job) : match(task, job);
  const read = (source: string, field: Asked): Markup =>
    job.tools.text.read(
      source,
      {
        ...job.place,
        path: `${job.place.path}.${field}`,
        role: 'text',
        lines: field === 'prompt' ? [...job.lines, ...job.mentioned] : job.lines,
        mentioned: job.mentioned,
      },
      job.params,
    );
  const asked = { prompt: read(task.prompt, 'prompt'), ...(task.hint && { hint: read(task.hint, 'hint') }) };
  return details && { ...details, ...asked };
}
