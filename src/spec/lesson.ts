import { parse } from '../expr/parse.js';
import type { Evidence } from '../kernel/badge.js';
import type { ClaimReport, Lesson } from './checked.js';
import { Display } from './display.js';
import { exactCandidates } from './exact-guesses.js';
import { Faults, ifReadable } from './faults.js';
import { Ledger, type Records } from './ledger.js';
import { aliasReasons } from './objections/aliases.js';
import { miscopyReasons, pose, recordAnswer } from './objections/answer.js';
import { isFair, reviewAssumptions } from './objections/assumptions.js';
import { figureReasons } from './objections/figure-letters.js';
import { goalReasons } from './objections/goal.js';
import { LabelChecker } from './objections/labels.js';
import { checkParts } from './objections/parts.js';
import { strayFieldReasons } from './objections/stray-fields.js';
import { type Owing, obligationsOf } from './obligations/lesson.js';
import type { Part } from './obligations/part.js';
import { checkProof } from './proof/lesson.js';
import { Prover } from './prover.js';
import { reportOf } from './report.js';
import { lowerScene, type Tools } from './scene/lower.js';
import { Staging } from './scene/staging.js';
import type { MathSpec } from './schema.js';
import { Searcher } from './searcher.js';
import { checkHeadings, checkStep, conclusionOf, followWorking } from './steps.js';
import { TextReader } from './text.js';

export type * from './checked.js';

/** Maths that a lesson shows from elsewhere, as it does a derivation's, with what was found about it. */
export interface Borrowed extends Evidence {
  readonly claims: readonly ClaimReport[];
  readonly reasons: readonly string[];
  /** Statements that the lesson's text may repeat. */
  readonly lines?: readonly string[];
}

function read(spec: MathSpec, faults: Faults, searcher: Searcher, reasons: string[]): Owing {
  return obligationsOf(spec, faults, {
    search: searcher.search,
    searchBriefly: searcher.searchBriefly,
    usable(conditions, premises) {
      const review = reviewAssumptions(conditions, new Prover(premises, searcher));
      reasons.push(...review.reasons);
      return review.usable;
    },
    isFair,
    guessExact: (claims) => (unknowns, rounded) => exactCandidates(claims, unknowns, rounded),
  });
}

/** The index, among the lesson and its parts, of the one that first shows an object. */
function ownerOf(name: string, { steps }: MathSpec, parts: readonly Part[]): number {
  const first =
    parts.length > 1 ? steps.findIndex(({ show, only }) => show?.includes(name) || only?.includes(name)) : 0;
  return Math.max(
    0,
    parts.findLastIndex(({ spec }) => spec.from <= first),
  );
}

/**
 * Checks every claim of a lesson for every position of its handles, and prepares it for a page.
 * Throws `bad-spec`, with every fault, if the lesson cannot be read. Wrong maths is in the report instead.
 */
export function checkLesson(spec: MathSpec, borrowed?: Borrowed): Lesson {
  if (!spec.proof) return checkSteps(spec, borrowed);
  const { proof, answer, evidence } = checkProof(spec);
  return { ...checkSteps({ ...spec, goal: undefined, answer: undefined }, evidence), spec, proof, answer };
}

function checkSteps(spec: MathSpec, borrowed?: Borrowed): Lesson {
  const [faults, searcher, reasons] = [new Faults(), new Searcher(), [] as string[]];
  reasons.push(...checkParts(spec, faults));
  const owing = read(spec, faults, searcher, reasons);
  const { scene, parts, letters } = owing;
  const display = new Display(scene);
  const records: Records = { entries: [], granted: new Set(parts.flatMap(({ formulas }) => formulas.laws)) };

  // Text and pictures may display any line of their part, so all lines are gathered before those are checked.
  const tools = parts.map((part, at): Tools => {
    const ledger = new Ledger(scene, new Prover(part.premises, searcher), records, part.question);
    for (const each of at === 0 ? parts : [part]) pose(each, ledger);
    for (const line of borrowed?.lines ?? []) ifReadable(() => ledger.lines.allow(parse(line)));
    recordAnswer(part, ledger, spec.question?.text);
    followWorking(at === 0 ? parts : [parts[0], part], spec, ledger);
    const text = new TextReader(ledger, display, !spec.scene, spec.source?.data);
    return { ledger, display, text, labels: new LabelChecker(ledger, letters) };
  }) as [Tools, ...Tools[]];
  const toolsOf = (at: number): Tools => tools[at] as Tools;

  const [whole, ...conclusions] = parts.map((part, at) => conclusionOf(part, toolsOf(at)));
  const { panels, shapes, drawn } = lowerScene(scene, owing.objects, (name) => toolsOf(ownerOf(name, spec, parts)));
  const staging = new Staging(scene, drawn, spec.steps, owing.steps);
  const steps = parts.flatMap((part, at) =>
    part.steps.map((claims, index) => checkStep(spec, part.spec.from + index, claims, staging, toolsOf(at))),
  );
  checkHeadings(spec, tools);
  reasons.push(...aliasReasons(tools[0].ledger), ...strayFieldReasons(spec), ...miscopyReasons(spec, tools[0].ledger));
  reasons.push(...tools.flatMap(({ ledger }) => figureReasons(letters, ledger)));
  faults.throwIfAny();

  const needsNoGoal = ({ goal }: Part, at: number): boolean =>
    at === 0 && goal.length === 0 && !!(parts[1] ?? borrowed);
  const aimless = parts.flatMap((part, at) => (needsNoGoal(part, at) ? [] : goalReasons(part, toolsOf(at).ledger)));
  const params = [...scene.premises.ranges.values()].map(({ integer, typical, ...param }) => param);
  const evidence = {
    obligations: [...owing.obligations, ...(borrowed?.obligations ?? [])],
    proofs: [...searcher.proofs, ...(borrowed?.proofs ?? [])],
  };
  const lesson = {
    ...(whole as NonNullable<typeof whole>),
    parts: conclusions.map((conclusion, at) => {
      const { label = '', from, to } = (parts[at + 1] as Part).spec;
      return { ...conclusion, label, from, to };
    }),
  };
  return {
    ...lesson,
    spec,
    report: reportOf(evidence, records, [...new Set([...aimless, ...reasons])], [lesson, ...lesson.parts], borrowed),
    figure: spec.scene && { params, panels, shapes, steps: steps.map(([, staged]) => staged) },
    steps: steps.map(([step]) => step),
    names: display.names,
  };
}
