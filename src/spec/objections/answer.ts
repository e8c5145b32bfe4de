import { and, call, equation, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../../expr/walk.js';
import type { Ledger } from '../ledger.js';
import type { Part } from '../obligations/part.js';
import { together, unproved } from '../outcome.js';
import type { MathSpec } from '../schema.js';
import { isStatement } from '../statements.js';
import { whyNoAnswer } from './answer-form.js';
import { textDisagreement } from './answer-text.js';
import { askedFor } from './task-slips.js';

/** A title or an opening such as "Simplify $2x + 3x$." must ask for what the problem does. */
export function miscopyReasons({ conceptTitle, steps: [first] }: MathSpec, ledger: Ledger): string[] {
  const { problem, written } = ledger.question ?? {};
  if (problem?.form !== 'rewrite' || !written || problem.body.kind === 'list' || ledger.answers.length === 0) return [];
  const opening = first?.instruction.split(/(?<=[.?])\s/, 1)[0] ?? '';
  const letters = symbolsOf(problem.body);
  const sample = new Map(letters.map((name, at) => [name, 1.37 + 0.61 * at]));
  return Object.entries({ conceptTitle, 'steps[0].instruction': opening }).flatMap(([path, text]) => {
    const asked = askedFor(text, ledger);
    if (!asked || contains(written, (node) => sameTree(node, asked)) || asked.kind === 'symbol') return [];
    // A percentage is answered by its number.
    const readings = [problem.body, call('percent', problem.body), call('degrees', problem.body)];
    return readings.every((body) => approximate(equation(asked, body), sample) === 0)
      ? `${path} asks for ${pretty(asked)}, but the problem is ${pretty(problem.body)}. Make them the same.`
      : [];
  });
}

const statementsIn = (expr: Expr): Expr[] => (isStatement(expr) ? [expr] : childrenOf(expr).flatMap(statementsIn));

/** Lets a lesson's text display the lines of a problem. */
export function pose({ question }: Part, ledger: Ledger): void {
  for (const statement of question ? statementsIn(question.written) : []) ledger.lines.pose(statement);
}

/** Reports on the answer and its text, and lets the lesson's text display the answer. */
export function recordAnswer(
  { spec: { answer, prefix }, question, answer: read }: Part,
  ledger: Ledger,
  story?: string,
): void {
  if (!answer) return;
  const place = { path: `${prefix}answer`, role: 'answer' } as const;
  const claim = `the answer is ${answer.values.join(', ') || 'that there is none'}`;
  if (!question) return void ledger.record(place, claim, unproved('There is no "problem" to check it against.'));
  if (!read) return;
  const [{ problem, scene, written }, { reply, debt }] = [question, read];
  const prover = ledger.prover.under(scene.premises);
  const isMiscalled = (answer.kind === 'none' || answer.kind === 'all') && answer.kind !== reply.kind;
  const flaw = isMiscalled
    ? `Its kind is "${answer.kind}", but its values say otherwise.`
    : whyNoAnswer(problem, reply, prover);
  const outcome = together([...(isMiscalled ? [] : [ledger.settle(debt, prover)]), ...(flaw ? [unproved(flaw)] : [])]);
  if (ledger.record(place, claim, outcome).status !== 'proved') return;
  const disagreement = textDisagreement(answer, reply, problem, written, story);
  if (disagreement) {
    const why = unproved(`The text disagrees with the values. ${disagreement}`);
    ledger.record({ ...place, path: `${place.path}.text` }, answer.text, why);
  }

  ledger.answers = reply.values;
  const premise = problem.form === 'solve' ? problem.body : and(...problem.givens);
  if (reply.kind !== 'none' && symbolsOf(premise).length > 0) ledger.premise = premise;
  const [unknown, another] = problem.unknowns;
  for (const value of reply.values) {
    if (isStatement(value)) ledger.lines.allow(value);
    else if (unknown && !another && !problem.rounding) ledger.lines.allow(equation(symbol(unknown), value));
  }
}
