import {
  bracketed,
  difference,
  equation,
  num,
  power,
  product,
  quotient,
  relation,
  sum,
  symbol,
} from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, substitute, symbolsOf, transform } from '../../../../expr/walk.js';
import { mapMaths, mathsIn } from '../../../problem/json.js';
import type { Ask, Fact, Quantity } from '../../../problem.js';
import type { Construction, Meaning, Scope, Want } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import { APPLY, compared, isAboutNumbers, ofAll, operation, reference, term } from './number-terms.js';

const LETTERS = ['x', 'y', 'z', 'w', 'v'];
const MEMBERS = LETTERS.map(symbol);

/** So many numbers, each a step more than the one before if there is a step. */
const inSteps = (size: number, step: number | undefined, values: Quantity['values']) => ({
  quantities: LETTERS.slice(0, size).map(
    (name, at): Quantity => ({ name, label: `#${at + 1}`, measure: 'count', values }),
  ),
  facts: MEMBERS.slice(1, step ? size : 0).map(
    (left, at): Fact => ({ kind: 'compare', left, right: symbol('x'), plus: num((at + 1) * (step ?? 0)) }),
  ),
});

/** "Three consecutive odd integers": its members, and how each follows from the first. */
const group: Parser<Meaning> =
  say`[the] ${count} ${maybe(say`consecutive|successive`)} ${maybe(say`positive|natural|whole`)} ${maybe(say`consecutive`)} ${maybe(lexicon({ odd: 'odd', even: 'even' }))} ${maybe(say`positive|natural|whole`)} number~|integer~`.as(
    (size, early, isPositive, late, parity, isAlsoPositive) => {
      const positive = isPositive ?? isAlsoPositive;
      if (size < 2 || size > LETTERS.length || (parity && !early && !late)) return undefined;
      const isRun = early !== undefined || late !== undefined;
      const values = parity ?? (isRun ? (positive ? 'whole' : 'integer') : undefined);
      const { quantities, facts: steps } = inSteps(
        size,
        isRun ? (parity ? 2 : 1) : undefined,
        positive && !isRun ? 'positive' : values,
      );
      const least: Fact[] =
        positive && parity ? [{ kind: 'relation', holds: relation(symbol('x'), '>=', num(0)) }] : [];
      return { quantities, facts: [...steps, ...least] };
    },
  );

const is = lexicon<Comparison>({
  '=': '[,] (is|was [equal to] [:] | equals [to] | equal to | will be | gives|makes|yields|becomes | results in | is the same as)',
});
const bound = lexicon<Comparison>({
  '<=': '(at most | no more than)',
  '>=': '(at least | no less than)',
  '<': 'less than',
  '>': 'greater|more than',
});

function saying(left: Expr, right: Expr, said: Meaning = {}): Meaning | undefined {
  let more = said;
  const holds = transform(equation(left, right), (node) => {
    if (node.kind !== 'call' || !node.name.startsWith('of_run_')) return node;
    const [values, size] = [
      node.name.slice('of_run_'.length) as 'odd' | 'even' | 'integer',
      approximate(node.args[1] as Expr),
    ];
    more = { ...more, ...inSteps(size, values === 'integer' ? 1 : 2, values) };
    return node.args[0] as Expr;
  });
  return isAboutNumbers(holds) ? { ...more, facts: [...(more.facts ?? []), { kind: 'relation', holds }] } : undefined;
}

type Change = (value: Expr) => Expr;

/** What the last change led to. */
const SO_FAR = '(it | this | that | the|this|that|my result|answer|sum|product|total|difference|quotient)';
const soFar = words(`[${SO_FAR}]`);
const [toIt, fromIt] = [words(`[to ${SO_FAR}]`), words(`[from ${SO_FAR}]`)];
const applying =
  (name: keyof typeof APPLY, by: Expr): Change =>
  (value) =>
    APPLY[name](value, by);
const passive = lexicon({
  plus: 'increased by',
  minus: 'decreased|reduced|diminished by',
  times: 'multiplied by',
  over: 'divided by',
});
const SCALINGS = {
  double: applying('times', num(2)),
  triple: applying('times', num(3)),
  halve: applying('over', num(2)),
};

/** One thing done to what has been reached so far, by someone or in the passive. */
const change: Parser<Change> = anyOf(
  say`add~|added|plus ${number} ${toIt}`.as((by) => applying('plus', by)),
  say`(subtract~|subtracted|minus | take~|took [away]) ${number} [away] ${fromIt}`.as((by) => applying('minus', by)),
  say`${lexicon({
    times: 'multiply|multiplies|multiplied',
    over: 'divide~|divided',
    plus: 'increase~|increased',
    minus: 'decrease~|decreased|reduce~|reduced|diminished',
  })} ${soFar} by ${number}`.as((name, _, by) => applying(name, by)),
  say`${lexicon({ double: 'double~|doubled', triple: 'triple~|tripled|treble~|trebled', halve: 'halve~|halved' })} ${soFar}`.as(
    (name) => SCALINGS[name],
  ),
  say`${words(`${SO_FAR} is [then]`)} ${passive} ${number}`.as((_, name, by) => applying(name, by)),
  say`${number} is [then] added ${toIt}`.as((by) => applying('plus', by)),
  say`${number} is [then] (subtracted | taken [away]) ${fromIt}`.as((by) => applying('minus', by)),
);
const joint = say`[,|.|;] [and] [then] [i|you|we|he|she] [then]`;
const outcome = say`[,|.] [and] [then] (the|my|his|her [final] answer|result|sum|total|difference|product|quotient [obtained] is|was|equals|becomes [equal to | the same as] | the|my answer|result|sum will be | i|you|we|he|she [will] get~|got|obtain~ | to get | it gives|becomes|equals|is)`;

/** The first thing done to a number, which names it. */
const opening: Parser<Expr> = anyOf(
  say`${term} is ${change}`.as((value, next) => next(value)),
  say`${term} is added to ${term}`.as((extra, base) => sum(base, extra)),
  say`${term} is (subtracted | taken [away]) from ${term}`.as((less, base) => APPLY.minus(base, less)),
  say`[i|you|we|he|she] add~|added ${term} to ${term}`.as((extra, base) => sum(base, extra)),
  say`[i|you|we|he|she] (subtract~|subtracted | take~ [away]) ${term} [away] from ${term}`.as((less, base) =>
    APPLY.minus(base, less),
  ),
  say`[i|you|we|he|she] ${lexicon({ times: 'multiply|multiplies', over: 'divide~', plus: 'increase~', minus: 'decrease~' })} ${term} by ${number}`.as(
    (name, value, by) => APPLY[name](value, by),
  ),
  say`[i|you|we|he|she] ${lexicon({ double: 'double~', triple: 'triple~', halve: 'halve~' })} ${reference}`.as(
    (name, value) => SCALINGS[name](value),
  ),
);
/** "Adding 12 to a number", as the subject of "gives". */
const doing: Parser<Expr> = anyOf(
  say`adding ${term} to ${term}`.as((extra, base) => sum(base, extra)),
  say`(subtracting | taking [away]) ${term} [away] from ${term}`.as((less, base) => APPLY.minus(base, less)),
  say`${lexicon({ times: 'multiplying', over: 'dividing', plus: 'increasing', minus: 'decreasing' })} ${term} by ${number}`.as(
    (name, value, by) => APPLY[name](value, by),
  ),
);
const after = (start: Expr, changes: readonly Change[] = []): Expr =>
  changes.reduce((value, next) => next(value), start);
const thinker = anyOf(
  say`[i|you]`,
  token(({ kind, written }) => (kind === 'word' && /^[A-Z]/.test(written)) || undefined),
);

const inRatio = (members: Meaning, terms: readonly Expr[]): Meaning | undefined =>
  terms.length === members.quantities?.length
    ? { ...members, facts: [{ kind: 'ratio', parts: MEMBERS.slice(0, terms.length), terms }] }
    : undefined;

/** With the placeholders of the words as letters, and each operation on all the numbers written out. */
function spelledOut<Value>(value: Value, size: number, isRising: boolean): Value {
  const [low, high] = isRising ? [MEMBERS[0], MEMBERS[size - 1]] : [MEMBERS[1], MEMBERS[0]];
  return mapMaths(value, (maths) =>
    transform(maths, (node) => {
      if (node.kind === 'symbol') return { a: high, b: low, m: MEMBERS[1] }[node.name] ?? node;
      if (node.kind !== 'call' || !node.name.startsWith('all_')) return node;
      const [exponent] = node.args as [Expr];
      const all = MEMBERS.slice(0, size).map((each) => (approximate(exponent) === 1 ? each : power(each, exponent)));
      if (node.name === 'all_mean') return quotient(bracketed(sum(...all)), num(size));
      return node.name === 'all_sum'
        ? sum(...all)
        : node.name === 'all_product'
          ? product(...all)
          : difference(all[Number(isRising)] as Expr, all[Number(!isRising)] as Expr);
    }),
  ) as Value;
}

function finding(asked: readonly Expr[] | 'all'): Want {
  const ask = ({ facts, quantities: said }: Scope): Ask | undefined => {
    const quantities = [...new Map(said.toReversed().map((each) => [each.name, each])).values()].sort(
      (a, b) => LETTERS.indexOf(a.name) - LETTERS.indexOf(b.name),
    );
    // Digits and the parts of a fraction have askers of their own.
    if (quantities.some(({ measure }) => !measure)) return undefined;
    const written = mathsIn([facts, asked]);
    const named = symbolsOf(...written);
    const isRun =
      quantities.some(({ values }) => values && values !== 'positive') ||
      facts.some((fact) => fact.kind === 'compare' && quantities.length > 2);
    const size = Math.max(quantities.length, named.includes('z') ? 3 : named.some((name) => name !== 'x') ? 2 : 1);
    const uses = (name: string): boolean =>
      written.some((each) => contains(each, (node) => node.kind === 'call' && node.name === name));
    const bySize = named.includes('a') || named.includes('b');
    const hasNegative = written.some((each) => contains(each, ({ kind }) => kind === 'neg'));
    const isRisingRatio = facts.some(
      (fact) => fact.kind === 'ratio' && approximate(fact.terms[0] as Expr) < approximate(fact.terms[1] as Expr),
    );
    // A difference does not say which number is the larger, so no other fact may depend on that.
    const isFirstSmaller = facts.some(
      (fact) =>
        (fact.kind === 'compare' &&
          (approximate(fact.times ?? num(1)) < 1 || (!fact.times && fact.plus?.kind === 'neg'))) ||
        (fact.kind === 'relation' &&
          /^[xy]$/.test(print(childrenOf(fact.holds)[0] as Expr)) &&
          symbolsOf(fact.holds).length === 1),
    );
    if (written.some((each) => contains(each, (node) => node.kind === 'call' && node.name.startsWith('of_run_'))))
      return undefined;
    if (
      facts.length === 0 ||
      named.some((name) => !/^[xyzwvabm]$/.test(name)) ||
      (size === 1 && uses('all_sum')) ||
      (uses('all_mean') && (size === 1 || facts.length < size)) ||
      (named.includes('m') && (!isRun || size !== 3))
    )
      return undefined;
    if (
      (uses('all_difference') && (size !== 2 || isRun || isFirstSmaller || (isRisingRatio && hasNegative))) ||
      (bySize && !isRun && size !== 2)
    )
      return undefined;
    const isRising =
      isRun ||
      isRisingRatio ||
      (isFirstSmaller && facts.some(({ kind }) => kind === 'compare')) ||
      (isFirstSmaller && !symbolsOf(...mathsIn(facts)).some((name) => name === 'a' || name === 'b'));
    const order: Fact[] =
      bySize && !isRun ? [{ kind: 'relation', holds: relation(symbol('x'), isRising ? '<' : '>', symbol('y')) }] : [];
    const described = LETTERS.slice(0, size).map(
      (name, at): Quantity => quantities[at] ?? { name, label: size === 1 ? '' : `#${at + 1}`, measure: 'count' },
    );
    const asTotal = (fact: Fact): Fact => {
      const [left, whole] = fact.kind === 'relation' ? childrenOf(fact.holds) : [];
      return left?.kind === 'sum' && whole && left.terms.every(({ kind }) => kind === 'symbol')
        ? { kind: 'total', parts: left.terms, whole, span: fact.span }
        : fact;
    };
    const measures = asked === 'all' ? MEMBERS.slice(0, size) : spelledOut(asked, size, isRising);
    return {
      kind: 'find',
      measures,
      quantities: described,
      facts: [...spelledOut(facts, size, isRising).map(asTotal), ...order],
    };
  };
  return { id: 'find-numbers', uses: ['facts'], ask };
}

const find = say`[(write|form|set [up]) an equation and [then]] (find [out] | determine | work out | calculate | what is|are|was|were|'s) [the value~ of]`;

/** Stories about numbers that are nothing but numbers. */
export const numberClauses = (): Construction[] => [
  say`${term} ${is} ${term}`.as((left, _, right) =>
    left.kind === 'symbol' &&
    right.kind !== 'number' &&
    right.kind !== 'neg' &&
    symbolsOf(right).length === 1 &&
    symbolsOf(right)[0] !== left.name
      ? undefined
      : saying(left, right),
  ),
  say`${term} is ${bound} ${term}`.as((left, op, right) => {
    const statement = substitute(relation(left, op, right), new Map([['x', symbol('n')]]));
    return symbolsOf(statement).join() === 'n' ? { maths: [statement] } : undefined;
  }),
  compared(reference).map((sides) => ({ facts: [{ kind: 'compare', ...sides }] })),
  say`${doing} ${is} ${term}`.as((left, _, right) => saying(left, right)),
  say`the average|mean of ${group} ${is} ${number}`.as((members, _, mean) => saying(ofAll('mean'), mean, members)),
  say`the sum of ${count} consecutive|successive multiples of ${count} ${is} ${number}`.as((size, step, _, total) =>
    // The first is a multiple only if the total fits.
    size < 2 || size > LETTERS.length || (approximate(total) / step - (size * (size - 1)) / 2) % size !== 0
      ? undefined
      : saying(ofAll('sum'), total, inSteps(size, step, 'integer')),
  ),
  say`${find} a|the number (such that | so that | if) ${term} ${is} ${term}`.as((_, left, __, right) => ({
    ...saying(left, right),
    wants: [finding('all')],
  })),
  say`${find} a|the number whose ${number.where(({ kind }) => kind === 'quotient')} [part] ${is} ${number}`.as(
    (_, part, __, end) => ({ ...saying(product(part, symbol('x')), end), wants: [finding('all')] }),
  ),
  say`if|when ${number} is ${lexicon({ plus: 'added to', minus: 'subtracted from' })} (each|both [number~ | of them | of the numbers]) [,] [then] the|their [new] ratio becomes|is ${number} :|to ${number}`.as(
    (by, name, first, second) => {
      const [x, y] = MEMBERS.map((each) => bracketed(APPLY[name](each, by))) as [Expr, Expr];
      return saying(product(second, x), product(first, y));
    },
  ),
  say`[if|when] ${opening} ${outcome} when|if ${opening}`.as((left, _, right) => saying(left, right)),
  say`${thinker} [am|is|'m] (think~|thinking|thought of) a number`.means({}),
  say`[the] ${operation} of|between ${maybe(say`the squares of`)} ${group} ${is} ${term}`.as(
    (name, squared, members, _, value) => ({
      ...saying(ofAll(name, squared ? 2 : 1), value, members),
      ...(name === 'difference' && { conventions: [{ id: 'difference-in-order' }] }),
    }),
  ),
  say`${group} (add [up] to | sum [up] to | total | have a sum|total of) ${number}`.as((members, total) =>
    saying(ofAll('sum'), total, members),
  ),
  say`${anyOf(group, say`they`.means({}))} differ by ${number}`.as((members, gap) =>
    saying(ofAll('difference'), gap, members),
  ),
  say`${group} have a ${lexicon({ product: 'product', difference: 'difference' })} of ${number}`.as(
    (members, name, value) => saying(ofAll(name), value, members),
  ),
  say`the squares of ${group} (add [up] to | sum to | total) ${number}`.as((members, total) =>
    saying(ofAll('sum', 2), total, members),
  ),
  say`what [number] should|must be ${lexicon({ plus: 'added to', minus: 'subtracted from' })} ${number} to get|make|obtain ${number}`.as(
    (name, start, end) => ({
      ...saying(APPLY[name](start, symbol('x')), end),
      wants: [finding('all')],
    }),
  ),
  say`what number [when] ${lexicon({ plus: 'added to | increased by', times: 'multiplied by', over: 'divided by', minus: 'decreased by' })} ${number} ${is} ${number}`.as(
    (name, by, _, end) => ({ ...saying(APPLY[name](symbol('x'), by), end), wants: [finding('all')] }),
  ),
  say`${find} ${group} (such that | so that | if) ${term} ${is} ${term}`.as((_, members, left, __, right) => ({
    ...saying(left, right, members),
    wants: [finding('all')],
  })),
  say`(divide|split|separate) ${number} into two parts [,] ${anyOf<Fact>(
    say`so|such that ${compared(reference)}`.as((sides) => ({ kind: 'compare', ...sides })),
    say`in the ratio [of] ${number} :|to ${number}`.as((a, b) => ({
      kind: 'ratio',
      parts: MEMBERS.slice(0, 2),
      terms: [a, b],
    })),
  )}`.as((whole, link) => ({
    facts: [{ kind: 'total', parts: MEMBERS.slice(0, 2), whole }, link],
    wants: [finding('all')],
  })),
  say`${reference} [,] when divided by ${number} [,] gives|leaves|has [a] quotient [of] ${number} and [a] remainder [of] ${number}`.as(
    (whole, by, times, over) =>
      approximate(over) < approximate(by) ? saying(whole, sum(product(by, times), over)) : undefined,
  ),
  say`(there are | i have | i am thinking of) ${group}`.as((members) => members),
  say`(they (add [up] to | sum to | total) | when [they are] added [together] [,] (the total|sum|result is | they make|equal|give)) ${number}`.as(
    (total) => saying(ofAll('sum'), total),
  ),
  say`${group} have a ${operation} of ${number} and a ${operation} of ${number}`.as((members, first, a, second, b) => ({
    ...members,
    facts: [
      ...(members.facts ?? []),
      ...[equation(ofAll(first), a), equation(ofAll(second), b)].map((holds): Fact => ({ kind: 'relation', holds })),
    ],
  })),
  say`${term} (exceeds | is more|greater|larger than) ${term} by ${number}`.as((left, right, plus) =>
    left.kind === 'symbol' && right.kind === 'symbol' ? undefined : saying(left, sum(right, plus)),
  ),
  say`${term} is less|smaller than ${term} by ${number}`.as((left, right, gap) =>
    left.kind === 'symbol' && right.kind === 'symbol' ? undefined : saying(left, difference(right, gap)),
  ),
  say`[if|when] ${opening} ${maybe(say`${joint} ${several(change, joint)}`)} ${outcome} ${term}`.as(
    (start, more, _, result) => saying(after(start, more?.[1]), result),
  ),
  say`a number [,] ${several(change, say`[,] and [then]`)} ${is} ${term}`.as((changes, _, result) =>
    changes.length > 1 ? saying(after(symbol('x'), changes), result) : undefined,
  ),
  say`the ratio of|between ${group} is ${several(number, say`:|to`)}`.as(inRatio),
  say`${group} are in [the|a] ratio [of] ${several(number, say`:|to`)}`.as(inRatio),
  say`${find} ${group} (whose | that have a | with a | such that their) ${operation} is|of ${number} ${maybe(say`and (whose|their|a) ${operation} is|of ${number}`)}`.as(
    (_, members, name, value, more) => ({
      ...(more
        ? saying(ofAll(more[0]), more[1], saying(ofAll(name), value, members))
        : saying(ofAll(name), value, members)),
      wants: [finding('all')],
    }),
  ),
  say`${thinker} [am|is|'m] (think~|thinking|thought of | pick~|picked|choose~|chose) a number ${joint} ${several(change, joint)} ${outcome} ${number}`.as(
    (_, __, changes, ___, result) => ({ ...saying(after(symbol('x'), changes), result), wants: [finding('all')] }),
  ),
  say`${find} ([the|my|his|her|both|these|those|all|each|this|that] [of] [the] [two|three|four|five] [original|required] [consecutive] [odd|even] number~|integer~|multiples | them | they | it | both | all three|four) [i|he|she thought of]`.means(
    { wants: [finding('all')] },
  ),
  say`what number ${anyOf(say`did|do|am|is|was ${anyOf(thinker, say`he|she`)} (think|thinking of | start with | pick|choose)`, say`is it`)}`.means(
    { wants: [finding('all')] },
  ),
  say`what number is ${term.where((value) => !isAboutNumbers(value) && childrenOf(value).length > 1 && value.kind !== 'quotient')}`.as(
    (value, { input }) => (input.has('%', 'percent') ? undefined : { maths: [value] }),
  ),
  say`${find} ${several(term.where(isAboutNumbers), say`and`)}`.as((_, asked) =>
    asked.length === 1 && symbolsOf(...asked).join() === 'x' && asked[0]?.kind === 'symbol'
      ? undefined
      : { wants: [finding(asked)] },
  ),
];
