import { Figures, failsIn, samplesFor } from '../../check/euclid/draw.js';
import type { Review } from '../../check/euclid/review.js';
import { STANDARD } from '../../check/strategy.js';
import { plain, pretty } from '../../expr/print.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { isDrawn } from '../../kernel/euclid/check.js';
import { type Fact, isOrder } from '../../kernel/euclid/facts.js';
import type { Sketch } from '../../kernel/euclid/gaps.js';
import type { Order } from '../../kernel/euclid/order.js';
import { statementOf } from '../../kernel/euclid/statements.js';
import { prove } from '../../kernel/proof.js';
import type { CheckedProof, ClaimReport, Conclusion, Stated } from '../checked.js';
import { Faults } from '../faults.js';
import type { Borrowed } from '../lesson.js';
import { factsIn, obligationOf, readProof, type WrittenProof } from '../obligations/argument.js';
import { type Outcome, PROVED, refuted, unproved } from '../outcome.js';
import type { MathSpec } from '../schema.js';
import { checkAnswer } from './answer.js';
import { findFaults, keepsGivens, pictureOf } from './figure.js';
import { wrongReasonsFor } from './wrong-reasons.js';

const WORK = 2_500_000;

const coordinatesIn = ({ spots }: Sketch): Record<string, string> =>
  Object.fromEntries(
    Object.entries(spots).map(([point, spot]) => [
      point,
      `(${spot.map((each) => Number(each.toFixed(4))).join(', ')})`,
    ]),
  );

/** The order facts that a reader must be told of: not those that are given, nor that a named triangle is one. */
function fromPicture({ order, checker: { diagram } }: Review, stated: readonly Fact[]): Order[] {
  const halved = stated.flatMap(({ kind, points: [m, a, b] }) =>
    kind === 'midpoint' ? { kind: 'between' as const, points: `${a}${m}${b}` } : [],
  );
  const said = new Set([...stated, ...halved].map((fact) => diagram.keyOf(fact)));
  return order.filter((fact) => !said.has(diagram.keyOf(fact)) && fact.kind !== 'triangle' && fact.kind !== 'crossing');
}

/** Lines that lead nowhere, or a goal that says nothing, must not earn the badge. */
function paddingReasons({ goal, lines }: WrittenProof, { checker: { diagram } }: Review): string[] {
  const keys = new Set(factsIn(goal).map((fact) => diagram.keyOf(fact)));
  if ([...keys].every((key) => key.startsWith('same'))) return ['The goal says nothing: it only repeats itself.'];
  const ends = lines.at(-1)?.facts.some((fact) => keys.has(diagram.keyOf(fact)));
  return ends ? [] : ['The last line of the proof must be the goal.'];
}

const reasonOf = ({ claim, path, status, explanation }: ClaimReport): string[] => {
  const line = /^proof\[(\d+)/.exec(path)?.[1];
  const place = line ? `Line ${Number(line) + 1} (${path})` : path;
  return status === 'proved'
    ? []
    : [`${place}: "${claim}" is ${status === 'refuted' ? 'false' : 'not proved'}. ${explanation}`];
};

/** Checks the givens, goal, proof, figure and answer of a lesson that has a two-column proof. */
export function checkProof(spec: MathSpec): { proof: CheckedProof; answer: Conclusion['answer']; evidence: Borrowed } {
  const faults = new Faults();
  const written = readProof(spec, faults);
  findFaults(written, spec.figure, faults);
  for (const field of ['problem', 'parts', 'assume'] as const)
    if (spec[field]?.length)
      faults.add({
        code: 'bad-field',
        path: field,
        message: 'It cannot stand beside "proof".',
        fix: 'Put what is supposed in "given".',
      });
  faults.throwIfAny();

  const [given, goal] = [factsIn(written.given), factsIn(written.goal)];
  const figures = new Figures(given, goal);
  const sampled = figures.counterexample(samplesFor(written.lines));
  const pictured = pictureOf(written, spec.figure, figures, sampled?.fails);
  if (!pictured) {
    faults.add({
      code: 'bad-figure',
      path: 'given',
      message: 'No figure was found that meets all the givens.',
      fix: 'Look for two that contradict each other.',
    });
    throw faults.throwIfAny();
  }
  const { drawing, review } = pictured;
  const { sketch } = drawing;
  const counterexample = sampled ?? figures.counterexampleNear(drawing);
  const { diagram, added } = review.checker;

  const outcomes = review.flaws.map((flaw) => (flaw ? (flaw.isFalse ? refuted : unproved)(flaw.why) : PROVED));
  const isUnbroken = outcomes.every(({ status }) => status === 'proved');
  const { unreached } = review;
  const outcomeOf = ({ facts }: Stated): Outcome => {
    const against = [sketch, counterexample?.sketch].find((each) => each && facts.some((fact) => failsIn(fact, each)));
    if (against)
      return { ...refuted('A figure meets the givens and fails it.'), counterexample: coordinatesIn(against) };
    const lacking = facts.find((fact) => unreached.includes(fact));
    if (lacking) return unproved(`No line states ${pretty(statementOf(lacking))}.`);
    return isUnbroken
      ? { ...PROVED, conditions: order.map((fact) => pretty(statementOf(fact))) }
      : unproved('A line of its proof is faulty.');
  };
  const stated = [...given, ...factsIn(written.lines.filter(({ reason }) => reason === 'construction'))];
  const order = fromPicture(review, stated);
  const goals = written.goal.map(outcomeOf);
  const answer = spec.answer && checkAnswer(spec.answer, written.goal);
  const claims: ClaimReport[] = [
    ...outcomes.map((outcome, at) => ({
      claim: spec.proof?.[at]?.statement ?? '',
      ...outcome,
      path: `proof[${at}]`,
      role: 'step' as const,
    })),
    ...goals.map((outcome, at) => ({
      claim: spec.goal?.[at] ?? '',
      ...outcome,
      path: `goal[${at}]`,
      role: 'goal' as const,
    })),
    ...(answer ? [answer.claim] : []),
  ];

  const keeps = [
    ...new Map(
      [...figures.sampler.parts.filter(isOrder), ...review.order].map(({ kind, points }) => [
        diagram.keyOf({ kind, points }),
        { kind, points },
      ]),
    ).values(),
  ];
  const reasons = claims.flatMap(reasonOf);
  if (pictured.flaw) reasons.push(pictured.flaw);
  if (reasons.length === 0 && !isDrawn(review.argument))
    reasons.push('The figure does not have the points that the proof adds, where it adds them.');
  if (reasons.length === 0 && !keepsGivens(drawing, figures, keeps))
    reasons.push('The figure does not keep the givens when it is dragged.');
  if (reasons.length === 0) reasons.push(...paddingReasons(written, review));
  const obligation = obligationOf(written, sketch);
  const found =
    reasons.length === 0 && attempt(WORK, () => prove(obligation, { strategy: STANDARD, citations: review.citations }));

  const lines = written.lines.map((line, at) => {
    const { status, explanation } = outcomes[at] as Outcome;
    return {
      ...line,
      status,
      explanation,
      introduces: added[at] || undefined,
      wrongReasons: status === 'proved' ? wrongReasonsFor(review, at) : [],
    };
  });
  const sayable = [
    ...written.given,
    ...written.goal.filter((_, at) => goals[at]?.status !== 'refuted'),
    ...written.lines,
  ];
  return {
    proof: {
      given: written.given,
      goal: written.goal.map((each, at) => ({ ...each, status: (goals[at] as Outcome).status })),
      lines,
      order,
      keeps,
      figure: drawing.construction,
      straight: diagram.lines,
      circles: diagram.circles,
    },
    answer: answer?.shown,
    evidence: {
      obligations: [obligation],
      proofs: found && !(found instanceof GiveUp) ? [found] : [],
      claims,
      reasons,
      lines: sayable.flatMap(({ statement }) => [plain(statement), pretty(statement)]),
    },
  };
}
