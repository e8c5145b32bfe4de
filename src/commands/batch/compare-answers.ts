import { decide, decideSolutionSet } from '../../check/decide.js';
import { and, equation, or, product, relation, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { contains, sameTree, symbolsOf, transform } from '../../expr/walk.js';
import { exactValue } from '../../kernel/exact.js';
import type { Answer, MathSpec } from '../../spec/schema.js';
import { parsed } from '../../tutor/read/maths/source.js';
import { type GivenValue, numbersIn, readStatement, readValues, spellingsOf, verdictIn } from './given-answer.js';
import type { AnswerCheck } from './manifest.js';

/** Whether two things agree. Undefined if that cannot be told. */
type Agreement = boolean | undefined;

const some = (all: readonly Agreement[]): Agreement =>
  all.includes(true) || (all.includes(undefined) ? undefined : false);
const every = (all: readonly Agreement[]): Agreement =>
  !all.includes(false) && (all.includes(undefined) ? undefined : true);
const agreement = ({ status }: { status: string }): Agreement =>
  status === 'unproved' ? undefined : status === 'proved';

function placesOf(expr: Expr): number {
  if (expr.kind === 'neg') return placesOf(expr.arg);
  return expr.kind === 'number' ? (expr.text?.split('.')[1]?.length ?? 0) : 0;
}

/** 0.33 will do for 1/3, but 0.3 for 0.25 is a different answer. */
function roundsTo(exact: Expr, rounded: Expr, isSaidToBe: boolean): boolean {
  const places = placesOf(rounded);
  const mayRound = isSaidToBe || places >= 2 || (places === 1 && exactValue(exact)?.toDecimal() === undefined);
  return mayRound && decide(relation(exact, '≈', rounded)).status === 'proved';
}

const hasRoots = (expr: Expr): boolean =>
  contains(expr, (node) =>
    node.kind === 'call'
      ? /^(sqrt|root|abs)$/.test(node.name)
      : node.kind === 'power' && exactValue(node.exponent)?.isInteger === false,
  );

function sameValue(ours: Expr, { value, isRounded }: GivenValue): Agreement {
  if (sameTree(ours, value)) return true;
  const letters = symbolsOf(ours, value);
  // A letter after a number may be a unit.
  if (symbolsOf(ours).length === 0 && letters.length > 0) return undefined;
  // Books take the letters under a root to be positive, often without saying so.
  const assume = hasRoots(ours) || hasRoots(value) ? letters.map((name) => relation(symbol(name), '>', ZERO)) : [];
  const agrees = agreement(decide(equation(ours, value), { assume }));
  if (agrees || letters.length > 0) return agrees;
  const bare = transform(value, (node) =>
    node.kind === 'call' && /^(percent|degrees)$/.test(node.name) ? (node.args[0] as Expr) : node,
  );
  if (!sameTree(bare, value)) return sameValue(ours, { value: bare, isRounded });
  return (
    roundsTo(ours, value, isRounded) || (!exactValue(value)?.toDecimal() && roundsTo(value, ours, false)) || agrees
  );
}

const sameSet = (ours: readonly Expr[], given: readonly GivenValue[]): Agreement => {
  const table = ours.map((value) => given.map((other) => sameValue(value, other)));
  return every([...table.map(some), ...given.map((_, at) => some(table.map((row) => row[at])))]);
};

function sameRatio(ours: readonly Expr[], given: readonly GivenValue[]): Agreement {
  const [first] = given;
  const terms =
    first?.value.kind === 'call' && first.value.name === 'ratio' ? first.value.args : given.map(({ value }) => value);
  const [a, b] = [ours[0] as Expr, terms[0] as Expr];
  if (terms.length === 1 && ours.length === 2) return agreement(decide(equation(a, product(b, ours[1] as Expr))));
  if (terms.length !== ours.length) return undefined;
  return every(terms.map((term, at) => agreement(decide(equation(product(ours[at] as Expr, b), product(term, a))))));
}

function sameValues(kind: Answer['kind'], ours: readonly Expr[], given: GivenValue[]): Agreement {
  if (kind === 'ratio') return sameRatio(ours, given);
  if (kind === 'roots' || kind === 'list') return sameSet(ours, given);
  if (ours.length !== given.length)
    return ours.length === 1 && sameValue(ours[0] as Expr, given.at(-1) as GivenValue) ? true : undefined;
  // A system's values are in the alphabetical order of their unknowns.
  if (given.every(({ name }) => name)) given.sort((a, b) => ((a.name ?? '') < (b.name ?? '') ? -1 : 1));
  return every(ours.map((value, at) => sameValue(value, given[at] as GivenValue)));
}

function sameVerdict({ kind, values }: Answer, verdict: NonNullable<ReturnType<typeof verdictIn>>): Agreement {
  if (verdict === 'true' || verdict === 'false') return kind === 'boolean' ? values[0] === verdict : undefined;
  if (kind === 'boolean') return undefined;
  return verdict === 'many'
    ? kind === 'all' || kind === 'line' || (/^(inequality|union)$/.test(kind) && undefined)
    : kind === verdict;
}

function compareSpelling({ kind }: Answer, ours: readonly Expr[], text: string): Agreement {
  if (kind === 'inequality' || kind === 'union' || kind === 'line') {
    const statement = (kind === 'line' ? and : or)(...ours);
    const letters = symbolsOf(statement);
    const given = readStatement(text, letters[0] ?? 'x');
    if (!given || symbolsOf(given).some((name) => !letters.includes(name))) return undefined;
    return agreement(decideSolutionSet(statement, given));
  }
  const given = readValues(text);
  if (kind === 'none' || kind === 'all') return given ? false : undefined;
  if (given) return sameValues(kind, ours, given);
  // An answer in a sentence: "The numbers are 2 and -8."
  const numbers = numbersIn(text);
  if (numbers.length === 0 || symbolsOf(...ours).length > 0) return undefined;
  if (numbers.length === ours.length) return sameSet(ours, numbers);
  return ours.every((value) => numbers.some((number) => sameValue(value, number))) || undefined;
}

/** Compares a lesson's answer with the source's own, by value: `0.5`, `x = 1/2` and `2/4 cm` all agree. */
export function compareAnswers({ answer }: Pick<MathSpec, 'answer'>, given: string): AnswerCheck {
  if (!answer || given.length > 1000) return 'not-compared';
  const verdict = verdictIn(given);
  const ours = answer.kind === 'all' ? [] : answer.values.map(parsed);
  if (answer.kind === 'boolean' ? !verdict : !ours.every((value) => value !== undefined)) return 'not-compared';
  const results = verdict
    ? [sameVerdict(answer, verdict)]
    : spellingsOf(given).map((text) => compareSpelling(answer, ours as Expr[], text));
  if (results.includes(true)) return 'same';
  return results.includes(false) ? 'differs' : 'not-compared';
}
