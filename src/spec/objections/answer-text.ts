import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr, RelationNode } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf, visit } from '../../expr/walk.js';
import type { Reply } from '../obligations/answer.js';
import { solutionsOf } from '../obligations/answer.js';
import type { Problem } from '../problem.js';
import type { Answer } from '../schema.js';
import { bothSigns, isStatement, linesOf, linksOf } from '../statements.js';
import { Comparer, signsCounted, unitFault } from './answer-amounts.js';
import { fragmentsOf, groupsIn, inSigns, listedBeside, raised, withoutWords } from './answer-fragments.js';
import { isOtherSet } from './answer-sets.js';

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

/** The letters whose values the answer gives, in its order. */
function soughtIn({ form, body, unknowns }: Problem): readonly string[] {
  if (form !== 'find') return unknowns;
  const parts = body.kind === 'list' ? body.items : [body];
  return parts.every((part) => part.kind === 'symbol') ? parts.map(({ name }) => name) : [];
}

/** Two comparisons say the same if the gap between the sides of one is a fixed multiple of the other's. */
function isSameLine(written: RelationNode, line: RelationNode, { samples }: Comparer): boolean {
  const gap = ({ sides: [left, right] }: RelationNode, at: ReadonlyMap<string, number>): number =>
    approximate(left as Expr, at) - approximate(right as Expr, at);
  const [ratio = 1, ...others] = samples.map((at) => gap(written, at) / gap(line, at)).filter(Number.isFinite);
  const [op = '='] = written.ops;
  const turned = ratio < 0 ? op.replace(/[<>]/, (sign) => (sign === '<' ? '>' : '<')) : op;
  return (
    op === '≈' || (turned === line.ops[0] && others.every((other) => Math.abs(ratio - other) <= 1e-9 * Math.abs(ratio)))
  );
}

/** "x ≠ 2" beside a simplified expression must name a value at which it or the problem is undefined. */
function isNeedless(
  exclusion: Expr,
  { form, body }: Problem,
  { values }: Reply,
  { samples: [sample] }: Comparer,
): boolean {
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
    const links = values
      .flatMap(linesOf)
      .filter((line): line is RelationNode => line.kind === 'relation' && line.ops.length === 1);
    const letters = symbolsOf(...values);
    if (symbolsOf(relation).length > 1 || (kind === 'line' && symbolsOf(right).length > 0))
      return (
        symbolsOf(relation).every((name) => letters.includes(name)) &&
        !links.some((line) => isSameLine(relation, line, comparer))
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

/** Says how the text of an answer disagrees with its values, if it does. `asked` is the problem as written, and `story` its words. */
export function textDisagreement(
  { text, unit }: Answer,
  reply: Reply,
  problem: Problem,
  asked: Expr,
  story = '',
): string | undefined {
  if (reply.kind === 'none' || reply.kind === 'all' || reply.kind === 'boolean') {
    return wordsDisagree(text, reply) ? 'It does not say what the values do.' : undefined;
  }
  if (NO_SOLUTION.test(text) && problem.form === 'solve') return 'It says that there is no solution.';
  const letters = new Set(symbolsOf(asked, ...reply.values));
  const mayRound = /≈|…|\.\.\.|\b(about|approx|roughly|nearest|rounded|d\.?p|decimal)/i.test(text);
  const counted = signsCounted(asked, reply.values, unit);
  const comparer = new Comparer(letters, mayRound, counted);
  const strayUnit = unitFault(unit, counted);
  if (strayUnit) return strayUnit;
  const signed = inSigns(letters.has('m') ? text : raised(text), letters).replace(/((?:\d+ )?\d+\/\d+) ?%/g, '($1)%');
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

  const context = fragmentsOf(story.replace(/(?<=\d),(?=\d{3})/g, ''), letters, [/[^\d./]+|\.(?!\d)/]);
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
  const listed = listedBeside(signed, unit, letters).find(
    (item) => !values.some((value) => comparer.states(item, value)),
  );
  if (listed) return `It lists ${pretty(listed)} with the values.`;
  const solutions = problem.form === 'solve' ? solutionsOf(reply, problem.unknowns) : undefined;
  const isOrdered = ['point', 'system', 'ratio'].includes(reply.kind) && fragments.length === 1;
  const groups = solutions?.[0]?.[1] ? solutions : isOrdered ? [values] : [];
  const isOne = (group: readonly Expr[]): boolean =>
    groups.some((solution) => group.every((written, at) => comparer.states(written, solution[at] as Expr)));
  const swapped =
    groups[0] &&
    groupsIn(fragments, problem.unknowns).find((group) => group.length === groups[0]?.length && !isOne(group));
  return swapped
    ? `Its values are in another order: ${swapped.map(pretty).join(', ')} do not go together so.`
    : undefined;
}
