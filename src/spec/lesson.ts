import { equation, num, symbol } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, symbolsOf } from '../expr/walk.js';
import { reviewAssumptions } from './assumptions.js';
import type { CheckedClaim, Lesson, LessonStep, Live } from './checked.js';
import { Display, liveValue } from './display.js';
import { childPath, Faults, Mistake } from './faults.js';
import type { FigureStep } from './figure.js';
import { hollowness } from './hollow.js';
import { Ledger, type Place } from './ledger.js';
import { Prover, unproved } from './prover.js';
import { miscopyReasons, readQuestion, recordAnswer, usesLetterE } from './question.js';
import { aliasReasons } from './scene/aliases.js';
import { LabelChecker } from './scene/labels.js';
import { lowerScene, type Tools } from './scene/lower.js';
import { readParams } from './scene/params.js';
import { SceneModel } from './scene/scene.js';
import { Staging } from './scene/staging.js';
import type { MathSpec, Step } from './schema.js';
import { computable, isStatement } from './statements.js';
import { strayFieldReasons } from './stray-fields.js';
import { checkTask } from './tasks.js';
import { TextReader } from './text.js';
import { goalReasons, reportOf } from './verdict.js';

export type * from './checked.js';

interface Written {
  readonly source: string;
  readonly path: string;
  readonly expr: Expr;
}

function parseAll(sources: readonly string[] | undefined, listPath: string, scene: SceneModel): Written[] {
  return (sources ?? []).flatMap((source, at) => {
    const path = `${listPath}[${at}]`;
    return scene.faults.attempt(path, source, () => ({ source, path, expr: scene.parse(source) })) ?? [];
  });
}

/** The sides of a relation as numbers that follow the handles, if that is what they are. */
function liveSides(
  { source, expr }: Written,
  { moved }: Place,
  { scene }: Ledger,
  params: Set<string>,
): Live[] | undefined {
  if (expr.kind !== 'relation' || scene.prover.ranges.size === 0) return undefined;
  const sides = expr.sides.map((side) => {
    const { result } = scene.value(source, side, moved);
    return result.kind === 'maths' && result.expr.kind !== 'list' && scene.prover.covers(result.expr)
      ? computable(result.expr)
      : undefined;
  });
  if (!sides.every((side) => side !== undefined)) return undefined;
  const letters = symbolsOf(...sides);
  for (const name of letters) params.add(name);
  return letters.length > 0 ? sides.map(liveValue) : undefined;
}

function checkClaims(
  claims: readonly Written[],
  where: Omit<Place, 'path'>,
  { ledger, display }: Tools,
  params = new Set<string>(),
): CheckedClaim[] {
  const checkOne = (written: Written): CheckedClaim => {
    const { source, path, expr } = written;
    const place = { ...where, path };
    const outcome = ledger.check(source, expr, place.moved);
    const flaw = outcome.status === 'proved' ? hollowness(expr, ledger, place) : undefined;
    const { status, conditions, explanation } = ledger.record(place, source, flaw ? unproved(flaw) : outcome);
    const here = display.after(place.moved);
    const [words, live] = [
      here.words(expr),
      status === 'proved' ? liveSides(written, place, ledger, params) : undefined,
    ];
    return { claim: source, expr: here.shown(expr), words, live, status, conditions, explanation };
  };
  return claims.flatMap(
    (written) => ledger.scene.faults.attempt(written.path, written.source, () => checkOne(written)) ?? [],
  );
}

const wordsOf = ({ stepTitle, instruction, task }: Step): string =>
  `${stepTitle}. ${task?.prompt ?? ''} ${instruction}`;

function checkStep(
  step: Step,
  index: number,
  claims: readonly Written[],
  staging: Staging,
  tools: Tools,
): [LessonStep, FigureStep] {
  const staged = staging.enter(step, index);
  const [path, where, params] = [`steps[${index}]`, { step: index + 1, moved: staging.moved }, new Set<string>()];
  const lines = Object.entries(step.set ?? {}).map(([name, value]) => equation(symbol(name), num(value)));
  const checked = checkClaims(claims, { ...where, role: 'step' }, tools, params);
  const task =
    step.task &&
    checkTask(step.task, {
      tools,
      place: { ...where, path: `${path}.task`, role: 'task' },
      lines: [...lines],
      mentioned: [],
      evidence: { claims: claims.map(({ expr }) => expr), visible: staged.visible },
      params,
      controls: step.controls,
    });
  const instruction = tools.text.read(
    step.instruction,
    { ...where, path: `${path}.instruction`, role: 'text', lines, given: lines },
    params,
  );
  for (const field of ['stepTitle', 'visualFocus'] as const)
    tools.text.inspect(step[field], { ...where, path: `${path}.${field}`, role: 'text', lines, given: lines });
  return [
    { title: step.stepTitle, instruction, visualFocus: step.visualFocus, claims: checked, task },
    { ...staged, controls: staging.controls(step, index, params) },
  ];
}

/** The text outside the steps, which has no markup but may still state an equation. */
function checkHeadings(spec: MathSpec, text: TextReader): void {
  const inspect = (words: string | undefined, path: string): void => text.inspect(words, { path, role: 'text' });
  for (const field of ['conceptTitle', 'educationalGoal', 'explanation'] as const) inspect(spec[field], field);
  inspect(spec.answer?.text.replace(/^(?:yes|true)\b\W*\s/i, ''), 'answer.text');
  for (const [at, notice] of (spec.notices ?? []).entries()) inspect(notice, `notices[${at}]`);
  for (const [name, { label }] of Object.entries(spec.scene?.params ?? {}))
    inspect(label, `${childPath('scene.params', name)}.label`);
  for (const [name, object] of Object.entries(spec.scene?.objects ?? {}))
    if (typeof object === 'object') inspect(object.name, `${childPath('scene.objects', name)}.name`);
}

function readAssumed({ source, path, expr }: Written, scene: SceneModel): Expr | undefined {
  return scene.faults.attempt(path, source, () => {
    const { result } = scene.value(source, expr);
    if (result.kind === 'maths' && isStatement(result.expr)) return result.expr;
    throw new Mistake('not-a-statement', 'An assumption is a condition such as x > 0.');
  });
}

/**
 * Checks every claim of a lesson for every position of its handles, and prepares it for a page.
 * Throws `bad-spec`, with every fault, if the lesson cannot be read. Wrong maths is in the report instead.
 */
export function checkLesson(spec: MathSpec): Lesson {
  const faults = new Faults();
  const { ranges, fixed } = readParams(spec.scene?.params ?? {}, faults);
  const scene = new SceneModel({ ...fixed, ...spec.scene?.objects }, new Prover(ranges), faults);
  if (spec.letters?.includes('e') || usesLetterE(spec.problem ?? '')) scene.known.add('e');
  const display = new Display(scene);

  const assume = parseAll(spec.assume, 'assume', scene);
  const assumptions = reviewAssumptions(
    assume.flatMap((written) => readAssumed(written, scene) ?? []),
    scene.prover,
  );
  const ledger = new Ledger(scene, scene.prover.assuming(assumptions.usable));
  const tools = {
    ledger,
    display,
    text: new TextReader(ledger, display, !spec.scene, spec.source?.data),
    labels: new LabelChecker(ledger),
  };

  // Text and pictures may display any line of the lesson, so all lines are gathered before those are checked.
  const goal = parseAll(spec.goal, 'goal', scene);
  const claims = spec.steps.map((step, at) => parseAll(step.claims, `steps[${at}].claims`, scene));
  const exprsOf = (written: readonly Written[]): Expr[] => written.map(({ expr }) => expr);
  const lines = exprsOf([...goal, ...claims.flat()]);
  for (const line of exprsOf(assume)) ledger.lines.allow(line);
  for (const { written, result } of scene.objects()) {
    if (result.kind === 'graph')
      for (const line of [result.statement, ...childrenOf(written)]) ledger.lines.allow(line);
  }
  const question = spec.problem === undefined ? undefined : readQuestion(spec.problem, ledger);
  if (spec.answer) recordAnswer(spec.answer, question, ledger, assumptions.usable, lines);
  ledger.lines.follow(
    exprsOf(goal),
    spec.steps.flatMap((step, at) => (claims[at] ?? []).map(({ expr }) => ({ claim: expr, words: wordsOf(step) }))),
  );

  const checkedGoal = checkClaims(goal, { role: 'goal' }, tools);
  const { panels, shapes, drawn } = lowerScene(tools);
  const staging = new Staging(tools, drawn, spec.steps);
  const steps = spec.steps.map((step, at) => checkStep(step, at, claims[at] ?? [], staging, tools));
  checkHeadings(spec, tools.text);
  const slips = [...aliasReasons(ledger), ...strayFieldReasons(spec), ...miscopyReasons(spec, ledger)];
  faults.throwIfAny();

  const argument = {
    goal: exprsOf(goal),
    claims: exprsOf(claims.flat()),
    assume: exprsOf(assume),
    question,
    hasAnswer: Boolean(spec.answer),
  };
  const params = [...ranges.values()].map(({ integer, typical, ...param }) => param);
  return {
    spec,
    report: reportOf(ledger, [...goalReasons(argument, ledger), ...assumptions.reasons, ...slips]),
    figure: spec.scene && { params, panels, shapes, steps: steps.map(([, staged]) => staged) },
    problem: question?.written,
    goal: checkedGoal,
    assume: assume.map(({ expr }) => display.shown(expr)),
    steps: steps.map(([step]) => step),
    names: display.names,
  };
}
