import { difference, equation, num, power, product, relation, sum, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, substitute, symbolsOf, transform } from '../../../../expr/walk.js';
import { mapMaths, mathsIn } from '../../../problem/json.js';
import type { Ask, Fact, Quantity } from '../../../problem.js';
import { comparison } from '../../comparisons.js';
import type { Construction, Meaning, Scope, Want } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, maybe, type Parser, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { APPLY, isAboutNumbers, ofAll, operation, reference, term } from './number-terms.js';

const LETTERS = ['x', 'y', 'z', 'w', 'v'];
const MEMBERS = LETTERS.map(symbol);

/** "Three consecutive odd integers": its members, and how each follows from the first. */
const group: Parser<Meaning> =
  say`[the] ${count} ${maybe(say`consecutive|successive`)} ${maybe(say`positive|natural|whole`)} ${maybe(say`consecutive`)} ${maybe(lexicon({ odd: 'odd', even: 'even' }))} number~|integer~`.as(
    (size, early, positive, late, parity) => {
      if (size < 2 || size > LETTERS.length || (parity && !early && !late)) return undefined;
      const isRun = early !== undefined || late !== undefined;
      const values = parity ?? (isRun ? 'integer' : undefined);
      const quantities = LETTERS.slice(0, size).map(
        (name, at): Quantity => ({
          name,
          label: `#${at + 1}`,
          measure: 'count',
          values: positive && !parity ? 'positive' : values,
        }),
      );
      const steps = MEMBERS.slice(1, isRun ? size : 0).map(
        (left, at): Fact => ({ kind: 'compare', left, right: symbol('x'), plus: num((at + 1) * (parity ? 2 : 1)) }),
      );
      return positive && parity ? undefined : { quantities, facts: steps };
    },
  );

const is = lexicon<Comparison>({ '=': '[,] (is [equal to] [:] | equals | was | gives | is the same as)' });
const bound = lexicon<Comparison>({
  '<=': '(at most | no more than)',
  '>=': '(at least | no less than)',
  '<': 'less than',
  '>': 'greater|more than',
});
const saying = (left: Expr, right: Expr, more: Meaning = {}): Meaning | undefined =>
  isAboutNumbers(left) || isAboutNumbers(right)
    ? { ...more, facts: [...(more.facts ?? []), { kind: 'relation', holds: equation(left, right) }] }
    : undefined;

const change = anyOf(
  say`(add | plus) ${number} [to it]`.as((by) => (value: Expr) => APPLY.plus(value, by)),
  say`(subtract | take away | take) ${number} [from it]`.as((by) => (value: Expr) => APPLY.minus(value, by)),
  say`multiply [it | the result | the answer] by ${number}`.as((by) => (value: Expr) => APPLY.times(value, by)),
  say`divide [it | the result | the answer] by ${number}`.as((by) => (value: Expr) => APPLY.over(value, by)),
  say`double [it | the result]`.means((value: Expr) => APPLY.times(value, num(2))),
  say`triple|treble [it | the result]`.means((value: Expr) => APPLY.times(value, num(3))),
  say`halve [it | the result]`.means((value: Expr) => APPLY.over(value, num(2))),
);
const joint = say`[,|.] [and] [then] [i] [then]`;
const outcome = say`[,|.] [and] (the|my answer|result|sum is|was | i get|got | you get | to get | it gives)`;
const passive = lexicon({ plus: 'increased by', minus: 'decreased by', times: 'multiplied by', over: 'divided by' });

const done = anyOf(
  say`${passive} ${number}`.as((name, by) => (value: Expr) => APPLY[name](value, by)),
  say`${number} is added [to it | to the result | to the product]`.as((by) => (value: Expr) => APPLY.plus(value, by)),
  say`${number} is subtracted [from it | from the result | from the product]`.as(
    (by) => (value: Expr) => APPLY.minus(value, by),
  ),
  say`doubled`.means((value: Expr) => APPLY.times(value, num(2))),
  say`tripled|trebled`.means((value: Expr) => APPLY.times(value, num(3))),
  say`halved`.means((value: Expr) => APPLY.over(value, num(2))),
);

const inRatio = (members: Meaning, terms: readonly Expr[]): Meaning | undefined =>
  terms.length === members.quantities?.length
    ? { ...members, facts: [{ kind: 'ratio', parts: MEMBERS.slice(0, terms.length), terms }] }
    : undefined;

/** With the placeholders of the words as letters, and each operation on all the numbers written out. */
function spelledOut<Value>(value: Value, size: number, isRun: boolean): Value {
  const [low, high] = isRun ? [MEMBERS[0], MEMBERS[size - 1]] : [MEMBERS[1], MEMBERS[0]];
  return mapMaths(value, (maths) =>
    transform(maths, (node) => {
      if (node.kind === 'symbol') return (node.name === 'a' ? high : node.name === 'b' ? low : node) as Expr;
      if (node.kind !== 'call' || !node.name.startsWith('all_')) return node;
      const [exponent] = node.args as [Expr];
      const all = MEMBERS.slice(0, size).map((each) => (approximate(exponent) === 1 ? each : power(each, exponent)));
      return node.name === 'all_sum'
        ? sum(...all)
        : node.name === 'all_product'
          ? product(...all)
          : difference(all[0] as Expr, all[1] as Expr);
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
    // A difference does not say which number is the larger, so no other fact may depend on that.
    const isFirstSmaller = facts.some(
      (fact) =>
        (fact.kind === 'compare' && approximate(fact.times ?? num(1)) < 1) ||
        (fact.kind === 'relation' &&
          /^[xy]$/.test(print(childrenOf(fact.holds)[0] as Expr)) &&
          symbolsOf(fact.holds).length === 1),
    );
    if (facts.length === 0 || named.some((name) => !/^[xyzwvab]$/.test(name)) || (size === 1 && uses('all_sum')))
      return undefined;
    if ((uses('all_difference') && (size !== 2 || isRun || isFirstSmaller)) || (bySize && !isRun && size !== 2))
      return undefined;
    const order: Fact[] =
      bySize && !isRun ? [{ kind: 'relation', holds: relation(symbol('x'), '>', symbol('y')) }] : [];
    const described = LETTERS.slice(0, size).map(
      (name, at): Quantity => quantities[at] ?? { name, label: size === 1 ? '' : `#${at + 1}`, measure: 'count' },
    );
    const asTotal = (fact: Fact): Fact => {
      const [left, whole] = fact.kind === 'relation' ? childrenOf(fact.holds) : [];
      return left?.kind === 'sum' && whole && left.terms.every(({ kind }) => kind === 'symbol')
        ? { kind: 'total', parts: left.terms, whole, span: fact.span }
        : fact;
    };
    const measures = asked === 'all' ? MEMBERS.slice(0, size) : spelledOut(asked, size, isRun);
    return {
      kind: 'find',
      measures,
      quantities: described,
      facts: [...spelledOut(facts, size, isRun).map(asTotal), ...order],
    };
  };
  return { id: 'find-numbers', uses: ['facts'], ask };
}

const find = say`(find | determine | work out | calculate | what is|are|was|were)`;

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
  say`${reference} is ${comparison} ${reference}`.as((left, { times, plus, unit }, right) =>
    unit ? undefined : { facts: [{ kind: 'compare', left, right, times, plus }] },
  ),
  say`[the] ${operation} of|between ${maybe(say`the squares of`)} ${group} ${is} ${term}`.as(
    (name, squared, members, _, value) => ({
      ...saying(ofAll(name, squared ? 2 : 1), value, members),
      ...(name === 'difference' && { conventions: [{ id: 'difference-in-order' }] }),
    }),
  ),
  say`${group} (add up to | sum to | total | have a sum of) ${number}`.as((members, total) =>
    saying(ofAll('sum'), total, members),
  ),
  say`${anyOf(group, say`they`.means({}))} differ by ${number}`.as((members, gap) =>
    saying(ofAll('difference'), gap, members),
  ),
  say`${group} have a ${operation} of ${number} and a ${operation} of ${number}`.as((members, first, a, second, b) => ({
    ...members,
    facts: [
      ...(members.facts ?? []),
      ...[equation(ofAll(first), a), equation(ofAll(second), b)].map((holds): Fact => ({ kind: 'relation', holds })),
    ],
  })),
  say`${reference} exceeds ${reference} by ${number}`.as((left, right, plus) => ({
    facts: [{ kind: 'compare', left, right, plus }],
  })),
  say`[if|when] a number is ${several(done, say`[,] [and] [then]`)} ${outcome} ${term}`.as((changes, _, result) =>
    saying(
      changes.reduce((value, next) => next(value), symbol('x')),
      result,
    ),
  ),
  say`a number ${done} [,] and [then] ${done} ${is} ${number}`.as((first, second, _, result) =>
    saying(second(first(symbol('x'))), result),
  ),
  say`the ratio of|between ${group} is ${several(number, say`:|to`)}`.as(inRatio),
  say`${group} are in [the|a] ratio [of] ${several(number, say`:|to`)}`.as(inRatio),
  say`${find} ${group} (whose | that have a | with a) ${operation} is|of ${number}`.as((_, members, name, value) => ({
    ...saying(ofAll(name), value, members),
    wants: [finding('all')],
  })),
  say`if|when ${term} is ${passive} ${number} ${outcome} ${term}`.as((value, name, by, _, result) =>
    saying(APPLY[name](value, by), result),
  ),
  say`if|when ${term} is added to ${term} ${outcome} ${term}`.as((extra, base, _, result) =>
    saying(sum(base, extra), result),
  ),
  say`if|when ${term} is subtracted from ${term} ${outcome} ${term}`.as((less, base, _, result) =>
    saying(APPLY.minus(base, less), result),
  ),
  say`[i] [am] think|thinking|thought of a number ${joint} ${several(change, joint)} ${outcome} ${number}`.as(
    (_, changes, __, result) => ({
      ...saying(
        changes.reduce((value, next) => next(value), symbol('x')),
        result,
      ),
      wants: [finding('all')],
    }),
  ),
  say`${find} ([the|my|both|these|all] [the] [two|three|four] [original] number~|integer~ | them | they) [i thought of]`.means(
    { wants: [finding('all')] },
  ),
  say`${find} ${several(term.where(isAboutNumbers), say`and`)}`.as((_, asked) =>
    asked.length === 1 && symbolsOf(...asked).join() === 'x' && asked[0]?.kind === 'symbol'
      ? undefined
      : { wants: [finding(asked)] },
  ),
];
