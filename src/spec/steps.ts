import { equation, num, symbol } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import { childrenOf, symbolsOf } from '../expr/walk.js';
import type { CheckedClaim, Conclusion, LessonStep, Live } from './checked.js';
import { liveValue } from './display.js';
import { childPath } from './faults.js';
import type { FigureStep } from './figure.js';
import type { Ledger, Place } from './ledger.js';
import { hollowness } from './objections/hollow.js';
import { followsFromProblem } from './objections/working.js';
import type { Claim, Part } from './obligations/part.js';
import { unproved } from './outcome.js';
import type { Tools } from './scene/lower.js';
import { limitOf } from './scene/params.js';
import type { Staging } from './scene/staging.js';
import type { MathSpec, Step } from './schema.js';
import { computable } from './statements.js';
import { checkTask } from './tasks.js';

/** The sides of a relation as numbers that follow the handles, if that is what they are. */
function liveSides(
  { source, expr }: Claim,
  { moved }: Place,
  { scene }: Ledger,
  params: Set<string>,
): Live[] | undefined {
  if (expr.kind !== 'relation' || scene.premises.ranges.size === 0) return undefined;
  if (!symbolsOf(expr).some((name) => scene.fixes(name.split('.')[0] ?? name) || /^[A-Z]/.test(name))) return undefined;
  const sides = expr.sides.map((side) => {
    const { result } = scene.value(source, side, moved);
    return result.kind === 'maths' && result.expr.kind !== 'list' && scene.premises.covers(result.expr)
      ? computable(result.expr)
      : undefined;
  });
  if (!sides.every((side) => side !== undefined)) return undefined;
  const letters = symbolsOf(...sides);
  for (const name of letters) params.add(name);
  return letters.length > 0 ? sides.map((side, at) => liveValue(side, expr.sides[at])) : undefined;
}

function checkClaims(claims: readonly Claim[], where: Omit<Place, 'path'>, tools: Tools, params = new Set<string>()) {
  const { ledger, display } = tools;
  const checkOne = (claim: Claim): CheckedClaim => {
    const { source, path, expr, debt, limits } = claim;
    const place = { path, ...where };
    const outcome = ledger.settle(debt);
    const flaw = outcome.status === 'proved' ? hollowness(expr, ledger, place) : undefined;
    const found = flaw ? unproved(flaw) : outcome;
    const ranges = found.status === 'proved' ? limits.flatMap(limitOf).map(pretty) : [];
    ledger.record(place, source, {
      ...found,
      conditions: [...found.conditions, ...ranges],
    });
    const here = display.after(place.moved);
    const live = found.status === 'proved' ? liveSides(claim, place, ledger, params) : undefined;
    const isSupposed = ledger.lines.supposed.has(expr);
    return { claim: source, expr: here.shown(expr), words: here.words(expr), live, limits, isSupposed, ...found };
  };
  return claims.flatMap((claim) => ledger.scene.faults.attempt(claim.path, claim.source, () => checkOne(claim)) ?? []);
}

const wordsOf = ({ stepTitle, instruction, task }: Step): string =>
  `${stepTitle}. ${task?.prompt ?? ''} ${instruction}`;

/** Gathers the lines that the text of these parts may display. */
export function followWorking(parts: readonly Part[], { steps }: MathSpec, ledger: Ledger): void {
  const { lines, scene } = ledger;
  for (const { expr } of parts.flatMap(({ assume }) => assume)) lines.allow(expr);
  for (const { written, result } of scene.objects()) {
    if (result.kind === 'graph') for (const line of [result.statement, ...childrenOf(written)]) lines.allow(line);
  }
  const told = parts.flatMap((part) =>
    part.steps.flatMap((claims, at) => {
      const words = wordsOf(steps[part.spec.from + at] as Step);
      return claims.map(({ expr }) => ({ claim: expr, words }));
    }),
  );
  lines.follow(
    parts.flatMap(({ goal }) => goal.map(({ expr }) => expr)),
    told,
    (line) => ledger.standingOf(line) ?? (followsFromProblem(line, ledger) ? 'follows' : 'open'),
  );
}

/** What a lesson, or one part of it, arrives at. */
export function conclusionOf(part: Part, tools: Tools): Conclusion {
  const { spec, question, goal, assume, answer, definitions, formulas } = part;
  const shown = tools.display.shown.bind(tools.display);
  // A range says more than a sign does.
  const limits = goal
    .flatMap((claim) => claim.limits)
    .sort((a, b) => Number(a.max - a.min < Infinity) - Number(b.max - b.min < Infinity));
  return {
    problem: question?.written,
    goal: checkClaims(goal, { role: 'goal' }, tools),
    assume: assume.map(({ expr }) => shown(expr)),
    limits: [...new Map(limits.map((limit) => [limit.name, limit])).values()],
    definitions: [...new Map(definitions.map((each) => [pretty(each), shown(each)])).values()],
    formulas: formulas.assumed.map(shown),
    answer: spec.answer && { printed: answer?.printed, text: spec.answer.text, unit: spec.answer.unit },
  };
}

export function checkStep(
  { steps }: MathSpec,
  index: number,
  claims: readonly Claim[],
  staging: Staging,
  tools: Tools,
): [LessonStep, FigureStep] {
  const step = steps[index] as Step;
  const staged = staging.enter(step, index, tools);
  const [path, where, params] = [`steps[${index}]`, { step: index + 1, moved: staging.moved }, new Set<string>()];
  const lines = Object.entries(step.set ?? {}).map(([name, value]) => equation(symbol(name), num(value)));
  const checked = checkClaims(claims, { role: 'step', ...where }, tools, params);
  const task =
    step.task &&
    checkTask(step.task, {
      tools,
      place: { path: `${path}.task`, role: 'task', ...where },
      lines: [...lines],
      mentioned: [],
      evidence: { claims: claims.map(({ expr }) => expr), visible: staged.visible },
      params,
      controls: step.controls,
    });
  const placeOf = (field: string): Place => ({ path: `${path}.${field}`, role: 'text', lines, given: lines, ...where });
  const instruction = tools.text.read(step.instruction, placeOf('instruction'), params);
  for (const field of ['stepTitle', 'visualFocus'] as const) tools.text.inspect(step[field], placeOf(field));
  return [
    { title: step.stepTitle, instruction, visualFocus: step.visualFocus, claims: checked, task },
    { ...staged, controls: staging.controls(step, index, params) },
  ];
}

/** The text outside the steps, which has no markup but may still state an equation. */
export function checkHeadings(spec: MathSpec, [whole, ...parts]: readonly [Tools, ...Tools[]]): void {
  const inspect = (words: string | undefined, path: string, { text } = whole): void =>
    text.inspect(words, { path, role: 'text' });
  const afterYes = (words?: string): string | undefined => words?.replace(/^(?:yes|true)\b\W*\s/i, '');
  for (const field of ['conceptTitle', 'educationalGoal', 'explanation'] as const) inspect(spec[field], field);
  if (parts.length === 0) inspect(afterYes(spec.answer?.text), 'answer.text');
  for (const [at, tools] of parts.entries())
    inspect(afterYes(spec.parts?.[at]?.answer.text), `parts[${at}].answer.text`, tools);
  for (const [at, notice] of (spec.notices ?? []).entries()) inspect(notice, `notices[${at}]`);
  for (const [name, { label }] of Object.entries(spec.scene?.params ?? {}))
    inspect(label, `${childPath('scene.params', name)}.label`);
  for (const [name, object] of Object.entries(spec.scene?.objects ?? {}))
    if (typeof object === 'object') inspect(object.name, `${childPath('scene.objects', name)}.name`);
}
