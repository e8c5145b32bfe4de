// A question with labelled options is taught without them, and then the one option that agrees is named.
import { and, equation, iff, or } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { parse } from '../../expr/parse.js';
import { plain, print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../expr/walk.js';
import type { Answer, MathSpec } from '../../spec/schema.js';
import { bothSigns, linesOf } from '../../spec/statements.js';
import { StepwiseError } from '../../support/errors.js';
import type { Choice } from './reading/choices.js';
import { splitList } from './reading/command.js';
import { allOf } from './reading/lists.js';
import { ambiguities, readMaths } from './reading/maths.js';
import { tidy } from './reading/tidy.js';
import { capitalised, inWords, isStatement } from './wording.js';

type Teach = (text: string) => MathSpec | undefined;

const WHICH =
  'which(?: one)?(?: of (?:the following|these))?(?: (?:values?(?: of [a-z])?|numbers?|points?|ordered pairs?|expressions?))?';
const FACTORS = new RegExp(`^${WHICH}(?: binomials?)? is a factor of (.+)$`, 'i');
const CANDIDATES = new RegExp(
  `^${WHICH} (?:is (?:an?|one) (?:solution|root) (?:of|to|for)|satisfies|(?:lies|is) on(?: the (?:line|graph of))?|is in the solution set of|makes(?=.* true$)) (.+?)(?: true)?$`,
  'i',
);
const PLAINER_STEMS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`^${WHICH} is (?:equivalent to|equal to|the same as) (?=[^=<>≤≥]+$)`, 'i'), 'simplify '],
  [/^which (?:of the following )?inequalit(?:y|ies) is equivalent to /i, 'solve '],
  [/^(?:the expression )?([^=<>≤≥]+) is (?:equivalent|equal) to$/i, 'simplify $1'],
  [new RegExp(`^${WHICH} (?:is|are|shows|gives|represents) (?=the |an equation )`, 'i'), 'what is '],
  [/^which (?:of the following )?equations? (?:represents|describes) (?=(?:a|the) line)/i, 'find the equation of '],
  [/^(the .+) (?:is|are)$/i, 'what is $1'],
];

const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-10 * Math.max(Math.abs(a), Math.abs(b));
const sampleOf = (exprs: readonly Expr[], round: number): Map<string, number> =>
  new Map(symbolsOf(...exprs).map((name, at) => [name, 1.37 + 0.61 * at + 0.83 * round * (at + 1) ** 2]));
const ROUNDS = [0, 1, 9, -11];

/** Equal at some values, the last of them negative, wherever both are real. */
function isSameValue(a: Expr, b: Expr): boolean {
  const pairs = ROUNDS.map((round) => sampleOf([a, b], round))
    .map((at) => [approximate(a, at), approximate(b, at)] as const)
    .filter((pair) => !pair.some(Number.isNaN));
  return pairs.length > 0 && pairs.every((pair) => isClose(...pair));
}

/** The same signs in any order, as `(x + 2)(x - 2)` and `(x - 2)(x + 2)` have. */
function isWrittenAlike(option: string, { values }: Answer): boolean {
  const signs = (expr: Expr | undefined): string => [...(expr ? plain(expr) : '')].sort().join('');
  return values.length === 1 && signs(readMaths(option)) === signs(parse(values[0] ?? ''));
}

function isSameLine(a: Expr, b: Expr): boolean {
  const gap = (line: Expr, at: Map<string, number>): number =>
    childrenOf(line).reduce((rest, side) => approximate(side, at) - rest, 0);
  const [first = 0, ...others] = ROUNDS.map((round) => sampleOf([a, b], round)).map((at) => gap(a, at) / gap(b, at));
  return [a, b].every((line) => /^[^<>]*$/.test(print(line))) && others.every((ratio) => isClose(ratio, first));
}

/** Two solved inequalities agree everywhere if they agree at and beside each of their ends. */
function isSameSet(a: Expr, b: Expr): boolean {
  const [letter, another] = symbolsOf(a, b);
  const ends = [a, b]
    .flatMap(linesOf)
    .flatMap(childrenOf)
    .map((side) => approximate(side));
  const probes = ends.filter(Number.isFinite).flatMap((end) => [end - 1e-6, end, end + 1e-6]);
  return (
    letter !== undefined &&
    !another &&
    probes.every((value) => approximate(a, new Map([[letter, value]])) === approximate(b, new Map([[letter, value]])))
  );
}

/** The values that an option lists, as in `2 and 3`, `{2, 3}`, `x = ±7` or `(1, 2)`. */
function valuesIn(text: string, isOrdered: boolean): readonly Expr[] | undefined {
  const items = allOf(
    splitList(text.replace(/^\{(.*)\}$|^(.*?),? only$/, '$1$2').replace(/ or /gi, ', ')).map(readMaths),
  );
  const names = items?.map((item) => (isStatement(item) ? print(childrenOf(item)[0] as Expr) : '')) ?? [];
  if (isOrdered && names.join() !== names.toSorted().join()) return undefined;
  const values = items?.map((item) => {
    const [name, value, more] = item.kind === 'relation' && item.ops[0] === '=' ? item.sides : [];
    return name?.kind === 'symbol' && !more ? value : isStatement(item) ? undefined : item;
  });
  return values && allOf(values)?.flatMap((value) => (value.kind === 'list' ? value.items : bothSigns(value)));
}

const IN_WORDS: readonly (readonly [RegExp, RegExp])[] = [
  [/^(?:there (?:is|are) )?no (?:real )?(?:solution|root)s?$/i, /^none$/],
  [/^(?:all real numbers|infinitely many(?: solutions)?)$/i, /^all$/],
  [/^none of (?:these|the above)$/i, /^$/],
];

/** The claims that tie an option to the answer, false if it is another answer, and undefined if it cannot be read. */
function agreement(option: string, { kind, values: written, unit, text: said }: Answer): Expr[] | false | undefined {
  if (kind === 'value' && said.toLowerCase().startsWith(option.toLowerCase()) && /solution$/.test(option)) return [];
  const worded = IN_WORDS.find(([words]) => words.test(option));
  if (worded) return worded[1].test(kind) && [];
  if (kind === 'none' || kind === 'all') return false;
  if (option === /\([^()]*, [^()]*\)$/.exec(said.replaceAll('−', '-'))?.[0] && /^[xy]-intercept [^a-z]*$/.test(said))
    return [];
  const values = written.map((value) => parse(value));
  const text = unit ? option.replace(unit, '').trim() : option;
  if (values.every(isStatement)) {
    const cases = allOf(text.split(/ or /i).map((part) => allOf(splitList(part).map(readMaths))));
    if (!cases?.flat().every(isStatement)) return undefined;
    const [own, other] = [or(...values), or(...cases.map((parts) => and(...parts)))];
    return (kind === 'line' ? isSameLine : isSameSet)(own, other) && [iff(own, other)];
  }
  if (!/^(?:value|expression|roots|system|point)$/.test(kind)) return undefined;
  const name = /^[a-z](?= ?=)/i.exec(text)?.[0];
  if (name && said.includes('=') && !said.includes(`${name} =`)) return false;
  const listed = valuesIn(text, kind !== 'roots');
  const letters = symbolsOf(...values);
  // A letter that the answer lacks may be a unit.
  if (!listed || (letters.length === 0 && kind !== 'expression' && symbolsOf(...listed).length > 0)) return undefined;
  const inOrder = (all: readonly Expr[]): readonly Expr[] =>
    kind === 'roots' ? all.toSorted((a, b) => approximate(a) - approximate(b)) : all;
  const others = inOrder(listed);
  const pairs = inOrder(values).map((value, at) => [value, others[at] ?? value] as const);
  return (
    others.length === values.length &&
    pairs.every(([value, other]) => isSameValue(value, other)) &&
    pairs.map(([value, other]) => equation(value, other))
  );
}

/** A lesson may answer "how many solutions" with the solutions themselves. */
function asCount(answer: Answer): Answer {
  if (!/^(?:Exactly one|No|Infinitely many) solution/.test(answer.text)) return answer;
  if (answer.kind === 'all' || answer.kind === 'line') return { ...answer, kind: 'all' };
  return { ...answer, kind: 'value', values: [answer.kind === 'none' ? '0' : '1'] };
}

function refuse(choices: readonly Choice[], why: string): never {
  throw new StepwiseError('declined', `The built-in tutor cannot choose an option: ${why}.`, {
    notUnderstood: choices.map(({ text }) => text),
    hint: 'Check the options, or ask the question without them.',
  });
}

function theOnly<Item>(right: readonly Item[], choices: readonly Choice[]): Item {
  const [only, another] = right;
  if (only === undefined || another !== undefined) refuse(choices, another ? 'more than one fits' : 'none fits');
  return only;
}

/** Tests every option. The lesson is that of the one which passes. */
function teachCandidates(
  question: (option: string) => string,
  choices: readonly Choice[],
  teach: Teach,
): MathSpec | undefined {
  const trials = allOf(
    choices.map((choice) => {
      const spec = teach(question(choice.text));
      return spec && { ...choice, spec };
    }),
  );
  if (!trials) return undefined;
  const passing = trials.filter(({ spec }) => spec.answer?.values[0] === 'true');
  const { spec, label, text } = theOnly(passing, choices);
  const others = trials.filter((trial) => trial.label !== label);
  const [opening] = spec.steps;
  if (opening) opening.instruction = `Test the options one at a time. Here is ${label}. ${opening.instruction}`;
  spec.steps.push({
    stepTitle: 'Rule out the others',
    instruction: `The same test fails for ${inWords(others.map((other) => other.label))}. So the answer is **${label}**.`,
    claims: others.flatMap((other) => other.spec.goal ?? []),
  });
  return { ...spec, answer: spec.answer && { ...spec.answer, text: `${capitalised(label)}: ${text}` } };
}

/** The lesson for the stem, ending on its option. Undefined if the stem is not taught. */
export function teachChoice(stem: string, written: readonly Choice[], teach: Teach): MathSpec | undefined {
  const notices: string[] = [];
  const question = tidy(stem, notices);
  const choices = written.map(({ label, text }) => ({ label, text: tidy(text, notices) }));
  const [statement, multiple] = [CANDIDATES, FACTORS].map((pattern) => pattern.exec(question)?.[1]);
  const whole = statement ?? multiple;
  const tried = (option: string): string => `is ${option} a ${statement ? 'solution' : 'factor'} of ${whole}`;
  const plainer = PLAINER_STEMS.find(([pattern]) => pattern.test(question));
  const spec = whole ? teachCandidates(tried, choices, teach) : teach(plainer ? question.replace(...plainer) : stem);
  if (!spec?.answer) return undefined;
  if (!whole) {
    const { answer } = spec;
    const compared = /how many|number of/i.test(question) ? asCount(answer) : answer;
    const judged = choices.map((choice) => ({ ...choice, claims: agreement(choice.text, compared) }));
    const unread = judged.filter(({ claims }) => claims === undefined);
    if (unread.length > 0) refuse(unread, `it cannot compare ${unread[0]?.label} with its answer`);
    const equal = judged.filter((choice) => choice.claims);
    // Of several equal options, the one in the form that was asked for is meant.
    const alike = equal.filter((choice) => isWrittenAlike(choice.text, answer));
    const { label, text, claims } = theOnly(alike.length > 0 ? alike : equal, choices);
    const differing = (claims || []).filter((claim) => new Set(childrenOf(claim).map(print)).size > 1);
    notices.push(...ambiguities(text));
    spec.steps.push({
      stepTitle: 'Choose the option',
      instruction: `Compare the result with each option. It is **${label}**.`,
      ...(differing.length > 0 && { claims: differing.map(print) }),
    });
    answer.text += `, ${label}`;
  }
  const all = [...new Set([...notices, ...(spec.notices ?? [])])];
  return all.length > 0 ? { ...spec, notices: all } : spec;
}
