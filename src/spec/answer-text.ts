import { approximate } from '../expr/numeric.js';
import { parse } from '../expr/parse.js';
import { plain, pretty } from '../expr/print.js';
import type { Expr, RelationNode } from '../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf, visit } from '../expr/walk.js';
import type { Reply } from './answer.js';
import { fragmentsOf, inSigns, raised, withoutWords } from './answer-fragments.js';
import { isOtherSet } from './answer-sets.js';
import type { Problem } from './problem.js';
import type { Answer } from './schema.js';
import { bothSigns, isStatement, linesOf, linksOf } from './statements.js';

const DENIAL =
  /\b(no|not|none|never|false|undefined|extraneous|rejected|impossible|inconsistent|cannot|empty|nothing|contradiction|unsolvable)\b|∅|\{\s*\}|n't/i;
const EVERYTHING = /\b(all|every|any|always|infinitely|identity)\b|ℝ|∞/i;

const NO_SOLUTION = /^\W*(there (is|are) )?no (real )?(solution|root)s?\b/i;
const METRIC = /[\dπ] ?([cmk]?m[²³]?)(?![\w/²³])(?! (?:squared|cubed))/g;

/** The separate values in an expression: the sides of a relation, the items of a list, the terms of a ratio. */
function quantitiesOf(expr: Expr): Expr[] {
  const isContainer = isStatement(expr) || expr.kind === 'list' || (expr.kind === 'call' && expr.name === 'ratio');
  return isContainer ? childrenOf(expr).flatMap(quantitiesOf) : bothSigns(expr);
}

/** Compares in doubles, with every letter at one arbitrary value. This guards against slips and proves nothing. */
class Comparer {
  readonly sample: Map<string, number>;

  constructor(
    letters: ReadonlySet<string>,
    private readonly mayRound: boolean,
  ) {
    this.sample = new Map([...letters].map((name, at) => [name, 7.31 + 1.173 * at]));
  }

  /** Whether `written` states `value`, perhaps rounded, as a percentage or in degrees. */
  states(written: Expr, value: Expr): boolean {
    const [inner] = written.kind === 'call' && ['percent', 'degrees'].includes(written.name) ? written.args : [];
    if (written.kind === 'neg' && written.arg.kind === 'call' && this.states(written.arg, { kind: 'neg', arg: value }))
      return true;
    const digits = (inner ?? written).kind === 'neg' ? childrenOf(inner ?? written)[0] : (inner ?? written);
    const places = digits?.kind === 'number' && this.mayRound ? (digits.text?.split('.')[1]?.length ?? 0) : undefined;
    const exact = approximate(value, this.sample);
    if (Number.isNaN(exact)) return plain(written) === plain(value);
    return [written, inner ?? written].some((form) => {
      const stated = approximate(form, this.sample);
      const unit = inner && form === written ? approximate({ ...written, args: [parse('1')] } as Expr) : 1;
      return (
        stated === exact ||
        Math.abs(stated - exact) <= 1e-11 * Math.abs(exact) + (places === undefined ? 0 : 0.5 * unit * 10 ** -places)
      );
    });
  }
}

/** The letters whose values the answer gives, in its order. */
function soughtIn({ form, body, unknowns }: Problem): readonly string[] {
  if (form !== 'find') return unknowns;
  const parts = body.kind === 'list' ? body.items : [body];
  return parts.every((part) => part.kind === 'symbol') ? parts.map(({ name }) => name) : [];
}

/** Two equations give one line if the gap between the sides of one is a fixed multiple of the other's. */
function isOtherLine(written: RelationNode, line: RelationNode, { sample }: Comparer): boolean {
  const gap = ({ sides: [left, right] }: RelationNode, at: ReadonlyMap<string, number>): number =>
    approximate(left as Expr, at) - approximate(right as Expr, at);
  const elsewhere = new Map([...sample].map(([name, value]) => [name, value * value]));
  const [here = 0, there = 0] = [sample, elsewhere].map((at) => gap(written, at) / gap(line, at));
  return (
    written.ops[0] !== '≈' &&
    ((written.ops[0] === '=') !== (line.ops[0] === '=') || Math.abs(here - there) > 1e-9 * Math.abs(here))
  );
}

/** "x ≠ 2" beside a simplified expression must name a value at which it or the problem is undefined. */
function isNeedless(exclusion: Expr, { form, body }: Problem, { values }: Reply, { sample }: Comparer): boolean {
  const [letter, value] = childrenOf(exclusion);
  if (form !== 'rewrite' || letter?.kind !== 'symbol' || !value) return false;
  const at = new Map([...sample, [letter.name, approximate(value, sample)]]);
  // Doubles give 0⁰ a value, and miss a divisor that is 0 only exactly.
  const isSure =
    literalValue(value)?.isInteger && !(at.get(letter.name) === 0 && contains(body, ({ kind }) => kind === 'power'));
  return Boolean(isSure) && [body, ...values].every((expr) => Math.abs(approximate(expr, at)) < 1e12);
}

/** A unit of length, area or volume in the text that stands in place of the answer's own. */
function otherUnit(text: string, unit: string | undefined): string | undefined {
  const unitsIn = (words: string): string[] => [...words.matchAll(METRIC)].map(([, found = '']) => found);
  const [[own], written] = [unitsIn(`1 ${raised(unit ?? '')}`), unitsIn(text)];
  return own && own === raised(unit ?? '') && !written.includes(own) ? written[0] : undefined;
}

/** A relation in the text must give its unknown the values, or the side of them, that the answer does. */
function misplaced(relation: Expr, problem: Problem, { kind, values }: Reply, comparer: Comparer): boolean {
  if (relation.kind !== 'relation') return false;
  const unknowns = soughtIn(problem);
  const [[op], [left, right]] = [relation.ops, relation.sides as [Expr, Expr]];
  if (values.every(isStatement)) {
    const [only] = values;
    if (kind === 'line' && values.length === 1 && only?.kind === 'relation' && symbolsOf(right).length > 0)
      return (
        symbolsOf(relation).every((name) => symbolsOf(only).includes(name)) && isOtherLine(relation, only, comparer)
      );
    const [unknown, another] = symbolsOf(relation);
    if (!unknown || another || !unknowns.includes(unknown)) return false;
    const edge = approximate(symbolsOf(left).length > 0 ? right : left);
    const probes = [-1, 0, 1].map((side) => new Map([[unknown, edge + side * 1e-6 * Math.max(1, Math.abs(edge))]]));
    const agrees = (line: Expr): boolean =>
      probes.every((probe) => approximate(line, probe) === approximate(relation, probe));
    return !Number.isNaN(edge) && op !== '≈' && !values.flatMap(linesOf).some(agrees);
  }
  const at = left.kind === 'symbol' ? unknowns.indexOf(left.name) : -1;
  if (at < 0 || op === '!=') return false;
  const own =
    unknowns.length === 1
      ? values
      : values.length === unknowns.length && (kind !== 'list' || problem.form === 'find') && values[at]?.kind !== 'list'
        ? [values[at] as Expr]
        : values;
  return (
    (op !== '=' && op !== '≈') ||
    !bothSigns(right).every((written) => own.flatMap(quantitiesOf).some((value) => comparer.states(written, value)))
  );
}

function wordsDisagree(text: string, { kind, values }: Reply): boolean {
  if (kind === 'none') return !DENIAL.test(text);
  if (kind === 'all') return !EVERYTHING.test(text) || /\bno solution/i.test(text);
  const [value] = values;
  const opening = /^\W*(yes|true|no|false)\b/i.exec(text)?.[1];
  const saysTrue = opening ? /yes|true/i.test(opening) : !DENIAL.test(text) && !text.includes('≠');
  return value?.kind === 'constant' && saysTrue !== (value.name === 'true');
}

/** Says how the text of an answer disagrees with its values, if it does. `asked` is the problem as written. */
export function textDisagreement(
  { text, unit }: Answer,
  reply: Reply,
  problem: Problem,
  asked: Expr,
): string | undefined {
  if (reply.kind === 'none' || reply.kind === 'all' || reply.kind === 'boolean') {
    return wordsDisagree(text, reply) ? 'It does not say what the values do.' : undefined;
  }
  if (NO_SOLUTION.test(text) && problem.form === 'solve') return 'It says that there is no solution.';
  const letters = new Set(symbolsOf(asked, ...reply.values));
  const comparer = new Comparer(
    letters,
    /≈|…|\.\.\.|\b(about|approx|roughly|nearest|rounded|d\.?p|decimal)/i.test(text),
  );
  const signed = inSigns(letters.has('m') ? text : raised(text), letters);
  const strangeUnit = otherUnit(signed, unit);
  if (strangeUnit) return `Its unit is ${unit}, not ${strangeUnit}.`;
  const subject = /^([A-Za-z]) ?[=<>≤≥]/.exec(signed)?.[1];
  if (subject && problem.form === 'solve' && !letters.has(subject)) return `The problem has no ${subject} in it.`;
  const fragments = fragmentsOf(withoutWords(signed, unit, letters), letters);
  const isExclusion = (line: Expr): boolean =>
    line.kind === 'relation' && line.ops[0] === '!=' && !reply.values.some(isStatement);
  const said = fragments.flatMap((fragment) => (isExclusion(fragment) ? [] : quantitiesOf(fragment)));
  const values = reply.values.flatMap(quantitiesOf);
  const isSaid = (value: Expr): boolean => said.some((written) => comparer.states(written, value));
  const isWholeSaid = (value: Expr): boolean =>
    quantitiesOf(value).every((part) => isSaid(part) || (isStatement(value) && part.kind === 'symbol'));
  const missing = reply.values.find((value) => !isWholeSaid(value));
  if (missing) return `It does not give ${pretty(missing)}.`;

  const context: Expr[] = [];
  for (const source of [asked, ...reply.values]) visit(source, (node) => context.push(node));
  const isAccountedFor = (written: Expr): boolean =>
    written.kind === 'symbol' ||
    Math.abs(approximate(written)) === Number.POSITIVE_INFINITY ||
    [...values, ...context].some((value) => comparer.states(written, value));
  const extra = said.find((written) => !isAccountedFor(written));
  if (extra) return `${pretty(extra)} is neither in the values nor in the problem.`;
  const wrong = fragments.flatMap(linksOf).find((line) => misplaced(line, problem, reply, comparer));
  if (wrong) return `The values do not say that ${pretty(wrong)}.`;
  if (problem.form === 'solve' && isOtherSet(signed, reply.values)) return 'It gives another set of numbers.';
  const needless = fragments.find((line) => isExclusion(line) && isNeedless(line, problem, reply, comparer));
  if (needless) return `Nothing in the problem asks for ${pretty(needless)}.`;
  const ordered = fragments.find(
    (fragment) =>
      (fragment.kind === 'list' || (fragment.kind === 'call' && fragment.name === 'ratio')) &&
      childrenOf(fragment).length === values.length,
  );
  const isOrdered = ['point', 'system', 'ratio'].includes(reply.kind);
  const isSwapped =
    isOrdered &&
    ordered &&
    fragments.length === 1 &&
    !childrenOf(ordered).every((written, at) => comparer.states(written, values[at] as Expr));
  return isSwapped ? 'Its values are in another order.' : undefined;
}
