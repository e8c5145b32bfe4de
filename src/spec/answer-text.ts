import { functionNamed, GREEK } from '../expr/functions.js';
import { approximate } from '../expr/numeric.js';
import { ExpressionError, parse } from '../expr/parse.js';
import { plain, pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, symbolsOf, visit } from '../expr/walk.js';
import type { Reply } from './answer.js';
import type { Problem } from './problem.js';
import type { Answer } from './schema.js';
import { bothSigns, isStatement, linesOf, linksOf } from './statements.js';

const BREAK = '\n';
const SMALL_WORDS = /^(or|and|is|to|of|at|so|no|by|as|on|in|if|it|per|are|the|for|all|any|not)$/i;
const DENIAL =
  /\b(no|not|none|never|false|undefined|extraneous|rejected|impossible|inconsistent|cannot|empty|nothing|contradiction|unsolvable)\b|∅|\{\s*\}|n't/i;
const EVERYTHING = /\b(all|every|any|always|infinitely|identity)\b|ℝ|∞/i;

const NO_SOLUTION = /^\W*(there (is|are) )?no (real )?(solution|root)s?\b/i;
const REJECTED =
  /(?:[a-z] ?= ?)?[-−]?[\d./√]{1,40} (?:is (?:extraneous|rejected|not a solution)|does not (?:work|fit))/gi;
const COMPARISONS = Object.entries({
  '≤': '(?:less|smaller) than or equal to|at most',
  '≥': '(?:greater|more|larger|bigger) than or equal to|at least',
  '<': '(?:less|smaller) than',
  '>': '(?:greater|more|larger|bigger) than',
  '≠': 'not(?: equal to)?',
});

/** The text with typeset maths, and comparisons in words, as signs. Candidates that it turns down are left out. */
function inSigns(text: string, letters: ReadonlySet<string>): string {
  const typeset = (found: string, source: string): string => {
    try {
      return pretty(parse(source, { known: letters }));
    } catch (error) {
      if (error instanceof ExpressionError) return found;
      throw error;
    }
  };
  return COMPARISONS.reduce(
    (all, [sign, words]) => all.replace(new RegExp(`(?<=\\b[a-z]) is (?:${words}) (?=[-−\\d√])`, 'g'), ` ${sign} `),
    text.replace(/\$([^$\\]{0,200}\\[^$]{1,500})\$/g, typeset).replace(REJECTED, BREAK),
  );
}

/** The text with its words and units turned into breaks, so that only maths is left. */
function withoutWords(text: string, unit: string | undefined, letters: ReadonlySet<string>): string {
  // "at" is a word in "6 at most", but a product in "v − at".
  const isOperand = (run: string, at: number, whole: string): boolean =>
    /[-−+=×·/(√]\s?$|\d$/.test(whole.slice(Math.max(0, at - 2), at)) ||
    /^(\s?[+=×·/)]|\s[-−]\s|[²³^]|$)/.test(whole.slice(at + run.length));
  const isMaths = (run: string, at: number, whole: string): boolean =>
    (!SMALL_WORDS.test(run) || isOperand(run, at, whole)) &&
    (letters.has(run) ||
      letters.has(/^.\d+/.exec(whole.slice(at))?.[0] ?? '') ||
      GREEK.has(run) ||
      functionNamed(run) === run ||
      (run.match(/.(?:_\w+)?/g) ?? []).every((letter) => letters.has(letter)));
  const unitless = unit && /^[A-Za-z]/.test(unit) ? text.replaceAll(` ${unit}`, BREAK) : text;
  const spelled = (_: string, letter: string, small: string): string => {
    const subscript = small.normalize('NFKC');
    return `${letter}${letters.has(letter + subscript) ? '' : '_'}${subscript} `;
  };
  return unitless
    .replace(/([A-Za-z])([₀-₉ₐ-ₜᵢ-ᵥ]+)/g, spelled)
    .replace(
      /\((?:to |correct to )?(?:the nearest [\w .]+|\d+ (?:d\.?p\.?|s\.?f\.?|decimal places?|significant figures?))\)|to \d+ (?:d\.?p|s\.?f|decimal|significant)/gi,
      BREAK,
    )
    .replace(/\b(\d+)(?:st|nd|rd|th)\b|[$£€¥]/g, ' ')
    .replace(/(?<![\d.,(])\d{1,3}(?:,\d{3})+(?!\d)/g, (digits) => digits.replaceAll(',', ''))
    .replace(/([A-Za-z]+(?:_\w+)?)([²³](?!\S))?/g, (found, run: string, _, at: number, whole: string) =>
      isMaths(run, at, whole) ? found : BREAK,
    )
    .replace(/[;!?∪]|:(?!\s*[\d(√])|\.(?!\d)/g, BREAK);
}

/** The pieces of maths in a text. Where a piece cannot be read whole, it is cut at its commas, then into numbers. */
function fragmentsOf(text: string, known: ReadonlySet<string>, cuts = [/\n/, /,| [([]|[)\]] /, /[^\d./−-]+/]): Expr[] {
  const [cut, ...finer] = cuts;
  return (cut ? text.split(cut) : []).flatMap((piece) => {
    const source = piece.replace(/^[\s,:=≈/)]+|[\s,:=≈/(-]+$/g, '');
    if (!/[\dπ¼-¾⅐-⅞A-Za-z]/.test(source)) return [];
    try {
      return [parse(source, { known })];
    } catch (error) {
      if (error instanceof ExpressionError) return fragmentsOf(source, known, finer);
      throw error;
    }
  });
}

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

/** A relation in the text must give its unknown the values, or the side of them, that the answer does. */
function misplaced(relation: Expr, { unknowns }: Problem, { kind, values }: Reply, comparer: Comparer): boolean {
  if (relation.kind !== 'relation') return false;
  const [[op], [left, right]] = [relation.ops, relation.sides as [Expr, Expr]];
  if (values.every(isStatement)) {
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
      : values.length === unknowns.length && kind !== 'list' && values[at]?.kind !== 'list'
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
  const fragments = fragmentsOf(withoutWords(inSigns(text, letters), unit, letters), letters);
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
