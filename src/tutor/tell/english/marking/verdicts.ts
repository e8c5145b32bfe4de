// What the marker says.
import { symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, substitute, symbolsOf } from '../../../../expr/walk.js';
import { exactValue } from '../../../../kernel/exact.js';
import { isStatement, joinedBy } from '../../../../spec/statements.js';
import type { Diagnosis, Remark, Rest } from '../../../mark/judgement.js';
import { hasDecimals } from '../../../solve/algebra/trees.js';
import { inWords } from '../phrases.js';

export const REMARKS: Readonly<Record<Remark, string | undefined>> = {
  rounded: 'This is rounded, which is fine.',
  'one-way': 'This step can bring in answers that do not fit, so check yours in the first line.',
  'same-line': 'This is the same as the line above.',
  'no-nearer': 'This is true, but it brings you no nearer the answer.',
  'one-case': undefined,
  boundary: 'This finds where the two sides are equal. Go back to the inequality for the answer.',
  aside: undefined,
  check: undefined,
  'set-up': 'This is your own start, so the later lines are judged from it.',
  undecided: 'This line could be neither proved nor shown to be wrong.',
};

export const REST: Readonly<Record<Rest, string>> = {
  solve: 'The letter does not stand alone yet.',
  simplify: 'This can be simplified further.',
  factor: 'This can be factored further.',
  round: 'This is not yet rounded as the problem asks.',
  form: 'This is not yet in the form that the problem asks for.',
  conclude: 'The letters have gone. Say what that means: no solution, or infinitely many.',
  'other-case': 'There is another case to finish.',
  'other-letters': 'There is another value to find.',
  answer: 'This is not yet all that the problem asks for.',
};

const signOf = (op: string): string => ({ '<=': '≤', '>=': '≥', '!=': '≠' })[op] ?? op;

export const MARKING_WORDS = {
  true: 'every number',
  false: 'no solution',
  sideNote: 'A side note.',
  unread: 'This line could not be read as maths.',
  unreadProblem: 'The problem could not be read, so only the steps were checked.',
  followedThrough: 'This follows from your line above.',
  missesAnswer: 'This is not the answer to the problem. Look again at what is given and what is asked.',
  misrounded: 'This is not rounded to the place that the problem asks for.',
  isFalse: 'This is not true.',
  differs: (parts: readonly string[]): string => `Look again at ${inWords(parts)}.`,
  doesNotFollow: 'This does not follow from the line above.',
  sign: (op: string): string => `the sign ${signOf(op)}`,
};

function valueIn(expr: Expr, values: ReadonlyMap<string, Expr>): string {
  const filled = substitute(expr, values);
  const [exact, near] = [exactValue(filled), approximate(filled)];
  const text = exact
    ? (hasDecimals(filled) && exact.toDecimal()) || String(exact)
    : Number.isFinite(near)
      ? `about ${Number(near.toPrecision(4))}`
      : 'undefined';
  return text.replace('-', '−');
}

function filledIn(line: Expr, values: ReadonlyMap<string, Expr>): string | undefined {
  if (line.kind !== 'relation' || symbolsOf(line).some((name) => !values.has(name))) return undefined;
  const sides = line.sides.map((side) => valueIn(side, values));
  const shown = sides.map((side, at) => (at > 0 ? `${signOf(line.ops[at - 1] as string)} ${side}` : side));
  return sides.includes('undefined') ? undefined : shown.join(' ');
}

/** One sentence with which a pupil can see for themselves that a line is wrong. */
export function counterexampleFor(line: Expr, { above, witness }: Diagnosis): string | undefined {
  if (!above || !witness) return undefined;
  const { values, holdsIn } = witness;
  const given = inWords([...values].map(([name, value]) => `${pretty(symbol(name))} = ${pretty(value)}`));
  if (!isStatement(above)) {
    const own = line.kind === 'relation' ? (line.sides.at(-1) as Expr) : line;
    const [right, mine] = [valueIn(above, values), valueIn(own, values)];
    const contrast = literalValue(own) ? `not ${pretty(own)}` : `but ${pretty(own)} is ${mine}`;
    return `${values.size > 0 ? `With ${given}, ` : ''}${pretty(above)} is ${right}, ${contrast}.`;
  }
  if (values.size === 0) return undefined;
  const [fitting, failing] = holdsIn === 'above' ? [above, line] : [line, above];
  const says = filledIn(failing, values);
  const outcome = says && `it gives ${says}, which is false`;
  if (joinedBy('or', fitting).some((each) => pretty(each) === given))
    return `${given} does not fit ${pretty(failing)}${outcome ? `: ${outcome}` : ''}.`;
  const isAnswer =
    failing.kind === 'relation' && failing.ops[0] === '=' && failing.sides.some(({ kind }) => kind === 'symbol');
  if (holdsIn === 'above' && (isAnswer || !outcome))
    return `${given} fits ${pretty(above)}, but your line leaves it out.`;
  return `${given} fits ${pretty(fitting)}, but ${outcome ? `in ${pretty(failing)} ${outcome}` : `not ${pretty(failing)}`}.`;
}

/** For the pictures of a mistake. */
export const CAPTIONS = {
  title: 'What went wrong',
  area: 'Each cell is one product, and the whole needs every cell.',
  factors: 'Multiply your brackets out, cell by cell, and compare.',
  bars: (right: string, own: string): string => `The last bar is your ${own}. The true amount is ${right}.`,
  order: 'The number further to the right is the greater.',
  true: 'true value',
  yours: 'yours',
  values: (at: string): string => `${at ? `With ${at}, your` : 'Your'} line lands in another place.`,
  leftOut: 'left out',
  letIn: 'does not fit',
  solutions: (line: string): string => `These are the numbers that fit ${line}.`,
  left: 'left',
  right: 'right',
  sides: (at: string, line: string): string => `These are the two sides of ${line} when ${at}, so it is false.`,
  allRight: 'Every line of your working follows.',
  wrongLine: (line: string): string => `The first wrong line is “${line}”.`,
};
