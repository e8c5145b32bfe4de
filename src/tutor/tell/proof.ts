// The lesson for a problem about a lettered figure, or the reason why there is none.
import { num, product, quotient } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain, pretty, print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { figureWords } from '../../spec/proof/wording.js';
import type { Answer, MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { toJson } from '../problem/json.js';
import type { FigureConvention } from '../problem/proofs.js';
import type { Problem } from '../problem.js';
import type { Finding } from '../solve/proofs/finding.js';
import { roundValue } from '../solve/rounding.js';
import { withUnit } from './answer.js';
import { capitalised, inWords, titleOr } from './english/phrases.js';
import { FIGURE_DECLINES, FIGURE_NOTICES, PROOF_WORDS } from './english/proofs.js';

type Found<Kind extends Finding['kind']> = Extract<Finding, { kind: Kind }>;

export const follows = ({ conventions = [] }: Problem, convention: FigureConvention): boolean =>
  conventions.some(({ id }) => id === convention);

export const figureNotices = ({ conventions = [] }: Problem): string[] =>
  conventions.flatMap(({ id }) => (Object.hasOwn(FIGURE_NOTICES, id) ? FIGURE_NOTICES[id as FigureConvention] : []));

const goalOf = ({ asks }: Problem): string[] =>
  asks.flatMap((ask) => (ask.kind === 'prove' ? ask.goal : [])).map(figureWords);

/** Where the letters of the goal are ours, the problem's own words say it better. */
function ownWords(problem: Problem): string | undefined {
  const { text, asks } = problem;
  const own = text.slice(...(asks[0]?.span ?? [0, 0])).replace(/\s+/g, ' ');
  const isOurs = (points: string): boolean => (points.length > 1 ? !/[B-Z]\b/.test(text) : !text.includes(points));
  const hasNewLetters = goalOf(problem).some((words) => words.match(/[A-Z]+/g)?.some(isOurs));
  return hasNewLetters && /^[^=$\\<>]{10,110}$/.test(own)
    ? own.replace(/^[A-Z](?![A-Z])/, (first) => (/[A-Z]{2}/.test(own) ? first : first.toLowerCase()))
    : undefined;
}

function titleOf(problem: Problem): string {
  const find = problem.asks.flatMap((ask) => (ask.kind === 'deduce' ? ask.find : []));
  if (find.length > 0) return titleOr(PROOF_WORDS.find(inWords(find.map(figureWords))), PROOF_WORDS.anyProof);
  const [own, goal] = [ownWords(problem), goalOf(problem)];
  if (own) return /[A-Z]{2}/.test(own) ? PROOF_WORDS.prove(own) : capitalised(own);
  const inPart = titleOr(PROOF_WORDS.proveMore(goal[0] ?? ''), PROOF_WORDS.anyProof);
  return titleOr(PROOF_WORDS.prove(inWords(goal)), inPart);
}

function answerOf({ asks }: Problem, { values, goal }: Found<'proved'>): Answer {
  const sought = asks.flatMap((ask) => (ask.kind === 'deduce' ? ask.find.map((amount) => ({ ...ask, amount })) : []));
  const found = sought.map(({ amount, rounding, unit }, at) => {
    const exact = values[at] as Expr;
    const isInverse = exact.kind === 'call' && /^a(?:sin|cos|tan)$/.test(exact.name);
    const size = isInverse ? quotient(product(num(180), exact), num(Math.PI)) : exact;
    // An angle that only has a sine or a cosine is no use to a pupil unrounded.
    const accuracy = rounding ?? (isInverse ? ({ to: 'places', digits: 1 } as const) : undefined);
    const value = (accuracy && roundValue(size, accuracy)?.rounded) ?? exact;
    const isExact = value === exact || literalValue(value)?.toNumber() === approximate(size);
    const stated = goal.find((each) => each.kind === 'relation' && each.sides[0] === amount);
    const isAngle =
      isInverse || (stated ? print(stated).endsWith('°') : /^(?:angle|reflex)\(\w+\)$/.test(print(amount)));
    const own = isAngle ? '°' : unit;
    return { value, unit: own, text: `${figureWords(amount)} ${isExact ? '=' : '≈'} ${withUnit(pretty(value), own)}` };
  });
  const [unit, other] = new Set(found.map((each) => each.unit));
  return {
    kind: found.length > 1 ? 'list' : 'value',
    text: inWords(found.map(({ text }) => text)),
    values: found.map(({ value }) => plain(value)),
    ...(unit && !other && found.every((each) => each.unit) && { unit }),
  };
}

function specOf(problem: Problem, { given, figure }: Found<'proved' | 'refuted'>) {
  const notices = figureNotices(problem);
  return {
    formatVersion: 1,
    author: 'builtin',
    source: { mode: 'Text' as const, data: problem.text },
    reading: toJson(problem),
    ...(notices.length > 0 && { notices }),
    given: given.map((statement) => print(statement)),
    figure: figure.map(({ point, on, at }) => ({ point, on: [...on], at: [...at] })),
  };
}

export const tellProof = (problem: Problem, finding: Found<'proved'>): MathSpec => ({
  conceptTitle: titleOf(problem),
  ...specOf(problem, finding),
  goal: finding.goal.map((statement) => print(statement)),
  ...(finding.values.length > 0 && { answer: answerOf(problem, finding) }),
  proof: finding.lines.map(({ statement, reason, from }) => ({ statement: print(statement), reason, from: [...from] })),
  steps: [PROOF_WORDS.step],
});

export const declineFigure = (message: string, words: string, hint = FIGURE_DECLINES.hint): StepwiseError =>
  new StepwiseError('declined', message, { notUnderstood: [words.trim()], hint });

function refute(problem: Problem, finding: Found<'refuted'>): StepwiseError {
  const claim = print(finding.fails);
  const counterexample: MathSpec = {
    conceptTitle: titleOr(PROOF_WORDS.doubt(ownWords(problem) ?? figureWords(finding.fails)), PROOF_WORDS.anyClaim),
    ...specOf(problem, finding),
    goal: [claim],
    proof: [],
    steps: [PROOF_WORDS.refutingStep],
  };
  const report = { status: 'refuted', claims: [{ claim, status: 'refuted' }] };
  return new StepwiseError('refuted', FIGURE_DECLINES.refuted(figureWords(finding.fails)), { report, counterexample });
}

/** A statement is not called false if the words that were read may be only part of what is given. */
export function whyNoProof(problem: Problem, finding: Exclude<Finding, { kind: 'proved' }>): StepwiseError {
  const decline = (message: string, hint: string): StepwiseError => declineFigure(message, problem.text, hint);
  const WORDS = FIGURE_DECLINES;
  switch (finding.kind) {
    case 'refuted':
      return follows(problem, 'no-diagram') || follows(problem, 'layout-unused')
        ? decline(WORDS.needsDiagram(figureWords(finding.fails)), WORDS.addIt)
        : refute(problem, finding);
    case 'unreached': {
      const isSought = problem.asks.some((ask) => ask.kind === 'deduce' && ask.find.includes(finding.goal));
      return decline((isSought ? WORDS.unfound : WORDS.unreached)(figureWords(finding.goal)), WORDS.unreachedHint);
    }
    case 'not-fixed':
      return decline(WORDS.notFixed(figureWords(finding.find)), WORDS.addIt);
    case 'no-figure':
      return decline(WORDS.noFigure, WORDS.noFigureHint);
    case 'too-large':
      return decline(WORDS.tooLarge(finding.mostPoints), WORDS.hint);
    case 'unclear':
      return decline(WORDS.unclear(figureWords(finding.statement), finding.why), WORDS.hint);
  }
}
